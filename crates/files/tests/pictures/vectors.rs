//! SVG drawings, and the PGM maps of robots.

use mazewing_core::{Position, Recipe, Solver};
use mazewing_files::{
    ErrorKind, Format, ReadOptions, WriteOptions, is_picture, read, read_mask, write,
};

use crate::drawing::{Style, png};
use crate::model::Model;
use crate::{assert_reads_back, with_gaps};

/// A line for each wall, in units of a cell. `head` goes in the root, and `more` before the walls.
fn svg(model: &Model, head: &str, more: &str) -> String {
    let slots = (0..=2 * model.rows).flat_map(|y| (0..=2 * model.cols).map(move |x| (y, x)));
    let line = |(y, x): (usize, usize)| {
        format!(
            "<line x1='{}' y1='{}' x2='{}' y2='{}'/>\n",
            x / 2,
            y / 2,
            x.div_ceil(2),
            y.div_ceil(2)
        )
    };
    let lines: String =
        slots.filter(|&(y, x)| (x + y) % 2 == 1 && model.is_wall((y, x))).map(line).collect();
    let size = format!("viewBox='-1 -1 {} {}'", model.cols + 2, model.rows + 2);
    format!(
        "<svg xmlns='http://www.w3.org/2000/svg' {size} {head}>{more}
        <g stroke='navy' stroke-width='0.06' stroke-linecap='square'>{lines}</g></svg>"
    )
}

#[test]
fn an_svg_reads_at_any_size() {
    let model = with_gaps(9, 14, 1);
    for head in ["", "width='100%'", "width='160mm' height='110mm'"] {
        let prolog = "\u{feff}<?xml version='1.0'?>\n<!-- <b> -->\n<!DOCTYPE svg PUBLIC 'a' 'b'>\n";
        assert_reads_back(
            format!("{prolog}{}", svg(&model, head, "")).as_bytes(),
            &model,
            &Style::lines(16.0, 1.0),
        );
    }
}

#[test]
fn an_svg_loads_nothing_outside_itself() {
    let (model, folder) = (with_gaps(5, 5, 2), env!("CARGO_TARGET_TMPDIR"));
    let cover = "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 1 1'><rect width='1' height='1'/></svg>";
    std::fs::write(format!("{folder}/cover.svg"), cover).unwrap();
    std::fs::write(format!("{folder}/cover.png"), png(image::GrayImage::new(4, 4))).unwrap();
    let images = ["svg", "png"]
        .map(|ending| format!("<image href='{folder}/cover.{ending}' width='5' height='5'/>"));
    assert_reads_back(
        svg(&model, "", &images.concat()).as_bytes(),
        &model,
        &Style::lines(16.0, 1.0),
    );
}

#[test]
fn a_damaged_or_deep_svg_is_refused() {
    let whole = svg(&with_gaps(5, 5, 2), "", "");
    let deep = svg(&with_gaps(5, 5, 2), "", &("<g>".repeat(100_000) + &"</g>".repeat(100_000)));
    for text in [&whole[..whole.len() / 2], &deep] {
        assert_eq!(
            read(text.as_bytes(), &ReadOptions::default()).unwrap_err().kind(),
            ErrorKind::Malformed
        );
    }
}

#[test]
fn our_own_svg_reads_back() {
    let maze = Recipe::new(12, 17).seed(3).generate().unwrap();
    let mut bytes = Vec::new();
    write(&maze, Format::Svg, &WriteOptions::default(), &mut bytes).unwrap();
    assert_eq!(read(&bytes, &ReadOptions::default()).unwrap().maze(), &maze);
}

#[test]
fn an_svg_is_a_mask() {
    let disc = "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 2 2'><circle cx='1' cy='1' r='1'/></svg>";
    let maze =
        Recipe::new(20, 20).mask(read_mask(disc.as_bytes()).unwrap()).seed(1).generate().unwrap();
    assert!(maze.open_count().abs_diff(314) < 16 && maze.locate((0, 0)).is_err());
}

#[test]
fn a_robot_keeps_out_of_what_it_has_not_seen() {
    // A walled room, with a band of the unknown from its left wall nearly to its right.
    let level = |x: usize, y: usize| match (x, y) {
        (10..=89, 10 | 69) | (10 | 89, 10..=69) => 0_u8,
        (11..=75, 38..=41) => 205,
        (11..=88, 11..=68) => 254,
        _ => 205,
    };
    let levels: Vec<u8> = (0..8000).map(|at| level(at % 100, at / 100)).collect();
    let plain: String = levels.iter().map(|level| format!("{level} ")).collect();
    for (kind, data) in [("P5", &levels[..]), ("P2", plain.as_bytes())] {
        let mut options = ReadOptions::default();
        (options.start, options.goals) = (Some(Position::new(20, 20)), vec![Position::new(60, 20)]);
        let bytes = [format!("{kind}\n# 0.05 m/pix\n100 80\n255\n").as_bytes(), data].concat();
        let reading = read(&bytes, &options).unwrap();
        let solution = Solver::Bfs.solve(reading.maze()).unwrap();
        assert_eq!(solution.route().map(|route| route.moves()), Some(40 + 2 * 56), "{kind}");
    }
    assert!(!is_picture(b"P2\n3 5\n1 1 1 1 1\n0 0 0 0 0\n1 1 1 1 1\n"));
}

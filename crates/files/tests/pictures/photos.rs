//! Finding a maze in a photo, and saying where it is in doubt.

use image::{Rgb, RgbImage, RgbaImage, imageops};
use mazewing_core::{Position, Solver};
use mazewing_files::internal::{Sliced, read_in_slices};
use mazewing_files::{ErrorKind, ReadOptions, draw_doubts_on_picture, read};
use tiny_skia::LineCap;

use crate::camera::Camera;
use crate::drawing::{BLACK, GREEN, RED, Style, jpeg, png};
use crate::freehand::{RING, polar, rings};
use crate::model::{Dice, Model};
use crate::{assert_reads_back, warns_of, with_gaps};

fn steep(dice: &mut Dice) -> Camera {
    Camera { degrees: 20.0, perspective: [0.2, -0.12], bend: 0.0, ..Camera::random(dice) }
}

fn distance(one: [f64; 2], other: impl Into<[f32; 2]>) -> f32 {
    let other = other.into();
    (one[0] as f32 - other[0]).hypot(one[1] as f32 - other[1])
}

#[test]
fn the_corners_are_found_and_can_be_given() {
    let (model, style, mut dice) = (with_gaps(9, 12, 1), Style::lines(30.0, 3.0), Dice::new(1));
    let (page, camera) = (style.draw(&model), steep(&mut dice));
    let bytes = jpeg(camera.shoot(&page, &mut dice), 85);
    let corners = [(0, 0), (0, 24), (18, 24), (18, 0)]
        .map(|slot| camera.project(style.point(slot).into(), &page));
    let found = assert_reads_back(&bytes, &model, &style).placement().unwrap().corners();
    assert!(
        found.iter().zip(corners).all(|(&found, corner)| distance(found, corner) < 4.0),
        "{found:?}"
    );

    // A hand sets them a few pixels off, and in any order.
    let mut options = ReadOptions::default();
    let by_hand = |at: usize| {
        Position::new(corners[at][1] as u32 + 2 * at as u32 - 3, corners[at][0] as u32 - 2)
    };
    options.corners = Some([2, 0, 1, 3].map(by_hand));
    assert_eq!(model.fault_in(read(&bytes, &options).unwrap().maze(), false, false), None);
    options.corners = Some([0, 1, 1, 3].map(by_hand));
    assert_eq!(read(&bytes, &options).unwrap_err().kind(), ErrorKind::Invalid);
}

#[test]
fn corners_choose_one_maze_of_two() {
    let style = Style { margin: [27.0; 2], ..Style::lines(16.0, 2.0) };
    let models = [with_gaps(10, 10, 18), with_gaps(10, 10, 19)];
    let mut page = RgbaImage::new(432, 216);
    for (model, left) in models.iter().zip([0, 216]) {
        imageops::overlay(&mut page, &style.draw(model), left, 0);
    }
    for (model, left) in models.iter().zip([0, 216]) {
        let mut options = ReadOptions::default();
        options.corners = Some(
            [(28, 28), (28, 188), (188, 188), (188, 28)]
                .map(|(row, col)| Position::new(row, left + col)),
        );
        let reading = read(&png(page.clone()), &options).unwrap();
        assert_eq!(
            (model.fault_in(reading.maze(), false, false), reading.warnings()),
            (None, &[][..])
        );
        assert!(!reading.description().contains("straightened"));
    }
}

#[test]
fn a_black_bench_is_the_outer_wall() {
    for seed in 0..3 {
        let mut dice = Dice::new(seed);
        let mut model = Model::carve(5, 6, 0, &mut dice);
        model.scatter_ends(&mut dice);
        let style =
            Style { margin: [0.0; 2], spots: Some([GREEN, RED]), ..Style::lines(50.0, 4.0) };
        let camera = Camera { table: [22.0; 3], ink: 0.1, border: 0.8, ..steep(&mut dice) };
        assert_reads_back(&jpeg(camera.shoot(&style.draw(&model), &mut dice), 85), &model, &style);
    }
}

#[test]
fn walls_may_differ_in_hue_alone() {
    for (seed, style) in [(1, Style::blocks(16.0)), (2, Style::lines(36.0, 9.0))] {
        let (model, mut dice) = (with_gaps(7, 8, seed), Dice::new(seed));
        let style = Style { ink: [110, 170, 110], ground: Some([200, 120, 150]), ..style };
        let camera = Camera {
            noise: 12.0,
            shadow: 0.35,
            table: [200.0, 120.0, 150.0],
            ..Camera::random(&mut dice)
        };
        let reading =
            read(&jpeg(camera.shoot(&style.draw(&model), &mut dice), 85), &ReadOptions::default())
                .unwrap();
        assert_eq!(model.fault_in(reading.maze(), style.wall.is_none(), false), None, "{seed}");
    }
}

#[test]
fn no_route_is_shown_at_the_weakest_wall() {
    let (mut model, style) = (with_gaps(8, 8, 3), Style::lines(30.0, 4.0));
    let route = model.route();
    let shut = route[route.len() / 4 * 2];
    let (x, y) = style.point(shut);
    let mut sheet = style.sheet(&model);
    let ends = if shut.0 % 2 == 0 {
        [(x - 15.0, y), (x + 15.0, y)]
    } else {
        [(x, y - 15.0), (x, y + 15.0)]
    };
    sheet.line(&ends, 4.0, LineCap::Butt, [70; 3]);
    model.walls[shut.0][shut.1] = true;
    let bytes = png(sheet.finish());
    let reading = read(&bytes, &ReadOptions::default()).unwrap();
    assert_eq!(model.fault_in(reading.maze(), false, false), None);
    let closest = reading.placement().unwrap().closest().unwrap();
    assert!(
        warns_of(&reading, "come closest")
            && closest.iter().all(|&side| distance(side, (x, y)) < 17.0)
    );

    let mut shown = Vec::new();
    draw_doubts_on_picture(&bytes, &reading, &mut shown).unwrap();
    let shown = image::load_from_memory(&shown).unwrap().into_rgb8();
    let red: Vec<_> =
        shown.enumerate_pixels().filter(|(.., pixel)| pixel[0] > 200 && pixel[1] < 50).collect();
    assert!(
        red.len() > 300
            && red.iter().all(|&(col, row, _)| distance([col.into(), row.into()], (x, y)) < 35.0)
    );
}

#[test]
fn a_route_over_pixels_crosses_no_faint_line() {
    // A pale spoke shuts one of the two ways round a ring, whichever the route would take.
    for turn in [0.25, 0.75] {
        let mut sheet = rings();
        sheet.disc(polar(4.5 * RING, 0.5), 7.0, GREEN);
        sheet.disc(polar(4.5 * RING, 0.5 + 1.6 * (turn - 0.5)), 7.0, RED);
        sheet.line(
            &[polar(4.0 * RING, turn), polar(5.0 * RING, turn)],
            3.0,
            LineCap::Butt,
            [205; 3],
        );
        let reading = read(&png(sheet.finish()), &ReadOptions::default()).unwrap();
        let solution = Solver::Bfs.solve(reading.maze()).unwrap();
        let spoke = polar(4.5 * RING, turn);
        let points = solution.route().unwrap().positions().map(|at| [at.col.into(), at.row.into()]);
        assert!(
            points.map(|point| distance(point, spoke)).all(|apart| apart > 0.5 * RING),
            "{turn}"
        );
    }
}

#[test]
fn a_pinhole_is_no_way_through() {
    let mut sheet = rings();
    sheet.line(&[polar(4.0 * RING, 0.0), polar(5.0 * RING - 5.0, 0.0)], 3.0, LineCap::Butt, BLACK);
    sheet.line(&[polar(3.9 * RING, 0.98), polar(3.9 * RING, 0.02)], 8.0, LineCap::Butt, BLACK);
    sheet.disc(polar(4.5 * RING, 0.95), 7.0, GREEN);
    sheet.disc(polar(4.5 * RING, 0.05), 7.0, RED);
    let reading = read(&png(sheet.finish()), &ReadOptions::default()).unwrap();
    let moves = Solver::Bfs.solve(reading.maze()).unwrap().route().unwrap().moves();
    assert!(moves as f32 > 20.0 * RING, "{moves}");
}

#[test]
fn clouds_are_no_maze() {
    for seed in 0..4 {
        let mut dice = Dice::new(seed);
        let coarse = RgbImage::from_fn(24, 18, |_, _| Rgb([dice.below(256) as u8; 3]));
        let outcome = read(
            &jpeg(imageops::resize(&coarse, 480, 360, imageops::CatmullRom), 80),
            &ReadOptions::default(),
        );
        assert!(outcome.is_err() || !outcome.unwrap().warnings().is_empty(), "{seed}");
    }
}

#[test]
fn reading_in_slices_gives_the_same_maze() {
    let (model, style, mut dice) = (with_gaps(9, 9, 2), Style::lines(30.0, 3.0), Dice::new(2));
    let bytes = jpeg(steep(&mut dice).shoot(&style.draw(&model), &mut dice), 85);
    let mut work =
        Sliced::new(async move { read_in_slices(&bytes, &ReadOptions::default()).await });
    let (slices, reading) = (1..).find_map(|count| Some((count, work.step()?))).unwrap();
    assert!(slices > 10, "{slices}");
    assert_eq!(model.fault_in(reading.unwrap().maze(), false, false), None);
}

//! The rules for square mazes: shades, ends, outlines and doubts.

use image::{DynamicImage, GrayImage, Luma, RgbaImage, imageops};
use mazewing_core::{Position, Solver};
use mazewing_files::{ErrorKind, ReadOptions, Reading, read};
use tiny_skia::LineCap;

use crate::drawing::{BLACK, GREEN, RED, Style, WHITE, png};
use crate::model::{Dice, Model};
use crate::{assert_reads_back, ends, warns_of, with_gaps};

fn plainly(picture: impl Into<DynamicImage>) -> Reading {
    read(&png(picture), &ReadOptions::default()).unwrap()
}

fn moves(reading: &Reading) -> Option<usize> {
    Solver::Bfs.solve(reading.maze()).unwrap().route().map(|route| route.moves())
}

fn one_pixel_a_block(model: &Model, margin: u32) -> GrayImage {
    let (width, height) =
        (2 * model.cols as u32 + 1 + 2 * margin, 2 * model.rows as u32 + 1 + 2 * margin);
    let slot = |at: u32| at.wrapping_sub(margin) as usize;
    GrayImage::from_fn(width, height, |x, y| {
        Luma([if model.is_wall((slot(y), slot(x))) { 0 } else { 255 }])
    })
}

#[test]
fn one_pixel_is_one_block() {
    for seed in 0..40 {
        let model = with_gaps(3 + seed % 17, 3 + seed % 11, seed as u64);
        assert_reads_back(&png(one_pixel_a_block(&model, 0)), &model, &Style::blocks(1.0));
    }
}

#[test]
fn a_margin_of_pixels_is_kept_and_closed() {
    let model = with_gaps(10, 10, 6);
    let reading = plainly(one_pixel_a_block(&model, 3));
    assert_eq!(reading.maze().grid().rows(), 27);
    assert_eq!(
        ends(&reading)[0],
        Position::new(model.start.0 as u32 + 3, model.start.1 as u32 + 3)
    );
    assert_eq!(moves(&reading), Some(model.route().len() - 1));
    assert!(reading.maze().locate((0, 0)).is_err());
}

#[test]
fn stretched_cells_are_not_split() {
    let (model, style) = (with_gaps(9, 12, 7), Style::lines(14.0, 2.0));
    let square = style.draw(&model);
    let wide = imageops::resize(&square, square.width() * 2, square.height(), imageops::Triangle);
    assert_reads_back(&png(wide), &model, &style);
}

#[test]
fn walls_thicker_than_corridors_are_blocks() {
    let model = with_gaps(8, 9, 8);
    assert_reads_back(&png(Style::lines(24.0, 16.0).draw(&model)), &model, &Style::blocks(12.0));
}

#[test]
fn a_cave_has_no_pitch_but_its_blocks() {
    let mut dice = Dice::new(9);
    let mut model = Model::carve(12, 15, 0, &mut dice);
    for row in &mut model.walls[1..24] {
        row[1..30].fill_with(|| dice.chance(30));
    }
    (model.start, model.goal) = ((3, 4), (20, 22));
    (model.walls[3][4], model.walls[20][22]) = (false, false);
    let style = Style { spots: Some([GREEN, RED]), ..Style::blocks(9.0) };
    assert_reads_back(&png(style.draw(&model)), &model, &style);
}

#[test]
fn blocks_with_no_wall_round_them_leave_an_even_margin() {
    let mut model = with_gaps(8, 8, 23);
    model.walls[0].fill(false);
    model.walls[16].iter_mut().step_by(2).for_each(|wall| *wall = false);
    for margin in [0.0, 5.0] {
        let reading = plainly(Style { margin: [margin; 2], ..Style::blocks(10.0) }.draw(&model));
        assert_eq!(model.fault_in_walls(reading.maze(), true), None);
        assert!(warns_of(&reading, "--invert"));
    }
}

#[test]
fn a_few_blocks_with_no_period_are_still_blocks() {
    let rows = ["######", ".....#", "#.####", "#.####", "#.....", "######"];
    let is_wall = |x: u32, y: u32| {
        rows.get(y as usize).and_then(|row| row.as_bytes().get(x as usize)) == Some(&b'#')
    };
    let block = |at: u32| at.wrapping_sub(16) / 32;
    let reading = plainly(GrayImage::from_fn(224, 224, |x, y| {
        Luma([if is_wall(block(x), block(y)) { 0 } else { 255 }])
    }));
    assert_eq!(
        (ends(&reading), moves(&reading)),
        (vec![Position::new(1, 0), Position::new(4, 5)], Some(8))
    );
}

#[test]
fn walls_of_many_colours_are_not_marks() {
    let (model, style) = (with_gaps(10, 12, 10), Style::lines(20.0, 4.0));
    let mut picture = style.draw(&model);
    for (x, _, pixel) in picture.enumerate_pixels_mut().filter(|(.., pixel)| pixel[0] < 128) {
        *pixel = [[200, 0, 0, 255], [0, 120, 0, 255], [0, 0, 220, 255]][x as usize / 95 % 3].into();
    }
    assert_reads_back(&png(picture), &model, &style);
}

#[test]
fn a_silhouette_keeps_its_route() {
    for seed in 0..12 {
        let is_inside = |row: usize, col: usize| {
            (12..=90).contains(&(row.abs_diff(9).pow(2) + col.abs_diff(9).pow(2)))
        };
        let mut model = Model::carve_within(19, 19, 0, &mut Dice::new(seed), is_inside);
        let spots = seed % 2 == 0;
        model.walls[model.start.0 - 1][model.start.1] = false;
        model.walls[model.goal.0 + 1][model.goal.1] = false;
        let style = Style {
            spots: spots.then_some([GREEN, RED]),
            cap: LineCap::Round,
            ..Style::lines(14.0, 2.0)
        };
        let reading = plainly(style.draw(&model));
        assert_eq!(model.fault_in(reading.maze(), false, spots), None);
        assert!(
            reading.maze().is_masked()
                && reading.maze().locate((9, 9)).is_err()
                && reading.warnings().is_empty()
        );
        assert_eq!(moves(&reading), Some(model.route().len() / 2));
    }
}

#[test]
fn options_beat_the_picture() {
    let model = with_gaps(6, 6, 11);
    let bytes = png(Style { spots: Some([GREEN, RED]), ..Style::lines(20.0, 2.0) }.draw(&model));
    let mut options = ReadOptions::default();
    options.start = Some(Position::new(2, 3));
    assert_eq!(
        ends(&read(&bytes, &options).unwrap()),
        [Position::new(2, 3), model.cell_of(model.goal)]
    );
    options.goals = vec![Position::new(4, 4), Position::new(6, 0)];
    assert!(read(&bytes, &options).unwrap_err().to_string().contains("outside the maze"));
    options.wall = Some("#".into());
    assert_eq!(read(&bytes, &options).unwrap_err().kind(), ErrorKind::Unsupported);
}

#[test]
fn every_red_spot_is_a_goal() {
    let mut model = Model::carve(6, 6, 0, &mut Dice::new(12));
    let style = Style { spots: Some([GREEN, RED]), ..Style::lines(20.0, 2.0) };
    let mut picture = style.draw(&model);
    model.goal = (11, 9);
    picture
        .iter_mut()
        .zip(style.draw(&model).iter())
        .for_each(|(level, &other)| *level = other.min(*level));
    assert_eq!(ends(&plainly(picture)), [(0, 0), (5, 4), (5, 5)].map(Position::from));
}

#[test]
fn one_spot_and_one_gap_are_the_ends() {
    let mut model = Model::carve(6, 6, 0, &mut Dice::new(13));
    (model.start, model.goal) = ((12, 5), (5, 7));
    model.walls[12][5] = false;
    let style = Style { spots: Some([WHITE, RED]), ..Style::lines(20.0, 2.0) };
    assert_reads_back(&png(style.draw(&model)), &model, &style);
}

#[test]
fn ends_that_are_not_shown_are_a_guess() {
    let reading = plainly(Style::lines(20.0, 2.0).draw(&Model::carve(5, 7, 0, &mut Dice::new(14))));
    assert_eq!(ends(&reading), [Position::new(0, 0), Position::new(4, 6)]);
    assert!(warns_of(&reading, "--start"));
}

#[test]
fn invert_swaps_wall_and_road() {
    let model = with_gaps(7, 7, 15);
    let mut options = ReadOptions::default();
    options.invert = true;
    let reading =
        read(&png(Style { margin: [0.0; 2], ..Style::blocks(8.0) }.draw(&model)), &options)
            .unwrap();
    let (maze, grid) = (reading.maze(), reading.maze().grid());
    assert_eq!((grid.rows(), grid.cols()), (15, 15));
    let was_wall = |Position { row, col, .. }| model.is_wall((row as usize, col as usize));
    assert!(grid.cells().all(|cell| maze.is_open(cell) == was_wall(grid.position(cell))));
}

#[test]
fn a_solution_in_black_is_ignored_aloud() {
    let model = with_gaps(14, 14, 16);
    let reading = plainly(Style { solution: Some(BLACK), ..Style::lines(20.0, 3.0) }.draw(&model));
    assert_eq!(model.fault_in_walls(reading.maze(), false), None);
    assert!(warns_of(&reading, "--pixels"));
}

#[test]
fn half_a_wall_is_reported() {
    let (model, style) = (with_gaps(8, 8, 17), Style::lines(30.0, 2.0));
    let open = (1..8).map(|col| (7, 2 * col)).find(|&slot| model.is_road(slot)).unwrap();
    let (mut picture, (x, y)) = (style.draw(&model), style.point(open));
    imageops::overlay(
        &mut picture,
        &RgbaImage::from_pixel(2, 15, [0, 0, 0, 255].into()),
        x as i64 - 1,
        y as i64,
    );
    assert!(warns_of(&plainly(picture), "unclear"));
}

#[test]
fn two_mazes_on_a_page_are_reported() {
    let style = Style { margin: [27.0; 2], ..Style::lines(16.0, 2.0) };
    let models = [with_gaps(10, 10, 18), with_gaps(10, 10, 19)];
    let pictures = models.each_ref().map(|model| style.draw(model));
    let mut page = RgbaImage::new(2 * pictures[0].width(), pictures[0].height());
    imageops::overlay(&mut page, &pictures[0], 0, 0);
    imageops::overlay(&mut page, &pictures[1], pictures[0].width().into(), 0);
    let reading = plainly(page);
    assert!(models.iter().any(|model| model.fault_in(reading.maze(), false, false).is_none()));
    assert!(warns_of(&reading, "more than one"));
}

/// Blocks of `side` pixels on a white page. `line` gives the colour of any line that is ruled over
/// a pixel.
fn ruled(
    model: &Model,
    side: u32,
    [wall, road]: [[u8; 3]; 2],
    line: impl Fn(u32, u32) -> Option<[u8; 3]>,
) -> Vec<u8> {
    let (width, height) = ((2 * model.cols as u32 + 1) * side, (2 * model.rows as u32 + 1) * side);
    png(image::RgbImage::from_fn(width + 60, height + 60, |x, y| {
        let (x, y) = (x.wrapping_sub(30), y.wrapping_sub(30));
        let block =
            || if model.is_wall(((y / side) as usize, (x / side) as usize)) { wall } else { road };
        let is_edge = x == width || y == height;
        image::Rgb(if x > width || y > height {
            WHITE
        } else {
            line(x, y).unwrap_or_else(|| if is_edge { WHITE } else { block() })
        })
    }))
}

#[test]
fn lines_ruled_between_blocks_are_not_walls() {
    for (seed, side, wall, grey) in
        [(1, 9, BLACK, 170), (2, 16, BLACK, 128), (3, 20, [68, 114, 196], 190), (4, 13, [90; 3], 0)]
    {
        let model = with_gaps(7, 9, seed);
        let bytes = ruled(&model, side, [wall, WHITE], |x, y| {
            (x % side == 0 || y % side == 0).then_some([grey; 3])
        });
        assert_reads_back(&bytes, &model, &Style::blocks(side as f32));
    }
}

#[test]
fn light_walls_within_the_axes_of_a_plot() {
    for (seed, colours) in [(1, [[253, 231, 37], [68, 1, 84]]), (2, [WHITE, BLACK])] {
        let model = with_gaps(8, 8, seed);
        let bytes = ruled(&model, 14, colours, |x, y| {
            (x % (17 * 14) == 0 || y % (17 * 14) == 0).then_some(BLACK)
        });
        assert_reads_back(&bytes, &model, &Style::blocks(14.0));
    }
}

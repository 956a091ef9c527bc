//! Ends as people mark them.

use mazewing_core::Position;
use mazewing_files::{ReadOptions, Reading, read};
use tiny_skia::LineCap;

use crate::drawing::{BLACK, Rgb, Sheet, Style, WHITE, jpeg};
use crate::model::{Dice, Model, Slot};
use crate::{ends, warns_of};

const CELL: f32 = 44.0;
/// As lines through points, with the letter's middle at 0 and its top at -1.
const S: &[(f32, f32)] =
    &[(0.6, -1.0), (-0.6, -1.0), (-0.6, 0.0), (0.6, 0.0), (0.6, 1.0), (-0.6, 1.0)];
const F: &[(f32, f32)] =
    &[(0.6, -1.0), (-0.6, -1.0), (-0.6, 0.0), (0.3, 0.0), (-0.6, 0.0), (-0.6, 1.0)];

fn style() -> Style {
    Style { margin: [2.0 * CELL; 2], ..Style::lines(CELL, 3.0) }
}

fn closed(seed: u64) -> Model {
    let mut dice = Dice::new(seed);
    let mut model = Model::carve(7, 8, 0, &mut dice);
    model.scatter_ends(&mut dice);
    model
}

fn letter(sheet: &mut Sheet, strokes: &[(f32, f32)], (x, y): (f32, f32), colour: Rgb) {
    let points: Vec<_> =
        strokes.iter().map(|at| (x + 0.22 * CELL * at.0, y + 0.22 * CELL * at.1)).collect();
    sheet.line(&points, 3.5, LineCap::Round, colour);
}

/// An arrow that points down, or up if `sign` is negative.
fn arrow(sheet: &mut Sheet, (x, y): (f32, f32), sign: f32, colour: Rgb) {
    let tip = (x, y + sign * 16.0);
    sheet.line(&[(x, y - sign * 16.0), tip], 4.0, LineCap::Round, colour);
    sheet.line(
        &[(x - 10.0, y + sign * 3.0), tip, (x + 10.0, y + sign * 3.0)],
        4.0,
        LineCap::Round,
        colour,
    );
}

#[track_caller]
fn assert_marked(sheet: Sheet, model: &Model) -> Reading {
    let reading = read(&jpeg(sheet.finish(), 85), &ReadOptions::default()).unwrap();
    assert_eq!((model.fault_in(reading.maze(), false, true), reading.warnings()), (None, &[][..]));
    reading
}

#[test]
fn dull_dots() {
    for (seed, colours) in
        [[[70, 110, 85], [150, 90, 90]], [[175, 215, 180], [230, 180, 180]]].into_iter().enumerate()
    {
        let model = closed(seed as u64);
        assert_marked(Style { spots: Some(colours), ..style() }.sheet(&model), &model);
    }
}

#[test]
fn letters_alone_and_in_discs_that_touch_the_walls() {
    for seed in 0..8 {
        let model = closed(seed);
        let mut sheet = style().sheet(&model);
        for (end, strokes) in [(model.start, S), (model.goal, F)] {
            let has_disc = seed % 2 == 0;
            if has_disc {
                sheet.disc(style().point(end), 0.47 * CELL, BLACK);
            }
            letter(&mut sheet, strokes, style().point(end), if has_disc { WHITE } else { BLACK });
        }
        assert_marked(sheet, &model);
    }
}

#[test]
fn arrows_choose_among_gaps_and_tell_the_start() {
    for (seed, colour) in [BLACK, [200, 30, 30], [30, 60, 200]].into_iter().enumerate() {
        let mut model = closed(seed as u64);
        (model.start, model.goal) = ((14, 3), (0, 11));
        for (y, x) in [model.start, model.goal, (7, 0)] {
            model.walls[y][x] = false;
        }
        let mut sheet = style().sheet(&model);
        for (gap, outward) in [(model.start, 1.0), (model.goal, -1.0)] {
            let (x, y) = style().point(gap);
            arrow(&mut sheet, (x, y + outward * 0.6 * CELL), -1.0, colour);
        }
        assert_marked(sheet, &model);
    }
}

#[test]
fn one_gap_and_a_room_in_the_middle() {
    let mut model = Model::carve(9, 9, 0, &mut Dice::new(4));
    (7..=11).for_each(|y| model.walls[y][7..=11].fill(false));
    (model.start, model.goal) = ((18, 5), (9, 9));
    model.walls[18][5] = false;
    assert_marked(style().sheet(&model), &model);
}

#[test]
fn a_disc_that_is_no_end_is_no_wall_either() {
    let mut model = closed(5);
    let disc: Slot = (7, 7);
    model.open_gaps(&mut Dice::new(5));
    let mut sheet = style().sheet(&model);
    sheet.disc(style().point(disc), 0.46 * CELL, BLACK);
    let reading = read(&jpeg(sheet.finish(), 85), &ReadOptions::default()).unwrap();
    assert_eq!(model.fault_in(reading.maze(), false, false), None);
    assert!(warns_of(&reading, "3,3") && !ends(&reading).contains(&Position::new(3, 3)));
}

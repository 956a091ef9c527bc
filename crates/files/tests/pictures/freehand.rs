//! Mazes with no square grid, read on their pixels.

use std::f32::consts::TAU;

use mazewing_core::{Position, Solver};
use mazewing_files::{ErrorKind, ReadOptions, Reading, read};
use tiny_skia::LineCap;

use crate::camera::Camera;
use crate::drawing::{BLACK, GREEN, RED, Sheet, WHITE, jpeg, png};
use crate::model::Dice;
use crate::{ends, warns_of};

pub const MIDDLE: f32 = 220.0;
pub const RING: f32 = 24.0;

/// The point at a radius, and a share of a turn clockwise from the top.
pub fn polar(radius: f32, turn: f32) -> (f32, f32) {
    (MIDDLE + radius * (turn * TAU).sin(), MIDDLE - radius * (turn * TAU).cos())
}

pub fn position((x, y): (f32, f32)) -> Position {
    Position::new(y as u32, x as u32)
}

/// Six rings, each with a gap opposite that of the next. The outer one has a second gap near the
/// first, and a spoke between the two, so the way from one to the other is long inside and short
/// outside.
pub fn rings() -> Sheet {
    let mut sheet = Sheet::new(440, 440, Some(WHITE), true);
    let mut arc = |radius: f32, from: f32, to: f32| {
        let half_gap = 0.5 * RING / (TAU * radius);
        let turn =
            |step: u8| from + half_gap + (to - from - 2.0 * half_gap) * f32::from(step) / 120.0;
        sheet.line(
            &(0..=120).map(|step| polar(radius, turn(step))).collect::<Vec<_>>(),
            3.0,
            LineCap::Round,
            BLACK,
        );
    };
    for ring in 1..6_u8 {
        let gap = f32::from(ring % 2) / 2.0;
        arc(RING * f32::from(ring), gap, gap + 1.0);
    }
    arc(6.0 * RING, 0.0, 0.1);
    arc(6.0 * RING, 0.1, 1.0);
    sheet.line(&[polar(5.0 * RING, 0.05), polar(6.0 * RING, 0.05)], 3.0, LineCap::Round, BLACK);
    sheet
}

pub fn between(start: (f32, f32), goal: (f32, f32)) -> ReadOptions {
    let mut options = ReadOptions::default();
    (options.pixels, options.start, options.goals) =
        (true, Some(position(start)), vec![position(goal)]);
    options
}

/// Whether the route goes by the far side of the maze.
fn goes_the_long_way(reading: &Reading) -> bool {
    let solution = Solver::Bfs.solve(reading.maze()).unwrap();
    solution.route().is_some_and(|route| route.moves() as f32 > 0.85 * TAU * 5.0 * RING)
}

#[test]
fn the_route_never_goes_round_the_outside() {
    for radius in [5.5, 6.0, 6.8] {
        let reading = read(
            &png(rings().finish()),
            &between(polar(radius * RING, 0.0), polar(radius * RING, 0.1)),
        )
        .unwrap();
        assert!(goes_the_long_way(&reading), "from {radius} rings out");
        assert_eq!(reading.warnings(), []);
    }
}

#[test]
fn nor_round_the_margin_of_a_photographed_page() {
    for seed in 0..2 {
        let (mut dice, mut sheet) = (Dice::new(seed), rings());
        sheet.disc(polar(5.5 * RING, 0.0), 7.0, GREEN);
        sheet.disc(polar(5.5 * RING, 0.1), 7.0, RED);
        let photo = jpeg(Camera::random(&mut dice).shoot(&sheet.finish(), &mut dice), 80);
        let reading = read(&photo, &ReadOptions::default()).unwrap();
        assert!(goes_the_long_way(&reading) && reading.warnings().is_empty(), "seed {seed}");
    }
}

#[test]
fn with_no_grid_and_no_ends_it_asks_for_them() {
    let mut closed = rings();
    let rim: Vec<_> =
        (0..=120).map(|step: u8| polar(6.0 * RING, f32::from(step) / 120.0)).collect();
    closed.line(&rim, 3.0, LineCap::Round, BLACK);
    let error = read(&png(closed.finish()), &ReadOptions::default()).unwrap_err();
    assert_eq!(error.kind(), ErrorKind::Ambiguous);
    assert!(
        ["--pixels", "--start", "--goal"].iter().all(|flag| error.to_string().contains(flag)),
        "{error}"
    );
}

#[test]
fn two_openings_are_the_ends() {
    let reading = read(&png(rings().finish()), &ReadOptions::default()).unwrap();
    for (end, gap) in
        ends(&reading).into_iter().zip([0.0, 0.1].map(|turn| position(polar(6.0 * RING, turn))))
    {
        assert!(
            end.row.abs_diff(gap.row) + end.col.abs_diff(gap.col) < RING as u32,
            "{end} is far from {gap}"
        );
    }
    assert!(reading.warnings().is_empty() && goes_the_long_way(&reading));
}

#[test]
fn an_end_on_a_wall_or_far_outside_is_reported() {
    let bytes = png(rings().finish());
    let reading = read(&bytes, &between(polar(6.0 * RING, 0.5), polar(0.0, 0.0))).unwrap();
    let (asked, start) = (position(polar(6.0 * RING, 0.5)), ends(&reading)[0]);
    assert!(
        warns_of(&reading, "on a wall")
            && start.row.abs_diff(asked.row) + start.col.abs_diff(asked.col) < 6
    );
    let reading = read(&bytes, &between((2.0, 430.0), polar(0.0, 0.0))).unwrap();
    assert!(
        reading.maze().locate(position((2.0, 430.0))).is_err(),
        "no way is opened round the outside"
    );
    assert!(
        warns_of(&reading, "outside")
            && Solver::Bfs.solve(reading.maze()).unwrap().route().is_some()
    );
}

//! Pale lines: faint walls, glare, and the rules of graph paper.

use image::{Rgba, RgbaImage};
use mazewing_files::{ReadOptions, read};

use crate::drawing::{Style, png};
use crate::{assert_reads_back, warns_of, with_gaps};

/// Takes each pixel that share of the way to white.
fn lighten(picture: &mut RgbaImage, share: impl Fn(f32, f32) -> f32) {
    for (x, y, pixel) in picture.enumerate_pixels_mut() {
        pixel.0 =
            pixel.0.map(|level| level + (f32::from(!level) * share(x as f32, y as f32)) as u8);
    }
}

#[test]
fn faint_walls_are_walls_with_a_warning() {
    for seed in 0..6 {
        let (model, style) = (with_gaps(10, 12, seed), Style::lines(30.0, 3.0));
        // Two gaps side by side are one opening, and then a faint outer wall is the likelier exit.
        if model.start.0.abs_diff(model.goal.0) + model.start.1.abs_diff(model.goal.1) <= 2 {
            continue;
        }
        let slots = (0..21).flat_map(|y| (0..25).map(move |x| (y, x)));
        let walls = slots.filter(|&(y, x)| (x + y) % 2 == 1 && model.is_wall((y, x)));
        let faint: Vec<_> =
            walls.skip(seed as usize + 3).step_by(23).map(|slot| style.point(slot)).collect();
        let mut picture = style.draw(&model);
        lighten(&mut picture, |x, y| {
            if faint.iter().any(|at| (at.0 - x).hypot(at.1 - y) < 13.0) { 0.72 } else { 0.0 }
        });
        let reading = read(&png(picture), &ReadOptions::default()).unwrap();
        assert_eq!(
            (model.fault_in(reading.maze(), false, false), warns_of(&reading, "faint")),
            (None, true),
            "{seed}"
        );
    }
}

#[test]
fn glare_never_opens_a_wall_in_silence() {
    for seed in 0..12 {
        let (model, style) = (with_gaps(10, 10, seed), Style::lines(30.0, 3.0));
        let (mut picture, middle) =
            (style.draw(&model), style.point((8 + seed as usize % 5, 8 + seed as usize % 3)));
        lighten(&mut picture, |x, y| {
            (1.3 - (x - middle.0).hypot(y - middle.1) / 70.0).clamp(0.0, 1.0)
        });
        let reading = read(&png(picture), &ReadOptions::default()).unwrap();
        assert!(
            !reading.warnings().is_empty()
                || model.fault_in(reading.maze(), false, false).is_none(),
            "{seed}"
        );
    }
}

#[test]
fn the_rules_of_graph_paper_are_no_walls() {
    for (seed, rule) in
        [[153, 204, 255], [187; 3], [150, 210, 160], [225; 3]].into_iter().enumerate()
    {
        let model = with_gaps(9, 11, seed as u64);
        let style = Style { ink: [70; 3], margin: [89.0; 2], ..Style::lines(30.0, 2.0) };
        let mut picture = style.draw(&model);
        for (_, _, pixel) in picture
            .enumerate_pixels_mut()
            .filter(|(x, y, at)| (x % 30 == 0 || y % 30 == 0) && at[0] == 255)
        {
            *pixel = Rgba([rule[0], rule[1], rule[2], 255]);
        }
        assert_reads_back(&png(picture), &model, &style);
    }
}

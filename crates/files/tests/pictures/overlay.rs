//! Routes drawn on the original picture, and the mapping that previews use.

use image::RgbImage;
use mazewing_core::{Position, Solver};
use mazewing_files::internal::{finish, thumbnail};
use mazewing_files::{ErrorKind, ReadOptions, Reading, draw_on_picture, read};

use crate::camera::Camera;
use crate::drawing::{Style, jpeg, png};
use crate::freehand::{MIDDLE, RING, between, polar, rings};
use crate::model::Dice;
use crate::{assert_reads_back, with_gaps};

/// The picture with its route, if it has one.
pub fn answer(bytes: &[u8], reading: &Reading) -> Option<RgbImage> {
    let (solution, mut out) = (Solver::Bfs.solve(reading.maze()).unwrap(), Vec::new());
    draw_on_picture(bytes, reading, solution.route()?, &Default::default(), &mut out).unwrap();
    Some(image::load_from_memory(&out).unwrap().into_rgb8())
}

fn is_drawn(pixel: &image::Rgb<u8>) -> bool {
    pixel[0].abs_diff(pixel[2]) > 150
}

#[test]
fn the_route_is_in_its_own_cells_and_no_others() {
    for style in [Style::lines(21.0, 3.0), Style::blocks(11.0), Style::blocks(1.0)] {
        let model = with_gaps(9, 13, 20);
        let bytes = png(style.draw(&model));
        let drawn = answer(&bytes, &read(&bytes, &ReadOptions::default()).unwrap()).unwrap();
        let route = model.route();
        for slot in (0..19).flat_map(|y| (0..27).map(move |x| (y, x))) {
            let (x, y) = style.point(slot);
            assert_eq!(
                is_drawn(drawn.get_pixel(x as u32, y as u32)),
                route.contains(&slot),
                "{slot:?} in {style:?}"
            );
        }
    }
}

#[test]
fn on_a_photo_the_route_covers_no_wall() {
    let (model, style, mut dice) = (with_gaps(12, 12, 21), Style::lines(24.0, 4.0), Dice::new(21));
    let camera = Camera { degrees: 8.0, table: [200.0; 3], ..Camera::random(&mut dice) };
    let photo = camera.shoot(&style.draw(&model), &mut dice);
    let bytes = jpeg(photo.clone(), 85);
    let reading = assert_reads_back(&bytes, &model, &style);
    let drawn = answer(&bytes, &reading).unwrap();
    let under: Vec<u8> = drawn
        .pixels()
        .zip(photo.pixels())
        .filter(|(over, _)| is_drawn(over))
        .map(|(_, under)| under[1])
        .collect();
    assert!(under.len() > 50 * model.route().len() && under.iter().all(|&level| level > 70));

    let placement = reading.placement().unwrap();
    for cell in (0..12).flat_map(|row| (0..12).map(move |col| Position::new(row, col))) {
        assert_eq!(placement.cell_at(placement.centre(cell)), Some(cell));
    }
    assert_eq!(placement.cell_at([1.0, 1.0]), None);
}

#[test]
fn a_route_over_pixels_keeps_to_the_middle() {
    let bytes = png(rings().finish());
    let reading = read(&bytes, &between(polar(5.5 * RING, 0.0), polar(0.0, 0.0))).unwrap();
    let (drawn, original) = (answer(&bytes, &reading).unwrap(), rings().finish());
    let route: Vec<_> = drawn.enumerate_pixels().filter(|(.., pixel)| is_drawn(pixel)).collect();
    assert!(route.iter().all(|&(x, y, _)| original.get_pixel(x, y)[0] == 255));
    let off_middle = |x: u32, y: u32| {
        ((x as f32 + 0.5 - MIDDLE).hypot(y as f32 + 0.5 - MIDDLE) % RING - RING / 2.0).abs()
    };
    let central = route.iter().filter(|&&(x, y, _)| off_middle(x, y) < 0.22 * RING).count();
    assert!(route.len() > 5000 && central * 10 > route.len() * 8, "{central} of {}", route.len());
}

#[test]
fn another_picture_is_refused() {
    let [bytes, other] =
        [5, 6].map(|size| png(Style::lines(20.0, 2.0).draw(&with_gaps(size, size, 22))));
    let reading = read(&bytes, &ReadOptions::default()).unwrap();
    let solution = Solver::Bfs.solve(reading.maze()).unwrap();
    let error = draw_on_picture(
        &other,
        &reading,
        solution.route().unwrap(),
        &Default::default(),
        &mut Vec::new(),
    )
    .unwrap_err();
    assert!(reading.is_picture() && error.kind() == ErrorKind::Invalid);
}

#[test]
fn a_thumbnail_keeps_shape_and_colour() {
    let picture =
        RgbImage::from_fn(400, 100, |x, _| if x < 200 { [255, 0, 0] } else { [0, 0, 255] }.into());
    let small = finish(thumbnail(&png(picture), 4)).unwrap();
    assert_eq!((small.size, small.picture_size), ([4, 1], [400, 100]));
    assert_eq!(
        small.rgba,
        [[255, 0, 0, 255], [255, 0, 0, 255], [0, 0, 255, 255], [0, 0, 255, 255]].concat()
    );
}

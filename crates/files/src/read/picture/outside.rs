//! Closing the outside of a maze of any shape, so that no route goes round it.
//!
//! The outside is wherever a square too wide for the corridors can slide from beyond the picture.

use std::collections::VecDeque;

use super::plane::{Plane, Rect, X, Y, beside};
use super::regions::{OUTSIDE, ROAD, WALL};

const FREE: u8 = 0;
const TAKEN: u8 = 1;
const ROOM: u8 = 2;
const REACHED: u8 = 3;

/// Turns to [`OUTSIDE`] the road that a square of side `2 · reach + 1` can cover.
pub fn close(slots: &mut Plane, reach: usize) {
    let pad = reach + 1;
    let mut centres = Plane::new(slots.width + 2 * pad, slots.height + 2 * pad);
    for y in 0..slots.height {
        let padded = &mut centres.data[(y + pad) * centres.width + pad..];
        padded
            .iter_mut()
            .zip(slots.row(y))
            .for_each(|(centre, &slot)| *centre = u8::from(slot == WALL));
    }
    widen(&mut centres, reach);
    centres.flood([0, 0], REACHED);

    // The margin of a page is outside too, though a border or a dark table cuts it off.
    let mut from = 0;
    let mut corners = None;
    while let Some(seed) = centres.find(FREE, from) {
        from = centres.index(seed);
        let (_, room) = centres.flood(seed, ROOM);
        if [X, Y].iter().all(|&axis| room.side(axis) > 8 * reach + 16) {
            let corners = corners.get_or_insert_with(|| wall_samples(slots, pad));
            if is_margin(&centres, room, corners) {
                centres.flood(seed, REACHED);
            }
        }
    }

    centres.data.iter_mut().for_each(|centre| *centre = u8::from(*centre == REACHED));
    widen(&mut centres, reach);
    for (y, row) in slots.data.chunks_mut(slots.width).enumerate() {
        for (slot, &covered) in row.iter_mut().zip(&centres.row(y + pad)[pad..]) {
            *slot = if covered == TAKEN { OUTSIDE } else { *slot };
        }
    }
}

/// Some of the places where a wall begins.
fn wall_samples(slots: &Plane, pad: usize) -> Vec<[usize; 2]> {
    let on_row = |y: usize| {
        let row = slots.row(y);
        (1..row.len())
            .filter(move |&x| row[x] == WALL && row[x - 1] != WALL)
            .map(move |x| [x + pad, y + pad])
    };
    let all: Vec<_> = super::plane::spread(0, slots.height, 64).flat_map(on_row).collect();
    all.iter().step_by(all.len().div_ceil(200).max(1)).copied().collect()
}

/// Whether most of the walls have the room on at least three sides.
fn is_margin(centres: &Plane, room: Rect, walls: &[[usize; 2]]) -> bool {
    let is_surrounded = |&&[x, y]: &&[usize; 2]| {
        room.contains(&Rect::of_pixel([x, y])) && {
            let in_row = |from: usize, to: usize| centres.row(y)[from..to].contains(&ROOM);
            let in_col = |from: usize, to: usize| (from..to).any(|y| centres.at(x, y) == ROOM);
            let sides = [
                in_row(room.from[X], x),
                in_row(x, room.to[X]),
                in_col(room.from[Y], y),
                in_col(y, room.to[Y]),
            ];
            sides.iter().filter(|&&fit| fit).count() >= 3
        }
    };
    walls.iter().filter(is_surrounded).count() * 5 > walls.len() * 3
}

/// Spreads every 1 by `reach` in all eight directions.
pub fn widen(plane: &mut Plane, reach: usize) {
    let width = plane.width;
    let start = reach as u32 + 1;
    let step = |left: &mut u32, value: &mut u8| {
        *left = if *value == TAKEN { start } else { left.saturating_sub(1) };
        *value = u8::from(*left > 0);
    };
    for row in plane.data.chunks_mut(width) {
        let mut left = 0;
        row.iter_mut().for_each(|value| step(&mut left, value));
        left = 0;
        row.iter_mut().rev().for_each(|value| step(&mut left, value));
    }
    let mut left = vec![0; width];
    for row in plane.data.chunks_mut(width) {
        left.iter_mut().zip(row).for_each(|(left, value)| step(left, value));
    }
    left.fill(0);
    for row in plane.data.chunks_mut(width).rev() {
        left.iter_mut().zip(row).for_each(|(left, value)| step(left, value));
    }
}

/// Opens a path from a point outside to the nearest region of at least `least` pixels. One longer
/// than `longest` would be a way round the outside, so it stays shut, and the place where it would
/// enter is returned.
pub fn lead_in(
    slots: &mut Plane,
    point: [usize; 2],
    least: usize,
    longest: usize,
) -> Option<[usize; 2]> {
    /// This and the next three values tell which of the pixels beside it a pixel was reached from.
    const FROM: u8 = 10;
    const POCKET: u8 = 20;
    const MAZE: u8 = 21;
    let mut marks = slots.clone();
    marks.set(point[X], point[Y], WALL);
    let mut pending = VecDeque::from([point]);
    while let Some(here) = pending.pop_front() {
        for (side, [x, y]) in beside(here).into_iter().enumerate() {
            if marks.get(x, y) == Some(ROAD) && marks.flood([x, y], MAZE).0 < least {
                marks.flood([x, y], POCKET);
            }
            match marks.get(x, y) {
                Some(OUTSIDE | POCKET) => {
                    marks.set(x, y, FROM + 3 - side as u8);
                    pending.push_back([x, y]);
                }
                Some(MAZE) => {
                    let back = |&at: &[usize; 2]| {
                        (at != point)
                            .then(|| beside(at)[usize::from(marks.at(at[X], at[Y]) - FROM)])
                    };
                    let path: Vec<_> = std::iter::successors(Some(here), back).collect();
                    if path.len() > longest {
                        return Some([x, y]);
                    }
                    path.into_iter().for_each(|[x, y]| slots.set(x, y, ROAD));
                    return None;
                }
                _ => {}
            }
        }
    }
    slots.set(point[X], point[Y], ROAD);
    None
}

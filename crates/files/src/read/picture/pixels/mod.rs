//! The reading of a picture with no grid: one block a pixel, with the outside closed.

use mazewing_core::{Maze, Position, phrase};

use super::ends::spots;
use super::ends::spots::Sizes;
use super::ends::{Clues, Ends};
use super::grid::lattice::Lattice;
use super::grid::plan;
use super::grid::plan::{MAIN, OUTSIDE, ROAD, WALL};
use super::grid::straighten::Tilt;
use super::ink::Picture;
use super::outside;
use super::placement::Placement;
use super::plane::{INK, Plane, Point, X, Y};
use crate::{Error, ErrorKind, ReadOptions, Reading, Warning};

pub fn read(picture: Picture, options: &ReadOptions) -> Result<Reading, Error> {
    let light_walls = picture.survey.has_light_lines() != options.invert;
    let road = picture.survey.roles(light_walls).1;
    let mut slots = picture.ink(light_walls);
    slots.data.iter_mut().for_each(|tone| *tone = if *tone >= INK { WALL } else { ROAD });
    let longest_side = slots.bounds().longest_side() as f64;
    let corridor = road.width.clamp(1.0, longest_side);

    let sizes = Sizes {
        corridor,
        longest: (3.0 * corridor).max(0.05 * longest_side),
        least_area: (0.02 * corridor * corridor).max(3.0),
    };
    let walls = slots.ink_bounds().ok_or_else(super::no_maze)?;
    let beyond = |point: Point| {
        let [across, down] = [X, Y]
            .map(|at| (walls.from[at] as f64 - point[at]).max(point[at] - walls.to[at] as f64));
        across.max(down) / corridor
    };
    let marks = spots::find(picture.tints.as_ref(), &sizes, beyond);
    drop(picture);
    let on_road = |spot: &spots::Spot| {
        Some((nearest_road(&slots, spot.centre, corridor as usize)?, spot.hue))
    };
    let mut ends = Ends::choose(
        options,
        &Clues { spots: marks.spots.iter().filter_map(on_road).collect(), gaps: Vec::new() },
    );
    if !options.pixels && !ends.is_whole() {
        let phrase = phrase!("picture-no-grid").with_remedy("solve-on-pixels");
        return Err(Error::new(ErrorKind::Ambiguous, phrase));
    }

    let is_closed = close_outside(&mut slots, road.median_run.max(corridor));
    if !ends.is_whole() {
        let (first, last) = likely_ends(&slots, corridor).ok_or_else(super::no_maze)?;
        ends.guess(first, last);
    }
    let mut warnings = Vec::new();
    if !options.pixels {
        warnings.push(phrase!("picture-fell-back").with_remedy("confirm-pixels"));
    }
    for end in ends.start.iter_mut().chain(&mut ends.goals) {
        // Nobody can point at one pixel, so an end that just misses its corridor is moved into it.
        let point = [end.col, end.row].map(f64::from);
        if slots.get(end.col as usize, end.row as usize) == Some(WALL)
            && let Some(road) =
                nearest_road(&slots, point, corridor as usize).filter(|_| corridor >= 3.0)
        {
            warnings.push(
                phrase!("picture-end-on-wall", position = &end, road = road)
                    .with_remedy("place-ends"),
            );
            *end = road;
        }
        let [x, y] = [end.col as usize, end.row as usize];
        let least = (6.0 * corridor * corridor) as usize;
        if slots.get(x, y) == Some(OUTSIDE)
            && let Some(opening) =
                outside::lead_in(&mut slots, [x, y], least, (3.0 * corridor) as usize + 1)
        {
            warnings
                .push(phrase!("picture-end-outside", position = &end).with_remedy("place-ends"));
            *end = position(opening);
        }
    }

    let (rows, cols) = (slots.height as u32, slots.width as u32);
    let maze =
        Maze::from_blocks(rows, cols, |row, col| slots.at(col as usize, row as usize) != ROAD)?;
    let note = phrase!("picture-pixels", rows = rows, cols = cols);
    let mut reading = Reading::new(maze, note);
    reading.notes.extend(is_closed.then(|| phrase!("picture-outside-closed")));
    reading.notes.extend(light_walls.then(super::light_walls_note));
    reading.notes.extend(marks.has_solution.then(super::solution_note));
    if !is_closed {
        warnings.push(phrase!("picture-no-inside"));
    }
    reading.warnings.extend(warnings.into_iter().map(Warning));
    ends.apply(&mut reading)?;
    let size = slots.bounds().to;
    let (lattice, tilt, doors) = (Lattice::of_pixels(), Tilt::NONE, Vec::new());
    reading.placement = Some(Placement {
        picture: size,
        cells: size,
        lattice,
        tilt,
        corridor,
        doors,
        freehand: true,
    });
    Ok(reading)
}

/// Closes the outside, unless next to nothing would be left.
fn close_outside(slots: &mut Plane, usual_run: f64) -> bool {
    let count = |slots: &Plane, value: u8| memchr::memchr_iter(value, &slots.data).count();
    let most = (slots.width.min(slots.height) / 5).max(1);
    outside::close(slots, (usual_run.ceil() as usize).min(most));
    let is_closed = count(slots, ROAD) * 50 > count(slots, OUTSIDE);
    if !is_closed {
        slots.replace(OUTSIDE, ROAD);
    }
    is_closed
}

fn position([x, y]: [usize; 2]) -> Position {
    Position::new(y as u32, x as u32)
}

fn nearest_road(slots: &Plane, point: Point, reach: usize) -> Option<Position> {
    let [x, y] = point.map(|at| at as usize);
    if slots.get(x, y) == Some(ROAD) {
        return Some(position([x, y]));
    }
    let span = |middle: usize| middle.saturating_sub(reach.min(64))..=middle + reach.min(64);
    let around = span(y).flat_map(|row| span(x).map(move |col| [col, row]));
    let road = around.filter(|&[col, row]| slots.get(col, row) == Some(ROAD));
    road.min_by_key(|&[col, row]| col.abs_diff(x).pow(2) + row.abs_diff(y).pow(2)).map(position)
}

/// The first and last openings of the largest region. With only one, that and the middle; with
/// none, its first and last pixels.
fn likely_ends(slots: &Plane, corridor: f64) -> Option<(Position, Position)> {
    let mut regions = slots.clone();
    plan::mark_main(&mut regions);
    let place = |at: usize| [at % slots.width, at / slots.width];
    let (first, last) = (regions.find(MAIN, 0)?, place(memchr::memrchr(MAIN, &regions.data)?));
    let apart =
        |one: [usize; 2], other: [usize; 2]| one[X].abs_diff(other[X]) + one[Y].abs_diff(other[Y]);
    let openings = plan::openings(&regions);
    let Some(&entrance) = openings.first() else { return Some((position(first), position(last))) };
    let exit = openings
        .iter()
        .copied()
        .rfind(|&exit| apart(entrance, exit) as f64 > 3.0 * corridor)
        .or_else(|| {
            let bounds = regions.clone().flood(first, ROAD).1;
            let middle = [X, Y].map(|axis| (bounds.from[axis] + bounds.to[axis]) / 2);
            memchr::memchr_iter(MAIN, &regions.data)
                .map(place)
                .min_by_key(|&pixel| apart(pixel, middle))
        })?;
    Some((position(entrance), position(exit)))
}

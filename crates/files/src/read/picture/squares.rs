//! The reading of a picture in which a square grid was found.

use mazewing_core::internal::Phrase;
use mazewing_core::{Maze, Position, phrase};

use super::ends::spots;
use super::ends::spots::{ARROW_REACH, Marks, Sizes};
use super::ends::{Clues, Ends};
use super::grid::Found;
use super::grid::faint;
use super::grid::plan::Outline;
use super::grid::straighten::Tilt;
use super::ink::Picture;
use super::ink::tint::Hue;
use super::placement::Placement;
use super::plane::{Point, X, Y};
use crate::{Error, ReadOptions, Reading, Warning};

pub fn read(picture: &Picture, found: &Found, options: &ReadOptions) -> Result<Reading, Error> {
    let mut placement = Placement {
        picture: picture.levels.bounds().to,
        cells: found.plan.size(),
        lattice: found.lattice.clone(),
        tilt: found.tilt.unwrap_or(Tilt::NONE),
        corridor: found.corridor,
        doors: found.plan.doors.clone(),
        freehand: false,
    };
    let mut reading = Reading::new(found.plan.to_maze()?, grid_note(found));
    let sizes = Sizes {
        corridor: found.corridor,
        longest: 1.4 * found.lattice.unit(X).max(found.lattice.unit(Y)).max(found.corridor),
        least_area: 0.025 * found.corridor * found.corridor,
    };
    let marks = spots::find(picture.tints.as_ref(), &sizes, |point| {
        placement.beyond(placement.grid(point))
    });
    reading.notes.extend(notes(found, &marks));
    let faint = faint::settle(found, &mut reading.maze, &mut placement.doors);
    reading.warnings.extend(doubts(found, options).chain(faint).map(Warning));

    let clues = clues(&reading.maze, &placement, &marks);
    let mut ends = Ends::choose(options, &clues);
    if let Some([first, second]) = found.plan.double_door {
        ends.guess(first, second);
    } else if let (&[first, second], []) = (&found.strays[..], &clues.gaps[..]) {
        // Two marks in a closed maze are likely letters for its ends.
        ends.guess(cell_of(found, first), cell_of(found, second));
    } else if !ends.is_whole() {
        let (maze, grid) = (&reading.maze, reading.maze.grid());
        let mut open = grid.cells().filter(|&cell| maze.is_open(cell));
        let first = open.next().ok_or_else(super::no_maze)?;
        ends.guess(grid.position(first), grid.position(open.last().unwrap_or(first)));
    }
    ends.apply(&mut reading)?;
    reading.placement = Some(placement);
    Ok(reading)
}

fn clues(maze: &Maze, placement: &Placement, marks: &Marks) -> Clues {
    let is_open = |cell: &Position| maze.locate(*cell).is_ok();
    let mut clues = Clues {
        gaps: placement.doors.iter().map(|door| door.cell).filter(is_open).collect(),
        ..Clues::default()
    };
    for spot in &marks.spots {
        let grid = placement.grid(spot.centre);
        let distance = |cell: &Position| {
            let [x, y]: Point = [f64::from(cell.col) + 0.5, f64::from(cell.row) + 0.5];
            (x - grid[X]).hypot(y - grid[Y])
        };
        // Other colours outside the maze are ornaments, or the table.
        let is_arrow = matches!(spot.hue, Hue::Green | Hue::Red);
        let gap =
            clues.gaps.iter().copied().filter(|gap| is_arrow && distance(gap) < ARROW_REACH + 0.5);
        let cell = placement
            .cell_at(spot.centre)
            .filter(is_open)
            .or(gap.min_by(|a, b| distance(a).total_cmp(&distance(b))));
        if let Some(cell) = cell.filter(|cell| clues.spots.iter().all(|known| known.0 != *cell)) {
            clues.spots.push((cell, spot.hue));
        }
    }
    clues
}

fn grid_note(found: &Found) -> Phrase {
    let ([cols, rows], unit) =
        (found.plan.size(), (found.lattice.unit(X) + found.lattice.unit(Y)) / 2.0);
    let pixels = (unit * 10.0).round() / 10.0;
    if !found.plan.blocks {
        phrase!("picture-cells", rows = rows, cols = cols, pixels = pixels)
    } else if pixels > 1.0 {
        phrase!("picture-blocks", rows = rows, cols = cols, pixels = pixels)
    } else {
        phrase!("picture-pixel-blocks", rows = rows, cols = cols)
    }
}

fn notes(found: &Found, marks: &Marks) -> impl Iterator<Item = Phrase> {
    let middle = found.lattice.to_pixels(found.plan.size().map(|side| side as f64 / 2.0));
    let degrees = found.tilt.map(|tilt| format!("{:.1}", tilt.degrees_at(middle).abs()));
    [
        degrees.map(|degrees| phrase!("picture-straightened", degrees = degrees)),
        found.light_walls.then(super::light_walls_note),
        (found.plan.outline == Outline::Silhouette).then(|| phrase!("picture-silhouette")),
        marks.has_solution.then(super::solution_note),
    ]
    .into_iter()
    .flatten()
}

fn cell_of(found: &Found, slot: [usize; 2]) -> Position {
    let [col, row] = if found.plan.blocks { slot } else { slot.map(|at| at.saturating_sub(1) / 2) };
    Position::new(row as u32, col as u32)
}

fn doubts(found: &Found, options: &ReadOptions) -> impl Iterator<Item = Phrase> {
    let cell = |&slot: &[usize; 2]| cell_of(found, slot);
    let is_open = found.plan.outline == Outline::Open && !options.invert;
    [
        found.unclear.first().map(|first| {
            phrase!("picture-unclear", count = found.unclear.len(), cell = cell(first))
                .with_remedy("read-pixels")
        }),
        found.strays.first().map(|first| {
            phrase!("picture-strays", count = found.strays.len(), cell = cell(first))
                .with_remedy("read-pixels")
        }),
        is_open.then(|| phrase!("picture-no-border").with_remedy("invert")),
        found.shade_in_doubt.then(|| phrase!("picture-shade-unsure").with_remedy("invert")),
        (found.keeps_margin
            && found.plan.doors.len() > 1
            && options.start.is_some()
            && !options.pixels)
            .then(|| phrase!("picture-margin-closed").with_remedy("confirm-pixels")),
        found.is_fragment.then(|| phrase!("picture-fragment").with_remedy("read-pixels")),
        found.has_rival.then(|| phrase!("picture-several").with_remedy("crop")),
    ]
    .into_iter()
    .flatten()
}

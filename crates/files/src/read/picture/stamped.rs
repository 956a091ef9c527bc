//! The reading of a PNG that carries its maze.

use mazewing_core::{Maze, Shape, Way, phrase};
use mazewing_draw::gap;

use super::grid::lattice::Lattice;
use super::grid::plan::Gap;
use super::placement::Placement;
use crate::read::picture::homography::Homography;
use crate::stamp::{Frame, Stamp};
use crate::{Error, ReadOptions, Reading};

pub fn read(
    Stamp { maze, frame }: Stamp,
    picture: [usize; 2],
    options: &ReadOptions,
) -> Result<Reading, Error> {
    let placement = placement(&maze, frame, picture);
    let note = phrase!("picture-stamped");
    Ok(Reading { placement, ..Reading::of_stored(maze, note, options)? })
}

/// `None` unless the cells lie on one square lattice.
fn placement(maze: &Maze, frame: Frame, picture: [usize; 2]) -> Option<Placement> {
    let grid = maze.grid();
    let gap_at = |cell| {
        let outward = match gap(maze, cell)? {
            Way::NORTH => [0.0, -1.0],
            Way::SOUTH => [0.0, 1.0],
            Way::WEST => [-1.0, 0.0],
            _ => [1.0, 0.0],
        };
        Some(Gap { cell: grid.position(cell), outward })
    };
    (grid.shape() == Shape::Square && grid.floors() == 1).then(|| {
        let cells = [grid.cols() as usize, grid.rows() as usize];
        let lattice = Lattice::even(frame.origin, frame.cell);
        Placement {
            gaps: [maze.start(), maze.goals()[0]].into_iter().filter_map(gap_at).collect(),
            ..Placement::new(picture, cells, lattice, Homography::IDENTITY, frame.corridor)
        }
    })
}

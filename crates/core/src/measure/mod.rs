//! Counting what a maze is made of.

mod difficulty;
mod grade_search;

pub use difficulty::Effort;
pub use grade_search::Sizing;

use crate::solve::bfs_queue::BfsQueue;
use crate::solve::graph::{Graph, with_graph};
use crate::{Cell, Error, Maze};

/// Facts about a maze. Blocks count as cells, so an open room has many loops.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
#[doc(alias = "Statistics", alias = "Metrics")]
pub struct Measures {
    /// Open cells.
    pub cells: u64,
    /// Parts that no passage joins.
    #[doc(alias = "components")]
    pub regions: u64,
    /// How many passages could be closed without cutting anything off. A perfect maze has none.
    #[doc(alias = "cycles")]
    pub loops: u64,
    /// Cells with one exit.
    pub dead_ends: u64,
    /// Cells with three exits or more.
    pub junctions: u64,
    /// The moves of [`Maze::shortest_route`], if there is one.
    pub moves: Option<usize>,
    /// From 1 to 10, if there is a route. It grows with the forks that mislead, and with the moves
    /// that a simulated player wastes by heading toward the goal. It is a model, and has not been
    /// tried on people.
    pub difficulty: Option<u8>,
}

impl Maze {
    /// Counts its parts and grades it, in linear time.
    ///
    /// # Errors
    /// If memory is short.
    pub fn measure(&self) -> Result<Measures, Error> {
        let effort = difficulty::effort(self)?;
        let parts = count_parts(self);
        Ok(Measures {
            moves: effort.map(|effort| effort.par),
            difficulty: effort.map(|effort| effort.grade()),
            ..parts
        })
    }

    /// What the grade is made from, if there is a route.
    #[doc(hidden)]
    pub fn effort(&self) -> Result<Option<Effort>, Error> {
        difficulty::effort(self)
    }
}

/// Every measure but those of the route.
pub(crate) fn count_parts(maze: &Maze) -> Measures {
    with_graph!(maze, |graph| count_along(maze, graph))
}

fn count_along(maze: &Maze, graph: impl Graph) -> Measures {
    let mut counts = Measures::default();
    let mut all_exits = 0;
    let mut queue = BfsQueue::new(maze.open_cells(), &[]);
    let mut scan_from = 0;
    while let Some(first) = queue.undiscovered().next_from(scan_from) {
        scan_from = first;
        queue.add_source(Cell::at(first));
        counts.regions += 1;
        while let Some(cell) = queue.expand(graph) {
            let exits = graph.exits(cell).len() as u64;
            all_exits += exits;
            counts.cells += 1;
            counts.dead_ends += u64::from(exits == 1);
            counts.junctions += u64::from(exits >= 3);
        }
    }
    // A region with no loop has one passage fewer than it has cells, and each one more is a loop.
    let passages = all_exits / 2;
    Measures { loops: passages + counts.regions - counts.cells, ..counts }
}

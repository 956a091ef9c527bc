//! Placing the start and the goal.

use crate::bit_set::BitSet;
use crate::named_choices;
use crate::random::Rng;
use crate::solve::bfs_queue::BfsQueue;
use crate::solve::graph::{Graph, with_graph};
use crate::step::StepResult;
use crate::{Cell, Maze, Position, Shape};

named_choices! {
    /// Where a maze starts and ends.
    pub enum Ends {
        /// Top left to bottom right; in a circle, top to bottom
        #[default]
        Corners = "corners",
        /// The two cells farthest apart (in a maze with loops, two that nearly are)
        Farthest = "farthest",
        /// Any two cells
        Random = "random",
        /// From the top left, or the rim, to the middle
        Centre = "centre",
        /// From anywhere in the top-left quarter to the bottom right
        Garden = "garden",
    }
}

/// Places any ends but the farthest, which start from the corners.
pub(super) fn place(maze: &mut Maze, ends: Ends, rng: &mut Rng) {
    if maze.is_blocks() && ends == Ends::Corners {
        return open_corner_gaps(maze);
    }
    let (first, last) = corners(maze);
    let (start, goal) = match ends {
        Ends::Corners | Ends::Farthest => (first, last),
        Ends::Centre => {
            (first, Some(centre(maze)).filter(|&centre| centre != first).unwrap_or(last))
        }
        Ends::Garden => (
            in_the_top_left_quarter(maze, rng).filter(|&start| start != last).unwrap_or(first),
            last,
        ),
        Ends::Random => {
            let cells = maze.open_cells();
            let count = cells.count() as u32;
            let start = rng.below(count);
            let goal = (start + 1 + rng.below(count - 1)) % count;
            [start, goal].map(|rank| cells.nth(rank.into()).map_or(first, Cell::at)).into()
        }
    };
    (maze.start, maze.goals) = (start, vec![goal]);
}

fn corners(maze: &Maze) -> (Cell, Cell) {
    let grid = &maze.grid;
    let (rim, top_floor) = (grid.rows() - 1, grid.floors() - 1);
    let found = match (&maze.open, grid.shape()) {
        (None, Shape::Circle) => (
            Some(grid.at(rim, 0)),
            grid.cell(Position::new(rim, grid.cols() / 2).on_floor(top_floor)),
        ),
        (Some(open), Shape::Circle) => {
            let heights = |floor| {
                let cells = open
                    .iter()
                    .map(Cell::at)
                    .filter(move |&cell| grid.position(cell).floor == floor);
                cells.map(|cell| (grid.point(grid.position(cell)).y, cell))
            };
            (heights(0).min().map(|(_, cell)| cell), heights(top_floor).max().map(|(_, cell)| cell))
        }
        (Some(open), _) => (open.next_from(0).map(Cell::at), open.last().map(Cell::at)),
        (None, _) => (None, None),
    };
    (found.0.unwrap_or(maze.start), found.1.unwrap_or(maze.goals[0]))
}

fn centre(maze: &Maze) -> Cell {
    let (grid, middle) = (&maze.grid, maze.grid.middle());
    let Some(open) = maze.open.as_ref().filter(|open| !open.contains(middle)) else {
        return middle;
    };
    let target = grid.position(middle);
    let remoteness = |&cell: &Cell| {
        let position = grid.position(cell);
        (target.floor - position.floor, grid.point(position).distance(grid.point(target)))
    };
    open.iter().map(Cell::at).min_by_key(remoteness).unwrap_or(middle)
}

fn in_the_top_left_quarter(maze: &Maze, rng: &mut Rng) -> Option<Cell> {
    const TRIES: usize = 1000;
    let (grid, extent) = (&maze.grid, maze.grid.extent());
    let tries =
        (0..TRIES).filter_map(|_| grid.cell((rng.below(grid.rows()), rng.below(grid.cols()))));
    tries.filter(|&cell| maze.is_open(cell)).find(|&cell| {
        let point = grid.point(grid.position(cell));
        2 * point.x <= extent.x && 2 * point.y <= extent.y
    })
}

/// The classic entrance and exit of a block maze, each dug through to the nearest road.
fn open_corner_gaps(maze: &mut Maze) {
    let (grid, Some(roads)) = (&maze.grid, &mut maze.open) else { return };
    let (rows, cols) = (grid.rows(), grid.cols());
    let from_the_start = |down, across| grid.cell((1 + down, across));
    let from_the_goal =
        |up, back| grid.cell(((rows - 2).checked_sub(up)?, (cols - 1).checked_sub(back)?));
    dig_to_a_road(roads, rows + cols, from_the_start);
    dig_to_a_road(roads, rows + cols, from_the_goal);
    (maze.start, maze.goals) = (grid.at(1, 0), vec![grid.at(rows - 2, cols - 1)]);
}

/// `block(rows, cols)` is the block that far inward from the gap.
fn dig_to_a_road(roads: &mut BitSet, reach: u32, block: impl Fn(u32, u32) -> Option<Cell>) {
    let mut nearest_first =
        (0..reach).flat_map(|far| (0..=far).map(move |rows| (rows, far - rows)));
    let (rows, cols) = nearest_first
        .find(|&(rows, cols)| block(rows, cols).is_some_and(|at| roads.contains(at)))
        .unwrap_or_default();
    let tunnel =
        (0..=cols).map(|across| block(0, across)).chain((0..=rows).map(|down| block(down, cols)));
    tunnel.flatten().for_each(|at| roads.insert(at));
}

/// In a tree, the cell farthest from any cell is one end of the longest route, and a second search
/// finds the other.
#[derive(Clone)]
pub(super) struct FarthestEnds {
    queue: BfsQueue,
    farthest: Cell,
    found_one: bool,
}

impl FarthestEnds {
    const CELLS_IN_A_STEP: u32 = 1 << 16;

    pub fn new(maze: &Maze) -> Self {
        Self {
            queue: BfsQueue::new(maze.open_cells(), &[maze.start]),
            farthest: maze.start,
            found_one: false,
        }
    }

    pub fn step(&mut self, maze: &mut Maze) -> StepResult {
        if with_graph!(&*maze, |graph| self.spread(graph)).is_some() {
            return StepResult::Long;
        }
        if self.found_one {
            (maze.start, maze.goals) =
                (maze.start.min(self.farthest), vec![maze.start.max(self.farthest)]);
            return StepResult::Done;
        }
        maze.start = self.farthest;
        *self = Self { found_one: true, ..Self::new(maze) };
        StepResult::Long
    }

    fn spread(&mut self, graph: impl Graph) -> Option<()> {
        for _ in 0..Self::CELLS_IN_A_STEP {
            self.farthest = self.queue.expand(graph)?;
        }
        Some(())
    }
}

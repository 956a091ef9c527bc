//! Placing the start and the goal.

use crate::bit_set::BitSet;
use crate::error::refusal;
use crate::named_choices;
use crate::random::Rng;
use crate::solve::bfs_queue::BfsQueue;
use crate::solve::graph::{Graph, with_graph};
use crate::step::StepResult;
use crate::{Cell, Error, Generator, Maze, Position, Recipe, Shape, micromouse};

named_choices! {
    /// Where a maze starts and ends.
    #[doc(alias = "Endpoints")]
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

/// Places the start and the goal. For the farthest ends these are only the corners, from which
/// [`FarthestEnds`] goes on.
pub(super) fn place(maze: &mut Maze, recipe: &Recipe, rng: &mut Rng) {
    let ends = recipe.chosen_ends();
    if recipe.generator == Generator::Micromouse && ends == Ends::Centre {
        maze.start = micromouse::start_cell(&maze.grid);
        maze.goals = micromouse::centre_cells(&maze.grid);
        maze.goals.retain(|&goal| goal != maze.start);
        return;
    }
    if maze.is_blocks() && ends == Ends::Corners {
        return open_corner_gaps(maze);
    }
    let (first, last) = corners(maze);
    let (start, goal) = match ends {
        Ends::Corners | Ends::Farthest => (first, last),
        Ends::Centre => {
            let centre = centre(maze);
            (first, if centre == first { last } else { centre })
        }
        Ends::Garden => {
            let start = in_the_top_left_quarter(maze, rng).filter(|&start| start != last);
            (start.unwrap_or(first), last)
        }
        Ends::Random => {
            let cells = maze.open_cells();
            let count = cells.count() as u32;
            let start = rng.below(count);
            let goal = (start + 1 + rng.below(count - 1)) % count;
            let cell = |rank: u32| cells.nth(rank.into()).map_or(first, Cell::at);
            (cell(start), cell(goal))
        }
    };
    maze.start = start;
    maze.goals = vec![goal];
}

/// Moves the ends to the positions that a recipe names, if it names any.
pub(super) fn move_to_chosen(maze: &mut Maze, recipe: &Recipe) -> Result<(), Error> {
    let usual_start = maze.start;
    let usual_goal = maze.goals[0];
    if let Some(start) = recipe.start {
        maze.start = maze.locate(start)?;
    }
    if let Some(goal) = recipe.goal {
        maze.goals = vec![maze.locate(goal)?];
    }
    // An end that is moved onto the other one changes places with it.
    match (recipe.start, recipe.goal) {
        _ if !maze.is_goal(maze.start) => {}
        (Some(_), None) => maze.goals = vec![usual_start],
        (None, Some(_)) => maze.start = usual_goal,
        (Some(position), Some(_)) => {
            return Err(refusal!(Invalid, "same-ends", position = position));
        }
        (None, None) => {}
    }
    Ok(())
}

/// The first and the last open cell. In a circle, the topmost and the bottommost.
fn corners(maze: &Maze) -> (Cell, Cell) {
    let grid = &maze.grid;
    let top_floor = grid.floors() - 1;
    let (first, last) = match (&maze.open, grid.shape()) {
        (None, Shape::Circle) => {
            let rim = grid.rows() - 1;
            let bottom = Position::new(rim, grid.cols() / 2).on_floor(top_floor);
            (Some(grid.at(rim, 0)), grid.cell(bottom))
        }
        (Some(open), Shape::Circle) => {
            let on_floor = |floor| {
                open.iter().map(Cell::at).filter(move |&cell| grid.position(cell).floor == floor)
            };
            let lowness = |&cell: &Cell| grid.point(grid.position(cell)).y;
            (on_floor(0).min_by_key(lowness), on_floor(top_floor).max_by_key(lowness))
        }
        (Some(open), _) => (open.next_from(0).map(Cell::at), open.last().map(Cell::at)),
        // A new maze has these ends already.
        (None, _) => (None, None),
    };
    (first.unwrap_or(maze.start), last.unwrap_or(maze.goals[0]))
}

/// The open cell that is nearest the middle.
fn centre(maze: &Maze) -> Cell {
    let grid = &maze.grid;
    let middle = grid.middle();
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
    let grid = &maze.grid;
    let extent = grid.extent();
    for _ in 0..TRIES {
        let row = rng.below(grid.rows());
        let col = rng.below(grid.cols());
        let Some(cell) = grid.cell((row, col)).filter(|&cell| maze.is_open(cell)) else { continue };
        let point = grid.point(grid.position(cell));
        if 2 * point.x <= extent.x && 2 * point.y <= extent.y {
            return Some(cell);
        }
    }
    None
}

/// The classic entrance and exit of a block maze, each dug through to the nearest road.
fn open_corner_gaps(maze: &mut Maze) {
    let Some(roads) = &mut maze.open else { return };
    let grid = &maze.grid;
    let (rows, cols) = (grid.rows(), grid.cols());
    let from_the_start = |down, across| grid.cell((1 + down, across));
    let from_the_goal =
        |up, back| grid.cell(((rows - 2).checked_sub(up)?, (cols - 1).checked_sub(back)?));
    dig_to_a_road(roads, rows + cols, from_the_start);
    dig_to_a_road(roads, rows + cols, from_the_goal);
    maze.start = grid.at(1, 0);
    maze.goals = vec![grid.at(rows - 2, cols - 1)];
}

/// Digs across and then down from a gap to the nearest road. `block(rows, cols)` is the block that
/// far inward from the gap.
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
    is_second_search: bool,
}

impl FarthestEnds {
    const CELLS_IN_A_STEP: u32 = 1 << 16;

    pub fn new(maze: &Maze) -> Self {
        Self {
            queue: BfsQueue::new(maze.open_cells(), &[maze.start]),
            farthest: maze.start,
            is_second_search: false,
        }
    }

    pub fn step(&mut self, maze: &mut Maze) -> StepResult {
        let has_more = with_graph!(&*maze, |graph| self.search_a_while(graph));
        if has_more {
            return StepResult::Long;
        }
        if self.is_second_search {
            let other_end = maze.start;
            maze.start = other_end.min(self.farthest);
            maze.goals = vec![other_end.max(self.farthest)];
            return StepResult::Done;
        }
        maze.start = self.farthest;
        *self = Self { is_second_search: true, ..Self::new(maze) };
        StepResult::Long
    }

    /// Returns false once the search has reached every cell.
    fn search_a_while(&mut self, graph: impl Graph) -> bool {
        for _ in 0..Self::CELLS_IN_A_STEP {
            let Some(cell) = self.queue.expand(graph) else { return false };
            self.farthest = cell;
        }
        true
    }
}

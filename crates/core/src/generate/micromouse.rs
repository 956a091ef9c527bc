//! A maze by the rules of micromouse contests.
//!
//! The start is walled on three sides, the centre is an open room with one door, and every other
//! post has a wall. There are several routes, and a wall follower finds none of them. A maze under
//! 6 cells a side has no room for the last two. Linear time.
//!
//! ```text
//! open the centre, and the north side of the start
//! carve the rest depth-first, preferring to go straight on
//! open the door of the centre that is farthest from the start
//! open a wall that makes a loop round the centre, which cuts its walls off from the outer wall
//! open more walls, where that leaves no post bare and the shortest route long
//! ```

use super::driver::{GeneratorInput, SquareGeneratorImpl};
use crate::bit_set::BitSet;
use crate::event::{Action, Event, Observer};
use crate::grid::{AnyLattice, Lattice};
use crate::micromouse::{centre_cells, start_cell};
use crate::random::Rng;
use crate::solve::bfs_queue::BfsQueue;
use crate::solve::graph::ThinWallGraph;
use crate::step::{StepResult, take_steps};
use crate::{Cell, Grid, Way};

/// Contest mazes have long straights, on which a mouse can show its speed.
const PERCENT_STRAIGHT_ON: u8 = 45;
const CELLS_FOR_A_LOOP: u64 = 18;
/// Each try at a loop searches the whole maze, so a large maze gets fewer.
const CELLS_FOR_ALL_TRIES: u64 = 400_000;
/// A wall between cells that are fewer moves apart would make a loop that offers no real choice.
const SMALLEST_LOOP: u32 = 7;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    OpeningCentre,
    Carving,
    OpeningDoor,
    CirclingCentre,
    AddingLoops,
}

#[derive(Clone)]
pub(super) struct Micromouse {
    stage: Stage,
    start: Cell,
    centre: Vec<Cell>,
    /// Every cell but the start and the centre.
    corridors: BitSet,
    unvisited: BitSet,
    /// Each cell of the depth-first search, and the way by which it was entered.
    stack: Vec<(Cell, Way)>,
    /// The cells that the search reached by crossing the line above the centre an odd number of
    /// times. A loop goes round the centre if it crosses that line an odd number of times.
    crossed: BitSet,
    loops_left: u64,
    tries_left: u64,
    carved: u32,
    cells: u32,
    rng: Rng,
}

impl Micromouse {
    fn step(
        &mut self,
        grid: &Grid,
        passages: &mut BitSet,
        observer: &mut impl Observer,
    ) -> StepResult {
        let wall = match self.stage {
            Stage::OpeningCentre => return self.open_centre(grid, passages, observer),
            Stage::Carving => return self.carve(grid, passages, observer),
            Stage::OpeningDoor => self.farthest_door(grid, passages),
            Stage::CirclingCentre => self.wall_to_circle_centre(grid, passages),
            Stage::AddingLoops => self.wall_for_a_loop(grid, passages),
        };
        let action =
            if self.stage == Stage::OpeningDoor { Action::Merge } else { Action::OpenLoop };
        self.stage = match self.stage {
            Stage::OpeningDoor => Stage::CirclingCentre,
            Stage::AddingLoops if wall.is_none() => return StepResult::Done,
            _ => Stage::AddingLoops,
        };
        let Some((cell, way)) = wall else { return self.step(grid, passages, observer) };
        observer.begin_step(action, cell);
        observer.emit(Event::Carved(cell, open(grid, passages, cell, way)));
        StepResult::Long
    }

    fn open_centre(
        &mut self,
        grid: &Grid,
        passages: &mut BitSet,
        observer: &mut impl Observer,
    ) -> StepResult {
        observer.begin_step(Action::Prepare, self.start);
        for &cell in &self.centre {
            observer.emit(Event::Visited { cell, from: None });
            for way in [Way::EAST, Way::SOUTH] {
                if grid.neighbour(cell, way).is_some_and(|next| self.centre.contains(&next)) {
                    observer.emit(Event::Carved(cell, open(grid, passages, cell, way)));
                }
            }
        }
        let first = open(grid, passages, self.start, Way::NORTH);
        observer.emit(Event::Visited { cell: self.start, from: None });
        observer.carved_into(self.start, first);
        self.unvisited.remove(first);
        self.stack.push((first, Way::NORTH));
        self.stage = Stage::Carving;
        StepResult::Taken
    }

    fn carve(
        &mut self,
        grid: &Grid,
        passages: &mut BitSet,
        observer: &mut impl Observer,
    ) -> StepResult {
        let Some(&(current, heading)) = self.stack.last() else {
            self.stage = Stage::OpeningDoor;
            return self.step(grid, passages, observer);
        };
        let choices = AnyLattice::of(grid).ways_to(&self.unvisited, current);
        if choices.is_empty() {
            self.stack.pop();
            observer.begin_step(Action::Backtrack, self.stack.last().map_or(self.start, |it| it.0));
            return StepResult::Taken;
        }
        let goes_straight = choices.contains(heading) && self.rng.chance(PERCENT_STRAIGHT_ON);
        let way = if goes_straight { heading } else { choices.pick(&mut self.rng) };
        let next = open(grid, passages, current, way);
        self.unvisited.remove(next);
        self.crossed
            .insert_if(next, self.crossed.contains(current) != self.crosses(grid, current, next));
        self.stack.push((next, way));
        self.carved += 1;
        observer.begin_step(Action::Carve, next);
        observer.carved_into(current, next);
        StepResult::Taken
    }

    /// Whether a move crosses the line that runs up from the top left post of the centre.
    fn crosses(&self, grid: &Grid, from: Cell, to: Cell) -> bool {
        let Some(corner) = self.centre.first().map(|&cell| grid.position(cell)) else {
            return false;
        };
        let [from, to] = [from, to].map(|cell| grid.position(cell));
        from.row < corner.row && from.col != to.col && from.col.max(to.col) == corner.col
    }

    fn farthest_door(&self, grid: &Grid, passages: &BitSet) -> Option<(Cell, Way)> {
        let lattice = AnyLattice::of(grid);
        let distances = distances(grid, passages, &[self.start]);
        let doors_of = |&cell: &Cell| {
            lattice.ways_to(&self.corridors, cell).iter().map(move |way| (cell, way))
        };
        let doors = self.centre.iter().flat_map(doors_of);
        doors.max_by_key(|&(cell, way)| distances[lattice.step(cell, way).index()])
    }

    /// Of the walls that would do, the one that leaves the longest route.
    fn wall_to_circle_centre(&self, grid: &Grid, passages: &BitSet) -> Option<(Cell, Way)> {
        let lattice = AnyLattice::of(grid);
        let routes = RouteLengths::new(grid, passages, self.start, &self.centre);
        let circles = |&(cell, way): &(Cell, Way)| {
            let next = lattice.step(cell, way);
            let is_odd = self.crossed.contains(cell) != self.crossed.contains(next);
            self.is_corridor_wall(grid, passages, cell, way)
                && is_odd != self.crosses(grid, cell, next)
        };
        let walls = grid.cells().flat_map(|cell| [(cell, Way::EAST), (cell, Way::SOUTH)]);
        walls
            .filter(circles)
            .max_by_key(|&(cell, way)| routes.through(cell, lattice.step(cell, way)))
    }

    fn wall_for_a_loop(&mut self, grid: &Grid, passages: &BitSet) -> Option<(Cell, Way)> {
        self.loops_left = self.loops_left.checked_sub(1)?;
        let routes = RouteLengths::new(grid, passages, self.start, &self.centre);
        // About the length of the shortest route in a real contest.
        let long_enough =
            (2 * (grid.rows() + grid.cols())).min(routes.to_centre[self.start.index()]);
        loop {
            self.tries_left = self.tries_left.checked_sub(1)?;
            let row = self.rng.below(grid.rows());
            let cell = grid.at(row, self.rng.below(grid.cols()));
            let way = Way(self.rng.below(2) as u8);
            let next = AnyLattice::of(grid).step(cell, way);
            if self.is_corridor_wall(grid, passages, cell, way)
                && !bares_a_post(grid, passages, cell, way)
                && routes.through(cell, next) >= long_enough
                && distances(grid, passages, &[cell])[next.index()] >= SMALLEST_LOOP
            {
                return Some((cell, way));
            }
        }
    }

    fn is_corridor_wall(&self, grid: &Grid, passages: &BitSet, cell: Cell, way: Way) -> bool {
        let lattice = AnyLattice::of(grid);
        self.corridors.contains(cell)
            && self.corridors.contains(lattice.step(cell, way))
            && !passages.contains(lattice.edge(cell, way))
    }
}

/// Opens a wall, and returns the cell behind it.
fn open(grid: &Grid, passages: &mut BitSet, cell: Cell, way: Way) -> Cell {
    passages.insert(AnyLattice::of(grid).edge(cell, way));
    AnyLattice::of(grid).step(cell, way)
}

/// Whether a wall is the only one at a post, which is so if three passages lead round that post.
fn bares_a_post(grid: &Grid, passages: &BitSet, cell: Cell, way: Way) -> bool {
    let lattice = AnyLattice::of(grid);
    let is_open = |cell, way| passages.contains(lattice.edge(cell, way));
    way.perpendiculars().into_iter().any(|side| {
        is_open(cell, side)
            && is_open(lattice.step(cell, side), way)
            && is_open(lattice.step(cell, way), side)
    })
}

fn distances(grid: &Grid, passages: &BitSet, from: &[Cell]) -> Vec<u32> {
    let mut distances = vec![0; grid.slots()];
    let mut queue = BfsQueue::new(grid.all_cells(), from);
    while let Some(cell) = queue.expand(ThinWallGraph { lattice: AnyLattice::of(grid), passages }) {
        distances[cell.index()] = queue.depth();
    }
    distances
}

struct RouteLengths {
    from_start: Vec<u32>,
    to_centre: Vec<u32>,
}

impl RouteLengths {
    fn new(grid: &Grid, passages: &BitSet, start: Cell, centre: &[Cell]) -> Self {
        Self {
            from_start: distances(grid, passages, &[start]),
            to_centre: distances(grid, passages, centre),
        }
    }

    /// The shortest route that would pass between two cells if their wall were gone.
    fn through(&self, one: Cell, other: Cell) -> u32 {
        let via = |a: Cell, b: Cell| self.from_start[a.index()] + 1 + self.to_centre[b.index()];
        via(one, other).min(via(other, one))
    }
}

impl SquareGeneratorImpl for Micromouse {
    fn new(input: GeneratorInput<'_>) -> Self {
        let grid = input.grid();
        let start = start_cell(grid);
        // In a narrower maze, a room would cut the corridors in two.
        let centre = if grid.rows().min(grid.cols()) > 2 { centre_cells(grid) } else { Vec::new() };
        let mut corridors = grid.all_cells();
        for &cell in centre.iter().chain([&start]) {
            corridors.remove(cell);
        }
        Self {
            stage: Stage::OpeningCentre,
            start,
            centre,
            unvisited: corridors.clone(),
            corridors,
            stack: Vec::new(),
            crossed: BitSet::new(grid.slots()),
            loops_left: grid.cell_count() / CELLS_FOR_A_LOOP,
            tries_left: (CELLS_FOR_ALL_TRIES / grid.cell_count()).min(4 * grid.cell_count()),
            carved: 0,
            cells: input.cell_count(),
            rng: input.rng,
        }
    }

    fn advance(
        &mut self,
        grid: &Grid,
        passages: &mut BitSet,
        budget: &mut u64,
        observer: &mut impl Observer,
    ) -> bool {
        take_steps(budget, || self.step(grid, passages, observer))
    }

    fn progress(&self) -> f32 {
        self.carved as f32 / self.cells as f32
    }
}

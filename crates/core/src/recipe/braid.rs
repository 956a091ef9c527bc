//! Braiding: opening dead ends into loops.

use crate::bit_set::BitSet;
use crate::event::{Action, Event, Observer};
use crate::grid::{AnyLattice, Lattice, with_lattice};
use crate::random::Rng;
use crate::step::StepResult;
use crate::{Cell, Grid, Maze, Way, Ways};

const CELLS_IN_A_STEP: usize = 1 << 16;

#[derive(Clone)]
pub(super) struct Braid {
    /// The cells as the generator left them.
    cells: BitSet,
    /// The scan for dead ends has passed the cells before this.
    scan_from: usize,
    percent: u8,
    rng: Rng,
}

impl Braid {
    pub fn new(maze: &Maze, percent: u8, rng: Rng) -> Self {
        Self { cells: maze.open_cells(), scan_from: 0, percent, rng }
    }

    /// Opens the next dead end that chance picks.
    pub fn step(&mut self, maze: &mut Maze, observer: &mut impl Observer) -> StepResult {
        let any = AnyLattice { grid: &maze.grid, stairs: None, tunnels: maze.tunnels.as_ref() };
        match (&mut maze.passages, &mut maze.open) {
            (Some(passages), _) => with_lattice!(any, |lattice| {
                self.scan(observer, |braid, cell| braid.open_a_wall(lattice, passages, cell))
            }),
            (None, Some(roads)) => {
                self.scan(observer, |braid, cell| braid.open_a_block(any.grid, roads, cell))
            }
            _ => StepResult::Done,
        }
    }

    /// Offers each cell to `open`, which returns the cell that it has opened a way to, if it has.
    #[inline(always)]
    fn scan(
        &mut self,
        observer: &mut impl Observer,
        mut open: impl FnMut(&mut Self, Cell) -> Option<Cell>,
    ) -> StepResult {
        for _ in 0..CELLS_IN_A_STEP {
            let Some(cell) = self.cells.next_from(self.scan_from).map(Cell::at) else {
                return StepResult::Done;
            };
            self.scan_from = cell.index() + 1;
            if let Some(reached) = open(self, cell) {
                observer.begin_step(Action::OpenLoop, cell);
                observer.emit(Event::Carved(cell, reached));
                return StepResult::Taken;
            }
        }
        observer.emit(Event::Step(Action::Prepare));
        StepResult::Long
    }

    #[inline(always)]
    fn open_a_wall(
        &mut self,
        lattice: impl Lattice,
        passages: &mut BitSet,
        cell: Cell,
    ) -> Option<Cell> {
        let exit = lattice.ways_through(passages, cell).only()?;
        let walls = lattice.ways_to(&self.cells, cell).without(exit);
        let way = self.choose(walls.without(Way::UP).without(Way::DOWN))?;
        passages.insert(lattice.edge(cell, way));
        Some(lattice.step(cell, way))
    }

    fn open_a_block(&mut self, grid: &Grid, roads: &mut BitSet, cell: Cell) -> Option<Cell> {
        let squares = grid.squares()?;
        let exit = squares.ways_to(roads, cell).only()?;
        let leads_to_a_road = |&way: &Way| {
            let beyond = grid.neighbour(cell, way).and_then(|block| grid.neighbour(block, way));
            way != exit && beyond.is_some_and(|beyond| roads.contains(beyond))
        };
        let way = self.choose(squares.ways(cell).iter().filter(leads_to_a_road).collect())?;
        let block = squares.step(cell, way);
        roads.insert(block);
        Some(block)
    }

    #[inline(always)]
    fn choose(&mut self, ways: Ways) -> Option<Way> {
        if ways.is_empty() || !self.rng.chance(self.percent) {
            return None;
        }
        Some(ways.pick(&mut self.rng))
    }
}

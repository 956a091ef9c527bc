//! Opening dead ends into loops.

use crate::bits::Bits;
use crate::event::{Action, Event, Watch};
use crate::generate::carver::Step;
use crate::grid::{Lattice, Layers, with_lattice};
use crate::random::Rng;
use crate::{Cell, Grid, Maze, Way, Ways};

const CELLS_IN_A_STEP: usize = 1 << 16;

#[derive(Clone)]
pub(super) struct Braid {
    /// The cells as the generator left them.
    cells: Bits,
    next: usize,
    percent: u8,
    rng: Rng,
}

impl Braid {
    pub fn new(maze: &Maze, percent: u8, rng: Rng) -> Self {
        Self { cells: maze.open_cells(), next: 0, percent, rng }
    }

    /// Opens the next dead end that chance picks.
    pub fn step(&mut self, maze: &mut Maze, watch: &mut impl Watch) -> Step {
        let layers = Layers { grid: &maze.grid, stairs: None, tunnels: maze.tunnels.as_ref() };
        match (&mut maze.passages, &mut maze.open) {
            (Some(passages), _) => with_lattice!(layers, |lattice| {
                self.scan(watch, |braid, cell| braid.open_a_wall(lattice, passages, cell))
            }),
            (None, Some(roads)) => {
                self.scan(watch, |braid, cell| braid.open_a_block(layers.grid, roads, cell))
            }
            _ => Step::Done,
        }
    }

    #[inline(always)]
    fn scan(
        &mut self,
        watch: &mut impl Watch,
        mut open: impl FnMut(&mut Self, Cell) -> Option<Cell>,
    ) -> Step {
        for _ in 0..CELLS_IN_A_STEP {
            let Some(cell) = self.cells.next_from(self.next).map(Cell::at) else {
                return Step::Done;
            };
            self.next = cell.index() + 1;
            if let Some(reached) = open(self, cell) {
                watch.step(Action::OpenLoop, cell);
                watch.see(Event::Carved(cell, reached));
                return Step::Taken;
            }
        }
        watch.see(Event::Step(Action::Prepare));
        Step::Heavy
    }

    #[inline(always)]
    fn open_a_wall(
        &mut self,
        lattice: impl Lattice,
        passages: &mut Bits,
        cell: Cell,
    ) -> Option<Cell> {
        let exit = lattice.through(passages, cell).only()?;
        let way = self.choose(
            lattice.toward(&self.cells, cell).without(exit).without(Way::UP).without(Way::DOWN),
        )?;
        passages.insert(lattice.edge(cell, way));
        Some(lattice.step(cell, way))
    }

    fn open_a_block(&mut self, grid: &Grid, roads: &mut Bits, cell: Cell) -> Option<Cell> {
        let squares = grid.squares()?;
        let exit = squares.toward(roads, cell).only()?;
        let leads_to_a_road = |&way: &Way| {
            let beyond = grid.neighbour(cell, way).and_then(|block| grid.neighbour(block, way));
            way != exit && beyond.is_some_and(|beyond| roads.has(beyond))
        };
        let block = squares
            .step(cell, self.choose(squares.ways(cell).iter().filter(leads_to_a_road).collect())?);
        roads.insert(block);
        Some(block)
    }

    #[inline(always)]
    fn choose(&mut self, ways: Ways) -> Option<Way> {
        (!ways.is_empty() && self.rng.chance(self.percent)).then(|| ways.pick(&mut self.rng))
    }
}

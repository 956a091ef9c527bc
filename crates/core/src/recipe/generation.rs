//! A recipe being made, a step at a time.

use std::fmt;

use super::braid::Braid;
use super::ends::{self, FarthestEnds};
use super::walk_time::WalkSteps;
use super::{Ends, Recipe, items, sites};
use crate::bits::Bits;
use crate::event::{Action, Event, Observer, Unwatched, Watch};
use crate::generate::carver::{Carving, Plot, Step, spend};
use crate::grid::Layers;
use crate::memory::ensure_memory;
use crate::random::{Rng, Stream};
use crate::{Error, Maze, rows};

#[derive(Clone)]
enum Phase {
    Carving(Box<dyn Carving>),
    Settling,
    Braiding(Braid),
    PlacingEnds,
    Searching(FarthestEnds),
    Done,
}

/// A maze being made. It can be paused, watched, cloned as a checkpoint, or dropped to cancel;
/// however the steps are taken, the maze is the same.
///
/// ```
/// use mazewing_core::{Event, Generation, Recipe};
///
/// let mut generation = Generation::new(&Recipe::new(4, 4))?;
/// let mut passages = 0;
/// while !generation.advance_watched(1, |event| passages += matches!(event, Event::Carved(..)) as u32) {}
/// assert_eq!(passages, 15);
/// assert_eq!(generation.finish()?, Recipe::new(4, 4).generate()?);
/// # Ok::<(), mazewing_core::Error>(())
/// ```
#[derive(Clone)]
pub struct Generation {
    recipe: Recipe,
    maze: Maze,
    stairs: Option<Bits>,
    phase: Phase,
    steps: u64,
}

impl Generation {
    /// Sets out the grid, with nothing carved.
    ///
    /// # Errors
    /// As for [`Recipe::check`]; also if memory is short, or the mask covers too little.
    pub fn new(recipe: &Recipe) -> Result<Self, Error> {
        ensure_memory(recipe.memory_needed()?)?;
        let grid = recipe.carving_grid()?;
        let mut maze = if recipe.generator.makes_blocks() {
            Maze::solid(grid.rows(), grid.cols())?
        } else {
            Maze::walled(grid)?
        };
        let mask = recipe.mask.as_ref().map(|mask| mask.cells_of(&grid)).transpose()?;
        let mask = mask.filter(|cells| cells.count() < grid.cell_count());

        let (mut sites_rng, cells) = (Rng::new(recipe.seed, Stream::Sites), || {
            mask.clone().unwrap_or_else(|| grid.all_cells())
        });
        let stairs =
            (recipe.floors > 1).then(|| sites::stair_sites(&grid, &cells(), &mut sites_rng));
        let layers = Layers { grid: &grid, stairs: stairs.as_ref(), tunnels: None };
        maze.tunnels = (recipe.weave > 0)
            .then(|| sites::tunnel_sites(layers, &cells(), recipe.weave, &mut sites_rng));

        let layers = Layers { tunnels: maze.tunnels.as_ref(), ..layers };
        let rng = Rng::new(recipe.seed, Stream::Carving);
        let carving = (recipe.generator.entry().begin)(Plot {
            layers,
            mask: mask.as_ref(),
            rng,
            rule: recipe.rule,
        });
        maze.open = maze.open.or(mask);
        Ok(Self { recipe: recipe.clone(), maze, stairs, phase: Phase::Carving(carving), steps: 0 })
    }

    /// Takes up to `steps` steps, and tells whether the work is done. It returns early after a long
    /// step.
    pub fn advance(&mut self, steps: u64) -> bool {
        self.run(steps, None)
    }

    /// Like [`advance`](Self::advance), and reports what each step does.
    pub fn advance_watched(&mut self, steps: u64, mut observer: impl FnMut(Event)) -> bool {
        self.run(steps, Some(&mut observer))
    }

    /// The steps taken so far.
    pub fn steps(&self) -> u64 {
        self.steps
    }

    /// The share of the work that is done, from 0 to 1. It reads the whole maze, so ask a few times
    /// a second at most.
    pub fn progress(&self) -> f32 {
        let Phase::Carving(carving) = &self.phase else { return 1.0 };
        let passages = || self.maze.passages.as_ref().map_or(0, Bits::count);
        let carved =
            carving.progress().unwrap_or_else(|| passages() as f32 / self.maze.open_count() as f32);
        // A random walk may carve nothing for most of its time, so its steps count too.
        match WalkSteps::estimate(self.recipe.generator, &self.maze.grid) {
            Some(expected) => carved.midpoint(expected.share_done(self.steps)),
            None => carved,
        }
    }

    /// The maze so far, whose cells the events name. Thin walls become blocks, and items are
    /// placed, only in [`finish`](Self::finish).
    pub fn maze(&self) -> &Maze {
        &self.maze
    }

    /// Takes the steps that are left, and hands over the maze.
    ///
    /// # Errors
    /// If the keys and nectar find no place.
    pub fn finish(mut self) -> Result<Maze, Error> {
        while !self.advance(u64::MAX) {}
        let Self { recipe, mut maze, .. } = self;
        if recipe.expands() {
            maze = rows::expand(&maze, recipe.rows, recipe.cols)?;
        }
        if recipe.keys > 0 || recipe.nectar > 0 {
            items::place(
                &mut maze,
                recipe.keys,
                recipe.nectar,
                &mut Rng::new(recipe.seed, Stream::Items),
            )?;
        }
        maze.night = recipe.night;
        maze.recipe = Some(Box::new(recipe));
        Ok(maze)
    }

    fn run(&mut self, steps: u64, mut observer: Option<Observer<'_>>) -> bool {
        let mut budget = steps;
        if let Phase::Carving(carving) = &mut self.phase {
            let Maze { grid, passages, open, tunnels, .. } = &mut self.maze;
            let layers = Layers { grid, stairs: self.stairs.as_ref(), tunnels: tunnels.as_ref() };
            let observer = observer.as_mut().map(|observer| &mut **observer as Observer<'_>);
            let carved = passages.as_mut().or(open.as_mut());
            if carved.is_none_or(|carved| carving.advance(layers, carved, &mut budget, observer)) {
                self.phase = Phase::Settling;
            }
        }
        let done = match (&self.phase, observer) {
            (Phase::Carving(_), _) => false,
            (_, Some(mut observer)) => spend(&mut budget, || self.dress(&mut observer)),
            (_, None) => spend(&mut budget, || self.dress(&mut Unwatched)),
        };
        self.steps += steps - budget;
        done || matches!(self.phase, Phase::Done)
    }

    /// One step of what follows the carving.
    fn dress(&mut self, watch: &mut impl Watch) -> Step {
        let (recipe, maze) = (&self.recipe, &mut self.maze);
        if let Phase::Settling = self.phase {
            sites::settle_crossings(maze);
            self.phase = match recipe.loops {
                0 => Phase::PlacingEnds,
                percent => {
                    Phase::Braiding(Braid::new(maze, percent, Rng::new(recipe.seed, Stream::Loops)))
                }
            };
        }
        if let Phase::Braiding(braid) = &mut self.phase {
            match braid.step(maze, watch) {
                Step::Done => self.phase = Phase::PlacingEnds,
                taken => return taken,
            }
        }
        match &mut self.phase {
            Phase::PlacingEnds => {
                ends::place(maze, recipe.chosen_ends(), &mut Rng::new(recipe.seed, Stream::Ends));
                let farthest = recipe.chosen_ends() == Ends::Farthest;
                self.phase =
                    if farthest { Phase::Searching(FarthestEnds::new(maze)) } else { Phase::Done };
            }
            Phase::Searching(search) => {
                if search.step(maze) == Step::Done {
                    self.phase = Phase::Done;
                }
            }
            _ => return Step::Done,
        }
        watch.see(Event::Step(Action::Finish));
        Step::Heavy
    }
}

impl fmt::Debug for Generation {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.debug_struct("Generation")
            .field("recipe", &self.recipe)
            .field("steps", &self.steps)
            .finish_non_exhaustive()
    }
}

//! A recipe being made, a step at a time.

use std::fmt;

use super::braid::Braid;
use super::ends::{self, FarthestEnds};
use super::walk_time::WalkSteps;
use super::{Ends, Recipe, items, patches, puzzle, sites};
use crate::bit_set::BitSet;
use crate::event::{Action, Callback, Event, Observer, Unwatched};
use crate::generate::driver::{DynGenerator, GeneratorInput};
use crate::grid::AnyLattice;
use crate::maze::expand;
use crate::memory::ensure_memory;
use crate::random::{Rng, Stream};
use crate::step::{StepResult, take_steps};
use crate::{Error, Maze};

/// The stages, in order.
#[derive(Clone)]
enum Stage {
    Carving(Box<dyn DynGenerator>),
    SettlingCrossings,
    Braiding(Braid),
    PlacingEnds,
    SeekingFarthestEnds(FarthestEnds),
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
/// let mut count = |event| {
///     if let Event::Carved(..) = event {
///         passages += 1;
///     }
/// };
/// while !generation.advance_watched(1, &mut count) {}
/// assert_eq!(passages, 15);
/// assert_eq!(generation.finish()?, Recipe::new(4, 4).generate()?);
/// # Ok::<(), mazewing_core::Error>(())
/// ```
#[derive(Clone)]
pub struct Generation {
    recipe: Recipe,
    maze: Maze,
    /// The cells that may have stairs up, if there are several floors.
    stairs: Option<BitSet>,
    stage: Stage,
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

        let mut sites_rng = Rng::new(recipe.seed, Stream::Sites);
        let cells = || mask.clone().unwrap_or_else(|| grid.all_cells());
        let mut stairs = None;
        if recipe.floors > 1 {
            stairs = Some(sites::stair_sites(&grid, &cells(), &mut sites_rng));
        }
        let lattice = AnyLattice { grid: &grid, stairs: stairs.as_ref(), tunnels: None };
        if recipe.weave > 0 {
            maze.tunnels =
                Some(sites::tunnel_sites(lattice, &cells(), recipe.weave, &mut sites_rng));
        }

        let input = GeneratorInput {
            lattice: AnyLattice { tunnels: maze.tunnels.as_ref(), ..lattice },
            mask: mask.as_ref(),
            rng: Rng::new(recipe.seed, Stream::Carving),
            rule: recipe.rule,
        };
        let carving = (recipe.generator.info().begin)(input);
        maze.open = maze.open.or(mask);
        Ok(Self { recipe: recipe.clone(), maze, stairs, stage: Stage::Carving(carving), steps: 0 })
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
        let Stage::Carving(carving) = &self.stage else { return 1.0 };
        let passages = || self.maze.passages.as_ref().map_or(0, BitSet::count);
        let carved =
            carving.progress().unwrap_or_else(|| passages() as f32 / self.maze.open_count() as f32);
        // A random walk may carve nothing for most of its time, so its steps count too.
        match WalkSteps::estimate(self.recipe.generator, &self.maze.grid) {
            Some(expected) => carved.midpoint(expected.share_done(self.steps)),
            None => carved,
        }
    }

    /// The maze so far, whose cells the events name. Thin walls become blocks, and items, terrain
    /// and rules are placed, only in [`finish`](Self::finish).
    pub fn maze(&self) -> &Maze {
        &self.maze
    }

    /// Takes the steps that are left, and hands over the maze.
    ///
    /// # Errors
    /// If a chosen end is not an open cell, or the keys, the nectar or the puzzle find no place.
    pub fn finish(mut self) -> Result<Maze, Error> {
        while !self.advance(u64::MAX) {}
        let Self { recipe, mut maze, .. } = self;
        if recipe.ice > 0 || recipe.spider || recipe.terrain > 0 {
            puzzle::clear_walls(&mut maze, &recipe);
        }
        if recipe.expands() {
            maze = expand(&maze, recipe.rows, recipe.cols)?;
        }
        ends::move_to_chosen(&mut maze, &recipe)?;
        if recipe.keys > 0 || recipe.nectar > 0 {
            let mut rng = Rng::new(recipe.seed, Stream::Items);
            items::place(&mut maze, recipe.keys, recipe.nectar, &mut rng)?;
        }
        if recipe.terrain > 0 {
            patches::lay_terrain(&mut maze, recipe.terrain, recipe.seed)?;
        }
        if recipe.has_rules() {
            maze = puzzle::compose(maze, &recipe)?;
        }
        maze.night = recipe.night;
        maze.recipe = Some(Box::new(recipe));
        Ok(maze)
    }

    fn run(&mut self, steps: u64, mut callback: Option<Callback<'_>>) -> bool {
        let mut budget = steps;
        if let Stage::Carving(carving) = &mut self.stage {
            let Maze { grid, passages, open, tunnels, .. } = &mut self.maze;
            let lattice =
                AnyLattice { grid, stairs: self.stairs.as_ref(), tunnels: tunnels.as_ref() };
            // A fresh borrow, so that the later stages can have the callback too.
            let callback = callback.as_mut().map(|callback| &mut **callback as Callback<'_>);
            let carved = passages.as_mut().or(open.as_mut());
            let is_done = match carved {
                Some(carved) => carving.advance(lattice, carved, &mut budget, callback),
                None => true,
            };
            if is_done {
                self.stage = Stage::SettlingCrossings;
            }
        }
        let done = match (&self.stage, callback) {
            (Stage::Carving(_), _) => false,
            (_, Some(mut callback)) => {
                take_steps(&mut budget, || self.finishing_step(&mut callback))
            }
            (_, None) => take_steps(&mut budget, || self.finishing_step(&mut Unwatched)),
        };
        self.steps += steps - budget;
        done || matches!(self.stage, Stage::Done)
    }

    /// One step of what follows the carving.
    fn finishing_step(&mut self, observer: &mut impl Observer) -> StepResult {
        let Self { recipe, maze, .. } = self;
        if let Stage::SettlingCrossings = self.stage {
            sites::settle_crossings(maze);
            self.stage = match recipe.loops {
                0 => Stage::PlacingEnds,
                percent => {
                    Stage::Braiding(Braid::new(maze, percent, Rng::new(recipe.seed, Stream::Loops)))
                }
            };
        }
        if let Stage::Braiding(braid) = &mut self.stage {
            match braid.step(maze, observer) {
                StepResult::Done => self.stage = Stage::PlacingEnds,
                taken => return taken,
            }
        }
        match &mut self.stage {
            Stage::PlacingEnds => {
                ends::place(maze, recipe, &mut Rng::new(recipe.seed, Stream::Ends));
                let farthest = recipe.chosen_ends() == Ends::Farthest;
                self.stage = if farthest {
                    Stage::SeekingFarthestEnds(FarthestEnds::new(maze))
                } else {
                    Stage::Done
                };
            }
            Stage::SeekingFarthestEnds(search) => {
                if search.step(maze) == StepResult::Done {
                    self.stage = Stage::Done;
                }
            }
            _ => return StepResult::Done,
        }
        observer.emit(Event::Step(Action::Finish));
        StepResult::Long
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

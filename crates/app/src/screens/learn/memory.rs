//! What Learn remembers: its setup from one opening to the next, and earlier mazes for undo.

use std::sync::Arc;

use mazewing_core::playback::Algorithm;
use mazewing_core::{Error, Generator, Solver};
use mazewing_game::Draft;
use serde::{Deserialize, Serialize};

use super::method::{Guess, Method, WEIGHTS};
use super::setup::{MOST_LANES, MazePlan, SIDES, Setup};

/// A larger maze would be slow to store at each change, and has come from a file or a code anyway.
const MOST_CELLS_STORED: u64 = 2_000_000;
const STEPS_OF_UNDO: usize = 200;

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct StoredSetup {
    generates: bool,
    races: bool,
    solvers: Vec<String>,
    /// One for each solver.
    guesses: Vec<Guess>,
    generators: Vec<String>,
    plan: MazePlan,
    diagonal: bool,
    own_maze: Option<Draft>,
    is_on_own_maze: bool,
}

/// The lanes of a race, unless these names do not make one.
fn lanes<T: std::str::FromStr>(
    names: &[String],
    guesses: &[Guess],
    algorithm: fn(T) -> Algorithm,
) -> Option<Vec<Method>> {
    let lane = |(index, name): (usize, &String)| {
        let method = Method::from(algorithm(name.parse().ok()?));
        let guess =
            guesses.get(index).filter(|it| method.guesses() && WEIGHTS.contains(&it.weight));
        Some(Method { guess: guess.copied().unwrap_or_default(), ..method })
    };
    let lanes: Vec<_> = names.iter().enumerate().filter_map(lane).collect();
    (2..=MOST_LANES).contains(&lanes.len()).then_some(lanes)
}

impl StoredSetup {
    pub fn of(setup: &Setup) -> Self {
        let names =
            |lanes: &[Method]| lanes.iter().map(|lane| lane.algorithm.name().to_owned()).collect();
        let own_maze =
            setup.own_maze.clone().filter(|maze| maze.grid().cell_count() <= MOST_CELLS_STORED);
        Self {
            generates: setup.generates,
            races: setup.races,
            solvers: names(&setup.solvers),
            guesses: setup.solvers.iter().map(|lane| lane.guess).collect(),
            generators: names(&setup.generators),
            plan: setup.plan,
            diagonal: setup.diagonal,
            own_maze: own_maze.map(Draft::from),
            is_on_own_maze: setup.is_on_own_maze(),
        }
    }

    pub fn to_setup(&self) -> Result<Setup, Error> {
        let is_sound =
            SIDES.contains(&self.plan.side) && self.plan.floors <= 4 && self.plan.maze().is_ok();
        let plan = if is_sound { self.plan } else { MazePlan::default() };
        let mut setup = Setup::new(plan.maze()?.into(), plan);
        setup.own_maze = self.own_maze.as_ref().map(|draft| draft.maze.clone());
        if let Some(own) = setup.own_maze.clone().filter(|_| self.is_on_own_maze) {
            setup.bring(own);
        }
        setup.generates = self.generates;
        setup.races = self.races;
        setup.diagonal = self.diagonal;
        setup.solvers = lanes::<Solver>(&self.solvers, &self.guesses, Algorithm::Solver)
            .unwrap_or(setup.solvers);
        setup.generators = lanes::<Generator>(&self.generators, &[], Algorithm::Generator)
            .unwrap_or(setup.generators);
        Ok(setup)
    }
}

/// The setup as it was before each change of maze.
pub struct Undo {
    earlier: Vec<Setup>,
    last: Setup,
}

impl Undo {
    pub fn new(setup: &Setup) -> Self {
        Self { earlier: Vec::new(), last: setup.clone() }
    }

    /// Call whenever a change is finished.
    pub fn note(&mut self, setup: &Setup) {
        let last = std::mem::replace(&mut self.last, setup.clone());
        if !Arc::ptr_eq(&last.maze, &setup.maze) {
            self.earlier.push(last);
            self.earlier.drain(..self.earlier.len().saturating_sub(STEPS_OF_UNDO));
        }
    }

    pub fn can_undo(&self) -> bool {
        !self.earlier.is_empty()
    }

    pub fn undo(&mut self) -> Option<Setup> {
        self.last = self.earlier.pop()?;
        Some(self.last.clone())
    }
}

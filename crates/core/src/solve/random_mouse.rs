//! The random mouse: at each junction, take any exit but the one you came by.
//!
//! It would arrive in the end, after about n² moves in a perfect maze. It gives up long before that
//! in a large one.

use super::Outcome;
use super::driver::{SearchStatus, SolverImpl};
use super::graph::Graph;
use super::problem::Problem;
use super::walker::Walker;
use crate::event::{Action, Observer};
use crate::random::{Rng, Stream};

const MOVES_FOR_EACH_CELL: u64 = 250;
const MOST_MOVES: u64 = 200_000_000;

#[derive(Clone)]
pub(super) struct RandomMouse {
    walker: Walker,
    most_moves: u64,
    rng: Rng,
}

impl SolverImpl for RandomMouse {
    fn new(problem: &Problem<'_>) -> Self {
        let most_moves = (MOVES_FOR_EACH_CELL * problem.maze.open_count()).min(MOST_MOVES);
        Self {
            walker: Walker::new(problem),
            most_moves,
            rng: Rng::new(problem.query.seed, Stream::Wandering),
        }
    }

    #[inline(always)]
    fn step(
        &mut self,
        graph: impl Graph,
        problem: &Problem<'_>,
        observer: &mut impl Observer,
    ) -> SearchStatus {
        let exits = graph.exits(self.walker.here);
        if exits.is_empty() || self.walker.moves == self.most_moves {
            return self.walker.stop(Outcome::GaveUp, observer);
        }
        let onward = self.walker.behind.map_or(exits, |behind| exits.without(behind));
        let action = if onward.is_empty() { Action::TurnBack } else { Action::Walk };
        let choices = if onward.is_empty() { exits } else { onward };
        let way = choices.pick(&mut self.rng);
        self.walker.walk(graph, problem, way, action, observer)
    }

    fn visited(&self) -> u64 {
        self.walker.visited
    }
}

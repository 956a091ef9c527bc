//! How much insight a puzzle takes, revision 1. It is a model, and has not been tried on people.
//!
//! Someone who sees only walls would always step nearer to the next thing to fetch. A puzzle takes
//! insight where its best route does otherwise. Generated puzzles are chosen by [`Surprises`], so
//! any change to that is a new revision.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashSet};

use super::{Move, State, Turn};
use crate::{Cell, Distances, Error, Maze, Route};

const POINTS_FOR_AN_IDEA: u32 = 6;
/// A long detour is one idea, so only its first few moves earn a point.
const MOST_POINTS_FOR_A_DETOUR: u32 = 4;

/// What makes a puzzle more than a line to trace. Size alone earns nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Insight {
    /// The cost of the best route.
    pub par: u64,
    /// The par with no ice, portals or spider, unless walls then cut the goal off.
    pub plain_par: Option<u64>,
    /// The moves of the best route that wait, or set off away from the next thing to fetch.
    pub contrary_moves: u32,
    /// The separate stretches of such moves.
    pub ideas: u32,
    /// The states off the best route that a simulated player meets before winning. That player
    /// tries the most promising move first, and takes moves back when stuck.
    pub false_starts: u32,
    /// One number by which to sort puzzles. Under 15 is a first lesson, and over 60 is hard.
    pub points: u32,
}

impl Maze {
    /// How much insight it takes to win, unless there is no win.
    ///
    /// # Errors
    /// If memory is short.
    pub fn insight(&self) -> Result<Option<Insight>, Error> {
        let Some(route) = self.shortest_route()? else { return Ok(None) };
        let actions: Vec<Move> = route.actions().collect();
        let surprises = Surprises::of(self, &actions)?;
        let false_starts = if self.has_rules() { false_starts(self, &route)? } else { 0 };
        Ok(Some(Insight {
            par: route.cost(self) as u64,
            plain_par: self.without_rules().par()?,
            contrary_moves: surprises.contrary_moves,
            ideas: surprises.ideas,
            false_starts,
            // States multiply where ideas add, so only their root counts.
            points: surprises.points + false_starts.isqrt(),
        }))
    }
}

/// Where a winning route goes against what the walls suggest.
#[derive(Clone, Copy, Default)]
pub(crate) struct Surprises {
    pub contrary_moves: u32,
    pub ideas: u32,
    pub points: u32,
    /// A bit for each pair of portals that the route uses.
    pub portals_used: u32,
    /// Whether it gathers every key, so that no gate is for show.
    pub uses_every_key: bool,
}

impl Surprises {
    pub fn of(maze: &Maze, actions: &[Move]) -> Result<Self, Error> {
        let mut state = State::start(maze);
        let mut turns: Vec<Turn> = Vec::new();
        for &action in actions {
            let Ok(turn) = state.apply(maze, action) else { break };
            state = turn.state;
            turns.push(turn);
        }
        let uses_every_key = state.gathered(maze).len() == maze.puzzle_size().pickups;
        let mut surprises = Self { uses_every_key, ..Self::default() };
        let mut here = maze.start;
        let mut detour = 0;
        for errand in turns.split_inclusive(|turn| !turn.gathered.is_empty()) {
            let fetched = errand.last().and_then(|turn| turn.gathered.first());
            let targets = fetched.map_or_else(|| maze.goals.clone(), |&(cell, _)| vec![cell]);
            let distances = Distances::new(maze, &targets)?;
            for turn in errand {
                let is_nearer = |&next: &Cell| distances.get(next) < distances.get(here);
                detour = if turn.entered.first().is_some_and(is_nearer) { 0 } else { detour + 1 };
                surprises.count(detour);
                if let Some(pair) = turn.jumped_to.and_then(|twin| maze.portal_pair(twin)) {
                    surprises.portals_used |= 1 << pair;
                }
                here = turn.state.player();
            }
        }
        Ok(surprises)
    }

    /// Counts a move, which is the last of `detour` contrary moves in a row.
    fn count(&mut self, detour: u32) {
        if detour == 0 {
            return;
        }
        self.contrary_moves += 1;
        if detour == 1 {
            self.ideas += 1;
            self.points += POINTS_FOR_AN_IDEA;
        } else if detour <= MOST_POINTS_FOR_A_DETOUR {
            self.points += 1;
        }
    }
}

/// A greedy best-first search over states: the least nectar left, then the nearest to a goal.
fn false_starts(maze: &Maze, best: &Route) -> Result<u32, Error> {
    let distances = Distances::new(maze, &maze.goals)?;
    let mut states = vec![State::start(maze)];
    let mut seen = HashSet::from([states[0]]);
    let mut open = BinaryHeap::from([(Reverse((0, 0)), 0)]);
    let mut tried = 0_u32;
    while let Some((_, place)) = open.pop() {
        let current = states[place];
        if current.is_won(maze) {
            break;
        }
        tried += 1;
        for action in current.moves(maze) {
            let mut next = current;
            if next.play(maze, action, |_| {}).is_ok() && !next.is_caught() && seen.insert(next) {
                let distance = distances.get(next.player()).unwrap_or(u32::MAX);
                open.push((Reverse((next.nectar_left(), distance)), states.len()));
                states.push(next);
            }
        }
    }
    Ok(tried.saturating_sub(best.moves() as u32))
}

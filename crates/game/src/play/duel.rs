//! Two players race through one maze, from different starts with the same par. Two rounds win.

use std::cmp::Reverse;
use std::sync::Arc;
use std::time::Duration;

use mazewing_core::internal::mix;
use mazewing_core::{Cell, Ends, Error, Generator, Maze, Recipe, Shape};
use mazewing_draw::geometry::Geometry;
use serde::{Deserialize, Serialize};

use crate::{Direction, Effect, Game, Origin, steering};

const ROUNDS_TO_WIN: u8 = 2;
const COUNTDOWN: Duration = Duration::from_secs(3);
/// Of this many mazes, a round takes the one whose routes stay apart for longest.
const CANDIDATES: u64 = 24;

/// A head start for one player, who begins that far along the way.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Handicap {
    /// Who gets it: 0 or 1.
    pub player: usize,
    /// The share of the route, from 0.
    pub percent: u8,
}

/// Where a duel stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DuelPhase {
    /// The maze is hidden for this many more seconds.
    Countdown(u64),
    /// Both may move.
    Racing,
    /// This player has won a round, and another follows.
    RoundWon(usize),
    /// This player has won the duel.
    Over(usize),
}

/// A race of two, best of three. Each `now` is the time since some fixed moment.
#[derive(Clone, Debug)]
pub struct Duel {
    recipe: Recipe,
    handicap: Handicap,
    games: [Game; 2],
    wins: [u8; 2],
    starts_at: Duration,
}

/// Two games in the maze of a round. Their pars differ only by the handicap.
fn games_of(recipe: &Recipe, round: u8, handicap: Handicap) -> Result<[Game; 2], Error> {
    let mut candidates = Vec::new();
    for candidate in 0..CANDIDATES {
        let seed = mix(recipe.seed ^ mix(u64::from(round) << 32 | candidate));
        let maze = recipe.clone().seed(seed).generate()?;
        // In a maze with no two such cells, both start in the same one.
        let mut starts = maze.fair_starts()?.unwrap_or([maze.start(); 2]);
        // The first player's keys are on the left.
        starts.sort_by_key(|&start| maze.grid().centre(start).x as i64);
        let games = [game_from(&maze, starts[0])?, game_from(&maze, starts[1])?];
        candidates.push((moves_apart(&games)?, games));
    }
    candidates.sort_by_key(|(apart, _)| Reverse(*apart));
    with_handicap(candidates.swap_remove(0).1, handicap)
}

/// Where the routes join, one player can simply follow the other.
fn moves_apart([first, second]: &[Game; 2]) -> Result<usize, Error> {
    let (Some(first), Some(second)) = (first.best_route()?, second.best_route()?) else {
        return Ok(0);
    };
    Ok(first.cells().zip(second.cells()).take_while(|(a, b)| a != b).count())
}

fn game_from(maze: &Maze, start: Cell) -> Result<Game, Error> {
    let mut maze = maze.clone();
    maze.set_start(start);
    Game::new(Arc::new(maze), Origin::Made)
}

fn with_handicap(mut games: [Game; 2], handicap: Handicap) -> Result<[Game; 2], Error> {
    let game = &mut games[handicap.player % 2];
    if let Some(route) = game.best_route()? {
        let skipped = route.moves() * usize::from(handicap.percent.min(80)) / 100;
        *game = game_from(game.maze(), route.cells().nth(skipped).unwrap_or(route.start()))?;
    }
    Ok(games)
}

impl Duel {
    /// A maze for a duel, about `side` cells each way. Both players make for its centre.
    pub fn recipe(shape: Shape, side: u32, seed: u64) -> Recipe {
        let recipe = match shape {
            Shape::Circle => Recipe::new(side / 2 + 1, 0),
            Shape::Triangle => Recipe::new(side * 3 / 4 + 1, side * 4 / 3),
            _ => Recipe::new(side, side),
        };
        recipe.shape(shape).generator(Generator::Wilson).ends(Ends::Centre).seed(seed)
    }

    /// Begins the countdown of the first round, in mazes of a [`recipe`](Self::recipe).
    ///
    /// # Errors
    /// If the recipe is refused.
    pub fn new(recipe: Recipe, handicap: Handicap, now: Duration) -> Result<Self, Error> {
        Ok(Self {
            games: games_of(&recipe, 0, handicap)?,
            recipe,
            handicap,
            wins: [0; 2],
            starts_at: now + COUNTDOWN,
        })
    }

    /// Begins the countdown of the next round, once one has been won.
    ///
    /// # Errors
    /// If memory is short.
    pub fn next_round(&mut self, now: Duration) -> Result<(), Error> {
        if matches!(self.phase(now), DuelPhase::RoundWon(_)) {
            self.games = games_of(&self.recipe, self.round(), self.handicap)?;
            self.starts_at = now + COUNTDOWN;
        }
        Ok(())
    }

    /// Where it stands.
    pub fn phase(&self, now: Duration) -> DuelPhase {
        match self.games.iter().position(Game::is_won) {
            Some(winner) if self.wins[winner] >= ROUNDS_TO_WIN => DuelPhase::Over(winner),
            Some(winner) => DuelPhase::RoundWon(winner),
            None if now < self.starts_at => {
                DuelPhase::Countdown((self.starts_at - now).as_secs_f64().ceil() as u64)
            }
            None => DuelPhase::Racing,
        }
    }

    /// Moves a player one cell or, if it `flies`, to the next junction. Outside a race it does
    /// nothing.
    pub fn steer(
        &mut self,
        player: usize,
        direction: Direction,
        flies: bool,
        now: Duration,
    ) -> Effect {
        if self.phase(now) != DuelPhase::Racing {
            return Effect::Nothing;
        }
        let effect =
            steering::steer(&mut self.games[player], direction, flies).unwrap_or(Effect::Wall);
        if effect == Effect::Won {
            self.wins[player] += 1;
        }
        effect
    }

    /// Each player's game in this round.
    pub fn games(&self) -> &[Game; 2] {
        &self.games
    }

    /// The rounds that each has won.
    pub fn wins(&self) -> [u8; 2] {
        self.wins
    }

    /// How many rounds have been won by anyone.
    pub fn round(&self) -> u8 {
        self.wins[0] + self.wins[1]
    }
}

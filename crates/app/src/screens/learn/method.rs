//! What one lane shows: an algorithm and, if it guesses, how.

use mazewing_core::playback::Algorithm;
use mazewing_core::{Heuristic, Query};
use serde::{Deserialize, Serialize};

use crate::stored;
use crate::style::Style;

pub const WEIGHTS: std::ops::RangeInclusive<f64> = 0.0..=10.0;

/// The heuristic of A* or greedy search.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Guess {
    /// `None` is the best that is never too high in the maze at hand.
    #[serde(with = "stored::optional_name")]
    pub heuristic: Option<Heuristic>,
    pub weight: f64,
}

impl Default for Guess {
    fn default() -> Self {
        Self { heuristic: None, weight: 1.0 }
    }
}

impl Guess {
    pub fn apply(self, query: Query) -> Query {
        let query = query.heuristic_weight(self.weight);
        match self.heuristic {
            Some(heuristic) => query.heuristic(heuristic),
            None => query,
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub struct Method {
    pub algorithm: Algorithm,
    /// The default, unless the algorithm guesses.
    pub guess: Guess,
}

impl From<Algorithm> for Method {
    fn from(algorithm: Algorithm) -> Self {
        Self { algorithm, guess: Guess::default() }
    }
}

impl Method {
    pub fn guesses(self) -> bool {
        matches!(self.algorithm, Algorithm::Solver(solver) if solver.takes_heuristic())
    }

    /// Such as `A* · Euclidean × 2`.
    pub fn title(self, style: &Style) -> String {
        let mut title = name_of(style, self.algorithm);
        if let Some(heuristic) = self.guess.heuristic {
            title += &format!(" · {}", style.say(&format!("learn-heuristic-{heuristic}")));
        }
        if self.guess.weight != 1.0 {
            title += &format!(" × {}", (self.guess.weight * 100.0).round() / 100.0);
        }
        title
    }
}

pub fn name_of(style: &Style, algorithm: Algorithm) -> String {
    style.say(&format!("learn-name-{}", algorithm.name()))
}

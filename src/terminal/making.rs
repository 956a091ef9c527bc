//! Making a game on another thread, so that a large one shows progress and can be cancelled.

use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::Duration;
use std::{io, thread};

use mazewing_core::{Error, Generation, Maze, Recipe};
use mazewing_game::{Game, Origin};

use super::session::Order;
use crate::memory;

const STEPS_BETWEEN_LOOKS: u64 = 1 << 20;
/// The percent of the bar for making a maze; finding its par has the rest.
const MAKING: f32 = 70.0;

/// Dropping it cancels the work.
pub struct Making {
    percent: Arc<AtomicU32>,
    result: Receiver<Result<Game, Error>>,
}

impl Making {
    pub fn begin(order: Order) -> io::Result<Self> {
        let (percent, (sender, result)) = (Arc::new(AtomicU32::new(0)), mpsc::channel());
        let shared = percent.clone();
        thread::Builder::new().spawn(move || {
            make(order, &shared).transpose().map(|game| sender.send(game).is_ok())
        })?;
        Ok(Self { percent, result })
    }

    pub fn percent(&self) -> u32 {
        self.percent.load(Ordering::Relaxed)
    }

    /// The game or the reason against it, unless `patience` runs out first.
    pub fn wait(&self, patience: Duration) -> io::Result<Option<Result<Game, Error>>> {
        match self.result.recv_timeout(patience) {
            Err(RecvTimeoutError::Disconnected) => {
                Err(io::Error::other("the maze could not be made"))
            }
            result => Ok(result.ok()),
        }
    }
}

/// `None` if it was cancelled.
fn make(order: Order, percent: &Arc<AtomicU32>) -> Result<Option<Game>, Error> {
    let begun = |maze: Maze, origin| Game::new(maze.into(), origin);
    let game = match order {
        Order::Ready(game) => *game,
        Order::Resume(save) => save.resume()?,
        Order::Maze(maze, origin) => begun(*maze, origin)?,
        Order::Origin(origin) => begun(origin.maze()?, origin)?,
        Order::Code(code) => match Recipe::from_code(&code) {
            Ok(recipe) => return make(Order::Recipe(recipe), percent),
            Err(_) => begun(Maze::from_code(&code)?, Origin::Made)?,
        },
        Order::Recipe(recipe) => {
            memory::check(recipe.memory_needed()?)?;
            let mut generation = Generation::new(&recipe)?;
            while !generation.advance(STEPS_BETWEEN_LOOKS) {
                if Arc::strong_count(percent) == 1 {
                    return Ok(None);
                }
                percent.store((MAKING * generation.progress()) as u32, Ordering::Relaxed);
            }
            begun(generation.finish()?, Origin::Made)?
        }
    };
    // The first save would otherwise work these out while keys wait.
    if game.code().is_none() {
        game.fingerprint();
    }
    Ok(Some(game))
}

//! Other screens can show the way through the maze of an open game. That counts as a hint, so they
//! ask first.

use std::sync::Arc;

use mazewing_core::Maze;

use super::Shell;
use crate::overlays::Answer;

#[derive(Default)]
pub struct Spoilers {
    /// The maze of an open game that has had no hint.
    pub unspoilt: Option<Arc<Maze>>,
    /// The player has agreed to see its answer, and the game has not been told yet.
    pub is_agreed: bool,
}

impl Shell {
    pub fn hides_answer_of(&self, maze: &Arc<Maze>) -> bool {
        self.spoilers.unspoilt.as_ref() == Some(maze)
    }

    /// Does `then`, which shows the answer of `maze`, at once or after asking.
    pub fn before_showing_answer(
        &mut self,
        maze: &Arc<Maze>,
        then: impl FnOnce(&mut Self) + 'static,
    ) {
        if !self.hides_answer_of(maze) {
            return then(self);
        }
        let agree = Answer::new(self.say("spoiler-agree"), |shell| {
            shell.spoilers = Spoilers { unspoilt: None, is_agreed: true };
            then(shell);
        });
        self.ask(self.say("spoiler-title"), self.say("spoiler-body"), vec![agree]);
    }
}

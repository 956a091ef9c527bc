//! Noticing that no win is left, which only ice, portals and the spider can bring about.
//!
//! A move on foot that the spider will punish is not told of: seeing that coming is the puzzle.

use mazewing_core::Error;

use super::route_search::Lookup;
use crate::{Game, Waker};

#[derive(Default)]
pub(super) struct DeadEnds {
    /// The game cannot be won after this many of its moves, or more.
    lost_from: Option<u32>,
    /// Whether a win is left after this many moves.
    pending: Option<(u32, Lookup<bool>)>,
}

impl DeadEnds {
    /// Call after each move, undo or redo.
    pub fn follow(&mut self, game: &Game, waker: &Waker) {
        self.lost_from = self.lost_from.filter(|&from| from <= game.moves());
        self.pending = None;
        let maze = game.maze();
        let has_slid =
            game.last_turn().is_some_and(|turn| turn.entered.iter().any(|&cell| maze.is_ice(cell)));
        let may_be_lost = maze.has_rules() && (maze.spider().is_none() || has_slid);
        if game.is_caught() {
            self.mark_lost(game);
        } else if may_be_lost && self.lost_from.is_none() && game.par().is_some() && !game.is_won()
        {
            self.pending =
                Some((game.moves(), Lookup::begin(game, waker, |_, route| route.is_some())));
        }
    }

    pub fn mark_lost(&mut self, game: &Game) {
        if game.par().is_some() && game.moves() > 0 {
            self.lost_from = self.lost_from.or(Some(game.moves()));
        }
    }

    /// True when it has just turned out that no win is left.
    pub fn poll(&mut self) -> bool {
        let Some((moves, lookup)) = &mut self.pending else { return false };
        let Some(has_win) = lookup.poll() else { return false };
        self.lost_from = (has_win == Ok(false)).then_some(*moves);
        self.pending = None;
        self.lost_from.is_some()
    }

    pub fn is_lost(&self) -> bool {
        self.lost_from.is_some()
    }

    /// How many of the game's moves lead to the last position that can be won. Every position
    /// before that one can be won too, so the search goes back in doubling strides and then halves.
    pub fn last_winnable(&self, game: &Game) -> Result<u32, Error> {
        let has_win = |moves| Ok(game.state_after(moves).best_route(game.maze())?.is_some());
        let mut lost = self.lost_from.unwrap_or(game.moves());
        let mut winnable = lost.saturating_sub(1);
        let mut stride = 2;
        while winnable > 0 && !has_win(winnable)? {
            lost = winnable;
            winnable = winnable.saturating_sub(stride);
            stride *= 2;
        }
        while lost - winnable > 1 {
            let middle = winnable.midpoint(lost);
            if has_win(middle)? {
                winnable = middle;
            } else {
                lost = middle;
            }
        }
        Ok(winnable)
    }
}

//! How a game's screen is divided: a line above, the maze, and a line below.

use eframe::egui::{Rect, Ui, vec2};
use mazewing_draw::Theme;
use mazewing_game::Game;

use super::{header, scene_of};
use crate::view::Lens;
use crate::widgets::NARROW;

/// The lines are as wide as the maze, but need this much.
const LEAST_WIDTH: f32 = 860.0;

pub struct Frame {
    all: Rect,
    pub board: Rect,
    /// The screen is small or has been touched, so the line below holds buttons.
    pub is_for_fingers: bool,
}

impl Frame {
    pub fn of(ui: &Ui) -> Self {
        let is_narrow = ui.max_rect().width() < NARROW;
        let is_for_fingers = is_narrow || ui.input(|input| input.has_touch_screen());
        let all = ui.max_rect().shrink2(vec2(if is_narrow { 8.0 } else { 24.0 }, 0.0));
        let (top, bottom) = (
            all.top() + header::height(all.width()),
            all.bottom() - if is_for_fingers { 64.0 } else { 50.0 },
        );
        Self { all, board: all.with_min_y(top).with_max_y(bottom.max(top + 1.0)), is_for_fingers }
    }

    /// The line above the maze and the line below.
    pub fn lines_round(&self, lens: &Lens, game: &Game, theme: &Theme) -> (Rect, Rect) {
        let maze = lens.screen_rect(scene_of(game.maze(), theme).bounds());
        let spare = (self.all.width() - maze.width().max(LEAST_WIDTH)).max(0.0);
        let column = self.all.shrink2(vec2(spare / 2.0 + 2.0, 0.0));
        (column.with_max_y(self.board.top()), column.with_min_y(self.board.bottom()))
    }
}

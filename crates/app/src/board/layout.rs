//! How a game's screen is divided: a line above the maze and one below or, on a phone on its side,
//! a column at each side.

use eframe::egui::{Rect, Ui, vec2};
use mazewing_draw::Theme;
use mazewing_game::Game;

use super::{header, scene_of};
use crate::view::Projection;
use crate::widgets::{self, NARROW};

/// The lines are as wide as the maze, but need this much.
const LEAST_WIDTH: f32 = 860.0;
const HEADER_COLUMN: f32 = 124.0;
const BUTTON_COLUMN: f32 = 84.0;
const GAP: f32 = 8.0;

pub struct BoardLayout {
    all: Rect,
    pub board: Rect,
    /// The screen is small or has been touched, so the controls are buttons.
    pub is_for_fingers: bool,
    is_sideways: bool,
    has_control_column: bool,
}

impl BoardLayout {
    /// `controls_can_stack` if they can be a column as well as a line.
    pub fn of(ui: &Ui, controls_can_stack: bool) -> Self {
        let is_narrow = ui.max_rect().width() < NARROW;
        let is_sideways = widgets::is_sideways(ui);
        let is_for_fingers = is_narrow || is_sideways || ui.input(|input| input.has_touch_screen());
        let has_control_column = is_sideways && controls_can_stack;
        let all =
            ui.max_rect().shrink2(vec2(if is_narrow || is_sideways { GAP } else { 24.0 }, 0.0));
        let mut board = all;
        if is_sideways {
            board.min += vec2(HEADER_COLUMN + GAP, GAP);
        } else {
            board.min.y += header::height(all.width());
        }
        if has_control_column {
            board.max -= vec2(BUTTON_COLUMN + GAP, GAP);
        } else {
            board.max.y -= if is_for_fingers && !is_sideways { 64.0 } else { 50.0 };
        }
        board.max = board.max.max(board.min + vec2(1.0, 1.0));
        Self { all, board, is_for_fingers, is_sideways, has_control_column }
    }

    /// The places for the header and for the controls.
    pub fn margins(&self, projection: &Projection, game: &Game, theme: &Theme) -> (Rect, Rect) {
        let maze = projection.screen_rect(scene_of(game.maze(), theme).bounds());
        let spare = (self.all.width() - maze.width().max(LEAST_WIDTH)).max(0.0);
        self.margins_within(self.all.shrink2(vec2(spare / 2.0 + 2.0, 0.0)))
    }

    /// The same for a picture that fills the screen.
    pub fn full_margins(&self) -> (Rect, Rect) {
        self.margins_within(self.all.shrink2(vec2(6.0, 0.0)))
    }

    fn margins_within(&self, column: Rect) -> (Rect, Rect) {
        let beside =
            |left: f32, right: f32| Rect::from_x_y_ranges(left..=right, self.board.y_range());
        let header = match self.is_sideways {
            true => beside(self.all.left(), self.board.left() - GAP),
            false => column.with_max_y(self.board.top()),
        };
        let controls = match self.has_control_column {
            true => beside(self.board.right() + GAP, self.all.right()),
            false => column.with_min_y(self.board.bottom()),
        };
        (header, controls)
    }
}

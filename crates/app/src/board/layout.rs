//! How a game's screen is divided: a line above the maze and one below or, on a phone on its side,
//! a column at each side.

use eframe::egui::{Align2, Rect, Ui, vec2};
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

    /// Whether a card over the board would also lie over the header or the controls.
    pub fn is_small(&self) -> bool {
        self.is_sideways || (self.all.height() < 720.0 && self.all.width() < NARROW)
    }

    /// The places for the header and for the controls.
    pub fn margins(&self, projection: &Projection, game: &Game, theme: &Theme) -> (Rect, Rect) {
        let maze = projection.screen_rect(scene_of(game.maze(), theme).bounds());
        let spare = (self.all.width() - maze.width().max(LEAST_WIDTH)).max(0.0);
        self.margins_within(self.all.shrink2(vec2(spare / 2.0 + 2.0, 0.0)))
    }

    /// The place of the small map in the view from inside.
    pub fn inside_map(&self) -> Rect {
        let side = (0.28 * self.board.size().min_elem()).clamp(104.0, 176.0);
        let corner = if self.is_for_fingers { Align2::RIGHT_TOP } else { Align2::RIGHT_BOTTOM };
        corner.align_size_within_rect(vec2(side, side), self.board.shrink2(vec2(6.0, 14.0)))
    }

    /// Where a strip may lie over the board. On an upright phone it would reach that map.
    pub fn room_for_offers(&self, is_inside: bool) -> Rect {
        match is_inside && self.is_for_fingers && !self.is_sideways {
            true => self.board.with_min_y(self.inside_map().bottom() + GAP),
            false => self.board,
        }
    }

    /// The margins for a picture that fills the screen.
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

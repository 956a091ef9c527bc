//! The characters that thin walls are drawn with.

use crate::sides::{EAST, NORTH, SOUTH, WEST};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Glyph {
    /// A wall that runs across.
    Level,
    /// A wall that runs down.
    Upright,
    /// Where walls meet or end.
    Post,
    /// An underscore: a wall below its own line.
    Floor,
    Other,
}

pub(super) fn glyph(symbol: char) -> Glyph {
    match arms(symbol) {
        0 if symbol == '_' => Glyph::Floor,
        0 => Glyph::Other,
        arms if arms == EAST | WEST => Glyph::Level,
        arms if arms == NORTH | SOUTH => Glyph::Upright,
        _ => Glyph::Post,
    }
}

pub(super) fn is_box_drawing(symbol: char) -> bool {
    ('─'..='╿').contains(&symbol)
}

/// The sides that a character's strokes reach.
pub(super) fn arms(symbol: char) -> u8 {
    match symbol {
        '-' | '=' | '–' | '—' | '─' | '━' | '┄' | '┅' | '┈' | '┉' | '╌' | '╍' | '═' | '╼' | '╾' => {
            EAST | WEST
        }
        '|' | '¦' | '│' | '┃' | '┆' | '┇' | '┊' | '┋' | '╎' | '╏' | '║' | '╽' | '╿' => {
            NORTH | SOUTH
        }
        '┌'..='┏' | '╒'..='╔' | '╭' => EAST | SOUTH,
        '┐'..='┓' | '╕'..='╗' | '╮' => SOUTH | WEST,
        '└'..='┗' | '╘'..='╚' | '╰' => NORTH | EAST,
        '┘'..='┛' | '╛'..='╝' | '╯' => NORTH | WEST,
        '├'..='┣' | '╞'..='╠' => NORTH | EAST | SOUTH,
        '┤'..='┫' | '╡'..='╣' => NORTH | SOUTH | WEST,
        '┬'..='┳' | '╤'..='╦' => EAST | SOUTH | WEST,
        '┴'..='┻' | '╧'..='╩' => NORTH | EAST | WEST,
        '+' | '┼'..='╋' | '╪'..='╬' => NORTH | EAST | SOUTH | WEST,
        '╴' | '╸' => WEST,
        '╵' | '╹' => NORTH,
        '╶' | '╺' => EAST,
        '╷' | '╻' => SOUTH,
        _ => 0,
    }
}

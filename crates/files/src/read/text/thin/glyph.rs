//! The characters that thin walls are drawn with.

use crate::read::sides::{EAST, NORTH, SOUTH, WEST};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Glyph {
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

/// A table spares the large drawings a branch for each character.
const ASCII: [Glyph; 128] = {
    let (mut table, mut code) = ([Glyph::Other; 128], 0);
    while code < 128 {
        table[code as usize] = by_arms(code as u8 as char);
        code += 1;
    }
    table
};

#[inline]
pub(crate) fn glyph(symbol: char) -> Glyph {
    ASCII.get(symbol as usize).copied().unwrap_or_else(|| by_arms(symbol))
}

const fn by_arms(symbol: char) -> Glyph {
    match arms(symbol) {
        0 if symbol == '_' => Glyph::Floor,
        0 => Glyph::Other,
        arms if arms == EAST | WEST => Glyph::Level,
        arms if arms == NORTH | SOUTH => Glyph::Upright,
        _ => Glyph::Post,
    }
}

pub(crate) fn is_box_drawing(symbol: char) -> bool {
    ('─'..='╿').contains(&symbol)
}

/// The sides that a character's strokes reach.
pub(crate) const fn arms(symbol: char) -> u8 {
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

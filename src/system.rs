//! What the game needs to know of this computer.

use jiff::civil::Date;
use mazewing_game::{Language, System};

use crate::{entropy, memory};

pub const SYSTEM: System =
    System { today, fresh_seed: entropy::game_seed, check_memory: memory::check };

/// The local date, which decides the daily maze.
pub fn today() -> Date {
    jiff::Zoned::now().date()
}

pub fn language() -> Language {
    Language::for_locale(&sys_locale::get_locale().unwrap_or_default())
}

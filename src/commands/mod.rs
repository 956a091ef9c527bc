//! One module for each command, with its own flags.

pub mod backup;
pub mod book;
pub mod bot;
pub mod check;
mod check_dataset;
pub mod compare;
pub mod completions;
pub mod convert;
pub mod dataset;
pub mod extras;
pub mod generate;
pub mod info;
pub mod list;
pub mod play;
mod scenarios;
pub mod solve;
mod solve_text;

//! Micromouse contests: their rules for a maze, and a simulator for bots.
//!
//! The simulator speaks the protocol of mms, so that programs written for that run unchanged. It
//! knows no process and no screen: a line of text becomes a [`Command`], and
//! [`Simulator::execute`] gives the [`Reply`]. A clone of it is a checkpoint, so a list of commands
//! is a recording that can be scrubbed.
//!
//! This module is internal to Mazewing, and may change in any release.

mod command;
mod contest;
mod mouse;
mod notes;
mod score;
mod simulator;

pub use command::{Command, Reply};
pub use contest::{broken_rules, centre_cells, start_cell};
pub use mouse::{Heading, Mouse};
pub use notes::{CellNote, NoteColour, Notes};
pub use score::{RunTotals, Score, Stat};
pub use simulator::Simulator;

//! The program in a real pseudo-terminal, seen through a terminal emulator.

#![cfg(unix)]
#![allow(clippy::unwrap_used, reason = "a test's helpers may fail as a test does")]

mod commands;
mod leaving;
mod looks;
mod menu;
mod playing;
mod reader;
mod storage;
mod terminal;

/// It has a dead end beside the start, and another beside the goal.
const SMALL: &str = "\
#######
#S #  #
# ## ##
#    E#
#######
";
/// The six keys that win it.
const THROUGH_SMALL: &str = "ssdddd";

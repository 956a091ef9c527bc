//! The screens, driven by keys, pointers and accessible labels, with no display.

#![allow(clippy::unwrap_used, reason = "a failure here is a failed test")]

mod bots;
mod duel;
mod edit;
mod import;
mod inside;
mod keys;
mod learn;
mod mazes;
mod my_mazes;
mod navigation;
mod pointer;
mod print;
mod progress;
mod puzzles;
mod starting;
mod window;

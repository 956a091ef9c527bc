//! The screens, driven by keys, pointers and accessible labels, with no display.

#![allow(clippy::unwrap_used, reason = "a failure here is a failed test")]

mod keys;
mod mazes;
mod pointer;
mod progress;
mod starting;
mod window;

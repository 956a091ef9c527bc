//! The commands, run as a user runs them.

#![allow(clippy::unwrap_used, reason = "a test's helpers may fail as a test does")]

mod batches;
mod bots;
mod classroom;
mod extras;
mod generating;
mod help;
mod manual;
mod masks;
mod oracle;
mod outputs;
mod refusals;
mod shell;
mod solving;

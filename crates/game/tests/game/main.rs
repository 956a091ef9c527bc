//! The game against independent answers: its rules, its levels, and what it stores.

#![allow(clippy::unwrap_used, reason = "a test's helpers fail by panicking too")]

mod catalogues;
mod collection;
mod controller;
mod daily;
mod duel;
mod facing;
mod formats;
mod golden;
mod journey;
mod loader;
mod oracle;
mod play;
mod player;
mod profile;
mod puzzles;
mod rules;
mod runs;
mod speech;
mod steering;
mod storage_faults;

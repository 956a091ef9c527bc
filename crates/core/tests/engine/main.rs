//! The engine against independent answers, over every combination that its tables allow.

#![allow(clippy::unwrap_used, reason = "a test's helpers fail by panicking too")]

mod codes;
mod dataset;
mod difficulty;
mod editing;
mod generators;
mod golden;
mod index;
mod interface;
mod items;
mod micromouse;
mod oracle;
mod playback;
mod rules;
mod samples;
mod solvers;
mod stepping;
mod terrain;
mod textures;

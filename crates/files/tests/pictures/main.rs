//! Pictures are drawn here, by code that shares nothing with the reader or with `mazewing-draw`,
//! and read back.
#![cfg(test)]

mod camera;
mod drawing;
mod formats;
mod freehand;
mod grids;
mod marks;
mod masks;
mod model;
mod overlay;
mod pages;
mod pale;
mod photos;
mod sweep;
mod vectors;

use mazewing_core::Position;
use mazewing_files::{ReadOptions, Reading, read};

use drawing::Style;
use model::{Dice, Model};

fn with_gaps(rows: usize, cols: usize, seed: u64) -> Model {
    let mut dice = Dice::new(seed);
    let mut model = Model::carve(rows, cols, 0, &mut dice);
    model.open_gaps(&mut dice);
    model
}

/// The walls and ends must be those of the model, with no warning.
#[track_caller]
fn assert_reads_back(bytes: &[u8], model: &Model, style: &Style) -> Reading {
    let reading = read(bytes, &ReadOptions::default()).unwrap();
    let fault = model.fault_in(reading.maze(), style.wall.is_none(), style.spots.is_some());
    assert_eq!((fault, reading.warnings()), (None, &[][..]), "{}", reading.description());
    reading
}

/// The start, then the goals.
fn ends(reading: &Reading) -> Vec<Position> {
    let maze = reading.maze();
    [maze.start()].iter().chain(maze.goals()).map(|&end| maze.grid().position(end)).collect()
}

fn warns_of(reading: &Reading, words: &str) -> bool {
    reading.warnings().iter().any(|warning| warning.to_string().contains(words))
}

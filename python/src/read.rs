//! From a share code or the bytes of a file to a maze.

use std::sync::Arc;

use mazewing_core::{self as core, looks_like_code};
use mazewing_files::ReadOptions;
use mazewing_files::internal::{code_in, reading_of_code};
use mazewing_game::{Origin, Source};
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedBytes;

use crate::error::{Result, parse, with_keywords};
use crate::maze::Maze;
use crate::positions::{Triple, position};
use crate::recipe;
use crate::worker::{self, Cancellation, UNKNOWN_CELLS};

#[derive(FromPyObject)]
#[pyo3(from_item_all)]
pub struct ReadChoices {
    start: Option<Triple>,
    goals: Vec<Triple>,
    wall: Option<String>,
    costs: Option<String>,
    corners: Option<[Triple; 4]>,
    pixels: bool,
    invert: bool,
}

/// The maze in a file, and the guesses that were made.
#[pyfunction]
pub fn read_bytes(
    py: Python<'_>,
    content: PyBackedBytes,
    choices: ReadChoices,
) -> Result<(Maze, Vec<String>)> {
    let mut options = ReadOptions::default();
    options.start = choices.start.map(position);
    options.goals = choices.goals.into_iter().map(position).collect();
    options.wall = choices.wall;
    options.costs = choices.costs.map(|costs| parse("costs", &costs)).transpose()?;
    options.corners = choices.corners.map(|corners| corners.map(position));
    options.pixels = choices.pixels;
    options.invert = choices.invert;

    worker::run(py, UNKNOWN_CELLS, move |cancellation| {
        let reading = match code_in(&content) {
            Some(code) => reading_of_code(maze_of_code(&code, cancellation)?, &options)?,
            None => mazewing_files::read(&content, &options)?,
        };
        let warnings = reading.warnings().iter().map(with_keywords).collect();
        if !reading.is_picture() {
            return Ok((reading.into_maze().into(), warnings));
        }
        let maze = Maze::from(reading.maze().clone());
        Ok((Maze { picture: Some(Arc::new((content, reading))), ..maze }, warnings))
    })
}

/// The maze of a share code, a link, a level or a day, unless the text is none of these.
#[pyfunction]
pub fn read_name(py: Python<'_>, text: &str, today: &str) -> Result<Option<Maze>> {
    let today = || today.parse().unwrap_or_default();
    let source = if let Some(origin) = Origin::parse(text, today) {
        Some(Source::Origin(origin?))
    } else if text.starts_with("http") && text.contains("://") {
        Source::from_text(text, today).transpose()?
    } else {
        looks_like_code(text).then(|| Source::Code(text.into(), Origin::Made))
    };
    let maze = match source {
        Some(Source::Origin(origin)) => worker::run(py, UNKNOWN_CELLS, move |_| Ok(origin.maze()?)),
        Some(Source::Code(code, _)) => {
            worker::run(py, UNKNOWN_CELLS, move |cancellation| maze_of_code(&code, cancellation))
        }
        _ => return Ok(None),
    };
    Ok(Some(maze?.into()))
}

/// A few characters may stand for a vast maze, so a recipe is made in slices.
fn maze_of_code(code: &str, cancellation: &Cancellation) -> Result<core::Maze> {
    match core::Recipe::from_code(code) {
        Ok(recipe) => recipe::generate(&recipe, cancellation),
        Err(_) => Ok(core::Maze::from_code(code)?),
    }
}

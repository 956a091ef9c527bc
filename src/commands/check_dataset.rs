//! `mazewing check`, when its maze is a whole dataset.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use mazewing_core::{Maze, Recipe};
use mazewing_files::internal::{is_dataset, text_of};
use mazewing_files::{CheckOptions, check_route};
use serde_json::Value;

use crate::input::read_bytes;
use crate::memory;
use crate::table::Table;

const COLUMNS: &[&str] = &["answers", "mazes", "valid", "best", "first_fault"];

/// The lines of a file that `dataset` wrote, unless it is something else.
pub fn lines_of(bytes: &[u8]) -> Option<Vec<String>> {
    let text = text_of(bytes).ok()?;
    is_dataset(&text).then(|| text.trim_end().lines().map(String::from).collect())
}

/// A row for each file, which has an answer on each line; and whether all are valid.
pub fn mark(
    dataset: &[String],
    files: &[PathBuf],
    options: &CheckOptions<'_>,
) -> Result<(Table, bool)> {
    let mut tallies: Vec<Tally> = files.iter().map(|it| Tally::new(it, dataset.len())).collect();
    for (index, line) in dataset.iter().enumerate() {
        let at_line = || format!("line {}", index + 1);
        let maze = maze_of(line).with_context(at_line)?;
        // This answer can always be read, so it fails only if the options do not fit the maze.
        check_route(&maze, b"none", options).with_context(at_line)?;
        for tally in &mut tallies {
            tally.judge(index, &maze, options);
        }
    }

    let are_all_valid = tallies.iter().all(|tally| tally.valid == dataset.len());
    let mut table = Table::new("results", COLUMNS);
    for (path, tally) in files.iter().zip(tallies) {
        table.push(vec![
            path.display().to_string().into(),
            dataset.len().into(),
            tally.valid.into(),
            tally.best.into(),
            tally.first_fault.into(),
        ]);
    }
    Ok((table, are_all_valid))
}

fn maze_of(line: &str) -> Result<Maze> {
    let example: Value = serde_json::from_str(line).ok().context("this is not a JSON object")?;
    let code = example["code"].as_str().context("the maze has no \"code\"")?;
    if let Ok(recipe) = Recipe::from_code(code) {
        memory::check(recipe.memory_needed()?)?;
    }
    Ok(Maze::from_code(code)?)
}

/// One student's answers, and their marks so far.
#[derive(Default)]
struct Tally {
    answers: Vec<String>,
    valid: usize,
    best: usize,
    first_fault: Option<String>,
}

impl Tally {
    /// One unreadable file must not stop the marking of the rest.
    fn new(path: &Path, mazes: usize) -> Self {
        match answers_in(path, mazes) {
            Ok(answers) => Self { answers, ..Self::default() },
            Err(error) => Self { first_fault: Some(format!("{error:#}")), ..Self::default() },
        }
    }

    fn judge(&mut self, index: usize, maze: &Maze, options: &CheckOptions<'_>) {
        let answer = self.answers.get(index).filter(|line| !line.trim().is_empty());
        let fault = match answer.map(|line| check_route(maze, line.as_bytes(), options)) {
            Some(Ok(verdict)) => {
                self.valid += usize::from(verdict.is_valid());
                self.best += usize::from(verdict.is_best());
                verdict.fault.map(|fault| fault.to_string())
            }
            Some(Err(error)) => Some(error.to_string()),
            None => Some("there is no answer".into()),
        };
        if self.first_fault.is_none() {
            self.first_fault = fault.map(|fault| format!("line {}: {fault}", index + 1));
        }
    }
}

fn answers_in(path: &Path, mazes: usize) -> Result<Vec<String>> {
    let bytes = read_bytes(path)?;
    let text = text_of(&bytes)?;
    let lines = text.trim_end().lines();
    let count = lines.clone().count();
    // A stray line would shift every later answer to another maze.
    if count > mazes {
        bail!("it has {count} lines, and the dataset only {mazes}; give one answer a line");
    }
    Ok(lines.map(String::from).collect())
}

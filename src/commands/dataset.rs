//! `mazewing dataset`.

use std::io::{self, Write};
use std::ops::RangeInclusive;
use std::path::PathBuf;

use anyhow::{Result, bail};
use clap::{Args, value_parser};
use mazewing_core::internal::{BlockRows, grouped};
use mazewing_core::{Dataset, Example, Maze, Route};
use mazewing_files::print::PageOptions;
use rayon::prelude::*;
use serde_json::Value;

use crate::args::{RecipeArgs, values};
use crate::output::Output;
use crate::progress::Progress;
use crate::{Status, json, report};

/// Mazes are drawn on every core in rounds of about this many cells, which bounds the memory.
const CELLS_IN_A_ROUND: u64 = 1_000_000;
/// Composing a puzzle takes long, so its rounds are short and the bar moves.
const PUZZLES_IN_A_ROUND: u64 = 32;
/// One line for a maze this large already takes 8 MB.
const MOST_CELLS: u64 = 1_000_000;

#[derive(Args)]
pub struct DatasetArgs {
    /// How many mazes
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..))]
    count: u64,
    /// Keep each route within this range, such as 30..60; unless the recipe places the ends, they go
    /// at random, so that the lengths are spread evenly
    #[arg(long, value_name = "A..B", value_parser = values::moves)]
    moves: Option<RangeInclusive<u32>>,
    /// Percent of the mazes that have no route
    #[arg(long, value_name = "P", default_value_t = 0, value_parser = values::percent)]
    unsolvable: u8,
    /// Write to this file
    #[arg(short, long, value_name = "FILE.jsonl")]
    output: Option<PathBuf>,
    #[command(flatten)]
    recipe: RecipeArgs,
}

pub fn run(args: &DatasetArgs) -> Result<Status> {
    let output = Output::to(args.output.as_deref())?;
    output
        .refuse_endings(&["csv", "xlsx", "npy", "npz"], "a dataset is lines of JSON, in .jsonl")?;
    let recipe = args.recipe.recipe(&PageOptions::default())?;
    recipe.check()?;
    let cells = u64::from(recipe.rows) * u64::from(recipe.cols.max(1)) * u64::from(recipe.floors);
    if cells > MOST_CELLS {
        bail!(
            "the limit for each maze of a dataset is {} cells; use generate --count",
            grouped(MOST_CELLS)
        );
    }
    if recipe.has_rules() || recipe.nectar + recipe.keys > 0 {
        report::warn(
            "\"blocks\" shows only the walls; the code has the rest, and the path minds it",
        );
    }
    let in_a_round = if recipe.has_rules() { PUZZLES_IN_A_ROUND } else { CELLS_IN_A_ROUND / cells };
    let in_a_round = in_a_round.clamp(rayon::current_num_threads() as u64, u64::MAX).min(4096);
    let mut dataset = Dataset::new(recipe.clone()).unsolvable(args.unsolvable);
    if let Some(moves) = &args.moves {
        dataset = dataset.moves(moves.clone());
    }
    let mut progress = Progress::new("Making").only_if(!output.is_a_terminal());
    output.write(|out| {
        for first in (0..args.count).step_by(in_a_round as usize) {
            let round = first..args.count.min(first.saturating_add(in_a_round));
            let drawn: Result<Vec<Example>, _> =
                round.clone().into_par_iter().map(|it| dataset.draw(it)).collect();
            let examples: Result<Vec<Example>, _> =
                drawn?.into_iter().map(|it| dataset.accept(it)).collect();
            let lines: io::Result<Vec<Vec<u8>>> = examples?.par_iter().map(line).collect();
            lines?.iter().try_for_each(|line| out.write_all(line))?;
            progress.update(|| round.end as f32 / args.count as f32);
        }
        Ok(())
    })?;
    drop(progress);
    if args.recipe.seed.is_none() {
        report::say(format_args!("--seed {} makes them all again", recipe.seed));
    }
    Ok(Status::Done)
}

fn line(Example { maze, route, .. }: &Example) -> io::Result<Vec<u8>> {
    let route = route.as_ref();
    let goal = route.map_or(maze.goals()[0], Route::end);
    let mut out = Vec::new();
    write!(out, r#"{{"code":{}"#, Value::from(maze.code().ok()))?;
    write!(out, r#","rows":{},"cols":{}"#, maze.grid().rows(), maze.grid().cols())?;
    write!(out, r#","blocks":"#)?;
    write_blocks(&mut out, maze);
    if maze.has_terrain() {
        write!(out, r#","costs":{}"#, costs(maze))?;
    }
    write!(out, r#","start":{}"#, json::position(maze, maze.start()))?;
    write!(out, r#","goal":{}"#, json::position(maze, goal))?;
    write!(out, r#","moves":{}"#, Value::from(route.map(Route::moves)))?;
    write!(out, r#","cost":{}"#, Value::from(route.map(|route| json::number(route.cost(maze)))))?;
    write!(out, r#","path":"#)?;
    json::write_path(&mut out, maze, route.into_iter().flat_map(Route::cells))?;
    writeln!(out, "}}")?;
    Ok(out)
}

/// Rows of 1 for wall and 0 for road, which only a square maze has.
fn write_blocks(out: &mut Vec<u8>, maze: &Maze) {
    if !maze.is_plain_square() {
        return out.extend(b"null");
    }
    let mut rows = BlockRows::from_maze(maze);
    let cols = rows.cols() as usize;
    let mut before = b'[';
    while let Some(roads) = rows.next_row() {
        out.push(before);
        for col in 0..cols {
            let is_road = (roads[col / 64] >> (col % 64)) & 1 == 1;
            out.extend([if col == 0 { b'[' } else { b',' }, if is_road { b'0' } else { b'1' }]);
        }
        out.push(b']');
        before = b',';
    }
    out.push(b']');
}

/// The cost of each cell, row after row and floor after floor, with 0 for a solid one.
fn costs(maze: &Maze) -> Value {
    let grid = maze.grid();
    let cells: Vec<_> = grid.cells().collect();
    let cost = |&cell: &_| if maze.is_open(cell) { maze.cost(cell) } else { 0 };
    let rows = cells.chunk_by(|_, &next| grid.position(next).col > 0);
    rows.map(|row| row.iter().map(cost).collect::<Value>()).collect()
}

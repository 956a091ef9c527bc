//! `mazewing info`.

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::Result;
use clap::Args;
use mazewing_core::internal::{grouped, listed};
use mazewing_core::{Cell, Item, Maze, Measures, Shape};
use serde_json::{Value, json};

use crate::args::{MAZE_HELP, ReadArgs};
use crate::input::Input;
use crate::{Status, output, progress, report};

const MOST_GOALS_LISTED: usize = 8;

#[derive(Args)]
pub struct InfoArgs {
    #[arg(help = MAZE_HELP)]
    maze: PathBuf,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    read: ReadArgs,
}

pub fn run(args: &InfoArgs) -> Result<Status> {
    let input = Input::open(&args.maze, &args.read.options())?;
    let (maze, read_as) = (input.maze(), input.reading().map(|reading| reading.description()));
    let measures =
        progress::while_spinning("Measuring", progress::is_large(maze), || maze.measure())?;
    output::print(|out| {
        match args.json {
            true => writeln!(out, "{}", as_json(maze, &measures, read_as))?,
            false => as_text(out, maze, &measures, read_as)?,
        }
        Ok(Status::Done)
    })
}

/// A position as JSON has it: the floor comes only in a maze that has several.
pub fn coordinates(maze: &Maze, cell: Cell) -> impl Iterator<Item = u32> + use<> {
    let at = maze.grid().position(cell);
    [at.row, at.col, at.floor].into_iter().take(if maze.grid().floors() > 1 { 3 } else { 2 })
}

fn count_items(maze: &Maze) -> (usize, usize) {
    let count =
        |wanted: fn(&Item) -> bool| maze.items().iter().filter(|(_, item)| wanted(item)).count();
    (count(|item| *item == Item::Nectar), count(|item| matches!(item, Item::Key(_))))
}

fn as_json(maze: &Maze, measures: &Measures, read_as: Option<String>) -> Value {
    let (grid, (nectar, keys)) = (maze.grid(), count_items(maze));
    let position = |&cell: &Cell| coordinates(maze, cell).collect::<Vec<_>>();
    json!({
        "shape": grid.shape().name(), "rows": grid.rows(), "cols": grid.cols(), "floors": grid.floors(),
        "blocks": maze.is_blocks(), "read_as": read_as,
        "start": position(&maze.start()), "goals": maze.goals().iter().map(position).collect::<Vec<_>>(),
        "cells": measures.cells, "regions": measures.regions, "loops": measures.loops,
        "dead_ends": measures.dead_ends, "junctions": measures.junctions,
        "nectar": nectar, "keys": keys, "night": maze.is_night(),
        "moves": measures.moves, "difficulty": measures.difficulty, "code": maze.code().ok(),
        "warnings": report::warnings(),
    })
}

fn as_text(
    out: &mut dyn Write,
    maze: &Maze,
    measures: &Measures,
    read_as: Option<String>,
) -> io::Result<()> {
    let (grid, (nectar, keys)) = (maze.grid(), count_items(maze));
    let mut size = match grid.shape() {
        Shape::Circle => format!("{} rings", grid.rows()),
        _ if maze.is_blocks() => format!("{} × {} blocks", grid.rows(), grid.cols()),
        shape => format!("{} × {} {shape} cells", grid.rows(), grid.cols()),
    };
    if grid.floors() > 1 {
        size += &format!(" on {} floors", grid.floors());
    }
    let mut goals: Vec<String> = maze
        .goals()
        .iter()
        .take(MOST_GOALS_LISTED)
        .map(|&goal| grid.position(goal).to_string())
        .collect();
    goals.extend(
        (maze.goals().len() > MOST_GOALS_LISTED)
            .then(|| format!("{} more", maze.goals().len() - MOST_GOALS_LISTED)),
    );
    let extras = [
        (nectar > 0).then(|| format!("nectar {nectar}")),
        (keys > 0).then(|| format!("keys {keys}")),
        maze.is_night().then(|| "night".into()),
    ];
    let route =
        measures.moves.map(|moves| format!("{} {}", grouped(moves as u64), report::moves(moves)));
    let lines = [
        ("Size", Some(size)),
        ("Read as", read_as),
        (
            "Made by",
            maze.recipe().map(|recipe| format!("{}, seed {}", recipe.generator, recipe.seed)),
        ),
        ("Start", Some(grid.position(maze.start()).to_string())),
        ("Goal", Some(goals.join(" or "))),
        ("With", Some(listed(extras.into_iter().flatten())).filter(|extras| !extras.is_empty())),
        ("Open cells", Some(grouped(measures.cells))),
        ("Regions", Some(grouped(measures.regions))),
        ("Loops", Some(grouped(measures.loops))),
        ("Dead ends", Some(grouped(measures.dead_ends))),
        ("Junctions", Some(grouped(measures.junctions))),
        ("Route", Some(route.unwrap_or_else(|| "none".into()))),
        ("Difficulty", measures.difficulty.map(|grade| format!("{grade} of 10"))),
        ("Share code", Some(maze.code().unwrap_or_else(|why| format!("none: {why}")))),
    ];
    for (label, value) in lines {
        if let Some(value) = value {
            writeln!(out, "{label:<12}{}", report::printable(value))?;
        }
    }
    Ok(())
}

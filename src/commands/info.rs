//! `mazewing info`.

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::Result;
use clap::Args;
use mazewing_core::internal::{grouped, listed};
use mazewing_core::rules::Insight;
use mazewing_core::{Cell, Item, Maze, Measures, Shape};
use serde_json::{Value, json};

use crate::args::{MAZE_HELP, ReadArgs};
use crate::input::Input;
use crate::{Status, json, output, progress, report};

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
    let maze = input.maze();
    let read_as = input.reading().map(|reading| reading.description());
    let is_slow = progress::is_large(maze) || maze.has_rules();
    let facts = progress::while_spinning("Measuring", is_slow, || Facts::of(maze, read_as))?;
    output::print(|out| {
        match args.json {
            true => writeln!(out, "{}", facts.as_json())?,
            false => facts.write_text(out)?,
        }
        Ok(Status::Done)
    })
}

struct Facts<'a> {
    maze: &'a Maze,
    read_as: Option<String>,
    measures: Measures,
    /// Of the best route, if there is one.
    cost: Option<u64>,
    /// Only for a puzzle with ice, portals or the spider.
    insight: Option<Insight>,
}

impl<'a> Facts<'a> {
    fn of(maze: &'a Maze, read_as: Option<String>) -> Result<Self> {
        let measures = maze.measure()?;
        let cost =
            if maze.has_terrain() { maze.par()? } else { measures.moves.map(|it| it as u64) };
        let insight = if maze.has_rules() { maze.insight()? } else { None };
        Ok(Self { maze, read_as, measures, cost, insight })
    }

    fn nectar(&self) -> usize {
        self.maze.items().iter().filter(|(_, item)| *item == Item::Nectar).count()
    }

    fn keys(&self) -> usize {
        self.maze.items().iter().filter(|(_, item)| matches!(item, Item::Key(_))).count()
    }

    fn terrain_cells(&self) -> usize {
        let maze = self.maze;
        if maze.has_terrain() {
            maze.grid().cells().filter(|&it| maze.cost(it) > 1).count()
        } else {
            0
        }
    }

    fn as_json(&self) -> Value {
        let Self { maze, measures, .. } = self;
        let grid = maze.grid();
        let positions = |cells: &[Cell]| -> Value {
            cells.iter().map(|&it| json::position(maze, it)).collect()
        };
        json!({
            "shape": grid.shape().name(),
            "rows": grid.rows(),
            "cols": grid.cols(),
            "floors": grid.floors(),
            "blocks": maze.is_blocks(),
            "read_as": self.read_as,
            "start": json::position(maze, maze.start()),
            "goals": positions(maze.goals()),
            "cells": measures.cells,
            "regions": measures.regions,
            "loops": measures.loops,
            "dead_ends": measures.dead_ends,
            "junctions": measures.junctions,
            "nectar": self.nectar(),
            "keys": self.keys(),
            "night": maze.is_night(),
            "ice": maze.ice().count(),
            "portals": maze.portals().iter().map(|pair| positions(pair)).collect::<Value>(),
            "spider": maze.spider().map(|cell| json::position(maze, cell)),
            "terrain": self.terrain_cells(),
            "moves": measures.moves,
            "cost": self.cost,
            "difficulty": measures.difficulty,
            "insight": self.insight.map(|insight| insight.points),
            "code": maze.code().ok(),
            "warnings": report::warnings(),
        })
    }

    fn write_text(&self, out: &mut dyn Write) -> io::Result<()> {
        let Self { maze, measures, .. } = self;
        let made_by = maze.recipe().map(|it| format!("{}, seed {}", it.generator, it.seed));
        let lines = [
            ("Size", Some(self.size())),
            ("Read as", self.read_as.clone()),
            ("Made by", made_by),
            ("Start", Some(maze.grid().position(maze.start()).to_string())),
            ("Goal", Some(self.goals())),
            ("With", Some(self.extras()).filter(|extras| !extras.is_empty())),
            ("Open cells", Some(grouped(measures.cells))),
            ("Regions", Some(grouped(measures.regions))),
            ("Loops", Some(grouped(measures.loops))),
            ("Dead ends", Some(grouped(measures.dead_ends))),
            ("Junctions", Some(grouped(measures.junctions))),
            ("Route", Some(self.route().unwrap_or_else(|| "none".into()))),
            ("Insight", self.insight.map(|insight| format!("{} points", insight.points))),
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

    fn size(&self) -> String {
        let grid = self.maze.grid();
        let floor = match grid.shape() {
            Shape::Circle => format!("{} rings", grid.rows()),
            _ if self.maze.is_blocks() => format!("{} × {} blocks", grid.rows(), grid.cols()),
            shape => format!("{} × {} {shape} cells", grid.rows(), grid.cols()),
        };
        if grid.floors() > 1 { format!("{floor} on {} floors", grid.floors()) } else { floor }
    }

    fn goals(&self) -> String {
        let goals = self.maze.goals();
        let name = |&goal: &Cell| self.maze.grid().position(goal).to_string();
        let mut names: Vec<String> = goals.iter().take(MOST_GOALS_LISTED).map(name).collect();
        if goals.len() > MOST_GOALS_LISTED {
            names.push(format!("{} more", goals.len() - MOST_GOALS_LISTED));
        }
        names.join(" or ")
    }

    fn extras(&self) -> String {
        let maze = self.maze;
        let counted =
            |name, count| (count > 0).then(|| format!("{name} {}", grouped(count as u64)));
        let extras = [
            counted("nectar", self.nectar()),
            counted("keys", self.keys()),
            maze.is_night().then(|| "night".into()),
            counted("cells of ice", maze.ice().count()),
            counted("pairs of portals", maze.portals().len()),
            maze.spider().map(|cell| format!("the spider at {}", maze.grid().position(cell))),
            counted("cells of terrain", self.terrain_cells()),
        ];
        listed(extras.into_iter().flatten())
    }

    fn route(&self) -> Option<String> {
        let moves = self.measures.moves?;
        let mut text = format!("{} {}", grouped(moves as u64), report::moves(moves));
        if self.maze.has_terrain() {
            text += &format!(", cost {}", grouped(self.cost?));
        }
        if let Some(plain_par) = self.insight.and_then(|insight| insight.plain_par) {
            text += &format!(" ({} without the rules)", grouped(plain_par));
        }
        Some(text)
    }
}

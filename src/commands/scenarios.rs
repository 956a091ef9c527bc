//! `mazewing solve --scenarios`: many queries on one map.

use std::path::Path;

use anyhow::{Context, Result, bail};
use mazewing_core::{Cell, Guarantee, Maze, Query, RouteIndex, Search, Solver};
use mazewing_files::{ReadOptions, Scenario};

use crate::input::{Input, read_bytes};
use crate::{Status, output, progress, report};

pub fn run(
    map: &Path,
    mut options: ReadOptions,
    file: &Path,
    solver: Option<Solver>,
    json: bool,
) -> Result<Status> {
    let name = || file.display().to_string();
    let scenarios = read_bytes(file)
        .and_then(|bytes| Ok(mazewing_files::read_scenarios(&bytes)?))
        .with_context(name)?;
    // The map's own ends do not matter, and naming some spares a warning about guessing them.
    let first = scenarios.first().map(|first| (Some(first.start()), vec![first.goal()]));
    let plain = options.clone();
    (options.start, options.goals) = first.unwrap_or_default();
    let input = Input::open(map, &options).or_else(|error| {
        if map == Path::new("-") { Err(error) } else { Input::open(map, &plain) }
    })?;
    let maze = input.maze();
    let ends = |scenario: &Scenario| {
        ends_of(maze, scenario).with_context(|| format!("{}: line {}", name(), scenario.line()))
    };
    let queries: Vec<(Cell, Cell)> = scenarios.iter().map(ends).collect::<Result<_>>()?;

    let lengths: Vec<Option<f64>> = if let Some(solver) = solver {
        if solver.guarantee() != Guarantee::Shortest {
            report::warn(format_args!("{solver} does not promise the shortest lengths"));
        }
        let length = |(): &mut (), &(start, goal): &(Cell, Cell)| {
            let search =
                Search::new(maze, Query::new(solver).start(start).goal(goal).diagonal(true))?;
            Ok(search.finish(maze).route().map(|route| route.length()))
        };
        progress::each_in_parallel("Searching", &queries, || (), length)
            .into_iter()
            .collect::<Result<_>>()?
    } else {
        let index =
            progress::while_spinning("Preparing", true, || RouteIndex::with_diagonals(maze))?;
        let searcher = || index.searcher();
        progress::each_in_parallel("Searching", &queries, searcher, |searcher, &(start, goal)| {
            searcher.length(start, goal)
        })
    };
    output::print(|out| {
        if json {
            writeln!(
                out,
                "{}",
                serde_json::json!({ "lengths": lengths, "warnings": report::warnings() })
            )?;
        } else {
            for length in lengths {
                writeln!(
                    out,
                    "{}",
                    length.map_or_else(|| "none".into(), |length| format!("{length:.6}"))
                )?;
            }
        }
        Ok(Status::Done)
    })
}

/// An end inside a wall is a query with no route, but one off the map means the wrong map.
fn ends_of(maze: &Maze, scenario: &Scenario) -> Result<(Cell, Cell)> {
    let grid = maze.grid();
    match (grid.cell(scenario.start()), grid.cell(scenario.goal())) {
        (Some(start), Some(goal)) => Ok((start, goal)),
        _ => {
            bail!(
                "{} to {} is outside the map of {} × {}",
                scenario.start(),
                scenario.goal(),
                grid.rows(),
                grid.cols()
            )
        }
    }
}

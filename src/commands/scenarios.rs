//! `mazewing solve --scenarios`: many queries on one map.

use std::io::{self, Write};
use std::path::Path;

use anyhow::{Context, Result, bail};
use mazewing_core::internal::grouped;
use mazewing_core::{Cell, Guarantee, Maze, Query, RouteIndex, Search, Solver};
use mazewing_files::{ReadOptions, Scenario};

use crate::input::{Input, read_bytes};
use crate::{Status, output, progress, report};

/// Scenario files round their lengths to six digits, or to two decimals.
const RELATIVE_ROUNDING: f64 = 1e-5;
const ABSOLUTE_ROUNDING: f64 = 0.01;

#[derive(Clone, Copy)]
struct Endpoints {
    start: Cell,
    goal: Cell,
}

pub fn run(
    map: &Path,
    options: ReadOptions,
    file: &Path,
    solver: Option<Solver>,
    json: bool,
) -> Result<Status> {
    let name = file.display().to_string();
    let bytes = read_bytes(file).context(name.clone())?;
    let scenarios = mazewing_files::read_scenarios(&bytes).context(name.clone())?;
    let input = open_map(map, &options, &scenarios)?;
    let level = input.maze().has_terrain().then(|| input.maze().without_terrain());
    let maze = level.as_ref().unwrap_or(input.maze());
    if level.is_some() {
        report::warn("scenarios ask for lengths, so the terrain is ignored");
    }
    if let Some(unseen) = report::unseen_by_solvers(maze) {
        report::warn(format_args!("these lengths ignore {unseen}"));
    }

    let mut queries = Vec::new();
    for scenario in &scenarios {
        let place = || format!("{name}: line {}", scenario.line());
        queries.push(endpoints(maze, scenario).with_context(place)?);
    }
    let is_shortest = solver.is_none_or(|solver| solver.guarantee() == Guarantee::Shortest);
    if let Some(solver) = solver.filter(|_| !is_shortest) {
        report::warn(format_args!("{solver} does not promise the shortest lengths"));
    }
    let size_mismatch = size_mismatch(maze, &scenarios);
    if let Some(mismatch) = &size_mismatch {
        report::warn(format_args!("{name}: {mismatch}"));
    }

    let lengths = match solver {
        Some(solver) => lengths_by_solver(maze, &queries, solver)?,
        None => lengths_by_index(maze, &queries)?,
    };
    if is_shortest
        && size_mismatch.is_none()
        && let Some(mismatch) = length_mismatch(&scenarios, &lengths)
    {
        report::warn(format_args!("{name}: {mismatch}"));
    }
    output::print(|out| Ok(write_lengths(out, &lengths, json)?))?;
    Ok(Status::Done)
}

/// The map's own ends do not matter, but naming some spares a warning about guessing them.
fn open_map(map: &Path, options: &ReadOptions, scenarios: &[Scenario]) -> Result<Input> {
    let mut with_ends = options.clone();
    if let Some(first) = scenarios.first() {
        with_ends.start = Some(first.start());
        with_ends.goals = vec![first.goal()];
    }
    match Input::open(map, &with_ends) {
        // Those ends may lie in a wall. Standard input cannot be read a second time.
        Err(_) if map != Path::new("-") => Input::open(map, options),
        result => result,
    }
}

/// An end inside a wall is a query with no route, but one off the map means the wrong map.
fn endpoints(maze: &Maze, scenario: &Scenario) -> Result<Endpoints> {
    let grid = maze.grid();
    match (grid.cell(scenario.start()), grid.cell(scenario.goal())) {
        (Some(start), Some(goal)) => Ok(Endpoints { start, goal }),
        _ => bail!(
            "{} to {} is outside the map of {} × {}",
            scenario.start(),
            scenario.goal(),
            grid.rows(),
            grid.cols()
        ),
    }
}

/// A warning if a scenario says that it was made for a map of another size.
fn size_mismatch(maze: &Maze, scenarios: &[Scenario]) -> Option<String> {
    let (rows, cols) = (maze.grid().rows(), maze.grid().cols());
    let other = scenarios.iter().find(|scenario| scenario.map_size() != (rows, cols))?;
    let (other_rows, other_cols) = other.map_size();
    Some(format!(
        "line {}: this scenario is for a map of {other_rows} × {other_cols}, but the map is \
         {rows} × {cols}",
        other.line()
    ))
}

/// A warning if the file states other lengths than were found, which is the only sign of another
/// map of the same size. A stated length of 0 or less stands for "unknown".
fn length_mismatch(scenarios: &[Scenario], lengths: &[Option<f64>]) -> Option<String> {
    let differs = |(scenario, found): &(&Scenario, &Option<f64>)| {
        let stated = scenario.stated_length();
        let tolerance = ABSOLUTE_ROUNDING + stated * RELATIVE_ROUNDING;
        stated > 0.0 && found.is_none_or(|found| (found - stated).abs() > tolerance)
    };
    let mut differing = scenarios.iter().zip(lengths).filter(differs);
    let (first, _) = differing.next()?;
    Some(format!(
        "line {}: the length found is not the one stated here ({} of {} differ); the scenarios may \
         be for another map",
        first.line(),
        grouped(1 + differing.count() as u64),
        grouped(scenarios.len() as u64),
    ))
}

fn lengths_by_solver(
    maze: &Maze,
    queries: &[Endpoints],
    solver: Solver,
) -> Result<Vec<Option<f64>>> {
    let length = |(): &mut (), ends: &Endpoints| {
        let query = Query::new(solver).start(ends.start).goal(ends.goal).diagonal(true);
        let solution = Search::new(maze, query)?.finish(maze);
        Ok(solution.route().map(|route| route.length()))
    };
    progress::each_in_parallel("Searching", queries, || (), length).into_iter().collect()
}

fn lengths_by_index(maze: &Maze, queries: &[Endpoints]) -> Result<Vec<Option<f64>>> {
    let index = progress::while_spinning("Preparing", true, || RouteIndex::with_diagonals(maze))?;
    Ok(progress::each_in_parallel(
        "Searching",
        queries,
        || index.searcher(),
        |searcher, ends| searcher.length(ends.start, ends.goal),
    ))
}

fn write_lengths(out: &mut dyn Write, lengths: &[Option<f64>], json: bool) -> io::Result<()> {
    if json {
        let object = serde_json::json!({ "lengths": lengths, "warnings": report::warnings() });
        return writeln!(out, "{object}");
    }
    for length in lengths {
        match length {
            Some(length) => writeln!(out, "{length:.6}")?,
            None => writeln!(out, "none")?,
        }
    }
    Ok(())
}

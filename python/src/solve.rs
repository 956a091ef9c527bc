//! Finding a route through a maze, and judging somebody else's.

use mazewing_core::rules::{ParSearch, State};
use mazewing_core::{self as core, Outcome, Query, Search, Solution, Solver};
use mazewing_files::{CheckOptions, ErrorKind};
use numpy::IntoPyArray;
use pyo3::prelude::*;

use crate::error::{Error, Result, parse, with_keywords};
use crate::maze::{Array, Maze};
use crate::memory;
use crate::positions::{action_number, coordinates};
use crate::worker::{self, Cancellation, UNKNOWN_CELLS};

#[derive(FromPyObject)]
#[pyo3(from_item_all)]
pub struct SearchChoices {
    algorithm: Option<String>,
    diagonal: bool,
    heuristic: Option<String>,
    heuristic_weight: Option<f64>,
    seed: u64,
}

impl SearchChoices {
    /// With nothing chosen there is no query, and the best way to win is meant.
    fn query(&self) -> Result<Option<Query>> {
        let has_heuristic = self.heuristic.is_some() || self.heuristic_weight.is_some();
        let solver = match &self.algorithm {
            Some(name) => parse("algorithm", name)?,
            None if self.diagonal || has_heuristic => Solver::AStar,
            None => return Ok(None),
        };
        let mut query = Query::new(solver).diagonal(self.diagonal).seed(self.seed);
        if let Some(name) = &self.heuristic {
            query = query.heuristic(parse("heuristic", name)?);
        }
        Ok(Some(query.heuristic_weight(self.heuristic_weight.unwrap_or(1.0))))
    }
}

/// The fields of Python's `Route`: path, cost, actions and cells visited.
type RouteFields<'py> = (Array<'py, i32>, f64, Option<Array<'py, u8>>, u64);

/// The route if one is found, and warnings.
#[pyfunction]
pub fn solve<'py>(
    py: Python<'py>,
    maze: &Maze,
    choices: SearchChoices,
) -> Result<(Option<RouteFields<'py>>, Vec<String>)> {
    let query = choices.query()?;
    let mut warnings = query.as_ref().map_or_else(Vec::new, |query| doubts(&maze.maze, query));
    // A walker may take many steps for each cell.
    let is_slow = query.as_ref().is_some_and(|it| it.solver() == Solver::RandomMouse);
    let work = move |maze: &core::Maze, cancellation: &Cancellation| {
        let solution = search(maze, query, cancellation)?;
        let gave_up = *solution.outcome() == Outcome::GaveUp;
        let Some(route) = solution.route() else { return Ok((None, gave_up)) };
        memory::check(24 * route.moves() as u64)?;
        let path = coordinates(maze.grid(), route.cells());
        let has_actions = maze.grid().shape() == core::Shape::Square && maze.grid().floors() == 1;
        let actions = has_actions.then(|| route.actions().map(action_number).collect::<Vec<u8>>());
        Ok((Some((path, route.cost(maze), actions, solution.visited())), false))
    };
    let (found, gave_up) = if is_slow {
        let maze = maze.maze.clone();
        worker::run(py, UNKNOWN_CELLS, move |cancellation| work(&maze, cancellation))?
    } else {
        maze.work(py, work)?
    };
    if gave_up {
        warnings.push("the solver gave up, though there may be a route".into());
    }
    let fields = found.map(|(path, cost, actions, visited)| {
        (path.into_pyarray(py), cost, actions.map(|actions| actions.into_pyarray(py)), visited)
    });
    Ok((fields, warnings))
}

pub fn search(
    maze: &core::Maze,
    query: Option<Query>,
    cancellation: &Cancellation,
) -> Result<Solution> {
    memory::check(query.as_ref().unwrap_or(&Query::new(Solver::Bfs)).memory_needed(maze))?;
    let Some(query) = query else {
        let mut search = ParSearch::new(maze, State::start(maze))?;
        cancellation.in_slices(|steps| search.advance(maze, steps))?;
        return Ok(search.finish(maze));
    };
    let mut search = Search::new(maze, query)?;
    cancellation.in_slices(|steps| search.advance(maze, steps))?;
    Ok(search.finish(maze))
}

/// What a chosen solver leaves out of account.
fn doubts(maze: &core::Maze, query: &Query) -> Vec<String> {
    let mut doubts = Vec::new();
    let solver = query.solver();
    if maze.has_rules() || !maze.items().is_empty() {
        doubts.push(format!(
            "{solver} ignores keys, nectar, ice, portals and the spider; solve() with no \
             algorithm, diagonal or heuristic minds them"
        ));
    }
    if maze.has_terrain() && !solver.minds_terrain() {
        doubts.push(format!("{solver} ignores the terrain, so the route may not be the cheapest"));
    }
    doubts
}

/// The fault, moves, cost and least cost of a route, and whether it is the best.
type VerdictFields = (Option<String>, usize, f64, Option<f64>, bool);

/// The verdict on the first of `texts` that can be read as a route. If none can, the reason against
/// the last is the fault.
#[pyfunction]
pub fn check_route(
    py: Python<'_>,
    maze: &Maze,
    texts: Vec<String>,
    diagonal: bool,
) -> Result<VerdictFields> {
    maze.work(py, move |maze, _| {
        let mut options = CheckOptions::default();
        options.diagonal = diagonal;
        let check = |text: &str| mazewing_files::check_route(maze, text.as_bytes(), &options);
        let mut fault = String::from("there is no answer");
        for text in &texts {
            match check(text) {
                Ok(verdict) => {
                    let fault = verdict.fault.as_ref().map(with_keywords);
                    let is_best = verdict.is_best();
                    return Ok((fault, verdict.moves, verdict.cost, verdict.least_cost, is_best));
                }
                Err(error) if error.kind() == ErrorKind::Memory => return Err(Error::from(error)),
                Err(error) => fault = with_keywords(error),
            }
        }
        // This answer can always be read, so it fails only if the options do not fit the maze.
        Ok((Some(fault), 0, 0.0, check("none")?.least_cost, false))
    })
}

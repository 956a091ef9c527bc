//! `mazewing compare`.

use std::path::PathBuf;
use std::time::Instant;

use anyhow::{Context, Result, bail};
use clap::Args;
use mazewing_core::internal::listed;
use mazewing_core::{Heuristic, Maze, Query, Route, Search, Solver};
use serde_json::Value;

use super::solve::usual_solver;
use crate::args::{MAZE_HELP, ReadArgs, SearchArgs, one_of, values};
use crate::input::{Input, with_files_of_folders};
use crate::table::{Table, TableArgs};
use crate::{Status, json, memory, progress, report};

const COLUMNS: &[&str] =
    &["maze", "algorithm", "outcome", "moves", "cost", "visited", "best", "milliseconds"];
const USUAL: [Solver; 5] =
    [Solver::Bfs, Solver::Dfs, Solver::Dijkstra, Solver::AStar, Solver::Greedy];
/// Costs with √2 in them are floats.
const ROUNDING: f64 = 1e-6;

#[derive(Args)]
pub struct CompareArgs {
    #[arg(value_name = "MAZE", required = true, help = MAZE_HELP)]
    mazes: Vec<PathBuf>,
    /// The solvers, or "all"; one may have its own heuristic and weight, as in a-star:euclidean:1.5
    /// [default: bfs,dfs,dijkstra,a-star,greedy]
    #[arg(long, visible_alias = "algorithm", value_name = "A,B", value_delimiter = ',', value_parser = contestant)]
    algorithms: Vec<Choice>,
    #[command(flatten)]
    search: SearchArgs,
    #[command(flatten)]
    read: ReadArgs,
    #[command(flatten)]
    table: TableArgs,
}

#[derive(Clone, Copy)]
enum Choice {
    All,
    One(Contestant),
}

#[derive(Clone, Copy)]
struct Contestant {
    solver: Solver,
    heuristic: Option<Heuristic>,
    weight: Option<f64>,
}

fn contestant(text: &str) -> Result<Choice, String> {
    let mut parts = text.split(':').map(str::trim);
    let name = parts.next().unwrap_or_default();
    if name.eq_ignore_ascii_case("all") {
        return Ok(Choice::All);
    }
    let solver = one_of(Solver::ALL, Solver::name).find(name);
    let solver = solver.ok_or_else(|| format!("the solvers are {}", listed(Solver::ALL)))?;
    let mut contestant = Contestant::plain(solver);
    for part in parts {
        match one_of(Heuristic::ALL, Heuristic::name).find(part) {
            Some(heuristic) => contestant.heuristic = Some(heuristic),
            None if part.starts_with(char::is_alphabetic) => {
                return Err(format!("the heuristics are {}", listed(Heuristic::ALL)));
            }
            None => contestant.weight = Some(values::weight(part)?),
        }
    }
    Ok(Choice::One(contestant))
}

impl Contestant {
    fn plain(solver: Solver) -> Self {
        Self { solver, heuristic: None, weight: None }
    }

    fn name(self) -> String {
        let heuristic = self.heuristic.map(|heuristic| format!(":{heuristic}"));
        let weight = self.weight.map(|weight| format!(":{weight}"));
        format!("{}{}{}", self.solver, heuristic.unwrap_or_default(), weight.unwrap_or_default())
    }

    fn query(self, flags: &SearchArgs) -> Query {
        let query = match self.solver.takes_heuristic() {
            true => flags.query(self.solver),
            false => flags.query_without_heuristic(self.solver),
        };
        let query = self.heuristic.into_iter().fold(query, Query::heuristic);
        self.weight.into_iter().fold(query, Query::heuristic_weight)
    }
}

impl CompareArgs {
    fn warn_if_heuristic_unused(&self) {
        let takes_none =
            |choice: &Choice| matches!(choice, Choice::One(it) if !it.solver.takes_heuristic());
        let is_unused = !self.algorithms.is_empty() && self.algorithms.iter().all(takes_none);
        if is_unused && self.search.chooses_heuristic() {
            report::warn("none of these solvers takes a heuristic; a-star and greedy do");
        }
    }

    /// Those that were named, and of the usual ones or of all, those that can take part.
    fn contestants(&self, maze: &Maze) -> Vec<Contestant> {
        let can_run = |solver: &&Solver| match self.search.diagonal {
            true => solver.supports_diagonals() && solver.supports(maze),
            false => **solver != Solver::JumpPoint,
        };
        let able = |solvers: &[Solver]| -> Vec<Contestant> {
            solvers.iter().filter(can_run).copied().map(Contestant::plain).collect()
        };
        let chosen = |choice: &Choice| match *choice {
            Choice::All => able(Solver::ALL),
            Choice::One(contestant) => vec![contestant],
        };
        if self.algorithms.is_empty() {
            able(&USUAL)
        } else {
            self.algorithms.iter().flat_map(chosen).collect()
        }
    }
}

pub fn run(args: &CompareArgs) -> Result<Status> {
    let mazes = with_files_of_folders(&args.mazes)?;
    let output = args.table.output(&mazes)?;
    args.warn_if_heuristic_unused();
    let mut table = Table::new("results", COLUMNS);
    for path in &mazes {
        let name = path.display().to_string();
        let input = Input::open(path, &args.read.options())?;
        if let Some(unseen) = report::unseen_by_solvers(input.maze()) {
            report::warn(format_args!("{name}: these solvers ignore {unseen}"));
        }
        add_rows(&mut table, &name, input.maze(), args).with_context(|| name.clone())?;
    }
    output.write(|out| Ok(table.write(args.table.format(), out)?))?;
    Ok(Status::Done)
}

fn add_rows(table: &mut Table, name: &str, maze: &Maze, args: &CompareArgs) -> Result<()> {
    let contestants = args.contestants(maze);
    if !args.search.diagonal && contestants.iter().any(|it| it.solver == Solver::JumpPoint) {
        bail!(
            "jump-point always takes diagonal moves; give --diagonal, so that the others may too"
        );
    }
    let referee = if args.search.diagonal { Solver::AStar } else { usual_solver(maze) };
    let best =
        progress::search(maze, Search::new(maze, args.search.query_without_heuristic(referee))?);
    let least_cost = best.route().map(|route| route.cost(maze));
    for contestant in contestants {
        let query = contestant.query(&args.search);
        memory::check(query.memory_needed(maze))?;
        let began = Instant::now();
        let solution = progress::search(maze, Search::new(maze, query)?);
        let milliseconds = began.elapsed().as_micros() as f64 / 1000.0;
        let cost = solution.route().map(|route| route.cost(maze));
        let is_best = cost.zip(least_cost).is_some_and(|(cost, least)| cost <= least + ROUNDING);
        table.push(vec![
            name.into(),
            contestant.name().into(),
            report::outcome(solution.outcome()).into(),
            solution.route().map(Route::moves).into(),
            cost.map_or(Value::Null, json::number),
            solution.visited().into(),
            is_best.into(),
            milliseconds.into(),
        ]);
    }
    Ok(())
}

//! `mazewing solve`.

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::{Result, bail};
use clap::Args;
use mazewing_core::internal::grouped;
use mazewing_core::rules::Move;
use mazewing_core::{Cell, Maze, Outcome, Query, Route, Search, Solution, Solver, Way};
use mazewing_files::{Format, WriteOptions};
use serde_json::Value;

use super::{scenarios, solve_text};
use crate::args::{MAZE_HELP, OutputArgs, PageArgs, ReadArgs, SearchArgs, one_of};
use crate::input::Input;
use crate::output::{self, Output};
use crate::{Status, json, memory, progress, report};

#[derive(Args)]
pub struct SolveArgs {
    #[arg(help = MAZE_HELP)]
    maze: PathBuf,
    /// The solver; `mazewing list` describes each [default: bfs; dijkstra with terrain; a-star with
    /// --diagonal or a heuristic]
    #[arg(long, value_name = "NAME", value_parser = one_of(Solver::ALL, Solver::name))]
    algorithm: Option<Solver>,
    #[command(flatten)]
    search: SearchArgs,
    /// Answer the queries of a MovingAI scenario file, each with a length or "none"; implies
    /// --diagonal
    #[arg(long, value_name = "FILE", conflicts_with_all = ["start", "goal", "output", "format"])]
    #[arg(conflicts_with_all = ["heuristic", "heuristic_weight", "costs"])]
    scenarios: Option<PathBuf>,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    read: ReadArgs,
    #[command(flatten)]
    output: OutputArgs,
    #[command(flatten)]
    page: PageArgs,
}

impl SolveArgs {
    fn is_diagonal(&self) -> bool {
        self.search.diagonal || self.algorithm == Some(Solver::JumpPoint)
    }

    /// Whether the user has asked for a solver, rather than for the best way to win.
    fn chooses_solver(&self) -> bool {
        self.algorithm.is_some() || self.search.diagonal || self.search.chooses_heuristic()
    }

    fn query(&self, maze: &Maze) -> Query {
        let solver = match self.algorithm {
            Some(solver) => solver,
            None if self.chooses_solver() => Solver::AStar,
            None => usual_solver(maze),
        };
        self.search.query(solver)
    }
}

pub fn run(args: &SolveArgs) -> Result<Status> {
    let output = Output::new(&args.output)?;
    args.page.warn_if_unused(output.format);
    if let Some(file) = &args.scenarios {
        return scenarios::run(&args.maze, args.read.options(), file, args.algorithm, args.json);
    }
    let mut options = args.page.options()?;
    let takes_stdout = output.path.is_none() && output.format.is_some();
    if takes_stdout && args.json {
        bail!(
            "--json and --format both write to standard output; send the maze to a file with -o FILE"
        );
    }
    if output.would_replace(&args.maze) {
        bail!("{}: the answer would replace the puzzle; give -o another name", args.maze.display());
    }
    let input = Input::open(&args.maze, &args.read.options())?;
    let maze = input.maze();
    let is_animated = output.format == Some(Format::Gif);
    let solution = solve(maze, args, is_animated)?;
    if is_animated {
        output.write_search(maze, args.query(maze), &args.page.animation(&options))?;
    } else if output.path.is_some() || takes_stdout {
        options.route = solution.route().cloned();
        write_answer(&input, &output, &args.page, options)?;
    } else if !args.json {
        options.route = solution.route().cloned();
        let picture = solve_text::picture(maze, &options)?.unwrap_or_default();
        output::print(|out| Ok(out.write_all(picture.as_bytes())?))?;
    }
    let summary = || summary(maze, &solution, args.is_diagonal());
    match (args.json, takes_stdout) {
        (true, _) => output::print(|out| Ok(write_json(out, maze, &solution)?))?,
        (false, true) => report::say(summary()),
        (false, false) => output::print(|out| Ok(writeln!(out, "{}", summary())?))?,
    }
    Ok(if solution.route().is_some() { Status::Done } else { Status::Unsolved })
}

/// The quickest that finds the cheapest route.
pub fn usual_solver(maze: &Maze) -> Solver {
    if maze.has_terrain() { Solver::Dijkstra } else { Solver::Bfs }
}

fn solve(maze: &Maze, args: &SolveArgs, is_animated: bool) -> Result<Solution> {
    let query = args.query(maze);
    if let Some(unseen) = report::unseen_by_solvers(maze) {
        if !args.chooses_solver() {
            if is_animated {
                warn_that_animation_ignores(&unseen);
            }
            return Ok(maze.best_from(maze.start(), &[])?);
        }
        report::warn(format_args!(
            "this route ignores {unseen}; without --algorithm, --diagonal and a heuristic it minds them"
        ));
    }
    memory::check(query.memory_needed(maze))?;
    let search = Search::new(maze, query.clone())?;
    let solver = query.solver();
    if maze.has_terrain() && !solver.minds_terrain() {
        report::warn(format_args!(
            "{solver} ignores the terrain, so this route may not be the cheapest; dijkstra and \
             a-star mind it"
        ));
    } else if solver == Solver::AStar && !query.finds_cheapest(maze) {
        report::warn("this heuristic can guess too high, so this route may not be the cheapest");
    }
    Ok(progress::search(maze, search))
}

pub fn warn_that_animation_ignores(unseen: &str) {
    report::warn(format_args!("the search in the animation ignores {unseen}"));
}

fn write_answer(
    input: &Input,
    output: &Output,
    page: &PageArgs,
    options: WriteOptions,
) -> Result<()> {
    // A slide or a jump needs arrows, which only a fresh drawing has.
    match (input.picture().filter(|_| !input.maze().has_rules()), &options.route) {
        (Some((picture, reading)), Some(route)) if output.format == Some(Format::Png) => {
            page.warn_if_unused_on_picture();
            output.write(|out| {
                Ok(mazewing_files::draw_on_picture(picture, reading, route, &options.style, out)?)
            })
        }
        (Some((picture, reading)), None) if output.format == Some(Format::Png) => {
            page.warn_if_unused_on_picture();
            output.write(|out| Ok(mazewing_files::draw_doubts_on_picture(picture, reading, out)?))
        }
        _ => output.write_converted(input.maze(), options),
    }
}

fn goal(maze: &Maze, solution: &Solution) -> Cell {
    solution.route().map_or(maze.goals()[0], Route::end)
}

fn summary(maze: &Maze, solution: &Solution, diagonal: bool) -> String {
    let [start, goal] = [maze.start(), goal(maze, solution)].map(|cell| maze.grid().position(cell));
    let outcome = match solution.outcome() {
        Outcome::Solved(route) => {
            let moves = format!("solved in {} {}", route.moves(), report::moves(route.moves()));
            if maze.has_terrain() {
                format!("{moves}, cost {},", report::cost(route.cost(maze)))
            } else if diagonal {
                format!("{moves}, length {:.3},", route.length())
            } else {
                moves
            }
        }
        Outcome::NoRoute => "no route".into(),
        _ => "gave up, though there may be a route".into(),
    };
    let visited = grouped(solution.visited());
    let summary = format!("{outcome} from {start} to {goal} ({visited} cells visited)");
    match solution.route().and_then(|route| action_names(maze, route)) {
        Some(names) if !diagonal => format!("{}\n{summary}", names.join(" ")),
        _ => summary,
    }
}

/// The moves in words, for a puzzle on squares. There a drawn line does not tell their order.
fn action_names(maze: &Maze, route: &Route) -> Option<Vec<&'static str>> {
    let name = |action| match action {
        Move::Go(Way::EAST) => "right",
        Move::Go(Way::SOUTH) => "down",
        Move::Go(Way::WEST) => "left",
        Move::Go(_) => "up",
        _ => "wait",
    };
    (maze.has_rules() && maze.is_plain_square()).then(|| route.actions().map(name).collect())
}

fn write_json(out: &mut dyn Write, maze: &Maze, solution: &Solution) -> io::Result<()> {
    let route = solution.route();
    let fields: [(&str, Value); 9] = [
        ("outcome", report::outcome(solution.outcome()).into()),
        ("rows", maze.grid().rows().into()),
        ("cols", maze.grid().cols().into()),
        ("start", json::position(maze, maze.start())),
        ("goal", json::position(maze, goal(maze, solution))),
        ("moves", route.map(Route::moves).into()),
        ("length", route.map(|route| json::number(route.length())).into()),
        ("cost", route.map(|route| json::number(route.cost(maze))).into()),
        ("visited", solution.visited().into()),
    ];
    write!(out, "{{")?;
    for (name, value) in fields {
        write!(out, r#""{name}":{value},"#)?;
    }
    write!(out, r#""path":"#)?;
    json::write_path(out, maze, route.into_iter().flat_map(Route::cells))?;
    writeln!(out, r#","warnings":{}}}"#, Value::from(report::warnings()))
}

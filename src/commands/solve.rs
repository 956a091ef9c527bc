//! `mazewing solve`.

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::{Result, bail};
use clap::Args;
use mazewing_core::internal::grouped;
use mazewing_core::{Cell, Maze, Outcome, Query, Route, Search, Solution, Solver};
use mazewing_files::{Format, WriteOptions};

use super::info::coordinates;
use super::scenarios;
use crate::args::{MAZE_HELP, OutputArgs, PageArgs, ReadArgs, one_of, values};
use crate::input::Input;
use crate::output::{self, Output};
use crate::{Status, memory, progress, report};

/// A maze that takes more characters across or down than this gets only the summary.
const MOST_CHARACTERS: u32 = 250;

#[derive(Args)]
pub struct SolveArgs {
    #[arg(help = MAZE_HELP)]
    maze: PathBuf,
    /// The solver; `mazewing list` describes each [default: bfs; a-star with --diagonal]
    #[arg(long, value_name = "NAME", value_parser = one_of(Solver::ALL, Solver::name))]
    algorithm: Option<Solver>,
    /// Allow diagonal moves, which cost √2 and cut no corners; jump-point implies it
    #[arg(long)]
    diagonal: bool,
    /// Answer the queries of a MovingAI scenario file, each with a length or "none"; implies
    /// --diagonal
    #[arg(long, value_name = "FILE", conflicts_with_all = ["start", "goal", "output", "format"])]
    scenarios: Option<PathBuf>,
    /// The seed of the random mouse
    #[arg(long, value_name = "N", default_value_t = 0, allow_negative_numbers = true, value_parser = values::seed)]
    seed: u64,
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
        self.diagonal || self.algorithm == Some(Solver::JumpPoint)
    }

    fn query(&self) -> Query {
        let solver =
            self.algorithm.unwrap_or(if self.diagonal { Solver::AStar } else { Solver::Bfs });
        Query::new(solver).diagonal(self.diagonal).seed(self.seed)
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
    let solution = solve(maze, args)?;

    if output.format == Some(Format::Gif) {
        output.write_search(maze, args.query(), &args.page.animation(&options))?;
    } else if output.path.is_some() || takes_stdout {
        options.route = solution.route().cloned();
        write_answer(&input, &output, &args.page, options)?;
    } else if let Some(format) = readable_format(maze).filter(|_| !args.json) {
        options.route = solution.route().cloned();
        output::print(|out| Ok(mazewing_files::write(maze, format, &options, out)?))?;
    }
    let summary = || summary(maze, &solution, args.is_diagonal());
    match (args.json, takes_stdout) {
        (true, _) => output::print(|out| Ok(write_json(out, maze, &solution)?))?,
        (false, true) => report::say(summary()),
        (false, false) => output::print(|out| Ok(writeln!(out, "{}", summary())?))?,
    }
    Ok(if solution.route().is_some() { Status::Done } else { Status::Unsolved })
}

fn solve(maze: &Maze, args: &SolveArgs) -> Result<Solution> {
    if !maze.items().is_empty() || maze.has_rules() {
        if args.algorithm.is_none() && !args.diagonal {
            return Ok(maze.best_from(maze.start(), &[])?);
        }
        report::warn(
            "this route ignores the nectar, keys and gates; without --algorithm and --diagonal it minds them",
        );
    }
    memory::check(args.query().memory_needed(maze))?;
    Ok(progress::search(maze, Search::new(maze, args.query())?))
}

fn write_answer(
    input: &Input,
    output: &Output,
    page: &PageArgs,
    options: WriteOptions,
) -> Result<()> {
    match (input.picture(), &options.route) {
        (Some((picture, reading)), Some(route)) if output.format == Some(Format::Png) => {
            page.warn_if_unused_on_picture();
            output.write(|out| {
                Ok(mazewing_files::draw_on_picture(picture, reading, route, &options.style, out)?)
            })
        }
        _ => output.write_converted(input.maze(), options),
    }
}

fn readable_format(maze: &Maze) -> Option<Format> {
    let (format, across, down) =
        if maze.is_blocks() { (Format::Blocks, 1, 1) } else { (Format::Unicode, 4, 2) };
    let fits = (maze.grid().cols() * across).max(maze.grid().rows() * down) <= MOST_CHARACTERS;
    (fits && format.holds(maze)).then_some(format)
}

fn goal(maze: &Maze, solution: &Solution) -> Cell {
    solution.route().map_or(maze.goals()[0], Route::end)
}

fn summary(maze: &Maze, solution: &Solution, diagonal: bool) -> String {
    let [start, goal] = [maze.start(), goal(maze, solution)].map(|cell| maze.grid().position(cell));
    let outcome = match solution.outcome() {
        Outcome::Solved(route) if diagonal => {
            format!(
                "solved in {} {}, length {:.3},",
                route.moves(),
                report::moves(route.moves()),
                route.length()
            )
        }
        Outcome::Solved(route) => {
            format!("solved in {} {}", route.moves(), report::moves(route.moves()))
        }
        Outcome::NoRoute => "no route".into(),
        _ => "gave up, though there may be a route".into(),
    };
    format!("{outcome} from {start} to {goal} ({} cells visited)", grouped(solution.visited()))
}

/// Written by hand, since a path can have more cells than would fit in memory as JSON values.
fn write_json(out: &mut dyn Write, maze: &Maze, solution: &Solution) -> io::Result<()> {
    let (mut text, mut digits) = (String::new(), itoa::Buffer::new());
    let mut position = |out: &mut dyn Write, before: &str, cell: Cell| {
        text.clear();
        text.push_str(before);
        for (index, number) in coordinates(maze, cell).enumerate() {
            text.push(if index == 0 { '[' } else { ',' });
            text.push_str(digits.format(number));
        }
        text.push(']');
        out.write_all(text.as_bytes())
    };
    let outcome = match solution.outcome() {
        Outcome::Solved(_) => "solved",
        Outcome::NoRoute => "no-route",
        _ => "gave-up",
    };
    write!(
        out,
        r#"{{"outcome":"{outcome}","rows":{},"cols":{}"#,
        maze.grid().rows(),
        maze.grid().cols()
    )?;
    position(out, r#","start":"#, maze.start())?;
    position(out, r#","goal":"#, goal(maze, solution))?;
    match solution.route() {
        Some(route) => write!(out, r#","moves":{},"length":{}"#, route.moves(), route.length())?,
        None => write!(out, r#","moves":null,"length":null"#)?,
    }
    write!(out, r#","visited":{},"path":["#, solution.visited())?;
    for (index, cell) in solution.route().into_iter().flat_map(Route::cells).enumerate() {
        position(out, if index == 0 { "" } else { "," }, cell)?;
    }
    writeln!(out, r#"],"warnings":{}}}"#, serde_json::Value::from(report::warnings()))
}

//! `mazewing bot`.

use std::ffi::OsString;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result, anyhow, bail};
use clap::{Args, ValueEnum, value_parser};
use mazewing_core::internal::grouped;
use mazewing_core::micromouse::Simulator;
use serde_json::Value;

use crate::args::{ReadArgs, values};
use crate::bot_process::{self, BotRun, Ending, Limits};
use crate::input::{Input, files_in};
use crate::table::{Table, TableArgs, TableFormat};
use crate::{Status, json, output, progress, report};

const COLUMNS: &[&str] =
    &["maze", "solved", "score", "runs", "crashes", "commands", "ended", "note"];
const LONGEST_QUOTE: usize = 100;

#[derive(Args)]
pub struct BotArgs {
    /// Files, folders of them, or share codes
    #[arg(value_name = "MAZE", required_unless_present = "starter")]
    mazes: Vec<PathBuf>,
    /// The program and its arguments, after --; it is run once for each maze, with no shell
    #[arg(value_name = "COMMAND", last = true)]
    command: Vec<OsString>,
    /// Stop the bot after this many lines
    #[arg(long, value_name = "N", default_value_t = 500_000, value_parser = value_parser!(u64).range(1..))]
    max_commands: u64,
    /// Stop the bot once it has reached the goal this many times
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..))]
    max_runs: Option<u64>,
    /// Stop the bot after this long on one maze
    #[arg(long, value_name = "SECONDS", default_value = "30", value_parser = values::seconds)]
    timeout: Duration,
    /// Show the bot's standard error as it comes
    #[arg(long)]
    log: bool,
    /// Show the bot in the window, in one maze; --timeout then counts from its last command
    #[arg(long, conflicts_with_all = ["max_runs", "log", "starter", "json", "csv", "output"])]
    watch: bool,
    /// Print a short bot to start from, and run nothing
    #[arg(long, value_name = "LANGUAGE", ignore_case = true, conflicts_with_all = ["mazes", "command"])]
    starter: Option<Starter>,
    #[command(flatten)]
    read: ReadArgs,
    #[command(flatten)]
    table: TableArgs,
}

#[derive(Clone, Copy, ValueEnum)]
enum Starter {
    Python,
    C,
    Java,
}

impl Starter {
    fn source(self) -> &'static str {
        match self {
            Self::Python => include_str!("../../assets/bots/mouse.py"),
            Self::C => include_str!("../../assets/bots/mouse.c"),
            Self::Java => include_str!("../../assets/bots/Mouse.java"),
        }
    }
}

struct Course {
    name: String,
    simulator: Simulator,
    has_route: bool,
}

pub fn run(args: &BotArgs) -> Result<Status> {
    let output = args.table.output(&args.mazes)?;
    if let Some(starter) = args.starter {
        output.write(|out| Ok(out.write_all(starter.source().as_bytes())?))?;
        return Ok(Status::Done);
    }
    let Some(program) = args.command.first() else {
        bail!("name the bot after --, as in: mazewing bot maze.txt -- python3 mouse.py");
    };
    let courses = open_courses(args)?;
    if args.watch {
        return watch(&courses, args);
    }
    let runs = args.max_runs.unwrap_or(u64::MAX);
    let limits = Limits { commands: args.max_commands, runs, time: args.timeout };
    let run_on = |(): &mut (), course: &Course| {
        bot_process::run(&args.command, course.simulator.clone(), limits, args.log)
    };
    let results = progress::each_in_parallel("Running", &courses, || (), run_on);
    let results: Vec<BotRun> = results
        .into_iter()
        .collect::<io::Result<_>>()
        .map_err(|error| cannot_start(program, &error))?;

    let mut table = Table::new("runs", COLUMNS);
    for (course, result) in courses.iter().zip(&results) {
        table.push(row(course, result));
    }
    let format = args.table.format();
    output.write(|out| Ok(table.write(format, out)?))?;
    if format == TableFormat::Text || output.path.is_some() {
        output::print(|out| Ok(write_summary(out, &courses, &results)?))?;
    }
    Ok(if results.iter().all(is_solved) { Status::Done } else { Status::Unsolved })
}

#[cfg(feature = "gui")]
fn watch(courses: &[Course], args: &BotArgs) -> Result<Status> {
    let [course] = courses else {
        bail!("--watch shows one maze, and there are {}; name one of them", courses.len());
    };
    if !crate::window::has_display() {
        bail!("--watch needs a display, and there is none");
    }
    let command = mazewing_app::BotCommand {
        words: args.command.clone(),
        max_lines: args.max_commands,
        timeout: args.timeout,
    };
    crate::window::run(Some(mazewing_app::Opening::Bot(course.simulator.maze().clone(), command)))?;
    Ok(Status::Done)
}

#[cfg(not(feature = "gui"))]
fn watch(_: &[Course], _: &BotArgs) -> Result<Status> {
    bail!("--watch needs the window, and this build has none")
}

fn cannot_start(program: &OsString, error: &io::Error) -> anyhow::Error {
    let name = program.display();
    let is_here = Path::new(program).is_file();
    match error.kind() {
        io::ErrorKind::NotFound if is_here => {
            anyhow!(
                "{name}: it cannot be run by this name; write ./{name}, or put what runs it first"
            )
        }
        io::ErrorKind::NotFound if program.to_string_lossy().contains(' ') => {
            anyhow!(
                "{name}: there is no such program; give each word on its own, with no quotes round them"
            )
        }
        io::ErrorKind::NotFound => anyhow!("{name}: there is no such program"),
        _ => anyhow!("{name}: it cannot be run ({error}); for a script, put what runs it first"),
    }
}

/// Every maze is read before any bot starts. A folder may hold other files too.
fn open_courses(args: &BotArgs) -> Result<Vec<Course>> {
    let mut courses = Vec::new();
    for path in &args.mazes {
        if !path.is_dir() {
            courses.push(open_course(path, args)?);
            continue;
        }
        let before = courses.len();
        for file in files_in(path).with_context(|| path.display().to_string())? {
            match open_course(&file, args) {
                Ok(course) => courses.push(course),
                Err(error) => report::warn(format_args!("left out {error:#}")),
            }
        }
        if courses.len() == before {
            bail!("{}: this folder has no mazes", path.display());
        }
    }
    Ok(courses)
}

fn open_course(path: &Path, args: &BotArgs) -> Result<Course> {
    let name = path.display().to_string();
    let maze = Input::open(path, &args.read.options())?.into_maze();
    if let Some(unseen) = report::unseen_by_solvers(&maze) {
        report::warn(format_args!("{name}: a mouse ignores {unseen}"));
    }
    if maze.has_terrain() {
        report::warn(format_args!("{name}: a mouse ignores the terrain"));
    }
    // A bot expects thin walls, and a text file of ours has them as blocks.
    let maze = maze.to_thin_walls()?.unwrap_or(maze);
    let has_route = mazewing_core::Solver::Bfs.solve(&maze)?.route().is_some();
    let simulator = Simulator::new(Arc::new(maze)).with_context(|| name.clone())?;
    Ok(Course { name, simulator, has_route })
}

fn is_solved(result: &BotRun) -> bool {
    result.transcript.simulator.score().best_run.is_some()
}

fn row(course: &Course, result: &BotRun) -> Vec<Value> {
    let simulator = &result.transcript.simulator;
    let ended = match result.ending {
        Ending::Exit(_) => "exit",
        Ending::Limit => "limit",
        Ending::Timeout => "timeout",
    };
    vec![
        course.name.clone().into(),
        is_solved(result).into(),
        json::number(simulator.score().value()),
        simulator.score().finished_runs.into(),
        simulator.crashes().into(),
        result.transcript.commands.into(),
        ended.into(),
        note(course, result).into(),
    ]
}

/// The likeliest cause of a run that went wrong.
fn note(course: &Course, result: &BotRun) -> Option<String> {
    let quoted = |line: &str| line.trim().chars().take(LONGEST_QUOTE).collect::<String>();
    let last_words = result.log.lines().rfind(|line| !line.trim().is_empty()).map(quoted);
    let transcript = &result.transcript;
    let mouse = transcript.simulator.mouse();
    Some(match (result.ending, &transcript.first_unknown_line) {
        (Ending::Exit(status), _) if !status.success() => {
            last_words.map_or_else(|| status.to_string(), |words| format!("{status}; {words}"))
        }
        _ if is_solved(result) => return None,
        _ if !course.has_route => "this maze has no route".into(),
        (_, Some(line)) => format!("not a command: {}", quoted(line)),
        (Ending::Timeout, _) if transcript.commands == 0 => {
            "no command came; flush after each line".into()
        }
        _ => format!("the mouse ended at x {}, y {}", mouse.x / 2, mouse.y / 2),
    })
}

fn write_summary(out: &mut dyn Write, courses: &[Course], results: &[BotRun]) -> io::Result<()> {
    let solved = results.iter().filter(|result| is_solved(result));
    let scores: Vec<f64> = solved.map(|it| it.transcript.simulator.score().value()).collect();
    write!(out, "solved {} of {}", grouped(scores.len() as u64), grouped(results.len() as u64))?;
    if !scores.is_empty() {
        let mean = scores.iter().sum::<f64>() / scores.len() as f64;
        write!(out, ", with a mean score of {mean:.1} (lower is better)")?;
    }
    writeln!(out)?;
    let failed = courses.iter().zip(results).filter(|(_, result)| !is_solved(result));
    for (course, _) in failed.filter(|_| results.len() > 1) {
        writeln!(out, "failed: {}", report::printable(&course.name))?;
    }
    Ok(())
}

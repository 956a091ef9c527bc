//! `mazewing check`.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use clap::Args;
use mazewing_core::Maze;
use mazewing_files::{CheckOptions, ReadOptions, Verdict, check_route};
use serde_json::Value;

use super::check_dataset;
use crate::args::{MAZE_HELP, ReadArgs};
use crate::input::{Input, read_bytes, with_files_of_folders};
use crate::table::{Table, TableArgs, TableFormat};
use crate::{Status, json, report};

const COLUMNS: &[&str] = &["route", "valid", "best", "moves", "cost", "least_cost", "fault"];

#[derive(Args)]
pub struct CheckArgs {
    #[arg(help = MAZE_HELP)]
    maze: PathBuf,
    /// A file, or - for standard input, with positions, the letters UDLR or NESW, marks on a copy
    /// of the maze, or "none"; give several, or a folder, for a table of a whole class. If MAZE is
    /// a file from `dataset`, each has a line for each of its mazes
    #[arg(value_name = "ROUTE", required = true)]
    routes: Vec<PathBuf>,
    /// Allow diagonal moves, which cost √2 and cut no corners
    #[arg(long)]
    diagonal: bool,
    #[command(flatten)]
    read: ReadArgs,
    #[command(flatten)]
    table: TableArgs,
}

pub fn run(args: &CheckArgs) -> Result<Status> {
    let routes = with_files_of_folders(&args.routes)?;
    let inputs = [std::slice::from_ref(&args.maze), &routes].concat();
    if inputs.iter().filter(|path| *path == Path::new("-")).count() > 1 {
        bail!("only one of the maze and the routes can come from standard input");
    }
    let output = args.table.output(&inputs)?;
    let name = || args.maze.display().to_string();
    let original = args.maze.is_file().then(|| read_bytes(&args.maze).with_context(name));
    let original = original.transpose()?;
    let mut options = CheckOptions::default();
    options.diagonal = args.diagonal;
    let format = args.table.format();
    if let Some(dataset) = original.as_deref().and_then(check_dataset::lines_of) {
        if args.read.options() != ReadOptions::default() {
            bail!("{}: a dataset takes no flags for reading; its codes hold each maze", name());
        }
        let (table, are_all_valid) =
            check_dataset::mark(&dataset, &routes, &options).with_context(name)?;
        output.write(|out| Ok(table.write(format, out)?))?;
        return Ok(status(are_all_valid));
    }

    let input = Input::open(&args.maze, &args.read.options())?;
    options.original = original.as_deref();
    let judge = |path: &Path| -> Result<Verdict> {
        Ok(check_route(input.maze(), &read_bytes(path)?, &options)?)
    };
    let mut table = Table::new("results", COLUMNS);
    if let [only] = &args.routes[..]
        && !only.is_dir()
    {
        let verdict = judge(only).with_context(|| only.display().to_string())?;
        table.push(row(only, &verdict));
        output.write(|out| Ok(write_one(out, format, &table, input.maze(), &verdict)?))?;
        return Ok(status(verdict.is_valid()));
    }
    let mut are_all_valid = true;
    for path in &routes {
        let verdict = judge(path);
        are_all_valid &= verdict.as_ref().is_ok_and(Verdict::is_valid);
        // One unreadable answer must not stop the marking of the rest.
        table.push(verdict.map_or_else(|error| unreadable_row(path, &error), |it| row(path, &it)));
    }
    output.write(|out| Ok(table.write(format, out)?))?;
    Ok(status(are_all_valid))
}

fn status(is_valid: bool) -> Status {
    if is_valid { Status::Done } else { Status::Unsolved }
}

fn row(path: &Path, verdict: &Verdict) -> Vec<Value> {
    vec![
        path.display().to_string().into(),
        verdict.is_valid().into(),
        verdict.is_best().into(),
        verdict.moves.into(),
        json::number(verdict.cost),
        verdict.least_cost.map_or(Value::Null, json::number),
        verdict.fault.as_ref().map(ToString::to_string).into(),
    ]
}

fn unreadable_row(path: &Path, error: &anyhow::Error) -> Vec<Value> {
    let name = path.display().to_string().into();
    vec![
        name,
        false.into(),
        false.into(),
        Value::Null,
        Value::Null,
        Value::Null,
        format!("{error:#}").into(),
    ]
}

fn write_one(
    out: &mut dyn Write,
    format: TableFormat,
    table: &Table,
    maze: &Maze,
    verdict: &Verdict,
) -> io::Result<()> {
    match format {
        TableFormat::Text => writeln!(out, "{}", sentence(maze, verdict)),
        TableFormat::Csv => table.write(format, out),
        TableFormat::Json => {
            let mut object = table.objects().swap_remove(0);
            object.insert("warnings".into(), report::warnings().into());
            writeln!(out, "{}", Value::from(object))
        }
    }
}

fn sentence(maze: &Maze, verdict: &Verdict) -> String {
    if let Some(fault) = &verdict.fault {
        return format!("not valid: {fault}");
    }
    let Some(least) = verdict.least_cost else { return "valid: there is no route".into() };
    let mut measure = format!("{} {}", verdict.moves, report::moves(verdict.moves));
    let goes_by_cost =
        maze.has_terrain() || verdict.cost != verdict.moves as f64 || least.fract() != 0.0;
    if goes_by_cost {
        measure += &format!(", cost {}", report::cost(verdict.cost));
    }
    match (verdict.is_best(), goes_by_cost) {
        (true, _) => format!("valid, and the best: {measure}"),
        (false, true) => format!(
            "valid, but not the best: {measure}, where the least is {}",
            report::cost(least)
        ),
        (false, false) => format!("valid, but not the best: {measure}, where {least} will do"),
    }
}

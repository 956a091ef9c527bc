//! Peak memory beside the engine's own estimates. Each job has a process of its own, and Linux
//! tells its peak.

use std::fs;
use std::hint::black_box;
use std::process::Command;

use anyhow::{Context, Result, bail, ensure};
use mazewing_core::internal::BlockRows;
use mazewing_core::{Generator, Query, Recipe, Search, Shape, Solver};

use crate::clock::{Timed, timed};
use crate::scaling::{far_ends, side_like};

pub const CHILD_FLAG: &str = "--one-job";
const SIDE: u32 = 2000;
const BILLION_SIDE: u32 = 31_623;
const STREAMERS: [Generator; 3] = [Generator::Eller, Generator::Sidewinder, Generator::BinaryTree];
/// Ends the solvers that would wander for minutes.
const MOST_STEPS: u64 = 20_000_000;
const MOST_WANDERING_STEPS: u64 = 200_000;

pub fn report() -> Result<()> {
    let jobs = Generator::ALL.iter().map(|it| ("generate", it.name()));
    let jobs = jobs.chain(Solver::ALL.iter().map(|it| ("solve", it.name())));
    let shapes =
        Shape::ALL[1..].iter().flat_map(|it| [("generate-on", it.name()), ("solve-on", it.name())]);
    run_jobs(jobs.chain(shapes), &["Work", "Peak, MB", "Estimate, MB"])
}

pub fn report_billion() -> Result<()> {
    run_jobs(
        [("billion", "")].into_iter().chain(STREAMERS.map(|it| ("stream", it.name()))),
        &["Work", "CPU seconds", "Peak of the process, MB"],
    )
}

fn run_jobs<'a>(jobs: impl Iterator<Item = (&'a str, &'a str)>, columns: &[&str]) -> Result<()> {
    if !cfg!(target_os = "linux") {
        println!("Not run: peak memory is read from Linux.");
        return Ok(());
    }
    crate::head(columns);
    for (job, name) in jobs {
        let mut child = Command::new(std::env::current_exe()?);
        // Otherwise glibc keeps freed blocks, and work that reused them would seem to need nothing.
        child.env("MALLOC_MMAP_THRESHOLD_", "65536");
        ensure!(child.args([CHILD_FLAG, job, name]).status()?.success(), "{job} {name} failed");
    }
    Ok(())
}

pub fn run_child(job: &str, name: &str) -> Result<()> {
    let on_shape = |shape| Recipe::new(side_like(shape, SIDE), SIDE).shape(shape);
    let (peak, estimate) = match job {
        "generate" => generate(&Recipe::new(SIDE, SIDE).generator(name.parse()?))?,
        "generate-on" => generate(&on_shape(name.parse()?))?,
        "solve" => {
            solve(name.parse()?, &far_ends(SIDE).loops(5).blocks(name == Solver::JumpPoint.name()))?
        }
        "solve-on" => solve(Solver::Bfs, &on_shape(name.parse()?))?,
        "billion" => return billion(),
        "stream" => return stream(name.parse()?),
        _ => bail!("there is no job \"{job}\""),
    };
    println!("| {job} {name} | {peak:.1} | {:.1} |", estimate as f64 / 1e6);
    Ok(())
}

fn generate(recipe: &Recipe) -> Result<(f64, u64)> {
    let before = reset_peak()?;
    recipe.generate()?;
    Ok((peak_megabytes()? - before, recipe.memory_needed()?))
}

fn solve(solver: Solver, recipe: &Recipe) -> Result<(f64, u64)> {
    let maze = recipe.generate()?;
    let query = Query::new(solver);
    let estimate = query.memory_needed(&maze);
    let before = reset_peak()?;
    Search::new(&maze, query)?.advance(
        &maze,
        if solver == Solver::FloodFill { MOST_WANDERING_STEPS } else { MOST_STEPS },
    );
    Ok((peak_megabytes()? - before, estimate))
}

fn billion() -> Result<()> {
    let Timed { result: maze, seconds } =
        timed(|| Recipe::new(BILLION_SIDE, BILLION_SIDE).seed(1).generate());
    let maze = maze?;
    println!(
        "| backtracker, {BILLION_SIDE}×{BILLION_SIDE} | {seconds:.1} | {:.0} |",
        peak_megabytes()?
    );
    reset_peak()?;
    let Timed { result: solution, seconds } = timed(|| Solver::Bfs.solve(&maze));
    ensure!(solution?.route().is_some(), "a generated maze has a route");
    println!("| bfs on that maze | {seconds:.1} | {:.0} |", peak_megabytes()?);
    Ok(())
}

/// Makes the rows of blocks that text and PNG are written from, and keeps none.
fn stream(generator: Generator) -> Result<()> {
    let stream = Recipe::new(BILLION_SIDE, BILLION_SIDE).generator(generator).stream()?;
    let mut rows = BlockRows::from_stream(stream.context("this generator cannot stream")?);
    let Timed { seconds, .. } = timed(|| while black_box(rows.next_row()).is_some() {});
    println!("| {generator}, streamed | {seconds:.1} | {:.0} |", peak_megabytes()?);
    Ok(())
}

fn peak_megabytes() -> Result<f64> {
    let status = fs::read_to_string("/proc/self/status")?;
    let line = status
        .lines()
        .find_map(|line| line.strip_prefix("VmHWM:"))
        .context("no peak is reported")?;
    Ok(line.trim_end_matches("kB").trim().parse::<f64>()? * 1024.0 / 1e6)
}

/// Makes the memory now in use the peak, and returns it.
fn reset_peak() -> Result<f64> {
    fs::write("/proc/self/clear_refs", "5")?;
    peak_megabytes()
}

//! Times 12-megapixel photos, from the bytes to the route. It prints a Markdown table, and fails if
//! one takes too much time or memory. Each is read in a process of its own, whose peak Linux tells.
//!
//! Files that are named after `--` are timed in place of the rendered photos.

#[expect(dead_code)]
#[path = "../tests/pictures/camera.rs"]
mod camera;
#[expect(dead_code)]
#[path = "../tests/pictures/model.rs"]
mod model;

use std::error::Error;
use std::io::{self, Read, Write};
use std::process::{Command, Stdio};
use std::time::Duration;
use std::{env, fs};

use cpu_time::ProcessTime;
use image::codecs::jpeg::JpegEncoder;
use image::imageops;
use mazewing_core::{Maze, Recipe, Shape, Solver};
use mazewing_files::internal::{Sliced, read_in_slices, shortest_route};
use mazewing_files::{Format, ReadOptions, WriteOptions, write};

use camera::Camera;
use model::Dice;

const MOST_SECONDS: f64 = 2.0;
const MOST_MEGABYTES: f64 = 250.0;
const CHILD_FLAG: &str = "--one-photo";

type Outcome<T> = Result<T, Box<dyn Error>>;

/// The page on a wooden table, turned and from one side, at 4000 × 3000 pixels.
fn photo(maze: &Maze, cell: &str) -> Outcome<Vec<u8>> {
    let mut options = WriteOptions::default();
    options.style.cell_size = Some(cell.parse()?);
    options.style.margin = Some("200px".parse()?);
    let mut page = Vec::new();
    write(maze, Format::Png, &options, &mut page)?;
    let mut dice = Dice::new(1);
    let camera = Camera {
        degrees: 17.0,
        perspective: [0.1, -0.12],
        border: 0.3,
        table: [140.0, 90.0, 50.0],
        noise: 4.0,
        ..Camera::random(&mut dice)
    };
    let shot = camera.shoot(&image::load_from_memory(&page)?.into_rgba8(), &mut dice);
    let mut jpeg = Vec::new();
    let shot = imageops::resize(&shot, 4000, 3000, imageops::Nearest);
    JpegEncoder::new_with_quality(&mut jpeg, 90).encode_image(&shot)?;
    Ok(jpeg)
}

fn with_no_route(mut maze: Maze) -> Outcome<Maze> {
    let route = Solver::Bfs.solve(&maze)?.into_route().ok_or("no route to shut")?;
    let (from, to) = route.steps().nth(route.moves() / 2).ok_or("too short a route")?;
    maze.set_wall(from, maze.way_between(from, to).ok_or("no wall to shut")?, true);
    Ok(maze)
}

/// Reads the photo on standard input, and prints the rest of its row.
fn time_one() -> Outcome<()> {
    let mut bytes = Vec::new();
    io::stdin().read_to_end(&mut bytes)?;
    let mut work = Sliced::new(async move {
        let reading = read_in_slices(&bytes, &ReadOptions::default()).await?;
        let route = shortest_route(reading.maze()).await?;
        if let Some((placement, route)) = reading.placement().zip(route.as_ref()) {
            placement.line(reading.maze(), route).await;
        }
        let grid = reading.maze().grid();
        let moves = route.map_or("no route".into(), |route| format!("{} moves", route.moves()));
        Ok::<_, mazewing_files::Error>(format!("{} × {}, {moves}", grid.rows(), grid.cols()))
    });
    let start = ProcessTime::now();
    let mut longest = Duration::ZERO;
    let answer = loop {
        let slice = ProcessTime::now();
        let answer = work.step();
        longest = longest.max(slice.elapsed());
        if let Some(answer) = answer {
            break answer.unwrap_or("refused".into());
        }
    };
    let seconds = start.elapsed().as_secs_f64();
    let status = fs::read_to_string("/proc/self/status")?;
    let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:")).ok_or("no peak")?;
    let megabytes = peak.trim_end_matches("kB").trim().parse::<f64>()? * 1024.0 / 1e6;
    println!(" {answer} | {seconds:.1} s | {megabytes:.0} MB | {} ms |", longest.as_millis());
    if seconds > MOST_SECONDS || megabytes > MOST_MEGABYTES {
        return Err("past the limit".into());
    }
    Ok(())
}

/// Prints a row, and tells whether the photo kept within the limits.
fn report(name: &str, photo: &[u8]) -> Outcome<bool> {
    print!("| {name} |");
    io::stdout().flush()?;
    let mut child =
        Command::new(env::current_exe()?).arg(CHILD_FLAG).stdin(Stdio::piped()).spawn()?;
    child.stdin.take().ok_or("no pipe")?.write_all(photo)?;
    Ok(child.wait()?.success())
}

fn rendered() -> Outcome<Vec<(String, Vec<u8>)>> {
    let square = Recipe::new(30, 42).seed(1).generate()?;
    let hexagons = Recipe::new(22, 27).shape(Shape::Hex).seed(1).generate()?;
    Ok(vec![
        ("Square cells".into(), photo(&square, "58px")?),
        ("Square cells, with no route".into(), photo(&with_no_route(square)?, "58px")?),
        ("Hexagons".into(), photo(&hexagons, "88px")?),
        ("Hexagons, with no route".into(), photo(&with_no_route(hexagons)?, "88px")?),
    ])
}

fn main() -> Outcome<()> {
    if env::args().any(|arg| arg == CHILD_FLAG) {
        return time_one();
    }
    let paths = env::args().skip(1).filter(|arg| !arg.starts_with("--"));
    let given = paths.map(|path| fs::read(&path).map(|bytes| (path, bytes)));
    let given: Vec<_> = given.collect::<Result<_, _>>()?;
    let photos = if given.is_empty() { rendered()? } else { given };
    println!("| Photo | Read as | CPU time | Peak memory | Longest slice |\n|---|---|---|---|---|");
    let mut are_within = true;
    for (name, photo) in photos {
        are_within &= report(&name, &photo)?;
    }
    if are_within { Ok(()) } else { Err("a photo took too much time or memory".into()) }
}

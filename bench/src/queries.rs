//! Many queries on one maze: MovingAI's scenarios, beside `pathfinding::astar`.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use mazewing_core::{Maze, Query, RouteIndex, Search, Solver};

use crate::clock::{Contestant, Score, Timed, race, timed};

/// A plain A* answers only this many scenarios of a file, evenly spread, since all would take it
/// minutes.
const PEER_SAMPLE: usize = 100;
const STRAIGHT: u64 = 470_832;
const DIAGONAL: u64 = 665_857;

type Block = (i32, i32);

/// A block maze as a user of `pathfinding` would hold it.
pub struct Roads {
    rows: i32,
    cols: i32,
    open: Vec<bool>,
}

impl Roads {
    pub fn of(maze: &Maze) -> Self {
        let grid = maze.grid();
        let open = grid.cells().map(|cell| maze.is_open(cell)).collect();
        Self { rows: grid.rows() as i32, cols: grid.cols() as i32, open }
    }

    fn has(&self, (row, col): Block) -> bool {
        (0..self.rows).contains(&row)
            && (0..self.cols).contains(&col)
            && self.open[(row * self.cols + col) as usize]
    }

    pub fn beside(&self, (row, col): Block) -> impl Iterator<Item = Block> + use<'_> {
        [(row, col + 1), (row + 1, col), (row, col - 1), (row - 1, col)]
            .into_iter()
            .filter(|&block| self.has(block))
    }

    fn moves(&self, (row, col): Block) -> impl Iterator<Item = (Block, u64)> + use<'_> {
        let corners =
            [(row + 1, col + 1), (row + 1, col - 1), (row - 1, col + 1), (row - 1, col - 1)];
        let cuts_no_corner =
            move |&to: &Block| self.has(to) && self.has((row, to.1)) && self.has((to.0, col));
        let diagonal = corners.into_iter().filter(cuts_no_corner).map(|to| (to, DIAGONAL));
        self.beside((row, col)).map(|to| (to, STRAIGHT)).chain(diagonal)
    }

    fn a_star(&self, from: Block, to: Block) -> Option<f64> {
        let estimate = |at: &Block| {
            let (rows, cols) = (u64::from(at.0.abs_diff(to.0)), u64::from(at.1.abs_diff(to.1)));
            rows.min(cols) * DIAGONAL + rows.abs_diff(cols) * STRAIGHT
        };
        let (_, cost) =
            pathfinding::prelude::astar(&from, |&at| self.moves(at), estimate, |&at| at == to)?;
        Some(cost as f64 / STRAIGHT as f64)
    }
}

struct Scenario {
    from: (u32, u32),
    to: (u32, u32),
    length: f64,
}

impl Scenario {
    fn parse(line: &str) -> Result<Self> {
        let [.., x, y, to_x, to_y, length] = line.split_whitespace().collect::<Vec<_>>()[..] else {
            bail!("\"{line}\" is not a scenario")
        };
        Ok(Self {
            from: (y.parse()?, x.parse()?),
            to: (to_y.parse()?, to_x.parse()?),
            length: length.parse()?,
        })
    }

    /// The files round their lengths to six digits.
    fn check(&self, found: Option<f64>) -> Result<()> {
        ensure!(
            found.is_some_and(|found| (found - self.length).abs() < 0.02),
            "{found:?}, not {}",
            self.length
        );
        Ok(())
    }
}

fn read(path: &str) -> Result<(Maze, Vec<Scenario>)> {
    let text = |path: &str| fs::read_to_string(path).with_context(|| format!("cannot read {path}"));
    let map = text(path)?;
    let lines: Vec<&[u8]> =
        map.lines().skip_while(|line| line.trim() != "map").skip(1).map(str::as_bytes).collect();
    let cols = lines.first().with_context(|| format!("{path} has no map"))?.len();
    let is_wall = |row: u32, col: u32| {
        !matches!(lines[row as usize].get(col as usize), Some(b'.' | b'G' | b'S'))
    };
    let scenarios = text(&format!("{path}.scen"))?
        .lines()
        .skip(1)
        .map(Scenario::parse)
        .collect::<Result<_>>()?;
    Ok((Maze::from_blocks(lines.len() as u32, cols as u32, is_wall)?, scenarios))
}

/// Prepares the maze, and finds the whole route of every scenario.
fn answer_all(maze: &Maze, scenarios: &[Scenario]) -> Result<()> {
    let index = RouteIndex::with_diagonals(maze)?;
    let mut searcher = index.searcher();
    scenarios.iter().try_for_each(|scenario| {
        let route = searcher.route(maze.locate(scenario.from)?, maze.locate(scenario.to)?);
        scenario.check(route.map(|route| route.length()))
    })
}

/// The same for one scenario, with nothing prepared.
fn answer_one(maze: &Maze, scenario: &Scenario) -> Result<()> {
    let query = Query::new(Solver::AStar).diagonal(true);
    let query = query.start(maze.locate(scenario.from)?).goal(maze.locate(scenario.to)?);
    scenario.check(Search::new(maze, query)?.finish(maze).route().map(|route| route.length()))
}

pub fn report(paths: &[&str]) -> Result<()> {
    if paths.is_empty() {
        println!(
            "Not run: name MovingAI maps, each with its scenarios beside it in FILE.map.scen."
        );
        return Ok(());
    }
    crate::head(&["Map", "Queries", "`RouteIndex`, µs", "Our A*, µs", "`pathfinding::astar`, µs"]);
    for path in paths {
        let (maze, scenarios) = read(path)?;
        let roads = Roads::of(&maze);
        let gap = scenarios.len().div_ceil(PEER_SAMPLE).max(1);
        let sample: Vec<&Scenario> = scenarios.iter().skip(gap / 2).step_by(gap).collect();
        let block = |(row, col): (u32, u32)| (row as i32, col as i32);
        let by_peer = |it: &&Scenario| it.check(roads.a_star(block(it.from), block(it.to)));
        let contestants = [
            for_each_query(scenarios.len(), || answer_all(&maze, &scenarios)),
            for_each_query(sample.len(), || sample.iter().try_for_each(|it| answer_one(&maze, it))),
            for_each_query(sample.len(), || sample.iter().try_for_each(by_peer)),
        ];
        let times: Vec<f64> =
            race(&contestants, Score::BestOf(3))?.iter().map(|it| it * 1e6).collect();
        let name = Path::new(path).file_stem().unwrap_or_default().display();
        println!(
            "| {name} | {} | {:.1} | {:.0} | {:.0} |",
            scenarios.len(),
            times[0],
            times[1],
            times[2]
        );
    }
    Ok(())
}

/// Gives seconds for each of so many queries.
fn for_each_query<'a>(count: usize, answer: impl Fn() -> Result<()> + 'a) -> Contestant<'a> {
    Box::new(move |_| {
        let Timed { result, seconds } = timed(&answer);
        result.map(|()| seconds / count as f64)
    })
}

//! The grader, revision 1: a model of what misleads a person. It has not been tried on people.
//!
//! A maze earns points for each fork on its route whose wrong branch is deeper than a glance, more
//! if that branch looks the better one; for each move that a simulated player wastes by heading
//! toward the goal; and for the detours that keys and nectar force. Size alone earns nothing.
//! `--difficulty` picks mazes by these numbers, so any change to them is a new revision.

use crate::bits::Bits;
use crate::grid::{Point, WayStack};
use crate::random::{Rng, Stream};
use crate::solve::paths::{Paths, with_paths};
use crate::{Cell, Error, Maze, Route, Solver, Way};

/// How many cells into a branch a person sees that it is blind.
const GLANCE: u32 = 3;
const POINTS_FOR_A_FORK: u64 = 1;
const POINTS_FOR_A_TEMPTING_FORK: u64 = 5;
/// The points at which grades 2 to 10 begin.
const GRADE_STARTS: [u64; 9] = [8, 20, 45, 90, 170, 320, 580, 1000, 1800];
/// A player misjudges a distance by up to this many thousandths of a cell.
const BLUR: u32 = 900;
const FLOOR_HEIGHT: u64 = 4000;
/// Players are simulated until they have had about this many cells between them.
const CELLS_FOR_ALL_PLAYERS: u64 = 4_000_000;
const MOST_PLAYERS: u64 = 8;

#[derive(Clone, Copy)]
pub(super) struct Effort {
    pub par: usize,
    pub forks: u64,
    pub points: u64,
}

impl Effort {
    pub fn grade(self) -> u8 {
        1 + GRADE_STARTS.iter().filter(|&&start| self.points >= start).count() as u8
    }
}

/// The points in the middle of a grade.
pub(super) fn typical_points(grade: u8) -> u64 {
    let start = |grade: u8| GRADE_STARTS.get(usize::from(grade).wrapping_sub(2)).copied();
    (start(grade).unwrap_or(0) + start(grade + 1).unwrap_or(3200)) / 2
}

pub(super) fn effort(maze: &Maze) -> Result<Option<Effort>, Error> {
    let Some(direct) = Solver::Bfs.solve(maze)?.into_route() else { return Ok(None) };
    let par = match maze.items.is_empty() {
        true => direct.moves(),
        false => match maze.shortest_route()? {
            Some(route) => route.moves(),
            None => return Ok(None),
        },
    };
    let blocks_in_a_cell = if maze.is_blocks() { 2 } else { 1 };
    let goal = maze.grid.position(direct.end());
    let eye = Eye {
        maze,
        goal: maze.grid.point(goal),
        goal_floor: goal.floor,
        glance: GLANCE * blocks_in_a_cell,
    };
    let players = (CELLS_FOR_ALL_PLAYERS / maze.grid.cell_count()).clamp(1, MOST_PLAYERS);
    let ((forks, fork_points), walked) = with_paths!(maze, |paths| {
        (
            eye.forks(paths, &direct),
            (0..players).map(|player| eye.play(paths, player)).sum::<u64>() / players,
        )
    });
    let wasted = walked.saturating_sub(direct.moves() as u64) + (par - direct.moves()) as u64;
    Ok(Some(Effort { par, forks, points: fork_points + wasted / u64::from(blocks_in_a_cell) }))
}

struct Eye<'a> {
    maze: &'a Maze,
    goal: Point,
    goal_floor: u32,
    glance: u32,
}

impl Eye<'_> {
    fn distance(&self, cell: Cell) -> u64 {
        let position = self.maze.grid.position(cell);
        self.maze.grid.point(position).distance(self.goal)
            + FLOOR_HEIGHT * u64::from(position.floor.abs_diff(self.goal_floor))
    }

    /// Whether the branch that leaves `fork` by `way` goes on past a glance or holds a goal,
    /// keeping to `unknown` cells. With `strict`, a branch that touches a known cell again does not
    /// count: that is open ground, not a fork.
    fn goes_on(
        &self,
        paths: impl Paths,
        unknown: &Bits,
        fork: Cell,
        way: Way,
        strict: bool,
        seen: &mut Vec<(Cell, u32)>,
    ) -> bool {
        seen.clear();
        seen.push((paths.step(fork, way), 1));
        let mut next = 0;
        while let Some(&(here, depth)) = seen.get(next) {
            if depth > self.glance || self.maze.goals.binary_search(&here).is_ok() {
                return true;
            }
            let onward = paths.exits_to(unknown, here);
            if strict && paths.exits(here).len() - onward.len() > usize::from(depth == 1) {
                return false;
            }
            for cell in onward.iter().map(|way| paths.step(here, way)) {
                if seen.iter().all(|&(other, _)| other != cell) {
                    seen.push((cell, depth + 1));
                }
            }
            next += 1;
        }
        false
    }

    /// The deep forks on the route, and their points.
    fn forks(&self, paths: impl Paths, route: &Route) -> (u64, u64) {
        let (mut off_route, mut seen) = (self.maze.open_cells(), Vec::new());
        route.cells().for_each(|cell| off_route.remove(cell));
        let (mut forks, mut points) = (0, 0);
        for (here, right) in route.cells().zip(route.cells().skip(1)) {
            for way in paths.exits_to(&off_route, here) {
                if self.goes_on(paths, &off_route, here, way, true, &mut seen) {
                    let tempting = self.distance(paths.step(here, way)) < self.distance(right);
                    forks += 1;
                    points += if tempting { POINTS_FOR_A_TEMPTING_FORK } else { POINTS_FOR_A_FORK };
                }
            }
        }
        (forks, points)
    }

    /// The moves of a player who takes the new passage that looks nearest the goal, and goes back
    /// when there is none.
    fn play(&self, paths: impl Paths, player: u64) -> u64 {
        let (mut unknown, mut way_back, mut seen) =
            (self.maze.open_cells(), WayStack::default(), Vec::new());
        let (mut here, mut moves, mut rng) =
            (self.maze.start, 0, Rng::new(player, Stream::Wandering));
        while self.maze.goals.binary_search(&here).is_err() {
            unknown.remove(here);
            let new = paths.exits_to(&unknown, here);
            let in_a_corridor = new.only().filter(|_| paths.exits(here).len() <= 2);
            let chosen = in_a_corridor.or_else(|| {
                let worthwhile = new
                    .iter()
                    .filter(|&way| self.goes_on(paths, &unknown, here, way, false, &mut seen));
                worthwhile.min_by_key(|&way| {
                    self.distance(paths.step(here, way)) + u64::from(rng.below(BLUR))
                })
            });
            if let Some(way) = chosen {
                way_back.push(paths.back(here, way), paths.packed_bits());
            }
            let Some(way) = chosen.or_else(|| way_back.pop(paths.packed_bits())) else { break };
            here = paths.step(here, way);
            moves += 1;
        }
        moves
    }
}

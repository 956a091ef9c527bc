//! The grader, revision 1: a model of what misleads a person. It has not been tried on people.
//!
//! A maze earns points:
//!
//! - for each fork on its route whose wrong branch is deeper than a glance, and more if that branch
//!   looks the better one;
//! - for each move that a simulated player wastes by heading toward the goal;
//! - for the detours that keys and nectar force;
//! - for the [insight](crate::rules::Insight) that ice, portals and the spider take.
//!
//! Size alone earns nothing. `--difficulty` picks mazes by these numbers, so any change to them is
//! a new revision.

use std::cmp::Ordering;

use crate::bit_set::BitSet;
use crate::grid::{Point, WayStack};
use crate::random::{Rng, Stream};
use crate::solve::WaypointGraph;
use crate::solve::graph::{Graph, with_graph};
use crate::{Cell, Error, Maze, Route, Solver, Way};

/// How many cells into a branch a person sees that it is blind.
const GLANCE: u32 = 3;
const POINTS_FOR_A_FORK: u64 = 1;
const POINTS_FOR_A_TEMPTING_FORK: u64 = 5;
/// The points at which grades 2 to 10 begin.
const GRADE_STARTS: [u64; 9] = [8, 20, 45, 90, 170, 320, 580, 1000, 1800];
/// Grade 10 has no end, but needs one to have a middle.
const TYPICAL_END_OF_LAST_GRADE: u64 = 3200;
/// A player misjudges a distance by up to this many thousandths of a cell.
const MOST_MISJUDGEMENT: u32 = 900;
/// How far away the next floor seems, in thousandths of a cell.
const FLOOR_HEIGHT: u64 = 4000;
/// Players are simulated until they have had about this many cells between them.
const CELLS_FOR_ALL_PLAYERS: u64 = 4_000_000;
const MOST_PLAYERS: u64 = 8;

/// How hard a maze is.
#[derive(Clone, Copy)]
pub struct Effort {
    /// The moves of the shortest route, items and all.
    pub par: usize,
    /// The forks on the route whose wrong branch is deeper than a glance.
    pub forks: u64,
    /// A finer measure than the grade.
    pub points: u64,
}

impl Effort {
    /// The points at which a grade from 2 to 10 begins. For 11, those at which 10 typically ends.
    pub fn start_of_grade(grade: u8) -> u64 {
        let index = usize::from(grade.max(2)) - 2;
        GRADE_STARTS.get(index).copied().unwrap_or(TYPICAL_END_OF_LAST_GRADE)
    }

    /// From 1 to 10.
    pub fn grade(self) -> u8 {
        1 + GRADE_STARTS.iter().filter(|&&start| self.points >= start).count() as u8
    }
}

/// The points in the middle of a grade.
pub(super) fn typical_points(grade: u8) -> u64 {
    let start = |grade: u8| GRADE_STARTS.get(usize::from(grade).checked_sub(2)?).copied();
    (start(grade).unwrap_or(0) + start(grade + 1).unwrap_or(TYPICAL_END_OF_LAST_GRADE)) / 2
}

/// `None` if the maze has no route.
pub(super) fn effort(maze: &Maze) -> Result<Option<Effort>, Error> {
    if is_graded_by_walls(maze) {
        return Ok(Grader::new(maze)?.and_then(|grader| grader.exact()));
    }
    let Some(route) = maze.shortest_route()? else { return Ok(None) };
    let by_walls = effort(&maze.without_rules().without_terrain())?;
    let insight = if maze.has_rules() { maze.insight()?.map_or(0, |it| it.points) } else { 0 };
    Ok(Some(Effort {
        par: route.moves(),
        forks: by_walls.map_or(0, |effort| effort.forks),
        // A puzzle grows harder much faster than its ideas add up.
        points: by_walls.map_or(0, |effort| effort.points) + u64::from(insight).pow(2) / 10,
    }))
}

/// Whether a [`Grader`] sees all there is to the maze.
pub(super) fn is_graded_by_walls(maze: &Maze) -> bool {
    !maze.has_rules() && !maze.has_terrain()
}

/// All that decides a maze's points except its par, which can cost far more than the rest.
pub(super) struct Grader<'a> {
    /// The moves of the shortest route that ignores items.
    direct_moves: usize,
    forks: Forks,
    /// The moves that a simulated player takes beyond `direct_moves`.
    wasted_moves: u64,
    moves_for_a_point: u64,
    /// `None` if the maze has no items.
    waypoints: Option<WaypointGraph<'a>>,
}

impl<'a> Grader<'a> {
    /// `None` if walls cut the goal off.
    pub fn new(maze: &'a Maze) -> Result<Option<Self>, Error> {
        let Some(direct) = Solver::Bfs.solve(maze)?.into_route() else { return Ok(None) };
        let blocks_in_a_cell = if maze.is_blocks() { 2 } else { 1 };
        let goal = maze.grid.position(direct.end());
        let model = PlayerModel {
            maze,
            goal: maze.grid.point(goal),
            goal_floor: goal.floor,
            glance: GLANCE * blocks_in_a_cell,
        };
        let walked = with_graph!(maze, |graph| model.mean_moves(graph));
        let has_items = !maze.items.is_empty();
        Ok(Some(Self {
            direct_moves: direct.moves(),
            forks: with_graph!(maze, |graph| model.forks(graph, &direct)),
            wasted_moves: walked.saturating_sub(direct.moves() as u64),
            moves_for_a_point: blocks_in_a_cell.into(),
            waypoints: has_items.then(|| WaypointGraph::new(maze, maze.start, &[])),
        }))
    }

    /// `None` if items are out of reach, as for the next two.
    pub fn exact(&self) -> Option<Effort> {
        self.effort_by(WaypointGraph::par)
    }

    /// A quick upper bound on [`exact`](Self::exact).
    pub fn at_most(&self) -> Option<Effort> {
        self.effort_by(WaypointGraph::par_at_most)
    }

    /// How the maze's grade compares with `grade`. It works out the par only if bounds leave doubt.
    pub fn compare(&self, grade: u8) -> Option<Ordering> {
        if self.at_most()?.grade() < grade {
            Some(Ordering::Less)
        } else if self.effort_by(WaypointGraph::par_at_least)?.grade() > grade {
            Some(Ordering::Greater)
        } else {
            Some(self.exact()?.grade().cmp(&grade))
        }
    }

    fn effort_by(&self, par_of: fn(&WaypointGraph<'a>) -> Option<u32>) -> Option<Effort> {
        let par = match &self.waypoints {
            Some(waypoints) => par_of(waypoints)? as usize,
            None => self.direct_moves,
        };
        let detours = (par - self.direct_moves) as u64;
        let points = self.forks.points + (self.wasted_moves + detours) / self.moves_for_a_point;
        Some(Effort { par, forks: self.forks.count, points })
    }
}

/// The deep forks on a route.
#[derive(Default)]
struct Forks {
    count: u64,
    points: u64,
}

/// What to make of a branch that leads back to a cell that is already known.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Rejoining {
    /// It is open ground rather than a branch.
    Disqualifies,
    IsFine,
}

/// Someone who sees where the goal lies, and a few cells down each branch.
struct PlayerModel<'a> {
    maze: &'a Maze,
    goal: Point,
    goal_floor: u32,
    glance: u32,
}

impl PlayerModel<'_> {
    /// How far the goal looks, in a straight line.
    fn distance(&self, cell: Cell) -> u64 {
        let position = self.maze.grid.position(cell);
        let floors = u64::from(position.floor.abs_diff(self.goal_floor));
        self.maze.grid.point(position).distance(self.goal) + FLOOR_HEIGHT * floors
    }

    fn is_goal(&self, cell: Cell) -> bool {
        self.maze.goals.binary_search(&cell).is_ok()
    }

    /// Whether the branch that begins at `first` goes on past a glance, or holds a goal. This is a
    /// small breadth-first search through `unknown` cells, and `queue` is its working space.
    fn is_deep(
        &self,
        graph: impl Graph,
        unknown: &BitSet,
        first: Cell,
        rejoining: Rejoining,
        queue: &mut Vec<(Cell, u32)>,
    ) -> bool {
        queue.clear();
        queue.push((first, 1));
        let mut next = 0;
        while let Some(&(here, depth)) = queue.get(next) {
            next += 1;
            if depth > self.glance || self.is_goal(here) {
                return true;
            }
            let onward = graph.exits_to(unknown, here);
            if rejoining == Rejoining::Disqualifies {
                // The first cell always has one exit to a known cell: the fork itself.
                let exits_to_known = graph.exits(here).len() - onward.len();
                if exits_to_known > usize::from(depth == 1) {
                    return false;
                }
            }
            for cell in onward.iter().map(|way| graph.step(here, way)) {
                if queue.iter().all(|&(other, _)| other != cell) {
                    queue.push((cell, depth + 1));
                }
            }
        }
        false
    }

    fn forks(&self, graph: impl Graph, route: &Route) -> Forks {
        let mut off_route = self.maze.open_cells();
        route.cells().for_each(|cell| off_route.remove(cell));
        let mut queue = Vec::new();
        let mut forks = Forks::default();
        for (here, right) in route.cells().zip(route.cells().skip(1)) {
            for way in graph.exits_to(&off_route, here) {
                let wrong = graph.step(here, way);
                if self.is_deep(graph, &off_route, wrong, Rejoining::Disqualifies, &mut queue) {
                    let is_tempting = self.distance(wrong) < self.distance(right);
                    forks.count += 1;
                    forks.points +=
                        if is_tempting { POINTS_FOR_A_TEMPTING_FORK } else { POINTS_FOR_A_FORK };
                }
            }
        }
        forks
    }

    fn mean_moves(&self, graph: impl Graph) -> u64 {
        let players = (CELLS_FOR_ALL_PLAYERS / self.maze.grid.cell_count()).clamp(1, MOST_PLAYERS);
        (0..players).map(|player| self.play(graph, player)).sum::<u64>() / players
    }

    /// The moves of a player who takes the new passage that looks nearest the goal, and goes back
    /// when there is none.
    fn play(&self, graph: impl Graph, player: u64) -> u64 {
        let mut rng = Rng::new(player, Stream::Wandering);
        let mut unknown = self.maze.open_cells();
        let mut way_back = WayStack::default();
        let mut queue = Vec::new();
        let mut here = self.maze.start;
        let mut moves = 0;
        while !self.is_goal(here) {
            unknown.remove(here);
            if let Some(way) = self.choose(graph, &unknown, here, &mut rng, &mut queue) {
                way_back.push(graph.lattice(), graph.back(here, way));
                here = graph.step(here, way);
            } else if let Some(way) = way_back.pop(graph.lattice()) {
                here = graph.step(here, way);
            } else {
                break;
            }
            moves += 1;
        }
        moves
    }

    #[inline(always)]
    fn choose(
        &self,
        graph: impl Graph,
        unknown: &BitSet,
        here: Cell,
        rng: &mut Rng,
        queue: &mut Vec<(Cell, u32)>,
    ) -> Option<Way> {
        let new_exits = graph.exits_to(unknown, here);
        // In a corridor, nobody stops to look ahead.
        if let Some(only) = new_exits.only().filter(|_| graph.exits(here).len() <= 2) {
            return Some(only);
        }
        let is_deep = |&way: &Way| {
            self.is_deep(graph, unknown, graph.step(here, way), Rejoining::IsFine, queue)
        };
        let seeming_distance = |&way: &Way| {
            self.distance(graph.step(here, way)) + u64::from(rng.below(MOST_MISJUDGEMENT))
        };
        new_exits.iter().filter(is_deep).min_by_key(seeming_distance)
    }
}

//! A butterfly, or the spider, as it is seen: a little behind the rules, gliding after them.

use std::collections::VecDeque;
use std::f32::consts::{FRAC_PI_2, PI, TAU};

use mazewing_core::{Cell, Maze};
use mazewing_draw::geometry::Geometry;
use mazewing_draw::{Point, RouteLine};
use mazewing_game::Game;

/// After more moves than this at once, as when a replay is scrubbed, it appears at the end of them.
const MOST_TO_GLIDE: usize = 400;
const BUMP_SECONDS: f32 = 0.16;
const RING_SECONDS: f32 = 0.7;
const TURNS_A_SECOND: f32 = 22.0;

/// A point to pass through.
struct Stop {
    at: Point,
    /// How many times as long as over a path it takes to get there.
    slowness: f64,
    /// It is on another floor, or beyond a portal.
    is_jump: bool,
    /// Reaching it adds a cell to the trail.
    adds_cell: bool,
}

pub struct Avatar {
    pub at: Point,
    /// Radians, clockwise from up.
    pub turn: f32,
    /// The phase of the wings, in radians.
    pub flap: f32,
    pub trail: RouteLine,
    /// How many times as long as usual each move takes.
    pub slowness: f64,
    heading: f32,
    stops: VecDeque<Stop>,
    /// The last stop that it passed.
    passed: Point,
    /// Toward the wall that it has hit, and the seconds left of the recoil.
    bump: (Point, f32),
    /// The seconds left of the ring that leads the eye to where it has appeared.
    ring: f32,
}

/// The seconds that one move takes when a key is held.
pub fn step_seconds(maze: &Maze, speed_percent: u16) -> f64 {
    (if maze.is_blocks() { 7.5 } else { 10.5 }) / f64::from(speed_percent)
}

/// How many times as long as a path a cell takes to cross.
pub fn slowness(maze: &Maze, cell: Cell) -> f64 {
    f64::from(maze.cost(cell).min(16)).powf(0.7)
}

impl Avatar {
    pub fn new(game: &Game) -> Self {
        Self::at_end_of(game.maze(), game.path())
    }

    pub fn at_end_of(maze: &Maze, path: &[Cell]) -> Self {
        let at = maze.grid().centre(path.last().copied().unwrap_or(maze.start()));
        let trail = RouteLine::new(maze, path.iter().copied());
        Self {
            at,
            turn: 0.0,
            flap: 0.0,
            trail,
            slowness: 1.0,
            heading: 0.0,
            stops: VecDeque::new(),
            passed: at,
            bump: Default::default(),
            ring: RING_SECONDS,
        }
    }

    /// Sets out along whatever has changed in the game's path.
    pub fn follow(&mut self, game: &Game) {
        self.follow_path(game.maze(), game.path());
    }

    pub fn follow_path(&mut self, maze: &Maze, path: &[Cell]) {
        while let [.., before, last] = *self.trail.cells()
            && path.get(self.trail.cells().len() - 1) != Some(&last)
        {
            self.trail.truncate(self.trail.cells().len() - 1);
            for stop in self.stops.iter_mut() {
                stop.adds_cell = false;
            }
            self.add_move(maze, last, before, false);
        }
        for index in self.trail.cells().len()..path.len() {
            self.trail.push(maze, path[index]);
            self.add_move(maze, path[index - 1], path[index], true);
        }
        if self.stops.len() > MOST_TO_GLIDE {
            self.land();
        }
    }

    fn add_move(&mut self, maze: &Maze, from: Cell, to: Cell, is_forward: bool) {
        let grid = maze.grid();
        let is_jump = grid.position(from).floor != grid.position(to).floor
            || RouteLine::is_jump(maze, from, to);
        let slowness = if is_forward { slowness(maze, to) } else { 1.0 };
        let points = if is_jump { vec![grid.centre(to)] } else { grid.waypoints(from, to) };
        let last = points.len() - 1;
        let stop =
            |(index, at)| Stop { at, slowness, is_jump, adds_cell: is_forward && index == last };
        self.stops.extend(points.into_iter().enumerate().map(stop));
    }

    /// Ends the glide at once.
    pub fn land(&mut self) {
        self.advance(f64::INFINITY);
        self.turn = self.heading;
        self.bump.1 = 0.0;
        self.ring = 0.0;
    }

    /// Recoils from a wall that lies `toward`.
    pub fn bump(&mut self, toward: Point) {
        self.bump = (toward, BUMP_SECONDS);
        if self.stops.is_empty() {
            self.face(toward);
        }
    }

    /// Lets time pass. The farther behind it is, the faster it flies.
    pub fn glide(&mut self, seconds: f32, step_seconds: f64) {
        let mut from = self.at;
        let mut behind = 0.0f64;
        for stop in &self.stops {
            if !stop.is_jump {
                behind += (stop.at - from).length();
            }
            from = stop.at;
        }
        self.flap = (self.flap + seconds * if self.stops.is_empty() { 4.0 } else { 30.0 }) % TAU;
        self.advance(
            behind.max(1.0).powf(0.75) * f64::from(seconds) / (self.slowness * step_seconds),
        );
        let to_turn = (self.heading - self.turn + PI).rem_euclid(TAU) - PI;
        self.turn += to_turn * (1.0 - (-TURNS_A_SECOND * seconds).exp());
        self.bump.1 = (self.bump.1 - seconds).max(0.0);
        self.ring = (self.ring - seconds).max(0.0);
    }

    fn advance(&mut self, mut distance: f64) {
        while let Some(&Stop { at, is_jump, slowness, .. }) = self.stops.front() {
            let length = if is_jump { 0.0 } else { slowness * (at - self.at).length() };
            if length > 1e-9 {
                self.face(at - self.at);
            }
            if length > distance {
                self.at = self.at.toward(at, distance / length);
                return;
            }
            self.at = at;
            self.passed = at;
            distance -= length;
            self.stops.pop_front();
            if is_jump {
                self.ring = RING_SECONDS;
            }
        }
    }

    fn face(&mut self, toward: Point) {
        self.heading = toward.angle() as f32 + FRAC_PI_2;
    }

    pub fn is_gliding(&self) -> bool {
        !self.stops.is_empty()
    }

    /// Whether the next frame should come at once.
    pub fn is_animating(&self) -> bool {
        self.is_gliding() || self.bump.1 > 0.0 || self.ring > 0.0
    }

    /// From 1, when it has just appeared, to 0.
    pub fn ring(&self) -> f32 {
        self.ring / RING_SECONDS
    }

    /// Where to draw it.
    pub fn place(&self) -> Point {
        self.at + self.bump.0 * f64::from(0.16 * (PI * self.bump.1 / BUMP_SECONDS).sin())
    }

    /// It fades under a bridge.
    pub fn opacity(&self, maze: &Maze) -> f32 {
        match self.stops.front() {
            Some(stop) if maze.is_woven() && (stop.at - self.passed).length() > 1.9 => {
                (1.6 * (self.at - self.passed.toward(stop.at, 0.5)).length() as f32).clamp(0.2, 1.0)
            }
            _ => 1.0,
        }
    }

    /// How many cells of the trail it has reached, and the stretch from the last of them if it is
    /// on its way.
    pub fn trail_so_far(&self) -> (usize, Option<Vec<Point>>) {
        let ahead = self.stops.iter().filter(|stop| stop.adds_cell).count();
        let is_onward = self.stops.front().is_some_and(|stop| {
            stop.adds_cell && !stop.is_jump && (stop.at - self.passed).length() < 1.9
        });
        (self.trail.cells().len() - ahead, is_onward.then(|| vec![self.passed, self.at]))
    }
}

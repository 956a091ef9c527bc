//! Steering from inside the maze, where a way is ahead, to a side or behind.

use std::f64::consts::{FRAC_PI_2, PI, TAU};

use mazewing_core::{Cell, Maze, Shape, Way, Ways};
use mazewing_draw::Point;
use mazewing_draw::geometry::Geometry;

use crate::Game;

/// Degrees within which a way counts as ahead.
const AHEAD: f64 = 40.0;
/// Degrees within which two directions are the same.
const SAME: f64 = 5.0;
/// The sharpest bend that the player is turned round without asking, in degrees.
const GENTLE_BEND: f64 = 65.0;
/// The farthest that one turn goes to find an open way, in degrees.
const WIDEST_TURN: f64 = 140.0;

/// A turn on the spot.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rotation {
    /// To the next open way on the left or, without one, by about a quarter.
    Left,
    /// The same to the right.
    Right,
    /// To face the other way.
    Round,
}

/// The direction in which the player looks, in radians clockwise from east.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Facing(pub f64);

fn flat_exits(game: &Game) -> Ways {
    game.maze().exits(game.here()).without(Way::UP).without(Way::DOWN)
}

impl Facing {
    /// Toward the middle of a side of a cell.
    pub fn toward(maze: &Maze, cell: Cell, way: Way) -> Self {
        Self((maze.grid().side(cell, way).at(0.5) - maze.grid().centre(cell)).angle())
    }

    /// Down the open way that is nearest to the course of the last move.
    pub fn at_first(game: &Game) -> Self {
        Self::on_arrival(game).unwrap_or(Self(0.0)).toward_an_exit(game)
    }

    /// As a vector of length 1.
    pub fn direction(self) -> Point {
        Point::polar(1.0, self.0)
    }

    /// Degrees clockwise from here to `other`, from -180 to 180.
    pub fn degrees_to(self, other: Self) -> f64 {
        ((other.0 - self.0 + PI).rem_euclid(TAU) - PI).to_degrees()
    }

    /// The open way that a step forward takes.
    pub fn way_ahead(self, game: &Game) -> Option<Way> {
        self.nearest(game, flat_exits(game)).filter(|&way| self.offset(game, way).abs() < AHEAD)
    }

    /// Whether a turn would find an open way.
    pub fn has_opening(self, game: &Game, rotation: Rotation) -> bool {
        rotation == Rotation::Round || self.next_opening(game, rotation).is_some()
    }

    /// After a turn.
    #[must_use]
    pub fn turned(self, game: &Game, rotation: Rotation) -> Self {
        let wanted = Self(match rotation {
            Rotation::Left => self.0 - FRAC_PI_2 + 0.01,
            Rotation::Right => self.0 + FRAC_PI_2 - 0.01,
            Rotation::Round => self.0 + PI,
        });
        let way = match rotation {
            Rotation::Round => wanted.way_ahead(game),
            _ => self.next_opening(game, rotation),
        };
        way.map_or(wanted.squared_up(game), |way| Self::toward(game.maze(), game.here(), way))
    }

    /// After moves that have taken the player on.
    #[must_use]
    pub fn after_moving(self, game: &Game) -> Self {
        let Some(course) = Self::on_arrival(game) else { return self.toward_an_exit(game) };
        let mut gentle =
            flat_exits(game).iter().filter(|&way| course.offset(game, way).abs() < GENTLE_BEND);
        let only_bend = gentle.next().filter(|_| gentle.next().is_none());
        match course.way_ahead(game).or(only_bend) {
            Some(way) => Self::toward(game.maze(), game.here(), way),
            None => course.squared_up(game),
        }
    }

    /// After moves have been taken back from `left`: toward it, as before they were made.
    #[must_use]
    pub fn after_undoing(self, game: &Game, left: Cell) -> Self {
        let maze = game.maze();
        let grid = maze.grid();
        match maze.way_between(game.here(), left) {
            Some(way) if way.is_stairs() => self.toward_an_exit(game),
            Some(way) => Self::toward(maze, game.here(), way),
            None => {
                Self((grid.centre(left) - grid.centre(game.here())).angle()).toward_an_exit(game)
            }
        }
    }

    /// The name in the catalogues of where a way lies. It is not for stairs.
    pub(crate) fn label_id(self, game: &Game, way: Way) -> &'static str {
        let offset = self.offset(game, way);
        let [left, right] = match offset.abs() {
            _ if self.way_ahead(game) == Some(way) => return "relative-ahead",
            ..67.0 => ["relative-ahead-left", "relative-ahead-right"],
            ..113.0 => ["relative-left", "relative-right"],
            ..158.0 => ["relative-behind-left", "relative-behind-right"],
            _ => return "relative-behind",
        };
        if offset < 0.0 { left } else { right }
    }

    /// The place of a way in a spoken list: ahead first, and stairs last.
    pub(crate) fn rank(self, game: &Game, way: Way) -> (u32, bool) {
        if way.is_stairs() {
            return (u32::MAX, way == Way::DOWN);
        }
        let offset = self.offset(game, way);
        (offset.abs().round() as u32, offset > 0.0)
    }

    /// The course by which the player came in, unless that was by stairs or a portal.
    fn on_arrival(game: &Game) -> Option<Self> {
        let maze = game.maze();
        let grid = maze.grid();
        let here = game.here();
        let from = game.came_from()?;
        let back = maze.way_between(here, from)?;
        // A ring's cell may have two outer sides, and neither is in line with its middle.
        let ring = |cell| grid.position(cell).row;
        let leads_inward =
            |&way: &Way| grid.neighbour(here, way).is_some_and(|next| ring(next) < ring(here));
        if grid.shape() == Shape::Circle
            && ring(from) > ring(here)
            && let Some(inward) = grid.sides(here).iter().find(leads_inward)
        {
            return Some(Self::toward(maze, here, inward));
        }
        (!back.is_stairs()).then(|| Self(Self::toward(maze, here, back).0 + PI))
    }

    fn offset(self, game: &Game, way: Way) -> f64 {
        self.degrees_to(Self::toward(game.maze(), game.here(), way))
    }

    fn nearest(self, game: &Game, ways: Ways) -> Option<Way> {
        let off = |&way: &Way| self.offset(game, way).abs();
        ways.iter().min_by(|first, second| off(first).total_cmp(&off(second)))
    }

    fn next_opening(self, game: &Game, rotation: Rotation) -> Option<Way> {
        let sign = if rotation == Rotation::Left { -1.0 } else { 1.0 };
        let is_on_that_side =
            |&way: &Way| (SAME..WIDEST_TURN).contains(&(sign * self.offset(game, way)));
        self.nearest(
            game,
            flat_exits(game).iter().filter(is_on_that_side).fold(Ways::NONE, Ways::with),
        )
    }

    fn toward_an_exit(self, game: &Game) -> Self {
        let way = self.nearest(game, flat_exits(game));
        way.map_or(self, |way| Self::toward(game.maze(), game.here(), way))
    }

    /// Toward the nearest side. In a triangle, whose sides are far apart, it may face a corner.
    fn squared_up(self, game: &Game) -> Self {
        let grid = game.maze().grid();
        let Some(way) = self.nearest(game, grid.sides(game.here())) else { return self };
        let is_corner = grid.shape() == Shape::Triangle && self.offset(game, way).abs() > 59.0;
        if is_corner { self } else { Self::toward(game.maze(), game.here(), way) }
    }
}

//! The camera that trails the butterfly, swinging round corners and keeping out of the hedges.

use std::f64::consts::FRAC_PI_2;

use mazewing_draw::Point;
use mazewing_game::{Facing, Game};
use mazewing_inside::{Camera, Renderer, rise_at};

use super::{Pilot, floor_at};
use crate::board::Avatar;

/// How far behind the butterfly it is, given room: in a straight line, and while it swings.
const TRAILING: f64 = 0.62;
const TRAILING_IN_A_TURN: f64 = 0.4;
/// How quickly each of these settles, in e-folds a second.
const TURN_RATE: f64 = 15.0;
const CLOSING_RATE: f64 = 14.0;
const OPENING_RATE: f64 = 5.0;
const RISE_RATE: f64 = 18.0;
/// No move is this long in one frame, but stairs and portals are.
const LEAST_JUMP: f64 = 0.9;

pub struct ChaseCamera {
    /// The butterfly turns first, and the camera after it.
    butterfly: Facing,
    heading: Facing,
    trailing: f64,
    rise: f64,
    eye: Point,
    /// Where the butterfly was a frame ago, and the direction in which it last moved.
    last_at: Option<Point>,
    course: Point,
}

impl ChaseCamera {
    pub fn new(facing: Facing) -> Self {
        Self {
            butterfly: facing,
            heading: facing,
            trailing: TRAILING,
            rise: 0.0,
            eye: Point::default(),
            last_at: None,
            course: Point::default(),
        }
    }

    /// Lets `seconds` pass or, without them, cuts to where it should be. True if it is still
    /// moving.
    pub fn advance(
        &mut self,
        game: &Game,
        avatar: &Avatar,
        pilot: &Pilot,
        seconds: Option<f64>,
    ) -> bool {
        let maze = game.maze();
        let moved = self.last_at.replace(avatar.at).map(|before| avatar.at - before);
        let has_jumped =
            moved.is_none_or(|moved| moved.length() > LEAST_JUMP && avatar.ring() > 0.0);
        if let Some(moved) = moved.filter(|moved| moved.length() > 1e-6 && !has_jumped) {
            self.course = moved.unit();
        }
        let seconds = seconds.filter(|_| !has_jumped);
        let share = |rate: f64| seconds.map_or(1.0, |seconds| 1.0 - (-rate * seconds).exp());

        // On a long flight it looks down the passage that it is in, and not the last one.
        let cells_to_go = avatar.trail.cells().len() - avatar.trail_so_far().0;
        let wanted = match cells_to_go > 1 && !has_jumped {
            true => Facing(self.course.angle()),
            false => pilot.facing(),
        };
        self.butterfly.0 += self.butterfly.degrees_to(wanted).to_radians() * share(TURN_RATE);
        self.heading.0 += (self.butterfly.0 - self.heading.0) * share(TURN_RATE);
        let to_turn = self.heading.degrees_to(wanted).abs();

        let floor = floor_at(game, avatar.at);
        let eye_behind = |facing: Facing, distance: f64| {
            Renderer::eye_near(maze, floor, avatar.at, facing.direction() * -distance)
        };
        let most = if to_turn > 25.0 { TRAILING_IN_A_TURN } else { TRAILING };
        let to_trail = (eye_behind(wanted, most) - avatar.at).length() - self.trailing;
        self.trailing += to_trail * share(if to_trail < 0.0 { CLOSING_RATE } else { OPENING_RATE });
        self.eye = eye_behind(self.heading, self.trailing);

        let to_rise = rise_at(maze, self.eye, avatar.at, self.course) - self.rise;
        self.rise += to_rise * share(RISE_RATE);
        to_turn > 0.05 || to_trail.abs() > 1e-3 || to_rise.abs() > 1e-3
    }

    pub fn camera(&self, screen: Point) -> Camera {
        let level = Camera::level(self.eye, self.heading.0, screen);
        Camera { height: level.height + self.rise, ..level }
    }

    pub fn heading(&self) -> Facing {
        self.heading
    }

    /// At the top of a swoop the butterfly points as it does in the view from above.
    pub fn butterfly_heading(&self, swoop: f64, avatar: &Avatar) -> f64 {
        let from_above = Facing(f64::from(avatar.turn) - FRAC_PI_2);
        let share = (1.5 - 3.0 * swoop).clamp(0.0, 1.0);
        self.butterfly.0 + self.butterfly.degrees_to(from_above).to_radians() * share
    }
}

//! Where the eye is, and where on the screen it sees each place.

use std::f64::consts::{FRAC_PI_2, PI, TAU};

use mazewing_draw::{Point, point};

/// The height of the eye over level ground.
pub const EYE_HEIGHT: f64 = 0.5;
/// Nothing nearer to the eye than this is drawn.
pub(crate) const NEAREST: f64 = 0.04;
/// How far down the screen the horizon lies.
const HORIZON: f64 = 0.45;

/// A place on the plane, and a height.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Place {
    pub at: Point,
    pub height: f64,
}

pub(crate) fn place(at: Point, height: f64) -> Place {
    Place { at, height }
}

pub(crate) fn lerp(from: f64, to: f64, share: f64) -> f64 {
    from + (to - from) * share
}

/// 0 at `from` and 1 at `to`, easing in and out.
pub(crate) fn smoothstep(from: f64, to: f64, value: f64) -> f64 {
    let share = ((value - from) / (to - from)).clamp(0.0, 1.0);
    share * share * (3.0 - 2.0 * share)
}

/// An eye, and the screen that it looks through.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Camera {
    /// Its place on the plane.
    pub at: Point,
    /// Its height.
    pub height: f64,
    /// Radians, clockwise from east.
    pub heading: f64,
    /// Radians below the horizon.
    pub pitch: f64,
    /// The width and height of the screen, in points.
    pub screen: Point,
}

impl Camera {
    /// One between the hedges, looking level.
    pub fn level(at: Point, heading: f64, screen: Point) -> Self {
        Self { at, height: EYE_HEIGHT, heading, pitch: 0.0, screen }
    }

    /// This level camera, `share` of the way down from one that shows the plane as a map does: at
    /// `scale` points to a unit, with `corner` at the top left of the screen.
    #[must_use]
    pub fn swooping(self, corner: Point, scale: f64, share: f64) -> Self {
        let top = (self.focal_length() / scale).max(2.0);
        let start = corner + self.centre() * (1.0 / scale);
        let descent = smoothstep(0.1, 1.0, share);
        let height = top * (self.height / top).powf(descent);
        let pitch = FRAC_PI_2 * (1.0 - smoothstep(0.25, 1.0, share));
        let to_turn = (self.heading + FRAC_PI_2 + PI).rem_euclid(TAU) - PI;
        let heading = to_turn * smoothstep(0.15, 0.8, share) - FRAC_PI_2;
        // It is over the passage before it sinks between the hedges.
        let over = start.toward(self.at, smoothstep(0.05, 0.5, share));
        let behind = 0.4 * (height - crate::HEDGE_HEIGHT - 0.15).max(0.0) * pitch.cos();
        Self { at: over - Point::polar(behind, heading), height, heading, pitch, ..self }
    }

    /// Where on the screen a place at `height` is, unless it is behind the eye.
    pub fn screen_place(&self, at: Point, height: f64) -> Option<Point> {
        let projection = Projection::of(self);
        let seen = projection.view(place(at, height));
        (seen.depth > NEAREST).then(|| projection.screen(seen))
    }

    /// An upright screen gets a wider lens, or it would not show the ways to each side.
    fn focal_length(&self) -> f64 {
        (0.6 * (self.screen.x * self.screen.y).sqrt()).min(0.68 * self.screen.x)
    }

    fn centre(&self) -> Point {
        point(self.screen.x / 2.0, self.screen.y * HORIZON)
    }
}

/// A place as measured from the eye.
#[derive(Clone, Copy)]
pub(crate) struct ViewPlace {
    pub right: f64,
    pub up: f64,
    pub depth: f64,
}

#[derive(Clone, Copy)]
pub(crate) struct Projection {
    pub camera: Camera,
    pub forward: Point,
    pub focal_length: f64,
    pub centre: Point,
    /// The cosine and sine of the pitch.
    tilt: Point,
}

impl Projection {
    pub fn of(camera: &Camera) -> Self {
        Self {
            camera: *camera,
            forward: Point::polar(1.0, camera.heading),
            focal_length: camera.focal_length(),
            centre: camera.centre(),
            tilt: Point::polar(1.0, camera.pitch),
        }
    }

    pub fn view(&self, place: Place) -> ViewPlace {
        let x = place.at.x - self.camera.at.x;
        let y = place.at.y - self.camera.at.y;
        let ahead = x * self.forward.x + y * self.forward.y;
        let above = place.height - self.camera.height;
        ViewPlace {
            right: y * self.forward.x - x * self.forward.y,
            up: ahead * self.tilt.y + above * self.tilt.x,
            depth: ahead * self.tilt.x - above * self.tilt.y,
        }
    }

    pub fn screen(&self, seen: ViewPlace) -> Point {
        let scale = self.focal_length / seen.depth;
        point(self.centre.x + seen.right * scale, self.centre.y - seen.up * scale)
    }

    /// A bit for each edge of the view that a place lies more than `margin` beyond.
    pub fn outcode(&self, seen: ViewPlace, margin: f64) -> u8 {
        let depth = seen.depth / self.focal_length;
        let half_width = self.centre.x * depth + margin;
        u8::from(seen.right < -half_width)
            | u8::from(seen.right > half_width) << 1
            | u8::from(seen.up > self.centre.y * depth + margin) << 2
            | u8::from(seen.up < (self.centre.y - self.camera.screen.y) * depth - margin) << 3
            | u8::from(seen.depth < NEAREST - margin) << 4
    }

    /// Whether any of a ball may be in view.
    pub fn may_see(&self, centre: Place, radius: f64) -> bool {
        self.outcode(self.view(centre), 2.0 * radius) == 0
    }

    /// The distance along the ground. Hedges are upright, so this alone orders them.
    pub fn distance(&self, at: Point) -> f64 {
        (at - self.camera.at).length()
    }
}

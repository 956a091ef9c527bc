//! Holding a route over pixels against the picture.
//!
//! A wall that was missed makes a short cut, and leaves the true route open. So what may be a wall
//! is tried as one: if a route is left, that is the likelier.

mod bad_light;
mod doubts;

use mazewing_core::Position;

use super::inside::{Inside, PINHOLE, seal_breaks};
use super::slots::to_maze;
use crate::Error;
use crate::read::picture::centre_line::centred;
use crate::read::picture::ink::Tones;
use crate::read::picture::marks::Mark;
use crate::read::picture::plane::{
    INK, Plane, Point, Rect, X, Y, direction, distance, distance_to, middle_of, moved, normal,
    pixel, quantile,
};
use crate::read::picture::regions::{MAIN, ROAD, WALL};
use crate::read::picture::slices::pause;
use crate::read::picture::verify::lines::{self, Inspector, Stretch};
use crate::read::picture::verify::route::shortest_route;

/// How often a faint line on the route is made a wall, and the route sought again.
const MOST_REPAIRS: usize = 4;
/// A mark this many corridors from an end belongs to it, and is no wall.
const BESIDE_END: f64 = 2.0;
/// In corridors. A route is only near the middle, so its lanes keep well clear of the walls.
const STRETCH_WIDTH: f64 = 0.7;

/// Ways of reading more as wall, the strictest first: the palest ink that counts, and the widest
/// break that is closed, in corridors. What shows through from the back of a page is paler.
const STRICTER: [(u8, f64); 2] = [(INK / 3, PINHOLE), (INK / 3 * 2, 2.0 * PINHOLE)];

/// What a check found.
#[derive(Default)]
pub struct Checked {
    /// The middle line of the route; empty if there is none, or if it could not be checked.
    pub route: Vec<Point>,
    pub doubts: Vec<(Doubt, Point)>,
}

pub enum Doubt {
    LineAvoided,
    LineCrossed,
    Glare,
    Outside,
    Loop,
}

/// In pixels of a view.
pub struct RouteCheck<'a> {
    pub inside: &'a mut Inside,
    pub ends: [Position; 2],
    pub tones: &'a Tones,
    pub ink: &'a Plane,
    pub marks: &'a [Mark],
    pub inspector: &'a Inspector<'a>,
    pub is_photo: bool,
}

impl RouteCheck<'_> {
    /// Lines that the route can avoid are made walls.
    pub async fn run(self) -> Result<Checked, Error> {
        let mut doubts = Vec::new();
        if self.inside.corridor < lines::LEAST_CORRIDOR || !self.inside.is_maze {
            return Ok(Checked::default());
        }
        let Some(mut route) = self.route(&self.inside.slots).await? else {
            return Ok(Checked::default());
        };
        for (palest, widest_break) in STRICTER {
            let strict = self.stricter(palest, widest_break).await;
            let Some(other) = self.route(&strict).await? else { continue };
            if let Some(place) = self.short_cut(&route, &other, &strict) {
                doubts.push((Doubt::LineAvoided, place));
                self.inside.slots = strict;
                route = other;
            }
            break;
        }
        for _ in 0..MOST_REPAIRS {
            pause().await;
            let Some(Stretch { from, to, across }) = self.first_line(&route) else { break };
            let place = [X, Y].map(|axis| from[axis].midpoint(to[axis]));
            let mut walled = self.inside.slots.clone();
            draw_wall_across(&mut walled, place, across);
            let Some(other) = self.route(&walled).await? else {
                doubts.push((Doubt::LineCrossed, place));
                break;
            };
            doubts.push((Doubt::LineAvoided, place));
            self.inside.slots = walled;
            route = other;
        }
        self.add_doubts(&route, &mut doubts).await;
        Ok(Checked { route, doubts })
    }

    /// The middle line of the shortest route, if there is one.
    async fn route(&self, slots: &Plane) -> Result<Option<Vec<Point>>, Error> {
        let mut maze = to_maze(slots).await?;
        let [Ok(start), Ok(goal)] = self.ends.map(|end| maze.locate(end)) else { return Ok(None) };
        maze.set_start(start);
        maze.set_goal(goal);
        let Some(route) = shortest_route(&maze).await? else { return Ok(None) };
        let points = route.positions().map(pixel).map(middle_of).collect();
        Ok(Some(centred(&maze, points, self.inside.corridor).await))
    }

    /// The slots with wall wherever there is more ink than grain, except round the ends.
    async fn stricter(&self, palest: u8, widest_break: f64) -> Plane {
        /// How many times the upper quartile of the road's ink, which is only grain.
        const OVER_GRAIN: f64 = 3.0;
        let Inside { slots, corridor, .. } = &*self.inside;
        let ink = self.ink.blurred(1);
        pause().await;
        let some = slots.data.iter().zip(&ink.data).step_by(31).filter(|pair| *pair.0 == MAIN);
        let grain = quantile(&mut some.map(|pair| f64::from(*pair.1)).collect::<Vec<_>>(), 0.75);
        let palest = palest.max((OVER_GRAIN * grain).min(INK.into()) as u8);
        let mut strict = slots.clone();
        for (slot, &tone) in strict.data.iter_mut().zip(&ink.data) {
            *slot = if tone >= palest && matches!(*slot, ROAD | MAIN) { WALL } else { *slot };
        }
        pause().await;
        seal_breaks(&mut strict, widest_break * corridor);
        for end in self.ends {
            let around = Rect::of_pixel(pixel(end)).grown(*corridor as usize, slots.bounds());
            around.pixels().for_each(|[x, y]| strict.set(x, y, slots.at(x, y)));
        }
        strict
    }

    /// Where `route` goes through a wall of `strict`, if `other` takes another way to avoid that.
    fn short_cut(&self, route: &[Point], other: &[Point], strict: &Plane) -> Option<Point> {
        /// In corridors. Stepping round a speck adds less to a route.
        const LEAST_DETOUR: f64 = 2.0;
        /// A speck that both routes pass lies nearer to the other than this.
        const ASIDE: f64 = 0.4;
        let length =
            |line: &[Point]| line.windows(2).map(|two| distance(two[0], two[1])).sum::<f64>();
        if length(other) < length(route) + LEAST_DETOUR * self.inside.corridor {
            return None;
        }
        let steps = route.windows(2).flat_map(|two| {
            let step = direction(two[0], two[1]);
            (0..=distance(two[0], two[1]) as u32)
                .map(move |count| moved(two[0], step, count.into()))
        });
        let mut walls = steps.filter(|&point| strict.under(point) == WALL);
        walls.find(|&point| distance_to(point, other) > ASIDE * self.inside.corridor)
    }

    /// The first stretch of a route that has a faint line across it.
    fn first_line(&self, route: &[Point]) -> Option<Stretch> {
        /// More lines than one in this many stretches are the ruling of the paper.
        const RULED: usize = 12;
        let corridor = self.inside.corridor;
        let reach = |mark: &Mark| 0.5 * mark.bounds.longest_side() as f64 + corridor;
        // What seemed a letter, far from both ends, may be what is left of a wall.
        let is_meant = |mark: &&Mark| {
            let is_near = |&end: &Position| {
                distance(middle_of(pixel(end)), mark.centre) < reach(mark) + BESIDE_END * corridor
            };
            mark.hue.is_some() || self.ends.iter().any(is_near)
        };
        let marks: Vec<&Mark> = self.marks.iter().filter(is_meant).collect();
        let mut stretches = stretches_along(route, corridor);
        stretches.retain(|stretch| {
            marks.iter().all(|mark| distance(mark.centre, stretch.from) > reach(mark))
        });
        let crossed = self.inspector.crossed(&stretches);
        let first = crossed.first().filter(|_| crossed.len() <= 2.max(stretches.len() / RULED))?;
        Some(stretches.swap_remove(*first))
    }
}

/// A route cut into stretches that are short enough to be straight.
fn stretches_along(route: &[Point], corridor: f64) -> Vec<Stretch> {
    /// In corridors.
    const LENGTH: f64 = 0.3;
    let mut stretches = Vec::new();
    let Some(mut from) = route.first().copied() else { return stretches };
    for &to in route {
        if distance(from, to) >= LENGTH * corridor {
            let across = normal(direction(from, to)).map(|part| part * STRETCH_WIDTH * corridor);
            stretches.push(Stretch { from, to, across });
            from = to;
        }
    }
    stretches
}

/// Draws a wall from `middle` to each side, until it meets one.
fn draw_wall_across(slots: &mut Plane, middle: Point, across: Point) {
    let step = direction([0.0; 2], across);
    let longest = 3.0 * distance([0.0; 2], across);
    let mut pixels = Vec::new();
    for sign in [0.5, -0.5] {
        let points =
            (0..(2.0 * longest) as u32).map(|count| moved(middle, step, sign * f64::from(count)));
        let line = points.map(|point| point.map(|at| at as usize));
        pixels.extend(line.take_while(|&[x, y]| matches!(slots.get(x, y), Some(ROAD | MAIN))));
    }
    for pixel in pixels {
        let around = Rect::of_pixel(pixel).grown(1, slots.bounds());
        around.pixels().for_each(|[x, y]| slots.set(x, y, WALL));
    }
}

//! Holding a route over pixels against the picture.
//!
//! A wall that was missed makes a short cut, and leaves the true route open. So what may be a wall
//! is tried as one: if a route is left, that is the likelier.

use mazewing_core::Position;

use super::inside::{Inside, PINHOLE, seal_breaks};
use super::slots::{pixel, to_maze};
use crate::Error;
use crate::read::picture::centre_line::centred;
use crate::read::picture::ink::Tones;
use crate::read::picture::marks::Mark;
use crate::read::picture::plane::{
    INK, Plane, Point, Rect, X, Y, direction, distance, distance_to, middle_of, moved, normal,
    quantile,
};
use crate::read::picture::regions::{MAIN, OUTSIDE, ROAD, WALL};
use crate::read::picture::slices::pause;
use crate::read::picture::verify::lines::{self, Inspector, Stretch};
use crate::read::picture::verify::route::shortest_route;

/// How often a faint line on the route is made a wall, and the route sought again.
const MOST_REPAIRS: usize = 4;
/// A mark this many corridors from an end belongs to it, and is no wall.
const BESIDE_END: f64 = 2.0;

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
}

/// In pixels of a view.
pub struct RouteCheck<'a> {
    pub inside: &'a mut Inside,
    pub ends: [Position; 2],
    pub tones: &'a Tones,
    pub ink: &'a Plane,
    pub marks: &'a [Mark],
    pub inspector: &'a Inspector<'a>,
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
        pause().await;
        let corridor = self.inside.corridor;
        let is_under_glare = self.tones.glare(self.inspector.light_walls);
        // Glare wipes out a wall some way beyond where it is plain to see.
        let is_near_glare = |&at: &Point| around(at, corridor).any(&is_under_glare);
        let under_glare: Vec<Point> = route.iter().copied().filter(is_near_glare).collect();
        pause().await;
        // A lost piece of the outer wall makes no island, but a gap.
        let openings = self.inside.openings.iter().copied().map(middle_of);
        let is_on_route = |&gap: &Point| distance_to(gap, &route) < corridor;
        let at_opening = openings.filter(is_near_glare).find(is_on_route);
        if let Some(place) = at_opening.or_else(|| self.bright_patch(&route)) {
            doubts.push((Doubt::Glare, place));
        } else {
            // In shadow, glare is no brighter than paper, and shows only by the gap that it leaves.
            let is_no_end = |&gap: &Point| {
                self.ends.iter().all(|&end| distance(middle_of(pixel(end)), gap) > corridor)
            };
            let mut gaps = self.inside.openings.iter().copied().map(middle_of).filter(is_no_end);
            let passed_gap = gaps.find(|&gap| distance_to(gap, &route) < corridor);
            let place = under_glare.get(under_glare.len() / 2).copied().or(passed_gap);
            doubts.extend(
                place.filter(|_| self.inside.has_island()).map(|place| (Doubt::Glare, place)),
            );
        }
        Ok(Checked { route, doubts })
    }

    /// A place by the route that is far nearer to white than the rest of the road: glare too wide
    /// to stand out from its own surroundings.
    fn bright_patch(&self, route: &[Point]) -> Option<Point> {
        /// Of the way from the road's brightness to white.
        const LEAST_SHARE: f64 = 0.4;
        /// In levels. Uneven light does not add so many.
        const LEAST_RISE: f64 = 18.0;
        /// Road in a shadow must not count as usual.
        const LIT_ROAD: f64 = 0.8;
        if self.inspector.light_walls {
            return None;
        }
        let Inside { slots, corridor, .. } = &*self.inside;
        let levels = &self.tones.levels;
        let glare_over = |kind: u8| {
            let some =
                slots.data.iter().zip(&levels.data).step_by(31).filter(|pair| *pair.0 == kind);
            let usual =
                quantile(&mut some.map(|pair| f64::from(*pair.1)).collect::<Vec<_>>(), LIT_ROAD);
            usual + (LEAST_SHARE * (255.0 - usual)).max(LEAST_RISE)
        };
        // Grain brightens single pixels.
        let is_above = |at: Point, least: f64| {
            around(at, 0.15 * corridor).all(|point| f64::from(levels.under(point)) > least)
        };
        let on_road = glare_over(MAIN);
        // The paper outside may be whiter than the road.
        let in_gap = on_road.max(glare_over(OUTSIDE));
        let mut beside = route.iter().flat_map(|&at| around(at, *corridor));
        let ends = route.first().into_iter().chain(route.last());
        let mut at_ends = ends.flat_map(|&at| around(at, 0.5 * corridor));
        beside
            .find(|&at| slots.under(at) == MAIN && is_above(at, on_road))
            .or_else(|| at_ends.find(|&at| is_above(at, in_gap)))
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

/// A point, and those at this distance from it on four sides.
fn around(at: Point, distance: f64) -> impl Iterator<Item = Point> {
    let steps = [[0.0, 0.0], [1.0, 0.0], [0.0, 1.0], [-1.0, 0.0], [0.0, -1.0]];
    steps.into_iter().map(move |step| moved(at, step, distance))
}

/// A route cut into stretches that are short enough to be straight.
fn stretches_along(route: &[Point], corridor: f64) -> Vec<Stretch> {
    /// In corridors, as is the next.
    const LENGTH: f64 = 0.3;
    /// Less than the whole.
    const WIDTH: f64 = 0.7;
    let mut stretches = Vec::new();
    let Some(mut from) = route.first().copied() else { return stretches };
    for &to in route {
        if distance(from, to) >= LENGTH * corridor {
            // The route is only near the middle, so the lanes keep well clear of the walls.
            let across = normal(direction(from, to)).map(|part| part * WIDTH * corridor);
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

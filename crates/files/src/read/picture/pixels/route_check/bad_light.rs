//! Where glare, or the edge of a shadow, may have wiped out a wall by a route over pixels.

use crate::read::picture::ink::Lighting;
use crate::read::picture::marks::{Mark, REACH};
use crate::read::picture::pixels::inside::Inside;
use crate::read::picture::plane::{
    Point, around, distance, distance_to, middle_of, quantile, spread,
};
use crate::read::picture::regions::MAIN;
use crate::read::picture::verify::lines::Inspector;

/// How many corridors a false gap may be from what made it.
const FROM_CAUSE: f64 = 2.0;

/// A patch of road that is brighter than the rest.
struct Highlight {
    /// In levels.
    rise: f64,
    /// In corridors. Grain brightens only single pixels.
    radius: f64,
}

/// Uneven light does not make so strong a one.
const PLAIN: Highlight = Highlight { rise: 18.0, radius: 0.15 };
/// All that glare leaves on paper that is nearly white, or in a narrow corridor.
const SLIGHT: Highlight = Highlight { rise: 8.0, radius: 0.08 };

/// In pixels of a view.
pub struct LightCheck<'a> {
    inside: &'a Inside,
    lighting: &'a Lighting,
    inspector: &'a Inspector<'a>,
    has_island: bool,
    /// The level of the road where neither shadow nor glare is on it, unless the road is dark.
    usual_road: Option<f64>,
}

impl<'a> LightCheck<'a> {
    pub fn new(
        inside: &'a Inside,
        lighting: &'a Lighting,
        inspector: &'a Inspector<'a>,
        has_island: bool,
    ) -> Self {
        let usual_road = (!inspector.light_walls).then(|| usual_road(inside, inspector));
        Self { inside, lighting, inspector, has_island, usual_road }
    }

    /// The place that is most in doubt, if any is.
    pub fn suspect(&self, route: &[Point], marks: &[Mark]) -> Option<Point> {
        let corridor = self.inside.corridor;
        let gaps = self.inside.openings.iter().copied().map(middle_of);
        let gaps = gaps.filter(|&gap| distance_to(gap, route) < corridor);
        let is_marked = |gap: Point| {
            marks.iter().any(|mark| mark.is_disc && distance(mark.centre, gap) < REACH * corridor)
        };
        // A lost piece of the outer wall makes no island, but a gap. The outside comes in through
        // that, so the gap may be found some way from its cause.
        let is_in_bad_light = |gap: Point| {
            self.lighting.has_glare_near(gap, FROM_CAUSE * corridor) || self.is_unevenly_lit(gap)
        };
        let is_false =
            |&gap: &Point| self.is_near_glare(gap) || !is_marked(gap) && is_in_bad_light(gap);
        let place = gaps.clone().find(is_false).or_else(|| self.gap_in_pale_wall());
        let place = place.or_else(|| self.bright_road(route, &PLAIN));
        place.or_else(|| self.has_island.then(|| self.by_island(route, gaps))?)
    }

    /// A gap with a highlight in it, on the route or not. A little glare wipes out a pale wall, and
    /// the outside then takes in the glare and some of the maze.
    fn gap_in_pale_wall(&self) -> Option<Point> {
        /// Such a wall has less contrast.
        const PALE: f64 = 0.35;
        const LEAST: Highlight = Highlight { rise: 12.0, ..PLAIN };
        let level = self.usual_road.filter(|_| self.inspector.contrast < PALE)? + LEAST.rise;
        let has_highlight =
            |&gap: &Point| self.near(gap).any(|at| self.is_brighter(at, level, &LEAST));
        self.inside.openings.iter().copied().map(middle_of).find(has_highlight)
    }

    fn is_brighter(&self, at: Point, level: f64, Highlight { radius, .. }: &Highlight) -> bool {
        around(at, radius * self.inside.corridor)
            .all(|near| self.inspector.level(near) > Some(level))
    }

    /// Road by the route that is far nearer to white than the rest. Glare that is much wider than a
    /// corridor, or narrower than a thick wall, shows in no other way.
    fn bright_road(&self, route: &[Point], least: &Highlight) -> Option<Point> {
        /// Of the way from the road's brightness to white.
        const LEAST_SHARE: f64 = 0.4;
        let usual = self.usual_road?;
        let Inside { slots, corridor, .. } = self.inside;
        let is_road = |&at: &Point| slots.under(at) == MAIN;
        let level = usual + (LEAST_SHARE * (255.0 - usual)).max(least.rise);
        let is_bright = |&at: &Point| self.is_brighter(at, level, least);
        route.iter().flat_map(|&at| around(at, *corridor)).filter(is_road).find(is_bright)
    }

    /// Weaker signs count only if a lost wall has left another standing free.
    fn by_island(&self, route: &[Point], mut gaps: impl Iterator<Item = Point>) -> Option<Point> {
        let near_glare: Vec<Point> =
            route.iter().copied().filter(|&at| self.is_near_glare(at)).collect();
        // In shadow, glare is no brighter than paper, and shows only by the gap that it leaves.
        let is_no_end = |&gap: &Point| {
            let mut ends = route.first().into_iter().chain(route.last());
            ends.all(|&end| distance(end, gap) > self.inside.corridor)
        };
        let place = near_glare.get(near_glare.len() / 2).copied().or_else(|| gaps.find(is_no_end));
        place.or_else(|| self.bright_road(route, &SLIGHT))
    }

    /// Glare wipes out a wall some way beyond where it is plain to see.
    fn is_near_glare(&self, at: Point) -> bool {
        self.lighting.has_glare_near(at, self.inside.corridor)
    }

    /// Points where the cause of a false gap may be.
    fn near(&self, gap: Point) -> impl Iterator<Item = Point> {
        let step = FROM_CAUSE / 4.0 * self.inside.corridor;
        let on_axes = [1.0, 2.0, 3.0].into_iter().flat_map(move |steps| around(gap, steps * step));
        on_axes.flat_map(move |point| around(point, step))
    }

    /// Whether the light on the road changes quickly near a point.
    fn is_unevenly_lit(&self, at: Point) -> bool {
        /// A shadow takes more of the light than this,
        const SHADOW: f64 = 0.1;
        /// and glare more of what the paper has short of white.
        const GLARE: f64 = 0.4;
        /// In levels, which grain does not reach.
        const LEAST_CHANGE: f64 = 10.0;
        let road = self.near(at).filter(|&point| self.inside.slots.under(point) == MAIN);
        let mut levels: Vec<f64> = road.map(|point| self.lighting.paper_at(point)).collect();
        let [dim, bright] = [0.0, 1.0].map(|share| quantile(&mut levels, share));
        bright - dim > (SHADOW * bright).min(GLARE * (255.0 - dim)).max(LEAST_CHANGE)
    }
}

fn usual_road(Inside { slots, .. }: &Inside, inspector: &Inspector) -> f64 {
    /// Road in a shadow must not count as usual.
    const LIT_ROAD: f64 = 0.8;
    let some = spread(0, slots.height, 200)
        .flat_map(|y| spread(0, slots.width, 200).map(move |x| middle_of([x, y])));
    let road = some.filter(|&at| slots.under(at) == MAIN);
    let mut levels: Vec<f64> = road.filter_map(|at| inspector.level(at)).collect();
    quantile(&mut levels, LIT_ROAD)
}

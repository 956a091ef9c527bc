//! The signs of a lost wall that no repair can mend.

use super::bad_light::LightCheck;
use super::{BESIDE_END, Doubt, RouteCheck, STRETCH_WIDTH, stretches_along};
use crate::read::picture::marks::Mark;
use crate::read::picture::plane::{
    Point, Rect, direction, distance, middle_of, moved, normal, pixel,
};
use crate::read::picture::slices::pause;
use crate::read::picture::verify::lines::Stretch;

impl RouteCheck<'_> {
    /// `doubts` has those that the repairs left.
    pub(super) async fn add_doubts(&self, route: &[Point], doubts: &mut Vec<(Doubt, Point)>) {
        doubts.extend(self.line_in_gap().map(|place| (Doubt::LineCrossed, place)));
        pause().await;
        let islands = self.inside.islands();
        pause().await;
        let lighting = self.tones.lighting(self.inspector.light_walls);
        let check = LightCheck::new(self.inside, lighting, self.inspector, !islands.is_empty());
        doubts.extend(check.suspect(route, self.marks).map(|place| (Doubt::Glare, place)));
        // The walls of a maze in a deep frame hang on that frame, and make no island.
        if !islands.is_empty() {
            doubts.extend(self.in_margin(route).map(|place| (Doubt::Outside, place)));
        }
        if doubts.is_empty() && self.is_photo {
            doubts.extend(self.by_lone_loop(route, islands).map(|place| (Doubt::Loop, place)));
        }
    }

    /// An end at a gap that has a line across it: the outer wall was lost there.
    fn line_in_gap(&self) -> Option<Point> {
        /// In corridors, as is the next.
        const OUTSIDE: f64 = 0.5;
        const INSIDE: f64 = 0.3;
        /// As a share of a wall's.
        const LEAST_CONTRAST: f64 = 0.5;
        let corridor = self.inside.corridor;
        let has_line = |&gap: &[usize; 2]| {
            let (at, inward) = (middle_of(gap), self.inside.inward(gap));
            let is_in_gap = |mark: &Mark| {
                let is_meant =
                    mark.hue.is_some() || mark.is_disc || mark.shape.points_along(inward).is_some();
                is_meant && distance(mark.centre, at) < BESIDE_END * corridor
            };
            let stretch = Stretch {
                from: moved(at, inward, -OUTSIDE * corridor),
                to: moved(at, inward, INSIDE * corridor),
                across: normal(inward).map(|part| part * STRETCH_WIDTH * corridor),
            };
            !self.marks.iter().any(is_in_gap)
                && self.inspector.line_depth(&stretch) > LEAST_CONTRAST * self.inspector.contrast
        };
        let ends = self.ends.map(pixel).into_iter();
        ends.filter(|end| self.inside.openings.contains(end)).find(has_line).map(middle_of)
    }

    /// Where the route passes a wall that stands free. A maze has no loops or many, so one or two
    /// are likelier the work of a wall that the photo has lost.
    fn by_lone_loop(&self, route: &[Point], mut islands: Vec<Rect>) -> Option<Point> {
        const MOST_LONE: usize = 2;
        let corridor = self.inside.corridor;
        let is_mark = |island: &Rect| {
            let ends = self.ends.map(|end| Rect::of_pixel(pixel(end)));
            let mut marks = self.marks.iter().map(|mark| mark.bounds).chain(ends);
            marks.any(|mark| mark.grown(corridor as usize, self.ink.bounds()).contains(island))
        };
        islands.retain(|island| !is_mark(island));
        if islands.len() > MOST_LONE {
            return None;
        }
        let passed = |island: &Rect| {
            let near = island.grown(corridor as usize, self.ink.bounds());
            let is_near =
                |point: &Point| near.contains(&Rect::of_pixel(point.map(|at| at as usize)));
            let apart = |point: &Point| distance(*point, island.centre()) as u64;
            route.iter().copied().filter(is_near).min_by_key(apart)
        };
        islands.iter().find_map(passed)
    }

    /// Where the route runs between the maze and a dark table, which was taken for a wall.
    fn in_margin(&self, route: &[Point]) -> Option<Point> {
        /// In corridors, as is the next. The outside was closed wherever the margin is wider.
        const FARTHEST: f64 = 2.0;
        /// No thin wall is so deep.
        const DEPTH: f64 = 1.5;
        /// A look along a wall finds it as deep as a table, but at few stretches of a route.
        const LEAST_SHARE: f64 = 0.25;
        const SAMPLES_A_CORRIDOR: f64 = 8.0;
        if !self.tones.survey.has_thin_walls(self.inspector.light_walls) {
            return None;
        }
        let step = self.inside.corridor / SAMPLES_A_CORRIDOR;
        let meets_table = |from: Point, toward: Point| {
            let road = self.inspector.level(from).unwrap_or(0.0);
            let darkest_road = road * (1.0 - self.inspector.contrast / 2.0);
            let is_dark = |count: u32| {
                let level = self.inspector.level(moved(from, toward, step * f64::from(count)));
                level.is_some_and(|level| level < darkest_road)
            };
            let first = (0..(FARTHEST * SAMPLES_A_CORRIDOR) as u32).find(|&count| is_dark(count));
            first.is_some_and(|first| {
                (first..).take((DEPTH * SAMPLES_A_CORRIDOR) as usize).all(is_dark)
            })
        };
        let stretches = stretches_along(route, self.inside.corridor);
        let is_beside_table = |stretch: &&Stretch| {
            let aside = direction([0.0; 2], stretch.across);
            meets_table(stretch.from, aside) || meets_table(stretch.from, aside.map(|part| -part))
        };
        let beside: Vec<&Stretch> = stretches.iter().filter(is_beside_table).collect();
        let is_margin = beside.len() as f64 > LEAST_SHARE * stretches.len() as f64;
        is_margin.then(|| beside[beside.len() / 2].from)
    }
}

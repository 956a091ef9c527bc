//! The reading of a view with no grid: one block a pixel, with the outside closed.

mod clutter;
mod ends;
mod in_picture;
mod inside;
mod route_check;
mod slots;

use mazewing_core::internal::Phrase;
use mazewing_core::{Position, phrase};

use super::candidate::{
    Candidate, DOUBT_ON_PIXELS, NO_ROUTE, blank, glare_warning, outside_warning,
};
use super::decode::Raster;
use super::ends::Ends;
use super::flatten::View;
use super::ink::Tones;
use super::marks::coloured::{self, Coloured, Sizes};
use super::marks::{self, Mark, dark};
use super::placement::Placement;
use super::plane::{
    INK, Plane, Point, Rect, X, Y, distance, middle_of, pixel, position, position_at,
};
use super::regions::{MAIN, OUTSIDE, ROAD, WALL};
use super::slices::pause;
use super::verify::lines::{Inspector, LEAST_CORRIDOR};
use super::verify::route::shortest_route;
use crate::{Error, ReadOptions};
use clutter::{clear_surroundings, clear_table, erase_islands};
use inside::{Inside, PINHOLE, seal_breaks};
use route_check::{Checked, Doubt, RouteCheck};

/// What it adds that the road is not that of a maze with an outer wall.
const NO_MAZE: f64 = 0.3;
/// The levels of a robot's occupancy map: occupied, unknown and free.
const OCCUPANCY: [u8; 3] = [0, 205, 254];

/// `picture` is the size of the picture that the view is of. Positions are its pixels.
pub async fn read(view: &View, picture: [usize; 2], options: &ReadOptions) -> Candidate {
    let Some(mut tones) = Tones::of(&view.raster, view.subject) else {
        return Candidate::failed(blank(), 1.0);
    };
    pause().await;
    let plain = with_tones(view, &tones, picture, options).await;
    // More walls would open no route, and show no end.
    let lacks_no_wall = plain.penalty == NO_ROUTE
        || plain.penalty == DOUBT_ON_PIXELS && plain.warns_of("picture-ends-guessed");
    if plain.is_sure || lacks_no_wall || !tones.may_have_pale_lines() {
        return plain;
    }
    tones.restores_lines = true;
    let restored = with_tones(view, &tones, picture, options).await;
    let glare = plain.glare.or(restored.glare);
    Candidate { glare, ..if restored.penalty < plain.penalty { restored } else { plain } }
}

async fn with_tones(
    view: &View,
    tones: &Tones,
    picture: [usize; 2],
    options: &ReadOptions,
) -> Candidate {
    let sealed = attempt(view, tones, picture, options, true).await;
    let Some([place, _]) = sealed.placement().and_then(Placement::closest) else { return sealed };
    // What was taken for a flaw in a wall may be the only way through.
    let mut unsealed = attempt(view, tones, picture, options, false).await;
    if unsealed.placement().is_none_or(|placement| placement.closest.is_some()) {
        return sealed;
    }
    let warning = phrase!("picture-narrow", position = position_at(place));
    unsealed.warn(warning.with_remedy("clearer-picture"), Some(place));
    Candidate { is_sure: false, penalty: unsealed.penalty + DOUBT_ON_PIXELS, ..unsealed }
}

async fn attempt(
    view: &View,
    tones: &Tones,
    picture: [usize; 2],
    options: &ReadOptions,
    seals: bool,
) -> Candidate {
    let outcome = async {
        Reader::new(view, tones, options, seals).await?.read(picture, options, seals).await
    };
    outcome.await.unwrap_or_else(|error| Candidate::failed(error, 1.0))
}

/// Works in pixels of the view, until the maze is made.
struct Reader<'a> {
    view: &'a View,
    tones: &'a Tones,
    ink: Plane,
    inside: Inside,
    marks: Vec<Mark>,
    has_solution: bool,
    inspector: Inspector<'a>,
    /// Warnings, each with its place.
    doubts: Vec<(Phrase, Option<Point>)>,
}

impl<'a> Reader<'a> {
    async fn new(
        view: &'a View,
        tones: &'a Tones,
        options: &ReadOptions,
        seals: bool,
    ) -> Result<Self, Error> {
        let light_walls = tones.survey.has_light_lines() != options.invert;
        let (wall, road) = tones.survey.roles(light_walls);
        let mut ink = tones.ink(light_walls);
        pause().await;
        let corridor = road.width.clamp(1.0, ink.bounds().longest_side() as f64);
        let lifted = marks::lift(tones, light_walls, true, &mut ink);
        let mut figures = dark::figures(&ink, wall.width, corridor);
        figures.retain(|figure| figure.bounds.shortest_side() as f64 <= corridor);
        pause().await;

        // Arrows and letters are no walls, and must not close a gap or widen the outline.
        let mut slots = ink.map(|tone| if tone >= INK { WALL } else { ROAD });
        figures.iter().for_each(|figure| erase_islands(&mut slots, figure.bounds));
        let walls = slots.ink_bounds().ok_or_else(blank)?;
        if is_occupancy_map(&view.raster) {
            let unknown = slots
                .data
                .iter_mut()
                .zip(&view.raster.data)
                .filter(|(_, level)| **level == OCCUPANCY[1]);
            unknown.for_each(|(slot, _)| *slot = OUTSIDE);
        } else if let Some(maze) = view.maze {
            clear_surroundings(&mut slots, maze);
        } else if let Some(subject) = view.subject {
            clear_table(&mut slots, subject, corridor);
        }
        if seals {
            seal_breaks(&mut slots, PINHOLE * corridor);
        }
        pause().await;
        let inside = Inside::new(slots, corridor, road.median_run.max(corridor), wall.width).await;
        pause().await;
        let Coloured { spots, has_solution } =
            coloured_marks(tones, if inside.is_maze { inside.bounds } else { walls }, corridor);

        let inspector = Inspector {
            raster: &view.raster,
            light_walls,
            wall_width: wall.width,
            contrast: wall.contrast,
        };
        Ok(Self {
            view,
            tones,
            ink,
            inside,
            marks: [spots, lifted, figures].concat(),
            has_solution,
            inspector,
            doubts: Vec::new(),
        })
    }

    async fn read(
        mut self,
        picture: [usize; 2],
        options: &ReadOptions,
        is_sealed: bool,
    ) -> Result<Candidate, Error> {
        let mut ends = self.ends(options).await?;
        for end in ends.start.iter_mut().chain(&mut ends.goals) {
            *end = position(self.connect(pixel(*end)));
        }
        pause().await;
        let route = self.verify(&ends).await?;
        // This was read only to find a route, so it is not worth its place in a large picture.
        if !is_sealed
            && route.is_empty()
            && self.inside.is_maze
            && self.inside.corridor >= LEAST_CORRIDOR
        {
            return Err(blank());
        }
        let is_slight =
            options.start.is_none() && (self.is_too_simple(&route) || self.ends_on_table(&ends));
        let slots = self.in_picture(picture).await;
        let asked = options.start.iter().chain(&options.goals).copied();
        let asked: Vec<Position> = asked
            .filter(|&end| {
                matches!(slots.get(pixel(end)[X], pixel(end)[Y]), None | Some(ROAD | MAIN))
            })
            .collect();
        for end in ends.start.iter_mut().chain(&mut ends.goals) {
            // An end that was given stays on its very pixel.
            let given = asked.iter().copied().find(|&asked| self.to_view(asked) == *end);
            *end = given.unwrap_or_else(|| self.open_pixel(&slots, *end));
        }
        let mut placed = self.placed(&slots).await?;
        if self.inside.is_closed && (!self.inside.is_maze || is_slight) && !options.pixels {
            placed.warn(phrase!("picture-unlike-maze").with_remedy("clearer-picture"), []);
        }
        ends.apply(&mut placed.reading)?;
        pause().await;
        let spare_openings = self.inside.openings.len().saturating_sub(2);
        let flaws = placed.reading.warnings.len() + spare_openings;
        let is_maze = self.inside.is_maze && !placed.reading.warns_of("picture-route-outside");
        let penalty = DOUBT_ON_PIXELS * flaws as f64 + if is_maze { 0.0 } else { NO_MAZE };
        let glare = self.doubts.iter().find(|(warning, _)| warning.id == "picture-glare");
        if shortest_route(&placed.reading.maze).await?.is_none() {
            placed.warn_of_no_route(|_| 0.0).await;
        }
        Ok(Candidate {
            route,
            glare: glare.and_then(|&(_, place)| Some(self.view.to_picture.apply(place?))),
            ..placed.weigh(penalty, flaws == 0 && is_maze)
        })
    }

    /// Whether a route without spots is straight or keeps to a corner of what was taken for the
    /// maze, as one does that runs between a page's edge and the outer wall, or inside a hedge.
    fn is_too_simple(&self, route: &[Point]) -> bool {
        /// Of the longest side. A route to the centre spans a half.
        const LEAST_SPAN: f64 = 0.25;
        /// Its length, over the distance between its ends.
        const LEAST_WINDING: f64 = 1.2;
        let whole = self.view.maze.or(self.view.subject).unwrap_or(self.ink.bounds());
        let least = LEAST_SPAN
            * whole.longest_side() as f64
            * self.view.to_picture.scale_at(whole.centre());
        let [first, .., last] = *route else { return false };
        let length: f64 = route.windows(2).map(|two| distance(two[0], two[1])).sum();
        let is_straight = length < LEAST_WINDING * distance(first, last);
        let has_spots = self.marks.iter().any(|mark| mark.hue.is_some() && mark.is_disc);
        (self.inside.openings.len() >= 2 || !has_spots)
            && (is_straight || route.iter().all(|&point| distance(point, first) < least))
    }

    /// Whether an end is at the edge of a photo and far from its page, as when the grain of the
    /// table was taken for walls.
    fn ends_on_table(&self, ends: &Ends) -> bool {
        let Some(page) = self.view.subject.filter(|_| self.view.is_photo) else { return false };
        let (all, reach) = (self.ink.bounds(), self.inside.corridor as usize);
        let is_on_table = |&end: &Position| {
            let end = Rect::of_pixel(pixel(end));
            end.grown(1, all).area() < 9 && !page.grown(reach, all).contains(&end)
        };
        ends.start.iter().chain(&ends.goals).any(is_on_table)
    }

    fn to_view(&self, end: Position) -> Position {
        position_at(self.view.to_picture.inverse().apply(middle_of(pixel(end))))
    }

    fn to_picture(&self, pixel: [usize; 2]) -> Position {
        position_at(self.view.to_picture.apply(middle_of(pixel)))
    }

    /// Holds the route against the pixels, and mends the walls or tells of a doubt. Gives the
    /// route in pixels of the picture.
    async fn verify(&mut self, ends: &Ends) -> Result<Vec<Point>, Error> {
        let (Some(start), Some(&goal)) = (ends.start, ends.goals.first()) else {
            return Ok(Vec::new());
        };
        let check = RouteCheck {
            inside: &mut self.inside,
            ends: [start, goal],
            tones: self.tones,
            ink: &self.ink,
            marks: &self.marks,
            inspector: &self.inspector,
            is_photo: self.view.is_photo,
        };
        let Checked { route, doubts } = check.run().await?;
        for (doubt, place) in doubts {
            let at = self.to_picture(place.map(|at| at as usize));
            let warning =
                match doubt {
                    Doubt::LineAvoided => phrase!("picture-line-avoided", position = at)
                        .with_remedy("clearer-picture"),
                    Doubt::LineCrossed => phrase!("picture-line-crossed", position = at)
                        .with_remedy("clearer-picture"),
                    Doubt::Glare => glare_warning(at),
                    Doubt::Outside => outside_warning(at),
                    Doubt::Loop => {
                        phrase!("picture-loop", position = at).with_remedy("clearer-picture")
                    }
                };
            self.doubts.push((warning, Some(place)));
        }
        Ok(route.into_iter().map(|point| self.view.to_picture.apply(point)).collect())
    }
}

fn is_occupancy_map(raster: &Raster) -> bool {
    raster.channels == 1 && raster.data.iter().all(|level| OCCUPANCY.contains(level))
}

fn coloured_marks(tones: &Tones, walls: Rect, corridor: f64) -> Coloured {
    /// In square corridors: a dot a seventh of a corridor across.
    const LEAST_SPOT: f64 = 0.02;
    let sizes = Sizes {
        corridor,
        longest: (3.0 * corridor).max(0.05 * tones.levels.bounds().longest_side() as f64),
        least_area: (LEAST_SPOT * corridor * corridor).max(3.0),
    };
    let beyond = |point: Point| {
        let [across, down] = [X, Y]
            .map(|at| (walls.from[at] as f64 - point[at]).max(point[at] - walls.to[at] as f64));
        across.max(down) / corridor
    };
    coloured::find(tones.colour.as_ref(), &sizes, beyond)
}

//! The reading of a view with no grid: one block a pixel, with the outside closed.

mod bad_light;
mod clutter;
mod inside;
mod route_check;
mod slots;

use mazewing_core::internal::Phrase;
use mazewing_core::{Position, phrase};

use super::candidate::{
    Candidate, DOUBT_ON_PIXELS, NO_ROUTE, Placed, blank, glare_warning, outside_warning,
};

use super::decode::Raster;
use super::ends::Ends;
use super::ends::clues::{Clues, Opening};
use super::flatten::View;
use super::grid::lattice::Lattice;
use super::homography::Homography;
use super::ink::Tones;
use super::ink::tint::Hue;
use super::marks::coloured::{self, Coloured, Sizes};
use super::marks::{self, Mark, dark};
use super::outside;
use super::placement::Placement;
use super::plane::{INK, Plane, Point, Rect, X, Y, around, distance, middle_of};
use super::regions::{MAIN, OUTSIDE, ROAD, WALL};
use super::slices::{pause, pause_after_row};
use super::verify::lines::{Inspector, LEAST_CORRIDOR};

use crate::error::failure;
use crate::{Error, ReadOptions, Reading};
use clutter::{clear_surroundings, clear_table, erase_islands};
use inside::{Inside, PINHOLE, seal_breaks};
use route_check::{Checked, Doubt, RouteCheck};
use slots::{pixel, position, to_maze};

/// An end this many corridors from the middle of an opening is at it: a spot in the first cell.
const AT_OPENING: f64 = 1.3;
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
    if restored.penalty < plain.penalty { restored } else { plain }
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
    let warning = phrase!("picture-narrow", position = position(place.map(|at| at as usize)));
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
        let is_slight = options.start.is_none() && self.is_too_simple(&route);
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
        Ok(Candidate {
            route,
            glare: glare.and_then(|&(_, place)| Some(self.view.to_picture.apply(place?))),
            ..placed.weigh(penalty, flaws == 0 && is_maze, |_| 0.0).await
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

    fn to_view(&self, end: Position) -> Position {
        position(self.view.to_picture.inverse().apply(middle_of(pixel(end))).map(|at| at as usize))
    }

    fn to_picture(&self, pixel: [usize; 2]) -> Position {
        position(self.view.to_picture.apply(middle_of(pixel)).map(|at| at as usize))
    }

    async fn ends(&mut self, options: &ReadOptions) -> Result<Ends, Error> {
        let mut in_view = options.clone();
        in_view.start = options.start.map(|start| self.to_view(start));
        in_view.goals = options.goals.iter().map(|&goal| self.to_view(goal)).collect();
        let inside = &self.inside;
        let opening = |at: [usize; 2]| Opening {
            cell: position(at),
            at: middle_of(at),
            inward: inside.inward(at),
        };
        let openings: Vec<Opening> = inside.openings.iter().copied().map(opening).collect();
        // With no opening to belong to, a spot outside is an end by itself.
        let cell_at = |point: Point| {
            let [x, y] = inside.nearest_road(point, inside.corridor)?;
            (openings.is_empty()
                || inside.slots.at(x, y) == MAIN
                || inside.slots.at(x, y) == ROAD && self.is_deep(point))
            .then(|| position([x, y]))
        };
        let marks = self.marks.iter().filter(|mark| {
            mark.hue.is_some()
                || inside.is_maze && (!openings.is_empty() || self.is_deep(mark.centre))
        });
        let mut clues = Clues::gather(marks, &openings, inside.corridor, cell_at);
        clues.gap_reach = (AT_OPENING * inside.corridor) as u32;

        let mut ends = Ends::choose(&in_view, &clues);
        if ends.goals.len() > 1 && options.goals.is_empty() {
            // With no grid to hold them against, these are likelier flowers than goals.
            let warning = phrase!("picture-spots-unsure", count = clues.spots.len());
            self.doubts.push((warning.with_remedy("place-ends"), None));
        }
        if ends.is_whole() {
            self.doubts.extend(self.ignored_mark(&ends, &clues, options));
            return Ok(ends);
        }

        let (middle, is_room) = inside.middle().await.ok_or_else(blank)?;
        clues.room = is_room.then(|| position(middle));
        ends = Ends::choose(&in_view, &clues);
        if ends.is_whole() {
            self.doubts.extend(self.ignored_mark(&ends, &clues, options));
        } else if !options.pixels && !(1..=4).contains(&openings.len()) {
            return Err(failure!(Ambiguous, "picture-no-grid").with_remedy("solve-on-pixels"));
        }
        let place = |at: usize| position([at % inside.slots.width, at / inside.slots.width]);
        let first = memchr::memchr(MAIN, &inside.slots.data).map(place).ok_or_else(blank)?;
        let last = memchr::memrchr(MAIN, &inside.slots.data).map(place).ok_or_else(blank)?;
        match clues.gaps[..] {
            [] => ends.guess(first, last),
            [only] if ends.has_within(only, clues.gap_reach) => {
                ends.guess(position(middle), position(middle));
            }
            [only] => ends.guess(only, position(middle)),
            [first, .., last] => ends.guess(first, last),
        }
        Ok(ends)
    }

    /// Many figures are ornaments, but a lone one was likely drawn for an end. So was a disc, a
    /// mark at a gap, and a green or red dot where a lost wall has let the outside in.
    fn ignored_mark(
        &self,
        ends: &Ends,
        clues: &Clues,
        options: &ReadOptions,
    ) -> Option<(Phrase, Option<Point>)> {
        let is_unused = |cell: &Position| !ends.has_within(*cell, 2 * clues.gap_reach);
        let figures: Vec<Position> =
            clues.figures.iter().map(|figure| figure.cell).filter(is_unused).collect();
        let lone =
            figures.first().copied().filter(|_| figures.len() == 1 && clues.spots.len() <= 1);
        let near_maze = self.inside.bounds.grown(clues.gap_reach as usize, self.ink.bounds());
        let is_dot = |mark: &&Mark| {
            matches!(mark.hue, Some(Hue::Green | Hue::Red))
                && mark.is_disc
                && near_maze.contains(&mark.bounds)
        };
        let is_spot = |dot: &Mark| clues.spots.iter().any(|spot| Some(spot.1) == dot.hue);
        let dot = self.marks.iter().filter(is_dot).find(|dot| !is_spot(dot));
        let dot = dot.map(|dot| position(dot.centre.map(|at| at as usize)));
        let discs = clues.figures.iter().filter(|figure| figure.is_disc).map(|disc| disc.cell);
        let gaps = clues.marked_gaps.iter().map(|(gap, _)| *gap);
        let ignored = lone.or(dot).or_else(|| discs.chain(gaps).find(is_unused));
        let place = pixel(ignored.filter(|_| options.start.is_none())?);
        let warning = phrase!("picture-mark-ignored", position = self.to_picture(place));
        Some((warning.with_remedy("place-ends"), Some(middle_of(place))))
    }

    /// Whether a point is too far from the outside to be in a notch of the outer wall.
    fn is_deep(&self, point: Point) -> bool {
        around(point, self.inside.corridor).all(|near| self.inside.slots.under(near) != OUTSIDE)
    }

    /// Nobody can point at one pixel, so an end that just misses its corridor is moved into it,
    /// and one outside is joined to the nearest opening.
    fn connect(&mut self, mut end: [usize; 2]) -> [usize; 2] {
        let corridor = self.inside.corridor;
        if corridor >= 3.0
            && let Some(road) =
                self.inside.nearest_road(middle_of(end), corridor).filter(|&road| road != end)
        {
            let warning = phrase!(
                "picture-end-on-wall",
                position = self.to_picture(end),
                road = self.to_picture(road)
            );
            self.doubts.push((warning.with_remedy("place-ends"), Some(middle_of(end))));
            end = road;
        }
        if self.inside.slots.get(end[X], end[Y]) != Some(OUTSIDE) {
            return end;
        }
        self.inside.slots.replace(MAIN, ROAD);
        let least_region = (6.0 * corridor * corridor) as usize;
        let Some(opening) = outside::lead_in(
            &mut self.inside.slots,
            end,
            least_region,
            (3.0 * corridor) as usize + 1,
        ) else {
            return end;
        };
        let warning = phrase!("picture-end-outside", position = self.to_picture(end));
        self.doubts.push((warning.with_remedy("place-ends"), Some(middle_of(end))));
        opening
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
                };
            self.doubts.push((warning, Some(place)));
        }
        Ok(route.into_iter().map(|point| self.view.to_picture.apply(point)).collect())
    }

    /// The slots on the pixels of the picture.
    async fn in_picture(&self, [width, height]: [usize; 2]) -> Plane {
        let slots = &self.inside.slots;
        if self.view.to_picture == Homography::IDENTITY {
            return slots.clone();
        }
        // A wall one pixel wide may fall between the pixels of a picture that is turned against it.
        let mut slots = slots.clone();
        if self.view.maze.is_some() && self.inside.corridor >= LEAST_CORRIDOR {
            let mut walls = slots.map(|slot| u8::from(slot == WALL));
            outside::widen(&mut walls, 1);
            for (slot, _) in slots.data.iter_mut().zip(walls.data).filter(|pair| pair.1 == 1) {
                *slot = WALL;
            }
        }
        let to_view = self.view.to_picture.inverse();
        let slot_at = |pixel: [usize; 2]| match to_view.apply(middle_of(pixel)) {
            [x, y] if x >= 0.0 && y >= 0.0 => slots.get(x as usize, y as usize).unwrap_or(OUTSIDE),
            _ => OUTSIDE,
        };
        let mut mapped = Plane { width, height, data: vec![OUTSIDE; width * height] };
        let Some(Rect { from, to }) =
            slots.map(|slot| if slot == OUTSIDE { 0 } else { WALL }).ink_bounds()
        else {
            return mapped;
        };
        let corners = [from, [to[X], from[Y]], to, [from[X], to[Y]]]
            .map(|corner| pixel(self.to_picture(corner)).map(|at| at.min(width.max(height))));
        let around = corners
            .into_iter()
            .fold(Rect::of_pixel(corners[0]), |all, corner| all.union(&Rect::of_pixel(corner)));
        let Rect { from, to } = around.grown(2, mapped.bounds());
        for y in from[Y]..to[Y] {
            (from[X]..to[X]).for_each(|x| mapped.set(x, y, slot_at([x, y])));
            pause_after_row(y, width).await;
        }
        mapped
    }

    /// The open pixel of the picture that is nearest to a pixel of the view.
    fn open_pixel(&self, slots: &Plane, end: Position) -> Position {
        let [x, y] = pixel(self.to_picture(pixel(end)));
        let around = Rect::of_pixel([x, y]).grown(4, slots.bounds());
        let open = around.pixels().filter(|&[x, y]| matches!(slots.at(x, y), ROAD | MAIN));
        position(
            open.min_by_key(|pixel| pixel[X].abs_diff(x) + pixel[Y].abs_diff(y)).unwrap_or([x, y]),
        )
    }

    async fn placed(&self, slots: &Plane) -> Result<Placed, Error> {
        let mut reading = Reading::new(
            to_maze(slots).await?,
            phrase!("picture-pixels", rows = slots.height, cols = slots.width),
        );
        let notes = [
            self.inside.is_closed.then(|| phrase!("picture-outside-closed")),
            self.inspector.light_walls.then(|| phrase!("picture-light-walls")),
            self.has_solution.then(|| phrase!("picture-solution")),
        ];
        reading.notes.extend(notes.into_iter().flatten());

        let to_picture = &self.view.to_picture;
        let Rect { from, to } = self.view.maze.unwrap_or(self.inside.bounds);
        let corners = [from, [to[X], from[Y]], to, [from[X], to[Y]]];
        let corridor = self.inside.corridor * to_picture.scale_at(self.inside.bounds.centre());
        let size = slots.bounds().to;
        let placement = Placement {
            freehand: true,
            corners: corners.map(|corner| to_picture.apply(corner.map(|at| at as f64))),
            ..Placement::new(size, size, Lattice::of_pixels(), Homography::IDENTITY, corridor)
        };
        let mut placed = Placed { reading, placement };
        for (warning, place) in &self.doubts {
            placed.warn(warning.clone(), place.map(|place| to_picture.apply(place)));
        }
        if !self.inside.is_closed {
            placed.warn(phrase!("picture-no-inside"), []);
        }
        Ok(placed)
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

//! One way of reading a picture, to be weighed against others.

use mazewing_core::internal::Phrase;
use mazewing_core::{Position, phrase};

use super::flatten::polygon;
use super::placement::Placement;
use super::plane::{Point, distance_to};
use super::verify::closest;
use crate::error::failure;
use crate::{Error, Reading, Warning};

/// What it adds to a candidate's penalty that its ends cannot be joined, or are not in it. Nearly
/// every maze that is worth a picture has a route.
pub const NO_ROUTE: f64 = 0.12;

/// A grid with a higher penalty gives way to a reading on pixels that is sure.
pub const POOR_GRID: f64 = 0.15;

/// What each warning adds to the penalty of a reading on pixels.
pub const DOUBT_ON_PIXELS: f64 = 0.03;

/// In a photo, so few may fit a grid by chance.
pub const FEW_CELLS: usize = 60;

/// The largest part of a maze, as a share of its area. Two views of the whole differ by less.
const LARGEST_PART: f64 = 0.8;

pub struct Candidate {
    /// An error if the options do not fit this reading, though they may fit another.
    pub outcome: Result<Reading, Error>,
    /// How little it looks like the maze that was meant, from 0.
    pub penalty: f64,
    /// Whether no other way of reading is worth trying.
    pub is_sure: bool,
    /// Whether the walls keep too loosely to a grid that was found.
    pub is_forced: bool,
    /// A place where glare may hide a wall, in pixels of the picture.
    pub glare: Option<Point>,
    /// In pixels of the picture. On pixels, it is empty unless it was checked.
    pub route: Vec<Point>,
}

/// A reading with its place in the picture, while warnings are gathered.
pub struct Placed {
    pub reading: Reading,
    pub placement: Placement,
}

impl Placed {
    pub fn warn(&mut self, warning: Phrase, places: impl IntoIterator<Item = Point>) {
        self.reading.warnings.push(Warning(warning));
        self.placement.doubts.extend(places);
    }

    /// For a maze with no route. `strength` tells how solid the wall between two squares looks, and
    /// the weakest of the nearest is reported.
    pub async fn warn_of_no_route(&mut self, strength: impl Fn([Position; 2]) -> f64) {
        let pairs = closest::nearest_pairs(&self.reading.maze).await;
        let pairs = pairs.into_iter().map(|pair| (strength(pair), pair));
        let closest = pairs.min_by(|one, other| one.0.total_cmp(&other.0)).map(|(_, pair)| pair);
        if let Some(pair @ [near, far]) = closest {
            self.placement.closest = Some(pair.map(|square| self.placement.centre(square)));
            let warning =
                phrase!("picture-no-route", near = near, far = far).with_remedy("check-closest");
            self.warn(warning, []);
        }
    }

    pub fn weigh(self, penalty: f64, is_sure: bool) -> Candidate {
        let has_route = self.placement.closest.is_none();
        Candidate {
            outcome: Ok(Reading { placement: Some(self.placement), ..self.reading }),
            penalty: penalty + if has_route { 0.0 } else { NO_ROUTE },
            is_sure: is_sure && has_route,
            is_forced: false,
            glare: None,
            route: Vec::new(),
        }
    }
}

impl Candidate {
    pub fn warns_of(&self, id: &str) -> bool {
        self.outcome.as_ref().is_ok_and(|reading| reading.warns_of(id))
    }

    pub fn placement(&self) -> Option<&Placement> {
        self.outcome.as_ref().ok()?.placement.as_ref()
    }

    pub fn cell_count(&self) -> usize {
        self.placement().map_or(0, |placement| placement.cells.iter().product())
    }

    /// Warns of glare at a place in the picture, if that is in the maze.
    pub fn warn_of_glare(&mut self, place: Point) {
        if let Some(cell) = self.placement().and_then(|placement| placement.cell_at(place)) {
            self.warn(glare_warning(cell), Some(place));
        }
    }

    /// Adds a warning, unless there is one like it.
    pub fn warn(&mut self, warning: Phrase, place: Option<Point>) {
        if !self.warns_of(warning.id)
            && let Ok(reading) = &mut self.outcome
        {
            reading.warnings.push(Warning(warning));
            reading.placement.iter_mut().for_each(|placement| placement.doubts.extend(place));
        }
    }

    pub fn has_same_maze(&self, other: &Self) -> bool {
        matches!((&self.outcome, &other.outcome), (Ok(one), Ok(other)) if one.maze == other.maze)
    }

    /// A place where its route parts from another.
    pub fn parting_from(&self, other: &[Point]) -> Option<Point> {
        /// In corridors. Two views put an end at an opening up to this far apart.
        const APART: f64 = 2.0;
        let apart = APART * self.placement()?.corridor;
        let off = |one: &[Point], other: &[Point]| {
            let mut some = one.iter().step_by(one.len().div_ceil(200).max(1)).copied();
            some.find(|&point| !other.is_empty() && distance_to(point, other) > apart)
        };
        off(&self.route, other).or_else(|| off(other, &self.route))
    }

    /// Whether it is some of the cells of `whole`.
    pub fn is_part_of(&self, whole: &Self) -> bool {
        /// Much finer cells are another reading, and no part of this one.
        const SAME_CELLS: f64 = 0.7;
        let Ok(Reading { maze, .. }) = &whole.outcome else { return false };
        let (Some(part), Some(whole)) = (self.placement(), whole.placement()) else { return false };
        let middle = part.point(part.cells.map(|side| side as f64 / 2.0));
        // What lies in a hole of a silhouette is no part of it.
        let is_in_maze = |cell| maze.is_blocks() || maze.locate(cell).is_ok();
        area_ratio(part, whole) < LARGEST_PART
            && whole.cell_at(middle).is_some_and(is_in_maze)
            && part.corridor > SAME_CELLS * whole.corridor
    }

    /// Whether it has found another number of cells in the same area.
    pub fn counts_differently(&self, rival: &Self) -> bool {
        let (Some(one), Some(other)) = (self.placement(), rival.placement()) else { return false };
        area_ratio(one, other).min(area_ratio(other, one)) >= LARGEST_PART
            && self.cell_count() != rival.cell_count()
    }

    pub fn failed(error: Error, penalty: f64) -> Self {
        Self {
            outcome: Err(error),
            penalty: penalty + NO_ROUTE,
            is_sure: false,
            is_forced: false,
            glare: None,
            route: Vec::new(),
        }
    }
}

fn area_ratio(one: &Placement, other: &Placement) -> f64 {
    polygon::area(&one.corners) / polygon::area(&other.corners)
}

pub fn size_warning() -> Phrase {
    phrase!("picture-size-unsure").with_remedy("from-above")
}

pub fn glare_warning(cell: Position) -> Phrase {
    phrase!("picture-glare", cell = cell).with_remedy("avoid-glare")
}

pub fn outside_warning(position: Position) -> Phrase {
    phrase!("picture-route-outside", position = position).with_remedy("clearer-picture")
}

pub fn blank() -> Error {
    failure!(Malformed, "picture-blank")
}

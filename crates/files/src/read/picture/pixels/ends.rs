//! The ends of a maze that is read on its pixels.

use mazewing_core::internal::Phrase;
use mazewing_core::{Position, phrase};

use super::Reader;
use crate::error::failure;
use crate::read::picture::candidate::blank;
use crate::read::picture::ends::Ends;
use crate::read::picture::ends::clues::{Clues, Opening};
use crate::read::picture::ink::tint::Hue;
use crate::read::picture::marks::Mark;
use crate::read::picture::outside;
use crate::read::picture::plane::{Point, X, Y, around, middle_of, pixel, position, position_at};
use crate::read::picture::regions::{MAIN, OUTSIDE, ROAD};
use crate::{Error, ReadOptions};

/// An end this many corridors from the middle of an opening is at it: a spot in the first cell.
const AT_OPENING: f64 = 1.3;

impl Reader<'_> {
    pub(super) async fn ends(&mut self, options: &ReadOptions) -> Result<Ends, Error> {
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

    /// A warning of a mark that was likely drawn for an end, and is none.
    fn ignored_mark(
        &self,
        ends: &Ends,
        clues: &Clues,
        options: &ReadOptions,
    ) -> Option<(Phrase, Option<Point>)> {
        let is_unused = |cell: &Position| !ends.has_within(*cell, 2 * clues.gap_reach);
        let discs = clues.figures.iter().filter(|figure| figure.is_disc).map(|disc| disc.cell);
        let marked_gaps = clues.marked_gaps.iter().map(|(gap, _)| *gap);
        let ignored = lone_figure(clues, is_unused)
            .or_else(|| self.dot_outside(clues))
            .or_else(|| discs.chain(marked_gaps).find(is_unused));
        let place = pixel(ignored.filter(|_| options.start.is_none())?);
        let warning = phrase!("picture-mark-ignored", position = self.to_picture(place));
        Some((warning.with_remedy("place-ends"), Some(middle_of(place))))
    }

    /// A green or red dot that gave no clue, as where a lost wall has let the outside in.
    fn dot_outside(&self, clues: &Clues) -> Option<Position> {
        let near_maze = self.inside.bounds.grown(clues.gap_reach as usize, self.ink.bounds());
        let is_dot = |mark: &&Mark| {
            matches!(mark.hue, Some(Hue::Green | Hue::Red))
                && mark.is_disc
                && near_maze.contains(&mark.bounds)
        };
        let is_spot = |dot: &Mark| clues.spots.iter().any(|spot| Some(spot.1) == dot.hue);
        let dot = self.marks.iter().filter(is_dot).find(|dot| !is_spot(dot))?;
        Some(position_at(dot.centre))
    }

    /// Whether a point is too far from the outside to be in a notch of the outer wall.
    fn is_deep(&self, point: Point) -> bool {
        around(point, self.inside.corridor).all(|near| self.inside.slots.under(near) != OUTSIDE)
    }

    /// Nobody can point at one pixel, so an end that just misses its corridor is moved into it,
    /// and one outside is joined to the nearest opening.
    pub(super) fn connect(&mut self, mut end: [usize; 2]) -> [usize; 2] {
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
}

/// Many figures are ornaments, but not one by itself.
fn lone_figure(clues: &Clues, is_unused: impl Fn(&Position) -> bool) -> Option<Position> {
    let mut unused = clues.figures.iter().map(|figure| figure.cell).filter(is_unused);
    unused.next().filter(|_| unused.next().is_none() && clues.spots.len() <= 1)
}

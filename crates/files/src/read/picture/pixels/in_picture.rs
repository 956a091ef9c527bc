//! From the pixels of a view back to those of its picture.

use mazewing_core::{Position, phrase};

use super::Reader;
use super::slots::to_maze;
use crate::read::picture::candidate::Placed;
use crate::read::picture::grid::lattice::Lattice;
use crate::read::picture::homography::Homography;
use crate::read::picture::outside;
use crate::read::picture::placement::Placement;
use crate::read::picture::plane::{Plane, Rect, X, Y, middle_of, pixel, position};
use crate::read::picture::regions::{MAIN, OUTSIDE, ROAD, WALL};
use crate::read::picture::slices::pause_after_row;
use crate::read::picture::verify::lines::LEAST_CORRIDOR;
use crate::{Error, Reading};

impl Reader<'_> {
    /// The slots on the pixels of the picture.
    pub(super) async fn in_picture(&self, [width, height]: [usize; 2]) -> Plane {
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
    pub(super) fn open_pixel(&self, slots: &Plane, end: Position) -> Position {
        let [x, y] = pixel(self.to_picture(pixel(end)));
        let around = Rect::of_pixel([x, y]).grown(4, slots.bounds());
        let open = around.pixels().filter(|&[x, y]| matches!(slots.at(x, y), ROAD | MAIN));
        position(
            open.min_by_key(|pixel| pixel[X].abs_diff(x) + pixel[Y].abs_diff(y)).unwrap_or([x, y]),
        )
    }

    pub(super) async fn placed(&self, slots: &Plane) -> Result<Placed, Error> {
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

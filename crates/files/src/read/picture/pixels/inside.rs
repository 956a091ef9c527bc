//! The inside of a maze of any shape: its road, its openings and its central room.

use super::clutter::without_specks;
use crate::read::picture::blobs::Blob;
use crate::read::picture::centre_line::Clearance;
use crate::read::picture::plane::{
    Plane, Point, Rect, X, Y, distance, middle_of, quantile, spread,
};
use crate::read::picture::regions::{self, MAIN, OUTSIDE, ROAD, WALL};
use crate::read::picture::slices::pause;
use crate::read::picture::{blobs, outside};

/// A break in a wall that is narrower than this share of a corridor is a flaw, and no way through.
pub const PINHOLE: f64 = 0.2;
/// A room is this many times as wide as the corridors, at their junctions.
const LEAST_ROOM: f64 = 1.15;
/// The main region of a maze has room for this many squares as wide as a corridor.
const LEAST_SQUARES: f64 = 12.0;

/// With more ways out than this, it has no outer wall.
const MOST_OPENINGS: usize = 6;

pub struct Inside {
    /// [`MAIN`] for the largest region and any other part of the maze, and else [`ROAD`], [`WALL`]
    /// or [`OUTSIDE`].
    pub slots: Plane,
    pub corridor: f64,
    /// Whether the walls enclose anything. If not, nothing is outside.
    pub is_closed: bool,
    /// Whether one long region takes most of the road, as in a maze and in few other pictures.
    pub is_maze: bool,
    /// The least rectangle round the main region.
    pub bounds: Rect,
    /// A pixel in the middle of each gap by which the main region of a maze opens to the outside,
    /// in reading order.
    pub openings: Vec<[usize; 2]>,
}

/// Makes wall of every break in a wall that is narrower than `width`.
pub fn seal_breaks(slots: &mut Plane, width: f64) {
    let reach = (width / 2.0) as usize;
    if reach == 0 {
        return;
    }
    // A morphological closing: the road that is left is what a small square can cover.
    let mut covered = slots.map(|slot| u8::from(slot == WALL));
    outside::widen(&mut covered, reach);
    covered.data.iter_mut().for_each(|value| *value ^= 1);
    outside::widen(&mut covered, reach);
    for (slot, covered) in slots.data.iter_mut().zip(covered.data) {
        *slot = if covered == 0 { WALL } else { *slot };
    }
}

/// Whether the walls are mostly long lines, and not the specks that grain or a texture gives.
fn has_long_walls(slots: &Plane, corridor: f64) -> bool {
    const MOST_IN_SPECKS: f64 = 0.2;
    let pieces = blobs::find(slots, |slot| u8::from(slot == WALL));
    let specks =
        pieces.iter().filter(|piece| (piece.bounds.longest_side() as f64) < 0.5 * corridor);
    let all: usize = pieces.iter().map(|piece| piece.outline).sum();
    specks.map(|speck| speck.outline).sum::<usize>() as f64 <= MOST_IN_SPECKS * all as f64
}

/// A pixel of the other part of a maze that has no route, and whose main region fills `main`. It
/// is corridors throughout, unlike the corner of a page or a notch in the outer wall.
fn other_part(slots: &Plane, main: Rect, corridor: f64) -> Option<[usize; 2]> {
    /// Its outline times a corridor, over its area. Two walls along a corridor make that 2, and
    /// turned hexagons nearly twice as much.
    const NARROW: std::ops::Range<f64> = 1.4..4.2;
    let is_corridors = |part: &&Blob| {
        part.area as f64 >= LEAST_SQUARES * corridor * corridor
            && NARROW.contains(&(part.outline as f64 * corridor / part.area as f64))
            && part.bounds.gap_to(&main) as f64 <= corridor
    };
    blobs::find(slots, |slot| u8::from(slot == ROAD))
        .iter()
        .find(is_corridors)
        .map(|part| part.seed)
}

impl Inside {
    /// `slots` may have an outside already. If not, it is where a square twice as wide as
    /// `usual_run` can go, unless next to nothing would be left.
    pub async fn new(mut slots: Plane, corridor: f64, usual_run: f64, wall_width: f64) -> Self {
        /// In corridors of wall. Grain with less ink than this must not hold the outside off.
        const LONGEST_SPECK: f64 = 0.4;
        if slots.find(OUTSIDE, 0).is_none() {
            let most = (slots.bounds().shortest_side() / 5).max(1);
            let mut clean =
                without_specks(&slots, (LONGEST_SPECK * corridor * wall_width) as usize);
            pause().await;
            outside::close(&mut clean, (usual_run.ceil() as usize).min(most));
            for (slot, _) in slots.data.iter_mut().zip(clean.data).filter(|pair| pair.1 == OUTSIDE)
            {
                *slot = OUTSIDE;
            }
            pause().await;
        }
        let is_closed = slots.count(ROAD) as f64
            > (2.0 * corridor * corridor).min(slots.count(OUTSIDE) as f64 / 50.0);
        if !is_closed {
            slots.replace(OUTSIDE, ROAD);
        }
        let (mut largest, all) = regions::mark_main(&mut slots);
        let main_bounds = |slots: &Plane| {
            slots
                .map(|slot| if slot == MAIN { WALL } else { 0 })
                .ink_bounds()
                .unwrap_or(slots.bounds())
        };
        let mut bounds = main_bounds(&slots);
        if let Some(seed) = other_part(&slots, bounds, corridor) {
            largest += slots.flood(seed, MAIN).0;
            bounds = main_bounds(&slots);
        }
        pause().await;
        let is_maze = is_closed
            && has_long_walls(&slots.cropped(bounds), corridor)
            && largest * 2 >= all
            && largest as f64 >= LEAST_SQUARES * corridor * corridor;
        let mut inside = Self { slots, corridor, is_closed, is_maze, bounds, openings: Vec::new() };
        let openings = if is_maze { inside.find_openings() } else { Vec::new() };
        inside.is_maze &= openings.len() <= MOST_OPENINGS;
        inside.openings = if inside.is_maze { openings } else { Vec::new() };
        inside
    }

    fn find_openings(&self) -> Vec<[usize; 2]> {
        /// In corridors.
        const WIDEST_SPECK: f64 = 0.3;
        let mut rims: Vec<Vec<[usize; 2]>> = Vec::new();
        for rim in regions::rims(&self.slots).into_iter().take(10 * MOST_OPENINGS) {
            // A speck in a gap, or a notch beside it, parts its rim in two.
            let ends = |rim: &[[usize; 2]]| {
                [rim[0], rim[rim.len() / 2], rim[rim.len() - 1]].map(middle_of)
            };
            let is_near = |known: &&mut Vec<[usize; 2]>| {
                ends(&rim).iter().any(|&end| {
                    known.iter().any(|&pixel| {
                        distance(end, middle_of(pixel)) < WIDEST_SPECK * self.corridor
                    })
                }) && (rim.len().min(known.len()) as f64) < 0.5 * self.corridor
            };
            match rims.iter_mut().find(is_near) {
                Some(known) => known.extend(rim),
                None => rims.push(rim),
            }
        }
        rims.retain(|rim| rim.len() as f64 >= PINHOLE * self.corridor);
        let middle = |rim: &Vec<[usize; 2]>| {
            let mean = [X, Y].map(|axis| {
                rim.iter().map(|pixel| pixel[axis] as f64 + 0.5).sum::<f64>() / rim.len() as f64
            });
            rim.iter()
                .copied()
                .min_by_key(|&pixel| (16.0 * distance(middle_of(pixel), mean)) as u64)
        };
        let mut openings: Vec<[usize; 2]> = Vec::new();
        for opening in rims.iter().filter_map(middle) {
            if !openings.iter().any(|&known| self.is_same_gap(known, opening)) {
                openings.push(opening);
            }
        }
        openings
    }

    /// Whether two openings lead into each other at once, as on the two sides of an arrow in a gap.
    fn is_same_gap(&self, one: [usize; 2], other: [usize; 2]) -> bool {
        /// In corridors, as is the next: enough to get round an arrow.
        const DETOUR: f64 = 1.2;
        /// Openings farther apart have a wall between them.
        const WIDEST_GAP: f64 = 0.9;
        let around =
            Rect::of_pixel(one).grown((DETOUR * self.corridor) as usize, self.slots.bounds());
        if distance(middle_of(one), middle_of(other)) >= WIDEST_GAP * self.corridor {
            return false;
        }
        let mut part = self.slots.cropped(around);
        let [one, [x, y]] =
            [one, other].map(|pixel| [X, Y].map(|axis| pixel[axis] - around.from[axis]));
        part.flood(one, OUTSIDE);
        part.get(x, y) == Some(OUTSIDE)
    }

    /// The walls that stand free of the outer wall, so that there is more than one way round.
    pub fn islands(&self) -> Vec<Rect> {
        let pieces = blobs::find(&self.slots.cropped(self.bounds), |slot| u8::from(slot != MAIN));
        let within = Rect { from: [1, 1], to: [X, Y].map(|axis| self.bounds.side(axis) - 1) };
        let is_island = |piece: &Rect| {
            piece.longest_side() as f64 > 0.5 * self.corridor && within.contains(piece)
        };
        let in_view = |corner: [usize; 2]| [X, Y].map(|axis| corner[axis] + self.bounds.from[axis]);
        let islands = pieces.iter().map(|piece| piece.bounds).filter(is_island);
        islands.map(|Rect { from, to }| Rect { from: in_view(from), to: in_view(to) }).collect()
    }

    /// The direction from the outside into the maze at an opening.
    pub fn inward(&self, opening: [usize; 2]) -> Point {
        let around = Rect::of_pixel(opening).grown(self.corridor as usize, self.slots.bounds());
        let main = around.pixels().filter(|&[x, y]| self.slots.at(x, y) == MAIN);
        let sum = [X, Y].map(|axis| {
            main.clone().map(|pixel| pixel[axis] as f64 - opening[axis] as f64).sum::<f64>()
        });
        sum.map(|part| part / sum[X].hypot(sum[Y]).max(1.0))
    }

    /// The roomiest pixel near the middle of the maze, and whether a room is there.
    pub async fn middle(&self) -> Option<([usize; 2], bool)> {
        let main = self.slots.cropped(self.bounds).map(|slot| u8::from(slot == MAIN));
        let clearance = Clearance::of(&main, 4.0 * self.corridor).await;
        let room_at = |pixel: [usize; 2]| clearance.at(middle_of(pixel));
        let centre = main.bounds().centre();
        let reach = main.bounds().shortest_side() as f64 / 8.0;
        let (central, others): (Vec<[usize; 2]>, Vec<[usize; 2]>) = spread(0, main.height, 400)
            .flat_map(|y| spread(0, main.width, 400).map(move |x| [x, y]))
            .filter(|&[x, y]| main.at(x, y) == 1)
            .partition(|&pixel| distance(middle_of(pixel), centre) < reach);
        // Of two places with the same room, the more central.
        let merit =
            |pixel: &[usize; 2]| room_at(*pixel) - 0.05 * distance(middle_of(*pixel), centre);
        let is_room = |best: [usize; 2]| {
            let mut rooms: Vec<f64> = others.iter().map(|&pixel| room_at(pixel)).collect();
            // Where corridors meet there may be as much room, but seldom at the very centre.
            room_at(best) > LEAST_ROOM * quantile(&mut rooms, 0.99)
                && distance(middle_of(best), centre) < room_at(best)
        };
        let best = central.iter().max_by(|a, b| merit(a).total_cmp(&merit(b)));
        let nearest =
            || others.iter().min_by_key(|&&pixel| distance(middle_of(pixel), centre) as u64);
        let best = *best.or_else(nearest)?;
        Some((
            [X, Y].map(|axis| best[axis] + self.bounds.from[axis]),
            !central.is_empty() && is_room(best),
        ))
    }

    /// The pixel of road nearest to a point, within `reach`.
    pub fn nearest_road(&self, point: Point, reach: f64) -> Option<[usize; 2]> {
        let [x, y] = point.map(|at| at as usize);
        let is_road = |&[x, y]: &[usize; 2]| self.slots.get(x, y).is_some_and(|slot| slot != WALL);
        if is_road(&[x, y]) {
            return Some([x, y]);
        }
        self.slots.get(x, y)?;
        let around = Rect::of_pixel([x, y]).grown(reach.min(64.0) as usize, self.slots.bounds());
        around
            .pixels()
            .filter(is_road)
            .min_by_key(|&[col, row]| col.abs_diff(x).pow(2) + row.abs_diff(y).pow(2))
    }
}

//! Looking at each wall or block of a lattice.

use super::lattice::Lattice;
use super::pitch::Pitch;
use super::plan::{ROAD, WALL};
use crate::read::picture::plane::{INK, Plane, Point, Rect, X, Y, beside};

/// In [`Sampled::flaws`]: neither plainly wall nor plainly road.
pub const UNCLEAR: u8 = 1;
/// In [`Sampled::flaws`]: ink in the middle of a cell.
pub const STRAY: u8 = 2;
/// In [`Sampled::flaws`]: a line where a wall would be, but too pale for one.
pub const FAINT: u8 = 3;
/// How much darker than the cells beside it such a line is, at least.
const LEAST_LINE: u8 = INK / 4;

/// Blocks, or the block expansion of thin walls, with what was wrong at each.
pub struct Sampled {
    pub slots: Plane,
    pub flaws: Plane,
}

/// Reads the cells of `frame`, and makes the lattice start at the first. `None` if there are none.
pub fn sample(ink: &Plane, lattice: &mut Lattice, pitch: &Pitch, frame: Rect) -> Option<Sampled> {
    let line_at = |axis: usize, at: f64| {
        let mut point = [X, Y].map(|axis| (frame.from[axis] + frame.to[axis]) as f64 / 2.0);
        point[axis] = at;
        lattice.to_grid(point)[axis].round()
    };
    let first = [X, Y].map(|axis| line_at(axis, frame.from[axis] as f64 + pitch.axes[axis].bulge));
    let last = [X, Y].map(|axis| line_at(axis, frame.to[axis] as f64 - pitch.axes[axis].bulge));
    let [cols, rows] = [X, Y].map(|axis| (last[axis] - first[axis]) as usize);
    if cols.min(rows) == 0 {
        return None;
    }
    lattice.start_at(first);
    let probe = Probe { ink, lattice, pitch };
    Some(if pitch.blocks { probe.blocks(cols, rows) } else { probe.thin_walls(cols, rows) })
}

struct Probe<'a> {
    ink: &'a Plane,
    lattice: &'a Lattice,
    pitch: &'a Pitch,
}

impl Probe<'_> {
    fn blocks(&self, cols: usize, rows: usize) -> Sampled {
        /// A tone this near to [`INK`] might be either.
        const UNSURE: u32 = 32;
        let [dx, dy] = self.pitch.axes.map(|axis| 0.25 * (axis.unit - 2.0 * axis.bulge.abs()));
        let mut flaws = Plane::new(cols, rows);
        let slots = Plane::from_fn(cols, rows, |col, row| {
            let [x, y] = self.lattice.to_pixels([col as f64 + 0.5, row as f64 + 0.5]);
            let mut tone = u32::from(self.ink.under([x, y]));
            if dx.min(dy) >= 1.0 {
                let corners =
                    [[x - dx, y - dy], [x + dx, y - dy], [x - dx, y + dy], [x + dx, y + dy]];
                tone = (tone
                    + corners.iter().map(|&corner| u32::from(self.ink.under(corner))).sum::<u32>())
                    / 5;
            }
            flaws.set(col, row, if tone.abs_diff(INK.into()) < UNSURE { UNCLEAR } else { 0 });
            if tone >= INK.into() { WALL } else { ROAD }
        });
        Sampled { slots, flaws }
    }

    fn thin_walls(&self, cols: usize, rows: usize) -> Sampled {
        let place = |x: usize, y: usize| self.lattice.to_pixels([x as f64 / 2.0, y as f64 / 2.0]);
        let mut flaws = Plane::new(2 * cols + 1, 2 * rows + 1);
        let mut slots = Plane::from_fn(flaws.width, flaws.height, |x, y| {
            let (is_wall, flaw) = match (x % 2, y % 2) {
                (0, 0) => (false, 0),
                (1, 1) => self.cell(place(x, y)),
                (0, _) => self.wall(place(x, y), X),
                _ => self.wall(place(x, y), Y),
            };
            flaws.set(x, y, flaw);
            if is_wall { WALL } else { ROAD }
        });
        for y in (0..slots.height).step_by(2) {
            for x in (0..slots.width).step_by(2) {
                let walls =
                    beside([x, y]).iter().filter(|&&[x, y]| slots.get(x, y) == Some(WALL)).count();
                slots.set(x, y, if walls > 0 { WALL } else { ROAD });
                // Walls that stop short of each other are not those of square cells.
                if walls > 1 && !self.has_post(place(x, y)) {
                    flaws.set(x, y, UNCLEAR);
                }
            }
        }
        Sampled { slots, flaws }
    }

    /// How far from its place a wall is looked for, along `axis`.
    fn reach(&self, axis: usize) -> f64 {
        /// In corridors: enough for a shaky line, and short of a mark in the cell.
        const REACH: f64 = 0.22;
        (REACH * self.pitch.axes[axis].corridor - 0.5).max(0.45)
    }

    /// The pixels within `reach` of a point, along `axis`.
    #[inline]
    fn line(&self, point: Point, axis: usize, reach: f64) -> impl Iterator<Item = u8> {
        let from = (point[axis] - reach) as usize;
        let to = (point[axis] + reach) as usize;
        let other = point[1 - axis] as usize;
        (from..=to).map(move |at| {
            if axis == X { self.ink.get(at, other) } else { self.ink.get(other, at) }.unwrap_or(0)
        })
    }

    /// Whether a wall stands across `axis` here, by the median of several crossings.
    fn wall(&self, middle: Point, axis: usize) -> (bool, u8) {
        /// In corridors from the line, beyond the reach of its blur.
        const BARE_ROAD: f64 = 0.35;
        let length = self.pitch.axes[1 - axis].corridor;
        let count = if length >= 9.0 {
            5
        } else if length >= 5.0 {
            3
        } else {
            1
        };
        // They lie far apart, so that a solution drawn through a gap darkens only the middle one.
        let step = length
            * if count == 3 && length > 6.0 {
                0.27
            } else if length > 12.0 {
                0.19
            } else {
                0.15
            };
        let crossing = |index: usize, aside: f64| {
            let mut point = middle;
            point[1 - axis] += (index as f64 - (count / 2) as f64) * step;
            point[axis] += aside;
            point
        };
        let mut tones = [0; 5];
        for (index, tone) in tones[..count].iter_mut().enumerate() {
            *tone = self.line(crossing(index, 0.0), axis, self.reach(axis)).max().unwrap_or(0);
        }
        let is_line = |&index: &usize| {
            let aside = BARE_ROAD * self.pitch.axes[axis].corridor;
            let stands_out = |aside| {
                tones[index].saturating_sub(self.ink.under(crossing(index, aside))) >= LEAST_LINE
            };
            (LEAST_LINE..INK).contains(&tones[index]) && stands_out(-aside) && stands_out(aside)
        };
        let is_faint = count == 5 && (0..count).filter(is_line).count() >= 4;
        let is_passed_through = count == 5 && tones[0].max(tones[4]) < INK / 2;
        tones[..count].sort_unstable();
        let median = tones[count / 2];
        let partial = count == 5 && tones[1] < INK / 2 && tones[3] > INK + INK / 2;
        let flaw = if partial || median.abs_diff(INK) < 20 {
            UNCLEAR
        } else if is_faint {
            FAINT
        } else {
            0
        };
        (median >= INK && !is_passed_through, flaw)
    }

    /// Whether a cell is filled in.
    fn cell(&self, middle: Point) -> (bool, u8) {
        /// In corridors: the part that no wall reaches.
        const MIDDLE: f64 = 0.3;
        /// A disc does not cover these, and a filled cell does.
        const CORNERS: f64 = 0.4;
        let (mut least, mut most) = (u8::MAX, 0);
        for axis in [X, Y] {
            for tone in
                self.line(middle, axis, (MIDDLE * self.pitch.axes[axis].corridor - 1.0).max(0.0))
            {
                (least, most) = (least.min(tone), most.max(tone));
            }
        }
        let [dx, dy] = self.pitch.axes.map(|axis| CORNERS * axis.corridor);
        let corners = [[-dx, -dy], [dx, -dy], [-dx, dy], [dx, dy]];
        let filled = least >= INK
            && corners.iter().all(|[x, y]| self.ink.under([middle[X] + x, middle[Y] + y]) >= INK);
        (filled, if !filled && most > INK + INK / 4 { STRAY } else { 0 })
    }

    fn has_post(&self, [x, y]: Point) -> bool {
        let (across, down) = (self.reach(X).max(1.0) * 0.7, self.reach(Y).max(1.0) * 0.7);
        let row_has_ink =
            |row: usize| self.line([x, row as f64], X, across).any(|tone| tone >= INK / 2);
        self.ink.under([x, y]) >= INK
            || ((y - down) as usize..=(y + down) as usize).any(row_has_ink)
    }
}

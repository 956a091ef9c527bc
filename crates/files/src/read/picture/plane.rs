//! One byte for each pixel, and the plain operations on that.

use mazewing_core::Position;
use mazewing_core::internal::mix;

/// From this value up, a pixel of an ink plane is wall.
pub const INK: u8 = 128;

/// A point in pixels. The middle of the first pixel is at 0.5, 0.5.
pub type Point = [f64; 2];

/// The index of a coordinate in a [`Point`].
pub const X: usize = 0;
pub const Y: usize = 1;

/// The step from `from` to `to`.
#[inline]
pub fn difference(to: Point, from: Point) -> Point {
    [to[X] - from[X], to[Y] - from[Y]]
}

/// The point that `times` the `step` lead to.
#[inline]
pub fn moved(point: Point, step: Point, times: f64) -> Point {
    [point[X] + step[X] * times, point[Y] + step[Y] * times]
}

/// A point, and those at this distance from it on four sides.
pub fn around(at: Point, distance: f64) -> impl Iterator<Item = Point> {
    let steps = [[0.0, 0.0], [1.0, 0.0], [0.0, 1.0], [-1.0, 0.0], [0.0, -1.0]];
    steps.into_iter().map(move |step| moved(at, step, distance))
}

#[inline]
pub fn dot(one: Point, other: Point) -> f64 {
    one[X] * other[X] + one[Y] * other[Y]
}

/// Positive if `other` points clockwise of `one`, on a screen whose `y` runs down.
#[inline]
pub fn cross(one: Point, other: Point) -> f64 {
    one[X] * other[Y] - one[Y] * other[X]
}

#[inline]
pub fn distance(one: Point, other: Point) -> f64 {
    let step = difference(one, other);
    dot(step, step).sqrt()
}

/// To the nearest of `points`.
pub fn distance_to(point: Point, points: &[Point]) -> f64 {
    points.iter().map(|&other| distance(point, other)).fold(f64::INFINITY, f64::min)
}

/// The step of length 1 from `from` toward `to`.
pub fn direction(from: Point, to: Point) -> Point {
    let length = distance(from, to).max(f64::MIN_POSITIVE);
    difference(to, from).map(|part| part / length)
}

/// A quarter turn clockwise.
pub fn normal([x, y]: Point) -> Point {
    [-y, x]
}

/// The middle of a pixel.
pub fn middle_of(pixel: [usize; 2]) -> Point {
    pixel.map(|at| at as f64 + 0.5)
}

pub fn position([x, y]: [usize; 2]) -> Position {
    Position::new(y as u32, x as u32)
}

pub fn pixel(position: Position) -> [usize; 2] {
    [position.col as usize, position.row as usize]
}

/// The position of the pixel under a point.
pub fn position_at(point: Point) -> Position {
    position(point.map(|at| at as usize))
}

/// The pixels from `from` up to, but not including, `to`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rect {
    pub from: [usize; 2],
    pub to: [usize; 2],
}

impl Rect {
    pub fn of_pixel(pixel: [usize; 2]) -> Self {
        Self { from: pixel, to: pixel.map(|at| at + 1) }
    }

    pub fn side(&self, axis: usize) -> usize {
        self.to[axis] - self.from[axis]
    }

    pub fn longest_side(&self) -> usize {
        self.side(X).max(self.side(Y))
    }

    pub fn shortest_side(&self) -> usize {
        self.side(X).min(self.side(Y))
    }

    pub fn centre(&self) -> Point {
        [X, Y].map(|axis| (self.from[axis] + self.to[axis]) as f64 / 2.0)
    }

    /// Larger by `margin` on every side, but no larger than `limit`.
    pub fn grown(&self, margin: usize, limit: Self) -> Self {
        Self {
            from: [X, Y].map(|axis| self.from[axis].saturating_sub(margin).max(limit.from[axis])),
            to: [X, Y].map(|axis| (self.to[axis] + margin).min(limit.to[axis])),
        }
    }

    /// Its pixels in reading order.
    pub fn pixels(self) -> impl Iterator<Item = [usize; 2]> + Clone {
        (self.from[Y]..self.to[Y])
            .flat_map(move |y| (self.from[X]..self.to[X]).map(move |x| [x, y]))
    }

    /// How far apart two rectangles lie along the axis that parts them most.
    pub fn gap_to(&self, other: &Self) -> usize {
        let both = self.union(other);
        let gap = |axis: usize| both.side(axis).saturating_sub(self.side(axis) + other.side(axis));
        gap(X).max(gap(Y))
    }

    pub fn area(&self) -> usize {
        self.side(X) * self.side(Y)
    }

    pub fn union(&self, other: &Self) -> Self {
        Self {
            from: [self.from[X].min(other.from[X]), self.from[Y].min(other.from[Y])],
            to: [self.to[X].max(other.to[X]), self.to[Y].max(other.to[Y])],
        }
    }

    pub fn contains(&self, other: &Self) -> bool {
        self.union(other) == *self
    }

    pub fn overlaps(&self, other: &Self) -> bool {
        [X, Y]
            .iter()
            .all(|&axis| self.from[axis] < other.to[axis] && other.from[axis] < self.to[axis])
    }
}

#[derive(Clone)]
pub struct Plane {
    pub width: usize,
    pub height: usize,
    pub data: Vec<u8>,
}

impl Plane {
    pub fn new(width: usize, height: usize) -> Self {
        Self { width, height, data: vec![0; width * height] }
    }

    pub fn from_fn(width: usize, height: usize, mut value: impl FnMut(usize, usize) -> u8) -> Self {
        let mut data = Vec::with_capacity(width * height);
        (0..height).for_each(|y| data.extend((0..width).map(|x| value(x, y))));
        Self { width, height, data }
    }

    pub fn bounds(&self) -> Rect {
        Rect { from: [0, 0], to: [self.width, self.height] }
    }

    #[inline(always)]
    pub fn at(&self, x: usize, y: usize) -> u8 {
        self.data[y * self.width + x]
    }

    #[inline(always)]
    pub fn set(&mut self, x: usize, y: usize, value: u8) {
        self.data[y * self.width + x] = value;
    }

    /// The value of a pixel, if there is one. An index that has wrapped below zero finds none.
    #[inline(always)]
    pub fn get(&self, x: usize, y: usize) -> Option<u8> {
        (x < self.width && y < self.height).then(|| self.at(x, y))
    }

    /// The pixel under a point; 0 beyond the edges.
    #[inline(always)]
    pub fn under(&self, [x, y]: Point) -> u8 {
        if x < 0.0 || y < 0.0 { 0 } else { self.get(x as usize, y as usize).unwrap_or(0) }
    }

    /// The four pixels round a point, blended; 0 beyond the edges.
    #[inline]
    pub fn blended(&self, [x, y]: Point) -> f64 {
        if x < -0.5 || y < -0.5 {
            return 0.0;
        }
        let (right, below) = ((x + 0.5) as usize, (y + 0.5) as usize);
        let (across, down) = (x + 0.5 - right as f64, y + 0.5 - below as f64);
        let row = |y: usize| {
            let value = |x: usize| f64::from(self.get(x, y).unwrap_or(0));
            value(right.wrapping_sub(1)) * (1.0 - across) + value(right) * across
        };
        row(below.wrapping_sub(1)) * (1.0 - down) + row(below) * down
    }

    pub fn row(&self, y: usize) -> &[u8] {
        &self.data[y * self.width..][..self.width]
    }

    pub fn cropped(&self, rect: Rect) -> Self {
        Self::from_fn(rect.side(X), rect.side(Y), |x, y| {
            self.at(rect.from[X] + x, rect.from[Y] + y)
        })
    }

    /// The least rectangle that holds all the ink.
    pub fn ink_bounds(&self) -> Option<Rect> {
        let span = |y: usize| {
            let row = self.row(y);
            let (first, last) =
                (row.iter().position(|&v| v >= INK)?, row.iter().rposition(|&v| v >= INK)?);
            Some(Rect { from: [first, y], to: [last + 1, y + 1] })
        };
        (0..self.height).filter_map(span).reduce(|all, row| all.union(&row))
    }

    /// Gives `value` to the pixels that equal the one at `seed` and are joined to it by their
    /// sides. Returns how many they are, and where.
    pub fn flood(&mut self, seed: [usize; 2], value: u8) -> (usize, Rect) {
        self.flood_reaching(seed, value, 0)
    }

    /// Like [`flood`](Self::flood), for pixels that are joined by their corners too.
    pub fn flood_diagonally(&mut self, seed: [usize; 2], value: u8) -> (usize, Rect) {
        self.flood_reaching(seed, value, 1)
    }

    /// `reach` is how far to the side of a run a pixel of the next row may lie.
    fn flood_reaching(&mut self, seed: [usize; 2], value: u8, reach: usize) -> (usize, Rect) {
        let old = self.at(seed[X], seed[Y]);
        let mut count = 0;
        let mut bounds = Rect { from: seed, to: seed };
        let mut pending = if old == value { Vec::new() } else { vec![seed.map(|at| at as u32)] };
        while let Some(point) = pending.pop() {
            let [x, y] = point.map(|at| at as usize);
            let row = self.row(y);
            if row[x] != old {
                continue;
            }
            let from = row[..x].iter().rposition(|&v| v != old).map_or(0, |at| at + 1);
            let to = row[x..].iter().position(|&v| v != old).map_or(self.width, |at| x + at);
            self.data[y * self.width..][from..to].fill(value);
            count += to - from;
            bounds = bounds.union(&Rect { from: [from, y], to: [to, y + 1] });
            let (from, to) = (from.saturating_sub(reach), (to + reach).min(self.width));
            for next in [y.wrapping_sub(1), y + 1].into_iter().filter(|&next| next < self.height) {
                let row = self.row(next);
                let starts =
                    (from..to).filter(|&x| row[x] == old && (x == from || row[x - 1] != old));
                pending.extend(starts.map(|x| [x as u32, next as u32]));
            }
        }
        (count, bounds)
    }

    /// The first pixel with `value`, in reading order from the index `from`.
    pub fn find(&self, value: u8, from: usize) -> Option<[usize; 2]> {
        memchr::memchr(value, &self.data[from..])
            .map(|at| [(from + at) % self.width, (from + at) / self.width])
    }

    pub fn index(&self, [x, y]: [usize; 2]) -> usize {
        y * self.width + x
    }

    pub fn map(&self, change: impl Fn(u8) -> u8) -> Self {
        Self { data: self.data.iter().map(|&value| change(value)).collect(), ..*self }
    }

    /// Each value replaced by the mean of the square that reaches `reach` from it.
    pub fn blurred(&self, reach: usize) -> Self {
        let mut result = Self::new(self.width, self.height);
        let mut columns = vec![0_u32; self.width];
        let mut sums = vec![0_u32; self.width + 1];
        let (mut top, mut bottom) = (0, 0);
        for (y, out) in result.data.chunks_mut(self.width).enumerate() {
            while bottom < (y + reach + 1).min(self.height) {
                columns.iter_mut().zip(self.row(bottom)).for_each(|(sum, &v)| *sum += u32::from(v));
                bottom += 1;
            }
            while top + reach < y {
                columns.iter_mut().zip(self.row(top)).for_each(|(sum, &v)| *sum -= u32::from(v));
                top += 1;
            }
            for (x, &column) in columns.iter().enumerate() {
                sums[x + 1] = sums[x].wrapping_add(column);
            }
            for (x, mean) in out.iter_mut().enumerate() {
                let (left, right) = (x.saturating_sub(reach), (x + reach + 1).min(self.width));
                let count = ((right - left) * (bottom - top)) as u32;
                *mean = ((sums[right].wrapping_sub(sums[left]) + count / 2) / count) as u8;
            }
        }
        result
    }

    pub fn count(&self, value: u8) -> usize {
        memchr::memchr_iter(value, &self.data).count()
    }

    pub fn replace(&mut self, old: u8, new: u8) {
        self.data.iter_mut().for_each(|value| *value = if *value == old { new } else { *value });
    }
}

/// The four pixels beside one. Those off the top or the left have wrapped round.
pub fn beside([x, y]: [usize; 2]) -> [[usize; 2]; 4] {
    [[x, y.wrapping_sub(1)], [x.wrapping_sub(1), y], [x + 1, y], [x, y + 1]]
}

/// At most `most` places from `from` to `to`, spread evenly but out of step with any grid.
pub fn spread(from: usize, to: usize, most: usize) -> impl Iterator<Item = usize> {
    let length = to - from;
    let count = most.min(to - from);
    (0..count).map(move |index| {
        let first = index * length / count;
        let next = (index + 1) * length / count;
        from + first + (mix(index as u64) % (next - first) as u64) as usize
    })
}

/// The value that `share` of the others lie below; 0 if there are none.
pub fn quantile(values: &mut [f64], share: f64) -> f64 {
    if values.is_empty() {
        return 0.0;
    }
    *values
        .select_nth_unstable_by(
            ((values.len() - 1) as f64 * share).round() as usize,
            f64::total_cmp,
        )
        .1
}

/// The usual length of the shortest common kind of run: those that cross a wall or a corridor, and
/// do not follow it.
pub fn narrow(lengths: &mut [f64]) -> f64 {
    /// At least this share of the runs cross.
    const CROSSING: f64 = 0.2;
    /// Halfway to the next kind of run, which is twice as long.
    const ALIKE: f64 = 1.45;
    let least = quantile(lengths, CROSSING);
    let alike = lengths
        .iter()
        .filter(|&&length| length >= 0.7 * least && length <= (ALIKE * least).max(least + 0.9));
    let (sum, count) = alike.fold((0.0, 0.0), |(sum, count), length| (sum + length, count + 1.0));
    if count > 0.0 { sum / count } else { 0.0 }
}

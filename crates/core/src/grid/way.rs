//! The ways out of a cell.

use crate::random::{RandomFraction, Rng};

/// One way out of a cell: through a side, or by stairs.
///
/// Sides are numbered clockwise, and what a number means depends on the shape; [`Grid::bearing`]
/// tells where one points. The four compass constants hold on square and triangle grids.
///
/// [`Grid::bearing`]: crate::Grid::bearing
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[doc(alias = "Direction")]
pub struct Way(pub(crate) u8);

impl Way {
    /// Toward the next column.
    pub const EAST: Self = Self(0);
    /// Toward the next row.
    pub const SOUTH: Self = Self(1);
    /// Toward the column before.
    pub const WEST: Self = Self(2);
    /// Toward the row before.
    pub const NORTH: Self = Self(3);
    /// By stairs to the next floor.
    pub const UP: Self = Self(8);
    /// By stairs to the floor before.
    pub const DOWN: Self = Self(9);

    /// A number from 0 to 9 that is safe to store.
    #[inline(always)]
    pub fn index(self) -> usize {
        self.0.into()
    }

    /// The way with this [`index`](Self::index).
    pub fn from_index(index: usize) -> Option<Self> {
        (index <= Self::DOWN.index()).then_some(Self(index as u8))
    }

    /// Whether it leads to another floor.
    #[inline(always)]
    pub fn is_stairs(self) -> bool {
        self >= Self::UP
    }

    /// On squares, the two ways at right angles to this one.
    #[inline(always)]
    pub(crate) fn perpendiculars(self) -> [Self; 2] {
        [Self(self.0 ^ 1), Self(self.0 ^ 3)]
    }

    /// On squares, the line that this way follows, forward or back: [`EAST`](Self::EAST) or
    /// [`SOUTH`](Self::SOUTH).
    #[inline(always)]
    pub(crate) fn line(self) -> Self {
        Self(self.0 & 1)
    }
}

/// A set of [`Way`]s.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[doc(alias = "Directions")]
pub struct Ways(pub(crate) u16);

/// `NTH[set][n]` is the `n`th member of a set of sides.
const NTH: [[u8; 8]; 256] = {
    let mut table = [[0; 8]; 256];
    let mut set = 1;
    while set < 256 {
        let mut rest = set;
        let mut n = 0;
        while rest != 0 {
            table[set][n] = rest.trailing_zeros() as u8;
            rest &= rest - 1;
            n += 1;
        }
        set += 1;
    }
    table
};

/// The size of each set of sides. Not every processor has an instruction to count bits.
const COUNT: [u8; 256] = {
    let mut table = [0; 256];
    let mut set = 0;
    while set < 256 {
        table[set] = set.count_ones() as u8;
        set += 1;
    }
    table
};

/// Picks a member of a set of up to four sides, without counting them first.
///
/// Twelve chances divide evenly among one, two, three or four members. `TWELFTH[n]` has two bits
/// for each of the 16 sets, which name the member that the `n`th chance goes to.
const TWELFTH: [u32; 12] = {
    let mut table = [0; 12];
    let mut at = 0;
    while at < 12 * 16 {
        let (n, set) = (at / 16, at % 16);
        table[n] |= (NTH[set][n * COUNT[set] as usize / 12] as u32) << (2 * set);
        at += 1;
    }
    table
};

impl Ways {
    /// The empty set.
    pub const NONE: Self = Self(0);

    /// Whether `way` is in the set.
    #[inline(always)]
    pub fn contains(self, way: Way) -> bool {
        self.0 >> way.0 & 1 != 0
    }

    /// How many ways there are.
    #[inline(always)]
    pub fn len(self) -> usize {
        usize::from(COUNT[usize::from(self.0 & 255)] + COUNT[usize::from(self.0 >> 8)])
    }

    /// Whether there are none.
    #[inline(always)]
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The set with `way` in it.
    #[inline(always)]
    #[must_use]
    pub fn with(self, way: Way) -> Self {
        Self(self.0 | 1 << way.0)
    }

    /// The set without `way`.
    #[inline(always)]
    #[must_use]
    pub fn without(self, way: Way) -> Self {
        Self(self.0 & !(1 << way.0))
    }

    /// The lowest-numbered way.
    #[inline(always)]
    pub fn first(self) -> Option<Way> {
        (self.0 != 0).then(|| Way(self.0.trailing_zeros() as u8))
    }

    /// The way, if there is exactly one.
    #[inline(always)]
    pub fn only(self) -> Option<Way> {
        self.first().filter(|_| self.0.is_power_of_two())
    }

    /// The ways in clockwise order, stairs last.
    #[inline(always)]
    pub fn iter(self) -> WaysIter {
        WaysIter(self.0)
    }

    #[inline(always)]
    pub(crate) fn last(self) -> Option<Way> {
        self.0.checked_ilog2().map(|way| Way(way as u8))
    }

    #[inline(always)]
    pub(crate) fn and(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }

    #[inline(always)]
    pub(crate) fn except(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    /// A random member of a set that is not empty.
    #[inline(always)]
    pub(crate) fn pick(self, rng: &mut Rng) -> Way {
        self.pick_by(RandomFraction::draw(rng))
    }

    /// Of a set of up to four sides, the member that gets one of twelve equal chances.
    #[inline(always)]
    pub(crate) fn in_twelfth(self, twelfth: usize) -> Way {
        Way((TWELFTH[twelfth] >> (2 * self.0)) as u8 & 3)
    }

    /// The member that a draw picks. All three arms choose the same one; the first two are quicker.
    #[inline(always)]
    pub(crate) fn pick_by(self, mut draw: RandomFraction) -> Way {
        let set = usize::from(self.0);
        match set {
            ..16 => self.in_twelfth(draw.index(12)),
            16..256 => Way(NTH[set][draw.index(COUNT[set].into()) & 7] & 7),
            _ => self.iter().nth(draw.index(self.len())).unwrap_or(Way::UP),
        }
    }
}

/// The members of [`Ways`].
#[derive(Clone, Debug)]
pub struct WaysIter(u16);

impl Iterator for WaysIter {
    type Item = Way;

    #[inline(always)]
    fn next(&mut self) -> Option<Way> {
        let way = Ways(self.0).first()?;
        self.0 &= self.0 - 1;
        Some(way)
    }

    #[inline(always)]
    fn size_hint(&self) -> (usize, Option<usize>) {
        (Ways(self.0).len(), Some(Ways(self.0).len()))
    }
}

impl ExactSizeIterator for WaysIter {}

impl IntoIterator for Ways {
    type Item = Way;
    type IntoIter = WaysIter;

    #[inline(always)]
    fn into_iter(self) -> WaysIter {
        self.iter()
    }
}

impl FromIterator<Way> for Ways {
    #[inline(always)]
    fn from_iter<I: IntoIterator<Item = Way>>(ways: I) -> Self {
        ways.into_iter().fold(Self::NONE, Self::with)
    }
}

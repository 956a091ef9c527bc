//! The random numbers behind every maze. Changing any draw here changes what share codes restore.

/// Independent sequences from one seed, so that adding loops or items leaves the carving as it was.
#[derive(Clone, Copy, Debug)]
pub enum Stream {
    /// The generator's own choices.
    Carving = 1,
    /// Where stairs and crossings may go.
    Sites = 2,
    /// Which dead ends open into loops.
    Loops = 3,
    /// The start and the goal.
    Ends = 4,
    /// Nectar, keys and gates.
    Items = 5,
    /// The seeds that a search for a difficulty tries.
    Search = 6,
    /// Simulated players and the random mouse.
    Wandering = 7,
    /// Ice, portals and the spider.
    Puzzle = 8,
    /// Patches of terrain, and of ice.
    Patches = 9,
    /// The walls that come down to make room for a puzzle.
    Clearing = 10,
}

/// `SplitMix64` (Steele, Lea and Flood), with ranges reduced by multiplication.
#[derive(Clone, Debug)]
pub struct Rng(u64);

/// Scrambles a word; different words stay different.
#[inline(always)]
pub fn mix(mut word: u64) -> u64 {
    word = (word ^ word >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    word = (word ^ word >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    word ^ word >> 31
}

impl Rng {
    /// The start of one stream of a seed.
    pub fn new(seed: u64, stream: Stream) -> Self {
        Self(mix(mix(seed).wrapping_add(stream as u64)))
    }

    /// 64 random bits.
    #[inline(always)]
    pub fn word(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        mix(self.0)
    }

    /// A number under `bound`, biased by less than one part in 2³².
    #[inline(always)]
    pub fn below(&mut self, bound: u32) -> u32 {
        ((u128::from(self.word()) * u128::from(bound)) >> 64) as u32
    }

    /// An index into a list of `len` entries.
    #[inline(always)]
    pub fn index(&mut self, len: usize) -> usize {
        self.below(len as u32) as usize
    }

    /// True `percent` times in 100.
    #[inline(always)]
    pub fn chance(&mut self, percent: u8) -> bool {
        self.below(100) < percent.into()
    }

    /// Puts `list` in a random order.
    pub fn shuffle<T>(&mut self, list: &mut [T]) {
        for last in (1..list.len()).rev() {
            list.swap(last, self.index(last + 1));
        }
    }
}

/// A random fraction from 0 to 1, which can make several small choices for the price of one draw.
/// Each choice uses up some of its digits, so their sizes must multiply to far less than 2⁶⁴.
#[derive(Clone, Copy, Default)]
pub(crate) struct RandomFraction(u64);

impl RandomFraction {
    #[inline(always)]
    pub fn draw(rng: &mut Rng) -> Self {
        Self(rng.word())
    }

    /// An index into a list of `len` entries.
    #[inline(always)]
    pub fn index(&mut self, len: usize) -> usize {
        // The whole part of the product is the index, and the rest is the next fraction.
        let wide = u128::from(self.0) * len as u128;
        self.0 = wide as u64;
        (wide >> 64) as usize
    }
}

/// Makes each draw one turn early, so that a loop which needs it never waits for the arithmetic.
#[derive(Clone)]
pub(crate) struct LookaheadRng {
    rng: Rng,
    next: RandomFraction,
}

impl LookaheadRng {
    pub fn new(mut rng: Rng) -> Self {
        let next = RandomFraction::draw(&mut rng);
        Self { rng, next }
    }

    #[inline(always)]
    pub fn draw(&mut self) -> RandomFraction {
        let ready = self.next;
        self.next = RandomFraction::draw(&mut self.rng);
        ready
    }
}

/// Hands out a few bits at a time, for walks that need only two a step.
#[derive(Clone)]
pub(crate) struct RandomBits {
    rng: Rng,
    bits: u64,
    left: u32,
}

impl RandomBits {
    pub fn new(rng: Rng) -> Self {
        Self { rng, bits: 0, left: 0 }
    }

    #[inline(always)]
    pub fn rng(&mut self) -> &mut Rng {
        &mut self.rng
    }

    /// A number of `width` bits.
    #[inline(always)]
    pub fn take(&mut self, width: u32) -> u8 {
        if self.left < width {
            std::hint::cold_path();
            self.bits = self.rng.word();
            self.left = 64;
        }
        let taken = self.bits & ((1 << width) - 1);
        self.bits >>= width;
        self.left -= width;
        taken as u8
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn matches_the_published_splitmix64_sequence() {
        let mut rng = Rng(1_234_567);
        assert_eq!(
            [rng.word(), rng.word()],
            [6_457_827_717_110_365_317, 3_203_168_211_198_807_973]
        );
    }
}

//! A set of small numbers, one bit each.

/// Any `Copy` value that names a bit.
pub(crate) trait BitIndex: Copy {
    fn bit(self) -> usize;
}

impl BitIndex for usize {
    #[inline(always)]
    fn bit(self) -> usize {
        self
    }
}

/// A word with its lowest `count` bits set; all of them from 64 on.
#[inline(always)]
pub fn low_bits(count: usize) -> u64 {
    if count >= 64 { !0 } else { (1 << count) - 1 }
}

/// A set of the numbers below some bound. Besides single members, it reads and writes 64 at once.
///
/// It has one spare word, so that 64 bits from any place can be touched without a test for the end.
#[derive(Clone, PartialEq, Eq, Hash, Default)]
pub(crate) struct BitSet {
    words: Vec<u64>,
}

impl BitSet {
    pub fn new(len: usize) -> Self {
        Self { words: vec![0; len.div_ceil(64) + 1] }
    }

    #[inline(always)]
    pub fn contains(&self, at: impl BitIndex) -> bool {
        (self.words[at.bit() / 64] >> (at.bit() % 64)) & 1 != 0
    }

    #[inline(always)]
    pub fn insert(&mut self, at: impl BitIndex) {
        self.words[at.bit() / 64] |= 1 << (at.bit() % 64);
    }

    /// Like [`contains`](Self::contains), but `None` past the end.
    #[inline(always)]
    pub fn get(&self, at: impl BitIndex) -> Option<bool> {
        self.words.get(at.bit() / 64).map(|word| (word >> (at.bit() % 64)) & 1 != 0)
    }

    /// Inserts `at` if it is `wanted`, without a branch.
    #[inline(always)]
    pub fn insert_if(&mut self, at: impl BitIndex, wanted: bool) {
        self.words[at.bit() / 64] |= u64::from(wanted) << (at.bit() % 64);
    }

    #[inline(always)]
    pub fn remove(&mut self, at: impl BitIndex) {
        self.words[at.bit() / 64] &= !(1 << (at.bit() % 64));
    }

    #[inline(always)]
    pub fn set(&mut self, at: impl BitIndex, present: bool) {
        self.remove(at);
        self.insert_if(at, present);
    }

    /// The 64 bits from `at` on.
    #[inline(always)]
    pub fn word_at(&self, at: usize) -> u64 {
        let high = self.words.get((at / 64) + 1).copied().unwrap_or(0);
        let both = (u128::from(high) << 64) | u128::from(self.words[at / 64]);
        (both >> (at % 64)) as u64
    }

    /// Inserts `at + n` for each bit `n` of `word`.
    #[inline(always)]
    pub fn insert_word(&mut self, at: usize, word: u64) {
        let wide = u128::from(word) << (at % 64);
        self.words[at / 64] |= wide as u64;
        self.words[(at / 64) + 1] |= (wide >> 64) as u64;
    }

    /// Makes `at + n` a member or not, as bit `n` of `word` says, for each bit `n` of `mask`.
    pub fn replace_word(&mut self, at: usize, word: u64, mask: u64) {
        let wide = u128::from(mask) << (at % 64);
        self.words[at / 64] &= !(wide as u64);
        self.words[(at / 64) + 1] &= !((wide >> 64) as u64);
        self.insert_word(at, word & mask);
    }

    pub fn insert_range(&mut self, at: usize, len: usize) {
        for done in (0..len).step_by(64) {
            self.insert_word(at + done, low_bits(len - done));
        }
    }

    /// Copies `len` bits from `at` to the front of `out`, and zeroes the rest of their last word.
    pub fn read_range(&self, at: usize, len: usize, out: &mut [u64]) {
        let count = len.div_ceil(64);
        let shift = at % 64;
        for (word, pair) in out[..count].iter_mut().zip(self.words[at / 64..].windows(2)) {
            // Two shifts, because one by 64 would overflow.
            *word = (pair[0] >> shift) | (pair[1] << 1 << (63 - shift));
        }
        if !len.is_multiple_of(64) {
            out[count - 1] &= low_bits(len % 64);
        }
    }

    /// Inserts the first `len` bits of `words` from `at` on.
    pub fn insert_words(&mut self, at: usize, len: usize, words: &[u64]) {
        for (index, word) in words.iter().take(len.div_ceil(64)).enumerate() {
            self.insert_word(at + index * 64, word & low_bits(len - index * 64));
        }
    }

    /// The least member that is `from` or more.
    #[inline]
    pub fn next_from(&self, from: usize) -> Option<usize> {
        let first = self.words.get(from / 64)? >> (from % 64);
        if first != 0 {
            return Some(from + first.trailing_zeros() as usize);
        }
        let skipped = self.words[(from / 64) + 1..].iter().position(|&word| word != 0)?;
        let index = (from / 64) + 1 + skipped;
        Some(index * 64 + self.words[index].trailing_zeros() as usize)
    }

    pub fn last(&self) -> Option<usize> {
        let index = self.words.iter().rposition(|&word| word != 0)?;
        Some(index * 64 + self.words[index].ilog2() as usize)
    }

    /// The member with `rank` members below it.
    pub fn nth(&self, mut rank: u64) -> Option<usize> {
        for (index, &word) in self.words.iter().enumerate() {
            match rank.checked_sub(word.count_ones().into()) {
                Some(rest) => rank = rest,
                None => return ones(word).nth(rank as usize).map(|bit| index * 64 + bit),
            }
        }
        None
    }

    pub fn count(&self) -> u64 {
        self.words.iter().map(|word| u64::from(word.count_ones())).sum()
    }

    pub fn iter(&self) -> impl Iterator<Item = usize> + '_ {
        self.words
            .iter()
            .enumerate()
            .flat_map(|(index, &word)| ones(word).map(move |bit| index * 64 + bit))
    }

    pub fn clear(&mut self) {
        self.words.fill(0);
    }
}

/// The places of the set bits of `word`, lowest first.
#[inline(always)]
pub fn ones(mut word: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let bit = (word != 0).then(|| word.trailing_zeros() as usize)?;
        word &= word - 1;
        Some(bit)
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::random::Rng;

    #[test]
    fn ranges_agree_with_single_bits() {
        let mut rng = Rng::new(1, crate::random::Stream::Carving);
        for _ in 0..500 {
            let (at, len) = (rng.below(200) as usize, rng.below(200) as usize);
            let words = [rng.word(), rng.word(), rng.word(), rng.word()];
            let expected: Vec<usize> =
                (0..len).filter(|n| words[n / 64] >> (n % 64) & 1 == 1).collect();
            let mut bits = BitSet::new(400);
            bits.insert_words(at, len, &words);
            assert_eq!(bits.iter().map(|n| n - at).collect::<Vec<_>>(), expected);
            assert_eq!(bits.next_from(0), expected.first().map(|n| n + at));
            assert_eq!(bits.last(), expected.last().map(|n| n + at));
            assert_eq!(bits.nth(5), expected.get(5).map(|n| n + at));
            let mut read = [0; 4];
            bits.read_range(at, len, &mut read);
            assert_eq!(
                (0..256).filter(|n| read[n / 64] >> (n % 64) & 1 == 1).collect::<Vec<_>>(),
                expected
            );
        }
    }
}

//! Numbers that look random and depend only on a seed, so that each leaf stays where it is.

use mazewing_core::internal::mix;
use mazewing_draw::Point;

pub(crate) struct Random(u64);

impl Random {
    pub fn new(seed: u64) -> Self {
        Self(mix(seed.wrapping_add(1)))
    }

    pub fn seed_of(place: Point) -> u64 {
        mix((place.x * 512.0) as i64 as u64) ^ (place.y * 512.0) as i64 as u64
    }

    /// From 0 to 1.
    pub fn share(&mut self) -> f64 {
        self.0 = self.0.wrapping_mul(0x5851_f42d_4c95_7f2d).wrapping_add(1);
        f64::from((self.0 >> 40) as u32) / f64::from(1 << 24)
    }

    pub fn between(&mut self, least: f64, most: f64) -> f64 {
        least + (most - least) * self.share()
    }

    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[(self.share() * choices.len() as f64) as usize]
    }
}

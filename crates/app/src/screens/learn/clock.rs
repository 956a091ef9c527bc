//! The one clock that every lane follows.

/// Steps a second. One more speed follows these: the whole run in a second.
const RATES: [u32; 12] = [1, 2, 4, 8, 15, 30, 60, 120, 250, 1000, 4000, 16_000];
/// After a stall, such as a hidden window, play goes on from where it was.
const LONGEST_FRAME: f64 = 1.1;

pub struct PlaybackClock {
    /// The step to show. It may lie past the steps counted so far, which means the end.
    pub step: u64,
    pub is_playing: bool,
    pub speed: usize,
    /// The part of the next step that has passed.
    carried: f64,
    /// The time of the last frame that was played.
    played_at: Option<f64>,
}

impl Default for PlaybackClock {
    fn default() -> Self {
        Self { step: 0, is_playing: false, speed: 4, carried: 0.0, played_at: None }
    }
}

impl PlaybackClock {
    pub const FASTEST: usize = RATES.len();
    pub const END: u64 = u64::MAX;

    /// Steps a second; `None` is the whole run in a second.
    pub fn rate(speed: usize) -> Option<u32> {
        RATES.get(speed).copied()
    }

    /// How many steps it may take in the next tenth of a second, and at least one.
    pub fn steps_soon(&self) -> u64 {
        match Self::rate(self.speed) {
            _ if !self.is_playing => 1,
            Some(rate) => u64::from(rate / 10 + 1),
            None => u64::MAX,
        }
    }

    /// Pauses at a step.
    pub fn go_to(&mut self, step: u64) {
        self.step = step;
        self.is_playing = false;
        self.carried = 0.0;
    }

    /// Keeps up with the time in a run of `length` steps. While it plays, tells how long it is
    /// until the next step.
    pub fn follow(&mut self, now: f64, may_tick: bool, length: u64) -> Option<f64> {
        let before = std::mem::replace(&mut self.played_at, self.is_playing.then_some(now));
        let seconds = before.filter(|_| may_tick).map_or(0.0, |before| now - before);
        self.is_playing.then(|| self.tick(seconds, length))
    }

    fn tick(&mut self, seconds: f64, length: u64) -> f64 {
        let rate = Self::rate(self.speed).map_or(length.max(1) as f64, f64::from);
        self.carried += seconds.min(LONGEST_FRAME) * rate;
        self.step = self.step.saturating_add(self.carried as u64).min(length);
        self.carried = self.carried.fract();
        (1.0 - self.carried) / rate
    }
}

#[cfg(test)]
mod tests {
    use super::PlaybackClock;

    #[test]
    fn speeds_run_from_a_step_a_second_to_the_whole_in_a_second() {
        for (speed, after_a_second) in [(0, 1), (3, 8), (PlaybackClock::FASTEST, 5_000_000)] {
            let mut clock = PlaybackClock { speed, ..PlaybackClock::default() };
            for _ in 0..64 {
                clock.tick(1.0 / 64.0, 5_000_000);
            }
            assert_eq!(clock.step, after_a_second);
        }
    }
}

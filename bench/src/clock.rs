//! CPU time, taken in turn so that a busy machine slows every contestant alike.

use std::hint::black_box;

use anyhow::Result;
use cpu_time::ProcessTime;

pub struct Timed<T> {
    pub result: T,
    /// Of CPU time.
    pub seconds: f64,
}

pub fn timed<T>(work: impl FnOnce() -> T) -> Timed<T> {
    let start = ProcessTime::now();
    let result = black_box(work());
    Timed { result, seconds: start.elapsed().as_secs_f64() }
}

/// Runs once with a seed, and gives its time.
pub type Contestant<'a> = Box<dyn Fn(u64) -> Result<f64> + 'a>;

#[derive(Clone, Copy)]
pub enum Score {
    BestOf(u64),
    /// For work whose amount varies several-fold with the seed.
    MedianOf(u64),
}

/// The score of each contestant.
pub fn race(contestants: &[Contestant<'_>], score: Score) -> Result<Vec<f64>> {
    let (rounds, rank) = match score {
        Score::BestOf(rounds) => (rounds, 0),
        Score::MedianOf(rounds) => (rounds, rounds as usize / 2),
    };
    let mut times = vec![Vec::new(); contestants.len()];
    for seed in 1..=rounds {
        for (contestant, times) in contestants.iter().zip(&mut times) {
            times.push(contestant(seed)?);
        }
    }
    times.iter_mut().for_each(|times| times.sort_by(f64::total_cmp));
    Ok(times.iter().map(|times| times[rank]).collect())
}

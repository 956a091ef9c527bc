//! Seeds for mazes that nobody has chosen.

use anyhow::{Result, anyhow};

/// 32 bits keep the share code short.
pub fn seed() -> Result<u64> {
    getrandom::u32()
        .map(u64::from)
        .map_err(|error| anyhow!("no random seed to be had ({error}); give --seed"))
}

/// With no entropy to be had, the clock will do for a game.
pub fn game_seed() -> u64 {
    seed().unwrap_or_else(|_| jiff::Timestamp::now().subsec_nanosecond().cast_unsigned().into())
}

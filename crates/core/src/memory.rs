//! Refusing work that would run out of memory, before it starts.

use crate::Error;
use crate::error::refusal;

/// Below this, asking costs more than it can save.
const ALWAYS_THERE: u64 = 16 << 20;

/// Asks the allocator for `bytes` and gives them back untouched, which is immediate.
pub fn ensure_memory(bytes: u64) -> Result<(), Error> {
    let granted = |bytes| {
        let mut probe = Vec::<u8>::new();
        let granted = probe.try_reserve_exact(bytes).is_ok();
        // Otherwise the compiler may remove the unused allocation and assume that it worked.
        std::hint::black_box(&mut probe);
        granted
    };
    if bytes <= ALWAYS_THERE || usize::try_from(bytes).is_ok_and(granted) {
        Ok(())
    } else {
        Err(out_of_memory(bytes))
    }
}

/// The refusal for work that needs `bytes`.
pub fn out_of_memory(bytes: u64) -> Error {
    let amount = match bytes.div_ceil(1_000_000) {
        megabytes @ ..1000 => format!("{megabytes} MB"),
        megabytes => format!("{}.{} GB", megabytes / 1000, megabytes % 1000 / 100),
    };
    refusal!(Memory, "out-of-memory", amount = amount)
}

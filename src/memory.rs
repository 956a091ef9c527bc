//! Refusing work that the system would grant memory for and then kill.

use mazewing_core::Error;
use mazewing_core::internal::{ensure_memory, out_of_memory};
use sysinfo::System;

/// Asking the system takes a millisecond, which smaller jobs would notice.
const WORTH_ASKING: u64 = 500_000_000;

fn available() -> u64 {
    let mut system = System::new();
    system.refresh_memory();
    let free = system.available_memory() + system.free_swap();
    let allowed =
        system.cgroup_limits().map_or(u64::MAX, |limits| limits.total_memory + limits.free_swap);
    // Zero means that this platform does not tell.
    if free == 0 { u64::MAX } else { free.min(allowed) }
}

pub fn check(bytes: u64) -> Result<(), Error> {
    if bytes > WORTH_ASKING && bytes > available() {
        Err(out_of_memory(bytes))
    } else {
        ensure_memory(bytes)
    }
}

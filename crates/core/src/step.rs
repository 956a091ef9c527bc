//! Work that is done a step at a time, so that it can be watched, paused and cancelled.

/// How one step went.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum StepResult {
    Taken,
    /// It did the work of thousands of ordinary steps, so the caller should now get a chance to
    /// draw or to cancel.
    Long,
    /// There was nothing left to do, so no step was taken.
    Done,
}

/// Takes up to `budget` steps, and deducts them from it. A long step ends the run early. Returns
/// true if the work is done.
#[inline(always)]
pub(crate) fn take_steps(budget: &mut u64, mut step: impl FnMut() -> StepResult) -> bool {
    // A local copy can stay in a register.
    let mut left = *budget;
    let mut last = StepResult::Taken;
    while left > 0 && last == StepResult::Taken {
        last = step();
        left -= u64::from(last != StepResult::Done);
    }
    *budget = left;
    last == StepResult::Done
}

//! Work that runs without the GIL, and that Ctrl-C ends.
//!
//! Python sees a signal only when its main thread looks for one, and some of the engine's work
//! cannot pause. So long work goes to another thread, while the caller's waits and looks.

use std::any::Any;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, mpsc};
use std::thread;
use std::time::Duration;

use pyo3::exceptions::{PyKeyboardInterrupt, PyRuntimeError};
use pyo3::prelude::*;

use crate::error::{Error, Result};

/// Up to this many cells take about a millisecond, beside which a thread's start would show.
const CELLS_OF_SHORT_WORK: u64 = 20_000;
/// For work whose length cannot be told from a number of cells.
pub const UNKNOWN_CELLS: u64 = u64::MAX;
const BETWEEN_LOOKS: Duration = Duration::from_millis(20);
const STEPS_IN_A_SLICE: u64 = 1 << 20;
/// That of a main thread, which the engine's readers expect.
const STACK_BYTES: usize = 8 << 20;

/// Tells work that nobody waits for it any more.
#[derive(Clone, Default)]
pub struct Cancellation(Arc<AtomicBool>);

impl Cancellation {
    pub fn is_requested(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }

    pub fn check(&self) -> Result<()> {
        if self.is_requested() { Err(PyKeyboardInterrupt::new_err(()).into()) } else { Ok(()) }
    }

    /// Calls `advance` with a number of steps, until it tells that it is done.
    pub fn in_slices(&self, mut advance: impl FnMut(u64) -> bool) -> Result<()> {
        while !advance(STEPS_IN_A_SLICE) {
            self.check()?;
        }
        Ok(())
    }
}

/// Does work on about so many `cells`. After Ctrl-C it returns at once, and the work ends at its
/// next look at the cancellation.
pub fn run<T: Send + 'static>(
    py: Python<'_>,
    cells: u64,
    work: impl FnOnce(&Cancellation) -> Result<T> + Send + 'static,
) -> Result<T> {
    let cancellation = Cancellation::default();
    let handed_over = cancellation.clone();
    let guarded = move || {
        catch_unwind(AssertUnwindSafe(|| work(&handed_over))).unwrap_or_else(|it| Err(fault(&*it)))
    };
    if cells <= CELLS_OF_SHORT_WORK {
        return py.detach(guarded);
    }

    let (sender, receiver) = mpsc::channel();
    thread::Builder::new().stack_size(STACK_BYTES).spawn(move || drop(sender.send(guarded())))?;
    py.detach(move || {
        loop {
            if let Ok(result) = receiver.recv_timeout(BETWEEN_LOOKS) {
                return result;
            }
            // There is no interpreter to attach to once Python has begun to exit.
            if let Some(Err(signal)) = Python::try_attach(|py| py.check_signals()) {
                cancellation.0.store(true, Ordering::Relaxed);
                return Err(signal.into());
            }
        }
    })
}

/// PyO3 would raise a `BaseException`, which passes through `except Exception`.
fn fault(panic: &(dyn Any + Send)) -> Error {
    let formatted = panic.downcast_ref::<String>().map(String::as_str);
    let cause = formatted.or(panic.downcast_ref::<&str>().copied()).unwrap_or("no cause is known");
    PyRuntimeError::new_err(format!("a fault in Mazewing itself: {cause}")).into()
}

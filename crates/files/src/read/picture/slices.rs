//! Work that can be put down between its parts, so that a browser need not freeze.
//!
//! The stages are `async` only for this: each [`pause`] hands control back to whoever polls them.
//! There is no runtime, and nothing ever waits.

use std::future::poll_fn;
use std::pin::{Pin, pin};
use std::task::{Context, Poll, Waker};

/// A few milliseconds of work, at some tens of operations a pixel.
const PIXELS_A_SLICE: usize = 100_000;

/// Ends the current slice.
pub async fn pause() {
    let mut has_paused = false;
    poll_fn(
        |_| if std::mem::replace(&mut has_paused, true) { Poll::Ready(()) } else { Poll::Pending },
    )
    .await;
}

/// Pauses after some of the rows of a picture `width` pixels wide, so that slices are alike in
/// length whatever its size.
pub async fn pause_after_row(row: usize, width: usize) {
    if (row + 1).is_multiple_of(PIXELS_A_SLICE.div_ceil(width.max(1))) {
        pause().await;
    }
}

/// Work to be done a slice at a time, by a caller that has no thread to spare.
pub struct Sliced<T>(Pin<Box<dyn Future<Output = T> + Send>>);

impl<T> Sliced<T> {
    /// Nothing is done until the first [`step`](Self::step).
    pub fn new(work: impl Future<Output = T> + Send + 'static) -> Self {
        Self(Box::pin(work))
    }

    /// Does one slice, and gives the result if that was the last. It must not be called again then.
    pub fn step(&mut self) -> Option<T> {
        step(self.0.as_mut())
    }
}

fn step<T>(work: Pin<&mut (impl Future<Output = T> + ?Sized)>) -> Option<T> {
    match work.poll(&mut Context::from_waker(Waker::noop())) {
        Poll::Ready(result) => Some(result),
        Poll::Pending => None,
    }
}

/// Does all the slices.
pub fn finish<T>(work: impl Future<Output = T>) -> T {
    let mut work = pin!(work);
    loop {
        if let Some(result) = step(work.as_mut()) {
            return result;
        }
    }
}

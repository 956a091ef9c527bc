//! Work that must not freeze the window: on a thread where there are threads, and a slice each
//! frame in a browser.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU32, Ordering};
use std::time::Duration;

use eframe::egui::Context;

/// What work and window tell each other.
#[derive(Default)]
pub struct Progress {
    /// Thousandths, plus one; 0 while unknown.
    share: AtomicU32,
    cancelled: AtomicBool,
}

impl Progress {
    pub fn set(&self, share: f32) {
        self.share.store((share.clamp(0.0, 1.0) * 1000.0) as u32 + 1, Ordering::Relaxed);
    }
}

#[cfg(target_arch = "wasm32")]
type Slice<T> = Box<dyn FnMut(&Progress) -> Option<T>>;

/// Dropping it cancels the work at the end of its slice.
pub struct Job<T> {
    progress: Arc<Progress>,
    #[cfg(not(target_arch = "wasm32"))]
    result: std::sync::mpsc::Receiver<T>,
    #[cfg(target_arch = "wasm32")]
    slice: (Context, Slice<T>),
}

impl<T: Send + 'static> Job<T> {
    /// Calls `slice` until it gives a result. Each call should take some milliseconds at most.
    pub fn new(ctx: &Context, slice: impl FnMut(&Progress) -> Option<T> + Send + 'static) -> Self {
        let (ctx, progress) = (ctx.clone(), Arc::new(Progress::default()));
        #[cfg(target_arch = "wasm32")]
        return Self { progress, slice: (ctx, Box::new(slice)) };
        #[cfg(not(target_arch = "wasm32"))]
        {
            let ((sender, result), shared, mut slice) =
                (std::sync::mpsc::channel(), progress.clone(), slice);
            std::thread::spawn(move || {
                while !shared.cancelled.load(Ordering::Relaxed) {
                    if let Some(done) = slice(&shared) {
                        // The receiver is gone only if the job was cancelled meanwhile.
                        return sender.send(done).map_or((), |()| ctx.request_repaint());
                    }
                }
            });
            Self { progress, result }
        }
    }

    /// Work that cannot be sliced.
    pub fn once(ctx: &Context, work: impl FnOnce() -> T + Send + 'static) -> Self {
        let mut work = Some(work);
        Self::new(ctx, move |_| work.take().map(|work| work()))
    }

    /// The result, if it is ready now. The window is woken when it is.
    pub fn poll(&mut self) -> Option<T> {
        self.wait(Duration::ZERO)
    }

    /// The result, if it comes within `patience`. A short wait lets quick work finish without a
    /// frame of "busy".
    pub fn wait(&mut self, patience: Duration) -> Option<T> {
        #[cfg(not(target_arch = "wasm32"))]
        return self.result.recv_timeout(patience).ok();
        #[cfg(target_arch = "wasm32")]
        {
            let until = web_time::Instant::now() + patience.max(Duration::from_millis(8));
            self.slice.0.request_repaint();
            std::iter::repeat_with(|| (self.slice.1)(&self.progress))
                .find(|done| done.is_some() || web_time::Instant::now() > until)?
        }
    }

    /// The share that is done, if the work has said.
    pub fn progress(&self) -> Option<f32> {
        self.progress
            .share
            .load(Ordering::Relaxed)
            .checked_sub(1)
            .map(|share| share as f32 / 1000.0)
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.progress.cancelled.store(true, Ordering::Relaxed);
    }
}

//! Work that must not freeze a front end: on a thread where there are threads, and a slice each
//! frame in a browser.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU32, Ordering};
use std::time::Duration;

/// Asks a sleeping front end to look at its jobs again.
pub type Waker = Arc<dyn Fn() + Send + Sync>;

/// What work and front end tell each other.
#[derive(Debug, Default)]
pub struct Progress {
    /// Thousandths, plus one; 0 while unknown.
    share: AtomicU32,
    is_cancelled: AtomicBool,
}

impl Progress {
    /// Tells the share that is done, from 0 to 1.
    pub fn set(&self, share: f32) {
        self.share.store((share.clamp(0.0, 1.0) * 1000.0) as u32 + 1, Ordering::Relaxed);
    }
}

/// Dropping it cancels the work at the end of its slice.
pub struct Job<T> {
    progress: Arc<Progress>,
    runner: Runner<T>,
}

impl<T: Send + 'static> Job<T> {
    /// Calls `slice` until it gives a result. Each call should take some milliseconds at most.
    pub fn new(waker: &Waker, slice: impl FnMut(&Progress) -> Option<T> + Send + 'static) -> Self {
        Self::with_setup(waker, || slice)
    }

    /// As [`new`](Self::new), for work that cannot move between threads. `setup` makes it on its own.
    pub fn with_setup<S: FnMut(&Progress) -> Option<T> + 'static>(
        waker: &Waker,
        setup: impl FnOnce() -> S + Send + 'static,
    ) -> Self {
        let progress = Arc::new(Progress::default());
        let setup: Setup<T> = Box::new(|| Box::new(setup()));
        Self { runner: Runner::start(setup, progress.clone(), waker.clone()), progress }
    }

    /// Work that cannot be sliced.
    pub fn once(waker: &Waker, work: impl FnOnce() -> T + Send + 'static) -> Self {
        let mut work = Some(work);
        Self::new(waker, move |_| work.take().map(|work| work()))
    }

    /// The result, if it is ready now. The front end is woken when it is.
    pub fn poll(&mut self) -> Option<T> {
        self.wait(Duration::ZERO)
    }

    /// The result, if it comes within `timeout`. A short wait lets quick work finish without a
    /// frame of "busy".
    pub fn wait(&mut self, timeout: Duration) -> Option<T> {
        self.runner.wait(timeout)
    }

    /// The share that is done, if the work has said.
    pub fn progress(&self) -> Option<f32> {
        let thousandths = self.progress.share.load(Ordering::Relaxed).checked_sub(1)?;
        Some(thousandths as f32 / 1000.0)
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.progress.is_cancelled.store(true, Ordering::Relaxed);
    }
}

type Slice<T> = Box<dyn FnMut(&Progress) -> Option<T>>;
type Setup<T> = Box<dyn FnOnce() -> Slice<T> + Send>;

#[cfg(not(target_arch = "wasm32"))]
struct Runner<T>(std::sync::mpsc::Receiver<T>);

#[cfg(not(target_arch = "wasm32"))]
impl<T: Send + 'static> Runner<T> {
    fn start(setup: Setup<T>, progress: Arc<Progress>, wake: Waker) -> Self {
        let (sender, receiver) = std::sync::mpsc::channel();
        std::thread::spawn(move || {
            let mut slice = setup();
            while !progress.is_cancelled.load(Ordering::Relaxed) {
                if let Some(result) = slice(&progress) {
                    // The receiver is gone only if the job was cancelled meanwhile.
                    let _ = sender.send(result);
                    return wake();
                }
            }
        });
        Self(receiver)
    }

    fn wait(&mut self, timeout: Duration) -> Option<T> {
        self.0.recv_timeout(timeout).ok()
    }
}

#[cfg(target_arch = "wasm32")]
struct Runner<T> {
    slice: Slice<T>,
    progress: Arc<Progress>,
    wake: Waker,
}

#[cfg(target_arch = "wasm32")]
impl<T> Runner<T> {
    /// Half of a frame.
    const LEAST_TURN: Duration = Duration::from_millis(8);

    fn start(setup: Setup<T>, progress: Arc<Progress>, wake: Waker) -> Self {
        Self { slice: setup(), progress, wake }
    }

    fn wait(&mut self, timeout: Duration) -> Option<T> {
        let deadline = web_time::Instant::now() + timeout.max(Self::LEAST_TURN);
        (self.wake)();
        loop {
            let result = (self.slice)(&self.progress);
            if result.is_some() || web_time::Instant::now() > deadline {
                return result;
            }
        }
    }
}

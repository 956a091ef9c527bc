//! A map on several threads.
//!
//! The threads last only for the call. A pool such as rayon's would hang in a forked process, and
//! `multiprocessing` and PyTorch's loaders fork.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::{panic, thread};

use crate::error::Result;
use crate::worker::Cancellation;

/// Enough to even out the work, and few enough that taking one costs nothing.
const CHUNKS_FOR_A_THREAD: usize = 16;

/// The result for each index below `count`, in order; or the error of the lowest that fails.
pub fn map<T: Send>(
    count: usize,
    threads: usize,
    cancellation: &Cancellation,
    each: impl Fn(usize) -> Result<T> + Sync,
) -> Result<Vec<T>> {
    let threads = threads.clamp(1, count.max(1));
    let chunk_len = count.div_ceil(threads * CHUNKS_FOR_A_THREAD).max(1);
    let next = AtomicUsize::new(0);
    let work = || {
        let mut chunks = Vec::new();
        loop {
            let first = next.fetch_add(chunk_len, Ordering::Relaxed);
            if first >= count {
                return chunks;
            }
            let chunk: Result<Vec<T>> = (first..count.min(first + chunk_len))
                .map(|index| cancellation.check().and_then(|()| each(index)))
                .collect();
            if chunk.is_err() {
                next.store(count, Ordering::Relaxed);
            }
            chunks.push((first, chunk));
        }
    };
    let mut chunks = thread::scope(|scope| {
        // If the system refuses a thread, the others do its share.
        let spawn = |_| thread::Builder::new().spawn_scoped(scope, work).ok();
        let others: Vec<_> = (1..threads).map_while(spawn).collect();
        let mut chunks = work();
        for other in others {
            chunks.extend(other.join().unwrap_or_else(|cause| panic::resume_unwind(cause)));
        }
        chunks
    });

    chunks.sort_by_key(|&(first, _)| first);
    let mut results = Vec::with_capacity(count);
    for (_, chunk) in chunks {
        results.extend(chunk?);
    }
    Ok(results)
}

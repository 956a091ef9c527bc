//! Parts made on several threads and taken in order, with only a few alive at once.

use std::sync::mpsc::sync_channel;
use std::{io, thread};

pub(super) fn cores() -> u32 {
    thread::available_parallelism().map_or(1, |cores| cores.get() as u32)
}

/// Hands `make(0)` to `make(count - 1)` to `take`, until it fails. Each thread holds one part at
/// most.
pub(super) fn in_order<T: Send>(
    count: u32,
    threads: u32,
    make: impl Fn(u32) -> T + Sync,
    take: impl FnMut(T) -> io::Result<()>,
) -> io::Result<()> {
    let threads = threads.min(count);
    let make = &make;
    if threads < 2 || cfg!(target_family = "wasm") {
        return (0..count).map(make).try_for_each(take);
    }
    thread::scope(|scope| {
        let start = |first: u32| {
            let (sender, lane) = sync_channel(0);
            let work = move || {
                (first..count)
                    .step_by(threads as usize)
                    .all(|index| sender.send(make(index)).is_ok())
            };
            thread::Builder::new().spawn_scoped(scope, work).map(|_| lane)
        };
        let lanes = (0..threads).map(start).collect::<io::Result<Vec<_>>>()?;
        lanes.iter().cycle().map_while(|lane| lane.recv().ok()).try_for_each(take)
    })
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::{AtomicU32, Ordering};

    use super::*;

    #[test]
    fn parts_come_in_order_with_any_number_of_threads() {
        for (count, threads) in (0..9).flat_map(|count| (0..5).map(move |threads| (count, threads)))
        {
            let mut taken = Vec::new();
            let take = |part| {
                taken.push(part);
                Ok(())
            };
            in_order(count, threads, |index| index, take).unwrap();
            assert_eq!(taken, Vec::from_iter(0..count));
        }
    }

    #[test]
    fn a_failure_stops_the_work() {
        let made = AtomicU32::new(0);
        let make = |_| made.fetch_add(1, Ordering::Relaxed);
        let outcome = in_order(1000, 3, make, |_| Err(io::ErrorKind::StorageFull.into()));
        assert_eq!(outcome.unwrap_err().kind(), io::ErrorKind::StorageFull);
        assert!(made.into_inner() <= 4);
    }
}

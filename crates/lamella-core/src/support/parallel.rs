//! Spreading work over threads.
//!
//! Threads are started for each job rather than pooled. Only large jobs get here, and a pool would not survive the
//! `fork` that Python's `multiprocessing` does.

use std::sync::LazyLock;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;

/// How many threads this machine runs at once.
pub fn thread_count() -> usize {
    static COUNT: LazyLock<usize> = LazyLock::new(|| thread::available_parallelism().map_or(1, usize::from));
    *COUNT
}

/// Applies `work` to every item, on one thread for each of `workers`, and returns the results in the items' order.
///
/// The first worker runs on the calling thread.
pub fn parallel_map<W: Send, T: Sync, R: Send>(
    workers: &mut [W],
    items: &[T],
    work: impl Fn(&mut W, &T) -> R + Sync,
) -> Vec<R> {
    // Neighbouring items tend to share cache lines, so each thread takes a batch at a time.
    let batch = (items.len() / (32 * workers.len())).max(1);
    let next = AtomicUsize::new(0);
    let run = |worker: &mut W| {
        let mut done = Vec::new();
        loop {
            let start = next.fetch_add(batch, Ordering::Relaxed);
            if start >= items.len() {
                return done;
            }
            done.extend(items.iter().enumerate().skip(start).take(batch).map(|(at, item)| (at, work(worker, item))));
        }
    };
    let (first, others) = workers.split_first_mut().expect("there is at least one worker");
    let mut done = thread::scope(|scope| {
        // A thread that cannot be started leaves its share to the others.
        let spawn = |worker| thread::Builder::new().spawn_scoped(scope, || run(worker)).ok();
        let threads: Vec<_> = others.iter_mut().filter_map(spawn).collect();
        let mut done = run(first);
        for thread in threads {
            done.extend(thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)));
        }
        done
    });
    done.sort_by_key(|&(at, _)| at);
    done.into_iter().map(|(_, result)| result).collect()
}

//! The time that each pass takes.

use std::fmt;
use std::sync::Arc;
use std::time::{Duration, Instant};

use parking_lot::Mutex;

/// The time spent in each pass, over all threads. Clones share their entries.
#[derive(Clone, Default)]
pub struct Timings(Arc<Mutex<Vec<(String, Duration)>>>);

impl Timings {
    /// Runs `work`, and adds its time to the entry `name`.
    pub fn measure<R>(&self, name: &str, work: impl FnOnce() -> R) -> R {
        let (start, result) = (Instant::now(), work());
        let (elapsed, mut entries) = (start.elapsed(), self.0.lock());
        match entries.iter_mut().find(|entry| entry.0 == name) {
            Some(entry) => entry.1 += elapsed,
            None => entries.push((name.into(), elapsed)),
        }
        result
    }
}

impl fmt::Display for Timings {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let entries = self.0.lock();
        let total: f64 = entries.iter().map(|entry| entry.1.as_secs_f64()).sum();
        writeln!(
            f,
            "Execution time report\n  Total Execution Time: {total:.4} seconds\n\n  ----Wall Time----  ----Name----"
        )?;
        entries.iter().try_for_each(|(name, time)| {
            writeln!(f, "  {:8.4} ({:5.1}%)  {name}", time.as_secs_f64(), 100.0 * time.as_secs_f64() / total)
        })
    }
}

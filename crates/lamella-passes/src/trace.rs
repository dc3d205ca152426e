//! A trace of what the drivers try, through the `log` crate.
//!
//! A program that installs its own logger gets these records at the level `Trace`. [`set_targets`] is for the others.

use std::io::Write;

use lamella_core::model::{PATTERN_TRACE, Pattern};
use lamella_core::{Ir, Op};
use log::{Level, LevelFilter, Log, Metadata, Record};
use parking_lot::RwLock;

/// The `log` target of what the greedy driver folds and erases.
pub const GREEDY_TRACE: &str = "greedy-rewriter";
/// The `log` target of the ops that a conversion visits.
pub const CONVERSION_TRACE: &str = "dialect-conversion";
/// All targets. Either driver's also turns on [`PATTERN_TRACE`].
pub const TARGETS: [&str; 3] = [CONVERSION_TRACE, GREEDY_TRACE, PATTERN_TRACE];

struct StderrLogger(RwLock<Vec<&'static str>>);

impl Log for StderrLogger {
    fn enabled(&self, metadata: &Metadata<'_>) -> bool {
        let targets = self.0.read();
        targets.contains(&metadata.target()) || metadata.target() == PATTERN_TRACE && !targets.is_empty()
    }

    fn log(&self, record: &Record<'_>) {
        if self.enabled(record.metadata()) {
            _ = std::io::stderr().write_all(format!("{}\n", record.args()).as_bytes());
        }
    }

    fn flush(&self) {}
}

/// Writes the records of `targets`, which are among [`TARGETS`], to standard error. An empty list ends the trace.
///
/// It has no effect if the program has installed another logger.
pub fn set_targets(targets: &[&'static str]) {
    static LOGGER: StderrLogger = StderrLogger(RwLock::new(Vec::new()));
    _ = log::set_logger(&LOGGER);
    if std::ptr::addr_eq(log::logger(), &LOGGER) {
        *LOGGER.0.write() = targets.to_vec();
        log::set_max_level(if targets.is_empty() { LevelFilter::Off } else { LevelFilter::Trace });
    }
}

/// Whether patterns are being traced. Records from several threads would interleave, so use only one then.
#[inline]
pub fn is_enabled() -> bool {
    log::log_enabled!(target: PATTERN_TRACE, Level::Trace)
}

/// Records `event`, such as "folded", for `op`.
#[inline]
pub(crate) fn trace_op(target: &str, ir: &Ir, op: Op, event: &str) {
    log::trace!(target: target, "{event} '{}' at {}", op.name(ir).text(ir), op.location(ir).display(ir));
}

/// Calls `apply`, which tries `pattern` on `op` and returns whether it matched, and records the attempt.
#[inline]
pub(crate) fn trace_pattern<F: ?Sized>(
    ir: &mut Ir,
    op: Op,
    pattern: &Pattern<F>,
    apply: impl FnOnce(&mut Ir) -> bool,
) -> bool {
    let is_traced = is_enabled();
    if is_traced {
        trace_op(PATTERN_TRACE, ir, op, &format!("  trying {} on", pattern.name));
    }
    let has_matched = apply(ir);
    if is_traced {
        log::trace!(target: PATTERN_TRACE, "    {}", if has_matched { "applied" } else { "did not match" });
    }
    has_matched
}

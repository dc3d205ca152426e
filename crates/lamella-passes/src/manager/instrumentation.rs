//! Callbacks around each pass.

use std::fmt;

use lamella_core::{Diagnostics, Ir, Op};

use super::{PassResult, ScheduledPass, Statistic};

/// The outcome of one pass on one op, after verification.
pub struct PassOutcome<'a> {
    /// The errors of the pass or of the verifier, if either failed.
    pub errors: Option<&'a Diagnostics>,
    /// Whether the pass edited the IR.
    pub has_changed: bool,
    /// What the pass counted.
    pub statistics: &'a [(Statistic, u64)],
}

/// Observes the passes that a [`PassManager`](super::PassManager) runs.
///
/// `output` is the stream that was given to the manager. An error fails the pipeline.
#[allow(unused_variables)]
pub trait PassInstrumentation: Send + Sync {
    /// Called before `pass` runs on `op`, in the order that the instrumentations were added.
    fn before_pass(&self, ir: &Ir, op: Op, pass: &ScheduledPass, output: &mut dyn fmt::Write) -> PassResult {
        Ok(())
    }

    /// Called after `pass` has run on `op`, in the reverse order. A faulty pass may have erased `op`.
    fn after_pass(
        &self,
        ir: &Ir,
        op: Op,
        pass: &ScheduledPass,
        outcome: &PassOutcome<'_>,
        output: &mut dyn fmt::Write,
    ) -> PassResult {
        Ok(())
    }

    /// Whether it may be called on several threads at once. It may then read only `op` and what is inside it, and its
    /// output is delayed until the nested pipeline has finished.
    fn is_parallel(&self) -> bool {
        false
    }
}

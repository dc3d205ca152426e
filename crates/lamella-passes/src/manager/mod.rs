//! Passes, pipelines of them, and running those.

mod context;
mod error;
mod instrumentation;
mod options;
mod parse;
mod pipeline;
mod printing;
mod registry;
mod run;
mod statistics;
mod timing;

pub use context::{Analysis, PassContext};
pub use error::PipelineError;
pub use instrumentation::{PassInstrumentation, PassOutcome};
use lamella_core::{Diagnostics, Ir, Op};
pub use options::{OptionType, Options, PassOption};
pub use pipeline::{Pipeline, ScheduledPass, Step};
pub use printing::{FileTree, IrPrinting, PassFilter, StandardError};
pub use registry::{PassInfo, PassRegistry, PipelineInfo};
pub use run::PassManager;
pub use statistics::{DisplayMode, Statistic, Statistics};
pub use timing::Timings;

/// What a pass returns. Errors stop the pipeline.
pub type PassResult = Result<(), Diagnostics>;

/// A transformation of one op. A function of the IR and the op is one too, if it needs no [`PassContext`].
pub trait Pass: Send + Sync {
    /// Transforms what is inside `op`, which is valid. It may change the op's attributes, and nothing else outside.
    fn run(&self, ir: &mut Ir, op: Op, context: &mut PassContext) -> PassResult;

    /// Whether it may run on several ops at once, on other threads.
    fn is_parallel(&self) -> bool {
        true
    }
}

impl<F: Fn(&mut Ir, Op) -> PassResult + Send + Sync> Pass for F {
    fn run(&self, ir: &mut Ir, op: Op, _: &mut PassContext) -> PassResult {
        self(ir, op)
    }
}

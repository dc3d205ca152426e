//! Running a pipeline.

use std::fmt;
use std::sync::Arc;

use lamella_core::verify::verify;
use lamella_core::{Diagnostic, Diagnostics, Ir, Location, Op, Trait};

use super::{PassContext, PassInstrumentation, PassOutcome, PassResult, Pipeline, ScheduledPass, Step, Timings};

type CancellationCheck<'a> = &'a (dyn Fn(&Ir) -> bool + Sync);

/// Runs a [`Pipeline`]. Nested pipelines run on several threads, with the same outcome as on one.
#[derive(Clone)]
pub struct PassManager {
    /// What is run.
    pub pipeline: Pipeline,
    /// Whether an op is verified after each pass that changes it.
    pub verifies: bool,
    /// What observes each pass, such as [`IrPrinting`](super::IrPrinting) and [`Statistics`](super::Statistics).
    pub instrumentations: Vec<Arc<dyn PassInstrumentation>>,
    /// Where times are added up, if they are measured.
    pub timings: Option<Timings>,
}

impl PassManager {
    /// A manager that verifies after each pass, and has no instrumentation.
    pub fn new(pipeline: Pipeline) -> Self {
        Self { pipeline, verifies: true, instrumentations: Vec::new(), timings: None }
    }

    /// Runs the pipeline on `op`, which must be valid.
    ///
    /// `output` gets the text of the instrumentations, and the warnings and remarks that no diagnostic handler takes.
    /// It may be a `String` or [`StandardError`](super::StandardError).
    pub fn run(&self, ir: &mut Ir, op: Op, output: &mut dyn fmt::Write) -> PassResult {
        self.run_until(ir, op, output, &|_| false)
    }

    /// [`PassManager::run`], which fails before the next pass once `is_cancelled` holds. Any thread may call that.
    pub fn run_until(
        &self,
        ir: &mut Ir,
        op: Op,
        output: &mut dyn fmt::Write,
        is_cancelled: CancellationCheck<'_>,
    ) -> PassResult {
        let anchor = &self.pipeline.anchor;
        if anchor != Pipeline::ANY && anchor != op.name(ir).text(ir) {
            return Err(ir.op_error(op, format_args!("cannot run a pipeline for '{anchor}'")).into());
        }
        let mut executor = Executor { manager: self, is_cancelled, output, deferred_diagnostics: None };
        executor.run_pipeline(ir, &self.pipeline, op)
    }

    /// Runs `work`, and counts its time toward `name` if times are measured.
    pub fn timed<R>(&self, name: &str, work: impl FnOnce() -> R) -> R {
        match &self.timings {
            Some(timings) => timings.measure(name, work),
            None => work(),
        }
    }
}

/// The state of a run on one thread.
struct Executor<'a> {
    manager: &'a PassManager,
    is_cancelled: CancellationCheck<'a>,
    output: &'a mut dyn fmt::Write,
    /// Inside a parallel pipeline, the warnings and remarks that the enclosing executor will emit.
    deferred_diagnostics: Option<Vec<Diagnostic>>,
}

impl Executor<'_> {
    fn run_pipeline(&mut self, ir: &mut Ir, pipeline: &Pipeline, op: Op) -> PassResult {
        let mut context = PassContext::default();
        for step in &pipeline.steps {
            if !op.is_live(ir) {
                break;
            }
            if (self.is_cancelled)(ir) {
                return Err(Diagnostic::error(op.location(ir), "the pipeline was cancelled").into());
            }
            match step {
                Step::Pass(pass) => self.run_pass(ir, pass, op, &mut context)?,
                Step::Nested(nested) => self.run_nested(ir, nested, op)?,
            }
            context.finish_step(ir);
        }
        Ok(())
    }

    fn run_nested(&mut self, ir: &mut Ir, pipeline: &Pipeline, parent: Op) -> PassResult {
        let is_isolated = |op: &Op| op.has_trait(ir, Trait::IsolatedFromAbove);
        let is_target = |op: &Op| {
            if pipeline.anchor == Pipeline::ANY { is_isolated(op) } else { op.name(ir).text(ir) == pipeline.anchor }
        };
        let ops: Vec<Op> = parent.regions(ir).flat_map(|region| region.ops(ir)).filter(is_target).collect();
        if let Some(&op) = ops.first().filter(|op| !is_isolated(op)) {
            return Err(ir.op_error(op, "is not isolated from above, so passes cannot run on it").into());
        }
        let mut errors = Vec::new();
        let mut collect_errors = |result: PassResult| errors.extend(result.err().into_iter().flat_map(|list| list.0));
        let Self { manager, is_cancelled, .. } = *self;
        if pipeline.is_parallel()
            && manager.instrumentations.iter().all(|instrumentation| instrumentation.is_parallel())
        {
            let outcomes = ir.edit_each(&ops, |ir, op| {
                let mut text = String::new();
                let mut executor =
                    Executor { manager, is_cancelled, output: &mut text, deferred_diagnostics: Some(Vec::new()) };
                let result = executor.run_pipeline(ir, pipeline, op);
                let diagnostics = executor.deferred_diagnostics.unwrap_or_default();
                (result, text, diagnostics)
            });
            for (result, text, diagnostics) in outcomes {
                collect_errors(result);
                collect_errors(self.write_text(&text));
                collect_errors(self.emit_diagnostics(ir, diagnostics));
            }
        } else {
            for op in ops {
                collect_errors(self.run_pipeline(ir, pipeline, op));
            }
        }
        if errors.is_empty() { Ok(()) } else { Err(Diagnostics(errors)) }
    }

    fn run_pass(&mut self, ir: &mut Ir, pass: &ScheduledPass, op: Op, context: &mut PassContext) -> PassResult {
        let manager = self.manager;
        for instrumentation in &manager.instrumentations {
            instrumentation.before_pass(ir, op, pass, self.output)?;
        }
        let edit_count = ir.edit_count();
        let mut result = manager.timed(&pass.name, || pass.pass.run(ir, op, context));
        let has_changed = ir.edit_count() != edit_count;
        if result.is_ok() && manager.verifies && has_changed && op.is_live(ir) {
            result = manager.timed("verifier", || verify(ir, op));
        }
        let mut reporting_result = self.emit_diagnostics(ir, std::mem::take(&mut context.diagnostics));
        let outcome = PassOutcome { errors: result.as_ref().err(), has_changed, statistics: &context.statistics };
        for instrumentation in manager.instrumentations.iter().rev() {
            reporting_result = reporting_result.and(instrumentation.after_pass(ir, op, pass, &outcome, self.output));
        }
        result.and(reporting_result)
    }

    fn emit_diagnostics(&mut self, ir: &Ir, diagnostics: Vec<Diagnostic>) -> PassResult {
        if let Some(deferred) = &mut self.deferred_diagnostics {
            deferred.extend(diagnostics);
            return Ok(());
        }
        for diagnostic in diagnostics.iter().filter(|diagnostic| !ir.emit(diagnostic)) {
            for entry in [diagnostic].into_iter().chain(&diagnostic.notes) {
                let line = format!("{}: {}: {}\n", entry.location.display(ir), entry.severity, entry.message);
                self.write_text(&line)?;
            }
        }
        Ok(())
    }

    fn write_text(&mut self, text: &str) -> PassResult {
        if text.is_empty() || self.output.write_str(text).is_ok() {
            return Ok(());
        }
        Err(Diagnostic::error(Location::UNKNOWN, "cannot write to the output stream of the pass manager").into())
    }
}

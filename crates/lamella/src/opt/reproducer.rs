//! Reproducers: files that hold IR and, as the external resource `mlir_reproducer`, the pipeline to run on it.

use std::fmt;
use std::io::{self, Write};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::Path;
use std::sync::Arc;

use lamella_core::attributes::{ExternalResource, ResourceValue};
use lamella_core::syntax::{AsmState, ParsedFile, PrintOptions};
use lamella_core::{Diagnostic, Identifier, Ir, Op};
use lamella_passes::manager::{
    PassInstrumentation, PassOutcome, PassResult, Pipeline, ScheduledPass, StandardError, Step,
};
use lamella_passes::{PassManager, PassRegistry};
use parking_lot::Mutex;

use super::output::OutputFile;

const GROUP: &str = "mlir_reproducer";

/// The text of a reproducer that runs `pipeline` on the top-level op `root`.
pub fn format_reproducer(ir: &Ir, root: Op, pipeline: &Pipeline, verifies: bool) -> String {
    let entries = [
        ("pipeline", ResourceValue::String(Identifier::new(ir, pipeline.to_string()))),
        ("disable_threading", ResourceValue::Bool(!ir.is_multithreaded())),
        ("verify_each", ResourceValue::Bool(verifies)),
    ];
    let group = Identifier::new(ir, GROUP);
    let resources = entries.map(|(key, value)| ExternalResource { group, key: Identifier::new(ir, key), value });
    let options = PrintOptions { debug_info: true, ..PrintOptions::DEFAULT };
    AsmState::new(ir, root, &options).with_external_resources(resources.into()).print_op(ir, root)
}

pub fn write_file(path: &Path, text: &str) -> io::Result<()> {
    let mut file = OutputFile::create(path)?;
    file.write_all(text.as_bytes())?;
    file.commit()
}

/// Removes the reproducer's settings from `file` and applies them. Its steps go before those that `manager` has.
pub fn apply_settings(
    ir: &Ir,
    file: &mut ParsedFile,
    passes: &PassRegistry,
    manager: &mut PassManager,
) -> Result<(), Diagnostic> {
    let location = file.op.location(ir);
    let create_error = |message: String| Diagnostic::error(location, format!("cannot run the reproducer: {message}"));
    let mut pipeline = None;
    for entry in file.external_resources.extract_if(.., |entry| entry.group.text(ir) == GROUP) {
        match (entry.key.text(ir).to_string().as_str(), entry.value) {
            ("pipeline", ResourceValue::String(text)) => {
                let parsed = Pipeline::parse(&text.text(ir).to_string(), passes);
                pipeline = Some(parsed.map_err(|error| create_error(error.to_string()))?);
            }
            ("disable_threading", ResourceValue::Bool(true)) => ir.enable_multithreading(false),
            ("disable_threading", ResourceValue::Bool(false)) => {}
            ("verify_each", ResourceValue::Bool(verifies)) => manager.verifies = verifies,
            (key, _) => {
                return Err(create_error(format!(
                    "its entry '{key}' is invalid: expected the string 'pipeline', or the Boolean \
                     'disable_threading' or 'verify_each'"
                )));
            }
        }
    }
    let mut pipeline = pipeline
        .ok_or_else(|| create_error(format!("the input has no external resource '{GROUP}' with a pipeline")))?;
    let anchor = &manager.pipeline.anchor;
    if !manager.pipeline.steps.is_empty() && anchor != Pipeline::ANY {
        if pipeline.anchor != Pipeline::ANY && pipeline.anchor != *anchor {
            let message =
                format!("it is for '{}', but the passes of the command line are for '{anchor}'", pipeline.anchor);
            return Err(create_error(message));
        }
        pipeline.anchor.clone_from(anchor);
    }
    pipeline.steps.append(&mut manager.pipeline.steps);
    manager.pipeline = pipeline;
    Ok(())
}

/// Keeps a reproducer for the running pass alone, until a pass fails.
struct LocalRecorder {
    verifies: bool,
    state: Mutex<RecorderState>,
}

#[derive(Default)]
struct RecorderState {
    /// The reproducer of the pass that is running or has failed.
    text: Option<String>,
    has_failed: bool,
}

impl PassInstrumentation for LocalRecorder {
    fn before_pass(&self, ir: &Ir, op: Op, pass: &ScheduledPass, _: &mut dyn fmt::Write) -> PassResult {
        let mut state = self.state.lock();
        if state.has_failed {
            return Ok(());
        }
        let mut root = op;
        let mut pipeline = Pipeline { anchor: op.name(ir).text(ir).into(), steps: vec![Step::Pass(pass.clone())] };
        while let Some(parent) = root.parent(ir) {
            pipeline = Pipeline { anchor: parent.name(ir).text(ir).into(), steps: vec![Step::Nested(pipeline)] };
            root = parent;
        }
        state.text = Some(format_reproducer(ir, root, &pipeline, self.verifies));
        Ok(())
    }

    fn after_pass(
        &self,
        _: &Ir,
        _: Op,
        _: &ScheduledPass,
        outcome: &PassOutcome<'_>,
        _: &mut dyn fmt::Write,
    ) -> PassResult {
        let mut state = self.state.lock();
        state.has_failed |= outcome.errors.is_some();
        if !state.has_failed {
            state.text = None;
        }
        Ok(())
    }
}

/// Runs `manager` on the top-level op `root`. If a pass fails or panics, writes a reproducer to `path`.
pub fn run_with_crash_reproducer(
    mut manager: PassManager,
    ir: &mut Ir,
    root: Op,
    path: &Path,
    is_local: bool,
) -> PassResult {
    let location = root.location(ir);
    let full_text = format_reproducer(ir, root, &manager.pipeline, manager.verifies);
    let recorder = Arc::new(LocalRecorder { verifies: manager.verifies, state: Mutex::default() });
    if is_local {
        manager.instrumentations.push(recorder.clone());
    }
    let outcome = catch_unwind(AssertUnwindSafe(|| manager.run(ir, root, &mut StandardError)));
    let mut errors = match outcome {
        Ok(Ok(())) => return Ok(()),
        Ok(Err(errors)) => errors,
        Err(_) => Diagnostic::error(location, "internal error: a pass panicked").into(),
    };
    // A pipeline can also fail outside any pass, as when it is nested on an op that is not isolated from above.
    let text = recorder.state.lock().text.take().unwrap_or(full_text);
    if let Err(error) = write_file(path, &text) {
        errors.0.push(Diagnostic::error(location, error.to_string()));
    } else if let Some(last) = errors.0.pop() {
        let message = format!("a reproducer was written to '{}'; run it with --run-reproducer", path.display());
        errors.0.push(last.with_note(location, message));
    }
    Err(errors)
}

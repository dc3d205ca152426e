//! The `lamella-opt` command: reads IR, verifies it, runs passes on it and writes it.
//!
//! A tool for other dialects and passes is a [`Tool`] with more in its registries.

mod debugging;
mod expectations;
mod flags;
mod input;
mod output;
mod report;
mod reproducer;
mod roundtrip;

use std::ffi::OsString;
use std::io::{self, Write};
use std::path::Path;
use std::sync::Arc;

use flags::Flags;
use input::Input;
use lamella_core::attributes::Blob;
use lamella_core::syntax::{AsmState, ParsedFile, Source, TopLevel};
use lamella_core::verify::verify;
use lamella_core::{Context, Diagnostic, Diagnostics, DialectRegistry, Ir};
use lamella_passes::manager::{PassResult, StandardError, Statistics};
use lamella_passes::{PassManager, PassRegistry, trace};
use output::OutputFile;
use parking_lot::Mutex;
use report::Reporter;

/// A command like `lamella-opt`.
pub struct Tool {
    /// Its name in messages.
    pub name: &'static str,
    /// The dialects that it reads.
    pub dialects: DialectRegistry,
    /// The passes that it runs.
    pub passes: PassRegistry,
}

impl Tool {
    /// `lamella-opt` itself.
    pub fn standard() -> Self {
        Self { name: "lamella-opt", dialects: crate::registry::dialects(), passes: crate::registry::passes() }
    }

    /// Runs the command, whose own name is the first of `arguments`, and returns its exit status.
    pub fn main(&self, arguments: impl IntoIterator<Item = OsString>) -> u8 {
        let flags = match Flags::parse(self, arguments) {
            Ok(flags) => flags,
            Err(message) => {
                let is_printed = message.print().is_ok();
                return (message.use_stderr() || !is_printed).into();
            }
        };
        if !flags.debugging.trace_targets.is_empty() {
            trace::set_targets(&flags.debugging.trace_targets);
        }
        match self.run(&flags) {
            Ok(has_succeeded) => (!has_succeeded).into(),
            // The reader has stopped, as `head` does. That needs no message, but the output is incomplete.
            Err(error) if error.kind() == io::ErrorKind::BrokenPipe => 1,
            Err(error) => {
                _ = writeln!(io::stderr(), "{}: error: {error}", self.name);
                1
            }
        }
    }

    fn run(&self, flags: &Flags) -> io::Result<bool> {
        if let Some(listing) = &flags.listing {
            return io::stdout().write_all(listing.as_bytes()).map(|()| true);
        }
        let name = flags.input.as_ref().map_or("<stdin>".into(), |path| path.to_string_lossy());
        let input = Input::read(flags.input.as_deref(), flags.output.as_deref())?;
        let file = Source::new(&name, input.memory.bytes());
        let Some(path) = &flags.output else {
            return self.process_file(flags, &file, &input, &mut io::stdout().lock());
        };
        let mut output = OutputFile::create(path)?;
        let has_succeeded = self.process_file(flags, &file, &input, &mut output)?;
        if has_succeeded {
            output.commit()?;
        }
        Ok(has_succeeded)
    }

    fn process_file(
        &self,
        flags: &Flags,
        file: &Source<'_>,
        input: &Input,
        output: &mut dyn Write,
    ) -> io::Result<bool> {
        let mut has_succeeded = true;
        let reporter = Arc::new(Reporter::new(file.name, &input.memory));
        let sources = match &flags.input_split_marker {
            Some(marker) if !lamella_bytecode::is_bytecode(file.text) => split(file, marker),
            _ => vec![*file],
        };
        for (index, source) in sources.iter().enumerate() {
            if index > 0 {
                writeln!(output, "{}", flags.output_split_marker)?;
            }
            let Some(cx) = self.create_context(flags)? else { return Ok(false) };
            let process = || self.process_source(flags, &mut Ir::new(&cx), source, &input.memory, output);
            has_succeeded &= report_diagnostics(flags, &cx, source, &reporter, process)?;
        }
        input.check_unchanged()?;
        if let Some(timings) = &flags.manager.timings {
            write!(io::stderr(), "{timings}")?;
        }
        output.flush().map(|()| has_succeeded)
    }

    /// A new context, unless an IRDL file has errors, which are then reported.
    fn create_context(&self, flags: &Flags) -> io::Result<Option<Context>> {
        let cx = Context::with_dialects(&self.dialects);
        cx.allow_unregistered_dialects(flags.allows_unregistered);
        cx.enable_multithreading(flags.is_multithreaded);
        for path in &flags.irdl_files {
            if !load_irdl(&cx, path)? {
                return Ok(None);
            }
        }
        Ok(Some(cx))
    }

    /// Reads, transforms and writes one part of the input.
    fn process_source(
        &self,
        flags: &Flags,
        ir: &mut Ir,
        source: &Source<'_>,
        memory: &Blob,
        output: &mut dyn Write,
    ) -> io::Result<PassResult> {
        let mut manager = flags.manager.clone();
        let file = match self.read_source(flags, ir, source, memory, &mut manager) {
            Ok(file) => file,
            Err(errors) => return Ok(Err(errors)),
        };
        if flags.debugging.verifies_roundtrip {
            for format in roundtrip::Format::ALL {
                let new_context = self.create_context(flags)?.ok_or(io::Error::other("cannot reload an IRDL file"))?;
                if let Err(error) = roundtrip::verify_roundtrip(ir, file.op, format, &new_context) {
                    return Ok(Err(error.into()));
                }
            }
        }
        if let Err(errors) = run_passes(flags, &mut manager, ir, &file)? {
            return Ok(Err(errors));
        }
        manager.timed("output", || write_output(flags, ir, file, manager.verifies, output))
    }

    /// Parses and verifies `source`. A reproducer that is to be run configures `manager`.
    fn read_source(
        &self,
        flags: &Flags,
        ir: &mut Ir,
        source: &Source<'_>,
        memory: &Blob,
        manager: &mut PassManager,
    ) -> Result<ParsedFile, Diagnostics> {
        let top_level = if flags.has_implicit_module { TopLevel::Module } else { TopLevel::SingleOp };
        let mut file =
            manager.timed("parser", || lamella_bytecode::read_any_sharing(ir, source, Some(memory), top_level))?;
        if flags.debugging.runs_reproducer {
            reproducer::apply_settings(ir, &mut file, &self.passes, manager)?;
        }
        manager.timed("verifier", || verify(ir, file.op))?;
        Ok(file)
    }
}

/// Runs `process`, reports or verifies the diagnostics that it emits and returns, and returns whether it succeeded.
fn report_diagnostics(
    flags: &Flags,
    cx: &Context,
    source: &Source<'_>,
    reporter: &Arc<Reporter>,
    process: impl FnOnce() -> io::Result<PassResult>,
) -> io::Result<bool> {
    let verbosity = flags.debugging.verbosity;
    let is_verifying = flags.verified_diagnostics.is_some();
    // Those to verify, and those that could not be written: a second attempt then returns the error.
    let pending: Arc<Mutex<Vec<Diagnostic>>> = Arc::default();
    let handler = cx.attach_handler({
        let cx = cx.clone();
        let reporter = reporter.clone();
        let pending = pending.clone();
        move |diagnostic| {
            if let Some(diagnostic) = verbosity.filter(diagnostic.clone())
                && (is_verifying || reporter.write(&cx, &diagnostic).is_err())
            {
                pending.lock().push(diagnostic);
            }
            true
        }
    });
    let outcome = process();
    cx.detach_handler(handler);
    let outcome = outcome?;
    let mut has_succeeded = outcome.is_ok();
    let mut diagnostics = std::mem::take(&mut *pending.lock());
    diagnostics
        .extend(outcome.err().into_iter().flat_map(|errors| errors.0).filter_map(|error| verbosity.filter(error)));
    if let Some(scope) = flags.verified_diagnostics {
        diagnostics = expectations::find_mismatches(cx, source, &diagnostics, scope);
        has_succeeded = diagnostics.is_empty();
    }
    for diagnostic in &diagnostics {
        reporter.write(cx, diagnostic)?;
    }
    Ok(has_succeeded)
}

fn add_path(verb: &str, path: &Path, error: io::Error) -> io::Error {
    io::Error::new(error.kind(), format!("cannot {verb} '{}': {error}", path.display()))
}

/// Registers the dialects that a file defines, or reports why not.
fn load_irdl(cx: &Context, path: &Path) -> io::Result<bool> {
    let (name, text, ir) = (path.to_string_lossy(), Input::read(Some(path), None)?.memory, &mut Ir::new(cx));
    let source = Source::new(&name, text.bytes());
    let mut load = || {
        let module = lamella_bytecode::read_any(ir, &source, TopLevel::Module)?.op;
        verify(ir, module)?;
        Ok(lamella_dialects::irdl::load_dialects(ir, module)?)
    };
    let errors = load().err().map_or(Vec::new(), |Diagnostics(errors)| errors);
    let reporter = Reporter::new(&name, &text);
    errors.iter().try_for_each(|error| reporter.write(cx, error)).map(|()| errors.is_empty())
}

/// The parts of `file` between the lines that hold only `marker`.
fn split<'a>(file: &Source<'a>, marker: &str) -> Vec<Source<'a>> {
    let (mut parts, mut start, mut end, mut first_line) = (Vec::new(), 0, 0, 1);
    for (line, number) in file.text.split_inclusive(|&byte| byte == b'\n').zip(1..) {
        if line.trim_ascii() == marker.trim_ascii().as_bytes() {
            parts.push(Source { text: &file.text[start..end], first_line, ..*file });
            (start, first_line) = (end + line.len(), number + 1);
        }
        end += line.len();
    }
    parts.push(Source { text: &file.text[start..], first_line, ..*file });
    parts
}

fn run_passes(flags: &Flags, manager: &mut PassManager, ir: &mut Ir, file: &ParsedFile) -> io::Result<PassResult> {
    let debugging = &flags.debugging;
    if debugging.dumps_pipeline {
        writeln!(io::stderr(), "Pass Manager with {} passes:\n{:#}\n", manager.pipeline.steps.len(), manager.pipeline)?;
    }
    if let Some(path) = &debugging.generated_reproducer_path {
        reproducer::write_file(path, &reproducer::format_reproducer(ir, file.op, &manager.pipeline, manager.verifies))?;
    }
    let statistics = debugging.statistics.map(|mode| (Arc::new(Statistics::default()), mode));
    if let Some((statistics, _)) = &statistics {
        manager.instrumentations.push(statistics.clone());
    }
    let outcome = match &debugging.crash_reproducer_path {
        Some(path) => {
            reproducer::run_with_crash_reproducer(manager.clone(), ir, file.op, path, debugging.is_reproducer_local)
        }
        None => manager.run(ir, file.op, &mut StandardError),
    };
    if let Some((statistics, mode)) = statistics {
        io::stderr().write_all(statistics.format_report(&manager.pipeline, mode).as_bytes())?;
    }
    Ok(outcome)
}

fn write_output(
    flags: &Flags,
    ir: &mut Ir,
    file: ParsedFile,
    is_verified: bool,
    output: &mut dyn Write,
) -> io::Result<PassResult> {
    if let Some(version) = flags.bytecode_version {
        return lamella_bytecode::write(ir, file.op, version, &file.external_resources, output).map(Ok);
    }
    if flags.emits_llvm {
        return match lamella_lower::llvm_ir::translate(ir, file.op) {
            Ok(text) => output.write_all(text.as_bytes()).map(Ok),
            Err(errors) => Ok(Err(errors)),
        };
    }
    let state = if is_verified { AsmState::of_verified } else { AsmState::new }(ir, file.op, &flags.printing);
    state.with_external_resources(file.external_resources).write_op(ir, file.op, output)?;
    writeln!(output).map(Ok)
}

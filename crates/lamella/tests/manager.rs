//! The pass manager: analyses, instrumentation, warnings, options and errors.

use std::fmt;
use std::sync::Arc;

use lamella::passes::manager::{
    Analysis, PassInstrumentation, PassOutcome, PassResult, Pipeline, PipelineError, ScheduledPass,
};
use lamella::passes::{Pass, PassContext, PassInfo, PassManager, PassRegistry, define_options};
use lamella::prelude::*;
use lamella::syntax::{Source, parse_module};
use lamella::{Diagnostic, Identifier, Severity};

/// The edit count at which it was computed.
struct Timestamp(u64);

impl Analysis for Timestamp {
    fn compute(ir: &Ir, _: Op, _: &mut PassContext) -> Self {
        Self(ir.edit_count())
    }
}

define_options! {
    /// Edits the op if asked to, and then remarks whether the `Timestamp` is from before an edit.
    struct Probe {
        /// Whether to edit
        "edit" => edits: bool = false,
        /// Numbers to repeat in the remark
        "labels" => labels: Vec<i64>,
        /// Whether to preserve the analysis
        "preserve" => preserves: bool = false,
    }
}

impl Pass for Probe {
    fn run(&self, ir: &mut Ir, op: Op, context: &mut PassContext) -> PassResult {
        if self.preserves {
            context.preserve::<Timestamp>();
        }
        if self.edits {
            ir.set_location(op, Location::file(ir, Identifier::new(ir, "edited"), ir.edit_count() as u32, 1));
        }
        let age = if context.analysis::<Timestamp>(ir, op).0 == ir.edit_count() { "new" } else { "old" };
        context.emit(Diagnostic::new(Severity::Remark, op.location(ir), format!("{age}{:?}", self.labels)));
        Ok(())
    }
}

fn create_registry() -> PassRegistry {
    let mut registry = lamella::registry::passes();
    registry.insert(PassInfo {
        name: "probe",
        summary: "",
        options: Probe::DECLARATIONS,
        create: |options| Ok(Arc::new(Probe::parse(options)?)),
    });
    registry
}

fn create_manager(steps: &str) -> PassManager {
    PassManager::new(Pipeline::parse(&format!("builtin.module({steps})"), &create_registry()).unwrap())
}

/// Runs `manager` on a module of `function_count` functions, one on each line, and returns its output.
fn run_manager(manager: &PassManager, function_count: usize) -> String {
    let text: String = (0..function_count).map(|index| format!("func.func @f{index}() {{ return }}\n")).collect();
    let ir = &mut Ir::new(&lamella::context());
    let module = parse_module(ir, &Source::new("input", &text)).unwrap();
    let mut output = String::new();
    manager.run(ir, module, &mut output).unwrap();
    output
}

fn list_remarks(steps: &str) -> Vec<String> {
    let output = run_manager(&create_manager(steps), 1);
    output.lines().map(|line| line.split_once("remark: ").unwrap().1.into()).collect()
}

#[test]
fn an_edit_invalidates_an_analysis_unless_the_same_pass_preserves_it() {
    let remarks = list_remarks("probe,probe{edit preserve},probe,probe{edit}");
    assert_eq!(remarks, ["new[]", "old[]", "old[]", "new[]"]);
}

#[test]
fn a_nested_edit_invalidates_the_analyses_of_the_parent() {
    assert_eq!(list_remarks("probe{preserve},func.func(probe{edit preserve}),probe{preserve}"), ["new[]"; 3]);
}

#[test]
fn a_list_option_has_typed_items() {
    assert_eq!(list_remarks("probe{labels=1,-2 labels=3}"), ["new[1, -2, 3]"]);
    assert_eq!(Probe::DECLARATIONS[1], ("labels", "", "Numbers to repeat in the remark"));
}

#[test]
fn remarks_of_a_parallel_pipeline_keep_the_order_of_the_ir() {
    const FUNCTION_COUNT: usize = 2500;
    let expected: String =
        (1..=FUNCTION_COUNT).map(|line| format!("loc(\"input\":{line}:1): remark: new[]\n")).collect();
    assert_eq!(run_manager(&create_manager("func.func(probe)"), FUNCTION_COUNT), expected);
}

struct Logger(&'static str);

impl PassInstrumentation for Logger {
    fn before_pass(&self, _: &Ir, _: Op, pass: &ScheduledPass, output: &mut dyn fmt::Write) -> PassResult {
        write!(output, "<{} {}>", self.0, pass.name).unwrap();
        Ok(())
    }

    fn after_pass(
        &self,
        _: &Ir,
        _: Op,
        _: &ScheduledPass,
        outcome: &PassOutcome<'_>,
        output: &mut dyn fmt::Write,
    ) -> PassResult {
        write!(output, "</{} {}>", self.0, outcome.has_changed).unwrap();
        Ok(())
    }
}

#[test]
fn instrumentations_nest_around_each_pass() {
    let mut manager = create_manager("symbol-privatize,func.func(cse)");
    manager.instrumentations = vec![Arc::new(Logger("a")), Arc::new(Logger("b"))];
    let expected = "<a symbol-privatize><b symbol-privatize></b true></a true><a cse><b cse></b false></a false>";
    assert_eq!(run_manager(&manager, 1), expected);
}

#[test]
fn each_mistake_in_a_pipeline_has_its_own_error() {
    let get_error = |text| Pipeline::parse(text, &create_registry()).err().unwrap();
    assert_eq!(get_error("cse"), PipelineError::MissingAnchor);
    assert!(matches!(get_error("any(cse"), PipelineError::MissingDelimiter { delimiter: ')', .. }));
    assert!(matches!(get_error("any(cse})"), PipelineError::UnbalancedBracket { bracket: '}', .. }));
    assert!(matches!(get_error("any(prob)"), PipelineError::UnknownPass { suggestion: Some("probe"), .. }));
    assert!(matches!(get_error("any(tosa-infer-shapes)"), PipelineError::UnsupportedPass { .. }));
    assert!(matches!(get_error("any(probe{edits})"), PipelineError::UnknownOption { suggestion: Some("edit"), .. }));
    assert!(matches!(get_error("any(probe{labels=x})"), PipelineError::InvalidOptions { pass: "probe", .. }));
}

#[test]
fn a_pass_that_panics_leaves_a_crash_reproducer() {
    let directory = std::path::Path::new(env!("CARGO_TARGET_TMPDIR"));
    let [input, reproducer] = ["panic.mlir", "panic-reproducer.mlir"].map(|name| directory.join(name));
    std::fs::write(&input, "func.func private @f()").unwrap();
    _ = std::fs::remove_file(&reproducer);
    let mut tool = lamella::opt::Tool::standard();
    tool.passes.insert(PassInfo {
        name: "panic",
        summary: "",
        options: &[],
        create: |_| lamella::passes::transforms::infallible(|_, _| panic!("a deliberate fault")),
    });
    let flags =
        ["tool", "--cse", "--panic", "--mlir-pass-pipeline-local-reproducer", "--mlir-pass-pipeline-crash-reproducer"];
    assert_eq!(tool.main(flags.map(Into::into).into_iter().chain([reproducer.clone().into(), input.into()])), 1);
    assert!(std::fs::read_to_string(reproducer).unwrap().contains("pipeline: \"builtin.module(panic)\""));
}

//! The dialect and its passes, through the tool and through the library.

use std::io::Write;
use std::process::{Command, Stdio};
use std::sync::{Arc, Mutex};

use lamella::model::DialectModel;
use lamella::passes::manager::{PassResult, Pipeline, ScheduledPass};
use lamella::passes::{Pass, PassContext, PassManager};
use lamella::prelude::*;
use lamella::syntax::{Source, TopLevel, parse_module};
use toy::budget::{CHECK_COST, TotalCost};
use toy::cost::Cost;

const SQUARE: &str = include_str!("square.mlir");
const RANGES: &str = "func.func @f(%bits: i32) {
  %0 = toy.wrap %bits {range = #toy.range<-1 to 1>} : !toy.fixed<8>
  %1 = toy.wrap %bits {range = #toy.range<-7>} : !toy.fixed<31>
  return
}";

struct ToolOutput {
    has_succeeded: bool,
    stdout: Vec<u8>,
    stderr: String,
}

fn run_tool(arguments: &[&str], input: impl AsRef<[u8]>) -> ToolOutput {
    let mut command = Command::new(env!("CARGO_BIN_EXE_toy-opt"));
    command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    // After an invalid flag, the tool exits without reading.
    _ = child.stdin.take().unwrap().write_all(input.as_ref());
    let output = child.wait_with_output().unwrap();
    let stderr = String::from_utf8(output.stderr).unwrap();
    ToolOutput { has_succeeded: output.status.success(), stdout: output.stdout, stderr }
}

fn create_ir(dialect: &'static DialectModel) -> Ir {
    let mut dialects = lamella::registry::dialects();
    dialects.insert(dialect).extend_with(&toy::cost::EXTENSIONS);
    Ir::new(&Context::with_dialects(&dialects))
}

#[test]
fn squares_lower_to_arith() {
    for arguments in [&["--lower-toy", "--canonicalize"][..], &["--compile-toy"], &["-p=builtin.module(compile-toy)"]] {
        assert_eq!(String::from_utf8_lossy(&run_tool(arguments, SQUARE).stdout), include_str!("square.out"));
    }
}

#[test]
fn the_verifier_rejects_too_many_fraction_bits() {
    let output = run_tool(&[], "func.func private @f(!toy.fixed<32>)");
    assert!(!output.has_succeeded && output.stderr.contains("bits = 32 is out of range"), "{}", output.stderr);
}

#[test]
fn types_and_attributes_have_their_own_bytecode() {
    let bytecode = run_tool(&["--emit-bytecode", "--verify-roundtrip"], RANGES).stdout;
    // Without an encoding, they would be stored as text.
    let bytecode_text = String::from_utf8_lossy(&bytecode);
    assert!(!bytecode_text.contains("toy.range<") && !bytecode_text.contains("toy.fixed<"));
    let text = String::from_utf8(run_tool(&[], &bytecode).stdout).unwrap();
    assert!(text.contains("#toy.range<-1 to 1>") && text.contains("#toy.range<-7>"), "{text}");
    assert_eq!(text.as_bytes(), run_tool(&[], RANGES).stdout);
}

#[test]
fn bytecode_records_the_dialect_version() {
    let bytecode = run_tool(&["--emit-bytecode"], RANGES).stdout;
    let read_with = |version| {
        let dialect = Box::leak(Box::new(toy::DIALECT.clone().with_bytecode_version(version)));
        let source = Source::new("ranges.mlirbc", &bytecode);
        lamella::bytecode::read_any(&mut create_ir(dialect), &source, TopLevel::Module).map(drop)
    };
    assert_eq!(read_with(&[2]), Ok(()));
    assert!(read_with(&[0]).unwrap_err().message.contains("dialect 'toy' is stored in an unsupported version"));
}

#[test]
fn the_interface_is_attached_to_ops_of_arith() {
    let ir = &mut create_ir(&toy::DIALECT);
    let module = parse_module(ir, &Source::new("square.out", include_str!("square.out"))).unwrap();
    let get_cost = |op: Op| Some((op.name(ir).text(ir), op.interface::<dyn Cost>(ir)?.cycle_count(ir, op)));
    assert_eq!(module.pre_order(ir).filter_map(get_cost).collect::<Vec<_>>(), [("arith.muli", 3), ("arith.shrsi", 1)]);
}

#[test]
fn options_choose_the_limit_and_the_action() {
    let output = run_tool(&["--check-cost=max-cycles=4", "--mlir-pass-statistics"], SQUARE);
    assert!(output.has_succeeded && !output.stderr.contains("warning") && output.stderr.contains("(S) 4 num-cycles"));
    let output = run_tool(&["--check-cost=max-cycles=3"], SQUARE);
    assert!(output.has_succeeded && output.stderr.contains("warning: the cost of 4 cycles exceeds max-cycles = 3"));
    let output = run_tool(&["--compile-toy=max-cycles=3"], SQUARE);
    assert!(!output.has_succeeded && output.stderr.contains("error: the cost of 4 cycles"));
    let output = run_tool(&["--check-cost=max-cycles=-1"], SQUARE);
    assert!(!output.has_succeeded && output.stderr.contains("'-1' is not a valid value for the option 'max-cycles'"));
}

#[test]
fn a_warning_can_be_expected() {
    let input = format!("// expected-warning-re @below {{{{cost of {{{{[0-9]+}}}} cycles}}}}\n{SQUARE}");
    let run_with_limit = |limit: u64| {
        let pipeline = format!("-p=builtin.module(func.func(check-cost{{max-cycles={limit}}}))");
        run_tool(&[&pipeline, "--verify-diagnostics"], &input).has_succeeded
    };
    assert!(run_with_limit(3) && !run_with_limit(4));
}

#[test]
fn the_trace_says_why_a_pattern_does_not_apply() {
    let get_trace = |bits: u32| {
        let input = format!(
            "func.func @f(%x: !toy.fixed<8>) -> !toy.fixed<{bits}> {{
              %0 = toy.unwrap %x : !toy.fixed<8>
              %1 = toy.wrap %0 : !toy.fixed<{bits}>
              return %1 : !toy.fixed<{bits}>
            }}"
        );
        run_tool(&["--canonicalize", "--debug"], input).stderr
    };
    let attempt = "  trying cancel_unwrap on 'toy.wrap' at loc(\"<stdin>\":3:20)\n";
    assert!(get_trace(8).contains(&format!("{attempt}    applied\n")));
    assert!(get_trace(4).contains(&format!("{attempt}    reason: the fraction bits differ\n    did not match\n")));
}

/// Records the cached cost each time that it runs.
#[derive(Default)]
struct CacheProbe(Mutex<Vec<Option<u64>>>);

impl Pass for CacheProbe {
    fn run(&self, ir: &mut Ir, op: Op, context: &mut PassContext) -> PassResult {
        self.0.lock().unwrap().push(context.cached_analysis::<TotalCost>(ir, op).map(|cost| cost.0));
        Ok(())
    }
}

#[test]
fn the_analysis_is_cached_until_the_ir_changes() {
    let mut passes = lamella::registry::passes();
    passes.insert(toy::LOWER).insert(CHECK_COST);
    let probe = Arc::new(CacheProbe::default());
    let mut pipeline = Pipeline::new("builtin.module");
    for name in ["symbol-dce", "check-cost", "symbol-dce", "lower-toy"] {
        pipeline.append(name, &passes).unwrap();
        pipeline.add(ScheduledPass { name: "probe".into(), options: String::new(), anchor: None, pass: probe.clone() });
    }
    let ir = &mut create_ir(&toy::DIALECT);
    let module = parse_module(ir, &Source::new("square.mlir", SQUARE)).unwrap();
    PassManager::new(pipeline).run(ir, module, &mut String::new()).unwrap();
    assert_eq!(*probe.0.lock().unwrap(), [None, Some(4), Some(4), None]);
}

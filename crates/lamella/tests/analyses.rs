//! The dataflow solvers and the analyses on top of them. Tests find ops by their `tag` attribute.

use std::collections::BTreeSet;

use lamella::analysis::CallGraph;
use lamella::analysis::alias::{AliasResult, ModRef, query_alias, query_mod_ref};
use lamella::analysis::constant_propagation::propagate_constants;
use lamella::analysis::dataflow::{DenseAnalysis, DenseSolution, Direction, Lattice, Reachability};
use lamella::analysis::last_modifiers::LastModifiers;
use lamella::analysis::liveness::{BlockLiveness, ValueLiveness};
use lamella::passes::manager::{PassManager, Pipeline};
use lamella::prelude::*;
use lamella::syntax::{Source, parse_module};

pub struct Program {
    pub ir: Ir,
    pub root: Op,
}

fn get_tag(ir: &Ir, op: Op) -> Option<String> {
    Some(op.attribute(ir, "tag")?.as_string(ir)?.to_string())
}

impl Program {
    pub fn parse(text: &str) -> Self {
        let mut ir = Ir::new(&lamella::context());
        let root = parse_module(&mut ir, &Source::new("test.mlir", text)).unwrap();
        lamella::verify::verify(&ir, root).unwrap();
        Self { ir, root }
    }

    pub fn find_op(&self, tag: &str) -> Op {
        self.root.pre_order(&self.ir).find(|&op| get_tag(&self.ir, op).as_deref() == Some(tag)).unwrap()
    }

    pub fn find_result(&self, tag: &str) -> Value {
        self.find_op(tag).result(&self.ir, 0)
    }

    fn find_block(&self, tag: &str) -> Block {
        self.find_op(tag).block(&self.ir).unwrap()
    }

    /// The tags of `ops`, sorted and separated by spaces.
    fn join_tags(&self, ops: impl IntoIterator<Item = Op>) -> String {
        let tags: BTreeSet<String> = ops.into_iter().map(|op| get_tag(&self.ir, op).unwrap()).collect();
        Vec::from_iter(tags).join(" ")
    }
}

const CONDITIONAL_CALLS: &str = r#"
func.func private @called(%x: i32) -> i32 { return {tag = "called"} %x : i32 }
func.func private @uncalled() { return {tag = "uncalled"} }
func.func private @escaped(%x: i32) -> i32 { return {tag = "escaped"} %x : i32 }
func.func @main() -> ((i32) -> i32) {
  %false = arith.constant false
  %one = arith.constant 1 : i32
  scf.if %false { func.call @uncalled() {tag = "after_false"} : () -> () }
  %a = call @called(%one) {tag = "a"} : (i32) -> i32
  %b = call @escaped(%one) {tag = "b"} : (i32) -> i32
  %equal = arith.cmpi eq, %a, %one : i32
  %address = func.constant @escaped : (i32) -> i32
  cf.cond_br %equal, ^equal, ^different
^equal:
  return {tag = "equal"} %address : (i32) -> i32
^different:
  return {tag = "different"} %address : (i32) -> i32
}"#;

#[test]
fn reachability_follows_calls_and_constant_conditions() {
    let program = Program::parse(CONDITIONAL_CALLS);
    let Program { ir, root } = &program;
    let reachability = Reachability::new(ir, *root, &CallGraph::new(ir, *root));
    let reachable = root.pre_order(ir).filter(|&op| get_tag(ir, op).is_some() && reachability.contains_op(ir, op));
    assert_eq!(program.join_tags(reachable), "a b called different equal escaped");
}

#[test]
fn constant_propagation_enters_only_internal_callees_and_leaves_the_ir_unchanged() {
    let mut program = Program::parse(CONDITIONAL_CALLS);
    let text = program.root.display(&program.ir).to_string();
    let calls = CallGraph::new(&program.ir, program.root);
    let solution = propagate_constants(&mut program.ir, program.root, &calls);
    let get_constant = |tag| solution.states.get(program.find_result(tag)).unwrap().constant();
    assert_eq!(get_constant("a"), Some(Attribute::int(&program.ir, Type::I32, 1)));
    assert_eq!(get_constant("b"), None);
    assert!(solution.reachability.contains_block(program.find_block("equal")));
    assert!(!solution.reachability.contains_block(program.find_block("different")));
    assert_eq!(program.root.display(&program.ir).to_string(), text);
}

#[test]
fn value_liveness_crosses_loops_and_calls() {
    let program = Program::parse(
        r#"
func.func private @first(%a: i32, %b: i32) -> (i32, i32) { return %a, %b : i32, i32 }
func.func @main(%x: i32, %n: index, %m: memref<i32>) -> i32 {
  %returned = arith.addi %x, %x {tag = "returned"} : i32
  %ignored = arith.subi %x, %x {tag = "ignored"} : i32
  %stored = arith.muli %x, %x {tag = "stored"} : i32
  %bound = arith.addi %n, %n {tag = "bound"} : index
  %dead_bound = arith.muli %n, %n {tag = "dead_bound"} : index
  memref.store %stored, %m[] : memref<i32>
  %pair:2 = call @first(%returned, %ignored) : (i32, i32) -> (i32, i32)
  %r:2 = scf.for %i = %n to %bound step %n iter_args(%a = %pair#0, %b = %pair#1) -> (i32, i32) {
    %next = arith.addi %a, %a {tag = "next"} : i32
    %cycle = arith.addi %b, %a {tag = "cycle"} : i32
    scf.yield %next, %cycle : i32, i32
  }
  scf.for %i = %n to %dead_bound step %n {}
  return %r#0 : i32
}"#,
    );
    let Program { ir, root } = &program;
    let calls = CallGraph::new(ir, *root);
    let liveness = ValueLiveness::new(ir, *root, &calls, &Reachability::new(ir, *root, &calls));
    let live = root.pre_order(ir).filter(|&op| get_tag(ir, op).is_some() && liveness.is_live(op.result(ir, 0)));
    assert_eq!(program.join_tags(live), "bound next returned stored");
}

#[test]
fn block_liveness_handles_cycles_and_nested_regions() {
    let program = Program::parse(
        r#"
func.func @main(%c: i1, %n: index) -> i32 {
  %a = arith.constant {tag = "a"} 1 : i32
  %b = arith.constant {tag = "b"} 2 : i32
  %d = arith.constant {tag = "d"} 3 : i32
  %e = arith.constant {tag = "e"} 4 : i32
  cf.br ^loop
^loop:
  %sum = arith.addi %a, %a {tag = "sum"} : i32
  cf.cond_br %c, ^loop, ^exit
^exit:
  scf.if %c { %0 = arith.addi %b, %sum {tag = "in_if"} : i32 }
  scf.for %i = %n to %n step %n { %0 = arith.addi %d, %d {tag = "in_for"} : i32 }
  return {tag = "exit"} %sum : i32
}"#,
    );
    let ir = &program.ir;
    let liveness = BlockLiveness::new(ir, program.root);
    let join_tags = |values: Vec<Value>| program.join_tags(values.iter().filter_map(|value| value.defining_op(ir)));
    assert_eq!(join_tags(liveness.live_out(program.find_block("a")).collect()), "a b d");
    assert_eq!(join_tags(liveness.live_in(program.find_block("sum")).collect()), "a b d");
    assert_eq!(join_tags(liveness.live_out(program.find_block("sum")).collect()), "a b d sum");
    assert_eq!(join_tags(liveness.live_in(program.find_block("exit")).collect()), "b d sum");
    assert_eq!(join_tags(liveness.live_in(program.find_block("in_if")).collect()), "b sum");
    let is_dead_after = |value, op| liveness.is_dead_after(ir, program.find_result(value), program.find_op(op));
    assert!(is_dead_after("e", "e"));
    assert!(!is_dead_after("a", "sum"));
    assert!(is_dead_after("b", "in_if"));
    assert!(!is_dead_after("sum", "in_if"));
    assert!(!is_dead_after("d", "in_for"));
    assert!(is_dead_after("d", "exit"));
}

const BUFFERS: &str = r#"
func.func private @external()
memref.global @global : memref<4xf32>
func.func @main(%argument: memref<4xf32>, %c: i1, %i: index, %x: f32) {
  %outer = memref.cast %argument {tag = "outer"} : memref<4xf32> to memref<?xf32>
  %global = memref.get_global @global : memref<4xf32> {tag = "global"}
  %a = memref.alloc() {tag = "a"} : memref<4xf32>
  %b = memref.alloca() {tag = "b"} : memref<4xf32>
  %d = memref.alloc() {tag = "d"} : memref<4xf32>
  %cast = memref.cast %a {tag = "cast"} : memref<4xf32> to memref<?xf32>
  %view = memref.subview %a[0] [2] [1] {tag = "view"} : memref<4xf32> to memref<2xf32, strided<[1]>>
  %selected = arith.select %c, %a, %b {tag = "selected"} : memref<4xf32>
  memref.store %x, %a[%i] {tag = "store_a"} : memref<4xf32>
  %either = scf.if %c -> memref<4xf32> {
    memref.store %x, %cast[%i] {tag = "store_cast"} : memref<?xf32>
    scf.yield %a : memref<4xf32>
  } else {
    scf.yield %b : memref<4xf32>
  } {tag = "either"}
  %carried = scf.for %j = %i to %i step %i iter_args(%m = %a) -> memref<4xf32> {
    %0 = memref.load %a[%i] {tag = "load_a"} : memref<4xf32>
    memref.store %x, %view[%i] {tag = "store_view"} : memref<2xf32, strided<[1]>>
    scf.yield %d : memref<4xf32>
  } {tag = "carried"}
  cf.br ^next(%either : memref<4xf32>)
^next(%forwarded: memref<4xf32>):
  %last = memref.cast %forwarded {tag = "last"} : memref<4xf32> to memref<?xf32>
  call @external() {tag = "call"} : () -> ()
  memref.dealloc %d {tag = "free_d"} : memref<4xf32>
  return
}"#;

#[test]
fn alias_queries_look_through_views_and_control_flow() {
    use AliasResult::{MayAlias, MustAlias, NoAlias};
    let program = Program::parse(BUFFERS);
    for (lhs, rhs, expected) in [
        ("a", "b", NoAlias),
        ("a", "outer", NoAlias),
        ("global", "outer", MayAlias),
        ("a", "cast", MustAlias),
        ("a", "view", MayAlias),
        ("b", "view", NoAlias),
        ("selected", "b", MayAlias),
        ("either", "b", MayAlias),
        ("either", "d", NoAlias),
        ("carried", "a", MayAlias),
        ("carried", "d", MayAlias),
        ("carried", "b", NoAlias),
        ("last", "b", MayAlias),
        ("last", "d", NoAlias),
    ] {
        let values = [lhs, rhs].map(|tag| program.find_result(tag));
        assert_eq!(query_alias(&program.ir, values[0], values[1]), expected, "{lhs} and {rhs}");
        assert_eq!(query_alias(&program.ir, values[1], values[0]), expected, "{rhs} and {lhs}");
    }
}

#[test]
fn mod_ref_queries_combine_effects_with_aliasing() {
    let program = Program::parse(BUFFERS);
    for (op, location, may_modify, may_reference) in [
        ("store_view", "a", true, false),
        ("store_view", "b", false, false),
        ("load_a", "view", false, true),
        ("carried", "a", true, true),
        ("carried", "b", false, false),
        ("call", "outer", true, true),
        ("free_d", "d", true, false),
    ] {
        let actual = query_mod_ref(&program.ir, program.find_op(op), program.find_result(location));
        assert_eq!(actual, ModRef { may_modify, may_reference }, "{op} on {location}");
    }
}

#[test]
fn last_modifiers_merge_over_branches_and_loops() {
    let program = Program::parse(BUFFERS);
    let ir = &program.ir;
    for (buffer, op, expected, is_incomplete) in [
        ("a", "store_a", "a", false),
        ("a", "either", "store_a", false),
        ("a", "carried", "store_a store_cast", false),
        ("a", "load_a", "store_a store_cast store_view", false),
        ("b", "call", "b", false),
        ("b", "free_d", "b call", false),
        ("outer", "free_d", "call", true),
        ("either", "carried", "", true),
    ] {
        let solution = LastModifiers::solve(ir, program.root, program.find_result(buffer));
        let modifiers = solution.state_before(ir, program.find_op(op)).unwrap();
        assert_eq!(modifiers.is_incomplete, is_incomplete, "{buffer} before {op}");
        assert_eq!(program.join_tags(modifiers.ops), expected, "{buffer} before {op}");
    }
}

#[derive(Clone, Default)]
struct Tags(BTreeSet<String>);

impl Lattice for Tags {
    fn join(&mut self, other: &Self) -> bool {
        let count = self.0.len();
        self.0.extend(other.0.iter().cloned());
        self.0.len() != count
    }
}

/// The tags of the `vector.print` ops that can be the previous one to execute, or the next one.
struct AdjacentPrints<const IS_FORWARD: bool>;

impl<const IS_FORWARD: bool> DenseAnalysis for AdjacentPrints<IS_FORWARD> {
    type State = Tags;

    const DIRECTION: Direction = if IS_FORWARD { Direction::Forward } else { Direction::Backward };

    fn boundary_state(&self) -> Tags {
        Tags(["boundary".into()].into())
    }

    fn transfer(&self, ir: &Ir, op: Op, state: &mut Tags) {
        if op.name(ir).text(ir) == "vector.print" {
            *state = Tags(get_tag(ir, op).into_iter().collect());
        }
    }
}

#[test]
fn dense_analyses_follow_calls_in_both_directions() {
    let program = Program::parse(
        r#"
func.func private @callee(%x: i32) {
  vector.print %x : i32 {tag = "callee"}
  return
}
func.func @main(%x: i32, %c: i1, %n: index) {
  %false = arith.constant false
  vector.print %x : i32 {tag = "first"}
  scf.if %false { vector.print %x : i32 {tag = "unreachable"} }
  scf.for %i = %n to %n step %n { vector.print %x : i32 {tag = "loop"} }
  call @callee(%x) {tag = "call"} : (i32) -> ()
  cf.cond_br %c, ^extra, ^exit
^extra:
  vector.print %x : i32 {tag = "extra"}
  cf.br ^exit
^exit:
  return {tag = "return"}
}"#,
    );
    let Program { ir, root } = &program;
    let calls = CallGraph::new(ir, *root);
    let reachability = Reachability::new(ir, *root, &calls);
    let format_tags = |state: Option<Tags>| Vec::from_iter(state.unwrap().0).join(" ");

    let previous = DenseSolution::new(AdjacentPrints::<true>, ir, *root, &calls, &reachability);
    assert_eq!(format_tags(previous.state_before(ir, program.find_op("first"))), "boundary");
    assert_eq!(format_tags(previous.state_after(ir, program.find_op("first"))), "first");
    assert_eq!(format_tags(previous.state_before(ir, program.find_op("callee"))), "first loop");
    assert_eq!(format_tags(previous.state_after(ir, program.find_op("call"))), "callee");
    assert_eq!(format_tags(previous.state_before(ir, program.find_op("return"))), "callee extra");
    assert!(previous.state_before(ir, program.find_op("unreachable")).is_none());

    let next = DenseSolution::new(AdjacentPrints::<false>, ir, *root, &calls, &reachability);
    assert_eq!(format_tags(next.state_before(ir, program.find_op("first"))), "first");
    assert_eq!(format_tags(next.state_after(ir, program.find_op("first"))), "callee loop");
    assert_eq!(format_tags(next.state_after(ir, program.find_op("loop"))), "callee loop");
    assert_eq!(format_tags(next.state_after(ir, program.find_op("callee"))), "boundary extra");
}

#[test]
fn remove_dead_values_reports_a_missing_ub_dialect() {
    let ir = &mut Ir::new(&Context::with_dialects(&lamella::DialectRegistry::new()));
    let module = parse_module(ir, &Source::new("test.mlir", "")).unwrap();
    let pipeline = Pipeline::parse("builtin.module(remove-dead-values)", &lamella::passes::registry()).unwrap();
    let error = PassManager::new(pipeline).run(ir, module, &mut String::new()).unwrap_err();
    assert!(format!("{error:?}").contains("the context has no 'ub' dialect"));
}

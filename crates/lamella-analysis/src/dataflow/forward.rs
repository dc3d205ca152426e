//! The sparse forward solver.
//!
//! It is conditional: it visits only blocks that can execute, and uses the states so far to decide branches. An op is
//! visited once all its operands have a state, and again when one of those changes.

use lamella_core::interfaces::{Branch, Call, RegionBranch, RegionSuccessor};
use lamella_core::{Attribute, Block, Ir, Op, Trait, Value, Values};
use rustc_hash::{FxHashMap, FxHashSet};
use smallvec::SmallVec;

use super::{Lattice, MERGE_WIDENING_THRESHOLD, Reachability, TRANSFER_WIDENING_THRESHOLD, ValueStates, Worklist};
use crate::CallGraph;
use crate::control_flow::exit_terminators;

/// An analysis that computes the states of results from those of operands.
pub trait SparseForwardAnalysis {
    /// What is known about one value.
    type State: Lattice;

    /// The IR to analyze. The analysis holds it, so that one which folds ops can borrow it mutably.
    fn ir(&self) -> &Ir;

    /// The state that is correct whatever `value` is.
    fn unknown_state(&self, value: Value) -> Self::State;

    /// Joins a state into each result of `op`, which has no regions and is not a call.
    ///
    /// Each operand has a state, except in a graph region.
    fn transfer(&mut self, op: Op, states: &mut ForwardStates<Self::State>);

    /// The state of `value`, a result or region argument of `op` that no operand is forwarded to, such as an induction
    /// variable. It may depend on the states of the operands of `op`.
    fn region_value_state(&self, _op: Op, value: Value, _states: &ValueStates<Self::State>) -> Self::State {
        self.unknown_state(value)
    }

    /// The constant that `value` is in `state`. It decides which successors a branch has.
    fn constant(&self, _value: Value, _state: &Self::State) -> Option<Attribute> {
        None
    }
}

/// The result of [`solve_forward`].
pub struct ForwardSolution<S> {
    /// A value without a state is never computed.
    pub states: ValueStates<S>,
    /// The blocks that can execute.
    pub reachability: Reachability,
}

/// The states so far, which a transfer function reads and updates.
pub struct ForwardStates<S> {
    values: ValueStates<S>,
    worklist: Worklist,
    /// The ops that depend on a value that is not their operand.
    dependents: FxHashMap<Value, Vec<Op>>,
}

impl<S: Lattice> ForwardStates<S> {
    /// The states so far.
    pub fn values(&self) -> &ValueStates<S> {
        &self.values
    }

    /// Joins `state` into that of `value`.
    pub fn join(&mut self, ir: &Ir, value: Value, state: S) {
        self.update(ir, value, state, TRANSFER_WIDENING_THRESHOLD);
    }

    /// Declares that the transfer function of `op` read the state of `value`, so that it runs again after a change.
    pub fn add_dependency(&mut self, ir: &Ir, op: Op, value: Value) {
        if !op.operands(ir).any(|operand| operand == value) {
            self.dependents.entry(value).or_default().push(op);
        }
    }

    fn update(&mut self, ir: &Ir, value: Value, state: S, widening_threshold: u8) {
        if self.values.join(value, state, widening_threshold) {
            self.worklist.extend(value.users(ir).chain(self.dependents.get(&value).into_iter().flatten().copied()));
        }
    }

    /// Joins the state of each of `sources` into that of the corresponding element of `targets`.
    fn forward(&mut self, ir: &Ir, sources: Values<'_>, targets: Values<'_>) {
        for (source, target) in sources.zip(targets) {
            if let Some(state) = self.values.get(source).cloned() {
                self.update(ir, target, state, MERGE_WIDENING_THRESHOLD);
            }
        }
    }
}

/// Runs `analysis` on the regions of `root`.
pub fn solve_forward<A: SparseForwardAnalysis>(
    analysis: &mut A,
    root: Op,
    calls: &CallGraph,
) -> ForwardSolution<A::State> {
    let states = ForwardStates {
        values: ValueStates::default(),
        worklist: Worklist::default(),
        dependents: FxHashMap::default(),
    };
    let mut solver = Solver { calls, states, reachability: Reachability::default(), summaries: FxHashMap::default() };
    solver.enter_all_regions(analysis, root);
    while let Some(op) = solver.states.worklist.pop() {
        if solver.reachability.contains_op(analysis.ir(), op) {
            solver.visit(analysis, op);
        }
    }
    ForwardSolution { states: solver.states.values, reachability: solver.reachability }
}

/// The calls and returns of one callable that can execute.
#[derive(Default)]
struct CallableSummary {
    calls: FxHashSet<Op>,
    returns: FxHashSet<Op>,
    /// Whether control can reach an exit that is not a return, so that the results are unknown.
    has_unknown_exit: bool,
}

struct Solver<'a, A: SparseForwardAnalysis> {
    calls: &'a CallGraph,
    states: ForwardStates<A::State>,
    reachability: Reachability,
    summaries: FxHashMap<Op, CallableSummary>,
}

impl<A: SparseForwardAnalysis> Solver<'_, A> {
    fn mark_reachable(&mut self, ir: &Ir, block: Block) {
        if self.reachability.0.add(block) {
            self.states.worklist.extend(block.ops(ir));
        }
    }

    fn set_unknown(&mut self, analysis: &A, values: impl Iterator<Item = Value>) {
        for value in values {
            self.states.join(analysis.ir(), value, analysis.unknown_state(value));
        }
    }

    fn set_region_values(&mut self, analysis: &A, op: Op, values: impl Iterator<Item = Value>) {
        for value in values {
            let state = analysis.region_value_state(op, value, &self.states.values);
            self.states.join(analysis.ir(), value, state);
        }
    }

    /// Assumes that every region of `op` executes.
    fn enter_all_regions(&mut self, analysis: &A, op: Op) {
        let ir = analysis.ir();
        for entry in op.regions(ir).filter_map(|region| region.entry(ir)) {
            self.mark_reachable(ir, entry);
            self.set_region_values(analysis, op, entry.arguments(ir));
        }
    }

    /// Passes control and the values `forwarded` to `successor` of the region branch `op`.
    fn enter_successor(&mut self, analysis: &A, op: Op, successor: &RegionSuccessor, forwarded: Values<'_>) {
        let ir = analysis.ir();
        if let Some(entry) = successor.region.and_then(|region| region.entry(ir)) {
            self.mark_reachable(ir, entry);
        }
        self.states.forward(ir, forwarded, successor.inputs(ir, op));
        let others = successor.values(ir, op).enumerate().filter(|(index, _)| !successor.input_range.contains(index));
        self.set_region_values(analysis, op, others.map(|(_, value)| value));
    }

    fn operand_constants(&self, analysis: &A, op: Op) -> SmallVec<Option<Attribute>, 4> {
        op.operands(analysis.ir()).map(|value| analysis.constant(value, self.states.values.get(value)?)).collect()
    }

    fn visit(&mut self, analysis: &mut A, op: Op) {
        let ir = analysis.ir();
        // In a graph region, an operand may depend on `op` itself.
        if op.operands(ir).any(|operand| self.states.values.get(operand).is_none())
            && op.parent_region(ir).is_none_or(|region| region.has_ssa_dominance(ir))
        {
            return;
        }
        if let Some(branch) = op.interface::<dyn RegionBranch>(ir) {
            self.visit_region_branch(analysis, op, &*branch);
        } else if let Some(call) = op.interface::<dyn Call>(ir) {
            self.enter_all_regions(analysis, op);
            self.visit_call(analysis, op, &*call);
        } else if op.region_count(ir) > 0 {
            if !self.calls.is_internal(op) {
                self.enter_all_regions(analysis, op);
            }
            self.set_region_values(analysis, op, op.results(ir));
        } else if !op.results(ir).is_empty() {
            analysis.transfer(op, &mut self.states);
        }
        let ir = analysis.ir();
        if op.next(ir).is_some() {
            return;
        }
        if op.successors(ir).len() > 0 {
            self.visit_branch(analysis, op);
        } else if let Some(parent) = op.parent(ir) {
            self.visit_exit(analysis, op, parent);
        }
    }

    fn visit_region_branch(&mut self, analysis: &A, op: Op, branch: &(dyn RegionBranch + 'static)) {
        let ir = analysis.ir();
        let selected = branch.entry_successors(ir, op, &self.operand_constants(analysis, op));
        for successor in selected.unwrap_or_else(|| branch.successors(ir, op, None)) {
            self.enter_successor(analysis, op, &successor, branch.operands(ir, op));
        }
        // The successors of the terminators have values whose states depend on the operands of `op`.
        for region in op.regions(ir) {
            self.states.worklist.extend(exit_terminators(ir, region));
        }
    }

    fn visit_call(&mut self, analysis: &A, op: Op, call: &dyn Call) {
        let ir = analysis.ir();
        let Some(callee) = self.calls.callee(op) else { return self.set_unknown(analysis, op.results(ir)) };
        if self.calls.is_internal(callee)
            && let Some(entry) = callee.callable_body(ir).and_then(|body| body.entry(ir))
        {
            self.mark_reachable(ir, entry);
            self.states.forward(ir, call.arguments(ir, op), entry.arguments(ir));
        } else if !self.reachability.contains_op(ir, callee) {
            return self.set_unknown(analysis, op.results(ir));
        }
        let summary = self.summaries.entry(callee).or_default();
        if summary.has_unknown_exit {
            self.set_unknown(analysis, op.results(ir));
        } else if summary.calls.insert(op) {
            for terminator in &summary.returns {
                self.states.forward(ir, terminator.operands(ir), op.results(ir));
            }
        }
    }

    fn visit_branch(&mut self, analysis: &A, op: Op) {
        let ir = analysis.ir();
        let branch = op.interface::<dyn Branch>(ir);
        let taken =
            branch.as_ref().and_then(|branch| branch.taken_successor(ir, op, &self.operand_constants(analysis, op)));
        for (index, block) in op.successors(ir).enumerate() {
            if taken.is_some_and(|taken| taken != block) {
                continue;
            }
            self.mark_reachable(ir, block);
            match &branch {
                Some(branch) => self.states.forward(ir, branch.operands(ir, op, index), block.arguments(ir)),
                None => self.set_unknown(analysis, block.arguments(ir)),
            }
        }
    }

    /// Visits `op`, which leaves a region of `parent`.
    fn visit_exit(&mut self, analysis: &A, op: Op, parent: Op) {
        let ir = analysis.ir();
        if let Some(branch) = parent.interface::<dyn RegionBranch>(ir) {
            let all_successors = || branch.successors(ir, parent, op.parent_region(ir));
            if let Some(terminator) = op.region_terminator(ir) {
                let selected = terminator.successors(ir, op, &self.operand_constants(analysis, op));
                for successor in selected.unwrap_or_else(all_successors) {
                    self.enter_successor(analysis, parent, &successor, terminator.operands(ir, op));
                }
            } else {
                for successor in all_successors() {
                    self.enter_successor(analysis, parent, &successor.without_inputs(), Values::empty(ir));
                }
            }
        } else if parent.is_callable(ir) {
            let summary = self.summaries.entry(parent).or_default();
            if op.has_trait(ir, Trait::ReturnLike) {
                summary.returns.insert(op);
                for call in &summary.calls {
                    self.states.forward(ir, op.operands(ir), call.results(ir));
                }
            } else {
                summary.has_unknown_exit = true;
                let calls = std::mem::take(&mut summary.calls);
                self.set_unknown(analysis, calls.into_iter().flat_map(|call| call.results(ir)));
            }
        }
    }
}

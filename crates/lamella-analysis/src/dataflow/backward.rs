//! The sparse backward solver.
//!
//! A forwarded operand gets the states of the values that it is forwarded to. The transfer function decides about all
//! other operands.

use lamella_core::{Ir, Op, Trait, Use, Value, ValueDef, ValueList};
use rustc_hash::{FxHashMap, FxHashSet};

use super::{
    Entry, Lattice, MERGE_WIDENING_THRESHOLD, Reachability, TRANSFER_WIDENING_THRESHOLD, ValueStates, Worklist,
};
use crate::CallGraph;
use crate::control_flow::{branch_edges, call_edges, region_edges};

/// An analysis that computes the states of operands from those of results.
pub trait SparseBackwardAnalysis {
    /// What is known about the uses of one value.
    type State: Lattice;

    /// Joins states into `operands`: those of `op` that are not forwarded to a value that the solver tracks. They
    /// include the conditions of branches, and what is passed to unknown callees or returned to unknown callers.
    ///
    /// It runs for each reachable op, and again when the state of a result changes. For a terminator, that includes the
    /// results of its parent.
    fn transfer(&mut self, ir: &Ir, op: Op, operands: &[Value], states: &mut BackwardStates<Self::State>);
}

/// The states so far, which a transfer function reads and updates.
pub struct BackwardStates<S> {
    values: ValueStates<S>,
    changed: Vec<Value>,
}

impl<S: Lattice> BackwardStates<S> {
    /// The states so far.
    pub fn values(&self) -> &ValueStates<S> {
        &self.values
    }

    /// Joins `state` into that of `value`.
    pub fn join(&mut self, value: Value, state: S) {
        self.update(value, state, TRANSFER_WIDENING_THRESHOLD);
    }

    fn update(&mut self, value: Value, state: S, widening_threshold: u8) {
        if self.values.join(value, state, widening_threshold) {
            self.changed.push(value);
        }
    }
}

/// The operands that are forwarded, indexed by where they go.
#[derive(Default)]
struct ForwardingGraph {
    sources: FxHashMap<Value, ValueList>,
    /// The returns of each internal callable.
    returns: FxHashMap<Op, Vec<Op>>,
    forwarded: FxHashSet<Use>,
}

impl ForwardingGraph {
    fn add_op(&mut self, ir: &Ir, root: Op, op: Op, calls: &CallGraph) {
        let mut edges = branch_edges(ir, op);
        // The results of `root` are not tracked.
        if op.region_count(ir) > 0 || op.parent(ir) != Some(root) {
            edges.extend(region_edges(ir, op));
        }
        if let Some(callee) = calls.internal_callee(op) {
            edges.extend(call_edges(ir, op, callee));
        }
        for edge in edges {
            self.sources.entry(edge.target).or_default().push(op.operand(ir, edge.operand_index));
            self.forwarded.insert(Use { op, position: edge.operand_index });
        }
        if op.has_trait(ir, Trait::ReturnLike)
            && let Some(callable) = op.parent(ir).filter(|&parent| calls.is_internal(parent))
        {
            self.returns.entry(callable).or_default().push(op);
            self.forwarded.extend((0..op.operands(ir).len()).map(|position| Use { op, position }));
        }
    }
}

/// Runs `analysis` on the ops inside `root` that `reachability` contains.
pub fn solve_backward<A: SparseBackwardAnalysis>(
    analysis: &mut A,
    ir: &Ir,
    root: Op,
    calls: &CallGraph,
    reachability: &Reachability,
) -> ValueStates<A::State> {
    let mut graph = ForwardingGraph::default();
    let mut worklist = Worklist::default();
    for op in root.post_order(ir).into_iter().rev().filter(|&op| op != root && reachability.contains_op(ir, op)) {
        graph.add_op(ir, root, op, calls);
        worklist.extend([op]);
    }
    let mut states = BackwardStates { values: ValueStates::default(), changed: Vec::new() };
    // The join over all calls, by callee and result index.
    let mut result_states = FxHashMap::<(Op, usize), Entry<A::State>>::default();
    while let Some(op) = worklist.pop() {
        if op == root || !reachability.contains_op(ir, op) {
            continue;
        }
        let indexed = op.operands(ir).enumerate();
        let operands: ValueList = indexed
            .filter_map(|(position, operand)| (!graph.forwarded.contains(&Use { op, position })).then_some(operand))
            .collect();
        analysis.transfer(ir, op, &operands, &mut states);
        // Terminators are queued here, once for all results of `op` that changed.
        worklist.extend(op.regions(ir).flat_map(|region| region.blocks(ir)).filter_map(|block| block.terminator(ir)));
        while let Some(value) = states.changed.pop() {
            let Some(state) = states.values.get(value).cloned() else { continue };
            for &source in graph.sources.get(&value).into_iter().flatten() {
                states.update(source, state.clone(), MERGE_WIDENING_THRESHOLD);
            }
            let ValueDef::Result(producer, index) = value.def(ir) else { continue };
            worklist.extend([producer]);
            let Some(callee) = calls.internal_callee(producer) else { continue };
            let is_first_call = !result_states.contains_key(&(callee, index));
            let entry = result_states.entry((callee, index)).or_insert_with(|| Entry::new(state.clone()));
            if entry.join(&state, MERGE_WIDENING_THRESHOLD) || is_first_call {
                let returns = graph.returns.get(&callee).into_iter().flatten();
                for operand in returns.filter_map(|terminator| terminator.operands(ir).get(index)) {
                    states.update(operand, entry.state.clone(), MERGE_WIDENING_THRESHOLD);
                }
            }
        }
    }
    states.values
}

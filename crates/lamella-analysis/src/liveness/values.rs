//! Which values can influence the behaviour of the program: a sparse backward analysis.

use lamella_core::{Ir, Op, Trait, Value};

use crate::CallGraph;
use crate::dataflow::{BackwardStates, Reachability, SparseBackwardAnalysis, ValueStates, solve_backward};

/// The values that side effects, control flow or unknown callers depend on, directly or through other values.
///
/// A value that only feeds itself through a loop or a recursion is dead, and so is one that only unreachable ops use.
pub struct ValueLiveness(ValueStates<()>);

impl ValueLiveness {
    /// Analyzes the ops inside `root` that `reachability` contains.
    pub fn new(ir: &Ir, root: Op, calls: &CallGraph, reachability: &Reachability) -> Self {
        Self(solve_backward(&mut Transfer { root }, ir, root, calls, reachability))
    }

    /// Whether `value` is live.
    pub fn is_live(&self, value: Value) -> bool {
        self.0.get(value).is_some()
    }

    /// Whether `op` has neither a live result nor a side effect, and is neither a terminator nor a symbol.
    pub fn is_dead_op(&self, ir: &Ir, op: Op) -> bool {
        is_dead_op(ir, op, &self.0)
    }
}

fn is_dead_op(ir: &Ir, op: Op, live: &ValueStates<()>) -> bool {
    op.results(ir).all(|result| live.get(result).is_none()) && op.would_be_trivially_dead(ir)
}

struct Transfer {
    root: Op,
}

impl SparseBackwardAnalysis for Transfer {
    type State = ();

    fn transfer(&mut self, ir: &Ir, op: Op, operands: &[Value], states: &mut BackwardStates<()>) {
        if operands.iter().all(|&operand| states.values().get(operand).is_some()) {
            return;
        }
        // A terminator is needed exactly if its parent is.
        let owner = op.ancestors(ir).find(|&op| op == self.root || !op.has_trait(ir, Trait::Terminator));
        if owner.is_none_or(|owner| owner == self.root || !is_dead_op(ir, owner, states.values())) {
            for &operand in operands {
                states.join(operand, ());
            }
        }
    }
}

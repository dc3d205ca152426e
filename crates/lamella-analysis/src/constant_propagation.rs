//! Sparse conditional constant propagation, with the ops' folders as transfer functions.

use lamella_core::{Attribute, FoldResult, Folded, Ir, Mapping, Op, OpName, Trait, Value};
use smallvec::SmallVec;

use crate::CallGraph;
use crate::dataflow::{ForwardSolution, ForwardStates, Lattice, SparseForwardAnalysis, solve_forward};

/// Whether a value is the same constant in every execution.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum ConstantState {
    /// It is.
    Constant {
        /// The constant.
        value: Attribute,
        /// The name of an op that folded to it. The dialect of that op can materialize it.
        producer: OpName,
    },
    /// It may not be.
    Overdefined,
}

impl ConstantState {
    /// The constant, if there is one.
    pub fn constant(self) -> Option<Attribute> {
        match self {
            Self::Constant { value, .. } => Some(value),
            Self::Overdefined => None,
        }
    }
}

impl Lattice for ConstantState {
    fn join(&mut self, other: &Self) -> bool {
        let is_changed = self.constant().is_some_and(|constant| Some(constant) != other.constant());
        if is_changed {
            *self = Self::Overdefined;
        }
        is_changed
    }
}

/// Computes the constants and the reachable blocks inside `root`.
///
/// `ir` is mutable because folders run on temporary copies of the ops. No existing op changes.
pub fn propagate_constants(ir: &mut Ir, root: Op, calls: &CallGraph) -> ForwardSolution<ConstantState> {
    solve_forward(&mut ConstantPropagation(ir), root, calls)
}

struct ConstantPropagation<'a>(&'a mut Ir);

impl SparseForwardAnalysis for ConstantPropagation<'_> {
    type State = ConstantState;

    fn ir(&self) -> &Ir {
        self.0
    }

    fn unknown_state(&self, _: Value) -> ConstantState {
        ConstantState::Overdefined
    }

    fn constant(&self, _: Value, state: &ConstantState) -> Option<Attribute> {
        state.constant()
    }

    fn transfer(&mut self, op: Op, states: &mut ForwardStates<ConstantState>) {
        let ir = &mut *self.0;
        let constants: SmallVec<_, 4> =
            op.operands(ir).map(|operand| states.values().get(operand)?.constant()).collect();
        let folded = if op.has_trait(ir, Trait::ConstantLike) {
            ir.fold_with(op, &constants)
        } else {
            // A folder may edit its op, and `constants` is only an optimistic assumption.
            let copy = ir.clone_op(op, &mut Mapping::default());
            let folded = ir.fold_with(copy, &constants);
            ir.erase(copy);
            folded
        };
        let Some(Folded::Results(replacements)) = folded else {
            for result in op.results(ir) {
                states.join(ir, result, ConstantState::Overdefined);
            }
            return;
        };
        for (result, replacement) in op.results(ir).zip(replacements) {
            match replacement {
                FoldResult::Constant(value) => {
                    states.join(ir, result, ConstantState::Constant { value, producer: op.name(ir) });
                }
                FoldResult::Value(value) => {
                    states.add_dependency(ir, op, value);
                    if let Some(&state) = states.values().get(value) {
                        states.join(ir, result, state);
                    }
                }
            }
        }
    }
}

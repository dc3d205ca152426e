//! Which ops can be the last to have modified one buffer: a dense forward analysis.

use lamella_core::interfaces::EffectKind;
use lamella_core::{Ir, Op, Value, Values};
use rustc_hash::FxHashSet;

use crate::CallGraph;
use crate::alias::{AliasResult, is_allocation, query_alias, query_mod_ref};
use crate::dataflow::{DenseAnalysis, DenseSolution, Direction, Lattice, Reachability};

/// The ops that can be the last to have modified any element of a buffer.
#[derive(Clone, PartialEq, Eq, Default, Debug)]
pub struct Modifiers {
    /// The known ops. An allocation is the first modifier of its result.
    pub ops: FxHashSet<Op>,
    /// Whether it can also be another op.
    pub is_incomplete: bool,
}

impl Modifiers {
    fn unknown() -> Self {
        Self { ops: FxHashSet::default(), is_incomplete: true }
    }
}

impl Lattice for Modifiers {
    fn join(&mut self, other: &Self) -> bool {
        let before = (self.ops.len(), self.is_incomplete);
        self.ops.extend(&other.ops);
        self.is_incomplete |= other.is_incomplete;
        before != (self.ops.len(), self.is_incomplete)
    }
}

/// The analysis for one buffer. It does not follow calls, because [alias queries](crate::alias) are local.
pub struct LastModifiers {
    buffer: Value,
}

impl LastModifiers {
    /// Computes the [`Modifiers`] of `buffer` at each point inside `root` that its definition dominates.
    pub fn solve(ir: &Ir, root: Op, buffer: Value) -> DenseSolution<Self> {
        let calls = CallGraph::default();
        DenseSolution::new(Self { buffer }, ir, root, &calls, &Reachability::new(ir, root, &calls))
    }

    fn is_written_by(&self, ir: &Ir, op: Op) -> bool {
        let writes = op.own_effects(ir).into_iter().flatten().filter(|effect| effect.kind == EffectKind::Write);
        writes
            .filter_map(|effect| effect.value)
            .any(|value| query_alias(ir, value, self.buffer) == AliasResult::MustAlias)
    }
}

impl DenseAnalysis for LastModifiers {
    type State = Modifiers;

    const DIRECTION: Direction = Direction::Forward;

    fn boundary_state(&self) -> Modifiers {
        Modifiers::unknown()
    }

    fn transfer(&self, ir: &Ir, op: Op, state: &mut Modifiers) {
        let is_definition = self.buffer.defining_op(ir) == Some(op);
        if self.is_written_by(ir, op) || is_definition && is_allocation(ir, self.buffer) {
            *state = Modifiers { ops: FxHashSet::from_iter([op]), is_incomplete: false };
        } else if is_definition {
            *state = Modifiers::unknown();
        } else if query_mod_ref(ir, op, self.buffer).may_modify {
            state.ops.insert(op);
        }
    }

    fn transfer_definitions(&self, mut values: Values<'_>, state: &mut Modifiers) {
        if values.any(|value| value == self.buffer) {
            *state = Modifiers::unknown();
        }
    }
}

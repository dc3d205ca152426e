//! Loops.

use smallvec::SmallVec;

use crate::model::Interface;
use crate::support::counted;
use crate::{FoldResult, Ir, Op, Result, Value, Values, ensure};

/// The range of one induction variable.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub struct LoopBounds {
    /// Its first value.
    pub lower: FoldResult,
    /// What it stays below.
    pub upper: FoldResult,
    /// How much it grows by.
    pub step: FoldResult,
}

/// The range of each induction variable of a loop.
pub type LoopBoundsList = SmallVec<LoopBounds, 2>;

/// An op whose regions run repeatedly. By default it has no induction variable and no loop-carried value.
pub trait LoopLike: Send + Sync {
    /// The block arguments that count the iterations.
    fn induction_variables<'a>(&self, ir: &'a Ir, _op: Op) -> Values<'a> {
        Values::empty(ir)
    }

    /// The range of each induction variable, if values and constants can express it.
    fn bounds(&self, _ir: &Ir, _op: Op) -> Option<LoopBoundsList> {
        None
    }

    /// The operands that the loop-carried values start as.
    fn inits<'a>(&self, ir: &'a Ir, _op: Op) -> Values<'a> {
        Values::empty(ir)
    }

    /// The block arguments that hold the loop-carried values.
    fn iter_args<'a>(&self, ir: &'a Ir, _op: Op) -> Values<'a> {
        Values::empty(ir)
    }

    /// What the loop-carried values are in the next iteration, if the loop yields them.
    fn yields<'a>(&self, _ir: &'a Ir, _op: Op) -> Option<Values<'a>> {
        None
    }

    /// Whether the op's results are the last loop-carried values.
    fn returns_iter_args(&self) -> bool {
        false
    }
}

impl Value {
    /// Whether it is defined outside the regions of `op`.
    pub fn is_defined_outside(self, ir: &Ir, op: Op) -> bool {
        !self.block(ir).and_then(|block| block.parent_op(ir)).is_some_and(|parent| op.contains(ir, parent))
    }
}

impl Interface for dyn LoopLike {
    /// Checks that each loop-carried value has one type throughout.
    fn verify_regions(&self, ir: &Ir, op: Op) -> Result {
        let carried = self.iter_args(ir, op);
        let results = self.returns_iter_args().then(|| op.results(ir));
        for (what, values) in
            [("init operand", Some(self.inits(ir, op))), ("yielded value", self.yields(ir, op)), ("result", results)]
        {
            let Some(values) = values else { continue };
            let count = carried.len();
            ensure!(
                ir,
                op,
                values.len() == count,
                "has {}, but {}",
                counted(count, "iter_arg"),
                counted(values.len(), what)
            );
            for (position, (found, wanted)) in values.types().zip(carried.clone().types()).enumerate() {
                ensure!(
                    ir,
                    op,
                    found == wanted,
                    "iter_arg #{position} has type '{}', but the corresponding {what} has type '{}'",
                    wanted.display(ir),
                    found.display(ir)
                );
            }
        }
        Ok(())
    }
}

//! Ops that are told where to put their outputs.

use std::ops::Range;

use crate::model::Interface;
use crate::support::counted;
use crate::{Ir, Op, Result, Value, Values, ensure};

/// An op that writes to its *init* operands: in place to a memref, and to a tied result for a tensor.
pub trait DestinationStyle: Send + Sync {
    /// The indices of the init operands.
    fn init_range(&self, ir: &Ir, op: Op) -> Range<usize>;
}

impl<F: Fn(&Ir, Op) -> Range<usize> + Send + Sync> DestinationStyle for F {
    fn init_range(&self, ir: &Ir, op: Op) -> Range<usize> {
        self(ir, op)
    }
}

/// An op whose only init is the operand at this index.
pub struct InitOperand(pub usize);

impl DestinationStyle for InitOperand {
    fn init_range(&self, _: &Ir, _: Op) -> Range<usize> {
        self.0..self.0 + 1
    }
}

impl dyn DestinationStyle {
    /// The init operands of `op`.
    pub fn inits<'a>(&self, ir: &'a Ir, op: Op) -> Values<'a> {
        op.operands(ir).slice(self.init_range(ir, op))
    }

    /// The init operands of `op` that are tensors: one for each result.
    pub fn tied_inits<'a>(&self, ir: &'a Ir, op: Op) -> impl Iterator<Item = Value> + Clone + use<'a> {
        self.inits(ir, op).filter(|init| init.ty(ir).is_tensor(ir))
    }
}

impl Interface for dyn DestinationStyle {
    /// Checks that the inits are tensors or memrefs, and that each tensor has a result of its type.
    fn verify_regions(&self, ir: &Ir, op: Op) -> Result {
        for ty in self.inits(ir, op).types() {
            let is_storage = ty.is_tensor(ir) || ty.is_memref(ir);
            ensure!(
                ir,
                op,
                is_storage,
                "expects each init operand to be a tensor or memref, but got '{}'",
                ty.display(ir)
            );
        }
        let (tied, results) = (self.tied_inits(ir, op), op.results(ir).types().filter(|ty| ty.is_tensor(ir)));
        let (wanted, found) = (tied.clone().count(), results.clone().count());
        ensure!(
            ir,
            op,
            wanted == found,
            "expects {}, one for each tensor init operand, but got {found}",
            counted(wanted, "tensor result")
        );
        for (position, (init, result)) in tied.map(|init| init.ty(ir)).zip(results).enumerate() {
            ensure!(
                ir,
                op,
                init == result,
                "expects result #{position} to have the type of its init operand, '{}', but got '{}'",
                init.display(ir),
                result.display(ir)
            );
        }
        Ok(())
    }
}

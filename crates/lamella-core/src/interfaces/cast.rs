//! Casts.

use crate::model::Interface;
use crate::{Context, Ir, Op, Result, Type, ensure};

/// An op that converts its one operand to the type of its one result. It folds away if the two types are equal.
pub trait Cast: Send + Sync {
    /// Whether it can convert from `source` to `target`.
    fn is_compatible(&self, cx: &Context, source: Type, target: Type) -> bool;
}

impl<F: Fn(&Context, Type, Type) -> bool + Send + Sync> Cast for F {
    fn is_compatible(&self, cx: &Context, source: Type, target: Type) -> bool {
        self(cx, source, target)
    }
}

impl Interface for dyn Cast {
    fn verify(&self, ir: &Ir, op: Op) -> Result {
        for (from, to) in op.operands(ir).types().zip(op.results(ir).types()) {
            let is_compatible = self.is_compatible(ir, from, to);
            ensure!(ir, op, is_compatible, "cannot cast '{}' to '{}'", from.display(ir), to.display(ir));
        }
        Ok(())
    }
}

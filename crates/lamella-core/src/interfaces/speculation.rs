//! Whether an op may run when the program would not have run it.

use crate::model::Interface;
use crate::{Ir, Op, Trait, Value, Walk, WalkOrder};

/// Whether running an op early is harmless: it ends, and has no undefined behaviour.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Speculatability {
    /// It is not, or may not be.
    Never,
    /// It is.
    Always,
    /// It is if that holds for all ops inside it.
    Recursive,
}

impl From<bool> for Speculatability {
    fn from(is_speculatable: bool) -> Self {
        if is_speculatable { Self::Always } else { Self::Never }
    }
}

/// For an op that is only sometimes speculatable, such as a division. Other ops say so with a trait.
pub trait Speculation: Send + Sync {
    /// Decides for `op`.
    fn speculatability(&self, ir: &Ir, op: Op) -> Speculatability;
}

impl<F: Fn(&Ir, Op) -> Speculatability + Send + Sync> Speculation for F {
    fn speculatability(&self, ir: &Ir, op: Op) -> Speculatability {
        self(ir, op)
    }
}

impl Interface for dyn Speculation {}

/// Marks an op whose results depend on its parent op, as those of `linalg.index` do.
///
/// It is not equivalent to an identical op under another parent.
#[derive(Clone, Copy)]
pub struct ParentDependent;

impl Interface for ParentDependent {}

impl Op {
    /// What its traits or its [`Speculation`] say about the op itself.
    pub fn speculatability(self, ir: &Ir) -> Speculatability {
        match self.interface::<dyn Speculation>(ir) {
            Some(speculation) => speculation.speculatability(ir, self),
            None if self.has_trait(ir, Trait::RecursivelySpeculatable) => Speculatability::Recursive,
            None => (self.has_trait(ir, Trait::AlwaysSpeculatable) && !self.may_have_mismatched_shapes(ir)).into(),
        }
    }

    /// Whether it is elementwise on tensors whose sizes may differ at run time, which is undefined behaviour.
    fn may_have_mismatched_shapes(self, ir: &Ir) -> bool {
        let mut tensors = self.operands(ir).filter(|operand| operand.ty(ir).is_tensor(ir));
        let is_dynamic = |tensor: Value| !tensor.ty(ir).has_static_shape(ir);
        self.has_trait(ir, Trait::Elementwise)
            && tensors
                .next()
                .is_some_and(|first| tensors.any(|other| other != first && (is_dynamic(first) || is_dynamic(other))))
    }

    /// Whether running it early is harmless, apart from any effects on memory.
    pub fn is_speculatable(self, ir: &Ir) -> bool {
        self.walk(ir, WalkOrder::Pre, |op| match op.speculatability(ir) {
            Speculatability::Never => Walk::Interrupt,
            Speculatability::Always => Walk::Skip,
            Speculatability::Recursive => Walk::Advance,
        })
    }
}

//! What a dialect tells the inliner.

use crate::model::Interface;
use crate::{Block, Builder, Ir, Op, Region, Value};

/// An interface of a dialect. Without it, none of the dialect's ops is inlined, and nothing is inlined into one.
pub trait Inlining: Send + Sync {
    /// Whether `call`, an op of this dialect, may be replaced with the body of `callee`.
    fn can_inline_call(&self, _ir: &Ir, _call: Op, _callee: Op) -> bool {
        true
    }

    /// Whether `body` may be inlined into `destination`, which belongs to an op of this dialect.
    fn can_inline_into(&self, _ir: &Ir, _destination: Region, _body: Region) -> bool {
        true
    }

    /// Whether `op`, which is of this dialect, may be inlined into `destination`.
    fn can_inline_op(&self, _ir: &Ir, _op: Op, _destination: Region) -> bool {
        true
    }

    /// Whether moving `op`, which is of this dialect, from the top of a function into `destination` may invalidate it.
    ///
    /// The inliner then verifies its copy of the op, and keeps the call if that fails.
    fn needs_verification(&self, _ir: &Ir, _op: Op, _destination: Region) -> bool {
        false
    }

    /// Makes an inlined `op` that does not verify valid at its new position, if an equivalent form of it is.
    fn legalize_op(&self, _ir: &mut Ir, _op: Op) {}

    /// About how many bytes `op`, which is of this dialect, allocates on the stack. `u64::MAX` means a dynamic size.
    fn stack_size(&self, _ir: &Ir, _op: Op) -> u64 {
        0
    }

    /// How many bytes [`Self::transform_inlined_body`] allocates in the entry block of a caller of `callee`.
    ///
    /// Unlike those of [`Self::stack_size`], they are allocated once even if the call is in a loop.
    fn hoisted_stack_size(&self, _ir: &Ir, _callee: Op) -> u64 {
        0
    }

    /// Adapts `copy`, a detached copy of the body of `callee`, just before it replaces `call`, an op of this dialect.
    ///
    /// The copy has the same ops in the same order, and uses the call's operands in place of the arguments.
    fn transform_inlined_body(&self, _ir: &mut Ir, _call: Op, _callee: Op, _copy: Region) {}

    /// What makes the branch that replaces a return of this dialect, when a body of several blocks is inlined.
    fn branch_builder(&self) -> Option<fn(&mut Builder<'_>, Block, &[Value])> {
        None
    }
}

impl Interface for dyn Inlining {}

/// Allows everything, for a dialect that has no functions.
pub struct AlwaysInline;

impl Inlining for AlwaysInline {}

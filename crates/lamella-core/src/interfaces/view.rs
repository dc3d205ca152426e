//! Views of buffers.

use crate::model::Interface;
use crate::{Ir, Op, Value};

/// An op whose first result refers to memory of another value.
pub trait ViewLike: Send + Sync {
    /// The value that it is a view of.
    fn source(&self, ir: &Ir, op: Op) -> Value {
        op.operand(ir, 0)
    }
}

impl Interface for dyn ViewLike {}

/// A view of the op's first operand.
pub struct ViewOfFirstOperand;

impl ViewLike for ViewOfFirstOperand {}

impl Value {
    /// The value that this one is a view of, if it is a view.
    pub fn view_source(self, ir: &Ir) -> Option<Self> {
        let op = self.defining_op(ir).filter(|op| op.result(ir, 0) == self)?;
        Some(op.interface::<dyn ViewLike>(ir)?.source(ir, op))
    }
}

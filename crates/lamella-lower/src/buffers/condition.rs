//! Run-time conditions for freeing memrefs, with constants folded.

use lamella_core::{Builder, Type, Value};
use lamella_dialects::arith::{self, CmpIPredicate};
use lamella_dialects::memref;

use super::flow::find_view_root;
use crate::emit::Emit;

/// An `i1` that may be known at compile time.
#[derive(Clone, Copy, PartialEq)]
pub enum Condition {
    Constant(bool),
    Dynamic(Value),
}

impl Condition {
    pub const FALSE: Self = Self::Constant(false);
    pub const TRUE: Self = Self::Constant(true);

    /// Whether two memrefs are views of one allocation.
    pub fn compare_allocations(builder: &mut Builder<'_>, lhs: Value, rhs: Value) -> Self {
        let roots = [lhs, rhs].map(|buffer| find_view_root(builder, buffer));
        if roots[0] == roots[1] {
            return Self::TRUE;
        }
        if roots.iter().all(|root| root.defined_by::<memref::AllocOp>(builder).is_some()) {
            return Self::FALSE;
        }
        Self::compare_pointers(builder, roots[0], roots[1])
    }

    /// Whether two memrefs have the same aligned pointer.
    pub fn compare_pointers(builder: &mut Builder<'_>, lhs: Value, rhs: Value) -> Self {
        let [lhs, rhs] = [lhs, rhs]
            .map(|buffer| memref::ExtractAlignedPointerAsIndexOp::create(builder, buffer).aligned_pointer(builder));
        Self::Dynamic(builder.cmpi(CmpIPredicate::Eq, lhs, rhs))
    }

    pub fn to_value(self, builder: &mut Builder<'_>) -> Value {
        match self {
            Self::Constant(constant) => builder.int(Type::I1, constant.into()),
            Self::Dynamic(value) => value,
        }
    }

    pub fn and(self, builder: &mut Builder<'_>, other: Self) -> Self {
        match (self, other) {
            (Self::Constant(false), _) | (_, Self::Constant(false)) => Self::FALSE,
            (Self::Constant(true), operand) | (operand, Self::Constant(true)) => operand,
            (Self::Dynamic(lhs), Self::Dynamic(rhs)) => Self::Dynamic(builder.make::<arith::AndIOp>(&[lhs, rhs])),
        }
    }

    pub fn or(self, builder: &mut Builder<'_>, other: Self) -> Self {
        match (self, other) {
            (Self::Constant(true), _) | (_, Self::Constant(true)) => Self::TRUE,
            (Self::Constant(false), operand) | (operand, Self::Constant(false)) => operand,
            (Self::Dynamic(lhs), Self::Dynamic(rhs)) => Self::Dynamic(builder.make::<arith::OrIOp>(&[lhs, rhs])),
        }
    }

    /// `self && !other`.
    pub fn and_not(self, builder: &mut Builder<'_>, other: Self) -> Self {
        let negation = match other {
            Self::Constant(constant) => Self::Constant(!constant),
            Self::Dynamic(value) => {
                let one = Self::TRUE.to_value(builder);
                Self::Dynamic(builder.make::<arith::XOrIOp>(&[value, one]))
            }
        };
        self.and(builder, negation)
    }

    /// Frees `buffer` if the condition holds.
    pub fn emit_dealloc(self, builder: &mut Builder<'_>, buffer: Value) {
        match self {
            Self::Constant(false) => {}
            Self::Constant(true) => _ = memref::DeallocOp::create(builder, buffer),
            Self::Dynamic(value) => builder.when(value, |builder| _ = memref::DeallocOp::create(builder, buffer)),
        }
    }
}

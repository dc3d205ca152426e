//! The `arith` dialect: arithmetic on integers and floats, and on vectors and tensors of them.

mod canonicalize;
mod casts;
mod compare;
mod enums;
mod fold;
mod ops;
mod select;

pub use enums::*;
use lamella_core::interfaces::{AlwaysInline, Inlining};
use lamella_core::model::DialectModel;
use lamella_core::{Attribute, Builder, Type, Value, implementations};
pub use ops::*;

/// The dialect.
pub static DIALECT: DialectModel = DialectModel::new("arith", "Arithmetic on integers and floats.")
    .with_ops(&[OPS])
    .with_enums(&[
        CmpFPredicate::MODEL,
        CmpIPredicate::MODEL,
        IntegerOverflowFlags::MODEL,
        RoundingMode::MODEL,
        AtomicRMWKind::MODEL,
        FastMathFlags::MODEL,
    ])
    .with_constants(&materialize_constant)
    .with_interfaces(implementations![Inlining: AlwaysInline]);

/// Makes the `arith.constant` or `ub.poison` for `value`, if that can have the type `ty`.
pub fn materialize_constant(builder: &mut Builder<'_>, value: Attribute, ty: Type) -> Option<Value> {
    if ConstantOp::can_hold(builder, value) && value.ty(builder) == Some(ty) {
        Some(constant(builder, value))
    } else {
        crate::ub::materialize_constant(builder, value, ty)
    }
}

/// Makes an `arith.constant`.
pub fn constant(builder: &mut Builder<'_>, value: Attribute) -> Value {
    ConstantOp::create(builder, value).result(builder)
}

/// Makes an `arith.constant` of type `index`.
pub fn index(builder: &mut Builder<'_>, value: i64) -> Value {
    constant(builder, Attribute::int(builder, Type::INDEX, value))
}

//! The canonicalization patterns of the arithmetic ops.

use lamella_core::numbers::ApInt;
use lamella_core::{Attribute, Builder, Ir, Op, Value, ValueList};

use super::casts::extension;
use super::*;
use crate::common::constants::{sides, splat_int};

fn scalar(ir: &Ir, value: Value) -> Option<&ApInt> {
    value.constant(ir)?.as_integer(ir)
}

/// `x + constant`, `x - constant` or `constant - x`.
struct Offset {
    variable: Value,
    is_negated: bool,
    constant: ApInt,
    is_subtracted: bool,
    flags: IntegerOverflowFlags,
}

impl Offset {
    fn of(ir: &Ir, op: Op) -> Option<Self> {
        let is_difference = op.is::<SubIOp>(ir);
        let (lhs, rhs) = (is_difference || op.is::<AddIOp>(ir)).then(|| sides(ir, op))?;
        let (variable, constant, is_negated) = match scalar(ir, rhs) {
            Some(constant) => (lhs, constant, false),
            None => (rhs, scalar(ir, lhs).filter(|_| is_difference)?, true),
        };
        Some(Self {
            variable,
            is_negated,
            constant: constant.clone(),
            is_subtracted: is_difference && !is_negated,
            flags: flags(ir, op),
        })
    }
}

fn flags(ir: &Ir, op: Op) -> IntegerOverflowFlags {
    use lamella_core::model::PropertyKind;
    op.property(ir, AddIOp::OVERFLOW_FLAGS).and_then(|flags| IntegerOverflowFlags::read(ir, flags)).unwrap_or_default()
}

/// Those of `flags` that still hold when two constants are combined into one that may have wrapped.
fn surviving(flags: IntegerOverflowFlags, wraps_signed: bool, wraps_unsigned: bool) -> IntegerOverflowFlags {
    let unless = |wraps, flag| if wraps { IntegerOverflowFlags::NONE } else { flag };
    flags & (unless(wraps_signed, IntegerOverflowFlags::NSW) | unless(wraps_unsigned, IntegerOverflowFlags::NUW))
}

fn with_flags(builder: &mut Builder<'_>, op: impl Into<Op>, flags: IntegerOverflowFlags) -> Op {
    let op = op.into();
    let flags = IntegerOverflowFlags::MODEL.attribute(builder, flags.bits());
    builder.set_property(op, AddIOp::OVERFLOW_FLAGS, Some(flags));
    op
}

/// Two additions or subtractions of constants in a row are one.
pub fn merge_offsets(builder: &mut Builder<'_>, op: Op) -> Option<()> {
    let outer = Offset::of(builder, op)?;
    let inner = Offset::of(builder, outer.variable.defining_op(builder)?)?;
    let is_negated = outer.is_negated != inner.is_negated;
    let (a, b) = (&inner.constant, &outer.constant);
    let is_subtracted = !is_negated && inner.is_subtracted && outer.is_subtracted;
    let ((sum, wraps_signed), (_, wraps_unsigned)) =
        match (inner.is_subtracted != outer.is_negated, outer.is_subtracted) {
            (true, false) => (b.ssub_overflow(a), b.usub_overflow(a)),
            (false, true) => (a.ssub_overflow(b), a.usub_overflow(b)),
            _ => (a.sadd_overflow(b), a.uadd_overflow(b)),
        };
    let (x, flags) = (inner.variable, surviving(inner.flags & outer.flags, wraps_signed, wraps_unsigned));
    builder.rewrite(op, |builder| {
        let sum = constant(builder, Attribute::integer(builder, x.ty(builder), sum));
        let new: Op = match (is_negated, is_subtracted) {
            (true, _) => SubIOp::create(builder, sum, x).into(),
            (_, true) => SubIOp::create(builder, x, sum).into(),
            _ => AddIOp::create(builder, x, sum).into(),
        };
        with_flags(builder, new, flags)
    })
}

/// `a + b * -1` is `a - b`.
pub fn add_negated(builder: &mut Builder<'_>, op: AddIOp) -> Option<()> {
    let (lhs, rhs) = sides(builder, op);
    let (minuend, subtrahend) = [(lhs, rhs), (rhs, lhs)].into_iter().find_map(|(other, product)| {
        let (value, factor) = product.inputs_of::<MulIOp>(builder)?;
        factor.constant_integer(builder)?.is_all_ones().then_some((other, value))
    })?;
    builder.rewrite(op, |builder| SubIOp::create(builder, minuend, subtrahend))
}

/// `(a - b) - a` is `0 - b`.
pub fn subtract_minuend(builder: &mut Builder<'_>, op: SubIOp) -> Option<()> {
    let inner = op.lhs(builder).defined_by::<SubIOp>(builder).filter(|inner| inner.lhs(builder) == op.rhs(builder))?;
    let zero = splat_int(builder, op.result(builder).ty(builder), 0)?;
    let flags = inner.overflow_flags(builder) & op.overflow_flags(builder);
    builder.rewrite(op, |builder| {
        let zero = constant(builder, zero);
        let negation = SubIOp::create(builder, zero, inner.rhs(builder));
        with_flags(builder, negation, flags)
    })
}

/// Two multiplications by constants in a row are one.
pub fn merge_factors(builder: &mut Builder<'_>, op: MulIOp) -> Option<()> {
    let (b, inner) = (scalar(builder, op.rhs(builder))?, op.lhs(builder).defined_by::<MulIOp>(builder)?);
    let (a, x) = (scalar(builder, inner.rhs(builder))?, inner.lhs(builder));
    let ((product, wraps_signed), (_, wraps_unsigned)) = (a.smul_overflow(b), a.umul_overflow(b));
    let flags = surviving(inner.overflow_flags(builder) & op.overflow_flags(builder), wraps_signed, wraps_unsigned);
    builder.rewrite(op, |builder| {
        let factor = constant(builder, Attribute::integer(builder, x.ty(builder), product));
        let new = MulIOp::create(builder, x, factor);
        with_flags(builder, new, flags)
    })
}

/// A wide sum or product whose second result is unused is a plain one.
pub fn drop_upper_half(builder: &mut Builder<'_>, op: Op) -> Option<()> {
    let ((lhs, rhs), upper) = (sides(builder, op), op.result(builder, 1));
    builder.require(upper.is_unused(builder), "the second result is used")?;
    builder.rewrite(op, |builder| -> ValueList {
        let lower = match op.is::<AddUIExtendedOp>(builder) {
            true => AddIOp::create(builder, lhs, rhs).result(builder),
            false => MulIOp::create(builder, lhs, rhs).result(builder),
        };
        [lower, upper].into()
    })
}

/// The upper half of a signed product with 1 is the sign.
pub fn simplify_product_with_one(builder: &mut Builder<'_>, op: MulSIExtendedOp) -> Option<()> {
    let (x, ty) = (op.lhs(builder), op.low(builder).ty(builder));
    op.rhs(builder)
        .constant_integer(builder)
        .filter(|one| one.is_one() && one.width() > 1 && ty.element_or_self(builder).is_integer(builder))?;
    let zero = splat_int(builder, ty, 0)?;
    builder.rewrite(op, |builder| -> ValueList {
        let zero = constant(builder, zero);
        let is_negative = CmpIOp::create(builder, CmpIPredicate::Slt, x, zero).result(builder);
        [x, ExtSIOp::create(builder, ty, is_negative).out(builder)].into()
    })
}

/// The operands of two like extensions from one type, and the first extension.
pub(super) fn narrow_sides(ir: &Ir, op: Op) -> Option<(Value, Value, Op)> {
    let (lhs, rhs) = sides(ir, op);
    let (a, b) = (extension(ir, lhs)?, extension(ir, rhs)?);
    let (x, y) = (a.operand(ir, 0), b.operand(ir, 0));
    (a.name(ir) == b.name(ir) && x.ty(ir) == y.ty(ir)).then_some((x, y, a))
}

/// A bitwise op on two extended values can come before the extension.
pub fn narrow_bitwise(builder: &mut Builder<'_>, op: Op) -> Option<()> {
    let (x, y, extension) = narrow_sides(builder, op)?;
    builder.rewrite(op, |builder| {
        let narrow = builder.create_like(op, &[x, y], &[x.ty(builder)]).result(builder, 0);
        builder.create_like(extension, &[narrow], &op.results(builder).type_list())
    })
}

/// A product or quotient of two negations needs neither.
pub fn cancel_signs(builder: &mut Builder<'_>, op: Op) -> Option<()> {
    let (lhs, rhs) = sides(builder, op);
    let inputs = [lhs.input_of::<NegFOp>(builder)?, rhs.input_of::<NegFOp>(builder)?];
    builder.set_operands(op, &inputs);
    Some(())
}

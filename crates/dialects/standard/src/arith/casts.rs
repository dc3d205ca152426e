//! Which casts are valid, and how they fold and merge.

use lamella_core::numbers::{self, ApFloat, ApInt, FloatFormat, Status};
use lamella_core::{Attribute, Builder, Context, Folded, Ir, Op, Result, Type, Value, ensure};

use super::*;
use crate::common::casts::fold_operand;
use crate::common::constants::{Constants, Folder, map_elements, unary};

fn width(cx: &Context, ty: Type) -> u32 {
    ty.element_or_self(cx).bit_width(cx).unwrap_or(0)
}

fn width_of(ir: &Ir, value: Value) -> u32 {
    width(ir, value.ty(ir))
}

fn format_of(ir: &Ir, value: Value) -> Option<FloatFormat> {
    value.ty(ir).element_or_self(ir).float_format()
}

pub fn widens(cx: &Context, from: Type, to: Type) -> bool {
    width(cx, from) < width(cx, to)
}

pub fn narrows(cx: &Context, from: Type, to: Type) -> bool {
    widens(cx, to, from)
}

pub fn keeps_width(cx: &Context, from: Type, to: Type) -> bool {
    width(cx, from) == width(cx, to)
}

pub fn has_index_on_one_side(cx: &Context, from: Type, to: Type) -> bool {
    (from.element_or_self(cx) == Type::INDEX) != (to.element_or_self(cx) == Type::INDEX)
}

/// A cast changes only the element type of a tensor. Shapes that are merely compatible are not enough.
pub fn verify_tensor_types(ir: &Ir, op: Op) -> Result {
    let from = op.operand(ir, 0).ty(ir);
    let to = op.result(ir, 0).ty(ir);
    ensure!(
        ir,
        op,
        !from.is_tensor(ir) || from.with_element(ir, to.element_or_self(ir)) == to,
        "expects operand and result tensors with the same shape and encoding, but got '{}' and '{}'",
        from.display(ir),
        to.display(ir)
    );
    Ok(())
}

/// The `extsi` or `extui` that defines `value`.
pub fn extension(ir: &Ir, value: Value) -> Option<Op> {
    value.defining_op(ir).filter(|op| op.is::<ExtSIOp>(ir) || op.is::<ExtUIOp>(ir))
}

/// The input of the op that defines the input of `op`, if the two have one name.
fn earlier_input(ir: &Ir, op: Op) -> Option<Value> {
    op.operand(ir, 0)
        .defining_op(ir)
        .filter(|earlier| earlier.name(ir) == op.name(ir))
        .map(|earlier| earlier.operand(ir, 0))
}

pub fn resize(is_signed: bool) -> impl Folder {
    move |ir: &mut Ir, op: Op, constants: Constants<'_>| {
        unary(ir, op, constants, |a: ApInt, ty| {
            Some(if is_signed { a.sext_or_trunc(width(ir, ty)) } else { a.zext_or_trunc(width(ir, ty)) })
        })
    }
}

pub fn extend(is_signed: bool) -> impl Folder {
    move |ir: &mut Ir, op: Op, constants: Constants<'_>| match earlier_input(ir, op) {
        Some(input) => fold_operand(ir, op, 0, input),
        None => resize(is_signed)(ir, op, constants),
    }
}

pub fn truncate(ir: &mut Ir, op: TruncIOp, constants: Constants<'_>) -> Option<Folded> {
    if let Some(input) = extension(ir, op.in_(ir)).map(|extension| extension.operand(ir, 0)) {
        if input.ty(ir) == op.out(ir).ty(ir) {
            return Some(input.into());
        }
        return (width_of(ir, input) > width_of(ir, op.out(ir)))
            .then(|| bypass(ir, op, input, IntegerOverflowFlags::NONE))?;
    }
    match op.in_(ir).defined_by::<TruncIOp>(ir) {
        Some(earlier) => bypass(ir, op, earlier.in_(ir), earlier.overflow_flags(ir)),
        None => resize(false)(ir, *op, constants),
    }
}

/// Truncates `input` instead. Only the promises that were also made about its own bits still hold.
fn bypass(ir: &mut Ir, op: TruncIOp, input: Value, promises: IntegerOverflowFlags) -> Option<Folded> {
    let flags = op.overflow_flags(ir) & promises;
    fold_operand(ir, op, 0, input).inspect(|_| op.set_overflow_flags(ir, flags))
}

fn convert_exactly(ir: &Ir, op: Op, constants: Constants<'_>) -> Option<Folded> {
    unary(ir, op, constants, |a: ApFloat, ty| {
        let (converted, loses_information) = a.convert(ty.float_format()?, numbers::RoundingMode::default());
        (!loses_information).then_some(converted)
    })
}

pub fn extend_float(ir: &mut Ir, op: ExtFOp, constants: Constants<'_>) -> Option<Folded> {
    let contracts = |flags: Option<FastMathFlags>| flags.is_some_and(|flags| flags.contains(FastMathFlags::CONTRACT));
    match op.in_(ir).defined_by::<TruncFOp>(ir) {
        Some(earlier) => {
            let is_undone = earlier.in_(ir).ty(ir) == op.out(ir).ty(ir)
                && contracts(earlier.fastmath(ir))
                && contracts(op.fastmath(ir));
            is_undone.then(|| earlier.in_(ir).into())
        }
        None => convert_exactly(ir, *op, constants),
    }
}

fn has_negative_zero(format: FloatFormat) -> bool {
    ApFloat::from_f64(format, -0.0).is_neg_zero()
}

pub fn truncate_float(ir: &mut Ir, op: TruncFOp, constants: Constants<'_>) -> Option<Folded> {
    let Some(input) = op.in_(ir).input_of::<ExtFOp>(ir) else { return convert_exactly(ir, *op, constants) };
    let (narrow, wide) = (format_of(ir, input)?, format_of(ir, op.in_(ir))?);
    let is_lossless = narrow.mantissa_width() <= wide.mantissa_width()
        && narrow.min_exponent() >= wide.min_exponent()
        && narrow.max_exponent() <= wide.max_exponent()
        && (has_negative_zero(wide) || !has_negative_zero(narrow));
    if is_lossless && width_of(ir, input) > width_of(ir, op.out(ir)) {
        return fold_operand(ir, op, 0, input);
    }
    (is_lossless && input.ty(ir) == op.out(ir).ty(ir)).then(|| input.into())
}

pub fn to_float(is_signed: bool) -> impl Folder {
    move |ir: &mut Ir, op: Op, constants: Constants<'_>| {
        unary(ir, op, constants, |a: ApInt, ty| {
            Some(ApFloat::from_apint(ty.float_format()?, &a, is_signed, Default::default()).0)
        })
    }
}

pub fn to_integer(is_signed: bool) -> impl Folder {
    move |ir: &mut Ir, op: Op, constants: Constants<'_>| {
        unary(ir, op, constants, |a: ApFloat, ty| {
            let (integer, status) = a.to_apint(width(ir, ty), is_signed, numbers::RoundingMode::TowardZero);
            (status != Status::Invalid).then_some(integer)
        })
    }
}

pub fn reinterpret(ir: &mut Ir, op: BitcastOp, constants: Constants<'_>) -> Option<Folded> {
    let ty = op.out(ir).ty(ir);
    let scalar = ty.element_or_self(ir);
    let folded = map_elements(ir, ty, constants, |[a]| {
        let bits = a.as_float(ir).map(ApFloat::to_apint_bits).or_else(|| a.as_integer(ir).cloned())?;
        Some(match scalar.float_format() {
            Some(format) => Attribute::float(ir, ApFloat::from_apint_bits(format, &bits)),
            None => Attribute::integer(ir, scalar, bits),
        })
    });
    folded.map(Folded::from)
}

/// Replaces the cast `op` with a cast like `model` of `input`.
fn recast(builder: &mut Builder<'_>, op: Op, model: Op, input: Value) -> Option<()> {
    builder.rewrite(op, |builder| builder.create_like(model, &[input], &op.results(builder).type_list()))
}

/// After `extui` the sign bit is zero, so `extsi` adds zeros too.
pub fn merge_extensions(builder: &mut Builder<'_>, op: ExtSIOp) -> Option<()> {
    let earlier = op.in_(builder).defined_by::<ExtUIOp>(builder)?;
    recast(builder, *op, *earlier, earlier.in_(builder))
}

/// Truncating part of an extension is a shorter extension.
pub fn shorten_extension(builder: &mut Builder<'_>, op: TruncIOp) -> Option<()> {
    let earlier = extension(builder, op.in_(builder))?;
    let input = earlier.operand(builder, 0);
    (width_of(builder, input) < width_of(builder, op.out(builder))).then(|| recast(builder, *op, earlier, input))?
}

/// It does not matter what a shift brings in, if exactly that is cut off.
pub fn use_logical_shift(builder: &mut Builder<'_>, op: TruncIOp) -> Option<()> {
    let shift = op.in_(builder).defined_by::<ShRSIOp>(builder)?;
    let cut = width_of(builder, op.in_(builder)) - width_of(builder, op.out(builder));
    builder.require(
        shift.rhs(builder).constant_integer(builder)?.to_u64()? == u64::from(cut),
        "the shift amount differs from the number of truncated bits",
    )?;
    builder.rewrite(op, |builder| {
        let amount = constant(builder, shift.rhs(builder).constant(builder).unwrap_or(Attribute::UNIT));
        let logical = ShRUIOp::create(builder, shift.lhs(builder), amount);
        let is_exact = shift.is_exact(builder);
        logical.set_is_exact(builder, is_exact);
        TruncIOp::create(builder, op.out(builder).ty(builder), logical.result(builder))
    })
}

/// An integer can go straight to the narrow float, if the wide one held it exactly: rounding twice differs otherwise.
pub fn merge_float_conversions(builder: &mut Builder<'_>, op: TruncFOp) -> Option<()> {
    let earlier = op
        .in_(builder)
        .defining_op(builder)
        .filter(|earlier| earlier.is::<SIToFPOp>(builder) || earlier.is::<UIToFPOp>(builder))?;
    let input = earlier.operand(builder, 0);
    let is_exact = width_of(builder, input) <= format_of(builder, op.in_(builder))?.mantissa_width();
    (is_exact && op.roundingmode(builder).is_none()).then(|| recast(builder, *op, earlier, input))?
}

/// Skips a round trip that loses no bits, or an extension that the cast would do itself.
pub fn merge_index_casts(builder: &mut Builder<'_>, op: Op) -> Option<()> {
    let middle = op.operand(builder, 0);
    if let Some(input) = earlier_input(builder, op) {
        let is_kept = input.ty(builder) == op.result(builder, 0).ty(builder)
            && width_of(builder, middle) >= width_of(builder, input);
        return is_kept.then(|| builder.replace_op(op, &[input]));
    }
    let input = if op.is::<IndexCastOp>(builder) {
        middle.input_of::<ExtSIOp>(builder)
    } else {
        middle.input_of::<ExtUIOp>(builder)
    }?;
    recast(builder, op, op, input)
}

pub fn merge_bitcasts(builder: &mut Builder<'_>, op: Op) -> Option<()> {
    let input = earlier_input(builder, op)?;
    recast(builder, op, op, input)
}

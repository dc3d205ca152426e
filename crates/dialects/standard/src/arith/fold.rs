//! The folders of the arithmetic ops. A commutative op has its constant on the right by the time that it matters.

use lamella_core::numbers::{ApFloat, ApInt};
use lamella_core::{Attribute, Folded, Ir, Op, Value};

use super::*;
use crate::common::constants::{
    Constants, Folder, binary, combine, is_float, is_integer, pair, sides, splat_int, unary,
};

type Division = fn(&ApInt, &ApInt) -> Option<ApInt>;

/// The other operand of the `T` that defines `value`, if one of them is `known`.
fn other_input<T: lamella_core::model::TypedOp>(ir: &Ir, value: Value, known: Value) -> Option<Value> {
    let (lhs, rhs) = value.inputs_of::<T>(ir)?;
    (rhs == known).then_some(lhs).or((lhs == known).then_some(rhs))
}

fn zero_like(ir: &Ir, value: Value) -> Option<Folded> {
    splat_int(ir, value.ty(ir), 0).map(Folded::from)
}

pub fn add(ir: &mut Ir, op: Op, constants: Constants<'_>) -> Option<Folded> {
    let (lhs, rhs) = sides(ir, op);
    if is_integer(ir, constants[1], ApInt::is_zero) {
        return Some(lhs.into());
    }
    let undone = |difference: Value, addend| difference.inputs_of::<SubIOp>(ir).filter(|inputs| inputs.1 == addend);
    match undone(lhs, rhs).or_else(|| undone(rhs, lhs)) {
        Some((minuend, _)) => Some(minuend.into()),
        None => binary(ir, op, constants, |a: &ApInt, b| Some(a.add(b))),
    }
}

pub fn subtract(ir: &mut Ir, op: Op, constants: Constants<'_>) -> Option<Folded> {
    let (lhs, rhs) = sides(ir, op);
    if lhs == rhs {
        return zero_like(ir, lhs);
    }
    let simpler =
        is_integer(ir, constants[1], ApInt::is_zero).then_some(lhs).or_else(|| other_input::<AddIOp>(ir, lhs, rhs));
    simpler.map(Folded::from).or_else(|| binary(ir, op, constants, |a: &ApInt, b| Some(a.sub(b))))
}

pub fn multiply(ir: &mut Ir, op: Op, constants: Constants<'_>) -> Option<Folded> {
    match sides(ir, op) {
        (_, zero) if is_integer(ir, constants[1], ApInt::is_zero) => Some(zero.into()),
        (lhs, _) if is_integer(ir, constants[1], ApInt::is_one) => Some(lhs.into()),
        _ => binary(ir, op, constants, |a: &ApInt, b| Some(a.mul(b))),
    }
}

pub fn quotient(compute: Division) -> impl Folder {
    move |ir: &mut Ir, op: Op, constants: Constants<'_>| match is_integer(ir, constants[1], ApInt::is_one) {
        true => Some(op.operand(ir, 0).into()),
        false => binary(ir, op, constants, compute),
    }
}

/// [`quotient`], which also undoes a multiplication that has the flag `no_wrap`.
pub fn divide(compute: Division, no_wrap: IntegerOverflowFlags) -> impl Folder {
    move |ir: &mut Ir, op: Op, constants: Constants<'_>| {
        let (lhs, rhs) = sides(ir, op);
        let is_exact = lhs.defined_by::<MulIOp>(ir).is_some_and(|product| product.overflow_flags(ir).contains(no_wrap));
        quotient(compute)(ir, op, constants)
            .or_else(|| other_input::<MulIOp>(ir, lhs, rhs).filter(|_| is_exact).map(Folded::from))
    }
}

pub fn remainder(compute: Division) -> impl Folder {
    move |ir: &mut Ir, op: Op, constants: Constants<'_>| match is_integer(ir, constants[1], ApInt::is_one) {
        true => zero_like(ir, op.operand(ir, 0)),
        false => binary(ir, op, constants, compute),
    }
}

/// The operand that `value` has the opposite bits of.
pub(super) fn complement(ir: &Ir, value: Value) -> Option<Value> {
    value
        .inputs_of::<XOrIOp>(ir)
        .filter(|(_, mask)| mask.constant_integer(ir).is_some_and(ApInt::is_all_ones))
        .map(|inputs| inputs.0)
}

fn are_complements(ir: &Ir, a: Value, b: Value) -> bool {
    complement(ir, a) == Some(b) || complement(ir, b) == Some(a)
}

pub fn and(ir: &mut Ir, op: Op, constants: Constants<'_>) -> Option<Folded> {
    match sides(ir, op) {
        (_, zero) if is_integer(ir, constants[1], ApInt::is_zero) => Some(zero.into()),
        (lhs, _) if is_integer(ir, constants[1], ApInt::is_all_ones) => Some(lhs.into()),
        (lhs, rhs) if are_complements(ir, lhs, rhs) => zero_like(ir, lhs),
        (lhs, rhs) if other_input::<AndIOp>(ir, rhs, lhs).is_some() => Some(rhs.into()),
        (lhs, rhs) if other_input::<AndIOp>(ir, lhs, rhs).is_some() => Some(lhs.into()),
        _ => binary(ir, op, constants, |a: &ApInt, b| Some(a.and(b))),
    }
}

pub fn or(ir: &mut Ir, op: Op, constants: Constants<'_>) -> Option<Folded> {
    match sides(ir, op) {
        (lhs, _) if is_integer(ir, constants[1], ApInt::is_zero) => Some(lhs.into()),
        _ if is_integer(ir, constants[1], ApInt::is_all_ones) => constants[1].map(Folded::from),
        (lhs, rhs) if complement(ir, rhs) == Some(lhs) => Some(rhs.inputs_of::<XOrIOp>(ir)?.1.into()),
        (lhs, rhs) if complement(ir, lhs) == Some(rhs) => Some(lhs.inputs_of::<XOrIOp>(ir)?.1.into()),
        _ => binary(ir, op, constants, |a: &ApInt, b| Some(a.or(b))),
    }
}

pub fn xor(ir: &mut Ir, op: Op, constants: Constants<'_>) -> Option<Folded> {
    let (lhs, rhs) = sides(ir, op);
    if is_integer(ir, constants[1], ApInt::is_zero) {
        return Some(lhs.into());
    } else if lhs == rhs {
        return zero_like(ir, lhs);
    }
    let undone = other_input::<XOrIOp>(ir, lhs, rhs).or_else(|| other_input::<XOrIOp>(ir, rhs, lhs));
    undone.map(Folded::from).or_else(|| binary(ir, op, constants, |a: &ApInt, b| Some(a.xor(b))))
}

pub fn shift(compute: fn(&ApInt, u32) -> ApInt) -> impl Folder {
    move |ir: &mut Ir, op: Op, constants: Constants<'_>| match is_integer(ir, constants[1], ApInt::is_zero) {
        true => Some(op.operand(ir, 0).into()),
        false => binary(ir, op, constants, |a: &ApInt, b| Some(compute(a, b.to_shift_amount()?))),
    }
}

/// A maximum or minimum. A constant at either end of the range always wins or always loses.
pub fn extreme(choose: fn(&ApInt, &ApInt) -> ApInt, is_signed: bool) -> impl Folder {
    move |ir: &mut Ir, op: Op, constants: Constants<'_>| {
        let is_end = |bound: &&ApInt| match is_signed {
            true => bound.is_signed_min() || bound.is_signed_max(),
            false => bound.is_zero() || bound.is_all_ones(),
        };
        match constants[1].and_then(|constant| constant.as_splat_integer(ir)).filter(is_end) {
            _ if op.operand(ir, 0) == op.operand(ir, 1) => Some(op.operand(ir, 0).into()),
            Some(end) => Some(op.operand(ir, usize::from(choose(end, &end.not()) == *end)).into()),
            None => binary(ir, op, constants, |a, b| Some(choose(a, b))),
        }
    }
}

pub fn add_with_carry(ir: &mut Ir, op: AddUIExtendedOp, constants: Constants<'_>) -> Option<Folded> {
    let (sum, carry) = (op.sum(ir).ty(ir), op.overflow(ir).ty(ir));
    if is_integer(ir, constants[1], ApInt::is_zero) {
        return pair(op.lhs(ir), splat_int(ir, carry, 0)?);
    }
    pair(
        combine(ir, sum, constants, |a: &ApInt, b| Some(a.add(b)))?,
        combine(ir, carry, constants, |a: &ApInt, b| Some(a.uadd_overflow(b).1))?,
    )
}

pub fn multiply_wide(ir: &mut Ir, op: Op, constants: Constants<'_>) -> Option<Folded> {
    let (lhs, is_signed) = (op.operand(ir, 0), op.is::<MulSIExtendedOp>(ir));
    let (ty, high) = (lhs.ty(ir), if is_signed { ApInt::smul_high } else { ApInt::umul_high });
    if is_integer(ir, constants[1], ApInt::is_zero) {
        return pair(constants[1]?, constants[1]?);
    } else if !is_signed && is_integer(ir, constants[1], ApInt::is_one) {
        return pair(lhs, Attribute::zero(ir, ty)?);
    }
    pair(
        combine(ir, ty, constants, |a: &ApInt, b| Some(a.mul(b)))?,
        combine(ir, ty, constants, |a, b| Some(high(a, b)))?,
    )
}

pub fn negate(ir: &mut Ir, op: Op, constants: Constants<'_>) -> Option<Folded> {
    unary(ir, op, constants, |a: ApFloat, _| a.format().has_sign().then(|| a.neg()))
}

/// A float op that gives its left operand if the right one passes `is_identity`.
pub fn float(compute: fn(ApFloat, ApFloat) -> ApFloat, is_identity: fn(ApFloat) -> bool) -> impl Folder {
    move |ir: &mut Ir, op: Op, constants: Constants<'_>| match is_float(ir, constants[1], is_identity) {
        true => Some(op.operand(ir, 0).into()),
        false => binary(ir, op, constants, |&a, &b| Some(compute(a, b))),
    }
}

pub fn multiply_floats(ir: &mut Ir, op: MulFOp, constants: Constants<'_>) -> Option<Folded> {
    if is_float(ir, constants[1], ApFloat::is_zero)
        && op.fastmath(ir).contains(FastMathFlags::NNAN | FastMathFlags::NSZ)
    {
        return Some(op.rhs(ir).into());
    }
    float(ApFloat::mul, ApFloat::is_one)(ir, *op, constants)
}

//! Float ops that LLVM lacks for some operand types.

use lamella_core::numbers::ApFloat;
use lamella_core::{Builder, Type, Value};
use lamella_dialects::arith::{self, AddIOp, AndIOp, CmpFPredicate, CmpIPredicate, RoundingMode, ShLIOp};
use lamella_dialects::math;
use lamella_passes::conversion::Rewriter;

use crate::emit::Emit;

/// `value`, or each of its elements, extended or truncated to the float type `element`.
pub fn convert_float(builder: &mut Builder<'_>, value: Value, element: Type) -> Value {
    let source_element = value.ty(builder).element_or_self(builder);
    let ty = value.ty(builder).with_element(builder, element);
    if source_element == element {
        value
    } else if source_element.bit_width(builder) < element.bit_width(builder) {
        builder.make_as::<arith::ExtFOp>(&[value], ty)
    } else {
        builder.make_as::<arith::TruncFOp>(&[value], ty)
    }
}

/// `math.fpowi` with an exponent that is not `i32`, the only width that LLVM's `powi` can be compiled for.
pub fn expand_fpowi(r: &mut Rewriter<'_>, op: math::FPowIOp) -> Option<Value> {
    let base = op.lhs(r);
    let exponent = op.rhs(r);
    let exponent_type = exponent.ty(r);
    let width = exponent_type.element_or_self(r).integer_width(r).filter(|&width| width != 32)?;
    if width < 32 {
        let extended_type = exponent_type.with_element(r, Type::I32);
        let extended = r.make_as::<arith::ExtSIOp>(&[exponent], extended_type);
        return Some(r.make::<math::FPowIOp>(&[base, extended]));
    }
    // Both terms of `exponent = high + low` have its sign and convert to `f64` exactly, up to 85 bits. `high` is even.
    let element = base.ty(r).element_or_self(r);
    let base = if element.bit_width(r)? < 64 { convert_float(r, base, Type::F64) } else { base };
    let modulus = r.int(exponent_type, 1 << 31);
    let low = r.make::<arith::RemSIOp>(&[exponent, modulus]);
    let high = r.make::<arith::SubIOp>(&[exponent, low]);
    let compute_type = base.ty(r);
    let powers = [high, low].map(|term| {
        let term = r.make_as::<arith::SIToFPOp>(&[term], compute_type);
        r.make::<math::PowFOp>(&[base, term])
    });
    let power = r.make::<arith::MulFOp>(&powers);
    Some(convert_float(r, power, element))
}

/// `arith.extf` from a format of at most 8 bits, all of whose values are exact in `f32`.
pub fn expand_narrow_extf(r: &mut Rewriter<'_>, op: arith::ExtFOp) -> Option<Value> {
    let source = op.operand(r, 0);
    let ty = source.ty(r);
    let format = ty.element_or_self(r).float_format().filter(|format| format.width() <= 8)?;
    let [bits_type, int_type, float_type] =
        [Type::integer(r, format.width()), Type::I32, Type::F32].map(|element| ty.with_element(r, element));
    let bits = r.make_as::<arith::BitcastOp>(&[source], bits_type);
    let bits = r.make_as::<arith::ExtUIOp>(&[bits], int_type);
    let constant = |b: &mut Builder<'_>, value: i64| b.int(int_type, value);
    let compare = |b: &mut Builder<'_>, predicate, value, bound| {
        let bound = constant(b, bound);
        b.cmpi(predicate, value, bound)
    };

    let fraction_width = format.mantissa_width() as i32 - 1;
    let sign_bit = 1_i64 << (format.width() - u32::from(format.has_sign()));
    let mask = constant(r, sign_bit - 1);
    let magnitude = r.make::<AndIOp>(&[bits, mask]);
    let shift = constant(r, (23 - fraction_width).into());
    let shifted = r.make::<ShLIOp>(&[magnitude, shift]);
    let bias = constant(r, i64::from(127 + format.min_exponent() - i32::from(format.has_zero())) << 23);
    let normal = r.make::<AddIOp>(&[shifted, bias]);
    let normal = r.make_as::<arith::BitcastOp>(&[normal], float_type);
    // With an exponent field of zero, the value is a multiple of `unit`. `f8E8M0FNU` has no zero: there it is `unit`.
    let mut subnormal = r.number(float_type, 2_f64.powi(format.min_exponent() - fraction_width));
    if format.has_zero() {
        let multiple = r.make_as::<arith::UIToFPOp>(&[magnitude], float_type);
        subnormal = r.make::<arith::MulFOp>(&[multiple, subnormal]);
    }
    let is_subnormal = compare(r, CmpIPredicate::Ult, magnitude, 1 << fraction_width);
    let mut result = r.select(is_subnormal, subnormal, normal);

    let largest = ApFloat::largest(format, false).to_bits() as i64;
    let nan = r.number(float_type, f64::NAN);
    let is_beyond_largest = compare(r, CmpIPredicate::Ugt, magnitude, largest);
    result = r.select(is_beyond_largest, nan, result);
    if format.has_infinity() {
        let infinity = r.number(float_type, f64::INFINITY);
        let is_infinite = compare(r, CmpIPredicate::Eq, magnitude, largest + 1);
        result = r.select(is_infinite, infinity, result);
    }
    if format.has_sign() {
        let negated = r.make::<arith::NegFOp>(&[result]);
        let is_negative = compare(r, CmpIPredicate::Uge, bits, sign_bit);
        result = r.select(is_negative, negated, result);
        if ApFloat::from_bits(format, sign_bit as u128).is_nan() {
            let is_nan = compare(r, CmpIPredicate::Eq, bits, sign_bit);
            result = r.select(is_nan, nan, result);
        }
    }
    let element = op.result(r, 0).ty(r).element_or_self(r);
    Some(convert_float(r, result, element))
}

/// `math.log1p` where the C library cannot be called: `log(u) * x / (u - 1)` cancels the rounding error of `u = 1 + x`.
pub fn expand_log1p(r: &mut Rewriter<'_>, op: math::Log1pOp) -> Option<Value> {
    let x = op.operand(r);
    let ty = Some(x.ty(r)).filter(|ty| ty.element_or_self(r).bit_width(r) >= Some(16))?;
    let [one, infinity] = [1.0, f64::INFINITY].map(|number| r.number(ty, number));
    let sum = r.make::<arith::AddFOp>(&[one, x]);
    let logarithm = r.make::<math::LogOp>(&[sum]);
    let rounded = r.make::<arith::SubFOp>(&[sum, one]);
    let correction = r.make::<arith::DivFOp>(&[x, rounded]);
    let result = r.make::<arith::MulFOp>(&[logarithm, correction]);
    let conditions = [one, infinity].map(|special| r.cmpf(CmpFPredicate::Oeq, sum, special));
    let is_identity = r.make::<arith::OrIOp>(&conditions);
    Some(r.select(is_identity, x, result))
}

/// `math.expm1` where the C library cannot be called: `(u - 1) * x / log(u)` cancels the rounding error of `u = exp(x)`.
pub fn expand_expm1(r: &mut Rewriter<'_>, op: math::ExpM1Op) -> Option<Value> {
    let x = op.operand(r);
    let ty = Some(x.ty(r)).filter(|ty| ty.element_or_self(r).bit_width(r) >= Some(16))?;
    let one = r.number(ty, 1.0);
    let power = r.make::<math::ExpOp>(&[x]);
    let difference = r.make::<arith::SubFOp>(&[power, one]);
    let logarithm = r.make::<math::LogOp>(&[power]);
    let correction = r.make::<arith::DivFOp>(&[x, logarithm]);
    let corrected = r.make::<arith::MulFOp>(&[difference, correction]);
    let magnitude = r.make::<math::AbsFOp>(&[x]);
    let has_cancellation = r.cmpf(CmpFPredicate::Olt, magnitude, one);
    let result = r.select(has_cancellation, corrected, difference);
    let is_identity = r.cmpf(CmpFPredicate::Oeq, power, one);
    Some(r.select(is_identity, x, result))
}

/// `arith.truncf` with a rounding mode: rounds to the nearest even value, then steps to a neighbor if the mode differs.
pub fn expand_rounded_truncf(r: &mut Rewriter<'_>, op: arith::TruncFOp) -> Option<Value> {
    let mode = op.roundingmode(r).filter(|&mode| mode != RoundingMode::ToNearestEven)?;
    let source = op.operands(r).at(0);
    let source_type = source.ty(r);
    let ty = op.results(r).at(0).ty(r);
    let element =
        Some(ty.element_or_self(r)).filter(|ty| [Type::F16, Type::BF16, Type::F32, Type::F64].contains(ty))?;
    let bits_type = ty.with_element(r, Type::integer(r, element.bit_width(r)?));
    let nearest = r.make_as::<arith::TruncFOp>(&[source], ty);
    let bits = r.make_as::<arith::BitcastOp>(&[nearest], bits_type);
    let [smaller, larger] = [-1, 1].map(|step| {
        let step = r.int(bits_type, step);
        let neighbor = r.make::<AddIOp>(&[bits, step]);
        r.make_as::<arith::BitcastOp>(&[neighbor], ty)
    });
    let exact_magnitude = r.make::<math::AbsFOp>(&[source]);
    let [nearest_magnitude, larger_magnitude] = [nearest, larger].map(|value| {
        let extended = r.make_as::<arith::ExtFOp>(&[value], source_type);
        r.make::<math::AbsFOp>(&[extended])
    });
    let is_too_large = r.cmpf(CmpFPredicate::Ogt, nearest_magnitude, exact_magnitude);
    let is_too_small = r.cmpf(CmpFPredicate::Olt, nearest_magnitude, exact_magnitude);
    let toward_zero = r.select(is_too_large, smaller, nearest);
    let away_from_zero = r.select(is_too_small, larger, nearest);
    let zero = r.number(source_type, 0.0);
    let is_negative = r.cmpf(CmpFPredicate::Olt, source, zero);
    Some(match mode {
        RoundingMode::ToNearestEven => nearest,
        RoundingMode::TowardZero => toward_zero,
        RoundingMode::Downward => r.select(is_negative, away_from_zero, toward_zero),
        RoundingMode::Upward => r.select(is_negative, toward_zero, away_from_zero),
        RoundingMode::ToNearestAway => {
            let below = r.make::<arith::SubFOp>(&[exact_magnitude, nearest_magnitude]);
            let above = r.make::<arith::SubFOp>(&[larger_magnitude, exact_magnitude]);
            let is_tie = r.cmpf(CmpFPredicate::Oeq, below, above);
            r.select(is_tie, away_from_zero, nearest)
        }
    })
}

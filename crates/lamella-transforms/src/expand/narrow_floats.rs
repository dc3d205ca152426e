//! The expansions of casts from and to narrow float formats, for `arith-expand`.

use lamella_core::model::PropertyKind;
use lamella_core::numbers::FloatFormat;
use lamella_core::{Builder, Op, Type, Value};
use lamella_dialects::arith::{
    AddIOp, AndIOp, BitcastOp, CmpFPredicate, CmpIPredicate, DivFOp, ExtFOp, ExtUIOp, MulFOp, NegFOp, OrIOp,
    RoundingMode, ScalingExtFOp, ScalingTruncFOp, ShLIOp, ShRUIOp, TruncFOp, TruncIOp,
};

use super::arith::{ExpandedFormats, Expansion, check_static_shape};
use super::emit::{Emit, copy_fastmath, get_element_type};

const F4E2M1: Type = Type::float(FloatFormat::F4E2M1FN);
const F8E8M0: Type = Type::float(FloatFormat::F8E8M0FNU);
const F32_FRACTION_WIDTH: i64 = 23;

/// Expands `op` if it is `arith.scaling_extf` or `arith.scaling_truncf`.
pub fn expand_scaling_cast(builder: &mut Builder<'_>, op: Op) -> Option<Expansion> {
    let is_extension = op.is::<ScalingExtFOp>(builder);
    if !is_extension && !op.is::<ScalingTruncFOp>(builder) {
        return None;
    }
    let input = op.operand(builder, 0);
    let mut scale = op.operand(builder, 1);
    let result_element = get_element_type(builder, op.result(builder, 0));
    let wide_element = if is_extension { result_element } else { get_element_type(builder, input) };
    let scale_element = get_element_type(builder, scale);
    if scale_element != F8E8M0 && scale_element.bit_width(builder) < Some(16) {
        return Some(Err("the scale must be f8E8M0FNU or have at least 16 bits"));
    }
    if wide_element.bit_width(builder) <= Some(8) {
        return Some(Err("the wider type must have more than 8 bits"));
    }
    if input.ty(builder).with_element(builder, scale_element) != scale.ty(builder) {
        return Some(Err("the scale must have the shape of the input"));
    }
    if scale_element != F8E8M0 {
        scale = convert_float(builder, op, scale, F8E8M0);
    }
    scale = convert_float(builder, op, scale, wide_element);
    if is_extension {
        let extended = convert_float(builder, op, input, wide_element);
        let product = builder.emit::<MulFOp>(&[extended, scale]);
        return Some(Ok(copy_fastmath(builder, op, product)));
    }
    let quotient = builder.emit::<DivFOp>(&[input, scale]);
    copy_fastmath(builder, op, quotient);
    let result = convert_float(builder, op, quotient, result_element);
    let rounding_mode = op.attribute(builder, "roundingmode");
    let truncation = result.defining_op(builder)?;
    builder.set_attribute(truncation, "roundingmode", rounding_mode);
    Some(Ok(result))
}

/// Expands `op` if it is an `arith.extf` from, or an `arith.truncf` to, one of `formats`.
pub fn expand_cast(builder: &mut Builder<'_>, op: Op, formats: ExpandedFormats) -> Option<Expansion> {
    let is_extension = op.is::<ExtFOp>(builder);
    if !is_extension && !op.is::<TruncFOp>(builder) {
        return None;
    }
    let input = op.operand(builder, 0);
    let from = get_element_type(builder, input);
    let to = get_element_type(builder, op.result(builder, 0));
    let expand: fn(&mut Builder<'_>, Op, Value) -> Value = match is_extension {
        true if formats.bf16 && from == Type::BF16 && to == Type::F32 => extend_bf16,
        true if formats.f4e2m1 && from == F4E2M1 => extend_f4e2m1,
        true if formats.f8e8m0 && from == F8E8M0 => extend_f8e8m0,
        false if formats.bf16 && from == Type::F32 && to == Type::BF16 => truncate_to_bf16,
        false if formats.f4e2m1 && to == F4E2M1 => truncate_to_f4e2m1,
        false if formats.f8e8m0 && to == F8E8M0 => truncate_to_f8e8m0,
        _ => return None,
    };
    let rounding_mode = op.attribute(builder, "roundingmode").and_then(|mode| RoundingMode::read(builder, mode));
    if rounding_mode.is_some_and(|mode| mode != RoundingMode::ToNearestEven || to == F8E8M0) {
        return Some(Err("only the default rounding mode is supported"));
    }
    Some(check_static_shape(builder, op).map(|()| {
        let result = expand(builder, op, input);
        convert_float(builder, op, result, to)
    }))
}

/// Extends or truncates `value` to the element type `element`, with the `fastmath` flags of `op`.
fn convert_float(builder: &mut Builder<'_>, op: Op, value: Value, element: Type) -> Value {
    let source_element = get_element_type(builder, value);
    if source_element == element {
        return value;
    }
    let converted = if source_element.bit_width(builder) < element.bit_width(builder) {
        builder.emit_cast::<ExtFOp>(value, element)
    } else {
        builder.emit_cast::<TruncFOp>(value, element)
    };
    copy_fastmath(builder, op, converted)
}

fn extend_bits(builder: &mut Builder<'_>, input: Value) -> Value {
    let bits = builder.emit_bits(input);
    builder.emit_cast::<ExtUIOp>(bits, Type::I32)
}

fn extend_bf16(builder: &mut Builder<'_>, _: Op, input: Value) -> Value {
    let bits = extend_bits(builder, input);
    let shifted = builder.emit_with_int::<ShLIOp>(bits, 16);
    builder.emit_cast::<BitcastOp>(shifted, Type::F32)
}

fn truncate_to_bf16(builder: &mut Builder<'_>, _: Op, input: Value) -> Value {
    let is_nan = builder.emit_cmpf(CmpFPredicate::Une, input, input);
    let bits = builder.emit_bits(input);
    let shift = builder.emit_int(bits, 16);
    // The bias is half of a unit in the last place if that bit is odd, and one less if it is even.
    let high_half = builder.emit::<ShRUIOp>(&[bits, shift]);
    let parity = builder.emit_with_int::<AndIOp>(high_half, 1);
    let bias = builder.emit_with_int::<AddIOp>(parity, 0x7fff);
    let biased = builder.emit::<AddIOp>(&[bits, bias]);
    let rounded = builder.emit::<ShRUIOp>(&[biased, shift]);
    let rounded = builder.emit_cast::<TruncIOp>(rounded, Type::I16);
    let quiet_nan = builder.emit_int(rounded, 0x7fc0);
    let result = builder.emit_select(is_nan, quiet_nan, rounded);
    builder.emit_cast::<BitcastOp>(result, Type::BF16)
}

/// Returns `replacement` where `encoding` equals `special_encoding`, and `bits` elsewhere.
fn override_encoding(
    builder: &mut Builder<'_>,
    bits: Value,
    encoding: Value,
    special_encoding: i64,
    replacement: f32,
) -> Value {
    let is_special = builder.compare_with_int(CmpIPredicate::Eq, encoding, special_encoding);
    let replacement = builder.emit_int(bits, replacement.to_bits().into());
    builder.emit_select(is_special, replacement, bits)
}

fn extend_f8e8m0(builder: &mut Builder<'_>, _: Op, input: Value) -> Value {
    let exponent = extend_bits(builder, input);
    let bits = builder.emit_with_int::<ShLIOp>(exponent, F32_FRACTION_WIDTH);
    // The encoding 0 is 2^-127, which is subnormal in `f32`.
    let bits = override_encoding(builder, bits, exponent, 0, f32::MIN_POSITIVE / 2.0);
    let bits = override_encoding(builder, bits, exponent, 0xff, f32::NAN);
    builder.emit_cast::<BitcastOp>(bits, Type::F32)
}

/// Takes the exponent field, as the scale of an MX block does: the sign and the fraction are dropped.
fn truncate_to_f8e8m0(builder: &mut Builder<'_>, op: Op, input: Value) -> Value {
    let input = convert_float(builder, op, input, Type::F32);
    let bits = builder.emit_bits(input);
    let exponent = builder.emit_with_int::<ShRUIOp>(bits, F32_FRACTION_WIDTH);
    let exponent = builder.emit_cast::<TruncIOp>(exponent, Type::I8);
    builder.emit_cast::<BitcastOp>(exponent, F8E8M0)
}

fn extend_f4e2m1(builder: &mut Builder<'_>, _: Op, input: Value) -> Value {
    let encoding = extend_bits(builder, input);
    let magnitude = builder.emit_with_int::<AndIOp>(encoding, 0b0111);
    let shifted = builder.emit_with_int::<ShLIOp>(magnitude, F32_FRACTION_WIDTH - 1);
    // The exponent biases are 127 and 1.
    let bits = builder.emit_with_int::<AddIOp>(shifted, 126 << F32_FRACTION_WIDTH);
    let bits = override_encoding(builder, bits, magnitude, 0, 0.0);
    let bits = override_encoding(builder, bits, magnitude, 1, 0.5);
    let sign = builder.emit_with_int::<AndIOp>(encoding, 0b1000);
    let sign = builder.emit_with_int::<ShLIOp>(sign, 28);
    let bits = builder.emit::<OrIOp>(&[bits, sign]);
    builder.emit_cast::<BitcastOp>(bits, Type::F32)
}

/// Rounds to the nearest value, with ties to even. Larger magnitudes and NaN saturate.
fn truncate_to_f4e2m1(builder: &mut Builder<'_>, op: Op, input: Value) -> Value {
    /// The midpoint between each encoding and the next one.
    const MIDPOINTS: [f64; 7] = [0.25, 0.75, 1.25, 1.75, 2.5, 3.5, 5.0];
    let is_narrow = get_element_type(builder, input).bit_width(builder) < Some(32);
    let input = if is_narrow { convert_float(builder, op, input, Type::F32) } else { input };
    let bits = builder.emit_bits(input);
    let is_negative = builder.compare_with_int(CmpIPredicate::Slt, bits, 0);
    let negated = builder.emit::<NegFOp>(&[input]);
    let magnitude = builder.emit_select(is_negative, negated, input);
    let encoding_type = Type::integer(builder, 4);
    let sign = builder.emit_cast::<ExtUIOp>(is_negative, encoding_type);
    let mut encoding = builder.emit_with_int::<ShLIOp>(sign, 3);
    for (lower_encoding, midpoint) in MIDPOINTS.into_iter().enumerate() {
        let predicate = if lower_encoding % 2 == 0 { CmpFPredicate::Ugt } else { CmpFPredicate::Uge };
        let is_above = builder.compare_with_float(predicate, magnitude, midpoint);
        let increment = builder.emit_cast::<ExtUIOp>(is_above, encoding_type);
        encoding = builder.emit::<AddIOp>(&[encoding, increment]);
    }
    builder.emit_cast::<BitcastOp>(encoding, F4E2M1)
}

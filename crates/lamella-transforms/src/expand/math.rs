//! `math-expand-ops`

use std::sync::Arc;

use lamella_core::model::Pattern;
use lamella_core::support::did_you_mean;
use lamella_core::{Builder, Ir, Op, OpName, Type, Value};
use lamella_dialects::arith::{
    AddFOp, AddIOp, AndIOp, CmpFPredicate, CmpIPredicate, DivFOp, FastMathFlags, IndexCastOp, MaximumFOp, MinimumFOp,
    MulFOp, NegFOp, OrIOp, SIToFPOp, ShLIOp, SubFOp, UIToFPOp,
};
use lamella_dialects::math::{AbsFOp, CopySignOp, CosOp, ExpOp, FloorOp, LogOp, SinOp, SqrtOp};
use lamella_passes::rewrite::{GreedyConfig, PatternSet, apply_greedily};
use lamella_passes::{PassInfo, define_options};

use super::emit::{Emit, copy_fastmath, get_element_type, get_fastmath, supports_constants};

pub(crate) const INFO: PassInfo = PassInfo {
    name: "math-expand-ops",
    summary: "Expand math ops into formulas of simpler ops, which may be less accurate",
    options: ExpandOptions::DECLARATIONS,
    create: |options| {
        let names = ExpandOptions::parse(options)?.ops;
        let supported = EXPANSIONS.map(|(name, _)| name);
        if let Some(name) = names.iter().find(|name| !supported.contains(&name.as_str())) {
            return Err(format!("'{name}' in the option 'ops' has no expansion{}", did_you_mean(name, supported)));
        }
        Ok(Arc::new(move |ir: &mut Ir, root: Op| {
            expand_math_ops(ir, root, |name| names.is_empty() || names.iter().any(|selected| selected == name));
            Ok(())
        }))
    },
};

define_options! {
    struct ExpandOptions {
        /// The ops to expand, without the prefix 'math.'. The default is all
        "ops" => ops: Vec<String>,
    }
}

/// Creates the replacement for an op, given its first operand. It creates no ops if it returns `None`.
type ExpandFn = fn(&mut Builder<'_>, Op, Value) -> Option<Value>;

const EXPANSIONS: [(&str, ExpandFn); 17] = [
    ("acosh", |builder, _, x| Some(emit_inverse_hyperbolic(builder, x, -1.0))),
    ("asinh", |builder, _, x| Some(emit_inverse_hyperbolic(builder, x, 1.0))),
    ("atanh", |builder, _, x| Some(emit_atanh(builder, x))),
    ("ceil", |builder, _, x| Some(emit_ceil(builder, x))),
    ("clampf", |builder, op, x| Some(emit_clamp(builder, op, x))),
    ("cosh", |builder, _, x| Some(emit_hyperbolic(builder, x, false))),
    ("ctlz", |builder, _, x| emit_ctlz(builder, x)),
    ("exp2", |builder, _, x| Some(emit_exp2(builder, x))),
    ("fma", |builder, op, x| Some(emit_fma(builder, op, x))),
    ("fpowi", |builder, op, x| Some(emit_fpowi(builder, op, x))),
    ("powf", |builder, op, x| Some(emit_powf(builder, op, x))),
    ("round", |builder, _, x| Some(emit_round(builder, x))),
    ("roundeven", |builder, _, x| Some(emit_roundeven(builder, x))),
    ("rsqrt", |builder, _, x| Some(emit_rsqrt(builder, x))),
    ("sinh", |builder, _, x| Some(emit_hyperbolic(builder, x, true))),
    ("tan", |builder, _, x| Some(emit_tan(builder, x))),
    ("tanh", |builder, _, x| Some(emit_tanh(builder, x))),
];

/// Expands the `math` ops inside `root` whose name, without the prefix `math.`, satisfies `is_selected`.
///
/// Ops on tensors of dynamic shape, and on floats of at most 8 bits, are not expanded.
pub fn expand_math_ops(ir: &mut Ir, root: Op, is_selected: impl Fn(&str) -> bool) {
    let mut patterns = PatternSet::new();
    for (name, expand) in EXPANSIONS.into_iter().filter(|(name, _)| is_selected(name)) {
        let pattern = Pattern::new(name, move |builder, op| {
            let operand = op.operand(builder, 0);
            let element = get_element_type(builder, operand);
            builder.require(supports_constants(builder, operand.ty(builder)), "the shape is not static")?;
            builder.require(!element.is_float() || element.bit_width(builder) > Some(8), "the float is too narrow")?;
            let result = expand(builder, op, operand)?;
            builder.replace_op(op, &[result]);
            Some(())
        });
        patterns.add(Some(OpName::new(ir, &format!("math.{name}"))), pattern);
    }
    apply_greedily(ir, root, &patterns, &GreedyConfig::default());
}

fn emit_hyperbolic(builder: &mut Builder<'_>, x: Value, is_sine: bool) -> Value {
    let exponential = builder.emit::<ExpOp>(&[x]);
    let negated = builder.emit::<NegFOp>(&[x]);
    let terms = [exponential, builder.emit::<ExpOp>(&[negated])];
    let sum = if is_sine { builder.emit::<SubFOp>(&terms) } else { builder.emit::<AddFOp>(&terms) };
    builder.emit_with_float::<MulFOp>(sum, 0.5)
}

/// `log(x + sqrt(x * x + addend))`
fn emit_inverse_hyperbolic(builder: &mut Builder<'_>, x: Value, addend: f64) -> Value {
    let square = builder.emit::<MulFOp>(&[x, x]);
    let radicand = builder.emit_with_float::<AddFOp>(square, addend);
    let root = builder.emit::<SqrtOp>(&[radicand]);
    let sum = builder.emit::<AddFOp>(&[x, root]);
    builder.emit::<LogOp>(&[sum])
}

fn emit_atanh(builder: &mut Builder<'_>, x: Value) -> Value {
    let numerator = builder.emit_with_float::<AddFOp>(x, 1.0);
    let negated = builder.emit::<NegFOp>(&[x]);
    let denominator = builder.emit_with_float::<AddFOp>(negated, 1.0);
    let quotient = builder.emit::<DivFOp>(&[numerator, denominator]);
    let logarithm = builder.emit::<LogOp>(&[quotient]);
    builder.emit_with_float::<MulFOp>(logarithm, 0.5)
}

/// `sign(x) * (1 - e) / (1 + e)` with `e = exp(-2 * |x|)`, which cannot overflow.
fn emit_tanh(builder: &mut Builder<'_>, x: Value) -> Value {
    let element = get_element_type(builder, x);
    let [zero, one, minus_two] = [0.0, 1.0, -2.0].map(|number| builder.emit_float(x, number));
    let is_negative = builder.emit_cmpf(CmpFPredicate::Olt, x, zero);
    let indicator = builder.emit_cast::<UIToFPOp>(is_negative, element);
    let offset = builder.emit::<MulFOp>(&[indicator, minus_two]);
    let sign = builder.emit::<AddFOp>(&[offset, one]);
    let magnitude = builder.emit::<MulFOp>(&[sign, x]);
    let exponent = builder.emit::<MulFOp>(&[magnitude, minus_two]);
    let exponential = builder.emit::<ExpOp>(&[exponent]);
    let numerator = builder.emit::<SubFOp>(&[one, exponential]);
    let denominator = builder.emit::<AddFOp>(&[exponential, one]);
    let quotient = builder.emit::<DivFOp>(&[numerator, denominator]);
    builder.emit::<MulFOp>(&[sign, quotient])
}

fn emit_tan(builder: &mut Builder<'_>, x: Value) -> Value {
    let operands = [builder.emit::<SinOp>(&[x]), builder.emit::<CosOp>(&[x])];
    builder.emit::<DivFOp>(&operands)
}

fn emit_exp2(builder: &mut Builder<'_>, x: Value) -> Value {
    let exponent = builder.emit_with_float::<MulFOp>(x, std::f64::consts::LN_2);
    builder.emit::<ExpOp>(&[exponent])
}

fn emit_fma(builder: &mut Builder<'_>, op: Op, x: Value) -> Value {
    let [factor, addend] = [1, 2].map(|index| op.operand(builder, index));
    let product = builder.emit::<MulFOp>(&[x, factor]);
    builder.emit::<AddFOp>(&[product, addend])
}

fn emit_clamp(builder: &mut Builder<'_>, op: Op, x: Value) -> Value {
    let [lower_bound, upper_bound] = [1, 2].map(|index| op.operand(builder, index));
    let minimum = builder.emit::<MinimumFOp>(&[x, upper_bound]);
    copy_fastmath(builder, op, minimum);
    let maximum = builder.emit::<MaximumFOp>(&[minimum, lower_bound]);
    copy_fastmath(builder, op, maximum)
}

fn emit_reciprocal(builder: &mut Builder<'_>, x: Value) -> Value {
    let one = builder.emit_float(x, 1.0);
    builder.emit::<DivFOp>(&[one, x])
}

fn emit_rsqrt(builder: &mut Builder<'_>, x: Value) -> Value {
    let root = builder.emit::<SqrtOp>(&[x]);
    emit_reciprocal(builder, root)
}

/// A binary search for the highest set bit. `index` and integers of more than 64 bits are not supported.
fn emit_ctlz(builder: &mut Builder<'_>, x: Value) -> Option<Value> {
    let width = get_element_type(builder, x).integer_width(builder).filter(|width| (1..=64).contains(width))?;
    let zero = builder.emit_int(x, 0);
    let mut count = zero;
    let mut remaining = x;
    for step in (0..width.next_power_of_two().ilog2()).rev().map(|exponent| 1_u32 << exponent) {
        let shift = builder.emit_int(x, step.into());
        let has_zeros = builder.compare_with_int(CmpIPredicate::Ule, remaining, i64::MAX >> (63 - (width - step)));
        let incremented = builder.emit::<AddIOp>(&[count, shift]);
        let shifted = builder.emit::<ShLIOp>(&[remaining, shift]);
        remaining = builder.emit_select(has_zeros, shifted, remaining);
        count = builder.emit_select(has_zeros, incremented, count);
    }
    let is_zero = builder.emit_cmpi(CmpIPredicate::Eq, x, zero);
    let width = builder.emit_int(x, width.into());
    Some(builder.emit_select(is_zero, width, count))
}

/// Rounds the non-negative `magnitude` to the nearest integer, with ties to even.
fn round_magnitude(builder: &mut Builder<'_>, magnitude: Value) -> Value {
    let format = get_element_type(builder, magnitude).float_format().expect("`magnitude` has a float element type");
    // From `threshold` on, every value is an integer, so the addition rounds.
    let threshold = builder.emit_float(magnitude, 2_f64.powi(format.mantissa_width() as i32 - 1));
    let sum = builder.emit::<AddFOp>(&[magnitude, threshold]);
    let rounded = builder.emit::<SubFOp>(&[sum, threshold]);
    let may_have_fraction = builder.emit_cmpf(CmpFPredicate::Olt, magnitude, threshold);
    builder.emit_select(may_have_fraction, rounded, magnitude)
}

fn emit_roundeven(builder: &mut Builder<'_>, x: Value) -> Value {
    let magnitude = builder.emit::<AbsFOp>(&[x]);
    let rounded = round_magnitude(builder, magnitude);
    builder.emit::<CopySignOp>(&[rounded, x])
}

/// Adds 1 to `rounded` where `condition` holds, and gives the result the sign of `x`.
fn increment_where(builder: &mut Builder<'_>, condition: Value, rounded: Value, x: Value) -> Value {
    let incremented = builder.emit_with_float::<AddFOp>(rounded, 1.0);
    let result = builder.emit_select(condition, incremented, rounded);
    builder.emit::<CopySignOp>(&[result, x])
}

fn emit_round(builder: &mut Builder<'_>, x: Value) -> Value {
    let magnitude = builder.emit::<AbsFOp>(&[x]);
    let rounded = round_magnitude(builder, magnitude);
    let error = builder.emit::<SubFOp>(&[magnitude, rounded]);
    let is_tie_rounded_down = builder.compare_with_float(CmpFPredicate::Oeq, error, 0.5);
    increment_where(builder, is_tie_rounded_down, rounded, x)
}

fn emit_ceil(builder: &mut Builder<'_>, x: Value) -> Value {
    let rounded = emit_roundeven(builder, x);
    let is_rounded_down = builder.emit_cmpf(CmpFPredicate::Olt, rounded, x);
    increment_where(builder, is_rounded_down, rounded, x)
}

/// Exponentiation by squaring.
fn emit_integer_power(builder: &mut Builder<'_>, base: Value, exponent: i64) -> Value {
    let mut result = builder.emit_float(base, 1.0);
    let mut square = base;
    let mut bits = exponent.unsigned_abs();
    while bits != 0 {
        if bits & 1 == 1 {
            result = builder.emit::<MulFOp>(&[square, result]);
        }
        bits >>= 1;
        square = builder.emit::<MulFOp>(&[square, square]);
    }
    if exponent < 0 { emit_reciprocal(builder, result) } else { result }
}

/// `exp(exponent * log(|base|))`, which has the sign of `base` where `is_odd` holds.
fn emit_signed_power(builder: &mut Builder<'_>, base: Value, exponent: Value, is_odd: Value) -> Value {
    let magnitude = builder.emit::<AbsFOp>(&[base]);
    let logarithm = builder.emit::<LogOp>(&[magnitude]);
    let product = builder.emit::<MulFOp>(&[exponent, logarithm]);
    let power = builder.emit::<ExpOp>(&[product]);
    // If one factor of `product` is zero, the power is 1 even when the other is infinite or NaN.
    let conditions = [exponent, logarithm].map(|factor| builder.compare_with_float(CmpFPredicate::Oeq, factor, 0.0));
    let is_one = builder.emit::<OrIOp>(&conditions);
    let one = builder.emit_float(base, 1.0);
    let power = builder.emit_select(is_one, one, power);
    let signed = builder.emit::<CopySignOp>(&[power, base]);
    builder.emit_select(is_odd, signed, power)
}

fn emit_fpowi(builder: &mut Builder<'_>, op: Op, base: Value) -> Value {
    let exponent = op.operand(builder, 1);
    let constant = exponent.constant(builder).and_then(|constant| constant.as_splat_integer(builder)?.to_i64());
    if let Some(exponent) = constant {
        return emit_integer_power(builder, base, exponent);
    }
    let low_bit = builder.emit_with_int::<AndIOp>(exponent, 1);
    let is_odd = builder.compare_with_int(CmpIPredicate::Ne, low_bit, 0);
    let element = get_element_type(builder, base);
    let is_index = get_element_type(builder, exponent) == Type::INDEX;
    let exponent = if is_index { builder.emit_cast::<IndexCastOp>(exponent, Type::I64) } else { exponent };
    let exponent = builder.emit_cast::<SIToFPOp>(exponent, element);
    emit_signed_power(builder, base, exponent, is_odd)
}

/// `pow(base, 0.5)`, which is +0.0 for -0.0 and +inf for -inf, unlike `sqrt`.
fn emit_half_power(builder: &mut Builder<'_>, op: Op, base: Value) -> Value {
    let root = builder.emit::<SqrtOp>(&[base]);
    if get_fastmath(builder, op).contains(FastMathFlags::NSZ | FastMathFlags::NINF) {
        return root;
    }
    let is_infinite = builder.compare_with_float(CmpFPredicate::Oeq, base, f64::NEG_INFINITY);
    let root = builder.emit_select(is_infinite, base, root);
    builder.emit::<AbsFOp>(&[root])
}

fn emit_powf(builder: &mut Builder<'_>, op: Op, base: Value) -> Value {
    let exponent = op.operand(builder, 1);
    let constant = exponent.constant(builder).and_then(|constant| constant.as_splat_float(builder));
    // A wider constant may not be exact in `f64`.
    let is_exact = get_element_type(builder, base).bit_width(builder) <= Some(64);
    match constant.filter(|_| is_exact).map(|constant| constant.to_f64()) {
        Some(number @ (-2.0 | -1.0 | 0.0 | 1.0 | 2.0 | 3.0)) => {
            return emit_integer_power(builder, base, number as i64);
        }
        Some(0.5) => return emit_half_power(builder, op, base),
        Some(-0.5) => {
            let root = emit_half_power(builder, op, base);
            return emit_reciprocal(builder, root);
        }
        _ => {}
    }
    let floor = builder.emit::<FloorOp>(&[exponent]);
    let half = builder.emit_with_float::<MulFOp>(exponent, 0.5);
    let half_floor = builder.emit::<FloorOp>(&[half]);
    let conditions = [
        builder.emit_cmpf(CmpFPredicate::Oeq, floor, exponent),
        builder.emit_cmpf(CmpFPredicate::One, half_floor, half),
    ];
    let is_odd = builder.emit::<AndIOp>(&conditions);
    let power = emit_signed_power(builder, base, exponent, is_odd);
    // A finite negative base has no real power for an exponent that is not an integer.
    let is_negative = builder.compare_with_float(CmpFPredicate::Olt, base, 0.0);
    let is_finite = builder.compare_with_float(CmpFPredicate::Ogt, base, f64::NEG_INFINITY);
    let is_finite_negative = builder.emit::<AndIOp>(&[is_negative, is_finite]);
    let has_fraction = builder.emit_cmpf(CmpFPredicate::Une, floor, exponent);
    let is_undefined = builder.emit::<AndIOp>(&[is_finite_negative, has_fraction]);
    let nan = builder.emit_float(base, f64::NAN);
    builder.emit_select(is_undefined, nan, power)
}

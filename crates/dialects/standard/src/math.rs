//! The `math` dialect: functions beyond arithmetic, on scalars, vectors and tensors.

use lamella_core::interfaces::{AlwaysInline, Inlining};
use lamella_core::model::DialectModel;
use lamella_core::model::types::{FLOAT_LIKE, I1_SHAPED_LIKE, SIGNLESS_INTEGER_OR_INDEX_LIKE};
use lamella_core::numbers::{ApFloat, ApInt, FloatFormat, RoundingMode};
use lamella_core::{Folded, Ir, Op, define_ops, implementations};

use crate::arith::{self, FastMathFlags};
use crate::common::constants::{Constants, Folder, Number, binary, unary};
use crate::common::shapes::results_named;

/// The dialect.
pub static DIALECT: DialectModel = DialectModel::new("math", "Mathematical functions.")
    .with_ops(&[OPS])
    .with_dependencies(&["arith"])
    .with_constants(&arith::materialize_constant)
    .with_interfaces(implementations![Inlining: AlwaysInline]);

define_ops! {
    family Float {
        properties { fastmath: FastMathFlags = "#arith.fastmath<none>" }
        where { T: FLOAT_LIKE }
        traits { Pure, Elementwise }
    }
    family OfOne: Float {
        operands { operand: T }
        syntax { "$operand (`fastmath` `` $fastmath^)? attr-dict `:` type($operand)" }
    }
    family Unary: OfOne { results { result: T } }
    family Test: OfOne { results { result: I1_SHAPED_LIKE(T) } }
    family Binary: Float {
        operands { lhs: T, rhs: T }
        results { result: T }
        syntax { "$lhs `,` $rhs (`fastmath` `` $fastmath^)? attr-dict `:` type($result)" }
    }
    family Integer { results { result: T } where { T: SIGNLESS_INTEGER_OR_INDEX_LIKE } traits { Pure, Elementwise } }
    family Bits: Integer { operands { operand: T } syntax { "$operand attr-dict `:` type($result)" } }

    /// The absolute value of a float.
    AbsFOp = "math.absf": Unary { hooks { fold: exact(ApFloat::abs) } }
    /// The absolute value of a signed integer.
    AbsIOp = "math.absi": Bits { hooks { fold: exact(|x: ApInt| x.abs()) } }
    /// The inverse cosine.
    AcosOp = "math.acos": Unary { hooks { fold: host(f64::acos) } }
    /// The inverse hyperbolic cosine.
    AcoshOp = "math.acosh": Unary { hooks { fold: host(libm::acosh) } }
    /// The inverse sine.
    AsinOp = "math.asin": Unary { hooks { fold: host(f64::asin) } }
    /// The inverse hyperbolic sine.
    AsinhOp = "math.asinh": Unary { hooks { fold: host(libm::asinh) } }
    /// The inverse tangent.
    AtanOp = "math.atan": Unary { hooks { fold: host(f64::atan) } }
    /// The two-argument inverse tangent of `lhs / rhs`, in the quadrant of the point `(rhs, lhs)`.
    Atan2Op = "math.atan2": Binary { hooks { fold: host_binary(f64::atan2) } }
    /// The inverse hyperbolic tangent.
    AtanhOp = "math.atanh": Unary { hooks { fold: host(libm::atanh) } }
    /// The cube root.
    CbrtOp = "math.cbrt": Unary {}
    /// Rounds to an integer, toward positive infinity.
    CeilOp = "math.ceil": Unary { hooks { fold: rounded(RoundingMode::TowardPositive) } }
    /// Clamps `value` to the range from `min` to `max`: `%y = math.clampf %x to [%low, %high] : f32`.
    ClampFOp = "math.clampf": Float {
        operands { value: T, min: T, max: T }
        results { result: T }
        syntax { "$value `to` ` ` `[` $min `,` $max `]` (`fastmath` `` $fastmath^)? attr-dict `:` type($result)" }
    }
    /// The magnitude of `lhs` with the sign of `rhs`.
    CopySignOp = "math.copysign": Binary { hooks { fold: fold_copy_sign } }
    /// The cosine.
    CosOp = "math.cos": Unary { hooks { fold: host(f64::cos) } }
    /// The hyperbolic cosine.
    CoshOp = "math.cosh": Unary { hooks { fold: host(f64::cosh) } }
    /// Counts the leading zero bits.
    CountLeadingZerosOp = "math.ctlz": Bits { hooks { fold: counted(ApInt::leading_zeros) } }
    /// Counts the trailing zero bits.
    CountTrailingZerosOp = "math.cttz": Bits { hooks { fold: counted(ApInt::trailing_zeros) } }
    /// Counts the set bits (population count).
    CtPopOp = "math.ctpop": Bits { hooks { fold: counted(ApInt::count_ones) } }
    /// The error function.
    ErfOp = "math.erf": Unary { hooks { fold: host(libm::erf) } }
    /// One minus the error function.
    ErfcOp = "math.erfc": Unary { hooks { fold: host(libm::erfc) } }
    /// e to the power of the operand.
    ExpOp = "math.exp": Unary { hooks { fold: host(f64::exp) } }
    /// 2 to the power of the operand.
    Exp2Op = "math.exp2": Unary { hooks { fold: host(f64::exp2) } }
    /// `exp(x) - 1`, accurate near zero.
    ExpM1Op = "math.expm1": Unary { hooks { fold: host(f64::exp_m1) } }
    /// Rounds to an integer, toward negative infinity.
    FloorOp = "math.floor": Unary { hooks { fold: rounded(RoundingMode::TowardNegative) } }
    /// Fused multiply-add: `a * b + c`, rounded once.
    FmaOp = "math.fma": Float {
        operands { a: T, b: T, c: T }
        results { result: T }
        syntax { "$a `,` $b `,` $c (`fastmath` `` $fastmath^)? attr-dict `:` type($result)" }
    }
    /// A float to the power of a signed integer.
    FPowIOp = "math.fpowi": Float {
        operands { lhs: T, rhs: SIGNLESS_INTEGER_OR_INDEX_LIKE }
        results { result: T }
        traits { SameOperandsAndResultShape }
        syntax { "$lhs `,` $rhs (`fastmath` `` $fastmath^)? attr-dict `:` type($lhs) `,` type($rhs)" }
    }
    /// A signed integer to the power of another.
    IPowIOp = "math.ipowi": Integer {
        operands { lhs: T, rhs: T }
        syntax { "$lhs `,` $rhs attr-dict `:` type($result)" }
        hooks { fold: fold_integer_power }
    }
    /// Whether a float is neither infinite nor NaN.
    IsFiniteOp = "math.isfinite": Test { hooks { fold: exact(ApFloat::is_finite) } }
    /// Whether a float is infinite.
    IsInfOp = "math.isinf": Test { hooks { fold: exact(ApFloat::is_infinite) } }
    /// Whether a float is NaN.
    IsNaNOp = "math.isnan": Test { hooks { fold: exact(ApFloat::is_nan) } }
    /// Whether a float is finite, and neither zero nor subnormal.
    IsNormalOp = "math.isnormal": Test { hooks { fold: exact(ApFloat::is_normal) } }
    /// The natural logarithm.
    LogOp = "math.log": Unary { hooks { fold: host_from(0.0, f64::ln) } }
    /// The logarithm to base 10.
    Log10Op = "math.log10": Unary { hooks { fold: host_from(0.0, f64::log10) } }
    /// `log(1 + x)`, accurate near zero.
    Log1pOp = "math.log1p": Unary { hooks { fold: host_from(-1.0, f64::ln_1p) } }
    /// The logarithm to base 2.
    Log2Op = "math.log2": Unary { hooks { fold: host_from(0.0, f64::log2) } }
    /// A float to the power of another.
    PowFOp = "math.powf": Binary { hooks { fold: host_binary(f64::powf) } }
    /// Rounds to the nearest integer, with ties away from zero.
    RoundOp = "math.round": Unary { hooks { fold: rounded(RoundingMode::NearestTiesToAway) } }
    /// Rounds to the nearest integer, with ties to even.
    RoundEvenOp = "math.roundeven": Unary { hooks { fold: rounded(RoundingMode::NearestTiesToEven) } }
    /// The reciprocal of the square root.
    RsqrtOp = "math.rsqrt": Unary {}
    /// The sine.
    SinOp = "math.sin": Unary { hooks { fold: host(f64::sin) } }
    /// The sine and the cosine.
    SincosOp = "math.sincos": OfOne { results { sin: T, cos: T } hooks { name_values: results_named } }
    /// The hyperbolic sine.
    SinhOp = "math.sinh": Unary { hooks { fold: host(f64::sinh) } }
    /// The square root.
    SqrtOp = "math.sqrt": Unary { hooks { fold: host_from(0.0, f64::sqrt) } }
    /// The tangent.
    TanOp = "math.tan": Unary { hooks { fold: host(f64::tan) } }
    /// The hyperbolic tangent.
    TanhOp = "math.tanh": Unary { hooks { fold: host(f64::tanh) } }
    /// Rounds toward zero.
    TruncOp = "math.trunc": Unary { hooks { fold: rounded(RoundingMode::TowardZero) } }
}

fn exact<A: Number, R: Number>(compute: impl Fn(A) -> R) -> impl Folder {
    move |ir: &mut Ir, op: Op, constants: Constants<'_>| unary(ir, op, constants, |x, _| Some(compute(x)))
}

fn rounded(mode: RoundingMode) -> impl Folder {
    exact(move |x: ApFloat| x.round_to_integral(mode))
}

fn counted(count: fn(&ApInt) -> u32) -> impl Folder {
    exact(move |x: ApInt| ApInt::from_u64(x.width(), count(&x).into()))
}

/// `x` as a double, if it is of a format that the machine computes in.
fn native(x: ApFloat) -> Option<f64> {
    matches!(x.format(), FloatFormat::F32 | FloatFormat::F64).then(|| x.to_f64())
}

/// Folds with the machine's own function, whose domain starts at `least`.
fn host_from(least: f64, compute: fn(f64) -> f64) -> impl Folder {
    move |ir: &mut Ir, op: Op, constants: Constants<'_>| {
        unary(ir, op, constants, |x: ApFloat, _| {
            native(x)
                .filter(|&number| number.is_nan() || number >= least)
                .map(|number| ApFloat::from_f64(x.format(), compute(number)))
        })
    }
}

fn host(compute: fn(f64) -> f64) -> impl Folder {
    host_from(f64::NEG_INFINITY, compute)
}

fn host_binary(compute: fn(f64, f64) -> f64) -> impl Folder {
    move |ir: &mut Ir, op: Op, constants: Constants<'_>| {
        binary(ir, op, constants, |&a: &ApFloat, &b| {
            Some(ApFloat::from_f64(a.format(), compute(native(a)?, native(b)?)))
        })
    }
}

fn fold_copy_sign(ir: &mut Ir, op: Op, constants: Constants<'_>) -> Option<Folded> {
    binary(ir, op, constants, |&a: &ApFloat, &b| Some(a.copysign(b)))
}

fn fold_integer_power(ir: &mut Ir, op: Op, constants: Constants<'_>) -> Option<Folded> {
    binary(ir, op, constants, |base: &ApInt, exponent| {
        // Only 1 and -1 have whole reciprocals, and those are themselves.
        if exponent.is_negative() && !base.is_one() && !base.is_all_ones() {
            return (!base.is_zero()).then(|| ApInt::zero(base.width()));
        }
        let step = |power: ApInt, bit| if exponent.bit(bit) { power.mul(&power).mul(base) } else { power.mul(&power) };
        (exponent.active_bits() <= 1024).then(|| (0..exponent.active_bits()).rev().fold(ApInt::one(base.width()), step))
    })
}

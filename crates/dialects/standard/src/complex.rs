//! The `complex` dialect: complex numbers.

use lamella_core::interfaces::{AlwaysInline, Inlining};
use lamella_core::model::properties::{ArrayAttr, TypeAttr};
use lamella_core::model::types::{ANY, ELEMENT_OF, SIGNLESS_INTEGER};
use lamella_core::model::{AttributeForm, DialectModel, PropertyKind};
use lamella_core::numbers::ApFloat;
use lamella_core::syntax::{Parser, Printer};
use lamella_core::{
    Attribute, Builder, Context, Folded, Ir, Op, Result, Type, Value, define_attribute, define_ops, ensure,
    implementations, property_kinds, type_constraints,
};

use crate::arith::{self, FastMathFlags};
use crate::common::constants::{Constants, Folder, sides};
use crate::common::shapes::result_named;

property_kinds! {
    pub ComponentAttr as "FloatAttr": ApFloat = "a float", AttributeForm::Full,
        |cx, attribute| attribute.as_float(cx), Attribute::float;
}

define_attribute! {
    /// A complex number: `#complex.number<:f32 1.0, 2.0>`. `real` and `imag` have the element type of `type`.
    NumberAttr = "complex.number" {
        parameters { real: ComponentAttr, imag: ComponentAttr, type: TypeAttr }
        hooks { parse: parse_number, print: print_number, verify: verify_number, self_type: get_number_type }
    }
}

/// The dialect.
pub static DIALECT: DialectModel = DialectModel::new("complex", "Complex numbers.")
    .with_ops(&[OPS])
    .with_parametrics(ATTRIBUTES)
    .with_dependencies(&["arith"])
    .with_constants(&materialize_constant)
    .with_interfaces(implementations![Inlining: AlwaysInline]);

type_constraints! {
    COMPLEX_FLOAT = "a complex number of floats", |cx, ty| ty.complex_element(cx).is_some_and(Type::is_float);
}

define_ops! {
    family Any { where { T: COMPLEX_FLOAT } traits { Pure, Elementwise } }
    family Fast: Any { properties { fastmath: FastMathFlags = "#arith.fastmath<none>" } }
    family OfOne: Fast {
        operands { complex: T }
        syntax { "$complex (`fastmath` `` $fastmath^)? attr-dict `:` type($complex)" }
    }
    family Unary: OfOne { results { result: T } }
    family Measure: OfOne { results { result: ELEMENT_OF(T) } }
    family Binary: Fast {
        operands { lhs: T, rhs: T }
        results { result: T }
        syntax { "$lhs `,` $rhs (`fastmath` `` $fastmath^)? attr-dict `:` type($result)" }
    }
    family Comparison: Any {
        operands { lhs: T, rhs: T }
        results { result: Type::I1 }
        syntax { "$lhs `,` $rhs attr-dict `:` type($lhs)" }
    }

    /// A complex constant: `%i = complex.constant [0.0 : f32, 1.0 : f32] : complex<f32>`.
    ConstantOp = "complex.constant" {
        properties { value: ArrayAttr }
        results { complex: lamella_core::model::types::COMPLEX }
        traits { Pure, ConstantLike }
        syntax { "$value attr-dict `:` type($complex)" }
        hooks { verify: verify_constant, name_values: result_named("cst") }
    }
    /// Creates a complex number from its `real` and `imaginary` parts.
    CreateOp = "complex.create" {
        operands { real: ELEMENT_OF(T), imaginary: ELEMENT_OF(T) }
        results { complex: T }
        where { T: COMPLEX_FLOAT }
        traits { Pure }
        syntax { "$real `,` $imaginary attr-dict `:` type($complex)" }
        hooks { fold: fold_create }
    }
    /// The real part.
    ReOp = "complex.re": OfOne {
        results { real: ELEMENT_OF(T) }
        patterns { negate_part }
        hooks { fold: part(0) }
    }
    /// The imaginary part.
    ImOp = "complex.im": OfOne {
        results { imaginary: ELEMENT_OF(T) }
        patterns { negate_part }
        hooks { fold: part(1) }
    }
    /// Reinterprets the bits of a complex number as an integer or float of the same bit width, or the reverse.
    BitcastOp = "complex.bitcast" {
        operands { operand: ANY }
        results { result: ANY }
        traits { Pure }
        syntax { "$operand attr-dict `:` type($operand) `to` type($result)" }
        patterns { merge_bitcasts }
        hooks { verify: verify_bitcast, fold: fold_bitcast }
    }

    /// The absolute value of a complex number.
    AbsOp = "complex.abs": Measure {}
    /// The argument (phase angle) of a complex number, in radians.
    AngleOp = "complex.angle": Measure {}
    /// The sum of two complex numbers.
    AddOp = "complex.add": Binary { hooks { fold: fold_sum } }
    /// The difference of two complex numbers.
    SubOp = "complex.sub": Binary { hooks { fold: fold_difference } }
    /// The product of two complex numbers.
    MulOp = "complex.mul": Binary { hooks { fold: fold_unit } }
    /// The quotient of two complex numbers.
    DivOp = "complex.div": Binary { hooks { fold: fold_unit } }
    /// The inverse tangent of `lhs / rhs`.
    Atan2Op = "complex.atan2": Binary {}
    /// Raises `lhs` to the complex power `rhs`.
    PowOp = "complex.pow": Binary {}
    /// Raises `lhs` to the signed integer power `rhs`.
    PowiOp = "complex.powi": Any {
        operands { lhs: T, rhs: SIGNLESS_INTEGER }
        properties { fastmath?: FastMathFlags }
        results { result: T }
        syntax { "$lhs `,` $rhs (`fastmath` `` $fastmath^)? attr-dict `:` type($result) `,` type($rhs)" }
    }
    /// Whether both parts are equal.
    EqualOp = "complex.eq": Comparison {}
    /// Whether either part differs.
    NotEqualOp = "complex.neq": Comparison {}
    /// The conjugate.
    ConjOp = "complex.conj": Unary { traits { Involution } }
    /// The negation of a complex number.
    NegOp = "complex.neg": Unary { traits { Involution } }
    /// The cosine.
    CosOp = "complex.cos": Unary {}
    /// e to the power of the operand.
    ExpOp = "complex.exp": Unary { hooks { fold: fold_exp } }
    /// `exp(z) - 1`
    Expm1Op = "complex.expm1": Unary {}
    /// The natural logarithm.
    LogOp = "complex.log": Unary {}
    /// `log(1 + z)`
    Log1pOp = "complex.log1p": Unary {}
    /// The reciprocal of the square root.
    RsqrtOp = "complex.rsqrt": Unary {}
    /// The sign of a complex number: `z / abs(z)`, or zero for zero.
    SignOp = "complex.sign": Unary {}
    /// The sine.
    SinOp = "complex.sin": Unary {}
    /// The square root.
    SqrtOp = "complex.sqrt": Unary {}
    /// The tangent.
    TanOp = "complex.tan": Unary {}
    /// The hyperbolic tangent.
    TanhOp = "complex.tanh": Unary {}
}

fn parse_number(p: &mut Parser<'_>) -> Result<NumberAttrParameters> {
    p.expect("<")?;
    let element = p.parse_colon_type()?;
    let format =
        element.float_format().ok_or_else(|| p.error("expected the parts of a complex number to be floats"))?;
    let real = p.parse_float(format)?;
    p.expect(",")?;
    let imag = p.parse_float(format)?;
    p.expect(">")?;
    Ok(NumberAttrParameters { real, imag, type_: Type::complex(p.context(), element) })
}

fn print_number(p: &mut Printer<'_>, number: NumberAttrParameters) {
    let cx = p.context();
    let components = [number.real, number.imag].map(|component| Attribute::float(cx, component));
    p.text("<:")
        .ty(number.type_.complex_element(cx).unwrap_or(Type::NONE))
        .text(" ")
        .comma_separated(components, |p, component| _ = p.attribute_without_type(component))
        .text(">");
}

fn verify_number(cx: &Context, number: NumberAttrParameters) -> Result<(), String> {
    let Some(format) = number.type_.complex_element(cx).and_then(Type::float_format) else {
        return Err(format!("expected a complex type of floats, but got '{}'", number.type_.display(cx)));
    };
    if number.real.format() != format || number.imag.format() != format {
        return Err(format!("expected real and imag to have the element type of '{}'", number.type_.display(cx)));
    }
    Ok(())
}

fn get_number_type(_: &Context, number: NumberAttrParameters) -> Option<Type> {
    Some(number.type_)
}

fn is_value_of(cx: &Context, value: Attribute, ty: Type) -> bool {
    let fits = |part: &Attribute| {
        (part.as_float(cx).is_some() || part.as_integer(cx).is_some()) && part.ty(cx) == ty.complex_element(cx)
    };
    value.as_array(cx).is_some_and(|parts| parts.len() == 2 && parts.iter().all(fits))
}

pub(crate) fn materialize_constant(builder: &mut Builder<'_>, value: Attribute, ty: Type) -> Option<Value> {
    match is_value_of(builder, value, ty) {
        true => Some(ConstantOp::create(builder, ty, value).complex(builder)),
        false => arith::materialize_constant(builder, value, ty),
    }
}

fn verify_constant(ir: &Ir, op: ConstantOp) -> Result {
    let (value, ty) = (op.value(ir), op.complex(ir).ty(ir));
    ensure!(
        ir,
        op,
        is_value_of(ir, value, ty),
        "expects value to be an array of the real and imaginary parts, with the element type of '{}', but got {}",
        ty.display(ir),
        value.display(ir)
    );
    Ok(())
}

fn verify_bitcast(ir: &Ir, op: BitcastOp) -> Result {
    let (from, to) = (op.operand(ir).ty(ir), op.result(ir).ty(ir));
    let fits = |complex: Type, scalar: Type| {
        scalar != Type::INDEX
            && complex
                .complex_element(ir)
                .is_some_and(|part| part.bit_width(ir).map(|width| 2 * width) == scalar.bit_width(ir))
    };
    ensure!(
        ir,
        op,
        from == to || fits(from, to) || fits(to, from),
        "expects a complex type and an integer or float type of the same bit width, but got '{}' and '{}'",
        from.display(ir),
        to.display(ir)
    );
    Ok(())
}

fn fold_bitcast(ir: &mut Ir, op: BitcastOp, _: Constants<'_>) -> Option<Folded> {
    (op.operand(ir).ty(ir) == op.result(ir).ty(ir)).then(|| op.operand(ir).into())
}

fn merge_bitcasts(builder: &mut Builder<'_>, op: BitcastOp) -> Option<()> {
    let (middle, to) = (op.operand(builder), op.result(builder).ty(builder));
    let input = middle.input_of::<BitcastOp>(builder).or(middle.input_of::<arith::BitcastOp>(builder))?;
    let from = input.ty(builder);
    match [from, to].map(|ty| ty.complex_element(builder).is_some()) {
        [false, false] => {
            builder.require(
                [from, to].iter().all(|ty| ty.is_float() || ty.is_signless_integer(builder)),
                "a type is neither a float nor a signless integer",
            )?;
            builder.rewrite(op, |builder| arith::BitcastOp::create(builder, to, input))
        }
        [true, true] if from != to => None,
        _ => builder.rewrite(op, |builder| BitcastOp::create(builder, to, input)),
    }
}

fn fold_create(ir: &mut Ir, op: CreateOp, _: Constants<'_>) -> Option<Folded> {
    let whole = op.real(ir).input_of::<ReOp>(ir)?;
    (op.imaginary(ir).input_of::<ImOp>(ir)? == whole).then(|| whole.into())
}

fn part(position: usize) -> impl Folder {
    move |ir: &mut Ir, op: Op, constants: Constants<'_>| match constants[0].and_then(|constant| constant.as_array(ir)) {
        Some(parts) => Some((*parts.get(position)?).into()),
        None => Some(op.operand(ir, 0).defined_by::<CreateOp>(ir)?.operand(ir, position).into()),
    }
}

/// A part of the negation of a number that was just put together is the negation of that part.
fn negate_part(builder: &mut Builder<'_>, op: Op) -> Option<()> {
    let whole = op.operand(builder, 0).input_of::<NegOp>(builder)?.defined_by::<CreateOp>(builder)?;
    let part = whole.operand(builder, op.is::<ImOp>(builder).into());
    builder.rewrite(op, |builder| arith::NegFOp::create(builder, part))
}

/// Whether the `fastmath` property of `op` contains `flags`.
fn has_flags(ir: &Ir, op: impl Into<Op>, flags: FastMathFlags) -> bool {
    let actual = op.into().property(ir, AddOp::FASTMATH).and_then(|actual| FastMathFlags::read(ir, actual));
    actual.is_some_and(|actual| actual.contains(flags))
}

/// Whether `consumer` may cancel its inverse `producer`. That skips two roundings, and may change the sign of a zero.
fn may_cancel(ir: &Ir, consumer: Op, producer: Op) -> bool {
    [consumer, producer].iter().all(|&op| has_flags(ir, op, FastMathFlags::REASSOC | FastMathFlags::NSZ))
}

fn fold_exp(ir: &mut Ir, op: Op, _: Constants<'_>) -> Option<Folded> {
    let log = op.operand(ir, 0).defined_by::<LogOp>(ir)?;
    may_cancel(ir, op, *log).then(|| log.complex(ir).into())
}

/// The real and the imaginary part of `constant`.
fn get_parts(cx: &Context, constant: Option<Attribute>) -> Option<[ApFloat; 2]> {
    let &[real, imaginary] = constant?.as_array(cx)? else { return None };
    Some([real.as_float(cx)?, imaginary.as_float(cx)?])
}

/// Folds a sum or difference whose `rhs` is zero. Without `nsz`, both parts must have the sign that `is_exact` accepts.
fn fold_zero(ir: &Ir, op: Op, rhs: Option<Attribute>, is_exact: fn(ApFloat) -> bool) -> Option<Value> {
    let is_identity = if has_flags(ir, op, FastMathFlags::NSZ) { ApFloat::is_zero } else { is_exact };
    get_parts(ir, rhs)?.into_iter().all(is_identity).then(|| op.operand(ir, 0))
}

fn fold_sum(ir: &mut Ir, op: Op, constants: Constants<'_>) -> Option<Folded> {
    let (lhs, rhs) = sides(ir, op);
    let cancel = |difference: Value, addend| {
        let difference = difference.defined_by::<SubOp>(ir)?;
        (difference.rhs(ir) == addend && may_cancel(ir, op, *difference)).then(|| difference.lhs(ir))
    };
    cancel(lhs, rhs)
        .or_else(|| cancel(rhs, lhs))
        .or_else(|| fold_zero(ir, op, constants[1], ApFloat::is_neg_zero))
        .map(Folded::from)
}

fn fold_difference(ir: &mut Ir, op: Op, constants: Constants<'_>) -> Option<Folded> {
    let (lhs, rhs) = sides(ir, op);
    let sum = lhs.defined_by::<AddOp>(ir).filter(|sum| sum.rhs(ir) == rhs && may_cancel(ir, op, **sum));
    sum.map(|sum| sum.lhs(ir)).or_else(|| fold_zero(ir, op, constants[1], ApFloat::is_pos_zero)).map(Folded::from)
}

/// Folds a product or quotient whose `rhs` is `1 + 0i`. Its cross terms turn an infinity into NaN, and -0 into +0.
fn fold_unit(ir: &mut Ir, op: Op, constants: Constants<'_>) -> Option<Folded> {
    let [real, imaginary] = get_parts(ir, constants[1])?;
    (real.is_one() && imaginary.is_zero() && has_flags(ir, op, FastMathFlags::NNAN | FastMathFlags::NSZ))
        .then(|| op.operand(ir, 0).into())
}

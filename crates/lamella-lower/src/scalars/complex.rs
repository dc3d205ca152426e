//! Complex arithmetic in terms of real and imaginary components.
//!
//! Infinities, NaNs and signed zeros follow Annex G of the C standard, and no intermediate value overflows unless the
//! result does. Multiplication is the exception: it uses the textbook formula, as upstream and NumPy do.

use std::cell::RefCell;
use std::ops::{Add, BitAnd, BitOr, Div, Mul, Neg, Sub};

use lamella_core::model::TypedOp;
use lamella_core::numbers::{ApFloat, FloatFormat};
use lamella_core::{Attribute, Builder, Op, Type, Value};
use lamella_dialects::arith::{self, CmpFPredicate, CmpIPredicate};
use lamella_dialects::{complex, math};
use lamella_passes::conversion::Conversion;

use super::{MAX_EXPONENT_WIDTH, convert_float};
use crate::emit::Emit;

/// A float or `i1` value whose operators create ops.
#[derive(Clone, Copy)]
struct Real<'r, 'b>(&'r RefCell<Builder<'b>>, Value);

/// A real and an imaginary component.
#[derive(Clone, Copy)]
struct Complex<'r, 'b>(Real<'r, 'b>, Real<'r, 'b>);

impl Real<'_, '_> {
    fn make(self, make: impl FnOnce(&mut Builder<'_>) -> Value) -> Self {
        Self(self.0, make(&mut self.0.borrow_mut()))
    }

    fn apply<T: TypedOp>(self) -> Self {
        self.make(|b| b.make::<T>(&[self.1]))
    }

    fn with<T: TypedOp>(self, other: Self) -> Self {
        self.make(|b| b.make::<T>(&[self.1, other.1]))
    }

    fn number(self, number: f64) -> Self {
        self.make(|b| b.number(self.1.ty(b), number))
    }

    fn format(self) -> FloatFormat {
        self.1.ty(&self.0.borrow()).float_format().expect("the components of a complex number are floats")
    }

    fn precision(self) -> i32 {
        self.format().mantissa_width() as i32
    }

    /// The constant `2^exponent`, which must be a normal number of this type. It may be beyond the range of `f64`.
    fn power_of_two(self, exponent: i32) -> Self {
        let format = self.format();
        let field = (exponent + format.max_exponent()) as u128;
        let bits = if format == FloatFormat::F80 { field << 64 | 1 << 63 } else { field << (self.precision() - 1) };
        self.make(|b| {
            let value = Attribute::float(b, ApFloat::from_bits(format, bits));
            arith::constant(b, value)
        })
    }

    fn compare(self, predicate: CmpFPredicate, other: Self) -> Self {
        self.make(|b| b.cmpf(predicate, self.1, other.1))
    }

    fn is_less(self, other: Self) -> Self {
        self.compare(CmpFPredicate::Olt, other)
    }

    fn equals(self, other: Self) -> Self {
        self.compare(CmpFPredicate::Oeq, other)
    }

    fn is_zero(self) -> Self {
        self.equals(self.number(0.0))
    }

    fn is_nan(self) -> Self {
        self.compare(CmpFPredicate::Uno, self)
    }

    fn is_infinite(self) -> Self {
        self.abs().equals(self.number(f64::INFINITY))
    }

    fn is_finite(self) -> Self {
        self.abs().is_less(self.number(f64::INFINITY))
    }

    fn abs(self) -> Self {
        self.apply::<math::AbsFOp>()
    }

    /// 1 or -1, with the sign bit of this value.
    fn signum(self) -> Self {
        self.number(1.0).with::<math::CopySignOp>(self)
    }

    /// Selects by this `i1` value.
    fn select(self, if_true: Self, if_false: Self) -> Self {
        self.make(|builder| builder.select(self.1, if_true.1, if_false.1))
    }

    /// `self * growth`, where `growth` is `exp`, `cosh` or `sinh` of `argument`.
    ///
    /// Where `growth` alone overflows, it is recomputed as `coefficient * exp(|argument| / 4)^4`.
    fn multiply_growth(self, growth: Self, argument: Self, coefficient: f64) -> Self {
        let root = (argument.abs() * self.number(0.25)).apply::<math::ExpOp>();
        let sign = growth.signum();
        let large = self * root * (sign * self.number(coefficient)) * root * root * root;
        let product = self.is_zero().select(self * sign, growth.is_infinite().select(large, self * growth));
        let is_exact_zero = growth.is_zero() & (argument.is_zero() | argument.is_infinite());
        (self.is_nan() & is_exact_zero).select(growth, product)
    }

    /// [`Self::multiply_growth`] of the cosine of this value. An exact infinity stays infinite at an undefined angle.
    fn multiply_cosine(self, growth: Self, argument: Self, coefficient: f64) -> Self {
        let cosine = self.apply::<math::CosOp>();
        let product = cosine.multiply_growth(growth, argument, coefficient);
        (cosine.is_nan() & argument.is_infinite()).select(growth, product)
    }
}

macro_rules! real_operators {
    ($($operator:ident $method:ident $op:ident),*) => {$(
        impl $operator for Real<'_, '_> {
            type Output = Self;

            fn $method(self, other: Self) -> Self {
                self.with::<arith::$op>(other)
            }
        }
    )*};
}

real_operators!(Add add AddFOp, Sub sub SubFOp, Mul mul MulFOp, Div div DivFOp, BitAnd bitand AndIOp, BitOr bitor OrIOp);

impl Neg for Real<'_, '_> {
    type Output = Self;

    fn neg(self) -> Self {
        self.apply::<arith::NegFOp>()
    }
}

impl<'r, 'b> Complex<'r, 'b> {
    fn number(self, number: f64) -> Self {
        Self(self.0.number(number), self.0.number(0.0))
    }

    fn map(self, function: impl Fn(Real<'r, 'b>) -> Real<'r, 'b>) -> Self {
        Self(function(self.0), function(self.1))
    }

    fn replace_if(self, condition: Real<'r, 'b>, other: Self) -> Self {
        Self(condition.select(other.0, self.0), condition.select(other.1, self.1))
    }

    fn equals(self, other: Self) -> Real<'r, 'b> {
        self.0.equals(other.0) & self.1.equals(other.1)
    }

    fn is_zero(self) -> Real<'r, 'b> {
        self.0.is_zero() & self.1.is_zero()
    }

    fn is_infinite(self) -> Real<'r, 'b> {
        self.0.is_infinite() | self.1.is_infinite()
    }

    fn is_finite(self) -> Real<'r, 'b> {
        self.0.is_finite() & self.1.is_finite()
    }

    /// The larger magnitude of the two components.
    fn max_norm(self) -> Real<'r, 'b> {
        self.0.abs().with::<arith::MaximumFOp>(self.1.abs())
    }

    /// The square of the smaller component divided by the larger one.
    fn squared_ratio(self) -> Real<'r, 'b> {
        let large = self.max_norm();
        let small = self.0.abs().with::<arith::MinimumFOp>(self.1.abs());
        let ratio = large.equals(small).select(large.number(1.0), small / large);
        ratio * ratio
    }

    /// A power of 4 that scales this number away from both overflow and the subnormal range. It is usually 1.
    fn scale_factor(self) -> Real<'r, 'b> {
        let norm = self.max_norm();
        let format = norm.format();
        let is_large = norm.power_of_two(format.max_exponent() - 1).is_less(norm);
        let is_small = norm.is_less(norm.power_of_two(format.min_exponent() + norm.precision()));
        is_large.select(norm.number(0.25), is_small.select(norm.power_of_two(2 * norm.precision()), norm.number(1.0)))
    }

    fn plus(self, other: Self) -> Self {
        Self(self.0 + other.0, self.1 + other.1)
    }

    fn multiply(self, Self(c, d): Self) -> Self {
        Self(self.0 * c - self.1 * d, self.0 * d + self.1 * c)
    }

    fn conjugate(self) -> Self {
        Self(self.0, -self.1)
    }

    fn multiply_by_i(self) -> Self {
        Self(-self.1, self.0)
    }

    fn divide_by_i(self) -> Self {
        Self(self.1, -self.0)
    }

    /// Smith's method on scaled operands, which is accurate for a finite dividend and a finite nonzero divisor.
    fn divide_finite(self, divisor: Self) -> Self {
        let dividend_scale = self.scale_factor();
        let divisor_scale = divisor.scale_factor();
        let Self(a, b) = self.map(|component| component * dividend_scale);
        let Self(c, d) = divisor.map(|component| component * divisor_scale);
        let is_swapped = c.abs().is_less(d.abs());
        let Self(large, small) = Self(c, d).replace_if(is_swapped, Self(d, c));
        let ratio = small / large;
        let denominator = large + small * ratio;
        let numerator = Self(a + b * ratio, b - a * ratio).replace_if(is_swapped, Self(a * ratio + b, b * ratio - a));
        let scale = divisor_scale / dividend_scale;
        numerator.map(|component| component / denominator * scale)
    }

    fn divide(self, divisor: Self) -> Self {
        let quotient = self.divide_finite(divisor);
        let infinity = self.0.number(f64::INFINITY);
        let zero = self.0.number(0.0);
        let direction = |z: Self| z.map(|x| x.is_infinite().select(x.number(1.0), zero).with::<math::CopySignOp>(x));
        let zero_divisor = self.map(|x| x * infinity.with::<math::CopySignOp>(divisor.0));
        let infinite_dividend = direction(self).multiply(divisor.conjugate()).map(|x| x * infinity);
        let infinite_divisor = self.multiply(direction(divisor).conjugate()).map(|x| zero.with::<math::CopySignOp>(x));
        let recovered = quotient
            .replace_if(divisor.is_infinite() & self.is_finite(), infinite_divisor)
            .replace_if(self.is_infinite() & divisor.is_finite(), infinite_dividend)
            .replace_if(divisor.is_zero(), zero_divisor);
        quotient.replace_if(quotient.0.is_nan() & quotient.1.is_nan(), recovered)
    }

    fn abs(self) -> Real<'r, 'b> {
        let magnitude = self.max_norm() * (self.0.number(1.0) + self.squared_ratio()).apply::<math::SqrtOp>();
        self.is_infinite().select(self.0.number(f64::INFINITY), magnitude)
    }

    fn angle(self) -> Real<'r, 'b> {
        self.1.with::<math::Atan2Op>(self.0)
    }

    fn sign(self) -> Self {
        let norm = self.max_norm();
        let scaled = self.map(|x| x.abs().equals(norm).select(x.signum(), x / norm));
        let magnitude = (scaled.0 * scaled.0 + scaled.1 * scaled.1).apply::<math::SqrtOp>();
        scaled.map(|x| x / magnitude).replace_if(self.is_zero(), self)
    }

    fn exp(self) -> Self {
        let Self(a, b) = self;
        let growth = a.apply::<math::ExpOp>();
        let imaginary = b.apply::<math::SinOp>().multiply_growth(growth, a, 1.0);
        Self(b.multiply_cosine(growth, a, 1.0), b.is_zero().select(b, imaginary))
    }

    fn exp_m1(self) -> Self {
        let Self(a, b) = self;
        let one = a.number(1.0);
        let two = a.number(2.0);
        let half_sine = (b / two).apply::<math::SinOp>();
        let near_zero = a.apply::<math::ExpM1Op>() * b.apply::<math::CosOp>() - two * half_sine * half_sine;
        let Self(real, imaginary) = self.exp();
        Self(a.abs().is_less(one).select(near_zero, real - one), imaginary)
    }

    fn log(self) -> Self {
        let correction = self.squared_ratio().apply::<math::Log1pOp>() * self.0.number(0.5);
        let real = self.max_norm().apply::<math::LogOp>() + correction;
        Self(self.is_infinite().select(real.number(f64::INFINITY), real), self.angle())
    }

    fn log_1p(self) -> Self {
        let Self(a, b) = self;
        let two = a.number(2.0);
        let Self(real, angle) = Self(a + a.number(1.0), b).log();
        let near_zero = (a * (a + two) + b * b).apply::<math::Log1pOp>() / two;
        Self(self.max_norm().is_less(a.number(0.5)).select(near_zero, real), angle)
    }

    fn sqrt(self) -> Self {
        let Self(a, b) = self;
        let two = a.number(2.0);
        let scale = self.scale_factor();
        let scaled = self.map(|component| component * scale);
        let large = (scaled.abs() / two + scaled.0.abs() / two).apply::<math::SqrtOp>() / scale.apply::<math::SqrtOp>();
        let small = large.is_zero().select(b, b / (two * large));
        Self(large, small)
            .replace_if(a.is_less(a.number(0.0)), Self(small.abs(), large.with::<math::CopySignOp>(b)))
            .replace_if(b.is_infinite(), Self(b.abs(), b))
    }

    fn sin(self) -> Self {
        let Self(a, b) = self;
        let real = a.apply::<math::SinOp>().multiply_growth(b.apply::<math::CoshOp>(), b, 0.5);
        Self(a.is_zero().select(a, real), a.multiply_cosine(b.apply::<math::SinhOp>(), b, 0.5))
    }

    fn cos(self) -> Self {
        let Self(a, b) = self;
        let imaginary = -a.apply::<math::SinOp>().multiply_growth(b.apply::<math::SinhOp>(), b, 0.5);
        Self(a.multiply_cosine(b.apply::<math::CoshOp>(), b, 0.5), imaginary)
    }

    /// Kahan's formula, and its limit where the real component rounds to 1 or -1.
    fn tanh(self) -> Self {
        let Self(a, b) = self;
        let one = a.number(1.0);
        let tangent = b.apply::<math::TanOp>();
        let secant_squared = one + tangent * tangent;
        let sinh = a.apply::<math::SinhOp>();
        let denominator = one + secant_squared * sinh * sinh;
        let real = secant_squared * (one + sinh * sinh).apply::<math::SqrtOp>() * sinh / denominator;
        let decay = a.number(4.0) * tangent / secant_squared * (a.number(-2.0) * a.abs()).apply::<math::ExpOp>();
        let limit = Self(a.signum(), b.is_finite().select(decay, a.number(0.0)));
        let is_saturated = a.number(f64::from(a.precision()) / 2.0).is_less(a.abs());
        let result =
            Self(real, tangent / denominator).replace_if(is_saturated & (b.is_finite() | a.is_infinite()), limit);
        Self(a.is_zero().select(a, result.0), b.is_zero().select(b, result.1))
    }

    fn pow(self, exponent: Self) -> Self {
        let one = self.number(1.0);
        let log = self.log();
        // With a real exponent, the infinite logarithm of zero or infinity must not be multiplied by zero.
        let product = log.multiply(exponent).replace_if(exponent.1.is_zero(), log.map(|x| x * exponent.0));
        product
            .exp()
            .replace_if(self.is_zero() & self.0.number(0.0).is_less(exponent.0), self.number(0.0))
            .replace_if(exponent.is_zero() | self.equals(one), one)
    }

    /// Exponentiation by squaring, which is exact for bases such as -1 and `i`. `exponent` is an integer of `width` bits.
    fn pow_integer(self, exponent: Real<'r, 'b>, width: u32) -> Self {
        let constant = |value| exponent.make(|b| b.int(exponent.1.ty(b), value));
        let zero = constant(0);
        let one = constant(1);
        let compare = |predicate, value: Real<'r, 'b>| value.make(|b| b.cmpi(predicate, value.1, zero.1));
        let mut power = self.number(1.0);
        let mut square = self.replace_if(compare(CmpIPredicate::Slt, exponent), power.divide(self));
        let mut bits = exponent.apply::<math::AbsIOp>();
        for _ in 0..width {
            power = power.replace_if(compare(CmpIPredicate::Ne, bits & one), power.multiply(square));
            square = square.multiply(square);
            bits = bits.with::<arith::ShRUIOp>(one);
        }
        // After an overflow, the products have subtracted infinities from each other.
        let real = exponent.make(|b| b.make_as::<arith::SIToFPOp>(&[exponent.1], self.0.1.ty(b)));
        self.pow(Self(real, real.number(0.0))).replace_if(power.is_finite(), power)
    }

    /// `-i * log((x + i*y) / sqrt(x^2 + y^2))`, where this number is `y`. The operands are scaled by a common factor.
    fn atan2(self, x: Self) -> Self {
        let norm = self.max_norm().with::<arith::MaximumFOp>(x.max_norm());
        let [y, x] = [self, x].map(|z| z.map(|component| component / norm));
        x.plus(y.multiply_by_i()).divide(x.multiply(x).plus(y.multiply(y)).sqrt()).log().divide_by_i()
    }
}

/// Takes the first and the last operand. A result that is not complex is returned as the real component.
type Formula = for<'r, 'b> fn(Complex<'r, 'b>, Complex<'r, 'b>) -> Complex<'r, 'b>;

/// The formulas that are evaluated in the element type.
const BASIC_FORMULAS: [(&str, Formula); 7] = [
    ("complex.add", |z, w| z.plus(w)),
    ("complex.sub", |z, w| Complex(z.0 - w.0, z.1 - w.1)),
    ("complex.mul", |z, w| z.multiply(w)),
    ("complex.neg", |z, _| z.map(Neg::neg)),
    ("complex.conj", |z, _| z.conjugate()),
    ("complex.eq", |z, w| Complex(z.equals(w), z.1)),
    ("complex.neq", |z, w| Complex(z.0.compare(CmpFPredicate::Une, w.0) | z.1.compare(CmpFPredicate::Une, w.1), z.1)),
];

/// The formulas that are evaluated in at least `f32`.
const EXTENDED_FORMULAS: [(&str, Formula); 15] = [
    ("complex.div", |z, w| z.divide(w)),
    ("complex.abs", |z, _| Complex(z.abs(), z.1)),
    ("complex.angle", |z, _| Complex(z.angle(), z.1)),
    ("complex.sign", |z, _| z.sign()),
    ("complex.exp", |z, _| z.exp()),
    ("complex.expm1", |z, _| z.exp_m1()),
    ("complex.log", |z, _| z.log()),
    ("complex.log1p", |z, _| z.log_1p()),
    ("complex.sqrt", |z, _| z.sqrt()),
    ("complex.rsqrt", |z, _| z.number(1.0).divide(z.sqrt())),
    ("complex.sin", |z, _| z.sin()),
    ("complex.cos", |z, _| z.cos()),
    ("complex.tanh", |z, _| z.tanh()),
    ("complex.tan", |z, _| z.multiply_by_i().tanh().divide_by_i()),
    ("complex.atan2", |y, x| y.atan2(x)),
];

pub fn add_rules(conversion: &mut Conversion) {
    for (name, formula) in BASIC_FORMULAS {
        conversion.add_named(name, move |r, op| expand_formula(Builder::before(r, op), op, None, formula));
    }
    for (name, formula) in EXTENDED_FORMULAS {
        conversion.add_named(name, move |r, op| expand_formula(Builder::before(r, op), op, Some(Type::F32), formula));
    }
    // A power multiplies the rounding error of its base by its exponent, so it is evaluated in at least `f64`.
    conversion
        .add(|r, op: complex::PowOp| expand_formula(Builder::before(r, op), *op, Some(Type::F64), |z, w| z.pow(w)))
        .add(|r, op: complex::PowiOp| {
            let exponent = op.rhs(r);
            let width = exponent.ty(r).integer_width(r).filter(|width| (1..=MAX_EXPONENT_WIDTH).contains(width))?;
            expand_formula(Builder::before(r, op), *op, Some(Type::F64), |z, _| {
                z.pow_integer(Real(z.0.0, exponent), width)
            })
        });
}

/// The result of `op`, computed by `formula` in the wider of its element type and `min_type`.
fn expand_formula(
    mut builder: Builder<'_>,
    op: Op,
    min_type: Option<Type>,
    formula: impl for<'r, 'b> FnOnce(Complex<'r, 'b>, Complex<'r, 'b>) -> Complex<'r, 'b>,
) -> Option<Value> {
    let b = &mut builder;
    let result_type = op.result(b, 0).ty(b);
    let element = op.operand(b, 0).ty(b).complex_element(b)?;
    let compute_type = min_type.filter(|ty| ty.bit_width(b) > element.bit_width(b)).unwrap_or(element);
    let mut operands = Vec::new();
    for operand in op.operands(b).to_list() {
        if operand.ty(b).complex_element(b).is_some() {
            let real = b.make_as::<complex::ReOp>(&[operand], element);
            let imaginary = b.make_as::<complex::ImOp>(&[operand], element);
            operands.push([real, imaginary].map(|component| convert_float(b, component, compute_type)));
        }
    }
    let shared = RefCell::new(builder);
    let [z, w] = [operands.first()?, operands.last()?].map(|&[re, im]| Complex(Real(&shared, re), Real(&shared, im)));
    let Complex(real, imaginary) = formula(z, w);
    let b = &mut *shared.borrow_mut();
    if result_type == Type::I1 {
        return Some(real.1);
    } else if result_type == element {
        return Some(convert_float(b, real.1, element));
    }
    let components = [real.1, imaginary.1].map(|component| convert_float(b, component, element));
    Some(b.make_as::<complex::CreateOp>(&components, result_type))
}

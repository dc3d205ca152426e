//! Arithmetic and comparisons on [`ApFloat`].
//!
//! Results round to nearest, ties to even. The first NaN among the operands is the result, made quiet; an undefined
//! operation gives the default NaN, or zero in a format without one.

use std::cmp::Ordering;

use num_bigint::{BigInt, BigUint, Sign};

use super::{ApFloat, Class, FloatFormat, Magnitude, RoundingMode};

/// The exact number `significand * 2^exponent`.
struct Exact {
    significand: BigInt,
    exponent: i32,
}

impl Exact {
    fn new(negative: bool, number: Magnitude) -> Self {
        let sign = if negative { Sign::Minus } else { Sign::Plus };
        Self { significand: BigInt::from_biguint(sign, number.significand.into()), exponent: number.exponent }
    }

    fn times(self, factor: Magnitude) -> Self {
        Self { significand: self.significand * factor.significand, exponent: self.exponent + factor.exponent }
    }

    /// Combines the two significands after scaling them to one exponent.
    fn aligned(self, rhs: Self, combine: fn(BigInt, BigInt) -> BigInt) -> Self {
        let exponent = self.exponent.min(rhs.exponent);
        let scale = |term: Self| term.significand << (term.exponent - exponent);
        Self { significand: combine(scale(self), scale(rhs)), exponent }
    }

    fn round(self, format: FloatFormat) -> ApFloat {
        let number = Magnitude::from_big(self.significand.magnitude(), self.exponent, false);
        ApFloat::round(format, self.significand.sign() == Sign::Minus, number, RoundingMode::default()).0
    }
}

#[expect(clippy::should_implement_trait, reason = "the methods mirror those of `ApInt`")]
impl ApFloat {
    /// Computes with the host's `f64` where that gives the correctly rounded result: for `f64` itself, and for formats
    /// with under half its precision, where rounding twice does no harm. NaNs are left out, as their bits vary by host.
    #[inline]
    fn on_host(self, rhs: Self, operation: impl FnOnce(f64, f64) -> f64) -> Option<Self> {
        debug_assert_eq!(self.format, rhs.format);
        if self.format.width() > 64 {
            return None;
        }
        let result = operation(self.to_f64(), rhs.to_f64());
        (!result.is_nan()).then(|| Self::from_f64(self.format, result))
    }

    /// The result of an operation that has a NaN operand or is undefined.
    fn nan_result(self, rhs: Self) -> Self {
        [self, rhs].into_iter().find(|value| value.is_nan()).map_or_else(|| Self::invalid(self.format), Self::quieted)
    }

    /// The sum.
    pub fn add(self, rhs: Self) -> Self {
        self.on_host(rhs, |a, b| a + b).unwrap_or_else(|| match (self.class(), rhs.class()) {
            (Class::Nan, _) | (_, Class::Nan) => self.nan_result(rhs),
            (Class::Infinity, Class::Infinity) if self != rhs => Self::invalid(self.format),
            (Class::Zero, Class::Zero) => self.with_sign(self.is_negative() && rhs.is_negative()),
            (Class::Infinity, _) | (_, Class::Zero) => self,
            (_, Class::Infinity) | (Class::Zero, _) => rhs,
            (Class::Number(a), Class::Number(b)) => Exact::new(self.is_negative(), a)
                .aligned(Exact::new(rhs.is_negative(), b), |a, b| a + b)
                .round(self.format),
        })
    }

    /// The difference.
    pub fn sub(self, rhs: Self) -> Self {
        self.on_host(rhs, |a, b| a - b).unwrap_or_else(|| self.add(if rhs.is_nan() { rhs } else { rhs.neg() }))
    }

    /// The product.
    pub fn mul(self, rhs: Self) -> Self {
        let negative = self.is_negative() != rhs.is_negative();
        self.on_host(rhs, |a, b| a * b).unwrap_or_else(|| match (self.class(), rhs.class()) {
            (Class::Nan, _) | (_, Class::Nan) => self.nan_result(rhs),
            (Class::Zero, Class::Infinity) | (Class::Infinity, Class::Zero) => Self::invalid(self.format),
            (Class::Zero | Class::Infinity, _) => self.with_sign(negative),
            (_, Class::Zero | Class::Infinity) => rhs.with_sign(negative),
            (Class::Number(a), Class::Number(b)) => Exact::new(negative, a).times(b).round(self.format),
        })
    }

    /// The quotient.
    pub fn div(self, rhs: Self) -> Self {
        let negative = self.is_negative() != rhs.is_negative();
        self.on_host(rhs, |a, b| a / b).unwrap_or_else(|| match (self.class(), rhs.class()) {
            (Class::Nan, _) | (_, Class::Nan) => self.nan_result(rhs),
            (Class::Zero, Class::Zero) | (Class::Infinity, Class::Infinity) => Self::invalid(self.format),
            (Class::Zero, _) | (_, Class::Infinity) => Self::signed_zero(self.format, negative),
            (Class::Infinity, _) | (_, Class::Zero) => Self::unbounded(self.format, negative),
            (Class::Number(a), Class::Number(b)) => {
                let divisor = BigUint::from(b.significand);
                let quotient = Magnitude::from_ratio(a.significand.into(), &divisor, a.exponent - b.exponent);
                Self::round(self.format, negative, quotient, RoundingMode::default()).0
            }
        })
    }

    /// The remainder of division toward zero, which has the sign of `self`: C's `fmod`.
    pub fn rem(self, rhs: Self) -> Self {
        self.on_host(rhs, |a, b| a % b).unwrap_or_else(|| match (self.class(), rhs.class()) {
            (Class::Nan | Class::Infinity, _) | (_, Class::Nan | Class::Zero) => self.nan_result(rhs),
            (Class::Zero, _) | (_, Class::Infinity) => self,
            (Class::Number(a), Class::Number(b)) => {
                Exact::new(false, a).aligned(Exact::new(false, b), |a, b| a % b).round(self.format).copysign(self)
            }
        })
    }

    /// `self * factor + addend`, rounded once.
    pub fn fma(self, factor: Self, addend: Self) -> Self {
        match (self.class(), factor.class(), addend.class()) {
            (Class::Number(a), Class::Number(b), Class::Number(c)) => {
                let product = Exact::new(self.is_negative() != factor.is_negative(), a).times(b);
                product.aligned(Exact::new(addend.is_negative(), c), |a, b| a + b).round(self.format)
            }
            (Class::Number(_), Class::Number(_), Class::Zero) => self.mul(factor),
            (Class::Number(_), Class::Number(_), _) => addend.quieted(),
            _ => self.mul(factor).add(addend),
        }
    }

    /// Flips the sign.
    pub fn neg(self) -> Self {
        self.with_sign(!self.is_negative())
    }

    /// Clears the sign.
    pub fn abs(self) -> Self {
        self.with_sign(false)
    }

    /// The magnitude of `self` with the sign of `sign`.
    pub fn copysign(self, sign: Self) -> Self {
        self.with_sign(sign.is_negative())
    }

    /// Compares by value: the zeros are equal, and a NaN is unordered.
    pub fn compare(self, rhs: Self) -> Option<Ordering> {
        (!self.is_nan() && !rhs.is_nan()).then(|| self.rank().cmp(&rhs.rank()))
    }

    /// An integer that orders as the value does.
    fn rank(self) -> i128 {
        let magnitude = self.magnitude_bits() as i128;
        if self.is_negative() { -magnitude } else { magnitude }
    }

    /// The operand that lies on the given side of the other, with negative zero below positive zero.
    fn extreme(self, rhs: Self, side: Ordering) -> Self {
        match rhs.compare(self) {
            None => self.nan_result(rhs),
            Some(order) if order.then(self.is_negative().cmp(&rhs.is_negative())) == side => rhs,
            Some(_) => self,
        }
    }

    fn extreme_number(self, rhs: Self, side: Ordering) -> Self {
        match [self, rhs].into_iter().find(|value| value.is_signaling()) {
            Some(signaling) => signaling.quieted(),
            None if self.is_nan() => rhs,
            None if rhs.is_nan() => self,
            None => self.extreme(rhs, side),
        }
    }

    /// The smaller operand, or NaN if either is one.
    pub fn minimum(self, rhs: Self) -> Self {
        self.extreme(rhs, Ordering::Less)
    }

    /// The larger operand, or NaN if either is one.
    pub fn maximum(self, rhs: Self) -> Self {
        self.extreme(rhs, Ordering::Greater)
    }

    /// The smaller operand, ignoring a quiet NaN.
    pub fn minnum(self, rhs: Self) -> Self {
        self.extreme_number(rhs, Ordering::Less)
    }

    /// The larger operand, ignoring a quiet NaN.
    pub fn maxnum(self, rhs: Self) -> Self {
        self.extreme_number(rhs, Ordering::Greater)
    }
}

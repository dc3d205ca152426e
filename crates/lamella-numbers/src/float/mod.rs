//! Floats of every format: encoding, special values and classification.
//!
//! Every operation decodes its operands to a [`Class`], computes exactly, and rounds once.

mod arithmetic;
mod convert;
mod decimal;
mod format;
mod rounding;

use std::fmt;

pub use format::FloatFormat;
use format::{NonFinite, low_mask};
pub use rounding::{RoundingMode, Status};

use crate::ApInt;

/// A value of a [`FloatFormat`]. Equality and hashing go by bits; [`ApFloat::compare`] goes by value.
///
/// The operands of an operation must have the same format.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct ApFloat {
    format: FloatFormat,
    /// Two words rather than a `u128`, whose alignment would add eight bytes.
    words: [u64; 2],
}

/// What a bit pattern means, apart from its sign.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Class {
    Zero,
    Number(Magnitude),
    Infinity,
    Nan,
}

/// The positive number `significand * 2^exponent`.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Magnitude {
    significand: u128,
    exponent: i32,
}

impl ApFloat {
    /// The value that the low bits of `bits` encode. Redundant `f80` encodings become their canonical form.
    #[inline]
    pub fn from_bits(format: FloatFormat, bits: u128) -> Self {
        let mut bits = bits & low_mask(format.width());
        if format == FloatFormat::F80 {
            let (has_exponent, has_integer_bit) = (bits >> 64 & 0x7FFF != 0, bits >> 63 & 1 != 0);
            match (has_exponent, has_integer_bit) {
                (true, false) => bits |= 0x7FFF << 64,
                (false, true) => bits |= 1 << 64,
                _ => {}
            }
        }
        Self { format, words: [bits as u64, (bits >> 64) as u64] }
    }

    /// The value that the bits of an integer encode.
    pub fn from_apint_bits(format: FloatFormat, bits: &ApInt) -> Self {
        Self::from_bits(format, bits.low_u128())
    }

    /// The encoding.
    #[inline]
    pub fn to_bits(self) -> u128 {
        u128::from(self.words[1]) << 64 | u128::from(self.words[0])
    }

    /// The encoding as an integer of the format's width.
    pub fn to_apint_bits(self) -> ApInt {
        ApInt::from_u128(self.format.width(), self.to_bits())
    }

    /// The format.
    #[inline]
    pub fn format(self) -> FloatFormat {
        self.format
    }

    /// Positive zero; in the one format without zero, the smallest number.
    pub fn zero(format: FloatFormat) -> Self {
        Self::from_bits(format, 0)
    }

    /// Zero with the given sign, where the format has it.
    pub fn signed_zero(format: FloatFormat, negative: bool) -> Self {
        Self::zero(format).with_sign(negative)
    }

    /// One.
    pub fn one(format: FloatFormat) -> Self {
        Self::encode(format, false, 0, 1 << format.fraction_width())
    }

    /// The infinity of the given sign, if the format has it.
    pub fn infinity(format: FloatFormat, negative: bool) -> Option<Self> {
        let integer_bit = 1 << format.fraction_width();
        format.has_infinity().then(|| Self::encode(format, negative, format.max_exponent() + 1, integer_bit))
    }

    /// The default quiet NaN, if the format has one.
    pub fn nan(format: FloatFormat) -> Option<Self> {
        match format.non_finite() {
            NonFinite::Ieee => Self::infinity(format, false).map(Self::with_quiet_bit),
            NonFinite::NanAllOnes => Some(Self::from_bits(format, format.magnitude_mask())),
            NonFinite::NanNegativeZero => Some(Self::from_bits(format, format.sign_bit(true))),
            NonFinite::None => None,
        }
    }

    /// The finite number of the given sign that is farthest from zero.
    pub fn largest(format: FloatFormat, negative: bool) -> Self {
        if format.non_finite() == NonFinite::NanAllOnes {
            return Self::from_bits(format, format.sign_bit(negative) | (format.magnitude_mask() - 1));
        }
        Self::encode(format, negative, format.max_exponent(), low_mask(format.mantissa_width()))
    }

    /// Packs a significand whose integer bit has weight `2^exponent`. Without that bit, the number is subnormal.
    #[inline]
    fn encode(format: FloatFormat, negative: bool, exponent: i32, significand: u128) -> Self {
        let field = if significand >> format.fraction_width() == 0 { 0 } else { exponent + format.bias() };
        let shift = format.exponent_shift();
        Self::from_bits(format, format.sign_bit(negative) | (field as u128) << shift | significand & low_mask(shift))
    }

    #[inline]
    fn magnitude_bits(self) -> u128 {
        self.to_bits() & self.format.magnitude_mask()
    }

    #[inline]
    fn class(self) -> Class {
        let format = self.format;
        let bits = self.magnitude_bits();
        let field = (bits >> format.exponent_shift()) as i32;
        let stored = bits & low_mask(format.exponent_shift());
        let integer_bit = 1 << format.fraction_width();
        let (significand, exponent) = match field {
            0 if format.has_zero() => (stored, format.min_exponent()),
            _ if format == FloatFormat::F80 => (stored, field - format.bias()),
            _ => (stored | integer_bit, field - format.bias()),
        };
        match format.non_finite() {
            NonFinite::Ieee if exponent > format.max_exponent() && significand == integer_bit => Class::Infinity,
            NonFinite::Ieee if exponent > format.max_exponent() => Class::Nan,
            NonFinite::NanAllOnes if bits == format.magnitude_mask() => Class::Nan,
            NonFinite::NanNegativeZero if bits == 0 && self.is_negative() => Class::Nan,
            _ if significand == 0 => Class::Zero,
            _ => Class::Number(Magnitude { significand, exponent: exponent - format.fraction_width() as i32 }),
        }
    }

    /// Whether the sign bit is set, as it may be in a zero or a NaN too.
    #[inline]
    pub fn is_negative(self) -> bool {
        self.to_bits() & self.format.sign_bit(true) != 0
    }

    /// Whether this is a zero of either sign.
    pub fn is_zero(self) -> bool {
        self.class() == Class::Zero
    }

    /// Whether this is positive zero.
    pub fn is_pos_zero(self) -> bool {
        self.is_zero() && !self.is_negative()
    }

    /// Whether this is negative zero.
    pub fn is_neg_zero(self) -> bool {
        self.is_zero() && self.is_negative()
    }

    /// Whether this is exactly one.
    pub fn is_one(self) -> bool {
        self == Self::one(self.format)
    }

    /// Whether this is a NaN.
    pub fn is_nan(self) -> bool {
        self.class() == Class::Nan
    }

    /// Whether this is a signaling NaN.
    pub fn is_signaling(self) -> bool {
        self != self.quieted()
    }

    /// Whether this is an infinity of either sign.
    pub fn is_infinite(self) -> bool {
        self.class() == Class::Infinity
    }

    /// Whether this is neither an infinity nor a NaN.
    pub fn is_finite(self) -> bool {
        matches!(self.class(), Class::Zero | Class::Number(_))
    }

    /// Whether this is a nonzero number with the format's full precision.
    pub fn is_normal(self) -> bool {
        matches!(self.class(), Class::Number(number) if number.significand >> self.format.fraction_width() != 0)
    }

    fn with_quiet_bit(self) -> Self {
        Self::from_bits(self.format, self.to_bits() | 1 << (self.format.fraction_width() - 1))
    }

    /// Turns a signaling NaN into a quiet one, and leaves all else alone.
    pub fn quieted(self) -> Self {
        if self.format.has_infinity() && self.is_nan() { self.with_quiet_bit() } else { self }
    }

    /// The same magnitude with the given sign, where the format has such a value.
    pub fn with_sign(self, negative: bool) -> Self {
        if self.format.non_finite() == NonFinite::NanNegativeZero && self.magnitude_bits() == 0 {
            return self;
        }
        Self::from_bits(self.format, self.magnitude_bits() | self.format.sign_bit(negative))
    }
}

impl fmt::Display for ApFloat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut literal = String::new();
        self.write_literal(&mut literal);
        f.write_str(&literal)
    }
}

impl fmt::Debug for ApFloat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{self} : {}", self.format.keyword())
    }
}

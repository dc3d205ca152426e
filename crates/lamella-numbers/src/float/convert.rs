//! Conversions between formats, and to and from integers.

use super::format::{NonFinite, low_mask};
use super::{ApFloat, Class, FloatFormat, Magnitude, RoundingMode, Status};
use crate::ApInt;

impl ApFloat {
    /// The value of `format` nearest to `value`.
    #[inline]
    pub fn from_f64(format: FloatFormat, value: f64) -> Self {
        match format {
            FloatFormat::F64 => Self::from_bits(format, value.to_bits().into()),
            FloatFormat::F32 if !value.is_nan() => Self::from_f32(value as f32),
            _ => Self::from_bits(FloatFormat::F64, value.to_bits().into()).to_nearest(format),
        }
    }

    /// The `f32` value with the same bits.
    #[inline]
    pub fn from_f32(value: f32) -> Self {
        Self::from_bits(FloatFormat::F32, value.to_bits().into())
    }

    /// The nearest `f64`; exact for every format of at most 64 bits.
    #[inline]
    pub fn to_f64(self) -> f64 {
        match self.format {
            FloatFormat::F32 if !self.to_f32().is_nan() => self.to_f32().into(),
            _ => f64::from_bits(self.to_nearest(FloatFormat::F64).words[0]),
        }
    }

    /// The nearest `f32`.
    #[inline]
    pub fn to_f32(self) -> f32 {
        f32::from_bits(self.to_nearest(FloatFormat::F32).words[0] as u32)
    }

    #[inline]
    fn to_nearest(self, format: FloatFormat) -> Self {
        if self.format == format { self } else { self.convert(format, RoundingMode::NearestTiesToEven).0 }
    }

    /// Converts to another format, and tells whether information was lost.
    ///
    /// A NaN keeps the high bits of its payload and becomes quiet, which counts as a loss. Where `format` has no
    /// infinity, NaN stands for it; where it has no NaN either, the largest number does, and zero stands for NaN.
    pub fn convert(self, format: FloatFormat, mode: RoundingMode) -> (Self, bool) {
        let negative = self.is_negative();
        match self.class() {
            Class::Zero => {
                let zero = Self::signed_zero(format, negative);
                (zero, !format.has_zero() || zero.is_negative() != negative)
            }
            Class::Number(number) => {
                let (rounded, status) = Self::round(format, negative, number, mode);
                (rounded, status != Status::Exact)
            }
            Class::Infinity => (Self::unbounded(format, negative), !format.has_infinity()),
            Class::Nan => self.convert_nan(format),
        }
    }

    fn convert_nan(self, format: FloatFormat) -> (Self, bool) {
        let Some(nan) = Self::nan(format) else { return (Self::zero(format), true) };
        if !format.has_infinity() {
            return (nan.with_sign(self.is_negative()), self.format.has_infinity());
        }
        if self.format.non_finite() == NonFinite::NanNegativeZero {
            return (nan, false);
        }
        let payload = self.to_bits().unbounded_shl(128 - self.format.fraction_width());
        let dropped = 128 - format.fraction_width();
        let converted = Self::from_bits(format, nan.to_bits() | payload >> dropped);
        (converted.with_sign(self.is_negative()), self.is_signaling() || payload & low_mask(dropped) != 0)
    }

    /// Converts the signed or unsigned reading of an integer.
    pub fn from_apint(format: FloatFormat, value: &ApInt, signed: bool, mode: RoundingMode) -> (Self, Status) {
        let negative = signed && value.is_negative();
        let magnitude = if negative { &value.neg() } else { value };
        let number = match magnitude.to_u64() {
            Some(small) => Magnitude { significand: small.into(), exponent: 0 },
            None => Magnitude::from_big(&magnitude.to_biguint(), 0, false),
        };
        Self::round(format, negative, number, mode)
    }

    /// Converts to a signed or unsigned integer. Out of range it saturates, and NaN gives zero; both are
    /// [`Status::Invalid`].
    pub fn to_apint(self, width: u32, signed: bool, mode: RoundingMode) -> (ApInt, Status) {
        let negative = self.is_negative();
        let saturated = || match (signed, negative) {
            (true, true) => ApInt::signed_min(width),
            (true, false) => ApInt::signed_max(width),
            (false, true) => ApInt::zero(width),
            (false, false) => ApInt::all_ones(width),
        };
        let number = match self.class() {
            Class::Zero => return (ApInt::zero(width), Status::Exact),
            Class::Nan => return (ApInt::zero(width), Status::Invalid),
            Class::Infinity => return (saturated(), Status::Invalid),
            Class::Number(number) => number,
        };
        let exponent = number.exponent.max(0);
        let (significand, status) = number.in_units(exponent, negative, mode);
        let magnitude = ApInt::from_u128(width, significand).shl(exponent as u32);
        let value = if negative { magnitude.neg() } else { magnitude };
        let magnitude_fits = i64::from(Magnitude { significand, exponent }.log2()) < i64::from(width);
        let sign_fits = if signed { value.is_negative() == negative } else { !negative };
        if significand == 0 || (magnitude_fits && sign_fits) { (value, status) } else { (saturated(), Status::Invalid) }
    }

    /// Rounds to a whole number of the same format and sign.
    pub fn round_to_integral(self, mode: RoundingMode) -> Self {
        match self.class() {
            Class::Number(number) if number.exponent < 0 => {
                let (significand, _) = number.in_units(0, self.is_negative(), mode);
                Self::round(self.format, self.is_negative(), Magnitude { significand, exponent: 0 }, mode).0
            }
            _ => self.quieted(),
        }
    }
}

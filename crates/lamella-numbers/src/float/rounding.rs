//! Rounding of exact results to a format.

use num_bigint::BigUint;
use num_traits::{ToPrimitive, Zero};

use super::format::low_mask;
use super::{ApFloat, FloatFormat, Magnitude};

/// Which neighbour stands for a result that a format cannot hold.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum RoundingMode {
    /// The nearer one, or on a tie the even one.
    #[default]
    NearestTiesToEven,
    /// The nearer one, or on a tie the one farther from zero.
    NearestTiesToAway,
    /// The one closer to zero.
    TowardZero,
    /// The larger one.
    TowardPositive,
    /// The smaller one.
    TowardNegative,
}

/// How well a conversion kept its value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    /// The value is unchanged.
    Exact,
    /// The value was rounded.
    Inexact,
    /// The value is out of the target's range, or is a NaN that the target cannot hold.
    Invalid,
}

impl RoundingMode {
    /// Whether an inexact result of this sign can move away from zero.
    fn can_round_away(self, negative: bool) -> bool {
        match self {
            Self::NearestTiesToEven | Self::NearestTiesToAway => true,
            Self::TowardZero => false,
            Self::TowardPositive => !negative,
            Self::TowardNegative => negative,
        }
    }
}

impl Magnitude {
    /// `significand * 2^exponent`, plus less than one unit if `has_rest`, cut down to 128 bits.
    ///
    /// The lowest bit records whether anything was lost, which is all that rounding needs to know. If `has_rest`, the
    /// significand must be at least two bits longer than the precision that it will be rounded to.
    pub(super) fn from_big(significand: &BigUint, exponent: i32, has_rest: bool) -> Self {
        let excess = significand.bits().saturating_sub(128);
        let lost = has_rest || significand.trailing_zeros().is_some_and(|zeros| zeros < excess);
        let kept = (significand >> excess).to_u128().unwrap_or(u128::MAX);
        Self { significand: kept | u128::from(lost), exponent: exponent + excess as i32 }
    }

    /// `dividend / divisor * 2^exponent`, precise enough to round to any format.
    pub(super) fn from_ratio(dividend: BigUint, divisor: &BigUint, exponent: i32) -> Self {
        let shift = (divisor.bits() + 127).saturating_sub(dividend.bits());
        let dividend = dividend << shift;
        Self::from_big(&(&dividend / divisor), exponent - shift as i32, !(&dividend % divisor).is_zero())
    }

    /// The exponent of the highest set bit.
    #[inline]
    pub(super) fn log2(self) -> i32 {
        self.exponent + 127 - self.significand.leading_zeros() as i32
    }

    /// The rounded count of units of `2^unit`, which must fit, and whether it is exact.
    #[inline]
    pub(super) fn in_units(self, unit: i32, negative: bool, mode: RoundingMode) -> (u128, Status) {
        let shift = unit.abs_diff(self.exponent);
        if unit <= self.exponent {
            return (self.significand << shift, Status::Exact);
        }
        let kept = self.significand.unbounded_shr(shift);
        let half = self.significand.unbounded_shr(shift - 1) & 1 != 0;
        let below_half = self.significand & low_mask(shift - 1) != 0;
        if !half && !below_half {
            return (kept, Status::Exact);
        }
        let away = match mode {
            RoundingMode::NearestTiesToEven => half && (below_half || kept & 1 != 0),
            RoundingMode::NearestTiesToAway => half,
            _ => mode.can_round_away(negative),
        };
        (kept + u128::from(away), Status::Inexact)
    }
}

impl ApFloat {
    /// Rounds a number, which may be zero, to `format`.
    pub(super) fn round(format: FloatFormat, negative: bool, number: Magnitude, mode: RoundingMode) -> (Self, Status) {
        if number.significand == 0 {
            return (
                Self::signed_zero(format, negative),
                if format.has_zero() { Status::Exact } else { Status::Inexact },
            );
        }
        if negative && !format.has_sign() {
            return (Self::invalid(format), Status::Invalid);
        }
        let mut exponent = number.log2().max(format.min_exponent());
        let (mut significand, status) = number.in_units(exponent - format.fraction_width() as i32, negative, mode);
        if significand >> format.mantissa_width() != 0 {
            significand >>= 1;
            exponent += 1;
        }
        if significand == 0 {
            return (Self::signed_zero(format, negative), status);
        }
        if exponent <= format.max_exponent() {
            let rounded = Self::encode(format, negative, exponent, significand);
            if exponent < format.max_exponent() || !rounded.is_nan() {
                return (rounded, status);
            }
        }
        let limit = if mode.can_round_away(negative) { Self::unbounded } else { Self::largest };
        (limit(format, negative), Status::Invalid)
    }

    /// What stands for an infinite result: infinity, else NaN, else the largest number.
    pub(super) fn unbounded(format: FloatFormat, negative: bool) -> Self {
        Self::infinity(format, negative)
            .or_else(|| Self::nan(format).map(|nan| nan.with_sign(negative)))
            .unwrap_or_else(|| Self::largest(format, negative))
    }

    /// What stands for an undefined result: NaN, else zero.
    pub(super) fn invalid(format: FloatFormat) -> Self {
        Self::nan(format).unwrap_or_else(|| Self::zero(format))
    }
}

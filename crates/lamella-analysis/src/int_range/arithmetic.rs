//! The ranges of the results of integer operations.
//!
//! Each operation is evaluated exactly on every pair of intervals of its operands. Signs are fixed there, so most
//! operations are monotonic in each operand and have their extrema at the corners.

use std::cmp::Ordering;

use super::{IntRange, Interval, Sign};

/// The interpretations in which a result is poison if it overflows.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub struct NoWrap {
    /// `nsw`
    pub signed: bool,
    /// `nuw`
    pub unsigned: bool,
}

impl NoWrap {
    /// The result wraps around.
    pub const NONE: Self = Self { signed: false, unsigned: false };

    fn applies_to(self, sign: Sign) -> bool {
        if sign == Sign::Signed { self.signed } else { self.unsigned }
    }
}

/// How a quotient is rounded.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Rounding {
    /// Toward zero.
    Truncate,
    /// Toward negative infinity.
    Floor,
    /// Toward positive infinity.
    Ceil,
}

impl Rounding {
    fn divide(self, lhs: i128, rhs: i128) -> i128 {
        let is_inexact = lhs % rhs != 0;
        let is_negative = (lhs < 0) != (rhs < 0);
        match self {
            Self::Truncate => lhs / rhs,
            Self::Floor => lhs / rhs - i128::from(is_inexact && is_negative),
            Self::Ceil => lhs / rhs + i128::from(is_inexact && !is_negative),
        }
    }
}

/// The bounds of `operation`, which must be monotonic in each operand.
fn evaluate_corners(lhs: Interval, rhs: Interval, operation: impl Fn(i128, i128) -> i128) -> Interval {
    let [a, b] = [lhs.min, lhs.max].map(|lhs| operation(lhs, rhs.min));
    let [c, d] = [lhs.min, lhs.max].map(|lhs| operation(lhs, rhs.max));
    Interval::new(a.min(b).min(c).min(d), a.max(b).max(c).max(d))
}

/// The bounds of `lhs mod rhs` for a positive `rhs`.
fn evaluate_modulo(lhs: Interval, rhs: Interval) -> Interval {
    if lhs.min >= 0 && lhs.max < rhs.min {
        lhs
    } else if rhs.min == rhs.max && lhs.min.div_euclid(rhs.min) == lhs.max.div_euclid(rhs.min) {
        Interval::new(lhs.min.rem_euclid(rhs.min), lhs.max.rem_euclid(rhs.min))
    } else if lhs.min >= 0 {
        Interval::new(0, lhs.max.min(rhs.max - 1))
    } else {
        Interval::new(0, rhs.max - 1)
    }
}

impl Interval {
    fn negate_if(self, condition: bool) -> Self {
        if condition { Self::new(-self.max, -self.min) } else { self }
    }

    /// The low bits that differ among the integers of a non-negative interval.
    fn varying_bits(self) -> i128 {
        (1 << (i128::BITS - (self.min ^ self.max).leading_zeros())) - 1
    }

    fn known_ones(self) -> i128 {
        self.min & !self.varying_bits()
    }

    fn possible_ones(self) -> i128 {
        self.min | self.varying_bits()
    }
}

impl IntRange {
    /// The union of the exact `results`, which wrap around unless `no_wrap` applies to `sign`.
    fn collect_results(width: u32, sign: Sign, no_wrap: NoWrap, results: impl Iterator<Item = Interval>) -> Self {
        let convert = |result| {
            if no_wrap.applies_to(sign) { Self::bounded(width, sign, result) } else { Self::wrapping(width, result) }
        };
        results.map(convert).fold(Self::empty(width), Self::union)
    }

    fn interval_pairs(self, rhs: Self, sign: Sign) -> impl Iterator<Item = (Interval, Interval)> {
        self.intervals(sign).flat_map(move |lhs| rhs.intervals(sign).map(move |rhs| (lhs, rhs)))
    }

    fn map_pairs(self, rhs: Self, sign: Sign, evaluate: impl Fn(Interval, Interval) -> Interval) -> Self {
        let results = self.interval_pairs(rhs, sign).map(|(lhs, rhs)| evaluate(lhs, rhs));
        Self::collect_results(self.width(), sign, NoWrap::NONE, results)
    }

    fn map_monotonic(self, rhs: Self, sign: Sign, operation: impl Fn(i128, i128) -> i128) -> Self {
        self.map_pairs(rhs, sign, |lhs, rhs| evaluate_corners(lhs, rhs, &operation))
    }

    /// Applies an operation whose low bits are the same in both interpretations.
    fn map_overflowing(self, rhs: Self, no_wrap: NoWrap, operation: fn(i128, i128) -> i128) -> Self {
        let [signed, unsigned] = [Sign::Signed, Sign::Unsigned].map(|sign| {
            let results = self.interval_pairs(rhs, sign).map(|(lhs, rhs)| evaluate_corners(lhs, rhs, operation));
            Self::collect_results(self.width(), sign, no_wrap, results)
        });
        signed.intersect(unsigned)
    }

    fn restrict_unsigned(self, min: i128, max: i128) -> Self {
        self.intersect(Self::bounded(self.width(), Sign::Unsigned, Interval::new(min, max)))
    }

    fn valid_divisors(self) -> Self {
        self.restrict_unsigned(1, i128::MAX)
    }

    fn valid_shift_amounts(self) -> Self {
        self.restrict_unsigned(0, i128::from(self.width()) - 1)
    }

    /// The sums.
    pub fn add(self, rhs: Self, no_wrap: NoWrap) -> Self {
        self.map_overflowing(rhs, no_wrap, |lhs, rhs| lhs + rhs)
    }

    /// The differences.
    pub fn sub(self, rhs: Self, no_wrap: NoWrap) -> Self {
        self.map_overflowing(rhs, no_wrap, |lhs, rhs| lhs - rhs)
    }

    /// The products.
    pub fn mul(self, rhs: Self, no_wrap: NoWrap) -> Self {
        self.map_overflowing(rhs, no_wrap, i128::saturating_mul)
    }

    /// The left shifts by amounts below the width.
    pub fn shl(self, rhs: Self, no_wrap: NoWrap) -> Self {
        self.map_overflowing(rhs.valid_shift_amounts(), no_wrap, |lhs, rhs| lhs << rhs)
    }

    /// The arithmetic or logical right shifts by amounts below the width.
    pub fn shr(self, rhs: Self, sign: Sign) -> Self {
        self.map_monotonic(rhs.valid_shift_amounts(), sign, |lhs, rhs| lhs >> rhs)
    }

    /// The quotients for divisors other than zero.
    pub fn div(self, rhs: Self, sign: Sign, rounding: Rounding) -> Self {
        self.map_monotonic(rhs.valid_divisors(), sign, |lhs, rhs| rounding.divide(lhs, rhs))
    }

    /// The remainders, which have the sign of the dividend, for divisors other than zero.
    pub fn rem(self, rhs: Self, sign: Sign) -> Self {
        self.map_pairs(rhs.valid_divisors(), sign, |lhs, rhs| {
            evaluate_modulo(lhs.negate_if(lhs.min < 0), rhs.negate_if(rhs.min < 0)).negate_if(lhs.min < 0)
        })
    }

    /// The non-negative remainders of signed dividends, for positive divisors.
    pub fn modulo(self, rhs: Self) -> Self {
        let positive = Self::bounded(self.width(), Sign::Signed, Interval::new(1, i128::MAX));
        self.map_pairs(rhs.intersect(positive), Sign::Signed, evaluate_modulo)
    }

    /// The minima.
    pub fn min(self, rhs: Self, sign: Sign) -> Self {
        self.map_monotonic(rhs, sign, i128::min)
    }

    /// The maxima.
    pub fn max(self, rhs: Self, sign: Sign) -> Self {
        self.map_monotonic(rhs, sign, i128::max)
    }

    /// The bitwise conjunctions.
    pub fn and(self, rhs: Self) -> Self {
        self.map_pairs(rhs, Sign::Unsigned, |lhs, rhs| {
            let max = (lhs.possible_ones() & rhs.possible_ones()).min(lhs.max).min(rhs.max);
            Interval::new(lhs.known_ones() & rhs.known_ones(), max)
        })
    }

    /// The bitwise disjunctions.
    pub fn or(self, rhs: Self) -> Self {
        self.map_pairs(rhs, Sign::Unsigned, |lhs, rhs| {
            let min = (lhs.known_ones() | rhs.known_ones()).max(lhs.min).max(rhs.min);
            Interval::new(min, lhs.possible_ones() | rhs.possible_ones())
        })
    }

    /// The bitwise exclusive disjunctions.
    pub fn xor(self, rhs: Self) -> Self {
        self.map_pairs(rhs, Sign::Unsigned, |lhs, rhs| {
            let varying = lhs.varying_bits() | rhs.varying_bits();
            Interval::new((lhs.min ^ rhs.min) & !varying, (lhs.min ^ rhs.min) | varying)
        })
    }

    /// The integers extended or truncated to `width` bits.
    pub fn resize(self, width: u32, sign: Sign) -> Self {
        Self::collect_results(width, sign, NoWrap::NONE, self.intervals(sign))
    }

    /// The integers truncated to `width` bits.
    pub fn truncate(self, width: u32, no_wrap: NoWrap) -> Self {
        let [signed, unsigned] = [Sign::Signed, Sign::Unsigned]
            .map(|sign| Self::collect_results(width, sign, no_wrap, self.intervals(sign)));
        signed.intersect(unsigned)
    }

    /// The `i1` results of a comparison that is true for the orderings that `predicate` accepts.
    pub fn compare(self, rhs: Self, sign: Sign, predicate: impl Fn(Ordering) -> bool) -> Self {
        let orderings = self.interval_pairs(rhs, sign).flat_map(|(lhs, rhs)| {
            [
                (lhs.min < rhs.max).then_some(Ordering::Less),
                lhs.intersect(rhs).map(|_| Ordering::Equal),
                (lhs.max > rhs.min).then_some(Ordering::Greater),
            ]
        });
        let results = orderings.flatten().map(|ordering| Self::constant(1, predicate(ordering).into()));
        results.fold(Self::empty(1), Self::union)
    }
}

//! Arithmetic, bitwise operations and comparisons on [`ApInt`].

use std::cmp::Ordering;

use super::ApInt;

/// Evaluates an expression on the exact signed or unsigned readings of two integers and wraps the result to their
/// width. Gives the result and whether wrapping changed it. Narrow operands are read as `i128`, wide ones as `BigInt`.
macro_rules! exactly {
    ($lhs:expr, $rhs:expr, $signed:expr, |$a:ident, $b:ident| $body:expr) => {
        if let (Some($a), Some($b)) = ($lhs.narrow_reading($signed), $rhs.narrow_reading($signed)) {
            let exact: i128 = $body;
            let wrapped = ApInt::from_u64($lhs.width(), exact as u64);
            let overflow = wrapped.narrow_reading($signed) != Some(exact);
            (wrapped, overflow)
        } else {
            let ($a, $b) = (&$lhs.to_bigint($signed), &$rhs.to_bigint($signed));
            let exact = $body;
            let wrapped = ApInt::from_bigint($lhs.width(), &exact);
            let overflow = wrapped.to_bigint($signed) != exact;
            (wrapped, overflow)
        }
    };
}

fn unless_overflow((value, overflow): (ApInt, bool)) -> Option<ApInt> {
    (!overflow).then_some(value)
}

impl ApInt {
    #[inline]
    fn narrow_reading(&self, signed: bool) -> Option<i128> {
        if signed { self.narrow_signed().map(i128::from) } else { self.narrow().map(i128::from) }
    }

    #[inline]
    fn zip_words(&self, rhs: &Self, mut combine: impl FnMut(u64, u64) -> u64) -> Self {
        debug_assert_eq!(self.width(), rhs.width());
        Self::from_words(self.width(), self.words().iter().zip(rhs.words()).map(|(&a, &b)| combine(a, b)), 0)
    }

    /// Bitwise and.
    #[inline]
    pub fn and(&self, rhs: &Self) -> Self {
        self.zip_words(rhs, |a, b| a & b)
    }

    /// Bitwise or.
    #[inline]
    pub fn or(&self, rhs: &Self) -> Self {
        self.zip_words(rhs, |a, b| a | b)
    }

    /// Bitwise exclusive or.
    #[inline]
    pub fn xor(&self, rhs: &Self) -> Self {
        self.zip_words(rhs, |a, b| a ^ b)
    }

    /// Flips every bit.
    #[inline]
    pub fn not(&self) -> Self {
        self.zip_words(self, |a, _| !a)
    }

    /// Wrapping addition.
    #[inline]
    pub fn add(&self, rhs: &Self) -> Self {
        let mut carry = false;
        self.zip_words(rhs, |a, b| {
            let sum;
            (sum, carry) = a.carrying_add(b, carry);
            sum
        })
    }

    /// Wrapping subtraction.
    #[inline]
    pub fn sub(&self, rhs: &Self) -> Self {
        let mut borrow = false;
        self.zip_words(rhs, |a, b| {
            let difference;
            (difference, borrow) = a.borrowing_sub(b, borrow);
            difference
        })
    }

    /// Wrapping multiplication.
    #[inline]
    pub fn mul(&self, rhs: &Self) -> Self {
        match (self.narrow(), rhs.narrow()) {
            (Some(a), Some(b)) => Self::from_u64(self.width(), a.wrapping_mul(b)),
            _ => Self::from_bigint(self.width(), &(self.to_bigint(true) * rhs.to_bigint(true))),
        }
    }

    /// Wrapping negation.
    #[inline]
    pub fn neg(&self) -> Self {
        Self::zero(self.width()).sub(self)
    }

    /// The magnitude of the signed reading; the most negative value stays as it is.
    pub fn abs(&self) -> Self {
        if self.is_negative() { self.neg() } else { self.clone() }
    }

    /// The wrapped sum, and whether it overflowed as signed.
    pub fn sadd_overflow(&self, rhs: &Self) -> (Self, bool) {
        exactly!(self, rhs, true, |a, b| a + b)
    }

    /// The wrapped sum, and whether it overflowed as unsigned.
    pub fn uadd_overflow(&self, rhs: &Self) -> (Self, bool) {
        exactly!(self, rhs, false, |a, b| a + b)
    }

    /// The wrapped difference, and whether it overflowed as signed.
    pub fn ssub_overflow(&self, rhs: &Self) -> (Self, bool) {
        exactly!(self, rhs, true, |a, b| a - b)
    }

    /// The wrapped difference, and whether it overflowed as unsigned.
    pub fn usub_overflow(&self, rhs: &Self) -> (Self, bool) {
        exactly!(self, rhs, false, |a, b| a - b)
    }

    /// The wrapped product, and whether it overflowed as signed.
    pub fn smul_overflow(&self, rhs: &Self) -> (Self, bool) {
        exactly!(self, rhs, true, |a, b| a * b)
    }

    /// The wrapped product, and whether it overflowed as unsigned.
    pub fn umul_overflow(&self, rhs: &Self) -> (Self, bool) {
        (self.mul(rhs), !self.umul_high(rhs).is_zero())
    }

    /// The high half of the signed product of twice the width.
    pub fn smul_high(&self, rhs: &Self) -> Self {
        exactly!(self, rhs, true, |a, b| (a * b) >> self.width()).0
    }

    /// The high half of the unsigned product of twice the width.
    pub fn umul_high(&self, rhs: &Self) -> Self {
        let width = self.width();
        match (self.narrow(), rhs.narrow()) {
            (Some(a), Some(b)) => Self::from_u128(width, (u128::from(a) * u128::from(b)) >> width),
            _ => Self::from_biguint(width, &((self.to_biguint() * rhs.to_biguint()) >> width)),
        }
    }

    fn divide(&self, rhs: &Self, signed: bool) -> Option<Self> {
        if rhs.is_zero() { None } else { unless_overflow(exactly!(self, rhs, signed, |a, b| a / b)) }
    }

    fn remainder(&self, rhs: &Self, signed: bool) -> Option<Self> {
        (!rhs.is_zero()).then(|| exactly!(self, rhs, signed, |a, b| a % b).0)
    }

    /// Signed division toward zero; `None` on division by zero or overflow.
    pub fn sdiv(&self, rhs: &Self) -> Option<Self> {
        self.divide(rhs, true)
    }

    /// Unsigned division; `None` on division by zero.
    pub fn udiv(&self, rhs: &Self) -> Option<Self> {
        self.divide(rhs, false)
    }

    /// The remainder with the sign of `self`; `None` on division by zero.
    pub fn srem(&self, rhs: &Self) -> Option<Self> {
        self.remainder(rhs, true)
    }

    /// The unsigned remainder; `None` on division by zero.
    pub fn urem(&self, rhs: &Self) -> Option<Self> {
        self.remainder(rhs, false)
    }

    /// Signed division toward negative infinity; `None` on division by zero or overflow.
    pub fn floor_sdiv(&self, rhs: &Self) -> Option<Self> {
        let round_down = !self.srem(rhs)?.is_zero() && self.is_negative() != rhs.is_negative();
        Some(self.sdiv(rhs)?.sub(&Self::from_u64(self.width(), round_down.into())))
    }

    /// Signed division toward positive infinity; `None` on division by zero or overflow.
    pub fn ceil_sdiv(&self, rhs: &Self) -> Option<Self> {
        let round_up = !self.srem(rhs)?.is_zero() && self.is_negative() == rhs.is_negative();
        Some(self.sdiv(rhs)?.add(&Self::from_u64(self.width(), round_up.into())))
    }

    /// Unsigned division rounding up; `None` on division by zero.
    pub fn ceil_udiv(&self, rhs: &Self) -> Option<Self> {
        let round_up = !self.urem(rhs)?.is_zero();
        Some(self.udiv(rhs)?.add(&Self::from_u64(self.width(), round_up.into())))
    }

    /// Shifts left. Shifting by the width or more gives zero.
    #[inline]
    pub fn shl(&self, amount: u32) -> Self {
        match self.narrow() {
            Some(bits) => Self::from_u64(self.width(), bits.unbounded_shl(amount)),
            None => Self::from_biguint(self.width(), &(self.to_biguint() << amount.min(self.width()))),
        }
    }

    /// Shifts right, filling with zeros. Shifting by the width or more gives zero.
    #[inline]
    pub fn lshr(&self, amount: u32) -> Self {
        match self.narrow() {
            Some(bits) => Self::from_u64(self.width(), bits.unbounded_shr(amount)),
            None => Self::from_biguint(self.width(), &(self.to_biguint() >> amount)),
        }
    }

    /// Shifts right, filling with the sign bit. Shifting by the width or more leaves only copies of it.
    #[inline]
    pub fn ashr(&self, amount: u32) -> Self {
        if self.is_negative() { self.not().lshr(amount).not() } else { self.lshr(amount) }
    }

    /// The unsigned reading as a shift amount, if it is below the width.
    pub fn to_shift_amount(&self) -> Option<u32> {
        self.to_u64().filter(|&amount| amount < self.width().into()).map(|amount| amount as u32)
    }

    /// Compares the unsigned readings.
    #[inline]
    pub fn cmp_unsigned(&self, rhs: &Self) -> Ordering {
        debug_assert_eq!(self.width(), rhs.width());
        self.words().iter().rev().cmp(rhs.words().iter().rev())
    }

    /// Compares the signed readings.
    #[inline]
    pub fn cmp_signed(&self, rhs: &Self) -> Ordering {
        rhs.is_negative().cmp(&self.is_negative()).then_with(|| self.cmp_unsigned(rhs))
    }

    /// The smaller by signed reading.
    pub fn smin(&self, rhs: &Self) -> Self {
        std::cmp::min_by(self, rhs, |a, b| a.cmp_signed(b)).clone()
    }

    /// The larger by signed reading.
    pub fn smax(&self, rhs: &Self) -> Self {
        std::cmp::max_by(self, rhs, |a, b| a.cmp_signed(b)).clone()
    }

    /// The smaller by unsigned reading.
    pub fn umin(&self, rhs: &Self) -> Self {
        std::cmp::min_by(self, rhs, |a, b| a.cmp_unsigned(b)).clone()
    }

    /// The larger by unsigned reading.
    pub fn umax(&self, rhs: &Self) -> Self {
        std::cmp::max_by(self, rhs, |a, b| a.cmp_unsigned(b)).clone()
    }
}

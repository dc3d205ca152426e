//! Fixed-width integers: storage, conversions and queries.

mod arithmetic;
pub(crate) mod decimal;

use std::fmt;

use num_bigint::{BigInt, BigUint, Sign};

/// A two's complement integer of a fixed width. It has no signedness: each operation says how it reads the bits.
///
/// Both operands of a binary operation must have the same width. Widths up to 64 never allocate.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct ApInt(Repr);

/// Bits above the width are always zero, so equal values have equal representations.
#[derive(Clone, PartialEq, Eq, Hash)]
enum Repr {
    Narrow { width: u32, bits: u64 },
    Wide { width: u32, words: Box<[u64]> },
}

/// A word with the low `width` bits set, for `width <= 64`.
#[inline]
fn low_mask(width: u32) -> u64 {
    !u64::MAX.unbounded_shl(width)
}

impl ApInt {
    /// The widest integer that a type can have.
    pub const MAX_WIDTH: u32 = 16_777_215;

    /// The low `width` bits of `value`, zero-extended if needed.
    #[inline]
    pub fn from_u64(width: u32, value: u64) -> Self {
        if width <= 64 {
            Self(Repr::Narrow { width, bits: value & low_mask(width) })
        } else {
            Self::from_words(width, [value], 0)
        }
    }

    /// The low `width` bits of `value`, sign-extended if needed.
    #[inline]
    pub fn from_i64(width: u32, value: i64) -> Self {
        if width <= 64 {
            Self::from_u64(width, value as u64)
        } else {
            Self::from_words(width, [value as u64], (value >> 63) as u64)
        }
    }

    /// The low `width` bits of `value`, zero-extended if needed.
    pub fn from_u128(width: u32, value: u128) -> Self {
        Self::from_words(width, [value as u64, (value >> 64) as u64], 0)
    }

    /// The low `width` bits of `words` (least significant first), continued with copies of `fill`.
    fn from_words(width: u32, words: impl IntoIterator<Item = u64>, fill: u64) -> Self {
        let mut source = words.into_iter();
        if width <= 64 {
            return Self::from_u64(width, source.next().unwrap_or(fill));
        }
        let mut words: Box<[u64]> = (0..width.div_ceil(64)).map(|_| source.next().unwrap_or(fill)).collect();
        words[words.len() - 1] &= low_mask((width - 1) % 64 + 1);
        Self(Repr::Wide { width, words })
    }

    /// The low `width` bits of the two's complement form of `value`.
    pub fn from_bigint(width: u32, value: &BigInt) -> Self {
        let magnitude = Self::from_biguint(width, value.magnitude());
        if value.sign() == Sign::Minus { magnitude.neg() } else { magnitude }
    }

    pub(crate) fn from_biguint(width: u32, value: &BigUint) -> Self {
        Self::from_words(width, value.iter_u64_digits(), 0)
    }

    /// The low `width` bits of `bytes` (least significant first), zero-extended if needed.
    #[inline]
    pub fn from_le_bytes(width: u32, bytes: &[u8]) -> Self {
        let word = |chunk: &[u8]| chunk.iter().rev().fold(0, |word, &byte| word << 8 | u64::from(byte));
        Self::from_words(width, bytes.chunks(8).map(word), 0)
    }

    /// Zero.
    #[inline]
    pub fn zero(width: u32) -> Self {
        Self::from_u64(width, 0)
    }

    /// One.
    #[inline]
    pub fn one(width: u32) -> Self {
        Self::from_u64(width, 1)
    }

    /// Minus one, which is also the largest unsigned value.
    #[inline]
    pub fn all_ones(width: u32) -> Self {
        Self::from_i64(width, -1)
    }

    /// The most negative signed value.
    pub fn signed_min(width: u32) -> Self {
        Self::signed_max(width).not()
    }

    /// The largest signed value.
    pub fn signed_max(width: u32) -> Self {
        Self::all_ones(width).lshr(1)
    }

    /// The number of bits.
    #[inline]
    pub fn width(&self) -> u32 {
        let (Repr::Narrow { width, .. } | Repr::Wide { width, .. }) = self.0;
        width
    }

    /// The bits, least significant word first. There is always at least one word.
    #[inline]
    pub fn words(&self) -> &[u64] {
        match &self.0 {
            Repr::Narrow { bits, .. } => std::slice::from_ref(bits),
            Repr::Wide { words, .. } => words,
        }
    }

    /// The unsigned reading, if the width is at most 64.
    #[inline]
    fn narrow(&self) -> Option<u64> {
        match self.0 {
            Repr::Narrow { bits, .. } => Some(bits),
            Repr::Wide { .. } => None,
        }
    }

    /// The signed reading, if the width is at most 64.
    #[inline]
    fn narrow_signed(&self) -> Option<i64> {
        self.narrow().map(|bits| {
            let unused = 64 - self.width();
            (bits as i64).unbounded_shl(unused).unbounded_shr(unused)
        })
    }

    /// The signed reading, if it fits.
    #[inline]
    pub fn to_i64(&self) -> Option<i64> {
        self.narrow_signed().or_else(|| (self.significant_bits() <= 64).then(|| self.words()[0] as i64))
    }

    /// The unsigned reading, if it fits.
    #[inline]
    pub fn to_u64(&self) -> Option<u64> {
        self.narrow().or_else(|| (self.active_bits() <= 64).then(|| self.words()[0]))
    }

    /// The low 128 bits.
    pub fn low_u128(&self) -> u128 {
        self.words().iter().take(2).rev().fold(0, |bits, &word| bits << 64 | u128::from(word))
    }

    /// The signed or unsigned reading.
    pub fn to_bigint(&self, signed: bool) -> BigInt {
        if signed && self.is_negative() { -BigInt::from(self.neg().to_biguint()) } else { self.to_biguint().into() }
    }

    pub(crate) fn to_biguint(&self) -> BigUint {
        BigUint::new(self.words().iter().flat_map(|&word| [word as u32, (word >> 32) as u32]).collect())
    }

    /// Appends `ceil(width / 8)` bytes, least significant first.
    #[inline]
    pub fn write_le_bytes(&self, out: &mut Vec<u8>) {
        let end = out.len() + self.width().div_ceil(8) as usize;
        for word in self.words() {
            out.extend_from_slice(&word.to_le_bytes());
        }
        out.truncate(end);
    }

    /// Appends the signed or unsigned reading in decimal.
    pub fn write_decimal(&self, signed: bool, out: &mut String) {
        if signed && let Some(value) = self.to_i64() {
            out.push_str(itoa::Buffer::new().format(value));
        } else if let Some(value) = self.to_u64() {
            out.push_str(itoa::Buffer::new().format(value));
        } else {
            out.push_str(&self.to_bigint(signed).to_str_radix(10));
        }
    }

    /// Whether bit `index` is set; bits past the width are not.
    #[inline]
    pub fn bit(&self, index: u32) -> bool {
        self.words().get(index as usize / 64).is_some_and(|word| word >> (index % 64) & 1 != 0)
    }

    /// Whether no bit is set.
    #[inline]
    pub fn is_zero(&self) -> bool {
        self.to_u64() == Some(0)
    }

    /// Whether the unsigned reading is one.
    #[inline]
    pub fn is_one(&self) -> bool {
        self.to_u64() == Some(1)
    }

    /// Whether every bit is set.
    #[inline]
    pub fn is_all_ones(&self) -> bool {
        self.count_ones() == self.width()
    }

    /// Whether the sign bit is set.
    #[inline]
    pub fn is_negative(&self) -> bool {
        self.bit(self.width().saturating_sub(1))
    }

    /// Whether this is the most negative signed value.
    pub fn is_signed_min(&self) -> bool {
        self.is_negative() && self.is_power_of_two()
    }

    /// Whether this is the largest signed value.
    pub fn is_signed_max(&self) -> bool {
        !self.is_negative() && self.count_ones() + 1 == self.width()
    }

    /// Whether exactly one bit is set.
    pub fn is_power_of_two(&self) -> bool {
        self.count_ones() == 1
    }

    /// The number of set bits.
    #[inline]
    pub fn count_ones(&self) -> u32 {
        self.words().iter().map(|word| word.count_ones()).sum()
    }

    /// The number of clear bits above the highest set one.
    pub fn leading_zeros(&self) -> u32 {
        self.width() - self.active_bits()
    }

    /// The number of clear bits below the lowest set one; the width for zero.
    pub fn trailing_zeros(&self) -> u32 {
        let words = self.words();
        words.iter().position(|&word| word != 0).map_or(self.width(), |i| i as u32 * 64 + words[i].trailing_zeros())
    }

    /// The smallest width that holds the unsigned reading.
    pub fn active_bits(&self) -> u32 {
        let words = self.words();
        words.iter().rposition(|&word| word != 0).map_or(0, |i| (i as u32 + 1) * 64 - words[i].leading_zeros())
    }

    /// The smallest width that holds the signed reading, sign bit included.
    pub fn significant_bits(&self) -> u32 {
        1 + if self.is_negative() { self.not().active_bits() } else { self.active_bits() }
    }

    /// Changes the width, keeping the unsigned reading where it fits.
    #[inline]
    pub fn zext_or_trunc(&self, width: u32) -> Self {
        Self::from_words(width, self.words().iter().copied(), 0)
    }

    /// Changes the width, keeping the signed reading where it fits.
    #[inline]
    pub fn sext_or_trunc(&self, width: u32) -> Self {
        match self.narrow_signed() {
            Some(value) => Self::from_i64(width, value),
            None if self.is_negative() => self.not().zext_or_trunc(width).not(),
            None => self.zext_or_trunc(width),
        }
    }

    /// Widens with zeros.
    #[inline]
    pub fn zext(&self, width: u32) -> Self {
        self.zext_or_trunc(width)
    }

    /// Widens with copies of the sign bit.
    #[inline]
    pub fn sext(&self, width: u32) -> Self {
        self.sext_or_trunc(width)
    }

    /// Keeps the low `width` bits.
    #[inline]
    pub fn trunc(&self, width: u32) -> Self {
        self.zext_or_trunc(width)
    }
}

impl fmt::Debug for ApInt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} : i{}", self.to_bigint(true), self.width())
    }
}

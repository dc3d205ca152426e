//! The float formats and the parameters that tell them apart.

/// Which values other than finite numbers a format has, and how it encodes them.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum NonFinite {
    /// The top exponent holds the infinities and NaNs.
    Ieee,
    /// No infinity; NaN has every exponent and fraction bit set.
    NanAllOnes,
    /// No infinity; the only NaN takes the place of negative zero.
    NanNegativeZero,
    /// Every bit pattern is a number.
    None,
}

struct Layout {
    keyword: &'static str,
    width: u32,
    precision: u32,
    min_exponent: i32,
    max_exponent: i32,
    non_finite: NonFinite,
}

macro_rules! float_formats {
    ($($(#[$doc:meta])* $name:ident = $keyword:literal, $width:literal, $precision:literal,
        $min:literal..=$max:literal, $non_finite:ident;)*) => {
        /// A binary floating-point format.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
        pub enum FloatFormat {
            $($(#[$doc])* $name,)*
        }

        impl FloatFormat {
            /// Every format, so that `format as usize` is its index.
            pub const ALL: [FloatFormat; 18] = [$(Self::$name),*];

            /// The format that a type keyword such as `bf16` names.
            pub fn from_keyword(keyword: &str) -> Option<Self> {
                match keyword {
                    $($keyword => Some(Self::$name),)*
                    _ => None,
                }
            }
        }

        static LAYOUTS: [Layout; 18] = [$(Layout {
            keyword: $keyword,
            width: $width,
            precision: $precision,
            min_exponent: $min,
            max_exponent: $max,
            non_finite: NonFinite::$non_finite,
        }),*];
    };
}

// Keyword, width, precision, exponents of normal numbers, non-finite values.
float_formats! {
    /// 4 bits, finite only.
    F4E2M1FN = "f4E2M1FN", 4, 2, 0..=2, None;
    /// 6 bits with 2 of exponent, finite only.
    F6E2M3FN = "f6E2M3FN", 6, 4, 0..=2, None;
    /// 6 bits with 3 of exponent, finite only.
    F6E3M2FN = "f6E3M2FN", 6, 3, -2..=4, None;
    /// 8 bits with 5 of exponent, in the manner of IEEE 754.
    F8E5M2 = "f8E5M2", 8, 3, -14..=15, Ieee;
    /// 8 bits with 4 of exponent, in the manner of IEEE 754.
    F8E4M3 = "f8E4M3", 8, 4, -6..=7, Ieee;
    /// 8 bits with 4 of exponent, without infinities.
    F8E4M3FN = "f8E4M3FN", 8, 4, -6..=8, NanAllOnes;
    /// 8 bits with 5 of exponent, without infinities or negative zero.
    F8E5M2FNUZ = "f8E5M2FNUZ", 8, 3, -15..=15, NanNegativeZero;
    /// 8 bits with 4 of exponent, without infinities or negative zero.
    F8E4M3FNUZ = "f8E4M3FNUZ", 8, 4, -7..=7, NanNegativeZero;
    /// Like [`Self::F8E4M3FNUZ`], with an exponent bias of 11.
    F8E4M3B11FNUZ = "f8E4M3B11FNUZ", 8, 4, -10..=4, NanNegativeZero;
    /// 8 bits with 3 of exponent, in the manner of IEEE 754.
    F8E3M4 = "f8E3M4", 8, 5, -2..=3, Ieee;
    /// 8 bits of exponent alone: powers of two and NaN, without sign or zero.
    F8E8M0FNU = "f8E8M0FNU", 8, 1, -127..=127, NanAllOnes;
    /// The upper half of an `f32`.
    BF16 = "bf16", 16, 8, -126..=127, Ieee;
    /// IEEE 754 binary16.
    F16 = "f16", 16, 11, -14..=15, Ieee;
    /// 19 bits: the range of `f32` with the precision of `f16`.
    TF32 = "tf32", 19, 11, -126..=127, Ieee;
    /// IEEE 754 binary32.
    F32 = "f32", 32, 24, -126..=127, Ieee;
    /// IEEE 754 binary64.
    F64 = "f64", 64, 53, -1022..=1023, Ieee;
    /// The x87 extended format, which stores its integer bit.
    F80 = "f80", 80, 64, -16382..=16383, Ieee;
    /// IEEE 754 binary128.
    F128 = "f128", 128, 113, -16382..=16383, Ieee;
}

impl FloatFormat {
    #[inline]
    const fn layout(self) -> &'static Layout {
        &LAYOUTS[self as usize]
    }

    /// The name of the format's type in IR text.
    #[inline]
    pub const fn keyword(self) -> &'static str {
        self.layout().keyword
    }

    /// The number of bits in a value.
    #[inline]
    pub const fn width(self) -> u32 {
        self.layout().width
    }

    /// The precision in bits, counting the integer bit: 24 for `f32`.
    #[inline]
    pub const fn mantissa_width(self) -> u32 {
        self.layout().precision
    }

    /// The binary exponent of the smallest normal number.
    #[inline]
    pub const fn min_exponent(self) -> i32 {
        self.layout().min_exponent
    }

    /// The binary exponent of the largest number.
    #[inline]
    pub const fn max_exponent(self) -> i32 {
        self.layout().max_exponent
    }

    /// Whether the format has infinities.
    pub fn has_infinity(self) -> bool {
        self.non_finite() == NonFinite::Ieee
    }

    /// Whether the format has a zero and subnormal numbers.
    pub fn has_zero(self) -> bool {
        self != Self::F8E8M0FNU
    }

    /// Whether the format has negative numbers.
    pub fn has_sign(self) -> bool {
        self != Self::F8E8M0FNU
    }

    #[inline]
    pub(super) fn non_finite(self) -> NonFinite {
        self.layout().non_finite
    }

    /// The number of significand bits after the binary point.
    #[inline]
    pub(super) fn fraction_width(self) -> u32 {
        self.mantissa_width() - 1
    }

    /// The position of the exponent field, which is the number of stored significand bits.
    #[inline]
    pub(super) fn exponent_shift(self) -> u32 {
        self.fraction_width() + u32::from(self == Self::F80)
    }

    /// What is added to the exponent of a normal number to give its exponent field.
    #[inline]
    pub(super) fn bias(self) -> i32 {
        i32::from(self.has_zero()) - self.min_exponent()
    }

    /// All bits but the sign.
    #[inline]
    pub(super) fn magnitude_mask(self) -> u128 {
        low_mask(self.width() - u32::from(self.has_sign()))
    }

    /// The sign bit if `negative` and the format has one, else zero.
    #[inline]
    pub(super) fn sign_bit(self, negative: bool) -> u128 {
        u128::from(negative && self.has_sign()) << (self.width() - 1)
    }
}

/// A value with the low `width` bits set.
#[inline]
pub(super) fn low_mask(width: u32) -> u128 {
    !u128::MAX.unbounded_shl(width)
}

//! Float literals as IR text spells them.

use std::fmt::Write;

use num_bigint::BigUint;
use num_traits::ToPrimitive;

use super::{ApFloat, Class, FloatFormat, Magnitude, RoundingMode};

/// The number of significant digits that a literal has when they identify its value.
const SHORT_DIGITS: u32 = 6;

/// The most places that a literal without exponent may have between its point and its digits.
const MAX_PADDING: i32 = 3;

/// A fraction just above the number of bits per decimal digit. Printed digits depend on this very approximation.
const BITS_PER_DIGIT: (u32, u32) = (196, 59);

/// Every power of five that fits.
static POWERS_OF_FIVE: [u128; 56] = {
    let mut powers = [1; 56];
    let mut i = 1;
    while i < powers.len() {
        powers[i] = powers[i - 1] * 5;
        i += 1;
    }
    powers
};

fn power_of_five(exponent: u32) -> Option<u128> {
    POWERS_OF_FIVE.get(exponent as usize).copied()
}

fn big_power_of_five(exponent: u32) -> BigUint {
    BigUint::from(5u8).pow(exponent)
}

/// The positive number `digits * 10^exponent`.
#[derive(Clone, Copy)]
struct Decimal {
    digits: u128,
    exponent: i32,
}

impl Decimal {
    /// Shortens `number` to at most `precision` digits, with no trailing zero.
    ///
    /// The text format fixes two steps. The exact expansion is first cut, by an estimate from its length in bits, to
    /// about `precision` digits; only a digit that survives the cut can round the others up.
    fn approximate(number: Magnitude, precision: u32) -> Self {
        let zeros = number.significand.trailing_zeros();
        let number = Magnitude { significand: number.significand >> zeros, exponent: number.exponent + zeros as i32 };
        let (bits, per_digits) = BITS_PER_DIGIT;
        let spare_bits = expansion_bits(number).saturating_sub((precision * bits).div_ceil(per_digits));
        let mut exponent = number.exponent.min(0) + (spare_bits * per_digits / bits) as i32;
        let mut digits = floor_scaled(number, -exponent);

        let excess = (digits.ilog10() + 1).saturating_sub(precision);
        if excess > 0 {
            let unit = 10u128.pow(excess);
            digits = (digits + unit / 2) / unit;
            exponent += excess as i32;
        }
        while digits.is_multiple_of(10) {
            digits /= 10;
            exponent += 1;
        }
        Self { digits, exponent }
    }

    /// The nearest value of `format`.
    fn to_float(self, format: FloatFormat) -> ApFloat {
        let Self { digits, exponent } = self;
        let fives = exponent.unsigned_abs();
        let number = self.to_binary_in_128_bits(format).unwrap_or_else(|| match exponent {
            0.. => Magnitude::from_big(&(big_power_of_five(fives) * digits), exponent, false),
            _ => Magnitude::from_ratio(digits.into(), &big_power_of_five(fives), exponent),
        });
        ApFloat::round(format, false, number, RoundingMode::NearestTiesToEven).0
    }

    fn to_binary_in_128_bits(self, format: FloatFormat) -> Option<Magnitude> {
        let Self { digits, exponent } = self;
        let scale = power_of_five(exponent.unsigned_abs())?;
        if exponent >= 0 {
            return Some(Magnitude { significand: digits.checked_mul(scale)?, exponent });
        }
        let shift = digits.leading_zeros();
        let quotient = (digits << shift) / scale;
        let significand = quotient | u128::from(quotient * scale != digits << shift);
        (quotient >> (format.mantissa_width() + 2) != 0)
            .then_some(Magnitude { significand, exponent: exponent - shift as i32 })
    }
}

/// The length in bits of the integer that all the decimal digits of `number` form. Its significand must be odd.
fn expansion_bits(number: Magnitude) -> u32 {
    if number.exponent >= 0 {
        return number.log2() as u32 + 1;
    }
    let fives = number.exponent.unsigned_abs();
    let log2 = (number.significand as f64).log2() + f64::from(fives) * (std::f64::consts::LOG2_10 - 1.0);
    let (below, above) = ((log2 - 1e-9) as u32, (log2 + 1e-9) as u32);
    if below == above { below + 1 } else { (big_power_of_five(fives) * number.significand).bits() as u32 }
}

/// The whole part of `number * 10^tens`, which must fit.
fn floor_scaled(number: Magnitude, tens: i32) -> u128 {
    let twos = number.exponent + tens;
    let [(fives_up, fives_down), (twos_up, twos_down)] =
        [tens, twos].map(|power| (power.max(0).unsigned_abs(), power.min(0).unsigned_abs()));
    let in_128_bits = || {
        let product = number.significand.checked_mul(power_of_five(fives_up)?)?;
        let shifted = (twos_up <= product.leading_zeros()).then(|| (product << twos_up).unbounded_shr(twos_down))?;
        Some(shifted / power_of_five(fives_down)?)
    };
    in_128_bits().unwrap_or_else(|| {
        let shifted = (big_power_of_five(fives_up) * number.significand) << twos_up >> twos_down;
        (shifted / big_power_of_five(fives_down)).to_u128().unwrap_or(u128::MAX)
    })
}

fn push_zeros(count: usize, out: &mut String) {
    out.extend(std::iter::repeat_n('0', count));
}

/// Writes `d.ddd`, padded with zeros to `places` places, then `marker` and an exponent of `exponent_width` digits or more.
fn write_scientific(decimal: Decimal, places: usize, marker: char, exponent_width: usize, out: &mut String) {
    let mut buffer = itoa::Buffer::new();
    let (first, rest) = buffer.format(decimal.digits).split_at(1);
    let exponent = decimal.exponent + rest.len() as i32;
    out.extend([first, ".", rest]);
    push_zeros(places.saturating_sub(rest.len()), out);
    out.extend([marker, if exponent < 0 { '-' } else { '+' }]);
    let exponent = buffer.format(exponent.unsigned_abs());
    push_zeros(exponent_width.saturating_sub(exponent.len()), out);
    out.push_str(exponent);
}

/// Writes the first decimal form that identifies `number`. Fails, writing nothing, if that form has no point.
fn write_decimal(value: ApFloat, number: Magnitude, out: &mut String) -> bool {
    let short = Decimal::approximate(number, SHORT_DIGITS);
    if short.to_float(value.format) == value.abs() {
        write_scientific(short, SHORT_DIGITS as usize, 'e', 2, out);
        return true;
    }
    let (bits, per_digits) = BITS_PER_DIGIT;
    let precision = 2 + value.format.mantissa_width() * per_digits / bits;
    let full = Decimal::approximate(number, precision);
    let mut buffer = itoa::Buffer::new();
    let digits = buffer.format(full.digits);
    let whole_digits = digits.len() as i32 + full.exponent;
    if full.exponent > MAX_PADDING || whole_digits > precision as i32 || whole_digits <= -MAX_PADDING {
        write_scientific(full, 1, 'E', 1, out);
    } else if full.exponent >= 0 {
        return false;
    } else if whole_digits > 0 {
        let (whole, fraction) = digits.split_at(whole_digits as usize);
        out.extend([whole, ".", fraction]);
    } else {
        out.push_str("0.");
        push_zeros(whole_digits.unsigned_abs() as usize, out);
        out.push_str(digits);
    }
    true
}

impl ApFloat {
    /// Appends the literal that IR text uses, and tells whether that is the bit pattern in hexadecimal.
    ///
    /// The literal has six digits and an exponent if those identify the value, and otherwise the format's full
    /// precision. Infinities, NaNs and whole numbers that would have no point are written as bits.
    pub fn write_literal(&self, out: &mut String) -> bool {
        let start = out.len();
        if self.is_negative() {
            out.push('-');
        }
        match self.class() {
            Class::Zero => out.push_str("0.000000e+00"),
            Class::Number(number) if write_decimal(*self, number, out) => {}
            _ => {
                out.truncate(start);
                // Writing to a string cannot fail.
                let _ = write!(out, "0x{:X}", self.to_bits());
                return true;
            }
        }
        false
    }
}

//! Number literals, and the values that they have in each type.

use bstr::ByteSlice;
use lamella_numbers::{ApFloat, ApInt, BigInt, FloatFormat, parse_decimal};

use super::Parser;
use crate::types::Signedness;
use crate::{DYNAMIC, Result, Type};

/// A literal whose type is not known yet.
#[derive(Clone, Copy)]
pub(super) struct Number<'a> {
    position: usize,
    is_negative: bool,
    /// 10 or 16.
    radix: u32,
    pub is_float: bool,
    /// The text after the sign and any `0x`.
    digits: &'a [u8],
}

impl Number<'_> {
    /// The value of an integer without its sign, if that fits.
    #[inline]
    fn magnitude(self) -> Option<u64> {
        self.digits.iter().try_fold(0u64, |value, &digit| {
            value.checked_mul(self.radix.into())?.checked_add(char::from(digit).to_digit(self.radix)?.into())
        })
    }

    /// The value of an integer without its sign, if that fits in `width` bits.
    #[inline]
    fn magnitude_in(self, width: u32) -> Option<ApInt> {
        if let Some(value) = self.magnitude() {
            return (u64::BITS - value.leading_zeros() <= width).then(|| ApInt::from_u64(width, value));
        }
        // Each digit is worth at least three bits, which settles a huge literal without converting it.
        let digits = self.digits.trim_start_with(|digit| digit == '0');
        let parse = || if self.radix == 10 { parse_decimal(digits) } else { BigInt::parse_bytes(digits, self.radix) };
        let value = (3 * (digits.len() - 1) < width as usize).then(parse)??;
        (value.bits() <= width.into()).then(|| ApInt::from_bigint(width, &value))
    }
}

impl<'a> Parser<'a> {
    #[inline]
    pub(super) fn at_number(&self) -> bool {
        self.peek().is_ascii_digit() || self.at("-")
    }

    /// The end of the digits from `start`.
    #[inline]
    pub(super) fn scan_digits(&self, start: usize) -> usize {
        self.scan(start, |byte| byte.is_ascii_digit())
    }

    #[inline]
    pub(super) fn parse_number(&mut self) -> Result<Number<'a>> {
        let (position, is_negative) = (self.position, self.eat("-"));
        let mut start = self.position;
        let (mut end, mut radix, mut is_float) = (self.scan_digits(start), 10, false);
        match self.text[start..] {
            [b'0', b'x', digit, ..] if digit.is_ascii_hexdigit() => {
                (start, radix) = (start + 2, 16);
                end = self.scan(start, |byte| byte.is_ascii_hexdigit());
            }
            _ if end == start => return Err(self.expected("a number")),
            _ if self.byte_at(end) == b'.' => {
                (end, is_float) = (self.scan_digits(end + 1), true);
                let exponent = end + 1 + usize::from(matches!(self.byte_at(end + 1), b'+' | b'-'));
                if matches!(self.byte_at(end), b'e' | b'E') && self.byte_at(exponent).is_ascii_digit() {
                    end = self.scan_digits(exponent);
                }
            }
            _ => {}
        }
        self.advance_to(end);
        Ok(Number { position, is_negative, radix, is_float, digits: &self.text[start..end] })
    }

    /// The value of `number` in the integer or index type `ty`. A signless type takes either reading of its bits.
    #[inline]
    pub(super) fn integer_value(&self, number: Number<'_>, ty: Type) -> Result<ApInt> {
        let cx = self.cx;
        let refuse = |reason: &str| Err(self.error_at(number.position, format!("{reason} '{}'", ty.display(cx))));
        let (width, signedness) = (ty.integer_width(cx).unwrap_or(64), ty.signedness(cx).unwrap_or(Signedness::Signed));
        if number.is_float {
            return refuse("a floating point literal cannot have the type");
        } else if !ty.is_integer_or_index(cx) {
            return refuse("an integer literal cannot have the type");
        } else if number.is_negative && signedness == Signedness::Unsigned {
            return refuse("a negative integer cannot have the unsigned type");
        }
        let value = number.magnitude_in(width).and_then(|magnitude| match number.is_negative {
            true => Some(magnitude.neg()).filter(|value| value.is_negative() || value.is_zero()),
            false => Some(magnitude).filter(|value| signedness != Signedness::Signed || !value.is_negative()),
        });
        value.map_or_else(|| refuse("integer constant out of range for"), Ok)
    }

    /// The value of `number` in `format`: a decimal fraction, or the bits in hexadecimal.
    #[inline]
    pub(super) fn float_value(&self, number: Number<'_>, format: FloatFormat) -> Result<ApFloat> {
        let refuse = |message: String| self.error_at(number.position, message);
        let keyword = format.keyword();
        if number.is_float {
            let value = number.digits.to_str().ok().and_then(|digits| digits.parse::<f64>().ok());
            let value = value.ok_or_else(|| refuse("malformed floating point literal".into()))?;
            if number.is_negative && !format.has_sign() {
                return Err(refuse(format!("'{keyword}' has no negative values")));
            }
            Ok(ApFloat::from_f64(format, if number.is_negative { -value } else { value }))
        } else if number.radix == 10 {
            Err(refuse(format!("a literal of type '{keyword}' needs a decimal point: '{}.0'", number.digits.as_bstr())))
        } else if number.is_negative {
            Err(refuse("a hexadecimal float literal gives the bits, and cannot have a minus sign".into()))
        } else {
            let bits = number.magnitude_in(format.width());
            let bits =
                bits.ok_or_else(|| refuse(format!("hexadecimal float constant out of range for '{keyword}'")))?;
            Ok(ApFloat::from_apint_bits(format, &bits))
        }
    }

    /// An integer, if one is next.
    #[inline]
    pub fn parse_optional_i64(&mut self) -> Result<Option<i64>> {
        if self.at_number() { self.parse_i64().map(Some) } else { Ok(None) }
    }

    /// An integer, with or without a sign.
    pub fn parse_i64(&mut self) -> Result<i64> {
        let (position, value) = (self.position, self.parse_wide_integer()?);
        value.try_into().map_err(|_| self.error_at(position, "integer value too large"))
    }

    /// An integer that is not negative and fits `T`, which `what` describes.
    pub(super) fn parse_unsigned<T: TryFrom<u64>>(&mut self, what: &str) -> Result<T> {
        if !self.peek().is_ascii_digit() {
            return Err(self.expected(what));
        }
        let (position, value) = (self.position, self.parse_wide_integer()?);
        T::try_from(value as u64).map_err(|_| self.error_at(position, format!("{value} is too large for {what}")))
    }

    fn parse_wide_integer(&mut self) -> Result<i128> {
        if !self.at_number() {
            return Err(self.error(&*self.expected("an integer").message));
        }
        let number = self.parse_number()?;
        match number.magnitude().map(i128::from) {
            _ if number.is_float => {
                Err(self.error_at(number.position, "expected an integer, but found a floating point literal"))
            }
            Some(magnitude) => Ok(if number.is_negative { -magnitude } else { magnitude }),
            None => Err(self.error_at(number.position, "integer value too large")),
        }
    }

    /// An integer, or `?` for [`DYNAMIC`].
    pub fn parse_i64_or_dynamic(&mut self) -> Result<i64> {
        let position = self.position;
        match self.parse_optional_i64()? {
            Some(DYNAMIC) => Err(self.error_at(position, "integer value too large")),
            Some(value) => Ok(value),
            None if self.eat("?") => Ok(DYNAMIC),
            None => Err(self.expected("an integer or '?'")),
        }
    }

    /// An integer of the integer or index type `ty`.
    pub fn parse_integer(&mut self, ty: Type) -> Result<ApInt> {
        let number = self.parse_number()?;
        self.integer_value(number, ty)
    }

    /// A float of this format.
    pub fn parse_float(&mut self, format: FloatFormat) -> Result<ApFloat> {
        let number = self.parse_number()?;
        self.float_value(number, format)
    }
}

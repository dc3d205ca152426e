//! The data of dense arrays, and of dense and sparse elements.

use lamella_numbers::{ApFloat, ApInt, FloatFormat};

use super::Printer;
use crate::attributes::{DenseArray, DenseElements};
use crate::{Attribute, AttributeData, Context, Type};

const ELIDED: &str = "dense_resource<__elided__>";

/// How stored bytes are read.
#[derive(Clone, Copy)]
enum Number {
    Bool,
    Integer { width: u32, is_signed: bool },
    Float(FloatFormat),
}

impl Number {
    fn of(cx: &Context, ty: Type) -> Self {
        match (ty.float_format(), ty.bit_width(cx).unwrap_or(64)) {
            (Some(format), _) => Self::Float(format),
            (None, 1) => Self::Bool,
            (None, width) => Self::Integer { width, is_signed: !ty.is_unsigned_integer(cx) },
        }
    }

    #[inline]
    fn write(self, bytes: &[u8], out: &mut String) {
        match self {
            Self::Bool => out.push_str(if bytes[0] == 0 { "false" } else { "true" }),
            Self::Integer { width, is_signed } => ApInt::from_le_bytes(width, bytes).write_decimal(is_signed, out),
            Self::Float(format) => {
                let bits = bytes.iter().rev().fold(0, |bits, &byte| bits << 8 | u128::from(byte));
                ApFloat::from_bits(format, bits).write_literal(out);
            }
        }
    }
}

/// How many elements a dense attribute stores: one for a splat.
fn stored_count(cx: &Context, dense: Attribute) -> usize {
    match dense.data(cx) {
        AttributeData::DenseElements(elements) => elements.bytes().len() / elements.stride(),
        AttributeData::DenseStrings { strings, .. } => strings.len(),
        _ => 0,
    }
}

/// Whether `dense` is not a splat and has more than `limit` elements.
fn exceeds(cx: &Context, dense: Attribute, limit: Option<u64>) -> bool {
    limit.is_some_and(|limit| stored_count(cx, dense) as u64 > limit.max(1))
}

impl Printer<'_> {
    /// `1, 2, 3`, without brackets.
    pub fn dense_array_elements(&mut self, array: &DenseArray) -> &mut Self {
        let number = Number::of(self.cx, array.element);
        self.comma_separated(array.chunks(), |p, bytes| number.write(bytes, &mut p.out))
    }

    pub(super) fn dense(&mut self, dense: Attribute) -> &mut Self {
        if self.is_dry_run() || exceeds(self.cx, dense, self.options.elide_elements_above) {
            return self.text(ELIDED);
        }
        let hex_above = self.options.hex_above;
        self.text("dense<").dense_data(dense, hex_above).text(">")
    }

    pub(super) fn sparse(&mut self, indices: Attribute, values: Attribute) -> &mut Self {
        let (cx, options) = (self.cx, self.options);
        if self.is_dry_run() || [indices, values].iter().any(|&part| exceeds(cx, part, options.elide_elements_above)) {
            return self.text(ELIDED);
        }
        self.text("sparse<");
        if indices.ty(cx).and_then(|ty| ty.element_count(cx)) != Some(0) {
            self.dense_data(indices, None).text(", ").dense_data(values, options.hex_above);
        }
        self.text(">")
    }

    fn dense_data(&mut self, dense: Attribute, hex_above: Option<u64>) -> &mut Self {
        let cx = self.cx;
        match dense.data(cx) {
            AttributeData::DenseElements(elements) if exceeds(cx, dense, hex_above) => self.elements_as_hex(elements),
            AttributeData::DenseElements(elements) => {
                let element = elements.ty.element_or_self(cx);
                let part = element.complex_element(cx);
                let number = Number::of(cx, part.unwrap_or(element));
                self.nested_lists(elements.ty.dims(cx), elements.bytes().chunks_exact(elements.stride()), |p, bytes| {
                    if part.is_none() {
                        return number.write(bytes, &mut p.out);
                    }
                    let (real, imaginary) = bytes.split_at(bytes.len() / 2);
                    number.write(real, &mut p.text("(").out);
                    number.write(imaginary, &mut p.text(",").out);
                    p.text(")");
                })
            }
            AttributeData::DenseStrings { ty, strings } => {
                self.nested_lists(ty.dims(cx), strings.iter(), |p, string| _ = p.string(string.text(cx)))
            }
            _ => self,
        }
    }

    fn elements_as_hex(&mut self, elements: &DenseElements) -> &mut Self {
        let is_packed = elements.ty.element_or_self(self.cx).integer_width(self.cx) == Some(1);
        self.text("\"0x");
        if is_packed {
            self.hex(&elements.packed_bits());
        } else {
            self.hex(elements.bytes());
        }
        self.text("\"")
    }

    /// `items` as lists within lists, as `shape` says. A single item stands alone.
    fn nested_lists<T>(
        &mut self,
        shape: &[i64],
        items: impl ExactSizeIterator<Item = T>,
        mut print: impl FnMut(&mut Self, T),
    ) -> &mut Self {
        let shape = if items.len() > 1 { shape } else { &[] };
        let mut position = vec![0; shape.len()];
        let mut closed = shape.len();
        self.comma_separated(items, |p, item| {
            p.out.extend(std::iter::repeat_n('[', closed));
            print(p, item);
            closed = 0;
            for (coordinate, &size) in position.iter_mut().zip(shape).rev() {
                *coordinate += 1;
                if *coordinate < size {
                    break;
                }
                *coordinate = 0;
                closed += 1;
                p.out.push(']');
            }
            p.spill_if_large();
        })
    }
}

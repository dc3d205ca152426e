//! Numbers packed into bytes: dense arrays and dense elements.
//!
//! Every number takes whole bytes, little-endian, and the bits above its width are zero. So `i1` takes one byte.

use lamella_numbers::{ApFloat, ApInt};

use super::{Attribute, AttributeData, ElementsError};
use crate::{Context, Type};

/// The bytes that one element of type `element` takes, if it is a number or a complex number.
pub fn storage_bytes(cx: &Context, element: Type) -> Option<usize> {
    let (part, parts) = element.complex_element(cx).map_or((element, 1), |part| (part, 2));
    Some(part.bit_width(cx)?.div_ceil(8).max(1) as usize * parts)
}

/// Appends the bytes of an integer, a float, or a complex number given as an array of its two parts.
fn encode(cx: &Context, element: Type, value: Attribute, bytes: &mut Vec<u8>) -> Option<()> {
    let end = bytes.len() + storage_bytes(cx, element)?;
    match value.data(cx) {
        AttributeData::Integer { ty, value } if *ty == element => value.write_le_bytes(bytes),
        AttributeData::Float(value) if Type::float(value.format()) == element => {
            bytes.extend(value.to_bits().to_le_bytes());
        }
        AttributeData::Array(parts) if parts.len() == 2 => {
            let part_type = element.complex_element(cx)?;
            parts.iter().try_for_each(|&part| encode(cx, part_type, part, bytes))?;
        }
        _ => return None,
    }
    bytes.resize(end, 0);
    Some(())
}

/// The inverse of [`encode`].
fn decode(cx: &Context, element: Type, bytes: &[u8]) -> Attribute {
    if let Some(part) = element.complex_element(cx) {
        return Attribute::array(cx, bytes.chunks(bytes.len() / 2).map(|bytes| decode(cx, part, bytes)));
    }
    match element.float_format() {
        Some(format) => Attribute::float(cx, ApFloat::from_bits(format, le_u128(bytes))),
        None => Attribute::integer(cx, element, ApInt::from_le_bytes(element.bit_width(cx).unwrap_or(64), bytes)),
    }
}

fn le_u128(bytes: &[u8]) -> u128 {
    bytes.iter().take(16).rev().fold(0, |value, &byte| value << 8 | u128::from(byte))
}

/// A list of integers or floats: `array<i64: 1, 2>`.
#[derive(Clone, PartialEq, Eq, Hash, Debug)]
pub struct DenseArray {
    /// The type of each number.
    pub element: Type,
    /// The bytes that each number takes.
    pub stride: u32,
    /// The numbers.
    pub bytes: Box<[u8]>,
}

impl DenseArray {
    /// How many numbers there are.
    pub fn len(&self) -> usize {
        self.bytes.len() / self.stride as usize
    }

    /// Whether there is no number.
    pub fn is_empty(&self) -> bool {
        self.bytes.is_empty()
    }

    /// The bytes of each number.
    pub fn chunks(&self) -> std::slice::ChunksExact<'_, u8> {
        self.bytes.chunks_exact(self.stride as usize)
    }

    /// The numbers of an integer array, read as signed. Those of `i1` are 0 or 1.
    pub fn ints(&self) -> impl ExactSizeIterator<Item = i64> + DoubleEndedIterator + Clone {
        self.chunks().map(|bytes| match *bytes {
            [a, b, c, d] => i64::from(i32::from_le_bytes([a, b, c, d])),
            [a, b, c, d, e, f, g, h, ..] => i64::from_le_bytes([a, b, c, d, e, f, g, h]),
            _ => (le_u128(bytes) as i64) << (64 - 8 * bytes.len()) >> (64 - 8 * bytes.len()),
        })
    }

    /// The number at `position` as an attribute.
    pub fn get(&self, cx: &Context, position: usize) -> Attribute {
        decode(cx, self.element, &self.bytes[position * self.stride as usize..][..self.stride as usize])
    }

    /// Each number as an attribute.
    pub fn attributes<'a>(&'a self, cx: &'a Context) -> impl ExactSizeIterator<Item = Attribute> + 'a {
        self.chunks().map(|bytes| decode(cx, self.element, bytes))
    }
}

/// The elements of a vector, tensor or memref of static shape, in row-major order.
#[derive(Clone, PartialEq, Eq, Hash, Debug)]
pub struct DenseElements {
    /// The shaped type.
    pub ty: Type,
    stride: u32,
    bytes: Box<[u8]>,
}

impl DenseElements {
    /// The stored bytes: one element for a splat, else all of them.
    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    /// The stored elements of a 1-bit type, eight to a byte and lowest bit first, as files hold them.
    pub fn packed_bits(&self) -> Vec<u8> {
        self.bytes.chunks(8).map(|bits| bits.iter().rev().fold(0, |byte, &bit| byte << 1 | bit)).collect()
    }

    /// The bytes that each element takes.
    pub fn stride(&self) -> usize {
        self.stride as usize
    }

    /// Whether there is at least one element and all are equal.
    pub fn is_splat(&self) -> bool {
        self.bytes.len() == self.stride()
    }

    /// How many elements the type has. A splat may have far more than fit in memory.
    pub fn count(&self, cx: &Context) -> usize {
        self.ty.element_count(cx).map_or(usize::MAX, |count| count as usize)
    }

    /// The bytes of the element at `position`.
    pub fn element_bytes(&self, position: usize) -> &[u8] {
        if self.is_splat() { &self.bytes } else { &self.bytes[position * self.stride()..][..self.stride()] }
    }

    /// The element at `position`: an integer, a float, or an array of the two parts of a complex number.
    pub fn element(&self, cx: &Context, position: usize) -> Attribute {
        decode(cx, self.ty.element_or_self(cx), self.element_bytes(position))
    }

    /// The value of every element, if they are all equal.
    pub fn splat_value(&self, cx: &Context) -> Option<Attribute> {
        self.is_splat().then(|| self.element(cx, 0))
    }

    /// Every element as an attribute.
    pub fn attributes<'a>(&'a self, cx: &'a Context) -> impl ExactSizeIterator<Item = Attribute> + 'a {
        (0..self.count(cx)).map(|position| self.element(cx, position))
    }

    /// Every element of an integer or index type.
    pub fn integers<'a>(&'a self, cx: &Context) -> impl ExactSizeIterator<Item = ApInt> + use<'a> {
        let width = self.ty.element_or_self(cx).bit_width(cx).unwrap_or(64);
        (0..self.count(cx)).map(move |position| ApInt::from_le_bytes(width, self.element_bytes(position)))
    }
}

/// The stride and count of the elements of `ty`, or why it cannot have dense elements.
fn dense_layout(cx: &Context, ty: Type) -> Result<(usize, Option<usize>), ElementsError> {
    if !ty.has_static_shape(cx) {
        return Err(ElementsError::DynamicShape { ty: ty.to_text(cx) });
    }
    let element = ty.element_or_self(cx);
    let stride =
        storage_bytes(cx, element).ok_or_else(|| ElementsError::InvalidElementType { element: element.to_text(cx) })?;
    Ok((stride, ty.element_count(cx).map(|count| count as usize)))
}

/// Zeroes the bits above each number's width, so that equal numbers have equal bytes.
fn clear_padding(cx: &Context, element: Type, bytes: &mut [u8]) {
    let width = element.complex_element(cx).unwrap_or(element).bit_width(cx).unwrap_or(8);
    if !width.is_multiple_of(8) || width == 0 {
        let stride = width.div_ceil(8).max(1) as usize;
        bytes.chunks_exact_mut(stride).for_each(|number| number[stride - 1] &= (1 << (width % 8)) - 1);
    }
}

impl Attribute {
    /// A dense array of the integer type `element`, to which `values` are wrapped.
    pub fn dense_ints(cx: &Context, element: Type, values: impl IntoIterator<Item = i64>) -> Self {
        let stride = storage_bytes(cx, element).unwrap_or(8);
        let extend = |value: i64| (0..stride).map(move |byte| (value >> (8 * byte).min(63)) as u8);
        Self::dense_array(cx, element, values.into_iter().flat_map(extend).collect())
    }

    /// `array<i64: values>`
    pub fn dense_i64s(cx: &Context, values: &[i64]) -> Self {
        Self::dense_ints(cx, Type::I64, values.iter().copied())
    }

    /// A dense array of the integer or float type `element`. `bytes` must hold whole numbers.
    pub fn dense_array(cx: &Context, element: Type, mut bytes: Vec<u8>) -> Self {
        clear_padding(cx, element, &mut bytes);
        let stride = storage_bytes(cx, element).unwrap_or(8) as u32;
        Self::new(cx, AttributeData::DenseArray(DenseArray { element, stride, bytes: bytes.into() }))
    }

    /// Dense elements of type `ty`, from the bytes of all of them or of one that stands for all.
    pub fn dense_from_bytes(cx: &Context, ty: Type, mut bytes: Vec<u8>) -> Result<Self, ElementsError> {
        let (stride, count) = dense_layout(cx, ty)?;
        if bytes.len() != stride && count.and_then(|count| count.checked_mul(stride)) != Some(bytes.len()) {
            return Err(ElementsError::ByteCount { ty: ty.to_text(cx), stride, actual: bytes.len() });
        }
        clear_padding(cx, ty.element_or_self(cx), &mut bytes);
        // The elements are all equal exactly when shifting by one of them changes nothing.
        if bytes.len() > stride && bytes[stride..] == bytes[..bytes.len() - stride] {
            bytes.truncate(stride);
        }
        let elements = DenseElements { ty, stride: stride as u32, bytes: bytes.into() };
        Ok(Self::new(cx, AttributeData::DenseElements(elements)))
    }

    /// Dense elements of type `ty`, from all of them or from one that stands for all.
    pub fn dense(cx: &Context, ty: Type, values: impl IntoIterator<Item = Self>) -> Result<Self, ElementsError> {
        dense_layout(cx, ty)?;
        let (element, mut bytes) = (ty.element_or_self(cx), Vec::new());
        for value in values {
            encode(cx, element, value, &mut bytes).ok_or_else(|| ElementsError::InvalidValue {
                value: value.to_text(cx),
                element: element.to_text(cx),
            })?;
        }
        Self::dense_from_bytes(cx, ty, bytes)
    }

    /// A constant of type `ty` that is `scalar` everywhere: a splat if `ty` is shaped, else `scalar` itself.
    pub fn splat_like(cx: &Context, ty: Type, scalar: Self) -> Option<Self> {
        if ty.is_shaped(cx) { Self::dense(cx, ty, [scalar]).ok() } else { Some(scalar) }
    }

    /// The constant 0 of a scalar type, or of a static shape of scalars.
    pub fn zero(cx: &Context, ty: Type) -> Option<Self> {
        let element = ty.element_or_self(cx);
        Self::splat_like(cx, ty, decode(cx, element, &vec![0; storage_bytes(cx, element)?]))
    }

    /// The numbers of a dense array.
    #[inline]
    pub fn as_dense_array(self, cx: &Context) -> Option<&DenseArray> {
        match self.data(cx) {
            AttributeData::DenseArray(array) => Some(array),
            _ => None,
        }
    }

    /// The numbers of a dense elements attribute.
    #[inline]
    pub fn as_dense(self, cx: &Context) -> Option<&DenseElements> {
        match self.data(cx) {
            AttributeData::DenseElements(elements) => Some(elements),
            _ => None,
        }
    }

    /// The value that a splat repeats, and any other attribute itself.
    pub fn splat_or_self(self, cx: &Context) -> Self {
        self.as_dense(cx).and_then(|elements| elements.splat_value(cx)).unwrap_or(self)
    }
}

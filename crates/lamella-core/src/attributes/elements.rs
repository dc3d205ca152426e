//! Elements as files give them: packed bits, strings and sparse lists.

use super::{Attribute, AttributeData};
use crate::{Context, Identifier, Type};

crate::define_error! {
    /// Why a dense or sparse elements attribute cannot be made. Types and attributes are given as their text.
    pub enum ElementsError {
        /// `ty` has no static shape.
        DynamicShape { ty: String } => "dense elements need a type of static shape, but got '{ty}'",
        /// The type `element` is not a number.
        InvalidElementType { element: String } => "dense elements must be numbers, but got '{element}'",
        /// The bytes are neither those of all elements nor those of one.
        ByteCount { ty: String, stride: usize, actual: usize } =>
            "'{ty}' takes {stride} bytes for each element or for a splat, but got {actual} bytes",
        /// The bytes do not have one bit for each element.
        PackedByteCount { ty: String, actual: usize } => "'{ty}' takes a bit for each element, but got {actual} bytes",
        /// `value` is not of the type `element`.
        InvalidValue { value: String, element: String } => "{value} is not an element of type '{element}'",
        /// The type, the indices or the values of sparse elements are of the wrong kind.
        InvalidSparseParts => "sparse elements need a static shape, dense i64 indices and dense values",
        /// The shapes of sparse indices and values do not agree with each other or with `ty`.
        SparseShapes { ty: String, index_shape: Vec<i64>, value_shape: Vec<i64> } =>
            "'{ty}' cannot have indices of shape {index_shape:?} and values of shape {value_shape:?}",
        /// A sparse coordinate is out of bounds.
        SparseIndex { coordinate: i64, ty: String } => "the sparse index {coordinate} is outside '{ty}'",
    }
}

impl Attribute {
    /// Like [`Attribute::dense_from_bytes`], but 1-bit elements come eight to a byte, and their splat as 0 or 255.
    pub fn dense_from_file_bytes(cx: &Context, ty: Type, bytes: Vec<u8>) -> Result<Self, ElementsError> {
        if ty.element_or_self(cx).integer_width(cx) != Some(1) || matches!(*bytes, [0 | 0xFF]) {
            return Self::dense_from_bytes(cx, ty, bytes);
        }
        let count = ty.element_count(cx).map_or(usize::MAX, |count| count as usize);
        if count.div_ceil(8) != bytes.len() {
            return Err(ElementsError::PackedByteCount { ty: ty.to_text(cx), actual: bytes.len() });
        }
        Self::dense_from_bytes(cx, ty, (0..count).map(|bit| bytes[bit / 8] >> (bit % 8) & 1).collect())
    }

    /// Strings as the elements of `ty`: all of them, or one that stands for all.
    pub fn dense_strings(cx: &Context, ty: Type, mut strings: Vec<Identifier>) -> Self {
        if strings.windows(2).all(|pair| pair[0] == pair[1]) {
            strings.truncate(1);
        }
        Self::new(cx, AttributeData::DenseStrings { ty, strings: strings.into() })
    }

    /// Elements of type `ty` that are zero except at `indices`, which has a row of coordinates for each of `values`.
    pub fn sparse(cx: &Context, ty: Type, indices: Self, values: Self) -> Result<Self, ElementsError> {
        let coordinates = indices.as_dense(cx).filter(|dense| dense.ty.element_or_self(cx) == Type::I64);
        let value_type = match *values.data(cx) {
            AttributeData::DenseElements(_) | AttributeData::DenseStrings { .. } => values.ty(cx),
            _ => None,
        };
        let (Some(coordinates), Some(value_type), true) = (coordinates, value_type, ty.has_static_shape(cx)) else {
            return Err(ElementsError::InvalidSparseParts);
        };
        let (shape, index_shape, value_shape) = (ty.dims(cx), coordinates.ty.dims(cx), value_type.dims(cx));
        let fits = match (index_shape, value_shape) {
            (&[rows, rank], &[count]) => rows == count && rank == shape.len() as i64,
            (&[rows], &[count]) => rows == count && shape.len() == 1,
            _ => false,
        };
        if !fits {
            return Err(ElementsError::SparseShapes {
                ty: ty.to_text(cx),
                index_shape: index_shape.to_vec(),
                value_shape: value_shape.to_vec(),
            });
        }
        let checked = if coordinates.is_splat() { shape.len() } else { usize::MAX };
        for (coordinate, &size) in coordinates.integers(cx).zip(shape.iter().cycle()).take(checked) {
            let coordinate = coordinate.to_i64().unwrap_or(-1);
            if !(0..size).contains(&coordinate) {
                return Err(ElementsError::SparseIndex { coordinate, ty: ty.to_text(cx) });
            }
        }
        Ok(Self::new(cx, AttributeData::Sparse { ty, indices, values }))
    }
}

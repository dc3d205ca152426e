//! Whether the items of a Python array can be the elements of an attribute.

use lamella_core::attributes::storage_bytes;
use lamella_core::types::Signedness;
use lamella_core::{Context, Type};
use pyo3::buffer::PyBuffer;
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;

use crate::diagnostics::call_helper;
use crate::support::arguments::Arg;
use crate::support::buffer::Bytes;
use crate::{Ctx, Object};

/// The contents of a Python array.
pub struct SourceArray {
    /// In row-major order.
    pub bytes: Bytes,
    /// The type of its items. An integer other than a Boolean is signed or unsigned.
    pub dtype: Type,
    pub shape: Vec<i64>,
}

impl SourceArray {
    pub fn extract(context: &Ctx<'_>, array: Arg<'_, '_>) -> PyResult<Self> {
        let (bytes, dtype, shape): (Object<'_>, String, _) =
            array.with(|array| call_helper(array.py(), "mlir._buffers", "describe", (array,)))?.extract()?;
        let dtype =
            Type::parse(&context.get().cx, &dtype).map_err(|error| PyValueError::new_err(error.message.clone()))?;
        Ok(Self { bytes: Bytes(PyBuffer::get(&bytes)?), dtype, shape })
    }

    /// Rejects a dtype that contradicts the shaped type `ty`. Unsigned integers may hold the raw bits of any type.
    pub fn check_dtype(&self, cx: &Context, ty: Type) -> PyResult<()> {
        let element = ty.element_or_self(cx);
        let has_same_size = storage_bytes(cx, self.dtype) == storage_bytes(cx, element);
        let item_count = self.shape.iter().product();
        let is_compatible = match (self.dtype.signedness(cx), self.dtype.integer_width(cx)) {
            // One item for each element means values, which would be misread as the bits of a wider splat.
            (Some(Signedness::Unsigned), _) => {
                has_same_size || item_count == 0 || ty.element_count(cx) != Some(item_count)
            }
            // These are not sign-extended in memory.
            (Some(Signedness::Signed), Some(width @ ..8)) => element.integer_width(cx) == Some(width),
            (Some(_), _) => has_same_size && element.is_integer_or_index(cx),
            (None, _) => self.dtype == element,
        };
        if is_compatible {
            return Ok(());
        }
        Err(PyValueError::new_err(format!(
            "an array of {} cannot be elements of type '{}'; convert it, or pass raw bits as unsigned integers of the \
             element's size",
            self.dtype.display(cx),
            element.display(cx)
        )))
    }

    /// Rejects an integer that `element` cannot represent. Each item must be one element.
    pub fn check_range(&self, cx: &Context, element: Type) -> PyResult<()> {
        let (Some(source_width), Some(width)) = (self.dtype.integer_width(cx), element.bit_width(cx)) else {
            return Ok(());
        };
        let is_signed = self.dtype.signedness(cx) == Some(Signedness::Signed);
        let may_overflow = width < source_width || is_signed && element.is_unsigned_integer(cx);
        if !may_overflow || storage_bytes(cx, self.dtype) != storage_bytes(cx, element) {
            return Ok(());
        }
        let limit = 1_i128 << width;
        let range = match element.signedness(cx) {
            Some(Signedness::Signed) if is_signed => -limit / 2..(limit + 1) / 2,
            Some(Signedness::Signless) => -limit / 2..limit,
            _ => 0..limit,
        };
        let unused_bits = 128 - source_width;
        for (index, item) in self.bytes.as_ref().chunks_exact(source_width.div_ceil(8) as usize).enumerate() {
            let bits = item.iter().rev().fold(0, |bits, &byte| bits << 8 | i128::from(byte));
            let value = if is_signed { bits << unused_bits >> unused_bits } else { bits };
            if !range.contains(&value) {
                return Err(PyValueError::new_err(format!(
                    "the value {value} at flat index {index} is out of range for elements of type '{}'",
                    element.display(cx)
                )));
            }
        }
        Ok(())
    }
}

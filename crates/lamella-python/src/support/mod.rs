//! The plumbing between Rust and Python, which knows little about IR.

pub mod arguments;
#[allow(unsafe_code)]
pub mod buffer;
pub mod exports;
pub mod pins;
#[allow(unsafe_code)]
pub mod raw;

#[allow(unsafe_code)]
pub mod store;
#[allow(unsafe_code)]
pub mod sync;

use pyo3::exceptions::{PyIndexError, PyTypeError};
use pyo3::prelude::*;

use crate::Object;

pub use sync::{Held, Late};

/// The position that a Python index means in a sequence of `len`.
pub fn position(index: isize, len: usize) -> PyResult<usize> {
    let position = if index < 0 { len.checked_add_signed(index) } else { Some(index as usize) };
    position
        .filter(|&position| position < len)
        .ok_or_else(|| PyIndexError::new_err(format!("index {index} is out of range for a length of {len}")))
}

/// The error for an `object` that should have been `wanted`.
#[cold]
pub fn wrong_type(wanted: &str, object: &Object<'_>) -> PyErr {
    let found = object.get_type().name().map(|name| name.to_string()).unwrap_or_default();
    PyTypeError::new_err(format!("expected {wanted}, but got {found}"))
}

/// The items of any iterable, each converted.
#[inline]
pub fn collect<'py, T, C: FromIterator<T>>(
    items: &Object<'py>,
    mut convert: impl FnMut(&Object<'py>) -> PyResult<T>,
) -> PyResult<C> {
    match items.cast_exact::<pyo3::types::PyList>() {
        Ok(list) => list.iter().map(|item| convert(&item)).collect(),
        Err(_) => items.try_iter()?.map(|item| convert(&item?)).collect(),
    }
}

/// Writes `text` to the process's standard error, as `dump` does.
pub fn dump(text: impl std::fmt::Display) {
    _ = std::io::Write::write_fmt(&mut std::io::stderr(), format_args!("{text}"));
}

/// A `ValueError` with the message of `error`.
pub fn value_error(error: impl std::error::Error) -> PyErr {
    pyo3::exceptions::PyValueError::new_err(error.to_string())
}

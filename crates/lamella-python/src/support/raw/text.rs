//! Making a long `str` without holding its text twice.

use std::io::{self, Write};
use std::mem::MaybeUninit;

use pyo3::ffi;
use pyo3::prelude::*;

use crate::Object;

/// The part of a new string that is not yet written.
struct Rest<'a>(&'a mut [MaybeUninit<u8>]);

impl Write for Rest<'_> {
    fn write(&mut self, text: &[u8]) -> io::Result<usize> {
        let place = self.0.split_off_mut(..text.len()).filter(|_| text.is_ascii()).ok_or(io::ErrorKind::InvalidData)?;
        Ok(place.write_copy_of_slice(text).len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// The text that `write` gives, unless it is not ASCII or is longer than `capacity`.
pub fn ascii_text(
    py: Python<'_>,
    capacity: usize,
    write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> PyResult<Option<Object<'_>>> {
    // SAFETY: a new ASCII string has a byte for each character, and nothing else sees it until it is cut to those set.
    unsafe {
        let text = Bound::from_owned_ptr_or_err(py, ffi::PyUnicode_New(capacity.try_into()?, 127))?;
        let mut rest = Rest(std::slice::from_raw_parts_mut(ffi::PyUnicode_DATA(text.as_ptr()).cast(), capacity));
        if write(&mut rest).is_err() {
            return Ok(None);
        }
        let (len, mut text) = (capacity - rest.0.len(), text.into_ptr());
        let status = ffi::PyUnicode_Resize(&mut text, len as ffi::Py_ssize_t);
        let text = Bound::from_owned_ptr(py, text);
        if status == 0 { Ok(Some(text)) } else { Err(PyErr::fetch(py)) }
    }
}

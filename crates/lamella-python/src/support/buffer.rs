//! The buffer protocol, both ways.

use std::ffi::c_int;
use std::ptr::null_mut;

use pyo3::exceptions::PyBufferError;
use pyo3::ffi;
use pyo3::prelude::*;

use crate::Object;

/// A read-only array, as the buffer protocol describes one.
pub struct Array<'a> {
    /// These must stay where they are for as long as the owner lives.
    pub bytes: &'a [u8],
    pub format: &'static std::ffi::CStr,
    pub item_size: usize,
    pub shape: Vec<isize>,
    /// Whether `bytes` is one item that stands for all.
    pub is_splat: bool,
}

/// Fills `view` for `__getbuffer__`.
///
/// # Safety
/// `view` is what the interpreter passed, and `owner` keeps the bytes of `array` alive.
pub unsafe fn export(view: *mut ffi::Py_buffer, flags: c_int, owner: Object<'_>, array: Array<'_>) -> PyResult<()> {
    let Array { bytes, format, item_size, mut shape, is_splat } = array;
    let (rank, asks) = (shape.len(), |wanted| flags & wanted == wanted);
    let len = shape
        .iter()
        .try_fold(item_size as isize, |len, &size| len.checked_mul(size))
        .ok_or_else(|| PyBufferError::new_err("the array is too large"))?;
    let is_contiguous = len as usize == bytes.len();
    if asks(ffi::PyBUF_WRITABLE) {
        return Err(PyBufferError::new_err("an attribute cannot be written to"));
    }
    if !is_contiguous && (!asks(ffi::PyBUF_STRIDES) || asks(ffi::PyBUF_C_CONTIGUOUS) || asks(ffi::PyBUF_ANY_CONTIGUOUS))
        || rank > 1 && asks(ffi::PyBUF_F_CONTIGUOUS)
    {
        return Err(PyBufferError::new_err("the elements are not stored in that order"));
    }
    let strides: Vec<isize> = (0..rank)
        .map(|dim| {
            if is_splat && !is_contiguous {
                0
            } else {
                shape[dim + 1..].iter().fold(item_size as isize, |stride, &size| stride.saturating_mul(size))
            }
        })
        .collect();
    shape.extend(strides);
    let sizes = Box::into_raw(Box::new(shape));
    // SAFETY: `view` is writable, and `sizes` lives until `release`.
    unsafe {
        *view = ffi::Py_buffer::new();
        let (view, start) = (&mut *view, (*sizes).as_mut_ptr());
        (view.buf, view.obj, view.len, view.readonly) = (bytes.as_ptr().cast_mut().cast(), owner.into_ptr(), len, 1);
        (view.itemsize, view.ndim, view.internal) = (item_size as isize, rank as c_int, sizes.cast());
        view.format = if asks(ffi::PyBUF_FORMAT) { format.as_ptr().cast_mut() } else { null_mut() };
        view.shape = if asks(ffi::PyBUF_ND) { start } else { null_mut() };
        view.strides = if asks(ffi::PyBUF_STRIDES) { start.add(rank) } else { null_mut() };
    }
    Ok(())
}

/// Undoes [`export`].
///
/// # Safety
/// `export` filled `view`.
pub unsafe fn release(view: *mut ffi::Py_buffer) {
    // SAFETY: `export` put this box there.
    drop(unsafe { Box::from_raw((*view).internal.cast::<Vec<isize>>()) });
}

/// The bytes of a contiguous Python buffer, which is held on to.
pub struct Bytes(pub pyo3::buffer::PyBuffer<u8>);

impl AsRef<[u8]> for Bytes {
    fn as_ref(&self) -> &[u8] {
        if self.0.len_bytes() == 0 || !self.0.is_c_contiguous() {
            return &[];
        }
        // SAFETY: an exporter keeps its memory in place until the buffer is released.
        unsafe { std::slice::from_raw_parts(self.0.buf_ptr().cast(), self.0.len_bytes()) }
    }
}

//! Hashing and comparing wrappers, which analyses use as the keys of their dictionaries.

use std::ffi::c_int;

use pyo3::ffi;
use pyo3::prelude::*;

use super::wrappers::{Wrapper, contents, fields};
use crate::support::pins::{Entity, Pinned};

/// A wrapper that is hashed and compared without failing, panicking or dropping anything.
pub trait Key: Wrapper {
    type Raw: Entity;

    /// What it stands for, once it is initialized.
    fn pinned(&self) -> Option<&Pinned<Self::Raw>>;

    /// What `__hash__` returns, which is not -1.
    #[inline(always)]
    fn code(&self) -> isize {
        self.pinned().map_or(0, |pinned| pinned.hash() as isize)
    }

    /// What `__eq__` returns.
    #[inline(always)]
    fn equals(&self, other: &crate::Object<'_>) -> bool {
        contents::<Self>(other).is_some_and(|other| other.pinned() == self.pinned())
    }
}

/// Makes the instances of the new class `C` skip PyO3's bookkeeping, which takes longer than either operation.
///
/// Subclasses that Python code derives go through `__hash__` and `__eq__`, as does `C` if either is assigned.
pub fn speed_up_keys<C: pyo3::PyClass<BaseType: Key>>(py: Python<'_>) {
    // SAFETY: no other thread knows the class yet.
    let class = unsafe { &mut *C::type_object_raw(py) };
    class.tp_hash = Some(hash::<C::BaseType>);
    class.tp_richcompare = Some(compare::<C::BaseType>);
}

unsafe extern "C" fn hash<T: Key>(object: *mut ffi::PyObject) -> ffi::Py_hash_t {
    // SAFETY: the slot belongs to a subclass of `T`.
    unsafe { &*fields::<T>(object) }.code()
}

unsafe extern "C" fn compare<T: Key>(
    object: *mut ffi::PyObject,
    other: *mut ffi::PyObject,
    operator: c_int,
) -> *mut ffi::PyObject {
    // SAFETY: as above, and the thread is attached.
    unsafe {
        let is_equal = || (*fields::<T>(object)).equals(&Borrowed::from_ptr(Python::assume_attached(), other));
        ffi::Py_NewRef(match operator {
            ffi::Py_EQ | ffi::Py_NE if is_equal() == (operator == ffi::Py_EQ) => ffi::Py_True(),
            ffi::Py_EQ | ffi::Py_NE => ffi::Py_False(),
            _ => ffi::Py_NotImplemented(),
        })
    }
}

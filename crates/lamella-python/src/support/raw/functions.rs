//! Functions that are made at run time.

use pyo3::ffi;
use pyo3::impl_::trampoline::{MethodDef, fastcall_cfunction_with_keywords as fastcall};
use pyo3::prelude::*;
use pyo3::types::{PyString, PyTuple, PyType};
use std::ffi::CString;

use crate::Object;

/// Gets the positional arguments followed by the keyword ones, and the names of the latter.
pub type Body =
    dyn for<'py> Fn(Python<'py>, &[Object<'py>], Option<&Bound<'py, PyTuple>>) -> PyResult<Object<'py>> + Send + Sync;

struct Definition(ffi::PyMethodDef);

// SAFETY: a definition is never written to, and points only at strings that its `Function` owns.
unsafe impl Send for Definition {}
// SAFETY: as above.
unsafe impl Sync for Definition {}

/// The `__self__` of a function from [`function`], which keeps its parts alive.
#[pyclass(frozen)]
pub(super) struct Function {
    definition: Definition,
    pub body: Box<Body>,
    _strings: [CString; 2],
}

impl MethodDef<fastcall::Func> for Function {
    const METH: fastcall::Func = |py, function, arguments, count, names| {
        // SAFETY: this is the fastcall convention, and `function` is the `Function` that this was bound to.
        unsafe {
            let (arguments, names) = unpack(py, arguments, count as usize, names);
            let function = Borrowed::from_ptr(py, function).cast_unchecked::<Self>();
            (function.get().body)(py, arguments, names.as_deref()).map(Bound::into_ptr)
        }
    };
}

/// All arguments of a call, and the names of those after the first `count`.
///
/// # Safety
/// `names` is null or a tuple, and `arguments` has a borrowed reference for each argument. A `Bound` is such a pointer.
#[inline]
pub(super) unsafe fn unpack<'a, 'py>(
    py: Python<'py>,
    arguments: *const *mut ffi::PyObject,
    count: usize,
    names: *mut ffi::PyObject,
) -> (&'a [Object<'py>], Option<Borrowed<'a, 'py, PyTuple>>) {
    // SAFETY: see above.
    unsafe {
        let names = Borrowed::from_ptr_or_opt(py, names).map(|names| names.cast_unchecked::<PyTuple>());
        let count = count + names.map_or(0, |names| names.len());
        (if count == 0 { &[] } else { std::slice::from_raw_parts(arguments.cast(), count) }, names)
    }
}

/// A builtin function. `doc` starts with its signature, in the form that `inspect` reads.
pub fn function<'py>(py: Python<'py>, name: &str, doc: &str, body: Box<Body>) -> PyResult<Object<'py>> {
    let strings = [CString::new(name)?, CString::new(doc)?];
    let definition = Definition(ffi::PyMethodDef {
        ml_name: strings[0].as_ptr(),
        ml_meth: ffi::PyMethodDefPointer { PyCFunctionFastWithKeywords: fastcall::<Function> },
        ml_flags: ffi::METH_FASTCALL | ffi::METH_KEYWORDS,
        ml_doc: strings[1].as_ptr(),
    });
    let owner = Bound::new(py, Function { definition, body, _strings: strings })?;
    let definition = std::ptr::from_ref(&owner.get().definition.0).cast_mut();
    // SAFETY: the new function holds a reference to `owner`, which holds the definition, and only reads that.
    unsafe {
        Bound::from_owned_ptr_or_err(
            py,
            ffi::PyCFunction_NewEx(definition, owner.as_ptr(), pyo3::intern!(py, "mlir.ir").as_ptr()),
        )
    }
}

/// `function` as a method, which gets the instance as its first argument.
pub fn method<'py>(function: &Object<'py>) -> PyResult<Object<'py>> {
    unsafe extern "C" {
        fn PyInstanceMethod_New(function: *mut ffi::PyObject) -> *mut ffi::PyObject;
    }
    // SAFETY: it takes any callable and returns a new reference.
    unsafe { Bound::from_owned_ptr_or_err(function.py(), PyInstanceMethod_New(function.as_ptr())) }
}

/// The member `name` of `class`, if it comes from [`method`] and [`function`].
#[inline]
pub(super) fn native_method<'py>(
    class: &Bound<'py, PyType>,
    name: &Bound<'py, PyString>,
) -> Option<Bound<'py, Function>> {
    unsafe extern "C" {
        static PyInstanceMethod_Type: ffi::PyTypeObject;
        fn PyInstanceMethod_Function(method: *mut ffi::PyObject) -> *mut ffi::PyObject;
        fn _PyType_Lookup(class: *mut ffi::PyTypeObject, name: *mut ffi::PyObject) -> *mut ffi::PyObject;
    }
    // Without the GIL, another thread could free what the lookup only lends.
    if cfg!(Py_GIL_DISABLED) {
        return None;
    }
    // SAFETY: each object is checked to be of the type that it is used as, and no Python code runs in between.
    unsafe {
        let method = _PyType_Lookup(class.as_type_ptr(), name.as_ptr());
        let is_method = !method.is_null() && std::ptr::eq(ffi::Py_TYPE(method), &raw const PyInstanceMethod_Type);
        let function = is_method
            .then(|| PyInstanceMethod_Function(method))
            .filter(|&function| ffi::PyCFunction_CheckExact(function) != 0)?;
        let owner = Borrowed::from_ptr_or_opt(class.py(), (*function.cast::<ffi::PyCFunctionObject>()).m_self)?;
        Some(owner.cast_exact::<Function>().ok()?.to_owned())
    }
}

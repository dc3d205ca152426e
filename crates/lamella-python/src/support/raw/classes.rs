//! Short cuts for calling classes that are made at run time.

use std::marker::PhantomData;

use pyo3::impl_::trampoline::{MethodDef, fastcall_cfunction_with_keywords as fastcall};
use pyo3::prelude::*;
use pyo3::types::{PyTuple, PyType};
use pyo3::{PyClass, PyTypeInfo, ffi};

use super::functions::{native_method, unpack};
use super::wrappers::{Wrapper, instantiate, is_subtype, recycle_instances};
use crate::Object;

/// `class`, if it is a subclass of `T` that is called as `T` is: with no `__new__`, `__init__` or metaclass of its own.
#[inline]
pub fn plain_subclass<'a, 'py, T: PyTypeInfo>(class: &'a Object<'py>) -> Option<&'a Bound<'py, PyType>> {
    let (class, base) = (class.cast_exact::<PyType>().ok()?, T::type_object_raw(class.py()));
    // SAFETY: both are types.
    let slots = |class: *mut ffi::PyTypeObject| unsafe {
        ((*class).tp_new.map(|slot| slot as usize), (*class).tp_init.map(|slot| slot as usize))
    };
    (is_subtype(class.as_type_ptr(), base) && slots(class.as_type_ptr()) == slots(base)).then_some(class)
}

/// Makes calls of `class`, a new subclass of `C`, skip the argument tuple and the generic steps of making an instance.
///
/// `C.__new__` must give an instance whose contents are the default ones.
pub fn speed_up_calls<C: PyClass<BaseType: Wrapper + Default>>(class: &Bound<'_, PyType>) {
    recycle_instances::<C::BaseType, C>(class);
    // SAFETY: the class is new, so no other thread reads the slot.
    unsafe { (*class.as_type_ptr()).tp_vectorcall = Some(Constructor::<C>::call) };
}

struct Constructor<C>(PhantomData<C>);

impl<C: PyClass<BaseType: Wrapper + Default>> Constructor<C> {
    unsafe extern "C" fn call(
        class: *mut ffi::PyObject,
        arguments: *const *mut ffi::PyObject,
        count: usize,
        names: *mut ffi::PyObject,
    ) -> *mut ffi::PyObject {
        // SAFETY: the vectorcall convention is the fastcall one, with a flag in the count.
        unsafe { fastcall::<Self>(class, arguments, ffi::PyVectorcall_NARGS(count), names) }
    }
}

impl<C: PyClass<BaseType: Wrapper + Default>> MethodDef<fastcall::Func> for Constructor<C> {
    const METH: fastcall::Func = |py, class, arguments, count, names| {
        // SAFETY: this is the fastcall convention, and `class` is a type.
        unsafe {
            let (class, count) = (Borrowed::from_ptr(py, class).cast_unchecked::<PyType>(), count as usize);
            let (given, keywords) = unpack(py, arguments, count, names);
            // The class may have been patched since.
            let (new, own_new) = ((*class.as_type_ptr()).tp_new, (*C::type_object_raw(py)).tp_new);
            if new.map(|slot| slot as usize) != own_new.map(|slot| slot as usize) {
                let named = pyo3::types::IntoPyDict::into_py_dict(
                    keywords.iter().flat_map(|names| names.iter()).zip(&given[count..]),
                    py,
                )?;
                let positional = PyTuple::new(py, &given[..count])?;
                let call = ffi::PyType_Type.tp_call.expect("types are callable");
                return Ok(call(class.as_ptr(), positional.as_ptr(), named.as_ptr()));
            }
            let instance = instantiate(&class, C::BaseType::default())?;
            let mut all = smallvec::SmallVec::<_, 12>::new();
            all.push(instance.as_ptr());
            given.iter().for_each(|argument| all.push(argument.as_ptr()));
            let name = pyo3::intern!(py, "__init__");
            if let Some(init) = native_method(&class, name) {
                let (arguments, names) = unpack(py, all.as_ptr(), count + 1, names);
                (init.get().body)(py, arguments, names.as_deref())?;
            } else {
                let init = class.getattr(name)?;
                Bound::from_owned_ptr_or_err(
                    py,
                    ffi::PyObject_Vectorcall(init.as_ptr(), all.as_ptr(), count + 1, names),
                )?;
            }
            Ok(instance.into_ptr())
        }
    };
}

/// Makes the classes of the new `metaclass` find attributes without the detour that a `__getattr__` causes.
pub fn skip_getattr_hook(metaclass: &Bound<'_, PyType>) {
    // SAFETY: the metaclass is new, and its instances are types.
    unsafe { (*metaclass.as_type_ptr()).tp_getattro = ffi::PyType_Type.tp_getattro };
}

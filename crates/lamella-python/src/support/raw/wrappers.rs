//! Making and freeing the objects that stand for IR, most of which live for one expression.

use std::ffi::c_void;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::ptr::null_mut;
use std::sync::atomic::{AtomicPtr, AtomicUsize, Ordering::Relaxed};

use pyo3::prelude::*;
use pyo3::types::PyType;
use pyo3::{PyClass, ffi};

use crate::Object;
use crate::support::wrong_type;

/// A class whose instances are made and freed here.
///
/// # Safety
/// It is frozen, extends `object` and has a `__traverse__`, and its subclasses add no Rust fields. So an instance is a
/// header, then a `Self`, then slots that start out null. Its Python references are [`Held`](crate::support::Held).
pub unsafe trait Wrapper: PyClass {}

/// Vouches that these classes meet the conditions of [`Wrapper`].
macro_rules! wrapper {
    ($($class:ty),*) => {$(
        #[allow(unsafe_code)]
        unsafe impl $crate::support::raw::Wrapper for $class {}
    )*};
}
pub(crate) use wrapper;

#[inline(always)]
pub(super) fn fields<T: Wrapper>(object: *mut ffi::PyObject) -> *mut T {
    const { assert!(align_of::<T>() == WORD) };
    object.wrapping_add(1).cast()
}

/// Whether the instances of `class` start with the fields of those of `base`.
#[inline(always)]
pub(super) fn is_subtype(mut class: *mut ffi::PyTypeObject, base: *mut ffi::PyTypeObject) -> bool {
    while class != base && !class.is_null() {
        // SAFETY: it is a type, and a type keeps its base alive.
        class = unsafe { (*class).tp_base };
    }
    class == base
}

/// The fields of `object`, if it is a `T`.
#[inline(always)]
pub fn contents<'a, T: Wrapper>(object: &'a Object<'_>) -> Option<&'a T> {
    // SAFETY: see `Wrapper`.
    is_subtype(object.get_type_ptr(), T::type_object_raw(object.py())).then(|| unsafe { &*fields(object.as_ptr()) })
}

/// An instance of `class`, a subclass of `T`, with these contents. No Python code runs.
#[inline(always)]
pub fn instantiate<'py, T: Wrapper>(class: &Bound<'py, PyType>, contents: T) -> PyResult<Object<'py>> {
    if !is_subtype(class.as_type_ptr(), T::type_object_raw(class.py())) {
        return Err(wrong_type("a subclass", class));
    }
    // SAFETY: that was just checked.
    unsafe { make(class.py(), class.as_type_ptr(), contents) }
}

/// [`instantiate`] for the native subclass `C`.
#[inline(always)]
pub fn wrap<C: PyClass<BaseType: Wrapper>>(py: Python<'_>, contents: C::BaseType) -> PyResult<Object<'_>> {
    // SAFETY: `C` extends its base.
    unsafe { make(py, C::type_object_raw(py), contents) }
}

/// # Safety
/// `class` is a subclass of `T`.
#[inline(always)]
unsafe fn make<T: Wrapper>(py: Python<'_>, class: *mut ffi::PyTypeObject, contents: T) -> PyResult<Object<'_>> {
    // SAFETY: see `Wrapper`. Nothing allocates between tracking the object and filling it, so no collection sees it.
    unsafe {
        let object = match Spares::of(class).and_then(Spares::pop) {
            Some(object) => {
                ffi::PyObject_Init(object, class);
                for slot in slots(object) {
                    slot.into_iter().for_each(|slot| slot.write(null_mut()));
                }
                ffi::PyObject_GC_Track(object.cast());
                object
            }
            None => (*class).tp_alloc.unwrap_or(ffi::PyType_GenericAlloc)(class, 0),
        };
        let object = Bound::from_owned_ptr_or_err(py, object)?;
        fields::<T>(object.as_ptr()).write(contents);
        Ok(object)
    }
}

/// Where `object` keeps its weak references and its dictionary, unless it has none or the interpreter manages them.
#[inline(always)]
unsafe fn slots(object: *mut ffi::PyObject) -> [Option<*mut *mut ffi::PyObject>; 2] {
    // SAFETY: the caller passes an object.
    let class = unsafe { &*ffi::Py_TYPE(object) };
    [class.tp_weaklistoffset, class.tp_dictoffset].map(|at| (at > 0).then(|| object.wrapping_byte_offset(at).cast()))
}

/// Makes `class` free its instances directly and reuse their memory, if it adds nothing to the native subclass `C`.
///
/// `class` must be new. The subclasses that Python code derives from it do not reuse memory.
pub fn recycle_instances<T: Wrapper, C: PyClass>(class: &Bound<'_, PyType>) {
    /// `Py_TPFLAGS_MANAGED_WEAKREF` and `Py_TPFLAGS_MANAGED_DICT`, which put more in front of an object.
    const HAS_PREHEADER: std::ffi::c_ulong = 0b11 << 3;
    let (py, class) = (class.py(), class.as_type_ptr());
    // SAFETY: no other thread knows the class yet, and with the fields of `C` there is nothing more to clean up.
    unsafe {
        let layout =
            |class: *mut ffi::PyTypeObject| ((*class).tp_basicsize, (*class).tp_dictoffset, (*class).tp_weaklistoffset);
        if is_subtype(class, T::type_object_raw(py))
            && layout(class) == layout(C::type_object_raw(py))
            && ffi::PyType_HasFeature(class, HAS_PREHEADER) == 0
        {
            (*class).tp_dealloc = Some(deallocate::<T>);
            if cfg!(not(Py_GIL_DISABLED)) && ((*class).tp_basicsize as usize) < SPARES.len() * WORD {
                (*class).tp_free = Some(keep_spare);
            }
        }
    }
}

unsafe extern "C" fn deallocate<T: Wrapper>(object: *mut ffi::PyObject) {
    // SAFETY: `object` is a dead instance of a subclass of `T`, and the thread is attached.
    unsafe {
        // The class may have been given a `__del__`, which may revive the object or change its class.
        if (*ffi::Py_TYPE(object)).tp_finalize.is_some() && ffi::PyObject_CallFinalizerFromDealloc(object) < 0 {
            return;
        }
        ffi::PyObject_GC_UnTrack(object.cast());
        let (class, [weak_references, dictionary]) = (ffi::Py_TYPE(object), slots(object));
        if weak_references.is_some_and(|list| !list.read().is_null()) {
            ffi::PyObject_ClearWeakRefs(object);
        }
        dictionary.into_iter().for_each(|dictionary| ffi::Py_CLEAR(dictionary));
        // A destructor has nobody to report to.
        _ = catch_unwind(AssertUnwindSafe(|| fields::<T>(object).drop_in_place()));
        (*class).tp_free.unwrap_or(ffi::PyObject_GC_Del)(object.cast());
        ffi::Py_DECREF(class.cast());
    }
}

const WORD: usize = size_of::<usize>();

/// Dead, untracked objects of one size. The atomics stand in for cells that the GIL guards.
struct Spares {
    objects: [AtomicPtr<ffi::PyObject>; 15],
    count: AtomicUsize,
}

/// By size in words.
static SPARES: [Spares; 16] =
    [const { Spares { objects: [const { AtomicPtr::new(null_mut()) }; 15], count: AtomicUsize::new(0) } }; 16];

impl Spares {
    /// The list for the instances of the type `class`, if it recycles them.
    #[inline(always)]
    unsafe fn of(class: *mut ffi::PyTypeObject) -> Option<&'static Self> {
        // SAFETY: the caller passes a type.
        let class = unsafe { &*class };
        let recycles = class.tp_free.is_some_and(|free| std::ptr::fn_addr_eq(free, keep_spare as ffi::freefunc));
        SPARES.get(class.tp_basicsize as usize / WORD).filter(|_| recycles)
    }

    #[inline(always)]
    fn pop(&self) -> Option<*mut ffi::PyObject> {
        let left = self.count.load(Relaxed).checked_sub(1)?;
        self.count.store(left, Relaxed);
        Some(self.objects.get(left)?.load(Relaxed))
    }

    #[inline(always)]
    fn push(&self, object: *mut ffi::PyObject) -> Option<()> {
        let count = self.count.load(Relaxed);
        self.objects.get(count)?.store(object, Relaxed);
        self.count.store(count + 1, Relaxed);
        Some(())
    }
}

#[inline(never)]
unsafe extern "C" fn keep_spare(block: *mut c_void) {
    let object = block.cast();
    // SAFETY: `object` is dead and untracked, and still names its type.
    unsafe {
        // The mark of having been finalized would stay with the block.
        let spares = Spares::of(ffi::Py_TYPE(object)).filter(|_| ffi::PyObject_GC_IsFinalized(object) == 0);
        if spares.and_then(|spares| spares.push(object)).is_none() {
            ffi::PyObject_GC_Del(block);
        }
    }
}

//! Data that attached threads share. With a GIL, that takes no lock and no atomic read-modify-write.

use std::cell::UnsafeCell;
use std::mem::ManuallyDrop;
use std::sync::atomic::{AtomicU8, AtomicUsize, Ordering};

use pyo3::exceptions::PyRuntimeError;
use pyo3::prelude::*;

/// Data that is borrowed for a moment at a time.
#[derive(Default)]
pub struct Shared<T> {
    #[cfg(Py_GIL_DISABLED)]
    value: parking_lot::Mutex<T>,
    #[cfg(not(Py_GIL_DISABLED))]
    value: std::cell::RefCell<T>,
}

// SAFETY: the cell is only reached with the GIL held, and `with` gives no chance to let go of it.
#[cfg(not(Py_GIL_DISABLED))]
unsafe impl<T: Send> Sync for Shared<T> {}

impl<T> Shared<T> {
    /// Runs `body`, which must neither run Python code nor drop a Python object.
    #[inline]
    pub fn with<R>(&self, _: Python<'_>, body: impl FnOnce(&mut T) -> R) -> R {
        #[cfg(Py_GIL_DISABLED)]
        return body(&mut self.value.lock());
        #[cfg(not(Py_GIL_DISABLED))]
        body(&mut self.value.borrow_mut())
    }

    /// Shows the data to the cycle collector, unless that has interrupted a use of it.
    pub fn traverse(
        &self,
        _: &pyo3::PyVisit<'_>,
        body: impl FnOnce(&T) -> Result<(), pyo3::PyTraverseError>,
    ) -> Result<(), pyo3::PyTraverseError> {
        #[cfg(Py_GIL_DISABLED)]
        return self.value.try_lock().map_or(Ok(()), |value| body(&value));
        #[cfg(not(Py_GIL_DISABLED))]
        self.value.try_borrow().map_or(Ok(()), |value| body(&value))
    }
}

/// Runs `body` for the destructor of something that only attached threads own, even as the interpreter shuts down.
#[inline]
pub fn while_dropping(body: impl FnOnce(Python<'_>)) {
    // SAFETY: such things are dropped when their Python object is, or within a call from Python.
    body(unsafe { Python::assume_attached() });
}

/// A reference that only attached threads own. Unlike a `Py`, it need not ask whether that is so when it is dropped.
pub struct Held<T>(ManuallyDrop<Py<T>>);

impl<T> From<&Bound<'_, T>> for Held<T> {
    #[inline]
    fn from(object: &Bound<'_, T>) -> Self {
        Self(ManuallyDrop::new(object.clone().unbind()))
    }
}

impl<T> std::ops::Deref for Held<T> {
    type Target = Py<T>;

    #[inline]
    fn deref(&self) -> &Py<T> {
        &self.0
    }
}

impl<T> Drop for Held<T> {
    #[inline]
    fn drop(&mut self) {
        // SAFETY: the field is not used again.
        while_dropping(|py| unsafe { ManuallyDrop::take(&mut self.0) }.drop_ref(py));
    }
}

/// A lock that records its owner, which may hold it while detached.
#[derive(Default)]
pub struct ThreadLock(AtomicUsize);

/// A number that no other running thread has, and that is not zero.
#[inline]
pub fn current_thread_id(_: Python<'_>) -> usize {
    // SAFETY: the thread is attached.
    unsafe { pyo3::ffi::PyThreadState_Get() }.addr()
}

impl ThreadLock {
    #[inline]
    pub fn try_lock(&self, py: Python<'_>) -> bool {
        if cfg!(Py_GIL_DISABLED) {
            return self.0.compare_exchange(0, current_thread_id(py), Ordering::Acquire, Ordering::Relaxed).is_ok();
        }
        let is_free = self.0.load(Ordering::Acquire) == 0;
        if is_free {
            self.0.store(current_thread_id(py), Ordering::Relaxed);
        }
        is_free
    }

    #[inline]
    pub fn unlock(&self) {
        self.0.store(0, Ordering::Release);
    }

    pub fn is_held_by_current_thread(&self, py: Python<'_>) -> bool {
        self.0.load(Ordering::Relaxed) == current_thread_id(py)
    }

    pub fn is_held_by_other_thread(&self, py: Python<'_>) -> bool {
        ![0, current_thread_id(py)].contains(&self.0.load(Ordering::Relaxed))
    }
}

const EMPTY: u8 = 0;
const BEING_SET: u8 = 1;
const SET: u8 = 2;

/// The contents of an object, which a subclass's `__init__` may supply after the object is made.
pub struct Late<T> {
    value: UnsafeCell<Option<T>>,
    state: AtomicU8,
}

// SAFETY: the value is written once, by the thread that leaves `EMPTY`, and is only read from `SET` on.
unsafe impl<T: Send + Sync> Sync for Late<T> {}

impl<T> Default for Late<T> {
    fn default() -> Self {
        Self { value: None.into(), state: EMPTY.into() }
    }
}

impl<T> Late<T> {
    #[inline]
    pub fn new(value: T) -> Self {
        Self { value: Some(value).into(), state: SET.into() }
    }

    #[inline]
    pub fn peek(&self) -> Option<&T> {
        // SAFETY: see `Sync`.
        (self.state.load(Ordering::Acquire) == SET).then(|| unsafe { &*self.value.get() })?.as_ref()
    }

    #[inline]
    pub fn get(&self) -> PyResult<&T> {
        self.peek().ok_or_else(|| PyRuntimeError::new_err("this object was not initialized: call super().__init__()"))
    }

    #[inline]
    pub fn set(&self, _: Python<'_>, value: T) -> PyResult<()> {
        let is_first = if cfg!(Py_GIL_DISABLED) {
            self.state.compare_exchange(EMPTY, BEING_SET, Ordering::Acquire, Ordering::Relaxed).is_ok()
        } else {
            self.state.load(Ordering::Relaxed) == EMPTY
        };
        if !is_first {
            return Err(PyRuntimeError::new_err("this object is already initialized"));
        }
        // SAFETY: see `Sync`.
        unsafe { self.value.get().write(Some(value)) };
        self.state.store(SET, Ordering::Release);
        Ok(())
    }
}

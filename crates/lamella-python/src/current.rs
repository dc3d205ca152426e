//! The `with` blocks of each thread, which supply the default context, location and insertion point.

use std::cell::RefCell;
use std::mem::ManuallyDrop;

use lamella_core::Location;
use pyo3::exceptions::PyRuntimeError;
use pyo3::prelude::*;

use crate::context::PyContext;
use crate::interned::{extract_with_context, location};
use crate::ir::PyInsertionPoint;
use crate::{Ctx, Object};

/// One `with` block. It inherits what it does not set from the block around it, if that has the same context.
pub struct Frame {
    entered: Py<PyAny>,
    context: Py<PyContext>,
    pub location: Option<(Py<PyAny>, Location)>,
    pub point: Option<Py<PyInsertionPoint>>,
}

thread_local! {
    /// A thread that ends inside a block is no longer attached, so it cannot let go of the block's objects.
    static FRAMES: RefCell<Vec<ManuallyDrop<Frame>>> = const { RefCell::new(Vec::new()) };
}

/// Reads the innermost block. `read` must not run Python code.
#[inline]
pub fn innermost<R>(read: impl FnOnce(&Frame) -> Option<R>) -> Option<R> {
    FRAMES.try_with(|frames| read(frames.borrow().last()?)).ok().flatten()
}

/// Begins `with entered:`, which supplies `context` and whatever `set` adds.
pub fn enter<'py>(entered: &Object<'py>, context: &Ctx<'py>, set: impl FnOnce(&mut Frame)) -> Object<'py> {
    let py = entered.py();
    let mut frame =
        Frame { entered: entered.clone().unbind(), context: context.clone().unbind(), location: None, point: None };
    set(&mut frame);
    innermost(|outer| {
        outer.context.is(context).then(|| {
            frame.location = frame
                .location
                .take()
                .or_else(|| outer.location.as_ref().map(|(object, raw)| (object.clone_ref(py), *raw)));
            frame.point = frame.point.take().or_else(|| Some(outer.point.as_ref()?.clone_ref(py)));
        })
    });
    _ = FRAMES.try_with(|frames| frames.borrow_mut().push(ManuallyDrop::new(frame)));
    entered.clone()
}

/// Ends the `with` block of `entered`, which must be the innermost.
pub fn exit(entered: &Object<'_>) -> PyResult<()> {
    // The frame is dropped after the borrow ends, since that may run Python code.
    match FRAMES.try_with(|frames| frames.borrow_mut().pop_if(|frame| frame.entered.is(entered))) {
        Ok(Some(frame)) => {
            drop(ManuallyDrop::into_inner(frame));
            Ok(())
        }
        _ => Err(PyRuntimeError::new_err(format!(
            "Unbalanced {} enter/exit: it is not the innermost `with` block of this thread",
            entered.get_type().name()?
        ))),
    }
}

/// `Context.current`
#[inline]
pub fn entered_context(py: Python<'_>) -> Option<Ctx<'_>> {
    innermost(|frame| Some(frame.context.bind(py).clone()))
}

#[cold]
fn missing(class: &str, keyword: &str) -> PyErr {
    PyRuntimeError::new_err(format!(
        "An MLIR function requires a {class} but none was provided in the call or from the surrounding environment. \
         Pass `{keyword}=`, or enter one with a `with` statement."
    ))
}

/// A `context=` argument, or else the current context.
#[inline]
pub fn context<'py>(py: Python<'py>, given: Option<&Ctx<'py>>) -> PyResult<Ctx<'py>> {
    given.cloned().or_else(|| entered_context(py)).ok_or_else(|| missing("Context", "context"))
}

/// A `loc=` argument, or else the current location, with its context.
#[inline(always)]
pub fn location<'py>(py: Python<'py>, given: Option<&Object<'py>>) -> PyResult<(Ctx<'py>, Location)> {
    match given {
        Some(location) => extract_with_context(location).map(|(context, raw)| (context.clone(), raw)),
        None => innermost(|frame| Some((frame.context.bind(py).clone(), frame.location.as_ref()?.1)))
            .ok_or_else(|| missing("Location", "loc")),
    }
}

/// The location of a new op: as [`location`] gives it, or the Python call stack if that is asked for.
#[inline]
pub fn op_location<'py>(py: Python<'py>, given: Option<&Object<'py>>) -> PyResult<(Ctx<'py>, Location)> {
    if given.is_none() && location::uses_tracebacks() {
        return location::traceback(py);
    }
    location(py, given)
}

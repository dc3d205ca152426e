//! Diagnostics, their handlers, and `MLIRError`.

use std::sync::atomic::{AtomicBool, Ordering};

use lamella_core::{Diagnostic, Diagnostics};
use pyo3::exceptions::PyRecursionError;
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::{PyTuple, PyType};
use pyo3::{PyTraverseError, PyVisit};

use crate::context::PyContext;
use crate::interned::ToPython;
use crate::support::dump;
use crate::support::exports::{Enum, Export};
use crate::{Ctx, Object};

static SEVERITY: Enum =
    Enum::new("DiagnosticSeverity", "How serious a diagnostic is.", &["ERROR", "WARNING", "NOTE", "REMARK"]);

pub const EXPORTS: &[Export] = &[
    Export::class::<PyDiagnostic>("Diagnostic"),
    Export::class::<PyInfo>("DiagnosticInfo"),
    Export::class::<PyHandler>("DiagnosticHandler"),
    Export::object("DiagnosticSeverity", |py| SEVERITY.class(py)),
    Export::object("MLIRError", |py| Ok(error_class(py)?.clone().into_any())),
];

fn error_class(py: Python<'_>) -> PyResult<&Bound<'_, PyType>> {
    static CLASS: PyOnceLock<Py<PyType>> = PyOnceLock::new();
    CLASS.import(py, "mlir._errors", "MLIRError")
}

/// An `MLIRError` that says what failed ("Unable to parse type") and carries the reasons. It runs Python code.
#[cold]
pub fn mlir_error(context: &Ctx<'_>, message: &str, errors: impl Into<Diagnostics>) -> PyErr {
    let mut errors = errors.into().0;
    let mut make = || {
        check_hooks()?;
        if context.get().emits_errors.load(Ordering::Relaxed) {
            errors.drain(..).try_for_each(|error| emit(context, &error))?;
        }
        error_class(context.py())?
            .call1((message, errors.iter().map(|error| PyInfo::of(context, error)).collect::<PyResult<Vec<_>>>()?))
    };
    make().map_or_else(|error| error, PyErr::from_value)
}

/// Offers `diagnostic` to the handlers, newest first, and prints it if none takes it.
pub fn emit(context: &Ctx<'_>, diagnostic: &Diagnostic) -> PyResult<()> {
    let py = context.py();
    let is_collected = COLLECTED.with_borrow_mut(|collected| match collected {
        Some((owner, errors)) if *owner == context.get().cx && diagnostic.severity == lamella_core::Severity::Error => {
            errors.push(diagnostic.clone());
            true
        }
        _ => false,
    });
    if is_collected {
        return Ok(());
    }
    let object =
        Bound::new(py, PyDiagnostic { info: PyInfo::of(context, diagnostic)?.unbind(), is_current: true.into() })?;
    let outcome = offer(context, &object);
    object.get().is_current.store(false, Ordering::Relaxed);
    if !outcome? {
        dump(format_args!(
            "{}: {}: {}\n",
            diagnostic.location.display(&context.get().cx),
            diagnostic.severity,
            diagnostic.message
        ));
    }
    Ok(())
}

thread_local! {
    /// The errors that the innermost Python pass has emitted, and its context.
    static COLLECTED: std::cell::RefCell<Option<(lamella_core::Context, Vec<Diagnostic>)>> = const { std::cell::RefCell::new(None) };
}

/// Runs `body`, and returns the errors that it emits if `has_failed` then. Otherwise they go to the handlers.
pub fn collect_errors<R>(
    context: &Ctx<'_>,
    body: impl FnOnce() -> PyResult<R>,
    has_failed: impl FnOnce() -> bool,
) -> PyResult<Vec<Diagnostic>> {
    let (outer, outcome) = (COLLECTED.replace(Some((context.get().cx.clone(), Vec::new()))), body());
    let mut errors = COLLECTED.replace(outer).map_or(Vec::new(), |collected| collected.1);
    outcome?;
    if !has_failed() {
        errors.drain(..).try_for_each(|error| emit(context, &error))?;
    }
    Ok(errors)
}

fn offer(context: &Ctx<'_>, object: &Bound<'_, PyDiagnostic>) -> PyResult<bool> {
    let py = context.py();
    let handlers: Vec<_> = context
        .get()
        .handlers
        .with(py, |handlers| handlers.iter().rev().map(|handler| handler.clone_ref(py)).collect());
    for handler in handlers.iter().map(Py::get).filter(|handler| handler.is_attached.load(Ordering::Relaxed)) {
        let answer = handler
            .callback
            .bind(py)
            .call1((object,))
            .inspect_err(|_| handler.had_error.store(true, Ordering::Relaxed))?;
        if answer.is_truthy()? {
            return Ok(true);
        }
    }
    Ok(false)
}

/// A message about a location, as a handler gets it. To keep it, make a `DiagnosticInfo`.
#[pyclass(frozen, name = "Diagnostic", module = "mlir.ir")]
struct PyDiagnostic {
    info: Py<PyInfo>,
    is_current: AtomicBool,
}

impl PyDiagnostic {
    fn info(&self) -> PyResult<&Py<PyInfo>> {
        self.is_current
            .load(Ordering::Relaxed)
            .then_some(&self.info)
            .ok_or_else(|| pyo3::exceptions::PyValueError::new_err("Diagnostic is invalid (used outside of callback)"))
    }
}

#[pymethods]
impl PyDiagnostic {
    #[getter]
    fn severity(&self) -> PyResult<&Py<PyAny>> {
        Ok(&self.info()?.get().severity)
    }

    #[getter]
    fn location(&self) -> PyResult<&Py<PyAny>> {
        Ok(&self.info()?.get().location)
    }

    #[getter]
    fn message(&self) -> PyResult<&str> {
        Ok(&self.info()?.get().message)
    }

    #[getter]
    fn notes<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        py.get_type::<PyTuple>().call1((&self.info()?.get().notes,))
    }

    fn __str__(&self) -> &str {
        self.message().unwrap_or("<Invalid Diagnostic>")
    }

    fn __traverse__(&self, visit: PyVisit<'_>) -> Result<(), PyTraverseError> {
        visit.call(&self.info)
    }
}

/// A copy of a diagnostic.
#[pyclass(frozen, get_all, name = "DiagnosticInfo", module = "mlir.ir")]
struct PyInfo {
    severity: Py<PyAny>,
    location: Py<PyAny>,
    message: String,
    notes: Py<PyAny>,
}

impl PyInfo {
    fn of<'py>(context: &Ctx<'py>, diagnostic: &Diagnostic) -> PyResult<Bound<'py, Self>> {
        let (py, notes) =
            (context.py(), diagnostic.notes.iter().map(|note| Self::of(context, note)).collect::<PyResult<Vec<_>>>()?);
        let (severity, location) = (
            SEVERITY.member(py, diagnostic.severity as usize)?.unbind(),
            diagnostic.location.to_python(context)?.unbind(),
        );
        Bound::new(
            py,
            Self { severity, location, message: diagnostic.message.clone(), notes: notes.into_pyobject(py)?.unbind() },
        )
    }
}

#[pymethods]
impl PyInfo {
    #[new]
    fn new(diag: &Bound<'_, PyDiagnostic>) -> PyResult<Py<Self>> {
        Ok(diag.get().info()?.clone_ref(diag.py()))
    }

    fn __str__(&self) -> &str {
        &self.message
    }

    /// The inverse of `__reduce__`, once `mlir._errors` has parsed the location.
    #[staticmethod]
    fn _create(severity: Py<PyAny>, location: Py<PyAny>, message: String, notes: Py<PyAny>) -> Self {
        Self { severity, location, message, notes }
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<(Object<'py>, Bound<'py, PyTuple>)> {
        let arguments = (&self.severity, self.location.bind(py).str()?, &self.message, &self.notes);
        Ok((py.import("mlir._errors")?.getattr("unpickle_diagnostic")?, arguments.into_pyobject(py)?))
    }

    fn __traverse__(&self, visit: PyVisit<'_>) -> Result<(), PyTraverseError> {
        visit.call(&self.location).and_then(|()| visit.call(&self.notes))
    }
}

/// A callback that is attached to a context. As a context manager it detaches on exit.
#[pyclass(frozen, name = "DiagnosticHandler", module = "mlir.ir")]
pub struct PyHandler {
    context: Py<PyContext>,
    callback: Py<PyAny>,
    is_attached: AtomicBool,
    had_error: AtomicBool,
}

impl PyHandler {
    pub fn attach(context: &Ctx<'_>, callback: Py<PyAny>) -> PyResult<Py<Self>> {
        let py = context.py();
        let handler = Py::new(
            py,
            Self { context: context.clone().unbind(), callback, is_attached: true.into(), had_error: false.into() },
        )?;
        context.get().handlers.with(py, |handlers| handlers.push(handler.clone_ref(py)));
        Ok(handler)
    }
}

#[pymethods]
impl PyHandler {
    /// Stops the calls.
    fn detach(slf: &Bound<'_, Self>) {
        slf.get().is_attached.store(false, Ordering::Relaxed);
        slf.get().context.get().handlers.with(slf.py(), |handlers| handlers.retain(|handler| !handler.is(slf)));
    }

    #[getter]
    fn attached(&self) -> bool {
        self.is_attached.load(Ordering::Relaxed)
    }

    /// Whether the callback has ever raised.
    #[getter]
    fn had_error(&self) -> bool {
        self.had_error.load(Ordering::Relaxed)
    }

    fn __enter__(slf: Py<Self>) -> Py<Self> {
        slf
    }

    #[pyo3(signature = (*_exception))]
    fn __exit__(slf: &Bound<'_, Self>, _exception: &Bound<'_, PyTuple>) {
        Self::detach(slf);
    }

    fn __traverse__(&self, visit: PyVisit<'_>) -> Result<(), PyTraverseError> {
        visit.call(&self.context).and_then(|()| visit.call(&self.callback))
    }
}

/// Calls a function of one of the package's own Python modules.
pub fn call_helper<'py>(
    py: Python<'py>,
    module: &str,
    function: &str,
    arguments: impl pyo3::call::PyCallArgs<'py>,
) -> PyResult<Object<'py>> {
    py.import(module)?.getattr(function)?.call1(arguments)
}

thread_local! {
    /// What a Python hook of an op, type or attribute raised while native code was calling it.
    static HOOK_ERROR: std::cell::Cell<Option<PyErr>> = const { std::cell::Cell::new(None) };
}

/// Raises what a hook raised during the native call that has just returned.
pub fn check_hooks() -> PyResult<()> {
    HOOK_ERROR.take().map_or(Ok(()), Err)
}

/// CPython detects an overflow only on the thread's own stack, so Python code must not run on any other.
fn check_stack() -> PyResult<()> {
    if lamella_core::support::is_on_grown_stack() {
        return Err(PyRecursionError::new_err(
            "the IR is nested too deeply to call a Python hook on this thread's stack",
        ));
    }
    Ok(())
}

/// Runs a callback from native code. If it raises, no other runs until [`check_hooks`] has passed that on.
pub fn run_hook<R>(hook: impl for<'py> FnOnce(Python<'py>) -> PyResult<R>) -> Option<R> {
    let outcome = check_hooks().and_then(|()| check_stack()).and_then(|()| Python::attach(hook));
    outcome.map_err(|error| HOOK_ERROR.set(Some(error))).ok()
}

/// Runs `body` as if no hook had raised. What one did raise is still there afterwards.
pub fn keeping_hook_error<R>(body: impl FnOnce() -> R) -> R {
    let (pending, result) = (HOOK_ERROR.take(), body());
    pending.into_iter().for_each(|error| HOOK_ERROR.set(Some(error)));
    result
}

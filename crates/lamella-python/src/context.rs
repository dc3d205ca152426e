//! `Context`, and the handles to its dialects.

use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};

use lamella_core::syntax::AsmStates;
use lamella_core::{Block, Context, Op, OpName};
use parking_lot::Mutex;
use pyo3::exceptions::{PyAttributeError, PyIndexError, PyValueError};
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyTuple};
use pyo3::{IntoPyObjectExt, PyTraverseError, PyVisit};

use crate::diagnostics::PyHandler;
use crate::registry::{self, Caches};
use crate::support::Late;
use crate::support::exports::{ClassProperty, Export};
use crate::support::pins::Pins;
use crate::support::store::Store;
use crate::support::sync::Shared;
use crate::{Ctx, Object, current};

pub const EXPORTS: &[Export] = &[
    Export::class::<PyContext>("Context"),
    Export::class::<PyContext>("_BaseContext"),
    Export::class::<PyContext>("_Context"),
    Export::object("_GlobalDebug", |py| py.import("mlir._registry")?.getattr("_GlobalDebug")),
    Export::class::<PyDialect>("Dialect"),
    Export::class::<PyDialects>("Dialects"),
    Export::class::<PyDialectDescriptor>("DialectDescriptor"),
    Export::class::<PyDialectRegistry>("DialectRegistry"),
    Export::class::<PyThreadPool>("ThreadPool"),
];

static LIVE_COUNT: AtomicUsize = AtomicUsize::new(0);

/// What was worked out from the IR, and holds until its next edit. It is only locked while the IR is borrowed.
#[derive(Default)]
pub struct Memo {
    pub names: AsmStates,
    /// The op that was last found valid, and the edit count then.
    pub verified: Option<(Op, u64)>,
    /// The ops of the block that was last indexed, and the move count then.
    pub indexed: Option<(Block, u64, Vec<Op>)>,
}

/// Owns types, attributes, locations and operations, and knows the dialects.
#[pyclass(frozen, subclass, dict, weakref, name = "Context", module = "mlir.ir")]
pub struct PyContext {
    /// Needs no lock: interning is thread-safe.
    pub cx: Context,
    pub store: Store,
    pub pins: Shared<Pins>,
    pub memo: Mutex<Memo>,
    pub caches: Shared<Caches>,
    /// The name of each op that a builder has made, by the address of its model.
    pub op_names: Shared<rustc_hash::FxHashMap<usize, OpName>>,
    pub spellings: Shared<registry::Spellings>,
    pub handlers: Shared<Vec<Py<PyHandler>>>,
    /// Whether errors go to the handlers as well as into exceptions.
    pub emits_errors: AtomicBool,
    /// Whether only the dialects that have been used so far count as registered.
    is_lazy: AtomicBool,
}

impl Drop for PyContext {
    fn drop(&mut self) {
        LIVE_COUNT.fetch_sub(1, Ordering::Relaxed);
    }
}

/// Refuses a `what` ("type", "value") that belongs to `actual` when it is used in `expected`.
#[inline]
pub fn check_context(expected: &Ctx<'_>, actual: &Py<PyContext>, what: &str) -> PyResult<()> {
    #[cold]
    fn foreign(what: &str) -> PyErr {
        PyValueError::new_err(format!("this {what} belongs to a different context"))
    }
    if expected.is(actual) { Ok(()) } else { Err(foreign(what)) }
}

#[pymethods]
impl PyContext {
    #[new]
    #[pyo3(signature = (*_args, **_keywords), text_signature = "(load_on_create_dialects=None, thread_pool=None)")]
    fn new(_args: &Bound<'_, PyTuple>, _keywords: Option<&Bound<'_, PyDict>>) -> Self {
        let cx = Context::with_dialects(&crate::definitions::DIALECT_REGISTRY);
        LIVE_COUNT.fetch_add(1, Ordering::Relaxed);
        Self {
            store: Store::new(&cx),
            cx,
            pins: Shared::default(),
            memo: Mutex::default(),
            caches: Shared::default(),
            op_names: Shared::default(),
            spellings: Shared::default(),
            handlers: Shared::default(),
            emits_errors: AtomicBool::new(false),
            is_lazy: AtomicBool::new(false),
        }
    }

    #[pyo3(signature = (load_on_create_dialects=None, thread_pool=None))]
    fn __init__(
        slf: &Ctx<'_>,
        load_on_create_dialects: Option<Vec<String>>,
        thread_pool: Option<Bound<'_, PyThreadPool>>,
    ) -> PyResult<()> {
        drop(thread_pool);
        crate::fork::register_context(slf)?;
        slf.get().is_lazy.store(load_on_create_dialects.is_some(), Ordering::Relaxed);
        load_on_create_dialects
            .into_iter()
            .flatten()
            .try_for_each(|name| dialect(slf, &name, PyIndexError::new_err).map(drop))
    }

    /// The context of the innermost `with` block of this thread, or None.
    #[classattr]
    fn current() -> ClassProperty {
        ClassProperty(|py| current::entered_context(py).into_bound_py_any(py))
    }

    fn __enter__<'py>(slf: &Ctx<'py>) -> Object<'py> {
        current::enter(slf, slf, |_| {})
    }

    #[pyo3(signature = (*_exception))]
    fn __exit__(slf: &Ctx<'_>, _exception: &Bound<'_, PyTuple>) -> PyResult<()> {
        current::exit(slf)
    }

    #[staticmethod]
    fn _get_live_count() -> usize {
        LIVE_COUNT.load(Ordering::Relaxed)
    }

    /// Whether operations, types and attributes of unknown dialects are accepted.
    #[getter]
    fn allow_unregistered_dialects(&self) -> bool {
        self.cx.allows_unregistered_dialects()
    }

    #[setter]
    fn set_allow_unregistered_dialects(&self, allow: bool) {
        self.cx.allow_unregistered_dialects(allow);
    }

    /// Whether the errors in an `MLIRError` go to the diagnostic handlers instead.
    #[getter]
    fn emit_error_diagnostics(&self) -> bool {
        self.emits_errors.load(Ordering::Relaxed)
    }

    #[setter]
    fn set_emit_error_diagnostics(&self, emit: bool) {
        self.emits_errors.store(emit, Ordering::Relaxed);
    }

    /// Calls `callback` with each diagnostic until it is detached. It returns whether it dealt with the diagnostic.
    fn attach_diagnostic_handler(slf: &Ctx<'_>, callback: Py<PyAny>) -> PyResult<Py<PyHandler>> {
        PyHandler::attach(slf, callback)
    }

    /// The dialects, by index or as attributes.
    #[getter]
    fn dialects(slf: Py<Self>) -> PyDialects {
        PyDialects(slf)
    }

    /// Short for `dialects`.
    #[getter]
    fn d(slf: Py<Self>) -> PyDialects {
        PyDialects(slf)
    }

    /// Loads a dialect and describes it.
    fn get_dialect_descriptor(&self, dialect_name: String) -> PyResult<PyDialectDescriptor> {
        self.cx
            .load_dialect(&dialect_name)
            .ok_or_else(|| PyValueError::new_err(format!("Dialect '{dialect_name}' not found")))?;
        Ok(PyDialectDescriptor { namespace: dialect_name })
    }

    /// Lets large jobs use several threads, or keeps them on the calling one.
    fn enable_multithreading(&self, enable: bool) {
        self.cx.enable_multithreading(enable);
    }

    /// Turns multithreading on. Threads are started for each large job, so the pool itself is not used.
    fn set_thread_pool(&self, _pool: &Bound<'_, PyThreadPool>) {
        self.cx.enable_multithreading(true);
    }

    /// How many threads a large job may use.
    fn get_num_threads(&self) -> usize {
        if self.cx.is_multithreaded() { lamella_core::support::thread_count() } else { 1 }
    }

    /// Whether a dialect defines the operation of this name.
    fn is_registered_operation(&self, operation_name: &str) -> bool {
        let is_known = !self.is_lazy.load(Ordering::Relaxed)
            || self.cx.is_dialect_loaded(operation_name.split('.').next().unwrap_or_default());
        is_known && OpName::new(&self.cx, operation_name).is_registered(&self.cx)
    }

    /// Has no effect: every context knows all built-in dialects.
    fn append_dialect_registry(&self, registry: &Bound<'_, PyDialectRegistry>) {
        _ = registry;
    }

    /// Loads the dialects now rather than on first use.
    fn load_all_available_dialects(&self) {
        self.cx.available_dialects().iter().for_each(|dialect| _ = self.cx.load_dialect(&dialect.name));
    }

    fn __traverse__(&self, visit: PyVisit<'_>) -> Result<(), PyTraverseError> {
        self.caches.traverse(&visit, |caches| caches.objects().try_for_each(|object| visit.call(object)))?;
        self.handlers.traverse(&visit, |handlers| handlers.iter().try_for_each(|handler| visit.call(handler)))
    }

    fn __clear__(&self, py: Python<'_>) {
        drop((self.caches.with(py, std::mem::take), self.handlers.with(py, std::mem::take)));
    }
}

/// An instance of the class that is registered for the dialect `name`.
fn dialect<'py>(context: &Ctx<'py>, name: &str, missing: fn(String) -> PyErr) -> PyResult<Object<'py>> {
    context.get().cx.load_dialect(name).ok_or_else(|| missing(format!("Dialect '{name}' not found")))?;
    let class = crate::ext::definition(context, name)?
        .or(registry::dialect_class(context.py(), name)?)
        .unwrap_or_else(|| context.py().get_type::<PyDialect>().into_any());
    class.call1((PyDialectDescriptor { namespace: name.into() },))
}

/// The dialects of a context.
#[pyclass(frozen, name = "Dialects", module = "mlir.ir")]
struct PyDialects(Py<PyContext>);

#[pymethods]
impl PyDialects {
    fn __getitem__<'py>(&self, py: Python<'py>, name: &str) -> PyResult<Object<'py>> {
        dialect(self.0.bind(py), name, PyIndexError::new_err)
    }

    fn __getattr__<'py>(&self, py: Python<'py>, name: &str) -> PyResult<Object<'py>> {
        dialect(self.0.bind(py), name, PyAttributeError::new_err)
    }

    fn __traverse__(&self, visit: PyVisit<'_>) -> Result<(), PyTraverseError> {
        visit.call(&self.0)
    }
}

/// Names a loaded dialect.
#[pyclass(frozen, get_all, name = "DialectDescriptor", module = "mlir.ir")]
struct PyDialectDescriptor {
    namespace: String,
}

#[pymethods]
impl PyDialectDescriptor {
    fn __repr__(&self) -> String {
        format!("<DialectDescriptor {}>", self.namespace)
    }
}

/// The base of the classes that stand for dialects.
#[pyclass(frozen, subclass, name = "Dialect", module = "mlir.ir")]
pub struct PyDialect(Late<Py<PyAny>>);

#[pymethods]
impl PyDialect {
    #[new]
    #[pyo3(signature = (*_args, **_keywords))]
    fn new(_args: &Bound<'_, PyTuple>, _keywords: Option<&Bound<'_, PyDict>>) -> Self {
        Self(Late::default())
    }

    fn __init__(&self, py: Python<'_>, descriptor: Py<PyAny>) -> PyResult<()> {
        self.0.set(py, descriptor)
    }

    #[getter]
    fn descriptor(&self) -> PyResult<&Py<PyAny>> {
        self.0.get()
    }

    fn __repr__(slf: &Bound<'_, Self>) -> PyResult<String> {
        let (class, namespace) = (slf.get_type(), slf.get().0.get()?.getattr(slf.py(), "namespace")?);
        Ok(format!("<Dialect {namespace} (class {}.{})>", class.module()?, class.name()?))
    }

    fn __traverse__(&self, visit: PyVisit<'_>) -> Result<(), PyTraverseError> {
        visit.call(self.0.peek())
    }
}

/// A set of dialects. Every context knows all built-in ones, so this exists for programs that pass one around.
#[pyclass(frozen, name = "DialectRegistry", module = "mlir.ir")]
struct PyDialectRegistry;

#[pymethods]
impl PyDialectRegistry {
    #[new]
    fn new() -> Self {
        Self
    }
}

/// Stands for the threads of the machine.
#[pyclass(frozen, name = "ThreadPool", module = "mlir.ir")]
struct PyThreadPool;

#[pymethods]
impl PyThreadPool {
    #[new]
    fn new() -> Self {
        Self
    }

    /// How many threads the machine runs at once.
    fn get_max_concurrency(&self) -> usize {
        lamella_core::support::thread_count()
    }
}

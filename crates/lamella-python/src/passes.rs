//! `mlir.passmanager`.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, LazyLock};
use std::time::{Duration, Instant};

use lamella_core::syntax::PrintOptions;
use lamella_core::{Diagnostics, Ir, Op};
use lamella_passes::manager::{
    DisplayMode, FileTree, IrPrinting, PassFilter, PassResult, Pipeline, PipelineError, ScheduledPass, StandardError,
    Statistics, Timings,
};
use lamella_passes::{Pass, PassContext, PassManager, PassRegistry, trace};
use pyo3::exceptions::{PyRuntimeError, PyValueError};
use pyo3::prelude::*;
use pyo3::types::PyString;
use pyo3::{PyTraverseError, PyVisit};

use crate::context::PyContext;
use crate::diagnostics::{check_hooks, collect_errors, emit, mlir_error, run_hook};
use crate::ir::{PyModuleOp, op_of, operation, verify_once, with_current_ops};
use crate::support::dump;
use crate::support::exports::{Enum, Export, function};
use crate::support::pins::Pinned;
use crate::support::sync::Shared;
use crate::{Ctx, Object, current};

static DISPLAY_MODE: Enum =
    Enum::new("PassDisplayMode", "The layout of the report of pass statistics.", &["LIST", "PIPELINE"]);

pub const EXPORTS: &[Export] = &[
    Export::class::<PyPassManager>("PassManager"),
    Export::class::<PyExternalPass>("ExternalPass"),
    Export::object("PassDisplayMode", |py| DISPLAY_MODE.class(py)),
    function!(_set_trace_categories),
];

static PASSES: LazyLock<PassRegistry> = LazyLock::new(lamella::registry::passes);

fn convert_error(error: PipelineError) -> PyErr {
    PyValueError::new_err(error.to_string())
}

/// Traces the rewrite drivers of `categories` on standard error, or all of them for None.
#[pyfunction]
fn _set_trace_categories(categories: Option<Vec<String>>) {
    let is_selected = |target: &&str| categories.as_ref().is_none_or(|names| names.iter().any(|name| name == target));
    trace::set_targets(&trace::TARGETS.into_iter().filter(is_selected).collect::<Vec<_>>());
}

thread_local! {
    /// The context of the innermost transformation that this thread is running.
    static RUNNING: std::cell::Cell<Option<Py<PyContext>>> = const { std::cell::Cell::new(None) };
}

/// The context whose IR a callback has been given.
pub fn running_context(py: Python<'_>) -> PyResult<Ctx<'_>> {
    let context = RUNNING.take();
    let found = context.as_ref().map(|context| context.bind(py).clone());
    RUNNING.set(context);
    found.ok_or_else(|| PyRuntimeError::new_err("a Python callback was reached from another thread"))
}

/// Runs `work` on a module or op that is valid, with the GIL released.
pub fn transform<R: Send>(
    target: &Object<'_>,
    failure: &str,
    work: impl FnOnce(&mut Ir, Op) -> Result<R, Diagnostics> + Send,
) -> PyResult<R> {
    with_callbacks(target, failure, |context, ir, op| {
        verify_once(context, ir, op)?;
        context.py().detach(|| work(ir, op).map_err(|errors| with_current_ops(ir, errors)))
    })
}

/// [`transform`] for a module or op that may be invalid until `work` is done.
pub fn transform_unverified<R: Send>(
    target: &Object<'_>,
    failure: &str,
    work: impl FnOnce(&mut Ir, Op) -> R + Send,
) -> PyResult<R> {
    with_callbacks(target, failure, |context, ir, op| Ok(context.py().detach(|| work(ir, op))))
}

/// Runs `work`, which may call Python, on a module or op.
///
/// Built-in rewrites may panic on the invalid IR that a callback leaves. The verifier's errors are reported for that.
fn with_callbacks<R>(
    target: &Object<'_>,
    failure: &str,
    work: impl FnOnce(&Ctx<'_>, &mut Ir, Op) -> Result<R, Diagnostics>,
) -> PyResult<R> {
    let (py, op) =
        (target.py(), target.cast::<PyModuleOp>().map_or_else(|_| op_of(target), |module| Ok(&module.get().0))?);
    let (context, outer) = (op.context(py), RUNNING.replace(Some(op.context.clone_ref(py))));
    let cx = &context.get().cx;
    // Native code may emit on any thread and while it holds the IR, so Python's handlers are called afterwards.
    let emitted = Arc::new(parking_lot::Mutex::new(Vec::new()));
    let handler = cx.attach_handler({
        let emitted = emitted.clone();
        move |diagnostic| {
            emitted.lock().push(diagnostic.clone());
            true
        }
    });
    let suspends_threading = trace::is_enabled() && cx.is_multithreaded();
    if suspends_threading {
        cx.enable_multithreading(false);
    }
    let outcome = op.edit(py, |ir, op| {
        let listener_count = ir.listener_count();
        catch_unwind(AssertUnwindSafe(|| work(context, ir, op))).or_else(|panic| {
            ir.truncate_listeners(listener_count);
            if let Some(errors) = op.is_live(ir).then(|| verify_once(context, ir, op)).and_then(Result::err) {
                return Ok(Err(errors));
            }
            let message = panic.downcast_ref::<String>().map(String::as_str).or_else(|| panic.downcast_ref().copied());
            Err(PyRuntimeError::new_err(format!("{failure}: internal error ({})", message.unwrap_or_default())))
        })
    });
    if suspends_threading {
        cx.enable_multithreading(true);
    }
    cx.detach_handler(handler);
    RUNNING.set(outer);
    check_hooks()?;
    let diagnostics = std::mem::take(&mut *emitted.lock());
    for diagnostic in &diagnostics {
        emit(context, diagnostic)?;
    }
    outcome?.map_err(|errors| mlir_error(context, failure, errors))
}

/// Runs `manager`, and between two passes Python's signal handlers. One that raises, as for Ctrl-C, cancels the rest.
fn run_interruptibly(manager: &PassManager, ir: &mut Ir, op: Op) -> PassResult {
    /// Taking the GIL may take several milliseconds.
    const POLL_INTERVAL: Duration = Duration::from_millis(100);
    let calling_thread = std::thread::current().id();
    let last_poll = parking_lot::Mutex::new(Instant::now());
    let is_cancelled = AtomicBool::new(false);
    manager.run_until(ir, op, &mut StandardError, &|ir| {
        if std::thread::current().id() == calling_thread && last_poll.lock().elapsed() > POLL_INTERVAL {
            let outcome = run_hook(|py| {
                let context = running_context(py)?;
                let store = &context.get().store;
                if store.can_lend(py, ir) { store.lend(py, ir, || py.check_signals()) } else { py.check_signals() }
            });
            is_cancelled.fetch_or(outcome.is_none(), Ordering::Relaxed);
            *last_poll.lock() = Instant::now();
        }
        is_cancelled.load(Ordering::Relaxed)
    })
}

/// What a pass that is written in Python gets besides its operation.
#[pyclass(frozen, name = "ExternalPass", module = "mlir.passmanager")]
#[derive(Default)]
struct PyExternalPass(AtomicBool);

#[pymethods]
impl PyExternalPass {
    /// Makes the pass fail when it returns.
    fn signal_pass_failure(&self) {
        self.0.store(true, Ordering::Relaxed);
    }
}

struct PythonPass {
    name: String,
    run: Arc<Py<PyAny>>,
}

impl Pass for PythonPass {
    fn run(&self, ir: &mut Ir, op: Op, _: &mut PassContext) -> PassResult {
        let location = op.location(ir);
        let outcome = run_hook(|py| {
            let context = running_context(py)?;
            let pass = Bound::new(py, PyExternalPass::default())?;
            context.get().store.lend_mut(py, ir, || {
                let run = || self.run.call1(py, (operation(py, Pinned::new(&context, op))?, &pass));
                let errors = collect_errors(&context, run, || pass.get().0.load(Ordering::Relaxed))?;
                Ok(pass.get().0.load(Ordering::Relaxed).then_some(errors))
            })
        });
        match outcome {
            Some(None) => Ok(()),
            Some(Some(errors)) if !errors.is_empty() => Err(Diagnostics(errors)),
            _ => Err(lamella_core::Diagnostic::error(location, format!("the pass '{}' failed", self.name)).into()),
        }
    }

    fn is_parallel(&self) -> bool {
        false
    }
}

struct Settings {
    /// Shared with the runs in progress, which later changes do not affect.
    manager: Arc<PassManager>,
    starts_with_built_in_pass: bool,
    callbacks: Vec<Arc<Py<PyAny>>>,
    statistics_mode: Option<DisplayMode>,
}

impl Default for Settings {
    fn default() -> Self {
        let manager = Arc::new(PassManager::new(Pipeline::new(Pipeline::ANY)));
        Self { manager, starts_with_built_in_pass: false, callbacks: Vec::new(), statistics_mode: None }
    }
}

/// A pipeline of passes.
#[pyclass(frozen, name = "PassManager", module = "mlir.passmanager")]
struct PyPassManager(Shared<Settings>);

impl PyPassManager {
    fn of(py: Python<'_>, pipeline: Pipeline) -> Self {
        let manager = Self(Shared::default());
        manager.0.with(py, |settings| {
            settings.starts_with_built_in_pass = !pipeline.steps.is_empty();
            settings.manager = Arc::new(PassManager::new(pipeline));
        });
        manager
    }

    fn configure<R>(&self, py: Python<'_>, change: impl FnOnce(&mut PassManager) -> R) -> R {
        self.0.with(py, |settings| change(Arc::make_mut(&mut settings.manager)))
    }
}

#[pymethods]
impl PyPassManager {
    #[new]
    #[pyo3(signature = (anchor_op="any", context=None))]
    fn new(py: Python<'_>, anchor_op: &str, context: Option<&Ctx<'_>>) -> PyResult<Self> {
        current::context(py, context).map(|_| Self::of(py, Pipeline::new(anchor_op)))
    }

    /// The manager for a pipeline such as `builtin.module(func.func(cse))`.
    #[staticmethod]
    #[pyo3(signature = (pipeline, context=None))]
    fn parse(py: Python<'_>, pipeline: &str, context: Option<&Ctx<'_>>) -> PyResult<Self> {
        current::context(py, context)?;
        Ok(Self::of(py, Pipeline::parse(pipeline, &PASSES).map_err(convert_error)?))
    }

    /// Appends passes: the text of some, or a function `run(op, pass_)`.
    #[pyo3(signature = (run=None, name=None, argument="", description="", op_name="", *, pipeline=None))]
    #[allow(clippy::too_many_arguments, unused_variables, reason = "upstream's signature")]
    fn add(
        &self,
        py: Python<'_>,
        run: Option<&Object<'_>>,
        name: Option<String>,
        argument: &str,
        description: &str,
        op_name: &str,
        pipeline: Option<&Object<'_>>,
    ) -> PyResult<()> {
        let run = run
            .or(pipeline)
            .ok_or_else(|| pyo3::exceptions::PyTypeError::new_err("add() needs a pipeline or a function"))?;
        if let Ok(text) = run.cast::<PyString>() {
            let text = text.to_str()?;
            self.0.with(py, |settings| settings.starts_with_built_in_pass |= settings.callbacks.is_empty());
            return self.configure(py, |manager| manager.pipeline.append(text, &PASSES)).map_err(convert_error);
        } else if !run.is_callable() {
            return Err(crate::support::wrong_type("a pipeline or a function", run));
        }
        let name = name.or_else(|| run.getattr("__name__").and_then(|name| name.extract()).ok()).unwrap_or_default();
        let (run, spelled) = (
            Arc::new(run.clone().unbind()),
            if argument.is_empty() { format!("unknown<{name}>") } else { argument.into() },
        );
        self.0.with(py, |settings| {
            settings.callbacks.push(run.clone());
            Arc::make_mut(&mut settings.manager).pipeline.add(ScheduledPass {
                name: spelled,
                options: String::new(),
                anchor: (!op_name.is_empty()).then(|| op_name.into()),
                pass: Arc::new(PythonPass { name, run }),
            });
        });
        Ok(())
    }

    /// Runs the passes on `operation`, or raises an `MLIRError`.
    fn run(&self, operation: &Object<'_>) -> PyResult<()> {
        const FAILURE: &str = "Failure while executing pass pipeline";
        let (mut manager, starts_with_built_in_pass, statistics_mode) = self.0.with(operation.py(), |settings| {
            (settings.manager.clone(), settings.starts_with_built_in_pass, settings.statistics_mode)
        });
        if manager.timings.is_some() {
            Arc::make_mut(&mut manager).timings = Some(Timings::default());
        }
        let statistics = statistics_mode.map(|mode| (Arc::new(Statistics::default()), mode));
        if let Some((statistics, _)) = &statistics {
            Arc::make_mut(&mut manager).instrumentations.push(statistics.clone());
        }
        let outcome = if starts_with_built_in_pass {
            transform(operation, FAILURE, |ir, op| run_interruptibly(&manager, ir, op))
        } else {
            // Python can be given any IR, so once is enough: after the passes, whether or not they change it.
            with_callbacks(operation, FAILURE, |context, ir, op| {
                let before = ir.edit_count();
                context
                    .py()
                    .detach(|| run_interruptibly(&manager, ir, op))
                    .map_err(|errors| with_current_ops(ir, errors))?;
                if manager.verifies && ir.edit_count() == before { verify_once(context, ir, op) } else { Ok(()) }
            })
        };
        if let Some((statistics, mode)) = statistics {
            dump(statistics.format_report(&manager.pipeline, mode));
        }
        manager.timings.iter().for_each(dump);
        outcome
    }

    /// Says whether the IR is verified after each pass that changes it.
    fn enable_verifier(&self, py: Python<'_>, enable: bool) {
        self.configure(py, |manager| manager.verifies = enable);
    }

    /// Reports what each pass counted on standard error after each run, by default nested as in the pipeline.
    #[pyo3(signature = (displayMode=None))]
    #[allow(non_snake_case, reason = "upstream's signature")]
    fn enable_statistics(&self, py: Python<'_>, displayMode: Option<&Object<'_>>) -> PyResult<()> {
        let mode = match displayMode {
            Some(member) => [DisplayMode::List, DisplayMode::Pipeline][DISPLAY_MODE.number(member)?],
            None => DisplayMode::Pipeline,
        };
        self.0.with(py, |settings| settings.statistics_mode = Some(mode));
        Ok(())
    }

    /// Reports the time of each pass on standard error after each run.
    fn enable_timing(&self, py: Python<'_>) {
        self.configure(py, |manager| manager.timings = Some(Timings::default()));
    }

    /// Shows the IR around each pass on standard error, or writes it to files under `tree_printing_dir_path`.
    #[pyo3(signature = (print_before_all=false, print_after_all=true, print_module_scope=false, print_after_change=false, print_after_failure=false, large_elements_limit=None, large_resource_limit=None, enable_debug_info=false, print_generic_op_form=false, tree_printing_dir_path=None))]
    #[allow(clippy::too_many_arguments, reason = "upstream's signature")]
    fn enable_ir_printing(
        &self,
        py: Python<'_>,
        print_before_all: bool,
        print_after_all: bool,
        print_module_scope: bool,
        print_after_change: bool,
        print_after_failure: bool,
        large_elements_limit: Option<u64>,
        large_resource_limit: Option<u64>,
        enable_debug_info: bool,
        print_generic_op_form: bool,
        tree_printing_dir_path: Option<PathBuf>,
    ) {
        let all_if = |is_on: bool| if is_on { PassFilter::All } else { PassFilter::None };
        let options = PrintOptions {
            elide_elements_above: large_elements_limit,
            elide_resources_above: large_resource_limit,
            debug_info: enable_debug_info,
            generic: print_generic_op_form,
            ..PrintOptions::DEFAULT
        };
        let printing = IrPrinting {
            before: all_if(print_before_all),
            after: all_if(print_after_all),
            only_on_change: print_after_change,
            only_on_failure: print_after_failure,
            module_scope: print_module_scope,
            options,
            file_tree: tree_printing_dir_path.map(FileTree::new),
        };
        self.configure(py, |manager| manager.instrumentations = vec![Arc::new(printing)]);
    }

    fn __str__(&self, py: Python<'_>) -> String {
        self.0.with(py, |settings| settings.manager.pipeline.to_string())
    }

    fn __traverse__(&self, visit: PyVisit<'_>) -> Result<(), PyTraverseError> {
        self.0.traverse(&visit, |settings| settings.callbacks.iter().try_for_each(|callback| visit.call(&**callback)))
    }
}

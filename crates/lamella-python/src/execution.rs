//! Compiled code, and LLVM IR.

// Like `ctypes`, this module runs whatever code and addresses the Python program gives it.
#![allow(unsafe_code)]

use std::ffi::c_void;
use std::path::PathBuf;

use lamella_jit::{Engine, EntryPoint, Failure, FailureKind, LinkError, Options};
use parking_lot::Mutex;
use pyo3::exceptions::{
    PyAssertionError, PyMemoryError, PyOverflowError, PyRecursionError, PyRuntimeError, PyZeroDivisionError,
};
use pyo3::prelude::*;

use crate::Object;
use crate::passes::transform;
use crate::support::exports::{Export, function};

pub const EXPORTS: &[Export] = &[
    Export::class::<PyEngine>("Engine"),
    function!(call_entry_point),
    function!(report_callback_error),
    function!(object_file),
    function!(translate_module_to_llvmir),
];

fn link_error(error: LinkError) -> PyErr {
    PyRuntimeError::new_err(error.to_string())
}

fn convert_failure(failure: Failure) -> PyErr {
    match failure {
        Failure::Check { kind, message } => match kind {
            FailureKind::Allocation => PyMemoryError::new_err(message),
            FailureKind::Assertion => PyAssertionError::new_err(message),
            FailureKind::DivisionByZero => PyZeroDivisionError::new_err(message),
            FailureKind::DivisionOverflow => PyOverflowError::new_err(message),
            FailureKind::StackOverflow => PyRecursionError::new_err(message),
            FailureKind::Trap => PyRuntimeError::new_err(message),
        },
        Failure::Callback(error) => {
            error.downcast::<PyErr>().map_or_else(|error| PyRuntimeError::new_err(error.to_string()), |error| *error)
        }
    }
}

/// A compiled module.
#[pyclass(name = "Engine", module = "mlir.execution_engine", frozen)]
pub struct PyEngine(Mutex<Engine>);

#[pymethods]
impl PyEngine {
    #[new]
    fn new(module: &Object<'_>, optimize: bool, runtime_checks: bool, libraries: Vec<PathBuf>) -> PyResult<Self> {
        let options = Options { optimize, runtime_checks };
        let mut engine =
            transform(module, "Failure while creating the ExecutionEngine", |ir, op| Engine::new(ir, op, &options))?;
        for path in &libraries {
            // SAFETY: the Python program asks for this library.
            unsafe { engine.load_library(path) }.map_err(link_error)?;
        }
        Ok(Self(Mutex::new(engine)))
    }

    /// Makes a symbol mean an address.
    fn register(&self, name: &str, address: usize) {
        // SAFETY: `ExecutionEngine` keeps the owner of the address alive.
        unsafe { self.0.lock().register(name, address) };
    }

    /// Links the module, and returns the addresses of the constructors that are still to run.
    fn link(&self) -> PyResult<Vec<usize>> {
        // SAFETY: `ExecutionEngine.initialize` calls the constructors, outside the lock because they may call Python.
        let constructors = unsafe { self.0.lock().link() }.map_err(link_error)?;
        Ok(constructors.into_iter().map(|entry| entry.code as usize).collect())
    }

    /// The address of the entry point of a function and the number of pointers that it takes, if there is one.
    fn lookup(&self, name: &str) -> PyResult<Option<(usize, usize)>> {
        Ok(self.0.lock().lookup(name).map_err(link_error)?.map(|entry| (entry.code as usize, entry.pointer_count)))
    }
}

/// Calls the entry point at `address` with the array at `pointers`, without the GIL, and raises its failure.
#[pyfunction]
fn call_entry_point(py: Python<'_>, address: usize, pointers: usize) -> PyResult<()> {
    // SAFETY: the Python half passes an address from `link` or `lookup`, its arguments, and keeps the engine alive.
    let call = || unsafe {
        let code = std::mem::transmute::<usize, unsafe extern "C" fn(*mut *mut c_void)>(address);
        EntryPoint { code, pointer_count: 0 }.call(pointers as *mut *mut c_void)
    };
    py.detach(call).map_err(convert_failure)
}

/// Makes the current `call_entry_point` raise `error`. If there is none on this thread, this raises `error` itself.
#[pyfunction]
fn report_callback_error(error: Object<'_>) -> PyResult<()> {
    lamella_jit::report_callback_error(Box::new(PyErr::from_value(error))).map_err(convert_failure)
}

/// A module of the `llvm` dialect as an object file for this machine.
#[pyfunction]
fn object_file(module: &Object<'_>, optimize: bool) -> PyResult<Vec<u8>> {
    transform(module, "Failure while writing an object file", |ir, op| lamella_jit::object_file(ir, op, optimize))
}

/// A module of the `llvm` dialect as the text of LLVM IR.
#[pyfunction]
fn translate_module_to_llvmir(module: &Object<'_>) -> PyResult<String> {
    transform(module, "Failure while translating to LLVM IR", |ir, op| lamella_lower::llvm_ir::translate(ir, op))
}

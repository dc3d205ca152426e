//! The native half of the `mlir` Python package. It converts arguments and calls the other crates.
//!
//! Two rules hold throughout:
//! - an id or handle means something only in its own context and while it is live, so every argument is checked;
//! - Python code runs only outside a borrow of the IR, unless the borrower lends it.

mod context;
mod current;
mod definitions;
mod diagnostics;
mod execution;
mod ext;
mod fork;
mod interned;
mod ir;
mod llvm_structs;
mod passes;
mod registry;
mod rewrite;
mod support;

use ir::to_dot;
use pyo3::prelude::*;
use support::exports::{self, Export, function};

/// Any Python object.
type Object<'py> = Bound<'py, PyAny>;
/// A `Context` object.
type Ctx<'py> = Bound<'py, context::PyContext>;

/// Runs `lamella-opt`, and returns its exit status.
#[pyfunction]
fn run_opt(py: Python<'_>, arguments: Vec<std::ffi::OsString>) -> u8 {
    py.detach(|| lamella::opt::Tool::standard().main(arguments))
}

/// Lamella's native code.
#[pymodule(gil_used = false)]
fn _mlir(module: &Bound<'_, PyModule>) -> PyResult<()> {
    // A panic reaches Python as an exception, which is report enough.
    std::panic::set_hook(Box::new(|_| {}));
    ir::prepare_classes(module.py())?;
    const TOOL: &[Export] = &[function!(run_opt), function!(to_dot)];
    exports::provide(module, &[registry::EXPORTS, definitions::EXPORTS, ext::EXPORTS, fork::EXPORTS, TOOL], &[])?;
    exports::add_submodule(
        module,
        "ir",
        &[context::EXPORTS, diagnostics::EXPORTS, interned::EXPORTS, ir::EXPORTS, registry::IR_EXPORTS],
        interned::CLASSES,
    )?;
    exports::add_submodule(module, "execution", &[execution::EXPORTS], &[])?;
    exports::add_submodule(module, "llvm", &[llvm_structs::EXPORTS], &[])?;
    exports::add_submodule(module, "passmanager", &[passes::EXPORTS], &[])?;
    exports::add_submodule(module, "rewrite", &[rewrite::EXPORTS], &[])
}

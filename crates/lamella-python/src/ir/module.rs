//! `Module`, and reading IR.

use std::path::PathBuf;

use lamella_core::builtin::ModuleOp;
use lamella_core::syntax::{Source, TopLevel};
use lamella_core::{Diagnostic, Location, Op};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::types::PyBytes;
use pyo3::{PyTraverseError, PyVisit};

use super::block::PyBlock;
use super::{operation, print, verify_once};
use crate::context::PyContext;
use crate::diagnostics::mlir_error;
use crate::support::arguments::text_or_bytes;
use crate::support::dump;
use crate::support::pins::Pinned;
use crate::{Ctx, Object, current};

/// Reads and verifies text or bytecode.
pub fn parse(context: &Ctx<'_>, name: &str, bytes: &[u8], top_level: TopLevel) -> PyResult<Pinned<Op>> {
    let outcome = context.get().store.edit(context.py(), |ir| {
        let op = match context.py().detach(|| lamella_bytecode::read_any(ir, &Source::new(name, bytes), top_level)) {
            Ok(file) => file.op,
            Err(error) => return Ok(Err(error.into())),
        };
        let op = Pinned::placed(context, ir, op);
        Ok(verify_once(context, ir, op.unchecked()).inspect_err(|_| ir.erase(op.unchecked())).map(|()| op))
    });
    let what = if top_level == TopLevel::Module { "module" } else { "operation" };
    outcome?.map_err(|errors: lamella_core::Diagnostics| {
        mlir_error(context, &format!("Unable to parse {what} assembly"), errors)
    })
}

/// A `builtin.module` that is in no other operation.
#[pyclass(frozen, weakref, name = "Module", module = "mlir.ir")]
pub struct PyModuleOp(pub Pinned<Op>);

#[pymethods]
impl PyModuleOp {
    /// The module that `asm` holds, as text or bytecode.
    #[staticmethod]
    #[pyo3(signature = (asm, context=None))]
    fn parse(asm: &Object<'_>, context: Option<&Ctx<'_>>) -> PyResult<Self> {
        parse(&current::context(asm.py(), context)?, "-", text_or_bytes(asm)?, TopLevel::Module).map(Self)
    }

    /// The module in a file of text or bytecode.
    #[staticmethod]
    #[pyo3(name = "parseFile", signature = (path, context=None))]
    fn parse_file(py: Python<'_>, path: PathBuf, context: Option<&Ctx<'_>>) -> PyResult<Self> {
        let (context, name) = (current::context(py, context)?, path.to_string_lossy());
        let unreadable = |error| {
            mlir_error(
                &context,
                "Unable to parse module assembly",
                Diagnostic::error(Location::UNKNOWN, format!("could not open input file {name}: {error}")),
            )
        };
        parse(&context, &name, &std::fs::read(&path).map_err(unreadable)?, TopLevel::Module).map(Self)
    }

    /// An empty module.
    #[staticmethod]
    #[pyo3(signature = (loc=None))]
    fn create(py: Python<'_>, loc: Option<&Object<'_>>) -> PyResult<Self> {
        let (context, location) = current::op_location(py, loc)?;
        context.get().store.edit(py, |ir| {
            let module = ModuleOp::new(ir, location);
            Ok(Self(Pinned::placed(&context, ir, *module)))
        })
    }

    /// The context that it belongs to.
    #[getter]
    fn context(&self) -> &Py<PyContext> {
        &self.0.context
    }

    /// It as an operation.
    #[getter]
    fn operation<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        operation(py, self.0.read(py, |_, _| self.0.copy(py))?)
    }

    /// The block that holds its operations.
    #[getter]
    fn body(&self, py: Python<'_>) -> PyResult<PyBlock> {
        self.0
            .reach(py, |ir, op| op.regions(ir).next()?.entry(ir))?
            .map(PyBlock)
            .ok_or_else(|| PyValueError::new_err("the module has lost its block"))
    }

    /// Writes it to standard error.
    fn dump(&self, py: Python<'_>) -> PyResult<()> {
        self.__str__(py).map(dump)
    }

    fn _repr_html_<'py>(slf: &Bound<'py, Self>) -> PyResult<Object<'py>> {
        super::print::html(slf)
    }

    fn __str__(&self, py: Python<'_>) -> PyResult<String> {
        print::text(py, &self.0, &Default::default())
    }

    fn __eq__(&self, other: &Object<'_>) -> bool {
        other.cast::<Self>().is_ok_and(|other| other.get().0 == self.0)
    }

    fn __hash__(&self) -> u64 {
        self.0.hash()
    }

    fn __deepcopy__(&self, memo: &Object<'_>) -> PyResult<Self> {
        self.0.edit(memo.py(), |ir, op| {
            let copy = ir.clone_op(op, &mut Default::default());
            Ok(Self(Pinned::placed(self.0.context(memo.py()), ir, copy)))
        })
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<(Object<'py>, (Bound<'py, PyBytes>, bool))> {
        let bytes = PyBytes::new(py, &print::bytecode(py, &self.0, None)?);
        Ok((
            py.import("mlir._buffers")?.getattr("unpickle_module")?,
            (bytes, self.0.context.get().cx.allows_unregistered_dialects()),
        ))
    }

    fn __traverse__(&self, visit: PyVisit<'_>) -> Result<(), PyTraverseError> {
        visit.call(&*self.0.context)
    }
}

//! What `Operation` and `OpView` have in common.

use lamella_core::builtin::ModuleOp;
use lamella_core::syntax::{PrintOptions, print_op};
use lamella_core::verify::verify;
use lamella_core::{Diagnostic, Diagnostics, EditError, InsertPoint, Ir, Location, Mapping, Op, Severity};
use pyo3::exceptions::{PyRuntimeError, PyValueError};
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyTuple};
use pyo3::{PyTraverseError, PyVisit};

use super::attributes::PyAttributeMap;
use super::block::PyBlock;
use super::value::value_of;
use super::{Found, Kind, PyOpView, create, list, operation, print, view, walk};
use crate::context::PyContext;
use crate::diagnostics::mlir_error;
use crate::interned::{ToPython, extract};
use crate::support::pins::{Entity, Pinned};
use crate::support::raw::Key;
use crate::support::{Late, raw, wrong_type};
use crate::{Ctx, Object, registry};

/// The base of `Operation` and `OpView`.
#[pyclass(frozen, subclass, weakref, name = "_OperationBase", module = "mlir.ir")]
#[derive(Default)]
pub struct PyOperationBase(pub Late<Pinned<Op>>);

raw::wrapper!(PyOperationBase);

impl Key for PyOperationBase {
    type Raw = Op;

    #[inline]
    fn pinned(&self) -> Option<&Pinned<Op>> {
        self.0.peek()
    }
}

/// The op behind an `Operation` or `OpView`.
#[inline]
pub fn op_of<'a>(object: &'a Object<'_>) -> PyResult<&'a Pinned<Op>> {
    raw::contents::<PyOperationBase>(object).ok_or_else(|| wrong_type("an Operation", object))?.0.get()
}

/// The exception for a refused edit.
pub fn refused(ir: &Ir, error: EditError) -> PyErr {
    match error {
        EditError::StillUsed(user) => PyRuntimeError::new_err(format!(
            "{error}: by '{}' at {}",
            user.name(ir).text(ir),
            user.location(ir).display(ir)
        )),
        _ => PyValueError::new_err(error.to_string()),
    }
}

/// Verifies `op` with the GIL released, unless it was found valid and has not changed since.
pub fn verify_once(context: &Ctx<'_>, ir: &Ir, op: Op) -> Result<(), Diagnostics> {
    if context.get().memo.lock().verified == Some((op, ir.edit_count())) {
        return Ok(());
    }
    verify_now(context, ir, op)
}

/// Whether `op` has so few ops that work on it is over before letting go of the GIL would pay.
fn is_tiny(ir: &Ir, op: Op) -> bool {
    op.pre_order(ir).nth(8).is_none()
}

fn verify_now(context: &Ctx<'_>, ir: &Ir, op: Op) -> Result<(), Diagnostics> {
    let outcome = if is_tiny(ir, op) { verify(ir, op) } else { context.py().detach(|| verify(ir, op)) };
    outcome.map_err(|errors| with_current_ops(ir, errors))?;
    context.get().memo.lock().verified = Some((op, ir.edit_count()));
    Ok(())
}

/// Shows the op of each error in a note, since IR that a program built has no source line to show.
pub fn with_current_ops(ir: &Ir, mut errors: Diagnostics) -> Diagnostics {
    let options = PrintOptions {
        generic: true,
        local_scope: true,
        skip_regions: true,
        elide_elements_above: Some(16),
        ..PrintOptions::DEFAULT
    };
    for error in &mut errors.0 {
        if let Some(op) = error.op.filter(|op| op.is_live(ir)) {
            let note = Diagnostic::new(
                Severity::Note,
                error.location,
                format!("see current operation: {}", print_op(ir, op, &options)),
            );
            error.notes.insert(0, note);
        }
    }
    errors
}

impl PyOperationBase {
    /// Moves the op to the `point` that goes with `other`.
    fn move_next_to(&self, other: &Object<'_>, point: fn(&Ir, Op) -> InsertPoint) -> PyResult<()> {
        let (this, py) = (self.0.get()?, other.py());
        let other = op_of(other)?.within(this.context(py))?;
        this.edit(py, |ir, op| {
            other.live(ir)?.block(ir).ok_or_else(|| refused(ir, EditError::DetachedAnchor))?;
            ir.try_insert(op, point(ir, other)).map_err(|error| refused(ir, error))
        })
    }
}

#[pymethods]
impl PyOperationBase {
    /// The context that it belongs to.
    #[getter]
    fn context(&self) -> PyResult<&Py<PyContext>> {
        Ok(&self.0.get()?.context)
    }

    /// Its full name, such as `arith.addi`.
    #[getter]
    fn name<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        let this = self.0.get()?;
        registry::op_name(this.context(py), this.read(py, |ir, op| op.name(ir))?)
    }

    /// It as a plain `Operation`.
    #[getter]
    fn operation<'py>(slf: &Bound<'py, Self>) -> PyResult<Object<'py>> {
        if slf.is_instance_of::<PyOpView>() {
            operation(slf.py(), slf.get().0.get()?.copy(slf.py()))
        } else {
            Ok(slf.clone().into_any())
        }
    }

    /// It as an instance of the class that is registered for its name.
    #[getter]
    fn opview<'py>(slf: &Bound<'py, Self>) -> PyResult<Object<'py>> {
        let (py, this) = (slf.py(), slf.get().0.get()?);
        if slf.is_instance_of::<PyOpView>() {
            Ok(slf.clone().into_any())
        } else {
            view(py, this.copy(py), this.read(py, |ir, op| op.name(ir))?)
        }
    }

    /// Its properties and discardable attributes, by name.
    #[getter]
    fn attributes(&self, py: Python<'_>) -> PyResult<PyAttributeMap> {
        Ok(PyAttributeMap(self.0.get()?.copy(py)))
    }

    /// The values that it uses.
    #[getter]
    fn operands<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        list(py, Kind::Operands, self.0.get()?, None)
    }

    /// The values that it defines.
    #[getter]
    fn results<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        list(py, Kind::Results, self.0.get()?, None)
    }

    /// Its regions.
    #[getter]
    fn regions<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        super::lists::regions(py, self.0.get()?)
    }

    /// The blocks that it may branch to.
    #[getter]
    fn successors<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        list(py, Kind::Successors, self.0.get()?, None)
    }

    /// Its one result.
    #[getter]
    fn result<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        let this = self.0.get()?;
        let context = this.context(py);
        let result = |ir: &Ir| Ok(Found::new(context, ir, create::only_result(ir, this.unchecked().live(ir)?)?));
        context.get().store.read(py, result)?.wrap(py)
    }

    /// Where it came from.
    #[getter]
    fn location<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        let this = self.0.get()?;
        this.read(py, |ir, op| op.location(ir))?.to_python(this.context(py))
    }

    #[setter]
    fn set_location(&self, location: &Object<'_>) -> PyResult<()> {
        let this = self.0.get()?;
        let raw: Location = extract(this.context(location.py()), location)?;
        this.edit(location.py(), |ir, op| {
            ir.set_location(op, raw);
            Ok(())
        })
    }

    /// The operation that it is directly inside. An outermost module has None.
    #[getter]
    fn parent<'py>(&self, py: Python<'py>) -> PyResult<Option<Object<'py>>> {
        if !self.attached(py)? {
            return Err(PyValueError::new_err("Detached operations have no parent"));
        }
        self.0.get()?.reach(py, |ir, op| op.parent(ir))?.map(|parent| operation(py, parent)).transpose()
    }

    /// The block that it is in.
    #[getter]
    fn block(&self, py: Python<'_>) -> PyResult<PyBlock> {
        self.0
            .get()?
            .reach(py, |ir, op| op.block(ir))?
            .map(PyBlock)
            .ok_or_else(|| PyValueError::new_err("Detached operations have no parent"))
    }

    /// Whether it is in a block, or is a module.
    #[getter]
    fn attached(&self, py: Python<'_>) -> PyResult<bool> {
        self.0.get()?.read(py, |ir, op| op.block(ir).is_some() || op.is::<ModuleOp>(ir))
    }

    /// Returns True, or raises an `MLIRError` that says what is wrong.
    fn verify(&self, py: Python<'_>) -> PyResult<bool> {
        let (this, context) = (self.0.get()?, self.0.get()?.context(py));
        let outcome = this.read(py, |ir, op| verify_now(context, ir, op))?;
        crate::diagnostics::check_hooks()?;
        outcome.map(|()| true).map_err(|errors| mlir_error(context, "Verification failed", errors))
    }

    /// Whether it has a trait such as `IsTerminatorTrait`.
    fn has_trait<'py>(slf: &Bound<'py, Self>, trait_cls: &Object<'py>) -> PyResult<Object<'py>> {
        trait_cls.call_method1("_is_on", (Self::name(slf.get(), slf.py())?, slf.get().context()?))
    }

    /// Puts it just after `other`.
    fn move_after(&self, other: &Object<'_>) -> PyResult<()> {
        self.move_next_to(other, |ir, other| InsertPoint::after(ir, other))
    }

    /// Puts it just before `other`.
    fn move_before(&self, other: &Object<'_>) -> PyResult<()> {
        self.move_next_to(other, |_, other| InsertPoint::Before(other))
    }

    /// Whether it comes before `other`, which must be in the same block.
    fn is_before_in_block(&self, other: &Object<'_>) -> PyResult<bool> {
        let (this, py) = (self.0.get()?, other.py());
        let other = op_of(other)?.within(this.context(py))?;
        this.read(py, |ir, op| match other.live(ir)?.block(ir) {
            Some(block) if op.block(ir) == Some(block) => Ok(op.is_before(ir, other)),
            _ => Err(PyValueError::new_err("the operations are not in one block")),
        })?
    }

    /// A deep copy, at `ip` or the current insertion point. With `ip=False` it is detached.
    #[pyo3(signature = (ip=None))]
    fn clone<'py>(&self, py: Python<'py>, ip: Option<&Object<'py>>) -> PyResult<Object<'py>> {
        let this = self.0.get()?;
        let (context, point) = (this.context(py), create::Destination::of(this.context(py), ip)?);
        let (copy, name) = this.edit(py, |ir, op| {
            let point = point.resolve(ir)?;
            let copy = ir.clone_op(op, &mut Mapping::default());
            point.into_iter().for_each(|point| ir.insert(copy, point));
            Ok((Pinned::placed(context, ir, copy), op.name(ir)))
        })?;
        view(py, copy, name)
    }

    /// Takes it out of its block, and returns it.
    fn detach_from_parent<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        let this = self.0.get()?;
        let (detached, name) = this.edit(py, |ir, op| {
            op.block(ir).ok_or_else(|| PyValueError::new_err("Detached operation has no parent."))?;
            ir.detach(op);
            Ok((Pinned::placed(this.context(py), ir, op), op.name(ir)))
        })?;
        view(py, detached, name)
    }

    /// Frees it and all that is inside it. Nothing else may still use it.
    pub fn erase(&self, py: Python<'_>) -> PyResult<()> {
        let this = self.0.get()?;
        this.edit(py, |ir, op| {
            ir.try_erase(op).or_else(|_| {
                // The user may be a detached op that nobody holds any more.
                this.context.get().pins.with(py, |pins| pins.sweep(ir));
                ir.try_erase(op).map_err(|error| refused(ir, error))
            })
        })
    }

    /// Makes it use `with_` wherever it uses `of`.
    fn replace_uses_of_with(&self, of: &Object<'_>, with_: &Object<'_>) -> PyResult<()> {
        let (this, py) = (self.0.get()?, of.py());
        let (old, new) = (value_of(of)?.within(this.context(py))?, value_of(with_)?.within(this.context(py))?);
        this.edit(py, |ir, op| {
            let (old, new) = (old.live(ir)?, new.live(ir)?);
            ir.replace_uses_where(old, new, |_, found| found.op == op);
            Ok(())
        })
    }

    /// Calls `callback` on it and on each operation inside it, children first unless `walk_order` says otherwise.
    #[pyo3(signature = (callback, walk_order=None))]
    fn walk(&self, callback: &Object<'_>, walk_order: Option<&Object<'_>>) -> PyResult<()> {
        walk::walk(self.0.get()?, callback, walk_order)
    }

    /// Writes its text to `file`, a file object or a path, or else to standard output.
    ///
    /// It takes the options of `get_asm`, or an `AsmState`.
    #[pyo3(signature = (*arguments, **options))]
    fn print(&self, arguments: &Bound<'_, PyTuple>, options: Option<&Bound<'_, PyDict>>) -> PyResult<()> {
        print::print(self.0.get()?, arguments, options)
    }

    /// Its text.
    #[classattr]
    fn get_asm(py: Python<'_>) -> PyResult<Object<'_>> {
        print::get_asm(py)
    }

    /// Writes it as bytecode to `file`, a binary file object or a path.
    #[pyo3(signature = (file, desired_version=None))]
    fn write_bytecode(&self, file: &Object<'_>, desired_version: Option<i64>) -> PyResult<()> {
        print::write_bytecode(self.0.get()?, file, desired_version)
    }

    fn _repr_html_<'py>(slf: &Bound<'py, Self>) -> PyResult<Object<'py>> {
        print::html(slf)
    }

    fn __str__(&self, py: Python<'_>) -> PyResult<String> {
        print::text(py, self.0.get()?, &Default::default())
    }

    fn __eq__(&self, other: &Object<'_>) -> bool {
        self.equals(other)
    }

    fn __hash__(&self) -> isize {
        self.code()
    }

    fn __traverse__(&self, visit: PyVisit<'_>) -> Result<(), PyTraverseError> {
        visit.call(self.0.peek().map(|op| &*op.context))
    }
}

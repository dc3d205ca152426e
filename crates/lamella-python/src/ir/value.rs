//! `Value`, its two kinds, and its uses.

use lamella_core::syntax::PrintOptions;
use lamella_core::{Ir, Op, Type, Value, ValueDef};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyIterator, PyTuple, PyType};
use pyo3::{IntoPyObjectExt, PyTraverseError, PyVisit};
use smallvec::SmallVec;

use super::block::PyBlock;
use super::print::PyAsmState;
use super::{PyOperationBase, op_of, view};
use crate::context::PyContext;
use crate::interned::{ToPython, extract};
use crate::support::pins::{Entity, Pinned};
use crate::support::raw::Key;
use crate::support::{Late, collect, dump, raw, wrong_type};
use crate::{Ctx, Object, registry};

/// An SSA value: the result of an operation, or the argument of a block.
#[pyclass(frozen, subclass, name = "Value", module = "mlir.ir")]
pub struct PyValue(pub Late<Pinned<Value>>);

raw::wrapper!(PyValue, PyOpOperand);

impl Key for PyValue {
    type Raw = Value;

    #[inline]
    fn pinned(&self) -> Option<&Pinned<Value>> {
        self.0.peek()
    }
}

#[inline]
pub fn value_of<'a>(object: &'a Object<'_>) -> PyResult<&'a Pinned<Value>> {
    raw::contents::<PyValue>(object).ok_or_else(|| wrong_type("a Value", object))?.0.get()
}

/// A value, with what it takes to hand it out once the IR is no longer borrowed.
pub struct Found {
    value: Pinned<Value>,
    ty: Type,
    is_argument: bool,
}

impl Found {
    #[inline(always)]
    pub fn new(context: &Ctx<'_>, ir: &Ir, value: Value) -> Self {
        Self { value: Pinned::new(context, value), ty: value.ty(ir), is_argument: value.is_argument(ir) }
    }

    pub fn ty(&self) -> Type {
        self.ty
    }

    /// The `OpResult` or `BlockArgument`, or what the first caster that takes it makes of that.
    #[inline(always)]
    pub fn wrap(self, py: Python<'_>) -> PyResult<Object<'_>> {
        if registry::may_have_value_casters(self.ty) { self.cast(py) } else { self.plain(py) }
    }

    #[inline(always)]
    fn plain(self, py: Python<'_>) -> PyResult<Object<'_>> {
        let contents = PyValue(Late::new(self.value));
        if self.is_argument {
            raw::wrap::<PyBlockArgument>(py, contents)
        } else {
            raw::wrap::<PyOpResult>(py, contents)
        }
    }

    #[inline(never)]
    fn cast(self, py: Python<'_>) -> PyResult<Object<'_>> {
        let Some(casters) = registry::value_casters(self.value.context(py), self.ty)? else { return self.plain(py) };
        // The usual caster is a subclass that only adds methods, so calling it would just copy the value.
        if let Some(class) = casters.get_borrowed_item(0).ok().as_deref().and_then(raw::plain_subclass::<PyValue>) {
            return raw::instantiate(class, PyValue(Late::new(self.value)));
        }
        let plain = self.plain(py)?;
        for caster in casters.iter_borrowed() {
            let cast = caster.call1((&plain,))?;
            if !cast.is_none() {
                return Ok(cast);
            }
        }
        Ok(plain)
    }
}

impl PyValue {
    fn replace(&self, with: &Object<'_>, exceptions: &[Op]) -> PyResult<()> {
        let (this, py) = (self.0.get()?, with.py());
        let new = value_of(with)?.within(this.context(py))?;
        this.edit(py, |ir, old| {
            let new = new.live(ir)?;
            if exceptions.is_empty() {
                ir.replace_all_uses(old, new)
            } else {
                ir.replace_uses_where(old, new, |_, found| !exceptions.contains(&found.op))
            }
            Ok(())
        })
    }

    /// Initializes an instance of a class that only takes arguments, or only results.
    fn cast(&self, value: &Object<'_>, class: &str, wants_argument: bool) -> PyResult<()> {
        let (py, source) = (value.py(), value_of(value)?);
        if source.read(py, |ir, raw| raw.is_argument(ir))? != wants_argument {
            return Err(PyValueError::new_err(format!("Cannot cast value to {class} (from {value})")));
        }
        self.0.set(py, source.copy(py))
    }

    fn position(&self, py: Python<'_>) -> PyResult<usize> {
        self.0.get()?.read(py, |ir, value| match value.def(ir) {
            ValueDef::Result(_, position) | ValueDef::Argument(_, position) => position,
            ValueDef::Placeholder => 0,
        })
    }
}

#[pymethods]
impl PyValue {
    #[new]
    #[pyo3(signature = (*_args, **_keywords), text_signature = "(value)")]
    fn new(_args: &Bound<'_, PyTuple>, _keywords: Option<&Bound<'_, PyDict>>) -> Self {
        Self(Late::default())
    }

    fn __init__(&self, value: &Object<'_>) -> PyResult<()> {
        self.0.set(value.py(), value_of(value)?.copy(value.py()))
    }

    #[classmethod]
    fn __class_getitem__<'py>(class: &Bound<'py, PyType>, item: &Object<'py>) -> PyResult<Object<'py>> {
        super::generic_alias(class, item)
    }

    /// The context that it belongs to.
    #[getter]
    fn context(&self) -> PyResult<&Py<PyContext>> {
        Ok(&self.0.get()?.context)
    }

    /// Its type.
    #[getter(r#type)]
    fn ty<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        let this = self.0.get()?;
        this.read(py, |ir, value| value.ty(ir))?.to_python(this.context(py))
    }

    /// Changes its type, whatever its users think of that.
    fn set_type(&self, r#type: &Object<'_>) -> PyResult<()> {
        let (this, py) = (self.0.get()?, r#type.py());
        let ty = extract(this.context(py), r#type)?;
        this.edit(py, |ir, value| {
            ir.set_type(value, ty);
            Ok(())
        })
    }

    /// Where it came from.
    #[getter]
    fn location<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        let this = self.0.get()?;
        this.read(py, |ir, value| value.location(ir))?.to_python(this.context(py))
    }

    /// The operation or block that defines it.
    #[getter]
    fn owner<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        let this = self.0.get()?;
        match this
            .read(py, |ir, value| value.defining_op(ir).map(|op| (Pinned::new(this.context(py), op), op.name(ir))))?
        {
            Some((op, name)) => view(py, op, name),
            None => this.reach(py, |ir, value| value.block(ir))?.map(PyBlock).into_bound_py_any(py),
        }
    }

    /// An iterator over its uses, newest first.
    #[getter]
    fn uses<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyIterator>> {
        let (this, mut uses) = (self.0.get()?, SmallVec::<_, 4>::new());
        let operand = |found: lamella_core::Use| PyOpOperand {
            user: Pinned::new(this.context(py), found.op),
            operand_number: found.position,
        };
        this.read(py, |ir, value| value.uses(ir).for_each(|found| uses.push(operand(found))))?;
        let (class, mut objects) = (py.get_type::<PyOpOperand>(), SmallVec::<_, 4>::new());
        for operand in uses.drain(..) {
            objects.push(raw::instantiate(&class, operand)?);
        }
        PyTuple::new(py, objects.drain(..))?.try_iter()
    }

    /// Makes everything that uses it use `with_`.
    fn replace_all_uses_with(&self, with_: &Object<'_>) -> PyResult<()> {
        self.replace(with_, &[])
    }

    /// Like `replace_all_uses_with`, but leaves one operation or a list of them alone.
    fn replace_all_uses_except(&self, with_: &Object<'_>, exceptions: &Object<'_>) -> PyResult<()> {
        let raw = |op: &Object<'_>| op_of(op)?.within(self.0.get()?.context(op.py()));
        self.replace(
            with_,
            &if exceptions.is_instance_of::<PyOperationBase>() {
                vec![raw(exceptions)?]
            } else {
                collect(exceptions, raw)?
            },
        )
    }

    /// It as an operand, such as `%0`.
    #[pyo3(signature = (use_local_scope=None, use_name_loc_as_prefix=false, *, state=None))]
    fn get_name(
        &self,
        py: Python<'_>,
        use_local_scope: Option<&Object<'_>>,
        use_name_loc_as_prefix: bool,
        state: Option<&Object<'_>>,
    ) -> PyResult<String> {
        let this = self.0.get()?;
        if let Some(state) = state.or(use_local_scope).and_then(|state| state.cast::<PyAsmState>().ok()) {
            let value = this.within(state.get().op.context(py))?;
            return state.get().with(py, |ir, state| Ok(state.value_name(value.live(ir)?).into()))?;
        }
        let options = PrintOptions {
            local_scope: use_local_scope.map_or(Ok(false), |flag| flag.is_truthy())?,
            name_loc_as_prefix: use_name_loc_as_prefix,
            ..PrintOptions::DEFAULT
        };
        super::print::with_names(py, this, |ir, names, value| names.value_name(ir, value, &options).into())
    }

    /// It as an `OpResult` or `BlockArgument`, or as whatever a registered caster makes of that.
    fn maybe_downcast<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        let this = self.0.get()?;
        this.read(py, |ir, value| Found::new(this.context(py), ir, value))?.wrap(py)
    }

    /// Writes it to standard error.
    fn dump(&self, py: Python<'_>) -> PyResult<()> {
        super::print::value_text(py, self.0.get()?).map(|text| dump(text + "\n"))
    }

    fn __str__(slf: &Bound<'_, Self>) -> PyResult<String> {
        let class = if slf.is_instance_of::<PyOpResult>() {
            "OpResult"
        } else if slf.is_instance_of::<PyBlockArgument>() {
            "BlockArgument"
        } else {
            "Value"
        };
        Ok(format!("{class}({})", super::print::value_text(slf.py(), slf.get().0.get()?)?))
    }

    fn __eq__(&self, other: &Object<'_>) -> bool {
        self.equals(other)
    }

    fn __hash__(&self) -> isize {
        self.code()
    }

    fn __traverse__(&self, visit: PyVisit<'_>) -> Result<(), PyTraverseError> {
        visit.call(self.0.peek().map(|value| &*value.context))
    }
}

/// A value that an operation defines.
#[pyclass(frozen, subclass, extends = PyValue, name = "OpResult", module = "mlir.ir")]
pub struct PyOpResult;

#[pymethods]
impl PyOpResult {
    #[new]
    #[pyo3(signature = (*_args, **_keywords), text_signature = "(value)")]
    fn new(_args: &Bound<'_, PyTuple>, _keywords: Option<&Bound<'_, PyDict>>) -> PyClassInitializer<Self> {
        PyClassInitializer::from(PyValue(Late::default())).add_subclass(Self)
    }

    fn __init__(slf: &Bound<'_, Self>, value: &Object<'_>) -> PyResult<()> {
        slf.as_super().get().cast(value, "OpResult", false)
    }

    /// Its position among the results.
    #[getter]
    fn result_number(slf: &Bound<'_, Self>) -> PyResult<usize> {
        slf.as_super().get().position(slf.py())
    }
}

/// A value that a block takes.
#[pyclass(frozen, subclass, extends = PyValue, name = "BlockArgument", module = "mlir.ir")]
pub struct PyBlockArgument;

#[pymethods]
impl PyBlockArgument {
    #[new]
    #[pyo3(signature = (*_args, **_keywords), text_signature = "(value)")]
    fn new(_args: &Bound<'_, PyTuple>, _keywords: Option<&Bound<'_, PyDict>>) -> PyClassInitializer<Self> {
        PyClassInitializer::from(PyValue(Late::default())).add_subclass(Self)
    }

    fn __init__(slf: &Bound<'_, Self>, value: &Object<'_>) -> PyResult<()> {
        slf.as_super().get().cast(value, "BlockArgument", true)
    }

    /// Its position among the arguments.
    #[getter]
    fn arg_number(slf: &Bound<'_, Self>) -> PyResult<usize> {
        slf.as_super().get().position(slf.py())
    }

    /// Says where it came from.
    fn set_location(slf: &Bound<'_, Self>, loc: &Object<'_>) -> PyResult<()> {
        let this = slf.as_super().get().0.get()?;
        let location = extract(this.context(slf.py()), loc)?;
        this.edit(slf.py(), |ir, value| {
            ir.set_argument_location(value, location);
            Ok(())
        })
    }
}

/// One use of a value.
#[pyclass(frozen, name = "OpOperand", module = "mlir.ir")]
pub struct PyOpOperand {
    user: Pinned<Op>,
    #[pyo3(get)]
    operand_number: usize,
}

#[pymethods]
impl PyOpOperand {
    /// The operation that uses it.
    #[getter]
    fn owner<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        view(py, self.user.copy(py), self.user.read(py, |ir, op| op.name(ir))?)
    }

    fn __traverse__(&self, visit: PyVisit<'_>) -> Result<(), PyTraverseError> {
        visit.call(&*self.user.context)
    }
}

//! `Operation` and `OpView`.

use lamella_core::syntax::TopLevel;
use lamella_core::{Op, OpName};
use pyo3::exceptions::PyTypeError;
use pyo3::intern;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyString, PyTuple, PyType};

use super::create::{self, Generic};
use super::{PyOperationBase, module, op_of};
use crate::support::arguments::{function, text_or_bytes};
use crate::support::pins::Pinned;
use crate::support::{Late, raw};
use crate::{Ctx, Object, current, registry};

/// An operation, whatever its name.
#[pyclass(frozen, extends = PyOperationBase, name = "Operation", module = "mlir.ir")]
pub struct PyOperation;

/// `op` as an `Operation`.
#[inline]
pub fn operation(py: Python<'_>, op: Pinned<Op>) -> PyResult<Object<'_>> {
    raw::wrap::<PyOperation>(py, PyOperationBase(Late::new(op)))
}

/// `op`, which is called `name`, as an instance of its registered class. No `__init__` runs.
#[inline]
pub fn view(py: Python<'_>, op: Pinned<Op>, name: OpName) -> PyResult<Object<'_>> {
    view_as(&registry::op_class(op.context(py), name)?, op)
}

#[inline]
fn view_as<'py>(class: &Bound<'py, PyType>, op: Pinned<Op>) -> PyResult<Object<'py>> {
    raw::instantiate(class, PyOperationBase(Late::new(op)))
}

fn parse(
    py: Python<'_>,
    source: &Object<'_>,
    source_name: &str,
    context: Option<&Ctx<'_>>,
) -> PyResult<(Pinned<Op>, OpName)> {
    let op = module::parse(
        &current::context(py, context)?,
        if source_name.is_empty() { "-" } else { source_name },
        text_or_bytes(source)?,
        TopLevel::SingleOp,
    )?;
    op.read(py, |ir, op| op.name(ir)).map(|name| (op, name))
}

#[pymethods]
impl PyOperation {
    #[classattr]
    fn create(py: Python<'_>) -> PyResult<Object<'_>> {
        const SIGNATURE: &str = "create(name, results=None, operands=None, attributes=None, successors=None, regions=0, loc=None, ip=None, infer_type=False)";
        function(
            py,
            SIGNATURE,
            "Makes an operation of any name, and returns its view.",
            |[name, results, operands, attributes, successors, regions, loc, ip, infers]| {
                let parts = Generic {
                    results: results.given(),
                    operands: operands.given(),
                    attributes: attributes.given(),
                    successors: successors.given(),
                    loc: loc.given(),
                    ip: ip.given(),
                };
                let (op, op_name) = parts.create(
                    name.with(|name| Ok(name.cast()?))?,
                    [None, None],
                    create::region_count(regions.or(0)?)?,
                    infers.or(false)?,
                )?;
                view(name.py, op, op_name)
            },
        )
    }

    /// The operation that `source` holds, as text or bytecode.
    #[staticmethod]
    #[pyo3(signature = (source, *, source_name="", context=None))]
    fn parse<'py>(source: &Object<'py>, source_name: &str, context: Option<&Ctx<'py>>) -> PyResult<Object<'py>> {
        parse(source.py(), source, source_name, context).and_then(|(op, name)| view(source.py(), op, name))
    }
}

/// An operation with the accessors of its name. Each kind of operation has a subclass.
#[pyclass(frozen, subclass, dict, extends = PyOperationBase, name = "OpView", module = "mlir.ir")]
pub struct PyOpView;

/// Makes an op as a class that `mlir-tblgen` wrote describes it. `region_spec` is its fixed count and whether that is all.
fn build<'py>(
    name: &Object<'py>,
    region_spec: (usize, bool),
    segments: [Option<&Object<'py>>; 2],
    regions: Option<i64>,
    parts: Generic<'_, 'py>,
) -> PyResult<Pinned<Op>> {
    let (text, (least, is_fixed)) = (name.cast::<PyString>()?, region_spec);
    let count = regions.map_or(Ok(least), create::region_count)?;
    if count < least || is_fixed && count > least {
        let bound = if count < least { "minimum" } else { "maximum" };
        return Err(pyo3::exceptions::PyValueError::new_err(format!(
            "Operation \"{text}\" requires a {bound} of {least} regions but was built with regions={count}"
        )));
    }
    let infers = parts.results.is_none();
    Ok(parts.create(text, segments.map(|spec| spec.filter(|spec| !spec.is_none())), count, infers)?.0)
}

#[pymethods]
#[allow(clippy::too_many_arguments, non_snake_case, reason = "upstream's signatures")]
impl PyOpView {
    #[new]
    #[pyo3(signature = (*_args, **_keywords), text_signature = "(operation)")]
    fn new(_args: &Bound<'_, PyTuple>, _keywords: Option<&Bound<'_, PyDict>>) -> PyClassInitializer<Self> {
        PyClassInitializer::from(PyOperationBase::default()).add_subclass(Self)
    }

    #[pyo3(signature = (name=None, opRegionSpec=None, operandSegmentSpecObj=None, resultSegmentSpecObj=None, results=None, operands=None, attributes=None, successors=None, regions=None, loc=None, ip=None, operation=None))]
    fn __init__<'py>(
        slf: &Bound<'py, Self>,
        name: Option<&Object<'py>>,
        opRegionSpec: Option<(usize, bool)>,
        operandSegmentSpecObj: Option<&Object<'py>>,
        resultSegmentSpecObj: Option<&Object<'py>>,
        results: Option<&Object<'py>>,
        operands: Option<&Object<'py>>,
        attributes: Option<&Object<'py>>,
        successors: Option<&Object<'py>>,
        regions: Option<i64>,
        loc: Option<&Object<'py>>,
        ip: Option<&Object<'py>>,
        operation: Option<&Object<'py>>,
    ) -> PyResult<()> {
        let first = name.or(operation).ok_or_else(|| PyTypeError::new_err("OpView() needs an operation"))?;
        slf.as_super().get().0.set(
            slf.py(),
            match opRegionSpec {
                None => op_of(first)?.copy(slf.py()),
                Some(spec) => build(
                    first,
                    spec,
                    [operandSegmentSpecObj, resultSegmentSpecObj],
                    regions,
                    Generic { results, operands, attributes, successors, loc, ip },
                )?,
            },
        )
    }

    /// Gives each subclass the deallocator of its base, since `__class__` can only be assigned among such classes.
    #[classmethod]
    #[pyo3(signature = (**keywords))]
    fn __init_subclass__(class: &Bound<'_, PyType>, keywords: Option<&Bound<'_, PyDict>>) -> PyResult<()> {
        let py = class.py();
        raw::recycle_instances::<PyOperationBase, Self>(class);
        let parent = pyo3::types::PySuper::new(&py.get_type::<Self>(), class)?;
        parent.call_method(intern!(py, "__init_subclass__"), (), keywords).map(drop)
    }

    #[classattr]
    const _ODS_REGIONS: (usize, bool) = (0, true);
    #[classattr]
    const _ODS_OPERAND_SEGMENTS: Option<u8> = None;
    #[classattr]
    const _ODS_RESULT_SEGMENTS: Option<u8> = None;

    /// Makes an operation of this class from lists, each entry of which is one group.
    #[classmethod]
    #[pyo3(signature = (results=None, operands=None, attributes=None, successors=None, regions=None, loc=None, ip=None))]
    fn build_generic<'py>(
        class: &Bound<'py, PyType>,
        results: Option<&Object<'py>>,
        operands: Option<&Object<'py>>,
        attributes: Option<&Object<'py>>,
        successors: Option<&Object<'py>>,
        regions: Option<i64>,
        loc: Option<&Object<'py>>,
        ip: Option<&Object<'py>>,
    ) -> PyResult<Object<'py>> {
        let (py, parts) = (class.py(), Generic { results, operands, attributes, successors, loc, ip });
        let segments =
            [class.getattr(intern!(py, "_ODS_OPERAND_SEGMENTS"))?, class.getattr(intern!(py, "_ODS_RESULT_SEGMENTS"))?];
        operation(
            py,
            build(
                &class.getattr(intern!(py, "OPERATION_NAME"))?,
                class.getattr(intern!(py, "_ODS_REGIONS"))?.extract()?,
                segments.each_ref().map(Some),
                regions,
                parts,
            )?,
        )
    }

    /// The operation that `source` holds, which must be of this class.
    #[classmethod]
    #[pyo3(signature = (source, *, source_name="", context=None))]
    fn parse<'py>(
        class: &Bound<'py, PyType>,
        source: &Object<'py>,
        source_name: &str,
        context: Option<&Ctx<'py>>,
    ) -> PyResult<Object<'py>> {
        let py = class.py();
        let ((op, name), wanted) = (parse(py, source, source_name, context)?, class.getattr("OPERATION_NAME")?);
        let found = name.text(&op.context.get().cx);
        if wanted.ne(found)? {
            return Err(crate::diagnostics::mlir_error(
                op.context(py),
                &format!("Expected a '{wanted}' op, got: '{found}'"),
                lamella_core::Diagnostics(Vec::new()),
            ));
        }
        view_as(class, op)
    }
}

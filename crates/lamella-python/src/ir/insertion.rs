//! `InsertionPoint`.

use lamella_core::{Block, InsertPoint, Ir, Op};
use pyo3::exceptions::{PyIndexError, PyValueError};
use pyo3::prelude::*;
use pyo3::types::PyTuple;
use pyo3::{IntoPyObjectExt, PyTraverseError, PyVisit};

use super::block::{PyBlock, block_of};
use super::operation::refused;
use super::{op_of, operation};
use crate::support::exports::ClassProperty;
use crate::support::pins::{Entity, Pinned};
use crate::{Ctx, Object, current};

/// Where new operations go: at the end of a block, or before an operation.
#[pyclass(frozen, subclass, name = "InsertionPoint", module = "mlir.ir")]
pub struct PyInsertionPoint {
    block: Pinned<Block>,
    before: Option<Pinned<Op>>,
}

/// `point`, if an op can go there.
#[inline(always)]
pub fn check(ir: &Ir, point: InsertPoint) -> PyResult<InsertPoint> {
    match point {
        InsertPoint::Before(op) => {
            op.live(ir)?.block(ir).map(|_| point).ok_or_else(|| refused(ir, lamella_core::EditError::DetachedAnchor))
        }
        InsertPoint::End(block)
            if block.live(ir)?.last_op(ir).is_some_and(|last| last.has_trait(ir, lamella_core::Trait::Terminator)) =>
        {
            Err(PyIndexError::new_err(
                "Cannot insert operation at the end of a block that already has a terminator. Did you mean to use 'InsertionPoint.at_block_terminator(block)' versus 'InsertionPoint(block)'?",
            ))
        }
        InsertPoint::End(_) => Ok(point),
    }
}

impl PyInsertionPoint {
    /// The point that `find` gives for `anchor`.
    pub fn at<T: Entity>(
        py: Python<'_>,
        anchor: &Pinned<T>,
        find: impl FnOnce(&Ir, T) -> Option<InsertPoint>,
        otherwise: &'static str,
    ) -> PyResult<Self> {
        let context = anchor.context(py);
        let point = anchor.read(py, |ir, raw| {
            let point = find(ir, raw)?;
            Some(Self {
                block: Pinned::new(context, point.block(ir)?),
                before: if let InsertPoint::Before(op) = point { Some(Pinned::new(context, op)) } else { None },
            })
        });
        point?.ok_or_else(|| PyValueError::new_err(otherwise))
    }

    /// The point, which may be stale, if it belongs to `context`.
    #[inline]
    pub fn within(&self, context: &Ctx<'_>) -> PyResult<InsertPoint> {
        let block = self.block.within(context)?;
        Ok(self.before.as_ref().map_or(InsertPoint::End(block), |op| InsertPoint::Before(op.unchecked())))
    }
}

const DETACHED: &str = "the operation is not in a block";

#[pymethods]
impl PyInsertionPoint {
    #[new]
    #[pyo3(signature = (block=None, beforeOperation=None))]
    #[allow(non_snake_case, reason = "upstream's keyword")]
    fn new(py: Python<'_>, block: Option<&Object<'_>>, beforeOperation: Option<&Object<'_>>) -> PyResult<Self> {
        let anchor = block
            .or(beforeOperation)
            .ok_or_else(|| pyo3::exceptions::PyTypeError::new_err("InsertionPoint() needs a block or an operation"))?;
        match anchor.cast::<PyBlock>() {
            Ok(block) => Self::at(py, &block.get().0, |_, block| Some(InsertPoint::End(block)), ""),
            Err(_) => Self::at(py, op_of(anchor)?, |_, op| Some(InsertPoint::Before(op)), DETACHED),
        }
    }

    /// Before all the operations that `block` has now.
    #[staticmethod]
    fn at_block_begin(block: &Object<'_>) -> PyResult<Self> {
        Self::at(block.py(), block_of(block)?, |ir, block| Some(InsertPoint::start(ir, block)), "")
    }

    /// Before the terminator of `block`.
    #[staticmethod]
    fn at_block_terminator(block: &Object<'_>) -> PyResult<Self> {
        let terminator = |ir: &Ir, block: Block| {
            block
                .last_op(ir)
                .filter(|last| last.has_trait(ir, lamella_core::Trait::Terminator))
                .map(InsertPoint::Before)
        };
        Self::at(block.py(), block_of(block)?, terminator, "Block has no terminator")
    }

    /// Just after `operation`.
    #[staticmethod]
    fn after(operation: &Object<'_>) -> PyResult<Self> {
        Self::at(operation.py(), op_of(operation)?, |ir, op| op.block(ir).map(|_| InsertPoint::after(ir, op)), DETACHED)
    }

    /// The point of the innermost `with` block of this thread.
    #[classattr]
    fn current() -> ClassProperty {
        ClassProperty(|py| {
            current::innermost(|frame| Some(frame.point.as_ref()?.clone_ref(py)))
                .ok_or_else(|| PyValueError::new_err("No current InsertionPoint"))?
                .into_bound_py_any(py)
        })
    }

    /// Puts a detached operation here.
    fn insert(&self, operation: &Object<'_>) -> PyResult<()> {
        let (py, op) = (operation.py(), op_of(operation)?);
        let point = self.within(op.context(py))?;
        op.edit(py, |ir, op| match op.block(ir) {
            Some(_) => Err(PyValueError::new_err("Attempt to insert operation that is already attached")),
            None => ir.try_insert(op, check(ir, point)?).map_err(|error| refused(ir, error)),
        })
    }

    /// The block that it is in.
    #[getter]
    fn block(&self, py: Python<'_>) -> PyBlock {
        PyBlock(self.block.copy(py))
    }

    /// The operation that it is before, or None at the end of a block.
    #[getter]
    fn ref_operation<'py>(&self, py: Python<'py>) -> PyResult<Option<Object<'py>>> {
        self.before.as_ref().map(|op| operation(py, op.copy(py))).transpose()
    }

    fn __enter__<'py>(slf: &Bound<'py, Self>) -> Object<'py> {
        current::enter(slf, slf.get().block.context(slf.py()), |frame| frame.point = Some(slf.clone().unbind()))
    }

    #[pyo3(signature = (*_exception))]
    fn __exit__(slf: &Bound<'_, Self>, _exception: &Bound<'_, PyTuple>) -> PyResult<()> {
        current::exit(slf)
    }

    fn __traverse__(&self, visit: PyVisit<'_>) -> Result<(), PyTraverseError> {
        visit.call(&*self.block.context).and_then(|()| visit.call(self.before.as_ref().map(|op| &*op.context)))
    }
}

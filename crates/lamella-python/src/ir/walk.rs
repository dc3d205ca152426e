//! Visiting ops while the visitor may edit them.

use lamella_core::{Block, Ir, Op};
use pyo3::exceptions::PyRuntimeError;
use pyo3::prelude::*;
use pyo3::{PyTraverseError, PyVisit};

use super::{operation, view};
use crate::Object;
use crate::support::exports::Enum;
use crate::support::pins::{Entity, Pinned};
use crate::support::sync::Shared;

pub static ORDER: Enum = Enum::new(
    "WalkOrder",
    "Whether a walk visits an operation before or after what is inside it.",
    &["PRE_ORDER", "POST_ORDER"],
);
pub static RESULT: Enum =
    Enum::new("WalkResult", "What the callback of a walk wants next.", &["ADVANCE", "INTERRUPT", "SKIP"]);
const ADVANCE: usize = 0;
const INTERRUPT: usize = 1;

/// An op, and what was around it when it was handed out.
#[derive(Clone, Copy)]
struct Place {
    op: Op,
    block: Option<Block>,
    parent: Option<Op>,
    next: Option<Op>,
}

impl Place {
    #[inline]
    fn of(ir: &Ir, op: Op) -> Self {
        Self { op, block: op.block(ir), parent: op.parent(ir), next: op.next(ir) }
    }

    /// The op to go on with in the block: the one that was next, or if that has left, the one that is next now.
    #[inline(always)]
    fn successor(self, ir: &Ir) -> PyResult<Option<Op>> {
        let has_stayed = |op: Op| op.is_live(ir) && op.block(ir) == self.block;
        match self.next {
            Some(next) if !has_stayed(next) => has_stayed(self.op).then(|| self.op.next(ir)).ok_or_else(|| {
                PyRuntimeError::new_err(
                    "the iteration has lost its place: both the current and the next operation were erased or moved",
                )
            }),
            next => Ok(next),
        }
    }

    /// The op to go on with among those of the parent.
    fn next_sibling(self, ir: &Ir) -> PyResult<Option<Op>> {
        match (self.successor(ir)?, self.block) {
            (None, Some(block)) => Ok(block.live(ir)?.first_op_after(ir)),
            (next, _) => Ok(next),
        }
    }
}

pub fn walk(root: &Pinned<Op>, callback: &Object<'_>, order: Option<&Object<'_>>) -> PyResult<()> {
    let (py, is_pre_order) = (callback.py(), order.map_or(Ok(1), |order| ORDER.number(order))? == 0);
    let enter = |ir: &Ir, op: Op| if is_pre_order { op } else { op.first_in_post_order(ir) };
    let hand_out = |ir: &Ir, op: Op| (Place::of(ir, op), Pinned::new(root.context(py), op));
    let mut current = Some(root.read(py, |ir, root| hand_out(ir, enter(ir, root)))?);
    while let Some((place, op)) = current {
        let answer = callback.call1((operation(py, op)?,))?;
        let answer = if answer.is_none() { ADVANCE } else { RESULT.number(&answer)? };
        let (root, store) = (root.unchecked(), &root.context.get().store);
        current = store.read(py, |ir| {
            let child =
                (is_pre_order && answer == ADVANCE && place.op.is_live(ir)).then(|| place.op.first_child(ir)).flatten();
            let next = match child {
                _ if answer == INTERRUPT => None,
                None if place.op == root => None,
                None => match (place.next_sibling(ir)?, place.parent) {
                    (Some(sibling), _) => Some(enter(ir, sibling)),
                    (None, Some(parent)) if is_pre_order => parent.live(ir)?.next_outside(ir, root),
                    (None, parent) => parent.map(|parent| parent.live(ir)).transpose()?,
                },
                child => child,
            };
            Ok(next.map(|next| hand_out(ir, next)))
        })?;
    }
    Ok(())
}

/// Goes through the operations of a block. The current one may be erased or moved on the way.
#[pyclass(frozen, name = "OperationIterator", module = "mlir.ir")]
pub struct PyOperationIterator {
    block: Pinned<Block>,
    last: Shared<Option<Place>>,
}

impl PyOperationIterator {
    pub fn new(py: Python<'_>, block: &Pinned<Block>) -> PyResult<Self> {
        block.read(py, |_, _| Self { block: block.copy(py), last: Shared::default() })
    }
}

#[pymethods]
impl PyOperationIterator {
    fn __iter__(slf: Bound<'_, Self>) -> Bound<'_, Self> {
        slf
    }

    fn __next__<'py>(&self, py: Python<'py>) -> PyResult<Option<Object<'py>>> {
        let next = self.block.read(py, |ir, block| {
            self.last.with(py, |last| {
                let Some(op) = last.map_or(Ok(block.first_op(ir)), |last| last.successor(ir))? else {
                    return PyResult::Ok(None);
                };
                *last = Some(Place { op, block: Some(block), parent: None, next: op.next(ir) });
                Ok(Some((Pinned::new(self.block.context(py), op), op.name(ir))))
            })
        });
        next??.map(|(op, name)| view(py, op, name)).transpose()
    }

    fn __traverse__(&self, visit: PyVisit<'_>) -> Result<(), PyTraverseError> {
        visit.call(&*self.block.context)
    }
}

//! The sliceable lists: operands, results, arguments, regions, successors and predecessors.

use std::ops::Range;

use lamella_core::{Block, Ir, Op, Region, Values};
use pyo3::exceptions::PyIndexError;
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::{PyIterator, PyList, PySlice, PyTuple, PyType};
use pyo3::{IntoPyObjectExt, PyTraverseError, PyVisit};

use super::block::{PyBlock, PyRegion, block_of};
use super::value::value_of;
use super::{Found, view};
use crate::registry::{self, Lookup};
use crate::support::pins::{Entity, Pinned};
use crate::support::{Held, position, raw};
use crate::{Ctx, Object};

/// What a list is of. The first four belong to an op, the others to a block.
#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Operands,
    Results,
    Regions,
    Successors,
    Arguments,
    BlockSuccessors,
    Predecessors,
}

enum Owner {
    Op(Pinned<Op>),
    Block(Pinned<Block>),
    /// The list is empty for good.
    Nothing(Held<crate::context::PyContext>),
}

/// Part of a list: its first position, its step and its length.
type Window = (usize, isize, usize);

enum Item {
    Value(Found),
    Region(Pinned<Region>),
    Block(Pinned<Block>),
}

impl Item {
    #[inline]
    fn wrap(self, py: Python<'_>) -> PyResult<Object<'_>> {
        match self {
            Self::Value(value) => value.wrap(py),
            Self::Region(region) => PyRegion(region).into_bound_py_any(py),
            Self::Block(block) => PyBlock(block).into_bound_py_any(py),
        }
    }
}

/// The base of the lists. It is a view, and follows edits.
#[pyclass(frozen, subclass, sequence, name = "_List", module = "mlir.ir")]
pub struct List {
    owner: Owner,
    kind: Kind,
    window: Option<Window>,
}

raw::wrapper!(List);

/// The list of `kind` of `op`, or the part of it at `positions`.
#[inline]
pub fn list<'py>(
    py: Python<'py>,
    kind: Kind,
    op: &Pinned<Op>,
    positions: Option<Range<usize>>,
) -> PyResult<Object<'py>> {
    List { owner: Owner::Op(op.copy(py)), kind, window: positions.map(|range| (range.start, 1, range.len())) }.wrap(py)
}

/// The regions of `op`. Most ops have none and can never gain any, so they share one empty list.
#[inline]
pub fn regions<'py>(py: Python<'py>, op: &Pinned<Op>) -> PyResult<Object<'py>> {
    let has_some = op.read(py, |ir, op| op.region_count(ir) > 0)?;
    let context = op.context(py);
    let none = || List { owner: Owner::Nothing(context.into()), kind: Kind::Regions, window: None }.wrap(py);
    if has_some { list(py, Kind::Regions, op, None) } else { registry::cached(context, Lookup::NoRegions, 0, none) }
}

pub fn block_list<'py>(py: Python<'py>, kind: Kind, block: &Pinned<Block>) -> PyResult<Object<'py>> {
    List { owner: Owner::Block(block.copy(py)), kind, window: None }.wrap(py)
}

impl List {
    #[inline]
    fn wrap(self, py: Python<'_>) -> PyResult<Object<'_>> {
        match self.kind {
            Kind::Operands => raw::wrap::<OpOperandList>(py, self),
            Kind::Results => raw::wrap::<OpResultList>(py, self),
            Kind::Regions => raw::wrap::<RegionSequence>(py, self),
            Kind::Successors => raw::wrap::<OpSuccessors>(py, self),
            Kind::Arguments => raw::wrap::<BlockArgumentList>(py, self),
            Kind::BlockSuccessors => raw::wrap::<BlockSuccessors>(py, self),
            Kind::Predecessors => raw::wrap::<BlockPredecessors>(py, self),
        }
    }

    fn context<'a, 'py>(&'a self, py: Python<'py>) -> &'a Ctx<'py> {
        match &self.owner {
            Owner::Op(op) => op.context(py),
            Owner::Block(block) => block.context(py),
            Owner::Nothing(context) => context.bind(py),
        }
    }

    /// The whole list, if it is of values.
    #[inline(always)]
    fn values<'a>(&self, ir: &'a Ir) -> PyResult<Option<Values<'a>>> {
        Ok(match (&self.owner, self.kind) {
            (Owner::Op(op), Kind::Operands) => Some(op.unchecked().live(ir)?.operands(ir)),
            (Owner::Op(op), Kind::Results) => Some(op.unchecked().live(ir)?.results(ir)),
            (Owner::Block(block), Kind::Arguments) => Some(block.unchecked().live(ir)?.arguments(ir)),
            _ => None,
        })
    }

    /// The part of the whole list that this is.
    #[inline(always)]
    fn window(&self, ir: &Ir) -> PyResult<Window> {
        let len = match (&self.owner, self.kind) {
            _ if let Some(values) = self.values(ir)? => values.len(),
            (Owner::Op(op), Kind::Regions) => op.unchecked().live(ir)?.region_count(ir),
            (Owner::Op(op), _) => op.unchecked().live(ir)?.successors(ir).len(),
            (Owner::Block(block), Kind::Predecessors) => block.unchecked().live(ir)?.predecessors(ir).count(),
            (Owner::Block(block), _) => block.unchecked().live(ir)?.successors(ir).count(),
            (Owner::Nothing(_), _) => 0,
        };
        match self.window {
            Some(window @ (first, _, count)) if count > 0 && first.max(nth(window, count - 1)) >= len => {
                Err(PyIndexError::new_err("the list has become shorter than this part of it"))
            }
            window => Ok(window.unwrap_or((0, 1, len))),
        }
    }

    /// The item at a `position` of the whole list that is known to exist.
    #[inline(always)]
    fn item(&self, py: Python<'_>, ir: &Ir, position: usize) -> Item {
        let context = self.context(py);
        let block = |block: Option<Block>| Item::Block(Pinned::new(context, block.expect("the position is in range")));
        match (&self.owner, self.kind) {
            _ if let Ok(Some(values)) = self.values(ir) => Item::Value(Found::new(context, ir, values.at(position))),
            (Owner::Op(op), Kind::Regions) => Item::Region(Pinned::new(context, op.unchecked().region(ir, position))),
            (Owner::Op(op), _) => block(op.unchecked().successors(ir).nth(position)),
            (Owner::Block(owner), Kind::Predecessors) => block(owner.unchecked().predecessors(ir).nth(position)),
            (Owner::Block(owner), _) => block(owner.unchecked().successors(ir).nth(position)),
            (Owner::Nothing(_), _) => block(None),
        }
    }

    #[inline]
    fn read<R>(&self, py: Python<'_>, body: impl FnOnce(&Ir, Window) -> PyResult<R>) -> PyResult<R> {
        self.context(py).get().store.read(py, |ir| body(ir, self.window(ir)?))
    }

    /// Casters may run Python code, so the items are wrapped once the IR is no longer borrowed.
    #[inline(always)]
    fn items<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        // Most lists are of one or two values.
        let (context, mut first, mut second) = (self.context(py), None, None);
        context.get().store.read(py, |ir| {
            if let Some(values) = self.values(ir)?.filter(|values| values.len() <= 2 && self.window.is_none()) {
                first = values.get(0).map(|value| Found::new(context, ir, value));
                second = values.get(1).map(|value| Found::new(context, ir, value));
            }
            Ok(())
        })?;
        match (first, second) {
            (Some(only), None) => (only.wrap(py)?,).into_pyobject(py),
            (Some(first), Some(second)) => (first.wrap(py)?, second.wrap(py)?).into_pyobject(py),
            (None, _) => self.any_items(py),
        }
    }

    #[inline(never)]
    fn any_items<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        let items: Vec<_> =
            self.read(py, |ir, window| Ok((0..window.2).map(|index| self.item(py, ir, nth(window, index))).collect()))?;
        PyTuple::new(py, items.into_iter().map(|item| item.wrap(py)).collect::<PyResult<Vec<_>>>()?)
    }

    fn types<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        use crate::interned::ToPython;
        let ty = |item| if let Item::Value(value) = item { Some(Found::ty(&value)) } else { None };
        self.read(py, |ir, window| {
            Ok((0..window.2).map(|index| ty(self.item(py, ir, nth(window, index)))).collect::<Vec<_>>())
        })?
        .to_python(self.context(py))
    }

    /// Edits the op at the position in the whole list that `index` means.
    fn assign(
        &self,
        py: Python<'_>,
        index: isize,
        edit: impl FnOnce(&mut Ir, Op, usize) -> PyResult<()>,
    ) -> PyResult<()> {
        let Owner::Op(op) = &self.owner else { return Ok(()) };
        op.edit(py, |ir, op| {
            let window = self.window(ir)?;
            edit(ir, op, nth(window, position(index, window.2)?))
        })
    }
}

fn nth((first, step, _): Window, index: usize) -> usize {
    first.wrapping_add_signed(step.wrapping_mul(index as isize))
}

#[pymethods]
impl List {
    fn __len__(&self, py: Python<'_>) -> PyResult<usize> {
        self.read(py, |_, window| Ok(window.2))
    }

    fn __getitem__<'py>(&self, index: &Object<'py>) -> PyResult<Object<'py>> {
        let py = index.py();
        let Ok(slice) = index.cast::<PySlice>() else {
            let index = index
                .extract()
                .map_err(|_| pyo3::exceptions::PyValueError::new_err("expected an integer or a slice"))?;
            return self
                .read(py, |ir, window| Ok(self.item(py, ir, nth(window, position(index, window.2)?))))?
                .wrap(py);
        };
        let window = self.read(py, |_, window| Ok(window))?;
        let part = slice.indices(window.2 as isize)?;
        let owner = match &self.owner {
            Owner::Op(op) => Owner::Op(op.copy(py)),
            Owner::Block(block) => Owner::Block(block.copy(py)),
            Owner::Nothing(context) => Owner::Nothing(context.bind(py).into()),
        };
        Self {
            owner,
            kind: self.kind,
            window: Some((nth(window, part.start as usize), window.1.wrapping_mul(part.step), part.slicelength)),
        }
        .wrap(py)
    }

    fn __iter__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyIterator>> {
        static FINISHED: PyOnceLock<Py<PyIterator>> = PyOnceLock::new();
        match self.owner {
            Owner::Nothing(_) => {
                Ok(FINISHED.get_or_try_init(py, || PyTuple::empty(py).try_iter().map(Bound::unbind))?.bind(py).clone())
            }
            _ => self.items(py)?.try_iter(),
        }
    }

    fn __add__<'py>(&self, other: &Object<'py>) -> PyResult<Bound<'py, PyList>> {
        let all = PyList::new(other.py(), self.items(other.py())?)?;
        all.call_method1("extend", (other,)).map(|_| all)
    }

    #[classmethod]
    fn __class_getitem__<'py>(class: &Bound<'py, PyType>, item: &Object<'py>) -> PyResult<Object<'py>> {
        super::generic_alias(class, item)
    }

    fn __traverse__(&self, visit: PyVisit<'_>) -> Result<(), PyTraverseError> {
        visit.call(match &self.owner {
            Owner::Op(op) => &*op.context,
            Owner::Block(block) => &block.context,
            Owner::Nothing(context) => context,
        })
    }
}

/// The operands of an operation.
#[pyclass(frozen, extends = List, module = "mlir.ir")]
pub struct OpOperandList;

#[pymethods]
impl OpOperandList {
    fn __setitem__(slf: &Bound<'_, Self>, index: isize, value: &Object<'_>) -> PyResult<()> {
        let list = slf.as_super().get();
        let value = value_of(value)?.within(list.context(slf.py()))?;
        list.assign(slf.py(), index, |ir, op, position| value.live(ir).map(|value| ir.set_operand(op, position, value)))
    }
}

/// The results of an operation.
#[pyclass(frozen, extends = List, module = "mlir.ir")]
pub struct OpResultList;

#[pymethods]
impl OpResultList {
    /// The type of each.
    #[getter]
    fn types<'py>(slf: &Bound<'py, Self>) -> PyResult<Object<'py>> {
        slf.as_super().get().types(slf.py())
    }

    /// The operation.
    #[getter]
    fn owner<'py>(slf: &Bound<'py, Self>) -> PyResult<Option<Object<'py>>> {
        let (py, Owner::Op(op)) = (slf.py(), &slf.as_super().get().owner) else { return Ok(None) };
        view(py, op.copy(py), op.read(py, |ir, op| op.name(ir))?).map(Some)
    }
}

/// The arguments of a block.
#[pyclass(frozen, extends = List, module = "mlir.ir")]
pub struct BlockArgumentList;

#[pymethods]
impl BlockArgumentList {
    /// The type of each.
    #[getter]
    fn types<'py>(slf: &Bound<'py, Self>) -> PyResult<Object<'py>> {
        slf.as_super().get().types(slf.py())
    }
}

/// The blocks that an operation may branch to.
#[pyclass(frozen, extends = List, module = "mlir.ir")]
pub struct OpSuccessors;

#[pymethods]
impl OpSuccessors {
    fn __setitem__(slf: &Bound<'_, Self>, index: isize, block: &Object<'_>) -> PyResult<()> {
        let list = slf.as_super().get();
        let block = block_of(block)?.within(list.context(slf.py()))?;
        list.assign(slf.py(), index, |ir, op, position| {
            block.live(ir).map(|block| ir.set_successor(op, position, block))
        })
    }
}

/// The regions of an operation.
#[pyclass(frozen, extends = List, module = "mlir.ir")]
pub struct RegionSequence;

/// The blocks that a block may branch to.
#[pyclass(frozen, extends = List, module = "mlir.ir")]
pub struct BlockSuccessors;

/// The blocks that may branch to a block.
#[pyclass(frozen, extends = List, module = "mlir.ir")]
pub struct BlockPredecessors;

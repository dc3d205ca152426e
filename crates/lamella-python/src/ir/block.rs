//! `Region`, `Block`, and the lists of what they hold.

use lamella_core::syntax::PrintOptions;
use lamella_core::{Block, InsertPoint, Ir, Location, Op, Region, Type};
use pyo3::exceptions::{PyRuntimeError, PyValueError};
use pyo3::prelude::*;
use pyo3::types::{PyIterator, PyList, PyTuple};
use pyo3::{PyTraverseError, PyVisit};

use super::lists::block_list;
use super::operation::refused;
use super::walk::PyOperationIterator;
use super::{Found, Kind, op_of, view};
use crate::interned::extract;
use crate::support::pins::{Entity, Pinned};
use crate::support::{collect, position, wrong_type};
use crate::{Ctx, Object, current};

/// The view of the op that `find` gives for `entity`.
fn owner<'py, T: Entity>(
    py: Python<'py>,
    entity: &Pinned<T>,
    find: impl FnOnce(&Ir, T) -> Option<Op>,
) -> PyResult<Option<Object<'py>>> {
    let found =
        entity.read(py, |ir, raw| find(ir, raw).map(|op| (Pinned::new(entity.context(py), op), op.name(ir))))?;
    found.map(|(op, name)| view(py, op, name)).transpose()
}

/// A list of blocks, inside an operation.
#[pyclass(frozen, name = "Region", module = "mlir.ir")]
pub struct PyRegion(pub Pinned<Region>);

#[pymethods]
impl PyRegion {
    /// Its blocks.
    #[getter]
    fn blocks(&self, py: Python<'_>) -> PyBlockList {
        PyBlockList(self.0.copy(py))
    }

    /// The operation that it belongs to.
    #[getter]
    fn owner<'py>(&self, py: Python<'py>) -> PyResult<Option<Object<'py>>> {
        owner(py, &self.0, |ir, region| region.parent_op(ir))
    }

    fn __iter__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyIterator>> {
        blocks(py, &self.0)
    }

    fn __eq__(&self, other: &Object<'_>) -> bool {
        other.cast::<Self>().is_ok_and(|other| other.get().0 == self.0)
    }

    fn __hash__(&self) -> u64 {
        self.0.hash()
    }

    fn __traverse__(&self, visit: PyVisit<'_>) -> Result<(), PyTraverseError> {
        visit.call(&*self.0.context)
    }
}

fn blocks<'py>(py: Python<'py>, region: &Pinned<Region>) -> PyResult<Bound<'py, PyIterator>> {
    PyList::new(
        py,
        region.read(py, |ir, raw| {
            raw.blocks(ir).map(|block| PyBlock(Pinned::new(region.context(py), block))).collect::<Vec<_>>()
        })?,
    )?
    .try_iter()
}

/// The blocks of a region.
#[pyclass(frozen, sequence, name = "BlockList", module = "mlir.ir")]
pub struct PyBlockList(Pinned<Region>);

#[pymethods]
impl PyBlockList {
    fn __len__(&self, py: Python<'_>) -> PyResult<usize> {
        self.0.read(py, |ir, region| region.block_count(ir))
    }

    fn __getitem__(&self, py: Python<'_>, index: isize) -> PyResult<PyBlock> {
        self.0.read(py, |ir, region| {
            let count = region.block_count(ir);
            let position = position(index, count)?;
            let mut backward = std::iter::successors(region.last_block(ir), |block| block.previous(ir));
            let block =
                if 2 * position > count { backward.nth(count - 1 - position) } else { region.blocks(ir).nth(position) };
            Ok(PyBlock(Pinned::new(self.0.context(py), block.expect("the position is in range"))))
        })?
    }

    fn __iter__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyIterator>> {
        blocks(py, &self.0)
    }

    /// Adds a block at the end, with arguments of these types.
    #[pyo3(signature = (*arg_types, arg_locs=None))]
    fn append(&self, arg_types: &Bound<'_, PyTuple>, arg_locs: Option<&Object<'_>>) -> PyResult<PyBlock> {
        create(&self.0, arg_types, arg_locs, |_, region| Some((region, None)))
    }

    fn __traverse__(&self, visit: PyVisit<'_>) -> Result<(), PyTraverseError> {
        visit.call(&*self.0.context)
    }
}

fn arguments(context: &Ctx<'_>, types: &Object<'_>, locations: Option<&Object<'_>>) -> PyResult<Vec<(Type, Location)>> {
    let types: Vec<Type> = collect(types, |ty| extract(context, ty))?;
    let locations: Vec<Location> = match locations {
        Some(given) => collect(given, |location| extract(context, location))?,
        None if types.is_empty() => Vec::new(),
        None => {
            let (own, location) = current::op_location(context.py(), None)?;
            crate::context::check_context(context, own.as_unbound(), "location")
                .map(|()| vec![location; types.len()])?
        }
    };
    if locations.len() != types.len() {
        return Err(PyValueError::new_err(format!("Expected {} locations, got: {}", types.len(), locations.len())));
    }
    Ok(types.into_iter().zip(locations).collect())
}

/// Makes a block in the region that `place` gives for `anchor`, in front of the block that it gives.
fn create<T: Entity>(
    anchor: &Pinned<T>,
    types: &Object<'_>,
    locations: Option<&Object<'_>>,
    place: impl FnOnce(&Ir, T) -> Option<(Region, Option<Block>)>,
) -> PyResult<PyBlock> {
    let context = anchor.context(types.py());
    let arguments = arguments(context, types, locations)?;
    anchor.edit(types.py(), |ir, raw| {
        let ((region, next), block) =
            (place(ir, raw).ok_or_else(|| PyValueError::new_err("the block is in no region"))?, ir.create_block());
        arguments.into_iter().for_each(|(ty, location)| _ = ir.add_argument(block, ty, location));
        ir.insert_block(block, region, next);
        Ok(PyBlock(Pinned::new(context, block)))
    })
}

/// A list of operations, with arguments.
#[pyclass(frozen, name = "Block", module = "mlir.ir")]
pub struct PyBlock(pub Pinned<Block>);

pub fn block_of<'a>(object: &'a Object<'_>) -> PyResult<&'a Pinned<Block>> {
    Ok(&object.cast::<PyBlock>().map_err(|_| wrong_type("a Block", object))?.get().0)
}

#[pymethods]
impl PyBlock {
    /// The operation that it is directly inside.
    #[getter]
    fn owner<'py>(&self, py: Python<'py>) -> PyResult<Option<Object<'py>>> {
        owner(py, &self.0, |ir, block| block.parent_op(ir))
    }

    /// The region that it is in.
    #[getter]
    fn region(&self, py: Python<'_>) -> PyResult<Option<PyRegion>> {
        Ok(self.0.reach(py, |ir, block| block.region(ir))?.map(PyRegion))
    }

    /// Its arguments.
    #[getter]
    fn arguments<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        block_list(py, Kind::Arguments, &self.0)
    }

    /// The blocks that it may branch to.
    #[getter]
    fn successors<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        block_list(py, Kind::BlockSuccessors, &self.0)
    }

    /// The blocks that may branch to it.
    #[getter]
    fn predecessors<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        block_list(py, Kind::Predecessors, &self.0)
    }

    /// Its operations.
    #[getter]
    fn operations(&self, py: Python<'_>) -> PyOperationList {
        PyOperationList(self.0.copy(py))
    }

    /// Adds an argument at the end, and returns it.
    fn add_argument<'py>(&self, r#type: &Object<'py>, loc: &Object<'py>) -> PyResult<Object<'py>> {
        let (py, context) = (loc.py(), self.0.context(loc.py()));
        let (ty, location) = (extract(context, r#type)?, extract(context, loc)?);
        self.0
            .edit(py, |ir, block| {
                let argument = ir.add_argument(block, ty, location);
                Ok(Found::new(context, ir, argument))
            })?
            .wrap(py)
    }

    /// Removes an argument that nothing uses.
    fn erase_argument(&self, py: Python<'_>, index: isize) -> PyResult<()> {
        self.0.edit(py, |ir, block| {
            let position = position(index, block.arguments(ir).len())?;
            if !block.argument(ir, position).is_unused(ir) {
                return Err(PyRuntimeError::new_err(format!("cannot erase argument {position}, which is still used")));
            }
            ir.erase_arguments(block, |other| other == position);
            Ok(())
        })
    }

    /// Makes a block at the start of the region `parent`.
    #[staticmethod]
    #[pyo3(signature = (parent, arg_types=None, arg_locs=None))]
    fn create_at_start(
        parent: &Bound<'_, PyRegion>,
        arg_types: Option<&Object<'_>>,
        arg_locs: Option<&Object<'_>>,
    ) -> PyResult<Self> {
        create(&parent.get().0, arg_types.unwrap_or(&PyTuple::empty(parent.py())), arg_locs, |ir, region| {
            Some((region, region.entry(ir)))
        })
    }

    /// Makes a block just before this one.
    #[pyo3(signature = (*arg_types, arg_locs=None))]
    fn create_before(&self, arg_types: &Bound<'_, PyTuple>, arg_locs: Option<&Object<'_>>) -> PyResult<Self> {
        create(&self.0, arg_types, arg_locs, |ir, block| Some((block.region(ir)?, Some(block))))
    }

    /// Makes a block just after this one.
    #[pyo3(signature = (*arg_types, arg_locs=None))]
    fn create_after(&self, arg_types: &Bound<'_, PyTuple>, arg_locs: Option<&Object<'_>>) -> PyResult<Self> {
        create(&self.0, arg_types, arg_locs, |ir, block| Some((block.region(ir)?, block.next(ir))))
    }

    /// Moves it to the end of `region`.
    fn append_to(&self, region: &Bound<'_, PyRegion>) -> PyResult<()> {
        let raw = region.get().0.within(self.0.context(region.py()))?;
        self.0.edit(region.py(), |ir, block| {
            ir.try_insert_block(block, raw.live(ir)?, None).map_err(|error| refused(ir, error))
        })
    }

    /// Moves `operation` to its end.
    fn append(&self, operation: &Object<'_>) -> PyResult<()> {
        let op = op_of(operation)?.within(self.0.context(operation.py()))?;
        self.0.edit(operation.py(), |ir, block| {
            ir.try_insert(op.live(ir)?, InsertPoint::End(block)).map_err(|error| refused(ir, error))
        })
    }

    fn __iter__(&self, py: Python<'_>) -> PyResult<PyOperationIterator> {
        PyOperationIterator::new(py, &self.0)
    }

    fn __str__(&self, py: Python<'_>) -> PyResult<String> {
        super::print::with_names(py, &self.0, |ir, names, block| names.print_block(ir, block, &PrintOptions::DEFAULT))
    }

    fn __eq__(&self, other: &Object<'_>) -> bool {
        other.cast::<Self>().is_ok_and(|other| other.get().0 == self.0)
    }

    fn __hash__(&self) -> u64 {
        self.0.hash()
    }

    fn __traverse__(&self, visit: PyVisit<'_>) -> Result<(), PyTraverseError> {
        visit.call(&*self.0.context)
    }
}

/// The operations of a block.
#[pyclass(frozen, sequence, name = "OperationList", module = "mlir.ir")]
pub struct PyOperationList(Pinned<Block>);

impl PyOperationList {
    /// The op at `position`. Indexing a block again and again lists its ops once, so that a loop takes linear time.
    fn at(&self, ir: &Ir, block: Block, position: usize) -> Option<Op> {
        const NEAR: usize = 16;
        let from_back = block.op_count(ir) - 1 - position;
        if position.min(from_back) < NEAR {
            return if position < NEAR { block.ops(ir).nth(position) } else { block.ops_backward(ir).nth(from_back) };
        }
        let indexed = &mut self.0.context.get().memo.lock().indexed;
        indexed.take_if(|known| (known.0, known.1) != (block, ir.move_count()));
        Some(indexed.get_or_insert_with(|| (block, ir.move_count(), block.ops(ir).collect())).2[position])
    }
}

#[pymethods]
impl PyOperationList {
    fn __len__(&self, py: Python<'_>) -> PyResult<usize> {
        self.0.read(py, |ir, block| block.op_count(ir))
    }

    fn __getitem__<'py>(&self, index: &Object<'py>) -> PyResult<Object<'py>> {
        let py = index.py();
        if index.is_instance_of::<pyo3::types::PySlice>() {
            return py.get_type::<PyList>().call1((self.__iter__(py)?,))?.get_item(index);
        }
        // The length is read in the same borrow as the op, since another thread may change it.
        let index = index.extract()?;
        let (op, name) = self.0.read(py, |ir, block| {
            let op = self.at(ir, block, position(index, block.op_count(ir))?).expect("the position is in range");
            PyResult::Ok((Pinned::new(self.0.context(py), op), op.name(ir)))
        })??;
        view(py, op, name)
    }

    fn __iter__(&self, py: Python<'_>) -> PyResult<PyOperationIterator> {
        PyOperationIterator::new(py, &self.0)
    }

    fn __traverse__(&self, visit: PyVisit<'_>) -> Result<(), PyTraverseError> {
        visit.call(&*self.0.context)
    }
}

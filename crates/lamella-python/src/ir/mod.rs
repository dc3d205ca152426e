//! Handles to operations, regions, blocks and values.

mod attributes;
mod block;
pub mod create;
mod infer;
mod insertion;
mod lists;
mod module;
mod operation;
mod print;
mod symbols;
mod value;
mod view;
mod walk;

pub use block::PyRegion;
pub use insertion::PyInsertionPoint;
pub use lists::{Kind, list};
pub use module::PyModuleOp;
pub use operation::{PyOperationBase, op_of, verify_once, with_current_ops};
pub use print::to_dot;
pub use value::{Found, PyValue};
pub use view::{PyOpView, operation, view};

use pyo3::PyClass;
use pyo3::prelude::*;

use crate::support::exports::Export;
use crate::support::raw;

pub const EXPORTS: &[Export] = &[
    Export::class::<PyOperationBase>("_OperationBase"),
    Export::class::<view::PyOperation>("Operation"),
    Export::class::<PyOpView>("OpView"),
    Export::class::<PyModuleOp>("Module"),
    Export::class::<block::PyRegion>("Region"),
    Export::class::<block::PyBlock>("Block"),
    Export::class::<PyInsertionPoint>("InsertionPoint"),
    Export::class::<PyValue>("Value"),
    Export::class::<value::PyOpResult>("OpResult"),
    Export::class::<value::PyBlockArgument>("BlockArgument"),
    Export::class::<value::PyOpOperand>("OpOperand"),
    Export::class::<attributes::PyAttributeMap>("OpAttributeMap"),
    Export::class::<print::PyAsmState>("AsmState"),
    Export::class::<symbols::PySymbolTable>("SymbolTable"),
    Export::class::<lists::OpOperandList>("OpOperandList"),
    Export::class::<lists::OpResultList>("OpResultList"),
    Export::class::<lists::BlockArgumentList>("BlockArgumentList"),
    Export::class::<lists::RegionSequence>("RegionSequence"),
    Export::class::<lists::OpSuccessors>("OpSuccessors"),
    Export::class::<lists::BlockSuccessors>("BlockSuccessors"),
    Export::class::<lists::BlockPredecessors>("BlockPredecessors"),
    Export::class::<block::PyBlockList>("BlockList"),
    Export::class::<block::PyOperationList>("OperationList"),
    Export::class::<walk::PyOperationIterator>("OperationIterator"),
    Export::list_iterator("BlockIterator"),
    Export::object("RegionIterator", tuple_iterator),
    Export::object("OpOperandIterator", tuple_iterator),
    Export::object("WalkOrder", |py| walk::ORDER.class(py)),
    Export::object("WalkResult", |py| walk::RESULT.class(py)),
    Export::object("InferTypeOpInterface", |py| py.import("mlir._interfaces")?.getattr("InferTypeOpInterface")),
    Export::object("InferShapedTypeOpInterface", |py| {
        py.import("mlir._interfaces")?.getattr("InferShapedTypeOpInterface")
    }),
    Export::object("ShapedTypeComponents", |py| py.import("mlir._interfaces")?.getattr("ShapedTypeComponents")),
    Export::object("OpAdaptor", |py| py.import("mlir._interfaces")?.getattr("OpAdaptor")),
    Export::object("_infer_result_types", |py| Ok(pyo3::wrap_pyfunction!(infer::infer_result_types, py)?.into_any())),
    Export::object("_can_infer_results", |py| Ok(pyo3::wrap_pyfunction!(infer::can_infer_results, py)?.into_any())),
];

fn tuple_iterator(py: Python<'_>) -> PyResult<crate::Object<'_>> {
    Ok(pyo3::types::PyTuple::empty(py).try_iter()?.get_type().into_any())
}

/// `cls[item]`, which lets a class be subscripted in annotations.
fn generic_alias<'py>(
    class: &Bound<'py, pyo3::types::PyType>,
    item: &crate::Object<'py>,
) -> PyResult<crate::Object<'py>> {
    Ok(pyo3::types::PyGenericAlias::new(class.py(), class, item)?.into_any())
}

/// Tells `collections.abc` about the containers, and gives the shortest-lived wrappers their short cuts.
pub fn prepare_classes(py: Python<'_>) -> PyResult<()> {
    fn recycle<C: PyClass<BaseType: raw::Wrapper>>(py: Python<'_>) {
        raw::recycle_instances::<C::BaseType, C>(&py.get_type::<C>());
    }
    recycle::<view::PyOperation>(py);
    recycle::<PyOpView>(py);
    recycle::<value::PyOpResult>(py);
    recycle::<value::PyBlockArgument>(py);
    recycle::<lists::OpOperandList>(py);
    recycle::<lists::OpResultList>(py);
    raw::recycle_instances::<PyValue, PyValue>(&py.get_type::<PyValue>());
    raw::recycle_instances::<value::PyOpOperand, value::PyOpOperand>(&py.get_type::<value::PyOpOperand>());
    raw::speed_up_keys::<view::PyOperation>(py);
    raw::speed_up_keys::<value::PyOpResult>(py);
    raw::speed_up_keys::<value::PyBlockArgument>(py);
    pyo3::types::PySequence::register::<lists::List>(py)?;
    pyo3::types::PySequence::register::<block::PyBlockList>(py)?;
    pyo3::types::PySequence::register::<block::PyOperationList>(py)?;
    pyo3::types::PyMapping::register::<attributes::PyAttributeMap>(py)
}

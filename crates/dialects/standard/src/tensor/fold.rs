//! The folders.

use lamella_core::attributes::AttributeData;
use lamella_core::{Attribute, DYNAMIC, Folded, Ir, Op, Value};

use super::*;
use crate::common::casts::{fold_operand, fold_tensor_casts};
use crate::common::constants::Constants;
use crate::common::mixed::Mixed;
use crate::common::shapes::{queried_dim, sizes_from_group};

pub fn from_elements(ir: &mut Ir, op: FromElementsOp, constants: Constants<'_>) -> Option<Folded> {
    let elements = constants.iter().copied().collect::<Option<Vec<_>>>()?;
    Attribute::dense(ir, op.result(ir).ty(ir), elements).ok().map(Folded::from)
}

pub fn splat(ir: &mut Ir, op: SplatOp, constants: Constants<'_>) -> Option<Folded> {
    Attribute::splat_like(ir, op.aggregate(ir).ty(ir), constants[0]?).map(Folded::from)
}

/// Any selection from a splat is that splat.
pub fn resized_splat(ir: &mut Ir, op: Op, constants: Constants<'_>) -> Option<Folded> {
    Attribute::splat_like(ir, op.result(ir, 0).ty(ir), constants[0]?.as_dense(ir)?.splat_value(ir)?).map(Folded::from)
}

pub fn dim(ir: &mut Ir, op: DimOp, constants: Constants<'_>) -> Option<Folded> {
    let (dim, size) = queried_dim(ir, *op, constants[1])?;
    let known = match op.source(ir).defining_op(ir) {
        _ if size != DYNAMIC => Mixed::Static(size),
        Some(source) if source.is::<GenerateOp>(ir) => sizes_from_group(ir, source, 0)[dim],
        Some(source)
            if source.is::<ExtractSliceOp>(ir)
                && source.operand(ir, 0).ty(ir).rank(ir) == op.source(ir).ty(ir).rank(ir) =>
        {
            slices::result_sizes(ir, source)[dim]
        }
        _ => return fold_tensor_casts(ir, op).then_some(Folded::InPlace),
    };
    Some(known.to_fold_result(ir).into())
}

/// The row-major position of constant `indices` in `shape`, if they are within it.
pub(crate) fn flat_position(shape: &[i64], indices: impl IntoIterator<Item = Option<i64>>) -> Option<usize> {
    shape.iter().zip(indices).try_fold(0usize, |position, (&size, index)| {
        position.checked_mul(size as usize)?.checked_add(index.filter(|index| (0..size).contains(index))? as usize)
    })
}

pub fn extract(ir: &mut Ir, op: ExtractOp, constants: Constants<'_>) -> Option<Folded> {
    let (tensor, dense) = (op.tensor(ir), constants[0].and_then(|constant| constant.as_dense(ir)));
    if let Some(value) = dense.and_then(|dense| dense.splat_value(ir)) {
        return Some(value.into());
    }
    if let Some(insertion) = tensor.defined_by::<InsertOp>(ir) {
        let is_same = |(a, b): (Value, Value)| Mixed::from(a).same_as(ir, b.into());
        return insertion.indices(ir).zip(op.indices(ir)).all(is_same).then(|| insertion.scalar(ir).into());
    }
    let position = flat_position(tensor.ty(ir).dims(ir), constants[1..].iter().map(|&index| index?.as_i64(ir)))?;
    match dense {
        Some(dense) => Some(dense.element(ir, position).into()),
        None if let Some(constant) = constants[0] => find_sparse_element(ir, constant, position).map(Folded::from),
        None => tensor.defined_by::<FromElementsOp>(ir)?.elements(ir).get(position).map(Folded::from),
    }
}

/// The element of a `sparse<...>` constant at the row-major `index`.
fn find_sparse_element(ir: &Ir, constant: Attribute, index: usize) -> Option<Attribute> {
    let &AttributeData::Sparse { ty, indices, values } = constant.data(ir) else { return None };
    let values = values.as_dense(ir)?;
    let shape = ty.dims(ir);
    let mut coordinates = indices.as_dense(ir)?.integers(ir).map(|coordinate| coordinate.to_i64());
    // If all coordinates are equal, the first entry stands for the others.
    let entry_count = values.count(ir).min(if indices.as_dense(ir)?.is_splat() { 1 } else { usize::MAX });
    for entry in 0..entry_count {
        let entry_coordinates: Vec<_> = coordinates.by_ref().take(shape.len()).collect();
        if flat_position(shape, entry_coordinates)? == index {
            return Some(values.element(ir, entry));
        }
    }
    Attribute::zero(ir, ty.element_or_self(ir))
}

pub fn insert(ir: &mut Ir, _: Op, constants: Constants<'_>) -> Option<Folded> {
    (constants[1]?.as_dense(ir)?.splat_value(ir)? == constants[0]?).then(|| constants[1].map(Folded::from))?
}

pub fn reshape(ir: &mut Ir, op: ReshapeOp, constants: Constants<'_>) -> Option<Folded> {
    let (source, ty) = (op.source(ir), op.result(ir).ty(ir));
    if let Some(dense) = constants[0].and_then(|constant| constant.as_dense(ir)) {
        return Attribute::dense_from_bytes(ir, ty, dense.bytes().to_vec()).ok().map(Folded::from);
    }
    if let Some(earlier) = source.input_of::<ReshapeOp>(ir) {
        return fold_operand(ir, op, 0, earlier);
    }
    let shape = ty.shape(ir).filter(|_| source.ty(ir) == ty)?;
    let is_own_size = |(dim, size): (usize, Value)| match size.inputs_of::<DimOp>(ir) {
        Some((of, index)) => of == source && index.constant_i64(ir) == Some(dim as i64),
        None => size.constant_i64(ir) == Some(shape[dim]),
    };
    (shape.len() <= 1 || op.shape(ir).defined_by::<FromElementsOp>(ir)?.elements(ir).enumerate().all(is_own_size))
        .then(|| source.into())
}

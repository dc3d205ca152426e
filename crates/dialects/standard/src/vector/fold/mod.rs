//! The folders and canonicalization patterns.

mod elements;
mod extract;
mod insert;
mod masks;
mod memory;
mod reductions;
mod shapes;
mod slices;
mod transfer;

pub use self::{
    elements::*, extract::*, insert::*, masks::*, memory::*, reductions::*, shapes::*, slices::*, transfer::*,
};
use lamella_core::types::Shape;
use lamella_core::{Attribute, Builder, Folded, Ir, Op, Type, Value, ValueList};

use super::elements::{POISON, position};
use super::*;
use crate::arith;
use crate::common::casts::fold_operand;
use crate::common::constants::{Constants, splat_int};
use crate::common::mixed;
use crate::ub::{is_poison, poison};

/// The most ops that one rewrite follows along a use-def chain. In a graph region, the chain may be a cycle.
const MAX_CHAIN_LENGTH: usize = 8192;

fn result_type(ir: &Ir, op: impl Into<Op>) -> Type {
    op.into().result(ir, 0).ty(ir)
}

/// `constant` with the type `ty`, if it is a splat or poison.
fn retype_splat(ir: &Ir, constant: Option<Attribute>, ty: Type) -> Option<Folded> {
    let constant = constant?;
    if is_poison(ir, constant) {
        return Some(constant.into());
    }
    let scalar = constant.splat_or_self(ir);
    (scalar.ty(ir) == Some(element(ir, ty))).then(|| Attribute::splat_like(ir, ty, scalar))?.map(Folded::from)
}

/// The constant of type `ty` that has the elements of `source` in the slice at `offsets`, if `source` is dense.
fn slice_constant(ir: &Ir, source: Attribute, ty: Type, offsets: &[i64], sizes: &[i64]) -> Option<Folded> {
    let dense = source.as_dense(ir)?;
    let indices = linearize_slice(source.ty(ir)?.dims(ir), offsets, sizes);
    let mut elements = indices.into_iter().map(|index| dense.element(ir, index));
    if ty.is_vector(ir) { Attribute::dense(ir, ty, elements).ok() } else { elements.next() }.map(Folded::from)
}

/// The row-major indices of a slice of `shape`. Dimensions past the end of `offsets` and `sizes` are taken whole.
fn linearize_slice(shape: &[i64], offsets: &[i64], sizes: &[i64]) -> Vec<usize> {
    shape.iter().enumerate().fold(vec![0], |outer, (dim, &extent)| {
        let offset = offsets.get(dim).copied().unwrap_or(0);
        let size = sizes.get(dim).copied().unwrap_or(extent);
        outer
            .into_iter()
            .flat_map(|start| (offset..offset + size).map(move |index| start * extent as usize + index as usize))
            .collect()
    })
}

/// The row-major index of the first element at `position`, which may leave out inner dimensions of `shape`.
/// The element count of `shape` must fit an `i64`.
fn linearize_position(shape: &[i64], position: &[i64]) -> i64 {
    shape.iter().enumerate().fold(0, |index, (dim, size)| index * size + position.get(dim).unwrap_or(&0))
}

/// The position in `shape` of the element with the row-major `index`.
fn delinearize_index(shape: &[i64], mut index: i64) -> Shape {
    let mut position = Shape::from(shape);
    for (entry, size) in position.iter_mut().zip(shape).rev() {
        *entry = index % size;
        index /= size;
    }
    position
}

/// The position of an `extract` or `insert`, if no index is dynamic or poison.
fn static_position(ir: &Ir, op: Op) -> Option<Shape> {
    Some(mixed::static_list(ir, op, 0)).filter(|position| position.iter().all(|&index| index >= 0))
}

/// What `value` is a broadcast of. A `shape_cast` that only adds leading unit dimensions counts as a broadcast.
fn broadcast_source(ir: &Ir, value: Value) -> Option<Value> {
    let is_suffix = |source: &Value| dims(ir, value.ty(ir)).ends_with(&dims(ir, source.ty(ir)));
    value.input_of::<BroadcastOp>(ir).or_else(|| value.input_of::<ShapeCastOp>(ir).filter(is_suffix))
}

/// The scalar that `value` is a broadcast of.
fn splat_source(ir: &Ir, value: Value) -> Option<Value> {
    value.input_of::<BroadcastOp>(ir).filter(|source| !source.ty(ir).is_vector(ir))
}

/// Replaces `op` with a broadcast of `source`, if that is broadcastable to its result type.
fn replace_with_broadcast(builder: &mut Builder<'_>, op: impl Into<Op>, source: Value) -> Option<()> {
    let op = op.into();
    let ty = Some(result_type(builder, op))
        .filter(|&ty| ty.is_vector(builder) && is_broadcastable(builder, source.ty(builder), ty))?;
    builder.rewrite(op, |builder| BroadcastOp::create(builder, ty, source))
}

/// Replaces `op` with a constant mask that is `value` in every lane.
fn replace_with_uniform_mask(builder: &mut Builder<'_>, op: impl Into<Op>, value: bool) -> Option<()> {
    let op = op.into();
    let mask = splat_int(builder, result_type(builder, op), value.into())?;
    builder.rewrite(op, |builder| arith::constant(builder, mask))
}

/// Extracts the first element of `vector`.
fn extract_first_element(builder: &mut Builder<'_>, vector: Value) -> Value {
    let origin = vector.ty(builder).dims(builder).iter().map(|_| 0).collect();
    ExtractOp::create(builder, vector, &[], origin).result(builder)
}

fn set_position(ir: &mut Ir, op: Op, position: &[mixed::Mixed]) -> Option<Folded> {
    let (statics, values) = mixed::split(position);
    let statics = Attribute::dense_i64s(ir, &statics);
    let group = op.model(ir).operands.len() - 1;
    ir.set_property(op, 0, Some(statics));
    ir.set_operand_group(op, group, &values);
    Some(Folded::InPlace)
}

/// Makes the constant indices of an `extract` or `insert` on `vector_type` static. A poison index gives poison.
fn fold_position(ir: &mut Ir, op: Op, vector_type: Type) -> Option<Folded> {
    let mut position = position(ir, op);
    if position.contains(&POISON.into()) {
        return Some(poison(ir).into());
    }
    let mut has_changed = false;
    for (index, &size) in position.iter_mut().zip(vector_type.dims(ir)) {
        has_changed |= mixed::fold_constants(ir, std::slice::from_mut(index), |index| (POISON..size).contains(&index));
    }
    has_changed.then(|| set_position(ir, op, &position))?
}

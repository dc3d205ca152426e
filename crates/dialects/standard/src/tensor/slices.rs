//! How the ops that extract and insert slices simplify.

use lamella_core::types::Shape;
use lamella_core::{Builder, DYNAMIC, Folded, InsertPoint, Ir, Op, Value};

use super::*;
use crate::common::casts::{cast_to, fold_operand, preserves_static_information, replace_with_cast_of, uncast_tensor};
use crate::common::constants::Constants;
use crate::common::mixed::{self, Mixed, MixedList};
use crate::common::slice::{DimMask, Slice, dropped_dims, kept};

/// The dimensions of the slice of `op` that `part` leaves out.
fn dropped(ir: &Ir, op: Op, part: Value) -> DimMask {
    dropped_dims(&mixed::static_list(ir, op, 1), part.ty(ir).dims(ir)).unwrap_or_default()
}

/// The sizes of the result of an extraction.
pub fn result_sizes(ir: &Ir, op: Op) -> MixedList {
    kept(&Slice::of(ir, op).sizes, &dropped(ir, op, op.result(ir, 0)))
}

fn is_same_slice(ir: &Ir, op: Op, other: Op) -> bool {
    Slice::of(ir, op) == Slice::of(ir, other)
}

pub fn fold_extraction(ir: &mut Ir, op: ExtractSliceOp, constants: Constants<'_>) -> Option<Folded> {
    let (source, ty) = (op.source(ir), op.result(ir).ty(ir));
    if source.ty(ir) == ty && Slice::of(ir, op).covers(ir, ty.dims(ir)) {
        return Some(source.into());
    }
    let inserted = source
        .defined_by::<InsertSliceOp>(ir)
        .filter(|insertion| insertion.source(ir).ty(ir) == ty && is_same_slice(ir, *op, **insertion));
    inserted.map(|insertion| insertion.source(ir).into()).or_else(|| fold::resized_splat(ir, *op, constants))
}

pub fn fold_insertion(ir: &mut Ir, op: InsertSliceOp, _: Constants<'_>) -> Option<Folded> {
    let (source, dest, slice) = (op.source(ir), op.dest(ir), Slice::of(ir, op));
    if source.ty(ir) == dest.ty(ir) && slice.covers(ir, dest.ty(ir).dims(ir)) {
        return Some(source.into());
    }
    if let Some(earlier) = dest.defined_by::<InsertSliceOp>(ir)
        && earlier.source(ir).ty(ir) == source.ty(ir)
        && is_same_slice(ir, *op, *earlier)
    {
        return fold_operand(ir, op, 1, earlier.dest(ir));
    }
    let is_put_back = source
        .defined_by::<ExtractSliceOp>(ir)
        .is_some_and(|taken| taken.source(ir) == dest && is_same_slice(ir, *op, *taken));
    (is_put_back || slice.sizes.iter().any(|size| size.is(ir, 0))).then(|| dest.into())
}

/// Replaces `op` with an extraction of `slice` from `source`, unless that is known to be out of bounds.
fn extract(builder: &mut Builder<'_>, op: ExtractSliceOp, source: Value, slice: &Slice) -> Option<()> {
    builder.require(
        slice.may_fit(builder, source.ty(builder).dims(builder)),
        "the slice would be statically out of bounds",
    )?;
    let shape = kept(&mixed::statics(&slice.sizes), &dropped(builder, *op, op.result(builder)));
    let new =
        ExtractSliceOp::from_slice(builder, op.result(builder).ty(builder).with_shape(builder, &shape), source, slice);
    replace_with_cast_of(builder, op, new);
    Some(())
}

pub fn fold_constant_extract_operands(builder: &mut Builder<'_>, op: ExtractSliceOp) -> Option<()> {
    extract(builder, op, op.source(builder), &Slice::with_more_constants(builder, op)?)
}

pub fn absorb_cast_into_extract_slice(builder: &mut Builder<'_>, op: ExtractSliceOp) -> Option<()> {
    extract(builder, op, uncast_tensor(builder, op.source(builder))?, &Slice::without_constant_operands(builder, op)?)
}

/// `slice`, with the sizes that `shape` knows for the dimensions that are not `dropped`.
fn with_sizes(mut slice: Slice, dropped: &[bool], shape: &[i64]) -> Slice {
    let sizes = slice.sizes.iter_mut().zip(dropped).filter(|(_, is_dropped)| !**is_dropped);
    sizes
        .zip(shape)
        .filter(|(_, known)| **known != DYNAMIC)
        .for_each(|((size, _), &known)| *size = Mixed::Static(known));
    slice
}

/// A cast that knows the sizes of a slice can tell the extraction.
pub fn fold_cast_of_slice(builder: &mut Builder<'_>, op: CastOp) -> Option<()> {
    let (part, to) = (op.source(builder), op.dest(builder).ty(builder));
    let taken = part
        .defined_by::<ExtractSliceOp>(builder)
        .filter(|_| part.ty(builder) != to && preserves_static_information(builder, part.ty(builder), to))?;
    let slice = with_sizes(Slice::of(builder, taken), &dropped(builder, *taken, part), to.dims(builder));
    builder.require(
        slice.may_fit(builder, taken.source(builder).ty(builder).dims(builder)),
        "the slice would be statically out of bounds",
    )?;
    builder.rewrite(op, |builder| ExtractSliceOp::from_slice(builder, to, taken.source(builder), &slice))
}

/// Replaces the insertion `op` with one of `source`, cast to the sizes of `slice`, into `dest`.
fn insert(builder: &mut Builder<'_>, op: Op, source: Value, dest: Value, slice: &Slice) -> Option<()> {
    let shape: Shape = kept(&mixed::statics(&slice.sizes), &dropped(builder, op, op.operand(builder, 0)));
    let ty = source.ty(builder).with_shape(builder, &shape);
    (slice.may_fit(builder, dest.ty(builder).dims(builder)) && ty.has_compatible_shape(builder, source.ty(builder)))
        .then_some(())?;
    if op.is::<InsertSliceOp>(builder) {
        let source = cast_to(builder, source, ty);
        let new = InsertSliceOp::from_slice(builder, source, dest, slice);
        replace_with_cast_of(builder, op, new);
    } else {
        // Only writes may be in the terminator of a loop.
        let outside = InsertPoint::Before(op.parent(builder)?);
        let source = cast_to(&mut builder.moved_to(outside), source, ty);
        slice.create(builder, ParallelInsertSliceOp::MODEL, None, &[source, dest]);
        builder.erase(op);
    }
    Some(())
}

pub fn fold_constant_insert_operands(builder: &mut Builder<'_>, op: Op) -> Option<()> {
    insert(builder, op, op.operand(builder, 0), op.operand(builder, 1), &Slice::with_more_constants(builder, op)?)
}

pub fn absorb_casts_into_insert_slice(builder: &mut Builder<'_>, op: Op) -> Option<()> {
    let (source, dest) = (op.operand(builder, 0), op.operand(builder, 1));
    let (new_source, new_dest) =
        (uncast_tensor(builder, source), uncast_tensor(builder, dest).filter(|_| op.is::<InsertSliceOp>(builder)));
    new_source.or(new_dest)?;
    let (slice, new_source) = (Slice::without_constant_operands(builder, op)?, new_source.unwrap_or(source));
    let slice = with_sizes(slice, &dropped(builder, op, source), new_source.ty(builder).dims(builder));
    insert(builder, op, new_source, new_dest.unwrap_or(dest), &slice)
}

//! The folders.

use lamella_core::{Attribute, DYNAMIC, Folded, Ir, Op, Value};

use super::*;
use crate::common::casts::{cast_source, fold_memref_casts, fold_operand, ranked_memref_source, uncast};
use crate::common::mixed::{self, Mixed, MixedList};
use crate::common::shapes::{queried_dim, sizes_from_group};
use crate::common::slice::{Slice, kept};

type Constants<'a> = &'a [Option<Attribute>];

pub(crate) fn through_casts(ir: &mut Ir, op: Op, _: Constants<'_>) -> Option<Folded> {
    fold_memref_casts(ir, op).then_some(Folded::InPlace)
}

/// Bypasses a cast of the memref, but not one of a value that is stored in it.
pub(crate) fn element_access(ir: &mut Ir, op: Op, _: Constants<'_>) -> Option<Folded> {
    let position = op.model(ir).operands.len() - 2;
    fold_operand(ir, op, position, ranked_memref_source(ir, op.operand(ir, position))?)
}

pub(super) fn copy(ir: &mut Ir, op: Op, _: Constants<'_>) -> Option<Folded> {
    let (position, source) = [0, 1].into_iter().find_map(|position| {
        let (source, other) = (uncast(ir, op.operand(ir, position))?, op.operand(ir, 1 - position));
        source.ty(ir).has_compatible_shape(ir, other.ty(ir)).then_some((position, source))
    })?;
    fold_operand(ir, op, position, source)
}

pub(super) fn cast(ir: &mut Ir, op: CastOp, _: Constants<'_>) -> Option<Folded> {
    let source = ranked_memref_source(ir, op.source(ir))?;
    are_cast_compatible(ir, source.ty(ir), op.dest(ir).ty(ir)).then(|| fold_operand(ir, op, 0, source))?
}

pub(super) fn memory_space_cast(ir: &mut Ir, op: MemorySpaceCastOp, _: Constants<'_>) -> Option<Folded> {
    fold_operand(ir, op, 0, op.source(ir).defined_by::<MemorySpaceCastOp>(ir)?.source(ir))
}

pub(super) fn assume_alignment(ir: &mut Ir, op: AssumeAlignmentOp, _: Constants<'_>) -> Option<Folded> {
    let earlier = op.memref(ir).defined_by::<AssumeAlignmentOp>(ir)?;
    (earlier.alignment(ir) == op.alignment(ir)).then(|| op.memref(ir).into())
}

pub(super) fn subview(ir: &mut Ir, op: SubViewOp, _: Constants<'_>) -> Option<Folded> {
    let (source, ty) = (op.source(ir), op.result(ir).ty(ir));
    if source.ty(ir) != ty {
        return None;
    }
    let layout = ty.strided_layout(ir)?;
    let is_static = ty.has_static_shape(ir) && layout.offset != DYNAMIC && !layout.strides.contains(&DYNAMIC);
    let repeats_earlier = |earlier: SubViewOp| {
        let slice = Slice::of(ir, op);
        slice.is_prefix(ir) && slice.sizes == Slice::of(ir, earlier).sizes
    };
    (is_static || source.defined_by(ir).is_some_and(repeats_earlier)).then(|| source.into())
}

pub(super) fn reinterpret_cast(ir: &mut Ir, op: ReinterpretCastOp, _: Constants<'_>) -> Option<Folded> {
    let (source, ty) = (op.source(ir), op.result(ir).ty(ir));
    let starts_at_origin = |subview: SubViewOp| mixed::all_are(ir, &Slice::of(ir, subview).offsets, 0);
    let view = source
        .defining_op(ir)
        .filter(|view| view.is::<ReinterpretCastOp>(ir) || view.cast(ir).is_some_and(starts_at_origin));
    if let Some(earlier) = view.map(|view| view.operand(ir, 0)).or_else(|| cast_source(ir, source)) {
        return fold_operand(ir, op, 0, earlier);
    }
    // Equal types only mean equal views where they are static.
    let is_pinned =
        ty.strided_layout(ir).is_some_and(|layout| layout.offset == 0 && !layout.strides.contains(&DYNAMIC));
    (source.ty(ir) == ty && ty.has_static_shape(ir) && is_pinned).then(|| source.into())
}

pub(super) fn view(ir: &mut Ir, op: ViewOp, _: Constants<'_>) -> Option<Folded> {
    let (source, ty) = (op.source(ir), op.result(ir).ty(ir));
    (source.ty(ir) == ty && ty.has_static_shape(ir) && op.byte_shift(ir).is_zero(ir)).then(|| source.into())
}

pub(super) fn transpose(ir: &mut Ir, op: TransposeOp, _: Constants<'_>) -> Option<Folded> {
    let (source, permutation) = (op.in_(ir), op.permutation(ir));
    if permutation.is_identity(ir) && source.ty(ir) == op.result(ir).ty(ir) {
        return Some(source.into());
    }
    let earlier = source.defined_by::<TransposeOp>(ir)?;
    let composed = permutation.compose(ir, earlier.permutation(ir));
    fold_operand(ir, op, 0, earlier.in_(ir)).inspect(|_| op.set_permutation(ir, composed))
}

/// The sizes of `value`, if the op that defines it has them as operands.
fn given_sizes(ir: &Ir, value: Value) -> Option<MixedList> {
    let op = value.defining_op(ir)?;
    if op.is::<AllocOp>(ir) || op.is::<AllocaOp>(ir) {
        Some(sizes_from_group(ir, op, AllocOp::DYNAMIC_SIZES))
    } else if op.is::<ViewOp>(ir) {
        Some(sizes_from_group(ir, op, ViewOp::SIZES))
    } else {
        op.cast::<SubViewOp>(ir).map(|subview| kept(&Slice::of(ir, op).sizes, &subview.dropped_dims(ir)))
    }
}

pub(super) fn dim(ir: &mut Ir, op: DimOp, constants: Constants<'_>) -> Option<Folded> {
    let (dim, size) = queried_dim(ir, *op, constants[1])?;
    let known = match size {
        DYNAMIC => given_sizes(ir, op.source(ir)).map(|sizes| sizes[dim]),
        _ => Some(Mixed::Static(size)),
    };
    known.map(|size| size.to_fold_result(ir).into()).or_else(|| through_casts(ir, *op, constants))
}

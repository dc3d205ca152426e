//! Patterns for views: constants move into their types, and casts move from before them to after them.

use lamella_core::types::StridedLayout;
use lamella_core::{Builder, DYNAMIC, InsertPoint, Ir, Op, Type, Value};

use crate::common::casts::{ranked_memref_source, replace_with_cast, replace_with_cast_of, uncast};
use crate::common::mixed::{self, Mixed, MixedList};
use crate::common::reshape::{self, Reshape};
use crate::common::shapes::{fold_dynamic_sizes, replace_with_index};
use crate::common::slice::{Slice, StaticSlice};
use crate::memref::layout::strided_type;
use crate::memref::*;

/// Replaces `op` with a view of `slice` of `source`, unless that is known to be out of bounds.
fn replace_subview(builder: &mut Builder<'_>, op: SubViewOp, source: Value, slice: &Slice) -> Option<()> {
    let from = source.ty(builder);
    let ty = subview_type(builder, from, &slice.into(), &op.dropped_dims(builder))?;
    let is_valid =
        slice.may_fit(builder, from.dims(builder)) && are_cast_compatible(builder, ty, op.result(builder).ty(builder));
    let new = is_valid.then(|| SubViewOp::from_slice(builder, ty, source, slice))?;
    replace_with_cast_of(builder, op, new);
    Some(())
}

pub(in crate::memref) fn fold_subview_constants(builder: &mut Builder<'_>, op: SubViewOp) -> Option<()> {
    let slice = Slice::with_more_constants(builder, op)?;
    replace_subview(builder, op, op.source(builder), &slice)
}

pub(in crate::memref) fn fold_subview_of_cast(builder: &mut Builder<'_>, op: SubViewOp) -> Option<()> {
    let source = uncast(builder, op.source(builder))?;
    let slice = Slice::without_constant_operands(builder, op)?;
    replace_subview(builder, op, source, &slice)
}

pub(in crate::memref) fn remove_full_subview(builder: &mut Builder<'_>, op: SubViewOp) -> Option<()> {
    let (source, to) = (op.source(builder), op.result(builder).ty(builder));
    let from = source.ty(builder);
    let is_whole = from.has_static_shape(builder)
        && are_cast_compatible(builder, from, to)
        && Slice::of(builder, op).covers(builder, from.dims(builder));
    is_whole.then(|| replace_with_cast(builder, op, source))
}

/// `slice`, which describes a view of type `ty`, with each number that the type or a constant gives.
fn with_known_numbers(ir: &Ir, mut slice: Slice, ty: Type) -> Option<Slice> {
    let StridedLayout { strides, offset } = ty.strided_layout(ir)?;
    for (list, typed) in
        [(&mut slice.offsets, &[offset][..]), (&mut slice.sizes, ty.dims(ir)), (&mut slice.strides, &strides)]
    {
        for (entry, &number) in list.iter_mut().zip(typed).filter(|(_, number)| **number != DYNAMIC) {
            *entry = Mixed::Static(number);
        }
    }
    mixed::fold_sizes(ir, &mut slice.offsets);
    mixed::fold_sizes(ir, &mut slice.sizes);
    mixed::fold_constants(ir, &mut slice.strides, |_| true);
    Some(slice)
}

/// The offset, sizes and strides that `op` gives.
fn metadata(ir: &Ir, op: ExtractStridedMetadataOp) -> Option<Slice> {
    let [sizes, strides]: [MixedList; 2] =
        [op.sizes(ir), op.strides(ir)].map(|list| list.map(Mixed::Dynamic).collect());
    with_known_numbers(ir, Slice { offsets: [op.offset(ir).into()].into(), sizes, strides }, op.source(ir).ty(ir))
}

/// Replaces the metadata that the type of the source knows with constants, and then looks through a cast.
pub(in crate::memref) fn fold_static_metadata(builder: &mut Builder<'_>, op: ExtractStridedMetadataOp) -> Option<()> {
    let (known, before) = (metadata(builder, op)?, builder.edit_count());
    let entries = known.offsets.into_iter().chain(known.sizes).chain(known.strides);
    for (&result, entry) in op.results(builder).to_list()[1..].iter().zip(entries) {
        if entry.as_value().is_none() && !result.is_unused(builder) {
            let constant = entry.to_value(builder);
            builder.replace_all_uses(result, constant);
        }
    }
    if let Some(source) = ranked_memref_source(builder, op.source(builder)) {
        builder.set_operand(op, 0, source);
    }
    (builder.edit_count() != before).then_some(())
}

/// Reinterprets the view that a base buffer came from, or just takes that view if all its metadata is put back.
pub(in crate::memref) fn fold_reinterpret_of_metadata(builder: &mut Builder<'_>, op: ReinterpretCastOp) -> Option<()> {
    let extraction = op.source(builder).defined_by::<ExtractStridedMetadataOp>(builder)?;
    let (view, ty) = (extraction.source(builder), op.result(builder).ty(builder));
    if metadata(builder, extraction)? == with_known_numbers(builder, Slice::of(builder, op), ty)? {
        replace_with_cast(builder, op, view);
    } else {
        builder.set_operand(op, 0, view);
    }
    Some(())
}

pub(in crate::memref) fn fold_reinterpret_constants(builder: &mut Builder<'_>, op: ReinterpretCastOp) -> Option<()> {
    let (old, to) = (Slice::of(builder, op), op.result(builder).ty(builder));
    let slice = with_known_numbers(builder, old.clone(), to).filter(|slice| *slice != old)?;
    let StaticSlice { offsets, sizes, strides } = (&slice).into();
    let ty = strided_type(builder, to, &sizes, &StridedLayout { strides, offset: offsets[0] });
    let source = op.source(builder);
    let new = slice.create(builder, ReinterpretCastOp::MODEL, Some(ty), &[source]);
    replace_with_cast_of(builder, op, new);
    Some(())
}

pub(in crate::memref) fn fold_view_sizes(builder: &mut Builder<'_>, op: ViewOp) -> Option<()> {
    let (ty, sizes) = fold_dynamic_sizes(builder, op.result(builder).ty(builder), op.sizes(builder))?;
    let (source, shift) = (op.source(builder), op.byte_shift(builder));
    let new = ViewOp::create(builder, ty, source, shift, &sizes);
    replace_with_cast_of(builder, op, new);
    Some(())
}

pub(in crate::memref) fn fold_view_of_cast(builder: &mut Builder<'_>, op: ViewOp) -> Option<()> {
    let source = ranked_memref_source(builder, op.source(builder))?;
    source.ty(builder).layout(builder).is_none().then(|| builder.set_operand(op, 0, source))
}

pub(in crate::memref) fn fold_expand_of_cast(builder: &mut Builder<'_>, op: ExpandShapeOp) -> Option<()> {
    let (source, old) = (uncast(builder, op.src(builder))?, Reshape::of(builder, op)?);
    let mut sizes = old.output_sizes(builder);
    mixed::fold_sizes(builder, &mut sizes);
    let (from, shape) = (source.ty(builder), mixed::statics(&sizes));
    let ty = expanded_type(builder, from, &shape, &old.groups)?;
    if !reshape::collapses_to(&old.groups, &shape, from.dims(builder)) || !are_cast_compatible(builder, ty, old.to) {
        return None;
    }
    if ty == old.to {
        builder.set_operand(op, 0, source);
    } else {
        let new = reshape::expand(builder, ty, source, old.groups, &sizes);
        replace_with_cast(builder, op, new);
    }
    Some(())
}

pub(in crate::memref) fn fold_collapse_of_cast(builder: &mut Builder<'_>, op: CollapseShapeOp) -> Option<()> {
    let source = uncast(builder, op.src(builder))?;
    let ty = collapsed_type(builder, source.ty(builder), &op.reassociation(builder))?;
    are_cast_compatible(builder, ty, op.result(builder).ty(builder))
        .then(|| reshape::collapse_instead(builder, *op, ty, source))?
}

/// Whether `dim` is sure to run once `reshape` has, because nothing between them in their block can stop the program.
fn always_follows(ir: &Ir, reshape: Op, dim: Op) -> bool {
    let is_transparent =
        |op: &Op| *op != dim && (op.is::<StoreOp>(ir) || op.is_memory_effect_free(ir) && op.region_count(ir) == 0);
    std::iter::successors(reshape.next(ir), |op| op.next(ir)).find(|op| !is_transparent(op)) == Some(dim)
}

/// Loads the size of a reshaped buffer from its shape operand, right after the reshape and so before any store to it.
pub(in crate::memref) fn fold_dim_of_reshape(builder: &mut Builder<'_>, op: DimOp) -> Option<()> {
    let ir: &Ir = builder;
    let reshape = op.source(ir).defined_by::<ReshapeOp>(ir)?;
    let shape = reshape.shape(ir);
    let index = op.index(ir);
    let index_dominates = if index.block(ir) == reshape.block(ir) {
        index.defining_op(ir).is_none_or(|definition| definition.is_before(ir, *reshape))
    } else {
        let index_region = index.region(ir)?;
        let reshape_region = reshape.parent_region(ir)?;
        op.block(ir) == reshape.block(ir) || index_region != reshape_region && index_region.contains(ir, reshape_region)
    };
    // The load must not escape a condition that keeps `index` in bounds.
    let is_in_bounds = index.constant_i64(ir).is_some_and(|index| (0..shape.ty(ir).dims(ir)[0]).contains(&index));
    if !index_dominates || !(is_in_bounds || always_follows(ir, *reshape, *op)) {
        return None;
    }
    builder.point = Some(InsertPoint::after(ir, reshape));
    let size = LoadOp::create(builder, shape, &[index]).result(builder);
    replace_with_index(builder, op, size);
    Some(())
}

//! The folder and the canonicalization patterns of `linalg.pack` and `linalg.unpack`.

use lamella_core::types::Shape;
use lamella_core::{Attribute, Builder, DYNAMIC, Folded, Ir, Op, Value};

use super::relayout::{Relayout, STATIC_TILES_SLOT, tile_group};
use super::{PackOp, UnPackOp};
use crate::common::casts::{cast_to, retype_results, uncast_tensor};
use crate::common::constants::Constants;
use crate::common::mixed::{self, Mixed};
use crate::common::shapes::{have_same_size, tied_init};
use crate::common::slice::Slice;
use crate::tensor::ExtractSliceOp;

/// A relayout of a splat is a splat, unless it is padded with another value.
pub fn fold_splat(ir: &mut Ir, op: Op, constants: Constants<'_>) -> Option<Folded> {
    let element = constants[0]?.as_dense(ir)?.splat_value(ir)?;
    let padding_value = op.cast::<PackOp>(ir).and_then(|pack| pack.padding_value(ir));
    padding_value.is_none_or(|value| value.constant(ir) == Some(element)).then_some(())?;
    Attribute::splat_like(ir, op.result(ir, 0).ty(ir), element).map(Folded::from)
}

/// Gives the op of `relayout` these operands, and a result of the type of its new destination.
fn set_tensors(builder: &mut Builder<'_>, relayout: &Relayout, unpacked: Value, packed: Value) {
    let [source, dest] = if relayout.is_pack { [unpacked, packed] } else { [packed, unpacked] };
    builder.set_operand(relayout.op, 0, source);
    builder.set_operand(relayout.op, 1, dest);
    let ty = dest.ty(builder);
    retype_results(builder, relayout.op, &[ty]);
}

/// Bypasses casts that only erase static sizes. A tile size that the packed type then has becomes static.
pub fn absorb_casts_into_relayout(builder: &mut Builder<'_>, op: Op) -> Option<()> {
    op.operands(builder).take(2).find_map(|operand| uncast_tensor(builder, operand))?;
    let mut relayout = Relayout::read(builder, op);
    let unpacked = uncast_tensor(builder, relayout.unpacked).unwrap_or(relayout.unpacked);
    let packed = uncast_tensor(builder, relayout.packed).unwrap_or(relayout.packed);
    let unpacked_shape = unpacked.ty(builder).dims(builder);
    let packed_shape = packed.ty(builder).dims(builder);
    for (tile, &size) in relayout.inner_tiles.iter_mut().zip(&packed_shape[unpacked_shape.len()..]) {
        if size != DYNAMIC {
            *tile = Mixed::Static(size);
        }
    }
    relayout.verify_shapes(builder, unpacked_shape, packed_shape).ok()?;

    let (static_tiles, dynamic_tiles) = mixed::split(&relayout.inner_tiles);
    let static_tiles = Attribute::dense_i64s(builder, &static_tiles);
    let group = tile_group(builder, op);
    builder.set_property(op, STATIC_TILES_SLOT, Some(static_tiles));
    builder.set_operand_group(op, group, &dynamic_tiles);
    set_tensors(builder, &relayout, unpacked, packed);
    Some(())
}

/// Makes a dimension that is not tiled static in both the source and the destination, if it is static in one.
pub fn infer_untiled_sizes(builder: &mut Builder<'_>, op: Op) -> Option<()> {
    let relayout = Relayout::read(builder, op);
    let old_types = [relayout.unpacked.ty(builder), relayout.packed.ty(builder)];
    let [mut unpacked_shape, mut packed_shape] = old_types.map(|ty| Shape::from(ty.dims(builder)));
    let mut has_changed = false;
    for (outer_index, dim) in relayout.outer_dims_perm.iter().enumerate() {
        let unpacked_size = &mut unpacked_shape[*dim as usize];
        let packed_size = &mut packed_shape[outer_index];
        if *unpacked_size != *packed_size && !relayout.inner_dims_pos.contains(dim) {
            let size = if *unpacked_size == DYNAMIC { *packed_size } else { *unpacked_size };
            *unpacked_size = size;
            *packed_size = size;
            has_changed = true;
        }
    }
    has_changed.then_some(())?;

    let mut types =
        [old_types[0].with_shape(builder, &unpacked_shape), old_types[1].with_shape(builder, &packed_shape)];
    if !relayout.is_pack {
        types.reverse();
    }
    for (index, ty) in types.into_iter().enumerate() {
        let operand = op.operand(builder, index);
        let refined = cast_to(builder, operand, ty);
        builder.set_operand(op, index, refined);
    }
    retype_results(builder, op, &types[1..]);
    Some(())
}

/// `pack(unpack(x))` and `unpack(pack(x))` are `x`, given the same tiling and no padding.
pub fn cancel_inverse_relayout(builder: &mut Builder<'_>, op: Op) -> Option<()> {
    let consumer = Relayout::read(builder, op);
    let producer = op.operand(builder, 0).defining_op(builder)?;
    let is_inverse = if consumer.is_pack { producer.is::<UnPackOp>(builder) } else { producer.is::<PackOp>(builder) };
    let producer = is_inverse.then(|| Relayout::read(builder, producer))?;
    let source = producer.op.operand(builder, 0);
    if source.ty(builder) != op.result(builder, 0).ty(builder)
        || producer.padding_value.or(consumer.padding_value).is_some()
        || !producer.has_same_tiling(builder, &consumer)
    {
        return None;
    }
    // An unpack may drop the end of its last tile, which only the sizes of its destination tell.
    let keeps_size = |&dim: &i64| have_same_size(builder, source, dim as usize, consumer.unpacked, dim as usize);
    (consumer.is_pack || consumer.inner_dims_pos.iter().all(keeps_size)).then_some(())?;
    builder.rewrite(op, |_| source)
}

/// Removes the padding value of a pack whose tiles are all full.
pub fn remove_unused_padding_value(builder: &mut Builder<'_>, op: PackOp) -> Option<()> {
    op.padding_value(builder)?;
    let relayout = Relayout::read(builder, *op);
    let shape = relayout.unpacked.ty(builder).dims(builder);
    let is_full = |(&dim, tile): (&i64, &Mixed)| match (shape[dim as usize], *tile) {
        (size @ 0.., Mixed::Static(tile @ 1..)) => size % tile == 0,
        _ => false,
    };
    relayout.inner_dims_pos.iter().zip(&relayout.inner_tiles).all(is_full).then_some(())?;
    builder.set_operand_group(op, PackOp::PADDING_VALUE, &[]);
    Some(())
}

/// An unpack overwrites all of its destination, so it can take the init of the op that computes that.
pub fn bypass_overwritten_dest(builder: &mut Builder<'_>, op: UnPackOp) -> Option<()> {
    let dest = op.dest(builder);
    let init = tied_init(builder, dest).filter(|&init| init != dest)?;
    builder.set_operand(op, 1, init);
    Some(())
}

/// Lets an unpack drop the end of its last tiles, instead of the `tensor.extract_slice` that is its only user.
pub fn absorb_slice_into_unpack(builder: &mut Builder<'_>, op: UnPackOp) -> Option<()> {
    let result = Some(op.result(builder)).filter(|result| result.has_one_use(builder))?;
    let extraction = result.users(builder).next()?.cast::<ExtractSliceOp>(builder)?;
    let slice = Slice::of(builder, extraction);
    let ty = extraction.result(builder).ty(builder);
    let relayout = Relayout::read(builder, *op);
    let shape = ty.dims(builder);
    let packed_shape = relayout.packed.ty(builder).dims(builder);
    if extraction.operands(builder).len() > 1
        || shape.len() != slice.sizes.len()
        || packed_shape.contains(&DYNAMIC)
        || !slice.is_prefix(builder)
    {
        return None;
    }
    // This rejects a slice that drops a whole tile, or that shrinks a dimension that is not tiled.
    relayout.verify_shapes(builder, shape, packed_shape).ok()?;
    let dest = ExtractSliceOp::from_slice(builder, ty, relayout.unpacked, &slice).result(builder);
    builder.set_operand(op, 1, dest);
    builder.set_type(result, ty);
    builder.rewrite(extraction, |_| result)
}

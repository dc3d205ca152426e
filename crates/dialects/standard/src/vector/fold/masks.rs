//! The ops that create and apply masks, and the ops that rearrange a created mask.

use super::*;
use crate::common::regions::{only_op, replace_with_run, yielded};
use crate::vector::masks::mask_dims;

/// The value of every lane of `mask`, if they are known to be equal.
pub(super) fn uniform_value(ir: &Ir, mask: Value) -> Option<bool> {
    let sizes = mask.defined_by::<CreateMaskOp>(ir).map(|op| op.operands(ir));
    if sizes.is_some_and(|mut sizes| sizes.any(|size| size.constant_i64(ir).is_some_and(|size| size <= 0))) {
        return Some(false);
    }
    mask.constant(ir)?.splat_or_self(ir).as_bool()
}

/// Whether `op` is the op of a `vector.mask`, whose region can hold no other.
pub(super) fn is_masked(ir: &Ir, op: Op) -> bool {
    enclosing_mask(ir, op).is_some()
}

pub(super) fn enclosing_mask(ir: &Ir, op: Op) -> Option<MaskOp> {
    op.parent(ir)?.cast(ir)
}

/// Replaces `op` with a `constant_mask`. If one of `sizes` is zero, the verifier requires that all are.
fn replace_with_constant_mask(builder: &mut Builder<'_>, op: Op, mut sizes: Shape) -> Option<()> {
    if sizes.contains(&0) {
        sizes.fill(0);
    }
    let ty = result_type(builder, op);
    builder.rewrite(op, |builder| ConstantMaskOp::create(builder, ty, sizes))
}

fn replace_with_create_mask(builder: &mut Builder<'_>, op: Op, sizes: &[Value]) -> Option<()> {
    let ty = result_type(builder, op);
    builder.rewrite(op, |builder| CreateMaskOp::create(builder, ty, sizes))
}

pub fn constant_mask(ir: &mut Ir, op: ConstantMaskOp, _: Constants<'_>) -> Option<Folded> {
    let sizes = op.mask_dim_sizes(ir);
    let ty = result_type(ir, op);
    let is_full = sizes.iter().copied().eq(mask_dims(ir, ty).into_iter().map(|dim| dim.0));
    (is_full || sizes.contains(&0)).then(|| splat_int(ir, ty, is_full.into()))?.map(Folded::from)
}

/// The constant `n`, if `value` is `n * vscale`.
fn vscale_multiplier(ir: &Ir, value: Value) -> Option<i64> {
    let is_vscale = |value: Value| value.defined_by::<VectorScaleOp>(ir).is_some();
    let Some((lhs, rhs)) = value.inputs_of::<arith::MulIOp>(ir) else { return is_vscale(value).then_some(1) };
    if is_vscale(lhs) { rhs } else { is_vscale(rhs).then_some(lhs)? }.constant_i64(ir)
}

/// A `create_mask` of constants is a `constant_mask`.
pub fn convert_create_mask_to_constant_mask(builder: &mut Builder<'_>, op: CreateMaskOp) -> Option<()> {
    let ir: &Ir = builder;
    let clamp_size = |(size, (extent, is_scalable)): (Value, (i64, bool))| match size.constant_i64(ir) {
        Some(size) => (!is_scalable || size <= 0).then(|| size.clamp(0, extent)),
        None => (is_scalable && vscale_multiplier(ir, size)? >= extent).then_some(extent),
    };
    let sizes = op.operands(ir).zip(mask_dims(ir, result_type(ir, op))).map(clamp_size).collect::<Option<_>>()?;
    replace_with_constant_mask(builder, *op, sizes)
}

/// Removes a `vector.mask` that has no op. With a passthru value, it is a `select`.
pub fn remove_empty_mask(builder: &mut Builder<'_>, op: MaskOp) -> Option<()> {
    let region = op.mask_region(builder);
    if only_op(builder, region).is_some() {
        return None;
    }
    let Some(passthru) = op.passthru(builder) else {
        replace_with_run(builder, *op, region, &[]);
        return Some(());
    };
    let mask = op.mask(builder);
    let condition = if passthru.ty(builder).is_vector(builder) { mask } else { extract_first_element(builder, mask) };
    let value = yielded(builder, region).at(0);
    builder.rewrite(op, |builder| arith::SelectOp::create(builder, condition, value, passthru))
}

/// Replaces a `vector.mask` whose mask is all true with its op.
pub fn remove_all_true_mask(builder: &mut Builder<'_>, op: MaskOp) -> Option<()> {
    let region = op.mask_region(builder);
    uniform_value(builder, op.mask(builder))?.then(|| replace_with_run(builder, *op, region, &[]))
}

/// A subvector of a `create_mask` is a `create_mask` or all false, if its position is known to be set or not.
pub fn fold_extract_of_create_mask(builder: &mut Builder<'_>, op: ExtractOp) -> Option<()> {
    let ir: &Ir = builder;
    let source = op.source(ir);
    let mask = source.defined_by::<CreateMaskOp>(ir)?;
    let position = op.static_position(ir);
    let mask_dims = dims(ir, source.ty(ir));
    if position.len() == mask_dims.len() {
        return None;
    }
    let is_set = |dim: usize| {
        let size = mask.operand(ir, dim).constant_i64(ir)?;
        let (extent, is_scalable) = mask_dims[dim];
        if position[dim] >= 0 { Some(position[dim] < size) } else { (!is_scalable && size >= extent).then_some(true) }
    };
    if uniform_value(ir, source) == Some(false) || (0..position.len()).any(|dim| is_set(dim) == Some(false)) {
        return replace_with_uniform_mask(builder, op, false);
    }
    let sizes: ValueList = mask.operands(ir).skip(position.len()).collect();
    (0..position.len()).all(|dim| is_set(dim).is_some()).then(|| replace_with_create_mask(builder, *op, &sizes))?
}

/// A slice of a `constant_mask` or `create_mask` is a smaller one.
pub fn fold_slice_of_mask(builder: &mut Builder<'_>, op: ExtractStridedSliceOp) -> Option<()> {
    let source = op.source(builder);
    let offsets = op.offsets(builder).into_iter().chain(std::iter::repeat(0));
    if let Some(mask) = source.defined_by::<ConstantMaskOp>(builder) {
        let sizes = mask.mask_dim_sizes(builder).into_iter().zip(offsets).zip(result_type(builder, op).dims(builder));
        let sizes = sizes.map(|((size, offset), &extent)| (size - offset).clamp(0, extent)).collect();
        return replace_with_constant_mask(builder, *op, sizes);
    }
    let mut sizes = source.defined_by::<CreateMaskOp>(builder)?.operands(builder).to_list();
    for (size, offset) in sizes.iter_mut().zip(offsets).filter(|&(_, offset)| offset > 0) {
        // Without the lower bound, the difference of a very negative size would wrap around and set all lanes.
        let offset = arith::index(builder, offset);
        let bounded = arith::MaxSIOp::create(builder, *size, offset).result(builder);
        *size = arith::SubIOp::create(builder, bounded, offset).result(builder);
    }
    replace_with_create_mask(builder, *op, &sizes)
}

/// A transposed `constant_mask` or `create_mask` is one with permuted sizes.
pub fn fold_transpose_of_mask(builder: &mut Builder<'_>, op: TransposeOp) -> Option<()> {
    let source = op.vector(builder);
    let permutation = Some(op.permutation(builder)).filter(|permutation| !permutation.is_empty())?;
    if let Some(mask) = source.defined_by::<ConstantMaskOp>(builder) {
        let sizes = mask.mask_dim_sizes(builder);
        return replace_with_constant_mask(builder, *op, permutation.iter().map(|&dim| sizes[dim as usize]).collect());
    }
    let mask = source.defined_by::<CreateMaskOp>(builder)?;
    let sizes: ValueList = permutation.iter().map(|&dim| mask.operand(builder, dim as usize)).collect();
    replace_with_create_mask(builder, *op, &sizes)
}

/// A `shape_cast` that drops the trailing unit dimensions of a `constant_mask` or `create_mask` is a mask itself.
pub fn fold_shape_cast_of_mask(builder: &mut Builder<'_>, op: ShapeCastOp) -> Option<()> {
    let ir: &Ir = builder;
    let source = op.source(ir);
    let producer =
        source.defining_op(ir).filter(|mask| mask.is::<ConstantMaskOp>(ir) || mask.is::<CreateMaskOp>(ir))?;
    let source_dims = dims(ir, source.ty(ir));
    let rank = source_dims.iter().rposition(|&dim| dim != UNIT_DIM).unwrap_or(0) + 1;
    if *source_dims.get(..rank)? != dims(ir, result_type(ir, op))[..] {
        return None;
    }
    if let Some(mask) = producer.cast::<ConstantMaskOp>(ir) {
        // A dropped size of zero implies that the other sizes are zero.
        let sizes = Shape::from(&mask.mask_dim_sizes(ir)[..rank]);
        return replace_with_constant_mask(builder, *op, sizes);
    }
    let sizes = producer.operands(ir).to_list();
    let are_dropped_set = sizes[rank..].iter().all(|size| size.constant_i64(ir) == Some(1));
    are_dropped_set.then(|| replace_with_create_mask(builder, *op, &sizes[..rank]))?
}

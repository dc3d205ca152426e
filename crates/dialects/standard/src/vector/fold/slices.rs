//! Strided slices.

use super::*;

pub fn extract_slice(ir: &mut Ir, op: ExtractStridedSliceOp, constants: Constants<'_>) -> Option<Folded> {
    let source = op.source(ir);
    let ty = result_type(ir, op);
    let offsets = op.offsets(ir);
    if source.ty(ir) == ty {
        return Some(source.into());
    }
    if let Some(constant) = constants[0] {
        return retype_splat(ir, constants[0], ty).or_else(|| slice_constant(ir, constant, ty, &offsets, ty.dims(ir)));
    }
    let insertion = source.defined_by::<InsertStridedSliceOp>(ir)?;
    let inserted = insertion.value_to_store(ir);
    if inserted.ty(ir).rank(ir) != ty.rank(ir) || offsets.len() != ty.dims(ir).len() {
        return None;
    }
    let relative: Shape = offsets.iter().zip(insertion.offsets(ir)).map(|(offset, start)| offset - start).collect();
    let ranges = || relative.iter().zip(ty.dims(ir)).zip(inserted.ty(ir).dims(ir));
    if ranges().any(|((&start, &size), &extent)| start >= extent || start + size <= 0) {
        return fold_operand(ir, op, 0, insertion.dest(ir));
    }
    ranges()
        .all(|((&start, &size), &extent)| start >= 0 && start + size <= extent)
        .then(|| fold_operand(ir, op, 0, inserted))?
        .inspect(|_| op.set_offsets(ir, relative))
}

/// A slice of a broadcast is a broadcast of a slice.
pub fn fold_slice_of_broadcast(builder: &mut Builder<'_>, op: ExtractStridedSliceOp) -> Option<()> {
    let ir: &Ir = builder;
    let mut input = op.source(ir).input_of::<BroadcastOp>(ir)?;
    let ty = result_type(ir, op);
    if !is_broadcastable(ir, input.ty(ir), ty) {
        let input_shape = input.ty(ir).dims(ir);
        let new_dim_count = ty.dims(ir).len() - input_shape.len();
        let ranges = op.offsets(ir).into_iter().zip(op.sizes(ir)).skip(new_dim_count).zip(input_shape);
        let (offsets, sizes): (Shape, Shape) =
            ranges.map(|(range, &extent)| if extent == 1 { (0, 1) } else { range }).unzip();
        let strides = sizes.iter().map(|_| 1).collect();
        let slice_type = input.ty(ir).with_shape(ir, &[&sizes, &input_shape[sizes.len()..]].concat());
        input = ExtractStridedSliceOp::create(builder, slice_type, input, offsets, sizes, strides).result(builder);
    }
    replace_with_broadcast(builder, op, input)
}

/// A slice with unit outer dimensions and whole inner dimensions is an `extract` and a `shape_cast`.
pub fn convert_slice_to_extract(builder: &mut Builder<'_>, op: ExtractStridedSliceOp) -> Option<()> {
    let ir: &Ir = builder;
    let source = op.source(ir);
    let ty = result_type(ir, op);
    let sizes = op.sizes(ir);
    let source_shape = source.ty(ir).dims(ir);
    let sliced_rank = sizes.iter().zip(source_shape).rposition(|(size, extent)| size != extent)? + 1;
    if ty.is_scalable(ir) || sliced_rank == source_shape.len() || sizes[..sliced_rank].iter().any(|&size| size != 1) {
        return None;
    }
    // Index the unit dimensions that follow as well, except the last of `sizes`.
    let index_count = sizes[..sizes.len() - 1].iter().take_while(|&&size| size == 1).count().max(sliced_rank);
    let position = Shape::from(&op.offsets(ir)[..index_count]);
    let subvector = ExtractOp::create(builder, source, &[], position).result(builder);
    builder.rewrite(op, |builder| ShapeCastOp::create(builder, ty, subvector))
}

pub fn insert_slice(ir: &mut Ir, op: InsertStridedSliceOp, constants: Constants<'_>) -> Option<Folded> {
    let value = op.value_to_store(ir);
    let dest = op.dest(ir);
    let offsets = op.offsets(ir);
    if value.ty(ir) == dest.ty(ir) {
        return Some(value.into());
    }
    let is_write_back = value
        .defined_by::<ExtractStridedSliceOp>(ir)
        .is_some_and(|slice| slice.source(ir) == dest && slice.offsets(ir) == offsets);
    if is_write_back || splat_source(ir, value).is_some_and(|scalar| splat_source(ir, dest) == Some(scalar)) {
        return Some(dest.into());
    }
    let shape = constants[0].map(|_| value.ty(ir).dims(ir))?;
    insert_constant(ir, *op, constants, &offsets, &[&vec![1; offsets.len() - shape.len()], shape].concat())
}

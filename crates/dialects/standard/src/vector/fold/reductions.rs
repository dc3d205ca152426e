//! Contractions and reductions.

use lamella_core::model::OpModel;

use super::*;
use crate::arith::FastMathFlags;

/// Merges `contract(lhs, rhs, 0) + x` into `contract(lhs, rhs, x)`.
///
/// That reorders a float sum and drops its `0.0` term, so an `addf` must have the flags `reassoc` and `nsz`.
pub fn fuse_add_into_contraction(builder: &mut Builder<'_>, op: ContractionOp) -> Option<()> {
    let ir: &Ir = builder;
    let result = op.result(ir);
    let ty = result.ty(ir);
    if op.kind(ir) != CombiningKind::Add || op.acc(ir).constant(ir)? != Attribute::zero(ir, ty)? {
        return None;
    }
    let allows_reordering = |add: arith::AddFOp| add.fastmath(ir).contains(FastMathFlags::REASSOC | FastMathFlags::NSZ);
    let sum =
        result.users(ir).find(|user| user.is::<arith::AddIOp>(ir) || user.cast(ir).is_some_and(allows_reordering))?;
    let operands = [op.lhs(ir), op.rhs(ir), sum.operands(ir).find(|&operand| operand != result)?];
    Builder::before(builder, sum).rewrite(sum, |builder| builder.create_like(op, &operands, &[ty]))
}

/// The `arith` op for `kind` on the elements of `ty`. There is none for signed and unsigned integers.
fn find_combiner(ir: &Ir, kind: CombiningKind, ty: Type) -> Option<&'static OpModel> {
    let ty = element(ir, ty);
    kind.scalar_op(ir, ty).filter(|_| ty.is_float() || ty == Type::INDEX || ty.is_signless_integer(ir))
}

fn create_binary_op(builder: &mut Builder<'_>, model: &'static OpModel, operands: [Value; 2]) -> Op {
    let mut state = builder.state(model);
    state.operands.extend(operands);
    builder.create_inferred(&mut state)
}

/// `vector` as `ty`, which has as many elements: a vector of another shape, or a scalar.
fn drop_unit_dims(builder: &mut Builder<'_>, vector: Value, ty: Type) -> Value {
    if !ty.is_vector(builder) {
        return extract_first_element(builder, vector);
    }
    let ty = vector_of(builder, dims(builder, ty), element(builder, vector.ty(builder)));
    ShapeCastOp::create(builder, ty, vector).result(builder)
}

/// Replaces the reduction `op`, in which each element of `acc` meets one element of the source, and its `vector.mask`.
/// `combine` gets those elements in the shape of `acc`. Where the mask is false, the result is `acc`.
fn replace_reduction(
    builder: &mut Builder<'_>,
    op: Op,
    acc: Value,
    combine: impl FnOnce(&mut Builder<'_>, Value) -> Op,
) -> Option<()> {
    let mask_op = enclosing_mask(builder, op);
    let root = mask_op.map_or(op, |mask_op| *mask_op);
    let source = op.operand(builder, 0);
    let mask = mask_op.map(|mask_op| mask_op.mask(builder));
    let ty = acc.ty(builder);
    let builder = &mut Builder::before(builder, root);
    let mask = mask.map(|mask| drop_unit_dims(builder, mask, ty));
    let value = drop_unit_dims(builder, source, ty);
    let combined = combine(builder, value).result(builder, 0);
    let result = mask.map_or(combined, |mask| arith::SelectOp::create(builder, mask, combined, acc).result(builder));
    builder.rewrite(root, |_| result)
}

/// A reduction of one element combines it with the accumulator.
pub fn remove_single_element_reduction(builder: &mut Builder<'_>, op: ReductionOp) -> Option<()> {
    let vector = op.vector(builder);
    if dims(builder, vector.ty(builder)).iter().any(|&dim| dim != UNIT_DIM) {
        return None;
    }
    let Some(acc) = op.acc(builder) else {
        // Under a false mask, the result is the neutral element and not that of `vector`.
        return (!is_masked(builder, *op))
            .then(|| builder.rewrite(op, |builder| extract_first_element(builder, vector)))?;
    };
    let combiner = find_combiner(builder, op.kind(builder), acc.ty(builder))?;
    let fastmath = op.attribute(builder, "fastmath");
    replace_reduction(builder, *op, acc, |builder, value| {
        let combined = create_binary_op(builder, combiner, [value, acc]);
        if acc.ty(builder).is_float() {
            builder.set_attribute(combined, "fastmath", fastmath);
        }
        combined
    })
}

/// With no reduction dimension, the result for a 1-D source is that source: the accumulator is ignored.
pub fn multi_reduction(ir: &mut Ir, op: MultiDimReductionOp, _: Constants<'_>) -> Option<Folded> {
    op.is_identity(ir).then(|| op.source(ir).into())
}

/// A reduction over unit dimensions is an elementwise op.
pub fn remove_unit_dim_reduction(builder: &mut Builder<'_>, op: MultiDimReductionOp) -> Option<()> {
    let ir: &Ir = builder;
    let source_dims = dims(ir, op.source(ir).ty(ir));
    if op.is_identity(ir) || op.reduction_dims(ir).iter().any(|&dim| source_dims[dim as usize] != UNIT_DIM) {
        return None;
    }
    let acc = op.acc(ir);
    let combiner = find_combiner(ir, op.kind(ir), acc.ty(ir))?;
    replace_reduction(builder, *op, acc, |builder, value| create_binary_op(builder, combiner, [acc, value]))
}

//! The patterns that let the users of a `linalg.fill` on a tensor use its scalar.

use lamella_core::{AffineExpr, AffineMap, Builder, DYNAMIC, Ir, Op, Value, ValueList};

use super::structured::has_copy_body;
use super::{FillOp, PackOp, fill_body};
use crate::affine;
use crate::common::casts::replace_with_cast;
use crate::common::mixed::{self, Mixed, MixedList};
use crate::common::shapes::{dim_size, sizes};
use crate::common::slice::Slice;
use crate::tensor::{ConcatOp, EmptyOp, ExtractOp, InsertSliceOp, PadOp};

/// How many `tensor.insert_slice` ops are searched for a fill, so that a long chain takes linear time.
const MAX_INSERTION_CHAIN: usize = 64;

/// The operands of a `linalg.fill` on a tensor.
#[derive(Clone, Copy)]
struct Fill {
    scalar: Value,
    init: Value,
}

/// The fill that defines `tensor`.
fn match_fill(ir: &Ir, tensor: Value) -> Option<Fill> {
    let op = tensor.defined_by::<FillOp>(ir).filter(|op| has_copy_body(ir, **op))?;
    Some(Fill { scalar: op.operand(ir, 0), init: op.operand(ir, 1) })
}

/// Fills the tensor `init` with `scalar`, which has its element type.
fn create_fill(builder: &mut Builder<'_>, scalar: Value, init: Value) -> Value {
    let fill = *FillOp::create(builder, &[init.ty(builder)], &[scalar], &[init]);
    fill_body(builder, fill).expect("a fill has one input and one output");
    fill.result(builder, 0)
}

/// `extract(fill(x))` is `x`.
pub fn fold_extract_of_fill(builder: &mut Builder<'_>, op: ExtractOp) -> Option<()> {
    let fill = match_fill(builder, op.tensor(builder))?;
    builder.rewrite(op, |_| fill.scalar)
}

/// Moves a `tensor.expand_shape` or `tensor.collapse_shape` from the result of a fill to its init.
pub fn fold_reshape_of_fill(builder: &mut Builder<'_>, op: Op) -> Option<()> {
    let fill = match_fill(builder, op.operand(builder, 0))?;
    let operands: ValueList = std::iter::once(fill.init).chain(op.operands(builder).skip(1)).collect();
    let init = builder.create_like(op, &operands, &op.results(builder).type_list()).result(builder, 0);
    builder.rewrite(op, |builder| create_fill(builder, fill.scalar, init))
}

/// A `linalg.copy` or `linalg.transpose` of a fill is a fill of its own init.
pub fn fold_copy_of_fill(builder: &mut Builder<'_>, op: Op) -> Option<()> {
    let fill = match_fill(builder, op.operand(builder, 0))?;
    builder.require(has_copy_body(builder, op), "the body does not copy its input")?;
    let init = op.operand(builder, 1);
    builder.rewrite(op, |builder| create_fill(builder, fill.scalar, init))
}

/// A `linalg.copy` overwrites all of its init, so it does not need that to be filled.
pub fn bypass_overwritten_fill(builder: &mut Builder<'_>, op: Op) -> Option<()> {
    let fill = match_fill(builder, op.operand(builder, 1))?;
    let is_init_read = !op.region(builder, 0).arguments(builder).at(1).is_unused(builder);
    (!is_init_read).then(|| builder.set_operand(op, 1, fill.init))
}

/// A pack of a fill, padded with the same scalar or not at all, is a fill of its destination.
pub fn fold_pack_of_fill(builder: &mut Builder<'_>, op: PackOp) -> Option<()> {
    let fill = match_fill(builder, op.source(builder))?;
    let dest = op.dest(builder);
    // With another user, filling `dest` would need a copy of it.
    (dest.has_one_use(builder) && op.padding_value(builder).is_none_or(|padding| padding == fill.scalar))
        .then_some(())?;
    builder.rewrite(op, |builder| create_fill(builder, fill.scalar, dest))
}

/// A fill that is padded with its own scalar is a larger fill.
pub fn fold_pad_of_fill(builder: &mut Builder<'_>, op: PadOp) -> Option<()> {
    let source = op.source(builder);
    let fill = match_fill(builder, source)?;
    builder.require(
        op.padding_value(builder)? == fill.scalar && !op.has_negative_amount(builder),
        "the padding differs from the fill value, or is negative",
    )?;
    let ty = op.result(builder).ty(builder);
    let [low, high] = op.amounts(builder);
    let sum = (1..3).fold(AffineExpr::dim(builder, 0), |sum, dim| sum.add(builder, AffineExpr::dim(builder, dim)));
    let sum = AffineMap::new(builder, 3, 0, &[sum]);
    let mut padded_sizes = MixedList::new();
    for dim in 0..low.len() {
        let mut size = Mixed::Static(ty.dims(builder)[dim]);
        if size == Mixed::Static(DYNAMIC) {
            let source_size = dim_size(builder, source, dim);
            size = affine::apply(builder, sum, &[source_size, low[dim], high[dim]]);
            if matches!(size, Mixed::Static(..0)) {
                size = size.to_value(builder).into();
            }
        }
        padded_sizes.push(size);
    }
    let init = EmptyOp::with_sizes(builder, &padded_sizes, fill.scalar.ty(builder)).result(builder);
    let filled = create_fill(builder, fill.scalar, init);
    replace_with_cast(builder, op, filled);
    Some(())
}

/// A concatenation of fills with one scalar is a fill of the concatenated inits.
pub fn fold_concat_of_fills(builder: &mut Builder<'_>, op: ConcatOp) -> Option<()> {
    let scalar = match_fill(builder, op.inputs(builder).next()?)?.scalar;
    let inits: ValueList = op
        .inputs(builder)
        .map(|input| match_fill(builder, input).filter(|fill| fill.scalar == scalar).map(|fill| fill.init))
        .collect::<Option<_>>()?;
    let init = builder.create_like(op, &inits, &[op.result(builder).ty(builder)]).result(builder, 0);
    builder.rewrite(op, |builder| create_fill(builder, scalar, init))
}

/// The scalar in every element of `slice` of `tensor`, if a fill put it there and no insertion has overwritten it.
fn find_fill_scalar(ir: &Ir, mut tensor: Value, slice: &Slice) -> Option<Value> {
    for _ in 0..MAX_INSERTION_CHAIN {
        let Some(insertion) = tensor.defined_by::<InsertSliceOp>(ir) else { break };
        Slice::of(ir, insertion).is_disjoint_from(ir, slice).then_some(())?;
        tensor = insertion.dest(ir);
    }
    match_fill(ir, tensor).map(|fill| fill.scalar)
}

/// Inserts the source of a `tensor.pad` instead of its result, where the destination already holds the padding value.
pub fn fold_insert_of_pad_into_fill(builder: &mut Builder<'_>, op: InsertSliceOp) -> Option<()> {
    let pad = op.source(builder).defined_by::<PadOp>(builder)?;
    let source = pad.source(builder);
    let dest = op.dest(builder);
    let slice = Slice::of(builder, op);
    let is_rank_reducing = source.ty(builder).rank(builder) != dest.ty(builder).rank(builder);
    if is_rank_reducing || pad.has_negative_amount(builder) || !mixed::all_are(builder, &slice.strides, 1) {
        return None;
    }
    builder.require(
        pad.padding_value(builder)? == find_fill_scalar(builder, dest, &slice)?,
        "the padding differs from the fill value",
    )?;

    let [low, _] = pad.amounts(builder);
    let offsets =
        low.iter().zip(&slice.offsets).map(|(&low, &offset)| crate::affine::add_indices(builder, low, offset));
    let offsets: MixedList = offsets.collect();
    let mut slice = Slice::dense(offsets, sizes(builder, source));
    // The verifier rejects a static offset that is out of bounds, even that of an empty slice.
    let has_negative_offset = slice.offsets.iter().any(|offset| matches!(offset, Mixed::Static(..0)));
    if has_negative_offset || !slice.may_fit(builder, dest.ty(builder).dims(builder)) {
        slice.offsets = slice.offsets.iter().map(|offset| offset.to_value(builder).into()).collect();
    }
    builder.rewrite(op, |builder| InsertSliceOp::from_slice(builder, source, dest, &slice))
}

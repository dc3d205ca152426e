//! The verifier and canonicalization patterns of `tensor.pad`.

use lamella_core::types::{Shape, shapes_are_compatible};
use lamella_core::{Builder, DYNAMIC, Ir, Result, Value, bail, ensure};

use super::*;
use crate::common::casts::{is_hoistable_cast, replace_with_cast, retype_results, uncast_tensor};
use crate::common::mixed::{self, Mixed, MixedList};
use crate::common::regions::yielded;
use crate::common::shapes::verify_same_elements;
use crate::common::slice::Slice;

/// The low and the high padding of each dimension.
type Amounts = [MixedList; 2];

/// The shape that results from padding `source` by `amounts`.
fn infer_shape(source: &[i64], [low, high]: &Amounts) -> Shape {
    let pad_size = |((&size, low), high): ((&i64, &Mixed), &Mixed)| match (*low, *high) {
        (Mixed::Static(low), Mixed::Static(high)) if size != DYNAMIC => size.saturating_add(low).saturating_add(high),
        _ => DYNAMIC,
    };
    source.iter().zip(low).zip(high).map(pad_size).collect()
}

impl PadOp {
    /// The low and the high padding of each dimension.
    pub fn amounts(self, ir: &Ir) -> [MixedList; 2] {
        [mixed::join(&self.static_low(ir), self.low(ir)), mixed::join(&self.static_high(ir), self.high(ir))]
    }

    /// Whether a low or high padding is a negative constant, which crops the source.
    pub fn has_negative_amount(self, ir: &Ir) -> bool {
        self.amounts(ir).iter().flatten().any(|amount| matches!(amount.constant(ir), Some(..0)))
    }

    /// The value of all padding elements, if it does not depend on their indices and the region has no side effects.
    pub fn padding_value(self, ir: &Ir) -> Option<Value> {
        let value = yielded(ir, self.region(ir)).next()?;
        let is_invariant = value.constant(ir).is_some() || value.region(ir) != Some(self.region(ir));
        (is_invariant && self.is_memory_effect_free(ir)).then_some(value)
    }

    /// Whether the source and the amounts imply each static size of the result.
    pub(super) fn has_inferred_type(self, ir: &Ir) -> bool {
        *infer_shape(self.source(ir).ty(ir).dims(ir), &self.amounts(ir)) == *self.result(ir).ty(ir).dims(ir)
    }

    /// The shape of the result with all that `source` and `amounts` add to it, unless they contradict it.
    fn refine_shape(self, ir: &Ir, source: &[i64], amounts: &Amounts) -> Option<Shape> {
        let inferred = infer_shape(source, amounts);
        let declared = self.result(ir).ty(ir).dims(ir);
        let is_valid = inferred.iter().all(|&size| size >= 0 || size == DYNAMIC);
        let merge_sizes = |(&inferred, &declared): (&i64, &i64)| if declared == DYNAMIC { inferred } else { declared };
        (is_valid && shapes_are_compatible(&inferred, declared))
            .then(|| inferred.iter().zip(declared).map(merge_sizes).collect())
    }

    /// Makes this op pad `source` by `amounts`, to a result of `shape`.
    fn update(self, builder: &mut Builder<'_>, source: Value, amounts: &Amounts, shape: &[i64]) {
        let [(static_low, low), (static_high, high)] = amounts.each_ref().map(|list| mixed::split(list));
        builder.set_operand(self, 0, source);
        self.set_static_low(builder, static_low);
        self.set_static_high(builder, static_high);
        builder.set_operand_group(self, Self::LOW, &low);
        builder.set_operand_group(self, Self::HIGH, &high);
        let ty = self.result(builder).ty(builder).with_shape(builder, shape);
        retype_results(builder, self, &[ty]);
    }
}

pub fn verify(ir: &Ir, op: PadOp) -> Result {
    let source = op.source(ir).ty(ir);
    let result = op.result(ir).ty(ir);
    let rank = source.dims(ir).len();
    mixed::verify_list(ir, op, "low padding sizes", rank, &op.static_low(ir), op.low(ir).len())?;
    mixed::verify_list(ir, op, "high padding sizes", rank, &op.static_high(ir), op.high(ir).len())?;
    ensure!(
        ir,
        op,
        result.rank(ir) == Some(rank),
        "expects the result to have the source's rank {rank}, but got '{}'",
        result.display(ir)
    );
    let inferred = infer_shape(source.dims(ir), &op.amounts(ir));
    for (dim, (&expected, &actual)) in inferred.iter().zip(result.dims(ir)).enumerate() {
        if expected != DYNAMIC && expected != actual {
            let result = result.display(ir);
            bail!(ir, op, "expects result dimension {dim} to be low + source + high = {expected}, but got '{result}'");
        }
    }
    verify_same_elements(ir, op, source, result)
}

/// Removes a pad that adds no element.
pub fn erase_zero_pad(builder: &mut Builder<'_>, op: PadOp) -> Option<()> {
    let source = op.source(builder);
    let ty = op.result(builder).ty(builder);
    let is_zero = op.amounts(builder).iter().all(|list| mixed::all_are(builder, list, 0))
        || source.ty(builder) == ty && ty.has_static_shape(builder) && !op.has_negative_amount(builder);
    (is_zero && !op.nofold(builder) && source.ty(builder).has_compatible_shape(builder, ty))
        .then(|| replace_with_cast(builder, op, source))
}

/// Bypasses a cast of the source that only erases static sizes.
pub fn absorb_pad_source_cast(builder: &mut Builder<'_>, op: PadOp) -> Option<()> {
    let source = uncast_tensor(builder, op.source(builder))?;
    let amounts = op.amounts(builder);
    let shape = op.refine_shape(builder, source.ty(builder).dims(builder), &amounts)?;
    op.update(builder, source, &amounts, &shape);
    Some(())
}

/// Gives the result the static sizes of the cast that is its only user.
pub fn absorb_pad_result_cast(builder: &mut Builder<'_>, op: PadOp) -> Option<()> {
    let result = Some(op.result(builder)).filter(|result| result.has_one_use(builder))?;
    let cast = result.users(builder).next()?.cast::<CastOp>(builder)?;
    builder.require(is_hoistable_cast(builder, cast), "the sizes of the cast may not hold at the pad")?;
    let ty = cast.dest(builder).ty(builder);
    builder.set_type(result, ty);
    builder.rewrite(cast, |_| result)
}

/// Makes constant amounts static, if that makes a size of the result static.
pub fn fold_constant_padding(builder: &mut Builder<'_>, op: PadOp) -> Option<()> {
    let mut amounts = op.amounts(builder);
    amounts.each_mut().map(|list| mixed::fold_sizes(builder, list)).contains(&true).then_some(())?;
    let source = op.source(builder);
    let shape = op.refine_shape(builder, source.ty(builder).dims(builder), &amounts)?;
    (*shape != *op.result(builder).ty(builder).dims(builder)).then(|| op.update(builder, source, &amounts, &shape))
}

/// Merges two consecutive pads that have the same padding value.
pub fn merge_pads(builder: &mut Builder<'_>, op: PadOp) -> Option<()> {
    let producer = op.source(builder).defined_by::<PadOp>(builder)?;
    if [producer, op].iter().any(|pad| pad.nofold(builder) || pad.has_negative_amount(builder)) {
        return None;
    }
    builder.require(op.padding_value(builder)? == producer.padding_value(builder)?, "the padding values differ")?;
    let mut amounts = op.amounts(builder);
    for (list, producer_list) in amounts.iter_mut().zip(producer.amounts(builder)).rev() {
        for (amount, producer_amount) in list.iter_mut().zip(producer_list) {
            *amount = crate::affine::add_indices(builder, *amount, producer_amount);
        }
    }
    let source = producer.source(builder);
    let shape = op.refine_shape(builder, source.ty(builder).dims(builder), &amounts).unwrap_or_else(|| {
        // The sums contradict the result type, which the verifier accepts only of dynamic amounts.
        amounts[0] = amounts[0].iter().map(|amount| amount.to_value(builder).into()).collect();
        op.result(builder).ty(builder).dims(builder).into()
    });
    op.update(builder, source, &amounts, &shape);
    Some(())
}

/// A pad without low padding, of a slice with unit strides that keeps the rank.
struct PaddedSlice {
    source: Value,
    slice: Slice,
    high: MixedList,
}

fn match_padded_slice(ir: &Ir, pad: PadOp) -> Option<PaddedSlice> {
    let extraction = pad.source(ir).defined_by::<ExtractSliceOp>(ir)?;
    let slice = Slice::of(ir, extraction);
    let [low, high] = pad.amounts(ir);
    let is_match = slice.sizes.len() == low.len()
        && mixed::all_are(ir, &slice.strides, 1)
        && mixed::all_are(ir, &low, 0)
        && !pad.has_negative_amount(ir);
    is_match.then(|| PaddedSlice { source: extraction.source(ir), slice, high })
}

/// Turns `pad(slice(pad(slice(x))))` into `pad(slice(x))`, if the two pads extend different dimensions.
pub fn merge_orthogonal_pads(builder: &mut Builder<'_>, op: PadOp) -> Option<()> {
    let consumer = match_padded_slice(builder, op)?;
    let producer_pad = consumer.source.defined_by::<PadOp>(builder).filter(|pad| !pad.nofold(builder))?;
    let producer = match_padded_slice(builder, producer_pad)?;
    let padding = op.padding_value(builder)?.constant(builder)?;
    builder.require(producer_pad.padding_value(builder)?.constant(builder)? == padding, "the padding values differ")?;

    let mut slice = consumer.slice.clone();
    let mut amounts = op.amounts(builder);
    for (dim, &padded_size) in consumer.source.ty(builder).dims(builder).iter().enumerate() {
        let is_consumer_padded = !consumer.high[dim].is(builder, 0);
        let is_producer_padded = !producer.high[dim].is(builder, 0);
        if !is_consumer_padded && consumer.slice.offsets[dim].is(builder, 0) {
            slice.offsets[dim] = producer.slice.offsets[dim];
        } else if is_producer_padded || !producer.slice.offsets[dim].is(builder, 0) {
            return None;
        }
        if is_producer_padded {
            // The second slice must keep all of the first padding.
            (padded_size != DYNAMIC && consumer.slice.sizes[dim].is(builder, padded_size)).then_some(())?;
            slice.sizes[dim] = producer.slice.sizes[dim];
            amounts[1][dim] = producer.high[dim];
        }
    }
    builder.require(
        slice.may_fit(builder, producer.source.ty(builder).dims(builder)),
        "the slice would be statically out of bounds",
    )?;
    let slice_shape = mixed::statics(&slice.sizes);
    let shape = op.refine_shape(builder, &slice_shape, &amounts)?;
    let ty = op.source(builder).ty(builder).with_shape(builder, &slice_shape);
    let source = ExtractSliceOp::from_slice(builder, ty, producer.source, &slice).result(builder);
    op.update(builder, source, &amounts, &shape);
    Some(())
}

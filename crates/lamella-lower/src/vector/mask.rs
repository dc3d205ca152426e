//! `vector.mask`, as mask operands and selects.

use lamella_core::{Builder, InsertPoint, Op, Type, Value, ValueList};
use lamella_dialects::arith::{AndIOp, AtomicRMWKind};
use lamella_dialects::common::regions::{only_op, run_at};
use lamella_dialects::vector::*;
use lamella_passes::conversion::Rewriter;

use super::transfer::arrange_dimensions;
use super::{contract, extract, fixed, has_arithmetic_operands, is_float, outer_product, reduction_kind};
use crate::emit::{Emit, neutral};

pub(super) fn lower_mask(r: &mut Rewriter<'_>, op: MaskOp) -> Option<ValueList> {
    let region = op.mask_region(r);
    let mask = op.mask(r);
    let inner = only_op(r, region);
    if let Some(contraction) = inner.and_then(|inner| inner.cast::<ContractionOp>(r)) {
        has_arithmetic_operands(r, *contraction).then_some(())?;
        return Some([contract(r, contraction, Some(mask))?][..].into());
    }
    if let Some(product) = inner.and_then(|inner| inner.cast::<OuterProductOp>(r)) {
        has_arithmetic_operands(r, *product).then_some(())?;
        let result = outer_product(r, product)?;
        return Some([product.acc(r).map_or(result, |acc| r.select(mask, result, acc))][..].into());
    }
    let passthru = op.passthru(r);
    let result_mask = match passthru {
        Some(passthru) => create_result_mask(r, mask, inner, passthru)?,
        None => mask,
    };
    if let Some(inner) = inner {
        apply_mask(r, inner, mask)?;
    }
    let mut results = run_at(r, region, InsertPoint::Before(*op), &[]);
    if let Some(passthru) = passthru {
        results[0] = r.select(result_mask, results[0], passthru);
    }
    Some(results)
}

/// `mask` in the shape of `passthru`. The mask of a transfer has the order of the memref, and no broadcast dimensions.
fn create_result_mask(r: &mut Rewriter<'_>, mask: Value, inner: Option<Op>, passthru: Value) -> Option<Value> {
    let expected_type = passthru.ty(r).with_element(r, mask.ty(r).element_or_self(r));
    match inner.and_then(|inner| Transfer::of(r, inner)) {
        Some(transfer) if !transfer.map.is_minor_identity(r) => {
            fixed(r, passthru)?;
            arrange_dimensions(r, &transfer, mask)
        }
        None if expected_type == Type::I1 && mask.ty(r).element_count(r) == Some(1) => {
            let position = vec![0; mask.ty(r).dims(r).len()];
            Some(extract(r, mask, &position))
        }
        _ => Some(mask).filter(|mask| mask.ty(r) == expected_type),
    }
}

/// Updates `op` so that it ignores the lanes where `mask` is false.
fn apply_mask(b: &mut Builder<'_>, op: Op, mask: Value) -> Option<()> {
    if let Some(transfer) = Transfer::of(b, op) {
        (!transfer.base.ty(b).element_type(b)?.is_vector(b)).then_some(())?;
        let mask = transfer.mask.map_or(mask, |own| b.make::<AndIOp>(&[own, mask]));
        let group = if op.is::<TransferReadOp>(b) { TransferReadOp::MASK } else { TransferWriteOp::MASK };
        b.set_operand_group(op, group, &[mask]);
    } else if let Some(gather) = op.cast::<GatherOp>(b) {
        let own = gather.mask(b);
        let mask = b.make::<AndIOp>(&[own, mask]);
        let index = op.operand_group_range(b, GatherOp::MASK).start;
        b.set_operand(op, index, mask);
    } else if let Some(reduction) = op.cast::<ReductionOp>(b) {
        let kind = reduction.kind(b);
        neutralize_lanes(b, op, kind, mask)?;
    } else {
        let reduction = op.cast::<MultiDimReductionOp>(b)?;
        let kind = reduction.kind(b);
        if !reduction.is_identity(b) {
            neutralize_lanes(b, op, kind, mask)?;
        }
    }
    Some(())
}

/// Replaces the lanes of the source of the reduction `op` where `mask` is false with the identity of `kind`.
fn neutralize_lanes(b: &mut Builder<'_>, op: Op, kind: CombiningKind, mask: Value) -> Option<()> {
    has_arithmetic_operands(b, op).then_some(())?;
    let source = op.operand(b, 0);
    let ty = source.ty(b);
    let kind = reduction_kind(kind, is_float(b, source));
    // Adding +0.0 would change an accumulator of -0.0.
    let has_accumulator = op.operands(b).len() > 1;
    let identity =
        if kind == AtomicRMWKind::AddF && has_accumulator { b.number(ty, -0.0) } else { neutral(b, kind, ty) };
    let masked = b.select(mask, source, identity);
    b.set_operand(op, 0, masked);
    Some(())
}

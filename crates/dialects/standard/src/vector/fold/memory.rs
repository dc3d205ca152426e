//! Loads, stores, gathers and scatters.

use super::*;
use crate::common::casts::ranked_memref_source;
use crate::vector::memory::{is_masked_load, mask_and_vector};

/// Bypasses a `memref.cast` of the base, unless only the cast shows that its innermost stride is 1.
pub fn base_cast(ir: &mut Ir, op: Op, _: Constants<'_>) -> Option<Folded> {
    let base_index = usize::from(op.is::<StoreOp>(ir));
    let base = op.operand(ir, base_index);
    let source = ranked_memref_source(ir, base)?;
    let loses_stride = base.ty(ir).has_unit_innermost_stride(ir) && !source.ty(ir).has_unit_innermost_stride(ir);
    (!loses_stride).then(|| fold_operand(ir, op, base_index, source))?
}

/// Whether a `vector.load` or `vector.store` of `vector` is valid on `base`.
fn allows_contiguous_access(ir: &Ir, base: Value, vector: Value) -> bool {
    let ty = base.ty(ir);
    ty.is_memref(ir) && ty.has_unit_innermost_stride(ir) && vector.ty(ir).rank(ir) <= ty.rank(ir)
}

/// An access whose mask is all false reads its `pass_thru` value, or writes nothing.
pub fn remove_all_false_access(builder: &mut Builder<'_>, op: Op) -> Option<()> {
    let (mask, vector) = mask_and_vector(builder, op);
    if uniform_value(builder, mask)? {
        return None;
    }
    let result = if is_masked_load(builder, op) { vector } else { op.operand(builder, 0) };
    builder.rewrite(op, |builder| op.results(builder).map(|_| result).collect::<ValueList>())
}

/// A contiguous access whose mask is all true is a `vector.load` or `vector.store`.
pub fn unmask_all_true_access(builder: &mut Builder<'_>, op: Op) -> Option<()> {
    let (mask, vector) = mask_and_vector(builder, op);
    let base = op.operand(builder, 0);
    if !uniform_value(builder, mask)? || !allows_contiguous_access(builder, base, vector) {
        return None;
    }
    let indices = op.operand_group(builder, 1).to_list();
    if is_masked_load(builder, op) {
        builder.rewrite(op, |builder| LoadOp::create(builder, vector.ty(builder), base, &indices))
    } else {
        builder.rewrite(op, |builder| StoreOp::create(builder, vector, base, &indices))
    }
}

/// Whether `indices` is the 1-D vector `[0, 1, 2, ...]`.
fn is_step(ir: &Ir, indices: Value) -> bool {
    let ty = indices.ty(ir);
    let is_sequence = |constant: Attribute| {
        constant.as_dense(ir).is_some_and(|dense| {
            dense.attributes(ir).zip(0..).all(|(element, index)| element.as_i64(ir) == Some(index))
        })
    };
    // Indices are signed, so an `i1` cannot be 1. A scalable constant is a splat.
    let may_be_sequence = ty.rank(ir) == Some(1) && !ty.is_scalable(ir) && element(ir, ty) != Type::I1;
    indices.defined_by::<StepOp>(ir).is_some() || may_be_sequence && indices.constant(ir).is_some_and(is_sequence)
}

/// A gather or scatter of consecutive elements is a masked load or store.
pub fn convert_to_contiguous_access(builder: &mut Builder<'_>, op: Op) -> Option<()> {
    let ir: &Ir = builder;
    let (mask, vector) = mask_and_vector(ir, op);
    let base = op.operand(ir, 0);
    if !is_step(ir, op.operand_group(ir, 2).at(0)) || !allows_contiguous_access(ir, base, vector) || is_masked(ir, op) {
        return None;
    }
    let offsets = op.operand_group(ir, 1).to_list();
    if is_masked_load(ir, op) {
        builder.rewrite(op, |builder| MaskedLoadOp::create(builder, vector.ty(builder), base, &offsets, mask, vector))
    } else {
        builder.rewrite(op, |builder| MaskedStoreOp::create(builder, base, &offsets, mask, vector))
    }
}

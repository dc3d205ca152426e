//! When the ops are speculatable.
//!
//! An op with an index out of bounds, a negative size, or a result type whose static sizes are wrong, is undefined. It
//! may access memory out of bounds once it is bufferized, or let its users do so, and so must not run speculatively.

use lamella_core::interfaces::Speculatability;
use lamella_core::{Ir, Op, Value};

use super::{DimOp, PadOp, flat_position};
use crate::common::casts::preserves_static_information;
use crate::common::slice::Slice;
use crate::memref;

/// A cast is speculatable if it claims no rank or size that its source does not have.
pub fn check_cast(ir: &Ir, op: Op) -> Speculatability {
    let source = op.operand(ir, 0).ty(ir);
    let result = op.result(ir, 0).ty(ir);
    let is_safe = result.shape(ir).is_none_or(|shape| {
        source.is_ranked_tensor(ir) && preserves_static_information(ir, source.with_shape(ir, shape), source)
    });
    is_safe.into()
}

/// An op whose last operand group is dynamic sizes is speculatable if none of them can be negative.
pub fn check_dynamic_sizes(ir: &Ir, op: Op) -> Speculatability {
    let is_size = |size: Value| match size.constant_i64(ir) {
        Some(constant) => constant >= 0,
        None => size.defined_by::<DimOp>(ir).is_some() || size.defined_by::<memref::DimOp>(ir).is_some(),
    };
    op.operand_group(ir, op.model(ir).operands.len() - 1).all(is_size).into()
}

/// An op whose last two operand groups are a tensor and indices is speculatable if those are constants in bounds.
pub fn check_element_access(ir: &Ir, op: Op) -> Speculatability {
    let tensor_index = op.model(ir).operands.len() - 2;
    let indices = op.operands(ir).skip(tensor_index + 1).map(|index| index.constant_i64(ir));
    flat_position(op.operand(ir, tensor_index).ty(ir).dims(ir), indices).is_some().into()
}

pub fn check_extract_slice(ir: &Ir, op: Op) -> Speculatability {
    Slice::of(ir, op).is_in_bounds(ir, op.operand(ir, 0).ty(ir).dims(ir)).into()
}

pub fn check_insert_slice(ir: &Ir, op: Op) -> Speculatability {
    let is_in_bounds = Slice::of(ir, op).is_in_bounds(ir, op.operand(ir, 1).ty(ir).dims(ir));
    (is_in_bounds && op.operand(ir, 0).ty(ir).has_static_shape(ir)).into()
}

/// A pad is as speculatable as its region if its amounts are static, not negative, and imply its result type.
pub fn check_pad(ir: &Ir, op: Op) -> Speculatability {
    let is_safe = op
        .cast::<PadOp>(ir)
        .is_some_and(|pad| op.operands(ir).len() == 1 && !pad.has_negative_amount(ir) && pad.has_inferred_type(ir));
    if is_safe { Speculatability::Recursive } else { Speculatability::Never }
}

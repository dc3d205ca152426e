//! Atomic updates that LLVM has no instruction for, as compare-and-exchange loops.

use lamella_core::{InsertPoint, Op, Type, Value};
use lamella_dialects::arith::AtomicRMWKind;
use lamella_dialects::common::regions::run_at;
use lamella_dialects::memref::{AtomicRMWOp, GenericAtomicRMWOp};
use lamella_dialects::scf;
use lamella_llvm::{self as llvm, AtomicOrdering};
use lamella_passes::conversion::{Conversion, Rewriter};

use super::EmitLlvm;
use super::memory::element_at;
use super::numbers::bitcast;
use crate::emit::{Emit, combine};

pub fn add_rules(conversion: &mut Conversion) {
    conversion
        .add(|r, op: GenericAtomicRMWOp| {
            let body = op.atomic_body(r);
            create_update_loop(r, *op, 0, |r, point, current| run_at(r, body, point, &[current])[0])
        })
        .add(|r, op: AtomicRMWOp| {
            let kind = Some(op.kind(r)).filter(|kind| matches!(kind, AtomicRMWKind::MulF | AtomicRMWKind::MulI))?;
            let factor = op.value(r);
            create_update_loop(r, *op, 1, |r, _, current| combine(r, kind, current, factor))
        });
}

/// Atomically replaces an element with what `update` computes from it at the given point, and returns the old value.
///
/// The memref is operand `memref_index` of `op`. Values are compared as integers, so that a NaN equals itself.
fn create_update_loop(
    r: &mut Rewriter<'_>,
    op: Op,
    memref_index: usize,
    update: impl FnOnce(&mut Rewriter<'_>, InsertPoint, Value) -> Value,
) -> Option<Value> {
    let original_type = op.result(r, 0).ty(r);
    let (element, address) = element_at(r, op, memref_index)?;
    let width = element.bit_width(r).filter(|&width| width >= 8 && width.is_power_of_two())?;
    let bits_type = Type::integer(r, width);
    let initial = llvm::LoadOp::create(r, bits_type, address);
    initial.set_ordering(r, AtomicOrdering::Monotonic);
    initial.set_alignment(r, Some(i64::from(width / 8)));
    let initial = initial.res(r);
    let retry_loop = scf::WhileOp::create(r, &[bits_type], &[initial]);
    let [before, after] = [retry_loop.before(r), retry_loop.after(r)].map(|body| r.enter_block(body, &[bits_type]).0);

    r.point = Some(InsertPoint::End(before));
    let expected = before.argument(r, 0);
    let current = bitcast(r, expected, element);
    let current = r.cast(current, original_type);
    let updated = update(r, InsertPoint::End(before), current);
    let updated = r.cast(updated, element);
    let updated = bitcast(r, updated, bits_type);
    let exchange =
        llvm::AtomicCmpXchgOp::create(r, address, expected, updated, AtomicOrdering::AcqRel, AtomicOrdering::Monotonic)
            .res(r);
    let [loaded, has_succeeded] = [0, 1].map(|index| r.member(exchange, &[index]));
    let all_ones = r.constant(Type::I1, -1);
    let has_failed = r.make::<llvm::XOrOp>(&[has_succeeded, all_ones]);
    scf::ConditionOp::create(r, has_failed, &[loaded]);

    r.point = Some(InsertPoint::End(after));
    let forwarded = after.argument(r, 0);
    scf::YieldOp::create(r, &[forwarded]);

    r.point = Some(InsertPoint::Before(op));
    let previous = Op::from(retry_loop).result(r, 0);
    Some(bitcast(r, previous, element))
}

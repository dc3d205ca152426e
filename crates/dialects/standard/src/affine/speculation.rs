//! Which ops may run speculatively. A division by a value that may not be positive can trap.

use lamella_core::affine::{AffineExprData, AffineOperator};
use lamella_core::interfaces::Speculatability;
use lamella_core::{Ir, Op};

use super::basis::get_components;
use super::canonicalize::function;
use super::{AffineForOp, AffineIfOp, AffineParallelOp, AffineValueMap};
use crate::common::regions::loop_speculatability;

/// Whether every divisor and modulus in `applied` is a positive constant.
fn has_positive_divisors(ir: &Ir, applied: &AffineValueMap) -> bool {
    let constants: Vec<_> = applied.operands.iter().map(|operand| operand.constant_i64(ir)).collect();
    let (dims, symbols) = constants.split_at(constants.len().min(applied.map.dim_count(ir) as usize));
    applied.map.results(ir).iter().flat_map(|result| result.walk(ir)).all(|expr| match expr.data(ir) {
        AffineExprData::Binary(AffineOperator::FloorDiv | AffineOperator::CeilDiv | AffineOperator::Mod, _, rhs) => {
            rhs.evaluate(ir, dims, symbols).is_ok_and(|divisor| divisor > 0)
        }
        _ => true,
    })
}

/// `otherwise`, unless evaluating one of `maps` may trap.
fn check_maps(ir: &Ir, maps: &[AffineValueMap], otherwise: Speculatability) -> Speculatability {
    if maps.iter().all(|map| has_positive_divisors(ir, map)) { otherwise } else { Speculatability::Never }
}

pub fn check_function(ir: &Ir, op: Op) -> Speculatability {
    check_maps(ir, &[function(ir, op)], Speculatability::Always)
}

pub fn check_for(ir: &Ir, op: Op) -> Speculatability {
    let op = op.expect::<AffineForOp>(ir);
    check_maps(ir, &op.bounds(ir), loop_speculatability(Some(op.step(ir))))
}

pub fn check_parallel(ir: &Ir, op: Op) -> Speculatability {
    check_maps(ir, &op.expect::<AffineParallelOp>(ir).bounds(ir), Speculatability::Recursive)
}

pub fn check_if(ir: &Ir, op: Op) -> Speculatability {
    let condition = AffineValueMap::new(op.expect::<AffineIfOp>(ir).condition(ir).to_map(ir), op.operands(ir));
    check_maps(ir, &[condition], Speculatability::Recursive)
}

/// The op divides by each basis element but the outer bound.
pub fn check_delinearize(ir: &Ir, op: Op) -> Speculatability {
    let mut divisors = get_components(ir, op).into_iter().skip(1).filter_map(|component| component.size);
    divisors.all(|divisor| divisor.constant(ir).is_some_and(|divisor| divisor > 0)).into()
}

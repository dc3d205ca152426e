//! How often a counting loop runs.

use lamella_core::interfaces::LoopBounds;
use lamella_core::numbers::ApInt;
use lamella_core::{FoldResult, Ir};

use crate::arith::{AddIOp, IntegerOverflowFlags};

/// How many iterations `bounds` give, up to `u64::MAX`, if that is known.
///
/// A step that is not positive is undefined behaviour, and counts as no iteration.
pub fn trip_count(ir: &Ir, bounds: LoopBounds, is_signed: bool) -> Option<u64> {
    let is_positive = |number: &ApInt| !(number.is_zero() || is_signed && number.is_negative());
    let step = integer(ir, bounds.step);
    if bounds.lower == bounds.upper || step.is_some_and(|step| !is_positive(step)) {
        return Some(0);
    }
    // Between two signed numbers the distance may need the sign bit, so it is read as unsigned.
    let distance = match (integer(ir, bounds.lower), integer(ir, bounds.upper)) {
        (Some(lower), Some(upper)) => {
            let order = if is_signed { lower.cmp_signed(upper) } else { lower.cmp_unsigned(upper) };
            order.is_lt().then(|| upper.sub(lower))
        }
        _ => Some(added_constant(ir, bounds, is_signed)?).filter(|&addend| is_positive(addend)).cloned(),
    };
    let Some(distance) = distance else { return Some(0) };
    Some(distance.ceil_udiv(step?)?.to_u64().unwrap_or(u64::MAX))
}

fn integer(ir: &Ir, bound: FoldResult) -> Option<&ApInt> {
    bound.constant(ir)?.as_integer(ir)
}

/// The constant that is added to the lower bound, without wrapping, to give the upper one.
fn added_constant(ir: &Ir, bounds: LoopBounds, is_signed: bool) -> Option<&ApInt> {
    let FoldResult::Value(upper) = bounds.upper else { return None };
    let sum = upper.defined_by::<AddIOp>(ir).filter(|sum| bounds.lower == sum.lhs(ir).into())?;
    let no_wrap = if is_signed { IntegerOverflowFlags::NSW } else { IntegerOverflowFlags::NUW };
    sum.rhs(ir).constant_integer(ir).filter(|_| sum.overflow_flags(ir).contains(no_wrap))
}

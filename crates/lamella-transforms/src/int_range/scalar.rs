//! The ranges of `arith` and `index` ops.

use lamella_analysis::int_range::{InferIntRange, IntRange, NoWrap, OperandRanges, Sign, tracked_width};
use lamella_core::model::FromOp;
use lamella_core::{Ir, Op, Type, Value};
use lamella_dialects::arith::{AddIOp, CmpIOp, CmpIPredicate, IntegerOverflowFlags, MulIOp, ShLIOp, SubIOp, TruncIOp};
use lamella_dialects::index::CmpOp;

/// The width of `index` on the narrowest target.
const NARROW_INDEX_WIDTH: u32 = 32;

fn no_wrap_flags(ir: &Ir, op: Op) -> NoWrap {
    let flags = (op.cast::<AddIOp>(ir).map(|op| op.overflow_flags(ir)))
        .or_else(|| Some(op.cast::<SubIOp>(ir)?.overflow_flags(ir)))
        .or_else(|| Some(op.cast::<MulIOp>(ir)?.overflow_flags(ir)))
        .or_else(|| Some(op.cast::<ShLIOp>(ir)?.overflow_flags(ir)))
        .or_else(|| Some(op.cast::<TruncIOp>(ir)?.overflow_flags(ir)))
        .unwrap_or(IntegerOverflowFlags::NONE);
    NoWrap { signed: flags.contains(IntegerOverflowFlags::NSW), unsigned: flags.contains(IntegerOverflowFlags::NUW) }
}

/// An op with two operands of its result type.
pub struct Binary(pub fn(IntRange, IntRange) -> IntRange);

impl InferIntRange for Binary {
    fn infer_range(&self, ir: &Ir, op: Op, _: Value, operands: OperandRanges<'_>) -> Option<IntRange> {
        Some(self.0(operands(op.operand(ir, 0))?, operands(op.operand(ir, 1))?))
    }
}

/// A [`Binary`] op that may have overflow flags.
pub struct Overflowing(pub fn(IntRange, IntRange, NoWrap) -> IntRange);

impl InferIntRange for Overflowing {
    fn infer_range(&self, ir: &Ir, op: Op, _: Value, operands: OperandRanges<'_>) -> Option<IntRange> {
        Some(self.0(operands(op.operand(ir, 0))?, operands(op.operand(ir, 1))?, no_wrap_flags(ir, op)))
    }
}

/// An op that extends its operand with this interpretation, or truncates it.
pub struct Resize(pub Sign);

impl InferIntRange for Resize {
    fn infer_range(&self, ir: &Ir, op: Op, result: Value, operands: OperandRanges<'_>) -> Option<IntRange> {
        Some(operands(op.operand(ir, 0))?.resize(tracked_width(ir, result.ty(ir))?, self.0))
    }
}

pub fn infer_truncation(ir: &Ir, op: Op, result: Value, operands: OperandRanges<'_>) -> Option<IntRange> {
    Some(operands(op.operand(ir, 0))?.truncate(tracked_width(ir, result.ty(ir))?, no_wrap_flags(ir, op)))
}

pub fn infer_comparison(ir: &Ir, op: Op, _: Value, operands: OperandRanges<'_>) -> Option<IntRange> {
    let predicate = match op.cast::<CmpIOp>(ir) {
        Some(op) => op.predicate(ir),
        None => CmpIPredicate::from_bits(CmpOp::from_op(op).pred(ir).bits())?,
    };
    let sign = if predicate.is_signed() { Sign::Signed } else { Sign::Unsigned };
    let lhs = operands(op.operand(ir, 0))?;
    Some(lhs.compare(operands(op.operand(ir, 1))?, sign, |ordering| predicate.holds_for(ordering)))
}

pub fn infer_select(ir: &Ir, op: Op, _: Value, operands: OperandRanges<'_>) -> Option<IntRange> {
    let operand_range = |index| operands(op.operand(ir, index));
    match operand_range(0)?.as_constant() {
        Some(0) => operand_range(2),
        Some(_) => operand_range(1),
        None => Some(operand_range(1)?.union(operand_range(2)?)),
    }
}

/// An op of the `index` dialect, whose range must hold whether `index` has 32 or 64 bits.
///
/// The range of an `index` value has 64 bits. Its truncation contains the value on a 32-bit target.
pub struct AnyIndexWidth<T>(pub T);

impl<T: InferIntRange> InferIntRange for AnyIndexWidth<T> {
    fn infer_range(&self, ir: &Ir, op: Op, result: Value, operands: OperandRanges<'_>) -> Option<IntRange> {
        let to_narrow = |value: Value, range: IntRange| {
            if value.ty(ir) == Type::INDEX { range.resize(NARROW_INDEX_WIDTH, Sign::Signed) } else { range }
        };
        let wide = self.0.infer_range(ir, op, result, operands)?;
        let narrow = self.0.infer_range(ir, op, result, &|operand| Some(to_narrow(operand, operands(operand)?)))?;
        let narrow = to_narrow(result, narrow);
        Some(if to_narrow(result, wide).contains(narrow) {
            wide
        } else {
            wide.union(narrow.resize(wide.width(), Sign::Signed))
        })
    }
}

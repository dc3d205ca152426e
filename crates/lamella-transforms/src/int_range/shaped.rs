//! The ranges of dimension sizes and of the elements of vectors.

use lamella_analysis::int_range::{InferIntRange, IntRange, Interval, OperandRanges, Sign};
use lamella_core::{DYNAMIC, Ir, Op, Value};

/// The `index` values from `min` to `max`.
pub fn index_range(min: i64, max: i64) -> IntRange {
    IntRange::bounded(64, Sign::Signed, Interval::new(min.into(), max.into()))
}

/// `memref.dim` and `tensor.dim`: the union over the dimensions that the index can select.
pub fn infer_dimension_size(ir: &Ir, op: Op, _: Value, operands: OperandRanges<'_>) -> Option<IntRange> {
    let any_size = index_range(0, i64::MAX);
    let Some(shape) = op.operand(ir, 0).ty(ir).shape(ir) else { return Some(any_size) };
    let indices = operands(op.operand(ir, 1))?;
    let selected = (0..).zip(shape).filter(|&(index, _)| indices.contains(index_range(index, index)));
    selected.map(|(_, &size)| if size == DYNAMIC { any_size } else { index_range(size, size) }).reduce(IntRange::union)
}

/// An op whose results consist of elements of this many leading operands.
pub struct ElementsOf(pub usize);

impl InferIntRange for ElementsOf {
    fn infer_range(&self, ir: &Ir, op: Op, _: Value, operands: OperandRanges<'_>) -> Option<IntRange> {
        op.operands(ir).take(self.0).map(operands).reduce(|lhs, rhs| Some(lhs?.union(rhs?)))?
    }
}

/// `vector.step`
pub fn infer_step(ir: &Ir, _: Op, result: Value, _: OperandRanges<'_>) -> Option<IntRange> {
    let ty = result.ty(ir);
    let count = ty.element_count(ir).filter(|_| !ty.is_scalable(ir))?;
    Some(index_range(0, count - 1))
}

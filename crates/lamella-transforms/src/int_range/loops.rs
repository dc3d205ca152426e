//! The ranges of induction variables and of affine maps.

use lamella_analysis::int_range::{
    InferIntRange, IntRange, Interval, NoWrap, OperandRanges, Rounding, Sign, attribute_range,
};
use lamella_core::affine::{AffineExprData, AffineOperator};
use lamella_core::interfaces::LoopLike;
use lamella_core::model::FromOp;
use lamella_core::{AffineExpr, AffineMap, FoldResult, Ir, Op, Value, Values};
use lamella_dialects::affine::AffineForOp;
use lamella_dialects::scf::ForOp;

use super::shaped::index_range;

/// The largest affine expression that is evaluated, in nodes. It also limits the depth of the recursion.
const MAX_EXPRESSION_SIZE: u32 = 256;

/// The values from `lower` to below `upper`. A step that is not positive is undefined behaviour.
fn induction_range(lower: IntRange, upper: IntRange, sign: Sign) -> Option<IntRange> {
    Some(IntRange::bounded(lower.width(), sign, Interval::new(lower.bounds(sign)?.min, upper.bounds(sign)?.max - 1)))
}

/// The loops of `scf`.
pub fn infer_induction_variable(ir: &Ir, op: Op, value: Value, operands: OperandRanges<'_>) -> Option<IntRange> {
    let interface = op.interface::<dyn LoopLike>(ir)?;
    let index = interface.induction_variables(ir, op).position(|variable| variable == value)?;
    let bounds = *interface.bounds(ir, op)?.get(index)?;
    let bound_range = |bound| match bound {
        FoldResult::Value(value) => operands(value),
        FoldResult::Constant(constant) => attribute_range(ir, constant),
    };
    let is_unsigned = op.is::<ForOp>(ir) && op.attribute(ir, "unsignedCmp").is_some();
    let sign = if is_unsigned { Sign::Unsigned } else { Sign::Signed };
    induction_range(bound_range(bounds.lower)?, bound_range(bounds.upper)?, sign)
}

/// The range of `expression`, whose first `dim_count` `inputs` are dimensions.
fn evaluate_expression(ir: &Ir, expression: AffineExpr, dim_count: u32, inputs: &[IntRange]) -> IntRange {
    match expression.data(ir) {
        AffineExprData::Dim(index) => inputs[index as usize],
        AffineExprData::Symbol(index) => inputs[(dim_count + index) as usize],
        AffineExprData::Constant(value) => index_range(value, value),
        AffineExprData::Binary(operator, lhs, rhs) => {
            let lhs = evaluate_expression(ir, lhs, dim_count, inputs);
            let rhs = evaluate_expression(ir, rhs, dim_count, inputs);
            let is_positive = index_range(1, i64::MAX).contains(rhs);
            match operator {
                AffineOperator::Add => lhs.add(rhs, NoWrap::NONE),
                AffineOperator::Mul => lhs.mul(rhs, NoWrap::NONE),
                _ if !is_positive => IntRange::full(lhs.width()),
                AffineOperator::Mod => lhs.modulo(rhs),
                AffineOperator::FloorDiv => lhs.div(rhs, Sign::Signed, Rounding::Floor),
                AffineOperator::CeilDiv => lhs.div(rhs, Sign::Signed, Rounding::Ceil),
            }
        }
    }
}

/// The minimum or the maximum of the results of an affine map. As an implementation, that of the op's `map`.
pub struct AffineReduction(pub fn(IntRange, IntRange, Sign) -> IntRange);

impl AffineReduction {
    fn evaluate(&self, ir: &Ir, map: AffineMap, inputs: Values<'_>, operands: OperandRanges<'_>) -> Option<IntRange> {
        let inputs: Vec<IntRange> = inputs.map(operands).collect::<Option<_>>()?;
        let results = map.results(ir).iter().map(|&result| {
            if result.size(ir) > MAX_EXPRESSION_SIZE {
                index_range(i64::MIN, i64::MAX)
            } else {
                evaluate_expression(ir, result, map.dim_count(ir), &inputs)
            }
        });
        results.reduce(|lhs, rhs| self.0(lhs, rhs, Sign::Signed))
    }
}

impl InferIntRange for AffineReduction {
    fn infer_range(&self, ir: &Ir, op: Op, _: Value, operands: OperandRanges<'_>) -> Option<IntRange> {
        self.evaluate(ir, op.attribute(ir, "map")?.as_affine_map(ir)?, op.operands(ir), operands)
    }
}

/// `affine.for`
pub fn infer_affine_induction_variable(ir: &Ir, op: Op, value: Value, operands: OperandRanges<'_>) -> Option<IntRange> {
    if op.region(ir, 0).arguments(ir).next() != Some(value) {
        return None;
    }
    let op = AffineForOp::from_op(op);
    let lower =
        AffineReduction(IntRange::max).evaluate(ir, op.lower_bound_map(ir), op.lower_bound_operands(ir), operands)?;
    let upper =
        AffineReduction(IntRange::min).evaluate(ir, op.upper_bound_map(ir), op.upper_bound_operands(ir), operands)?;
    induction_range(lower, upper, Sign::Signed)
}

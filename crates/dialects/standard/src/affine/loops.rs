//! How control flows through the loops and the conditional, and how they simplify.

use std::ops::Range;

use lamella_core::interfaces::{LoopBounds, LoopBoundsList, LoopLike, RegionBranch, RegionSuccessor, RegionSuccessors};
use lamella_core::{AffineMap, Attribute, Builder, Folded, Ir, Op, Region, Type, ValueDef, ValueList, Values};

use super::*;
use crate::common::constants::Constants;
use crate::common::regions::{does_nothing, replace_with_run, yielded};

impl AffineForOp {
    /// The lower and the upper bound.
    pub fn bounds(self, ir: &Ir) -> [AffineValueMap; 2] {
        [
            AffineValueMap::new(self.lower_bound_map(ir), self.lower_bound_operands(ir)),
            AffineValueMap::new(self.upper_bound_map(ir), self.upper_bound_operands(ir)),
        ]
    }

    fn constant_bounds(self, ir: &Ir) -> Option<(i64, i64)> {
        self.lower_bound_map(ir).as_single_constant(ir).zip(self.upper_bound_map(ir).as_single_constant(ir))
    }

    /// How often the body runs, if the bounds are constant.
    pub fn trip_count(self, ir: &Ir) -> Option<u64> {
        let (lower, upper) = self.constant_bounds(ir)?;
        Some(if upper > lower { upper.abs_diff(lower).div_ceil(self.step(ir).unsigned_abs().max(1)) } else { 0 })
    }
}

impl AffineParallelOp {
    /// All lower and all upper bounds.
    pub fn bounds(self, ir: &Ir) -> [AffineValueMap; 2] {
        let (lower, operands) = (self.lower_bounds_map(ir), self.map_operands(ir));
        [
            AffineValueMap::new(lower, operands.clone().take(lower.input_count(ir))),
            AffineValueMap::new(self.upper_bounds_map(ir), operands.skip(lower.input_count(ir))),
        ]
    }
}

pub struct For;

impl LoopLike for For {
    fn induction_variables<'a>(&self, ir: &'a Ir, op: Op) -> Values<'a> {
        op.region(ir, 0).arguments(ir).slice(0..1)
    }

    fn bounds(&self, ir: &Ir, op: Op) -> Option<LoopBoundsList> {
        let op = op.expect::<AffineForOp>(ir);
        let index = |number| Attribute::int(ir, Type::INDEX, number).into();
        let (lower, upper) = op.constant_bounds(ir)?;
        Some([LoopBounds { lower: index(lower), upper: index(upper), step: index(op.step(ir)) }].into())
    }

    fn inits<'a>(&self, ir: &'a Ir, op: Op) -> Values<'a> {
        op.expect::<AffineForOp>(ir).inits(ir)
    }

    fn iter_args<'a>(&self, ir: &'a Ir, op: Op) -> Values<'a> {
        op.region(ir, 0).arguments(ir).slice(1..usize::MAX)
    }

    fn yields<'a>(&self, ir: &'a Ir, op: Op) -> Option<Values<'a>> {
        Some(yielded(ir, op.region(ir, 0)))
    }

    fn returns_iter_args(&self) -> bool {
        true
    }
}

impl RegionBranch for For {
    fn successors(&self, ir: &Ir, op: Op, source: Option<Region>) -> RegionSuccessors {
        let body = RegionSuccessor::enter(op.region(ir, 0)).skipping(1);
        match (source, op.expect::<AffineForOp>(ir).trip_count(ir)) {
            (None, Some(1..)) => [body].into(),
            (None, Some(0)) | (Some(_), Some(1)) => [RegionSuccessor::EXIT].into(),
            _ => [body, RegionSuccessor::EXIT].into(),
        }
    }

    fn entry_operands(&self, ir: &Ir, op: Op) -> Range<usize> {
        op.operand_group_range(ir, AffineForOp::INITS)
    }
}

pub struct Parallel;

impl LoopLike for Parallel {
    fn induction_variables<'a>(&self, ir: &'a Ir, op: Op) -> Values<'a> {
        op.region(ir, 0).arguments(ir)
    }
}

fn simplified_bound(ir: &Ir, bound: &AffineValueMap, is_lower: bool) -> AffineValueMap {
    if let Some(values) = bound.constants(ir).into_iter().collect::<Option<Vec<_>>>() {
        let value = if is_lower { values.into_iter().max() } else { values.into_iter().min() };
        return AffineValueMap::new(AffineMap::constant(ir, value.unwrap_or(0)), []);
    }
    let simple = bound.simplified(ir).pruned(ir, is_lower);
    AffineValueMap { map: simple.map.remove_duplicate_results(ir), ..simple }
}

pub fn fold_for(ir: &mut Ir, op: AffineForOp, _: Constants<'_>) -> Option<Folded> {
    let old = op.bounds(ir);
    let new = [simplified_bound(ir, &old[0], true), simplified_bound(ir, &old[1], false)];
    if new == old {
        return (op.trip_count(ir) == Some(0) && !op.inits(ir).is_empty())
            .then(|| Folded::Results(op.inits(ir).map(Into::into).collect()));
    }
    op.set_lower_bound_map(ir, new[0].map);
    op.set_upper_bound_map(ir, new[1].map);
    new.iter().enumerate().for_each(|(group, bound)| ir.set_operand_group(op, group, &bound.operands));
    Some(Folded::InPlace)
}

/// The results of a loop that only passes values along, if it is known where they end up.
pub fn idle_results(ir: &Ir, op: AffineForOp) -> Option<ValueList> {
    let region = op.region(ir);
    let (count, inits) = (op.trip_count(ir), does_nothing(ir, region).then(|| op.inits(ir))?);
    let result = |(position, value): (usize, lamella_core::Value)| match value.def(ir) {
        ValueDef::Argument(block, argument) if block.region(ir) == Some(region) => {
            inits.get(argument.checked_sub(1)?).filter(|_| argument == position + 1 || count == Some(1))
        }
        _ => count.filter(|&count| count > 0).map(|_| value),
    };
    yielded(ir, region).enumerate().map(result).collect()
}

pub fn remove_empty_loop(builder: &mut Builder<'_>, op: AffineForOp) -> Option<()> {
    let results = idle_results(builder, op)?;
    builder.rewrite(op, |_| results)
}

pub fn fold_parallel(ir: &mut Ir, op: AffineParallelOp, _: Constants<'_>) -> Option<Folded> {
    let old = op.bounds(ir);
    let [lower, upper] = Some(old.each_ref().map(|bound| bound.composed(ir))).filter(|new| *new != old)?;
    op.set_lower_bounds_map(ir, lower.map);
    op.set_upper_bounds_map(ir, upper.map);
    ir.set_operands(op, &[&lower.operands[..], &upper.operands].concat());
    Some(Folded::InPlace)
}

pub fn fold_if(ir: &mut Ir, op: AffineIfOp, _: Constants<'_>) -> Option<Folded> {
    let (set, old) = (op.condition(ir), AffineValueMap::new(op.condition(ir).to_map(ir), op.operands(ir)));
    let is_composable = old.operands.iter().any(|operand| operand.defined_by::<AffineApplyOp>(ir).is_some());
    let new = Some(if is_composable { old.composed(ir) } else { old.canonical(ir) }).filter(|new| *new != old)?;
    op.set_condition(ir, set.with_map(ir, new.map));
    ir.set_operands(op, &new.operands);
    Some(Folded::InPlace)
}

pub fn take_known_branch(builder: &mut Builder<'_>, op: AffineIfOp) -> Option<()> {
    let set = op.condition(builder);
    let [only] = set.constraints(builder) else { return None };
    let holds = only
        .expr
        .as_constant(builder)
        .filter(|&value| only.is_equality && (value == 0 || set.is_canonical_empty(builder)))?
        == 0;
    replace_with_run(builder, *op, op.region(builder, usize::from(!holds)), &[]);
    Some(())
}

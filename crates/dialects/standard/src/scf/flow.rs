//! How control and values flow through the ops.

use std::ops::Range;

use lamella_core::interfaces::{
    DestinationStyle, LoopBoundsList, LoopLike, RegionBranch, RegionSuccessor, RegionSuccessors, RegionTerminator,
    Speculatability, Speculation,
};
use lamella_core::{Attribute, Ir, Op, Region, Values};

use super::{ForOp, ForallOp, IndexSwitchOp, ParallelOp, WhileOp};
use crate::common::regions::{alternatives, enter_or_exit, loop_speculatability, yielded};

pub struct For;

impl RegionBranch for For {
    fn successors(&self, ir: &Ir, op: Op, _: Option<Region>) -> RegionSuccessors {
        [RegionSuccessor::enter(op.region(ir, 0)).skipping(1), RegionSuccessor::EXIT].into()
    }

    fn entry_operands(&self, ir: &Ir, op: Op) -> Range<usize> {
        op.operand_group_range(ir, ForOp::INIT_ARGS)
    }
}

impl LoopLike for For {
    fn induction_variables<'a>(&self, ir: &'a Ir, op: Op) -> Values<'a> {
        op.region(ir, 0).arguments(ir).slice(0..1)
    }

    fn bounds(&self, ir: &Ir, op: Op) -> Option<LoopBoundsList> {
        Some([op.expect::<ForOp>(ir).bounds(ir)].into())
    }

    fn inits<'a>(&self, ir: &'a Ir, op: Op) -> Values<'a> {
        op.expect::<ForOp>(ir).init_args(ir)
    }

    fn iter_args<'a>(&self, ir: &'a Ir, op: Op) -> Values<'a> {
        op.expect::<ForOp>(ir).iter_args(ir)
    }

    fn yields<'a>(&self, ir: &'a Ir, op: Op) -> Option<Values<'a>> {
        Some(yielded(ir, op.region(ir, 0)))
    }

    fn returns_iter_args(&self) -> bool {
        true
    }
}

impl Speculation for For {
    fn speculatability(&self, ir: &Ir, op: Op) -> Speculatability {
        loop_speculatability(op.expect::<ForOp>(ir).step(ir).constant_i64(ir))
    }
}

pub struct If;

impl RegionBranch for If {
    fn successors(&self, ir: &Ir, op: Op, source: Option<Region>) -> RegionSuccessors {
        alternatives(ir, op, source)
    }

    fn entry_successors(&self, ir: &Ir, op: Op, constants: &[Option<Attribute>]) -> Option<RegionSuccessors> {
        let condition = constants[0]?.as_bool()?;
        Some([enter_or_exit(ir, op.region(ir, usize::from(!condition)))].into())
    }
}

pub struct IndexSwitch;

impl RegionBranch for IndexSwitch {
    fn successors(&self, ir: &Ir, op: Op, source: Option<Region>) -> RegionSuccessors {
        alternatives(ir, op, source)
    }

    fn entry_successors(&self, ir: &Ir, op: Op, constants: &[Option<Attribute>]) -> Option<RegionSuccessors> {
        Some([RegionSuccessor::enter(op.expect::<IndexSwitchOp>(ir).region_for(ir, constants[0]?.as_i64(ir)?))].into())
    }
}

pub struct While;

impl RegionBranch for While {
    fn successors(&self, ir: &Ir, op: Op, source: Option<Region>) -> RegionSuccessors {
        let op = op.expect::<WhileOp>(ir);
        if source == Some(op.before(ir)) {
            [RegionSuccessor::EXIT, RegionSuccessor::enter(op.after(ir))].into()
        } else {
            [RegionSuccessor::enter(op.before(ir))].into()
        }
    }

    fn entry_operands(&self, ir: &Ir, op: Op) -> Range<usize> {
        0..op.operands(ir).len()
    }
}

impl LoopLike for While {
    fn inits<'a>(&self, ir: &'a Ir, op: Op) -> Values<'a> {
        op.operands(ir)
    }

    fn iter_args<'a>(&self, ir: &'a Ir, op: Op) -> Values<'a> {
        op.expect::<WhileOp>(ir).before(ir).arguments(ir)
    }

    fn yields<'a>(&self, ir: &'a Ir, op: Op) -> Option<Values<'a>> {
        Some(yielded(ir, op.expect::<WhileOp>(ir).after(ir)))
    }
}

pub struct Condition;

impl RegionTerminator for Condition {
    fn forwarded_operands(&self, ir: &Ir, op: Op) -> Range<usize> {
        1..op.operands(ir).len()
    }

    fn successors(&self, ir: &Ir, op: Op, constants: &[Option<Attribute>]) -> Option<RegionSuccessors> {
        let after = op.parent(ir)?.expect::<WhileOp>(ir).after(ir);
        Some([if constants[0]?.as_bool()? { RegionSuccessor::enter(after) } else { RegionSuccessor::EXIT }].into())
    }
}

pub struct Parallel;

impl LoopLike for Parallel {
    fn induction_variables<'a>(&self, ir: &'a Ir, op: Op) -> Values<'a> {
        op.region(ir, 0).arguments(ir)
    }

    fn bounds(&self, ir: &Ir, op: Op) -> Option<LoopBoundsList> {
        Some(op.expect::<ParallelOp>(ir).bounds(ir))
    }
}

pub struct Forall;

impl LoopLike for Forall {
    fn induction_variables<'a>(&self, ir: &'a Ir, op: Op) -> Values<'a> {
        op.expect::<ForallOp>(ir).induction_variables(ir)
    }

    fn bounds(&self, ir: &Ir, op: Op) -> Option<LoopBoundsList> {
        Some(op.expect::<ForallOp>(ir).bounds(ir))
    }

    fn inits<'a>(&self, ir: &'a Ir, op: Op) -> Values<'a> {
        op.expect::<ForallOp>(ir).outputs(ir)
    }

    fn iter_args<'a>(&self, ir: &'a Ir, op: Op) -> Values<'a> {
        op.expect::<ForallOp>(ir).shared_outputs(ir)
    }

    fn returns_iter_args(&self) -> bool {
        true
    }
}

impl DestinationStyle for Forall {
    fn init_range(&self, ir: &Ir, op: Op) -> Range<usize> {
        op.operand_group_range(ir, ForallOp::OUTPUTS)
    }
}

impl IndexSwitchOp {
    /// The region that runs if the operand is `value`.
    pub fn region_for(self, ir: &Ir, value: i64) -> Region {
        let case = self.cases(ir).iter().position(|&case| case == value);
        Op::from(self).region(ir, case.map_or(0, |position| position + 1))
    }
}

//! Ops that pass control to their regions, such as conditionals and loops.

use std::ops::Range;

use smallvec::SmallVec;

use crate::model::Interface;
use crate::support::{Shared, counted};
use crate::{Attribute, Ir, Op, Region, Result, Trait, Values, ensure};

/// Where control goes next, and which values receive what is passed along.
#[derive(Clone, PartialEq, Eq, Debug)]
pub struct RegionSuccessor {
    /// The region that is entered. `None` means that the op is done.
    pub region: Option<Region>,
    /// The positions among that region's arguments, or else the op's results. The end may be out of range.
    pub input_range: Range<usize>,
}

/// A short list of successors.
pub type RegionSuccessors = SmallVec<RegionSuccessor, 2>;

impl RegionSuccessor {
    /// Control leaves the op, and all its results receive a value.
    pub const EXIT: Self = Self { region: None, input_range: 0..usize::MAX };

    /// Control enters `region`, and all its arguments receive a value.
    pub const fn enter(region: Region) -> Self {
        Self { region: Some(region), input_range: 0..usize::MAX }
    }

    /// The op itself defines the first `count` inputs, as it does an induction variable.
    #[must_use]
    pub const fn skipping(self, count: usize) -> Self {
        Self { region: self.region, input_range: count..usize::MAX }
    }

    /// Nothing is passed along.
    #[must_use]
    pub const fn without_inputs(self) -> Self {
        Self { region: self.region, input_range: 0..0 }
    }

    /// All arguments of the region that is entered, or all results of `op`.
    pub fn values<'a>(&self, ir: &'a Ir, op: Op) -> Values<'a> {
        self.region.map_or(op.results(ir), |region| region.arguments(ir))
    }

    /// Those of [`RegionSuccessor::values`] that receive what is passed along.
    pub fn inputs<'a>(&self, ir: &'a Ir, op: Op) -> Values<'a> {
        self.values(ir, op).slice(self.input_range.clone())
    }
}

/// The flow of control and values between an op and its regions.
pub trait RegionBranch: Send + Sync {
    /// Where control may go when it leaves the region `source`, or with `None` when it reaches the op.
    fn successors(&self, ir: &Ir, op: Op, source: Option<Region>) -> RegionSuccessors;

    /// Where control goes when it reaches the op, if `constants`, which has an entry for each operand, narrows it down.
    fn entry_successors(&self, _ir: &Ir, _op: Op, _constants: &[Option<Attribute>]) -> Option<RegionSuccessors> {
        None
    }

    /// The indices of the operands that the op forwards when control reaches it.
    fn entry_operands(&self, _ir: &Ir, _op: Op) -> Range<usize> {
        0..0
    }
}

impl<F: Fn(&Ir, Op, Option<Region>) -> RegionSuccessors + Send + Sync> RegionBranch for F {
    fn successors(&self, ir: &Ir, op: Op, source: Option<Region>) -> RegionSuccessors {
        self(ir, op, source)
    }
}

/// A terminator that returns control to a [`RegionBranch`] op. [`Trait::ReturnLike`] implies the defaults.
pub trait RegionTerminator: Send + Sync {
    /// The indices of the operands that it forwards.
    fn forwarded_operands(&self, ir: &Ir, op: Op) -> Range<usize> {
        0..op.operands(ir).len()
    }

    /// Where control goes, if `constants`, which has an entry for each operand, narrows it down.
    fn successors(&self, _ir: &Ir, _op: Op, _constants: &[Option<Attribute>]) -> Option<RegionSuccessors> {
        None
    }
}

impl Interface for dyn RegionTerminator {}

impl Op {
    /// Its [`RegionTerminator`], or the one that [`Trait::ReturnLike`] implies.
    pub fn region_terminator(self, ir: &Ir) -> Option<Shared<dyn RegionTerminator>> {
        struct Return;
        impl RegionTerminator for Return {}
        let implied: Shared<dyn RegionTerminator> = Shared::Static(&Return);
        self.interface(ir).or_else(|| self.has_trait(ir, Trait::ReturnLike).then_some(implied))
    }
}

impl dyn RegionTerminator {
    /// The operands that `op` forwards.
    pub fn operands<'a>(&self, ir: &'a Ir, op: Op) -> Values<'a> {
        op.operands(ir).slice(self.forwarded_operands(ir, op))
    }
}

impl Interface for dyn RegionBranch {
    /// Checks that what is forwarded along each edge matches the values that receive it.
    fn verify_regions(&self, ir: &Ir, op: Op) -> Result {
        self.verify_edges(ir, op, None, self.operands(ir, op))?;
        for region in op.regions(ir) {
            for last in region.blocks(ir).filter_map(|block| block.last_op(ir)) {
                if let Some(terminator) = last.region_terminator(ir) {
                    self.verify_edges(ir, op, Some(region), terminator.operands(ir, last))?;
                }
            }
        }
        Ok(())
    }
}

impl dyn RegionBranch {
    /// The operands that `op` forwards when control reaches it.
    pub fn operands<'a>(&self, ir: &'a Ir, op: Op) -> Values<'a> {
        op.operands(ir).slice(self.entry_operands(ir, op))
    }

    fn verify_edges(&self, ir: &Ir, op: Op, from: Option<Region>, given: Values<'_>) -> Result {
        let describe = |region: Option<Region>, outside: &str| {
            region.map_or(outside.into(), |region| format!("region #{}", region.number(ir)))
        };
        for successor in self.successors(ir, op, from) {
            let taken = successor.inputs(ir, op);
            let edge =
                || format!("from {} to {}", describe(from, "its operands"), describe(successor.region, "its results"));
            let count = given.len();
            ensure!(
                ir,
                op,
                count == taken.len(),
                "forwards {} along the control flow edge {}, but the successor expects {}",
                counted(count, "value"),
                edge(),
                taken.len()
            );
            for (position, (given, taken)) in given.clone().types().zip(taken.types()).enumerate() {
                ensure!(
                    ir,
                    op,
                    given == taken,
                    "forwards '{}' as value #{position} along the control flow edge {}, but the successor expects '{}'",
                    given.display(ir),
                    edge(),
                    taken.display(ir)
                );
            }
        }
        Ok(())
    }
}

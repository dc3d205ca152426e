//! Terminators that pass operands to the arguments of their successors.

use std::ops::Range;

use crate::model::{Arity, Interface};
use crate::support::counted;
use crate::{Attribute, Block, Ir, Op, Result, Value, Values, ensure};

/// A branch between the blocks of one region.
pub trait Branch: Send + Sync {
    /// The operand group that goes to the first successor. Each later successor takes the next group, and variadic
    /// successors take the lists of a nested one.
    fn first_group(&self) -> usize;

    /// The successor that is taken, if `constants`, which has an entry for each operand, decides it.
    fn taken_successor(&self, _ir: &Ir, _op: Op, _constants: &[Option<Attribute>]) -> Option<Block> {
        None
    }
}

/// A branch that passes its only operand group to its only successor.
pub struct UnconditionalBranch;

impl Branch for UnconditionalBranch {
    fn first_group(&self) -> usize {
        0
    }

    fn taken_successor(&self, ir: &Ir, op: Op, _: &[Option<Attribute>]) -> Option<Block> {
        Some(op.successor(ir, 0))
    }
}

/// A branch whose first operand, an `i1`, selects its first successor if it is true and its second otherwise.
pub struct ConditionalBranch;

impl Branch for ConditionalBranch {
    fn first_group(&self) -> usize {
        1
    }

    fn taken_successor(&self, ir: &Ir, op: Op, constants: &[Option<Attribute>]) -> Option<Block> {
        Some(op.successor(ir, usize::from(!constants[0]?.as_bool()?)))
    }
}

/// A branch whose successor no constant decides, with its [`Branch::first_group`].
pub struct OpaqueBranch(pub usize);

impl Branch for OpaqueBranch {
    fn first_group(&self) -> usize {
        self.0
    }
}

impl dyn Branch {
    /// The operand group for `successor`, and the list within that group.
    fn locate_operands(&self, ir: &Ir, op: Op, successor: usize) -> (usize, usize) {
        let group = successor.min(op.model(ir).successors.len().saturating_sub(1));
        (self.first_group() + group, successor - group)
    }

    /// The positions of the operands that go to the successor at `successor`.
    pub fn operand_range(&self, ir: &Ir, op: Op, successor: usize) -> Range<usize> {
        let (group, list) = self.locate_operands(ir, op, successor);
        let Some(definition) = op.model(ir).operands.get(group) else { return 0..0 };
        let all = op.operand_group_range(ir, group);
        let Arity::Nested(slot) = definition.arity else { return all };
        let Some(sizes) = op.property(ir, slot).and_then(|sizes| sizes.as_dense_array(ir)) else { return 0..0 };
        let mut sizes = sizes.ints().map(|size| size.clamp(0, i32::MAX.into()) as usize);
        // Most switches forward nothing, and then a large one needs no scan.
        let start = all.start + if all.is_empty() { 0 } else { sizes.by_ref().take(list).sum() };
        start..start + sizes.next().unwrap_or(0)
    }

    /// The operands that go to the successor at `successor`.
    pub fn operands<'a>(&self, ir: &'a Ir, op: Op, successor: usize) -> Values<'a> {
        op.operands(ir).slice(self.operand_range(ir, op, successor))
    }

    /// Replaces the operands that go to the successor at `successor`, and keeps all sizes in step.
    pub fn set_operands(&self, ir: &mut Ir, op: Op, successor: usize, values: &[Value]) {
        self.set_operands_of_each(ir, op, [(successor, values)]);
    }

    /// `set_operands` for several successors, which rebuilds the lists of a switch only once.
    pub fn set_operands_of_each<'v>(
        &self,
        ir: &mut Ir,
        op: Op,
        changes: impl IntoIterator<Item = (usize, &'v [Value])>,
    ) {
        let mut nested = None;
        for (successor, values) in changes {
            let (group, list) = self.locate_operands(ir, op, successor);
            if let Arity::Nested(slot) = op.model(ir).operands[group].arity {
                let lists = || Vec::from_iter(op.nested_operand_group(ir, group).into_iter().map(Values::to_list));
                nested.get_or_insert_with(|| (group, slot, lists())).2[list] = values.into();
            } else {
                ir.set_operand_group(op, group, values);
            }
        }
        let Some((group, slot, lists)) = nested else { return };
        let sizes = Attribute::segment_sizes(ir, lists.iter().map(|list| list.len()));
        ir.set_property(op, slot, Some(sizes));
        ir.set_operand_group(op, group, &lists.into_iter().flatten().collect::<Vec<_>>());
    }
}

impl Interface for dyn Branch {
    /// Runs after the op's own hook, which checks that there is a list of operands for each successor.
    fn verify_regions(&self, ir: &Ir, op: Op) -> Result {
        for (position, block) in op.successors(ir).enumerate() {
            let (given, taken) = (self.operands(ir, op, position), block.arguments(ir));
            ensure!(
                ir,
                op,
                given.len() == taken.len(),
                "passes {} to successor #{position}, whose block argument count is {}",
                counted(given.len(), "operand"),
                taken.len()
            );
            for (number, (given, taken)) in given.types().zip(taken.types()).enumerate() {
                ensure!(
                    ir,
                    op,
                    given == taken,
                    "passes '{}' to block argument #{number} of successor #{position}, which has type '{}'",
                    given.display(ir),
                    taken.display(ir)
                );
            }
        }
        Ok(())
    }
}

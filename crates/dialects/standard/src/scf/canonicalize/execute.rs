//! Patterns of `scf.execute_region`.

use lamella_core::interfaces::FunctionLike;
use lamella_core::{Builder, InsertPoint, Op, ValueList};

use crate::cf::BranchOp;
use crate::common::regions::{block_of, replace_with_run, terminator_of};
use crate::scf::{ExecuteRegionOp, YieldOp};

/// A region of one block runs just as well in place.
pub fn inline_block(builder: &mut Builder<'_>, op: ExecuteRegionOp) -> Option<()> {
    let region = op.region(builder);
    let is_plain = region.block_count(builder) == 1 && terminator_of(builder, region).is::<YieldOp>(builder);
    (is_plain && !op.no_inline(builder)).then(|| replace_with_run(builder, *op, region, &[]))
}

/// A region of many blocks can join one that is known to allow many.
pub fn inline_blocks(builder: &mut Builder<'_>, op: ExecuteRegionOp) -> Option<()> {
    let parent = op.parent(builder).filter(|_| !op.no_inline(builder))?;
    builder.require(
        parent.is::<ExecuteRegionOp>(builder) || parent.interface::<dyn FunctionLike>(builder).is_some(),
        "the parent cannot hold several blocks",
    )?;
    let results = op.splice_blocks(builder)?;
    builder.replace_op(op, &results);
    Some(())
}

impl ExecuteRegionOp {
    /// Splits the op's block just before it, and moves its blocks into the gap, with branches in place of yields.
    ///
    /// Returns the values that stand for its results. The caller replaces the op, which must be in a region.
    pub fn splice_blocks(self, builder: &mut Builder<'_>) -> Option<ValueList> {
        let (region, before, outer) = (self.region(builder), self.block(builder)?, self.parent_region(builder)?);
        let (after, entry) = (builder.split_block(InsertPoint::Before(*self)), block_of(builder, region));
        BranchOp::create(&mut builder.moved_to(InsertPoint::End(before)), &[], entry);
        let lasts = region.blocks(builder).filter_map(|block| block.last_op(builder));
        for exit in lasts.filter(|last| last.is::<YieldOp>(builder)).collect::<Vec<Op>>() {
            let values = exit.operands(builder).to_list();
            BranchOp::create(&mut Builder::before(builder, exit), &values, after);
            builder.erase(exit);
        }
        builder.move_blocks(region, outer, Some(after));
        let (types, location) = (self.results(builder).type_list(), self.location(builder));
        Some(types.into_iter().map(|ty| builder.add_argument(after, ty, location)).collect())
    }
}

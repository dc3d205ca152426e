//! Erasing, which frees at once and makes handles stale.

use rustc_hash::FxHashSet;
use smallvec::SmallVec;

use super::slab::Link;
use super::slots::Indirect;
use super::{Block, Change, EditError, Ir, Op, Region, Value, ValueDef};

impl Ir {
    /// Erases `op` and all that is inside it, unless something outside it would be left with a dangling use.
    pub fn try_erase(&mut self, op: impl Into<Op>) -> Result<(), EditError> {
        let op = op.into();
        match op.outside_user(self) {
            Some(user) => Err(EditError::StillUsed(user)),
            None => {
                self.erase(op);
                Ok(())
            }
        }
    }

    /// Erases `op` and all that is inside it. Remaining uses of what it defines get placeholders.
    pub fn erase(&mut self, op: impl Into<Op>) {
        let op = op.into();
        self.unlink_op(op);
        if op.region_count(self) == 0 {
            self.drop_uses(op);
            self.release_op(op);
        } else {
            self.release_trees(op.post_order(self), SmallVec::new());
        }
    }

    /// Erases `block` and all that is inside it. Remaining branches to it get an empty, detached block.
    pub fn erase_block(&mut self, block: Block) {
        self.detach_block(block);
        self.erase_blocks([block].into());
    }

    /// Erases all blocks of `region`, and the region too if it belongs to no op.
    pub fn clear_region(&mut self, region: Region) {
        let blocks = region.blocks(self).collect();
        region.slot(self).blocks.clear();
        self.erase_blocks(blocks);
        match region.parent_op(self) {
            None => self.release_region(region),
            owner => self.record_modified(owner),
        }
    }

    /// Frees a placeholder that never got a use. Any other value, live or not, is left alone.
    pub fn discard_placeholder(&mut self, value: Value) {
        if value.is_live(self) && value.def(self) == ValueDef::Placeholder {
            self.after_dropping_use(value.link);
        }
    }

    fn erase_blocks(&mut self, blocks: SmallVec<Block, 4>) {
        let ops = blocks.iter().flat_map(|block| block.ops(self)).flat_map(|op| op.post_order(self)).collect();
        self.release_trees(ops, blocks);
    }

    /// Frees `ops`, which are whole trees in post-order, and the `blocks` that hold their roots.
    fn release_trees(&mut self, ops: Vec<Op>, blocks: SmallVec<Block, 4>) {
        // Uses go first, so that only those from outside are left to need placeholders.
        ops.iter().for_each(|&op| self.drop_uses(op));
        ops.iter().for_each(|&op| self.release_op(op));
        blocks.into_iter().for_each(|block| self.release_block(block));
        self.nodes.sort_free_runs(ops.len());
        self.extras.sort_free_runs(ops.len());
        self.blocks.sort_free_runs(ops.len());
        self.regions.sort_free_runs(ops.len());
        self.words.sort_free_runs(ops.len());
    }

    #[inline]
    fn drop_uses(&mut self, op: Op) {
        self.drop_operands(op.operand_links(self));
        for link in op.successor_links(self) {
            self.nodes.remove_use(link, &self.blocks[self.nodes.target(link)].first_use);
        }
    }

    /// Frees an op whose uses are dropped and whose nested ops are freed.
    fn release_op(&mut self, op: Op) {
        self.record(|_| Change::Erased(op));
        op.result_links(self).for_each(|result| self.abandon(result));
        let span = self.span(op.slot(self));
        if let Some(link) = Indirect::link(op.slot(self).details.get()) {
            for region in op.regions(self).collect::<SmallVec<Region, 4>>() {
                let mut next = region.entry(self);
                while let Some(block) = next {
                    next = block.next(self);
                    self.release_block(block);
                }
                self.release_region(region);
            }
            let extras = &self.extras[link];
            extras.properties.free(&mut self.words);
            extras.regions.free(&mut self.words);
            for uses in [&extras.successors, &extras.spilled_operands] {
                self.nodes.free_uses(uses.links());
                uses.set(0, 0);
            }
            self.extras.free(link, 1);
        }
        self.release_nodes(op.link, span);
    }

    fn release_region(&mut self, region: Region) {
        if region.slot(self).header.expire() {
            self.regions.free(region.link, 1);
        }
    }

    fn release_block(&mut self, block: Block) {
        if !block.is_unused(self) {
            let stand_in = self.create_block();
            self.replace_block_uses(block, stand_in);
        }
        for link in block.slot(self).arguments.links() {
            self.release_argument(self.words[link].get());
        }
        self.blocks[block.link].arguments.free(&mut self.words);
        if block.slot(self).header.expire() {
            self.blocks.free(block.link, 1);
        }
    }

    pub(super) fn release_argument(&mut self, value: Link) {
        self.abandon(value);
        self.release_nodes(value, 1);
    }

    /// Gives the remaining uses of a value a placeholder.
    #[inline]
    fn abandon(&mut self, value: Link) {
        if self.nodes[value].first_use.get() != 0 {
            let value = Value::at(self, value);
            let placeholder = self.create_placeholder(value.ty(self));
            self.replace_all_uses(value, placeholder);
        }
    }

    #[inline]
    pub(super) fn release_nodes(&mut self, first: Link, len: u32) {
        let retired = (first..first + len).filter(|&link| !self.nodes[link].header.expire()).count();
        if retired == 0 {
            self.nodes.free(first, len);
        }
    }
}

impl Op {
    /// An op outside this one that uses a value or block defined by it or inside it.
    pub fn outside_user(self, ir: &Ir) -> Option<Self> {
        if self.region_count(ir) == 0 {
            return self.results(ir).flat_map(|result| result.users(ir)).find(|&user| user != self);
        }
        let blocks_of = |op: Self| op.regions(ir).flat_map(|region| region.blocks(ir));
        let (mut pending, mut inside): (Vec<_>, _) = (blocks_of(self).collect(), FxHashSet::default());
        // The users that are not in the block of what they use, which are few.
        let mut distant: Vec<_> = self.results(ir).flat_map(|result| result.users(ir)).collect();
        while let Some(block) = pending.pop() {
            inside.insert(block);
            // Going through the ops first brings the users below into the cache.
            block.ops(ir).filter(|op| !op.is_surely_plain(ir)).for_each(|op| pending.extend(blocks_of(op)));
            distant.extend(block.uses(ir).map(|found| found.op));
            let mut look_at = |value: Link| {
                for user in ir.use_links(ir.nodes[value].first_use.get()).map(|link| ir.nodes.user(link)) {
                    if ir.nodes[user].sibling.parent.get() != block.link {
                        distant.push(Self::at(ir, user));
                    }
                }
            };
            block.arguments(ir).for_each(|argument| look_at(argument.link));
            block.ops(ir).for_each(|op| op.result_links(ir).for_each(&mut look_at));
        }
        distant.into_iter().find(|&user| user != self && user.block(ir).is_none_or(|block| !inside.contains(&block)))
    }
}

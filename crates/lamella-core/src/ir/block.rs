//! Questions about blocks and regions.

use super::value_list::Kind;
use super::{Block, Ir, Op, Region, Use, Value, Values};
use crate::model::Trait;

impl Block {
    /// The region that it is in, unless it is detached.
    #[inline]
    pub fn region(self, ir: &Ir) -> Option<Region> {
        Region::at_or_none(ir, self.slot(ir).sibling.parent.get())
    }

    /// The op that it is directly inside.
    #[inline]
    pub fn parent_op(self, ir: &Ir) -> Option<Op> {
        self.region(ir)?.parent_op(ir)
    }

    /// The block after it in its region.
    #[inline]
    pub fn next(self, ir: &Ir) -> Option<Self> {
        Self::at_or_none(ir, self.slot(ir).sibling.next.get())
    }

    /// The block before it in its region.
    pub fn previous(self, ir: &Ir) -> Option<Self> {
        Self::at_or_none(ir, self.slot(ir).sibling.previous.get())
    }

    /// Whether it is the first block of a region.
    #[inline]
    pub fn is_entry(self, ir: &Ir) -> bool {
        let sibling = &self.slot(ir).sibling;
        sibling.parent.get() != 0 && sibling.previous.get() == 0
    }

    /// Its arguments.
    #[inline]
    pub fn arguments(self, ir: &Ir) -> Values<'_> {
        Values { ir, kind: Kind::Arguments, links: self.slot(ir).arguments.links() }
    }

    /// The argument at `position`, which must exist.
    #[track_caller]
    pub fn argument(self, ir: &Ir, position: usize) -> Value {
        self.arguments(ir).at(position)
    }

    /// Its ops, first to last.
    #[inline]
    pub fn ops(self, ir: &Ir) -> impl Iterator<Item = Op> + Clone {
        let mut next = self.slot(ir).ops.first.get();
        std::iter::from_fn(move || {
            let node = (next != 0).then(|| &ir.nodes[next])?;
            Some(Op::of(std::mem::replace(&mut next, node.sibling.next.get()), node))
        })
    }

    /// Its ops, last to first.
    pub fn ops_backward(self, ir: &Ir) -> impl Iterator<Item = Op> + Clone {
        std::iter::successors(self.last_op(ir), |op| op.previous(ir))
    }

    /// How many ops are directly in it. Takes constant time.
    #[inline]
    pub fn op_count(self, ir: &Ir) -> usize {
        self.slot(ir).ops.count.get() as usize
    }

    /// Its first op.
    #[inline]
    pub fn first_op(self, ir: &Ir) -> Option<Op> {
        Op::at_or_none(ir, self.slot(ir).ops.first.get())
    }

    /// Its last op.
    #[inline]
    pub fn last_op(self, ir: &Ir) -> Option<Op> {
        Op::at_or_none(ir, self.slot(ir).ops.last.get())
    }

    /// Its last op, if that might be a terminator.
    #[inline]
    pub fn terminator(self, ir: &Ir) -> Option<Op> {
        self.last_op(ir).filter(|op| op.might_have_trait(ir, Trait::Terminator))
    }

    /// The blocks that its last op may branch to.
    pub fn successors(self, ir: &Ir) -> impl DoubleEndedIterator<Item = Self> + Clone {
        self.last_op(ir).into_iter().flat_map(|op| op.successors(ir))
    }

    /// The branches to it, newest first.
    pub fn uses(self, ir: &Ir) -> impl Iterator<Item = Use> + Clone {
        ir.use_links(self.slot(ir).first_use.get()).map(|link| {
            let op = Op::at(ir, ir.nodes.user(link));
            Use { op, position: (link - op.successor_links(ir).start) as usize }
        })
    }

    /// Whether nothing branches to it.
    #[inline]
    pub fn is_unused(self, ir: &Ir) -> bool {
        self.slot(ir).first_use.get() == 0
    }

    /// The block of each branch to it, newest first. A block that branches to it twice comes twice.
    pub fn predecessors(self, ir: &Ir) -> impl Iterator<Item = Self> + Clone {
        self.uses(ir).filter_map(|branch| branch.op.block(ir))
    }

    /// The op directly in this block that is `op` or contains it.
    pub fn ancestor_of(self, ir: &Ir, op: Op) -> Option<Op> {
        op.ancestors(ir).find(|ancestor| ancestor.block(ir) == Some(self))
    }
}

impl Region {
    /// The op that it belongs to. A region has none while that op is still being built.
    #[inline]
    pub fn parent_op(self, ir: &Ir) -> Option<Op> {
        Op::at_or_none(ir, self.slot(ir).owner.get())
    }

    /// Its position among the regions of its op.
    pub fn number(self, ir: &Ir) -> usize {
        self.slot(ir).number.get() as usize
    }

    /// The region itself, then the one that its op is in, and so on outward.
    pub fn ancestors(self, ir: &Ir) -> impl Iterator<Item = Self> {
        std::iter::successors(Some(self), |region| region.parent_op(ir)?.parent_region(ir))
    }

    /// Whether `other` is this region or is nested in it.
    pub fn contains(self, ir: &Ir, other: Self) -> bool {
        other.ancestors(ir).any(|region| region == self)
    }

    /// Whether `value` is defined in this region, at any depth.
    pub fn defines(self, ir: &Ir, value: Value) -> bool {
        value.region(ir).is_some_and(|region| self.contains(ir, region))
    }

    /// Its blocks, first to last.
    #[inline]
    pub fn blocks(self, ir: &Ir) -> impl Iterator<Item = Block> + Clone {
        std::iter::successors(self.entry(ir), |block| block.next(ir))
    }

    /// How many blocks it has. Takes constant time.
    #[inline]
    pub fn block_count(self, ir: &Ir) -> usize {
        self.slot(ir).blocks.count.get() as usize
    }

    /// Whether it has no block.
    #[inline]
    pub fn is_empty(self, ir: &Ir) -> bool {
        self.block_count(ir) == 0
    }

    /// Its first block.
    #[inline]
    pub fn entry(self, ir: &Ir) -> Option<Block> {
        Block::at_or_none(ir, self.slot(ir).blocks.first.get())
    }

    /// Its last block.
    pub fn last_block(self, ir: &Ir) -> Option<Block> {
        Block::at_or_none(ir, self.slot(ir).blocks.last.get())
    }

    /// The arguments of its first block, if it has one.
    pub fn arguments(self, ir: &Ir) -> Values<'_> {
        self.entry(ir).map_or(Values::empty(ir), |block| block.arguments(ir))
    }

    /// The ops directly in its blocks.
    pub fn ops(self, ir: &Ir) -> impl Iterator<Item = Op> + Clone {
        self.blocks(ir).flat_map(|block| block.ops(ir))
    }
}

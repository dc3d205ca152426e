//! Visiting every op of a tree. Walks follow links, so they need no stack however deep the tree is.

use super::{Block, Ir, Op, Region};

/// Whether an op is visited before or after what it contains.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum WalkOrder {
    /// Before.
    Pre,
    /// After.
    Post,
}

/// What a visitor wants next.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Walk {
    /// Go on.
    Advance,
    /// Go on, but not into this op. Only a pre-order walk can.
    Skip,
    /// Stop.
    Interrupt,
}

/// The first op in `block` or in a later block of the same parent op.
fn first_op_from(ir: &Ir, mut region: Region, mut block: Option<Block>) -> Option<Op> {
    loop {
        if let Some(op) = std::iter::successors(block, |block| block.next(ir)).find_map(|block| block.first_op(ir)) {
            return Some(op);
        }
        let (parent, number) = (region.parent_op(ir)?, region.number(ir) + 1);
        region = (number < parent.region_count(ir)).then(|| parent.region(ir, number))?;
        block = region.entry(ir);
    }
}

impl Op {
    /// The first op directly inside this one.
    #[inline(always)]
    pub fn first_child(self, ir: &Ir) -> Option<Self> {
        ir.extras_of(self.slot(ir))?;
        let region = self.regions(ir).next()?;
        first_op_from(ir, region, region.entry(ir))
    }

    /// The next op with the same parent, which may be in a later block or region.
    #[inline(always)]
    pub fn next_sibling(self, ir: &Ir) -> Option<Self> {
        self.next(ir).or_else(|| self.block(ir)?.first_op_after(ir))
    }

    /// The op that a pre-order walk of `root` visits after this one and all that it contains.
    #[inline(always)]
    pub fn next_outside(self, ir: &Ir, root: Self) -> Option<Self> {
        let mut op = self;
        while op != root {
            match op.next_sibling(ir) {
                None => op = op.parent(ir)?,
                sibling => return sibling,
            }
        }
        None
    }

    /// The op that a post-order walk of this one visits first.
    #[inline]
    pub fn first_in_post_order(mut self, ir: &Ir) -> Self {
        while let Some(child) = self.first_child(ir) {
            self = child;
        }
        self
    }

    /// The op that a post-order walk of `root` visits after this one.
    #[inline]
    pub fn next_in_post_order(self, ir: &Ir, root: Self) -> Option<Self> {
        if self == root {
            return None;
        }
        self.next_sibling(ir).map(|sibling| sibling.first_in_post_order(ir)).or_else(|| self.parent(ir))
    }

    /// This op and all that are nested in it, parents first.
    #[inline]
    pub fn pre_order(self, ir: &Ir) -> impl Iterator<Item = Self> + Clone {
        std::iter::successors(Some(self), move |op| op.next_in_pre_order(ir, self))
    }

    /// The op that a pre-order walk of `root` visits after this one.
    #[inline(always)]
    pub fn next_in_pre_order(self, ir: &Ir, root: Self) -> Option<Self> {
        let node = self.slot(ir);
        match node.sibling.next.get() {
            next @ 1.. if !node.has_extras() && self != root => Some(Self::at(ir, next)),
            _ => self.next_up_or_down(ir, root),
        }
    }

    #[inline(never)]
    fn next_up_or_down(self, ir: &Ir, root: Self) -> Option<Self> {
        self.first_child(ir).or_else(|| self.next_outside(ir, root))
    }

    /// All ops nested in this one, children first, and then itself. The list can be kept across edits.
    pub fn post_order(self, ir: &Ir) -> Vec<Self> {
        std::iter::successors(Some(self.first_in_post_order(ir)), |op| op.next_in_post_order(ir, self)).collect()
    }

    /// Visits this op and all that are nested in it, and returns whether the visitor let the walk finish.
    pub fn walk(self, ir: &Ir, order: WalkOrder, mut visit: impl FnMut(Self) -> Walk) -> bool {
        let mut current = Some(if order == WalkOrder::Pre { self } else { self.first_in_post_order(ir) });
        while let Some(op) = current {
            current = match (visit(op), order) {
                (Walk::Interrupt, _) => return false,
                (Walk::Advance, WalkOrder::Pre) => op.next_in_pre_order(ir, self),
                (Walk::Skip, WalkOrder::Pre) => op.next_outside(ir, self),
                (_, WalkOrder::Post) => op.next_in_post_order(ir, self),
            };
        }
        true
    }
}

impl Block {
    /// The first op in a later block or region of the same parent op.
    pub fn first_op_after(self, ir: &Ir) -> Option<Op> {
        first_op_from(ir, self.region(ir)?, self.next(ir))
    }
}

impl Region {
    /// All ops in this region at any depth, parents first.
    pub fn nested_ops(self, ir: &Ir) -> impl Iterator<Item = Op> + Clone {
        self.ops(ir).flat_map(|op| op.pre_order(ir))
    }
}

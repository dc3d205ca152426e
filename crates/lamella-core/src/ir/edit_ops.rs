//! Placing and replacing ops.

use std::fmt;

use super::{Block, Change, Ir, Op, Value, ValueList};
use crate::Location;

/// A place between two ops, or at either end of a block.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum InsertPoint {
    /// Just before this op.
    Before(Op),
    /// At the end of this block.
    End(Block),
}

impl InsertPoint {
    /// Just after `op`, which must be in a block.
    #[track_caller]
    pub fn after(ir: &Ir, op: impl Into<Op>) -> Self {
        let op = op.into();
        op.next(ir).map_or_else(|| Self::End(op.block(ir).expect("the op is in a block")), Self::Before)
    }

    /// Before all the ops that `block` has now.
    pub fn start(ir: &Ir, block: Block) -> Self {
        block.first_op(ir).map_or(Self::End(block), Self::Before)
    }

    /// Before the terminator of `block`, or at its end if it has none.
    pub fn before_terminator(ir: &Ir, block: Block) -> Self {
        block.terminator(ir).map_or(Self::End(block), Self::Before)
    }

    /// The block that this is in. There is none before a detached op.
    #[inline]
    pub fn block(self, ir: &Ir) -> Option<Block> {
        match self {
            Self::Before(op) => op.block(ir),
            Self::End(block) => Some(block),
        }
    }
}

/// Why an edit was refused. A refused edit changes nothing.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum EditError {
    /// The destination is next to an op that is in no block.
    DetachedAnchor,
    /// The destination is inside what is being moved.
    IntoItself,
    /// What is being erased defines a value or block that this op, which stays, still uses.
    StillUsed(Op),
}

impl fmt::Display for EditError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::DetachedAnchor => "cannot insert next to an operation that is not in a block",
            Self::IntoItself => "cannot move an operation or block into itself",
            Self::StillUsed(_) => "cannot erase something that is still used",
        })
    }
}

impl std::error::Error for EditError {}

impl Ir {
    /// [`Ir::create_op`] and [`Ir::insert`] in one step.
    #[inline]
    #[track_caller]
    pub fn create_op_at(&mut self, state: &mut super::OpState, point: InsertPoint) -> Op {
        let block = point.block(self).filter(|block| block.is_live(self)).expect("the point is in a block");
        let op = self.create_op(state);
        if !state.regions.is_empty() {
            self.insert(op, point);
            return op;
        }
        self.move_count += 1;
        self.link_op(op, block, if let InsertPoint::Before(next) = point { next.link } else { 0 });
        op
    }

    /// Puts `op` at `point`, taking it out of any block that it is in.
    #[inline]
    pub fn try_insert(&mut self, op: impl Into<Op>, point: InsertPoint) -> Result<(), EditError> {
        let op = op.into();
        let block = point.block(self).ok_or(EditError::DetachedAnchor)?;
        let has_blocks = op.regions(self).any(|region| !region.is_empty(self));
        if has_blocks && block.parent_op(self).is_some_and(|parent| op.contains(self, parent)) {
            return Err(EditError::IntoItself);
        }
        match point {
            InsertPoint::Before(next) if next == op => {}
            InsertPoint::Before(next) => self.relink_op(op, block, next.link),
            InsertPoint::End(_) => self.relink_op(op, block, 0),
        }
        Ok(())
    }

    /// [`Ir::try_insert`] for callers that know the edit to be legal.
    #[inline]
    #[track_caller]
    pub fn insert(&mut self, op: impl Into<Op>, point: InsertPoint) {
        self.try_insert(op, point).expect("the op can go there");
    }

    #[inline]
    pub(super) fn relink_op(&mut self, op: Op, block: Block, next: u32) {
        // A stale block must be noticed before anything changes.
        block.slot(self);
        self.unlink_op(op);
        self.link_op(op, block, next);
    }

    /// Puts an op that is in no block into one that is not inside it.
    #[inline(always)]
    pub(super) fn link_op(&mut self, op: Op, block: Block, next: u32) {
        let previous = block.slot(self).ops.insert(block.link, op.link, next, |link| &self.nodes[link].sibling);
        self.assign_order(op.link, previous, next);
        self.record(|_| Change::Inserted(op));
    }

    #[inline]
    pub(super) fn unlink_op(&mut self, op: Op) {
        self.move_count += 1;
        match op.slot(self).sibling.parent.get() {
            0 => {}
            block => self.blocks[block].ops.remove(op.link, |link| &self.nodes[link].sibling),
        }
    }

    /// Takes `op` out of its block. It lives on, with its uses, until it is inserted or erased.
    pub fn detach(&mut self, op: impl Into<Op>) {
        self.unlink_op(op.into());
        self.record_modified(None);
    }

    /// Makes the users of each result of `op` use the matching one of `values`, then erases `op`.
    #[track_caller]
    pub fn replace_op(&mut self, op: impl Into<Op>, values: &[Value]) {
        let op = op.into();
        let results: ValueList = op.results(self).collect();
        assert_eq!(results.len(), values.len(), "one value replaces each result");
        if !self.listeners.is_empty()
            && let Some((first, others)) = values.split_first()
            && let Some(new) = first.defining_op(self)
            && others.iter().all(|value| value.defining_op(self) == Some(new))
        {
            self.report(Change::Replaced { old: op, new });
        }
        for (result, &value) in results.into_iter().zip(values) {
            self.replace_all_uses(result, value);
        }
        self.erase(op);
    }

    /// Says where `op` came from.
    pub fn set_location(&mut self, op: impl Into<Op>, location: Location) {
        op.into().slot(self).location.set(location.index() as u32);
        self.record_modified(None);
    }
}

//! Changing blocks and regions.

use super::slab::{Link, capacity};
use super::slots::Role;
use super::{Block, EditError, InsertPoint, Ir, Op, Region, Value};
use crate::{Location, Type};

impl Ir {
    /// Adds an argument to the end of `block`.
    pub fn add_argument(&mut self, block: Block, ty: Type, location: Location) -> Value {
        self.insert_argument(block, block.arguments(self).len(), ty, location)
    }

    /// Adds an argument at `position`, which may be at most the number of arguments.
    #[track_caller]
    pub fn insert_argument(&mut self, block: Block, position: usize, ty: Type, location: Location) -> Value {
        let count = block.arguments(self).len();
        assert!(position <= count, "the position is in range");
        let value = self.allocate_value(Role::Argument, block.link, ty, location);
        let start = self.resize_arguments(block, count as u32 + 1);
        for number in (position as u32..count as u32).rev() {
            self.place_argument(start, number + 1, self.words[start + number].get());
        }
        self.place_argument(start, position as u32, value.link);
        self.record_modified(block.parent_op(self));
        value
    }

    /// Erases the arguments whose positions `select` picks. Their remaining uses get placeholders.
    pub fn erase_arguments(&mut self, block: Block, mut select: impl FnMut(usize) -> bool) {
        let links = block.slot(self).arguments.links();
        let mut kept = 0;
        for (position, link) in links.clone().enumerate() {
            let value = self.words[link].get();
            if select(position) {
                self.release_argument(value);
            } else {
                self.place_argument(links.start, kept, value);
                kept += 1;
            }
        }
        self.resize_arguments(block, kept);
        self.record_modified(block.parent_op(self));
    }

    fn place_argument(&self, start: Link, number: u32, value: Link) {
        self.words[start + number].set(value);
        self.nodes[value].name.set(number);
    }

    /// Keeps the arguments that fit, and returns the start of their list.
    fn resize_arguments(&mut self, block: Block, len: u32) -> Link {
        let run = &self.blocks[block.link].arguments;
        let old = run.links();
        if capacity(len) == capacity(old.len() as u32) {
            run.len.set(len);
        } else {
            for (to, from) in run.allocate(&mut self.words, len as usize).zip(old.clone()) {
                self.words[to].set(self.words[from].get());
            }
            self.words.free(old.start, old.len() as u32);
        }
        run.start.get()
    }

    /// Makes a block at the end of `region`, with arguments of these types.
    pub fn append_block(&mut self, region: Region, types: &[Type], location: Location) -> Block {
        let block = self.create_block();
        for &ty in types {
            self.add_argument(block, ty, location);
        }
        self.relink_block(block, region, 0);
        block
    }

    /// Puts `block` into `region` in front of `next`, or last, taking it out of any region that it is in.
    #[track_caller]
    pub fn try_insert_block(&mut self, block: Block, region: Region, next: Option<Block>) -> Result<(), EditError> {
        assert!(next.is_none_or(|next| next.region(self) == Some(region)), "the next block is in the region");
        if block.op_count(self) > 0 && region.parent_op(self).is_some_and(|op| block.ancestor_of(self, op).is_some()) {
            return Err(EditError::IntoItself);
        }
        if next != Some(block) {
            self.relink_block(block, region, next.map_or(0, |next| next.link));
        }
        Ok(())
    }

    /// [`Ir::try_insert_block`] for callers that know the edit to be legal.
    #[track_caller]
    pub fn insert_block(&mut self, block: Block, region: Region, next: Option<Block>) {
        self.try_insert_block(block, region, next).expect("the block can go there");
    }

    fn relink_block(&mut self, block: Block, region: Region, next: Link) {
        let owner = region.parent_op(self);
        self.detach_block(block);
        region.slot(self).blocks.insert(region.link, block.link, next, |link| &self.blocks[link].sibling);
        self.record_modified(owner);
    }

    /// Takes `block` out of its region. It lives on until it is inserted or erased.
    pub fn detach_block(&mut self, block: Block) {
        if let Some(region) = block.region(self) {
            region.slot(self).blocks.remove(block.link, |link| &self.blocks[link].sibling);
            self.record_modified(region.parent_op(self));
        }
    }

    /// Moves all blocks of `from` into `to`, in front of `next` or last.
    #[track_caller]
    pub fn move_blocks(&mut self, from: Region, to: Region, next: Option<Block>) {
        assert!(!from.contains(self, to), "a region cannot move into itself");
        while let Some(block) = from.entry(self) {
            self.relink_block(block, to, next.map_or(0, |next| next.link));
        }
    }

    /// Moves the blocks of each region of `from` to the end of the region of `to` that has the same position.
    #[track_caller]
    pub fn move_regions(&mut self, from: impl Into<Op>, to: impl Into<Op>) {
        let (from, to) = (from.into(), to.into());
        for position in 0..from.region_count(self) {
            self.move_blocks(from.region(self, position), to.region(self, position), None);
        }
    }

    /// Moves the ops from `point` on into a new block, which follows theirs, and returns it.
    #[track_caller]
    pub fn split_block(&mut self, point: InsertPoint) -> Block {
        let block = point.block(self).expect("the point is in a block");
        let tail = self.create_block();
        if let Some(region) = block.region(self) {
            self.relink_block(tail, region, block.slot(self).sibling.next.get());
        }
        if let InsertPoint::Before(first) = point {
            self.move_ops_from(Some(first), tail, 0);
        }
        tail
    }

    /// Moves the ops of `block` to `point`, replaces its arguments with `arguments`, and erases it.
    #[track_caller]
    pub fn inline_block(&mut self, block: Block, point: InsertPoint, arguments: &[Value]) {
        let target = point.block(self).expect("the point is in a block");
        let is_inside = |op| block.ancestor_of(self, op).is_some();
        assert!(target != block && !target.parent_op(self).is_some_and(is_inside), "a block cannot move into itself");
        for (old, &new) in block.arguments(self).to_list().into_iter().zip(arguments) {
            self.replace_all_uses(old, new);
        }
        let next = if let InsertPoint::Before(next) = point { next.link } else { 0 };
        self.move_ops_from(block.first_op(self), target, next);
        self.erase_block(block);
    }

    fn move_ops_from(&mut self, mut current: Option<Op>, target: Block, next: Link) {
        while let Some(op) = current {
            current = op.next(self);
            self.relink_op(op, target, next);
        }
    }
}

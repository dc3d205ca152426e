//! Changing operands, successors and values.

use smallvec::SmallVec;

use super::slab::Link;
use super::slots::{Role, SPILLED_OPERANDS};
use super::{Block, Change, Ir, Op, Use, Value};
use crate::{Location, Type};

impl Ir {
    /// Makes the operand at `position` use `value`.
    #[track_caller]
    pub fn set_operand(&mut self, op: impl Into<Op>, position: usize, value: Value) {
        let op = op.into();
        let link = op.operand_links(self).nth(position).expect("the op has this operand");
        self.retarget_operand(link, value);
    }

    fn retarget_operand(&mut self, link: Link, value: Value) {
        let head = &value.slot(self).first_use;
        let (old, user) = (self.nodes.target(link), self.nodes.user(link));
        self.nodes.remove_use(link, &self.nodes[old].first_use);
        self.nodes.push_use(link, value.link, head);
        self.record(|ir| Change::Modified(Op::at(ir, user)));
        self.after_dropping_use(old);
    }

    #[inline]
    pub(super) fn after_dropping_use(&mut self, value: Link) {
        let slot = &self.nodes[value];
        if slot.role() != Role::Placeholder {
            self.record(|ir| Change::UseDropped(Value::at(ir, value)));
        } else if slot.first_use.get() == 0 {
            self.release_nodes(value, 1);
        }
    }

    /// Replaces all operands. If the op has segment sizes, use [`Ir::set_operand_group`] instead.
    pub fn set_operands(&mut self, op: impl Into<Op>, values: &[Value]) {
        let op = op.into();
        values.iter().for_each(|value| _ = value.slot(self));
        let (old, was_spilled) = (op.operand_links(self), op.slot(self).operand_count() == SPILLED_OPERANDS);
        if old.is_empty() && values.is_empty() {
            return;
        }
        // The new uses come first, so that a placeholder in both lists survives.
        self.spill_operands(op, values);
        self.drop_operands(old.clone());
        if was_spilled {
            self.nodes.free_uses(old);
        }
        self.record(|_| Change::Modified(op));
    }

    #[inline]
    pub(super) fn drop_operands(&mut self, links: std::ops::Range<Link>) {
        for link in links {
            let value = self.nodes.target(link);
            self.nodes.remove_use(link, &self.nodes[value].first_use);
            self.after_dropping_use(value);
        }
    }

    /// Makes everything that uses `old` use `new`.
    pub fn replace_all_uses(&mut self, old: Value, new: Value) {
        if old == new {
            return;
        }
        self.report(Change::ValueReplaced { old, new });
        // A placeholder dies with its last use.
        let mut link = old.slot(self).first_use.get();
        while link != 0 {
            let next = self.nodes.use_slot(link).next.get();
            self.retarget_operand(link, new);
            link = next;
        }
    }

    /// Makes the uses of `old` that `select` picks use `new`.
    pub fn replace_uses_where(&mut self, old: Value, new: Value, mut select: impl FnMut(&Self, Use) -> bool) {
        let selected: SmallVec<Use, 8> = old.uses(self).filter(|&found| select(self, found)).collect();
        for found in selected {
            self.set_operand(found.op, found.position, new);
        }
    }

    /// Puts the uses of `value` in the order given, which must list each of them once.
    pub fn set_use_order(&mut self, value: Value, order: &[Use]) {
        for found in order.iter().rev() {
            assert_eq!(found.op.operand(self, found.position), value, "only uses of the value can be ordered");
            let link = found.op.operand_links(self).start + found.position as Link;
            let head = &value.slot(self).first_use;
            self.nodes.remove_use(link, head);
            self.nodes.push_use(link, value.link, head);
        }
    }

    /// Makes the successor at `position` be `block`.
    #[track_caller]
    pub fn set_successor(&mut self, op: impl Into<Op>, position: usize, block: Block) {
        let op = op.into();
        let link = op.successor_links(self).nth(position).expect("the op has this successor");
        let head = &block.slot(self).first_use;
        self.nodes.remove_use(link, &self.blocks[self.nodes.target(link)].first_use);
        self.nodes.push_use(link, block.link, head);
        self.record(|_| Change::Modified(op));
    }

    /// Makes every branch to `old` go to `new`.
    pub fn replace_block_uses(&mut self, old: Block, new: Block) {
        for branch in old.uses(self).collect::<SmallVec<Use, 8>>() {
            self.set_successor(branch.op, branch.position, new);
        }
    }

    /// Changes the type of `value`, whatever its users think of that.
    pub fn set_type(&mut self, value: Value, ty: Type) {
        value.slot(self).ty.set(ty.index() as u32);
        self.record_modified(value.defining_op(self).or_else(|| value.block(self)?.parent_op(self)));
    }

    /// Says where a block argument came from. A result has its op's location instead, and is left alone.
    pub fn set_argument_location(&mut self, argument: Value, location: Location) {
        let node = argument.slot(self);
        if node.role() == Role::Argument {
            node.location.set(location.index() as u32);
            self.record_modified(None);
        }
    }
}

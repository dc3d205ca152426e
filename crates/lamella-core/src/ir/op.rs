//! Questions about an op.

use std::fmt::Display;
use std::ops::Range;

use super::slab::Link;
use super::slots::{ExtrasSlot, Indirect, MANY_RESULTS, Node, Role, SPILLED_OPERANDS};
use super::value_list::Kind;
use super::{Block, Ir, Op, Region, Value, Values};
use crate::model::{Interface, OpModel, OpName, Trait, TypedOp};
use crate::support::Shared;
use crate::verify::memo::Fingerprint;
use crate::{Diagnostic, Location};

impl Ir {
    #[inline]
    pub(super) fn extras_of(&self, node: &Node) -> Option<&ExtrasSlot> {
        Indirect::link(node.details.get()).map(|link| &self.extras[link])
    }

    #[inline(always)]
    pub(super) fn result_count(&self, node: &Node) -> u32 {
        match node.result_count() {
            MANY_RESULTS => self.extras_of(node).map_or(0, |extras| extras.result_count.get()),
            count => count,
        }
    }

    /// The uses that are the operands of the op whose `node` is at `link`.
    #[inline(always)]
    pub(super) fn operand_links(&self, link: Link, node: &Node) -> Range<Link> {
        match node.operand_count() {
            SPILLED_OPERANDS => self.extras_of(node).map_or(0..0, |extras| extras.spilled_operands.links()),
            count => 2 * link..2 * link + count,
        }
    }

    /// The length of the run of nodes that an op starts.
    #[inline]
    pub(super) fn span(&self, node: &Node) -> u32 {
        match node.operand_count() {
            SPILLED_OPERANDS => self.extras_of(node).map_or(0, |extras| extras.span.get()),
            count => Node::span(count, self.result_count(node)),
        }
    }

    /// An error about `op`, in the form "'arith.addi' op `message`". See [`bail!`](crate::bail).
    #[cold]
    pub fn op_error(&self, op: impl Into<Op>, message: impl Display) -> Diagnostic {
        let op = op.into();
        Diagnostic::error(op.location(self), format!("'{}' op {message}", op.name(self).text(self))).about(op)
    }
}

/// Identity.
impl Op {
    /// Its name, which leads to its model.
    #[inline]
    pub fn name(self, ir: &Ir) -> OpName {
        self.slot(ir).op_name()
    }

    /// Its definition.
    #[inline]
    pub fn model(self, ir: &Ir) -> &OpModel {
        self.name(ir).model(ir)
    }

    /// Where it came from.
    #[inline]
    pub fn location(self, ir: &Ir) -> Location {
        self.slot(ir).location()
    }

    /// Whether it is known to have `wanted`. An unregistered op has no trait.
    #[inline]
    pub fn has_trait(self, ir: &Ir, wanted: Trait) -> bool {
        self.name(ir).traits(ir).contains(wanted)
    }

    /// Whether it has `wanted`, or is unregistered and so could have.
    #[inline]
    pub fn might_have_trait(self, ir: &Ir, wanted: Trait) -> bool {
        self.name(ir).might_have_trait(ir, wanted)
    }

    /// Its implementation of the interface `I`, if it has one.
    #[inline]
    pub fn interface<I: Interface + ?Sized>(self, ir: &Ir) -> Option<Shared<I>> {
        self.name(ir).interface(ir)
    }

    /// This op as a `T`, which the caller knows it to be.
    ///
    /// # Panics
    /// If it is another op.
    #[inline]
    #[track_caller]
    pub fn expect<T: TypedOp>(self, ir: &Ir) -> T {
        self.cast(ir).unwrap_or_else(|| panic!("expected '{}', but got '{}'", T::model().name, self.name(ir).text(ir)))
    }

    /// Whether it is a `T`.
    #[inline]
    pub fn is<T: TypedOp>(self, ir: &Ir) -> bool {
        std::ptr::eq(self.model(ir), T::model())
    }

    /// The op with the accessors of `T`, if it is one.
    #[inline]
    pub fn cast<T: TypedOp>(self, ir: &Ir) -> Option<T> {
        self.is::<T>(ir).then(|| T::from_op(self))
    }
}

/// Position.
impl Op {
    /// The block that it is in, unless it is detached.
    #[inline]
    pub fn block(self, ir: &Ir) -> Option<Block> {
        Block::at_or_none(ir, self.slot(ir).sibling.parent.get())
    }

    /// The region that it is in.
    #[inline]
    pub fn parent_region(self, ir: &Ir) -> Option<Region> {
        self.block(ir)?.region(ir)
    }

    /// The op that it is directly inside.
    #[inline]
    pub fn parent(self, ir: &Ir) -> Option<Self> {
        self.block(ir)?.parent_op(ir)
    }

    /// The op itself, then its parent, and so on outward.
    pub fn ancestors(self, ir: &Ir) -> impl Iterator<Item = Self> {
        std::iter::successors(Some(self), |op| op.parent(ir))
    }

    /// The nearest `T` that it is strictly inside.
    pub fn enclosing<T: TypedOp>(self, ir: &Ir) -> Option<T> {
        self.ancestors(ir).skip(1).find_map(|op| op.cast(ir))
    }

    /// Whether `other` is this op or is nested in it.
    pub fn contains(self, ir: &Ir, other: Self) -> bool {
        self == other || (self.region_count(ir) > 0 && other.ancestors(ir).any(|op| op == self))
    }

    /// The op after it in its block.
    #[inline]
    pub fn next(self, ir: &Ir) -> Option<Self> {
        Self::at_or_none(ir, self.slot(ir).sibling.next.get())
    }

    /// The op before it in its block.
    #[inline]
    pub fn previous(self, ir: &Ir) -> Option<Self> {
        Self::at_or_none(ir, self.slot(ir).sibling.previous.get())
    }

    /// Whether it comes before `other`, which must be in the same block. Takes constant time.
    #[inline]
    pub fn is_before(self, ir: &Ir, other: Self) -> bool {
        self.slot(ir).order.get() < other.slot(ir).order.get()
    }
}

/// Operands, results, regions and successors. The methods that take a position panic if it is out of range.
impl Op {
    /// The values that it uses.
    #[inline]
    pub fn operands(self, ir: &Ir) -> Values<'_> {
        Values { ir, kind: Kind::Operands, links: self.operand_links(ir) }
    }

    /// The operand at `position`.
    #[inline(always)]
    #[track_caller]
    pub fn operand(self, ir: &Ir, position: usize) -> Value {
        self.operands(ir).at(position)
    }

    /// The values that it defines.
    #[inline]
    pub fn results(self, ir: &Ir) -> Values<'_> {
        Values { ir, kind: Kind::Results, links: self.result_links(ir) }
    }

    /// The result at `position`.
    #[inline(always)]
    #[track_caller]
    pub fn result(self, ir: &Ir, position: usize) -> Value {
        self.results(ir).at(position)
    }

    /// Whether none of its results is used.
    #[inline]
    pub fn is_unused(self, ir: &Ir) -> bool {
        let node = self.slot(ir);
        node.first_use.get() == 0
            && (self.link + 1..self.link + ir.result_count(node)).all(|link| ir.nodes[link].first_use.get() == 0)
    }

    /// True only if it has nothing but operands, results and a first property. Asking this is quicker than asking each.
    #[inline]
    pub fn is_surely_plain(self, ir: &Ir) -> bool {
        !self.slot(ir).has_extras()
    }

    /// Its regions.
    #[inline]
    pub fn regions(self, ir: &Ir) -> impl ExactSizeIterator<Item = Region> + DoubleEndedIterator + Clone {
        self.region_links(ir).map(|link| Region::at(ir, ir.words[link].get()))
    }

    /// How many regions it has.
    #[inline]
    pub fn region_count(self, ir: &Ir) -> usize {
        self.region_links(ir).len()
    }

    /// The region at `position`.
    #[inline]
    #[track_caller]
    pub fn region(self, ir: &Ir, position: usize) -> Region {
        Region::at(ir, ir.words[self.region_links(ir).nth(position).expect("the op has this region")].get())
    }

    /// The blocks that it may branch to.
    #[inline]
    pub fn successors(self, ir: &Ir) -> impl ExactSizeIterator<Item = Block> + DoubleEndedIterator + Clone {
        self.successor_links(ir).map(|link| Block::at(ir, ir.nodes.target(link)))
    }

    /// The successor at `position`.
    #[track_caller]
    pub fn successor(self, ir: &Ir, position: usize) -> Block {
        Block::at(ir, ir.nodes.target(self.successor_links(ir).nth(position).expect("the op has this successor")))
    }

    #[inline(always)]
    pub(super) fn operand_links(self, ir: &Ir) -> Range<Link> {
        ir.operand_links(self.link, self.slot(ir))
    }

    #[inline(always)]
    pub(super) fn result_links(self, ir: &Ir) -> Range<Link> {
        self.link..self.link + ir.result_count(self.slot(ir))
    }

    #[inline]
    fn region_links(self, ir: &Ir) -> Range<Link> {
        ir.extras_of(self.slot(ir)).map_or(0..0, |extras| extras.regions.links())
    }

    #[inline]
    pub(super) fn successor_links(self, ir: &Ir) -> Range<Link> {
        ir.extras_of(self.slot(ir)).map_or(0..0, |extras| extras.successors.links())
    }
}

/// What the verifier asks of every op, answered straight from the slots.
impl Op {
    /// Whether `value` is defined earlier in the op's own block.
    #[inline]
    pub(crate) fn follows_definition(self, ir: &Ir, value: Value) -> bool {
        ir.nodes[ir.nodes.owner(value.link)].precedes(self.slot(ir))
    }

    /// Its name, counts, types and properties, if those are few and it has nothing else, and whether all of its
    /// operands are then defined earlier in its block.
    #[inline(always)]
    pub(crate) fn fingerprint(self, ir: &Ir) -> Option<(Fingerprint, bool)> {
        let node = self.slot(ir);
        let (operands, results) = (node.operand_count(), node.result_count());
        if operands > 3 || results > 1 {
            return None;
        }
        let join = |high: u32, low: u32| u64::from(high) << 32 | u64::from(low);
        let properties = match ir.extras_of(node) {
            None => join(0, node.details.get()),
            Some(extras) => {
                let others =
                    [&extras.attributes, &extras.opaque_properties, &extras.regions.len, &extras.successors.len];
                let links = extras.properties.links();
                if links.len() != 2 || others.iter().any(|word| word.get() != 0) {
                    return None;
                }
                join(ir.words[links.start + 1].get(), ir.words[links.start].get())
            }
        };
        let mut is_in_order = true;
        let mut type_of = |value: Link| {
            let definer = &ir.nodes[value];
            is_in_order &= definer.role() != Role::Annex && definer.precedes(node);
            definer.ty.get()
        };
        let first = if operands > 0 { type_of(node.uses[0].target.get()) } else { 0 };
        let second = if operands > 1 { type_of(node.uses[1].target.get()) } else { 0 };
        let third = if operands > 2 { type_of(ir.nodes.target(2 * self.link + 2)) } else { 0 };
        let result = if results > 0 { node.ty.get() } else { 0 };
        let kind = join(1 + node.name.get(), operands << 1 | results);
        Some(([kind, properties, join(result, first), join(second, third)], is_in_order))
    }
}

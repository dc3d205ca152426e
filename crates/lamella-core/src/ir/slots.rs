//! How entities are laid out in memory.
//!
//! A binary op with one result and one property is one [`Node`] of 64 bytes.

use std::num::NonZeroU32;

use super::slab::{Link, Slab, Word};
use crate::{Location, OpName};

/// The low bits of a header, which say more about a [`Node`].
const TAG_BITS: u32 = 10;
const TAG_MASK: NonZeroU32 = NonZeroU32::new((1 << TAG_BITS) - 1).unwrap();
const LAST_GENERATION: u32 = u32::MAX >> TAG_BITS;
/// An `Ir` starts its generations at a point below this, so that it does not honour another one's handles.
pub(super) const FIRST_GENERATIONS: u32 = LAST_GENERATION / 2;

/// The first word of a slot that handles refer to. Freeing the slot advances its generation.
#[derive(Default)]
pub(super) struct Header(Word);

impl Header {
    #[inline]
    fn generation(&self) -> u32 {
        self.0.get() >> TAG_BITS
    }

    /// What a handle keeps of the header: its generation, with every bit of the tag set.
    #[inline(always)]
    pub fn stamp(&self) -> NonZeroU32 {
        TAG_MASK | self.0.get()
    }

    #[inline]
    pub fn tag(&self) -> u32 {
        self.0.get() & TAG_MASK.get()
    }

    #[inline]
    pub fn set_tag(&self, tag: u32) {
        self.0.set(self.generation() << TAG_BITS | tag);
    }

    /// Readies a newly allocated slot.
    #[inline]
    pub fn start(&self, first_generation: u32, tag: u32) {
        self.0.set(self.generation().max(first_generation) << TAG_BITS | tag);
    }

    /// Makes every handle to the slot stale, and returns whether the slot may be used again.
    #[inline]
    #[must_use]
    pub fn expire(&self) -> bool {
        let next = self.generation() + 1;
        self.0.set(next << TAG_BITS);
        next < LAST_GENERATION
    }
}

/// An entity's place in the list of its parent.
#[derive(Default)]
pub(super) struct Sibling {
    pub parent: Word,
    pub previous: Word,
    pub next: Word,
}

/// The ends of a list of [`Sibling`]s.
#[derive(Default)]
pub(super) struct Children {
    pub first: Word,
    pub last: Word,
    pub count: Word,
}

impl Children {
    pub fn clear(&self) {
        [&self.first, &self.last, &self.count].iter().for_each(|word| word.set(0));
    }

    /// Links `child` into this list of `parent`, in front of `next`, or last if that is 0. Returns what is before it.
    #[inline(always)]
    pub fn insert<'a>(&self, parent: Link, child: Link, next: Link, sibling: impl Fn(Link) -> &'a Sibling) -> Link {
        let backward = if next == 0 { &self.last } else { &sibling(next).previous };
        let previous = backward.get();
        backward.set(child);
        if previous == 0 { &self.first } else { &sibling(previous).next }.set(child);
        let links = sibling(child);
        links.parent.set(parent);
        links.previous.set(previous);
        links.next.set(next);
        self.count.add(1);
        previous
    }

    #[inline]
    pub fn remove<'a>(&self, child: Link, sibling: impl Fn(Link) -> &'a Sibling) {
        let links = sibling(child);
        let (previous, next) = (links.previous.get(), links.next.get());
        if previous == 0 { &self.first } else { &sibling(previous).next }.set(next);
        if next == 0 { &self.last } else { &sibling(next).previous }.set(previous);
        links.clear();
        self.count.add(-1);
    }
}

impl Sibling {
    #[inline]
    pub fn clear(&self) {
        self.parent.set(0);
        self.previous.set(0);
        self.next.set(0);
    }
}

/// Consecutive slots of some slab.
#[derive(Default)]
pub(super) struct Run {
    pub start: Word,
    pub len: Word,
}

impl Run {
    #[inline]
    pub fn links(&self) -> std::ops::Range<Link> {
        let start = self.start.get();
        start..start + self.len.get()
    }

    pub fn set(&self, start: Link, len: usize) {
        self.start.set(start);
        self.len.set(len as u32);
    }

    pub fn allocate<T: Default>(&self, slab: &mut Slab<T>, len: usize) -> std::ops::Range<Link> {
        self.set(slab.allocate(len as u32), len);
        self.links()
    }

    pub fn free<T>(&self, slab: &mut Slab<T>) {
        slab.free(self.start.get(), self.len.get());
        self.len.set(0);
    }
}

/// What a [`Node`] is.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Role {
    Op,
    /// More room for the results, operands or successors of the op that `sibling.parent` names.
    Annex,
    /// An argument of the block that `sibling.parent` names. `name` holds its position, and `order` is 0.
    Argument,
    Placeholder,
}

/// Room for an op, a value and two uses.
///
/// An op takes a run of nodes: its own, then as many annexes as its results and operands need. So value `n` is in node
/// `n`, use `n` is in node `n / 2`, and neither needs a word to say whose it is.
#[derive(Default)]
#[repr(C)]
pub(super) struct Node {
    /// The tag holds the [`Role`], and an op's counts of operands and results.
    pub header: Header,
    pub name: Word,
    pub location: Word,
    pub sibling: Sibling,
    /// Grows along the block, with gaps.
    pub order: Word,
    /// An [`Indirect`] link to the [`ExtrasSlot`], or else the op's first property.
    pub details: Word,
    pub ty: Word,
    pub first_use: Word,
    pub uses: [UseSlot; 2],
}

/// The operand count that says "look in the extras".
pub(super) const SPILLED_OPERANDS: u32 = 31;
/// The result count that says the same.
pub(super) const MANY_RESULTS: u32 = 7;

impl Node {
    /// How many nodes it takes to hold `count` uses.
    #[inline]
    pub fn count_for_uses(count: u32) -> u32 {
        count.div_ceil(2)
    }

    /// How many nodes an op takes that has `operands` next to it.
    #[inline]
    pub fn span(operands: u32, results: u32) -> u32 {
        Self::count_for_uses(operands).max(results).max(1)
    }

    /// Readies a newly allocated node that is not an op.
    #[inline(always)]
    pub fn start(&self, first_generation: u32, role: Role, parent: Link) {
        self.header.start(first_generation, role as u32);
        self.sibling.parent.set(parent);
        self.first_use.set(0);
    }

    #[inline(always)]
    pub fn role(&self) -> Role {
        match self.header.tag() % 4 {
            0 => Role::Op,
            1 => Role::Annex,
            2 => Role::Argument,
            _ => Role::Placeholder,
        }
    }

    #[inline(always)]
    pub fn op_name(&self) -> OpName {
        OpName::from_index(self.name.get() as usize)
    }

    #[inline(always)]
    pub fn location(&self) -> Location {
        Location::from_index(self.location.get() as usize)
    }

    #[inline(always)]
    pub fn has_extras(&self) -> bool {
        Indirect::link(self.details.get()).is_some()
    }

    /// Whether this op or argument comes before the op `user` in the latter's block.
    #[inline(always)]
    pub fn precedes(&self, user: &Self) -> bool {
        self.sibling.parent.get() == user.sibling.parent.get() && self.order.get() < user.order.get()
    }

    /// Whether it is an op with no operands.
    #[inline(always)]
    pub fn is_source(&self) -> bool {
        self.header.tag() & !(MANY_RESULTS << 2) == Role::Op as u32
    }

    /// The tag of an op with these counts, each saturated.
    #[inline(always)]
    pub fn op_tag(operands: u32, results: u32) -> u32 {
        operands.min(SPILLED_OPERANDS) << 5 | results.min(MANY_RESULTS) << 2 | Role::Op as u32
    }

    #[inline(always)]
    pub fn operand_count(&self) -> u32 {
        self.header.tag() >> 5
    }

    #[inline(always)]
    pub fn result_count(&self) -> u32 {
        self.header.tag() >> 2 & MANY_RESULTS
    }
}

/// What most ops do not have.
#[derive(Default)]
pub(super) struct ExtrasSlot {
    /// The dictionary of discardable attributes.
    pub attributes: Word,
    /// The properties of an op whose name was not registered, as one attribute.
    pub opaque_properties: Word,
    /// In `words`: an attribute or 0 for each property that the model declares.
    pub properties: Run,
    /// In `words`: links to regions.
    pub regions: Run,
    /// Uses, in annexes of their own.
    pub successors: Run,
    /// Likewise, if there are many or they were replaced after the op was made.
    pub spilled_operands: Run,
    /// The length of the op's own run of nodes, once its operands are spilled.
    pub span: Word,
    pub result_count: Word,
}

/// A word that holds either a plain value or, with the top bit set, a link to a record with more to say.
pub(super) struct Indirect;

impl Indirect {
    const FLAG: u32 = 1 << 31;

    #[inline]
    pub fn to(link: Link) -> u32 {
        link | Self::FLAG
    }

    #[inline]
    pub fn link(word: u32) -> Option<Link> {
        (word & Self::FLAG != 0).then_some(word & !Self::FLAG)
    }
}

/// An operand, which uses a value, or a successor, which uses a block.
#[derive(Default)]
pub(super) struct UseSlot {
    pub target: Word,
    pub previous: Word,
    pub next: Word,
}

impl Slab<Node> {
    /// The op that the node `link` is, or is an annex of.
    #[inline(always)]
    pub fn owner(&self, link: Link) -> Link {
        let node = &self[link];
        if node.role() == Role::Annex { node.sibling.parent.get() } else { link }
    }

    #[inline(always)]
    pub fn use_slot(&self, link: Link) -> &UseSlot {
        &self[link / 2].uses[link as usize % 2]
    }

    /// Frees uses that are in annexes of their own, and in no list.
    pub fn free_uses(&mut self, links: std::ops::Range<Link>) {
        self.free(links.start / 2, Node::count_for_uses(links.len() as u32));
    }

    /// What the use `link` uses.
    #[inline(always)]
    pub fn target(&self, link: Link) -> Link {
        self.use_slot(link).target.get()
    }

    /// The op that has the use `link`.
    #[inline(always)]
    pub fn user(&self, link: Link) -> Link {
        self.owner(link / 2)
    }

    /// Puts the use `link` at the front of the list that starts at `head`.
    #[inline(always)]
    pub fn push_use(&self, link: Link, target: Link, head: &Word) {
        let (slot, next) = (self.use_slot(link), head.get());
        slot.target.set(target);
        slot.previous.set(0);
        slot.next.set(next);
        if next != 0 {
            self.use_slot(next).previous.set(link);
        }
        head.set(link);
    }

    #[inline]
    pub fn remove_use(&self, link: Link, head: &Word) {
        let slot = self.use_slot(link);
        let (previous, next) = (slot.previous.get(), slot.next.get());
        if previous == 0 { head } else { &self.use_slot(previous).next }.set(next);
        if next != 0 {
            self.use_slot(next).previous.set(previous);
        }
    }
}

#[derive(Default)]
pub(super) struct BlockSlot {
    pub header: Header,
    pub sibling: Sibling,
    pub ops: Children,
    /// In `words`: links to values.
    pub arguments: Run,
    pub first_use: Word,
}

#[derive(Default)]
pub(super) struct RegionSlot {
    pub header: Header,
    pub owner: Word,
    pub number: Word,
    pub blocks: Children,
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_binary_op_takes_64_bytes() {
        assert_eq!(Node::span(2, 1) as usize * size_of::<Node>(), 64);
    }

    #[test]
    fn a_slot_retires_before_its_generation_wraps() {
        let header = Header::default();
        header.start(LAST_GENERATION - 2, 0);
        assert!(header.expire());
        assert!(!header.expire());
    }
}

//! The operands, results or arguments of something, without a copy.

use std::ops::Range;

use super::slab::Link;
use super::{Ir, TypeList, Value, ValueList};
use crate::Type;

#[derive(Clone, Copy)]
pub(super) enum Kind {
    Operands,
    Results,
    Arguments,
}

/// Consecutive operands, results or block arguments: an iterator with random access.
#[derive(Clone)]
pub struct Values<'a> {
    pub(super) ir: &'a Ir,
    pub(super) kind: Kind,
    pub(super) links: Range<Link>,
}

impl<'a> Values<'a> {
    /// No values.
    pub fn empty(ir: &'a Ir) -> Self {
        Self { ir, kind: Kind::Results, links: 0..0 }
    }

    /// The node of the value at `link`.
    #[inline(always)]
    fn node(&self, link: Link) -> Link {
        match self.kind {
            Kind::Operands => self.ir.nodes.target(link),
            Kind::Results => link,
            Kind::Arguments => self.ir.words[link].get(),
        }
    }

    #[inline(always)]
    fn value(&self, link: Link) -> Value {
        Value::at(self.ir, self.node(link))
    }

    /// Whether there are none.
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.links.is_empty()
    }

    /// The value at `position`, if there is one.
    #[inline(always)]
    pub fn get(&self, position: usize) -> Option<Value> {
        (position < self.links.end.wrapping_sub(self.links.start) as usize)
            .then(|| self.value(self.links.start + position as Link))
    }

    /// The value at `position`, which must exist.
    #[inline(always)]
    #[track_caller]
    pub fn at(&self, position: usize) -> Value {
        self.get(position).expect("the position is in range")
    }

    /// Those of the values at `positions` that exist.
    #[inline]
    #[must_use]
    pub fn slice(mut self, positions: Range<usize>) -> Self {
        let link = |position: usize| self.links.start + position.min(self.links.len()) as Link;
        self.links = link(positions.start)..link(positions.end.max(positions.start));
        self
    }

    /// Their types.
    #[inline]
    pub fn types(self) -> impl ExactSizeIterator<Item = Type> + DoubleEndedIterator + Clone + 'a {
        self.links.clone().map(move |link| Type::from_index(self.ir.nodes[self.node(link)].ty.get() as usize))
    }

    /// A copy that can be kept across edits.
    pub fn to_list(self) -> ValueList {
        let mut list = ValueList::with_capacity(self.len());
        self.for_each(|value| list.push(value));
        list
    }

    /// A copy of their types.
    pub fn type_list(self) -> TypeList {
        let mut list = TypeList::with_capacity(self.len());
        self.types().for_each(|ty| list.push(ty));
        list
    }
}

impl Iterator for Values<'_> {
    type Item = Value;

    #[inline(always)]
    fn next(&mut self) -> Option<Value> {
        self.links.next().map(|link| self.value(link))
    }

    #[inline]
    fn nth(&mut self, n: usize) -> Option<Value> {
        self.links.nth(n).map(|link| self.value(link))
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        self.links.size_hint()
    }
}

impl DoubleEndedIterator for Values<'_> {
    #[inline]
    fn next_back(&mut self) -> Option<Value> {
        self.links.next_back().map(|link| self.value(link))
    }
}

impl ExactSizeIterator for Values<'_> {}

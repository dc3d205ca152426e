//! The generational handles that name entities from outside.

use std::num::NonZeroU32;

use super::Ir;
use super::slab::Link;
use super::slots::{BlockSlot, Node, RegionSlot};

macro_rules! handle {
    ($(#[$doc:meta])* $name:ident: $slot:ident in $slab:ident) => {
        $(#[$doc])*
        ///
        /// A handle goes stale when its entity is erased. Using a stale handle, or one of another [`Ir`], panics
        /// like indexing out of bounds; ask `is_live` first where that can happen.
        #[derive(Clone, Copy, PartialEq, Eq, Debug)]
        pub struct $name {
            pub(super) link: Link,
            stamp: NonZeroU32,
        }

        impl std::hash::Hash for $name {
            #[inline]
            fn hash<H: std::hash::Hasher>(&self, state: &mut H) {
                state.write_u32(self.link);
            }
        }

        impl super::Handle for $name {
            #[inline]
            fn slot_index(self) -> usize {
                self.index()
            }
        }

        impl $name {
            /// Whether this handle names something in `ir` that has not been erased.
            #[inline]
            pub fn is_live(self, ir: &Ir) -> bool {
                ir.$slab.get(self.link).is_some_and(|slot| slot.header.stamp() == self.stamp)
            }

            /// An index for side tables, unique among live entities of this kind and below `index_bound`.
            #[inline]
            pub fn index(self) -> usize {
                self.link as usize
            }

            /// A size for tables that are indexed by `index`.
            pub fn index_bound(ir: &Ir) -> usize {
                ir.$slab.bound()
            }

            #[inline]
            pub(super) fn at(ir: &Ir, link: Link) -> Self {
                Self::of(link, &ir.$slab[link])
            }

            #[inline(always)]
            pub(super) fn of(link: Link, slot: &$slot) -> Self {
                Self { link, stamp: slot.header.stamp() }
            }

            #[inline]
            #[allow(dead_code, reason = "a value is never optional")]
            pub(super) fn at_or_none(ir: &Ir, link: Link) -> Option<Self> {
                (link != 0).then(|| Self::at(ir, link))
            }

            #[inline(always)]
            #[track_caller]
            pub(super) fn slot(self, ir: &Ir) -> &$slot {
                match ir.$slab.get(self.link) {
                    Some(slot) if slot.header.stamp() == self.stamp => slot,
                    _ => stale(stringify!($name)),
                }
            }
        }
    };
}

#[cold]
#[track_caller]
fn stale(kind: &str) -> ! {
    panic!("this {kind} was erased, or belongs to another `Ir`")
}

handle! {
    /// An operation.
    Op: Node in nodes
}
handle! {
    /// An SSA value: an op's result or a block's argument.
    Value: Node in nodes
}
handle! {
    /// A list of ops, with arguments.
    Block: BlockSlot in blocks
}
handle! {
    /// A list of blocks, inside an op.
    Region: RegionSlot in regions
}

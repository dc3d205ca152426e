//! The order of use lists.
//!
//! Reading ops one after the other leaves each value's uses in *natural* order, the last in the file first. A file
//! records the order only of values whose uses are not in that one.

use std::cmp::Reverse;

use lamella_core::support::SideTable;
use lamella_core::{Ir, Op, Use, Value};

/// The place of each op of a tree in the file.
pub struct FileOrder {
    places: SideTable<u32>,
    count: u32,
}

impl FileOrder {
    pub fn new(ir: &Ir, roots: impl Iterator<Item = Op>) -> Self {
        let mut places = SideTable::default();
        let mut count = 0;
        for root in roots {
            for op in root.pre_order(ir) {
                count += 1;
                *places.entry(op.index()) = count;
            }
        }
        Self { places, count }
    }

    /// How many ops the tree has.
    pub fn len(&self) -> usize {
        self.count as usize
    }

    /// The uses of `value` in the tree, each with a key that sorts them into natural order.
    fn uses(&self, ir: &Ir, value: Value) -> impl Iterator<Item = (Reverse<(u32, usize)>, Use)> {
        value
            .uses(ir)
            .map(|found| (Reverse((self.places.get(found.op.index()), found.position)), found))
            .filter(|(key, _)| key.0.0 != 0)
    }

    /// For each use of `value` in natural order, its position in the use list, unless the two orders are the same.
    #[inline(always)]
    pub fn permutation(&self, ir: &Ir, value: Value) -> Option<Vec<usize>> {
        if value.has_one_use(ir) { None } else { self.permutation_of_many(ir, value) }
    }

    fn permutation_of_many(&self, ir: &Ir, value: Value) -> Option<Vec<usize>> {
        if self.uses(ir, value).is_sorted_by_key(|(key, _)| key) {
            return None;
        }
        let mut uses: Vec<_> = self.uses(ir, value).map(|(key, _)| key).zip(0..).collect();
        uses.sort_unstable();
        Some(uses.into_iter().map(|(_, position)| position).collect())
    }

    /// Orders the uses of `value` naturally, and then moves those that `moves` names, as (from, to).
    ///
    /// Returns `None` if the moves are not a permutation.
    pub fn restore(&self, ir: &mut Ir, value: Value, moves: &[(usize, usize)]) -> Option<()> {
        let mut natural: Vec<_> = self.uses(ir, value).collect();
        natural.sort_unstable_by_key(|&(key, _)| key);
        let mut destinations: Vec<usize> = (0..natural.len()).collect();
        for &(from, to) in moves {
            *destinations.get_mut(from)? = to;
        }
        let mut ordered = vec![None; natural.len()];
        for ((_, found), to) in natural.into_iter().zip(destinations) {
            *ordered.get_mut(to)? = Some(found);
        }
        ir.set_use_order(value, &ordered.into_iter().collect::<Option<Vec<_>>>()?);
        Some(())
    }
}

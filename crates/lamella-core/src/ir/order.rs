//! Order numbers, which make "is this op before that one" a comparison.

use super::Ir;
use super::slab::Link;

/// The gap left between appended ops.
const STRIDE: u32 = 256;
/// Where the numbers of a block begin. The room below is for ops that are put first, as hoisted constants are.
const ORIGIN: u32 = u32::MAX / 4;

impl Ir {
    /// Numbers an op that was just linked into a block.
    #[inline(always)]
    pub(super) fn assign_order(&self, link: Link, previous: Link, next: Link) {
        let (low, high) = (self.order_or(previous, 0), self.order_or(next, u32::MAX));
        match (high - low) / 2 {
            0 => self.spread_orders(link, low),
            _ if previous == 0 && next == 0 => self.nodes[link].order.set(ORIGIN),
            half if previous == 0 => self.nodes[link].order.set(high - half.min(STRIDE)),
            half => self.nodes[link].order.set(low + half.min(STRIDE)),
        }
    }

    #[inline]
    fn order_or(&self, link: Link, absent: u32) -> u32 {
        if link == 0 { absent } else { self.nodes[link].order.get() }
    }

    /// Renumbers the shortest stretch from `first` on that is sparse enough.
    ///
    /// Longer stretches must be sparser, as in a packed-memory array, which keeps the amortized cost polylogarithmic.
    #[cold]
    #[inline(never)]
    fn spread_orders(&self, first: Link, low: u32) {
        let (mut count, mut end) = (0u32, first);
        while end != 0 {
            count += 1;
            end = self.nodes[end].sibling.next.get();
            let step = (self.order_or(end, u32::MAX) - low) / (count + 1);
            if (end == 0 || count.is_power_of_two()) && step >= 4 + 8 * count.ilog2() {
                return self.renumber(first, count, low, step.min(2 * STRIDE));
            }
        }
        let ops = &self.blocks[self.nodes[first].sibling.parent.get()].ops;
        self.renumber(ops.first.get(), ops.count.get(), ORIGIN, (u32::MAX / 2 / ops.count.get()).clamp(1, 2 * STRIDE));
    }

    fn renumber(&self, mut link: Link, count: u32, low: u32, step: u32) {
        for position in 1..=count {
            self.nodes[link].order.set(low + position * step);
            link = self.nodes[link].sibling.next.get();
        }
    }
}

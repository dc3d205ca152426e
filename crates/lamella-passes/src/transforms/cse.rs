//! `cse`

use std::hash::BuildHasher;

use hashbrown::HashTable;
use lamella_core::interfaces::{EffectKind, ParentDependent, Predicated};
use lamella_core::support::grow_stack;
use lamella_core::{Block, DominatorTree, HandleSet, Ir, Location, Op, Region, Trait};
use rustc_hash::FxBuildHasher;

use super::isolated_children;
use crate::manager::{Pass, PassContext, PassResult, Statistic};

const REPLACED_OPS: Statistic = Statistic { name: "num-cse'd", description: "Ops replaced by an equal op" };
const UNUSED_OPS: Statistic = Statistic { name: "num-dce'd", description: "Unused ops erased" };

pub struct Cse;

impl Pass for Cse {
    fn run(&self, ir: &mut Ir, op: Op, context: &mut PassContext) -> PassResult {
        let counts = eliminate_and_count(ir, op);
        context.add_statistic(REPLACED_OPS, counts.replaced);
        context.add_statistic(UNUSED_OPS, counts.unused);
        Ok(())
    }
}

/// How many ops were eliminated for each reason.
#[derive(Default)]
struct OpCounts {
    replaced: u64,
    unused: u64,
}

/// Replaces each op inside `root` that an equal one dominates, and erases unused ops that have no effect.
pub fn eliminate_common_subexpressions(ir: &mut Ir, root: Op) {
    eliminate_and_count(ir, root);
}

fn eliminate_and_count(ir: &mut Ir, root: Op) -> OpCounts {
    let children = isolated_children(ir, root);
    let mut counts = OpCounts::default();
    for child_counts in ir.edit_each(&children, |ir, child| grow_stack(|| eliminate_and_count(ir, child))) {
        counts.replaced += child_counts.replaced;
        counts.unused += child_counts.unused;
    }
    let mut scope = Scope { root, known: HashTable::new(), added: Vec::new(), dead: Vec::new(), counts };
    scope.regions_of(ir, root);
    for op in scope.dead {
        if op.is_live(ir) {
            ir.erase(op);
        }
    }
    scope.counts
}

struct Scope {
    root: Op,
    /// The ops that dominate the current one, with their hashes.
    known: HashTable<(u64, Op)>,
    /// The same, in the order that they came.
    added: Vec<(u64, Op)>,
    /// Erasing waits for the end, so that the outcome does not depend on which uses have gone.
    dead: Vec<Op>,
    counts: OpCounts,
}

impl Scope {
    fn regions_of(&mut self, ir: &mut Ir, op: Op) {
        for position in 0..op.region_count(ir) {
            self.region(ir, op.region(ir, position));
        }
    }

    fn region(&mut self, ir: &mut Ir, region: Region) {
        let start = self.added.len();
        if region.block_count(ir) > 1 {
            let (tree, mut open) = (DominatorTree::new(ir, region), Vec::new());
            for block in tree.pre_order() {
                while let Some((_, mark)) = open.pop_if(|(earlier, _)| !tree.dominates(*earlier, block)) {
                    self.forget_from(mark);
                }
                open.push((block, self.added.len()));
                self.block(ir, block, true);
            }
        } else if let Some(block) = region.entry(ir) {
            self.block(ir, block, region.has_ssa_dominance(ir));
        }
        self.forget_from(start);
    }

    fn forget_from(&mut self, mark: usize) {
        for entry in self.added.drain(mark..) {
            _ = self.known.find_entry(entry.0, |other| *other == entry).map(|found| found.remove());
        }
    }

    fn block(&mut self, ir: &mut Ir, block: Block, is_ordered: bool) {
        let (mut next, mut last_write) = (block.first_op(ir), None);
        // In a graph, the known ops of this block. They must keep their operands, which their hashes depend on.
        let mut settled = (!is_ordered).then(HandleSet::default);
        while let Some(op) = next {
            next = op.next(ir);
            if op.region_count(ir) > 0 {
                self.nested(ir, op);
            }
            let is_free = op.is_memory_effect_free(ir);
            if !is_free && op.might_have_effect(ir, EffectKind::Write) {
                last_write = Some(op);
            }
            if op.has_trait(ir, Trait::Terminator) {
                continue;
            }
            if op.is_trivially_dead(ir) {
                self.dead.push(op);
                self.counts.unused += 1;
                continue;
            }
            if op.regions(ir).any(|region| region.block_count(ir) > 1)
                || !(is_free || op.has_only_effect(ir, EffectKind::Read))
            {
                continue;
            }
            // A read is good only in its block and until the next write. Those that are not must not pile up on one hash.
            let hash = op.structural_hash(ir) ^ if is_free { 0 } else { FxBuildHasher.hash_one((block, last_write)) };
            let is_fresh = |earlier: Op| {
                if is_free {
                    earlier.parent(ir) == op.parent(ir) || op.interface::<ParentDependent>(ir).is_none()
                } else {
                    earlier.block(ir) == Some(block) && last_write.is_none_or(|write| write.is_before(ir, earlier))
                }
            };
            match self
                .known
                .find(hash, |&(other, earlier)| other == hash && is_fresh(earlier) && earlier.is_equivalent(ir, op))
            {
                Some(&(_, earlier)) => self.replace(ir, op, earlier, settled.as_ref()),
                None => {
                    self.known.insert_unique(hash, (hash, op), |entry| entry.0);
                    self.added.push((hash, op));
                    settled.iter_mut().for_each(|settled| _ = settled.add(op));
                }
            }
        }
    }

    fn nested(&mut self, ir: &mut Ir, op: Op) {
        if !op.might_have_trait(ir, Trait::IsolatedFromAbove) && op.interface::<Predicated>(ir).is_none() {
            grow_stack(|| self.regions_of(ir, op));
        } else if !(op.parent(ir) == Some(self.root) && op.has_trait(ir, Trait::IsolatedFromAbove)) {
            let outer = std::mem::take(&mut self.known);
            grow_stack(|| self.regions_of(ir, op));
            self.known = outer;
        }
    }

    fn replace(&mut self, ir: &mut Ir, op: Op, earlier: Op, settled: Option<&HandleSet<Op>>) {
        for position in 0..op.results(ir).len() {
            let (old, new) = (op.result(ir, position), earlier.result(ir, position));
            match settled {
                None => ir.replace_all_uses(old, new),
                Some(settled) => ir.replace_uses_where(old, new, |_, found| !settled.contains(found.op)),
            }
        }
        self.counts.replaced += 1;
        if op.is_unused(ir) {
            self.dead.push(op);
        }
        if earlier.location(ir) == Location::UNKNOWN {
            ir.set_location(earlier, op.location(ir));
        }
    }
}

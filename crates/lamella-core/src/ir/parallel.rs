//! Editing isolated ops on several threads, each through a fork that shares the slots and allocates apart.

use std::sync::atomic::Ordering;
use std::time::{Duration, Instant};

use super::{Ir, Op};
use crate::support::{parallel_map, thread_count};

impl Ir {
    /// Whether `roots` hold enough work to pay for threads, and the context allows them.
    pub fn is_worth_threads(&self, roots: &[Op]) -> bool {
        const ENOUGH_OPS: usize = 4000;
        let blocks = roots.iter().flat_map(|op| op.regions(self)).flat_map(|region| region.blocks(self));
        let mut totals = blocks.scan(0, |total, block| {
            *total += 1 + block.op_count(self);
            Some(*total)
        });
        totals.any(|total| total >= ENOUGH_OPS) && self.may_use_threads(roots)
    }

    fn may_use_threads(&self, roots: &[Op]) -> bool {
        roots.len() > 1
            && !self.is_fork
            && self.is_multithreaded()
            && thread_count() > 1
            && !(self.names.has_bound_ops.load(Ordering::Relaxed)
                && roots
                    .iter()
                    .flat_map(|root| root.pre_order(self))
                    .any(|op| op.has_trait(self, crate::Trait::BoundToThread)))
    }

    /// [`Ir::edit_in_parallel`] if that pays, and otherwise the same on this thread.
    pub fn edit_each<R: Send>(&mut self, roots: &[Op], work: impl Fn(&mut Self, Op) -> R + Sync) -> Vec<R> {
        /// Several times what starting a thread takes.
        const ENOUGH_TIME: Duration = Duration::from_micros(400);
        if roots.len() > 1 && self.is_worth_threads(roots) {
            return self.edit_in_parallel(roots, work);
        }
        // Few ops can still be much work, which the first root shows.
        let Some((&first, others)) = roots.split_first() else { return Vec::new() };
        let start = (others.len() > 1).then(Instant::now);
        let mut results = vec![work(self, first)];
        let expected = start.map_or(Duration::ZERO, |start| start.elapsed().saturating_mul(others.len() as u32));
        if expected >= ENOUGH_TIME && self.may_use_threads(others) {
            results.extend(self.edit_in_parallel(others, work));
        } else {
            results.extend(others.iter().map(|&root| work(self, root)));
        }
        results
    }

    /// Runs `work` on each of `roots`, on several threads, and returns the results in order.
    ///
    /// No root may contain another or use a value from outside itself. `work` may edit what is inside its root, and
    /// the root's attributes. Outside it, it may only read ancestors and the attributes of their children. Breaking
    /// these rules can corrupt the IR, though never memory. Listeners get the edits of one thread after
    /// those of another.
    pub fn edit_in_parallel<R: Send>(&mut self, roots: &[Op], work: impl Fn(&mut Self, Op) -> R + Sync) -> Vec<R> {
        // Siblings read these records, so they must be in chunks that every fork knows.
        for &root in roots {
            self.ensure_extras(root);
        }
        let count = thread_count().min(roots.len()).max(1);
        self.nodes.prepare_forks(count);
        let mut forks: Vec<Self> = (0..count).map(|_| self.fork(count)).collect();
        let run = std::panic::AssertUnwindSafe(|| parallel_map(&mut forks, roots, |fork, &root| work(fork, root)));
        let results = std::panic::catch_unwind(run);
        forks.into_iter().for_each(|fork| self.join(fork));
        results.unwrap_or_else(|panic| std::panic::resume_unwind(panic))
    }

    fn fork(&mut self, count: usize) -> Self {
        Self {
            cx: self.cx.clone(),
            nodes: self.nodes.fork(count),
            extras: self.extras.fork(count),
            blocks: self.blocks.fork(count),
            regions: self.regions.fork(count),
            words: self.words.fork(count),
            first_generation: self.first_generation,
            edit_count: 0,
            move_count: 0,
            listeners: self.listeners.last().map(|_| Vec::new()).into_iter().collect(),
            static_names: self.static_names.clone(),
            recent_symbols: None,
            is_fork: true,
        }
    }

    fn join(&mut self, fork: Self) {
        self.nodes.join(fork.nodes);
        self.extras.join(fork.extras);
        self.blocks.join(fork.blocks);
        self.regions.join(fork.regions);
        self.words.join(fork.words);
        self.edit_count += fork.edit_count;
        self.move_count += fork.move_count;
        for changes in fork.listeners {
            self.forward_changes(changes);
        }
    }
}

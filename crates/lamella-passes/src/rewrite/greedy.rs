//! The driver that folds and applies patterns until nothing changes.

use lamella_core::{Builder, Change, Folded, HandleSet, Ir, Listener, Op, Region, Trait};

use super::patterns::Applicator;
use super::{ConstantPool, PatternSet, regions};
use crate::trace::{GREEDY_TRACE, trace_op};

/// How much is done to the blocks of each region.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum RegionSimplification {
    /// Nothing.
    Disabled,
    /// Dead blocks, arguments and cycles of ops are removed.
    Normal,
    /// Equal blocks are merged as well.
    Aggressive,
}

/// Which ops are looked at again after a change.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Strictness {
    /// Any op.
    AnyOp,
    /// Those that were there at the start, and new ones.
    ExistingAndNewOps,
    /// Those that were there at the start.
    ExistingOps,
}

/// The choices that [`apply_greedily`] offers.
#[derive(Clone, Debug)]
pub struct GreedyConfig {
    /// Whether a round starts with the first op rather than the last.
    pub top_down: bool,
    /// See [`RegionSimplification`].
    pub regions: RegionSimplification,
    /// The most rounds over all ops.
    pub max_iterations: Option<u64>,
    /// The most rewrites in one round. Without it, a round stops at a limit far above what converging patterns need.
    pub max_rewrites: Option<u64>,
    /// See [`Strictness`].
    pub strictness: Strictness,
    /// Whether ops are folded.
    pub fold: bool,
    /// Whether constants are hoisted and shared.
    pub share_constants: bool,
}

impl Default for GreedyConfig {
    fn default() -> Self {
        Self {
            top_down: false,
            regions: RegionSimplification::Aggressive,
            max_iterations: Some(10),
            max_rewrites: None,
            strictness: Strictness::AnyOp,
            fold: true,
            share_constants: true,
        }
    }
}

/// How many rewrites a round may make, and how many more for each op that it starts with, before it is given up.
const REWRITE_BUDGET: (u64, u64) = (20_000, 200);

/// Rewrites what is inside `root`, and returns whether that came to an end within the limits.
pub fn apply_greedily(ir: &mut Ir, root: Op, patterns: &PatternSet, config: &GreedyConfig) -> bool {
    run(ir, root, patterns, config, false)
}

/// [`apply_greedily`], which stays out of the isolated ops directly inside `root`.
pub(crate) fn apply_around_isolated(ir: &mut Ir, root: Op, patterns: &PatternSet, config: &GreedyConfig) -> bool {
    run(ir, root, patterns, config, true)
}

/// Rewrites `ops`, which are inside `root`, and the ops that those rewrites affect. It neither shares constants nor
/// simplifies regions. Returns whether it converged within the limits.
pub fn apply_to_ops(ir: &mut Ir, root: Op, ops: &[Op], patterns: &PatternSet, config: &GreedyConfig) -> bool {
    let mut driver = Driver::new(ir, root, patterns, config);
    driver.allowed = (config.strictness != Strictness::AnyOp).then(|| ops.iter().copied().collect());
    driver.stack = ops.iter().rev().copied().collect();
    let converged = driver.drain(ir).is_some() && driver.stack.is_empty();
    ir.remove_listener(driver.listener);
    converged
}

fn run(ir: &mut Ir, root: Op, patterns: &PatternSet, config: &GreedyConfig, skips_isolated: bool) -> bool {
    let mut driver = Driver::new(ir, root, patterns, config);
    driver.allowed = (config.strictness != Strictness::AnyOp).then(|| root.pre_order(ir).collect());
    driver.skips_isolated = skips_isolated;
    let converged = driver.run(ir);
    ir.remove_listener(driver.listener);
    converged
}

struct Driver<'a> {
    root: Op,
    config: &'a GreedyConfig,
    skips_isolated: bool,
    applicator: Applicator<'a>,
    constants: ConstantPool,
    /// The ops to look at, the next one last. Some may have been erased.
    stack: Vec<Op>,
    /// The same as a set. The last round changes nothing, and so never needs it.
    queued: Option<HandleSet<Op>>,
    allowed: Option<HandleSet<Op>>,
    listener: Listener,
    /// The buffer that the listener's changes are taken into.
    changes: Vec<Change>,
}

impl<'a> Driver<'a> {
    fn new(ir: &mut Ir, root: Op, patterns: &'a PatternSet, config: &'a GreedyConfig) -> Self {
        Self {
            root,
            config,
            skips_isolated: false,
            applicator: Applicator::new(patterns),
            constants: ConstantPool::default(),
            stack: Vec::new(),
            queued: None,
            allowed: None,
            listener: ir.add_listener(),
            changes: Vec::new(),
        }
    }

    fn run(&mut self, ir: &mut Ir) -> bool {
        for _ in 0..self.config.max_iterations.unwrap_or(u64::MAX) {
            let mut graphs = self.start_round(ir);
            let mut has_changed =
                graphs.iter().fold(false, |any, &region| regions::erase_unreachable_blocks(ir, region) | any);
            let Some(has_rewritten) = self.drain(ir) else { return false };
            has_changed |= has_rewritten;
            if self.config.regions != RegionSimplification::Disabled && self.root.is_live(ir) {
                graphs.retain(|region| region.is_live(ir));
                has_changed |=
                    regions::simplify(ir, self.root, &graphs, self.config.regions == RegionSimplification::Aggressive);
            }
            if !has_changed || !self.root.is_live(ir) {
                return true;
            }
        }
        false
    }

    /// Hoists the constants and queues all ops. Returns the regions that may have cycles, of blocks or of ops.
    fn start_round(&mut self, ir: &mut Ir) -> Vec<Region> {
        let root = self.root;
        let mut ops = if self.config.top_down { self.pre_order(ir) } else { root.post_order(ir) };
        let is_graph = |region: &Region| {
            region.block_count(ir) > 1
                || !region.has_ssa_dominance(ir) && region.ops(ir).any(|op| !op.operands(ir).is_empty())
        };
        let graphs =
            ops.iter().filter(|op| !op.is_surely_plain(ir)).flat_map(|op| op.regions(ir)).filter(is_graph).collect();
        self.constants.clear();
        ops.retain(|&op| {
            op != root
                && !(self.config.share_constants
                    && op.has_trait(ir, Trait::ConstantLike)
                    && self.constants.adopt(ir, root, op) != op)
        });
        ops.retain(|op| self.allowed.as_ref().is_none_or(|allowed| allowed.contains(*op)));
        if self.config.top_down {
            ops.reverse();
        }
        self.queued = None;
        self.stack = ops;
        ir.take_changes(&self.listener, &mut self.changes);
        graphs
    }

    fn pre_order(&self, ir: &Ir) -> Vec<Op> {
        let (root, mut next) = (self.root, Some(self.root));
        let mut ops = Vec::with_capacity(
            root.regions(ir).filter_map(|region| region.entry(ir)).map(|block| 2 * block.op_count(ir)).sum(),
        );
        while let Some(op) = next {
            ops.push(op);
            let is_closed = self.skips_isolated
                && !op.is_surely_plain(ir)
                && op.has_trait(ir, Trait::IsolatedFromAbove)
                && op.parent(ir) == Some(root);
            next = if is_closed { op.next_outside(ir, root) } else { op.next_in_pre_order(ir, root) };
        }
        ops
    }

    /// Works through the queue. Returns whether anything changed, or nothing if the patterns would not stop.
    fn drain(&mut self, ir: &mut Ir) -> Option<bool> {
        let budget = REWRITE_BUDGET.0 + REWRITE_BUDGET.1 * self.stack.len() as u64;
        let (mut has_changed, mut rewrites, mut steps) = (false, 0, 0);
        while self.config.max_rewrites.is_none_or(|most| rewrites < most)
            && let Some(op) = self.stack.pop()
        {
            self.queued.iter_mut().for_each(|queued| queued.remove(op));
            if !op.is_live(ir) || op.block(ir).is_none() {
                continue;
            }
            if op.is_trivially_dead(ir) {
                trace_op(GREEDY_TRACE, ir, op, "erasing dead");
                ir.erase(op);
            } else if !self.fold(ir, op) {
                if !self.applicator.apply(ir, op) {
                    continue;
                }
                rewrites += 1;
            }
            (has_changed, steps) = (true, steps + 1);
            if steps > budget && self.config.max_rewrites.is_none() {
                return None;
            }
            self.requeue(ir);
        }
        Some(has_changed)
    }

    fn fold(&self, ir: &mut Ir, op: Op) -> bool {
        if !self.config.fold || op.has_trait(ir, Trait::ConstantLike) {
            return false;
        }
        let results = match ir.fold(op) {
            Some(Folded::Results(results)) if op.is_live(ir) => results,
            Some(_) if op.is_live(ir) => {
                trace_op(GREEDY_TRACE, ir, op, "folded in place");
                return true;
            }
            outcome => return outcome.is_some(),
        };
        trace_op(GREEDY_TRACE, ir, op, "folding");
        let values = Builder::before(ir, op).materialize_folded(op, &results);
        values.map(|values| ir.replace_op(op, &values)).is_some()
    }

    /// Queues what the latest edits may have made simpler.
    fn requeue(&mut self, ir: &mut Ir) {
        let mut changes = std::mem::take(&mut self.changes);
        ir.take_changes(&self.listener, &mut changes);
        for change in changes.drain(..) {
            match change {
                Change::Inserted(op) => {
                    if self.config.strictness == Strictness::ExistingAndNewOps {
                        self.allowed.get_or_insert_default().add(op);
                    }
                    self.push(ir, op);
                }
                Change::Modified(op) => self.push(ir, op),
                Change::UseDropped(value) if value.is_live(ir) => {
                    // With one user left or none, the op may now be dead, or fit a pattern that wants a single user.
                    // One op may have thousands of the uses, and drop them one by one.
                    let mut users = value.users(ir).take(32);
                    if users.next().is_none_or(|first| users.all(|user| user == first)) {
                        value.defining_op(ir).into_iter().for_each(|op| self.push(ir, op));
                    }
                }
                _ => {}
            }
        }
        self.changes = changes;
    }

    /// Queues `op` and the ops around it, if it is inside the root.
    fn push(&mut self, ir: &Ir, op: Op) {
        if !op.is_live(ir) {
            return;
        }
        let (start, queued) =
            (self.stack.len(), self.queued.get_or_insert_with(|| self.stack.iter().copied().collect()));
        for op in op.ancestors(ir) {
            if op == self.root {
                return;
            }
            if self.allowed.as_ref().is_none_or(|allowed| allowed.contains(op)) && queued.add(op) {
                self.stack.push(op);
            }
        }
        self.stack.drain(start..).for_each(|outside| queued.remove(outside));
    }
}

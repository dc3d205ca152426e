//! Solvers that iterate transfer functions to a fixed point, across branches, region branches and calls.
//!
//! A *sparse* analysis has a state for each SSA value, and a *dense* one for each program point. A client supplies a
//! [`Lattice`] and the transfer function of ordinary ops. The solver handles control flow.

mod backward;
mod dense;
mod forward;
mod reachability;

use std::collections::VecDeque;

pub use backward::{BackwardStates, SparseBackwardAnalysis, solve_backward};
pub use dense::{DenseAnalysis, DenseSolution, Direction};
pub use forward::{ForwardSolution, ForwardStates, SparseForwardAnalysis, solve_forward};
use lamella_core::{HandleMap, HandleSet, Op, Value};
pub use reachability::Reachability;

/// The states of an analysis, ordered from precise to conservative.
pub trait Lattice: Clone {
    /// Replaces `self` with the least upper bound of `self` and `other`, and returns whether it changed.
    fn join(&mut self, other: &Self) -> bool;

    /// Replaces [`Self::join`] for a state that has changed many times. A lattice with long ascending chains must
    /// override it with an upper bound that becomes stable after a few steps.
    fn widen(&mut self, other: &Self) -> bool {
        self.join(other)
    }
}

/// The lattice of an analysis that only computes which values get a state.
impl Lattice for () {
    fn join(&mut self, (): &Self) -> bool {
        false
    }
}

/// How often a state changes before it is widened, where control flow merges.
const MERGE_WIDENING_THRESHOLD: u8 = 8;
/// The same for the result of a transfer function. It is higher, so that the merges in a cycle are widened first.
const TRANSFER_WIDENING_THRESHOLD: u8 = 32;

/// A state, and how often it has changed.
struct Entry<S> {
    state: S,
    update_count: u8,
}

impl<S: Lattice> Entry<S> {
    fn new(state: S) -> Self {
        Self { state, update_count: 0 }
    }

    fn join(&mut self, other: &S, widening_threshold: u8) -> bool {
        let is_changed =
            if self.update_count < widening_threshold { self.state.join(other) } else { self.state.widen(other) };
        self.update_count = self.update_count.saturating_add(is_changed.into());
        is_changed
    }
}

/// The result of a sparse analysis. A value without a state is at the bottom of the lattice.
pub struct ValueStates<S> {
    indices: HandleMap<Value, u32>,
    entries: Vec<Entry<S>>,
}

impl<S> Default for ValueStates<S> {
    fn default() -> Self {
        Self { indices: HandleMap::default(), entries: Vec::new() }
    }
}

impl<S: Lattice> ValueStates<S> {
    /// The state of `value`.
    #[inline]
    pub fn get(&self, value: Value) -> Option<&S> {
        Some(&self.entries[self.indices.get(value)? as usize].state)
    }

    /// Joins `state` into that of `value`, and returns whether that changed.
    fn join(&mut self, value: Value, state: S, widening_threshold: u8) -> bool {
        if let Some(index) = self.indices.get(value) {
            return self.entries[index as usize].join(&state, widening_threshold);
        }
        self.indices.insert(value, self.entries.len() as u32);
        self.entries.push(Entry::new(state));
        true
    }
}

/// A queue of ops without duplicates.
#[derive(Default)]
struct Worklist {
    queue: VecDeque<Op>,
    queued: HandleSet<Op>,
}

impl Worklist {
    fn extend(&mut self, ops: impl IntoIterator<Item = Op>) {
        self.queue.extend(ops.into_iter().filter(|&op| self.queued.add(op)));
    }

    fn pop(&mut self) -> Option<Op> {
        self.queue.pop_front().inspect(|&op| self.queued.remove(op))
    }
}

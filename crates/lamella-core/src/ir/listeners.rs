//! Listeners: how drivers learn of edits, so that a pattern cannot forget to report one.
//!
//! Listeners form a stack. An edit is recorded once, for the innermost listener, and reaches the next one when that
//! listener takes its changes or is removed. Each therefore sees all edits since it was added, in order.

use super::{Ir, Op, Value};

/// An edit. The handles may have gone stale by the time that it is read.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Change {
    /// The op was put into a block, for the first time or not.
    Inserted(Op),
    /// The op's operands, successors, attributes, types or regions changed.
    Modified(Op),
    /// The op was erased. Nested ops are reported before their parent.
    Erased(Op),
    /// The value lost a use.
    UseDropped(Value),
    /// Every use of `old` is about to become a use of `new`.
    ValueReplaced {
        /// The value that loses its uses.
        old: Value,
        /// The value that gets them.
        new: Value,
    },
    /// The results of `old` are about to be replaced with results of `new`, and `old` erased.
    Replaced {
        /// The op that is erased.
        old: Op,
        /// The op that defines all replacement values.
        new: Op,
    },
}

/// A listener's depth in the stack of an [`Ir`].
#[must_use = "a listener records edits until it is removed"]
#[derive(Debug)]
pub struct Listener(usize);

impl Ir {
    /// Starts recording edits, for a new innermost listener.
    pub fn add_listener(&mut self) -> Listener {
        self.listeners.push(Vec::new());
        Listener(self.listeners.len() - 1)
    }

    /// Replaces the contents of `changes` with the edits since `listener` last asked.
    #[inline]
    #[track_caller]
    pub fn take_changes(&mut self, listener: &Listener, changes: &mut Vec<Change>) {
        assert_eq!(listener.0 + 1, self.listeners.len(), "only the innermost listener can take its changes");
        changes.clear();
        std::mem::swap(&mut self.listeners[listener.0], changes);
        if let Some(outer) = listener.0.checked_sub(1) {
            self.listeners[outer].extend_from_slice(changes);
        }
    }

    /// Removes `listener`, and any that were added after it.
    pub fn remove_listener(&mut self, listener: Listener) {
        self.truncate_listeners(listener.0);
    }

    /// Runs `work` without reporting or counting its edits. It may only edit ops that it makes, and must erase them.
    pub fn with_temporary_ops<R>(&mut self, work: impl FnOnce(&mut Self) -> R) -> R {
        let listeners = std::mem::take(&mut self.listeners);
        let edit_count = self.edit_count;
        let result = work(self);
        self.edit_count = edit_count;
        self.listeners = listeners;
        result
    }

    /// The number of listeners.
    pub fn listener_count(&self) -> usize {
        self.listeners.len()
    }

    /// Removes all but the outermost `count` listeners. Code that catches a panic of a driver needs this.
    pub fn truncate_listeners(&mut self, count: usize) {
        while self.listeners.len() > count {
            let changes = self.listeners.pop().unwrap_or_default();
            self.forward_changes(changes);
        }
    }

    /// Gives the innermost listener, if there is one, edits that were recorded elsewhere.
    pub(super) fn forward_changes(&mut self, changes: Vec<Change>) {
        if let Some(innermost) = self.listeners.last_mut() {
            innermost.extend(changes);
        }
    }

    /// Counts an edit, and reports it.
    #[inline]
    pub(super) fn record(&mut self, change: impl FnOnce(&Self) -> Change) {
        self.edit_count += 1;
        if !self.listeners.is_empty() {
            self.report(change(self));
        }
    }

    #[inline]
    pub(super) fn report(&mut self, change: Change) {
        if let Some(innermost) = self.listeners.last_mut() {
            innermost.push(change);
        }
    }

    #[inline]
    pub(super) fn record_modified(&mut self, op: Option<Op>) {
        match op {
            Some(op) => self.record(|_| Change::Modified(op)),
            None => self.edit_count += 1,
        }
    }
}

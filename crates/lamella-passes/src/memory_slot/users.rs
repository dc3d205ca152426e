//! The users of a slot that are erased with it, and the users that prevent its transformation.

use lamella_core::{Builder, Ir, Op, Use};
use rustc_hash::{FxHashMap, FxHashSet};

use super::RemovableUser;

/// A user that prevents the transformation of a slot.
pub struct BlockingUser(pub Op);

/// Whether no other operand of its op has the same value as `operand`.
pub fn is_only_use_in_op(ir: &Ir, operand: Use) -> bool {
    let value = operand.op.operand(ir, operand.position);
    operand.op.operands(ir).filter(|&other| other == value).count() == 1
}

/// The ops that are erased with a slot.
#[derive(Default)]
pub struct RemovableUsers {
    /// Each op follows the users of its results.
    pub ops: Vec<Op>,
    visited: FxHashSet<Op>,
}

impl RemovableUsers {
    /// Adds `root` and the transitive users of its results.
    pub fn insert(&mut self, ir: &Ir, root: Op) -> Result<(), BlockingUser> {
        let mut stack = vec![(root, false)];
        while let Some((op, is_expanded)) = stack.pop() {
            if is_expanded {
                self.ops.push(op);
            } else if self.visited.insert(op) {
                if !op.interface::<dyn RemovableUser>(ir).is_some_and(|user| user.is_removable(ir, op)) {
                    return Err(BlockingUser(op));
                }
                stack.push((op, true));
                stack.extend(op.results(ir).flat_map(|result| result.users(ir)).map(|user| (user, false)));
            }
        }
        Ok(())
    }

    pub fn contains(&self, op: Op) -> bool {
        self.visited.contains(&op)
    }

    /// Erases the ops.
    pub fn erase(&self, ir: &mut Ir) {
        for &op in &self.ops {
            if let Some(user) = op.interface::<dyn RemovableUser>(ir) {
                user.create_replacement(&mut Builder::before(ir, op), op);
            }
            ir.erase(op);
        }
    }
}

/// The allocations that could not be transformed, by blocking user. They are retried only when that user changes.
#[derive(Default)]
pub struct BlockedAllocations(FxHashMap<Op, Vec<Op>>);

impl BlockedAllocations {
    /// Records that `user` prevents the transformation of a slot of `allocation`.
    pub fn insert(&mut self, BlockingUser(user): BlockingUser, allocation: Op) {
        self.0.entry(user).or_default().push(allocation);
    }

    /// Moves to `worklist` the allocations that are blocked by `op`, which is about to change, or by its users.
    pub fn release(&mut self, ir: &Ir, op: Op, worklist: &mut impl Extend<Op>) {
        for user in op.results(ir).flat_map(|result| result.users(ir)).chain([op]) {
            worklist.extend(self.0.remove(&user).unwrap_or_default());
        }
    }
}

//! `sroa`

use std::collections::VecDeque;

use lamella_core::support::Shared;
use lamella_core::{Builder, Ir, Op};
use rustc_hash::FxHashSet;

use super::users::{BlockedAllocations, BlockingUser, RemovableUsers, is_only_use_in_op};
use super::{DestructurableAccessor, DestructurableAllocation, DestructurableSlot, InBoundsAccess};

/// Replaces each aggregate slot inside `root` with a slot for each of its used elements, recursively.
///
/// It returns the number of slots that it replaced.
pub fn destructure_slots(ir: &mut Ir, root: Op) -> usize {
    let mut slot_count = 0;
    let is_allocation = |&op: &Op| op != root && op.interface::<dyn DestructurableAllocation>(ir).is_some();
    let mut worklist: VecDeque<Op> = root.pre_order(ir).filter(is_allocation).collect();
    let mut blocked = BlockedAllocations::default();
    while let Some(allocation) = worklist.pop_front() {
        if !allocation.is_live(ir) {
            continue;
        }
        let Some(interface) = allocation.interface::<dyn DestructurableAllocation>(ir) else { continue };
        let mut has_changed = false;
        for slot in interface.destructurable_slots(ir, allocation) {
            if slot.slot.pointer.is_unused(ir) {
                continue;
            }
            let plan = match Destructuring::plan(ir, &slot) {
                Ok(plan) => plan,
                Err(user) => {
                    blocked.insert(user, allocation);
                    continue;
                }
            };
            for &op in plan.accessors.iter().map(|(op, _)| op).chain(&plan.removable_users.ops) {
                blocked.release(ir, op, &mut worklist);
            }
            plan.removable_users.erase(ir);
            let builder = &mut Builder::before(ir, allocation);
            let subslots = interface.create_subslots(builder, allocation, &slot, &plan.used_indices);
            for (op, accessor) in plan.accessors {
                accessor.rewire(&mut Builder::before(ir, op), op, &slot, &subslots);
            }
            worklist.extend(subslots.values().filter_map(|subslot| subslot.pointer.defining_op(ir)));
            has_changed = true;
            slot_count += 1;
        }
        if has_changed && allocation.is_unused(ir) {
            ir.erase(allocation);
        }
    }
    slot_count
}

/// The plan for one slot.
#[derive(Default)]
struct Destructuring {
    accessors: Vec<(Op, Shared<dyn DestructurableAccessor>)>,
    /// Ascending and without duplicates.
    used_indices: Vec<usize>,
    removable_users: RemovableUsers,
}

impl Destructuring {
    fn plan(ir: &Ir, slot: &DestructurableSlot) -> Result<Self, BlockingUser> {
        let mut plan = Self::default();
        let mut derived_slots = Vec::new();
        for operand in slot.slot.pointer.uses(ir) {
            if let Some(accessor) = operand.op.interface::<dyn DestructurableAccessor>(ir)
                && is_only_use_in_op(ir, operand)
                && let Some(rewiring) = accessor.plan_rewiring(ir, operand, slot)
            {
                plan.used_indices.extend(rewiring.used_indices);
                derived_slots.extend(rewiring.derived_slots);
                plan.accessors.push((operand.op, accessor));
            } else {
                plan.removable_users.insert(ir, operand.op)?;
            }
        }
        let mut visited = FxHashSet::default();
        while let Some(derived_slot) = derived_slots.pop() {
            if !visited.insert((derived_slot.pointer, derived_slot.element_type)) {
                continue;
            }
            for operand in derived_slot.pointer.uses(ir) {
                let access = operand.op.interface::<dyn InBoundsAccess>(ir);
                match access.and_then(|access| access.check_bounds(ir, operand, derived_slot)) {
                    Some(slots) => derived_slots.extend(slots),
                    None => plan.removable_users.insert(ir, operand.op)?,
                }
            }
        }
        if let Some(&(op, _)) = plan.accessors.iter().find(|(op, _)| plan.removable_users.contains(*op)) {
            return Err(BlockingUser(op));
        }
        plan.used_indices.sort_unstable();
        plan.used_indices.dedup();
        Ok(plan)
    }
}

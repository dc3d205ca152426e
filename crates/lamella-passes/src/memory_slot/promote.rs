//! `mem2reg`

use std::collections::BTreeMap;

use lamella_core::interfaces::Branch;
use lamella_core::support::Shared;
use lamella_core::{Block, Builder, InsertPoint, Ir, Op, Region, Value, ValueList};
use rustc_hash::{FxHashMap, FxHashSet};

use super::graph::DominanceGraph;
use super::reaching_definitions::{Access, Definition, ReachingDefinitions};
use super::users::{BlockedAllocations, BlockingUser, RemovableUsers, is_only_use_in_op};
use super::{MemorySlot, PromotableAccess, PromotableAllocation, RemovableUser};

/// What [`promote_slots`] did.
#[derive(Clone, Default, Debug)]
pub struct PromotionSummary {
    /// The number of promoted slots.
    pub slot_count: usize,
    /// The number of new block arguments.
    pub argument_count: usize,
    /// The regions that contained those slots, without duplicates.
    pub changed_regions: Vec<Region>,
}

/// Promotes the slots inside `root` to SSA values.
///
/// All loads and stores of a promoted slot are in the same region as its allocation.
pub fn promote_slots(ir: &mut Ir, root: Op) -> PromotionSummary {
    let is_allocation = |&op: &Op| op != root && op.interface::<dyn PromotableAllocation>(ir).is_some();
    let mut worklist: Vec<Op> = root.pre_order(ir).filter(is_allocation).collect();
    let mut graphs = FxHashMap::default();
    let mut blocked = BlockedAllocations::default();
    let mut summary = PromotionSummary::default();
    // Each iteration promotes slots that have no user in common, so that none invalidates the plan of another.
    while !worklist.is_empty() {
        let mut promotions = Vec::new();
        let mut planned_ops = FxHashSet::default();
        for allocation in std::mem::take(&mut worklist) {
            if !allocation.is_live(ir) || !planned_ops.insert(allocation) {
                continue;
            }
            let Some(interface) = allocation.interface::<dyn PromotableAllocation>(ir) else { continue };
            let Some(block) = allocation.block(ir) else { continue };
            let Some(region) = block.region(ir).filter(|region| region.has_ssa_dominance(ir)) else { continue };
            let graph = graphs.entry(region).or_insert_with(|| DominanceGraph::new(ir, region));
            for slot in interface.promotable_slots(ir, allocation) {
                if slot.pointer.is_unused(ir) {
                    continue;
                }
                let target = Target { allocation, interface: interface.clone(), block, slot };
                match Promotion::plan(ir, graph, target) {
                    Err(user) => blocked.insert(user, allocation),
                    Ok(promotion) if promotion.ops().any(|op| planned_ops.contains(&op)) => worklist.push(allocation),
                    Ok(promotion) => {
                        planned_ops.extend(promotion.ops());
                        promotions.push(promotion);
                        summary.changed_regions.push(region);
                    }
                }
            }
        }
        for op in promotions.iter().flat_map(Promotion::ops) {
            blocked.release(ir, op, &mut worklist);
        }
        add_block_arguments(ir, &mut promotions);
        for promotion in promotions {
            summary.slot_count += 1;
            summary.argument_count += promotion.arguments.len();
            promotion.apply(ir);
        }
    }
    summary.changed_regions.retain(|region| graphs.remove(region).is_some());
    summary
}

/// A slot, with its allocation.
struct Target {
    allocation: Op,
    interface: Shared<dyn PromotableAllocation>,
    /// The block of `allocation`.
    block: Block,
    slot: MemorySlot,
}

/// The plan for one slot.
struct Promotion {
    target: Target,
    definitions: ReachingDefinitions,
    removable_users: RemovableUsers,
    /// The new argument of each merge point, by block index.
    arguments: BTreeMap<usize, Value>,
    /// The new operands of branches, each with the definition that replaces it.
    placeholders: Vec<(Value, Definition)>,
}

impl Promotion {
    fn plan(ir: &Ir, graph: &DominanceGraph, target: Target) -> Result<Self, BlockingUser> {
        let mut accesses = Vec::new();
        let mut removable_users = RemovableUsers::default();
        for operand in target.slot.pointer.uses(ir) {
            let op = operand.op;
            if let Some(access) = op.interface::<dyn PromotableAccess>(ir) {
                if op.parent_region(ir) != target.block.region(ir) || !is_only_use_in_op(ir, operand) {
                    return Err(BlockingUser(op));
                }
                let kind = access.access_kind(ir, operand, target.slot).ok_or(BlockingUser(op))?;
                accesses.push(Access::new(ir, graph, op, kind));
            } else {
                removable_users.insert(ir, op)?;
            }
        }
        if let Some(access) = accesses.iter().find(|access| removable_users.contains(access.op)) {
            return Err(BlockingUser(access.op));
        }
        let definitions = ReachingDefinitions::compute(ir, graph, target.block, accesses)?;
        Ok(Self { target, definitions, removable_users, arguments: BTreeMap::new(), placeholders: Vec::new() })
    }

    /// The users that it erases.
    fn ops(&self) -> impl Iterator<Item = Op> {
        self.definitions.accesses.iter().map(|access| access.op).chain(self.removable_users.ops.iter().copied())
    }

    fn apply(self, ir: &mut Ir) {
        let Target { allocation, interface, block, slot } = self.target;
        let observers: Vec<_> = (self.removable_users.ops.iter())
            .filter(|op| op.operands(ir).any(|operand| operand == slot.pointer))
            .filter_map(|&op| Some((op, op.interface::<dyn RemovableUser>(ir)?)))
            .filter(|(op, user)| user.observes_values(ir, *op))
            .collect();
        let notify_observers = |ir: &mut Ir, point: InsertPoint, value: Value| {
            for (op, user) in &observers {
                let location = op.location(ir);
                user.observe_value(&mut Builder::at(ir, point, location), *op, value);
            }
        };
        let mut default_value = None;
        let mut resolve_definition = |ir: &mut Ir, stored_values: &[Option<Value>], definition| match definition {
            Definition::Default => *default_value.get_or_insert_with(|| {
                let point = InsertPoint::start(ir, block);
                let location = allocation.location(ir);
                interface.create_default_value(&mut Builder::at(ir, point, location), allocation, slot)
            }),
            Definition::Store(index) => stored_values[index].expect("`promote` returns the value that a store writes"),
            Definition::Merge(block_index) => self.arguments[&block_index],
        };

        let mut stored_values = Vec::new();
        for &Access { op, reaching_definition, .. } in &self.definitions.accesses {
            let old_value = reaching_definition.map(|definition| resolve_definition(ir, &stored_values, definition));
            let access = op.interface::<dyn PromotableAccess>(ir).expect("the plan found this interface");
            let new_value = access.promote(&mut Builder::before(ir, op), op, slot, old_value);
            if let Some(value) = new_value {
                notify_observers(ir, InsertPoint::Before(op), value);
            }
            stored_values.push(new_value);
            ir.erase(op);
        }
        for &(placeholder, definition) in &self.placeholders {
            let value = resolve_definition(ir, &stored_values, definition);
            ir.replace_all_uses(placeholder, value);
        }
        for (block_index, merge_point) in &self.definitions.merge_points {
            let point = InsertPoint::start(ir, merge_point.block);
            notify_observers(ir, point, self.arguments[block_index]);
        }
        self.removable_users.erase(ir);
        if allocation.is_unused(ir) {
            ir.erase(allocation);
        }
    }
}

/// Adds an argument to each merge point, and placeholder operands to its predecessors.
///
/// The operand list of a branch is rebuilt once for all slots, which keeps the time linear in the number of slots.
fn add_block_arguments(ir: &mut Ir, promotions: &mut [Promotion]) {
    let mut branches = Vec::new();
    let mut new_operands: FxHashMap<Op, BTreeMap<usize, ValueList>> = FxHashMap::default();
    for promotion in promotions {
        let MemorySlot { pointer, element_type } = promotion.target.slot;
        let location = pointer.location(ir);
        for (&block_index, merge_point) in &promotion.definitions.merge_points {
            promotion.arguments.insert(block_index, ir.add_argument(merge_point.block, element_type, location));
            for &(edge, definition) in &merge_point.edges {
                let placeholder = ir.create_placeholder(element_type);
                promotion.placeholders.push((placeholder, definition));
                let successors = new_operands.entry(edge.op).or_default();
                if successors.is_empty() {
                    branches.push(edge.op);
                }
                successors.entry(edge.position).or_default().push(placeholder);
            }
        }
    }
    for op in branches {
        let branch = op.interface::<dyn Branch>(ir).expect("the plan found this interface");
        let mut successors = new_operands.remove(&op).unwrap_or_default();
        for (&successor_index, operands) in &mut successors {
            *operands = branch.operands(ir, op, successor_index).chain(operands.iter().copied()).collect();
        }
        branch.set_operands_of_each(ir, op, successors.iter().map(|(&index, operands)| (index, &operands[..])));
    }
}

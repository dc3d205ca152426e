//! The values that are live at the start and at the end of each block.

use lamella_core::interfaces::RegionBranch;
use lamella_core::{Block, Ir, Op, Region, Value};
use rustc_hash::{FxHashMap, FxHashSet};

type ValuesByBlock = FxHashMap<Block, FxHashSet<Value>>;

/// A value is live at a point of a region if a path within that region leads to a use without passing the definition.
/// A use inside an op counts as a use by that op.
#[derive(Default, Debug)]
pub struct BlockLiveness {
    live_in: ValuesByBlock,
    live_out: ValuesByBlock,
}

impl BlockLiveness {
    /// Analyzes the blocks inside `root`. The time is linear in the number of uses and the size of the result.
    pub fn new(ir: &Ir, root: Op) -> Self {
        let mut liveness = Self::default();
        let mut worklist = Vec::new();
        for user in root.pre_order(ir).skip(1) {
            for value in user.operands(ir) {
                worklist.extend(user.block(ir));
                while let Some(block) = worklist.pop() {
                    if value.block(ir) == Some(block) || !liveness.live_in.entry(block).or_default().insert(value) {
                        continue;
                    }
                    for predecessor in block.predecessors(ir) {
                        liveness.live_out.entry(predecessor).or_default().insert(value);
                        worklist.push(predecessor);
                    }
                    if value.region(ir) != block.region(ir) {
                        let parent = block.parent_op(ir).filter(|&parent| parent != root);
                        worklist.extend(parent.and_then(|parent| parent.block(ir)));
                    }
                }
            }
        }
        liveness
    }

    /// The values that are live at the start of `block`, without its arguments, in no particular order.
    pub fn live_in(&self, block: Block) -> impl Iterator<Item = Value> {
        self.live_in.get(&block).into_iter().flatten().copied()
    }

    /// The values that are live at the start of a successor of `block`, in no particular order.
    pub fn live_out(&self, block: Block) -> impl Iterator<Item = Value> {
        self.live_out.get(&block).into_iter().flatten().copied()
    }

    /// Whether no use of `value` can execute after `op`, not even in a later iteration of an enclosing loop.
    ///
    /// The definition of `value` must be inside the root and dominate `op`.
    pub fn is_dead_after(&self, ir: &Ir, value: Value, op: Op) -> bool {
        for current in op.ancestors(ir) {
            let (Some(block), Some(region)) = (current.block(ir), current.parent_region(ir)) else { break };
            let mut users = value.users(ir).filter_map(|user| block.ancestor_of(ir, user));
            if self.live_out.get(&block).is_some_and(|values| values.contains(&value))
                || users.any(|user| user != current && current.is_before(ir, user))
            {
                return false;
            }
            let Some(parent) = current.parent(ir).filter(|_| value.region(ir) != Some(region)) else { break };
            let is_used_inside = value.users(ir).any(|user| user != parent && parent.contains(ir, user));
            if is_used_inside && !is_final_region(ir, parent, region) {
                return false;
            }
        }
        true
    }
}

/// Whether control always leaves `op` after its region `region`.
fn is_final_region(ir: &Ir, op: Op, region: Region) -> bool {
    let successors = op.interface::<dyn RegionBranch>(ir).map(|branch| branch.successors(ir, op, Some(region)));
    successors.is_some_and(|successors| successors.iter().all(|successor| successor.region.is_none()))
}

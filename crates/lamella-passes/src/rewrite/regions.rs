//! Simplifying the blocks of regions.

use std::hash::{BuildHasher, Hash, Hasher};

use lamella_core::interfaces::Branch;
use lamella_core::{Block, HandleSet, Ir, Mapping, Op, Region, Trait, Value, ValueDef, ValueList};
use rustc_hash::{FxBuildHasher, FxHashMap, FxHashSet, FxHasher};

/// Removes what is dead inside `root`, if it has any of the `graphs` in which dead things can keep each other alive.
pub(super) fn simplify(ir: &mut Ir, root: Op, graphs: &[Region], merges_blocks: bool) -> bool {
    let before = ir.edit_count();
    for &region in graphs {
        if region.is_live(ir) {
            erase_unreachable_blocks(ir, region);
        }
    }
    if !graphs.is_empty() {
        erase_dead_code(ir, root);
    }
    for &region in graphs.iter().filter(|_| merges_blocks) {
        if region.is_live(ir) {
            merge_equal_blocks(ir, region);
        }
    }
    ir.edit_count() != before
}

/// Erases the blocks that the entry of `region` does not reach, and returns whether there were any.
pub fn erase_unreachable_blocks(ir: &mut Ir, region: Region) -> bool {
    let Some(entry) = region.is_live(ir).then(|| region.entry(ir)).flatten() else { return false };
    let (mut reached, mut pending) = (FxHashSet::from_iter([entry]), vec![entry]);
    while let Some(block) = pending.pop() {
        pending.extend(block.successors(ir).filter(|&next| reached.insert(next)));
    }
    let dead: Vec<Block> = region.blocks(ir).filter(|block| !reached.contains(block)).collect();
    if dead.is_empty() {
        return false;
    }
    // They may branch to each other, so they go together.
    let bin = ir.create_region();
    dead.iter().for_each(|&block| ir.insert_block(block, bin, None));
    ir.clear_region(bin);
    true
}

#[derive(Default)]
struct Liveness {
    ops: HandleSet<Op>,
    values: HandleSet<Value>,
    pending: Vec<Value>,
}

impl Liveness {
    fn keep_value(&mut self, value: Value) {
        if self.values.add(value) {
            self.pending.push(value);
        }
    }

    fn keep_op(&mut self, ir: &Ir, op: Op) {
        if !self.ops.add(op) {
            return;
        }
        let branch = op.interface::<dyn Branch>(ir);
        let forwarded = branch.as_ref().and_then(|branch| {
            Some(branch.operand_range(ir, op, op.successors(ir).len().checked_sub(1).map(|_| 0)?).start)
        });
        op.operands(ir).take(forwarded.unwrap_or(usize::MAX)).for_each(|operand| self.keep_value(operand));
        op.successors(ir)
            .filter(|_| branch.is_none())
            .flat_map(|block| block.arguments(ir))
            .for_each(|argument| self.keep_value(argument));
    }

    fn propagate(&mut self, ir: &Ir) {
        while let Some(value) = self.pending.pop() {
            match value.def(ir) {
                ValueDef::Result(op, _) => self.keep_op(ir, op),
                ValueDef::Argument(block, position) => {
                    let passed = block.uses(ir).filter_map(|edge| {
                        edge.op.interface::<dyn Branch>(ir)?.operands(ir, edge.op, edge.position).get(position)
                    });
                    passed.for_each(|operand| self.keep_value(operand));
                }
                ValueDef::Placeholder => {}
            }
        }
    }
}

/// Erases the ops and block arguments inside `root` that nothing with an effect depends on, cycles included.
pub fn erase_dead_code(ir: &mut Ir, root: Op) {
    let (ops, mut live) = (root.post_order(ir), Liveness::default());
    for &op in ops.iter().filter(|&&op| op != root) {
        if op.has_trait(ir, Trait::Terminator) || !op.would_be_trivially_dead(ir) {
            live.keep_op(ir, op);
        }
    }
    live.propagate(ir);
    let blocks: Vec<Block> =
        ops.iter().flat_map(|op| op.regions(ir)).flat_map(|region| region.blocks(ir).skip(1)).collect();
    for block in blocks {
        let is_dead: Vec<bool> = block.arguments(ir).map(|argument| !live.values.contains(argument)).collect();
        if !is_dead.contains(&true) {
            continue;
        }
        for edge in block.uses(ir).collect::<Vec<_>>() {
            let Some(branch) = edge.op.interface::<dyn Branch>(ir) else { continue };
            let kept = branch.operands(ir, edge.op, edge.position).zip(&is_dead).filter(|(_, is_dead)| !**is_dead);
            branch.set_operands(ir, edge.op, edge.position, &kept.map(|(operand, _)| operand).collect::<ValueList>());
        }
        ir.erase_arguments(block, |position| is_dead[position]);
    }
    for op in ops.into_iter().rev() {
        if op != root && op.is_live(ir) && !live.ops.contains(op) {
            ir.erase(op);
        }
    }
}

/// Makes the branches to a block go to an earlier one that does exactly the same.
fn merge_equal_blocks(ir: &mut Ir, region: Region) {
    let mut by_hash = FxHashMap::<u64, Vec<Block>>::default();
    for block in region.blocks(ir).skip(1).collect::<Vec<_>>() {
        let defined = block.arguments(ir).chain(block.ops(ir).flat_map(|op| op.results(ir)));
        if defined.flat_map(|value| value.users(ir)).any(|user| block.ancestor_of(ir, user).is_none()) {
            continue;
        }
        let alike = by_hash.entry(block_hash(ir, block)).or_default();
        match alike.iter().find(|&&earlier| are_equal(ir, earlier, block)) {
            Some(&earlier) => {
                ir.replace_block_uses(block, earlier);
                ir.erase_block(block);
            }
            None => alike.push(block),
        }
    }
}

/// A hash that is the same for blocks that [`are_equal`].
fn block_hash(ir: &Ir, block: Block) -> u64 {
    let mut hasher = FxHasher::default();
    for op in block.ops(ir) {
        // A sum, since the order of operands may not matter.
        let outer = op.operands(ir).filter(|operand| operand.block(ir) != Some(block));
        let outer = outer.map(|operand| FxBuildHasher.hash_one(operand)).fold(0, u64::wrapping_add);
        (op.shape_hash(ir), outer).hash(&mut hasher);
        op.successors(ir).for_each(|successor| successor.hash(&mut hasher));
    }
    hasher.finish()
}

fn are_equal(ir: &Ir, a: Block, b: Block) -> bool {
    let mut mapping = Mapping::default();
    mapping.map_values(a.arguments(ir), b.arguments(ir));
    a.arguments(ir).types().eq(b.arguments(ir).types())
        && a.ops(ir).zip(b.ops(ir)).all(|(a, b)| {
            mapping.map_values(a.results(ir), b.results(ir));
            a.is_equivalent_under(ir, b, &mut mapping)
        })
}

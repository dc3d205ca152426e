//! `sccp`: replaces the values that sparse conditional constant propagation finds to be constant.

use lamella_analysis::CallGraph;
use lamella_analysis::constant_propagation::{ConstantState, propagate_constants};
use lamella_core::{Block, Ir, Op, Value};

use crate::rewrite::ConstantPool;

pub fn run(ir: &mut Ir, root: Op) {
    let calls = CallGraph::new(ir, root);
    let states = propagate_constants(ir, root, &calls).states;
    let mut pool = ConstantPool::default();
    let mut replace_with_constant = |ir: &mut Ir, value: Value| {
        let ConstantState::Constant { value: constant, producer } = *states.get(value)? else { return None };
        let replacement = pool.materialize(ir, root, producer, value, constant)?;
        ir.replace_all_uses(value, replacement);
        Some(())
    };
    let mut stack = Vec::new();
    push_blocks(ir, root, &mut stack);
    while let Some(block) = stack.pop() {
        for op in block.ops(ir).collect::<Vec<_>>() {
            let results = op.results(ir).to_list();
            let replaced_count = results.iter().filter_map(|&result| replace_with_constant(ir, result)).count();
            if replaced_count > 0 && replaced_count == results.len() && op.would_be_trivially_dead(ir) {
                ir.erase(op);
            } else {
                push_blocks(ir, op, &mut stack);
            }
        }
        for argument in block.arguments(ir).to_list() {
            replace_with_constant(ir, argument);
        }
    }
}

/// Pushes the blocks of `op`, so that those of each region are popped in order.
fn push_blocks(ir: &Ir, op: Op, stack: &mut Vec<Block>) {
    for region in op.regions(ir) {
        let start = stack.len();
        stack.extend(region.blocks(ir));
        stack[start..].reverse();
    }
}

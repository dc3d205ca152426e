//! `remove-dead-values`: removes ops, block arguments, function arguments and function results that are not live.
//!
//! The signature of a region branch op is not changed here. Its dead forwarded operands become `ub.poison`, so that its
//! own canonicalization patterns can remove them.

mod signatures;

use std::sync::Arc;

use lamella_analysis::CallGraph;
use lamella_analysis::constant_propagation::propagate_constants;
use lamella_analysis::control_flow::region_edges;
use lamella_analysis::dataflow::Reachability;
use lamella_analysis::liveness::ValueLiveness;
use lamella_core::interfaces::{Branch, RegionBranch};
use lamella_core::{Block, Builder, Diagnostic, Ir, Op, OpName, OpState, Trait, Value, ValueList, Walk, WalkOrder};
use rustc_hash::{FxHashMap, FxHashSet};
use signatures::{SignatureChanges, retain_changeable_functions};

use crate::manager::{PassInfo, PassResult};
use crate::rewrite::{GreedyConfig, PatternSet, apply_to_ops};

pub const INFO: PassInfo = PassInfo {
    name: "remove-dead-values",
    summary: "Remove ops, arguments and results that cannot influence the program",
    options: &[("canonicalize", "true", "Apply the canonicalization patterns of region branch ops afterwards")],
    create: |options| {
        let canonicalize: bool = options.get("canonicalize")?;
        Ok(Arc::new(move |ir: &mut Ir, root: Op| run(ir, root, canonicalize)))
    },
};

fn run(ir: &mut Ir, root: Op, canonicalize: bool) -> PassResult {
    if ir.load_dialect("ub").is_none() {
        let message = "'remove-dead-values' creates 'ub.poison' ops, but the context has no 'ub' dialect";
        return Err(Diagnostic::error(root.location(ir), message).into());
    }
    let mut calls = CallGraph::new(ir, root);
    retain_changeable_functions(ir, &mut calls);
    let reachability = propagate_constants(ir, root, &calls).reachability;
    let liveness = ValueLiveness::new(ir, root, &calls, &reachability);
    let OpPartition { retained, dead } = partition_ops(ir, root, &reachability, &liveness);
    let signatures = SignatureChanges::new(ir, &retained, &calls, &liveness);
    let blocks = find_shrinkable_blocks(ir, root, &retained, &liveness);

    // Once the retained ops use no dead value, the definitions can be removed.
    let poison = OpName::new(ir, "ub.poison");
    for &op in &retained {
        remove_successor_operands(ir, op, &blocks, &liveness);
        signatures.remove_operands(ir, op);
        replace_dead_operands(ir, op, poison, &liveness);
    }
    for op in dead.into_iter().rev() {
        ir.erase(op);
    }
    for block in blocks {
        let arguments = block.arguments(ir).to_list();
        ir.erase_arguments(block, |index| !liveness.is_live(arguments[index]));
    }
    for &op in &retained {
        signatures.remove_definitions(ir, op);
    }
    if canonicalize {
        canonicalize_region_branches(ir, root);
    }
    Ok(())
}

/// The ops inside a root, in pre-order, without those inside a dead op.
#[derive(Default)]
struct OpPartition {
    retained: Vec<Op>,
    dead: Vec<Op>,
}

fn partition_ops(ir: &Ir, root: Op, reachability: &Reachability, liveness: &ValueLiveness) -> OpPartition {
    let mut partition = OpPartition::default();
    root.walk(ir, WalkOrder::Pre, |op| {
        if op == root {
            return Walk::Advance;
        }
        let is_terminator = op.next(ir).is_none() && op.might_have_trait(ir, Trait::Terminator);
        if !is_terminator && (!reachability.contains_op(ir, op) || liveness.is_dead_op(ir, op)) {
            partition.dead.push(op);
            Walk::Skip
        } else {
            partition.retained.push(op);
            Walk::Advance
        }
    });
    partition
}

/// The blocks other than entries that have a dead argument, and only predecessors that can omit its operand.
fn find_shrinkable_blocks(ir: &Ir, root: Op, retained: &[Op], liveness: &ValueLiveness) -> FxHashSet<Block> {
    let regions = retained.iter().chain([&root]).flat_map(|op| op.regions(ir));
    regions
        .flat_map(|region| region.blocks(ir).skip(1))
        .filter(|block| block.arguments(ir).any(|argument| !liveness.is_live(argument)))
        .filter(|block| block.uses(ir).all(|edge| edge.op.interface::<dyn Branch>(ir).is_some()))
        .collect()
}

/// Removes the operands that `op` forwards to the dead arguments of `blocks`.
fn remove_successor_operands(ir: &mut Ir, op: Op, blocks: &FxHashSet<Block>, liveness: &ValueLiveness) {
    let Some(branch) = op.interface::<dyn Branch>(ir) else { return };
    let mut changes: Vec<(usize, ValueList)> = Vec::new();
    for (index, block) in op.successors(ir).enumerate().filter(|(_, block)| blocks.contains(block)) {
        let pairs = branch.operands(ir, op, index).zip(block.arguments(ir));
        changes.push((index, pairs.filter(|pair| liveness.is_live(pair.1)).map(|pair| pair.0).collect()));
    }
    branch.set_operands_of_each(ir, op, changes.iter().map(|(index, operands)| (*index, &operands[..])));
}

/// Replaces with poison each operand of `op` that is dead, or that is forwarded only to dead values.
fn replace_dead_operands(ir: &mut Ir, op: Op, poison: OpName, liveness: &ValueLiveness) {
    let mut has_live_target = FxHashMap::<usize, bool>::default();
    for edge in region_edges(ir, op) {
        *has_live_target.entry(edge.operand_index).or_default() |= liveness.is_live(edge.target);
    }
    for (index, operand) in op.operands(ir).to_list().into_iter().enumerate() {
        if !liveness.is_live(operand) || has_live_target.get(&index) == Some(&false) {
            let replacement = create_poison(ir, op, poison, operand);
            ir.set_operand(op, index, replacement);
        }
    }
}

fn create_poison(ir: &mut Ir, user: Op, poison: OpName, replaced: Value) -> Value {
    let mut state = OpState::new(ir, poison, user.location(ir));
    state.result_types.push(replaced.ty(ir));
    let op = Builder::before(ir, user).create(&mut state);
    op.result(ir, 0)
}

fn canonicalize_region_branches(ir: &mut Ir, root: Op) {
    let ops: Vec<Op> = root.pre_order(ir).skip(1).filter(|op| op.interface::<dyn RegionBranch>(ir).is_some()).collect();
    let mut patterns = PatternSet::new();
    for name in ops.iter().map(|op| op.name(ir)).collect::<FxHashSet<_>>() {
        for pattern in name.model(ir).patterns.iter() {
            patterns.add(Some(name), pattern.clone());
        }
    }
    apply_to_ops(ir, root, &ops, &patterns, &GreedyConfig::default());
}

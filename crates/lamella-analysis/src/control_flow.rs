//! How branches, region branches and calls forward their operands to other values.

use std::ops::Range;

use lamella_core::interfaces::{Branch, Call, RegionBranch, RegionSuccessors};
use lamella_core::{Ir, Op, Region, Value, ValueDef, ValueList};
use smallvec::SmallVec;

/// An operand whose value becomes that of a block argument or result.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub struct ForwardingEdge {
    /// The index of the operand.
    pub operand_index: usize,
    /// The block argument or result.
    pub target: Value,
}

/// A short list of edges.
pub type ForwardingEdges = SmallVec<ForwardingEdge, 4>;

fn create_edges(indices: Range<usize>, targets: impl Iterator<Item = Value>) -> impl Iterator<Item = ForwardingEdge> {
    indices.zip(targets).map(|(operand_index, target)| ForwardingEdge { operand_index, target })
}

/// The terminators that leave `region`: the last ops of its blocks that have no successors.
pub fn exit_terminators(ir: &Ir, region: Region) -> impl Iterator<Item = Op> {
    region.blocks(ir).filter_map(|block| block.last_op(ir)).filter(|last| last.successors(ir).len() == 0)
}

/// The edges from `op` to the arguments of its successor blocks, if it is a [`Branch`].
pub fn branch_edges(ir: &Ir, op: Op) -> ForwardingEdges {
    let Some(branch) = op.interface::<dyn Branch>(ir) else { return ForwardingEdges::new() };
    let successors = op.successors(ir).enumerate();
    successors
        .flat_map(|(index, block)| create_edges(branch.operand_range(ir, op, index), block.arguments(ir)))
        .collect()
}

/// The edges from `op` to region arguments and results, if it is a [`RegionBranch`] or a terminator of one.
pub fn region_edges(ir: &Ir, op: Op) -> ForwardingEdges {
    let mut edges = ForwardingEdges::new();
    let mut add_edges = |owner: Op, indices: Range<usize>, successors: RegionSuccessors| {
        for successor in successors {
            edges.extend(create_edges(indices.clone(), successor.inputs(ir, owner)));
        }
    };
    if let Some(branch) = op.interface::<dyn RegionBranch>(ir) {
        add_edges(op, branch.entry_operands(ir, op), branch.successors(ir, op, None));
    } else if op.next(ir).is_none()
        && let Some(terminator) = op.region_terminator(ir)
        && let Some(parent) = op.parent(ir)
        && let Some(branch) = parent.interface::<dyn RegionBranch>(ir)
    {
        add_edges(parent, terminator.forwarded_operands(ir, op), branch.successors(ir, parent, op.parent_region(ir)));
    }
    edges
}

/// The indices of the operands that `op` passes to its callee, if it is a [`Call`].
pub fn call_argument_range(ir: &Ir, op: Op) -> Option<Range<usize>> {
    let arguments = op.interface::<dyn Call>(ir)?.arguments(ir, op);
    let operands = op.operands(ir);
    let mut candidates = (0..=operands.len().checked_sub(arguments.len())?).map(|start| start..start + arguments.len());
    candidates.find(|range| operands.clone().slice(range.clone()).eq(arguments.clone()))
}

/// The edges from `call` to the arguments of the body of `callee`.
pub fn call_edges(ir: &Ir, call: Op, callee: Op) -> ForwardingEdges {
    let (Some(indices), Some(body)) = (call_argument_range(ir, call), callee.callable_body(ir)) else {
        return ForwardingEdges::new();
    };
    create_edges(indices, body.arguments(ir)).collect()
}

/// The operands that branches and region branches forward to `value`. `None` if it can also be something else.
pub fn incoming_values(ir: &Ir, value: Value) -> Option<ValueList> {
    match value.def(ir) {
        ValueDef::Result(op, index) => incoming_region_values(ir, op, None, index),
        ValueDef::Argument(block, index) if block.is_entry(ir) => {
            incoming_region_values(ir, block.parent_op(ir)?, block.region(ir), index)
        }
        ValueDef::Argument(block, index) => block
            .uses(ir)
            .map(|edge| edge.op.interface::<dyn Branch>(ir)?.operands(ir, edge.op, edge.position).get(index))
            .collect(),
        ValueDef::Placeholder => None,
    }
}

/// The operands that are forwarded to argument `index` of the region `target` of `op`, or with `None` to that result.
fn incoming_region_values(ir: &Ir, op: Op, target: Option<Region>, index: usize) -> Option<ValueList> {
    let branch = op.interface::<dyn RegionBranch>(ir)?;
    let mut values = ValueList::new();
    for source in [None].into_iter().chain(op.regions(ir).map(Some)) {
        for successor in branch.successors(ir, op, source).into_iter().filter(|successor| successor.region == target) {
            let offset = successor.input_range.contains(&index).then(|| index - successor.input_range.start)?;
            let Some(region) = source else {
                values.push(branch.operands(ir, op).get(offset)?);
                continue;
            };
            for terminator in exit_terminators(ir, region) {
                values.push(terminator.region_terminator(ir)?.operands(ir, terminator).get(offset)?);
            }
        }
    }
    Some(values)
}

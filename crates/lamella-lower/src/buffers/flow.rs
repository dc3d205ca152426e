//! How control flow and views pass tensors and memrefs from one SSA value to another.

use std::ops::Range;

use lamella_core::interfaces::{Branch, EffectKind, LoopLike, RegionBranch};
use lamella_core::{Ir, Op, Trait, Value, ValueList};
use lamella_dialects::{affine, bufferization, memref, scf};

/// Consecutive operands of an op, and the block arguments or results that receive them.
pub struct Edge {
    pub operand_range: Range<usize>,
    pub targets: ValueList,
}

/// Whether `op` is structured control flow whose operands, region arguments and results can be retyped and extended.
pub fn is_structured(ir: &Ir, op: Op) -> bool {
    op.region_count(ir) > 0
        && op.interface::<dyn RegionBranch>(ir).is_some()
        && (matches!(op.name(ir).dialect_name(ir), "scf" | "affine") || op.is::<memref::AllocaScopeOp>(ir))
        && !op.is::<scf::ForallOp>(ir)
        && !op.is::<scf::ParallelOp>(ir)
        && !op.is::<affine::AffineParallelOp>(ir)
}

/// Whether `op` only forwards tensors and memrefs: to its regions, its successors or its parent.
pub fn is_control_flow(ir: &Ir, op: Op) -> bool {
    is_structured(ir, op)
        || op.has_trait(ir, Trait::Terminator) && op.parent(ir).is_some_and(|parent| is_structured(ir, parent))
        || op.interface::<dyn Branch>(ir).is_some()
}

/// The edges that start at `op`, which must be [control flow](is_control_flow). A branch has one per successor.
pub fn collect_edges(ir: &Ir, op: Op) -> Vec<Edge> {
    if let Some(branch) = op.interface::<dyn Branch>(ir) {
        let successors = op.successors(ir).enumerate();
        return successors
            .map(|(index, block)| Edge {
                operand_range: branch.operand_range(ir, op, index),
                targets: block.arguments(ir).to_list(),
            })
            .collect();
    }
    let is_entry = is_structured(ir, op);
    let Some(owner) = (if is_entry { Some(op) } else { op.parent(ir) }) else { return Vec::new() };
    let arguments = |region_index| owner.region(ir, region_index).arguments(ir);
    let target_lists = if op.is::<scf::ConditionOp>(ir) {
        vec![arguments(1), owner.results(ir)]
    } else if owner.is::<scf::WhileOp>(ir) {
        vec![arguments(0)]
    } else if let Some(interface) = owner.interface::<dyn LoopLike>(ir) {
        vec![interface.iter_args(ir, owner), owner.results(ir)]
    } else if is_entry {
        Vec::new()
    } else {
        vec![owner.results(ir)]
    };
    // The forwarded operands come last in each of these ops.
    let operand_count = op.operands(ir).len();
    target_lists
        .into_iter()
        .map(|targets| Edge {
            operand_range: operand_count.saturating_sub(targets.len())..operand_count,
            targets: targets.to_list(),
        })
        .collect()
}

/// The memref that `view` is a view of.
pub fn find_view_source(ir: &Ir, view: Value) -> Option<Value> {
    let op = view.defining_op(ir)?;
    if op.is::<memref::DistinctObjectsOp>(ir) {
        return op.operands(ir).get(op.results(ir).position(|result| result == view)?);
    }
    let source = if op.is::<memref::TransposeOp>(ir) { Some(op.operand(ir, 0)) } else { view.view_source(ir) };
    source.filter(|source| source.ty(ir).is_memref(ir))
}

/// The memref that `buffer` is a view of, through all views.
pub fn find_view_root(ir: &Ir, buffer: Value) -> Value {
    // Views may form a cycle in unreachable code.
    const MAX_VIEW_DEPTH: usize = 1 << 16;
    std::iter::successors(Some(buffer), |&view| find_view_source(ir, view))
        .take(MAX_VIEW_DEPTH)
        .last()
        .unwrap_or(buffer)
}

/// What an op does with a memref operand that it neither forwards nor makes a view of.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Access {
    /// It reads the elements or the metadata.
    Read,
    /// It may also write the elements.
    Write,
    /// It frees the memref, or exposes its address.
    Release,
    /// It may keep a reference to the memref.
    Capture,
}

/// What `op` does with its operand `buffer`.
pub fn classify_access(ir: &Ir, op: Op, buffer: Value) -> Access {
    if op.is::<memref::DimOp>(ir)
        || op.is::<memref::RankOp>(ir)
        || op.is::<memref::PrefetchOp>(ir)
        || op.is::<affine::AffinePrefetchOp>(ir)
        || op.is::<bufferization::CloneOp>(ir)
        || op.is::<memref::ReshapeOp>(ir) && op.operand(ir, 0) != buffer
    {
        return Access::Read;
    }
    if op.is::<memref::DeallocOp>(ir)
        || op.is::<memref::ReallocOp>(ir)
        || op.is::<bufferization::DeallocOp>(ir)
        || op.is::<memref::ExtractAlignedPointerAsIndexOp>(ir)
    {
        return Access::Release;
    }
    let ty = buffer.ty(ir);
    let effects = op.own_effects(ir).unwrap_or_default();
    let has_effect = |kind| effects.iter().any(|effect| effect.kind == kind && effect.value == Some(buffer));
    let may_be_stored = op.operands(ir).types().any(|other| other.element_type(ir) == Some(ty));
    let may_be_returned = op
        .results(ir)
        .types()
        .any(|result| (result.is_memref(ir) || result.is_tensor(ir)) && ty.element_type(ir) != Some(result));
    if may_be_stored || may_be_returned || op.has_trait(ir, Trait::Terminator) {
        Access::Capture
    } else if has_effect(EffectKind::Free) {
        Access::Release
    } else if has_effect(EffectKind::Write) {
        Access::Write
    } else if has_effect(EffectKind::Read) {
        Access::Read
    } else {
        Access::Capture
    }
}

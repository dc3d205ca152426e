//! `loop-invariant-code-motion`

use std::collections::VecDeque;

use lamella_core::interfaces::{Effects, LoopBounds, LoopLike, Speculatability};
use lamella_core::{HandleSet, InsertPoint, Ir, Op, Trait, Value};

pub fn run(ir: &mut Ir, root: Op) {
    for op in root.post_order(ir) {
        let Some(interface) = op.interface::<dyn LoopLike>(ir).filter(|_| op != root) else { continue };
        let has_iteration =
            interface.bounds(ir, op).is_some_and(|all| all.iter().all(|bounds| is_nonempty(ir, bounds)));
        // Only an op that cannot be speculated needs it.
        let mut executed: Option<HandleSet<Op>> = None;
        let mut pending: VecDeque<Op> = op.regions(ir).flat_map(|region| region.ops(ir)).collect();
        while let Some(inner) = pending.pop_front() {
            if inner.parent(ir) == Some(op)
                && is_invariant(ir, op, inner)
                && (inner.is_speculatable(ir)
                    || has_iteration && executed.get_or_insert_with(|| collect_executed_ops(ir, op)).contains(inner))
            {
                ir.insert(inner, InsertPoint::Before(op));
                pending.extend(
                    inner.results(ir).flat_map(|result| result.users(ir)).filter(|user| user.parent(ir) == Some(op)),
                );
            }
        }
    }
}

/// Whether constants show that `bounds` give an iteration, both as signed and as unsigned numbers.
fn is_nonempty(ir: &Ir, bounds: &LoopBounds) -> bool {
    let constants = bounds.lower.constant_i64(ir).zip(bounds.upper.constant_i64(ir));
    constants.is_some_and(|(lower, upper)| (0..upper).contains(&lower))
}

/// The ops that the first iteration of `loop_op` is sure to execute.
fn collect_executed_ops(ir: &Ir, loop_op: Op) -> HandleSet<Op> {
    // An assertion, a call or an endless inner loop may guard the ops after it.
    let is_transparent = |op: &Op| {
        op.pre_order(ir).all(|inner| {
            let accesses_operands = |effects: Effects| effects.iter().all(|effect| effect.value.is_some());
            inner.own_effects(ir).is_some_and(accesses_operands)
                && (inner.interface::<dyn LoopLike>(ir).is_none()
                    || inner.speculatability(ir) != Speculatability::Never)
                && inner.successors(ir).len() == 0
        })
    };
    let body = loop_op.regions(ir).next().and_then(|region| region.entry(ir));
    body.into_iter().flat_map(|block| block.ops(ir)).take_while(is_transparent).collect()
}

fn is_invariant(ir: &Ir, loop_op: Op, op: Op) -> bool {
    let is_available = |value: Value| value.is_defined_outside(ir, loop_op) || !value.is_defined_outside(ir, op);
    !op.has_trait(ir, Trait::Terminator)
        && op.is_memory_effect_free(ir)
        && op.pre_order(ir).flat_map(|inner| inner.operands(ir)).all(is_available)
}

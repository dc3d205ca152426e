//! The canonicalization patterns of the branches.

use lamella_core::interfaces::Branch;
use lamella_core::{Attribute, Block, Builder, InsertPoint, Ir, Op, Value, ValueDef, ValueList};
use rustc_hash::FxHashSet;

use super::{AssertOp, BranchOp, CondBranchOp};
use crate::{arith, ub};

/// A successor, with what is passed to it.
pub(super) fn edge(ir: &Ir, op: impl Into<Op>, successor: usize) -> (Block, ValueList) {
    let op = op.into();
    let operands = op.interface::<dyn Branch>(ir).map(|branch| branch.operands(ir, op, successor).to_list());
    (op.successor(ir, successor), operands.unwrap_or_default())
}

/// Replaces the branch `op` with one that always goes to its successor at `successor`.
pub(super) fn always_take(builder: &mut Builder<'_>, op: impl Into<Op>, successor: usize) -> Option<()> {
    let op = op.into();
    let (block, operands) = edge(builder, op, successor);
    builder.rewrite(op, |builder| BranchOp::create(builder, &operands, block))
}

/// The branch that is the only way into `block`, and the position of the block among its successors.
pub(super) fn only_entry(ir: &Ir, block: Block) -> Option<(Op, usize)> {
    let mut uses = block.uses(ir);
    uses.next().filter(|_| uses.next().is_none()).map(|only| (only.op, only.position))
}

pub fn erase_true_assertion(builder: &mut Builder<'_>, op: AssertOp) -> Option<()> {
    op.arg(builder).is_one(builder).then(|| builder.erase(op))
}

/// A block that only this branch enters continues this one.
pub fn merge_with_successor(builder: &mut Builder<'_>, op: BranchOp) -> Option<()> {
    let (block, (next, operands)) = (op.block(builder)?, edge(builder, op, 0));
    only_entry(builder, next)
        .filter(|_| next != block && operands.iter().all(|value| value.block(builder) != Some(next)))?;
    builder.erase(op);
    builder.inline_block(next, InsertPoint::End(block), &operands);
    Some(())
}

/// The branch that is all that `block` does.
fn forwarding_branch(ir: &Ir, block: Block) -> Option<BranchOp> {
    block.first_op(ir)?.cast(ir)
}

/// Where `block` sends the values that are `passed` to it, if it does nothing else and is not part of an empty cycle.
fn forwarded(ir: &Ir, (block, passed): (Block, ValueList)) -> Option<(Block, ValueList)> {
    let (next, mut seen) = (forwarding_branch(ir, block)?, FxHashSet::default());
    let mut chain = std::iter::successors(Some(block), |&block| Some(forwarding_branch(ir, block)?.dest(ir)));
    let is_simple = block.arguments(ir).flat_map(|argument| argument.users(ir)).all(|user| user == *next)
        && chain.all(|block| seen.insert(block));
    let through = |value: Value| match value.def(ir) {
        ValueDef::Argument(owner, position) if owner == block => passed[position],
        _ => value,
    };
    is_simple.then(|| (next.dest(ir), next.operands(ir).map(through).collect()))
}

/// Goes straight to where a successor would only send control on.
pub fn skip_empty_blocks(builder: &mut Builder<'_>, op: Op) -> Option<()> {
    let branch = op.interface::<dyn Branch>(builder)?;
    let skips: Vec<_> = (0..op.successors(builder).len())
        .filter_map(|successor| Some((successor, forwarded(builder, edge(builder, op, successor))?)))
        .collect();
    branch.set_operands_of_each(builder, op, skips.iter().map(|(successor, (_, operands))| (*successor, &**operands)));
    skips.iter().for_each(|&(successor, (target, _))| builder.set_successor(op, successor, target));
    (!skips.is_empty()).then_some(())
}

pub fn take_known_successor(builder: &mut Builder<'_>, op: Op) -> Option<()> {
    let successor = match op.cast::<super::SwitchOp>(builder) {
        Some(_) if op.successors(builder).len() == 1 => 0,
        Some(switch) => switch.successor_for(builder, switch.flag(builder).constant_integer(builder)?),
        None => op.operand(builder, 0).constant_integer(builder)?.is_zero().into(),
    };
    always_take(builder, op, successor)
}

/// If both ways lead to one block, only the operands need choosing.
pub fn select_operands(builder: &mut Builder<'_>, op: CondBranchOp) -> Option<()> {
    let ((block, then), (other, otherwise)) = (edge(builder, op, 0), edge(builder, op, 1));
    builder.require(
        block == other && (then == otherwise || block.uses(builder).all(|branch| branch.op == *op)),
        "the successors differ, or have other predecessors and different operands",
    )?;
    let condition = op.condition(builder);
    let choose = |(a, b)| if a == b { a } else { arith::SelectOp::create(builder, condition, a, b).result(builder) };
    let operands: ValueList = then.into_iter().zip(otherwise).map(choose).collect();
    builder.rewrite(op, |builder| BranchOp::create(builder, &operands, block))
}

/// A block that is only entered on one outcome of a condition knows that outcome.
pub fn fold_repeated_condition(builder: &mut Builder<'_>, op: CondBranchOp) -> Option<()> {
    let (earlier, outcome) = only_entry(builder, op.block(builder)?)?;
    (earlier.cast::<CondBranchOp>(builder)?.condition(builder) == op.condition(builder))
        .then(|| always_take(builder, op, outcome))?
}

/// Makes the condition a constant in each successor that can be entered in no other way.
pub fn propagate_condition(builder: &mut Builder<'_>, op: CondBranchOp) -> Option<()> {
    let (condition, before) = (op.condition(builder), builder.edit_count());
    for successor in 0..2 {
        let block = op.successor(builder, successor);
        let is_used = |inner: Op| inner.operands(builder).any(|operand| operand == condition);
        if only_entry(builder, block).is_some()
            && condition.constant(builder).is_none()
            && block.ops(builder).any(is_used)
        {
            let known = arith::constant(builder, Attribute::bool(successor == 0));
            builder.replace_uses_where(condition, known, |ir, found| found.op.block(ir) == Some(block));
        }
    }
    (builder.edit_count() != before).then_some(())
}

/// A successor that starts with `ub.unreachable` is never taken.
pub fn avoid_unreachable(builder: &mut Builder<'_>, op: CondBranchOp) -> Option<()> {
    let is_dead = |block: Block| block.first_op(builder).is_some_and(|first| first.is::<ub::UnreachableOp>(builder));
    let dead = op.successors(builder).position(is_dead)?;
    always_take(builder, op, 1 - dead)
}

//! Patterns of `scf.while`.

use lamella_core::{Builder, InsertPoint, Ir, TypeList, Value, ValueDef, ValueList};
use rustc_hash::{FxHashMap, FxHashSet};
use smallvec::SmallVec;

use super::boolean;
use crate::arith::CmpIOp;
use crate::common::regions::{block_of, does_nothing, is_within, run_at, with_result_types};
use crate::scf::{ConditionOp, IfOp, WhileOp};

/// Each value that the first region passes on, with the argument that it becomes in the second.
fn passed_on(ir: &Ir, op: WhileOp) -> SmallVec<(Value, Value), 4> {
    op.condition(ir).args(ir).zip(op.after(ir).arguments(ir)).collect()
}

/// In the second region the condition holds.
pub fn propagate_condition(builder: &mut Builder<'_>, op: WhileOp) -> Option<()> {
    let (condition, mut truth) = (op.condition(builder).condition(builder), None);
    for (value, argument) in passed_on(builder, op) {
        if value == condition && !argument.is_unused(builder) {
            let truth = *truth.get_or_insert_with(|| boolean(builder, true));
            builder.replace_all_uses(argument, truth);
        }
    }
    truth.map(drop)
}

/// In the second region the comparison that is the condition holds, and its opposite does not.
pub fn propagate_comparison(builder: &mut Builder<'_>, op: WhileOp) -> Option<()> {
    let test = op.condition(builder).condition(builder).defined_by::<CmpIOp>(builder)?;
    let (predicate, sides, before) = (test.predicate(builder), test.operands(builder).to_list(), builder.edit_count());
    for (value, argument) in passed_on(builder, op) {
        for side in (0..2).filter(|&side| sides[side] == value) {
            let repeats: Vec<CmpIOp> = (argument.uses(builder).filter(|user| user.position == side))
                .filter_map(|user| user.op.cast::<CmpIOp>(builder))
                .filter(|repeat| repeat.operand(builder, 1 - side) == sides[1 - side])
                .collect();
            for repeat in repeats {
                let other = repeat.predicate(builder);
                if other == predicate || other == predicate.inverse() {
                    let outcome = boolean(builder, other == predicate);
                    builder.replace_op(repeat, &[outcome]);
                }
            }
        }
    }
    (builder.edit_count() != before).then_some(())
}

/// If the first region passes on its arguments in another order, makes it keep their order.
pub fn align_arguments(builder: &mut Builder<'_>, op: WhileOp) -> Option<()> {
    let (condition, first) = (op.condition(builder), block_of(builder, op.before(builder)));
    let position = |value: Value| match value.def(builder) {
        ValueDef::Argument(block, position) if block == first => Some(position),
        _ => None,
    };
    let order: SmallVec<usize, 8> = condition.args(builder).map(position).collect::<Option<_>>()?;
    let arguments = first.arguments(builder).to_list();
    let is_permutation = || order.iter().collect::<FxHashSet<_>>().len() == arguments.len();
    builder.require(
        order.len() == arguments.len() && !order.is_sorted() && is_permutation(),
        "scf.condition does not permute the block arguments",
    )?;

    builder.set_operand_group(condition, ConditionOp::ARGS, &arguments);
    let (second, types) = (block_of(builder, op.after(builder)), first.arguments(builder).type_list());
    let (old, location) = (second.arguments(builder).to_list(), builder.location);
    let aligned: ValueList = types.iter().map(|&ty| builder.add_argument(second, ty, location)).collect();
    for (&old, &position) in old.iter().zip(&order) {
        builder.replace_all_uses(old, aligned[position]);
    }
    builder.erase_arguments(second, |position| position < old.len());
    let new = with_result_types(builder, *op, &types);
    let results: ValueList = order.iter().map(|&position| new.result(builder, position)).collect();
    builder.replace_op(op, &results);
    Some(())
}

/// What the first region does last, and only if the loop goes on, belongs at the start of the second.
pub fn sink_conditional(builder: &mut Builder<'_>, op: WhileOp) -> Option<()> {
    let condition = op.condition(builder);
    let guarded = condition.previous(builder)?.cast::<IfOp>(builder)?;
    let is_same_test = guarded.condition(builder) == condition.condition(builder);
    (is_same_test && does_nothing(builder, guarded.else_region(builder))).then_some(())?;

    let (first, then) = (op.before(builder), guarded.then_region(builder));
    let second = block_of(builder, op.after(builder));
    let pairs: FxHashMap<_, _> = guarded
        .results(builder)
        .zip(guarded.yielded_pairs(builder))
        .enumerate()
        .map(|(at, (result, pair))| (result, (at, pair.1)))
        .collect();
    let passed = passed_on(builder, op);
    let mut values: ValueList =
        passed.iter().map(|(value, _)| pairs.get(value).map_or(*value, |found| found.1)).collect();

    // What the moved ops use from the first region must now be passed on too.
    let mut seen = FxHashSet::default();
    let used = guarded.post_order(builder).into_iter().filter(|&inner| is_within(builder, then, inner));
    let captured: ValueList = (used.flat_map(|inner| inner.operands(builder)))
        .filter(|value| value.region(builder) == Some(first) && seen.insert(*value))
        .collect();
    for &value in &captured {
        let (ty, location) = (value.ty(builder), value.location(builder));
        let argument = builder.add_argument(second, ty, location);
        builder.replace_uses_where(value, argument, |ir, user| is_within(ir, then, user.op));
    }
    values.extend(captured);
    builder.set_operand_group(condition, ConditionOp::ARGS, &values);

    let start = InsertPoint::start(builder, second);
    let then_values = run_at(builder, then, start, &[]);
    for (value, argument) in passed {
        if let Some(&(at, _)) = pairs.get(&value) {
            builder.replace_all_uses(argument, then_values[at]);
        }
    }
    builder.erase(guarded);
    let types: TypeList = second.arguments(builder).type_list();
    let count = op.results(builder).len();
    let results = with_result_types(builder, *op, &types).results(builder).to_list();
    builder.replace_op(op, &results[..count]);
    Some(())
}

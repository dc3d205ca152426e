//! The folder and patterns of `scf.if` and `scf.index_switch`.

use lamella_core::{
    Attribute, Builder, Folded, HandleSet, InsertPoint, Ir, Region, Trait, TypeList, Use, Value, ValueList,
};
use smallvec::SmallVec;

use super::{Mask, boolean, without};
use crate::arith::{AndIOp, SelectOp, XOrIOp};
use crate::common::regions::{does_nothing, is_within, only_op, replace_with_run, run_at, terminator_of, yielded};
use crate::scf::{IfOp, IndexSwitchOp, YieldOp};
use crate::ub::is_poison;

/// The value that `condition` is the negation of.
fn negated(ir: &Ir, condition: Value) -> Option<Value> {
    condition.defined_by::<XOrIOp>(ir).filter(|xor| xor.rhs(ir).is_one(ir)).map(|xor| xor.lhs(ir))
}

fn branches(ir: &Ir, op: IfOp) -> [Region; 2] {
    [op.then_region(ir), op.else_region(ir)]
}

/// Swaps the regions instead of negating the condition.
pub fn fold(ir: &mut Ir, op: IfOp, _: &[Option<Attribute>]) -> Option<Folded> {
    let ([then, otherwise], condition) = (branches(ir, op), negated(ir, op.condition(ir))?);
    let (then_block, else_block) = (then.entry(ir)?, otherwise.entry(ir)?);
    ir.set_operand(op, IfOp::CONDITION, condition);
    ir.insert_block(else_block, then, None);
    ir.insert_block(then_block, otherwise, None);
    Some(Folded::InPlace)
}

/// The regions of `op` for when `condition` holds and for when it does not, if its own is equal or opposite.
fn branches_on(ir: &Ir, op: IfOp, condition: Value) -> Option<[Region; 2]> {
    let ([then, otherwise], own) = (branches(ir, op), op.condition(ir));
    if own == condition {
        return Some([then, otherwise]);
    }
    (negated(ir, own) == Some(condition) || negated(ir, condition) == Some(own)).then_some([otherwise, then])
}

/// Whether an affine op inside `op` may depend on a result of a preceding `scf.if`.
///
/// At the top level of an affine scope that result is a valid symbol, which the value yielded for it need not be.
fn may_use_result_as_symbol(ir: &Ir, op: IfOp) -> bool {
    let is_sibling_result =
        |value: Value| value.defined_by::<IfOp>(ir).is_some_and(|producer| producer.block(ir) == op.block(ir));
    op.parent(ir).is_some_and(|parent| parent.has_trait(ir, Trait::AffineScope))
        && op.pre_order(ir).any(|inner| inner.name(ir).dialect_name(ir) == "affine")
        && op.pre_order(ir).skip(1).flat_map(|inner| inner.operands(ir)).any(is_sibling_result)
}

/// Joins conditionals in a row whose conditions are equal or opposite.
///
/// It joins two at a time, so that other patterns see each. That moves the earlier bodies again and again, so once
/// they are long it takes the whole row.
pub fn merge_with_previous(builder: &mut Builder<'_>, second: IfOp) -> Option<()> {
    const LONG: usize = 64;
    let first = second.previous(builder)?.cast::<IfOp>(builder)?;
    let (ir, condition): (&Ir, _) = (builder, first.condition(builder));
    branches_on(ir, second, condition).filter(|_| !may_use_result_as_symbol(ir, second))?;
    let row: Vec<(IfOp, [Region; 2])> = std::iter::successors(Some(first), |op| op.next(ir)?.cast(ir))
        .take_while(|&op| op == first || !may_use_result_as_symbol(ir, op))
        .map_while(|op| Some((op, branches_on(ir, op, condition)?)))
        .take(if first.pre_order(ir).nth(LONG).is_some() { usize::MAX } else { 2 })
        .collect();
    let types: TypeList = row.iter().flat_map(|(op, _)| op.results(ir).types()).collect();
    let merged = IfOp::create(builder, &types, condition);
    for (side, target) in branches(builder, merged).into_iter().enumerate() {
        if row.iter().all(|(_, regions)| regions[side].is_empty(builder)) {
            continue;
        }
        let sequels: HandleSet<Region> = row[1..].iter().map(|(_, regions)| regions[side]).collect();
        let is_in_sequel = |ir: &Ir, user: Use| {
            user.op.ancestors(ir).filter_map(|outer| outer.parent_region(ir)).any(|region| sequels.contains(region))
        };
        let ((block, mut inside), mut values) = (builder.enter_block(target, &[]), ValueList::new());
        for (op, regions) in &row {
            let yielded = run_at(&mut inside, regions[side], InsertPoint::End(block), &[]);
            for (result, &value) in op.results(&inside).to_list().into_iter().zip(&yielded) {
                inside.replace_uses_where(result, value, is_in_sequel);
            }
            values.extend(yielded);
        }
        YieldOp::create(&mut inside, &values);
    }
    let mut results = merged.results(builder).to_list().into_iter();
    for (op, _) in row {
        let own: ValueList = results.by_ref().take(op.results(builder).len()).collect();
        builder.replace_op(op, &own);
    }
    Some(())
}

/// `if a { if b { ... } }` is `if a and b { ... }`, provided that the ways of not getting there yield alike.
pub fn merge_with_nested(builder: &mut Builder<'_>, outer: IfOp) -> Option<()> {
    let inner = only_op(builder, outer.then_region(builder))?.cast::<IfOp>(builder)?;
    builder.require(
        [outer, inner].iter().all(|op| does_nothing(builder, op.else_region(builder))),
        "an else region is not empty",
    )?;
    // The inner condition may be poison where the outer one is false, and `arith.andi` would propagate that.
    builder.require(
        inner.condition(builder).constant(builder).is_none_or(|constant| !is_poison(builder, constant)),
        "the inner condition is poison",
    )?;
    let (pairs, inner_pairs) = (outer.yielded_pairs(builder), inner.yielded_pairs(builder));
    // A result that does not come from the inner op depends on the outer condition alone.
    let inner_position = |value: Value| inner.results(builder).position(|result| result == value);
    let sources: SmallVec<_, 4> = pairs.iter().map(|pair| inner_position(pair.0)).collect();
    let agrees =
        |(source, pair): (&Option<usize>, &(Value, Value))| source.is_none_or(|at| inner_pairs[at].1 == pair.1);
    sources.iter().zip(&pairs).all(agrees).then_some(())?;

    let (condition, types) = (outer.condition(builder), outer.results(builder).type_list());
    let both = AndIOp::create(builder, condition, inner.condition(builder)).result(builder);
    let merged = IfOp::create(builder, &types, both);
    let (mut results, mut then_values) = (merged.results(builder).to_list(), ValueList::new());
    for ((result, source), &(then, otherwise)) in results.iter_mut().zip(sources).zip(&pairs) {
        then_values.push(source.map_or(then, |at| inner_pairs[at].0));
        if source.is_none() {
            *result = select(&mut builder.moved_to(InsertPoint::Before(*merged)), condition, then, otherwise);
        }
    }
    let (body, [then, otherwise]) = (inner.then_region(builder), branches(builder, merged));
    builder.move_blocks(body, then, None);
    let terminator = terminator_of(builder, then);
    builder.set_operands(terminator, &then_values);
    if !pairs.is_empty() {
        let values: ValueList = pairs.iter().map(|pair| pair.1).collect();
        YieldOp::create(&mut builder.enter_block(otherwise, &[]).1, &values);
    }
    builder.replace_op(outer, &results);
    Some(())
}

fn select(builder: &mut Builder<'_>, condition: Value, then: Value, otherwise: Value) -> Value {
    SelectOp::create(builder, condition, then, otherwise).result(builder)
}

/// Inside either region the condition is known.
pub fn propagate_condition(builder: &mut Builder<'_>, op: IfOp) -> Option<()> {
    let (condition, regions) = (op.condition(builder), branches(builder, op));
    builder.require(
        condition.constant(builder).is_none() && is_used_inside(builder, op, condition),
        "the condition is constant, or unused in the regions",
    )?;
    let mut constants = [None; 2];
    for user in condition.uses(builder).collect::<Vec<_>>() {
        if let Some(side) = regions.iter().position(|&region| is_within(builder, region, user.op)) {
            let constant = *constants[side].get_or_insert_with(|| boolean(builder, side == 0));
            builder.set_operand(user.op, user.position, constant);
        }
    }
    Some(())
}

/// Searches the uses of `value` and the inside of `op` in step, since either may be long and each gives the answer.
fn is_used_inside(ir: &Ir, op: IfOp, value: Value) -> bool {
    value.users(ir).zip(op.pre_order(ir).skip(1)).any(|(user, inner)| {
        (user != *op && op.contains(ir, user)) || inner.operands(ir).any(|operand| operand == value)
    })
}

/// A result for which both regions yield outer values is an `arith.select`.
pub fn select_outer_values(builder: &mut Builder<'_>, op: IfOp) -> Option<()> {
    let (pairs, regions) = (op.yielded_pairs(builder), branches(builder, op));
    let is_outer = |value: Value| !value.region(builder).is_some_and(|region| regions.contains(&region));
    let mask: Mask = pairs.iter().map(|&(then, otherwise)| is_outer(then) && is_outer(otherwise)).collect();
    mask.contains(&true).then_some(())?;

    let (condition, types) = (op.condition(builder), without::<_, TypeList>(op.results(builder).types(), &mask));
    let rest = IfOp::create(builder, &types, condition);
    let mut kept = rest.results(builder).to_list().into_iter();
    let mut results = ValueList::new();
    for (&(then, otherwise), &is_selected) in pairs.iter().zip(&mask) {
        results.extend(match is_selected {
            false => kept.next(),
            true if then == otherwise => Some(then),
            true => Some(select(&mut builder.moved_to(InsertPoint::Before(*rest)), condition, then, otherwise)),
        });
    }
    for (from, to) in regions.into_iter().zip(branches(builder, rest)) {
        builder.move_blocks(from, to, None);
        let (terminator, values) = (terminator_of(builder, to), without::<_, ValueList>(yielded(builder, to), &mask));
        builder.set_operands(terminator, &values);
    }
    builder.replace_op(op, &results);
    Some(())
}

pub fn take_known_branch(builder: &mut Builder<'_>, op: IfOp) -> Option<()> {
    let holds = op.condition(builder).constant(builder)?.as_bool()?;
    replace_with_run(builder, *op, branches(builder, op)[usize::from(!holds)], &[]);
    Some(())
}

pub fn take_known_case(builder: &mut Builder<'_>, op: IndexSwitchOp) -> Option<()> {
    let region = op.region_for(builder, op.arg(builder).constant_i64(builder)?);
    replace_with_run(builder, *op, region, &[]);
    Some(())
}

/// A result is known if both regions yield the same value, or opposite booleans.
pub fn replace_known_results(builder: &mut Builder<'_>, op: IfOp) -> Option<()> {
    let (condition, before) = (op.condition(builder), builder.edit_count());
    for (result, (then, otherwise)) in op.results(builder).to_list().into_iter().zip(op.yielded_pairs(builder)) {
        let known = match [then, otherwise].map(|value| value.constant(builder).and_then(Attribute::as_bool)) {
            _ if result.is_unused(builder) => continue,
            _ if then == otherwise => then,
            [Some(true), Some(false)] => condition,
            [Some(false), Some(true)] => {
                let one = boolean(builder, true);
                XOrIOp::create(builder, condition, one).result(builder)
            }
            _ => continue,
        };
        builder.replace_all_uses(result, known);
    }
    (builder.edit_count() != before).then_some(())
}

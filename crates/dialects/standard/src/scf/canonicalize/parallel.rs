//! Patterns of `scf.parallel`.

use lamella_core::{Builder, InsertPoint, ValueList};

use super::{unit_dimensions, without};
use crate::common::regions::{can_remove_allocation_scope, only_op, run_at};
use crate::scf::ParallelOp;

/// Removes the dimensions of one point, and a loop that has no point or no other dimension.
pub fn remove_trivial_dimensions(builder: &mut Builder<'_>, op: ParallelOp) -> Option<()> {
    let inits = op.init_vals(builder).to_list();
    let Some(is_unit) = unit_dimensions(builder, &op.bounds(builder)) else {
        builder.replace_op(op, &inits);
        return Some(());
    };
    builder.require(is_unit.contains(&true), "no dimension has a single iteration")?;
    let (ranges, body, point) = (op.ranges(builder), op.body(builder), InsertPoint::Before(*op));
    if is_unit.contains(&false) {
        for (position, counter) in body.arguments(builder).to_list().into_iter().enumerate() {
            if is_unit[position] {
                builder.replace_all_uses(counter, ranges[0][position]);
            }
        }
        builder.erase_arguments(body, |position| is_unit[position]);
        for (group, values) in ranges.into_iter().enumerate() {
            builder.set_operand_group(op, group, &without::<_, ValueList>(values, &is_unit));
        }
        return Some(());
    }
    builder
        .require(can_remove_allocation_scope(builder, *op), "the body has an alloca that would outlive its scope")?;
    let reduce = op.reduce(builder);
    builder.inline_block(body, point, &ranges[0]);
    let reductions: Vec<_> = reduce.reductions(builder).zip(reduce.operands(builder)).zip(inits).collect();
    let results: ValueList = reductions
        .into_iter()
        .flat_map(|((region, value), init)| run_at(builder, region, point, &[init, value]))
        .collect();
    builder.erase(reduce);
    builder.replace_op(op, &results);
    Some(())
}

/// Joins perfectly nested loops that reduce nothing, if together they span a rectangular grid.
pub fn merge_with_nested(builder: &mut Builder<'_>, outer: ParallelOp) -> Option<()> {
    let region = outer.region(builder);
    let inner = only_op(builder, region)?.cast::<ParallelOp>(builder)?;
    let is_rectangular = inner.operands(builder).all(|bound| bound.region(builder) != Some(region));
    builder.require(
        is_rectangular && outer.results(builder).is_empty() && inner.results(builder).is_empty(),
        "the nest is not rectangular, or has reductions",
    )?;

    let mut ranges = outer.ranges(builder);
    ranges.iter_mut().zip(inner.ranges(builder)).for_each(|(list, more)| list.extend(more));
    let merged = ParallelOp::with_empty_body(builder, ranges.each_ref().map(|list| &list[..]), &[]);
    let (body, inner_body) = (merged.body(builder), inner.body(builder));
    let (counters, outer_counters) = (body.arguments(builder).to_list(), region.arguments(builder).to_list());
    builder.inline_block(inner_body, InsertPoint::End(body), &counters[outer_counters.len()..]);
    for (old, new) in outer_counters.into_iter().zip(counters) {
        builder.replace_all_uses(old, new);
    }
    builder.erase(outer);
    Some(())
}

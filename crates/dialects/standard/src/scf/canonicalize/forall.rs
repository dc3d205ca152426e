//! Patterns of `scf.forall`.

use lamella_core::model::FromOp;
use lamella_core::support::repeated;
use lamella_core::{Builder, InsertPoint, Ir, TypeList, Value, ValueDef, ValueList};
use smallvec::SmallVec;

use super::for_loop::narrow_argument;
use super::{Mask, unit_dimensions, without};
use crate::common::casts::{cast_to, uncast_tensor};
use crate::common::mixed;
use crate::common::regions::{can_remove_allocation_scope, with_result_types};
use crate::common::slice::Slice;
use crate::scf::{ForallOp, trip_count};
use crate::tensor::{InsertSliceOp, ParallelInsertSliceOp};

/// The writes of the terminator, each with the position of the output that it goes to.
fn writes(ir: &Ir, op: ForallOp) -> SmallVec<(ParallelInsertSliceOp, usize), 4> {
    let writes = op.in_parallel(ir).region(ir).ops(ir).map(ParallelInsertSliceOp::from_op);
    let locate = |write: ParallelInsertSliceOp| match write.dest(ir).def(ir) {
        ValueDef::Argument(_, position) => Some((write, position - op.rank(ir))),
        _ => None,
    };
    writes.filter_map(locate).collect()
}

/// If outputs are casts that forget sizes, shares the tensors with their sizes instead.
pub fn share_uncast_tensors(builder: &mut Builder<'_>, op: ForallOp) -> Option<()> {
    let old = op.outputs(builder).to_list();
    let uncast =
        |output: Value| uncast_tensor(builder, output).filter(|source| source.ty(builder) != output.ty(builder));
    let outputs: ValueList = old.iter().map(|&output| uncast(output).unwrap_or(output)).collect();
    builder.require(outputs != old, "no output is a cast that erases static sizes")?;

    let (body, arguments, writes) = (op.body(builder), op.shared_outputs(builder).to_list(), writes(builder, op));
    let types: TypeList = outputs.iter().map(|output| output.ty(builder)).collect();
    let new = with_result_types(builder, *op, &types);
    builder.set_operand_group(new, ForallOp::OUTPUTS, &outputs);
    let (start, mut results) = (InsertPoint::start(builder, body), new.results(builder).to_list());
    for position in (0..old.len()).filter(|&position| old[position] != outputs[position]) {
        narrow_argument(&mut builder.moved_to(start), arguments[position], types[position]);
        let loose = old[position].ty(builder);
        results[position] = cast_to(builder, results[position], loose);
    }
    for (write, position) in writes {
        builder.set_operand(write, ParallelInsertSliceOp::DEST, arguments[position]);
    }
    builder.replace_op(op, &results);
    Some(())
}

pub fn fold_constant_bounds(builder: &mut Builder<'_>, op: ForallOp) -> Option<()> {
    let mut ranges = op.ranges(builder);
    let changes = ranges.each_mut().map(|list| mixed::fold_constants(builder, list, |_| true));
    changes.contains(&true).then(|| op.set_ranges(builder, &ranges))
}

/// An output that is never written, or whose result is unused, need not be shared.
pub fn remove_dead_outputs(builder: &mut Builder<'_>, op: ForallOp) -> Option<()> {
    let (writes, mut results) = (writes(builder, op), op.results(builder).to_list());
    let mut is_idle: Mask = repeated(true, results.len());
    for &(_, position) in &writes {
        is_idle[position] = results[position].is_unused(builder);
    }
    is_idle.contains(&true).then_some(())?;

    for (write, _) in writes.into_iter().filter(|&(_, position)| is_idle[position]) {
        builder.erase(write);
    }
    let (outputs, arguments) = (op.outputs(builder).to_list(), op.shared_outputs(builder).to_list());
    let (body, rank) = (op.body(builder), op.rank(builder));
    let new = with_result_types(builder, *op, &without::<_, TypeList>(op.results(builder).types(), &is_idle));
    builder.set_operand_group(new, ForallOp::OUTPUTS, &without::<_, ValueList>(outputs.clone(), &is_idle));
    let mut kept = new.results(builder).to_list().into_iter();
    for (position, result) in results.iter_mut().enumerate() {
        if is_idle[position] {
            builder.replace_all_uses(arguments[position], outputs[position]);
            *result = outputs[position];
        } else {
            *result = kept.next()?;
        }
    }
    builder.erase_arguments(body, |position| position >= rank && is_idle[position - rank]);
    builder.replace_op(op, &results);
    Some(())
}

/// Removes the dimensions of one point, and a loop that has no point or no other dimension. Mapped ones stay.
pub fn remove_trivial_dimensions(builder: &mut Builder<'_>, op: ForallOp) -> Option<()> {
    builder.require(
        op.mapping(builder).and_then(|mapping| mapping.as_array(builder)).is_none_or(<[_]>::is_empty),
        "the loop has a device mapping",
    )?;
    let mut outputs = op.outputs(builder).to_list();
    let Some(is_unit) = unit_dimensions(builder, &op.bounds(builder)) else {
        builder.replace_op(op, &outputs);
        return Some(());
    };
    let (body, is_single) = (op.body(builder), !is_unit.contains(&false));
    let is_removable = if is_single { can_remove_allocation_scope(builder, *op) } else { is_unit.contains(&true) };
    is_removable.then_some(())?;
    let ranges = op.ranges(builder);
    for position in (0..is_unit.len()).filter(|&position| is_unit[position]) {
        let (counter, first) = (body.argument(builder, position), ranges[0][position].to_value(builder));
        builder.replace_all_uses(counter, first);
    }
    builder.erase_arguments(body, |position| is_unit.get(position) == Some(&true));
    op.set_ranges(builder, &ranges.map(|list| without(list, &is_unit)));
    if is_single {
        let (terminator, writes) = (op.in_parallel(builder), writes(builder, op));
        builder.inline_block(body, InsertPoint::Before(*op), &outputs);
        for (write, position) in writes {
            let (source, slice) = (write.source(builder), Slice::of(builder, write));
            outputs[position] = InsertSliceOp::from_slice(builder, source, outputs[position], &slice).result(builder);
        }
        builder.erase(terminator);
        builder.replace_op(op, &outputs);
    }
    Some(())
}

/// The counter of a dimension of one point is its lower bound.
pub fn replace_constant_induction_variables(builder: &mut Builder<'_>, op: ForallOp) -> Option<()> {
    let (before, [lower, ..]) = (builder.edit_count(), op.ranges(builder));
    let counters = op.induction_variables(builder).to_list();
    for ((counter, bounds), first) in counters.into_iter().zip(op.bounds(builder)).zip(lower) {
        if !counter.is_unused(builder) && trip_count(builder, bounds, true) == Some(1) {
            let first = first.to_value(builder);
            builder.replace_all_uses(counter, first);
        }
    }
    (builder.edit_count() != before).then_some(())
}

//! Patterns of `scf.for`.

use lamella_core::{Builder, InsertPoint, Ir, Trait, Type, Value, ValueDef, ValueList};
use rustc_hash::FxHashSet;

use crate::common::casts::{cast_source, cast_to, preserves_static_information, uncast_tensor};
use crate::common::regions::{
    can_remove_allocation_scope, does_nothing, replace_with_run, terminator_of, with_result_types, yielded,
};
use crate::common::shapes::tied_init;
use crate::scf::{ForOp, IfOp, trip_count};

/// Removes a loop that runs at most once, or that runs and only yields outer values.
pub fn remove_trivial_loop(builder: &mut Builder<'_>, op: ForOp) -> Option<()> {
    let count = trip_count(builder, op.bounds(builder), !op.unsigned_cmp(builder))?;
    let (region, inits) = (op.region(builder), op.init_args(builder).to_list());
    match count {
        0 => builder.replace_op(op, &inits),
        1 => {
            builder.require(
                can_remove_allocation_scope(builder, *op),
                "the body has an alloca that would outlive its scope",
            )?;
            let arguments: ValueList = [op.lower_bound(builder)].into_iter().chain(inits).collect();
            replace_with_run(builder, *op, region, &arguments);
        }
        _ => {
            let values = does_nothing(builder, region).then(|| yielded(builder, region).to_list())?;
            values.iter().all(|value| value.region(builder) != Some(region)).then_some(())?;
            builder.replace_op(op, &values);
        }
    }
    Some(())
}

/// The tensors that `value` takes its shape from, if they are known.
fn get_shape_sources(ir: &Ir, value: Value) -> Option<ValueList> {
    if let Some(source) = cast_source(ir, value).or_else(|| tied_init(ir, value)) {
        return Some([source].into());
    }
    let get_carried_values = |op: ForOp, index| [op.init_args(ir).at(index), yielded(ir, op.region(ir)).at(index)];
    match value.def(ir) {
        ValueDef::Argument(block, index) => {
            Some(get_carried_values(block.parent_op(ir)?.cast(ir)?, index.checked_sub(1)?).into())
        }
        ValueDef::Result(op, index) if op.is::<IfOp>(ir) => {
            op.regions(ir).map(|region| yielded(ir, region).get(index)).collect()
        }
        ValueDef::Result(op, _) if op.has_trait(ir, Trait::Elementwise) => {
            Some([op.operands(ir).find(|operand| operand.ty(ir).is_tensor(ir))?].into())
        }
        ValueDef::Result(op, index) => Some(get_carried_values(op.cast(ir)?, index).into()),
        ValueDef::Placeholder => None,
    }
}

/// Whether `value` provably has the static sizes of `ty` at run time.
fn has_sizes_of(ir: &Ir, value: Value, ty: Type) -> bool {
    let mut pending = vec![value];
    let mut visited = FxHashSet::default();
    while let Some(value) = pending.pop() {
        if visited.insert(value) && !preserves_static_information(ir, ty, value.ty(ir)) {
            let Some(sources) = get_shape_sources(ir, value) else { return false };
            pending.extend(sources);
        }
    }
    true
}

/// If an iter_arg starts as a cast that drops static sizes, and every iteration keeps them, gives it the source type.
pub fn carry_uncast_tensor(builder: &mut Builder<'_>, op: ForOp) -> Option<()> {
    let mut carried = op.init_args(builder).zip(op.results(builder)).enumerate();
    let (position, source) = carried.find_map(|(position, (init, result))| {
        let source = uncast_tensor(builder, init).filter(|source| source.ty(builder) != init.ty(builder))?;
        (result.has_one_use(builder) && has_sizes_of(builder, result, source.ty(builder))).then_some((position, source))
    })?;
    let mut types = op.results(builder).type_list();
    let precise = source.ty(builder);
    let loose = std::mem::replace(&mut types[position], precise);
    let argument = op.iter_args(builder).at(position);
    let (body, terminator) = (op.body(builder), terminator_of(builder, op.region(builder)));
    let operand = op.operand_group_range(builder, ForOp::INIT_ARGS).start + position;

    let new = with_result_types(builder, *op, &types);
    builder.set_operand(new, operand, source);
    narrow_argument(&mut builder.moved_to(InsertPoint::start(builder, body)), argument, precise);
    let next = terminator.operand(builder, position);
    let next = cast_to(&mut builder.moved_to(InsertPoint::Before(terminator)), next, precise);
    builder.set_operand(terminator, position, next);
    let mut results = new.results(builder).to_list();
    results[position] = cast_to(builder, results[position], loose);
    builder.replace_op(op, &results);
    Some(())
}

/// Gives a tensor argument the type `precise`, and its users a cast back to the type that they know.
pub(super) fn narrow_argument(builder: &mut Builder<'_>, argument: Value, precise: Type) -> Value {
    let loose = argument.ty(builder);
    builder.set_type(argument, precise);
    let cast = cast_to(builder, argument, loose);
    builder.replace_uses_where(argument, cast, |ir, user| Some(user.op) != cast.defining_op(ir));
    cast
}

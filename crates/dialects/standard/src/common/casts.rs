//! Casts between tensors or memrefs that differ only in what their types know.

use lamella_core::interfaces::{DestinationStyle, LoopLike, Predicated};
use lamella_core::model::Interface;
use lamella_core::types::StridedLayout;
use lamella_core::verify::verify_alone;
use lamella_core::{Builder, Context, DYNAMIC, Folded, InsertPoint, Ir, Mapping, Op, Type, Value, ValueList};

use super::shaped_ops::{ShapedOpKind, find_op_builder};

/// How many ops a cast may be hoisted past, so that a long block takes linear time.
const MAX_HOIST_DISTANCE: usize = 64;

/// Marks a destination-style op whose operand types cannot be refined without changing more of it.
#[derive(Clone, Copy)]
pub struct FoldsOwnCasts;

impl Interface for FoldsOwnCasts {}

fn knows_as_much(from: &[i64], to: &[i64]) -> bool {
    from.len() == to.len() && from.iter().zip(to).all(|(&from, &to)| from == DYNAMIC || from == to)
}

/// Whether `to` is the same ranked tensor or memref as `from`, but for sizes, strides or an offset that only it knows.
pub fn preserves_static_information(cx: &Context, from: Type, to: Type) -> bool {
    let refines = |from: StridedLayout, to: StridedLayout| {
        knows_as_much(&from.strides, &to.strides) && knows_as_much(&[from.offset], &[to.offset])
    };
    let has_same_kind = match from.is_ranked_tensor(cx) {
        true => to.is_ranked_tensor(cx) && from.encoding(cx) == to.encoding(cx),
        false => from.strided_layout(cx).zip(to.strided_layout(cx)).is_some_and(|(from, to)| refines(from, to)),
    };
    has_same_kind && from.element_type(cx) == to.element_type(cx) && knows_as_much(from.dims(cx), to.dims(cx))
}

/// The operand of the tensor or memref cast that defines `value`.
pub fn cast_source(ir: &Ir, value: Value) -> Option<Value> {
    ShapedOpKind::Cast.find_producer(ir, value).map(|cast| cast.operand(ir, 0))
}

/// The operand of the cast that defines `value`, if that cast only forgets things.
pub fn uncast(ir: &Ir, value: Value) -> Option<Value> {
    cast_source(ir, value).filter(|source| preserves_static_information(ir, value.ty(ir), source.ty(ir)))
}

/// [`uncast`] for tensors alone.
pub fn uncast_tensor(ir: &Ir, value: Value) -> Option<Value> {
    uncast(ir, value).filter(|source| source.ty(ir).is_tensor(ir))
}

/// The operand of the `memref.cast` that defines `value`, if it is ranked.
pub fn ranked_memref_source(ir: &Ir, value: Value) -> Option<Value> {
    cast_source(ir, value).filter(|source| source.ty(ir).is_ranked_memref(ir))
}

/// Replaces each operand of `op` for which `replacement` gives a value. Returns whether there was one.
fn replace_operands(ir: &mut Ir, op: Op, replacement: impl Fn(&Ir, Value) -> Option<Value>) -> bool {
    let mut has_changed = false;
    for position in 0..op.operands(ir).len() {
        if let Some(value) = replacement(ir, op.operand(ir, position)) {
            ir.set_operand(op, position, value);
            has_changed = true;
        }
    }
    has_changed
}

/// Whether `op` would verify with these `operands`, and with results of the types of its tied inits.
fn verifies_with_operands(ir: &mut Ir, op: Op, operands: &[Value]) -> bool {
    ir.with_temporary_ops(|ir| {
        let copy = ir.clone_op(op, &mut Mapping::default());
        ir.set_operands(copy, operands);
        for (result, ty) in copy.results(ir).to_list().into_iter().zip(tied_init_types(ir, copy)) {
            ir.set_type(result, ty);
        }
        let is_valid = verify_alone(ir, copy).is_ok();
        ir.erase(copy);
        is_valid
    })
}

fn tied_init_types(ir: &Ir, op: Op) -> Vec<Type> {
    let Some(style) = op.interface::<dyn DestinationStyle>(ir) else { return Vec::new() };
    style.tied_inits(ir, op).map(|init| init.ty(ir)).collect()
}

/// Replaces each operand of `op` for which `find_source` gives a value, and returns whether it did.
///
/// Casts can hide static sizes that contradict each other, in code that never runs. Then nothing changes.
pub(crate) fn bypass_casts_if_valid(ir: &mut Ir, op: Op, find_source: fn(&Ir, Value) -> Option<Value>) -> bool {
    if !op.operands(ir).any(|operand| find_source(ir, operand).is_some()) {
        return false;
    }
    let operands: ValueList = op.operands(ir).map(|operand| find_source(ir, operand).unwrap_or(operand)).collect();
    verifies_with_operands(ir, op, &operands) && replace_operands(ir, op, find_source)
}

/// Whether `cast` only adds static sizes, which already hold where its source is defined.
///
/// They may not if the cast is conditional, or follows an op with side effects, such as an assertion on a size.
pub(crate) fn is_hoistable_cast(ir: &Ir, cast: impl Into<Op>) -> bool {
    let cast = cast.into();
    let source = cast.operand(ir, 0);
    let producer = source.defining_op(ir);
    preserves_static_information(ir, source.ty(ir), cast.result(ir, 0).ty(ir))
        && std::iter::successors(cast.previous(ir), |op| op.previous(ir))
            .take(MAX_HOIST_DISTANCE)
            .find(|&op| Some(op) == producer || !op.is_memory_effect_free(ir))
            .is_some_and(|op| Some(op) == producer)
}

/// Bypasses the tensor casts among the operands of `op` that only forget sizes. Returns whether there was one.
pub fn fold_tensor_casts(ir: &mut Ir, op: impl Into<Op>) -> bool {
    replace_operands(ir, op.into(), uncast_tensor)
}

/// Bypasses the casts of ranked memrefs among the operands of `op`. Returns whether there was one.
pub fn fold_memref_casts(ir: &mut Ir, op: impl Into<Op>) -> bool {
    replace_operands(ir, op.into(), ranked_memref_source)
}

/// Makes `value` the operand of `op` at `position`, as the outcome of a fold.
pub fn fold_operand(ir: &mut Ir, op: impl Into<Op>, position: usize, value: Value) -> Option<Folded> {
    let op = op.into();
    // In a graph region, a chain of ops can lead back to where it started.
    (op.operand(ir, position) != value).then(|| {
        ir.set_operand(op, position, value);
        Folded::InPlace
    })
}

/// `value` as the compatible tensor or memref type `ty`. No cast is made if it has that type.
pub fn cast_to(builder: &mut Builder<'_>, value: Value, ty: Type) -> Value {
    if value.ty(builder) == ty { value } else { find_op_builder(builder, ty).create_cast(builder, ty, value) }
}

/// Replaces the one result of `op` with `value`, cast to its type.
pub fn replace_with_cast(builder: &mut Builder<'_>, op: impl Into<Op>, value: Value) {
    let op = op.into();
    let ty = op.result(builder, 0).ty(builder);
    let cast = cast_to(builder, value, ty);
    builder.replace_op(op, &[cast]);
}

/// [`replace_with_cast`], with the one result of `new`.
pub fn replace_with_cast_of(builder: &mut Builder<'_>, op: impl Into<Op>, new: impl Into<Op>) {
    let value = new.into().result(builder, 0);
    replace_with_cast(builder, op, value);
}

/// Gives the results of `op` compatible `types`. Their users get casts to the old ones.
pub fn retype_results(builder: &mut Builder<'_>, op: impl Into<Op>, types: &[Type]) {
    let op = op.into();
    let point = InsertPoint::after(builder, op);
    let builder = &mut builder.moved_to(point);
    for (result, &ty) in op.results(builder).to_list().into_iter().zip(types) {
        let old = result.ty(builder);
        if old != ty {
            builder.set_type(result, ty);
            let cast = cast_to(builder, result, old);
            builder.replace_uses_where(result, cast, |ir, place| Some(place.op) != cast.defining_op(ir));
        }
    }
}

/// Bypasses the tensor casts that only erase static sizes among the operands of a destination-style op.
pub(crate) fn absorb_casts_into_destination_style(builder: &mut Builder<'_>, op: Op) -> Option<()> {
    op.interface::<dyn DestinationStyle>(builder)?;
    if op.interface::<FoldsOwnCasts>(builder).is_some() || op.interface::<dyn LoopLike>(builder).is_some() {
        return None;
    }
    // The region of a mask has no room for a cast of the result.
    if op.parent(builder).is_some_and(|parent| parent.interface::<Predicated>(builder).is_some()) {
        return None;
    }
    bypass_casts_if_valid(builder, op, uncast_tensor).then(|| {
        let types = tied_init_types(builder, op);
        retype_results(builder, op, &types);
    })
}

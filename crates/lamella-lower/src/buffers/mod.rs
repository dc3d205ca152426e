//! From tensors to buffers, and from buffers to freeing them.

mod analysis;
mod bufferize;
mod condition;
mod deallocate;
mod destinations;
mod flow;
mod globals;
mod ownership;
mod snapshots;
mod tensor;

pub use bufferize::{OPTIONS, Settings, bufferize, create_bufferize_pass};
pub use deallocate::deallocate;
use lamella_core::{Builder, Type, Value, ValueList};
use lamella_dialects::bufferization::{CloneOp, DeallocOp};
use lamella_dialects::common::mixed::Mixed;
use lamella_dialects::common::shapes;
use lamella_dialects::memref;
use lamella_passes::conversion::Conversion;

use self::condition::Condition;
use crate::emit::Emit;

/// Adds the rules that turn what `bufferization` says about memrefs into `memref` ops.
pub fn add_rules(conversion: &mut Conversion) {
    conversion
        .add(|r, op: CloneOp| {
            let (source, ty) = (op.input(r), op.output(r).ty(r));
            duplicate_as(r, source, ty)
        })
        .add(|r, op: DeallocOp| Some(lower_dealloc(r, op)));
}

/// Frees each memref of `op` whose condition holds, once, unless it is retained. Returns the updated conditions.
fn lower_dealloc(builder: &mut Builder<'_>, op: DeallocOp) -> ValueList {
    let entries: Vec<_> = op.memrefs(builder).zip(op.conditions(builder).map(Condition::Dynamic)).collect();
    let retained = op.retained(builder).to_list();
    let mut updated_conditions = vec![Condition::FALSE; retained.len()];
    for (index, &(buffer, condition)) in entries.iter().enumerate() {
        let mut is_freed = condition;
        for (updated, &retained_buffer) in updated_conditions.iter_mut().zip(&retained) {
            let is_same = Condition::compare_allocations(builder, buffer, retained_buffer);
            let is_moved = condition.and(builder, is_same);
            *updated = updated.or(builder, is_moved);
            is_freed = is_freed.and_not(builder, is_same);
        }
        // The last entry for an allocation frees it.
        for &(later_buffer, later_condition) in &entries[index + 1..] {
            let is_repeated =
                Condition::compare_allocations(builder, buffer, later_buffer).and(builder, later_condition);
            is_freed = is_freed.and_not(builder, is_repeated);
        }
        is_freed.emit_dealloc(builder, buffer);
    }
    updated_conditions.into_iter().map(|condition| condition.to_value(builder)).collect()
}

/// The memref without a layout that has the shape and elements of `ty`.
fn dense_type(cx: &lamella_core::Context, ty: Type) -> Type {
    if ty.is_memref(cx) { ty.with_layout(cx, None) } else { Type::memref(cx, ty.dims(cx), ty.element_or_self(cx)) }
}

/// A new buffer of type `ty`, whose dynamic dimensions are as in `sizes`.
fn allocate(builder: &mut Builder<'_>, ty: Type, sizes: &[Mixed]) -> Value {
    let dynamic = ty
        .dims(builder)
        .iter()
        .zip(sizes)
        .filter(|(static_size, _)| **static_size == lamella_core::types::DYNAMIC)
        .map(|(_, &size)| size);
    let dynamic = dynamic.collect::<Vec<_>>();
    let dynamic = crate::emit::index_values(builder, &dynamic);
    memref::AllocOp::create(builder, ty, &dynamic, &[]).memref(builder)
}

/// A new buffer with the shape of `source`, and no layout.
fn allocate_like(builder: &mut Builder<'_>, source: Value) -> Value {
    let sizes = shapes::sizes(builder, source);
    allocate(builder, dense_type(builder, source.ty(builder)), &sizes)
}

/// A new buffer with the elements of `source`, and no layout.
fn duplicate(builder: &mut Builder<'_>, source: Value) -> Value {
    let new = allocate_like(builder, source);
    memref::CopyOp::create(builder, source, new);
    new
}

fn cast(builder: &mut Builder<'_>, buffer: Value, ty: Type) -> Value {
    if buffer.ty(builder) == ty { buffer } else { builder.make_as::<memref::CastOp>(&[buffer], ty) }
}

/// [`duplicate`] with the type `ty`, if a new buffer can have that.
fn duplicate_as(builder: &mut Builder<'_>, source: Value, ty: Type) -> Option<Value> {
    let from = Some(source.ty(builder)).filter(|ty| ty.is_ranked_memref(builder))?;
    let new =
        memref::are_cast_compatible(builder, dense_type(builder, from), ty).then(|| duplicate(builder, source))?;
    Some(cast(builder, new, ty))
}

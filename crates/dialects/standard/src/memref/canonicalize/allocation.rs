//! Patterns for allocations, their scopes, and copies.

use lamella_core::interfaces::LoopLike;
use lamella_core::{Builder, InsertPoint, Ir, Op, Trait, Walk, WalkOrder};

use crate::common::casts::replace_with_cast_of;
use crate::common::shapes::fold_dynamic_sizes;
use crate::memref::{AllocOp, AllocaOp, AllocaScopeOp, CopyOp, DeallocOp, ReallocOp, StoreOp};

/// Moves constant sizes of an `alloc` or `alloca` into its type.
pub(in crate::memref) fn fold_constant_sizes(builder: &mut Builder<'_>, op: Op) -> Option<()> {
    let sizes = op.operand_group(builder, AllocOp::DYNAMIC_SIZES);
    let (ty, sizes) = fold_dynamic_sizes(builder, op.result(builder, 0).ty(builder), sizes)?;
    let symbols = op.operand_group(builder, AllocOp::SYMBOL_OPERANDS).to_list();
    let new: Op = if op.is::<AllocOp>(builder) {
        AllocOp::create(builder, ty, &sizes, &symbols).into()
    } else {
        AllocaOp::create(builder, ty, &sizes, &symbols).into()
    };
    let alignment = op.property(builder, AllocOp::ALIGNMENT);
    builder.set_property(new, AllocOp::ALIGNMENT, alignment);
    replace_with_cast_of(builder, op, new);
    Some(())
}

/// Erases an allocation that is only stored to and freed, together with those ops.
pub(in crate::memref) fn erase_write_only_allocation(builder: &mut Builder<'_>, op: Op) -> Option<()> {
    let ir: &Ir = builder;
    let buffer = op.result(ir, 0);
    let is_dead =
        |user: Op| user.is::<DeallocOp>(ir) || user.cast(ir).is_some_and(|store: StoreOp| store.value(ir) != buffer);
    let users: Vec<_> = buffer.users(ir).all(is_dead).then(|| buffer.users(ir).collect())?;
    // The source of a `realloc` takes the place of its result, and must be freed if that was.
    if let Some(source) = op.cast::<ReallocOp>(ir).map(|realloc| realloc.source(ir))
        && users.iter().any(|user| user.is::<DeallocOp>(ir))
    {
        DeallocOp::create(builder, source);
    }
    for dead in users.into_iter().chain([op]) {
        builder.erase(dead);
    }
    Some(())
}

/// Erases a copy of no elements, or of a buffer to itself.
pub(in crate::memref) fn erase_no_op_copy(builder: &mut Builder<'_>, op: CopyOp) -> Option<()> {
    let is_empty = op.operands(builder).types().any(|ty| ty.dims(builder).contains(&0));
    (is_empty || op.source(builder) == op.target(builder)).then(|| builder.erase(op))
}

fn is_scope(ir: &Ir, op: Op) -> bool {
    op.has_trait(ir, Trait::AutomaticAllocationScope)
}

/// A loop may be an allocation scope, but its lowering does not restore the stack after an iteration.
fn is_loop(ir: &Ir, op: Op) -> bool {
    op.interface::<dyn LoopLike>(ir).is_some()
}

/// Whether `op` is in a loop of its function, either structured or of blocks.
fn is_in_loop(ir: &Ir, op: Op) -> bool {
    op.ancestors(ir)
        .take_while(|outer| !outer.has_trait(ir, Trait::IsolatedFromAbove))
        .any(|outer| is_loop(ir, outer) || outer.parent_region(ir).is_some_and(|region| region.block_count(ir) > 1))
}

/// Whether nothing but a terminator runs after `op` in its region, so that no allocation would live longer without it.
fn ends_its_region(ir: &Ir, op: Op) -> bool {
    op.next(ir).is_some_and(|next| next.next(ir).is_none() && next.might_have_trait(ir, Trait::Terminator))
        && op.parent_region(ir).is_some_and(|region| region.block_count(ir) == 1)
}

/// Whether `scope` may have a stack allocation of its own to release.
fn may_allocate(ir: &Ir, scope: Op) -> bool {
    let is_repeated = is_in_loop(ir, scope);
    !scope.walk(ir, WalkOrder::Pre, |op| match op {
        _ if op == scope => Walk::Advance,
        _ if op.is::<AllocaOp>(ir) || op.own_effects(ir).is_none() => Walk::Interrupt,
        _ if is_scope(ir, op) && !(is_repeated && is_loop(ir, op)) => Walk::Skip,
        _ => Walk::Advance,
    })
}

/// Removes a scope that has nothing to release, or that ends where the enclosing one does.
pub(in crate::memref) fn inline_alloca_scope(builder: &mut Builder<'_>, op: AllocaScopeOp) -> Option<()> {
    let parent = op.parent(builder)?;
    let ends_with_parent = is_scope(builder, parent) && !is_loop(builder, parent) && ends_its_region(builder, *op);
    let body = op.body_region(builder).entry(builder)?;
    (ends_with_parent || !may_allocate(builder, *op)).then(|| builder.replace_with_block(op, body, &[]))
}

/// Moves the stack allocations of a scope up into the enclosing scope, if that ends right after it.
///
/// An allocation with operands stays, because a condition on the way may be what bounds its size.
pub(in crate::memref) fn hoist_allocas(builder: &mut Builder<'_>, op: AllocaScopeOp) -> Option<()> {
    let ir: &Ir = builder;
    let mut outermost = *op;
    let scope = loop {
        let parent = outermost.parent(ir).filter(|_| ends_its_region(ir, outermost))?;
        if is_scope(ir, parent) {
            break parent;
        }
        outermost = parent;
    };
    if outermost == *op || is_loop(ir, scope) {
        return None;
    }
    let is_movable = |alloca: &Op| alloca.is::<AllocaOp>(ir) && alloca.operands(ir).is_empty();
    let allocas: Vec<_> = op.body_region(ir).ops(ir).filter(is_movable).collect();
    for &alloca in &allocas {
        builder.insert(alloca, InsertPoint::Before(outermost));
    }
    (!allocas.is_empty()).then_some(())
}

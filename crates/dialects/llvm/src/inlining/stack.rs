//! The callee's stack memory: its allocations, and its copies of `byval` arguments.
//!
//! An allocation of constant size in the callee's entry block moves to the caller's entry block, so a loop around the
//! call does not repeat it. Any other is released where the callee returned.

use lamella_core::interfaces::EffectKind;
use lamella_core::{Attribute, Builder, InsertPoint, Ir, Op, SymbolTables, Trait, Type, Value};
use rustc_hash::FxHashMap;

use super::{InlinedCall, get_argument_attribute};
use crate::attributes::ModRefInfo;
use crate::{
    AddressOfOp, AllocaOp, CallOp, ConstantOp, GEPOp, GlobalOp, LLVMFuncOp, Layout, LifetimeEndOp, LifetimeStartOp,
    MemcpyOp, PtrToIntOp, StackRestoreOp, StackSaveOp, ZeroOp, types,
};

/// The largest alignment that an allocation of the caller is given to spare a copy. More would realign the stack.
const MAX_RAISED_ALIGNMENT: i64 = 16;

/// An argument that the callee receives as a copy.
struct ByValArgument {
    index: usize,
    ty: Type,
    alignment: i64,
}

fn list_by_val_arguments(ir: &Ir, callee: LLVMFuncOp) -> Vec<ByValArgument> {
    let find_argument = |index| {
        let ty = get_argument_attribute(ir, callee, index, "llvm.byval")?.as_type(ir)?;
        let alignment = get_argument_attribute(ir, callee, index, "llvm.align").and_then(|value| value.as_i64(ir));
        Some(ByValArgument { index, ty, alignment: alignment.unwrap_or(1) })
    };
    (0..callee.body(ir).arguments(ir).len()).filter_map(find_argument).collect()
}

/// Whether inlining keeps the meaning of each argument attribute that concerns the stack.
pub fn can_pass_arguments(ir: &Ir, call: CallOp, callee: LLVMFuncOp) -> bool {
    (0..callee.body(ir).arguments(ir).len()).all(|index| {
        let by_val = get_argument_attribute(ir, callee, index, "llvm.byval");
        get_argument_attribute(ir, callee, index, "llvm.inalloca").is_none()
            && get_argument_attribute(ir, call, index, "llvm.byval").is_none_or(|ty| Some(ty) == by_val)
    })
}

/// The size of `alloca` in bytes, if that is constant.
pub fn get_static_size(ir: &Ir, alloca: AllocaOp) -> Option<u64> {
    let count = alloca.array_size(ir).constant_integer(ir)?.to_u64()?;
    Some(Layout::of(ir, alloca.elem_type(ir))?.size.saturating_mul(count))
}

/// The size of `op`, if it is an allocation of `callee` that moves to the caller's entry block.
fn get_hoisted_size(ir: &Ir, callee: LLVMFuncOp, op: Op) -> Option<u64> {
    let alloca = op.cast::<AllocaOp>(ir).filter(|alloca| !alloca.inalloca(ir))?;
    get_static_size(ir, alloca).filter(|_| op.block(ir) == callee.body(ir).entry(ir))
}

/// The most bytes that inlining `callee` adds to the frame of its caller.
pub fn get_frame_size(ir: &Ir, callee: LLVMFuncOp) -> u64 {
    let arguments = list_by_val_arguments(ir, callee).into_iter();
    let copy_sizes = arguments.map(|argument| Layout::of(ir, argument.ty).map_or(u64::MAX, |layout| layout.size));
    let allocation_sizes = callee.body(ir).ops(ir).filter_map(|op| get_hoisted_size(ir, callee, op));
    copy_sizes.chain(allocation_sizes).fold(0, u64::saturating_add)
}

/// Whether `callee` changes neither its copy of an argument nor the original.
fn preserves_arguments(ir: &Ir, callee: LLVMFuncOp) -> bool {
    let is_read_only = |access| matches!(access, ModRefInfo::NoModRef | ModRefInfo::Ref);
    let may_write = |op: Op| op.might_have_effect(ir, EffectKind::Write);
    callee.memory_effects(ir).is_some_and(|effects| {
        is_read_only(effects.arg_mem(ir))
            && (is_read_only(effects.other(ir)) || !callee.body(ir).ops(ir).any(may_write))
    })
}

/// Whether `pointer` is known to have `alignment`. An allocation is given that alignment if it has less.
fn try_align(ir: &mut Ir, call: CallOp, pointer: Value, alignment: i64) -> bool {
    if alignment <= 1 {
        return true;
    }
    let known = if let Some(alloca) = pointer.defined_by::<AllocaOp>(ir) {
        let natural = Layout::of(ir, alloca.elem_type(ir)).map(|layout| layout.alignment as i64);
        let Some(current) = alloca.alignment(ir).filter(|&stated| stated > 0).or(natural) else { return false };
        if current < alignment && alignment <= MAX_RAISED_ALIGNMENT {
            alloca.set_alignment(ir, Some(alignment));
            return true;
        }
        Some(current)
    } else if let Some(address) = pointer.defined_by::<AddressOfOp>(ir) {
        let symbol = SymbolTables::new().lookup_name_from(ir, address, address.global_name(ir));
        symbol.and_then(|symbol| symbol.cast::<GlobalOp>(ir)?.alignment(ir))
    } else {
        call.enclosing::<LLVMFuncOp>(ir).and_then(|caller| {
            let index = caller.body(ir).arguments(ir).position(|argument| argument == pointer)?;
            get_argument_attribute(ir, caller, index, "llvm.align")?.as_i64(ir)
        })
    };
    known.is_some_and(|known| known >= alignment)
}

fn create_i64(builder: &mut Builder<'_>, value: i64) -> Value {
    let value = Attribute::int(builder, Type::I64, value);
    ConstantOp::create(builder, Type::I64, value).res(builder)
}

/// The size of `ty` in bytes. If the module states a data layout, LLVM computes it as the address of element 1.
fn create_size(builder: &mut Builder<'_>, call: CallOp, ty: Type) -> Value {
    let has_layout =
        |op: Op| ["llvm.data_layout", "dlti.dl_spec"].iter().any(|name| op.attribute(builder, name).is_some());
    if let Some(layout) = Layout::of(builder, ty).filter(|_| !call.ancestors(builder).any(has_layout)) {
        return create_i64(builder, layout.size as i64);
    }
    let pointer_type = types::pointer(builder, 0);
    let null = ZeroOp::create(builder, pointer_type).res(builder);
    let end = GEPOp::create(builder, pointer_type, null, &[], [1][..].into(), ty).res(builder);
    PtrToIntOp::create(builder, Type::I64, end).res(builder)
}

/// Copies the `byval` arguments at `point`, makes the inlined ops use the copies, and returns their allocations.
fn copy_arguments(ir: &mut Ir, inlined: &InlinedCall, point: InsertPoint) -> Vec<AllocaOp> {
    let &InlinedCall { call, callee, .. } = inlined;
    let mut allocations = Vec::new();
    let mut copies = FxHashMap::default();
    for ByValArgument { index, ty, alignment } in list_by_val_arguments(ir, callee) {
        let source = call.operand(ir, index);
        if preserves_arguments(ir, callee) && try_align(ir, call, source, alignment) {
            continue;
        }
        let pointer_type = source.ty(ir);
        let alignment = Layout::of(ir, ty).map_or(1, |layout| layout.alignment as i64).max(alignment);
        let location = source.location(ir);
        let builder = &mut Builder::at(ir, point, location);
        let count = create_i64(builder, 1);
        let alloca = AllocaOp::create(builder, pointer_type, count, ty);
        alloca.set_alignment(builder, Some(alignment));
        let destination = alloca.res(builder);
        let size = create_size(builder, call, ty);
        MemcpyOp::create(builder, destination, source, size, false);
        allocations.push(alloca);
        copies.insert(callee.body(ir).arguments(ir).at(index), destination);
    }
    for op in inlined.ops.iter().filter(|_| !copies.is_empty()) {
        for (index, operand) in op.original.operands(ir).to_list().into_iter().enumerate() {
            if let Some(&destination) = copies.get(&operand) {
                ir.set_operand(op.copy, index, destination);
            }
        }
    }
    allocations
}

/// Moves `alloca` to `point`, together with a copy of its constant size.
fn hoist_allocation(ir: &mut Ir, alloca: AllocaOp, point: InsertPoint) {
    let Some(constant) = alloca.array_size(ir).defining_op(ir) else { return };
    let location = alloca.location(ir);
    let count = Builder::at(ir, point, location).clone_op(constant, &mut Default::default()).result(ir, 0);
    ir.set_operand(alloca, 0, count);
    ir.insert(alloca, point);
}

pub fn update_allocations(ir: &mut Ir, inlined: &InlinedCall) {
    let &InlinedCall { call, callee, copy, .. } = inlined;
    let Some(entry) = copy.entry(ir) else { return };
    let exits: Vec<Op> = copy.ops(ir).filter(|op| op.has_trait(ir, Trait::ReturnLike)).collect();
    // An op between the call and its function may run its region repeatedly or in parallel.
    let is_in_function = call.parent(ir).is_some_and(|parent| parent.is_callable(ir));
    let caller_entry = call.parent_region(ir).and_then(|region| region.entry(ir)).filter(|_| is_in_function);
    let start = InsertPoint::start(ir, entry);
    let argument_copies = copy_arguments(ir, inlined, start);
    if let Some(caller_entry) = caller_entry {
        let point = InsertPoint::start(ir, caller_entry);
        for op in &inlined.ops {
            if get_hoisted_size(ir, callee, op.original).is_none() {
                continue;
            }
            let pointer = op.copy.result(ir, 0);
            if !pointer.users(ir).any(|user| user.is::<LifetimeStartOp>(ir)) {
                LifetimeStartOp::create(&mut Builder::before(ir, op.copy), pointer);
                for &exit in &exits {
                    LifetimeEndOp::create(&mut Builder::before(ir, exit), pointer);
                }
            }
            let alloca = op.copy.expect(ir);
            hoist_allocation(ir, alloca, point);
        }
        for alloca in argument_copies {
            hoist_allocation(ir, alloca, point);
        }
    }
    if copy.nested_ops(ir).any(|op| op.is::<AllocaOp>(ir)) {
        let pointer_type = types::pointer(ir, 0);
        let start = InsertPoint::start(ir, entry);
        let location = call.location(ir);
        let stack_pointer = StackSaveOp::create(&mut Builder::at(ir, start, location), pointer_type).res(ir);
        for exit in exits {
            StackRestoreOp::create(&mut Builder::before(ir, exit), stack_pointer);
        }
    }
}

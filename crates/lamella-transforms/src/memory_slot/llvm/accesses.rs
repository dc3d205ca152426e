//! `llvm.load`, `llvm.store` and `llvm.getelementptr`.

use lamella_core::{Builder, Ir, Op, Type, Use, Value};
use lamella_llvm::types::{self, LlvmType};
use lamella_llvm::{DYNAMIC_INDEX, GEPOp, StoreOp};
use lamella_passes::memory_slot::{
    AccessKind, DestructurableAccessor, DestructurableSlot, InBoundsAccess, MemorySlot, MemorySlots, PromotableAccess,
    RemovableUser, Rewiring, Subslots,
};

use super::layout::TargetLayout;
use super::reinterpret::BitField;

/// The operand index of the address of an `llvm.store`.
const STORE_ADDRESS: usize = 1;

fn is_volatile(ir: &Ir, op: Op) -> bool {
    op.attribute(ir, "volatile_").is_some()
}

/// The result of [`InBoundsAccess::check_bounds`] for `op`, which accesses `access_type` at the start of `slot_type`.
fn check_access_bounds(ir: &Ir, op: Op, access_type: Type, slot_type: Type) -> Option<MemorySlots> {
    let layout = TargetLayout::of(ir, op);
    (layout.store_size(access_type)? <= layout.store_size(slot_type)?).then(MemorySlots::new)
}

/// The plan for `op`, which accesses `access_type` at the start of the aggregate `slot`.
fn plan_first_element(ir: &Ir, op: Op, access_type: Type, slot: &DestructurableSlot) -> Option<Rewiring> {
    check_access_bounds(ir, op, access_type, *slot.subelement_types.first()?)?;
    (!is_volatile(ir, op)).then(|| Rewiring::of_element(0))
}

pub struct Load;

impl PromotableAccess for Load {
    fn access_kind(&self, ir: &Ir, Use { op, .. }: Use, slot: MemorySlot) -> Option<AccessKind> {
        let ty = op.result(ir, 0).ty(ir);
        let is_convertible = ty == slot.element_type || BitField::locate(ir, op, slot.element_type, ty).is_some();
        (is_convertible && !is_volatile(ir, op)).then_some(AccessKind::Load)
    }

    fn promote(&self, builder: &mut Builder<'_>, op: Op, slot: MemorySlot, old_value: Option<Value>) -> Option<Value> {
        let result = op.result(builder, 0);
        let ty = result.ty(builder);
        let mut value = old_value?;
        if ty != slot.element_type {
            value = BitField::locate(builder, op, slot.element_type, ty)?.extract(builder, value, ty);
        }
        builder.replace_all_uses(result, value);
        None
    }
}

impl DestructurableAccessor for Load {
    fn plan_rewiring(&self, ir: &Ir, Use { op, .. }: Use, slot: &DestructurableSlot) -> Option<Rewiring> {
        plan_first_element(ir, op, op.result(ir, 0).ty(ir), slot)
    }

    fn rewire(&self, builder: &mut Builder<'_>, op: Op, _: &DestructurableSlot, subslots: &Subslots) {
        builder.set_operand(op, 0, subslots[&0].pointer);
    }
}

impl InBoundsAccess for Load {
    fn check_bounds(&self, ir: &Ir, Use { op, .. }: Use, slot: MemorySlot) -> Option<MemorySlots> {
        check_access_bounds(ir, op, op.result(ir, 0).ty(ir), slot.element_type)
    }
}

pub struct Store;

/// The type that is stored through `operand`, unless that operand is the stored value, which escapes.
fn get_stored_type(ir: &Ir, operand: Use) -> Option<Type> {
    (operand.position == STORE_ADDRESS).then(|| operand.op.expect::<StoreOp>(ir).value(ir).ty(ir))
}

impl PromotableAccess for Store {
    fn access_kind(&self, ir: &Ir, operand: Use, slot: MemorySlot) -> Option<AccessKind> {
        let ty = get_stored_type(ir, operand).filter(|_| !is_volatile(ir, operand.op))?;
        if ty == slot.element_type {
            return Some(AccessKind::Store);
        }
        // LLVM does not specify what a store of `i1` writes to the other bits of its byte.
        let field = BitField::locate(ir, operand.op, slot.element_type, ty).filter(|field| field.is_byte_sized())?;
        Some(if field.is_whole_slot() { AccessKind::Store } else { AccessKind::Update })
    }

    fn promote(&self, builder: &mut Builder<'_>, op: Op, slot: MemorySlot, old_value: Option<Value>) -> Option<Value> {
        let value = op.expect::<StoreOp>(builder).value(builder);
        let ty = value.ty(builder);
        if ty == slot.element_type {
            return Some(value);
        }
        let field = BitField::locate(builder, op, slot.element_type, ty)?;
        Some(field.insert(builder, value, old_value, slot.element_type))
    }
}

impl DestructurableAccessor for Store {
    fn plan_rewiring(&self, ir: &Ir, operand: Use, slot: &DestructurableSlot) -> Option<Rewiring> {
        plan_first_element(ir, operand.op, get_stored_type(ir, operand)?, slot)
    }

    fn rewire(&self, builder: &mut Builder<'_>, op: Op, _: &DestructurableSlot, subslots: &Subslots) {
        builder.set_operand(op, STORE_ADDRESS, subslots[&0].pointer);
    }
}

impl InBoundsAccess for Store {
    fn check_bounds(&self, ir: &Ir, operand: Use, slot: MemorySlot) -> Option<MemorySlots> {
        check_access_bounds(ir, operand.op, get_stored_type(ir, operand)?, slot.element_type)
    }
}

/// `llvm.getelementptr`.
pub struct Gep;

/// The byte within an aggregate that an address points to.
struct ElementAddress {
    element_index: usize,
    /// The offset in bytes from the start of that element.
    offset: u64,
    /// The number of bytes from there to the end of that element.
    remaining_size: u64,
}

/// The offset in bytes that `op` adds to its base, if all its indices are constants that are not negative.
fn compute_offset(ir: &Ir, layout: &TargetLayout<'_>, op: Op) -> Option<u64> {
    let gep = op.expect::<GEPOp>(ir);
    let indices = gep.raw_constant_indices(ir);
    if indices.contains(&DYNAMIC_INDEX) || !types::is_pointer(ir, gep.res(ir).ty(ir)) {
        return None;
    }
    let mut offset = 0u64;
    let mut ty = gep.elem_type(ir);
    for (depth, &index) in indices.iter().enumerate() {
        let index = u64::try_from(index).ok()?;
        let element_offset = match LlvmType::of(ir, ty)? {
            _ if depth == 0 && index == 0 => 0,
            _ if depth == 0 => layout.layout(ty)?.size.checked_mul(index)?,
            LlvmType::Array(_, element) => {
                ty = element;
                layout.layout(element)?.size.checked_mul(index)?
            }
            LlvmType::Struct { members, .. } => {
                let field_offset = *layout.layout(ty)?.offsets.get(index as usize)?;
                ty = members[index as usize];
                field_offset
            }
            _ => return None,
        };
        offset = offset.checked_add(element_offset)?;
    }
    Some(offset)
}

/// Where the result of `op` points within `slot`, unless that is padding or out of bounds.
fn locate_element(ir: &Ir, op: Op, slot: &DestructurableSlot) -> Option<ElementAddress> {
    let layout = TargetLayout::of(ir, op);
    let offset = compute_offset(ir, &layout, op)?;
    let ranges = layout.element_ranges(slot.slot.element_type, &slot.subelement_types)?;
    let (element_index, range) = ranges.iter().enumerate().find(|(_, range)| range.contains(&offset))?;
    Some(ElementAddress { element_index, offset: offset - range.start, remaining_size: range.end - offset })
}

/// The `size` bytes at the result of `op`, as a slot.
fn create_byte_slot(ir: &Ir, op: Op, size: u64) -> MemorySlots {
    [MemorySlot { pointer: op.result(ir, 0), element_type: types::array(ir, size.cast_signed(), Type::I8) }].into()
}

impl RemovableUser for Gep {
    fn is_removable(&self, ir: &Ir, op: Op) -> bool {
        op.expect::<GEPOp>(ir).raw_constant_indices(ir).iter().all(|&index| index == 0)
    }
}

impl DestructurableAccessor for Gep {
    fn plan_rewiring(&self, ir: &Ir, Use { op, .. }: Use, slot: &DestructurableSlot) -> Option<Rewiring> {
        let address = locate_element(ir, op, slot)?;
        let derived_slots = create_byte_slot(ir, op, address.remaining_size);
        Some(Rewiring { derived_slots, ..Rewiring::of_element(address.element_index) })
    }

    fn rewire(&self, builder: &mut Builder<'_>, op: Op, slot: &DestructurableSlot, subslots: &Subslots) {
        let address = locate_element(builder, op, slot).expect("the plan located this element");
        let flags = op.attribute(builder, "noWrapFlags");
        let mut pointer = subslots[&address.element_index].pointer;
        let pointer_type = pointer.ty(builder);
        if address.offset != 0 {
            // A constant index has 32 bits, so a larger offset is the length of an array type.
            let (index, element_type) = match i32::try_from(address.offset) {
                Ok(offset) => (offset.into(), Type::I8),
                Err(_) => (1, types::array(builder, address.offset.cast_signed(), Type::I8)),
            };
            let gep = GEPOp::create(builder, pointer_type, pointer, &[], [index].into(), element_type);
            builder.set_attribute(gep, "noWrapFlags", flags);
            pointer = gep.res(builder);
        }
        builder.replace_op(op, &[pointer]);
    }
}

impl InBoundsAccess for Gep {
    fn check_bounds(&self, ir: &Ir, Use { op, .. }: Use, slot: MemorySlot) -> Option<MemorySlots> {
        let layout = TargetLayout::of(ir, op);
        let remaining_size = layout.store_size(slot.element_type)?.checked_sub(compute_offset(ir, &layout, op)?)?;
        (remaining_size > 0).then(|| create_byte_slot(ir, op, remaining_size))
    }
}

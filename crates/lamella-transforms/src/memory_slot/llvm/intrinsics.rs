//! `llvm.intr.memset`, `llvm.intr.memcpy`, `llvm.intr.memmove`, and their inline forms.
//!
//! Each has the destination as its first operand, then the byte or the source. The length is its third operand, or
//! the property `len` of an inline form.

use std::ops::Range;

use lamella_core::numbers::ApInt;
use lamella_core::{Attribute, Builder, Ir, Op, Type, Use, Value};
use lamella_llvm::types::{self, LlvmType};
use lamella_llvm::{GEPOp, LoadOp, OrOp, ShlOp, StoreOp, ZExtOp};
use lamella_passes::memory_slot::{
    AccessKind, DestructurableAccessor, DestructurableSlot, InBoundsAccess, MemorySlot, MemorySlots, PromotableAccess,
    Rewiring, Subslots,
};

use super::layout::TargetLayout;
use super::reinterpret::{create_constant, get_constant, reinterpret_value};

const DESTINATION: usize = 0;
const SOURCE: usize = 1;
const LENGTH: usize = 2;

/// The size in bytes of the largest slot whose copy `sroa` splits into a copy of each element.
///
/// Without a limit, the number of ops could be exponential in the nesting depth of the type.
const MAX_SPLIT_SOURCE_SIZE: u64 = 1024;

fn get_constant_length(ir: &Ir, op: Op) -> Option<ApInt> {
    match op.operands(ir).get(LENGTH) {
        Some(length) => get_constant(ir, length),
        None => op.attribute(ir, "len")?.as_integer(ir).cloned(),
    }
}

/// The number of bytes that `op` accesses, if that is constant and the op is not volatile.
fn get_plain_length(ir: &Ir, op: Op) -> Option<u64> {
    get_constant_length(ir, op)?.to_u64().filter(|_| op.attribute(ir, "isVolatile") != Some(Attribute::TRUE))
}

/// Whether `op` accesses exactly the bytes of a value of type `ty`, and is not volatile.
fn covers_exactly(ir: &Ir, op: Op, ty: Type) -> bool {
    get_plain_length(ir, op).is_some_and(|length| TargetLayout::of(ir, op).store_size(ty) == Some(length))
}

/// The result of [`InBoundsAccess::check_bounds`] for the destination of an intrinsic.
fn check_destination_bounds(ir: &Ir, Use { op, position }: Use, slot: MemorySlot) -> Option<MemorySlots> {
    let length = get_constant_length(ir, op)?.to_u64()?;
    let size = TargetLayout::of(ir, op).store_size(slot.element_type)?;
    (position == DESTINATION && length <= size).then(MemorySlots::new)
}

fn compute_element_ranges(ir: &Ir, op: Op, slot: &DestructurableSlot) -> Option<Vec<Range<u64>>> {
    TargetLayout::of(ir, op).element_ranges(slot.slot.element_type, &slot.subelement_types)
}

/// Creates an intrinsic like `op` with other leading `operands`, for `length` bytes, which is at most its own length.
fn create_partial_intrinsic(builder: &mut Builder<'_>, op: Op, operands: [Value; 2], length: u64) {
    let width = get_constant_length(builder, op).expect("the plan found a constant length").width();
    let length = ApInt::from_u64(width, length);
    let partial = if op.operands(builder).len() > LENGTH {
        let length = create_constant(builder, length);
        builder.create_like(op, &[operands[0], operands[1], length], &[])
    } else {
        let length = Attribute::integer(builder, Type::integer(builder, width), length);
        let partial = builder.create_like(op, &operands, &[]);
        builder.set_attribute(partial, "len", Some(length));
        partial
    };
    // These describe the alignment, size and type of the whole access.
    for name in ["arg_attrs", "tbaa"] {
        builder.set_attribute(partial, name, None);
    }
}

/// `llvm.intr.memset` or its inline form.
pub struct Memset;

impl PromotableAccess for Memset {
    fn access_kind(&self, ir: &Ir, Use { op, .. }: Use, slot: MemorySlot) -> Option<AccessKind> {
        let ty = slot.element_type;
        let is_scalar = matches!(LlvmType::of(ir, ty)?, LlvmType::Integer(_) | LlvmType::Float(_));
        let is_byte_sized = ty.bit_width(ir).is_some_and(|width| width > 0 && width.is_multiple_of(8));
        (is_scalar && is_byte_sized && covers_exactly(ir, op, ty)).then_some(AccessKind::Store)
    }

    fn promote(&self, builder: &mut Builder<'_>, op: Op, slot: MemorySlot, _: Option<Value>) -> Option<Value> {
        let width = slot.element_type.bit_width(builder)?;
        let byte = op.operand(builder, 1);
        let bits = repeat_byte(builder, byte, width);
        Some(reinterpret_value(builder, bits, slot.element_type, width))
    }
}

/// The integer of `width` bits in which each byte is `byte`.
fn repeat_byte(builder: &mut Builder<'_>, byte: Value, width: u32) -> Value {
    if let Some(constant) = get_constant(builder, byte).and_then(|constant| constant.to_u64()) {
        return create_constant(builder, ApInt::from_le_bytes(width, &vec![constant as u8; width as usize / 8]));
    }
    if width == 8 {
        return byte;
    }
    let ty = Type::integer(builder, width);
    let mut bits = ZExtOp::create(builder, ty, byte).res(builder);
    let mut filled_width = 8;
    while filled_width < width {
        let amount = create_constant(builder, ApInt::from_u64(width, filled_width.into()));
        let shifted = ShlOp::create(builder, bits, amount).res(builder);
        bits = OrOp::create(builder, bits, shifted).res(builder);
        filled_width *= 2;
    }
    bits
}

impl DestructurableAccessor for Memset {
    fn plan_rewiring(&self, ir: &Ir, operand: Use, slot: &DestructurableSlot) -> Option<Rewiring> {
        get_plain_length(ir, operand.op)?;
        compute_element_ranges(ir, operand.op, slot)?;
        check_destination_bounds(ir, operand, slot.slot).map(|_| Rewiring::default())
    }

    fn rewire(&self, builder: &mut Builder<'_>, op: Op, slot: &DestructurableSlot, subslots: &Subslots) {
        let length = get_plain_length(builder, op).expect("the plan found a constant length");
        let ranges = compute_element_ranges(builder, op, slot).expect("the plan computed these ranges");
        let byte = op.operand(builder, 1);
        for (&index, subslot) in subslots {
            let Range { start, end } = ranges[index];
            if start < length {
                create_partial_intrinsic(builder, op, [subslot.pointer, byte], end.min(length) - start);
            }
        }
        builder.erase(op);
    }
}

impl InBoundsAccess for Memset {
    fn check_bounds(&self, ir: &Ir, operand: Use, slot: MemorySlot) -> Option<MemorySlots> {
        check_destination_bounds(ir, operand, slot)
    }
}

/// `llvm.intr.memcpy`, its inline form, or `llvm.intr.memmove`.
pub struct MemoryCopy;

impl PromotableAccess for MemoryCopy {
    fn access_kind(&self, ir: &Ir, Use { op, position }: Use, slot: MemorySlot) -> Option<AccessKind> {
        let ty = slot.element_type;
        if !types::is_value(ir, ty) || !covers_exactly(ir, op, ty) {
            return None;
        }
        if position == DESTINATION {
            Some(AccessKind::Store)
        } else {
            // A copy preserves padding, and a value does not.
            TargetLayout::of(ir, op).is_dense(ty).then_some(AccessKind::Load)
        }
    }

    fn promote(&self, builder: &mut Builder<'_>, op: Op, slot: MemorySlot, old_value: Option<Value>) -> Option<Value> {
        let other_index = if old_value.is_some() { DESTINATION } else { SOURCE };
        let other_pointer = op.operand(builder, other_index);
        let access: Op = match old_value {
            Some(value) => StoreOp::create(builder, value, other_pointer).into(),
            None => LoadOp::create(builder, slot.element_type, other_pointer).into(),
        };
        // Without the attribute, a load or store asserts the alignment of its type, which a copy does not require.
        let alignment = get_operand_alignment(builder, op, other_index).unwrap_or(1);
        let layout = TargetLayout::of(builder, op).layout(slot.element_type);
        if layout.is_none_or(|layout| alignment < layout.alignment) {
            let alignment = Attribute::int(builder, Type::I64, alignment.cast_signed());
            builder.set_attribute(access, "alignment", Some(alignment));
        }
        access.results(builder).next()
    }
}

/// The alignment that `llvm.align` states for the operand of `op` at `operand_index`.
fn get_operand_alignment(ir: &Ir, op: Op, operand_index: usize) -> Option<u64> {
    let attributes = op.attribute(ir, "arg_attrs")?.as_array(ir)?.get(operand_index)?;
    attributes.entry(ir, "llvm.align")?.as_integer(ir)?.to_u64().filter(|alignment| alignment.is_power_of_two())
}

impl DestructurableAccessor for MemoryCopy {
    fn plan_rewiring(&self, ir: &Ir, Use { op, position }: Use, slot: &DestructurableSlot) -> Option<Rewiring> {
        let length = get_plain_length(ir, op).filter(|_| covers_exactly(ir, op, slot.slot.element_type))?;
        let ranges = compute_element_ranges(ir, op, slot)?;
        if position == DESTINATION {
            return Some(Rewiring::default());
        }
        // Padding has no subslot, but may hold data that another copy or a memset wrote.
        let has_padding = ranges.iter().map(|range| range.end - range.start).sum::<u64>() != length;
        (!has_padding && (1..=MAX_SPLIT_SOURCE_SIZE).contains(&length))
            .then(|| Rewiring { used_indices: (0..ranges.len()).collect(), ..Rewiring::default() })
    }

    fn rewire(&self, builder: &mut Builder<'_>, op: Op, slot: &DestructurableSlot, subslots: &Subslots) {
        let ranges = compute_element_ranges(builder, op, slot).expect("the plan computed these ranges");
        let is_destination = op.operand(builder, DESTINATION) == slot.slot.pointer;
        let other_pointer = op.operand(builder, if is_destination { SOURCE } else { DESTINATION });
        let pointer_type = other_pointer.ty(builder);
        for (&index, subslot) in subslots {
            let indices = [0, index as i64].into();
            let gep = GEPOp::create(builder, pointer_type, other_pointer, &[], indices, slot.slot.element_type);
            let element = gep.res(builder);
            let operands = if is_destination { [subslot.pointer, element] } else { [element, subslot.pointer] };
            create_partial_intrinsic(builder, op, operands, ranges[index].end - ranges[index].start);
        }
        builder.erase(op);
    }
}

impl InBoundsAccess for MemoryCopy {
    fn check_bounds(&self, ir: &Ir, operand: Use, slot: MemorySlot) -> Option<MemorySlots> {
        check_destination_bounds(ir, operand, slot)
    }
}

//! `llvm.alloca`, and the aggregate types.

use lamella_core::{Attribute, Builder, Context, Ir, Op, Type, Value};
use lamella_llvm::types::LlvmType;
use lamella_llvm::{AllocaOp, UndefOp};
use lamella_passes::memory_slot::{
    DestructurableAllocation, DestructurableSlot, DestructurableType, MemorySlot, MemorySlots, PromotableAllocation,
    Subslots,
};

use super::layout::TargetLayout;
use super::reinterpret::get_constant;
use crate::memory_slot::MAX_ARRAY_LENGTH;

/// `!llvm.array` or `!llvm.struct`.
pub struct Aggregate;

impl DestructurableType for Aggregate {
    fn subelement_types(&self, cx: &Context, ty: Type) -> Option<Vec<Type>> {
        match LlvmType::of(cx, ty)? {
            LlvmType::Array(length @ 1..=MAX_ARRAY_LENGTH, element) => Some(vec![element; length as usize]),
            LlvmType::Struct { members, .. } if !members.is_empty() => Some(members.to_vec()),
            _ => None,
        }
    }
}

pub struct Alloca;

fn get_slot(ir: &Ir, op: Op) -> MemorySlot {
    let alloca = op.expect::<AllocaOp>(ir);
    MemorySlot { pointer: alloca.res(ir), element_type: alloca.elem_type(ir) }
}

impl PromotableAllocation for Alloca {
    /// As in LLVM, an allocation outside an entry block is dynamic, and stays.
    fn promotable_slots(&self, ir: &Ir, op: Op) -> MemorySlots {
        op.block(ir).filter(|block| block.is_entry(ir)).map(|_| get_slot(ir, op)).into_iter().collect()
    }

    fn create_default_value(&self, builder: &mut Builder<'_>, _: Op, slot: MemorySlot) -> Value {
        UndefOp::create(builder, slot.element_type).res(builder)
    }
}

impl DestructurableAllocation for Alloca {
    fn destructurable_slots(&self, ir: &Ir, op: Op) -> Vec<DestructurableSlot> {
        let slot = get_slot(ir, op);
        let ty = slot.element_type;
        if get_constant(ir, op.expect::<AllocaOp>(ir).array_size(ir)).is_some_and(|count| count.is_one())
            && let Some(aggregate) = ty.interface::<dyn DestructurableType>(ir)
            && let Some(subelement_types) = aggregate.subelement_types(ir, ty)
            && TargetLayout::of(ir, op).element_ranges(ty, &subelement_types).is_some()
        {
            vec![DestructurableSlot { slot, subelement_types }]
        } else {
            Vec::new()
        }
    }

    fn create_subslots(
        &self,
        builder: &mut Builder<'_>,
        op: Op,
        slot: &DestructurableSlot,
        indices: &[usize],
    ) -> Subslots {
        let array_size = op.expect::<AllocaOp>(builder).array_size(builder);
        let pointer_type = slot.slot.pointer.ty(builder);
        let alignments = compute_extra_alignments(builder, op, slot).unwrap_or_default();
        let create_subslot = |&index: &usize| {
            let element_type = slot.subelement_types[index];
            let alloca = AllocaOp::create(builder, pointer_type, array_size, element_type);
            if let Some(&Some(alignment)) = alignments.get(index) {
                let alignment = Attribute::int(builder, Type::I64, alignment.cast_signed());
                builder.set_attribute(alloca, "alignment", Some(alignment));
            }
            (index, MemorySlot { pointer: alloca.res(builder), element_type })
        };
        indices.iter().rev().map(create_subslot).collect()
    }
}

/// The alignment of each element within `slot`, where it exceeds that of its type. Accesses may rely on it.
fn compute_extra_alignments(ir: &Ir, op: Op, slot: &DestructurableSlot) -> Option<Vec<Option<u64>>> {
    let layout = TargetLayout::of(ir, op);
    let explicit_alignment = op.attribute(ir, "alignment").and_then(|value| value.as_integer(ir)?.to_u64());
    let natural_alignment = layout.layout(slot.slot.element_type)?.alignment;
    let slot_alignment = explicit_alignment.filter(|value| value.is_power_of_two()).unwrap_or(natural_alignment);
    let ranges = layout.element_ranges(slot.slot.element_type, &slot.subelement_types)?;
    let alignments = ranges.iter().zip(&slot.subelement_types).map(|(range, &ty)| {
        let alignment = 1 << (slot_alignment | range.start).trailing_zeros();
        (alignment > layout.layout(ty)?.alignment).then_some(alignment)
    });
    Some(alignments.collect())
}

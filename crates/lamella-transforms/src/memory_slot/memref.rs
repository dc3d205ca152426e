//! `memref.alloca`, `memref.load` and `memref.store` as memory slots and their accesses.

use lamella_core::model::Extension;
use lamella_core::{Builder, Ir, Op, Type, Use, Value, implementations};
use lamella_dialects::memref::{AllocaOp, LoadOp, StoreOp};
use lamella_dialects::ub::PoisonOp;
use lamella_passes::memory_slot::{
    AccessKind, DestructurableAccessor, DestructurableAllocation, DestructurableSlot, MemorySlot, MemorySlots,
    PromotableAccess, PromotableAllocation, Rewiring, Subslots,
};

use super::MAX_ARRAY_LENGTH;

pub static EXTENSIONS: &[Extension] = &[
    Extension {
        target: "memref.alloca",
        interfaces: implementations![PromotableAllocation: Alloca, DestructurableAllocation: Alloca],
    },
    Extension {
        target: "memref.load",
        interfaces: implementations![PromotableAccess: ElementAccess, DestructurableAccessor: ElementAccess],
    },
    Extension {
        target: "memref.store",
        interfaces: implementations![PromotableAccess: ElementAccess, DestructurableAccessor: ElementAccess],
    },
];

fn count_static_elements(ir: &Ir, ty: Type) -> Option<i64> {
    ty.has_static_shape(ir).then(|| ty.element_count(ir))?
}

struct Alloca;

impl PromotableAllocation for Alloca {
    fn promotable_slots(&self, ir: &Ir, op: Op) -> MemorySlots {
        let pointer = op.result(ir, 0);
        let ty = pointer.ty(ir);
        let slot = MemorySlot { pointer, element_type: ty.element_or_self(ir) };
        (count_static_elements(ir, ty) == Some(1)).then_some(slot).into_iter().collect()
    }

    fn create_default_value(&self, builder: &mut Builder<'_>, _: Op, slot: MemorySlot) -> Value {
        PoisonOp::create(builder, slot.element_type).result(builder)
    }
}

impl DestructurableAllocation for Alloca {
    fn destructurable_slots(&self, ir: &Ir, op: Op) -> Vec<DestructurableSlot> {
        let pointer = op.result(ir, 0);
        let ty = pointer.ty(ir);
        match count_static_elements(ir, ty) {
            // Another layout may map several indices to one element.
            Some(count @ 2..=MAX_ARRAY_LENGTH) if ty.layout(ir).is_none() => vec![DestructurableSlot {
                slot: MemorySlot { pointer, element_type: ty },
                subelement_types: vec![ty.element_or_self(ir); count as usize],
            }],
            _ => Vec::new(),
        }
    }

    fn create_subslots(
        &self,
        builder: &mut Builder<'_>,
        _: Op,
        slot: &DestructurableSlot,
        indices: &[usize],
    ) -> Subslots {
        let ty = slot.slot.element_type.with_shape(builder, &[]);
        let create_subslot = |&index: &usize| {
            let pointer = AllocaOp::create(builder, ty, &[], &[]).memref(builder);
            (index, MemorySlot { pointer, element_type: slot.subelement_types[index] })
        };
        indices.iter().rev().map(create_subslot).collect()
    }
}

/// `memref.load` or `memref.store`.
struct ElementAccess;

/// The operand index of the memref of a load or store.
fn get_memref_operand_index(ir: &Ir, op: Op) -> usize {
    usize::from(op.is::<StoreOp>(ir))
}

/// The row-major index of the element that a load or store accesses, if its indices are constant and in bounds.
fn compute_element_index(ir: &Ir, op: Op) -> Option<usize> {
    let mut operands = op.operands(ir).skip(get_memref_operand_index(ir, op));
    let shape = operands.next()?.ty(ir).dims(ir);
    let linear_index = operands.zip(shape).try_fold(0, |linear_index, (index, &size)| {
        Some(linear_index * size + index.constant_i64(ir).filter(|index| (0..size).contains(index))?)
    })?;
    linear_index.try_into().ok()
}

impl PromotableAccess for ElementAccess {
    fn access_kind(&self, ir: &Ir, operand: Use, _: MemorySlot) -> Option<AccessKind> {
        let kind = if operand.op.is::<LoadOp>(ir) { AccessKind::Load } else { AccessKind::Store };
        (operand.position == get_memref_operand_index(ir, operand.op)).then_some(kind)
    }

    fn promote(&self, builder: &mut Builder<'_>, op: Op, _: MemorySlot, old_value: Option<Value>) -> Option<Value> {
        let Some(old_value) = old_value else { return Some(op.expect::<StoreOp>(builder).value(builder)) };
        let result = op.result(builder, 0);
        builder.replace_all_uses(result, old_value);
        None
    }
}

impl DestructurableAccessor for ElementAccess {
    fn plan_rewiring(&self, ir: &Ir, operand: Use, slot: &DestructurableSlot) -> Option<Rewiring> {
        if operand.position != get_memref_operand_index(ir, operand.op) {
            return None;
        }
        let index = compute_element_index(ir, operand.op)?;
        (index < slot.subelement_types.len()).then(|| Rewiring::of_element(index))
    }

    fn rewire(&self, builder: &mut Builder<'_>, op: Op, _: &DestructurableSlot, subslots: &Subslots) {
        let index = compute_element_index(builder, op).expect("the plan computed this index");
        let mut operands = op.operands(builder).slice(0..get_memref_operand_index(builder, op)).to_list();
        operands.push(subslots[&index].pointer);
        builder.set_operands(op, &operands);
        // The subslot has only the alignment of its type.
        builder.set_attribute(op, "alignment", None);
    }
}

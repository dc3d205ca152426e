//! The interfaces of allocations and of the users of their pointers.

use std::collections::BTreeMap;

use lamella_core::model::Interface;
use lamella_core::{Builder, Context, Ir, Op, Type, Use, Value};
use smallvec::SmallVec;

/// Memory that holds one value.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub struct MemorySlot {
    /// The value that refers to the memory.
    pub pointer: Value,
    /// The type of the value in it.
    pub element_type: Type,
}

/// A short list of slots.
pub type MemorySlots = SmallVec<MemorySlot, 1>;

/// An op that allocates slots that `mem2reg` may replace with SSA values.
///
/// Each execution of the op yields uninitialized memory that only its results refer to. The pass erases the op once
/// it has promoted a slot and all results are unused.
pub trait PromotableAllocation: Send + Sync {
    /// The slots, whose pointers are results of `op`.
    fn promotable_slots(&self, ir: &Ir, op: Op) -> MemorySlots;

    /// Creates the value that `slot` holds before the first store.
    fn create_default_value(&self, builder: &mut Builder<'_>, op: Op, slot: MemorySlot) -> Value;
}

impl Interface for dyn PromotableAllocation {}

/// What an op does with the value in a slot.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum AccessKind {
    /// Reads it.
    Load,
    /// Overwrites all of it.
    Store,
    /// Replaces it with a value that depends on it, as a store to some of its bytes does.
    Update,
}

/// An op that loads from or stores to a slot, and that `mem2reg` can replace.
pub trait PromotableAccess: Send + Sync {
    /// What the op does through `operand`, which is its only use of the pointer of `slot`.
    ///
    /// `None` prevents promotion: the access is volatile or out of bounds, or the pointer escapes.
    fn access_kind(&self, ir: &Ir, operand: Use, slot: MemorySlot) -> Option<AccessKind>;

    /// Creates the replacement of `op`, and replaces the uses of its results. The pass then erases `op`.
    ///
    /// `old_value` is the value in `slot` before the op, and is `None` exactly for an [`AccessKind::Store`]. The
    /// result is the value after it, and is `None` exactly for an [`AccessKind::Load`].
    fn promote(&self, builder: &mut Builder<'_>, op: Op, slot: MemorySlot, old_value: Option<Value>) -> Option<Value>;
}

impl Interface for dyn PromotableAccess {}

/// An op that uses a pointer without accessing its memory, such as a cast or a lifetime marker.
///
/// It is erased with the slot, provided that all users of its results can be erased too.
pub trait RemovableUser: Send + Sync {
    /// Whether this instance may be erased.
    fn is_removable(&self, _ir: &Ir, _op: Op) -> bool {
        true
    }

    /// Whether `mem2reg` calls [`Self::observe_value`] for `op`, if it uses the pointer of the slot directly.
    fn observes_values(&self, _ir: &Ir, _op: Op) -> bool {
        false
    }

    /// Reports that the slot holds `value` from the insertion point of `builder` on.
    fn observe_value(&self, _builder: &mut Builder<'_>, _op: Op, _value: Value) {}

    /// Creates the replacement of `op`, if it needs one. The pass then erases `op`.
    fn create_replacement(&self, _builder: &mut Builder<'_>, _op: Op) {}
}

impl Interface for dyn RemovableUser {}

/// An aggregate type that `sroa` may split.
pub trait DestructurableType: Send + Sync {
    /// The type of each element of `ty`, or `None` if it should stay whole.
    fn subelement_types(&self, cx: &Context, ty: Type) -> Option<Vec<Type>>;
}

impl Interface for dyn DestructurableType {}

/// A slot that can be split into a subslot for each of its elements.
#[derive(Clone, PartialEq, Eq, Debug)]
pub struct DestructurableSlot {
    /// The whole slot.
    pub slot: MemorySlot,
    /// The type of each element.
    pub subelement_types: Vec<Type>,
}

/// The subslots that replace a slot, by element index. Unused elements have none.
pub type Subslots = BTreeMap<usize, MemorySlot>;

/// An op that allocates slots that `sroa` may split. The pass erases it once it has split a slot and all results are
/// unused.
pub trait DestructurableAllocation: Send + Sync {
    /// The slots, whose pointers are results of `op`.
    fn destructurable_slots(&self, ir: &Ir, op: Op) -> Vec<DestructurableSlot>;

    /// Allocates a subslot for each element index in `indices`, which ascend.
    fn create_subslots(
        &self,
        builder: &mut Builder<'_>,
        op: Op,
        slot: &DestructurableSlot,
        indices: &[usize],
    ) -> Subslots;
}

impl Interface for dyn DestructurableAllocation {}

/// What a [`DestructurableAccessor`] requires in order to use subslots.
#[derive(Clone, Default, Debug)]
pub struct Rewiring {
    /// The indices of the elements that need a subslot.
    pub used_indices: SmallVec<usize, 2>,
    /// The pointers into an element that the op defines. Each must only be accessed within its `element_type`.
    pub derived_slots: MemorySlots,
}

impl Rewiring {
    /// The requirements of an op that accesses the element at `index` itself.
    pub fn of_element(index: usize) -> Self {
        Self { used_indices: [index].into(), derived_slots: MemorySlots::new() }
    }
}

/// An op that uses the pointer of an aggregate, and that `sroa` can redirect to subslots.
pub trait DestructurableAccessor: Send + Sync {
    /// What the op requires, if `operand`, which is its only use of the pointer of `slot`, can be redirected.
    fn plan_rewiring(&self, ir: &Ir, operand: Use, slot: &DestructurableSlot) -> Option<Rewiring>;

    /// Makes `op` use `subslots`, or replaces and erases it.
    fn rewire(&self, builder: &mut Builder<'_>, op: Op, slot: &DestructurableSlot, subslots: &Subslots);
}

impl Interface for dyn DestructurableAccessor {}

/// An op that can prove that it stays within one element of a split slot.
pub trait InBoundsAccess: Send + Sync {
    /// Checks that the op accesses only `slot` through `operand`, and does not let the pointer escape.
    ///
    /// It returns the pointers into `slot` that the op defines, whose users are checked in turn.
    fn check_bounds(&self, ir: &Ir, operand: Use, slot: MemorySlot) -> Option<MemorySlots>;
}

impl Interface for dyn InBoundsAccess {}

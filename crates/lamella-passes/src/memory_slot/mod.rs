//! Memory slots: the interfaces through which `mem2reg` and `sroa` understand allocations, and those two passes.
//!
//! An op takes part by implementing the interfaces here, in its definition or through an
//! [`Extension`](lamella_core::model::Extension). A slot is left alone if any user of its pointer lacks them.

mod destructure;
mod graph;
mod interfaces;
mod passes;
mod promote;
mod reaching_definitions;
mod users;

pub use destructure::destructure_slots;
pub use interfaces::{
    AccessKind, DestructurableAccessor, DestructurableAllocation, DestructurableSlot, DestructurableType,
    InBoundsAccess, MemorySlot, MemorySlots, PromotableAccess, PromotableAllocation, RemovableUser, Rewiring, Subslots,
};
pub(crate) use passes::{MEM2REG, SROA};
pub use promote::{PromotionSummary, promote_slots};

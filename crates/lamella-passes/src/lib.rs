//! Transforming IR: rewrite drivers, the pass manager, and the passes that know ops only by traits and interfaces.

pub mod conversion;
pub mod manager;
pub mod memory_slot;
pub mod rewrite;
pub mod trace;
pub mod transforms;

pub use manager::{Pass, PassContext, PassInfo, PassManager, PassRegistry};
pub use transforms::registry;

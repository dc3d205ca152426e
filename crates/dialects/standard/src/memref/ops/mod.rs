//! The definitions of the ops.

pub(super) mod memory;
pub(super) mod views;

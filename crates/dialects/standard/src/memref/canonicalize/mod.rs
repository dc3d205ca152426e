//! The canonicalization patterns.

pub(super) mod allocation;
pub(super) mod views;

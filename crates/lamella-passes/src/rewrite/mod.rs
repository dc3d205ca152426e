//! Applying patterns.
//!
//! A pattern edits the IR directly. Each driver is a listener, and so learns what it did.

mod constants;
mod greedy;
mod patterns;
pub mod regions;

pub use constants::ConstantPool;
pub(crate) use greedy::apply_around_isolated;
pub use greedy::{GreedyConfig, RegionSimplification, Strictness, apply_greedily, apply_to_ops};
pub use patterns::{PatternSet, apply_by_walk};

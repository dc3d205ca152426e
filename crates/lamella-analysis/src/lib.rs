//! Analyses that know ops only by their traits and interfaces.
//!
//! An analysis describes valid IR as it was when the analysis ran. Edits do not update it.

pub mod alias;
mod call_graph;
pub mod constant_propagation;
pub mod control_flow;
pub mod dataflow;
pub mod int_range;
pub mod last_modifiers;
pub mod liveness;

pub use call_graph::CallGraph;

//! The rules that the signatures of the ops cannot express.

pub mod attributes;
pub mod control_flow;
mod data_layout;
pub mod memory;
pub mod symbols;
pub mod values;

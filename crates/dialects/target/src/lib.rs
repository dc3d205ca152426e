//! The dialects that describe a target: its data layout, and its pointers.

pub mod dlti;
pub mod ptr;

//! Where values are still needed, and whether they are needed at all.

mod blocks;
mod values;

pub use blocks::BlockLiveness;
pub use values::ValueLiveness;

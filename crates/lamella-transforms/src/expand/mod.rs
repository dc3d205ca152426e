//! Passes that replace an op with simpler ops, and one that contracts two ops into `math.fma`.

pub mod arith;
mod emit;
pub mod fma;
pub mod math;
pub mod memref;
mod narrow_floats;

//! Integers of any width and floats of every MLIR format.
//!
//! [`ApInt`] and [`ApFloat`] are the values that attributes hold and that folders compute with. Their results do not
//! depend on the host.

mod float;
mod int;

pub use float::{ApFloat, FloatFormat, RoundingMode, Status};
pub use int::ApInt;
pub use int::decimal::parse_decimal;
pub use num_bigint::BigInt;

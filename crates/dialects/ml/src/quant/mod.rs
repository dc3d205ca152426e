//! The `quant` dialect: quantized types, and casts between them and their expressed and storage types.
//!
//! A stored integer stands for the *expressed* value `(stored - zero_point) * scale`.

mod convert_types;
mod lower;
mod ops;
mod syntax;
mod types;

pub use convert_types::{normalize_types, strip_function_types};
use lamella_core::implementations;
use lamella_core::interfaces::{AlwaysInline, Inlining};
use lamella_core::model::DialectModel;
pub use lower::lower_ops;
pub use ops::*;
pub use types::*;

/// The dialect.
pub static DIALECT: DialectModel = DialectModel::new("quant", "Quantized types, and casts to and from them.")
    .with_ops(&[ops::OPS])
    .with_parametrics(types::TYPES)
    .with_interfaces(implementations![Inlining: AlwaysInline]);

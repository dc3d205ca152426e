//! The `scf` dialect: loops and conditionals whose bodies are regions.

mod build;
mod canonicalize;
mod flow;
mod ops;
pub(crate) mod syntax;
mod trip_count;
mod verify;

use lamella_core::implementations;
use lamella_core::interfaces::{AlwaysInline, Inlining};
use lamella_core::model::DialectModel;
pub use ops::*;
pub use trip_count::trip_count;

/// The dialect.
pub static DIALECT: DialectModel = DialectModel::new("scf", "Structured control flow: loops and conditionals.")
    .with_ops(&[OPS])
    .with_dependencies(&["arith"])
    .with_interfaces(implementations![Inlining: AlwaysInline]);

//! The `ptr` dialect: untyped pointers, and memory accesses through them.

mod access;
mod ops;
mod types;

pub use access::*;
use lamella_core::interfaces::{AlwaysInline, Inlining};
use lamella_core::model::DialectModel;
use lamella_core::{implementations, join_tables};
pub use ops::*;
pub use types::*;

/// The dialect.
pub static DIALECT: DialectModel = DialectModel::new("ptr", "Untyped pointers, and memory accesses through them.")
    .with_ops(&[ops::OPS, access::OPS])
    .with_parametrics(join_tables![types::TYPES, types::ATTRIBUTES])
    .with_enums(&[AtomicOrdering::MODEL, PtrAddFlags::MODEL, PtrDiffFlags::MODEL])
    .with_constants(&ops::materialize_constant)
    .with_interfaces(implementations![Inlining: AlwaysInline]);

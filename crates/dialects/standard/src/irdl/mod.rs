//! The `irdl` dialect: dialects that are defined as IR, and loading them.

mod load;
mod ops;
mod syntax;

use lamella_core::interfaces::{AlwaysInline, Inlining};
use lamella_core::model::DialectModel;
use lamella_core::{implementations, join_tables};
pub use load::load_dialects;
pub use ops::*;

/// The dialect.
pub static DIALECT: DialectModel = DialectModel::new("irdl", "Definitions of dialects.")
    .with_ops(&[OPS])
    .with_parametrics(join_tables!(TYPES, ATTRIBUTES))
    .with_enums(&[Variadicity::MODEL]);

/// An empty dialect for definitions that are made at run time. Its ops may be inlined, and its constants are `arith`'s.
pub fn extensible_dialect(name: String) -> DialectModel {
    DialectModel::extensible(name.into())
        .with_constants(&crate::arith::materialize_constant)
        .with_interfaces(implementations![Inlining: AlwaysInline])
}

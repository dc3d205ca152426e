//! The `tensor` dialect: creating, querying and reshaping tensors.

mod canonicalize;
mod fold;
mod ops;
mod pad;
mod slices;
mod speculation;
mod verify;

pub(crate) use fold::flat_position;
use lamella_core::implementations;
use lamella_core::interfaces::{AlwaysInline, Inlining};
use lamella_core::model::{DialectModel, Pattern};
use lamella_core::support::Shared;
pub use ops::*;

use crate::common::casts::absorb_casts_into_destination_style;
use crate::common::shaped_ops::{ShapedOpBuilder, implement_shaped_op_builder};

static PATTERNS: [Pattern; 1] = [Pattern {
    name: Shared::Static("absorb_casts_into_destination_style"),
    benefit: 1,
    rewrite: Shared::Static(&absorb_casts_into_destination_style),
}];

/// The dialect.
pub static DIALECT: DialectModel = DialectModel::new("tensor", "Creating, querying and reshaping tensors.")
    .with_ops(&[OPS])
    .with_dependencies(&["arith", "complex"])
    .with_constants(&crate::complex::materialize_constant)
    .with_patterns(&PATTERNS)
    .with_interfaces(implementations![Inlining: AlwaysInline, ShapedOpBuilder: OpBuilder]);

implement_shaped_op_builder!();

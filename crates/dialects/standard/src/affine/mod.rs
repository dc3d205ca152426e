//! The `affine` dialect: loops, conditions and memory accesses whose indices are affine functions.

mod applied;
mod basis;
mod canonicalize;
mod loops;
mod ops;
mod scope;
mod speculation;
mod syntax;
mod verify;

pub use applied::{AffineValueMap, apply};
use lamella_core::interfaces::Inlining;
use lamella_core::model::DialectModel;
use lamella_core::{AffineExpr, AffineMap, Builder, Ir, Op, Region, implementations};
pub use loops::idle_results;
pub use ops::*;
pub use scope::{is_valid_dim, is_valid_symbol};

use crate::common::mixed::Mixed;

/// The dialect.
pub static DIALECT: DialectModel = DialectModel::new("affine", "Loops and memory accesses with affine indices.")
    .with_ops(&[OPS])
    .with_dependencies(&["arith"])
    .with_constants(&crate::arith::materialize_constant)
    .with_interfaces(implementations![Inlining: AffineInlining]);

/// What is a symbol at the top of a function need not be one where the function is called.
struct AffineInlining;

impl Inlining for AffineInlining {
    fn can_inline_into(&self, ir: &Ir, _: Region, body: Region) -> bool {
        body.block_count(ir) == 1
            && body.ops(ir).all(|op| op.is_memory_effect_free(ir) || op.interface::<Access>(ir).is_some())
    }

    fn can_inline_op(&self, ir: &Ir, _: Op, destination: Region) -> bool {
        destination.parent_op(ir).is_some_and(|parent| {
            parent.has_trait(ir, lamella_core::Trait::AffineScope) || parent.name(ir).dialect_name(ir) == "affine"
        })
    }

    fn legalize_op(&self, ir: &mut Ir, op: Op) {
        canonicalize::demote_symbols(&mut Builder::before(ir, op), op);
    }

    fn needs_verification(&self, ir: &Ir, _: Op, destination: Region) -> bool {
        destination.parent_op(ir).is_some_and(|parent| !parent.has_trait(ir, lamella_core::Trait::AffineScope))
    }
}

/// `lhs + rhs`, as a number if both are.
pub fn add_indices(builder: &mut Builder<'_>, lhs: Mixed, rhs: Mixed) -> Mixed {
    let total = AffineExpr::symbol(builder, 0).add(builder, AffineExpr::symbol(builder, 1));
    apply(builder, AffineMap::new(builder, 0, 2, &[total]), &[lhs, rhs])
}

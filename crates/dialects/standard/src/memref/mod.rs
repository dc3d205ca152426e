//! The `memref` dialect: allocating, accessing and viewing buffers.

mod canonicalize;
pub(crate) mod fold;
mod layout;
mod ops;
pub(crate) mod syntax;
mod verify;

use lamella_core::interfaces::Inlining;
use lamella_core::model::DialectModel;
use lamella_core::{Ir, Op, implementations};
pub use layout::{are_cast_compatible, collapsed_type, expanded_type, subview_type, transposed_type};
pub use ops::memory::*;
pub use ops::views::*;

use crate::arith;
use crate::common::shaped_ops::{ShapedOpBuilder, implement_shaped_op_builder};

/// The dialect.
pub static DIALECT: DialectModel = DialectModel::new("memref", "Allocating, accessing and viewing buffers.")
    .with_ops(&[ops::memory::OPS, ops::views::OPS])
    .with_dependencies(&["arith"])
    .with_constants(&arith::materialize_constant)
    .with_interfaces(implementations![Inlining: MemRefInlining, ShapedOpBuilder: OpBuilder]);

implement_shaped_op_builder!();

struct MemRefInlining;

impl Inlining for MemRefInlining {
    fn stack_size(&self, ir: &Ir, op: Op) -> u64 {
        /// An estimate for elements that have no bit width of their own, and for the descriptor of an unranked memref.
        const DEFAULT_SIZE: u64 = 16;
        if op.is::<CastOp>(ir) && !op.result(ir, 0).ty(ir).is_ranked_memref(ir) {
            return DEFAULT_SIZE;
        }
        let Some(ty) = op.cast::<AllocaOp>(ir).map(|op| op.memref(ir).ty(ir)) else { return 0 };
        let element = ty.element_or_self(ir);
        let scalar_size =
            element.element_or_self(ir).bit_width(ir).map_or(DEFAULT_SIZE, |width| width.div_ceil(8).into());
        let lane_count = if element.is_vector(ir) { element.element_count(ir) } else { Some(1) };
        let counts = [ty.element_count(ir), lane_count].map(|count| count.map_or(u64::MAX, i64::unsigned_abs));
        counts.into_iter().fold(scalar_size, u64::saturating_mul)
    }
}

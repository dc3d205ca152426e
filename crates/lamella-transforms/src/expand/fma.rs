//! `math-uplift-to-fma`

use lamella_core::model::Pattern;
use lamella_core::{Builder, Ir, Op};
use lamella_dialects::arith::{AddFOp, FastMathFlags, MulFOp};
use lamella_dialects::math::FmaOp;
use lamella_passes::PassInfo;
use lamella_passes::rewrite::{GreedyConfig, PatternSet, apply_greedily};
use lamella_passes::transforms::infallible;

use super::emit::get_fastmath;

pub(crate) const INFO: PassInfo = PassInfo {
    name: "math-uplift-to-fma",
    summary: "Replace a multiplication and an addition that allow contraction with math.fma",
    options: &[],
    create: |_| infallible(run),
};

fn run(ir: &mut Ir, root: Op) {
    let mut patterns = PatternSet::new();
    patterns.add(Some(ir.name_of(AddFOp::MODEL)), Pattern::new("uplift_to_fma", uplift_to_fma));
    apply_greedily(ir, root, &patterns, &GreedyConfig::default());
}

/// Replaces `op` with `math.fma` if it is an `arith.addf` of an `arith.mulf`, and both have the flag `contract`.
pub fn uplift_to_fma(builder: &mut Builder<'_>, op: Op) -> Option<()> {
    let allows_contraction = |op| get_fastmath(builder, op).contains(FastMathFlags::CONTRACT);
    builder.require(op.is::<AddFOp>(builder) && allows_contraction(op), "the addition does not allow contraction")?;
    let (product, addend) = (0..2).find_map(|index| {
        let product = op.operand(builder, index).defining_op(builder)?;
        (product.is::<MulFOp>(builder) && allows_contraction(product))
            .then(|| (product, op.operand(builder, 1 - index)))
    })?;
    let flags = get_fastmath(builder, op) & get_fastmath(builder, product);
    let lhs = product.operand(builder, 0);
    let rhs = product.operand(builder, 1);
    let fma = FmaOp::create(builder, lhs, rhs, addend);
    fma.set_fastmath(builder, flags);
    builder.replace_with_op(op, fma);
    Some(())
}

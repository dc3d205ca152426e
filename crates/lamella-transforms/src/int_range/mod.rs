//! `int-range-optimizations`, and the implementations of `InferIntRange` for the standard dialects.

mod extensions;
mod loops;
mod scalar;
mod shaped;

pub use extensions::EXTENSIONS;
use lamella_analysis::CallGraph;
use lamella_analysis::int_range::{IntRanges, Sign};
use lamella_core::{Attribute, Builder, InsertPoint, Ir, Op, Trait, Value};
use lamella_dialects::arith::{self, RemSIOp, RemUIOp};
use lamella_passes::PassInfo;
use lamella_passes::rewrite::{GreedyConfig, PatternSet, apply_greedily};
use lamella_passes::transforms::infallible;

pub const INFO: PassInfo = PassInfo {
    name: "int-range-optimizations",
    summary: "Replace integers that have only one possible value, and remainders that change nothing",
    options: &[],
    create: |_| infallible(run),
};

fn run(ir: &mut Ir, root: Op) {
    let ranges = IntRanges::new(ir, root, &CallGraph::new(ir, root));
    let ops: Vec<Op> = root.pre_order(ir).collect();
    // New constants have no range, so this comes before any replacement.
    let remainders: Vec<Op> = ops[1..].iter().copied().filter(|&op| is_identity_remainder(ir, op, &ranges)).collect();
    for &op in &ops {
        if op != root && !op.has_trait(ir, Trait::ConstantLike) {
            for result in op.results(ir).to_list() {
                replace_with_constant(ir, result, op, InsertPoint::Before(op), &ranges);
            }
        }
        for block in op.regions(ir).flat_map(|region| region.blocks(ir)).collect::<Vec<_>>() {
            for argument in block.arguments(ir).to_list() {
                let start = InsertPoint::start(ir, block);
                replace_with_constant(ir, argument, op, start, &ranges);
            }
        }
    }
    for op in remainders {
        let remainder = op.result(ir, 0);
        let dividend = op.operand(ir, 0);
        ir.replace_all_uses(remainder, dividend);
    }
    apply_greedily(ir, root, &PatternSet::new(), &GreedyConfig::default());
}

/// Whether `op` is a remainder whose dividend is always non-negative and less than its divisor.
fn is_identity_remainder(ir: &Ir, op: Op, ranges: &IntRanges) -> bool {
    let sign = if op.is::<RemSIOp>(ir) { Sign::Signed } else { Sign::Unsigned };
    let operand_bounds = |index| ranges.range(op.operand(ir, index))?.bounds(sign);
    (op.is::<RemSIOp>(ir) || op.is::<RemUIOp>(ir))
        && operand_bounds(0).zip(operand_bounds(1)).is_some_and(|(lhs, rhs)| lhs.min >= 0 && lhs.max < rhs.min)
}

/// Replaces the uses of `value`, which `owner` defines, if its range has only one integer.
fn replace_with_constant(ir: &mut Ir, value: Value, owner: Op, point: InsertPoint, ranges: &IntRanges) {
    if !value.is_unused(ir)
        && let Some(constant) = ranges.constant(ir, value)
        && let Some(replacement) = materialize_constant(ir, owner, point, value, constant)
    {
        ir.replace_all_uses(value, replacement);
    }
}

/// Creates a constant for `value` with the dialect of `owner`, or else with `arith`.
fn materialize_constant(
    ir: &mut Ir,
    owner: Op,
    point: InsertPoint,
    value: Value,
    constant: Attribute,
) -> Option<Value> {
    let ty = value.ty(ir);
    let location = value.location(ir);
    let dialect = owner.name(ir).dialect(ir);
    let builder = &mut Builder::at(ir, point, location);
    let own_constant = dialect.and_then(|dialect| builder.materialize_constant(&dialect, constant, ty));
    own_constant.or_else(|| arith::materialize_constant(builder, constant, ty))
}

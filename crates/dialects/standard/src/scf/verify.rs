//! What the signatures and interfaces of the ops leave to check.

use lamella_core::model::{FromOp, TypedOp};
use lamella_core::support::counted;
use lamella_core::{Ir, Op, Region, Result, Type, ValueDef, bail, ensure};
use rustc_hash::FxHashSet;

use super::*;
use crate::common::mixed;
use crate::common::shapes::verify_types;
use crate::tensor::ParallelInsertSliceOp;

/// The `T` that `region`, called `name`, must end with.
fn ending<T: TypedOp>(ir: &Ir, op: Op, region: Region, name: &str) -> Result<T> {
    let last = region.entry(ir).and_then(|block| block.last_op(ir)).and_then(|last| last.cast(ir));
    last.ok_or_else(|| ir.op_error(op, format_args!("expects {name} to end with '{}'", T::model().name)))
}

pub fn for_loop(ir: &Ir, op: ForOp) -> Result {
    let (inits, results) = (op.init_args(ir).len(), op.results(ir).len());
    ensure!(ir, op, inits == results, "has {}, but {}", counted(inits, "init operand"), counted(results, "result"));
    let (wanted, counter) = (op.lower_bound(ir).ty(ir), op.region(ir).arguments(ir).types().next());
    ensure!(
        ir,
        op,
        counter == Some(wanted),
        "expects the first block argument of its body to be an induction variable of the type of the bounds, '{}'",
        wanted.display(ir)
    );
    Ok(())
}

pub fn conditional(ir: &Ir, op: IfOp) -> Result {
    ensure!(
        ir,
        op,
        op.results(ir).is_empty() || !op.else_region(ir).is_empty(ir),
        "has results, so it needs an else region"
    );
    Ok(())
}

pub fn while_loop(ir: &Ir, op: WhileOp) -> Result {
    ending::<ConditionOp>(ir, *op, op.before(ir), "the 'before' region")?;
    ending::<YieldOp>(ir, *op, op.after(ir), "the 'after' region")?;
    Ok(())
}

pub fn switch(ir: &Ir, op: IndexSwitchOp) -> Result {
    let (cases, regions) = (op.cases(ir), op.case_regions(ir).len());
    ensure!(
        ir,
        op,
        cases.len() == regions,
        "has {}, but {}",
        counted(cases.len(), "case value"),
        counted(regions, "case region")
    );
    let mut seen = FxHashSet::default();
    for case in cases {
        ensure!(ir, op, seen.insert(case), "has duplicate case value {case}");
    }
    for region in op.regions(ir) {
        let types = ending::<YieldOp>(ir, *op, region, "each region")?.operands(ir).types();
        verify_types(ir, op, "its result types, to be yielded by each region", op.results(ir).types(), types)?;
    }
    Ok(())
}

/// Checks that the body of a loop starts with `rank` induction variables, and has `others` arguments after them.
fn counters(ir: &Ir, op: Op, rank: usize, others: usize) -> Result {
    let arguments = op.region(ir, 0).arguments(ir);
    let (wanted, found) = (rank + others, arguments.len());
    ensure!(
        ir,
        op,
        wanted == found,
        "expects its body to have {}, but it has {found}",
        counted(wanted, "block argument")
    );
    match arguments.types().take(rank).find(|&ty| ty != Type::INDEX) {
        Some(ty) => bail!(ir, op, "expects induction variables of type 'index', but got '{}'", ty.display(ir)),
        None => Ok(()),
    }
}

pub fn parallel(ir: &Ir, op: ParallelOp) -> Result {
    let [lower, upper, steps] = op.ranges(ir);
    let rank = steps.len();
    ensure!(ir, op, rank > 0, "expects at least 1 lower bound, upper bound and step, but got no step");
    ensure!(
        ir,
        op,
        lower.len() == rank && upper.len() == rank,
        "has {}, but {} and {}",
        counted(rank, "step"),
        counted(lower.len(), "lower bound"),
        counted(upper.len(), "upper bound")
    );
    if let Some(step) = steps.iter().filter_map(|step| step.constant_i64(ir)).find(|&step| step <= 0) {
        bail!(ir, op, "expects positive steps, but got {step}");
    }
    counters(ir, *op, rank, 0)?;
    let reduced = ending::<ReduceOp>(ir, *op, op.region(ir), "its body")?.reductions(ir).len();
    let results = op.results(ir).len();
    ensure!(
        ir,
        op,
        reduced == results,
        "has {}, but its 'scf.reduce' has {}",
        counted(results, "result"),
        counted(reduced, "reduction region")
    );
    verify_types(
        ir,
        op,
        "its result types, as the types of initVals",
        op.results(ir).types(),
        op.init_vals(ir).types(),
    )?;
    let reduce = op.reduce(ir);
    for (position, (found, wanted)) in reduce.operands(ir).types().zip(op.results(ir).types()).enumerate() {
        ensure!(
            ir,
            reduce,
            found == wanted,
            "operand #{position} has type '{}', but the corresponding result of 'scf.parallel' has type '{}'",
            found.display(ir),
            wanted.display(ir)
        );
    }
    Ok(())
}

pub fn reduce(ir: &Ir, op: ReduceOp) -> Result {
    let (values, regions) = (op.operands(ir), op.reductions(ir));
    ensure!(
        ir,
        op,
        values.len() == regions.len(),
        "has {}, but {}",
        counted(values.len(), "operand"),
        counted(regions.len(), "reduction region")
    );
    for (position, (ty, region)) in values.types().zip(regions).enumerate() {
        ensure!(
            ir,
            op,
            region.arguments(ir).types().eq([ty, ty]),
            "expects region #{position} to have 2 block arguments of the operand type '{}'",
            ty.display(ir)
        );
        ending::<ReduceReturnOp>(ir, *op, region, "each region")?;
    }
    Ok(())
}

pub fn reduce_return(ir: &Ir, op: ReduceReturnOp) -> Result {
    let found = op.result(ir).ty(ir);
    match op.block(ir).and_then(|block| block.arguments(ir).types().next()) {
        Some(wanted) if wanted != found => {
            bail!(
                ir,
                op,
                "expects an operand of the reduction type '{}', but got '{}'",
                wanted.display(ir),
                found.display(ir)
            )
        }
        _ => Ok(()),
    }
}

pub fn forall(ir: &Ir, op: ForallOp) -> Result {
    let (rank, outputs) = (op.rank(ir), op.outputs(ir));
    verify_types(
        ir,
        op,
        "the types of shared_outs, as its result types",
        outputs.clone().types(),
        op.results(ir).types(),
    )?;
    counters(ir, *op, rank, outputs.len())?;
    verify_types(
        ir,
        op,
        "the types of shared_outs, as its last block arguments",
        outputs.types(),
        op.shared_outputs(ir).types(),
    )?;
    let mapping = op.mapping(ir).and_then(|mapping| mapping.as_array(ir)).unwrap_or_default();
    // An attribute such as `#gpu.mask<0x33>` selects processors, and maps no dimension.
    let mask_count = mapping.iter().filter(|entry| entry.display(ir).to_string().contains(".mask<")).count();
    ensure!(ir, op, mask_count <= 1, "expects at most 1 mask attribute in mapping, but got {mask_count}");
    ensure!(
        ir,
        op,
        mapping.is_empty() || mapping.len() - mask_count == rank,
        "has {}, but mapping has {}",
        counted(rank, "induction variable"),
        counted(mapping.len() - mask_count, "device mapping attribute")
    );
    mixed::verify_list(ir, op, "lower bounds", rank, &op.static_lower_bound(ir), op.dynamic_lower_bound(ir).len())?;
    mixed::verify_list(ir, op, "upper bounds", rank, &op.static_upper_bound(ir), op.dynamic_upper_bound(ir).len())?;
    mixed::verify_list(ir, op, "steps", rank, &op.static_step(ir), op.dynamic_step(ir).len())
}

pub fn in_parallel(ir: &Ir, op: InParallelOp) -> Result {
    let Some(forall) = op.parent(ir).map(ForallOp::from_op) else { return Ok(()) };
    for inner in op.region(ir).ops(ir) {
        let Some(write) = inner.cast::<ParallelInsertSliceOp>(ir) else {
            bail!(
                ir,
                op,
                "expects only 'tensor.parallel_insert_slice' ops in its region, but got '{}'",
                inner.name(ir).text(ir)
            );
        };
        let is_shared = matches!(write.dest(ir).def(ir), ValueDef::Argument(block, _) if block == forall.body(ir));
        ensure!(ir, write, is_shared, "expects dest to be a shared_outs block argument of the enclosing 'scf.forall'");
    }
    Ok(())
}

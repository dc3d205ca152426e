//! `scf` to `cf`.

use lamella_core::numbers::ApInt;
use lamella_core::{Block, Builder, InsertPoint, Ir, Op, Region, Trait, Type, Value, ValueList};
use lamella_dialects::arith::{self, CmpIPredicate};
use lamella_dialects::cf::{BranchOp, CondBranchOp, SwitchOp};
use lamella_dialects::common::regions::{block_of, run_at};
use lamella_dialects::scf::*;
use lamella_passes::conversion::{Conversion, Legality, Rewriter};

use crate::emit::{Emit, index_values};

pub fn configure(conversion: &mut Conversion) {
    conversion.goes_backward = true;
    conversion.target.dynamic(|ir, op| {
        (op.name(ir).dialect_name(ir) == "scf" && op.region_count(ir) > 0).then_some(Legality::Illegal)
    });
    add_rules(conversion);
}

pub fn add_rules(conversion: &mut Conversion) {
    conversion
        .add(lower_for)
        .add(lower_if)
        .add(lower_while)
        .add(lower_switch)
        .add(lower_execute)
        .add(lower_parallel)
        .add(lower_forall);
}

/// The block of an op, split in front of it.
struct Gap {
    before: Block,
    after: Block,
    region: Region,
}

impl Gap {
    /// Splits the block, unless its region must have only one.
    fn open(ir: &mut Ir, op: Op) -> Option<Self> {
        let (before, region, parent) = (op.block(ir)?, op.parent_region(ir)?, op.parent(ir)?);
        let groups = &parent.model(ir).regions;
        let is_single =
            groups.get(region.number(ir)).or(groups.last()).is_some_and(|group| *group.block_count.end() == 1);
        (!is_single && !parent.has_trait(ir, Trait::SingleBlock)).then(|| Self {
            before,
            region,
            after: ir.split_block(InsertPoint::Before(op)),
        })
    }

    /// Moves the blocks of `inner` into the gap, and returns the first and the last.
    fn fill(&self, ir: &mut Ir, inner: Region) -> Option<(Block, Block)> {
        let ends = (inner.entry(ir)?, inner.last_block(ir)?);
        ir.move_blocks(inner, self.region, Some(self.after));
        Some(ends)
    }

    /// Moves the blocks of `inner` into the gap, with a branch to `exit` for each yield, and returns the first.
    fn fill_leading_to(&self, builder: &mut Builder<'_>, inner: Region, exit: Block) -> Option<Block> {
        let yields: Vec<_> =
            inner.blocks(builder).filter_map(|block| block.last_op(builder)?.cast::<YieldOp>(builder)).collect();
        for end in yields {
            let (values, at_end) = (end.operands(builder).to_list(), &mut builder.moved_to(InsertPoint::Before(*end)));
            BranchOp::create(at_end, &values, exit);
            at_end.erase(end);
        }
        Some(self.fill(builder, inner)?.0)
    }

    /// Gives the block after the gap an argument for each result of `op`.
    fn results(&self, ir: &mut Ir, op: Op) -> ValueList {
        op.results(ir).type_list().into_iter().map(|ty| ir.add_argument(self.after, ty, op.location(ir))).collect()
    }
}

/// Erases the terminator of `block`, and returns its operands.
fn take_terminator(ir: &mut Ir, block: Block) -> Option<ValueList> {
    let end = block.last_op(ir)?;
    let operands = end.operands(ir).to_list();
    ir.erase(end);
    Some(operands)
}

/// Whether the last increment of the induction variable must be kept from wrapping around to below the upper bound.
///
/// An upper bound of 32 bits or more that is not a constant is assumed to be at least one step below its type's maximum.
fn may_overflow(ir: &Ir, op: ForOp) -> bool {
    let width = op.step(ir).ty(ir).integer_width(ir).unwrap_or(64);
    if !(1..=64).contains(&width) {
        return false;
    }
    let is_unsigned = op.unsigned_cmp(ir);
    let max = (1_i128 << (width - u32::from(!is_unsigned))) - 1;
    let constant = |value: Value| {
        value.constant_i64(ir).map(|number| if is_unsigned { i128::from(number) & max } else { number.into() })
    };
    match (constant(op.upper_bound(ir)), constant(op.step(ir))) {
        (Some(upper), Some(step)) => match constant(op.lower_bound(ir)) {
            Some(lower) if step > 0 => lower < upper && lower + (upper - lower + step - 1) / step * step > max,
            _ => upper - 1 + step > max,
        },
        (_, Some(1)) => false,
        _ => width < 32,
    }
}

fn lower_for(r: &mut Rewriter<'_>, op: ForOp) -> Option<ValueList> {
    let (gap, variable) = (Gap::open(r, *op)?, op.induction_variable(r));
    let (header, first) = (op.body(r), op.body(r).first_op(r)?);
    let (body, region) = (r.split_block(InsertPoint::Before(first)), op.region(r));
    let last = gap.fill(r, region)?.1;

    let (mut next, b) = (take_terminator(r, last)?, &mut r.moved_to(InsertPoint::End(last)));
    let mut incremented = b.make::<arith::AddIOp>(&[variable, op.step(b)]);
    if may_overflow(b, op) {
        let upper = op.upper_bound(b);
        let remaining = b.make::<arith::SubIOp>(&[upper, variable]);
        let is_last = b.cmpi(CmpIPredicate::Ule, remaining, op.step(b));
        incremented = b.select(is_last, upper, incremented);
    }
    next.insert(0, incremented);
    BranchOp::create(b, &next, header);

    b.point = Some(InsertPoint::End(gap.before));
    let start: ValueList = [op.lower_bound(b)].into_iter().chain(op.init_args(b)).collect();
    BranchOp::create(b, &start, header);

    b.point = Some(InsertPoint::End(header));
    let goes_on =
        b.cmpi(if op.unsigned_cmp(b) { CmpIPredicate::Ult } else { CmpIPredicate::Slt }, variable, op.upper_bound(b));
    let test = CondBranchOp::create(b, goes_on, &[], &[], body, gap.after);
    keep_llvm_attributes(b, *op, *test);
    Some(header.arguments(b).skip(1).collect())
}

fn keep_llvm_attributes(ir: &mut Ir, from: Op, to: Op) {
    for entry in from.discardable_attributes(ir).to_vec() {
        if entry.value.dialect_name(ir) == "llvm" {
            let dictionary = to.discardable_dictionary(ir).with_entry(ir, entry.name, Some(entry.value));
            ir.set_discardable_dictionary(to, dictionary);
        }
    }
}

fn lower_if(r: &mut Rewriter<'_>, op: IfOp) -> Option<ValueList> {
    let (gap, regions) = (Gap::open(r, *op)?, [op.then_region(r), op.else_region(r)]);
    let results = gap.results(r, *op);
    let [then, otherwise] = regions.map(|region| gap.fill_leading_to(r, region, gap.after).unwrap_or(gap.after));
    let b = &mut r.moved_to(InsertPoint::End(gap.before));
    CondBranchOp::create(b, op.condition(b), &[], &[], then, otherwise);
    // As upstream does, so that the text is the same, a block of its own takes the results.
    if !results.is_empty() {
        let rest = b.split_block(InsertPoint::Before(*op));
        BranchOp::create(&mut b.moved_to(InsertPoint::End(gap.after)), &[], rest);
    }
    Some(results)
}

fn lower_execute(r: &mut Rewriter<'_>, op: ExecuteRegionOp) -> Option<ValueList> {
    let (gap, region) = (Gap::open(r, *op)?, op.region(r));
    let entry = gap.fill_leading_to(r, region, gap.after)?;
    BranchOp::create(&mut r.moved_to(InsertPoint::End(gap.before)), &[], entry);
    Some(gap.results(r, *op))
}

fn lower_while(r: &mut Rewriter<'_>, op: WhileOp) -> Option<ValueList> {
    let (gap, [before, after]) = (Gap::open(r, *op)?, [op.before(r), op.after(r)]);
    let second = block_of(r, after);
    let only_forwards = second.op_count(r) == 1 && second.last_op(r)?.operands(r).eq(second.arguments(r));
    let (first, last) = gap.fill(r, before)?;
    let next = if only_forwards { first } else { gap.fill_leading_to(r, after, first)? };
    let (tested, inits) = (take_terminator(r, last)?, op.inits(r).to_list());
    BranchOp::create(&mut r.moved_to(InsertPoint::End(gap.before)), &inits, first);
    CondBranchOp::create(&mut r.moved_to(InsertPoint::End(last)), tested[0], &tested[1..], &[], next, gap.after);
    Some(tested[1..].into())
}

fn lower_switch(r: &mut Rewriter<'_>, op: IndexSwitchOp) -> Option<ValueList> {
    let (gap, default) = (Gap::open(r, *op)?, op.default_region(r));
    let mut cases = Vec::new();
    for (value, region) in op.cases(r).into_iter().zip(op.case_regions(r).collect::<Vec<_>>()) {
        cases.push((ApInt::from_i64(64, value), (gap.fill_leading_to(r, region, gap.after)?, ValueList::new())));
    }
    let (default, b) = (gap.fill_leading_to(r, default, gap.after)?, &mut r.moved_to(InsertPoint::End(gap.before)));
    let flag = b.make_as::<arith::IndexCastOp>(&[op.arg(b)], Type::I64);
    SwitchOp::with_cases(b, flag, (default, ValueList::new()), cases);
    Some(gap.results(b, *op))
}

/// Makes a nest of `scf.for` that carries `inits`. `body` gets the variables and what is carried, and returns what is next.
fn sequential(
    builder: &mut Builder<'_>,
    [lower, upper, step]: &[ValueList; 3],
    inits: &[Value],
    body: impl FnOnce(&mut Builder<'_>, &[Value], &[Value]) -> ValueList,
) -> ValueList {
    let (start, mut loops, mut carried) = (builder.point, Vec::new(), ValueList::from(inits));
    for dim in 0..lower.len() {
        let inner = ForOp::with_empty_body(builder, [lower[dim], upper[dim], step[dim]], &carried);
        (carried, builder.point) = (inner.iter_args(builder).to_list(), Some(InsertPoint::End(inner.body(builder))));
        loops.push(inner);
    }
    let variables: ValueList = loops.iter().map(|inner| inner.induction_variable(builder)).collect();
    let mut next = body(builder, &variables, &carried);
    for inner in loops.into_iter().rev() {
        builder.point = Some(InsertPoint::End(inner.body(builder)));
        YieldOp::create(builder, &next);
        next = inner.results(builder).to_list();
    }
    builder.point = start;
    next
}

fn lower_parallel(r: &mut Rewriter<'_>, op: ParallelOp) -> Option<ValueList> {
    let (ranges, inits, reduce) = (op.ranges(r), op.init_vals(r).to_list(), op.reduce(r));
    Some(sequential(r, &ranges, &inits, |b, variables, carried| {
        let reduced = |(position, &so_far): (usize, &Value)| {
            let (region, new) = (reduce.region(b, position), reduce.operand(b, position));
            run_at(b, region, InsertPoint::Before(*reduce), &[so_far, new])[0]
        };
        let (next, region): (ValueList, _) = (carried.iter().enumerate().map(reduced).collect(), op.region(b));
        // The values may be variables of the loop, which are replaced as its body moves.
        b.set_operands(reduce, &next);
        b.point.map(|point| run_at(b, region, point, variables)).unwrap_or_default()
    }))
}

fn lower_forall(r: &mut Rewriter<'_>, op: ForallOp) -> Option<ValueList> {
    op.outputs(r).is_empty().then_some(())?;
    let ranges = op.ranges(r).map(|list| index_values(r, &list));
    Some(sequential(r, &ranges, &[], |b, variables, _| {
        let region = op.region(b);
        b.point.map(|point| run_at(b, region, point, variables)).unwrap_or_default()
    }))
}

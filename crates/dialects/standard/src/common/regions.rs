//! Regions of one block that yield values, as structured loops and conditionals have.

use lamella_core::interfaces::{LoopLike, RegionSuccessor, RegionSuccessors, Speculatability};
use lamella_core::support::counted;
use lamella_core::syntax::{Argument, OpParser, OpPrinter, OperandList, RegionStyle};
use lamella_core::{
    Block, Builder, Diagnostic, InsertPoint, Ir, Op, OpState, Region, Result, Trait, Type, Value, ValueList, Values,
    Walk, WalkOrder,
};

/// The block of a region that is known to have one.
pub fn block_of(ir: &Ir, region: Region) -> Block {
    region.entry(ir).expect("the region has a block")
}

/// The last op of a region that is known to end in one.
pub fn terminator_of(ir: &Ir, region: Region) -> Op {
    block_of(ir, region).last_op(ir).expect("the region has a terminator")
}

/// The operands of the last op of `region`. An empty region yields nothing.
pub fn yielded(ir: &Ir, region: Region) -> Values<'_> {
    region.entry(ir).and_then(|block| block.last_op(ir)).map_or(Values::empty(ir), |last| last.operands(ir))
}

/// Whether `region` has no op but a terminator.
pub fn does_nothing(ir: &Ir, region: Region) -> bool {
    region.entry(ir).is_none_or(|block| block.op_count(ir) <= 1)
}

/// The op that is all that `region` has besides its terminator.
pub fn only_op(ir: &Ir, region: Region) -> Option<Op> {
    region.entry(ir).filter(|block| block.op_count(ir) == 2)?.first_op(ir)
}

/// Moves the ops of `region` to `point` as if it ran there on `arguments`, and returns what it yields.
pub fn run_at(ir: &mut Ir, region: Region, point: InsertPoint, arguments: &[Value]) -> ValueList {
    let Some(block) = region.entry(ir) else { return ValueList::new() };
    let terminator = terminator_of(ir, region);
    ir.inline_block(block, point, arguments);
    let values = terminator.operands(ir).to_list();
    ir.erase(terminator);
    values
}

/// Replaces `op` with one run of its `region` on `arguments`.
pub fn replace_with_run(builder: &mut Builder<'_>, op: Op, region: Region, arguments: &[Value]) {
    let values = run_at(builder, region, InsertPoint::Before(op), arguments);
    builder.replace_op(op, &values);
}

/// Whether the allocation scope `op` can be replaced with its body without making the stack grow in a loop.
///
/// It cannot if it frees a stack allocation, and may run repeatedly within the next allocation scope around it.
pub fn can_remove_allocation_scope(ir: &Ir, op: Op) -> bool {
    let is_scope = |op: Op| op.has_trait(ir, Trait::AutomaticAllocationScope);
    let mut may_repeat = false;
    for region in op.ancestors(ir).filter_map(|inner| inner.parent_region(ir)) {
        may_repeat |= region.block_count(ir) > 1;
        let Some(parent) = region.parent_op(ir).filter(|&parent| !is_scope(parent)) else { break };
        may_repeat |= parent.interface::<dyn LoopLike>(ir).is_some();
    }
    !may_repeat
        || op.walk(ir, WalkOrder::Pre, |inner| {
            if matches!(inner.name(ir).text(ir), "memref.alloca" | "llvm.alloca") {
                Walk::Interrupt
            } else if inner != op && is_scope(inner) {
                Walk::Skip
            } else {
                Walk::Advance
            }
        })
}

/// Makes an op like `op` with other result types, which takes over its blocks. The caller replaces `op`.
pub fn with_result_types(builder: &mut Builder<'_>, op: Op, types: &[Type]) -> Op {
    let mut state = op.state(builder);
    state.result_types = types.into();
    state.regions.iter_mut().for_each(|region| *region = builder.create_region());
    let new = builder.create(&mut state);
    builder.move_regions(op, new);
    new
}

/// Control enters `region` with no values, or leaves the op if the region is empty.
pub fn enter_or_exit(ir: &Ir, region: Region) -> RegionSuccessor {
    if region.is_empty(ir) { RegionSuccessor::EXIT } else { RegionSuccessor::enter(region) }
}

/// The flow of an op that runs one of its regions, once.
pub fn alternatives(ir: &Ir, op: Op, from: Option<Region>) -> RegionSuccessors {
    match from {
        Some(_) => [RegionSuccessor::EXIT].into(),
        None => op.regions(ir).map(|region| enter_or_exit(ir, region)).collect(),
    }
}

/// A counting loop is sure to end only if its step is one: a longer step may wrap around past the bound.
pub fn loop_speculatability(step: Option<i64>) -> Speculatability {
    if step == Some(1) { Speculatability::Recursive } else { Speculatability::Never }
}

/// Whether `op` is in `region`, at any depth.
pub fn is_within(ir: &Ir, region: Region, op: Op) -> bool {
    op.parent_region(ir).is_some_and(|inner| region.contains(ir, inner))
}

/// The pattern that removes the second region of a conditional if it does and yields nothing.
pub fn remove_empty_else(builder: &mut Builder<'_>, op: Op) -> Option<()> {
    let region = op.region(builder, 1);
    let block = region.entry(builder).filter(|_| op.results(builder).is_empty() && does_nothing(builder, region))?;
    builder.erase_block(block);
    Some(())
}

/// Reads the next region of the op, and gives it its block and terminator if the text leaves them out.
pub fn parse_body(p: &mut OpParser<'_>, state: &mut OpState, arguments: &[Argument]) -> Result {
    let region = p.parse_region(arguments)?;
    p.ensure_terminator(region, state);
    state.regions.push(region);
    Ok(())
}

/// Writes the region at `position` of `op` after a space. Its terminator is left out if it says nothing.
pub fn print_body<'p, 'a>(p: &'p mut OpPrinter<'a>, op: Op, position: usize) -> &'p mut OpPrinter<'a> {
    let (ir, region) = (p.ir(), op.region(p.ir(), position));
    let is_annotated = region
        .entry(ir)
        .and_then(|block| block.last_op(ir))
        .is_some_and(|last| !last.discardable_attributes(ir).is_empty());
    p.text(" ")
        .region(region, RegionStyle { terminators: is_annotated || !op.results(ir).is_empty(), ..RegionStyle::BODY })
}

/// Reads `-> types {...} else {...} attr-dict`, of which only the first region must be there.
pub fn parse_branches(p: &mut OpParser<'_>, state: &mut OpState) -> Result {
    state.result_types = p.parse_optional_arrow_types()?;
    parse_body(p, state, &[])?;
    if p.eat("else") {
        parse_body(p, state, &[])?;
    } else {
        state.regions.push(p.ir_mut().create_region());
    }
    p.parse_attr_dict(state)
}

/// Writes the regions of a conditional.
pub fn print_branches<'p, 'a>(p: &'p mut OpPrinter<'a>, op: Op) -> &'p mut OpPrinter<'a> {
    print_body(p, op, 0);
    if op.region(p.ir(), 1).is_empty(p.ir()) { p } else { print_body(p.text(" else"), op, 1) }
}

/// Reads `keyword(%a = %x) -> (types)` if it is next, as the arguments and their initial values. The types are the op's.
pub fn parse_carried(p: &mut OpParser<'_>, state: &mut OpState, keyword: &str) -> Result<(Vec<Argument>, OperandList)> {
    if !p.eat(keyword) {
        return Ok(Default::default());
    }
    let (mut arguments, inits) = p.parse_assignment_list()?;
    state.result_types = p.parse_arrow_types()?;
    if arguments.len() != state.result_types.len() {
        let message = format!(
            "{keyword} has {}, but the op has {}",
            counted(arguments.len(), "value"),
            counted(state.result_types.len(), "result type")
        );
        return Err(Diagnostic::error(state.location, message));
    }
    arguments.iter_mut().zip(&state.result_types).for_each(|(argument, &ty)| argument.ty = ty);
    Ok((arguments, inits))
}

/// Writes `(%a = %x, %b = %y)`.
pub fn print_assignments<'p, 'a>(
    p: &'p mut OpPrinter<'a>,
    arguments: Values<'_>,
    inits: Values<'_>,
) -> &'p mut OpPrinter<'a> {
    p.text("(")
        .comma_separated(arguments.zip(inits), |p, (argument, init)| _ = p.value(argument).text(" = ").value(init))
        .text(")")
}

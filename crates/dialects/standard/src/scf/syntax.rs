//! The custom forms of the ops that have regions.

use lamella_core::support::{counted, repeated};
use lamella_core::syntax::{Argument, Delimiter, OpParser, OpPrinter, RegionStyle};
use lamella_core::types::Shape;
use lamella_core::{Attribute, InsertPoint, Op, OpState, Result, Type};

use super::*;
use crate::common::index_list;
use crate::common::mixed::{self, Mixed};
use crate::common::regions::{
    parse_body, parse_branches, parse_carried, print_assignments, print_body, print_branches,
};

pub fn parse_for(p: &mut OpParser<'_>, state: &mut OpState) -> Result {
    state.properties[ForOp::UNSIGNED_CMP] = p.eat("unsigned").then_some(Attribute::UNIT);
    let mut counter = p.parse_argument(false, false)?;
    let bounds = ["=", "to", "step"]
        .iter()
        .map(|token| p.expect(token).and_then(|()| p.parse_operand()))
        .collect::<Result<Vec<_>>>()?;
    let (mut arguments, inits) = parse_carried(p, state, "iter_args")?;
    counter.ty = if p.eat(":") { p.parse_type()? } else { Type::INDEX };
    arguments.insert(0, counter);
    parse_body(p, state, &arguments)?;
    state.operands = p.resolve_each(&bounds, counter.ty)?;
    state.operands.extend(p.resolve_all(&inits, &state.result_types)?);
    p.parse_attr_dict(state)
}

pub fn print_for(p: &mut OpPrinter<'_>, op: ForOp) {
    let (ir, counter) = (p.ir(), op.induction_variable(p.ir()));
    p.text(if op.unsigned_cmp(ir) { " unsigned " } else { " " }).value(counter).text(" = ").value(op.lower_bound(ir));
    p.text(" to ").value(op.upper_bound(ir)).text(" step ").value(op.step(ir));
    if !op.results(ir).is_empty() {
        print_assignments(p.text(" iter_args"), op.iter_args(ir), op.init_args(ir))
            .text(" -> (")
            .types(op.results(ir).types())
            .text(")");
    }
    if counter.ty(ir) != Type::INDEX {
        p.text("  : ").ty(counter.ty(ir));
    }
    print_body(p, *op, 0).attr_dict(op, &["unsignedCmp"]);
}

pub fn parse_if(p: &mut OpParser<'_>, state: &mut OpState) -> Result {
    let condition = p.parse_operand()?;
    state.operands.push(p.resolve(condition, Type::I1)?);
    parse_branches(p, state)
}

pub fn print_if(p: &mut OpPrinter<'_>, op: IfOp) {
    let ir = p.ir();
    p.text(" ").value(op.condition(ir));
    if !op.results(ir).is_empty() {
        p.text(" -> (").types(op.results(ir).types()).text(")");
    }
    print_branches(p, *op).attr_dict(op, &[]);
}

pub fn parse_while(p: &mut OpParser<'_>, state: &mut OpState) -> Result {
    let (mut arguments, inits) = if p.at("(") { p.parse_assignment_list()? } else { Default::default() };
    p.expect(":")?;
    let position = p.position();
    let (inputs, results) = p.parse_signature()?;
    if inputs.len() != inits.len() {
        let expected = counted(inits.len(), "input type");
        return Err(p.error_at(position, format!("expected {expected}, one for each init, but got {}", inputs.len())));
    }
    (state.operands, state.result_types) = (p.resolve_all(&inits, &inputs)?, results);
    arguments.iter_mut().zip(inputs).for_each(|(argument, ty)| argument.ty = ty);
    state.regions.push(p.parse_region(&arguments)?);
    p.expect("do")?;
    state.regions.push(p.parse_region(&[])?);
    p.parse_attr_dict_with_keyword(state)
}

pub fn print_while(p: &mut OpPrinter<'_>, op: WhileOp) {
    let ir = p.ir();
    if !op.inits(ir).is_empty() {
        print_assignments(p.text(" "), op.before(ir).arguments(ir), op.inits(ir));
    }
    p.text(" : ").functional_type(op).text(" ").region(op.before(ir), RegionStyle::BODY);
    p.text(" do ").region(op.after(ir), RegionStyle::DEFAULT).attr_dict_with_keyword(op, &[]);
}

pub fn parse_switch(p: &mut OpParser<'_>, state: &mut OpState) -> Result {
    let flag = p.parse_operand()?;
    state.operands.push(p.resolve(flag, Type::INDEX)?);
    p.parse_attr_dict(state)?;
    if p.eat("->") {
        state.result_types = p.parse_type_list()?;
    }
    let mut cases = Shape::new();
    while p.eat("case") {
        cases.push(p.parse_i64()?);
        parse_body(p, state, &[])?;
    }
    state.properties[IndexSwitchOp::CASES] = Some(Attribute::dense_i64s(p.context(), &cases));
    p.expect("default")?;
    parse_body(p, state, &[])?;
    state.regions.rotate_right(1);
    Ok(())
}

pub fn print_switch(p: &mut OpPrinter<'_>, op: IndexSwitchOp) {
    let ir = p.ir();
    p.text(" ").value(op.arg(ir)).attr_dict(op, &["cases"]);
    if !op.results(ir).is_empty() {
        p.text(" -> ").types(op.results(ir).types());
    }
    p.text(" ");
    for (case, region) in op.cases(ir).into_iter().zip(op.case_regions(ir)) {
        p.newline().text("case ").int(case).text(" ").region(region, RegionStyle::BODY);
    }
    print_body(p.newline().text("default"), *op, 0);
}

pub fn parse_execute_region(p: &mut OpParser<'_>, state: &mut OpState) -> Result {
    state.result_types = p.parse_optional_arrow_types()?;
    state.properties[ExecuteRegionOp::NO_INLINE] = p.eat("no_inline").then_some(Attribute::UNIT);
    state.regions.push(p.parse_region(&[])?);
    p.parse_attr_dict(state)
}

pub fn print_execute_region(p: &mut OpPrinter<'_>, op: ExecuteRegionOp) {
    let ir = p.ir();
    p.optional_arrow_types(op.results(ir).types()).text(if op.no_inline(ir) { " no_inline " } else { " " });
    p.region(op.region(ir), RegionStyle::BODY).attr_dict(op, &["no_inline"]);
}

/// `(%i, %j)`
pub(crate) fn parse_counters(p: &mut OpParser<'_>) -> Result<Vec<Argument>> {
    let mut counters = p.parse_argument_list(Delimiter::Paren, false, false)?;
    counters.iter_mut().for_each(|counter| counter.ty = Type::INDEX);
    Ok(counters)
}

pub fn parse_parallel(p: &mut OpParser<'_>, state: &mut OpState) -> Result {
    let counters = parse_counters(p)?;
    let (rank, types) = (counters.len(), repeated::<_, 4>(Type::INDEX, counters.len()));
    for token in ["=", "to", "step"] {
        p.expect(token)?;
        let bounds = p.parse_operand_list(Delimiter::Paren)?;
        state.operands.extend(p.resolve_all(&bounds, &types)?);
    }
    let inits = if p.eat("init") { p.parse_operand_list(Delimiter::Paren)? } else { Default::default() };
    state.result_types = p.parse_optional_arrow_types()?;
    parse_body(p, state, &counters)?;
    state.operands.extend(p.resolve_all(&inits, &state.result_types)?);
    state.set_operand_segments(p.context(), &[rank, rank, rank, inits.len()]);
    p.parse_attr_dict(state)
}

pub fn print_parallel(p: &mut OpPrinter<'_>, op: ParallelOp) {
    let ir = p.ir();
    p.text(" (").values(op.region(ir).arguments(ir)).text(") = (").values(op.lower_bound(ir));
    p.text(") to (").values(op.upper_bound(ir)).text(") step (").values(op.step(ir)).text(")");
    if !op.init_vals(ir).is_empty() {
        p.text(" init (").values(op.init_vals(ir)).text(")");
    }
    p.optional_arrow_types(op.results(ir).types())
        .text(" ")
        .region(op.region(ir), RegionStyle::BODY)
        .attr_dict(op, &["operandSegmentSizes"]);
}

pub fn parse_forall(p: &mut OpParser<'_>, state: &mut OpState) -> Result {
    let mut arguments = parse_counters(p)?;
    let (cx, is_normalized, mut sizes) = (p.context(), p.at("in"), Vec::new());
    for (slot, token) in ["=", if is_normalized { "in" } else { "to" }, "step"].into_iter().enumerate() {
        let (statics, operands) = match slot {
            0 | 2 if is_normalized => (repeated(i64::from(slot == 2), arguments.len()), Default::default()),
            _ => p.expect(token).and_then(|()| index_list::parse(p, Delimiter::Paren))?,
        };
        state.properties[slot] = Some(Attribute::dense_i64s(cx, &statics));
        state.operands.extend(p.resolve_each(&operands, Type::INDEX)?);
        sizes.push(operands.len());
    }
    let (shared, outputs) = parse_carried(p, state, "shared_outs")?;
    state.operands.extend(p.resolve_all(&outputs, &state.result_types)?);
    sizes.push(outputs.len());
    state.set_operand_segments(cx, &sizes);
    arguments.extend(shared);
    parse_body(p, state, &arguments)?;
    // An implicit terminator has a region of its own.
    let last = state.regions[0].last_block(p.ir()).and_then(|block| block.last_op(p.ir()));
    if let Some(bare) = last.filter(|last| last.is::<InParallelOp>(p.ir()) && last.region_count(p.ir()) == 0) {
        InParallelOp::with_empty_body(&mut lamella_core::Builder::at(
            p.ir_mut(),
            InsertPoint::Before(bare),
            state.location,
        ));
        p.ir_mut().erase(bare);
    }
    p.parse_attr_dict(state)
}

pub fn print_forall(p: &mut OpPrinter<'_>, op: ForallOp) {
    let (ir, [lower, upper, step]) = (p.ir(), op.ranges(p.ir()));
    let list =
        |p: &mut OpPrinter<'_>, prefix: &str, list: &[Mixed]| _ = index_list::print(p.text(prefix), list).text(")");
    p.text(" (").values(op.induction_variables(ir)).text(")");
    if mixed::all_are(ir, &lower, 0) && mixed::all_are(ir, &step, 1) {
        list(p, " in (", &upper);
    } else {
        [(" = (", lower), (" to (", upper), (" step (", step)]
            .iter()
            .for_each(|(prefix, bounds)| list(p, prefix, bounds));
    }
    if !op.results(ir).is_empty() {
        print_assignments(p.text(" shared_outs"), op.shared_outputs(ir), op.outputs(ir))
            .text(" -> (")
            .types(op.results(ir).types())
            .text(")");
    }
    let style = RegionStyle { terminators: !op.results(ir).is_empty(), ..RegionStyle::BODY };
    p.text(" ")
        .region(op.region(ir), style)
        .attr_dict(op, &["operandSegmentSizes", "staticLowerBound", "staticUpperBound", "staticStep"]);
}

pub fn parse_in_parallel(p: &mut OpParser<'_>, state: &mut OpState) -> Result {
    parse_body(p, state, &[])?;
    p.parse_attr_dict(state)
}

pub fn print_in_parallel(p: &mut OpPrinter<'_>, op: Op) {
    print_body(p, op, 0).attr_dict(op, &[]);
}

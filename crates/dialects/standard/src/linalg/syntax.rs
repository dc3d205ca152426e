//! The custom forms of the structured ops.

use lamella_core::model::PropertyKind;
use lamella_core::model::properties::AffineMapArrayAttr;
use lamella_core::syntax::{Delimiter, OpParser, OpPrinter, RegionStyle};
use lamella_core::{Builder, InsertPoint, Ir, NamedAttribute, Op, OpState, Result, TypeList, Value, ValueList};

use super::body::{self, scalar_type};
use super::structured::{MEMOIZED_MAPS, output_range};
use super::*;
use crate::common::function::set;
use crate::common::regions::{block_of, terminator_of};
use crate::common::shapes::Namer;

/// Calls the arguments of the body `in` and `output`, and the first result `result`.
pub fn name_arguments(output: &'static str, result: Option<&'static str>) -> impl Namer {
    move |ir: &Ir, op: Op, suggest: &mut dyn FnMut(Value, &str)| {
        op.results(ir).zip(result).for_each(|(first, name)| suggest(first, name));
        let inputs = output_range(ir, op).start;
        op.region(ir, 0)
            .arguments(ir)
            .enumerate()
            .for_each(|(position, argument)| suggest(argument, if position < inputs { "in" } else { output }));
    }
}

pub fn name_first(name: &'static str) -> impl Namer {
    move |ir: &Ir, op: Op, suggest: &mut dyn FnMut(Value, &str)| {
        op.results(ir).take(1).for_each(|first| suggest(first, name))
    }
}

/// Reads `<{properties}> {attributes} ins(...) outs(...)`, each of which may be left out.
fn parse_operands(p: &mut OpParser<'_>, state: &mut OpState) -> Result {
    if p.at("<") {
        p.parse_properties(state)?;
    }
    p.parse_attr_dict(state)?;
    let mut sizes = [0; 2];
    for (keyword, size) in ["ins", "outs"].into_iter().zip(&mut sizes) {
        if p.eat(keyword) {
            let values = p.expect("(").and_then(|()| p.parse_typed_operands())?;
            p.expect(")")?;
            *size = values.len();
            state.operands.extend(values);
        }
    }
    state.set_operand_segments(p.context(), &sizes);
    Ok(())
}

fn print_operands(p: &mut OpPrinter<'_>, op: Op) {
    let (ir, outputs) = (p.ir(), output_range(p.ir(), op));
    for (keyword, values) in
        [(" ins(", op.operands(ir).slice(0..outputs.start)), (" outs(", op.operands(ir).slice(outputs))]
    {
        if !values.is_empty() {
            p.text(keyword).values_and_types(values).text(")");
        }
    }
}

fn add_body(p: &mut OpParser<'_>, state: &mut OpState, position: usize) -> Result {
    let (cx, region) = (p.context(), p.ir_mut().create_region());
    state.regions.push(region);
    let body = state.name.interface::<Structured>(cx).map_or(Body::Written, |structured| structured.body);
    body::build(p.ir_mut(), region, body, &state.operands, ["kind", "cast"].map(|name| state.attribute(cx, name)))
        .map_err(|reason| p.error_at(position, reason))
}

pub fn parse_named(p: &mut OpParser<'_>, state: &mut OpState) -> Result {
    let position = p.position();
    for name in ["kind", "indexing_maps"] {
        if p.eat(name) {
            let value = p.expect("=").and_then(|()| p.parse_attribute())?;
            set(p, state, name, value);
        }
    }
    parse_operands(p, state)?;
    p.parse_attr_dict(state)?;
    let cx = p.context();
    if std::ptr::eq(state.name.model(cx), ContractOp::MODEL) && state.attribute(cx, "indexing_maps").is_none() {
        return Err(p.error_at(position, "expected 'indexing_maps = [...]' before the operands of linalg.contract"));
    }
    state.result_types = p.parse_optional_arrow_types()?;
    // Upstream reports a wrong number of operands at the token after the op.
    let kind = state.attribute(cx, "kind").and_then(|kind| ElementwiseKind::read(cx, kind));
    let input_count = state.name.interface::<Structured>(cx).and_then(|structured| structured.body.input_count(kind));
    let has_wrong_count = input_count.is_some_and(|count| state.operands.len() != count + 1);
    let position = if has_wrong_count { p.position() } else { position };
    add_body(p, state, position)
}

pub fn print_named(p: &mut OpPrinter<'_>, op: Op) {
    let ir = p.ir();
    if let Some(elementwise) = op.cast::<ElementwiseOp>(ir) {
        p.text(" kind=").attribute(ElementwiseKind::write(ir, elementwise.kind(ir)));
    }
    let defaults = op
        .interface::<Structured>(ir)
        .map(|structured| structured.default_maps(ir, &op.operands(ir).to_list(), &|_| None));
    let maps = op
        .attribute(ir, "indexing_maps")
        .filter(|&maps| op.is::<ContractOp>(ir) || AffineMapArrayAttr::read(ir, maps) != defaults);
    if let Some(maps) = maps {
        p.text(" indexing_maps = ").attribute(maps);
    }
    print_operands(p.attr_dict(op, &["operandSegmentSizes", "indexing_maps", "kind", MEMOIZED_MAPS]), op);
    p.optional_arrow_types(op.results(ir).types());
}

pub fn parse_generic(p: &mut OpParser<'_>, state: &mut OpState) -> Result {
    let (cx, position, traits) = (p.context(), p.position(), p.parse_attribute()?);
    for entry in traits
        .as_dictionary(cx)
        .ok_or_else(|| p.error_at(position, "expected a dictionary with the indexing maps and iterator types"))?
    {
        state.set_attribute(cx, *entry);
    }
    let iterators = state.properties[GenericOp::ITERATOR_TYPES]
        .and_then(|list| crate::common::properties::enums_from_keywords(cx, IteratorType::MODEL, list));
    state.properties[GenericOp::ITERATOR_TYPES] = Some(
        iterators
            .ok_or_else(|| p.error_at(position, "expected 'iterator_types' to list \"parallel\" and \"reduction\""))?,
    );
    parse_operands(p, state)?;
    if p.eat("attrs") {
        p.expect("=").and_then(|()| p.parse_attr_dict(state))?;
    }
    state.regions.push(p.parse_region(&[])?);
    state.result_types = p.parse_optional_arrow_types()?;
    Ok(())
}

pub fn print_generic(p: &mut OpPrinter<'_>, op: GenericOp) {
    let ir = p.ir();
    let mut traits: Vec<NamedAttribute> = op
        .attributes(ir)
        .into_iter()
        .filter(|entry| {
            op.model(ir).property_slot(entry.name.text(ir)).is_some_and(|slot| slot <= GenericOp::LIBRARY_CALL)
        })
        .collect();
    traits.iter_mut().filter(|entry| entry.name.text(ir) == "iterator_types").for_each(|entry| {
        entry.value = crate::common::properties::enums_to_keywords(ir, IteratorType::MODEL, entry.value)
    });
    print_operands(p.text(" ").dictionary(&traits), *op);
    if !op.discardable_attributes(ir).is_empty() {
        p.text(" attrs = ").attr_entries(op.discardable_attributes(ir));
    }
    p.text(" ").region(op.region(ir), RegionStyle::DEFAULT).optional_arrow_types(op.results(ir).types());
}

/// The arguments that the one op of a short body takes, given all of them.
fn payload_operands(is_reduction: bool, mut arguments: ValueList) -> ValueList {
    if is_reduction {
        let last = arguments.pop();
        arguments.splice(0..0, last);
    } else {
        arguments.pop();
    }
    arguments
}

/// `{ arith.addf } ins(...) outs(...) dimensions = [0] {attributes} (arguments) {body}`, as far as the op has those.
pub fn parse_short(p: &mut OpParser<'_>, state: &mut OpState) -> Result {
    let (cx, position, model) = (p.context(), p.position(), state.name.model(p.context()));
    let is_written = state.name.interface::<Structured>(cx).is_some_and(|structured| structured.body == Body::Written);
    let mut payload = None;
    if is_written && p.eat("{") {
        let payload = payload.insert(OpState::new(cx, p.parse_custom_name()?, state.location));
        p.parse_attr_dict(payload).and_then(|()| p.expect("}"))?;
    }
    parse_operands(p, state)?;
    let output_count = if std::ptr::eq(model, ReduceOp::MODEL) { state.operands.len() / 2 } else { 1 };
    state.result_types = state
        .operands
        .iter()
        .rev()
        .take(output_count)
        .rev()
        .map(|output| output.ty(p.ir()))
        .filter(|ty| ty.is_tensor(cx))
        .collect();
    for property in model.properties.iter() {
        p.expect(&property.name).and_then(|()| p.expect("="))?;
        state.properties[0] = Some(p.parse_dense_array(lamella_core::Type::I64, Delimiter::Square)?);
    }
    p.parse_attr_dict(state)?;
    let Some(mut payload) = payload else {
        if !is_written {
            return add_body(p, state, position);
        }
        let arguments = p.parse_argument_list(Delimiter::OptionalParen, true, true)?;
        state.regions.push(p.parse_region(&arguments)?);
        return Ok(());
    };
    let (ir, types): (_, TypeList) = {
        let types = state.operands.iter().map(|operand| scalar_type(p.ir(), operand.ty(p.ir()))).collect();
        (p.ir_mut(), types)
    };
    state.regions.push(ir.create_region());
    let block = ir.append_block(state.regions[0], &types, state.location);
    (payload.operands, payload.result_types) = (
        payload_operands(std::ptr::eq(model, ReduceOp::MODEL), block.arguments(ir).to_list()),
        types.last().copied().into_iter().collect(),
    );
    let builder = &mut Builder::at(ir, InsertPoint::End(block), state.location);
    let results = builder.create(&mut payload).results(builder).to_list();
    YieldOp::create(builder, &results);
    Ok(())
}

pub fn print_short(p: &mut OpPrinter<'_>, op: Op) {
    let (ir, region) = (p.ir(), op.region(p.ir(), 0));
    let is_written = op.is::<MapOp>(ir) || op.is::<ReduceOp>(ir);
    let is_short = |payload: &Op| {
        let operands = payload_operands(op.is::<ReduceOp>(ir), region.arguments(ir).to_list());
        let is_plain =
            payload.region_count(ir) == 0 && payload.name(ir).is_registered(ir) && payload.results(ir).len() == 1;
        is_plain
            && !operands.is_empty()
            && payload.operands(ir).eq(operands)
            && terminator_of(ir, region).operands(ir).eq(payload.results(ir))
    };
    let payload = block_of(ir, region)
        .first_op(ir)
        .filter(|_| is_written && block_of(ir, region).op_count(ir) == 2)
        .filter(is_short);
    if let Some(payload) = payload {
        let is_exact = payload.attribute(ir, "fastmath").and_then(|flags| crate::arith::FastMathFlags::read(ir, flags))
            == Some(Default::default());
        p.text(" { ")
            .text(payload.name(ir).text(ir))
            .attr_dict(payload, if is_exact { &["fastmath"] } else { &[] })
            .text(" }");
    }
    print_operands(p, op);
    for (slot, property) in op.model(ir).properties.iter().enumerate() {
        p.text(" ")
            .text(&property.name)
            .text(" = [")
            .comma_separated(crate::common::mixed::static_list(ir, op, slot), |p, dim| _ = p.int(dim))
            .text("] ");
    }
    p.attr_entries(op.discardable_attributes(ir));
    if is_written && payload.is_none() {
        p.indent()
            .newline()
            .text("(")
            .comma_separated(region.arguments(ir), |p, argument| _ = p.region_argument(argument, &[], true));
        p.text(") ").region(region, RegionStyle::BODY).dedent();
    }
}

pub fn parse_yield(p: &mut OpParser<'_>, state: &mut OpState) -> Result {
    let operands = p.parse_operand_list(Delimiter::None)?;
    p.parse_attr_dict(state)?;
    let types = if operands.is_empty() { TypeList::new() } else { p.expect(":").and_then(|()| p.parse_type_list())? };
    p.resolve_all(&operands, &types).map(|values| state.operands = values)
}

pub fn print_yield(p: &mut OpPrinter<'_>, op: Op) {
    let values = op.operands(p.ir());
    if values.is_empty() {
        p.attr_dict(op, &[]);
    } else {
        p.text(" ").values(values.clone()).attr_dict(op, &[]).text(" : ").types(values.types());
    }
}

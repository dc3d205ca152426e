//! The custom forms.

use lamella_core::model::PropertyKind;
use lamella_core::syntax::{Delimiter, OpParser, OpPrinter, Parser, Printer, RegionStyle};
use lamella_core::{Attribute, Identifier, Op, OpState, Result, Type};

use super::ops::{names, variadicities};
use super::*;

const SIZES: [Variadicity; 3] = [Variadicity::Single, Variadicity::Optional, Variadicity::Variadic];

fn parse_variadicity(p: &mut Parser<'_>) -> Option<Variadicity> {
    SIZES.into_iter().find(|size| p.eat(&Variadicity::MODEL.text(size.bits())))
}

pub fn parse_variadicities(p: &mut Parser<'_>) -> Result<VariadicityArrayAttrParameters> {
    let value = p.parse_list(Delimiter::Square, |p| {
        parse_variadicity(p).ok_or_else(|| p.expected("'single', 'optional' or 'variadic'"))
    })?;
    Ok(VariadicityArrayAttrParameters { value: value.into_iter().collect() })
}

pub fn print_variadicities(p: &mut Printer<'_>, array: VariadicityArrayAttrParameters) {
    p.text("[")
        .comma_separated(array.value, |p, size| _ = p.text(" ").text(&Variadicity::MODEL.text(size.bits())))
        .text("]");
}

pub fn parse_definition(p: &mut OpParser<'_>, state: &mut OpState) -> Result {
    state.properties[0] = Some(Attribute::identifier(p.context(), p.parse_symbol_name()?));
    p.parse_attr_dict_with_keyword(state)?;
    let region = p.parse_optional_region(&[])?.unwrap_or_else(|| p.ir_mut().create_region());
    state.regions.push(region);
    p.ensure_terminator(region, state);
    Ok(())
}

pub fn print_definition(p: &mut OpPrinter<'_>, op: Op) {
    let ir = p.ir();
    op.symbol_name(ir).into_iter().for_each(|name| _ = p.text(" ").symbol_name(name));
    p.attr_dict_with_keyword(op, &["sym_name"]).text(" ");
    if op.first_child(ir).is_some() {
        p.region(op.region(ir, 0), RegionStyle::DEFAULT);
    }
}

/// `(name: optional %0, ...)`, or for attributes `{"name" = %0, ...}`.
pub fn parse_list(p: &mut OpParser<'_>, state: &mut OpState) -> Result {
    let (cx, model) = (p.context(), state.name.model(p.context()));
    let (delimiter, separator) = if std::ptr::eq(model, AttributesOp::MODEL) {
        (Delimiter::OptionalBraces, "=")
    } else {
        (Delimiter::Paren, ":")
    };
    let ty = Type::defined(
        cx,
        if std::ptr::eq(model, RegionsOp::MODEL) { RegionType::MODEL } else { AttributeType::MODEL },
        &[],
    );
    let has_sizes = model.properties.len() == 2;
    let entries = p.parse_list(delimiter, |p| {
        let name = Identifier::new(cx, p.parse_keyword_or_string()?);
        p.expect(separator)?;
        let (size, operand) = (has_sizes.then(|| parse_variadicity(p)).flatten(), p.parse_operand()?);
        state.operands.push(p.resolve(operand, ty)?);
        Ok((name, size.unwrap_or(Variadicity::Single)))
    })?;
    let (names, sizes) = entries.into_iter().unzip();
    state.properties[0] = Some(NamesAttr::write(cx, names));
    if has_sizes {
        state.properties[1] = Some(*VariadicityArrayAttr::get(cx, sizes));
    }
    p.parse_attr_dict(state)
}

pub fn print_list(p: &mut OpPrinter<'_>, op: Op) {
    let ir = p.ir();
    let (entries, mut sizes) =
        (names(ir, op).into_iter().zip(op.operands(ir)), variadicities(ir, op).into_iter().flatten());
    if !op.is::<AttributesOp>(ir) {
        p.text("(")
            .comma_separated(entries, |p, (name, value)| {
                p.keyword_or_string(name.text(ir)).text(": ");
                sizes
                    .next()
                    .filter(|&size| size != Variadicity::Single)
                    .into_iter()
                    .for_each(|size| _ = p.text(&Variadicity::MODEL.text(size.bits())).text(" "));
                p.value(value);
            })
            .text(")");
    } else if entries.len() > 0 {
        p.text(" {")
            .comma_separated(entries, |p, (name, value)| _ = p.string(name.text(ir)).text(" = ").value(value))
            .text("}");
    }
    p.attr_entries(op.discardable_attributes(ir));
}

fn parse_constraints(p: &mut OpParser<'_>, state: &mut OpState, delimiter: Delimiter) -> Result {
    let (operands, ty) = (p.parse_operand_list(delimiter)?, *AttributeType::get(p.context()));
    p.resolve_each(&operands, ty).map(|values| state.operands = values)
}

pub fn parse_region(p: &mut OpParser<'_>, state: &mut OpState) -> Result {
    state.properties[RegionOp::CONSTRAINED_ARGUMENTS] = p.at("(").then_some(Attribute::UNIT);
    parse_constraints(p, state, Delimiter::OptionalParen)?;
    if p.eat("with") {
        state.properties[RegionOp::NUMBER_OF_BLOCKS] =
            Some(p.expect("size").and_then(|()| p.parse_attribute_of_type(Type::I32))?);
    }
    state.result_types.push(*RegionType::get(p.context()));
    p.parse_attr_dict(state)
}

pub fn print_region(p: &mut OpPrinter<'_>, op: RegionOp) {
    let ir = p.ir();
    if op.constrained_arguments(ir) || !op.operands(ir).is_empty() {
        p.text("(").values(op.operands(ir)).text(")");
    }
    op.number_of_blocks(ir).into_iter().for_each(|count| _ = p.text(" with size ").int(count));
    p.attr_entries(op.discardable_attributes(ir));
}

/// `(%0, %1)`, or after a symbol `<%0, %1>`.
pub fn parse_combined(p: &mut OpParser<'_>, state: &mut OpState) -> Result {
    let has_base = !state.properties.is_empty();
    if has_base {
        state.properties[0] = Some(p.parse_attribute()?);
    }
    parse_constraints(p, state, if has_base { Delimiter::Angle } else { Delimiter::Paren })?;
    state.result_types.push(*AttributeType::get(p.context()));
    p.parse_attr_dict(state)
}

pub fn print_combined(p: &mut OpPrinter<'_>, op: Op) {
    let ir = p.ir();
    match op.cast::<ParametricOp>(ir) {
        Some(parametric) => {
            p.text(" ").attribute(parametric.base_type(ir)).text("<").values(op.operands(ir)).text("> ")
        }
        None => p.text("(").values(op.operands(ir)).text(") "),
    }
    .attr_entries(op.discardable_attributes(ir));
}

pub fn parse_base(p: &mut OpParser<'_>, state: &mut OpState) -> Result {
    let slot = if p.at("@") { BaseOp::BASE_REF } else { BaseOp::BASE_NAME };
    state.properties[slot] = (p.at("@") || p.at("\"")).then(|| p.parse_attribute()).transpose()?;
    state.result_types.push(*AttributeType::get(p.context()));
    p.parse_attr_dict(state)
}

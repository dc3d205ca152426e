//! The custom forms that no format can express.

use lamella_core::support::repeated;
use lamella_core::syntax::{Delimiter, OpParser, OpPrinter, OperandList};
use lamella_core::{Attribute, Op, OpState, Result, Type, TypeList};

use super::verify::Transfer;
use super::*;
use crate::common::regions::{parse_body, print_body};

pub fn parse_alloca_scope(p: &mut OpParser<'_>, state: &mut OpState) -> Result {
    state.result_types = p.parse_optional_arrow_types()?;
    parse_body(p, state, &[])?;
    p.parse_attr_dict(state)
}

pub fn print_alloca_scope(p: &mut OpPrinter<'_>, op: Op) {
    let types = op.results(p.ir()).types();
    if types.len() > 0 {
        p.text("  -> (").types(types).text(")");
    } else {
        p.text(" ");
    }
    print_body(p, op, 0).attr_dict(op, &[]);
}

pub fn parse_global(p: &mut OpParser<'_>, state: &mut OpState) -> Result {
    let cx = p.context();
    state.properties[GlobalOp::SYM_VISIBILITY] = p.parse_optional_string()?.map(|text| Attribute::string(cx, text));
    state.properties[GlobalOp::CONSTANT] = p.eat("constant").then_some(Attribute::UNIT);
    state.properties[GlobalOp::SYM_NAME] = Some(Attribute::identifier(cx, p.parse_symbol_name()?));
    let (position, ty) = (p.position(), p.parse_colon_type()?);
    if !ty.is_ranked_memref(cx) || !ty.has_static_shape(cx) {
        return Err(p.error_at(position, format!("expected a memref of static shape, but got '{}'", ty.display(cx))));
    }
    state.properties[GlobalOp::TYPE] = Some(Attribute::of_type(cx, ty));
    if p.eat("=") {
        let tensor = Type::tensor(cx, ty.dims(cx), ty.element_or_self(cx));
        state.properties[GlobalOp::INITIAL_VALUE] =
            Some(if p.eat("uninitialized") { Attribute::UNIT } else { p.parse_attribute_of_type(tensor)? });
    }
    p.parse_attr_dict(state)
}

pub fn print_global(p: &mut OpPrinter<'_>, op: GlobalOp) {
    let ir = p.ir();
    if let Some(visibility) = op.sym_visibility(ir) {
        p.text(" ").string(visibility.text(ir));
    }
    p.text(if op.constant(ir) { " constant " } else { " " }).symbol_name(op.sym_name(ir)).text(" : ").ty(op.type_(ir));
    match op.initial_value(ir) {
        Some(Attribute::UNIT) => p.text(" = uninitialized"),
        Some(value) => p.text(" = ").attribute_without_type(value),
        None => p,
    };
    p.attr_dict(op, &["sym_name", "sym_visibility", "type", "initial_value", "constant"]);
}

/// The attributes that [`parse_prefetch_hints`] reads.
pub(crate) const PREFETCH_HINTS: [&str; 3] = ["isWrite", "localityHint", "isDataCache"];

/// Reads `, read, locality<3>, data` into the first three properties.
pub(crate) fn parse_prefetch_hints(p: &mut OpParser<'_>, state: &mut OpState) -> Result {
    let choice = |p: &mut OpParser<'_>, yes: &str, no: &str| {
        p.expect(",")?;
        let holds = p.eat(yes);
        if holds || p.eat(no) {
            Ok(Some(Attribute::bool(holds)))
        } else {
            Err(p.expected(format_args!("'{yes}' or '{no}'")))
        }
    };
    state.properties[0] = choice(p, "write", "read")?;
    [",", "locality", "<"].iter().try_for_each(|token| p.expect(token))?;
    state.properties[1] = Some(p.parse_attribute_of_type(Type::I32)?);
    p.expect(">")?;
    state.properties[2] = choice(p, "data", "instr")?;
    Ok(())
}

pub(crate) fn print_prefetch_hints(p: &mut OpPrinter<'_>, op: Op) {
    let [is_write, locality, is_data] = [0, 1, 2].map(|slot| op.property(p.ir(), slot).unwrap_or(Attribute::UNIT));
    p.text(if is_write == Attribute::TRUE { ", write" } else { ", read" })
        .text(", locality<")
        .attribute_without_type(locality);
    p.text(if is_data == Attribute::TRUE { ">, data" } else { ">, instr" });
}

pub fn parse_prefetch(p: &mut OpParser<'_>, state: &mut OpState) -> Result {
    let (memref, indices) = (p.parse_operand()?, p.parse_operand_list(Delimiter::Square)?);
    parse_prefetch_hints(p, state)?;
    p.parse_attr_dict(state)?;
    let ty = p.parse_colon_type()?;
    state.operands.push(p.resolve(memref, ty)?);
    state.operands.extend(p.resolve_each(&indices, Type::INDEX)?);
    Ok(())
}

pub fn print_prefetch(p: &mut OpPrinter<'_>, op: PrefetchOp) {
    let ir = p.ir();
    print_prefetch_hints(p.text(" ").value(op.memref(ir)).text("[").values(op.indices(ir)).text("]"), *op);
    p.attr_dict(op, &PREFETCH_HINTS).text(" : ").ty(op.memref(ir).ty(ir));
}

pub fn parse_dma_start(p: &mut OpParser<'_>, state: &mut OpState) -> Result {
    let (mut operands, mut memrefs) = (OperandList::new(), Vec::new());
    p.parse_list(Delimiter::None, |p| {
        operands.push(p.parse_operand()?);
        if p.at("[") {
            memrefs.push(operands.len() - 1);
            operands.extend(p.parse_operand_list(Delimiter::Square)?);
        }
        Ok(())
    })?;
    p.parse_attr_dict(state)?;
    p.expect(":")?;
    let (position, written) = (p.position(), p.parse_type_list()?);
    if written.len() != 3 || memrefs.len() != 3 {
        return Err(p.error_at(position, "expected a source, a destination and a tag, each with indices and a type"));
    }
    let mut types: TypeList = repeated(Type::INDEX, operands.len());
    memrefs.into_iter().zip(written).for_each(|(position, ty)| types[position] = ty);
    state.operands = p.resolve_all(&operands, &types)?;
    Ok(())
}

pub fn print_dma_start(p: &mut OpPrinter<'_>, op: Op) {
    let ir = p.ir();
    let Some(Transfer { places, element_count, striding }) = Transfer::of(ir, op) else { return };
    p.text(" ").comma_separated(places.iter().enumerate(), |p, (position, (memref, indices))| {
        if position == 2 {
            p.value(element_count).text(", ");
        }
        p.value(*memref).text("[").values(indices.clone()).text("]");
    });
    striding.for_each(|value| _ = p.text(", ").value(value));
    p.attr_dict(op, &[]).text(" : ").types(places.map(|place| place.0.ty(ir)));
}

pub fn parse_transpose(p: &mut OpParser<'_>, state: &mut OpState) -> Result {
    let source = p.parse_operand()?;
    state.properties[TransposeOp::PERMUTATION] = Some(Attribute::affine_map(p.context(), p.parse_affine_map()?));
    p.parse_attr_dict(state)?;
    let ty = p.parse_colon_type()?;
    state.operands.push(p.resolve(source, ty)?);
    p.expect("to")?;
    state.result_types.push(p.parse_type()?);
    Ok(())
}

pub fn print_transpose(p: &mut OpPrinter<'_>, op: TransposeOp) {
    let ir = p.ir();
    p.text(" ").value(op.in_(ir)).text(" ").affine_map(op.permutation(ir)).attr_dict(op, &["permutation"]);
    p.text(" : ").ty(op.in_(ir).ty(ir)).text(" to ").ty(op.result(ir).ty(ir));
}

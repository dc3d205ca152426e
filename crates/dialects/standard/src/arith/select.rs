//! `arith.select`

use lamella_core::numbers::ApInt;
use lamella_core::syntax::{Delimiter, OpParser, OpPrinter};
use lamella_core::{Attribute, Builder, Folded, Ir, OpState, Result, Type, ensure};

use super::fold::complement;
use super::*;
use crate::common::constants::{Constants, is_integer, map_elements, sides, splat_int};
use crate::ub::is_poison;

pub fn parse(p: &mut OpParser<'_>, state: &mut OpState) -> Result {
    let operands = p.parse_operand_list(Delimiter::None)?;
    p.parse_attr_dict(state)?;
    let first = p.parse_colon_type()?;
    let (condition, ty) = if p.eat(",") { (first, p.parse_type()?) } else { (Type::I1, first) };
    state.operands = p.resolve_all(&operands, &[condition, ty, ty])?;
    state.result_types.push(ty);
    Ok(())
}

pub fn print(p: &mut OpPrinter<'_>, op: SelectOp) {
    let (ir, condition) = (p.ir(), op.condition(p.ir()).ty(p.ir()));
    p.text(" ").values(op.operands(ir)).attr_dict(op, &[]).text(" : ");
    p.types((condition != Type::I1).then_some(condition).into_iter().chain(op.results(ir).types()));
}

pub fn verify(ir: &Ir, op: SelectOp) -> Result {
    let (condition, ty) = (op.condition(ir).ty(ir), op.result(ir).ty(ir));
    let fits = condition == Type::I1 || condition == ty.with_element(ir, Type::I1);
    ensure!(
        ir,
        op,
        fits,
        "expects a condition that is i1 or has the shape of '{}', but got '{}'",
        ty.display(ir),
        condition.display(ir)
    );
    Ok(())
}

pub fn fold(ir: &mut Ir, op: SelectOp, constants: Constants<'_>) -> Option<Folded> {
    let (condition, then, otherwise) = (op.condition(ir), op.true_value(ir), op.false_value(ir));
    let is_poison = |position: usize| constants[position].is_some_and(|constant| is_poison(ir, constant));
    if then == otherwise || is_integer(ir, constants[0], ApInt::is_one) {
        return Some(then.into());
    } else if is_integer(ir, constants[0], ApInt::is_zero) || is_poison(1) {
        return Some(otherwise.into());
    } else if is_poison(2) {
        return Some(then.into());
    } else if constants[1..] == [Some(Attribute::TRUE), Some(Attribute::FALSE)] {
        return Some(condition.into());
    }
    if let Some(test) = condition.defined_by::<CmpIOp>(ir)
        && test.predicate(ir).is_equality()
        && [(then, otherwise), (otherwise, then)].contains(&sides(ir, test))
    {
        return Some(if test.predicate(ir) == CmpIPredicate::Ne { then } else { otherwise }.into());
    }
    constants[0]?.as_dense(ir)?;
    map_elements(ir, then.ty(ir), constants, |[holds, a, b]| Some(if holds.as_bool()? { a } else { b }))
        .map(Folded::from)
}

/// Within either arm, a selection on the same condition is decided.
pub fn skip_nested(builder: &mut Builder<'_>, op: SelectOp) -> Option<()> {
    let (arm, inner) = [SelectOp::FALSE_VALUE, SelectOp::TRUE_VALUE].into_iter().find_map(|arm| {
        let inner = op.operand(builder, arm).defined_by::<SelectOp>(builder).filter(|&inner| inner != op)?;
        (inner.condition(builder) == op.condition(builder)).then(|| (arm, inner.operand(builder, arm)))
    })?;
    builder.set_operand(op, arm, inner);
    Some(())
}

pub fn swap_if_negated(builder: &mut Builder<'_>, op: SelectOp) -> Option<()> {
    let condition = complement(builder, op.condition(builder))?;
    builder.rewrite(op, |builder| SelectOp::create(builder, condition, op.false_value(builder), op.true_value(builder)))
}

/// A choice between 0 and 1 is the condition or its negation, extended.
pub fn convert_condition(builder: &mut Builder<'_>, op: SelectOp) -> Option<()> {
    let (mut condition, then, otherwise) = (op.condition(builder), op.true_value(builder), op.false_value(builder));
    let (ty, is_negated) = (then.ty(builder), then.is_zero(builder) && otherwise.is_one(builder));
    (ty.is_signless_integer(builder) && (is_negated || then.is_one(builder) && otherwise.is_zero(builder)))
        .then_some(())?;
    if is_negated {
        let one = constant(builder, splat_int(builder, Type::I1, 1)?);
        condition = XOrIOp::create(builder, condition, one).result(builder);
    }
    builder.rewrite(
        op,
        |builder| if ty == Type::I1 { condition } else { ExtUIOp::create(builder, ty, condition).out(builder) },
    )
}

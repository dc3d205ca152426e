//! The discardable attributes of the dialect: those of modules, and those of arguments and results.

use lamella_core::interfaces::{SignatureEntry, SignatureSide};
use lamella_core::model::properties::{AnyAttr, TypeAttr, UnitAttr};
use lamella_core::model::types::{ANY, INTEGER};
use lamella_core::model::{AttributeConstraint, AttributeForm, Constraint, PropertyKind};
use lamella_core::{Ir, NamedAttribute, Op, Result, bail, ensure};

use super::data_layout::verify_data_layout;
use crate::types::{self, PTR};

/// What a parameter attribute holds, and where it may be.
struct ParameterRule {
    value: AttributeConstraint,
    parameter_type: Constraint,
    is_argument_only: bool,
}

fn find_parameter_rule(name: &[u8]) -> Option<ParameterRule> {
    const UNIT: AttributeConstraint = UnitAttr::CONSTRAINT;
    const TYPE: AttributeConstraint = TypeAttr::CONSTRAINT;
    const NUMBER: AttributeConstraint =
        AttributeConstraint::new("IntegerAttr", "an integer", AttributeForm::Full, &|cx, value| {
            value.as_integer(cx).is_some()
        });
    let (value, parameter_type, is_argument_only) = match name.strip_prefix(b"llvm.")? {
        b"noalias" | b"nonnull" => (UNIT, PTR, false),
        b"readonly" | b"readnone" | b"writeonly" | b"nest" | b"nocapture" | b"nofree" => (UNIT, PTR, true),
        b"sret" | b"byval" | b"byref" | b"inalloca" | b"preallocated" => (TYPE, PTR, true),
        b"elementtype" => (TYPE, PTR, false),
        b"signext" | b"zeroext" => (UNIT, INTEGER, false),
        b"align" | b"dereferenceable" | b"dereferenceable_or_null" => (NUMBER, PTR, false),
        b"alignstack" => (NUMBER, ANY, true),
        b"noundef" | b"inreg" => (UNIT, ANY, false),
        b"returned" => (UNIT, ANY, true),
        b"allocalign" | b"allocptr" => (AnyAttr::CONSTRAINT, ANY, true),
        _ => return None,
    };
    Some(ParameterRule { value, parameter_type, is_argument_only })
}

pub fn verify_parameter_attribute(ir: &Ir, op: Op, entry: SignatureEntry, attribute: NamedAttribute) -> Result {
    let SignatureEntry { side, index, ty } = entry;
    let name = attribute.name.text(ir);
    let Some(rule) = find_parameter_rule(name) else { return Ok(()) };
    let is_argument = side == SignatureSide::Arguments;
    let noun = if is_argument { "argument" } else { "result" };
    ensure!(
        ir,
        op,
        is_argument || !rule.is_argument_only,
        "has '{name}' on result #{index}, but only an argument may have it"
    );
    ensure!(
        ir,
        op,
        rule.value.admits(ir, attribute.value),
        "expects '{name}' on {noun} #{index} to be {}, but got {}",
        rule.value.summary,
        attribute.value.display(ir)
    );
    // A type of another dialect is checked once it has been converted.
    ensure!(
        ir,
        op,
        !types::is_value(ir, ty) || rule.parameter_type.admits(ir, ty),
        "has '{name}' on {noun} #{index}, so its type must be {}, but got '{}'",
        rule.parameter_type.summary(ir),
        ty.display(ir)
    );
    Ok(())
}

pub fn verify_discardable_attribute(ir: &Ir, op: Op, attribute: NamedAttribute) -> Result {
    if attribute.name.text(ir) != "llvm.data_layout" {
        return Ok(());
    }
    let Some(layout) = attribute.value.as_string(ir) else {
        bail!(ir, op, "expects 'llvm.data_layout' to be a string, but got {}", attribute.value.display(ir))
    };
    if let Err(reason) = verify_data_layout(&layout.to_string()) {
        bail!(ir, op, "has an invalid 'llvm.data_layout': {reason}");
    }
    Ok(())
}

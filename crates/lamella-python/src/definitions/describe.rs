//! The definitions of a built-in dialect as plain data, which the stubs and the reference are written from.

use lamella_core::model::{Arity, OpModel, Presence, TypeRule, ValueGroup};
use lamella_core::support::Shared;
use lamella_core::{Context, Trait};
use pyo3::prelude::*;

use super::OpBuilder;
use super::accessor::Accessor;
use crate::ext::NAMED_TRAITS;

#[derive(IntoPyObject)]
struct Op {
    name: &'static str,
    class_name: &'static str,
    doc: &'static str,
    syntax: Option<&'static str>,
    traits: Vec<String>,
    /// The kind, name and constraint of each operand, result, attribute, region and successor.
    parts: Vec<(&'static str, &'static str, String)>,
    /// The annotation of each parameter of the builder but `loc` and `ip`.
    parameters: Vec<&'static str>,
    /// The name and annotation of each accessor.
    accessors: Vec<(String, &'static str)>,
    /// The annotation of what the builder function returns.
    returns: &'static str,
}

#[derive(IntoPyObject)]
pub struct Dialect {
    doc: &'static str,
    ops: Vec<Op>,
}

fn counted(arity: Arity, summary: String) -> String {
    match arity {
        Arity::Single => summary,
        Arity::Optional => format!("optional; {summary}"),
        Arity::Variadic | Arity::Nested(_) => format!("any number; {summary}"),
    }
}

fn parts(cx: &Context, model: &'static OpModel) -> Vec<(&'static str, &'static str, String)> {
    let values = |kind| {
        move |group: &'static ValueGroup| {
            let summary = match &group.rule {
                TypeRule::Free(constraint) => constraint.summary(cx),
                TypeRule::Variable(variable) => model.variables[*variable].name.to_string(),
                TypeRule::Derived(variable, derivation) => {
                    format!("{} {}", derivation.summary, model.variables[*variable].name)
                }
            };
            (kind, &*group.name, counted(group.arity, summary))
        }
    };
    let many = |is_variadic| if is_variadic { "any number".into() } else { String::new() };
    let attribute = |property: &'static lamella_core::model::Property| {
        let is_optional = property.presence == Presence::Optional || property.default.is_some();
        (
            "attributes",
            &*property.name,
            counted(if is_optional { Arity::Optional } else { Arity::Single }, property.constraint.summary.to_string()),
        )
    };
    (model.operands.iter().map(values("operands")))
        .chain(model.results.iter().map(values("results")))
        .chain(model.variables.iter().map(|variable| ("where", &*variable.name, variable.constraint.summary(cx))))
        .chain(model.properties.iter().map(attribute))
        .chain(model.regions.iter().map(|group| ("regions", &*group.name, many(group.is_variadic))))
        .chain(model.successors.iter().map(|group| ("successors", &*group.name, many(group.is_variadic))))
        .collect()
}

fn describe_op(cx: &Context, model: &'static OpModel) -> Op {
    let is_implied = |member: Trait| {
        model.traits.contains(Trait::Pure) && matches!(member, Trait::NoMemoryEffect | Trait::AlwaysSpeculatable)
    };
    let traits = NAMED_TRAITS.into_iter().filter(|&member| model.traits.contains(member) && !is_implied(member));
    Op {
        name: &model.name,
        class_name: &model.class_name,
        doc: &model.doc,
        syntax: model.syntax.as_deref(),
        traits: traits.map(|member| format!("{member:?}")).collect(),
        parts: parts(cx, model),
        parameters: OpBuilder::new(Shared::Static(model)).annotations(),
        accessors: Accessor::all(&Shared::Static(model))
            .map(|(name, accessor)| (name, accessor.annotation()))
            .collect(),
        returns: match &*model.results {
            [] => &model.class_name,
            all if all.iter().any(|group| group.arity != Arity::Single) => "_Any",
            [_] => "_ir.OpResult",
            _ => "_ir.OpResultList",
        },
    }
}

/// What the built-in dialect `name` defines.
#[pyfunction]
pub fn describe_dialect(name: &str) -> PyResult<Dialect> {
    let (dialect, cx) = (super::dialect(name)?, Context::new());
    Ok(Dialect { doc: &dialect.doc, ops: dialect.ops().map(|model| describe_op(&cx, model)).collect() })
}

//! What `mlir.dialects.ext` says about a class, and the definition that follows from that.

use lamella_core::interfaces::EffectKind;
use lamella_core::model::properties::*;
use lamella_core::model::*;
use lamella_core::{Attribute, Type};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use std::sync::Arc;

use super::Origin;
use crate::definitions::lookup_parametric;
use crate::interned::{self, extract};
use crate::{Ctx, Object};

/// An attribute, or a type as one.
pub fn attribute(context: &Ctx<'_>, object: &Object<'_>) -> PyResult<Attribute> {
    if interned::is::<Type>(object) {
        extract(context, object).map(|ty| Attribute::of_type(&context.get().cx, ty))
    } else {
        extract(context, object)
    }
}

pub const NAMED_TRAITS: [Trait; 24] = {
    use Trait::*;
    [
        Commutative,
        Idempotent,
        Involution,
        ConstantLike,
        Terminator,
        ReturnLike,
        IsolatedFromAbove,
        SingleBlock,
        NoTerminator,
        NoRegionArguments,
        GraphRegions,
        AffineScope,
        AutomaticAllocationScope,
        Symbol,
        SymbolTable,
        Elementwise,
        SameTypeOperands,
        SameOperandsAndResultShape,
        SameOperandsAndResultElementType,
        NoMemoryEffect,
        RecursiveMemoryEffects,
        AlwaysSpeculatable,
        RecursivelySpeculatable,
        Pure,
    ]
};

pub fn named_trait(name: &str) -> PyResult<Trait> {
    NAMED_TRAITS
        .into_iter()
        .find(|known| format!("{known:?}") == name)
        .ok_or_else(|| PyValueError::new_err(format!("there is no trait '{name}'")))
}

/// A constraint, from a tuple that starts with its kind. Without a context, anything will do.
fn constraint(context: Option<&Ctx<'_>>, spec: &Object<'_>) -> PyResult<Constraint> {
    let Some(context) = context else { return Ok(Constraint::Any) };
    let cx = &context.get().cx;
    let parts =
        |position: usize| crate::support::collect(&spec.get_item(position)?, |part| constraint(Some(context), part));
    Ok(match spec.get_item(0)?.extract()? {
        "is" => Constraint::Is(Term::of(cx, attribute(context, &spec.get_item(1)?)?)),
        "class" => interned::constraint(spec.get_item(1)?.extract()?)?,
        "defined" => Constraint::defined(
            cx,
            lookup_parametric(cx, spec.get_item(1)?.extract()?)?,
            (spec.len()? > 2).then(|| parts(2)).transpose()?,
        ),
        "any_of" => Constraint::AnyOf(parts(1)?.into()),
        "variable" => constraint(Some(context), &spec.get_item(2)?)?.variable(spec.get_item(1)?.extract()?),
        _ => Constraint::Any,
    })
}

/// The kinds of attribute that have a shorter form or a Python value, by name.
const KINDS: [AttributeConstraint; 15] = [
    I64Attr::CONSTRAINT,
    F64Attr::CONSTRAINT,
    BoolAttr::CONSTRAINT,
    StrAttr::CONSTRAINT,
    SymbolNameAttr::CONSTRAINT,
    UnitAttr::CONSTRAINT,
    TypeAttr::CONSTRAINT,
    FlatSymbolRefAttr::CONSTRAINT,
    SymbolRefAttr::CONSTRAINT,
    AffineMapAttr::CONSTRAINT,
    ArrayAttr::CONSTRAINT,
    DictionaryAttr::CONSTRAINT,
    DenseI32ArrayAttr::CONSTRAINT,
    DenseI64ArrayAttr::CONSTRAINT,
    DenseBoolArrayAttr::CONSTRAINT,
];

#[derive(FromPyObject)]
struct EnumSpec {
    name: String,
    cases: Vec<(String, u64)>,
    is_flags: bool,
}

impl EnumSpec {
    fn constraint(&self) -> AttributeConstraint {
        let case = |(name, value): &(String, u64)| EnumCase {
            name: name.clone().into(),
            keyword: name.clone().into(),
            value: *value,
        };
        let model = EnumModel {
            name: self.name.clone().into(),
            attribute_name: "AnyAttr".into(),
            doc: "".into(),
            cases: self.cases.iter().map(case).collect::<Vec<_>>().into(),
            separator: self.is_flags.then_some("|"),
            storage: EnumStorage::Integer(Type::I64),
        };
        AttributeConstraint { summary: format!("a {}", self.name).into(), ..model.into_constraint() }
    }
}

/// An operand, result, attribute, region, successor or parameter.
#[derive(FromPyObject)]
pub struct FieldSpec<'py> {
    role: String,
    name: String,
    /// 1, 0 or -1, for one, at most one or any number.
    size: i8,
    constraint: Object<'py>,
    kind: Option<String>,
    cases: Option<EnumSpec>,
    default: Option<String>,
}

impl FieldSpec<'_> {
    pub fn field(&self, context: Option<&Ctx<'_>>) -> PyResult<Field> {
        let kind = KINDS
            .into_iter()
            .find(|kind| Some(&*kind.name) == self.kind.as_deref())
            .or_else(|| self.cases.as_ref().map(EnumSpec::constraint));
        Ok(Field {
            kind,
            presence: if self.size == 1 { Presence::Required } else { Presence::Optional },
            default: self.default.clone(),
            ..Field::new(&self.name, constraint(context, &self.constraint)?)
        })
    }
}

#[derive(FromPyObject)]
pub struct ParametricSpec<'py> {
    pub key: String,
    pub fields: Vec<FieldSpec<'py>>,
    pub syntax: Option<String>,
    pub hooks: Vec<String>,
}

#[derive(FromPyObject)]
pub struct OpSpec<'py> {
    pub name: String,
    class_name: String,
    origin: u64,
    fields: Vec<FieldSpec<'py>>,
    /// The constructor's parameters, each with whether it is a keyword and whether it may be left out.
    pub parameters: Vec<(String, bool, bool)>,
    traits: Vec<String>,
    /// Each kind of effect, with the field that it applies to.
    effects: Vec<(usize, Option<String>)>,
    parents: Vec<String>,
    terminator: Option<String>,
    syntax: Option<String>,
    pub hooks: Vec<String>,
    pub pattern_names: Vec<String>,
}

impl OpSpec<'_> {
    /// The op without its hooks. Without a context it has only its shape.
    pub fn definition(&self, context: Option<&Ctx<'_>>) -> PyResult<OpDefinition> {
        let traits = self
            .traits
            .iter()
            .map(|name| named_trait(name))
            .chain([Ok(Trait::PropertiesAsAttributes)])
            .collect::<PyResult<Vec<_>>>()?;
        let mut op = OpDefinition::new(&self.name).traits(&traits);
        for field in &self.fields {
            let (name, arity) = (
                field.name.clone(),
                match field.size {
                    1 => Arity::Single,
                    0 => Arity::Optional,
                    _ => Arity::Variadic,
                },
            );
            op = match &*field.role {
                "operand" => op.operand(name, arity, constraint(context, &field.constraint)?),
                "result" => op.result(name, arity, constraint(context, &field.constraint)?),
                "region" => op.region(
                    RegionGroup { name: name.into(), is_variadic: field.size < 0, block_count: 0..=usize::MAX },
                    None,
                ),
                "successor" => op.successor(name, field.size < 0),
                _ => op.attribute(field.field(context)?),
            };
        }
        for (kind, target) in &self.effects {
            let kind = [EffectKind::Read, EffectKind::Write, EffectKind::Allocate, EffectKind::Free][kind % 4];
            op = op.effect(DeclaredEffect {
                kind,
                target: target.as_deref().map_or(Ok(EffectTarget::Anything), |name| self.target(name))?,
            });
        }
        op.model.class_name = self.class_name.clone().into();
        op.model.parents = self.parents.iter().map(|name| name.clone().into()).collect::<Vec<_>>().into();
        (op.model.syntax, op.model.implicit_terminator) =
            (self.syntax.clone().map(Into::into), self.terminator.clone().map(Into::into));
        op.model.add_interface(lamella_core::model::Implementation::new(Arc::new(Origin(self.origin))));
        Ok(op)
    }

    fn target(&self, name: &str) -> PyResult<EffectTarget> {
        let position =
            |role: &str| self.fields.iter().filter(|field| field.role == role).position(|field| field.name == name);
        position("operand").map(EffectTarget::Operands).or(position("result").map(EffectTarget::Results)).ok_or_else(
            || {
                PyValueError::new_err(format!(
                    "an effect of '{}' is on '{name}', which is no operand or result",
                    self.name
                ))
            },
        )
    }
}

//! The native half of the classes of dialects' types and attributes, whether Rust or Python defines the dialect.
//!
//! A *key* is the name of a definition after its sigil: `!llvm.ptr` or `#complex.number`.

use lamella_core::model::properties::{BoolAttr, F64Attr, I64Attr, StrAttr};
use lamella_core::model::{Parameter, ParametricKind, ParametricModel, ParametricName, Presence, PropertyKind, Term};
use lamella_core::{Attribute, Context, Type};
use pyo3::exceptions::{PyIndexError, PyTypeError, PyValueError};
use pyo3::prelude::*;
use pyo3::types::{PyBool, PyFloat, PyInt, PyList, PyString, PyTuple};
use smallvec::SmallVec;

use super::convert::{convert_attribute, describe_form, find_enum};
use super::names::{sanitized, snake_case};
use crate::interned::{self, Plain, ToPython, extract_with_context};
use crate::support::arguments::{Arg, Signature};
use crate::support::raw;
use crate::support::value_error;
use crate::{Ctx, Object};

/// The members of `Type`, `Attribute` and their subclasses that a parameter must not hide.
const RESERVED_MEMBERS: [&str; 6] = ["cls", "dump", "get", "parse", "type_name", "typeid"];

/// The kind and the name in `key`.
pub fn split_key(key: &str) -> (ParametricKind, &str) {
    let kind = if key.starts_with('!') { ParametricKind::Type } else { ParametricKind::Attribute };
    (kind, key.trim_start_matches(['!', '#']))
}

/// The definition that `key` names in `cx`.
pub fn lookup_parametric(cx: &Context, key: &str) -> PyResult<ParametricName> {
    let (kind, name) = split_key(key);
    ParametricName::lookup(cx, kind, name)
        .ok_or_else(|| PyValueError::new_err(format!("'{key}' is not loaded in this context")))
}

/// If `parameter` is of no specific kind, and `value` is a number or a string, the attribute that its literal denotes.
fn convert_literal(context: &Ctx<'_>, parameter: &Parameter, value: &Object<'_>) -> PyResult<Option<Attribute>> {
    let constraint = if &*parameter.constraint.name != "AnyAttr" || find_enum(&parameter.constraint.form).is_some() {
        return Ok(None);
    } else if value.is_instance_of::<PyBool>() {
        BoolAttr::CONSTRAINT
    } else if value.is_instance_of::<PyInt>() {
        I64Attr::CONSTRAINT
    } else if value.is_instance_of::<PyFloat>() {
        F64Attr::CONSTRAINT
    } else if value.is_instance_of::<PyString>() {
        StrAttr::CONSTRAINT
    } else {
        return Ok(None);
    };
    convert_attribute(context, &constraint, value)
}

/// The attribute that stores `argument` as the parameter `index` of `model`. `None` selects the default.
fn convert_argument(
    context: &Ctx<'_>,
    model: &ParametricModel,
    index: usize,
    argument: Arg<'_, '_>,
) -> PyResult<Attribute> {
    let Some(parameter) = model.parameters.get(index) else {
        return Err(PyTypeError::new_err(format!("'{}' has no parameter '{}'", model.name, argument.name)));
    };
    if argument.given().is_some() {
        let attribute = argument.with(|value| match convert_literal(context, parameter, value)? {
            None => convert_attribute(context, &parameter.constraint, value),
            literal => Ok(literal),
        })?;
        return Ok(attribute.unwrap_or(Attribute::UNIT));
    }
    match &parameter.default {
        Some(text) => Attribute::parse(&context.get().cx, text)
            .map_err(|error| PyValueError::new_err(format!("the default of '{}' is invalid: {error}", argument.name))),
        None if parameter.presence == Presence::Optional => Ok(Attribute::UNIT),
        None => Err(PyTypeError::new_err(format!("'{}' is missing the parameter '{}'", model.name, argument.name))),
    }
}

/// The attribute that stores `value` as the parameter `index`, called `name`, of the definition `key`.
#[pyfunction]
pub fn convert_parameter<'py>(
    context: &Ctx<'py>,
    key: &str,
    index: usize,
    name: &str,
    value: &Object<'py>,
) -> PyResult<Object<'py>> {
    let cx = &context.get().cx;
    let argument = Arg { py: context.py(), name, value: Some(value) };
    convert_argument(context, lookup_parametric(cx, key)?.model(cx), index, argument).to_python(context)
}

/// The context of `value`, or of its first element, if that is a type or an attribute.
fn infer_context<'py>(value: &Object<'py>) -> Option<Ctx<'py>> {
    let is_sequence = value.is_instance_of::<PyList>() || value.is_instance_of::<PyTuple>();
    let element = if is_sequence { value.get_item(0).ok()? } else { value.clone() };
    if interned::is::<Type>(&element) {
        extract_with_context::<Type>(&element).ok().map(|(context, _)| context.clone())
    } else if interned::is::<Attribute>(&element) {
        extract_with_context::<Attribute>(&element).ok().map(|(context, _)| context.clone())
    } else {
        None
    }
}

/// The `get` function of the definition `key`. `signature` lists the class, each parameter in order, and `context`.
#[pyfunction]
pub fn create_parametric_constructor<'py>(
    py: Python<'py>,
    key: String,
    signature: &str,
    doc: &str,
) -> PyResult<Object<'py>> {
    let signature = Signature::new(signature);
    let Some(parameter_count) = signature.names.len().checked_sub(2) else {
        return Err(PyValueError::new_err("the signature must start with the class and end with the context"));
    };
    let doc = signature.document(doc);
    raw::function(
        py,
        "get",
        &doc,
        Box::new(move |py, arguments, names| {
            let mut slots: SmallVec<_, 12> = lamella_core::support::nones(parameter_count + 2);
            signature.bind(arguments, names, &mut slots)?;
            let get_argument = |index: usize| Arg { py, name: &signature.names[index], value: slots[index] };
            let context_argument = get_argument(parameter_count + 1);
            let inferred_context = match context_argument.given() {
                Some(_) => None,
                None => slots[1..].iter().flatten().find_map(|value| infer_context(value)),
            };
            let context = inferred_context.map_or_else(|| context_argument.context(), Ok)?;
            let cx = &context.get().cx;
            let name = lookup_parametric(cx, &key)?;
            let parameters = (0..parameter_count)
                .map(|index| convert_argument(&context, name.model(cx), index, get_argument(index + 1)))
                .collect::<PyResult<Vec<_>>>()?;
            let term = Term::defined(cx, name, &parameters);
            crate::diagnostics::check_hooks()?;
            let untyped = match term.map_err(value_error)? {
                Term::Type(ty) => Plain(ty).to_python(&context)?,
                Term::Attribute(attribute) => Plain(attribute).to_python(&context)?,
            };
            get_argument(0).with(Ok)?.call1((untyped,))
        }),
    )
}

/// The attribute that stores the parameter `index` of `object`, which is a dialect's type or attribute.
#[pyfunction]
pub fn get_parameter<'py>(object: &Object<'py>, index: usize) -> PyResult<Object<'py>> {
    let (context, term) = if interned::is::<Type>(object) {
        extract_with_context(object).map(|(context, ty)| (context, Term::Type(ty)))?
    } else {
        extract_with_context(object).map(|(context, attribute)| (context, Term::Attribute(attribute)))?
    };
    let parameter = term.parametric(&context.get().cx).and_then(|parametric| parametric.parameters.get(index).copied());
    parameter.ok_or_else(|| PyIndexError::new_err(format!("there is no parameter {index}"))).to_python(context)
}

/// A parameter of a built-in type or attribute.
#[derive(IntoPyObject)]
struct ParameterDescription {
    /// Its name in Python.
    name: String,
    /// The key of its attribute builder.
    kind: &'static str,
    summary: &'static str,
    /// See [`describe_form`].
    python_type: &'static str,
    /// The dialect and the name of its enum.
    enum_key: Option<(&'static str, &'static str)>,
    is_optional: bool,
    default: Option<&'static str>,
}

/// A built-in type or attribute.
#[derive(IntoPyObject)]
pub struct ParametricDescription {
    key: String,
    /// Empty if it has no class, as the attribute of an enum does not.
    class_name: &'static str,
    doc: &'static str,
    syntax: Option<&'static str>,
    parameters: Vec<ParameterDescription>,
}

/// The types and attributes of the built-in dialect `name`.
#[pyfunction]
pub fn describe_parametrics(name: &str) -> PyResult<Vec<ParametricDescription>> {
    let dialect = super::dialect(name)?;
    let describe_parameter = |parameter: &'static Parameter| {
        let constraint = &parameter.constraint;
        let mut name = sanitized(&snake_case(&parameter.name));
        if RESERVED_MEMBERS.contains(&name.as_str()) {
            name.push('_');
        }
        ParameterDescription {
            name,
            kind: &constraint.name,
            summary: &constraint.summary,
            python_type: describe_form(&constraint.form),
            enum_key: find_enum(&constraint.form)
                .map(|model| (&*super::find_enum_dialect(model).unwrap_or(dialect).name, &*model.name)),
            is_optional: parameter.presence == Presence::Optional,
            default: parameter.default.as_deref(),
        }
    };
    let describe_model = |model: &'static ParametricModel| ParametricDescription {
        key: format!("{}{}", model.kind.sigil(), model.name),
        class_name: &model.class_name,
        doc: &model.doc,
        syntax: model.syntax.as_deref(),
        parameters: model.parameters.iter().map(describe_parameter).collect(),
    };
    Ok(dialect.parametrics().map(describe_model).collect())
}

//! Converting Python values to the attributes that an op's properties and a type's parameters hold.

use lamella_core::model::properties::{BitsProp, UnitProp};
use lamella_core::model::{AttributeConstraint, AttributeForm, EnumModel, PropertyKind};
use lamella_core::support::Shared;
use lamella_core::syntax::{Parser, Source};
use lamella_core::{Attribute, Context, Type};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::types::{PyInt, PyString};

use crate::diagnostics::call_helper;
use crate::interned::{self, extract, number_attribute};
use crate::support::wrong_type;
use crate::{Ctx, Object, registry};

/// The attribute for `value`, which is a member of the enum `model`, its number or its keyword.
pub fn convert_enum(cx: &Context, model: &EnumModel, value: &Object<'_>) -> PyResult<Attribute> {
    let number = if let Ok(text) = value.cast::<PyString>() {
        let is_separator = |character| model.separator.is_some() && matches!(character, ',' | '|');
        let mut keywords = text.to_str()?.split(is_separator);
        keywords.try_fold(0, |bits, keyword| Some(bits | model.case(keyword.trim())?.value))
    } else {
        Some(value.extract().or_else(|error| value.getattr("value").map_err(|_| error)?.extract())?)
    };
    let number = number
        .filter(|&number| model.is_valid(number))
        .ok_or_else(|| PyValueError::new_err(format!("{value} is not a valid {}", model.name)))?;
    Ok(model.attribute(cx, number))
}

/// The enum whose value an attribute of `form` holds, as an integer or as the only parameter of an enum attribute.
pub fn find_enum(form: &AttributeForm) -> Option<&EnumModel> {
    match form {
        AttributeForm::Enum(model) => Some(&**model),
        AttributeForm::Defined(model) if model.class_name.is_empty() => match &*model.parameters {
            [parameter] => find_enum(&parameter.constraint.form),
            _ => None,
        },
        _ => None,
    }
}

/// `value` as an attribute of the kind `constraint`, or `None` for a unit attribute that is not set.
///
/// The result is not checked against `constraint`: the verifier does that.
pub fn convert_attribute(
    context: &Ctx<'_>,
    constraint: &AttributeConstraint,
    value: &Object<'_>,
) -> PyResult<Option<Attribute>> {
    let py = context.py();
    let cx = &context.get().cx;
    let attribute = match &constraint.form {
        _ if interned::is::<Attribute>(value) => extract(context, value)?,
        AttributeForm::Flag => UnitProp::write(cx, value.is_truthy()?),
        AttributeForm::Bits => BitsProp::write(cx, value.extract::<Option<i32>>()?.unwrap_or(0).into()),
        AttributeForm::Unit => return Ok(value.is_truthy()?.then_some(Attribute::UNIT)),
        _ if let Some(builder) = registry::custom_attribute_builder(py, &constraint.name)? => {
            extract(context, &builder.call1((value, context))?)?
        }
        AttributeForm::Enum(model) => convert_enum(cx, model, value)?,
        AttributeForm::Defined(Shared::Static(model)) if let Some(enum_model) = find_enum(&constraint.form) => {
            Attribute::defined(cx, model, &[convert_enum(cx, enum_model, value)?])
        }
        AttributeForm::Defined(model) if !model.class_name.is_empty() => {
            let arguments = (&*model.name, value, context);
            extract(context, &call_helper(py, "mlir.dialects._parametric", "build_attribute", arguments)?)?
        }
        // The syntax of such an integer has keywords for its values, such as `DW_TAG_member`.
        AttributeForm::Custom(form) if &*constraint.name == "I64Attr" && value.is_instance_of::<PyString>() => {
            let text: &str = value.extract()?;
            Parser::parse_all(cx, &Source::new(text, text), |p| (form.parse)(p))
                .map_err(|_| PyValueError::new_err(format!("expected {}, but got '{text}'", constraint.summary)))?
        }
        _ if interned::is::<Type>(value) => Attribute::of_type(cx, extract(context, value)?),
        &AttributeForm::Typed(ty) if ty.is_float() || (is_number_type(ty) && value.is_instance_of::<PyInt>()) => {
            number_attribute(cx, ty, value)?
        }
        _ if let Some(builder) = registry::attribute_builder(py, &constraint.name)? => {
            extract(context, &builder.call1((value, context))?)?
        }
        _ => {
            let arguments = (&*constraint.name, describe_form(&constraint.form), value, context);
            let attribute = call_helper(py, "mlir._attribute_builders", "build_unregistered_kind", arguments)?;
            if attribute.is_none() {
                return Err(wrong_type(&format!("an Attribute that is {}", constraint.summary), value));
            }
            extract(context, &attribute)?
        }
    };
    Ok(Some(attribute))
}

/// Whether `ty`, from [`AttributeForm::Typed`], is the type of a number rather than of a Boolean or a string.
fn is_number_type(ty: Type) -> bool {
    ty != Type::I1 && ty != Type::NONE
}

/// The Python type of the values that attributes of `form` hold. It is empty if `form` does not determine one.
pub fn describe_form(form: &AttributeForm) -> &'static str {
    match *form {
        AttributeForm::Unit | AttributeForm::Flag | AttributeForm::Typed(Type::I1) => "bool",
        AttributeForm::Typed(ty) if ty.is_float() => "float",
        AttributeForm::Typed(ty) if is_number_type(ty) => "int",
        AttributeForm::Bits => "int",
        AttributeForm::SymbolName => "str",
        AttributeForm::Type => "Type",
        AttributeForm::DenseArray(Type::I1) => "list[bool]",
        AttributeForm::DenseArray(ty) if ty.is_float() => "list[float]",
        AttributeForm::DenseArray(_) => "list[int]",
        _ => "",
    }
}

//! Reading and writing an attribute without what its [`AttributeForm`] already says.

use super::grammar::is_keyword;
use crate::model::{AttributeForm, EnumModel, Parametric};
use crate::syntax::{Delimiter, Parser, Printer};
use crate::{Attribute, AttributeData, Result};

/// Whose text an attribute is part of.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Place {
    /// An op's, where a list of flags would run into what follows, and so is quoted.
    Op,
    /// A type's or another attribute's.
    Parameter,
}

pub(super) fn print_attribute(p: &mut Printer<'_>, form: &AttributeForm, value: Attribute, place: Place) {
    let cx = p.context();
    match (form, value.data(cx)) {
        (AttributeForm::Typed(_), _) => _ = p.attribute_without_type(value),
        (AttributeForm::SymbolName, &AttributeData::String { text, .. }) => _ = p.symbol_name(text),
        (AttributeForm::DenseArray(_), AttributeData::DenseArray(array)) => {
            _ = p.text("[").dense_array_elements(array).text("]")
        }
        (AttributeForm::Custom(custom), _) => (custom.print)(p, value),
        (AttributeForm::Defined(_), _) => _ = p.stripped_attribute(value),
        (AttributeForm::Enum(model), _) if let Some(bits) = model.read(cx, value) => {
            let text = model.text(bits);
            if is_keyword(&text) || place == Place::Parameter && model.separator.is_some() {
                p.text(&text)
            } else {
                p.string(&*text)
            };
        }
        _ => _ = p.attribute(value),
    }
}

pub(super) fn parse_attribute(p: &mut Parser<'_>, form: &AttributeForm, place: Place) -> Result<Attribute> {
    let cx = p.context();
    Ok(match form {
        AttributeForm::Full
        | AttributeForm::Unit
        | AttributeForm::Flag
        | AttributeForm::Bits
        | AttributeForm::NarrowBits
        | AttributeForm::OptionalNumber => p.parse_attribute()?,
        AttributeForm::Typed(ty) => p.parse_attribute_of_type(*ty)?,
        AttributeForm::SymbolName => Attribute::identifier(cx, p.parse_symbol_name()?),
        AttributeForm::Type => Attribute::of_type(cx, p.parse_type()?),
        AttributeForm::Custom(custom) => (custom.parse)(p)?,
        AttributeForm::Enum(model) => model.attribute(cx, parse_enum(p, model, place)?),
        AttributeForm::DenseArray(_) | AttributeForm::Defined(_) if p.at("#") => p.parse_attribute()?,
        AttributeForm::DenseArray(element) => p.parse_dense_array(*element, Delimiter::Square)?,
        AttributeForm::Defined(model) => {
            let name = Parametric::of_model(cx, model, &[]).name;
            Attribute::new(cx, AttributeData::Defined(p.parse_parametric(name)?))
        }
    })
}

pub(super) fn parse_optional_attribute(
    p: &mut Parser<'_>,
    form: &AttributeForm,
    place: Place,
) -> Result<Option<Attribute>> {
    let is_present = match form {
        AttributeForm::Full
        | AttributeForm::Unit
        | AttributeForm::Flag
        | AttributeForm::Bits
        | AttributeForm::NarrowBits
        | AttributeForm::OptionalNumber => {
            return p.parse_optional_attribute();
        }
        AttributeForm::Type => return Ok(p.parse_optional_type()?.map(|ty| Attribute::of_type(p.context(), ty))),
        AttributeForm::Typed(_) => {
            matches!(p.peek(), b'0'..=b'9' | b'-' | b'"' | b'@' | b'#') && !p.at("->") || p.at("true") || p.at("false")
        }
        AttributeForm::SymbolName => p.at("@"),
        AttributeForm::Custom(custom) => (custom.is_next)(p),
        AttributeForm::Enum(model) => p.at("\"") || p.peek_keyword().is_some_and(|word| model.case(word).is_some()),
        AttributeForm::DenseArray(_) => p.at("[") || p.at("#"),
        AttributeForm::Defined(_) => p.at("<") || p.at("#"),
    };
    is_present.then(|| parse_attribute(p, form, place)).transpose()
}

fn parse_enum(p: &mut Parser<'_>, model: &EnumModel, place: Place) -> Result<u64> {
    let separator = model.separator.map(str::trim);
    let mut bits = 0;
    loop {
        let position = p.position();
        let quoted = p.parse_optional_string()?.map(|text| String::from_utf8_lossy(&text).into_owned());
        let text = match &quoted {
            Some(text) => text,
            None if p.peek_keyword().is_some() => p.parse_keyword()?,
            None => "",
        };
        for keyword in text.split(|c| separator.is_some_and(|separator| separator.starts_with(c))) {
            let case = model.case(keyword.trim()).ok_or_else(|| {
                let keywords: Vec<&str> = model.cases.iter().map(|case| &*case.keyword).collect();
                p.error_at(position, format!("expected a {}: one of {}", model.name, keywords.join(", ")))
            });
            bits |= case?.value;
        }
        if place == Place::Op || !separator.is_some_and(|separator| p.eat(separator)) {
            return Ok(bits);
        }
    }
}

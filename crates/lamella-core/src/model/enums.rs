//! Enums and sets of flags. See [`define_enum!`](crate::define_enum).

use std::sync::Arc;

use super::{AttributeConstraint, AttributeForm, Constraint, Parameter, ParametricKind, ParametricModel};
use crate::support::Shared;
use crate::{Attribute, AttributeData, Context, Type};

/// A named value of an enum.
#[derive(Clone)]
pub struct EnumCase {
    /// Its name in Python.
    pub name: Shared<str>,
    /// Its name in text.
    pub keyword: Shared<str>,
    /// Its number, or for flags the bits that it sets.
    pub value: u64,
}

/// What attribute holds the value of an enum.
#[derive(Clone)]
pub enum EnumStorage {
    /// A plain integer of this type: `2 : i64`.
    Integer(Type),
    /// A dialect's attribute whose one parameter is the value as an `i64`: `#arith.fastmath<fast>`.
    Defined(Shared<ParametricModel>),
}

/// The definition of an enum.
#[derive(Clone)]
pub struct EnumModel {
    /// The name of its Rust type and Python class.
    pub name: Shared<str>,
    /// The name that Python's attribute builders know its attribute by.
    pub attribute_name: Shared<str>,
    /// What it means, in Markdown.
    pub doc: Shared<str>,
    /// Its named values.
    pub cases: Shared<[EnumCase]>,
    /// For a set of flags, what is printed between two of them: `", "`, `","` or `"|"`.
    pub separator: Option<&'static str>,
    /// What holds it.
    pub storage: EnumStorage,
}

impl EnumModel {
    /// Stores a run-time enum in the attribute `name`, whose `syntax` refers to the case as `$value`.
    ///
    /// [`Context::register_enum`] adds that attribute to its dialect.
    pub fn with_attribute(self, name: String, syntax: String) -> Self {
        let bare = Self { storage: EnumStorage::Integer(Type::I64), ..self.clone() };
        let attribute = ParametricModel {
            doc: self.doc.clone(),
            parameters: vec![Parameter::required("value", bare.into_constraint())].into(),
            syntax: Some(syntax.into()),
            ..ParametricModel::new(ParametricKind::Attribute, name.into(), "")
        };
        Self { storage: EnumStorage::Defined(Shared::new(attribute)), ..self }
    }

    /// The attributes that hold a value of this run-time enum, as the kind of a [`Field`](super::Field).
    pub fn into_constraint(self) -> AttributeConstraint {
        let name = self.attribute_name.clone();
        let summary: Shared<str> = format!("a value of {}", self.name).into();
        let model = Shared::new(self);
        let form = match &model.storage {
            EnumStorage::Integer(_) => AttributeForm::Enum(model.clone()),
            EnumStorage::Defined(attribute) => AttributeForm::Defined(attribute.clone()),
        };
        let test = move |cx: &Context, value: Attribute| model.read(cx, value).is_some();
        let members = Constraint::AttributeTest(summary.clone(), Shared::Owned(Arc::new(test)));
        AttributeConstraint { name, summary, form, members }
    }

    /// Whether `value` is a case, or a union of flags.
    #[inline]
    pub fn is_valid(&self, value: u64) -> bool {
        match self.separator {
            Some(_) => value & !self.cases.iter().fold(0, |all, case| all | case.value) == 0,
            None => self.cases.iter().any(|case| case.value == value),
        }
    }

    /// The case written `keyword`.
    pub fn case(&self, keyword: &str) -> Option<&EnumCase> {
        self.cases.iter().find(|case| &*case.keyword == keyword)
    }

    /// The text of `value`. Flags come in order of declaration, after any case that stands for several of them.
    pub fn text(&self, value: u64) -> String {
        if let Some(case) = self.cases.iter().find(|case| case.value == value) {
            return case.keyword.to_string();
        }
        let groups = self.cases.iter().rev().filter(|case| case.value.count_ones() > 1);
        let singles = self.cases.iter().filter(|case| case.value.count_ones() == 1);
        let (mut rest, mut keywords) = (value, Vec::new());
        for case in groups.chain(singles) {
            if rest & case.value == case.value {
                rest &= !case.value;
                keywords.push(&*case.keyword);
            }
        }
        keywords.join(self.separator.unwrap_or_default())
    }

    /// The value in `attribute`, if it holds a valid one of this enum.
    #[inline]
    pub fn read(&self, cx: &Context, attribute: Attribute) -> Option<u64> {
        let (number, expected) = match &self.storage {
            EnumStorage::Integer(ty) => (attribute, *ty),
            EnumStorage::Defined(model) => (*attribute.parameters_as(cx, model)?.first()?, Type::I64),
        };
        match number.data(cx) {
            AttributeData::Integer { ty, value } if *ty == expected => {
                value.to_u64().filter(|&value| self.is_valid(value))
            }
            _ => None,
        }
    }

    /// The attribute that holds `value`.
    pub fn attribute(&self, cx: &Context, value: u64) -> Attribute {
        match &self.storage {
            EnumStorage::Integer(ty) => Attribute::int(cx, *ty, value as i64),
            EnumStorage::Defined(model) => {
                let number = Attribute::int(cx, Type::I64, value as i64);
                Attribute::new(cx, AttributeData::Defined(super::Parametric::of_model(cx, model, &[number])))
            }
        }
    }
}

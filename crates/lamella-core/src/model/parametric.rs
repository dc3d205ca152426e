//! Types and attributes that dialects define: a name with a list of parameters, each of them an attribute.

use std::borrow::Borrow;
use std::sync::OnceLock;

use smallvec::SmallVec;

use super::interface::AttachedInterfaces;
use super::{AttributeConstraint, Implementation, Interface, ParameterError, Presence};
use crate::bytecode::EntryFormat;
use crate::support::{Shared, fill, interned_id};
use crate::syntax::format::ParameterFormat;
use crate::syntax::{Parser, Printer};
use crate::{Attribute, AttributeData, Context, Result, Type, TypeData};

/// Whether a model defines types or attributes.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub enum ParametricKind {
    /// `!dialect.name<...>`
    Type,
    /// `#dialect.name<...>`
    Attribute,
}

impl ParametricKind {
    /// What comes before the name in text.
    pub const fn sigil(self) -> char {
        match self {
            Self::Type => '!',
            Self::Attribute => '#',
        }
    }

    /// The kind that `text` starts with the sigil of, and the rest of `text`.
    pub(super) fn split_sigil(text: &str) -> Option<(Self, &str)> {
        [Self::Type, Self::Attribute].into_iter().find_map(|kind| Some((kind, text.strip_prefix(kind.sigil())?)))
    }
}

/// A named parameter. Numbers, types and lists are stored as the builtin attributes for them.
#[derive(Clone)]
pub struct Parameter {
    /// Its name in formats.
    pub name: Shared<str>,
    /// What it may hold.
    pub constraint: AttributeConstraint,
    /// Whether it must be given. An absent parameter is stored as its default, or else as [`Attribute::UNIT`].
    pub presence: Presence,
    /// Its default, as the text of an attribute.
    pub default: Option<Shared<str>>,
}

impl Parameter {
    /// A parameter that must be given.
    pub const fn required(name: &'static str, constraint: AttributeConstraint) -> Self {
        Self { name: Shared::Static(name), constraint, presence: Presence::Required, default: None }
    }

    /// A parameter that may be left out.
    pub const fn optional(name: &'static str, constraint: AttributeConstraint, default: Option<&'static str>) -> Self {
        let default = if let Some(text) = default { Some(Shared::Static(text)) } else { None };
        Self { name: Shared::Static(name), constraint, presence: Presence::Optional, default }
    }
}

type ParseFn = dyn Fn(&mut Parser<'_>) -> Result<Vec<Attribute>> + Send + Sync;
type PrintFn = dyn Fn(&mut Printer<'_>, &[Attribute]) + Send + Sync;
type VerifyFn = dyn Fn(&Context, &[Attribute]) -> Result<(), String> + Send + Sync;
type SelectFn = dyn Fn(&mut Parser<'_>) -> Result<Shared<ParametricModel>> + Send + Sync;
type SelfTypeFn = dyn Fn(&Context, &[Attribute]) -> Option<Type> + Send + Sync;

/// The definition of a dialect's type or attribute. Its address is its type id.
#[derive(Clone)]
pub struct ParametricModel {
    /// Whether it defines types or attributes.
    pub kind: ParametricKind,
    /// The full name, such as `arith.fastmath`.
    pub name: Shared<str>,
    /// The name of its Rust type and Python class, such as `PointerType`. It is empty if there is none.
    pub class_name: Shared<str>,
    /// What it means, in Markdown.
    pub doc: Shared<str>,
    /// Its parameters.
    pub parameters: Shared<[Parameter]>,
    /// What follows the name, in MLIR's declarative assembly format. By default, the parameters in full within `<>`.
    pub syntax: Option<Shared<str>>,
    /// Reads what follows the name, in place of `syntax`.
    pub parse: Option<Shared<ParseFn>>,
    /// Writes what follows the name, in place of `syntax`.
    pub print: Option<Shared<PrintFn>>,
    /// Checks parameters that already meet their constraints.
    pub verify: Option<Shared<VerifyFn>>,
    /// Gives the type of an attribute that is a typed constant.
    pub self_type: Option<Shared<SelfTypeFn>>,
    /// What files call it, such as `#di_file`, if they define it once at their start.
    pub alias: Option<Shared<str>>,
    /// Its binary form. Without one, bytecode holds its text.
    pub bytecode: Option<EntryFormat>,
    /// The indices of the optional parameters that its binary form lacks. If one is present, bytecode holds its text.
    pub unencoded_parameters: Shared<[usize]>,
    /// A second binary form, with all parameters, which bytecode holds in place of that text.
    pub full_bytecode: Option<EntryFormat>,
    /// The name that it has in text, without its dialect, if it shares that with another definition.
    pub shared_mnemonic: Option<Shared<str>>,
    /// Looks ahead at what follows the name, and chooses among the definitions that share it.
    pub select: Option<Shared<SelectFn>>,
    /// Its interfaces. Ask the type or attribute instead, since more can be attached in a context.
    pub interfaces: Shared<[Implementation]>,
    /// Whether the type may be the element type of a vector.
    pub is_vector_element: bool,
    /// Whether the type may be the element type of a memref.
    pub is_memref_element: bool,
}

/// The `with_` methods are what [`define_type!`](crate::define_type) expands to. Call each once, on a new model.
impl ParametricModel {
    /// A type or attribute without parameters.
    pub const fn new(kind: ParametricKind, name: Shared<str>, doc: &'static str) -> Self {
        let (doc, parameters) = (Shared::Static(doc), Shared::EMPTY);
        Self {
            kind,
            name,
            class_name: Shared::Static(""),
            bytecode: None,
            unencoded_parameters: Shared::EMPTY,
            full_bytecode: None,
            shared_mnemonic: None,
            select: None,
            doc,
            parameters,
            syntax: None,
            parse: None,
            print: None,
            verify: None,
            self_type: None,
            alias: None,
            interfaces: Shared::EMPTY,
            is_vector_element: false,
            is_memref_element: false,
        }
    }

    /// A type without parameters.
    pub const fn of_type(name: &'static str, doc: &'static str) -> Self {
        Self::new(ParametricKind::Type, Shared::Static(name), doc)
    }

    /// An attribute without parameters.
    pub const fn of_attribute(name: &'static str, doc: &'static str) -> Self {
        Self::new(ParametricKind::Attribute, Shared::Static(name), doc)
    }

    /// Sets the parameters.
    pub const fn with_parameters(mut self, parameters: &'static [Parameter]) -> Self {
        fill(&mut self.parameters, Shared::Static(parameters));
        self
    }

    /// Sets the declarative format.
    pub const fn with_syntax(mut self, syntax: &'static str) -> Self {
        fill(&mut self.syntax, Some(Shared::Static(syntax)));
        self
    }

    /// Sets the `parse` and `print` hooks.
    pub const fn with_custom_syntax(mut self, parse: &'static ParseFn, print: &'static PrintFn) -> Self {
        fill(&mut self.parse, Some(Shared::Static(parse)));
        fill(&mut self.print, Some(Shared::Static(print)));
        self
    }

    /// Sets the `verify` hook.
    pub const fn with_verifier(mut self, verify: &'static VerifyFn) -> Self {
        fill(&mut self.verify, Some(Shared::Static(verify)));
        self
    }

    /// Sets the `self_type` hook.
    pub const fn with_self_type(mut self, self_type: &'static SelfTypeFn) -> Self {
        fill(&mut self.self_type, Some(Shared::Static(self_type)));
        self
    }

    /// Sets the alias.
    pub const fn with_alias(mut self, alias: Option<&'static str>) -> Self {
        if let Some(alias) = alias {
            fill(&mut self.alias, Some(Shared::Static(alias)));
        }
        self
    }

    /// Sets the binary form.
    pub const fn with_bytecode(mut self, format: EntryFormat) -> Self {
        fill(&mut self.bytecode, Some(format));
        self
    }

    /// Sets the parameters that the binary form lacks.
    pub const fn with_unencoded_parameters(mut self, indices: &'static [usize]) -> Self {
        fill(&mut self.unencoded_parameters, Shared::Static(indices));
        self
    }

    /// Sets the binary form for when an unencoded parameter is present.
    pub const fn with_full_bytecode(mut self, format: EntryFormat) -> Self {
        fill(&mut self.full_bytecode, Some(format));
        self
    }

    /// Writes it under the name of another definition, whose `select` hook must be able to choose this one.
    pub const fn with_shared_mnemonic(mut self, mnemonic: &'static str) -> Self {
        fill(&mut self.shared_mnemonic, Some(Shared::Static(mnemonic)));
        self
    }

    /// Sets the `select` hook.
    pub const fn with_selector(mut self, select: &'static SelectFn) -> Self {
        fill(&mut self.select, Some(Shared::Static(select)));
        self
    }

    #[doc(hidden)]
    pub const fn with_class(
        mut self,
        class_name: &'static str,
        parameters: Shared<[Parameter]>,
        interfaces: Shared<[Implementation]>,
    ) -> Self {
        fill(&mut self.class_name, Shared::Static(class_name));
        fill(&mut self.parameters, parameters);
        fill(&mut self.interfaces, interfaces);
        self
    }

    /// Says why `parameters` do not match this definition, if they do not.
    pub fn check(&self, cx: &Context, parameters: &[Attribute]) -> Result<(), ParameterError> {
        let name = &self.name;
        if self.parameters.len() != parameters.len() {
            let expected = crate::support::counted(self.parameters.len(), "parameter");
            return Err(ParameterError::Count { definition: name.to_string(), expected, actual: parameters.len() });
        }
        for (parameter, &value) in self.parameters.iter().zip(parameters) {
            // A parameter that has a default is stored as that default, never as `unit`.
            let is_absent =
                parameter.presence == Presence::Optional && parameter.default.is_none() && value == Attribute::UNIT;
            if !is_absent && !parameter.constraint.admits(cx, value) {
                return Err(ParameterError::Mismatch {
                    definition: name.to_string(),
                    parameter: parameter.name.to_string(),
                    expected: parameter.constraint.summary.to_string(),
                    actual: value.display(cx).to_string(),
                });
            }
        }
        self.verify
            .as_ref()
            .map_or(Ok(()), |verify| verify(cx, parameters))
            .map_err(|reason| ParameterError::Rejected { reason })
    }

    /// Allows the type as the element type of a vector.
    pub const fn with_vector_element(mut self) -> Self {
        self.is_vector_element = true;
        self
    }

    /// Allows the type as the element type of a memref.
    pub const fn with_memref_element(mut self) -> Self {
        self.is_memref_element = true;
        self
    }

    /// The name of its dialect, and the rest of its name.
    pub fn split_name(&self) -> (&str, &str) {
        self.name.split_once('.').unwrap_or((&self.name, ""))
    }
}

interned_id! {
    /// A [`ParametricModel`] as one context knows it.
    ParametricName
}

pub(crate) struct ParametricEntry {
    model: Shared<ParametricModel>,
    format: OnceLock<Result<ParameterFormat, String>>,
    attached_interfaces: AttachedInterfaces,
}

impl Borrow<str> for ParametricEntry {
    fn borrow(&self) -> &str {
        &self.model.name
    }
}

/// Types and attributes may share names, so each kind has its own table. The low bit of an id says which.
impl ParametricName {
    /// The type or attribute called `name`, if a dialect defines one. This loads the dialect.
    pub fn lookup(cx: &Context, kind: ParametricKind, name: &str) -> Option<Self> {
        Self::existing(cx, kind, name).or_else(|| {
            let dialect = cx.load_dialect(name.split_once('.')?.0)?;
            let model = dialect.parametrics().find(|model| model.kind == kind && &*model.name == name)?;
            Some(Self::of_model(cx, &Shared::Static(model)))
        })
    }

    /// The type or attribute of `dialect` that has a binary form with `code`, and that form. This loads the dialect.
    pub fn find_by_code(cx: &Context, dialect: &str, kind: ParametricKind, code: u64) -> Option<(Self, EntryFormat)> {
        let find_format = |model: &ParametricModel| {
            model.bytecode.iter().chain(&model.full_bytecode).find(|format| format.code == code).cloned()
        };
        let of_static = cx.load_dialect(dialect)?.parametrics().filter(|model| model.kind == kind).find_map(|model| {
            let format = find_format(model)?;
            Some((Self::lookup(cx, kind, &model.name)?, format))
        });
        of_static.or_else(|| {
            let entries = cx.names.parametrics[kind as usize].iter();
            entries.filter(|(_, entry)| entry.model.split_name().0 == dialect).find_map(|(index, entry)| {
                Some((Self::from_index(2 * index + kind as usize), find_format(&entry.model)?))
            })
        })
    }

    pub(super) fn existing(cx: &Context, kind: ParametricKind, name: &str) -> Option<Self> {
        cx.names.parametrics[kind as usize].find(name).map(|index| Self::from_index(2 * index + kind as usize))
    }

    pub(super) fn of_model(cx: &Context, model: &Shared<ParametricModel>) -> Self {
        let entry = |_| {
            let attached_interfaces = AttachedInterfaces::new();
            cx.dialects.apply_extensions(&format!("{}{}", model.kind.sigil(), model.name), &attached_interfaces);
            ParametricEntry { model: model.clone(), format: OnceLock::new(), attached_interfaces }
        };
        let index = cx.names.parametrics[model.kind as usize].intern_with::<_, str>(&*model.name, entry);
        Self::from_index(2 * index + model.kind as usize)
    }

    #[inline]
    fn entry(self, cx: &Context) -> &ParametricEntry {
        cx.names.parametrics[self.index() % 2].get(self.index() / 2)
    }

    /// The definition.
    #[inline]
    pub fn model(self, cx: &Context) -> &ParametricModel {
        &self.entry(cx).model
    }

    /// A reference to the definition that does not borrow the context.
    pub fn shared_model(self, cx: &Context) -> Shared<ParametricModel> {
        self.entry(cx).model.clone()
    }

    /// Its implementation of the interface `I`.
    pub fn interface<I: Interface + ?Sized>(self, cx: &Context) -> Option<Shared<I>> {
        let entry = self.entry(cx);
        entry.attached_interfaces.find(&entry.model.interfaces)
    }

    /// Gives it an interface that its model does not have, in this context.
    pub fn attach_interface(self, cx: &Context, implementation: Implementation) {
        self.entry(cx).attached_interfaces.push(implementation);
    }

    /// The compiled form of the model's `syntax`, or what is wrong with that.
    pub(crate) fn format(self, cx: &Context) -> Result<&ParameterFormat, &String> {
        let entry = self.entry(cx);
        entry.format.get_or_init(|| ParameterFormat::compile(cx, &entry.model)).as_ref()
    }
}

impl Type {
    /// Its implementation of the interface `I`. A builtin type has none.
    pub fn interface<I: Interface + ?Sized>(self, cx: &Context) -> Option<Shared<I>> {
        let TypeData::Defined(parametric) = self.data(cx) else { return None };
        parametric.name.interface(cx)
    }
}

impl Attribute {
    /// Its implementation of the interface `I`. A builtin attribute has none.
    pub fn interface<I: Interface + ?Sized>(self, cx: &Context) -> Option<Shared<I>> {
        let AttributeData::Defined(parametric) = self.data(cx) else { return None };
        parametric.name.interface(cx)
    }
}

/// A type or attribute that a dialect defines.
#[derive(Clone, PartialEq, Eq, Hash, Debug)]
pub struct Parametric {
    /// What defines it.
    pub name: ParametricName,
    /// One attribute for each parameter of the model.
    pub parameters: SmallVec<Attribute, 4>,
}

impl Parametric {
    pub(crate) fn of_static(cx: &Context, model: &'static ParametricModel, parameters: &[Attribute]) -> Self {
        Self::of_model(cx, &Shared::Static(model), parameters)
    }

    pub(crate) fn of_model(cx: &Context, model: &Shared<ParametricModel>, parameters: &[Attribute]) -> Self {
        Self { name: ParametricName::of_model(cx, model), parameters: parameters.into() }
    }

    #[inline]
    pub(crate) fn parameters_as(&self, cx: &Context, model: &ParametricModel) -> Option<&[Attribute]> {
        std::ptr::eq(self.name.model(cx), model).then_some(&self.parameters)
    }

    pub(crate) fn self_type(&self, cx: &Context) -> Option<Type> {
        self.name.model(cx).self_type.as_ref()?(cx, &self.parameters)
    }

    /// Says why the parameters do not fit the model, if they do not.
    pub fn check(&self, cx: &Context) -> Result<(), ParameterError> {
        self.name.model(cx).check(cx, &self.parameters)
    }
}

/// Joins the `TYPES` and `ATTRIBUTES` tables of several modules, for
/// [`with_parametrics`](super::DialectModel::with_parametrics).
#[macro_export]
macro_rules! join_tables {
    ($first:expr $(, $table:expr)* $(,)?) => {
        &const {
            let mut joined = [$first[0]; $first.len() $(+ $table.len())*];
            let mut count = $first.len();
            joined.split_at_mut(count).0.copy_from_slice($first);
            $(
                count += $table.len();
                joined.split_at_mut(count).0.split_at_mut(count - $table.len()).1.copy_from_slice($table);
            )*
            joined
        }
    };
}

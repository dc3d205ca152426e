//! Dialects, and how a context comes to know them.

use std::fmt;

use parking_lot::RwLock;

use super::interface::AttachedInterfaces;
use super::{
    DefinitionError, EnumModel, EnumStorage, Extension, Implementation, Interface, OpModel, OpName, OpaqueDialectError,
    ParametricKind, ParametricModel, ParametricName, Pattern,
};
use crate::interfaces::SignatureEntry;
use crate::support::{Shared, fill};
use crate::syntax::format::{OpFormat, ParameterFormat};
use crate::{Attribute, Builder, Context, Identifier, Ir, NamedAttribute, Op, Result, Type, Value};

type MaterializeFn = dyn Fn(&mut Builder<'_>, Attribute, Type) -> Option<Value> + Send + Sync;
type VerifyAttributeFn = dyn Fn(&Ir, Op, NamedAttribute) -> Result + Send + Sync;
type VerifySignatureAttributeFn = dyn Fn(&Ir, Op, SignatureEntry, NamedAttribute) -> Result + Send + Sync;

/// A namespace of ops, types and attributes.
///
/// Its tables are constants, so loading it builds nothing per op. An extensible dialect gets further definitions from
/// [`Context::register_op`] and its siblings. The `with_` methods are each meant to be called
/// once, on a new model.
#[derive(Clone)]
pub struct DialectModel {
    /// The prefix of its names.
    pub name: Shared<str>,
    /// What it is for, in Markdown.
    pub doc: Shared<str>,
    op_tables: &'static [&'static [&'static OpModel]],
    parametrics: &'static [&'static ParametricModel],
    /// Its static enums. See [`Context::register_enum`] for those made at run time.
    pub enums: &'static [&'static EnumModel],
    static_dependencies: &'static [&'static str],
    added_dependencies: Vec<String>,
    /// Whether ops, types and attributes can be added to it at run time.
    pub is_extensible: bool,
    /// Whether an op with its prefix that it does not define counts as unregistered, rather than as an error.
    pub allows_unknown_ops: bool,
    /// Makes the op for a constant that one of its ops folded to.
    pub materialize_constant: Option<Shared<MaterializeFn>>,
    /// Checks a discardable attribute, on any op, whose name has this dialect's prefix.
    pub verify_attribute: Option<Shared<VerifyAttributeFn>>,
    /// Checks such an attribute on an argument or result of any function.
    pub verify_signature_attribute: Option<Shared<VerifySignatureAttributeFn>>,
    /// Canonicalization patterns that may match any op.
    pub patterns: Shared<[Pattern]>,
    /// The version that its bytecode records, most significant number first, or none. A later one cannot be read.
    pub bytecode_version: Shared<[u64]>,
    /// Interfaces of the dialect as a whole.
    pub interfaces: Shared<[Implementation]>,
}

impl DialectModel {
    const fn named(name: Shared<str>, doc: &'static str, is_extensible: bool) -> Self {
        Self {
            name,
            doc: Shared::Static(doc),
            op_tables: &[],
            parametrics: &[],
            enums: &[],
            static_dependencies: &[],
            added_dependencies: Vec::new(),
            is_extensible,
            allows_unknown_ops: false,
            materialize_constant: None,
            verify_attribute: None,
            verify_signature_attribute: None,
            patterns: Shared::EMPTY,
            bytecode_version: Shared::EMPTY,
            interfaces: Shared::EMPTY,
        }
    }

    /// An empty static dialect.
    pub const fn new(name: &'static str, doc: &'static str) -> Self {
        Self::named(Shared::Static(name), doc, false)
    }

    /// An empty dialect that takes its definitions at run time.
    pub const fn extensible(name: Shared<str>) -> Self {
        Self::named(name, "", true)
    }

    /// Sets the ops: the `OPS` table of each [`define_ops!`](crate::define_ops).
    pub const fn with_ops(mut self, tables: &'static [&'static [&'static OpModel]]) -> Self {
        self.op_tables = tables;
        self
    }

    /// Sets the types and attributes, other than those that hold enums.
    pub const fn with_parametrics(mut self, parametrics: &'static [&'static ParametricModel]) -> Self {
        self.parametrics = parametrics;
        self
    }

    /// Sets the enums.
    pub const fn with_enums(mut self, enums: &'static [&'static EnumModel]) -> Self {
        self.enums = enums;
        self
    }

    /// Sets the dialects that load with it.
    pub const fn with_dependencies(mut self, dependencies: &'static [&'static str]) -> Self {
        self.static_dependencies = dependencies;
        self
    }

    /// Treats the ops that it does not define as those of an unregistered dialect.
    pub const fn with_unknown_ops(mut self) -> Self {
        self.allows_unknown_ops = true;
        self
    }

    /// Sets the `materialize_constant` hook.
    pub const fn with_constants(mut self, materialize: &'static MaterializeFn) -> Self {
        fill(&mut self.materialize_constant, Some(Shared::Static(materialize)));
        self
    }

    /// Sets the `verify_attribute` hook.
    pub const fn with_attribute_verifier(mut self, verify: &'static VerifyAttributeFn) -> Self {
        fill(&mut self.verify_attribute, Some(Shared::Static(verify)));
        self
    }

    /// Sets the `verify_signature_attribute` hook.
    pub const fn with_signature_attribute_verifier(mut self, verify: &'static VerifySignatureAttributeFn) -> Self {
        fill(&mut self.verify_signature_attribute, Some(Shared::Static(verify)));
        self
    }

    /// Sets the patterns that may match any op.
    pub const fn with_patterns(mut self, patterns: &'static [Pattern]) -> Self {
        fill(&mut self.patterns, Shared::Static(patterns));
        self
    }

    /// Sets the version that its bytecode records.
    pub const fn with_bytecode_version(mut self, version: &'static [u64]) -> Self {
        fill(&mut self.bytecode_version, Shared::Static(version));
        self
    }

    /// Sets the interfaces.
    pub const fn with_interfaces(mut self, interfaces: &'static [Implementation]) -> Self {
        fill(&mut self.interfaces, Shared::Static(interfaces));
        self
    }

    /// Adds a dialect that loads with it, at run time.
    pub fn add_dependency(&mut self, name: impl Into<String>) {
        self.added_dependencies.push(name.into());
    }

    /// The dialects that load with it.
    pub fn dependencies(&self) -> impl Iterator<Item = &str> {
        self.static_dependencies.iter().copied().chain(self.added_dependencies.iter().map(String::as_str))
    }

    /// Its static ops.
    pub fn ops(&self) -> impl Iterator<Item = &'static OpModel> + use<> {
        self.op_tables.iter().copied().flatten().copied()
    }

    /// Its static types and attributes, including those that hold enums.
    pub fn parametrics(&self) -> impl Iterator<Item = &'static ParametricModel> + use<> {
        let of_enums = self.enums.iter().filter_map(|model| match &model.storage {
            EnumStorage::Defined(attribute) => Some(&**attribute),
            EnumStorage::Integer(_) => None,
        });
        self.parametrics.iter().copied().chain(of_enums)
    }

    /// Its implementation of the interface `I`.
    pub fn interface<I: Interface + ?Sized>(&self) -> Option<Shared<I>> {
        self.interfaces.iter().find_map(Implementation::downcast)
    }
}

/// A list of dialects for contexts to load when they need them.
#[derive(Clone, Default)]
pub struct DialectRegistry {
    dialects: Vec<&'static DialectModel>,
    extensions: Vec<&'static [Extension]>,
}

impl DialectRegistry {
    /// An empty registry.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds `dialect`.
    pub fn insert(&mut self, dialect: &'static DialectModel) -> &mut Self {
        self.dialects.push(dialect);
        self
    }

    /// Adds interfaces to ops, types and attributes of other crates. They are attached when a context first uses each
    /// target, so they load no dialect.
    pub fn extend_with(&mut self, extensions: &'static [Extension]) -> &mut Self {
        self.extensions.push(extensions);
        self
    }

    /// The dialects, in the order that they were added.
    pub fn iter(&self) -> impl Iterator<Item = &'static DialectModel> {
        self.dialects.iter().copied()
    }
}

impl FromIterator<&'static DialectModel> for DialectRegistry {
    fn from_iter<I: IntoIterator<Item = &'static DialectModel>>(dialects: I) -> Self {
        Self { dialects: dialects.into_iter().collect(), extensions: Vec::new() }
    }
}

/// Why a definition was refused.
#[derive(Clone, PartialEq, Eq, Debug)]
pub enum RegistrationError {
    /// Something of this name is already defined.
    Duplicate(String),
    /// This name does not belong to an extensible dialect.
    NotExtensible(String),
    /// The definition of this name contradicts itself, for this reason.
    Invalid(String, String),
}

impl RegistrationError {
    pub(super) fn invalid(name: &str, reason: impl Into<String>) -> Self {
        Self::Invalid(name.into(), reason.into())
    }
}

impl fmt::Display for RegistrationError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Duplicate(name) => write!(f, "'{name}' is already registered"),
            Self::NotExtensible(name) => write!(f, "'{name}' does not belong to an extensible dialect of this context"),
            Self::Invalid(name, reason) => write!(f, "in the definition of '{name}': {reason}"),
        }
    }
}

impl std::error::Error for RegistrationError {}

#[derive(Default)]
pub(crate) struct Dialects {
    entries: RwLock<Vec<Entry>>,
    extensions: RwLock<Vec<&'static [Extension]>>,
}

impl Dialects {
    /// Adds the interfaces of each extension of `target` to `attached`.
    pub(super) fn apply_extensions(&self, target: &str, attached: &AttachedInterfaces) {
        for extension in self.extensions.read().iter().copied().flatten().filter(|other| other.target == target) {
            for implementation in extension.interfaces {
                attached.push(implementation.clone());
            }
        }
    }
}

struct Entry {
    model: Shared<DialectModel>,
    is_loaded: bool,
}

impl Context {
    /// Makes the dialects of `registry` available. Those whose names are taken are skipped.
    pub fn append_dialects(&self, registry: &DialectRegistry) {
        for dialect in registry.iter() {
            _ = self.add_dialect(Shared::Static(dialect));
        }
        for &extensions in &registry.extensions {
            self.add_extensions(extensions);
        }
    }

    fn add_extensions(&self, extensions: &'static [Extension]) {
        {
            let mut tables = self.dialects.extensions.write();
            if tables.iter().any(|&table| std::ptr::eq(table, extensions)) {
                return;
            }
            tables.push(extensions);
        }
        // The targets that are not in use yet get their interfaces when they are registered. A new context has none.
        if self.names.is_empty() {
            return;
        }
        for Extension { target, interfaces } in extensions {
            for implementation in interfaces.iter().cloned() {
                if let Some((kind, name)) = ParametricKind::split_sigil(target) {
                    if let Some(name) = ParametricName::existing(self, kind, name) {
                        name.attach_interface(self, implementation);
                    }
                } else if let Some(name) = OpName::existing(self, target).filter(|name| name.is_registered(self)) {
                    name.attach_interface(self, implementation);
                }
            }
        }
    }

    fn add_dialect(&self, model: Shared<DialectModel>) -> Result<(), RegistrationError> {
        let mut entries = self.dialects.entries.write();
        if entries.iter().any(|entry| *entry.model.name == *model.name) {
            return Err(RegistrationError::Duplicate(model.name.to_string()));
        }
        entries.push(Entry { model, is_loaded: false });
        Ok(())
    }

    /// Adds a dialect and loads it.
    pub fn register_dialect(&self, model: impl Into<Shared<DialectModel>>) -> Result<(), RegistrationError> {
        let model = model.into();
        if !is_dialect_name(&model.name) {
            return Err(RegistrationError::invalid(&model.name, "a dialect's name is an identifier without dots"));
        }
        self.add_dialect(model.clone())?;
        self.load_dialect(&model.name);
        Ok(())
    }

    /// The dialect called `name`, which is loaded if it is available and was not.
    pub fn load_dialect(&self, name: &str) -> Option<Shared<DialectModel>> {
        let (position, model) = {
            let entries = self.dialects.entries.read();
            let (position, entry) = entries.iter().enumerate().find(|(_, entry)| &*entry.model.name == name)?;
            if entry.is_loaded {
                return Some(entry.model.clone());
            }
            (position, entry.model.clone())
        };
        self.dialects.entries.write()[position].is_loaded = true;
        for dependency in model.dependencies() {
            self.load_dialect(dependency);
        }
        for seen in OpName::all(self).filter(|seen| seen.dialect_name(self) == name) {
            seen.upgrade(self, &model);
        }
        Some(model)
    }

    /// The dialect that a discardable attribute called `dialect.name` belongs to, which is loaded if it was not.
    pub(crate) fn dialect_of_attribute(&self, name: Identifier) -> Option<Shared<DialectModel>> {
        let text = name.text(self);
        self.load_dialect(str::from_utf8(&text[..text.iter().position(|&byte| byte == b'.')?]).ok()?)
    }

    /// Whether the dialect called `name` is loaded.
    pub fn is_dialect_loaded(&self, name: &str) -> bool {
        self.dialects.entries.read().iter().any(|entry| entry.is_loaded && &*entry.model.name == name)
    }

    /// All dialects that this context knows, loaded or not, by name.
    pub fn available_dialects(&self) -> Vec<Shared<DialectModel>> {
        let mut models: Vec<_> = self.dialects.entries.read().iter().map(|entry| entry.model.clone()).collect();
        models.sort_by(|a, b| (*a.name).cmp(&b.name));
        models
    }

    fn require_extensible(&self, name: &str) -> Result<(), RegistrationError> {
        match name.split_once('.').and_then(|(dialect, _)| self.load_dialect(dialect)) {
            Some(dialect) if dialect.is_extensible => Ok(()),
            _ => Err(RegistrationError::NotExtensible(name.into())),
        }
    }

    /// Adds an op to an extensible dialect. Existing ops of that name behave as registered from now on.
    pub fn register_op(&self, model: OpModel) -> Result<OpName, RegistrationError> {
        let name = OpName::new(self, &model.name);
        if name.is_registered(self) {
            return Err(RegistrationError::Duplicate(model.name.to_string()));
        }
        self.require_extensible(&model.name)?;
        model.check().map_err(|reason| RegistrationError::invalid(&model.name, reason))?;
        name.register(self, Shared::new(model))?;
        Ok(name)
    }

    /// Adds a type or attribute to an extensible dialect.
    pub fn register_parametric(&self, model: Shared<ParametricModel>) -> Result<ParametricName, RegistrationError> {
        self.require_extensible(&model.name)?;
        ParameterFormat::compile(self, &model).map_err(|reason| RegistrationError::invalid(&model.name, reason))?;
        let is_taken = ParametricName::lookup(self, model.kind, &model.name).is_some();
        if !is_taken {
            self.check_parametric(&model)?;
        }
        let name = ParametricName::of_model(self, &model);
        if is_taken || !std::ptr::eq(name.model(self), &*model) {
            return Err(RegistrationError::Duplicate(model.name.to_string()));
        }
        Ok(name)
    }

    /// Checks the alias and the binary forms of `model`, which the macros do for a static definition.
    fn check_parametric(&self, model: &ParametricModel) -> Result<(), RegistrationError> {
        let refuse = |reason: String| Err(RegistrationError::invalid(&model.name, reason));
        let sigil = model.kind.sigil();
        // A number is appended to tell the uses of one alias apart.
        let is_stem = |stem: &str| is_dialect_name(stem) && !stem.ends_with(|last: char| last.is_ascii_digit());
        if let Some(alias) = &model.alias
            && !alias.strip_prefix(sigil).is_some_and(is_stem)
        {
            return refuse(format!(
                "the alias '{alias}' must be '{sigil}' and an identifier that has no dot and does not end in a digit"
            ));
        }
        if let Some(index) = model.unencoded_parameters.iter().find(|&&index| index >= model.parameters.len()) {
            return refuse(format!("the unencoded parameter index {index} is out of range"));
        }
        let dialect = model.split_name().0;
        for format in model.bytecode.iter().chain(&model.full_bytecode) {
            if let Some((other, _)) = ParametricName::find_by_code(self, dialect, model.kind, format.code) {
                return refuse(format!("the bytecode code {} is that of '{}'", format.code, other.model(self).name));
            }
        }
        Ok(())
    }

    /// Adds the attribute that holds an enum to an extensible dialect. An enum that is stored as an integer has none.
    pub fn register_enum(&self, model: &EnumModel) -> Result<(), RegistrationError> {
        match &model.storage {
            EnumStorage::Defined(attribute) => self.register_parametric(attribute.clone()).map(drop),
            EnumStorage::Integer(_) => Ok(()),
        }
    }

    /// Says why `dialect` cannot have a `what` ("type" or "attribute") that is kept as text, if it cannot.
    pub fn check_opaque_dialect(&self, dialect: Identifier, what: &str) -> Result<(), OpaqueDialectError> {
        let name = dialect.text(self).to_string();
        if !is_dialect_name(&name) {
            return Err(OpaqueDialectError::InvalidName { dialect: name });
        }
        if !self.allows_unregistered_dialects() && self.load_dialect(&name).is_none() {
            return Err(OpaqueDialectError::Unregistered { noun: what.into(), dialect: name });
        }
        Ok(())
    }
}

fn is_dialect_name(name: &str) -> bool {
    name.starts_with(|first: char| first.is_ascii_alphabetic() || first == '_')
        && name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_' || c == '$')
}

impl OpModel {
    /// Says how this definition contradicts itself, if it does.
    pub fn check(&self) -> Result<(), DefinitionError> {
        self.check_signature()?;
        let Some(syntax) = &self.syntax else { return Ok(()) };
        OpFormat::compile(self, syntax).map(drop).map_err(|reason| DefinitionError::Syntax { reason })
    }
}

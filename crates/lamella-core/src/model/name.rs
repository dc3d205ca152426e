//! Op names: the interned records through which ops reach their models.

use std::borrow::Borrow;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};

use super::interface::AttachedInterfaces;
use super::parametric::ParametricEntry;
use super::{
    DialectModel, Implementation, Interface, OpModel, Presence, RegistrationError, Trait, Traits, UNREGISTERED,
};
use crate::support::{Interner, Shared, interned_id};
use crate::syntax::format::OpFormat;
use crate::{Attribute, Context, Identifier, Ir, OpState};

interned_id! {
    /// An interned op name.
    ///
    /// A name that is first seen unregistered is upgraded in place when its dialect loads, so it never goes stale.
    OpName
}

#[derive(Default)]
pub(crate) struct Names {
    ops: Interner<NameRecord>,
    early: EarlyNames,
    /// Whether any op has [`Trait::BoundToThread`].
    pub(crate) has_bound_ops: AtomicBool,
    pub(super) parametrics: [Interner<ParametricEntry>; 2],
}

impl Names {
    /// Whether the context has seen no name of an op, a type or an attribute.
    pub(super) fn is_empty(&self) -> bool {
        self.ops.iter().next().is_none() && self.parametrics.iter().all(|names| names.iter().next().is_none())
    }
}

/// The states of the first names of a context. Nearly every step of a pass reads one, and here that is one load.
struct EarlyNames([NameState; 256]);

impl Default for EarlyNames {
    fn default() -> Self {
        Self([const { NameState::new() }; 256])
    }
}

struct NameRecord {
    text: Box<str>,
    /// Unused for the [`EarlyNames`].
    state: NameState,
}

struct NameState {
    /// The model's traits and those attached since.
    traits: AtomicU64,
    registration: OnceLock<Box<Registration>>,
    attached_interfaces: AttachedInterfaces,
}

impl NameState {
    const fn new() -> Self {
        Self {
            traits: AtomicU64::new(0),
            registration: OnceLock::new(),
            attached_interfaces: AttachedInterfaces::new(),
        }
    }
}

impl Borrow<str> for NameRecord {
    fn borrow(&self) -> &str {
        &self.text
    }
}

/// A model, with what it needs interned in this context. Made when the name is first used, not when its dialect loads.
struct Registration {
    model: Shared<OpModel>,
    property_names: Box<[Identifier]>,
    property_defaults: Box<[Option<Attribute>]>,
    /// The slot and default of each required property that has one. A new op stores those.
    stored_defaults: Box<[(usize, Attribute)]>,
    format: OnceLock<Option<Result<Box<OpFormat>, String>>>,
}

impl Registration {
    fn new(cx: &Context, model: Shared<OpModel>) -> Result<Self, RegistrationError> {
        let default = |property: &super::Property| {
            let parsed = property.default.as_ref().map(|text| Attribute::parse(cx, text)).transpose();
            parsed.map_err(|error| {
                RegistrationError::invalid(&model.name, format!("the default of '{}' is wrong: {error}", property.name))
            })
        };
        let property_defaults: Box<[_]> = model.properties.iter().map(default).collect::<Result<_, _>>()?;
        let required =
            (0..model.properties.len()).filter(|&slot| model.properties[slot].presence == Presence::Required);
        Ok(Self {
            property_names: model.properties.iter().map(|property| Identifier::new(cx, &*property.name)).collect(),
            stored_defaults: required.filter_map(|slot| Some((slot, property_defaults[slot]?))).collect(),
            property_defaults,
            format: OnceLock::new(),
            model,
        })
    }
}

impl OpName {
    /// Interns `text`, and loads its dialect if the context knows of one.
    pub fn new(cx: &Context, text: &str) -> Self {
        let name = Self::intern(cx, text);
        if !name.is_registered(cx)
            && let Some(dialect) = cx.load_dialect(name.dialect_name(cx))
        {
            name.upgrade(cx, &dialect);
        }
        name
    }

    pub(super) fn existing(cx: &Context, text: &str) -> Option<Self> {
        cx.names.ops.find(text).map(Self::from_index)
    }

    pub(super) fn intern(cx: &Context, text: &str) -> Self {
        Self::from_index(
            cx.names.ops.intern_with::<_, str>(text, |text| NameRecord { text: text.into(), state: NameState::new() }),
        )
    }

    /// Every name that the context has seen.
    pub fn all(cx: &Context) -> impl Iterator<Item = Self> {
        cx.names.ops.iter().map(|(index, _)| Self::from_index(index))
    }

    /// Registers this name if `dialect` has a static model for it.
    pub(super) fn upgrade(self, cx: &Context, dialect: &DialectModel) {
        if let Some(model) = dialect.ops().find(|model| &*model.name == self.text(cx)) {
            match self.register(cx, Shared::Static(model)) {
                // Another thread may have got there first.
                Ok(()) | Err(RegistrationError::Duplicate(_)) => {}
                Err(error) => panic!("{error}"),
            }
        }
    }

    pub(super) fn register(self, cx: &Context, model: Shared<OpModel>) -> Result<(), RegistrationError> {
        let (state, traits) = (self.state(cx), model.traits);
        cx.names.has_bound_ops.fetch_or(traits.contains(Trait::BoundToThread), Ordering::Relaxed);
        let mut registration = Some(Box::new(Registration::new(cx, model)?));
        state.registration.get_or_init(|| {
            self.attach_traits(cx, traits);
            cx.dialects.apply_extensions(self.text(cx), &state.attached_interfaces);
            registration.take().expect("it was just made")
        });
        registration.map_or(Ok(()), |_| Err(RegistrationError::Duplicate(self.text(cx).into())))
    }

    #[inline(always)]
    fn state(self, cx: &Context) -> &NameState {
        cx.names.early.0.get(self.index()).unwrap_or_else(|| self.late_state(cx))
    }

    #[cold]
    #[inline(never)]
    fn late_state(self, cx: &Context) -> &NameState {
        &cx.names.ops.get(self.index()).state
    }

    #[inline(always)]
    fn registration(self, cx: &Context) -> Option<&Registration> {
        self.state(cx).registration.get().map(|registration| &**registration)
    }

    /// The full name, such as `arith.addi`.
    #[inline]
    pub fn text(self, cx: &Context) -> &str {
        &cx.names.ops.get(self.index()).text
    }

    /// What comes before the first dot.
    pub fn dialect_name(self, cx: &Context) -> &str {
        let text = self.text(cx);
        text.split_once('.').map_or(text, |(dialect, _)| dialect)
    }

    /// Its dialect, if the context knows one of that name.
    pub fn dialect(self, cx: &Context) -> Option<Shared<DialectModel>> {
        cx.load_dialect(self.dialect_name(cx))
    }

    /// Whether a dialect defines it.
    #[inline]
    pub fn is_registered(self, cx: &Context) -> bool {
        self.registration(cx).is_some()
    }

    /// Its definition, or [`UNREGISTERED`].
    #[inline(always)]
    pub fn model(self, cx: &Context) -> &OpModel {
        self.registration(cx).map_or(&UNREGISTERED, |registration| &registration.model)
    }

    /// A reference to its definition that does not borrow the context, for calling hooks that edit the IR.
    #[inline]
    pub fn shared_model(self, cx: &Context) -> Shared<OpModel> {
        self.registration(cx).map_or(Shared::Static(&UNREGISTERED), |registration| registration.model.clone())
    }

    /// The traits that it is known to have.
    #[inline]
    pub fn traits(self, cx: &Context) -> Traits {
        Traits(self.state(cx).traits.load(Ordering::Relaxed))
    }

    /// Whether it has `wanted`, or is unregistered and so could have.
    #[inline]
    pub fn might_have_trait(self, cx: &Context, wanted: Trait) -> bool {
        self.traits(cx).contains(wanted) || !self.is_registered(cx)
    }

    /// Gives it more traits, in this context.
    pub fn attach_traits(self, cx: &Context, traits: Traits) {
        self.state(cx).traits.fetch_or(traits.0, Ordering::Relaxed);
    }

    /// Its implementation of the interface `I`.
    #[inline]
    pub fn interface<I: Interface + ?Sized>(self, cx: &Context) -> Option<Shared<I>> {
        self.state(cx).attached_interfaces.find(&self.model(cx).interfaces)
    }

    /// Whether it implements any interface.
    #[inline]
    pub fn has_interfaces(self, cx: &Context) -> bool {
        !self.model(cx).interfaces.is_empty() || !self.state(cx).attached_interfaces.is_empty()
    }

    /// Its implementations of interfaces: those of its model, then those attached in this context.
    pub(crate) fn interfaces(self, cx: &Context) -> impl Iterator<Item = &Implementation> {
        self.model(cx).interfaces.iter().chain(self.state(cx).attached_interfaces.iter())
    }

    /// Gives it an interface that its model does not have, in this context.
    pub fn attach_interface(self, cx: &Context, implementation: Implementation) {
        self.state(cx).attached_interfaces.push(implementation);
    }

    /// The name of the property in each slot.
    #[inline]
    pub fn property_names(self, cx: &Context) -> &[Identifier] {
        self.registration(cx).map_or(&[], |registration| &registration.property_names)
    }

    /// The default of the property in `slot`.
    #[inline]
    pub fn property_default(self, cx: &Context, slot: usize) -> Option<Attribute> {
        *self.registration(cx)?.property_defaults.get(slot)?
    }

    /// Gives their defaults to the required properties that `state` lacks.
    #[inline]
    pub(crate) fn fill_defaults(self, ir: &Ir, state: &mut OpState) {
        let Some(registration) = self.registration(ir) else { return };
        let model = &*registration.model;
        if state.properties.len() != model.properties.len() {
            state.properties.resize(model.properties.len(), None);
        }
        for &(slot, default) in &registration.stored_defaults {
            state.properties[slot].get_or_insert(default);
        }
        if let Some(defaults) = &model.hooks.defaults {
            defaults(ir, state);
        }
    }

    /// The compiled form of the model's `syntax`, or what is wrong with that.
    #[inline]
    pub(crate) fn format(self, cx: &Context) -> Option<Result<&OpFormat, &String>> {
        let Registration { model, format, .. } = self.registration(cx)?;
        let compile = || model.syntax.as_ref().map(|syntax| OpFormat::compile(model, syntax).map(Box::new));
        format.get_or_init(compile).as_ref().map(|compiled| compiled.as_deref())
    }
}

//! An op's attributes.
//!
//! *Properties* are the attributes that the op's model declares, and sit in numbered slots. All others are
//! *discardable*, and sit in a dictionary. An unregistered op has no slots, but may have one opaque attribute in their
//! place; if its name is registered later, its properties are found by name until the first one is set.

use smallvec::SmallVec;

use super::slab::Link;
use super::slots::{ExtrasSlot, Indirect};
use super::{Change, Ir, Op};
use crate::{Attribute, Identifier, NamedAttribute};

fn word_of(attribute: Option<Attribute>) -> u32 {
    attribute.map_or(0, Attribute::word)
}

impl Op {
    /// The property in `slot`, if it is set.
    #[inline]
    pub fn property(self, ir: &Ir, slot: usize) -> Option<Attribute> {
        let details = self.slot(ir).details.acquire();
        let Some(extras) = Indirect::link(details).map(|link| &ir.extras[link]) else {
            return Attribute::from_word(details).filter(|_| slot == 0);
        };
        match extras.properties.links().nth(slot) {
            Some(link) => Attribute::from_word(ir.words[link].acquire()),
            None => self.property_by_name(ir, extras, slot),
        }
    }

    #[cold]
    #[inline(never)]
    fn property_by_name(self, ir: &Ir, extras: &ExtrasSlot, slot: usize) -> Option<Attribute> {
        let name = self.name(ir).property_names(ir).get(slot)?.text(ir);
        [&extras.opaque_properties, &extras.attributes]
            .iter()
            .find_map(|word| Attribute::from_word(word.get())?.entry(ir, name))
    }

    /// The property in `slot`, or else the default that the model gives it.
    #[inline]
    pub fn property_or_default(self, ir: &Ir, slot: usize) -> Option<Attribute> {
        self.property(ir, slot).or_else(|| self.name(ir).property_default(ir, slot))
    }

    /// The properties that are set, in the model's order.
    pub fn properties(self, ir: &Ir) -> impl Iterator<Item = NamedAttribute> + Clone {
        let names = self.name(ir).property_names(ir).iter().enumerate();
        names.filter_map(move |(slot, &name)| Some(NamedAttribute { name, value: self.property(ir, slot)? }))
    }

    /// What an unregistered op has between `<` and `>` in the generic form.
    pub fn opaque_properties(self, ir: &Ir) -> Option<Attribute> {
        let stored = Attribute::from_word(ir.extras_of(self.slot(ir))?.opaque_properties.get());
        stored.filter(|_| !self.name(ir).is_registered(ir))
    }

    /// The dictionary of its discardable attributes.
    #[inline]
    pub fn discardable_dictionary(self, ir: &Ir) -> Attribute {
        let Some(extras) = ir.extras_of(self.slot(ir)) else { return Attribute::EMPTY_DICTIONARY };
        let Some(dictionary) = Attribute::from_word(extras.attributes.acquire()) else {
            return Attribute::EMPTY_DICTIONARY;
        };
        let declared = self.name(ir).property_names(ir);
        if extras.properties.links().len() == declared.len() {
            return dictionary;
        }
        declared.iter().fold(dictionary, |dictionary, &name| dictionary.with_entry(ir, name, None))
    }

    /// Its discardable attributes, sorted by name.
    #[inline]
    pub fn discardable_attributes(self, ir: &Ir) -> &[NamedAttribute] {
        match self.discardable_dictionary(ir) {
            Attribute::EMPTY_DICTIONARY => &[],
            dictionary => dictionary.as_dictionary(ir).unwrap_or_default(),
        }
    }

    /// Its properties and its discardable attributes together, sorted by name.
    pub fn attributes(self, ir: &Ir) -> SmallVec<NamedAttribute, 8> {
        let mut all: SmallVec<_, _> =
            self.properties(ir).chain(self.discardable_attributes(ir).iter().copied()).collect();
        all.sort_by_key(|entry: &NamedAttribute| entry.name.text(ir));
        all
    }

    /// The property or discardable attribute called `name`. The properties of an unregistered op count too.
    pub fn attribute(self, ir: &Ir, name: impl AsRef<[u8]>) -> Option<Attribute> {
        match self.model(ir).property_slot(name.as_ref()) {
            Some(slot) => self.property(ir, slot),
            None => {
                let property = self.opaque_properties(ir).and_then(|properties| properties.entry(ir, name.as_ref()));
                property.or_else(|| self.discardable_dictionary(ir).entry(ir, name))
            }
        }
    }
}

impl Ir {
    /// Sets or clears the property in `slot`, which the op's model must have.
    pub fn set_property(&mut self, op: impl Into<Op>, slot: usize, value: Option<Attribute>) {
        let op = op.into();
        self.store_property(op, slot, value);
        self.record(|_| Change::Modified(op));
    }

    #[inline(always)]
    pub(super) fn store_property(&mut self, op: Op, slot: usize, value: Option<Attribute>) {
        let details = &op.slot(self).details;
        if Indirect::link(details.get()).is_none() {
            if slot == 0 {
                return details.publish(word_of(value));
            } else if value.is_none() {
                return;
            }
        }
        self.store_property_in_extras(op, slot, value);
    }

    #[inline(never)]
    fn store_property_in_extras(&mut self, op: Op, slot: usize, value: Option<Attribute>) {
        let extras = self.ensure_extras(op);
        let link = self.extras[extras].properties.links().nth(slot).expect("the model has this property");
        self.words[link].publish(word_of(value));
    }

    /// Sets the property or discardable attribute called `name`, or removes it.
    pub fn set_attribute(&mut self, op: impl Into<Op>, name: impl AsRef<[u8]>, value: Option<Attribute>) {
        let (op, name) = (op.into(), name.as_ref());
        match op.model(self).property_slot(name) {
            Some(slot) => self.set_property(op, slot, value),
            None if let Some(properties) = op.opaque_properties(self)
                && properties.entry(self, name).is_some() =>
            {
                let properties = properties.with_entry(self, Identifier::new(self, name), value);
                self.set_opaque_properties(op, Some(properties).filter(|&rest| rest != Attribute::EMPTY_DICTIONARY));
            }
            None => {
                let dictionary = op.discardable_dictionary(self).with_entry(self, Identifier::new(self, name), value);
                self.set_discardable_dictionary(op, dictionary);
            }
        }
    }

    /// Replaces all discardable attributes. `dictionary` must not name a property.
    pub fn set_discardable_dictionary(&mut self, op: impl Into<Op>, dictionary: Attribute) {
        let op = op.into();
        if dictionary != op.discardable_dictionary(self) {
            let extras = self.ensure_extras(op);
            self.extras[extras].attributes.publish(dictionary.word());
            self.record(|_| Change::Modified(op));
        }
    }

    /// Replaces the properties of an unregistered op.
    pub fn set_opaque_properties(&mut self, op: impl Into<Op>, properties: Option<Attribute>) {
        let op = op.into();
        self.attach_attributes(op, op.discardable_dictionary(self), properties);
        self.record(|_| Change::Modified(op));
    }

    /// The extras of `op`, with a slot for each property that its model has by now.
    pub(super) fn ensure_extras(&mut self, op: Op) -> Link {
        let count = op.name(self).property_names(self).len();
        let existing = Indirect::link(op.slot(self).details.get());
        if let Some(link) = existing.filter(|&link| self.extras[link].properties.links().len() == count) {
            return link;
        }
        let properties: SmallVec<_, 8> = (0..count).map(|slot| op.property(self, slot)).collect();
        let dictionary = Some(op.discardable_dictionary(self)).filter(|&found| found != Attribute::EMPTY_DICTIONARY);
        let link = existing.unwrap_or_else(|| self.extras.allocate(1));
        let extras = &self.extras[link];
        extras.attributes.publish(word_of(dictionary));
        extras.opaque_properties.set(0);
        for (link, value) in extras.properties.allocate(&mut self.words, count).zip(properties) {
            self.words[link].publish(word_of(value));
        }
        op.slot(self).details.publish(Indirect::to(link));
        link
    }
}

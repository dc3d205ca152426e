//! Attributes, apart from the data of large constants.

use super::Printer;
use super::aliases::Entity;
use crate::support::grow_stack;
use crate::{Attribute, AttributeData, NamedAttribute, Type};

/// When ` : type` follows an attribute that has a type.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum TypeSuffix {
    Always,
    /// Unless the parser would assume it: `i64` for an integer, `f64` for a float.
    UnlessDefault,
    Never,
}

impl Printer<'_> {
    /// An attribute, or its alias.
    #[inline]
    pub fn attribute(&mut self, attribute: Attribute) -> &mut Self {
        self.attribute_with(attribute, TypeSuffix::Always)
    }

    /// An attribute without the ` : type` that it may end in.
    #[inline]
    pub fn attribute_without_type(&mut self, attribute: Attribute) -> &mut Self {
        self.attribute_with(attribute, TypeSuffix::Never)
    }

    /// The alias of an attribute that a dialect defines, or else only what follows its name, if anything does. Any
    /// other attribute in full.
    pub fn stripped_attribute(&mut self, attribute: Attribute) -> &mut Self {
        match attribute.data(self.cx) {
            AttributeData::Defined(parametric) if parametric.name.model(self.cx).alias.is_some() => {
                self.alias_or(Entity::Attribute(attribute), |p| {
                    grow_stack(|| {
                        if !p.try_parameters(parametric) {
                            p.attribute_in_full(attribute, TypeSuffix::Always);
                        }
                    });
                });
                self
            }
            AttributeData::Defined(parametric) if self.try_parameters(parametric) => self,
            _ => self.attribute(attribute),
        }
    }

    /// ` {a = 1 : i32, b}` with its leading space, or nothing for no entries.
    #[inline]
    pub fn attr_entries(&mut self, entries: &[NamedAttribute]) -> &mut Self {
        if entries.is_empty() { self } else { self.text(" ").dictionary(entries) }
    }

    /// `{a = 1 : i32, b}`
    pub fn dictionary(&mut self, entries: &[NamedAttribute]) -> &mut Self {
        self.text("{").comma_separated(entries, |p, &entry| _ = p.named_attribute(entry)).text("}")
    }

    /// `name = value`, or the name alone if the value is `unit`.
    pub fn named_attribute(&mut self, entry: NamedAttribute) -> &mut Self {
        self.keyword_or_string(entry.name.text(self.cx));
        if entry.value == Attribute::UNIT { self } else { self.text(" = ").attribute(entry.value) }
    }

    pub(super) fn attribute_with(&mut self, attribute: Attribute, suffix: TypeSuffix) -> &mut Self {
        match *attribute.data(self.cx) {
            // The commonest kinds need neither an alias nor more stack.
            AttributeData::Integer { .. } | AttributeData::Float(_) | AttributeData::SymbolRef { .. } => {
                if !self.is_dry_run() {
                    self.attribute_in_full(attribute, suffix);
                }
            }
            AttributeData::Location(location) => {
                self.alias_or(Entity::Location(location), |p| p.location_in_full(location));
            }
            _ => self.alias_or(Entity::Attribute(attribute), |p| grow_stack(|| p.attribute_in_full(attribute, suffix))),
        }
        self
    }

    pub(super) fn attribute_in_full(&mut self, attribute: Attribute, suffix: TypeSuffix) {
        let cx = self.cx;
        let mut type_is_default = false;
        match *attribute.data(cx) {
            AttributeData::Unit => self.text("unit"),
            AttributeData::Integer { ty: Type::I1, .. } => {
                self.text(if attribute == Attribute::TRUE { "true" } else { "false" });
                return;
            }
            AttributeData::Integer { ty, ref value } => {
                type_is_default = ty == Type::I64;
                self.integer(value, !ty.is_unsigned_integer(cx))
            }
            AttributeData::Float(value) => {
                let is_hex = value.write_literal(&mut self.out);
                type_is_default = Type::float(value.format()) == Type::F64 && !is_hex;
                &mut *self
            }
            AttributeData::String { text, .. } => self.string(text.text(cx)),
            AttributeData::Type(ty) => self.ty(ty),
            AttributeData::Array(ref elements) => {
                self.text("[");
                self.comma_separated(elements, |p, &element| _ = p.attribute_with(element, TypeSuffix::UnlessDefault));
                self.text("]")
            }
            AttributeData::Dictionary(ref entries) => self.dictionary(entries),
            AttributeData::SymbolRef { root, ref nested } => {
                nested.iter().fold(self.symbol_name(root), |p, &name| p.text("::").symbol_name(name))
            }
            AttributeData::AffineMap(map) => self.text("affine_map<").affine_map(map).text(">"),
            AttributeData::IntegerSet(set) => self.text("affine_set<").integer_set(set).text(">"),
            AttributeData::StridedLayout { offset, ref strides } => {
                self.text("strided<[").comma_separated(&**strides, |p, &stride| _ = p.int_or_dynamic(stride)).text("]");
                if offset != 0 {
                    self.text(", offset: ").int_or_dynamic(offset);
                }
                self.text(">")
            }
            AttributeData::DenseArray(ref array) => {
                self.text("array<").ty(array.element).text(if array.is_empty() { "" } else { ": " });
                self.dense_array_elements(array).text(">")
            }
            AttributeData::DenseElements(_) | AttributeData::DenseStrings { .. } => self.dense(attribute),
            AttributeData::DenseResource { resource, .. } => self.text("dense_resource<").resource(resource).text(">"),
            AttributeData::Sparse { indices, values, .. } => self.sparse(indices, values),
            AttributeData::Location(location) => self.location(location),
            AttributeData::Distinct { serial, referenced } => self.distinct(attribute, serial, referenced),
            AttributeData::Opaque { dialect, text, .. } => self.text("#").opaque(dialect, text),
            AttributeData::Defined(ref parametric) => self.text("#").parametric(parametric),
        };
        let wants_type = suffix == TypeSuffix::Always || suffix == TypeSuffix::UnlessDefault && !type_is_default;
        if wants_type && let Some(ty) = attribute.ty(cx).filter(|&ty| ty != Type::NONE) {
            self.text(" : ").ty(ty);
        }
    }

    fn distinct(&mut self, attribute: Attribute, serial: u64, referenced: Attribute) -> &mut Self {
        if let Some(mentioned) = &mut self.distinct_numbers.mentioned {
            mentioned.push(attribute);
        }
        self.distinct_number(serial).text("]<");
        if referenced != Attribute::UNIT {
            self.attribute(referenced);
        }
        self.text(">")
    }
}

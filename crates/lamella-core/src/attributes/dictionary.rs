//! Dictionaries of attributes.

use smallvec::SmallVec;

use super::{Attribute, AttributeData};
use crate::{Context, Identifier};

/// An entry of a dictionary.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub struct NamedAttribute {
    /// The key.
    pub name: Identifier,
    /// The value.
    pub value: Attribute,
}

impl NamedAttribute {
    /// An entry called `name`.
    pub fn new(cx: &Context, name: impl AsRef<[u8]>, value: Attribute) -> Self {
        Self { name: Identifier::new(cx, name), value }
    }
}

impl Attribute {
    /// The dictionary of `entries`, given in any order. The last entry of a name wins.
    pub fn dictionary(cx: &Context, entries: impl IntoIterator<Item = NamedAttribute>) -> Self {
        let mut entries: SmallVec<NamedAttribute, 3> = entries.into_iter().collect();
        if entries.is_empty() {
            return Self::EMPTY_DICTIONARY;
        }
        entries.sort_by_key(|entry| entry.name.text(cx));
        entries.dedup_by(|later, earlier| {
            if later.name == earlier.name {
                *earlier = *later;
            }
            later.name == earlier.name
        });
        Self::new(cx, AttributeData::Dictionary(entries))
    }

    /// The entries of a dictionary, sorted by name.
    #[inline]
    pub fn as_dictionary(self, cx: &Context) -> Option<&[NamedAttribute]> {
        match self.data(cx) {
            AttributeData::Dictionary(entries) => Some(entries),
            _ => None,
        }
    }

    /// The value called `name`, if this is a dictionary that has one.
    pub fn entry(self, cx: &Context, name: impl AsRef<[u8]>) -> Option<Self> {
        let entries = self.as_dictionary(cx)?;
        let position = entries.binary_search_by_key(&name.as_ref(), |entry| entry.name.text(cx)).ok()?;
        Some(entries[position].value)
    }

    /// This dictionary with `name` set to `value`, or without `name`.
    pub fn with_entry(self, cx: &Context, name: Identifier, value: Option<Self>) -> Self {
        let others = self.as_dictionary(cx).unwrap_or_default().iter().filter(|entry| entry.name != name);
        Self::dictionary(cx, others.copied().chain(value.map(|value| NamedAttribute { name, value })))
    }
}

//! Large blobs that attributes refer to by name, and that are neither hashed nor copied.

use parking_lot::RwLock;
use rustc_hash::FxHashMap;

use super::Blob;
use crate::support::interned_id;
use crate::{Context, Identifier};

interned_id! {
    /// A named slot for a [`Blob`]. It may be empty: a file can mention a resource without giving its data.
    Resource
}

/// What a file's resource section can hold under a key.
#[derive(Clone)]
pub enum ResourceValue {
    /// `true`
    Bool(bool),
    /// `"text"`
    String(Identifier),
    /// `"0x04000000..."`
    Blob(Blob),
}

/// An entry of a file's `external_resources`: data for some tool, which no op refers to.
#[derive(Clone)]
pub struct ExternalResource {
    /// Whose it is. The entries of one group are kept next to each other.
    pub group: Identifier,
    /// Its name in the group.
    pub key: Identifier,
    /// The data.
    pub value: ResourceValue,
}

#[derive(Default)]
pub(crate) struct Resources(RwLock<Table>);

#[derive(Default)]
struct Table {
    slots: Vec<(Identifier, Option<Blob>)>,
    by_name: FxHashMap<Identifier, Resource>,
    /// For each name that was asked for again, the last suffix tried to make another name from it.
    last_suffix: FxHashMap<Identifier, usize>,
}

impl Resource {
    /// A new resource. If `name` is taken in this context, it gets a suffix: `name_1`, `name_2`.
    pub fn new(cx: &Context, name: Identifier, blob: Option<Blob>) -> Self {
        let mut table = cx.resources.0.write();
        let mut unique = name;
        while table.by_name.contains_key(&unique) {
            let suffix = table.last_suffix.entry(name).or_default();
            *suffix += 1;
            unique = Identifier::new(cx, [name.text(cx), format!("_{suffix}").as_bytes()].concat());
        }
        let resource = Self::from_index(table.slots.len());
        table.by_name.insert(unique, resource);
        table.slots.push((unique, blob));
        resource
    }

    /// The resource that has this [`name`](Self::name).
    pub fn lookup(cx: &Context, name: Identifier) -> Option<Self> {
        cx.resources.0.read().by_name.get(&name).copied()
    }

    /// Its name, unique in the context.
    pub fn name(self, cx: &Context) -> Identifier {
        cx.resources.0.read().slots[self.index()].0
    }

    /// Its data, if it has any.
    pub fn blob(self, cx: &Context) -> Option<Blob> {
        cx.resources.0.read().slots[self.index()].1.clone()
    }

    /// Gives it other data or none, and returns what it had.
    pub fn set_blob(self, cx: &Context, blob: Option<Blob>) -> Option<Blob> {
        std::mem::replace(&mut cx.resources.0.write().slots[self.index()].1, blob)
    }
}

//! The tables of a file that is being written. Entries are numbered as they are first needed.

use lamella_core::attributes::Resource;
use lamella_core::support::SideTable;
use lamella_core::syntax::DistinctNumbers;
use lamella_core::{Attribute, AttributeData, Context, Identifier, Location, OpName, Type};

use super::output::Output;
use crate::format::{section, since};

/// Distinct items in order of arrival.
pub struct Table<T> {
    pub items: Vec<T>,
    /// One more than the position of each item, by a dense key.
    positions: SideTable<u32>,
}

impl<T> Default for Table<T> {
    fn default() -> Self {
        Self { items: Vec::new(), positions: SideTable::default() }
    }
}

impl<T> Table<T> {
    #[inline(always)]
    pub fn position(&mut self, key: usize, item: T) -> usize {
        let position = self.positions.entry(key);
        if *position == 0 {
            self.items.push(item);
            *position = self.items.len() as u32;
        }
        *position as usize - 1
    }
}

/// What the table of attributes holds. Most of it would be locations, so those are not wrapped in attributes.
#[derive(Clone, Copy)]
pub enum AttributeEntry {
    Attribute(Attribute),
    Location(Location),
    /// A string without a type.
    String(Identifier),
}

pub struct Tables<'a> {
    pub cx: &'a Context,
    pub strings: Table<Identifier>,
    pub dialects: Table<Identifier>,
    pub op_names: Table<OpName>,
    pub attributes: Table<AttributeEntry>,
    pub types: Table<Type>,
    pub resources: Table<Resource>,
    /// The numbers of the distinct attributes inside the text of unregistered dialects.
    pub opaque_distinct_numbers: DistinctNumbers,
}

impl<'a> Tables<'a> {
    /// The position of the builtin dialect.
    pub const BUILTIN: usize = 0;

    pub fn new(cx: &'a Context) -> Self {
        let mut tables = Self {
            cx,
            strings: Table::default(),
            dialects: Table::default(),
            op_names: Table::default(),
            attributes: Table::default(),
            types: Table::default(),
            resources: Table::default(),
            opaque_distinct_numbers: DistinctNumbers::default(),
        };
        tables.dialect("builtin");
        tables
    }

    pub fn string(&mut self, text: Identifier) -> usize {
        self.strings.position(text.index(), text)
    }

    pub fn dialect(&mut self, name: impl AsRef<[u8]>) -> usize {
        let name = Identifier::new(self.cx, name);
        self.dialects.position(name.index(), name)
    }

    #[inline]
    pub fn ty(&mut self, ty: Type) -> usize {
        self.types.position(ty.index(), ty)
    }

    #[inline]
    pub fn location(&mut self, location: Location) -> usize {
        self.attributes.position(3 * location.index(), AttributeEntry::Location(location))
    }

    #[inline]
    pub fn string_attribute(&mut self, text: Identifier) -> usize {
        self.attributes.position(3 * text.index() + 1, AttributeEntry::String(text))
    }

    #[inline]
    pub fn attribute(&mut self, attribute: Attribute) -> usize {
        match self.attributes.positions.get(3 * attribute.index() + 2) {
            0 => self.unseen_attribute(attribute),
            position => position as usize - 1,
        }
    }

    fn unseen_attribute(&mut self, attribute: Attribute) -> usize {
        match *attribute.data(self.cx) {
            AttributeData::Location(location) => self.location(location),
            AttributeData::String { text, ty: Type::NONE } => self.string_attribute(text),
            _ => self.attributes.position(3 * attribute.index() + 2, AttributeEntry::Attribute(attribute)),
        }
    }

    /// The dialects and op names. It adds strings.
    pub fn dialect_section(&mut self, version: u64) -> Output<'a> {
        let (cx, mut out) = (self.cx, Output::default());
        let mut names = Groups::default();
        for name in std::mem::take(&mut self.op_names.items) {
            let (dialect, rest) = name.text(cx).split_once('.').unwrap_or((name.text(cx), ""));
            let (item, rest) = (names.add(self.dialect(dialect)), self.string(Identifier::new(cx, rest)));
            if version >= since::PROPERTIES { item.flagged(rest, name.is_registered(cx)) } else { item.count(rest) }
        }
        out.count(self.dialects.items.len());
        for dialect in self.dialects.items.clone() {
            let name = self.string(dialect);
            if version < since::DIALECT_VERSIONS {
                out.count(name);
                continue;
            }
            let model = cx.load_dialect(&dialect.text(cx).to_string());
            let numbers = model.as_ref().map_or(&[][..], |model| &model.bytecode_version);
            out.flagged(name, !numbers.is_empty());
            if !numbers.is_empty() {
                out.byte(section::DIALECT_VERSION);
                let start = out.begin_size();
                for &number in numbers {
                    out.number(number);
                }
                out.end_size(start);
            }
        }
        if version >= since::OP_NAME_COUNT {
            out.count(names.len());
        }
        names.write_to(&mut out);
        out
    }

    pub fn string_section(&self) -> Output<'a> {
        let (mut out, texts) = (Output::default(), self.strings.items.iter().map(|text| text.text(self.cx)));
        out.count(texts.len());
        texts.clone().rev().for_each(|text| out.count(text.len() + 1));
        for text in texts {
            out.borrow(text);
            out.byte(0);
        }
        out
    }
}

/// Encoded items, in runs that share a dialect.
#[derive(Default)]
pub struct Groups {
    items: Output<'static>,
    /// The dialect of each run, how many items came before it, and where they end.
    starts: Vec<(usize, usize, usize)>,
    count: usize,
}

impl Groups {
    pub fn len(&self) -> usize {
        self.count
    }

    /// Where to write an item of the dialect at this position.
    #[inline]
    pub fn add(&mut self, dialect: usize) -> &mut Output<'static> {
        if self.starts.last().is_none_or(|run| run.0 != dialect) {
            self.starts.push((dialect, self.count, self.items.len()));
        }
        self.count += 1;
        &mut self.items
    }

    pub fn write_to(&self, out: &mut Output<'_>) {
        let ends = self.starts.iter().skip(1).map(|next| (next.1, next.2)).chain([(self.count, self.items.len())]);
        for (&(dialect, first, start), (next, end)) in self.starts.iter().zip(ends) {
            out.count(dialect);
            out.count(next - first);
            out.copy(&self.items.as_bytes()[start..end]);
        }
    }
}

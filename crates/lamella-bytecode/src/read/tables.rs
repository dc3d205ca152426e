//! The tables of a file that is being read. Their entries are decoded when they are first needed.

use lamella_core::attributes::{Blob, ExternalResource, Resource, ResourceValue};
use lamella_core::support::Shared;
use lamella_core::syntax::FileReferences;
use lamella_core::{Attribute, Context, Identifier, Location, OpName, Type};

use super::input::{Input, Read};
use crate::format::{DIALECT_VERSIONS, resource, section, since};

/// An entry of the table of attributes or of types.
#[derive(Clone, Copy)]
pub struct Entry {
    /// Where its bytes end in their section. They start where those of the entry before it end.
    end: usize,
    pub state: State,
}

#[derive(Clone, Copy)]
pub enum State {
    /// Still in the encoding of this dialect.
    Binary(Identifier),
    /// Still text.
    Text,
    BeingDecoded,
    Attribute(Attribute),
    Location(Location),
    Type(Type),
}

pub struct Tables<'a> {
    pub cx: &'a Context,
    pub version: u64,
    /// Whether the producer may be a release after MLIR 22.
    pub may_be_newer: bool,
    pub builtin: Identifier,
    /// The whole file, if resources may share its memory.
    file: Option<&'a Blob>,
    strings: Vec<(&'a [u8], Option<Identifier>)>,
    /// Each with whether the writer knew its definition.
    pub op_names: Vec<(OpName, bool)>,
    /// The attributes, then the types.
    pub entries: Vec<Entry>,
    entry_section: Input<'a>,
    pub attribute_count: usize,
    /// How many entries are being decoded.
    pub depth: usize,
    /// The position and text of the string attribute that was asked for last.
    pub last_string: Option<(usize, Identifier)>,
    /// The dialects that record a version, each with its numbers.
    pub dialect_versions: Vec<(Identifier, Vec<u64>)>,
    pub properties: Vec<Input<'a>>,
    pub resources: Vec<Resource>,
    /// What the entries that are stored as text refer to.
    pub references: FileReferences,
    pub external_resources: Vec<ExternalResource>,
}

impl<'a> Tables<'a> {
    pub fn new(
        cx: &'a Context,
        version: u64,
        may_be_newer: bool,
        file: Option<&'a Blob>,
        sections: &[Input<'a>; section::COUNT],
    ) -> Read<Self> {
        let of = |id: u8| sections[id as usize];
        let mut tables = Self {
            cx,
            version,
            may_be_newer,
            builtin: Identifier::new(cx, "builtin"),
            file,
            strings: Vec::new(),
            op_names: Vec::new(),
            entries: Vec::new(),
            entry_section: of(section::ENTRIES),
            attribute_count: 0,
            depth: 0,
            last_string: None,
            properties: if of(section::PROPERTIES).is_empty() {
                Vec::new()
            } else {
                of(section::PROPERTIES).list(Input::blob)?
            },
            dialect_versions: Vec::new(),
            resources: Vec::new(),
            references: FileReferences::default(),
            external_resources: Vec::new(),
        };
        tables.read_strings(of(section::STRINGS))?;
        let dialects = tables.read_dialects(of(section::DIALECTS))?;
        tables.read_entries(&dialects, of(section::ENTRY_SIZES))?;
        if !of(section::RESOURCE_SIZES).is_empty() {
            tables.read_resources(&dialects, of(section::RESOURCE_SIZES), of(section::RESOURCES))?;
        }
        Ok(tables)
    }

    /// The bytes of the entry at `position`.
    #[inline(always)]
    pub fn entry_bytes(&self, position: usize) -> Input<'a> {
        let start = position.checked_sub(1).map_or(0, |before| self.entries[before].end);
        self.entry_section.part(start..self.entries[position].end)
    }

    fn string_at(&mut self, input: &Input<'_>, position: usize) -> Read<Identifier> {
        input.lookup(&self.strings, position, "string")?;
        let (text, interned) = &mut self.strings[position];
        Ok(*interned.get_or_insert_with(|| Identifier::new(self.cx, text)))
    }

    /// The string whose position comes next.
    pub fn string(&mut self, input: &mut Input<'_>) -> Read<Identifier> {
        let position = input.index()?;
        self.string_at(input, position)
    }

    /// A string, with a flag from version `since` on.
    fn flagged_string(&mut self, input: &mut Input<'_>, since: u64) -> Read<(Identifier, bool)> {
        let (position, flag) = if self.version >= since { input.flagged()? } else { (input.index()?, false) };
        Ok((self.string_at(input, position)?, flag))
    }

    fn read_strings(&mut self, mut input: Input<'a>) -> Read {
        for size in input.list::<_, Vec<_>>(Input::index)?.into_iter().rev() {
            let text = input
                .take(size)?
                .rest()
                .strip_suffix(&[0])
                .ok_or_else(|| input.error("a string does not end in a zero byte"))?;
            self.strings.push((text, None));
        }
        input.expect_end("the strings")
    }

    fn read_dialects(&mut self, mut input: Input<'a>) -> Read<Vec<Identifier>> {
        let cx = self.cx;
        let dialects: Vec<_> = input.list(|input| {
            let (name, has_version) = self.flagged_string(input, since::DIALECT_VERSIONS)?;
            if has_version {
                let mut version = input.section_of(section::DIALECT_VERSION)?;
                let mut numbers = Vec::new();
                while !version.is_empty() {
                    numbers.push(version.number()?);
                }
                let text = name.text(cx).to_string();
                let own_version =
                    cx.load_dialect(&text).map_or(Shared::EMPTY, |dialect| dialect.bytecode_version.clone());
                let is_compatible = |&(dialect, newest): &(&str, u64)| text == dialect && numbers[..] <= [newest][..];
                if numbers[..] > *own_version && !DIALECT_VERSIONS.iter().any(is_compatible) {
                    return Err(version.error(format_args!("dialect '{text}' is stored in an unsupported version")));
                }
                self.dialect_versions.push((name, numbers));
            }
            Ok(name)
        })?;
        if self.version >= since::OP_NAME_COUNT {
            input.number()?;
        }
        while !input.is_empty() {
            let dialect = input.entry(&dialects, "dialect")?.text(cx);
            input.list::<_, ()>(|input| {
                let (name, was_registered) = self.flagged_string(input, since::PROPERTIES)?;
                let name = if name.text(cx).is_empty() {
                    dialect.to_vec()
                } else {
                    [dialect, &b"."[..], name.text(cx)].concat()
                };
                let name = str::from_utf8(&name).map_err(|_| input.error("the name of an op is not UTF-8"))?;
                self.op_names.push((OpName::new(cx, name), was_registered));
                Ok(())
            })?;
        }
        Ok(dialects)
    }

    fn read_entries(&mut self, dialects: &[Identifier], mut sizes: Input<'a>) -> Read {
        let (mut data, mut end) = (self.entry_section, 0);
        self.attribute_count = sizes.index()?;
        let count = sizes.index()?.saturating_add(self.attribute_count);
        self.entries.reserve(count.min(sizes.rest().len()));
        while self.entries.len() < count {
            let dialect = *sizes.entry(dialects, "dialect")?;
            sizes.list::<_, ()>(|sizes| {
                let (size, is_binary) = sizes.flagged()?;
                end += data.take(size)?.rest().len();
                self.entries.push(Entry { end, state: if is_binary { State::Binary(dialect) } else { State::Text } });
                Ok(())
            })?;
        }
        sizes.expect_end("the sizes of the attributes and types")
    }

    fn read_resources(&mut self, dialects: &[Identifier], mut sizes: Input<'a>, mut data: Input<'a>) -> Read {
        let cx = self.cx;
        sizes.list::<_, ()>(|sizes| {
            let group = self.string(sizes)?;
            sizes.list(|sizes| {
                let (key, value) = self.read_resource(sizes, &mut data)?;
                self.external_resources.extend(value.map(|value| ExternalResource { group, key, value }));
                Ok(())
            })
        })?;
        while !sizes.is_empty() {
            let dialect = *sizes.entry(dialects, "dialect")?;
            if dialect != self.builtin {
                return Err(
                    sizes.error(format_args!("the resources of dialect '{}' cannot be decoded", dialect.text(cx)))
                );
            }
            sizes.list::<_, ()>(|sizes| {
                let (name, value) = self.read_resource(sizes, &mut data)?;
                let resource = match value {
                    None => Resource::new(cx, name, None),
                    Some(ResourceValue::Blob(blob)) => Resource::new(cx, name, Some(blob)),
                    Some(_) => {
                        return Err(sizes.error(format_args!("the resource '{}' is not a blob", name.text(cx))));
                    }
                };
                self.resources.push(resource);
                self.references.resources.insert(name, resource);
                Ok(())
            })?;
        }
        Ok(())
    }

    /// The name of a resource, and its value unless it is only declared.
    fn read_resource(
        &mut self,
        sizes: &mut Input<'a>,
        data: &mut Input<'a>,
    ) -> Read<(Identifier, Option<ResourceValue>)> {
        let (key, mut data) = (self.string(sizes)?, data.take(sizes.index()?)?);
        let value = match sizes.byte()? {
            _ if data.is_empty() => return Ok((key, None)),
            resource::BOOL => ResourceValue::Bool(data.byte()? != 0),
            resource::STRING => ResourceValue::String(self.string(&mut data)?),
            resource::BLOB => {
                let (alignment, size) = (data.small_number()?, data.index()?);
                data.align(alignment)?;
                let bytes = data.take(size)?.rest();
                let shared = self.file.and_then(|file| file.part(bytes, alignment));
                ResourceValue::Blob(shared.unwrap_or_else(|| Blob::new(bytes.to_vec(), alignment)))
            }
            kind => return Err(sizes.error(format_args!("unknown kind of resource {kind}"))),
        };
        data.expect_end("a resource").map(|()| (key, Some(value)))
    }
}

//! Writing bytecode. One pass over the IR fills the tables, and large data goes to the sink without a copy.

mod entries;
mod ops;
mod output;
mod properties;
mod tables;

use std::io::{self, Write};

use lamella_core::attributes::{Blob, ExternalResource, ResourceValue};
use lamella_core::{Identifier, Ir, Op};

use self::output::Output;
use self::tables::Tables;
use crate::format::{MAGIC, VERSION, resource, section, since};

/// Writes `root`, with all that is in it, in the given version of the format.
///
/// IR that the format cannot hold, such as a use of a value from outside `root`, is an error of kind
/// [`InvalidInput`](io::ErrorKind::InvalidInput), and then nothing is written.
pub fn write(ir: &Ir, root: Op, version: u64, external: &[ExternalResource], sink: &mut dyn Write) -> io::Result<()> {
    let refuse = |reason| io::Error::new(io::ErrorKind::InvalidInput, format!("cannot write bytecode: {reason}"));
    if version > VERSION {
        return Err(refuse(format!("version {} is not among 0 to {VERSION}", version as i64)));
    }
    let mut tables = Tables::new(ir);
    let [ops, properties] = ops::encode(ir, root, version, &mut tables).map_err(refuse)?;
    let ([attributes, types], entry_sizes) = entries::encode(&mut tables).map_err(refuse)?;
    let builtin: Vec<_> =
        tables.resources.items.iter().map(|resource| (resource.name(ir), resource.blob(ir))).collect();
    let resources = Resources::new(&mut tables, external, &builtin);
    let dialects = tables.dialect_section(version);

    let mut file = File { sink, written: 0 };
    let mut header = Output::default();
    header.copy(MAGIC);
    header.number(version);
    header.copy(concat!("Lamella", env!("CARGO_PKG_VERSION"), "\0").as_bytes());
    file.append(&header)?;
    file.section(section::DIALECTS, 1, &[&dialects])?;
    file.section(section::ENTRY_SIZES, 1, &[&entry_sizes])?;
    file.section(section::ENTRIES, 1, &[&attributes.data, &types.data])?;
    file.section(section::IR, 1, &[&ops])?;
    file.section(section::RESOURCE_SIZES, 1, &[&resources.sizes])?;
    file.section(section::RESOURCES, resources.alignment, &[&resources.data])?;
    file.section(section::STRINGS, 1, &[&tables.string_section()])?;
    if version >= since::PROPERTIES {
        file.section(section::PROPERTIES, 1, &[&properties])?;
    }
    Ok(())
}

struct File<'a> {
    sink: &'a mut dyn Write,
    written: usize,
}

impl File<'_> {
    fn append(&mut self, output: &Output<'_>) -> io::Result<()> {
        self.written += output.len();
        output.write_to(self.sink)
    }

    fn section(&mut self, id: u8, alignment: usize, parts: &[&Output<'_>]) -> io::Result<()> {
        let mut header = Output::default();
        header.byte(if alignment > 1 { id | section::IS_ALIGNED } else { id });
        header.count(parts.iter().map(|part| part.len()).sum());
        if alignment > 1 {
            header.count(alignment);
            header.align(self.written, alignment);
        }
        self.append(&header)?;
        parts.iter().try_for_each(|part| self.append(part))
    }
}

/// The two sections about resources.
struct Resources<'a> {
    sizes: Output<'a>,
    data: Output<'a>,
    /// The greatest of any blob.
    alignment: usize,
}

impl<'a> Resources<'a> {
    fn new(
        tables: &mut Tables<'_>,
        external: &'a [ExternalResource],
        builtin: &'a [(Identifier, Option<Blob>)],
    ) -> Self {
        let mut resources = Self { sizes: Output::default(), data: Output::default(), alignment: 1 };
        let groups = external.chunk_by(|a, b| a.group == b.group);
        resources.sizes.count(groups.clone().count());
        for group in groups {
            resources.sizes.count(tables.string(group[0].group));
            resources.sizes.count(group.len());
            for entry in group {
                let key = tables.string(entry.key);
                match entry.value {
                    ResourceValue::Blob(ref blob) => resources.add_blob(key, Some(blob)),
                    ResourceValue::Bool(value) => resources.add(key, resource::BOOL, |out| out.byte(value.into())),
                    ResourceValue::String(text) => {
                        resources.add(key, resource::STRING, |out| out.count(tables.string(text)))
                    }
                }
            }
        }
        if !builtin.is_empty() {
            resources.sizes.count(Tables::BUILTIN);
            resources.sizes.count(builtin.len());
            builtin.iter().for_each(|(name, blob)| resources.add_blob(tables.string(*name), blob.as_ref()));
        }
        resources
    }

    fn add(&mut self, key: usize, kind: u8, write: impl FnOnce(&mut Output<'a>)) {
        let start = self.data.len();
        write(&mut self.data);
        self.sizes.count(key);
        self.sizes.count(self.data.len() - start);
        self.sizes.byte(kind);
    }

    fn add_blob(&mut self, key: usize, blob: Option<&'a Blob>) {
        let alignment = blob.map_or(1, |blob| blob.alignment() as usize);
        self.alignment = self.alignment.max(alignment);
        self.add(key, resource::BLOB, |out| {
            let Some(blob) = blob else { return };
            out.count(alignment);
            out.count(blob.size());
            out.align(0, alignment);
            out.borrow_blob(blob);
        });
    }
}

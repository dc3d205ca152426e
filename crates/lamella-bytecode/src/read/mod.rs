//! Reading bytecode. Nothing in a file is trusted, and memory grows only with what has really been read.

mod affine;
mod dialect_entries;
mod entries;
mod input;
mod newer;
mod ops;
mod properties;
mod tables;

use lamella_core::attributes::{Blob, ExternalResource};
use lamella_core::syntax::{ParsedFile, Source, TopLevel};
use lamella_core::{Block, Diagnostic, Identifier, Ir, Location, Result};

use self::input::{Damage, Input, Read};
use self::tables::Tables;
use crate::format::{MAGIC, VERSION, section};

/// Reads a file of bytecode. It is not verified. After an error, nothing is left in `ir`.
pub fn read(ir: &mut Ir, source: &Source<'_>, top_level: TopLevel) -> Result<ParsedFile> {
    read_sharing(ir, source, None, top_level)
}

/// [`read`]. If `source` lies in `memory`, its resources are not copied, and keep all of that alive instead.
pub fn read_sharing(
    ir: &mut Ir,
    source: &Source<'_>,
    memory: Option<&Blob>,
    top_level: TopLevel,
) -> Result<ParsedFile> {
    let region = ir.create_region();
    let block = ir.append_block(region, &[], Location::UNKNOWN);
    let file = match read_into(ir, Input::new(source.text), memory, block) {
        Ok(external_resources) => {
            top_level.take_root(ir, block, source.name).map(|op| ParsedFile { op, external_resources })
        }
        Err(Damage(damage)) => {
            let (location, (position, message)) = (Location::file(ir, Identifier::new(ir, source.name), 0, 0), *damage);
            Err(Diagnostic::error(location, format!("cannot read the bytecode at byte {position}: {message}")))
        }
    };
    ir.clear_region(region);
    file
}

fn read_into(ir: &mut Ir, mut input: Input<'_>, memory: Option<&Blob>, block: Block) -> Read<Vec<ExternalResource>> {
    if input.take(MAGIC.len())?.rest() != MAGIC {
        return Err(input.error("this is not MLIR bytecode"));
    }
    let version = input.number()?;
    let producer_size = input.rest().iter().take_while(|&&byte| byte != 0).count();
    let producer = String::from_utf8_lossy(&input.take(producer_size + 1)?.rest()[..producer_size]);
    read_sections(ir, input, memory, block, version, &producer).map_err(|mut damage| {
        damage.0.1 += &format!(" (the producer is '{}')", producer.escape_debug().take(100).collect::<String>());
        damage
    })
}

fn read_sections(
    ir: &mut Ir,
    mut input: Input<'_>,
    memory: Option<&Blob>,
    block: Block,
    version: u64,
    producer: &str,
) -> Read<Vec<ExternalResource>> {
    if version > VERSION {
        return Err(input.error(format_args!("its version, {version}, is newer than {VERSION}")));
    }
    let mut sections = [None; section::COUNT];
    while !input.is_empty() {
        let (id, contents) = input.section()?;
        match sections.get_mut(id as usize) {
            Some(section @ None) => *section = Some(contents),
            _ => return Err(contents.error(format_args!("section {id} is unknown or repeated"))),
        }
    }
    if let Some(id) = (0..=section::IR).find(|&id| sections[id as usize].is_none()) {
        return Err(input.error(format_args!("section {id} is missing")));
    }
    let (cx, sections) = (ir.context().clone(), sections.map(Option::unwrap_or_default));
    let mut tables = Tables::new(&cx, version, newer::may_be_newer(producer), memory, &sections)?;
    ops::decode(ir, &mut tables, sections[section::IR as usize], block)?;
    Ok(tables.external_resources)
}

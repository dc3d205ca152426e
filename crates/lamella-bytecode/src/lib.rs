//! MLIR's bytecode, in versions 0 to [`VERSION`].
//!
//! A file is a list of sections. Strings, dialects, op names, attributes, types and properties each have a table,
//! and the IR refers to their entries by position. `format` names the parts; `read` and `write` mirror each other.

mod format;
mod read;
mod use_order;
mod write;

use lamella_core::attributes::Blob;
use lamella_core::syntax::{ParsedFile, Source, TopLevel, parse_file_sharing};
use lamella_core::{Ir, Result};

pub use format::VERSION;
pub use read::read;
pub use write::write;

/// Whether `bytes` start as bytecode does.
pub fn is_bytecode(bytes: &[u8]) -> bool {
    bytes.starts_with(format::MAGIC)
}

/// Reads a file of bytecode or of text. Neither is verified.
pub fn read_any(ir: &mut Ir, source: &Source<'_>, top_level: TopLevel) -> Result<ParsedFile> {
    read_any_sharing(ir, source, None, top_level)
}

/// [`read_any`]. If the file lies in `memory`, its resources are not copied, and keep all of that alive instead.
pub fn read_any_sharing(
    ir: &mut Ir,
    source: &Source<'_>,
    memory: Option<&Blob>,
    top_level: TopLevel,
) -> Result<ParsedFile> {
    if is_bytecode(source.text) {
        read::read_sharing(ir, source, memory, top_level)
    } else {
        parse_file_sharing(ir, source, memory, top_level)
    }
}

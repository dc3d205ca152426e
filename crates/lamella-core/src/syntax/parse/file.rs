//! The top level of a file: ops, alias definitions and the resource section.

use bstr::ByteSlice;
use rustc_hash::FxHashMap;

use super::op_parser::Located;
use super::{Delimiter, OpParser, Parser, Source};
use crate::attributes::{Blob, ExternalResource, ResourceValue};
use crate::builtin::ModuleOp;
use crate::{Block, Diagnostic, Identifier, InsertPoint, Ir, Location, Op, Result};

/// What the top level of a file must come to.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum TopLevel {
    /// A `builtin.module`. Anything but exactly one is put into a new one.
    Module,
    /// One op of any kind.
    SingleOp,
}

/// All that a file holds.
pub struct ParsedFile {
    /// Its root, which is detached.
    pub op: Op,
    /// The resources that no op refers to.
    pub external_resources: Vec<ExternalResource>,
}

impl TopLevel {
    /// Makes a detached root from the ops of `block`, which are those of the file `name`, and takes them out of it.
    pub fn take_root(self, ir: &mut Ir, block: Block, name: &str) -> Result<Op> {
        let location = Location::file(ir, Identifier::new(ir, name), 0, 0);
        match (block.first_op(ir).filter(|_| block.op_count(ir) == 1), self) {
            (Some(op), _) if self == Self::SingleOp || op.is::<ModuleOp>(ir) => {
                ir.detach(op);
                Ok(op)
            }
            (_, Self::SingleOp) => {
                let message = format!("expected a single top-level operation, but found {}", block.op_count(ir));
                Err(Diagnostic::error(location, message))
            }
            (_, Self::Module) => {
                let module = ModuleOp::new(ir, location);
                while let Some(op) = block.first_op(ir) {
                    ir.insert(op, InsertPoint::End(module.body(ir)));
                }
                Ok(module.into())
            }
        }
    }
}

/// Reads a whole file.
pub fn parse_file(ir: &mut Ir, source: &Source<'_>, top_level: TopLevel) -> Result<ParsedFile> {
    parse_file_sharing(ir, source, None, top_level)
}

/// [`parse_file`]. If the text lies in `memory`, its resources are not copied, and keep all of that alive instead.
pub fn parse_file_sharing(
    ir: &mut Ir,
    source: &Source<'_>,
    memory: Option<&Blob>,
    top_level: TopLevel,
) -> Result<ParsedFile> {
    let (cx, region) = (ir.context().clone(), ir.create_region());
    let block = ir.append_block(region, &[], Location::UNKNOWN);
    let mut external_resources = Vec::new();
    let mut parser = OpParser::new(Parser::new(&cx, source), ir);
    parser.memory = memory;
    let parsed = parser.in_scope_of(region, |p| p.parse_top_level(block, &mut external_resources));
    parser.discard_placeholders();
    let root = parsed.and_then(|()| top_level.take_root(ir, block, source.name));
    ir.clear_region(region);
    sort_by_group(&mut external_resources);
    Ok(ParsedFile { op: root?, external_resources })
}

/// Makes the entries of each group adjacent, with the groups in the order of their first entries.
fn sort_by_group(resources: &mut [ExternalResource]) {
    let mut first_indices = FxHashMap::default();
    for (index, resource) in resources.iter().enumerate() {
        first_indices.entry(resource.group).or_insert(index);
    }
    resources.sort_by_key(|resource| first_indices[&resource.group]);
}

impl OpParser<'_> {
    fn parse_top_level(&mut self, block: Block, external_resources: &mut Vec<ExternalResource>) -> Result {
        while !self.at_end() {
            match self.peek() {
                b'#' | b'!' => self.parse_alias_definition()?,
                b'{' if self.eat("{-#") => self.parse_resource_section(external_resources)?,
                _ => self.parse_op_into(block)?,
            }
        }
        self.check_all_defined()?;
        for (located, alias) in std::mem::take(&mut self.deferred_locations) {
            let location = self.deferred_location(alias)?;
            match located {
                Located::Op(op) if op.is_live(self.ir) => self.ir.set_location(op, location),
                Located::Argument(value) if value.is_live(self.ir) => self.ir.set_argument_location(value, location),
                _ => {}
            }
        }
        Ok(())
    }
}

impl Parser<'_> {
    /// `#name = attribute` or `!name = type`
    fn parse_alias_definition(&mut self) -> Result {
        let (position, prefix) = (self.position, self.peek());
        let name = self.parse_prefixed_name(prefix, "an alias")?;
        if name.contains(&b'.') {
            return Err(
                self.error_at(position, format!("'{name}' cannot be an alias: names with a '.' are for dialects"))
            );
        } else if self.known_attributes.contains_key(name.as_bytes()) || self.known_types.contains_key(name.as_bytes())
        {
            return Err(self.error_at(position, format!("redefinition of the alias '{name}'")));
        }
        self.expect("=")?;
        if prefix == b'#' {
            let attribute = self.parse_attribute()?;
            self.known_attributes.insert(name, attribute);
        } else {
            let ty = self.parse_type()?;
            self.known_types.insert(name, ty);
        }
        Ok(())
    }

    /// What follows `{-#`.
    fn parse_resource_section(&mut self, external: &mut Vec<ExternalResource>) -> Result {
        if !self.at("#-}") {
            self.parse_list(Delimiter::None, |p| {
                let (position, key) = (p.position, p.parse_keyword()?);
                p.expect(":")?;
                match key {
                    "dialect_resources" => p.parse_list(Delimiter::Braces, Self::parse_dialect_resources),
                    "external_resources" => p.parse_list(Delimiter::Braces, |p| p.parse_external_resources(external)),
                    _ => Err(p.error_at(position, format!("unknown key '{key}' in the file's metadata"))),
                }
            })?;
        }
        self.expect("#-}")
    }

    fn parse_dialect_resources(&mut self) -> Result {
        let position = self.position;
        let dialect = self.parse_resource_key()?;
        let name = dialect.text(self.cx).to_string();
        let format_message = || format!("only 'builtin' may have dialect resources, but got '{name}'");
        if name != "builtin" && self.cx.load_dialect(&name).is_none() {
            return Err(self.error_at(position, format_message()));
        }
        let parse_entry = |p: &mut Self| {
            if name != "builtin" {
                return Err(p.error(format_message()));
            }
            let key = p.parse_resource_key()?;
            p.resource_named(key).set_blob(p.cx, Some(p.parse_blob()?));
            Ok(())
        };
        self.parse_list(Delimiter::Braces, parse_entry).map(drop)
    }

    /// `key:`
    fn parse_resource_key(&mut self) -> Result<Identifier> {
        if self.word().is_empty() && self.peek() != b'"' {
            return Err(self.error(&*self.expected("a resource key").message));
        }
        let key = Identifier::new(self.cx, self.parse_keyword_or_string()?);
        self.expect(":").map(|()| key)
    }

    fn parse_external_resources(&mut self, external: &mut Vec<ExternalResource>) -> Result {
        let group = self.parse_resource_key()?;
        external.extend(self.parse_list(Delimiter::Braces, |p| {
            let key = p.parse_resource_key()?;
            let value = if matches!(p.word(), b"true" | b"false") {
                ResourceValue::Bool(p.parse_keyword()? == "true")
            } else if p.text[p.position..].starts_with(b"\"0x") {
                ResourceValue::Blob(p.parse_blob()?)
            } else {
                ResourceValue::String(Identifier::new(p.cx, p.parse_string()?))
            };
            Ok(ExternalResource { group, key, value })
        })?);
        Ok(())
    }

    /// A string of hexadecimal bytes, the first four of which are the alignment.
    fn parse_blob(&mut self) -> Result<Blob> {
        let (position, memory) = (self.position, self.memory);
        let blob = self.parse_hex_string(|digits| {
            let (first, rest) = digits.split_at(digits.len().min(8));
            let alignment = faster_hex::hex_decode_vec(first).ok()?.try_into().map_or(0, u32::from_le_bytes);
            Blob::from_hex(rest, memory, alignment)
        })?;
        if blob.alignment().is_power_of_two() {
            Ok(blob)
        } else {
            Err(self.error_at(position, "a blob must start with its alignment, a power of two in four bytes"))
        }
    }
}

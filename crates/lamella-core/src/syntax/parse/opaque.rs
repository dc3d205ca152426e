//! Resolving the references in the text of an unregistered dialect's type or attribute.

use std::borrow::Cow;
use std::mem;
use std::ops::Range;

use bstr::ByteSlice;
use rustc_hash::FxHashMap;

use super::{Parser, Source};
use crate::attributes::Resource;
use crate::syntax::Printer;
use crate::syntax::opaque::{RESOURCE_PREFIX, Reference, find_reference};
use crate::{Attribute, Context, Identifier, Result};

/// The references of one file expand to at most this many bytes, plus [`MAX_EXPANSION_RATIO`] times its size.
const MAX_EXPANSION_BYTES: usize = 16 << 20;
const MAX_EXPANSION_RATIO: usize = 64;

/// What a file's resource names and distinct numbers denote, for a file that stores its attributes as separate texts.
#[derive(Default)]
pub struct FileReferences {
    /// The resources, by their names in the file.
    pub resources: FxHashMap<Identifier, Resource>,
    /// The distinct attributes, by their numbers in the file.
    pub distinct_attributes: FxHashMap<u64, Attribute>,
}

impl FileReferences {
    /// Like [`Parser::parse_all`], for a `text` that uses these references and may add to them.
    pub fn parse_all<'a, T>(
        &mut self,
        cx: &'a Context,
        text: &'a str,
        parse: impl FnOnce(&mut Parser<'a>) -> Result<T>,
    ) -> Result<T> {
        Parser::parse_all(cx, &Source::new(text, text), |p| {
            mem::swap(self, &mut p.references);
            let parsed = parse(p);
            mem::swap(self, &mut p.references);
            parsed
        })
    }
}

impl<'a> Parser<'a> {
    /// The stored form of the opaque text in `range`. The cursor is left anywhere.
    pub(super) fn resolve_opaque_text(&mut self, range: Range<usize>) -> Result<Cow<'a, [u8]>> {
        let text = &self.text[..range.end];
        let mut resolved = Vec::new();
        let mut copied_end = range.start;
        let mut search_start = range.start;
        while let Some((offset, reference)) = find_reference(text, search_start) {
            search_start = offset + 1;
            self.advance_to(offset);
            if let Some(replacement) = self.resolve_reference(reference)? {
                resolved.extend(&text[copied_end..offset]);
                resolved.extend(replacement.as_bytes());
                copied_end = self.previous_end.min(range.end);
                search_start = copied_end;
            }
        }
        if resolved.is_empty() {
            return Ok(text[range].into());
        }
        resolved.extend(&text[copied_end..]);
        Ok(resolved.into())
    }

    fn is_defined_alias(&self, alias: &[u8]) -> bool {
        self.known_types.contains_key(alias) || self.known_attributes.contains_key(alias)
    }

    /// Consumes the reference at the cursor and returns its stored form, unless it is a name that is no alias.
    fn resolve_reference(&mut self, reference: Reference) -> Result<Option<String>> {
        let start = self.position;
        let mut printer = Printer::for_opaque_text(self.cx);
        match reference {
            Reference::Alias => {
                let Some(alias) = self.peek_alias().filter(|alias| self.is_defined_alias(alias)) else {
                    return Ok(None);
                };
                if self.peek() == b'!' {
                    printer.ty(self.known_types[alias.as_bytes()]);
                } else {
                    printer.attribute(self.known_attributes[alias.as_bytes()]);
                }
                self.advance_to(start + alias.len());
            }
            Reference::Resource => {
                self.advance_to(start + RESOURCE_PREFIX.len());
                printer.text(RESOURCE_PREFIX).resource(self.parse_resource_name()?);
            }
            Reference::Distinct => _ = printer.attribute(self.parse_attribute()?),
        }
        let limit = MAX_EXPANSION_BYTES.saturating_add(self.text.len().saturating_mul(MAX_EXPANSION_RATIO));
        let is_complete = printer.is_complete();
        let replacement = printer.finish();
        self.expansion_size += replacement.len();
        if !is_complete || self.expansion_size > limit {
            let message = format!("the aliases inside unregistered types and attributes expand to over {limit} bytes");
            return Err(self.error_at(start, message));
        }
        Ok(Some(replacement))
    }
}

//! Locations.

use bstr::ByteSlice;

use super::{Delimiter, Parser};
use crate::location::FileRange;
use crate::{Attribute, AttributeData, Identifier, Location, LocationData, Result};

/// What `loc(...)` after an op or an argument says.
#[derive(Clone, Copy, Debug)]
pub(super) enum TrailingLocation {
    Known(Location),
    /// The alias at this position, which the file has yet to define.
    Deferred(usize),
}

impl Parser<'_> {
    #[inline(always)]
    pub(super) fn parse_trailing_location(&mut self) -> Result<Option<TrailingLocation>> {
        if self.eat("loc") { self.parse_location_or_alias().map(Some) } else { Ok(None) }
    }

    fn parse_location_or_alias(&mut self) -> Result<TrailingLocation> {
        self.expect("(")?;
        let position = self.position;
        let alias = (self.peek() == b'#').then(|| self.peek_alias()).flatten();
        let location = match alias.filter(|alias| !self.known_attributes.contains_key(alias.as_bytes())) {
            Some(alias) => {
                self.advance_to(position + alias.len());
                TrailingLocation::Deferred(position)
            }
            None => TrailingLocation::Known(self.parse_location()?),
        };
        self.expect(")").map(|()| location)
    }

    /// The location that the alias at `position` has come to stand for.
    pub(super) fn deferred_location(&self, position: usize) -> Result<Location> {
        let attribute = self.known_attributes.get(self.prefixed_name_at(position).as_bytes());
        self.as_location(*attribute.ok_or_else(|| self.undefined_alias(position))?, position)
    }

    fn as_location(&self, attribute: Attribute, position: usize) -> Result<Location> {
        match *attribute.data(self.cx) {
            AttributeData::Location(location) => Ok(location),
            _ => Err(self.error_at(position, format!("expected a location, but got {}", attribute.display(self.cx)))),
        }
    }

    pub(super) fn parse_location_in_parens(&mut self) -> Result<Location> {
        self.expect("(")?;
        let location = self.parse_location()?;
        self.expect(")").map(|()| location)
    }

    fn parse_location(&mut self) -> Result<Location> {
        let (cx, position) = (self.cx, self.position);
        if self.peek() == b'#' {
            let attribute = self.parse_extended_attribute(None)?;
            self.as_location(attribute, position)
        } else if let Some(text) = self.parse_optional_string()? {
            let name = Identifier::new(cx, text);
            if self.eat(":") {
                return self.parse_file_range(name);
            }
            let child = if self.at("(") { self.nested(Self::parse_location_in_parens)? } else { Location::UNKNOWN };
            Ok(Location::named(cx, name, child))
        } else if self.eat("unknown") {
            Ok(Location::UNKNOWN)
        } else if self.eat("callsite") {
            self.expect("(")?;
            let callee = self.nested(Self::parse_location)?;
            self.expect("at")?;
            let caller = self.nested(Self::parse_location)?;
            self.expect(")").map(|()| Location::call_site(cx, callee, caller))
        } else if self.eat("fused") {
            let metadata = if self.at("<") { Some(self.in_angles(Self::parse_attribute)?) } else { None };
            let parts = self.nested(|p| p.parse_list(Delimiter::Square, Self::parse_location))?;
            Ok(Location::fused(cx, &parts, metadata))
        } else {
            Err(self.expected("a location"))
        }
    }

    /// `1`, `1:2`, `1:2 to :4` or `1:2 to 3:4`
    fn parse_file_range(&mut self, file: Identifier) -> Result<Location> {
        let line = self.parse_unsigned("a line number")?;
        if !self.eat(":") {
            return Ok(Location::file(self.cx, file, line, 0));
        }
        let column = self.parse_unsigned("a column number")?;
        let (mut end_line, mut end_column) = (line, column);
        if self.eat("to") {
            if !self.at(":") {
                end_line = self.parse_unsigned("a line number or ':'")?;
            }
            self.expect(":")?;
            end_column = self.parse_unsigned("a column number")?;
        }
        Ok(Location::new(self.cx, LocationData::File(FileRange { file, line, column, end_line, end_column })))
    }
}

//! Locations.

use super::Printer;
use super::aliases::Entity;
use crate::support::grow_stack;
use crate::{Location, LocationData};

impl Printer<'_> {
    /// `loc(...)`, or its alias.
    pub fn location(&mut self, location: Location) -> &mut Self {
        self.alias_or(Entity::Location(location), |p| p.location_in_full(location));
        self
    }

    /// Spells out the outermost level of `location`, even if it has an alias.
    pub(super) fn location_in_full(&mut self, location: Location) {
        if self.options.pretty_debug_info {
            self.location_body(location);
        } else {
            self.text("loc(").location_body(location).text(")");
        }
    }

    /// The location that ends an op.
    pub(super) fn op_location(&mut self, location: Location) {
        if self.options.pretty_debug_info {
            self.resolve_aliases();
            self.text(" ").location_body(location);
        } else {
            self.text(" loc(").nested_location(location).text(")");
        }
    }

    /// The location that follows a block argument, if locations are printed.
    pub(super) fn argument_location(&mut self, location: Location) {
        match self.options.debug_info {
            true if self.is_dry_run() => _ = self.location(location),
            true => self.text(" ").location_in_full(location),
            false => {}
        }
    }

    fn nested_location(&mut self, location: Location) -> &mut Self {
        self.alias_or(Entity::Location(location), |p| _ = p.location_body(location));
        self
    }

    fn location_body(&mut self, location: Location) -> &mut Self {
        let (cx, is_pretty) = (self.cx, self.options.pretty_debug_info);
        match *location.data(cx) {
            LocationData::Unknown => _ = self.text(if is_pretty { "[unknown]" } else { "unknown" }),
            LocationData::File(_) if self.is_dry_run() => {}
            LocationData::File(range) => {
                let file = range.file.text(cx);
                if is_pretty { self.bytes(file) } else { self.string(file) }.text(":");
                self.number(range.line).text(":").number(range.column);
                if range.end_line != range.line {
                    self.text(" to ").number(range.end_line).text(":").number(range.end_column);
                } else if range.end_column != range.column {
                    self.text(" to :").number(range.end_column);
                }
            }
            LocationData::Name { name, child: Location::UNKNOWN } => _ = self.string(name.text(cx)),
            LocationData::Name { name, child } => {
                grow_stack(|| _ = self.string(name.text(cx)).text("(").nested_location(child).text(")"));
            }
            LocationData::CallSite { callee, caller } => {
                let is_point = matches!(caller.data(cx), LocationData::File(range)
                    if (range.line, range.column) == (range.end_line, range.end_column));
                let (open, between, close) = match callee.data(cx) {
                    _ if !is_pretty => ("callsite(", " at ", ")"),
                    LocationData::Name { .. } if is_point => ("", " at ", ""),
                    _ => ("", "\n at ", ""),
                };
                grow_stack(|| _ = self.text(open).nested_location(callee).text(between).nested_location(caller));
                self.text(close);
            }
            LocationData::Fused { ref locations, metadata } => grow_stack(|| {
                self.text(if is_pretty { "" } else { "fused" });
                if let Some(metadata) = metadata {
                    self.text("<").attribute(metadata).text(">");
                }
                self.text("[").comma_separated(locations, |p, &part| _ = p.nested_location(part)).text("]");
            }),
        }
        self
    }
}

//! Regions, blocks and the names of blocks.

use std::mem;

use bstr::ByteSlice;
use rustc_hash::FxHashMap;

use super::locations::TrailingLocation;
use super::op_parser::Located;
use super::parser::nested;
use super::{Argument, Delimiter, OpParser};
use crate::{Block, InsertPoint, Location, OpName, OpState, Region, Result, Trait, ValueList};

/// The blocks that the current region has named, and where each was first mentioned. Those that are only used so far
/// are detached.
pub(super) type BlockNames<'a> = FxHashMap<&'a [u8], (Block, usize)>;

impl OpParser<'_> {
    /// `{ ... }`, whose entry block has `arguments`. Without any, its label may declare some.
    ///
    /// The region is freed again unless it ends up in the state of the op that is being read.
    pub fn parse_region(&mut self, arguments: &[Argument]) -> Result<Region> {
        self.expect("{")?;
        let region = self.ir.create_region();
        self.open_regions.push(region);
        if !arguments.is_empty() || !self.at("}") {
            nested(self, |p: &mut Self| p.in_scope_of(region, |p| p.parse_blocks(region, arguments)))?;
        }
        self.expect("}").map(|()| region)
    }

    /// A region, if one is next.
    pub fn parse_optional_region(&mut self, arguments: &[Argument]) -> Result<Option<Region>> {
        if self.at("{") { self.parse_region(arguments).map(Some) } else { Ok(None) }
    }

    /// Runs `parse`, and forgets the names that it defines. Every block that it mentions ends up in `region`.
    pub(super) fn in_scope_of(&mut self, region: Region, parse: impl FnOnce(&mut Self) -> Result) -> Result {
        let (mark, outer_blocks) = (self.values.enter_scope(), mem::take(&mut self.blocks));
        let parsed = parse(self);
        self.values.leave_scope(mark);
        let mut undefined = None;
        for (block, position) in mem::replace(&mut self.blocks, outer_blocks).into_values() {
            if block.region(self.ir).is_none() {
                self.ir.insert_block(block, region, None);
                undefined = Some(position.min(undefined.unwrap_or(position)));
            }
        }
        parsed?;
        undefined.map_or(Ok(()), |position| {
            Err(self
                .error_at(position, format!("reference to an undefined block '{}'", self.prefixed_name_at(position))))
        })
    }

    fn parse_blocks(&mut self, region: Region, arguments: &[Argument]) -> Result {
        if self.peek() != b'^' {
            let entry = self.ir.append_block(region, &[], Location::UNKNOWN);
            for argument in arguments {
                if let Some(position) = self.early_use(argument.name) {
                    let message = format!("the argument '{}' is already in use", self.prefixed_name_at(position));
                    let error = self.error_at(argument.name.position, message);
                    return Err(error.with_note(self.location_at(position), "previously used here"));
                }
                self.add_argument(entry, argument)?;
            }
            self.parse_block_body(entry)?;
        } else if !arguments.is_empty() {
            return Err(self.error("the entry block of a region with named arguments cannot have a label"));
        }
        while self.peek() == b'^' {
            let block = self.parse_block_label(region)?;
            self.parse_block_body(block)?;
        }
        Ok(())
    }

    fn parse_block_label(&mut self, region: Region) -> Result<Block> {
        let (position, block) = (self.position, self.parse_successor()?);
        if block.region(self.ir).is_some() {
            return Err(self.error_at(position, format!("redefinition of block '{}'", self.prefixed_name_at(position))));
        }
        self.ir.insert_block(block, region, None);
        self.parse_list(Delimiter::OptionalParen, |p| {
            let argument = p.parse_argument(true, false)?;
            p.add_argument(block, &argument)
        })?;
        self.expect(":").map(|()| block)
    }

    fn parse_block_body(&mut self, block: Block) -> Result {
        while !matches!(self.peek(), b'^' | b'}') {
            if self.at_end() {
                return Err(self.expected("'}'"));
            }
            self.parse_op_into(block)?;
        }
        Ok(())
    }

    fn add_argument(&mut self, block: Block, argument: &Argument) -> Result {
        let location = match argument.location {
            Some(TrailingLocation::Known(location)) => location,
            Some(TrailingLocation::Deferred(_)) => Location::UNKNOWN,
            None => self.location_at(argument.name.position),
        };
        let value = self.ir.add_argument(block, argument.ty, location);
        if let Some(TrailingLocation::Deferred(alias)) = argument.location {
            self.deferred_locations.push((Located::Argument(value), alias));
        }
        self.define(argument.name, value, 1)
    }

    /// `^name`
    pub fn parse_successor(&mut self) -> Result<Block> {
        let (position, name) = (self.position, self.parse_prefixed_name(b'^', "a block name such as '^bb1'")?);
        Ok(self.blocks.entry(name.as_bytes()).or_insert_with(|| (self.ir.create_block(), position)).0)
    }

    /// A successor, if one is next.
    pub fn parse_optional_successor(&mut self) -> Result<Option<Block>> {
        if self.peek() == b'^' { self.parse_successor().map(Some) } else { Ok(None) }
    }

    /// `^name` or `^name(%a, %b : i32, f32)`
    pub fn parse_successor_and_operands(&mut self) -> Result<(Block, ValueList)> {
        let (block, mut operands) = (self.parse_successor()?, ValueList::new());
        if self.eat("(") {
            operands = self.parse_typed_operands()?;
            self.expect(")")?;
        }
        Ok((block, operands))
    }

    /// Gives `region` a block if it has none, and ends that with the implicit terminator of the op that `state`
    /// describes, unless it already has a terminator.
    pub fn ensure_terminator(&mut self, region: Region, state: &OpState) {
        let cx = self.cx;
        let block = region.last_block(self.ir).unwrap_or_else(|| self.ir.append_block(region, &[], state.location));
        if let Some(name) = &state.name.model(cx).implicit_terminator
            && !block.last_op(self.ir).is_some_and(|last| last.has_trait(self.ir, Trait::Terminator))
        {
            let name = *self.op_names.entry(name.as_bytes()).or_insert_with(|| OpName::new(cx, name));
            let terminator = self.ir.create_op(&mut OpState::new(cx, name, state.location));
            self.ir.insert(terminator, InsertPoint::End(block));
        }
    }
}

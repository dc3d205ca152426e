//! Decoding ops, regions and blocks.

use std::collections::hash_map::Entry;

use lamella_core::support::{MAX_NESTING, grow_stack};
use lamella_core::{Attribute, Block, InsertPoint, Ir, Location, OpName, OpState, Region, Type, Value, ValueList};
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::input::{Input, Read};
use super::newer::{Properties, decode_properties};
use super::tables::Tables;
use crate::format::{Field, part, property_layout, section, since};
use crate::use_order::FileOrder;

/// Reads the IR section into `block`.
pub fn decode(ir: &mut Ir, tables: &mut Tables<'_>, mut input: Input<'_>, block: Block) -> Read {
    let layouts = tables.op_names.iter().map(|(name, _)| property_layout(name.model(ir), tables.version)).collect();
    let mut decoder = Decoder {
        ir,
        tables,
        layouts,
        newer_properties: FxHashMap::default(),
        values: Vec::new(),
        first_visible: 0,
        unclaimed: input.rest().len(),
        depth: 0,
        use_orders: FxHashMap::default(),
    };
    // The top level does not say how many values it defines.
    decoder.block(&mut input, block, &mut Scope { blocks: &[], next_value: 0, end: None })?;
    input.expect_end("the IR")?;
    if !decoder.use_orders.is_empty() {
        let order = FileOrder::new(decoder.ir, block.ops(decoder.ir));
        for (value, moves) in decoder.use_orders {
            order
                .restore(decoder.ir, value, &moves)
                .ok_or_else(|| input.error("the order given for the uses of a value does not fit them"))?;
        }
    }
    Ok(())
}

struct Decoder<'d, 'a> {
    ir: &'d mut Ir,
    tables: &'d mut Tables<'a>,
    /// The property layout of each op name in the table.
    layouts: Vec<Vec<(usize, Field)>>,
    /// The properties that were decoded from a newer release, by the index of the op name and their offset.
    newer_properties: FxHashMap<(usize, usize), Properties>,
    /// The values of the regions being read, outermost first. One that is used before it is defined is a placeholder.
    values: Vec<Option<Value>>,
    /// Where the innermost isolated op's values start.
    first_visible: usize,
    /// How many more blocks and values the file may announce. Each takes at least a byte.
    unclaimed: usize,
    depth: usize,
    /// The values whose uses may be out of order, and how to move them from their natural order.
    use_orders: FxHashMap<Value, Moves>,
}

/// The position of some uses in natural order, and where each goes.
type Moves = Vec<(usize, usize)>;

/// The region being read.
struct Scope<'s> {
    blocks: &'s [Block],
    next_value: usize,
    /// Where its values end.
    end: Option<usize>,
}

impl Decoder<'_, '_> {
    fn claim(&mut self, input: &mut Input<'_>) -> Read<usize> {
        let count = input.index()?;
        self.unclaimed = self
            .unclaimed
            .checked_sub(count)
            .ok_or_else(|| input.error("a region has more blocks or values than fit in the file"))?;
        Ok(count)
    }

    fn region(&mut self, input: &mut Input<'_>, region: Region) -> Read {
        let blocks: SmallVec<Block, 2> =
            (0..self.claim(input)?).map(|_| self.ir.append_block(region, &[], Location::UNKNOWN)).collect();
        if blocks.is_empty() {
            return Ok(());
        }
        let (first, end) = (self.values.len(), self.values.len() + self.claim(input)?);
        self.values.resize(end, None);
        let mut scope = Scope { blocks: &blocks, next_value: first, end: Some(end) };
        blocks.iter().try_for_each(|&block| self.block(input, block, &mut scope))?;
        if self.values[scope.next_value..].iter().any(Option::is_some) {
            return Err(input.error("a value is used but never defined"));
        }
        self.values.truncate(first);
        Ok(())
    }

    #[inline(always)]
    fn define(&mut self, input: &Input<'_>, scope: &mut Scope<'_>, value: Value) -> Read {
        match scope.end {
            None => self.values.push(None),
            Some(end) if scope.next_value == end => {
                return Err(input.error("a region defines more values than it says"));
            }
            Some(_) => {}
        }
        if let Some(placeholder) = self.values[scope.next_value].replace(value) {
            self.ir.replace_all_uses(placeholder, value);
            self.use_orders.entry(value).or_default();
        }
        scope.next_value += 1;
        Ok(())
    }

    fn block(&mut self, input: &mut Input<'_>, block: Block, scope: &mut Scope<'_>) -> Read {
        let ((op_count, has_arguments), version) = (input.flagged()?, self.tables.version);
        if has_arguments {
            if scope.end.is_none() {
                return Err(input.error("the top level cannot have arguments"));
            }
            for _ in 0..input.number()? {
                let (ty, has_location) = if version >= since::OPTIONAL_ARGUMENT_LOCATIONS {
                    input.flagged()?
                } else {
                    (input.index()?, true)
                };
                let ty = self.tables.type_at(input, ty)?;
                let location = if has_location { self.tables.location(input)? } else { Location::UNKNOWN };
                let argument = self.ir.add_argument(block, ty, location);
                self.define(input, scope, argument)?;
            }
            if version >= since::USE_ORDER && input.byte()? != 0 {
                self.read_use_orders(input, &block.arguments(self.ir).to_list())?;
            }
        }
        (0..op_count).try_for_each(|_| self.op(input, block, scope))
    }

    fn op(&mut self, input: &mut Input<'_>, block: Block, scope: &mut Scope<'_>) -> Read {
        let position = input.index()?;
        let (name, _) = *input.lookup(&self.tables.op_names, position, "op name")?;
        let parts = input.byte()?;
        let mut state = OpState::new(self.ir, name, self.tables.location(input)?);
        if parts & part::ATTRIBUTES != 0 {
            let dictionary = self.tables.attribute(input)?;
            self.set_attributes(input, &mut state, dictionary)?;
        }
        if parts & part::PROPERTIES != 0 {
            let mut properties = *input.entry(&self.tables.properties, "set of properties")?;
            self.read_properties(&mut properties, position, &mut state)
                .map_err(|damage| damage.within(format_args!("the properties of '{}'", name.text(self.ir))))?;
        }
        for _ in 0..if parts & part::RESULTS != 0 { input.number()? } else { 0 } {
            state.result_types.push(self.tables.ty(input)?);
        }
        for _ in 0..if parts & part::OPERANDS != 0 { input.number()? } else { 0 } {
            let number = input.index()?;
            input.lookup(&self.values[self.first_visible..], number, "value")?;
            state.operands.push(
                *self.values[self.first_visible + number].get_or_insert_with(|| self.ir.create_placeholder(Type::NONE)),
            );
        }
        if parts & part::SUCCESSORS != 0 {
            state.successors = input.list(|input| input.entry(scope.blocks, "block").copied())?;
        }
        let orders =
            if parts & part::USE_ORDER != 0 { use_orders(input, state.result_types.len())? } else { Vec::new() };
        let (region_count, is_isolated) = if parts & part::REGIONS != 0 { input.flagged()? } else { (0, false) };
        self.unclaimed = self
            .unclaimed
            .checked_sub(region_count)
            .ok_or_else(|| input.error("an op has more regions than fit in the file"))?;
        (0..region_count).for_each(|_| state.regions.push(self.ir.create_region()));

        let op = self.ir.create_op_at(&mut state, InsertPoint::End(block));
        for position in 0..state.result_types.len() {
            self.define(input, scope, op.result(self.ir, position))?;
        }
        for (position, moves) in orders {
            self.use_orders.insert(op.result(self.ir, position), moves);
        }
        if region_count > 0 {
            grow_stack(|| self.regions(input, &state.regions, is_isolated))?;
        }
        Ok(())
    }

    fn regions(&mut self, input: &mut Input<'_>, regions: &[Region], is_isolated: bool) -> Read {
        if self.depth == MAX_NESTING {
            return Err(input.error(format_args!("regions nest more than {MAX_NESTING} deep")));
        }
        let outer = self.first_visible;
        if is_isolated {
            self.first_visible = self.values.len();
        }
        self.depth += 1;
        if is_isolated && self.tables.version >= since::REGION_SECTIONS {
            let mut section = input.section_of(section::IR)?;
            regions.iter().try_for_each(|&region| self.region(&mut section, region))?;
            section.expect_end("the regions of an op")?;
        } else {
            regions.iter().try_for_each(|&region| self.region(input, region))?;
        }
        self.depth -= 1;
        self.first_visible = outer;
        Ok(())
    }

    fn read_use_orders(&mut self, input: &mut Input<'_>, values: &ValueList) -> Read {
        self.use_orders
            .extend(use_orders(input, values.len())?.into_iter().map(|(position, moves)| (values[position], moves)));
        Ok(())
    }

    fn set_attributes(&self, input: &Input<'_>, state: &mut OpState, dictionary: Attribute) -> Read {
        let entries = dictionary.as_dictionary(self.ir).ok_or_else(|| input.error("expected a dictionary"))?;
        entries.iter().for_each(|&entry| state.set_attribute(self.ir, entry));
        Ok(())
    }

    fn read_properties(&mut self, input: &mut Input<'_>, name_position: usize, state: &mut OpState) -> Read {
        let (name, was_registered): (OpName, bool) = self.tables.op_names[name_position];
        match (was_registered, name.is_registered(self.ir)) {
            (false, false) => state.opaque_properties = Some(self.tables.attribute(input)?),
            (false, true) => {
                let dictionary = self.tables.attribute(input)?;
                self.set_attributes(input, state, dictionary)?;
            }
            (true, false) => {
                return Err(input.error(format_args!(
                    "they cannot be decoded without the op's definition in dialect '{}'; have the file written in \
                     version 4, or as generic text",
                    name.dialect_name(self.ir)
                )));
            }
            (true, true) if self.tables.may_be_newer => {
                let properties = match self.newer_properties.entry((name_position, input.position())) {
                    Entry::Occupied(entry) => entry.into_mut(),
                    Entry::Vacant(entry) => entry.insert(decode_properties(self.tables, *input, name)?),
                };
                for (slot, &value) in state.properties.iter_mut().zip(&*properties) {
                    *slot = value.or(*slot);
                }
                return Ok(());
            }
            (true, true) => {
                for &(slot, field) in &self.layouts[name_position] {
                    state.properties[slot] = self.tables.property(input, field)?;
                }
            }
        }
        input.expect_end("the last property")
    }
}

/// For some of `count` values, the position of the value and how its uses move from their natural order.
fn use_orders(input: &mut Input<'_>, count: usize) -> Read<Vec<(usize, Moves)>> {
    let order = |input: &mut Input<'_>| {
        let position = if count > 1 { input.index()? } else { 0 };
        if position >= count {
            return Err(input.error("the order of uses is given for a value that does not exist"));
        }
        let moves: Read<Vec<_>> = match input.flagged()? {
            (numbers, true) => (0..numbers / 2)
                .map(|_| Ok((input.index()?, input.index()?)))
                .map(|pair: Read<_>| pair.map(|(to, from)| (from, to)))
                .collect(),
            (numbers, false) => (0..numbers).map(|from| Ok((from, input.index()?))).collect(),
        };
        Ok((position, moves?))
    };
    if count > 1 { input.list(order) } else { Ok(vec![order(input)?]) }
}

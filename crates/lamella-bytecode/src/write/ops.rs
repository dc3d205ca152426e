//! Encoding ops, regions and blocks.

use lamella_core::support::{SideTable, grow_stack};
use lamella_core::{Attribute, Block, Ir, Location, Op, Region, Trait, Value, Values};

use super::output::Output;
use super::properties::PropertyTable;
use super::tables::Tables;
use crate::format::{Field, part, property_layout, section, since};
use crate::use_order::FileOrder;

/// The IR section and the properties section for the tree of `root`.
pub fn encode<'a>(ir: &'a Ir, root: Op, version: u64, tables: &mut Tables<'a>) -> Result<[Output<'a>; 2], String> {
    let order = FileOrder::new(ir, [root].into_iter());
    // A plain op takes about this many bytes, and has a location of its own.
    let out = Output::with_capacity(12 * order.len());
    tables.attributes.items.reserve(order.len() + order.len() / 4);
    let mut encoder = Encoder {
        ir,
        version,
        tables,
        out,
        order,
        numbers: SideTable::default(),
        in_scope: Vec::with_capacity(256),
        blocks: SideTable::default(),
        first_visible: 0,
        layouts: Vec::new(),
        properties: PropertyTable::default(),
        scratch: Output::default(),
    };
    encoder.number_values(root.results(ir));
    encoder.out.flagged(1, false);
    encoder.op(root)?;
    Ok([encoder.out, encoder.properties.section()])
}

struct Encoder<'e, 'a> {
    ir: &'a Ir,
    version: u64,
    tables: &'e mut Tables<'a>,
    out: Output<'a>,
    order: FileOrder,
    /// The values of the regions being written, outermost first.
    in_scope: Vec<Value>,
    /// Where each value is or was in `in_scope`.
    numbers: SideTable<u32>,
    /// Where the values of the innermost isolated op start. Files count from there.
    first_visible: usize,
    blocks: SideTable<u32>,
    /// The property layout of each op name in the table.
    layouts: Vec<Vec<(usize, Field)>>,
    properties: PropertyTable,
    scratch: Output<'a>,
}

impl Encoder<'_, '_> {
    #[cold]
    #[inline(never)]
    fn refuse<T>(&self, op: Op, reason: &str) -> Result<T, String> {
        Err(format!("'{}' at {} {reason}", op.name(self.ir).text(self.ir), op.location(self.ir).display(self.ir)))
    }

    #[inline(always)]
    fn number_values(&mut self, values: Values<'_>) {
        for value in values {
            *self.numbers.entry(value.index()) = self.in_scope.len() as u32;
            self.in_scope.push(value);
        }
    }

    fn op(&mut self, op: Op) -> Result<(), String> {
        let (ir, name) = (self.ir, op.name(self.ir));
        let position = self.tables.op_names.position(name.index(), name);
        if position == self.layouts.len() {
            self.layouts.push(property_layout(name.model(ir), self.version));
        }
        let is_plain = op.is_surely_plain(ir);
        let (dictionary, properties) =
            if self.version >= since::PROPERTIES && !name.traits(ir).contains(Trait::PropertiesAsAttributes) {
                let dictionary = if is_plain { Attribute::EMPTY_DICTIONARY } else { op.discardable_dictionary(ir) };
                (dictionary, self.properties(op, position, is_plain)?)
            } else {
                (self.merged_dictionary(op)?, None)
            };
        let (results, operands) = (op.results(ir), op.operands(ir));
        let (has_successors, has_regions) =
            (!is_plain && op.successors(ir).len() > 0, !is_plain && op.region_count(ir) > 0);
        let orders = self.use_orders(results.clone());
        let parts = [
            (dictionary != Attribute::EMPTY_DICTIONARY, part::ATTRIBUTES),
            (properties.is_some(), part::PROPERTIES),
            (!results.is_empty(), part::RESULTS),
            (!operands.is_empty(), part::OPERANDS),
            (has_successors, part::SUCCESSORS),
            (!orders.is_empty(), part::USE_ORDER),
            (has_regions, part::REGIONS),
        ];
        self.out.count(position);
        self.out.byte(parts.iter().map(|&(is_present, bit)| if is_present { bit } else { 0 }).sum());
        self.out.count(self.tables.location(op.location(ir)));
        if dictionary != Attribute::EMPTY_DICTIONARY {
            self.out.count(self.tables.attribute(dictionary));
        }
        if let Some(position) = properties {
            self.out.count(position);
        }
        if !results.is_empty() {
            self.out.count(results.len());
            results.clone().types().for_each(|ty| self.out.count(self.tables.ty(ty)));
        }
        if !operands.is_empty() {
            self.out.count(operands.len());
        }
        for operand in operands {
            let number = self.numbers.get(operand.index()) as usize;
            if number < self.first_visible || self.in_scope.get(number) != Some(&operand) {
                return self.refuse(op, "uses a value that is not defined around it in what is being written");
            }
            self.out.count(number - self.first_visible);
        }
        if has_successors {
            self.successors(op)?;
        }
        if !orders.is_empty() {
            self.write_use_orders(results.len(), orders);
        }
        if has_regions {
            grow_stack(|| self.regions(op))?;
        }
        Ok(())
    }

    fn successors(&mut self, op: Op) -> Result<(), String> {
        let ir = self.ir;
        self.out.count(op.successors(ir).len());
        for block in op.successors(ir) {
            match self.blocks.get(block.index()) {
                number @ 1.. if block.region(ir) == op.parent_region(ir) => self.out.number((number - 1).into()),
                _ => return self.refuse(op, "branches to a block that is not beside it in what is being written"),
            }
        }
        Ok(())
    }

    /// All attributes of `op`, for versions without properties.
    fn merged_dictionary(&self, op: Op) -> Result<Attribute, String> {
        let (ir, own) = (self.ir, op.attributes(self.ir));
        match op.opaque_properties(ir).map_or(Some(&[][..]), |properties| properties.as_dictionary(ir)) {
            Some(more) if more.iter().all(|entry| own.iter().all(|other| other.name != entry.name)) => {
                Ok(Attribute::dictionary(ir, own.iter().chain(more).copied()))
            }
            _ => self.refuse(op, "has properties that need version 5 or later"),
        }
    }

    /// The position of the properties of `op`, whose name is at `name`, if it has any.
    #[inline(always)]
    fn properties(&mut self, op: Op, name: usize, is_plain: bool) -> Result<Option<usize>, String> {
        let (ir, out) = (self.ir, &mut self.scratch);
        out.clear();
        let mut last_attribute = 0;
        let mut position_of = |attribute| {
            let position = self.tables.attribute(attribute);
            last_attribute = last_attribute.max(position);
            position
        };
        for &(slot, field) in &self.layouts[name] {
            match (field, op.property(ir, slot)) {
                (Field::Flag, value) => out.byte(value.is_some_and(|value| value != Attribute::FALSE).into()),
                (Field::Bits(_), value) => out.number(value.and_then(|value| value.as_i64(ir)).unwrap_or(0) as u64),
                (Field::OptionalNumber, value) => {
                    let number = value.and_then(|value| value.as_array(ir)?.first()?.as_i64(ir));
                    out.byte(number.is_some().into());
                    if let Some(number) = number {
                        out.number(number.cast_unsigned());
                    }
                }
                (Field::Optional, None) => out.count(0),
                (Field::Optional, Some(value)) => out.flagged(position_of(value), true),
                (Field::Required, Some(value)) => out.count(position_of(value)),
                (Field::SegmentSizes(_), Some(value)) if let Some(sizes) = value.as_dense_array(ir) => {
                    out.flagged(sizes.len(), false);
                    sizes.ints().for_each(|size| out.number(size as u64));
                }
                _ => return self.refuse(op, &format!("lacks its property '{}'", op.model(ir).properties[slot].name)),
            }
        }
        if !is_plain && let Some(opaque) = op.opaque_properties(ir) {
            out.count(position_of(opaque));
        }
        Ok((out.len() > 0).then(|| self.properties.position(out.as_bytes(), last_attribute)))
    }

    /// The position and permutation of each of `values` whose uses are not in natural order.
    #[inline(always)]
    fn use_orders(&self, values: Values<'_>) -> Vec<(usize, Vec<usize>)> {
        let mut orders = Vec::new();
        for (position, value) in values.enumerate() {
            if self.version >= since::USE_ORDER
                && let Some(order) = self.order.permutation(self.ir, value)
            {
                orders.push((position, order));
            }
        }
        orders
    }

    fn write_use_orders(&mut self, value_count: usize, orders: Vec<(usize, Vec<usize>)>) {
        if value_count > 1 && !orders.is_empty() {
            self.out.count(orders.len());
        }
        for (position, order) in orders {
            if value_count > 1 {
                self.out.count(position);
            }
            self.out.flagged(order.len(), false);
            order.into_iter().for_each(|position| self.out.count(position));
        }
    }

    fn regions(&mut self, op: Op) -> Result<(), String> {
        let (is_isolated, outer) = (op.has_trait(self.ir, Trait::IsolatedFromAbove), self.first_visible);
        self.out.flagged(op.region_count(self.ir), is_isolated);
        if is_isolated {
            self.first_visible = self.in_scope.len();
        }
        let start = (is_isolated && self.version >= since::REGION_SECTIONS).then(|| {
            self.out.byte(section::IR);
            self.out.begin_size()
        });
        op.regions(self.ir).try_for_each(|region| self.region(region))?;
        start.into_iter().for_each(|start| self.out.end_size(start));
        self.first_visible = outer;
        Ok(())
    }

    fn region(&mut self, region: Region) -> Result<(), String> {
        let (ir, first) = (self.ir, self.in_scope.len());
        self.out.count(region.block_count(ir));
        for (block, number) in region.blocks(ir).zip(1..) {
            *self.blocks.entry(block.index()) = number;
            self.number_values(block.arguments(ir));
            block.ops(ir).for_each(|op| self.number_values(op.results(ir)));
        }
        if !region.is_empty(ir) {
            self.out.count(self.in_scope.len() - first);
        }
        region.blocks(ir).try_for_each(|block| self.block(block))?;
        self.in_scope.truncate(first);
        Ok(())
    }

    fn block(&mut self, block: Block) -> Result<(), String> {
        let (ir, arguments) = (self.ir, block.arguments(self.ir));
        self.out.flagged(block.op_count(ir), !arguments.is_empty());
        if !arguments.is_empty() {
            self.out.count(arguments.len());
            for argument in arguments.clone() {
                let (ty, location) = (self.tables.ty(argument.ty(ir)), argument.location(ir));
                let is_optional = self.version >= since::OPTIONAL_ARGUMENT_LOCATIONS;
                if is_optional {
                    self.out.flagged(ty, location != Location::UNKNOWN)
                } else {
                    self.out.count(ty)
                }
                if !is_optional || location != Location::UNKNOWN {
                    self.out.count(self.tables.location(location));
                }
            }
            let orders = self.use_orders(arguments.clone());
            if self.version >= since::USE_ORDER {
                self.out.byte(if orders.is_empty() { 0 } else { part::USE_ORDER });
            }
            self.write_use_orders(arguments.len(), orders);
        }
        block.ops(ir).try_for_each(|op| self.op(op))
    }
}

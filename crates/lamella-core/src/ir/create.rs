//! Making ops, blocks, regions and values.

use std::ops::Range;

use smallvec::SmallVec;

use super::slab::Link;
use super::slots::{MANY_RESULTS, Node, Role, SPILLED_OPERANDS};
use super::{Block, Ir, Op, Region, Value};
use crate::model::OpName;
use crate::{Attribute, Context, Location, NamedAttribute, Type};

/// A short list of values.
pub type ValueList = SmallVec<Value, 4>;
/// A short list of types.
pub type TypeList = SmallVec<Type, 4>;

/// Everything that an op is made from.
#[derive(Clone, Debug)]
pub struct OpState {
    /// What kind of op it is.
    pub name: OpName,
    /// Where it came from.
    pub location: Location,
    /// The values that it uses.
    pub operands: ValueList,
    /// The types of the values that it defines.
    pub result_types: TypeList,
    /// One entry for each property of the model. Those left `None` get their default, if the model stores it.
    pub properties: SmallVec<Option<Attribute>, 4>,
    /// The properties of an unregistered op.
    pub opaque_properties: Option<Attribute>,
    /// The discardable attributes, in any order. See [`OpState::set_attribute`].
    pub attributes: Vec<NamedAttribute>,
    /// Regions from [`Ir::create_region`], which the op takes over.
    pub regions: SmallVec<Region, 2>,
    /// The blocks that it may branch to.
    pub successors: SmallVec<Block, 2>,
}

impl OpState {
    /// An op with nothing in it yet.
    #[inline(always)]
    pub fn new(cx: &Context, name: OpName, location: Location) -> Self {
        Self {
            name,
            location,
            operands: SmallVec::new(),
            result_types: SmallVec::new(),
            properties: crate::support::nones(name.property_names(cx).len()),
            opaque_properties: None,
            attributes: Vec::new(),
            regions: SmallVec::new(),
            successors: SmallVec::new(),
        }
    }

    /// Sets a property if the model has one of that name, and a discardable attribute otherwise.
    pub fn set_attribute(&mut self, cx: &Context, entry: NamedAttribute) {
        let slot = self.name.property_names(cx).iter().position(|&name| name == entry.name);
        match slot.and_then(|slot| self.properties.get_mut(slot)) {
            Some(property) => *property = Some(entry.value),
            None => self.attributes.push(entry),
        }
    }

    /// The property or discardable attribute called `name`.
    pub fn attribute(&self, cx: &Context, name: &str) -> Option<Attribute> {
        match self.name.model(cx).property_slot(name.as_bytes()) {
            Some(slot) => *self.properties.get(slot)?,
            None => self.attributes.iter().rfind(|entry| entry.name.text(cx) == name).map(|entry| entry.value),
        }
    }
}

impl Op {
    /// A state that describes this op. Its regions are the op's own, so replace or clear them before creating from it.
    pub fn state(self, ir: &Ir) -> OpState {
        let name = self.name(ir);
        OpState {
            name,
            location: self.location(ir),
            operands: self.operands(ir).collect(),
            result_types: self.results(ir).type_list(),
            properties: (0..name.property_names(ir).len()).map(|slot| self.property(ir, slot)).collect(),
            opaque_properties: self.opaque_properties(ir),
            attributes: self.discardable_attributes(ir).to_vec(),
            regions: self.regions(ir).collect(),
            successors: self.successors(ir).collect(),
        }
    }
}

impl Ir {
    /// Makes a detached op. Nothing is checked against the model: that is the verifier's job.
    pub fn create_op(&mut self, state: &mut OpState) -> Op {
        state.name.fill_defaults(self, state);
        let types = state.result_types.as_slice();
        let op = self.allocate_op(state.name, state.location, &state.operands, types.len() as u32);
        for (result, ty) in (op.link..).zip(types) {
            self.nodes[result].ty.set(ty.index() as u32);
        }
        let has_more = !state.attributes.is_empty()
            || state.opaque_properties.is_some()
            || !state.regions.is_empty()
            || !state.successors.is_empty();
        match *state.properties {
            [] if !has_more => {}
            [only] if !has_more => self.store_property(op, 0, only),
            _ => self.attach_extras(op, state),
        }
        op
    }

    #[inline(never)]
    fn attach_extras(&mut self, op: Op, state: &OpState) {
        for (slot, &value) in state.properties.iter().enumerate() {
            self.store_property(op, slot, value);
        }
        if !state.attributes.is_empty() || state.opaque_properties.is_some() {
            let dictionary = Attribute::dictionary(self, state.attributes.iter().copied());
            self.attach_attributes(op, dictionary, state.opaque_properties);
        }
        self.attach_regions(op, &state.regions);
        self.attach_successors(op, &state.successors);
    }

    /// Makes an op whose results have no types yet.
    #[inline(always)]
    pub(super) fn allocate_op(
        &mut self,
        name: OpName,
        location: Location,
        operands: &[Value],
        result_count: u32,
    ) -> Op {
        // A stale operand must be noticed before anything changes.
        operands.iter().for_each(|operand| _ = operand.slot(self));
        let adjacent = if operands.len() < SPILLED_OPERANDS as usize { operands } else { &[] };
        let span = Node::span(adjacent.len() as u32, result_count);
        let link = self.nodes.allocate(span);
        let node = &self.nodes[link];
        node.header.start(self.first_generation, Node::op_tag(adjacent.len() as u32, result_count));
        node.first_use.set(0);
        node.name.set(name.index() as u32);
        node.location.set(location.index() as u32);
        node.sibling.clear();
        node.details.set(0);
        let op = Op::of(link, node);
        self.start_annexes(op, link + 1..link + span);

        self.use_values(2 * link, adjacent);
        if result_count >= MANY_RESULTS {
            let extras = self.ensure_extras(op);
            self.extras[extras].result_count.set(result_count);
        }
        if adjacent.len() < operands.len() {
            self.spill_operands(op, operands);
        }
        op
    }

    #[inline(always)]
    fn start_annexes(&self, op: Op, links: Range<Link>) {
        links.for_each(|annex| self.nodes[annex].start(self.first_generation, Role::Annex, op.link));
    }

    /// Makes the uses from `first` on use `values`.
    #[inline(always)]
    fn use_values(&self, first: Link, values: &[Value]) {
        for (link, value) in (first..).zip(values) {
            self.nodes.push_use(link, value.link, &self.nodes[value.link].first_use);
        }
    }

    /// The first of `count` uses for `op`, in annexes of their own.
    fn allocate_uses(&mut self, op: Op, count: u32) -> Link {
        let len = Node::count_for_uses(count);
        let first = self.nodes.allocate(len);
        self.start_annexes(op, first..first + len);
        2 * first
    }

    /// Gives `op` live `operands` that are apart from it. The caller sees to those that it had.
    #[cold]
    #[inline(never)]
    pub(super) fn spill_operands(&mut self, op: Op, operands: &[Value]) {
        let span = self.span(op.slot(self));
        let (extras, first) = (self.ensure_extras(op), self.allocate_uses(op, operands.len() as u32));
        let (node, extras) = (op.slot(self), &self.extras[extras]);
        extras.span.set(span);
        extras.spilled_operands.set(first, operands.len());
        node.header.set_tag(Node::op_tag(SPILLED_OPERANDS, node.result_count()));
        self.use_values(first, operands);
    }

    pub(super) fn attach_attributes(&mut self, op: Op, dictionary: Attribute, opaque_properties: Option<Attribute>) {
        let extras = self.ensure_extras(op);
        self.extras[extras].attributes.publish(dictionary.word());
        self.extras[extras].opaque_properties.set(opaque_properties.map_or(0, Attribute::word));
    }

    #[inline]
    pub(super) fn attach_regions(&mut self, op: Op, regions: &[Region]) {
        if regions.is_empty() {
            return;
        }
        let extras = self.ensure_extras(op);
        let links = self.extras[extras].regions.allocate(&mut self.words, regions.len());
        for ((link, region), number) in links.zip(regions).zip(0..) {
            let slot = region.slot(self);
            assert_eq!(slot.owner.get(), 0, "the region already belongs to an op");
            slot.owner.set(op.link);
            slot.number.set(number);
            self.words[link].set(region.link);
        }
    }

    #[inline]
    pub(super) fn attach_successors(&mut self, op: Op, successors: &[Block]) {
        if successors.is_empty() {
            return;
        }
        let (extras, first) = (self.ensure_extras(op), self.allocate_uses(op, successors.len() as u32));
        self.extras[extras].successors.set(first, successors.len());
        for (link, block) in (first..).zip(successors) {
            self.nodes.push_use(link, block.link, &block.slot(self).first_use);
        }
    }

    /// Makes an empty region, to be given to an op through [`OpState::regions`] or erased.
    pub fn create_region(&mut self) -> Region {
        let link = self.regions.allocate(1);
        let slot = &self.regions[link];
        slot.header.start(self.first_generation, 0);
        slot.owner.set(0);
        slot.number.set(0);
        slot.blocks.clear();
        Region::at(self, link)
    }

    /// Makes an empty, detached block.
    pub fn create_block(&mut self) -> Block {
        let link = self.blocks.allocate(1);
        let slot = &self.blocks[link];
        slot.header.start(self.first_generation, 0);
        slot.sibling.clear();
        slot.ops.clear();
        slot.first_use.set(0);
        Block::at(self, link)
    }

    /// Makes a stand-in for a value that is not defined yet. It disappears with its last use.
    pub fn create_placeholder(&mut self, ty: Type) -> Value {
        self.allocate_value(Role::Placeholder, 0, ty, Location::UNKNOWN)
    }

    /// A value that is no op's result.
    #[inline]
    pub(super) fn allocate_value(&mut self, role: Role, block: Link, ty: Type, location: Location) -> Value {
        let link = self.nodes.allocate(1);
        let node = &self.nodes[link];
        node.start(self.first_generation, role, block);
        node.order.set(0);
        node.ty.set(ty.index() as u32);
        node.location.set(location.index() as u32);
        Value::at(self, link)
    }
}

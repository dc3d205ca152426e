//! Copying ops and regions.

use smallvec::SmallVec;

use super::slots::Indirect;
use super::{Block, Ir, Mapping, Op, Region, Value};
use crate::Attribute;
use crate::support::grow_stack;

struct Cloner<'a> {
    ir: &'a mut Ir,
    mapping: &'a mut Mapping,
    /// Operands that had no mapping when they were copied. Their definitions may yet be copied.
    unmapped: Vec<(Op, usize)>,
    /// Those of the copy that is being made.
    operands: Vec<Value>,
}

impl Ir {
    /// A detached copy of `op` and all that is inside it.
    pub fn clone_op(&mut self, op: impl Into<Op>, mapping: &mut Mapping) -> Op {
        let op = op.into();
        // Most values of a module are directly inside its functions.
        let bodies = op
            .regions(self)
            .flat_map(|region| region.ops(self))
            .filter_map(|child| child.regions(self).next()?.entry(self));
        mapping.values.reserve(bodies.map(|body| body.op_count(self)).sum());
        let mut cloner = Cloner { ir: self, mapping, unmapped: Vec::new(), operands: Vec::new() };
        let copy = cloner.op(op);
        cloner.finish();
        copy
    }

    /// Copies the blocks of `from` into `to`, in front of `next` or last. Arguments that are already mapped are left out.
    pub fn clone_region(&mut self, from: Region, to: Region, next: Option<Block>, mapping: &mut Mapping) {
        // `to` may be inside `from`, so the copy is made apart.
        let mut cloner = Cloner { ir: self, mapping, unmapped: Vec::new(), operands: Vec::new() };
        let copy = cloner.region(from, true);
        cloner.finish();
        self.move_blocks(copy, to, next);
        self.clear_region(copy);
    }
}

impl Cloner<'_> {
    #[inline(always)]
    fn op(&mut self, op: Op) -> Op {
        let ir = &mut *self.ir;
        let (node, first_unmapped) = (op.slot(ir), self.unmapped.len());
        let (name, location, details) = (node.op_name(), node.location(), node.details.acquire());
        let result_count = ir.result_count(node);
        self.operands.clear();
        for operand in ir.operand_links(op.link, node).map(|link| Value::at(ir, ir.nodes.target(link))) {
            let mapped = self.mapping.get(operand);
            if mapped.is_none() {
                self.unmapped.push((op, self.operands.len()));
            }
            self.operands.push(mapped.unwrap_or(operand));
        }
        let copy = ir.allocate_op(name, location, &self.operands, result_count);
        self.unmapped[first_unmapped..].iter_mut().for_each(|(user, _)| *user = copy);
        for (from, to) in (0..result_count).map(|position| (op.link + position, copy.link + position)) {
            let (original, result) = (&ir.nodes[from], &ir.nodes[to]);
            result.ty.set(original.ty.get());
            self.mapping.values.insert(Value::of(from, original), Value::of(to, result));
        }
        match Indirect::link(details) {
            None => ir.nodes[copy.link].details.publish(details),
            Some(_) => self.extras(op, copy),
        }
        copy
    }

    #[inline(never)]
    fn extras(&mut self, op: Op, copy: Op) {
        let ir = &mut *self.ir;
        for slot in 0..op.name(ir).property_names(ir).len() {
            ir.store_property(copy, slot, op.property(ir, slot));
        }
        let (dictionary, opaque) = (op.discardable_dictionary(ir), op.opaque_properties(ir));
        if dictionary != Attribute::EMPTY_DICTIONARY || opaque.is_some() {
            ir.attach_attributes(copy, dictionary, opaque);
        }
        let successors: SmallVec<Block, 2> = op.successors(ir).map(|block| self.mapping.block(block)).collect();
        ir.attach_successors(copy, &successors);
        let regions: SmallVec<Region, 2> = op.regions(ir).collect();
        let regions: SmallVec<Region, 2> =
            regions.iter().map(|&region| grow_stack(|| self.region(region, false))).collect();
        self.ir.attach_regions(copy, &regions);
    }

    fn region(&mut self, region: Region, skip_mapped_arguments: bool) -> Region {
        let copy = self.ir.create_region();
        let blocks: SmallVec<Block, 4> = region.blocks(self.ir).collect();
        for &block in &blocks {
            let new = self.ir.create_block();
            self.mapping.values.reserve(block.op_count(self.ir));
            for argument in block.arguments(self.ir).to_list() {
                if !skip_mapped_arguments || self.mapping.get(argument).is_none() {
                    let added = self.ir.add_argument(new, argument.ty(self.ir), argument.location(self.ir));
                    self.mapping.map_value(argument, added);
                }
            }
            self.ir.insert_block(new, copy, None);
            self.mapping.map_block(block, new);
        }
        for block in blocks {
            self.ops(block, self.mapping.block(block));
        }
        copy
    }

    /// Appends a copy of each op of `from` to `to`.
    #[inline(never)]
    fn ops(&mut self, from: Block, to: Block) {
        let mut link = from.slot(self.ir).ops.first.get();
        while link != 0 {
            let node = &self.ir.nodes[link];
            let (op, next) = (Op::of(link, node), node.sibling.next.get());
            let copy = self.op(op);
            self.ir.link_op(copy, to, 0);
            link = next;
        }
    }

    /// Resolves the uses that came before their definitions.
    fn finish(self) {
        for (op, position) in self.unmapped {
            if let Some(value) = self.mapping.get(op.operand(self.ir, position)) {
                self.ir.set_operand(op, position, value);
            }
        }
    }
}

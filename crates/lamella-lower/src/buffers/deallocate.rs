//! `buffer-deallocation-pipeline`: frees each [managed](super::ownership) allocation when its owner goes out of scope.
//!
//! An owner is in scope in its own block and in those that this dominates. When control leaves them, the allocation
//! moves to a forwarded operand that refers to it, or else is freed. Nothing is ever copied. A function borrows its
//! arguments, and its caller owns the managed allocations that it returns.

use lamella_core::interfaces::{Branch, LoopLike};
use lamella_core::{Attribute, Block, Builder, DominatorTree, InsertPoint, Ir, Op, Region, Type, Value, ValueList};
use lamella_dialects::cf;
use lamella_dialects::common::regions::with_result_types;
use rustc_hash::{FxHashMap, FxHashSet};

use super::condition::Condition;
use super::flow;
use super::ownership::{FunctionGraph, Ownership, analyze_functions, is_return};

/// The function attribute that lists the results that a foreign caller must not free, although they may be on the heap.
const UNOWNED_RESULTS: &str = "unowned_results";

/// Frees the managed allocations in `root`. [`analyze_functions`] explains `user_memrefs`.
pub fn deallocate(ir: &mut Ir, root: Op, user_memrefs: &FxHashSet<Value>) {
    for (function, graph) in analyze_functions(ir, root, user_memrefs) {
        let captured_results = graph.collect_captured_results();
        if !captured_results.is_empty() {
            let bytes = captured_results.into_iter().flat_map(|index| (index as i64).to_le_bytes()).collect();
            let indices = Attribute::dense_array(ir, Type::I64, bytes);
            ir.set_attribute(function, UNOWNED_RESULTS, Some(indices));
        }
        Deallocator { function, graph, flags: FxHashMap::default() }.run(ir);
    }
}

/// A memref that must be freed if its condition holds.
#[derive(Clone, Copy)]
struct Owner {
    buffer: Value,
    condition: Condition,
}

/// Rewrites one function.
struct Deallocator {
    function: Op,
    graph: FunctionGraph,
    /// The ownership flag of each block argument and result that receives a [shared](Ownership::Shared) memref.
    flags: FxHashMap<Value, Value>,
}

impl Deallocator {
    fn run(mut self, ir: &mut Ir) {
        let regions = std::mem::take(&mut self.graph.regions);
        // Adding results replaces an op, and moves its blocks to new regions.
        let entry_blocks: Vec<Block> = regions.iter().filter_map(|region| region.entry(ir)).collect();
        for block in regions.iter().flat_map(|region| region.blocks(ir)).collect::<Vec<_>>() {
            for argument in block.arguments(ir).filter(|&argument| self.has_flag(argument)).collect::<ValueList>() {
                let location = argument.location(ir);
                self.flags.insert(argument, ir.add_argument(block, Type::I1, location));
            }
        }
        for op in std::mem::take(&mut self.graph.forwarding_ops) {
            if flow::is_structured(ir, op) {
                self.add_flags(&mut Builder::before(ir, op), op);
            }
        }
        for block in entry_blocks {
            if let Some(region) = block.region(ir) {
                self.deallocate_in_region(ir, region);
            }
        }
    }

    fn is_shared(&self, value: Value) -> bool {
        self.graph.node(value).is_some_and(|node| node.ownership == Ownership::Shared)
    }

    fn has_flag(&self, value: Value) -> bool {
        self.is_shared(value) && self.graph.node(value).is_some_and(|node| node.is_forwarded)
    }

    /// Appends flags to the inits and results of the structured op `op`. A loop borrows its shared inits.
    fn add_flags(&mut self, builder: &mut Builder<'_>, op: Op) {
        let init_count = op.operands(builder).filter(|&operand| self.is_shared(operand)).count();
        if init_count > 0 && op.interface::<dyn LoopLike>(builder).is_some() {
            let group = op.model(builder).operands.len() - 1;
            let flags = std::iter::repeat_n(Condition::FALSE.to_value(builder), init_count);
            let inits: ValueList = op.operand_group(builder, group).chain(flags).collect();
            builder.set_operand_group(op, group, &inits);
        }
        let old_results = op.results(builder).to_list();
        let mut types = op.results(builder).type_list();
        types.extend(old_results.iter().filter(|&&result| self.has_flag(result)).map(|_| Type::I1));
        if types.len() == old_results.len() {
            return;
        }
        let new_results = with_result_types(builder, op, &types).results(builder).to_list();
        let (results, flags) = new_results.split_at(old_results.len());
        builder.replace_op(op, results);
        for (&old, &new) in old_results.iter().zip(results) {
            self.graph.replace_value(old, new);
        }
        let flagged_results: ValueList = results.iter().copied().filter(|&result| self.has_flag(result)).collect();
        self.flags.extend(flagged_results.into_iter().zip(flags.iter().copied()));
    }

    /// The owners that `block` defines.
    fn collect_owners(&self, ir: &mut Ir, block: Block) -> Vec<Owner> {
        let values = block.arguments(ir).chain(block.ops(ir).flat_map(|op| op.results(ir)));
        let nodes: Vec<_> = values.filter_map(|value| Some((value, self.graph.node(value)?))).collect();
        let mut owners = Vec::new();
        for (buffer, node) in nodes.into_iter().filter(|(_, node)| !node.is_moved) {
            let condition = if let Some(&flag) = self.flags.get(&buffer) {
                Condition::Dynamic(flag)
            } else if node.is_managed {
                self.check_is_new(ir, buffer)
            } else if node.is_forwarded && node.ownership == Ownership::Unique {
                Condition::TRUE
            } else {
                continue;
            };
            owners.push(Owner { buffer, condition });
        }
        owners
    }

    /// Whether the allocation `buffer` differs from the call arguments and earlier call results that it may alias.
    fn check_is_new(&self, ir: &mut Ir, buffer: Value) -> Condition {
        let (Some(call), Some(summary)) = (buffer.defining_op(ir), self.graph.call_results.get(&buffer)) else {
            return Condition::TRUE;
        };
        let may_alias = |result: &Value| {
            summary.aliases_results && self.graph.call_results.get(result).is_some_and(|other| other.aliases_results)
        };
        let arguments = summary.aliased_arguments.iter().map(|&index| call.operand(ir, index));
        let earlier_results = call.results(ir).take_while(|&result| result != buffer).filter(may_alias);
        let aliases: ValueList = arguments.chain(earlier_results).collect();
        let point = InsertPoint::after(ir, call);
        let location = call.location(ir);
        let builder = &mut Builder::at(ir, point, location);
        aliases.into_iter().fold(Condition::TRUE, |is_new, alias| {
            let is_same = Condition::compare_pointers(builder, buffer, alias);
            is_new.and_not(builder, is_same)
        })
    }

    fn deallocate_in_region(&self, ir: &mut Ir, region: Region) {
        let tree = DominatorTree::new(ir, region);
        let unreachable_blocks: Vec<Block> = region.blocks(ir).filter(|&block| !tree.is_reachable(block)).collect();
        for block in unreachable_blocks {
            self.leave_block(ir, block, &[], |_| 0);
        }
        // The owners in scope, and the dominators of the current block, each with the index of its first owner.
        let mut owners = Vec::new();
        let mut dominators: Vec<(Block, usize)> = Vec::new();
        for block in tree.pre_order() {
            while let Some((_, start)) = dominators.pop_if(|&mut (dominator, _)| !tree.dominates(dominator, block)) {
                owners.truncate(start);
            }
            dominators.push((block, owners.len()));
            owners.extend(self.collect_owners(ir, block));
            self.leave_block(ir, block, &owners, |successor| {
                let depth = dominators
                    .partition_point(|&(dominator, _)| dominator != successor && tree.dominates(dominator, successor));
                dominators.get(depth).map_or(owners.len(), |&(_, start)| start)
            });
        }
    }

    /// Releases `owners` on each edge out of `block`. `count_in_scope` gives the prefix that a successor keeps in scope.
    fn leave_block(&self, ir: &mut Ir, block: Block, owners: &[Owner], count_in_scope: impl Fn(Block) -> usize) {
        let Some(terminator) = block.terminator(ir) else { return };
        let builder = &mut Builder::before(ir, terminator);
        let Some(branch) = terminator.interface::<dyn Branch>(builder) else {
            let mut operands = terminator.operands(builder).to_list();
            let flags = self.release_owners(builder, owners, &operands);
            if !flags.is_empty()
                && !is_return(builder, terminator, self.function)
                && flow::is_control_flow(builder, terminator)
            {
                operands.extend(flags.into_iter().map(|flag| flag.to_value(builder)));
                builder.set_operands(terminator, &operands);
            }
            return;
        };
        let successors: Vec<Block> = terminator.successors(builder).collect();
        let mut new_operands = Vec::new();
        for (index, &successor) in successors.iter().enumerate() {
            let released = &owners[count_in_scope(successor)..];
            let mut operands = branch.operands(builder, terminator, index).to_list();
            let operand_count = operands.len();
            // With several successors, the frees of one edge need a block of their own.
            let edge_block =
                block.region(builder).filter(|_| successors.len() > 1 && !released.is_empty()).map(|region| {
                    let edge_block = builder.create_block();
                    let next = block.next(builder);
                    builder.insert_block(edge_block, region, next);
                    edge_block
                });
            let edge_builder =
                &mut builder.moved_to(edge_block.map_or(InsertPoint::Before(terminator), InsertPoint::End));
            let flags = self.release_owners(edge_builder, released, &operands);
            operands.extend(flags.into_iter().map(|flag| flag.to_value(edge_builder)));
            if let Some(edge_block) = edge_block {
                cf::BranchOp::create(edge_builder, &operands, successor);
                edge_builder.set_successor(terminator, index, edge_block);
                new_operands.push((index, ValueList::new()));
            } else if operands.len() > operand_count {
                new_operands.push((index, operands));
            }
        }
        let changes = new_operands.iter().map(|(index, operands)| (*index, &operands[..]));
        branch.set_operands_of_each(builder, terminator, changes);
    }

    /// Moves each allocation of `owners` to the first of `operands` that refers to it, and frees the others.
    ///
    /// Returns the ownership flag of each [shared](Ownership::Shared) operand.
    fn release_owners(&self, builder: &mut Builder<'_>, owners: &[Owner], operands: &[Value]) -> Vec<Condition> {
        let mut operand_by_root = FxHashMap::default();
        let mut aliases_by_class = FxHashMap::<usize, Vec<usize>>::default();
        for (index, &operand) in operands.iter().enumerate() {
            let Some(node) = self.graph.node(operand) else { continue };
            let root = self.graph.root(node);
            let is_first = *operand_by_root.entry(node.root).or_insert(index) == index;
            if is_first && node.ownership == Ownership::Shared && (root.is_forwarded || root.is_alias) {
                aliases_by_class.entry(node.class).or_default().push(index);
            }
        }
        let mut flags = vec![Condition::FALSE; operands.len()];
        for &Owner { buffer, mut condition } in owners {
            let Some(node) = self.graph.node(buffer) else { continue };
            if let Some(&index) = operand_by_root.get(&node.root) {
                flags[index] = flags[index].or(builder, condition);
                continue;
            }
            for &index in aliases_by_class.get(&node.class).into_iter().flatten() {
                let is_same = Condition::compare_pointers(builder, buffer, operands[index]);
                let is_moved = condition.and(builder, is_same);
                flags[index] = flags[index].or(builder, is_moved);
                condition = condition.and_not(builder, is_same);
            }
            condition.emit_dealloc(builder, buffer);
        }
        operands.iter().zip(flags).filter(|&(&operand, _)| self.is_shared(operand)).map(|(_, flag)| flag).collect()
    }
}

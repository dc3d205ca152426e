//! Simplifies what an op passes between its operands, regions and results, knowing only its [`RegionBranch`].
//!
//! An *input* is a region argument or result that receives a passed value. Two rules take the uses away from inputs
//! that say nothing new, and a third removes unused inputs.

use std::ops::Range;

use lamella_core::interfaces::RegionBranch;
use lamella_core::support::repeated;
use lamella_core::{Builder, Ir, Op, TypeList, Use, Value, ValueList};
use rustc_hash::{FxHashMap, FxHashSet};
use smallvec::SmallVec;

use super::{Mask, without};
use crate::common::regions::with_result_types;

pub fn simplify_forwarded_values(builder: &mut Builder<'_>, op: Op) -> Option<()> {
    let flow = Flow::of(builder, op).filter(|flow| !flow.inputs.is_empty())?;
    flow.replace_invariants(builder)
        .or_else(|| flow.replace_duplicates(builder))
        .or_else(|| flow.remove_unused(builder))
}

struct Flow {
    op: Op,
    /// The inputs. Those of one region, and the results, are in order.
    inputs: ValueList,
    /// Each operand that is passed to an input, sorted by input. Most ops have so few that hashing would not pay.
    edges: SmallVec<(Value, Use), 8>,
}

impl Flow {
    fn of(ir: &Ir, op: Op) -> Option<Self> {
        let branch = op.interface::<dyn RegionBranch>(ir)?;
        let mut edges = SmallVec::<_, 8>::new();
        let lasts = op.regions(ir).flat_map(|region| region.blocks(ir)).filter_map(|block| block.last_op(ir));
        let exits = lasts.filter_map(|last| {
            Some((last, last.parent_region(ir), last.region_terminator(ir)?.forwarded_operands(ir, last)))
        });
        for (sender, from, positions) in [(op, None, branch.entry_operands(ir, op))].into_iter().chain(exits) {
            for successor in branch.successors(ir, op, from) {
                for (input, position) in successor.inputs(ir, op).zip(positions.clone()) {
                    edges.push((input, Use { op: sender, position }));
                }
            }
        }
        let mut flow = Self { op, inputs: edges.iter().map(|edge| edge.0).collect(), edges };
        flow.edges.sort_by_key(|edge| edge.0.index());
        let (mut inputs, mut seen) = (std::mem::take(&mut flow.inputs), flow.unseen());
        inputs.retain(|input| !std::mem::replace(&mut seen[flow.edges_to(*input).start], true));
        Some(Self { inputs, ..flow })
    }

    /// Where the edges to `value` are. There are none unless it is an input.
    fn edges_to(&self, value: Value) -> Range<usize> {
        let start = self.edges.partition_point(|edge| edge.0.index() < value.index());
        start..start + self.edges[start..].iter().take_while(|edge| edge.0 == value).count()
    }

    /// A flag for each input, at the position of its first edge.
    fn unseen(&self) -> Mask {
        repeated(false, self.edges.len())
    }

    fn sources(&self, input: Value) -> impl Iterator<Item = Use> {
        self.edges[self.edges_to(input)].iter().map(|edge| edge.1)
    }

    fn passed_to<'a>(&'a self, ir: &'a Ir, input: Value) -> impl Iterator<Item = Value> + 'a {
        self.sources(input).map(|source| source.op.operand(ir, source.position))
    }

    /// The one value that can reach `input`, directly or through other inputs.
    fn only_origin(&self, ir: &Ir, input: Value) -> Option<Value> {
        let (mut origin, mut seen) = (None, self.unseen());
        let mut pending: ValueList = [input].into();
        while let Some(next) = pending.pop() {
            for value in self.passed_to(ir, next) {
                if let Some(first) = self.edges_to(value).next() {
                    if !std::mem::replace(&mut seen[first], true) {
                        pending.push(value);
                    }
                } else if *origin.get_or_insert(value) != value {
                    return None;
                }
            }
        }
        origin
    }

    /// An input that only one outer value can reach is that value.
    fn replace_invariants(&self, ir: &mut Ir) -> Option<()> {
        let before = ir.edit_count();
        for &input in &self.inputs {
            if !input.is_unused(ir)
                && let Some(origin) = self.only_origin(ir, input)
                && origin.is_defined_outside(ir, self.op)
            {
                ir.replace_all_uses(input, origin);
            }
        }
        (ir.edit_count() != before).then_some(())
    }

    /// Two arguments of a region, or two results, that are passed the same values are equal.
    fn replace_duplicates(&self, ir: &mut Ir) -> Option<()> {
        self.inputs.windows(2).find(|pair| pair[0].block(ir) == pair[1].block(ir))?;
        let (before, mut firsts) = (ir.edit_count(), FxHashMap::default());
        for &input in &self.inputs {
            let key = (input.block(ir), self.passed_to(ir, input).collect::<ValueList>());
            let first = *firsts.entry(key).or_insert(input);
            if first != input && !input.is_unused(ir) {
                ir.replace_all_uses(input, first);
            }
        }
        (ir.edit_count() != before).then_some(())
    }

    /// The unused inputs that share no operand, directly or through others, with a used one.
    fn removable_inputs(&self, ir: &Ir) -> FxHashSet<Value> {
        let mut removable: FxHashSet<_> = self.inputs.iter().copied().filter(|input| input.is_unused(ir)).collect();
        while !removable.is_empty() {
            let kept = self.inputs.iter().filter(|input| !removable.contains(input));
            let needed: FxHashSet<Use> = kept.flat_map(|&input| self.sources(input)).collect();
            let count = removable.len();
            removable.retain(|&input| !self.sources(input).any(|source| needed.contains(&source)));
            if removable.len() == count {
                break;
            }
        }
        removable
    }

    fn remove_unused(&self, builder: &mut Builder<'_>) -> Option<()> {
        let (op, removed) = (self.op, Some(self.removable_inputs(builder)).filter(|all| !all.is_empty())?);
        let dropped: FxHashSet<Use> = removed.iter().flat_map(|&input| self.sources(input)).collect();
        let mut seen = FxHashSet::default();
        for source in self.inputs.iter().flat_map(|&input| self.sources(input)) {
            if dropped.contains(&source) && seen.insert(source.op) {
                let operands = source.op.operands(builder).enumerate();
                let kept = operands.filter(|&(position, _)| !dropped.contains(&Use { op: source.op, position }));
                let kept: ValueList = kept.map(|(_, value)| value).collect();
                builder.set_operands(source.op, &kept);
            }
        }
        let blocks: SmallVec<_, 2> = op.regions(builder).filter_map(|region| region.entry(builder)).collect();
        for block in blocks {
            let arguments = block.arguments(builder).to_list();
            builder.erase_arguments(block, |position| removed.contains(&arguments[position]));
        }
        let mask: Mask = op.results(builder).map(|result| removed.contains(&result)).collect();
        if mask.contains(&true) {
            let (kept, types): (ValueList, TypeList) =
                (without(op.results(builder), &mask), without(op.results(builder).types(), &mask));
            let new = with_result_types(builder, op, &types);
            for (old, new) in kept.into_iter().zip(new.results(builder).to_list()) {
                builder.replace_all_uses(old, new);
            }
            builder.erase(op);
        }
        Some(())
    }
}

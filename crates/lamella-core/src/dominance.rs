//! Dominance: what has certainly run by the time that control reaches a place.

use rustc_hash::FxHashMap;

use crate::{Block, Ir, Op, Region, Trait, Value, ValueDef};

/// The dominator tree of the blocks that a region's entry reaches.
#[derive(Default, Debug)]
pub struct DominatorTree {
    /// The blocks in pre-order, each with the position just past those that it dominates.
    order: Vec<(Block, usize)>,
    positions: FxHashMap<Block, usize>,
}

impl DominatorTree {
    /// The tree of `region`.
    pub fn new(ir: &Ir, region: Region) -> Self {
        let (mut blocks, mut parents, mut numbers) = (Vec::new(), Vec::new(), FxHashMap::default());
        let mut pending: Vec<_> = region.entry(ir).map(|entry| (entry, 0)).into_iter().collect();
        while let Some((block, parent)) = pending.pop() {
            let number = blocks.len();
            if block.region(ir) == Some(region) && *numbers.entry(block).or_insert(number) == number {
                blocks.push(block);
                parents.push(parent);
                pending.extend(block.successors(ir).rev().map(|successor| (successor, number)));
            }
        }
        let predecessors = |node: usize| blocks[node].predecessors(ir).filter_map(|from| numbers.get(&from).copied());
        let dominators = immediate_dominators(parents, predecessors);

        let mut sizes = vec![1; blocks.len()];
        (1..blocks.len()).rev().for_each(|node| sizes[dominators[node]] += sizes[node]);
        let mut order: Vec<_> = blocks.iter().map(|&block| (block, blocks.len())).collect();
        let mut next_free = vec![1; blocks.len()];
        for node in 1..blocks.len() {
            let position = next_free[dominators[node]];
            next_free[dominators[node]] += sizes[node];
            next_free[node] = position + 1;
            order[position] = (blocks[node], position + sizes[node]);
        }
        numbers.extend(order.iter().enumerate().map(|(position, &(block, _))| (block, position)));
        Self { order, positions: numbers }
    }

    /// Whether the entry reaches `block`.
    pub fn is_reachable(&self, block: Block) -> bool {
        self.positions.contains_key(&block)
    }

    /// Whether every path from the entry to `b` goes through `a`. That holds if there is no such path.
    pub fn dominates(&self, a: Block, b: Block) -> bool {
        let Some(b) = self.positions.get(&b) else { return true };
        self.positions.get(&a).is_some_and(|&a| (a..self.order[a].1).contains(b))
    }

    /// The reachable blocks. Each is directly followed by those that it dominates.
    pub fn pre_order(&self) -> impl Iterator<Item = Block> {
        self.order.iter().map(|&(block, _)| block)
    }
}

/// The Semi-NCA algorithm, on nodes that are numbered in the pre-order of the depth-first tree that `parents` gives.
fn immediate_dominators<I: Iterator<Item = usize>>(
    parents: Vec<usize>,
    predecessors: impl Fn(usize) -> I,
) -> Vec<usize> {
    let count = parents.len();
    let (mut semidominators, mut ancestors) = ((0..count).collect::<Vec<_>>(), parents.clone());
    // The least semidominator on the way from a node up to its entry in `ancestors`.
    let (mut least, mut path) = (semidominators.clone(), Vec::new());
    for node in (1..count).rev() {
        for from in predecessors(node) {
            let mut current = from;
            while ancestors[current] > node {
                path.push(current);
                current = ancestors[current];
            }
            while let Some(below) = path.pop() {
                least[below] = least[below].min(least[ancestors[below]]);
                ancestors[below] = ancestors[current];
            }
            semidominators[node] = semidominators[node].min(least[from]);
        }
        least[node] = semidominators[node];
    }
    let mut dominators = parents;
    for node in 1..count {
        while dominators[node] > semidominators[node] {
            dominators[node] = dominators[dominators[node]];
        }
    }
    dominators
}

impl Region {
    /// Whether each definition in it must come before its uses. It need not in a graph region, or an unknown op's block.
    #[inline]
    pub fn has_ssa_dominance(self, ir: &Ir) -> bool {
        self.block_count(ir) > 1 || !self.parent_op(ir).is_some_and(|op| op.might_have_trait(ir, Trait::GraphRegions))
    }
}

/// Answers questions of dominance, and keeps the trees that it builds for them. Make a new one when branches change.
#[derive(Default, Debug)]
pub struct Dominance(FxHashMap<Region, DominatorTree>);

impl Dominance {
    /// No trees yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// The tree of `region`.
    pub fn tree(&mut self, ir: &Ir, region: Region) -> &DominatorTree {
        self.0.entry(region).or_insert_with(|| DominatorTree::new(ir, region))
    }

    /// Whether the entry of its region reaches `block`.
    pub fn is_reachable(&mut self, ir: &Ir, block: Block) -> bool {
        block.is_entry(ir) || block.region(ir).is_none_or(|region| self.tree(ir, region).is_reachable(block))
    }

    /// Whether `a` dominates `b`, or the block around `b` that is in its own region. A block dominates itself.
    pub fn block_dominates(&mut self, ir: &Ir, a: Block, b: Block) -> bool {
        let Some(region) = a.region(ir) else { return a == b };
        let mut around = std::iter::successors(Some(b), |block| block.parent_op(ir)?.block(ir));
        let Some(b) = around.find(|block| block.region(ir) == Some(region)) else { return false };
        a == b || a.is_entry(ir) || self.tree(ir, region).dominates(a, b)
    }

    /// Whether `a` has finished by the time that `b` runs. In a graph region, every op counts as finished.
    pub fn properly_dominates(&mut self, ir: &Ir, a: Op, b: Op) -> bool {
        let Some(block) = a.block(ir) else { return false };
        let Some(b) = b.ancestors(ir).find(|op| op.parent_region(ir) == block.region(ir)) else { return false };
        match b.block(ir) {
            Some(other) if other != block => self.block_dominates(ir, block, other),
            Some(_) => a.is_before(ir, b) || block.region(ir).is_some_and(|region| !region.has_ssa_dominance(ir)),
            None => false,
        }
    }

    /// Whether `user` may use `value`.
    pub fn value_dominates(&mut self, ir: &Ir, value: Value, user: Op) -> bool {
        match value.def(ir) {
            ValueDef::Result(op, _) => self.properly_dominates(ir, op, user),
            ValueDef::Argument(block, _) => user.block(ir).is_some_and(|other| self.block_dominates(ir, block, other)),
            ValueDef::Placeholder => false,
        }
    }
}

//! The dominator tree and the dominance frontiers of a region, which all of its slots share.

use lamella_core::{Block, DominatorTree, Ir, Region};
use rustc_hash::{FxHashMap, FxHashSet};

/// The reachable blocks of a region. A block index is an index in the pre-order of the dominator tree.
pub struct DominanceGraph {
    /// The nodes, by block index.
    pub nodes: Vec<Node>,
    indices: FxHashMap<Block, usize>,
}

/// A reachable block.
pub struct Node {
    pub block: Block,
    /// The block index of its immediate dominator. The entry block is its own.
    pub dominator: usize,
    /// The block index just past the blocks that it dominates.
    pub subtree_end: usize,
    frontier: Vec<usize>,
}

impl DominanceGraph {
    pub fn new(ir: &Ir, region: Region) -> Self {
        let tree = DominatorTree::new(ir, region);
        let mut nodes: Vec<Node> = Vec::new();
        let mut indices = FxHashMap::default();
        for (index, block) in tree.pre_order().enumerate() {
            let mut dominator = index.saturating_sub(1);
            while dominator != 0 && !tree.dominates(nodes[dominator].block, block) {
                dominator = nodes[dominator].dominator;
            }
            nodes.push(Node { block, dominator, subtree_end: index + 1, frontier: Vec::new() });
            indices.insert(block, index);
        }
        for index in (1..nodes.len()).rev() {
            let Node { block, dominator, subtree_end, .. } = nodes[index];
            nodes[dominator].subtree_end = nodes[dominator].subtree_end.max(subtree_end);
            for mut ancestor in block.predecessors(ir).filter_map(|predecessor| indices.get(&predecessor).copied()) {
                while ancestor != dominator && nodes[ancestor].frontier.last() != Some(&index) {
                    nodes[ancestor].frontier.push(index);
                    ancestor = nodes[ancestor].dominator;
                }
            }
        }
        Self { nodes, indices }
    }

    /// The block index of `block`, unless it is unreachable.
    pub fn index_of(&self, block: Block) -> Option<usize> {
        self.indices.get(&block).copied()
    }

    /// The iterated dominance frontier of the blocks in `worklist`: the blocks where their definitions merge.
    pub fn compute_iterated_frontier(&self, mut worklist: Vec<usize>) -> FxHashSet<usize> {
        let mut frontier = FxHashSet::default();
        while let Some(index) = worklist.pop() {
            worklist.extend(self.nodes[index].frontier.iter().filter(|&&merge| frontier.insert(merge)));
        }
        frontier
    }
}

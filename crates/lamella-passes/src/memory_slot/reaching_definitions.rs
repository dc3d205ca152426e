//! SSA construction for one slot. It visits the accesses and the merge points, and no other op or block.

use std::collections::BTreeMap;

use lamella_core::interfaces::Branch;
use lamella_core::{Block, Ir, Op, Use};
use rustc_hash::FxHashSet;

use super::AccessKind;
use super::graph::DominanceGraph;
use super::users::BlockingUser;

/// Where the value in a slot comes from.
#[derive(Clone, Copy)]
pub enum Definition {
    /// The slot is uninitialized.
    Default,
    /// The access at this index in [`ReachingDefinitions::accesses`] stores it.
    Store(usize),
    /// It is a new argument of the block with this block index.
    Merge(usize),
}

/// A load or a store.
pub struct Access {
    pub op: Op,
    pub kind: AccessKind,
    /// The block index of its block, unless that is unreachable.
    block_index: Option<usize>,
    /// The definition that it reads.
    pub reaching_definition: Option<Definition>,
}

impl Access {
    pub fn new(ir: &Ir, graph: &DominanceGraph, op: Op, kind: AccessKind) -> Self {
        Self { op, kind, block_index: op.block(ir).and_then(|block| graph.index_of(block)), reaching_definition: None }
    }
}

/// A block that needs an argument for the slot.
pub struct MergePoint {
    pub block: Block,
    /// Each branch to the block, with the definition that it forwards.
    pub edges: Vec<(Use, Definition)>,
}

/// The pruned SSA form of a slot.
pub struct ReachingDefinitions {
    /// Each access follows the accesses that dominate it.
    pub accesses: Vec<Access>,
    /// The merge points whose value some access reads, by block index.
    pub merge_points: BTreeMap<usize, MergePoint>,
}

impl ReachingDefinitions {
    /// Computes the SSA form of the slot that is allocated in `allocation_block`.
    ///
    /// It fails for a terminator that would have to forward a value, and is not a [`Branch`].
    pub fn compute(
        ir: &Ir,
        graph: &DominanceGraph,
        allocation_block: Block,
        mut accesses: Vec<Access>,
    ) -> Result<Self, BlockingUser> {
        accesses.sort_by_key(|access| access.block_index);
        for block_accesses in accesses.chunk_by_mut(|lhs, rhs| lhs.block_index == rhs.block_index) {
            if block_accesses[0].block_index.is_some() {
                block_accesses.sort_by(|lhs, rhs| rhs.op.is_before(ir, lhs.op).cmp(&lhs.op.is_before(ir, rhs.op)));
            }
        }

        // The allocation is a definition too, so no value flows around a loop that contains it.
        let mut last_definitions = BTreeMap::new();
        last_definitions.extend(graph.index_of(allocation_block).map(|index| (index, Definition::Default)));
        let mut upward_exposed = Vec::new();
        for (access_index, access) in accesses.iter_mut().enumerate() {
            if access.kind != AccessKind::Store {
                access.reaching_definition = match access.block_index {
                    Some(block_index) => last_definitions.get(&block_index).copied(),
                    None => Some(Definition::Default),
                };
                if access.reaching_definition.is_none() {
                    upward_exposed.extend(access.block_index.map(|block_index| (access_index, block_index)));
                }
            }
            if access.kind != AccessKind::Load {
                last_definitions.extend(access.block_index.map(|index| (index, Definition::Store(access_index))));
            }
        }
        let mut merge_points = BTreeMap::new();
        if upward_exposed.is_empty() {
            return Ok(Self { accesses, merge_points });
        }

        let definitions = BlockDefinitions::new(graph, last_definitions);
        let mut live_definitions = Vec::new();
        for (access_index, block_index) in upward_exposed {
            let definition = definitions.at_entry(graph, block_index);
            accesses[access_index].reaching_definition = Some(definition);
            live_definitions.push(definition);
        }
        while let Some(definition) = live_definitions.pop() {
            if let Definition::Merge(block_index) = definition
                && !merge_points.contains_key(&block_index)
            {
                let merge_point = definitions.create_merge_point(ir, graph, graph.nodes[block_index].block)?;
                live_definitions.extend(merge_point.edges.iter().map(|&(_, definition)| definition));
                merge_points.insert(block_index, merge_point);
            }
        }
        Ok(Self { accesses, merge_points })
    }
}

/// The definition at the entry and at the exit of each reachable block.
struct BlockDefinitions {
    merge_blocks: FxHashSet<usize>,
    /// Each definition holds at the exits of the blocks from its block index up to that of the next entry.
    intervals: Vec<(usize, Definition)>,
}

impl BlockDefinitions {
    /// `last_definitions` has the last definition in each block that contains any.
    fn new(graph: &DominanceGraph, mut last_definitions: BTreeMap<usize, Definition>) -> Self {
        let merge_blocks = graph.compute_iterated_frontier(last_definitions.keys().copied().collect());
        for &block_index in &merge_blocks {
            last_definitions.entry(block_index).or_insert(Definition::Merge(block_index));
        }
        let mut intervals = vec![(0, Definition::Default)];
        let mut enclosing: Vec<(usize, Definition)> = Vec::new();
        let sentinel = (graph.nodes.len(), Definition::Default);
        for (block_index, definition) in last_definitions.into_iter().chain([sentinel]) {
            while let Some((end, _)) = enclosing.pop_if(|(end, _)| *end <= block_index) {
                intervals.push((end, enclosing.last().map_or(Definition::Default, |&(_, outer)| outer)));
            }
            intervals.push((block_index, definition));
            enclosing.extend(graph.nodes.get(block_index).map(|node| (node.subtree_end, definition)));
        }
        Self { merge_blocks, intervals }
    }

    fn at_exit(&self, block_index: usize) -> Definition {
        self.intervals[self.intervals.partition_point(|&(start, _)| start <= block_index) - 1].1
    }

    fn at_entry(&self, graph: &DominanceGraph, block_index: usize) -> Definition {
        if self.merge_blocks.contains(&block_index) {
            Definition::Merge(block_index)
        } else {
            self.at_exit(graph.nodes[block_index].dominator)
        }
    }

    fn create_merge_point(&self, ir: &Ir, graph: &DominanceGraph, block: Block) -> Result<MergePoint, BlockingUser> {
        let mut edges = Vec::new();
        for edge in block.uses(ir) {
            edge.op.interface::<dyn Branch>(ir).ok_or(BlockingUser(edge.op))?;
            let predecessor = edge.op.block(ir).and_then(|predecessor| graph.index_of(predecessor));
            edges.push((edge, predecessor.map_or(Definition::Default, |index| self.at_exit(index))));
        }
        Ok(MergePoint { block, edges })
    }
}

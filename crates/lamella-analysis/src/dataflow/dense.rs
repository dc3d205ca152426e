//! The dense solver, for both directions.
//!
//! Blocks are split into *segments* at region branches and at calls to internal callables. One state is stored for each
//! segment, and a query applies the transfer functions from there.

use std::collections::VecDeque;

use lamella_core::interfaces::RegionBranch;
use lamella_core::{Block, HandleMap, Ir, Op, Region, Values};
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::{Entry, Lattice, MERGE_WIDENING_THRESHOLD, Reachability};
use crate::CallGraph;

/// The direction in which states propagate.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Direction {
    /// With control flow.
    Forward,
    /// Against control flow.
    Backward,
}

/// An analysis that has a state before and after each op.
pub trait DenseAnalysis {
    /// What is known at one program point. The default is the bottom of the lattice.
    type State: Lattice + Default;

    /// The direction in which states propagate.
    const DIRECTION: Direction;

    /// The state where unknown code enters a region, or for a backward analysis where control returns to it.
    fn boundary_state(&self) -> Self::State;

    /// Applies the effect of `op` to `state`, which includes that of the ops inside it.
    ///
    /// It is not called for calls to internal callables, or for region branches without effects of their own: the
    /// solver follows those.
    fn transfer(&self, ir: &Ir, op: Op, state: &mut Self::State);

    /// Applies to `state` that control flow defines `values`: the arguments of a block, or the results of an op that
    /// the solver follows.
    fn transfer_definitions(&self, _values: Values<'_>, _state: &mut Self::State) {}
}

/// Where a segment starts.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum SegmentStart {
    Block(Block),
    /// After a region branch or a call.
    After(Op),
    /// Where the exits of an internal callable merge.
    CallableExit(Op),
}

impl SegmentStart {
    fn defined_values(self, ir: &Ir) -> Values<'_> {
        match self {
            Self::Block(block) => block.arguments(ir),
            Self::After(op) => op.results(ir),
            Self::CallableExit(_) => Values::empty(ir),
        }
    }
}

/// Consecutive ops without control flow.
struct Segment {
    start: SegmentStart,
    ops: Vec<Op>,
    /// The indices of the segments that the state propagates to.
    targets: SmallVec<usize, 2>,
    is_boundary: bool,
}

/// The point after the first `offset` ops of a segment.
#[derive(Clone, Copy)]
struct ProgramPoint {
    segment_index: usize,
    offset: usize,
}

struct SegmentGraph {
    direction: Direction,
    segments: Vec<Segment>,
    indices: FxHashMap<SegmentStart, usize>,
    /// The point before each op.
    points: HandleMap<Op, ProgramPoint>,
}

/// The control flow inside one root.
struct Scope<'a> {
    ir: &'a Ir,
    root: Op,
    calls: &'a CallGraph,
    reachability: &'a Reachability,
}

impl Scope<'_> {
    fn region_start(&self, region: Region) -> Option<SegmentStart> {
        region.entry(self.ir).map(SegmentStart::Block)
    }

    /// Where control goes from the region `source` of `op`, or with `None` from before `op`, if the solver follows it.
    fn region_successors(&self, op: Op, source: Option<Region>) -> Option<Vec<SegmentStart>> {
        let branch = op.interface::<dyn RegionBranch>(self.ir)?;
        if op == self.root || !op.own_effects(self.ir)?.is_empty() {
            return None;
        }
        let regions = branch.successors(self.ir, op, source).into_iter().map(|successor| successor.region);
        let starts = regions.map(|region| region.and_then(|region| self.region_start(region)));
        Some(starts.map(|start| start.unwrap_or(SegmentStart::After(op))).collect())
    }
}

impl SegmentGraph {
    fn get_or_insert(&mut self, start: SegmentStart) -> usize {
        *self.indices.entry(start).or_insert_with(|| {
            self.segments.push(Segment { start, ops: Vec::new(), targets: SmallVec::new(), is_boundary: false });
            self.segments.len() - 1
        })
    }

    fn add_edges(&mut self, scope: &Scope<'_>, source: usize, successors: impl IntoIterator<Item = SegmentStart>) {
        for start in successors {
            if matches!(start, SegmentStart::Block(block) if !scope.reachability.contains_block(block)) {
                continue;
            }
            let successor = self.get_or_insert(start);
            match self.direction {
                Direction::Forward => self.segments[source].targets.push(successor),
                Direction::Backward => self.segments[successor].targets.push(source),
            }
        }
    }

    fn add_block(&mut self, scope: &Scope<'_>, parent: Op, block: Block) {
        let ir = scope.ir;
        let exit_successors = if scope.calls.is_internal(parent) {
            Some(vec![SegmentStart::CallableExit(parent)])
        } else {
            scope.region_successors(parent, block.region(ir))
        };
        let mut current = self.get_or_insert(SegmentStart::Block(block));
        if self.direction == Direction::Forward && block.is_entry(ir) && exit_successors.is_none() {
            self.segments[current].is_boundary = true;
        }
        for op in block.ops(ir) {
            self.points.insert(op, ProgramPoint { segment_index: current, offset: self.segments[current].ops.len() });
            if let Some(callee) = scope.calls.internal_callee(op) {
                self.add_edges(scope, current, callee.callable_body(ir).and_then(|body| scope.region_start(body)));
                let exit = self.get_or_insert(SegmentStart::CallableExit(callee));
                self.add_edges(scope, exit, [SegmentStart::After(op)]);
            } else if let Some(successors) = scope.region_successors(op, None) {
                self.add_edges(scope, current, successors);
            } else {
                self.segments[current].ops.push(op);
                continue;
            }
            current = self.get_or_insert(SegmentStart::After(op));
        }
        if block.successors(ir).next().is_some() {
            self.add_edges(scope, current, block.successors(ir).map(SegmentStart::Block));
        } else if let Some(successors) = exit_successors {
            self.add_edges(scope, current, successors);
        } else if self.direction == Direction::Backward {
            self.segments[current].is_boundary = true;
        }
    }
}

/// The fixed point of a [`DenseAnalysis`].
pub struct DenseSolution<A: DenseAnalysis> {
    analysis: A,
    graph: SegmentGraph,
    /// The state that propagates into each segment.
    inputs: Vec<Entry<A::State>>,
}

impl<A: DenseAnalysis> DenseSolution<A> {
    /// Runs `analysis` on the blocks inside `root` that `reachability` contains.
    pub fn new(analysis: A, ir: &Ir, root: Op, calls: &CallGraph, reachability: &Reachability) -> Self {
        let scope = Scope { ir, root, calls, reachability };
        let mut graph = SegmentGraph {
            direction: A::DIRECTION,
            segments: Vec::new(),
            indices: FxHashMap::default(),
            points: HandleMap::default(),
        };
        for op in root.pre_order(ir) {
            for block in op.regions(ir).flat_map(|region| region.blocks(ir)) {
                if reachability.contains_block(block) {
                    graph.add_block(&scope, op, block);
                }
            }
        }
        let initial_state =
            |segment: &Segment| if segment.is_boundary { analysis.boundary_state() } else { A::State::default() };
        let inputs = graph.segments.iter().map(initial_state).map(Entry::new).collect();
        let mut solution = Self { analysis, graph, inputs };
        solution.iterate(ir);
        solution
    }

    fn iterate(&mut self, ir: &Ir) {
        let count = self.inputs.len();
        let mut is_queued = vec![true; count];
        let mut queue: VecDeque<usize> = match A::DIRECTION {
            Direction::Forward => (0..count).collect(),
            Direction::Backward => (0..count).rev().collect(),
        };
        while let Some(segment_index) = queue.pop_front() {
            is_queued[segment_index] = false;
            let segment = &self.graph.segments[segment_index];
            let offset = if A::DIRECTION == Direction::Forward { segment.ops.len() } else { 0 };
            let mut output = self.compute_state(ir, ProgramPoint { segment_index, offset });
            if A::DIRECTION == Direction::Backward {
                self.analysis.transfer_definitions(segment.start.defined_values(ir), &mut output);
            }
            for &target in &segment.targets {
                if self.inputs[target].join(&output, MERGE_WIDENING_THRESHOLD) && !is_queued[target] {
                    is_queued[target] = true;
                    queue.push_back(target);
                }
            }
        }
    }

    fn compute_state(&self, ir: &Ir, point: ProgramPoint) -> A::State {
        let segment = &self.graph.segments[point.segment_index];
        let mut state = self.inputs[point.segment_index].state.clone();
        if A::DIRECTION == Direction::Backward {
            for &op in segment.ops[point.offset..].iter().rev() {
                self.analysis.transfer(ir, op, &mut state);
            }
            return state;
        }
        self.analysis.transfer_definitions(segment.start.defined_values(ir), &mut state);
        for &op in &segment.ops[..point.offset] {
            self.analysis.transfer(ir, op, &mut state);
        }
        state
    }

    /// The state just before `op` executes. `None` if it is unreachable or outside the root.
    ///
    /// The time is linear in the number of ops since the nearest control flow.
    pub fn state_before(&self, ir: &Ir, op: Op) -> Option<A::State> {
        Some(self.compute_state(ir, self.graph.points.get(op)?))
    }

    /// The state just after `op` executes. See [`Self::state_before`].
    pub fn state_after(&self, ir: &Ir, op: Op) -> Option<A::State> {
        let before = self.graph.points.get(op)?;
        let point = match self.graph.indices.get(&SegmentStart::After(op)) {
            Some(&segment_index) => ProgramPoint { segment_index, offset: 0 },
            None => ProgramPoint { offset: before.offset + 1, ..before },
        };
        Some(self.compute_state(ir, point))
    }
}

//! Escape and alias analysis for deallocation.
//!
//! The memrefs of a function are the nodes of a graph, with an edge wherever one may refer to the allocation of another.
//! An allocation is *managed*, and so freed by the pass, unless it reaches a use that frees it, stores it, takes its
//! address or is not understood. A [`Summary`] carries these facts across calls.

use std::collections::BTreeSet;

use lamella_core::interfaces::{Branch, FunctionLike, function_body};
use lamella_core::{Dominance, Ir, Op, Region, SymbolTables, Trait, Value, Walk, WalkOrder};
use lamella_dialects::{arith, bufferization, func, memref, ub};
use rustc_hash::{FxHashMap, FxHashSet};

use super::flow::{self, Access};

/// How far a memref escapes the analysis. Each level includes those before it.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
enum Escape {
    #[default]
    None,
    /// It is an argument of an external function.
    ExternalCall,
    /// It is freed, or its address is exposed.
    Released,
    /// A reference to it may be kept.
    Captured,
}

/// The least that is known of the allocations that a memref may refer to, other than those of the function's arguments.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
enum Provenance {
    /// They are managed.
    #[default]
    Managed,
    /// They may be globals, stack allocations, or heap allocations that the program itself is responsible for.
    Unmanaged,
    /// They may be reachable through other memory.
    Captured,
}

/// Where a memref comes from, apart from its incoming edges.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Source {
    /// Nowhere else.
    Edges,
    /// A heap allocation, by this function or a callee.
    Allocation,
    /// The function argument with this index.
    Argument(usize),
    /// Memory that the pass never frees.
    Foreign(Provenance),
}

/// How the memrefs of one alias class, a connected component of the graph, are freed.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Ownership {
    /// None of them is.
    Unmanaged,
    /// Each owns its allocation, and every edge is a move. No run-time check is needed.
    Unique,
    /// Each has a run-time flag, which holds for at most one live memref per allocation.
    Shared,
}

/// What a caller knows about one result of a function.
#[derive(Clone, Default, PartialEq, Eq)]
pub struct ResultSummary {
    provenance: Provenance,
    /// Whether it may be a managed allocation, which the caller then owns.
    may_allocate: bool,
    /// The indices of the arguments that it may alias.
    pub aliased_arguments: BTreeSet<usize>,
    /// Whether it may alias the other results for which this holds.
    pub aliases_results: bool,
}

/// What a caller knows about a function. Arguments and results that are not memrefs have no entry.
#[derive(Clone, Default, PartialEq, Eq)]
struct Summary {
    arguments: FxHashMap<usize, Escape>,
    results: FxHashMap<usize, ResultSummary>,
}

struct DisjointSets(Vec<usize>);

impl DisjointSets {
    fn find_representative(&mut self, mut node: usize) -> usize {
        while self.0[node] != node {
            self.0[node] = self.0[self.0[node]];
            node = self.0[node];
        }
        node
    }

    /// For each node, the representative of its set. That of the second node of a link represents both.
    fn partition(node_count: usize, links: impl Iterator<Item = [usize; 2]>) -> Vec<usize> {
        let mut sets = Self((0..node_count).collect());
        for link in links {
            let [child, parent] = link.map(|node| sets.find_representative(node));
            sets.0[child] = parent;
        }
        (0..node_count).map(|node| sets.find_representative(node)).collect()
    }
}

/// Raises the level of each node to the maximum of those that reach it through `neighbors`.
fn propagate<'a, T: Copy + Ord>(levels: &mut [T], neighbors: impl Fn(usize) -> &'a [usize]) {
    let mut worklist: Vec<usize> = (0..levels.len()).collect();
    while let Some(node) = worklist.pop() {
        for &neighbor in neighbors(node) {
            if levels[neighbor] < levels[node] {
                levels[neighbor] = levels[node];
                worklist.push(neighbor);
            }
        }
    }
}

/// One memref.
pub struct Node {
    value: Value,
    source: Source,
    escape: Escape,
    predecessors: Vec<usize>,
    successors: Vec<usize>,
    /// The node that this one is a view of, through all views.
    pub root: usize,
    /// The representative of its alias class.
    pub class: usize,
    pub ownership: Ownership,
    /// Whether it receives its value from control flow.
    pub is_forwarded: bool,
    /// Whether it is a select or a call result that may refer to the allocation of another node.
    pub is_alias: bool,
    /// Whether it is a managed allocation.
    pub is_managed: bool,
    /// Whether its last use passes it to a loop or a successor, which then owns it.
    pub is_moved: bool,
}

/// The analysis of one function.
#[derive(Default)]
pub struct FunctionGraph {
    nodes: Vec<Node>,
    node_indices: FxHashMap<Value, usize>,
    /// Each view with its source.
    views: Vec<[usize; 2]>,
    /// The ops that forward memrefs, returns included, in pre-order.
    pub forwarding_ops: Vec<Op>,
    /// The regions whose blocks may own memrefs.
    pub regions: Vec<Region>,
    /// The results of calls that may alias other memrefs.
    pub call_results: FxHashMap<Value, ResultSummary>,
    summary: Summary,
}

/// Whether control enters and leaves each block of `region` in a known way.
fn has_known_control_flow(ir: &Ir, region: Region) -> bool {
    let is_known = |end: Op| end.successors(ir).len() == 0 || end.interface::<dyn Branch>(ir).is_some();
    region.is_empty(ir)
        || region.has_ssa_dominance(ir) && region.blocks(ir).all(|block| block.terminator(ir).is_some_and(is_known))
}

/// Whether `op` leaves `function`.
pub fn is_return(ir: &Ir, op: Op, function: Op) -> bool {
    op.has_trait(ir, Trait::ReturnLike) && op.parent(ir) == Some(function)
}

impl FunctionGraph {
    /// The node of `value`, if that is a memref.
    pub fn node(&self, value: Value) -> Option<&Node> {
        self.node_indices.get(&value).map(|&index| &self.nodes[index])
    }

    /// The node that `node` is a view of, or else itself.
    pub fn root(&self, node: &Node) -> &Node {
        &self.nodes[node.root]
    }

    /// Gives `new` the node of the value `old`, which it replaces.
    pub fn replace_value(&mut self, old: Value, new: Value) {
        if let Some(index) = self.node_indices.remove(&old) {
            self.node_indices.insert(new, index);
        }
    }

    /// The sorted indices of the results that may stay reachable through other memory after the function returns.
    pub fn collect_captured_results(&self) -> Vec<usize> {
        let captured = self.summary.results.iter().filter(|(_, result)| result.provenance == Provenance::Captured);
        captured.map(|(&index, _)| index).collect::<BTreeSet<_>>().into_iter().collect()
    }

    fn intern(&mut self, value: Value) -> usize {
        *self.node_indices.entry(value).or_insert_with(|| {
            self.nodes.push(Node {
                value,
                source: Source::Foreign(Provenance::Captured),
                escape: Escape::None,
                predecessors: Vec::new(),
                successors: Vec::new(),
                root: 0,
                class: 0,
                ownership: Ownership::Unmanaged,
                is_forwarded: false,
                is_alias: false,
                is_managed: false,
                is_moved: false,
            });
            self.nodes.len() - 1
        })
    }

    fn node_mut(&mut self, value: Value) -> &mut Node {
        let index = self.intern(value);
        &mut self.nodes[index]
    }

    fn raise_escape(&mut self, value: Value, escape: Escape) {
        let node = self.node_mut(value);
        node.escape = node.escape.max(escape);
    }

    fn add_edge(&mut self, from: Value, to: Value) -> [usize; 2] {
        let [from, to] = [from, to].map(|value| self.intern(value));
        self.nodes[from].successors.push(to);
        self.nodes[to].predecessors.push(from);
        [to, from]
    }

    fn add_function(&mut self, ir: &Ir, function: Op, module: &ModuleAnalysis<'_>) {
        for (index, argument) in function.region(ir, 0).arguments(ir).enumerate() {
            if argument.ty(ir).is_memref(ir) {
                self.node_mut(argument).source = Source::Argument(index);
            }
        }
        // The ops whose regions may run at an unknown time, or in an unknown order.
        let mut opaque_ops = FxHashSet::default();
        function.walk(ir, WalkOrder::Pre, |op| {
            let is_nested_opaque = op != function && op.parent(ir).is_some_and(|parent| opaque_ops.contains(&parent));
            let has_opaque_regions = op.region_count(ir) > 0
                && (!op.regions(ir).all(|region| has_known_control_flow(ir, region))
                    || op != function && op.own_effects(ir).is_none());
            if is_nested_opaque || has_opaque_regions {
                if op.region_count(ir) > 0 {
                    opaque_ops.insert(op);
                }
                for operand in op.operands(ir).filter(|operand| operand.ty(ir).is_memref(ir)) {
                    self.raise_escape(operand, Escape::Captured);
                }
                if is_return(ir, op, function) {
                    self.add_opaque_return(ir, op);
                }
            } else if op != function && op.interface::<dyn FunctionLike>(ir).is_some() {
                return Walk::Skip;
            } else {
                self.regions.extend(op.regions(ir));
                if op.has_trait(ir, Trait::Terminator) {
                    self.escape_terminator_captures(ir, op);
                }
                if op.operands(ir).types().chain(op.results(ir).types()).any(|ty| ty.is_memref(ir)) {
                    self.add_op(ir, op, function, module);
                }
            }
            Walk::Advance
        });
    }

    /// The regions of `terminator` run after the frees of its block, so the memrefs of that block that they use escape.
    fn escape_terminator_captures(&mut self, ir: &Ir, terminator: Op) {
        for operand in terminator.pre_order(ir).skip(1).flat_map(|op| op.operands(ir)) {
            if operand.ty(ir).is_memref(ir) && operand.region(ir) == terminator.parent_region(ir) {
                self.raise_escape(operand, Escape::Released);
            }
        }
    }

    fn add_opaque_return(&mut self, ir: &Ir, op: Op) {
        for (index, _) in op.operands(ir).types().enumerate().filter(|(_, ty)| ty.is_memref(ir)) {
            self.summary.results.entry(index).or_default().provenance = Provenance::Captured;
        }
    }

    fn add_op(&mut self, ir: &Ir, op: Op, function: Op, module: &ModuleAnalysis<'_>) {
        let is_memref = |value: &Value| value.ty(ir).is_memref(ir);
        for value in op.operands(ir).chain(op.results(ir)).filter(is_memref) {
            self.intern(value);
        }
        if is_return(ir, op, function) {
            self.forwarding_ops.push(op);
        } else if flow::is_control_flow(ir, op) {
            self.forwarding_ops.push(op);
            for edge in flow::collect_edges(ir, op) {
                let pairs = op.operands(ir).slice(edge.operand_range).zip(edge.targets);
                for (operand, target) in pairs.filter(|(operand, _)| is_memref(operand)) {
                    self.add_edge(operand, target);
                    let node = self.node_mut(target);
                    node.source = Source::Edges;
                    node.is_forwarded = true;
                }
            }
        } else if op.is::<arith::SelectOp>(ir) {
            let result = op.result(ir, 0);
            for operand in op.operands(ir).filter(is_memref) {
                self.add_edge(operand, result);
            }
            let node = self.node_mut(result);
            node.source = Source::Edges;
            node.is_alias = true;
        } else if let Some(&callee) = module.callees.get(&op) {
            self.add_call(ir, op, callee, module);
        } else {
            self.add_memory_op(ir, op);
        }
    }

    fn add_memory_op(&mut self, ir: &Ir, op: Op) {
        let mut view_sources = Vec::new();
        for result in op.results(ir).filter(|result| result.ty(ir).is_memref(ir)) {
            self.node_mut(result).source = if let Some(source) = flow::find_view_source(ir, result) {
                let link = self.add_edge(source, result);
                self.views.push(link);
                view_sources.push(source);
                Source::Edges
            } else if op.is::<memref::AllocOp>(ir)
                || op.is::<memref::ReallocOp>(ir)
                || op.is::<bufferization::CloneOp>(ir)
            {
                if op.attribute(ir, bufferization::MANUAL_DEALLOCATION).is_some() {
                    self.raise_escape(result, Escape::Released);
                }
                Source::Allocation
            } else if op.is::<memref::AllocaOp>(ir) || op.is::<memref::GetGlobalOp>(ir) {
                Source::Foreign(Provenance::Unmanaged)
            } else if op.is::<ub::PoisonOp>(ir) {
                // It refers to no memory, so it does not keep a result that it may flow into from being owned.
                Source::Foreign(Provenance::Managed)
            } else {
                Source::Foreign(Provenance::Captured)
            };
        }
        for operand in op.operands(ir).filter(|operand| operand.ty(ir).is_memref(ir) && !view_sources.contains(operand))
        {
            match flow::classify_access(ir, op, operand) {
                Access::Read | Access::Write => {}
                Access::Release => self.raise_escape(operand, Escape::Released),
                Access::Capture => self.raise_escape(operand, Escape::Captured),
            }
        }
    }

    fn add_call(&mut self, ir: &Ir, call: Op, callee: Op, module: &ModuleAnalysis<'_>) {
        let is_memref = |(_, value): &(usize, Value)| value.ty(ir).is_memref(ir);
        let results: Vec<_> = call.results(ir).enumerate().filter(is_memref).collect();
        let summary = module.summaries.get(&callee);
        let returns_user_memref = results.iter().any(|(_, result)| module.user_memrefs.contains(result));
        for (index, operand) in call.operands(ir).enumerate().filter(is_memref) {
            let escape = match summary {
                Some(summary) => summary.arguments.get(&index).copied().unwrap_or_default(),
                None if returns_user_memref => Escape::Released,
                None => Escape::ExternalCall,
            };
            self.raise_escape(operand, escape);
        }
        let mut first_aliasing_result = None;
        for &(index, result) in &results {
            let facts = match summary {
                Some(summary) => summary.results.get(&index).cloned().unwrap_or_default(),
                None if module.user_memrefs.contains(&result) => {
                    ResultSummary { provenance: Provenance::Captured, ..ResultSummary::default() }
                }
                None => {
                    ResultSummary { may_allocate: true, aliases_results: results.len() > 1, ..ResultSummary::default() }
                }
            };
            for &argument_index in &facts.aliased_arguments {
                self.add_edge(call.operand(ir, argument_index), result);
            }
            if facts.aliases_results {
                let first = *first_aliasing_result.get_or_insert(result);
                self.add_edge(first, result);
                self.add_edge(result, first);
            }
            let node = self.node_mut(result);
            node.source = match facts.provenance {
                Provenance::Managed if facts.may_allocate => Source::Allocation,
                Provenance::Managed => Source::Edges,
                provenance => Source::Foreign(provenance),
            };
            node.is_alias = facts.aliases_results || !facts.aliased_arguments.is_empty();
            if node.is_alias {
                self.call_results.insert(result, facts);
            }
        }
    }

    /// `memref.view` shifts the aligned pointer, by which run-time checks identify an allocation. So such a view escapes
    /// if it is forwarded or returned.
    fn escape_shifted_views(&mut self, ir: &Ir, function: Op) {
        let mut is_shifted: Vec<bool> =
            self.nodes.iter().map(|node| node.value.defined_by::<memref::ViewOp>(ir).is_some()).collect();
        propagate(&mut is_shifted, |node| &self.nodes[node].successors);
        for (node, _) in self.nodes.iter_mut().zip(is_shifted).filter(|(_, is_shifted)| *is_shifted) {
            if node.is_forwarded || node.is_alias || node.value.users(ir).any(|user| is_return(ir, user, function)) {
                node.escape = node.escape.max(Escape::Released);
            }
        }
    }

    /// Decides which allocations are managed, and returns the provenance of each node.
    fn solve_escapes(&mut self, user_memrefs: &FxHashSet<Value>) -> Vec<Provenance> {
        let mut escapes: Vec<_> = self.nodes.iter().map(|node| node.escape).collect();
        propagate(&mut escapes, |node| &self.nodes[node].predecessors);
        let mut provenances = Vec::with_capacity(self.nodes.len());
        for (node, escape) in self.nodes.iter_mut().zip(escapes) {
            let provenance = match (node.source, escape) {
                (Source::Edges, _) => Provenance::Managed,
                (_, Escape::Captured) => Provenance::Captured,
                (Source::Foreign(provenance), _) => provenance,
                (_, Escape::Released) => Provenance::Unmanaged,
                (Source::Allocation, Escape::ExternalCall) if user_memrefs.contains(&node.value) => {
                    Provenance::Unmanaged
                }
                _ => Provenance::Managed,
            };
            node.escape = escape;
            node.is_managed = node.source == Source::Allocation && provenance == Provenance::Managed;
            provenances.push(provenance);
        }
        propagate(&mut provenances, |node| &self.nodes[node].successors);
        provenances
    }

    /// Sets the root, the alias class and the ownership of each node.
    fn classify(&mut self, ir: &Ir, function: Op) {
        let node_count = self.nodes.len();
        let roots = DisjointSets::partition(node_count, self.views.iter().copied());
        let edges =
            self.nodes.iter().enumerate().flat_map(|(from, node)| node.successors.iter().map(move |&to| [to, from]));
        let classes = DisjointSets::partition(node_count, edges);
        let mut has_managed = vec![false; node_count];
        let mut is_shared = vec![false; node_count];
        let mut views = vec![Vec::new(); node_count];
        for (index, node) in self.nodes.iter_mut().enumerate() {
            node.root = roots[index];
            node.class = classes[index];
            has_managed[node.class] |= node.is_managed;
            is_shared[node.class] |= node.is_alias || !node.is_managed && node.source != Source::Edges;
            views[node.root].push(node.value);
        }
        let mut dominance = Dominance::new();
        let mut moved_roots = Vec::new();
        for &op in &self.forwarding_ops {
            let operand_ranges: Vec<_> = if is_return(ir, op, function) {
                std::iter::once(0..op.operands(ir).len()).collect()
            } else {
                flow::collect_edges(ir, op).into_iter().map(|edge| edge.operand_range).collect()
            };
            let successors: Vec<_> = op.successors(ir).collect();
            for (edge_index, operand_range) in operand_ranges.into_iter().enumerate() {
                let mut forwarded_roots = FxHashSet::default();
                for node in op.operands(ir).slice(operand_range).filter_map(|operand| self.node(operand)) {
                    if is_shared[node.class] || !has_managed[node.class] {
                        continue;
                    }
                    let root = self.root(node).value;
                    let leaves_scope = op.has_trait(ir, Trait::Terminator)
                        && root.region(ir) == op.parent_region(ir)
                        && successors.get(edge_index).zip(root.block(ir)).is_none_or(|(&successor, block)| {
                            block == successor || !dominance.block_dominates(ir, block, successor)
                        });
                    if !forwarded_roots.insert(node.root) {
                        is_shared[node.class] = true;
                    } else if !leaves_scope {
                        is_shared[node.class] = successors.len() > 1 || !is_last_user(ir, op, root, &views[node.root]);
                        moved_roots.push(node.root);
                    }
                }
            }
        }
        for root in moved_roots {
            self.nodes[root].is_moved = !is_shared[classes[root]];
        }
        for node in &mut self.nodes {
            node.ownership = match (has_managed[node.class], is_shared[node.class]) {
                (false, _) => Ownership::Unmanaged,
                (true, false) => Ownership::Unique,
                (true, true) => Ownership::Shared,
            };
        }
    }

    /// Adds the facts about the arguments and results to the summary. It only grows, so that the iteration converges.
    fn extend_summary(&mut self, ir: &Ir, function: Op, provenances: &[Provenance]) {
        let mut is_from_argument = vec![false; self.nodes.len()];
        for (node_index, node) in self.nodes.iter().enumerate() {
            if let Source::Argument(index) = node.source {
                let escape = self.summary.arguments.entry(index).or_default();
                *escape = node.escape.max(*escape);
                is_from_argument[node_index] = true;
            }
        }
        propagate(&mut is_from_argument, |node| &self.nodes[node].successors);
        for &op in self.forwarding_ops.iter().filter(|&&op| is_return(ir, op, function)) {
            let operands = op.operands(ir).enumerate();
            let returned: Vec<(usize, usize)> =
                operands.filter_map(|(index, operand)| Some((index, *self.node_indices.get(&operand)?))).collect();
            let mut class_counts = FxHashMap::<usize, usize>::default();
            for &(_, node_index) in &returned {
                *class_counts.entry(self.nodes[node_index].class).or_default() += 1;
            }
            for (result_index, node_index) in returned {
                let node = &self.nodes[node_index];
                let result = self.summary.results.entry(result_index).or_default();
                result.provenance = result.provenance.max(provenances[node_index]);
                result.may_allocate |= node.ownership != Ownership::Unmanaged;
                result.aliases_results |= node.ownership == Ownership::Shared && class_counts[&node.class] > 1;
                let mut worklist = vec![node_index];
                let mut visited = FxHashSet::default();
                while let Some(index) = worklist.pop() {
                    if is_from_argument[index] && visited.insert(index) {
                        if let Source::Argument(argument_index) = self.nodes[index].source {
                            result.aliased_arguments.insert(argument_index);
                        }
                        worklist.extend(&self.nodes[index].predecessors);
                    }
                }
            }
        }
    }
}

/// Whether `op` is in the block of `root`, and every other use of `views`, which include `root`, is complete before it.
fn is_last_user(ir: &Ir, op: Op, root: Value, views: &[Value]) -> bool {
    let Some(block) = op.block(ir).filter(|&block| root.block(ir) == Some(block)) else { return false };
    let mut users = views.iter().flat_map(|view| view.users(ir));
    users.all(|user| user == op || block.ancestor_of(ir, user).is_some_and(|user| user != op && user.is_before(ir, op)))
}

/// The interprocedural state.
struct ModuleAnalysis<'a> {
    /// The callee of each `func.call`, if that is inside the op being analyzed.
    callees: FxHashMap<Op, Op>,
    /// The summary of each function that has a body.
    summaries: FxHashMap<Op, Summary>,
    user_memrefs: &'a FxHashSet<Value>,
}

/// Analyzes each function in `root` that has a body.
///
/// An external function may free or keep an allocation in `user_memrefs`, and owns a result that is in that set. It
/// borrows its other arguments, and its other results are the caller's to free.
pub fn analyze_functions(ir: &Ir, root: Op, user_memrefs: &FxHashSet<Value>) -> Vec<(Op, FunctionGraph)> {
    let has_body = |op: &Op| op.interface::<dyn FunctionLike>(ir).is_some() && function_body(ir, *op).is_some();
    let functions: Vec<Op> = root.pre_order(ir).filter(has_body).collect();
    let summaries = functions.iter().map(|&function| (function, Summary::default())).collect();
    let mut module = ModuleAnalysis { callees: FxHashMap::default(), summaries, user_memrefs };
    let mut symbol_tables = SymbolTables::new();
    let mut callers = FxHashMap::<Op, Vec<usize>>::default();
    let mut op_counts = vec![0_usize; functions.len()];
    for (function_index, function) in functions.iter().enumerate() {
        // A symbol table outside `root` may be edited by another thread.
        let can_resolve =
            *function != root && function.parent(ir).is_some_and(|parent| parent.has_trait(ir, Trait::SymbolTable));
        for op in function.pre_order(ir) {
            op_counts[function_index] += 1;
            if let Some(call) = op.cast::<func::CallOp>(ir).filter(|_| can_resolve)
                && let Some(callee) = symbol_tables.lookup_name_from(ir, op, call.callee(ir))
            {
                module.callees.insert(op, callee);
                callers.entry(callee).or_default().push(function_index);
            }
        }
    }
    // Small functions go first, so that a large caller is not analyzed again for each of its callees.
    let mut worklist: BTreeSet<(usize, usize)> = op_counts.iter().copied().zip(0..).collect();
    let mut graphs: Vec<_> = functions.iter().map(|_| FunctionGraph::default()).collect();
    while let Some((_, function_index)) = worklist.pop_first() {
        let function = functions[function_index];
        let mut graph = FunctionGraph { summary: module.summaries[&function].clone(), ..FunctionGraph::default() };
        graph.add_function(ir, function, &module);
        graph.escape_shifted_views(ir, function);
        let provenances = graph.solve_escapes(user_memrefs);
        graph.classify(ir, function);
        graph.extend_summary(ir, function, &provenances);
        if module.summaries[&function] != graph.summary {
            module.summaries.insert(function, graph.summary.clone());
            worklist.extend(callers.get(&function).into_iter().flatten().map(|&caller| (op_counts[caller], caller)));
        }
        graphs[function_index] = graph;
    }
    functions.into_iter().zip(graphs).collect()
}

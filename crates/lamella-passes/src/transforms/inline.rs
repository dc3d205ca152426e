//! `inline`: replaces calls with the bodies of their callees, bottom-up over the call graph.

use lamella_core::support::Shared;
use std::collections::VecDeque;
use std::sync::Arc;

use lamella_core::interfaces::{Call, Callee, Inlining, LoopLike, RegionBranch};
use lamella_core::symbols::symbol_uses_in;
use lamella_core::verify::verify_alone;
use lamella_core::{
    Builder, Diagnostic, InsertPoint, Ir, Location, Mapping, Op, Region, Severity, SymbolTables, Trait, ValueList,
    ensure,
};
use rustc_hash::{FxHashMap, FxHashSet};

use super::symbols::is_discardable;
use crate::manager::{Pass, PassContext, PassInfo, PassManager, PassResult, Pipeline};

pub const INFO: PassInfo = PassInfo {
    name: "inline",
    summary: "Replace calls with the bodies of their callees",
    options: &[
        ("default-pipeline", "canonicalize", "The pipeline to run on each callable between iterations"),
        ("growth-limit", "131072", "The most ops to copy in all, beyond 16 for each op of the input"),
        ("inlining-threshold", "4294967295", "The largest size of a callee, in percent of its caller"),
        ("max-iterations", "4", "The most iterations on one callable"),
        ("op-pipelines", "", "The pipelines to run on the callables of some op names instead"),
    ],
    create: |options| {
        let (mut default, mut special) = (Pipeline::new(Pipeline::ANY), Pipeline::new(Pipeline::ANY));
        default.append(options.text("default-pipeline"), options.registry)?;
        special.append(&options.list("op-pipelines").join(","), options.registry)?;
        let special = special.steps.into_iter().filter_map(|step| match step {
            crate::manager::Step::Nested(pipeline) => Some(pipeline),
            _ => None,
        });
        let cleanups = special
            .chain([default])
            .map(|pipeline| PassManager { verifies: false, ..PassManager::new(pipeline) })
            .collect();
        Ok(Arc::new(Inliner {
            cleanups,
            threshold: options.get("inlining-threshold")?,
            max_iterations: options.get("max-iterations")?,
            growth_limit: options.get("growth-limit")?,
        }))
    },
};

/// How many ops may be copied for each op of the input, in addition to the option `growth-limit`.
const GROWTH_FACTOR: u64 = 16;
/// The most ops of a callee without calls that is inlined even when the growth limit has been reached.
const MAX_TRIVIAL_OP_COUNT: u64 = 32;
/// The most functions in a call cycle whose members are inlined.
const MAX_CYCLE_SIZE: usize = 8;
/// The most bytes that inlining adds to the stack frame of a caller that is not recursive.
const MAX_STACK_GROWTH: u64 = 64 << 10;

struct Inliner {
    cleanups: Vec<PassManager>,
    threshold: u32,
    max_iterations: u32,
    growth_limit: u64,
}

fn find_interface(ir: &Ir, op: Op) -> Option<Shared<dyn Inlining>> {
    op.name(ir).dialect(ir)?.interface()
}

/// A call by name of a callable that has a body.
#[derive(Clone, Copy)]
struct CallSite {
    call: Op,
    callee: Op,
}

/// The call sites in `op`.
fn collect_calls(ir: &Ir, tables: &mut SymbolTables, op: Op) -> Vec<CallSite> {
    let resolve = |call: Op| {
        let Callee::Symbol(name) = call.interface::<dyn Call>(ir)?.callee(ir, call) else { return None };
        let callee = tables.lookup_from(ir, call, name).filter(|callee| callee.callable_body(ir).is_some())?;
        Some(CallSite { call, callee })
    };
    op.pre_order(ir).filter_map(resolve).collect()
}

fn count_nested_ops(ir: &Ir, op: Op) -> u64 {
    op.pre_order(ir).count() as u64 - 1
}

struct CallGraph {
    /// The callables, each after those that it calls, unless they are in one cycle.
    post_order: Vec<Op>,
    /// For each recursive callable, the size of its strongly connected component.
    cycle_sizes: FxHashMap<Op, usize>,
}

impl CallGraph {
    /// Kosaraju's algorithm on the callables in `root`.
    fn build(ir: &Ir, tables: &mut SymbolTables, root: Op) -> Self {
        let callables = root.pre_order(ir).filter(|&op| op.is_callable(ir) && op.callable_body(ir).is_some());
        let mut stack: Vec<_> = callables.map(|op| (op, false)).collect();
        stack.reverse();
        let mut post_order = Vec::new();
        let mut visited = FxHashSet::default();
        let mut callers = FxHashMap::<Op, Vec<Op>>::default();
        while let Some((op, is_finished)) = stack.pop() {
            if is_finished {
                post_order.push(op);
            } else if visited.insert(op) {
                stack.push((op, true));
                for site in
                    collect_calls(ir, tables, op).into_iter().rev().filter(|site| root.contains(ir, site.callee))
                {
                    callers.entry(site.callee).or_default().push(op);
                    stack.push((site.callee, false));
                }
            }
        }
        visited.clear();
        let mut cycle_sizes = FxHashMap::default();
        for &start in post_order.iter().rev() {
            let mut component = Vec::new();
            let mut worklist = vec![start];
            while let Some(op) = worklist.pop() {
                if visited.insert(op) {
                    component.push(op);
                    worklist.extend(callers.get(&op).into_iter().flatten());
                }
            }
            if component.len() > 1 || callers.get(&start).is_some_and(|callers| callers.contains(&start)) {
                cycle_sizes.extend(component.iter().map(|&op| (op, component.len())));
            }
        }
        Self { post_order, cycle_sizes }
    }
}

/// What inlining a callable costs.
struct CalleeSummary {
    op_count: u64,
    stack_size: u64,
    hoisted_stack_size: u64,
    callees: FxHashSet<Op>,
}

impl CalleeSummary {
    fn compute(ir: &Ir, tables: &mut SymbolTables, callee: Op) -> Self {
        let stack_sizes = callee.pre_order(ir).filter_map(|op| Some(find_interface(ir, op)?.stack_size(ir, op)));
        Self {
            op_count: count_nested_ops(ir, callee),
            stack_size: stack_sizes.fold(0, u64::saturating_add),
            hoisted_stack_size: find_interface(ir, callee).map_or(0, |rules| rules.hoisted_stack_size(ir, callee)),
            callees: collect_calls(ir, tables, callee).into_iter().map(|site| site.callee).collect(),
        }
    }
}

/// The state of one run of the pass.
struct InlinerState {
    tables: SymbolTables,
    cycle_sizes: FxHashMap<Op, usize>,
    summaries: FxHashMap<Op, CalleeSummary>,
    inlined_callees: FxHashSet<Op>,
    /// How many more ops may be copied.
    op_budget: u64,
    /// How many more bytes may be added to the stack frame of the current caller.
    stack_budget: u64,
    /// The location of the first call that `op_budget` kept from being inlined.
    first_call_over_budget: Option<Location>,
}

impl Pass for Inliner {
    fn run(&self, ir: &mut Ir, root: Op, context: &mut PassContext) -> PassResult {
        ensure!(
            ir,
            root,
            root.has_trait(ir, Trait::SymbolTable),
            "is not a symbol table, so its calls cannot be inlined"
        );
        let mut tables = SymbolTables::new();
        let CallGraph { post_order, cycle_sizes } = CallGraph::build(ir, &mut tables, root);
        let mut dead_callables = collect_unused(ir, &mut tables, root, &post_order, false);
        let skipped: FxHashSet<Op> = dead_callables.iter().copied().collect();
        let mut state = InlinerState {
            tables,
            cycle_sizes,
            summaries: FxHashMap::default(),
            inlined_callees: FxHashSet::default(),
            op_budget: self.growth_limit.saturating_add(GROWTH_FACTOR * count_nested_ops(ir, root)),
            stack_budget: 0,
            first_call_over_budget: None,
        };
        for &caller in post_order.iter().filter(|caller| !skipped.contains(caller)) {
            state.stack_budget = if state.cycle_sizes.contains_key(&caller) { 0 } else { MAX_STACK_GROWTH };
            for _ in 0..self.max_iterations {
                let name = caller.name(ir).text(ir);
                let cleanup =
                    self.cleanups.iter().find(|manager| [name, Pipeline::ANY].contains(&&*manager.pipeline.anchor));
                if let Some(cleanup) = cleanup.filter(|_| caller.has_trait(ir, Trait::IsolatedFromAbove)) {
                    cleanup.run(ir, caller, &mut String::new())?;
                }
                if !self.inline_calls(ir, &mut state, caller) {
                    break;
                }
            }
            state.summaries.remove(&caller);
        }
        if let Some(location) = state.first_call_over_budget {
            let message =
                format!("the call is not inlined, since that would exceed growth-limit = {}", self.growth_limit);
            context.emit(Diagnostic::new(Severity::Warning, location, message));
        }
        // A callable that has lost its users without being inlined is left for `symbol-dce`.
        let inlined: Vec<Op> =
            post_order.into_iter().filter(|op| state.inlined_callees.contains(op) && op.is_live(ir)).collect();
        dead_callables.extend(collect_unused(ir, &mut state.tables, root, &inlined, true));
        for op in dead_callables {
            if op.is_live(ir) {
                ir.erase(op);
            }
        }
        Ok(())
    }
}

impl Inliner {
    /// Inlines the calls in `caller`, and those that this brings in. Returns whether there was one.
    fn inline_calls(&self, ir: &mut Ir, state: &mut InlinerState, caller: Op) -> bool {
        // Each call comes with the callees that it was inlined from, so that recursion ends.
        let mut worklist: VecDeque<_> =
            collect_calls(ir, &mut state.tables, caller).into_iter().map(|site| (site, vec![caller])).collect();
        // A body with several blocks splits the caller's. From the back, each op after a call moves only once.
        if self.threshold == u32::MAX {
            let splits_block = |callee: Op| callee.callable_body(ir).is_some_and(|body| body.block_count(ir) > 1);
            if worklist.iter().filter(|(site, _)| splits_block(site.callee)).count() > 1 {
                worklist.make_contiguous().reverse();
            }
        }
        let mut caller_op_count = if worklist.is_empty() { 0 } else { count_nested_ops(ir, caller) };
        let mut has_changed = false;
        while let Some((site, mut history)) = worklist.pop_front() {
            let CallSite { call, callee } = site;
            if history.contains(&callee) || state.cycle_sizes.get(&callee).is_some_and(|&size| size > MAX_CYCLE_SIZE) {
                continue;
            }
            let summary =
                state.summaries.entry(callee).or_insert_with(|| CalleeSummary::compute(ir, &mut state.tables, callee));
            let is_recursive = summary.callees.contains(&callee) || summary.callees.contains(&caller);
            let is_trivial = summary.op_count <= MAX_TRIVIAL_OP_COUNT && summary.callees.is_empty();
            let is_below_threshold = self.threshold == u32::MAX
                || self.threshold > 0 && summary.op_count * 100 / caller_op_count.max(1) <= self.threshold.into();
            // A call releases its stack allocations when it returns, and an inlined body does not.
            let stack_growth = summary.stack_size.saturating_add(summary.hoisted_stack_size);
            let fits_stack =
                stack_growth <= state.stack_budget && (summary.stack_size == 0 || runs_once(ir, call, caller));
            let is_profitable = !is_recursive && is_below_threshold && fits_stack;
            let is_over_budget = !is_trivial && summary.op_count > state.op_budget;
            if is_over_budget && state.first_call_over_budget.is_some() {
                continue;
            }
            let Some(body) = callee.callable_body(ir).filter(|&body| is_profitable && can_inline(ir, site, body))
            else {
                continue;
            };
            if is_over_budget {
                state.first_call_over_budget = Some(call.location(ir));
                continue;
            }
            let Some(inlined_ops) = inline_body(ir, site, body) else { continue };
            if !is_trivial {
                state.op_budget -= summary.op_count;
            }
            state.stack_budget -= stack_growth;
            caller_op_count = (caller_op_count + summary.op_count).saturating_sub(2);
            has_changed = true;
            history.push(callee);
            state.inlined_callees.insert(callee);
            for op in inlined_ops {
                worklist
                    .extend(collect_calls(ir, &mut state.tables, op).into_iter().map(|site| (site, history.clone())));
            }
        }
        has_changed
    }
}

/// Whether `call` is known to run at most once for each call of `caller`.
fn runs_once(ir: &Ir, call: Op, caller: Op) -> bool {
    std::iter::once(call).chain(call.ancestors(ir)).take_while(|&op| op != caller).all(|op| {
        let is_conditional =
            op.interface::<dyn RegionBranch>(ir).is_some() && op.interface::<dyn LoopLike>(ir).is_none();
        (op == call || is_conditional) && op.block(ir).is_some_and(|block| block.is_entry(ir))
    })
}

/// Whether `region`, which belongs to `parent`, may have several blocks.
fn allows_several_blocks(ir: &Ir, parent: Op, region: Region) -> bool {
    let groups = &parent.model(ir).regions;
    let group = groups.get(region.number(ir)).or(groups.last());
    !parent.might_have_trait(ir, Trait::SingleBlock) && group.is_none_or(|group| *group.block_count.end() > 1)
}

fn can_inline(ir: &Ir, CallSite { call, callee }: CallSite, body: Region) -> bool {
    let (Some(rules), Some(region), Some(parent), Some(interface)) =
        (find_interface(ir, call), call.parent_region(ir), call.parent(ir), call.interface::<dyn Call>(ir))
    else {
        return false;
    };
    let mut exits =
        body.blocks(ir).filter_map(|block| block.last_op(ir)).filter(|last| last.has_trait(ir, Trait::ReturnLike));
    let is_single_block =
        body.block_count(ir) == 1 && body.ops(ir).last().is_some_and(|last| last.has_trait(ir, Trait::ReturnLike));
    let allows_blocks = parent.name(ir) == callee.name(ir) || allows_several_blocks(ir, parent, region);
    // The symbols that the body names would resolve differently in another table.
    let has_same_table = call.ancestors(ir).find(|outer| outer.has_trait(ir, Trait::SymbolTable)) == callee.parent(ir);
    let can_inline_op = |op: Op| {
        find_interface(ir, op).is_some_and(|rules| {
            rules.can_inline_op(ir, op, region) && (is_single_block || !rules.needs_verification(ir, op, region))
        }) && (has_same_table || op.symbol_references(ir).is_empty())
    };
    !call.has_trait(ir, Trait::Terminator)
        && (is_single_block || allows_blocks && rules.branch_builder().is_some())
        && rules.can_inline_call(ir, call, callee)
        && find_interface(ir, parent).is_some_and(|outer| outer.can_inline_into(ir, region, body))
        && body.nested_ops(ir).all(can_inline_op)
        && interface.arguments(ir, call).types().eq(body.arguments(ir).types())
        && exits.all(|exit| exit.operands(ir).types().eq(call.results(ir).types()))
}

/// Whether `op`, which was inlined into `destination`, is valid there or could be made so.
fn legalize_op(ir: &mut Ir, op: Op, destination: Region) -> bool {
    match find_interface(ir, op) {
        Some(rules) if rules.needs_verification(ir, op, destination) && verify_alone(ir, op).is_err() => {
            rules.legalize_op(ir, op);
            verify_alone(ir, op).is_ok()
        }
        _ => true,
    }
}

/// Replaces `call` with a copy of `body`, and returns the ops that are directly in the copy.
///
/// If the copy does not verify at that position, this changes nothing and returns `None`.
fn inline_body(ir: &mut Ir, CallSite { call, callee }: CallSite, body: Region) -> Option<Vec<Op>> {
    let block = call.block(ir)?;
    let region = call.parent_region(ir)?;
    let site = call.location(ir);
    let copy = ir.create_region();
    let mut mapping = Mapping::default();
    let arguments =
        call.interface::<dyn Call>(ir).map(|interface| interface.arguments(ir, call).to_list()).unwrap_or_default();
    mapping.map_values(body.arguments(ir), arguments);
    ir.clone_region(body, copy, None, &mut mapping);
    for op in copy.nested_ops(ir).filter(|_| site != Location::UNKNOWN).collect::<Vec<_>>() {
        ir.set_location(op, Location::call_site(ir, op.location(ir), site));
    }
    find_interface(ir, call)?.transform_inlined_body(ir, call, callee, copy);
    let (exits, ops): (Vec<Op>, Vec<Op>) = copy.ops(ir).partition(|op| op.has_trait(ir, Trait::ReturnLike));
    let entry = copy.entry(ir)?;
    let results: ValueList = if let (&[exit], 1) = (&exits[..], copy.block_count(ir)) {
        let results = exit.operands(ir).to_list();
        ir.erase(exit);
        ir.inline_block(entry, InsertPoint::Before(call), &[]);
        let inlined_ops: Vec<Op> = ops.iter().flat_map(|op| op.pre_order(ir)).collect();
        if !inlined_ops.into_iter().all(|op| legalize_op(ir, op, region)) {
            for op in ops.into_iter().rev() {
                ir.erase(op);
            }
            ir.clear_region(copy);
            return None;
        }
        results
    } else {
        let rest = ir.split_block(InsertPoint::Before(call));
        let branch = find_interface(ir, call).and_then(|rules| rules.branch_builder());
        for (exit, branch) in exits.into_iter().zip(branch.into_iter().cycle()) {
            let values = exit.operands(ir).to_list();
            branch(&mut Builder::before(ir, exit), rest, &values);
            ir.erase(exit);
        }
        ir.move_blocks(copy, region, Some(rest));
        ir.inline_block(entry, InsertPoint::End(block), &[]);
        call.results(ir).type_list().into_iter().map(|ty| ir.add_argument(rest, ty, site)).collect()
    };
    ir.replace_op(call, &results);
    ir.clear_region(copy);
    Some(ops)
}

/// The discardable `callables` that have no uses. With `is_transitive`, uses by others in the result do not count.
fn collect_unused(ir: &Ir, tables: &mut SymbolTables, root: Op, callables: &[Op], is_transitive: bool) -> Vec<Op> {
    let closed: FxHashMap<Op, bool> = root.symbol_tables(ir, root.block(ir).is_none()).into_iter().collect();
    let mut used_by = |ir: &Ir, op: Op| -> Vec<Op> {
        symbol_uses_in(ir, op)
            .into_iter()
            .filter_map(|found| tables.lookup_from(ir, found.user, found.reference))
            .collect()
    };
    let mut counts = FxHashMap::<Op, usize>::default();
    let table_ops = closed.keys().flat_map(|table| table.regions(ir)).flat_map(|region| region.ops(ir));
    for symbol in table_ops.flat_map(|op| used_by(ir, op)) {
        *counts.entry(symbol).or_default() += 1;
    }
    let mut dead = Vec::new();
    for &op in callables.iter().rev() {
        let is_closed = op.parent(ir).and_then(|table| closed.get(&table).copied());
        if counts.get(&op).is_none_or(|&count| count == 0)
            && is_closed.is_some_and(|is_closed| is_discardable(ir, op, is_closed))
        {
            for symbol in if is_transitive { used_by(ir, op) } else { Vec::new() } {
                counts.entry(symbol).and_modify(|count| *count = count.saturating_sub(1));
            }
            dead.push(op);
        }
    }
    dead
}

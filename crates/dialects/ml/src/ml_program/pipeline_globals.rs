//! `mlprogram-pipeline-globals`: forwards the values of globals within a block, and erases overwritten stores.

use lamella_core::interfaces::{Call, Callee};
use lamella_core::{Block, Ir, Op, SymbolTables, Trait, Value};
use rustc_hash::{FxHashMap, FxHashSet};

use super::ops::lookup_symbol;
use super::{GlobalLoadConstOp, GlobalLoadGraphOp, GlobalLoadOp, GlobalOp, GlobalStoreGraphOp, GlobalStoreOp};

/// The globals that some ops may access. A global is reached only through its symbol.
#[derive(Default, Clone)]
struct Accesses {
    loaded: FxHashSet<Op>,
    stored: FxHashSet<Op>,
    /// Whether they run code that is not visible, which may call any public function.
    is_unknown: bool,
}

impl Accesses {
    /// Adds `other`, and returns whether that changed anything.
    fn merge(&mut self, other: &Self) -> bool {
        let measure = |accesses: &Self| (accesses.loaded.len(), accesses.stored.len(), accesses.is_unknown);
        let before = measure(self);
        self.loaded.extend(&other.loaded);
        self.stored.extend(&other.stored);
        self.is_unknown |= other.is_unknown;
        before != measure(self)
    }
}

struct GlobalPipeliner {
    tables: SymbolTables,
    /// What each function inside the root accesses, including through the functions that it calls.
    summaries: FxHashMap<Op, Accesses>,
}

/// Within each block inside `root`, replaces a load of a global whose value is known, and erases a store that is
/// overwritten before any load.
pub fn pipeline_globals(ir: &mut Ir, root: Op) {
    let mut pipeliner = GlobalPipeliner { tables: SymbolTables::new(), summaries: FxHashMap::default() };
    pipeliner.summarize_functions(ir, root);
    let ordered_ops = root.pre_order(ir).filter(|op| !op.might_have_trait(ir, Trait::GraphRegions));
    let blocks: Vec<_> = ordered_ops.flat_map(|op| op.regions(ir)).flat_map(|region| region.blocks(ir)).collect();
    for block in blocks {
        pipeliner.optimize_block(ir, block);
    }
}

impl GlobalPipeliner {
    /// What `scope` and the ops inside it access directly. The functions that they refer to are added to `callees`.
    fn collect_accesses(&mut self, ir: &Ir, scope: Op, callees: &mut Vec<Op>) -> Accesses {
        let mut accesses = Accesses::default();
        for op in scope.pre_order(ir) {
            if let Some(call) = op.interface::<dyn Call>(ir) {
                accesses.is_unknown |= matches!(call.callee(ir, op), Callee::Value(_));
            }
            for reference in op.symbol_references(ir) {
                match lookup_symbol(ir, op, reference, &mut self.tables) {
                    Some(global) if global.is::<GlobalOp>(ir) => {
                        if !op.is::<GlobalStoreOp>(ir) && !op.is::<GlobalStoreGraphOp>(ir) {
                            accesses.loaded.insert(global);
                        }
                        if !op.is::<GlobalLoadOp>(ir)
                            && !op.is::<GlobalLoadGraphOp>(ir)
                            && !op.is::<GlobalLoadConstOp>(ir)
                        {
                            accesses.stored.insert(global);
                        }
                    }
                    Some(function) if function.is_callable(ir) => callees.push(function),
                    Some(_) => {}
                    None => accesses.is_unknown = true,
                }
            }
        }
        accesses
    }

    fn summarize_functions(&mut self, ir: &Ir, root: Op) {
        let mut pending: Vec<_> = root.pre_order(ir).filter(|op| op.callable_body(ir).is_some()).collect();
        let defined: FxHashSet<_> = pending.iter().copied().collect();
        let mut callers: FxHashMap<Op, Vec<Op>> = FxHashMap::default();
        for &function in &pending {
            let mut callees = Vec::new();
            let mut accesses = self.collect_accesses(ir, function, &mut callees);
            for callee in callees {
                accesses.is_unknown |= !defined.contains(&callee);
                callers.entry(callee).or_default().push(function);
            }
            self.summaries.insert(function, accesses);
        }
        while let Some(callee) = pending.pop() {
            let accesses = self.summaries[&callee].clone();
            for &caller in callers.get(&callee).into_iter().flatten() {
                if self.summaries.entry(caller).or_default().merge(&accesses) {
                    pending.push(caller);
                }
            }
        }
    }

    fn optimize_block(&mut self, ir: &mut Ir, block: Block) {
        let mut values: FxHashMap<Op, Value> = FxHashMap::default();
        let mut unread_stores: FxHashMap<Op, GlobalStoreOp> = FxHashMap::default();
        for op in block.ops(ir).collect::<Vec<_>>() {
            if let Some(load) = op.cast::<GlobalLoadOp>(ir)
                && let Some(global) = lookup_symbol(ir, op, load.global(ir), &mut self.tables)
            {
                let value = *values.entry(global).or_insert(load.result(ir));
                if value != load.result(ir) {
                    ir.replace_op(op, &[value]);
                }
            } else if let Some(store) = op.cast::<GlobalStoreOp>(ir)
                && let Some(global) = lookup_symbol(ir, op, store.global(ir), &mut self.tables)
            {
                values.insert(global, store.value(ir));
                if let Some(overwritten) = unread_stores.insert(global, store) {
                    ir.replace_op(overwritten, &[]);
                }
            } else if !values.is_empty() {
                let mut callees = Vec::new();
                let mut accesses = self.collect_accesses(ir, op, &mut callees);
                for callee in callees {
                    match self.summaries.get(&callee) {
                        Some(summary) => _ = accesses.merge(summary),
                        None => accesses.is_unknown = true,
                    }
                }
                if accesses.is_unknown {
                    values.clear();
                    unread_stores.clear();
                }
                for global in &accesses.stored {
                    values.remove(global);
                }
                // A store that may be conditional leaves the earlier value for the next load.
                for global in accesses.loaded.union(&accesses.stored) {
                    unread_stores.remove(global);
                }
            }
        }
    }
}

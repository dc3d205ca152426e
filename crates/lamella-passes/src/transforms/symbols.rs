//! `symbol-dce` and `symbol-privatize`

use std::sync::Arc;

use lamella_core::symbols::{Visibility, symbol_uses_in};
use lamella_core::{Ir, Op, SymbolTables, Trait, ensure};
use rustc_hash::FxHashSet;

use crate::manager::{Pass, PassContext, PassInfo, PassResult, Statistic};

fn require_table(ir: &Ir, op: Op) -> PassResult {
    ensure!(ir, op, op.has_trait(ir, Trait::SymbolTable), "is not a symbol table, so symbol-dce cannot run on it");
    Ok(())
}

/// Whether the symbol `op` may go once nothing that is known uses it. `is_closed` says that all its uses are known.
pub fn is_discardable(ir: &Ir, op: Op, is_closed: bool) -> bool {
    op.is_symbol(ir)
        && match op.visibility(ir) {
            Visibility::Public => false,
            Visibility::Private => true,
            Visibility::Nested => is_closed,
        }
}

const ERASED_SYMBOLS: Statistic = Statistic { name: "num-dce'd", description: "Unused symbols erased" };

pub struct SymbolDce;

impl Pass for SymbolDce {
    fn run(&self, ir: &mut Ir, op: Op, context: &mut PassContext) -> PassResult {
        require_table(ir, op)?;
        context.add_statistic(ERASED_SYMBOLS, erase_dead_symbols(ir, op));
        Ok(())
    }
}

/// Returns how many there were.
fn erase_dead_symbols(ir: &mut Ir, root: Op) -> u64 {
    let (tables, mut lookup) = (root.symbol_tables(ir, root.block(ir).is_none()), SymbolTables::new());
    let mut dead = FxHashSet::default();
    let mut pending = Vec::new();
    for &(table, is_closed) in &tables {
        // What a hidden table holds is hidden too, whatever it says of itself.
        let is_hidden = table
            .ancestors(ir)
            .take_while(|&outer| outer != root)
            .any(|outer| !outer.is_symbol(ir) || outer.visibility(ir) == Visibility::Private);
        for op in table.region(ir, 0).ops(ir) {
            if is_discardable(ir, op, is_closed && is_hidden)
                || is_hidden && op.is_symbol(ir) && op.visibility(ir) != Visibility::Public
            {
                dead.insert(op);
            } else {
                pending.push(op);
            }
        }
    }
    while let Some(op) = pending.pop() {
        let own = op.symbol_references(ir).into_iter().map(|reference| (op, reference));
        let inner = if op.has_trait(ir, Trait::SymbolTable) { Vec::new() } else { symbol_uses_in(ir, op) };
        for (_, reference) in own.chain(inner.iter().map(|found| (found.user, found.reference))) {
            let path = op.parent(ir).and_then(|table| lookup.lookup_path(ir, table, reference));
            pending.extend(path.into_iter().flatten().filter(|symbol| dead.remove(symbol)));
        }
    }
    for &op in &dead {
        if op.is_live(ir) {
            ir.erase(op);
        }
    }
    dead.len() as u64
}

pub const PRIVATIZE: PassInfo = PassInfo {
    name: "symbol-privatize",
    summary: "Make symbols private",
    options: &[("exclude", "", "The symbols that stay as they are")],
    create: |options| {
        let excluded = options.list("exclude");
        Ok(Arc::new(move |ir: &mut Ir, root: Op| {
            let is_included = |op: &Op| {
                op.is_symbol(ir)
                    && op.symbol_name(ir).is_some_and(|name| excluded.iter().all(|kept| name.text(ir) != kept))
            };
            let symbols: Vec<Op> = root.regions(ir).flat_map(|region| region.ops(ir)).filter(is_included).collect();
            symbols.into_iter().for_each(|op| ir.set_visibility(op, Visibility::Private));
            Ok(())
        }))
    },
};

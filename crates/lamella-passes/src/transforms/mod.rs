//! The passes that work on any dialect.

mod canonicalize;
mod cleanup;
mod cse;
mod dead_values;
mod duplicates;
mod graph;
mod inline;
mod licm;
mod sccp;
mod sink;
mod symbols;

use std::sync::Arc;

pub use canonicalize::Canonicalize;
pub use cleanup::reconcile_casts;
pub use cse::eliminate_common_subexpressions;
pub use duplicates::{MergeableFunction, eliminate_duplicate_functions};
pub use graph::{GraphOptions, to_dot};
use lamella_core::{Ir, Op, Trait};
pub use sink::{AffineOperandUser, sink_into_conditional_regions};

use crate::manager::{Pass, PassInfo, PassRegistry};
use crate::memory_slot;

/// A pass that has no options and cannot fail.
pub fn infallible(run: fn(&mut Ir, Op)) -> Result<Arc<dyn Pass>, String> {
    Ok(Arc::new(move |ir: &mut Ir, op| {
        run(ir, op);
        Ok(())
    }))
}

/// The ops directly inside `op` that are isolated from above, and can therefore be worked on apart.
fn isolated_children(ir: &Ir, op: Op) -> Vec<Op> {
    op.regions(ir)
        .flat_map(|region| region.ops(ir))
        .filter(|child| child.has_trait(ir, Trait::IsolatedFromAbove))
        .collect()
}

/// Every pass of this crate.
pub fn registry() -> PassRegistry {
    let plain = |name, summary, create| PassInfo { name, summary, options: &[], create };
    let mut registry = PassRegistry::default();
    registry
        .insert(canonicalize::INFO)
        .insert(plain("cse", "Reuse the results of equal ops", |_| Ok(Arc::new(cse::Cse))))
        .insert(plain("control-flow-sink", "Move ops into the conditional regions that use them", |_| {
            Ok(Arc::new(sink::ControlFlowSink))
        }))
        .insert(plain("duplicate-function-elimination", "Merge functions that differ only in name", |_| {
            infallible(eliminate_duplicate_functions)
        }))
        .insert(memory_slot::MEM2REG)
        .insert(memory_slot::SROA)
        .insert(graph::INFO)
        .insert(inline::INFO)
        .insert(plain("loop-invariant-code-motion", "Move invariant ops out of loops", |_| infallible(licm::run)))
        .insert(cleanup::STATISTICS)
        .insert(plain("reconcile-unrealized-casts", "Remove casts that cancel out", |_| {
            infallible(cleanup::reconcile_casts)
        }))
        .insert(dead_values::INFO)
        .insert(plain("sccp", "Propagate constants along the paths that can run", |_| infallible(sccp::run)))
        .insert(plain("strip-debuginfo", "Forget all locations", |_| infallible(cleanup::strip_locations)))
        .insert(plain("symbol-dce", "Remove unused private symbols", |_| Ok(Arc::new(symbols::SymbolDce))))
        .insert(symbols::PRIVATIZE);
    registry
}

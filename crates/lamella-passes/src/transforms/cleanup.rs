//! The small passes: `strip-debuginfo`, `reconcile-unrealized-casts` and `print-op-stats`.

use std::collections::BTreeMap;
use std::io::Write;
use std::sync::Arc;

use lamella_core::builtin::UnrealizedConversionCastOp;
use lamella_core::{Ir, Location, Op, Value};
use rustc_hash::FxHashSet;

use crate::manager::PassInfo;

pub fn strip_locations(ir: &mut Ir, root: Op) {
    for op in root.post_order(ir) {
        ir.set_location(op, Location::UNKNOWN);
        let arguments: Vec<Value> =
            op.regions(ir).flat_map(|region| region.blocks(ir)).flat_map(|block| block.arguments(ir)).collect();
        arguments.into_iter().for_each(|argument| ir.set_argument_location(argument, Location::UNKNOWN));
    }
}

/// Removes the `unrealized_conversion_cast`s inside `root` that cancel out or are unused.
pub fn reconcile_casts(ir: &mut Ir, root: Op) {
    let is_cast = |ir: &Ir, op: &Op| op.is::<UnrealizedConversionCastOp>(ir);
    let mut casts: Vec<Op> = root.pre_order(ir).filter(|op| is_cast(ir, op)).collect();
    for &cast in &casts {
        let previous = |op: &Op| {
            op.operands(ir)
                .next()?
                .defining_op(ir)
                .filter(|earlier| is_cast(ir, earlier) && earlier.results(ir).eq(op.operands(ir)))
        };
        let mut seen = FxHashSet::default();
        let mut chain = std::iter::successors(Some(cast), previous).take_while(|&op| seen.insert(op));
        let Some(first) = chain.find(|op| op.operands(ir).types().eq(cast.results(ir).types())) else { continue };
        for (old, new) in cast.results(ir).zip(first.operands(ir)).collect::<Vec<_>>() {
            ir.replace_all_uses(old, new);
        }
    }
    while let Some(cast) = casts.pop() {
        if cast.is_live(ir) && cast.is_unused(ir) {
            casts.extend(cast.operands(ir).filter_map(|operand| operand.defining_op(ir)).filter(|op| is_cast(ir, op)));
            ir.erase(cast);
        }
    }
}

pub const STATISTICS: PassInfo = PassInfo {
    name: "print-op-stats",
    summary: "Count the ops of each name, on standard error",
    options: &[("json", "false", "Write JSON rather than a table")],
    create: |options| {
        let as_json = options.get("json")?;
        Ok(Arc::new(move |ir: &mut Ir, root| {
            _ = std::io::stderr().write_all(statistics(ir, root, as_json).as_bytes());
            Ok(())
        }))
    },
};

fn statistics(ir: &Ir, root: Op, as_json: bool) -> String {
    let mut counts = BTreeMap::<&str, usize>::new();
    root.pre_order(ir).for_each(|op| *counts.entry(op.name(ir).text(ir)).or_default() += 1);
    if as_json {
        let entries: Vec<_> = counts.iter().map(|(name, count)| format!("  {name:?} : {count}")).collect();
        return format!("{{\n{}\n}}\n", entries.join(",\n"));
    }
    let rows: Vec<_> = counts.iter().map(|(name, count)| (name.split_once('.').unwrap_or(("", name)), count)).collect();
    let (left, right) =
        rows.iter().fold((0, 0), |(left, right), ((dialect, op), _)| (dialect.len().max(left), op.len().max(right)));
    let row = |((dialect, op), count): &((&str, &str), _)| {
        format!("  {dialect:>left$}{}{op:<right$} , {count}\n", if dialect.is_empty() { ' ' } else { '.' })
    };
    format!("Operations encountered:\n-----------------------\n{}", rows.iter().map(row).collect::<String>())
}

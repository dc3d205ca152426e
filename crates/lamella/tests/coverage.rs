//! Every canonicalization pattern takes effect in a file of `tests/mlir/canonicalize`.

use std::collections::BTreeSet;
use std::sync::{Arc, Mutex};

use lamella::OpName;
use lamella::model::Pattern;
use lamella::passes::rewrite::{GreedyConfig, PatternSet, RegionSimplification, apply_greedily};
use lamella::prelude::*;
use lamella::syntax::{Source, parse_module};

#[test]
fn every_pattern_has_a_case() {
    let ir = &mut Ir::new(&lamella::context());
    ir.allow_unregistered_dialects(true);
    let unapplied = Arc::new(Mutex::new(BTreeSet::new()));
    let mut patterns = PatternSet::new();
    for dialect in ir.available_dialects() {
        let of_ops = dialect.ops().flat_map(|op| op.patterns.iter().map(move |pattern| (Some(op), pattern)));
        for (op, pattern) in of_ops.chain(dialect.patterns.iter().map(|pattern| (None, pattern))) {
            let key = format!("{}: {}", dialect.name, pattern.name);
            unapplied.lock().unwrap().insert(key.clone());
            let unapplied = unapplied.clone();
            let rewrite = pattern.rewrite.clone();
            let recording = Pattern::new(pattern.name.clone(), move |builder, op| {
                rewrite(builder, op).inspect(|()| _ = unapplied.lock().unwrap().remove(&key))
            });
            patterns.add(op.map(|op| OpName::new(ir, &op.name)), Pattern { benefit: pattern.benefit, ..recording });
        }
    }
    assert!(!unapplied.lock().unwrap().is_empty());

    let config = GreedyConfig { top_down: true, regions: RegionSimplification::Normal, ..GreedyConfig::default() };
    for entry in std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../../tests/mlir/canonicalize")).unwrap() {
        let path = entry.unwrap().path();
        if path.extension().is_some_and(|extension| extension == "mlir") {
            let text = std::fs::read_to_string(&path).unwrap();
            let module = parse_module(ir, &Source::new("test", &text)).unwrap();
            assert!(apply_greedily(ir, module, &patterns, &config), "{} does not converge", path.display());
        }
    }
    assert_eq!(*unapplied.lock().unwrap(), BTreeSet::new(), "these patterns take effect in no test");
}

//! Sets of patterns, and the driver that tries them once on each op.

use std::cmp::Reverse;
use std::sync::Arc;

use lamella_core::model::Pattern;
use lamella_core::{Builder, Context, Ir, Op, OpName};
use rustc_hash::FxHashMap;

use crate::trace::trace_pattern;

type Filter = dyn Fn(&Pattern) -> bool + Send + Sync;

/// Patterns, by the name of the op that they start from.
#[derive(Clone, Default)]
pub struct PatternSet {
    by_name: FxHashMap<OpName, Vec<Pattern>>,
    for_any: Vec<Pattern>,
    /// Which of the patterns in the ops' own definitions belong to the set.
    canonical: Option<Arc<Filter>>,
}

impl PatternSet {
    /// An empty set.
    pub fn new() -> Self {
        Self::default()
    }

    /// The canonicalization patterns that pass `filter`.
    pub fn canonical(cx: &Context, filter: impl Fn(&Pattern) -> bool + Send + Sync + 'static) -> Self {
        let dialects = cx.available_dialects();
        let loaded =
            dialects.iter().filter(|dialect| !dialect.patterns.is_empty() && cx.is_dialect_loaded(&dialect.name));
        let for_any =
            loaded.flat_map(|dialect| dialect.patterns.iter()).filter(|pattern| filter(pattern)).cloned().collect();
        Self { by_name: FxHashMap::default(), for_any, canonical: Some(Arc::new(filter)) }
    }

    /// Adds a pattern for the ops called `root`, or for all ops.
    pub fn add(&mut self, root: Option<OpName>, pattern: Pattern) -> &mut Self {
        root.map_or(&mut self.for_any, |root| self.by_name.entry(root).or_default()).push(pattern);
        self
    }

    fn for_name(&self, cx: &Context, name: OpName) -> Box<[Pattern]> {
        let canonical = name
            .model(cx)
            .patterns
            .iter()
            .filter(|pattern| self.canonical.as_ref().is_some_and(|filter| filter(pattern)));
        let mut patterns: Box<[_]> =
            canonical.chain(self.by_name.get(&name).into_iter().flatten()).chain(&self.for_any).cloned().collect();
        patterns.sort_by_key(|pattern| Reverse(pattern.benefit));
        patterns
    }
}

/// Applies a set, and remembers the order in which to try it on each kind of op.
pub(super) struct Applicator<'a> {
    set: &'a PatternSet,
    by_name: Vec<Option<Box<[Pattern]>>>,
}

impl<'a> Applicator<'a> {
    pub fn new(set: &'a PatternSet) -> Self {
        Self { set, by_name: Vec::new() }
    }

    /// Tries the patterns on `op` until one matches, and returns whether one did.
    pub fn apply(&mut self, ir: &mut Ir, op: Op) -> bool {
        let name = op.name(ir);
        if self.by_name.len() <= name.index() {
            self.by_name.resize(name.index() + 1, None);
        }
        let patterns = self.by_name[name.index()].get_or_insert_with(|| self.set.for_name(ir, name));
        // A user's pattern may erase its op and still claim not to have matched.
        patterns.iter().any(|pattern| {
            trace_pattern(ir, op, pattern, |ir| {
                (pattern.rewrite)(&mut Builder::before(ir, op), op).is_some() || !op.is_live(ir)
            })
        })
    }
}

/// Tries `patterns` once on each op inside `root`, children first. It neither folds nor revisits.
pub fn apply_by_walk(ir: &mut Ir, root: Op, patterns: &PatternSet) {
    let mut applicator = Applicator::new(patterns);
    for op in root.post_order(ir) {
        if op != root && op.is_live(ir) {
            applicator.apply(ir, op);
        }
    }
}

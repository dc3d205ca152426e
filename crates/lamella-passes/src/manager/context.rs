//! What a running pass gets from its manager: cached analyses, statistics and warnings.

use std::any::{Any, TypeId};
use std::sync::Arc;

use lamella_core::{Diagnostic, Ir, Op};
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::Statistic;

/// Information that is computed from an op and what is inside it, and that several passes can share.
pub trait Analysis: Any + Send + Sync {
    /// Computes it for `op`. It may get other analyses from `context`.
    fn compute(ir: &Ir, op: Op, context: &mut PassContext) -> Self;
}

struct CachedAnalysis {
    value: Arc<dyn Any + Send + Sync>,
    /// The last [`Ir::edit_count`] at which `value` was known to be valid.
    edit_count: u64,
}

/// The state that the passes of one pipeline share while they run on one op. It must be used with only one [`Ir`].
#[derive(Default)]
pub struct PassContext {
    analyses: FxHashMap<(Op, TypeId), CachedAnalysis>,
    /// The analyses that the edits of the running pass leave valid.
    preserved: Vec<TypeId>,
    pub(super) statistics: SmallVec<(Statistic, u64), 2>,
    pub(super) diagnostics: Vec<Diagnostic>,
}

impl PassContext {
    /// The analysis `A` of `op`, which is computed unless it is cached.
    ///
    /// Any edit invalidates every cached analysis that the running pass has not [preserved](Self::preserve).
    pub fn analysis<A: Analysis>(&mut self, ir: &Ir, op: Op) -> Arc<A> {
        if let Some(cached) = self.cached_analysis(ir, op) {
            return cached;
        }
        let value = Arc::new(A::compute(ir, op, self));
        let cached = CachedAnalysis { value: value.clone(), edit_count: ir.edit_count() };
        self.analyses.insert((op, TypeId::of::<A>()), cached);
        value
    }

    /// The analysis `A` of `op`, if it is cached and still valid.
    pub fn cached_analysis<A: Analysis>(&self, ir: &Ir, op: Op) -> Option<Arc<A>> {
        let cached = self.analyses.get(&(op, TypeId::of::<A>()))?;
        let is_valid = cached.edit_count == ir.edit_count() || self.preserved.contains(&TypeId::of::<A>());
        if is_valid { cached.value.clone().downcast().ok() } else { None }
    }

    /// Declares that no edit of the running pass invalidates an analysis `A`, so later passes may reuse it.
    pub fn preserve<A: Analysis>(&mut self) {
        self.preserved.push(TypeId::of::<A>());
    }

    /// Adds `count` to a statistic of the running pass. A count of 0 makes it appear in the report too.
    pub fn add_statistic(&mut self, statistic: Statistic, count: u64) {
        match self.statistics.iter_mut().find(|(other, _)| other.name == statistic.name) {
            Some((_, total)) => *total += count,
            None => self.statistics.push((statistic, count)),
        }
    }

    /// Reports a warning or a remark once the pass has returned.
    ///
    /// Unlike with [`Context::emit`](lamella_core::Context::emit), the handlers get it on the thread that started the
    /// pipeline, in the order of a serial run.
    pub fn emit(&mut self, diagnostic: Diagnostic) {
        self.diagnostics.push(diagnostic);
    }

    /// Drops the analyses that the step which has just run invalidated, and resets what that step declared.
    pub(super) fn finish_step(&mut self, ir: &Ir) {
        self.analyses.retain(|(_, type_id), cached| {
            if self.preserved.contains(type_id) {
                cached.edit_count = ir.edit_count();
            }
            cached.edit_count == ir.edit_count()
        });
        self.preserved.clear();
        self.statistics.clear();
    }
}

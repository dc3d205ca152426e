//! Dialect conversion: replacing the ops that a [`Target`] does not want, and the types of their values.
//!
//! Each op is converted on its own. Wherever a converted value meets a user that is not, or the other way round, a
//! *materialization* joins them, so the IR is whole between any two patterns. Those that cancel out are removed.

mod rewriter;
mod target;
mod types;

use std::cell::RefCell;
use std::cmp::Reverse;
use std::sync::Arc;

use lamella_core::builtin::UnrealizedConversionCastOp;
use lamella_core::model::{Pattern, TypedOp};
use lamella_core::support::Shared;
use lamella_core::{Builder, Change, Diagnostic, HandleSet, Ir, Listener, Op, OpName, Result, SymbolTables, Type};
pub use rewriter::{Outcome, Rewriter};
use rustc_hash::FxHashMap;
pub use target::{Legality, Target};
pub use types::TypeConverter;

use crate::trace::{CONVERSION_TRACE, trace_op, trace_pattern};

/// How many times the ops that a pattern makes may themselves be converted. More means that patterns undo each other.
const MAX_GENERATIONS: u32 = 64;

/// Converts the op and says how, or returns `None`. The rewriter starts in front of the op.
///
/// One that returns `None` must have changed nothing, but it may have made ops, which are then erased.
pub type ConversionFn = dyn Fn(&mut Rewriter<'_>, Op) -> Option<Outcome> + Send + Sync;

/// A pattern whose rewriter converts types.
pub type ConversionPattern = Pattern<ConversionFn>;

/// A conversion pattern of benefit 1.
pub fn create_conversion_pattern<R: Into<Outcome>>(
    name: impl Into<Shared<str>>,
    rewrite: impl Fn(&mut Rewriter<'_>, Op) -> Option<R> + Send + Sync + 'static,
) -> ConversionPattern {
    let rewrite: Arc<ConversionFn> = Arc::new(move |rewriter, op| rewrite(rewriter, op).map(Into::into));
    Pattern { name: name.into(), benefit: 1, rewrite: Shared::Owned(rewrite) }
}

/// Patterns, with the target and the types that they convert to.
#[derive(Default)]
pub struct Conversion {
    /// What may stay.
    pub target: Target,
    /// What becomes of types.
    pub types: TypeConverter,
    /// If this is not empty, only ops of these dialects are converted, and whatever converting them makes.
    pub sources: Vec<&'static str>,
    /// Whether to fold an op rather than convert it, where that is possible.
    pub folds_first: bool,
    /// Whether to take the ops of a block from last to first, which keeps splitting blocks cheap.
    pub goes_backward: bool,
    patterns: FxHashMap<&'static str, Vec<ConversionPattern>>,
    general_patterns: Vec<ConversionPattern>,
}

impl Conversion {
    /// Adds a pattern for the ops called `root`, or for any op. Among patterns of equal benefit, those for the op are
    /// tried first, in the order that they were added.
    pub fn add_pattern(&mut self, root: Option<&'static str>, pattern: ConversionPattern) -> &mut Self {
        root.map_or(&mut self.general_patterns, |root| self.patterns.entry(root).or_default()).push(pattern);
        self
    }

    /// Adds a pattern that converts no types, such as a canonicalization.
    pub fn add_rewrite_pattern(&mut self, root: Option<&'static str>, pattern: Pattern) -> &mut Self {
        let Pattern { name, benefit, rewrite } = pattern;
        let adapted =
            create_conversion_pattern(name, move |rewriter, op| rewrite(rewriter, op).map(|()| Outcome::Updated));
        self.add_pattern(root, Pattern { benefit, ..adapted })
    }

    /// Adds a [`ConversionFn`] for one op, as a pattern that has the op's name.
    pub fn add<T: TypedOp, R: Into<Outcome>>(
        &mut self,
        rewrite: impl Fn(&mut Rewriter<'_>, T) -> Option<R> + Send + Sync + 'static,
    ) -> &mut Self {
        self.add_named(&T::model().name, move |rewriter, op| rewrite(rewriter, T::from_op(op)))
    }

    /// [`Self::add`] for the ops called `name`.
    pub fn add_named<R: Into<Outcome>>(
        &mut self,
        name: &'static str,
        rewrite: impl Fn(&mut Rewriter<'_>, Op) -> Option<R> + Send + Sync + 'static,
    ) -> &mut Self {
        self.add_pattern(Some(name), create_conversion_pattern(name, rewrite))
    }

    /// [`Self::add`] for any op that no pattern of its own has converted.
    pub fn add_general<R: Into<Outcome>>(
        &mut self,
        rewrite: impl Fn(&mut Rewriter<'_>, Op) -> Option<R> + Send + Sync + 'static,
    ) -> &mut Self {
        self.add_pattern(None, create_conversion_pattern("any op", rewrite))
    }

    /// The patterns to try on the ops called `name`, in order.
    fn list_patterns(&self, name: &str) -> Vec<&ConversionPattern> {
        static FOLD: ConversionPattern =
            Pattern { name: Shared::Static("fold"), benefit: u16::MAX, rewrite: Shared::Static(&fold) };
        let own = self.patterns.get(name).into_iter().flatten();
        let mut patterns: Vec<_> =
            self.folds_first.then_some(&FOLD).into_iter().chain(own).chain(&self.general_patterns).collect();
        patterns.sort_by_key(|pattern| Reverse(pattern.benefit));
        patterns
    }

    /// Converts what it can inside `root`. It fails at the first illegal op that no pattern converts.
    pub fn apply_partially(&self, ir: &mut Ir, root: Op) -> Result {
        self.apply(ir, root, Legality::Unknown)
    }

    /// Converts everything inside `root`. It fails at the first op that is not legal and that no pattern converts.
    pub fn apply_fully(&self, ir: &mut Ir, root: Op) -> Result {
        self.apply(ir, root, Legality::Legal)?;
        let cast = root
            .pre_order(ir)
            .find(|&op| op.is::<UnrealizedConversionCastOp>(ir) && self.target.legality(ir, op) != Legality::Legal);
        cast.map_or(Ok(()), |cast| {
            Err(ir.op_error(cast, "remains, because a legal op uses a value whose type was converted"))
        })
    }

    fn apply(&self, ir: &mut Ir, root: Op, tolerated: Legality) -> Result {
        let mut run = Run {
            conversion: self,
            root,
            patterns: FxHashMap::default(),
            converted: RefCell::default(),
            symbols: SymbolTables::new(),
            listener: ir.add_listener(),
            changes: Vec::new(),
            materializations: Vec::new(),
        };
        let mut seen: HandleSet<Op> = root.pre_order(ir).collect();
        let is_source = |op: &Op| self.sources.is_empty() || self.sources.contains(&op.name(ir).dialect_name(ir));
        let mut pending: Vec<(Op, u32)>;
        if self.goes_backward {
            pending =
                root.post_order(ir).iter().filter(|&op| *op != root && is_source(op)).map(|&op| (op, 0)).collect();
        } else {
            pending = root.pre_order(ir).skip(1).filter(is_source).map(|op| (op, 0)).collect();
            pending.reverse();
        }
        let mut outcome = Ok(());
        while let Some((op, generation)) = pending.pop() {
            let legality = if op.is_live(ir) { self.target.legality(ir, op) } else { Legality::Legal };
            if legality == Legality::Legal {
                continue;
            }
            match (generation < MAX_GENERATIONS).then(|| run.convert(ir, op, &mut seen)).flatten() {
                Some(made) => pending.extend(made.into_iter().rev().map(|op| (op, generation + 1))),
                None if legality <= tolerated || op.is::<UnrealizedConversionCastOp>(ir) => {}
                None => {
                    outcome = Err(create_legalization_error(ir, op));
                    break;
                }
            }
        }
        run.remove_materializations(ir);
        ir.remove_listener(run.listener);
        outcome
    }
}

fn create_legalization_error(ir: &Ir, op: Op) -> Diagnostic {
    let name = op.name(ir).text(ir);
    Diagnostic::error(
        op.location(ir),
        format!("failed to legalize operation '{name}': no pattern converts it with these types and attributes"),
    )
    .about(op)
}

/// The state of one application.
struct Run<'c> {
    conversion: &'c Conversion,
    root: Op,
    patterns: FxHashMap<OpName, Vec<&'c ConversionPattern>>,
    /// What each type has become.
    converted: RefCell<FxHashMap<Type, Option<Type>>>,
    symbols: SymbolTables,
    listener: Listener,
    /// The buffer that the listener's changes are taken into.
    changes: Vec<Change>,
    /// The materializations so far.
    materializations: Vec<Op>,
}

impl Run<'_> {
    /// Tries the patterns on `op`, and returns the ops that the one that applied has made.
    fn convert(&mut self, ir: &mut Ir, op: Op, seen: &mut HandleSet<Op>) -> Option<Vec<Op>> {
        trace_op(CONVERSION_TRACE, ir, op, "legalizing");
        let name = op.name(ir);
        let patterns = self.patterns.entry(name).or_insert_with(|| self.conversion.list_patterns(name.text(ir)));
        patterns.iter().find_map(|pattern| {
            let has_applied = trace_pattern(ir, op, pattern, |ir| {
                let mut rewriter = Rewriter {
                    builder: Builder::before(ir, op),
                    types: &self.conversion.types,
                    converted: &self.converted,
                    root: self.root,
                    symbols: &mut self.symbols,
                    materializations: &mut self.materializations,
                };
                (pattern.rewrite)(&mut rewriter, op).map(|outcome| rewriter.finish(op, outcome)).is_some()
            });
            let mut made = Vec::new();
            ir.take_changes(&self.listener, &mut self.changes);
            for &change in &self.changes {
                match change {
                    Change::Inserted(new) if new.is_live(ir) && !seen.contains(new) => {
                        made.extend(new.pre_order(ir).filter(|&inner| seen.add(inner)));
                    }
                    // This frees its entry in the set for the op that gets its slot.
                    Change::Erased(old) => seen.remove(old),
                    _ => {}
                }
            }
            if !has_applied {
                made.iter().rev().for_each(|&new| _ = new.is_live(ir).then(|| ir.try_erase(new)));
            }
            has_applied.then_some(made)
        })
    }

    /// Removes the materializations that lead back to a type that their input had, and those that are unused.
    fn remove_materializations(&mut self, ir: &mut Ir) {
        for &materialization in &self.materializations {
            if !materialization.is_live(ir) {
                continue;
            }
            if materialization.operands(ir).len() == 1 && materialization.results(ir).len() == 1 {
                let result = materialization.result(ir, 0);
                if let Some(source) = rewriter::source_of_type(ir, materialization.operand(ir, 0), result.ty(ir)) {
                    ir.replace_all_uses(result, source);
                }
            } else if materialization.operands(ir).len() == 1
                && let Some(sources) =
                    rewriter::components(ir, materialization.operand(ir, 0), &materialization.results(ir).type_list())
            {
                for (result, source) in materialization.results(ir).to_list().into_iter().zip(sources) {
                    ir.replace_all_uses(result, source);
                }
            }
        }
        while let Some(materialization) = self.materializations.pop() {
            if materialization.is_live(ir) && materialization.is_trivially_dead(ir) {
                self.materializations.extend(
                    materialization
                        .operands(ir)
                        .filter_map(|input| input.defined_by::<UnrealizedConversionCastOp>(ir))
                        .map(Op::from),
                );
                ir.erase(materialization);
            }
        }
    }
}

fn fold(rewriter: &mut Rewriter<'_>, op: Op) -> Option<Outcome> {
    rewriter.fold_results(op);
    (!op.is_live(rewriter)).then_some(Outcome::Updated)
}

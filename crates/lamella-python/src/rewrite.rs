//! `mlir.rewrite`.

use lamella_core::model::Pattern;
use lamella_core::{InsertPoint, Op, OpName, ValueList};
use lamella_passes::rewrite::{
    GreedyConfig, PatternSet, RegionSimplification, Strictness, apply_by_walk, apply_greedily,
};
use pyo3::exceptions::{PyRuntimeError, PyValueError};
use pyo3::prelude::*;
use pyo3::types::PyString;
use pyo3::{PyTraverseError, PyVisit};

use crate::diagnostics::run_hook;
use crate::ir::{PyInsertionPoint, PyOperationBase, create, op_of, view};
use crate::passes::{running_context, transform_unverified};
use crate::support::exports::{Enum, Export, function};
use crate::support::pins::{Entity, Pinned};
use crate::support::sync::Shared;
use crate::{Ctx, Object, current};

static STRICTNESS: Enum = Enum::new(
    "GreedyRewriteStrictness",
    "Which ops the greedy driver may rewrite.",
    &["ANY_OP", "EXISTING_AND_NEW_OPS", "EXISTING_OPS"],
);
static LEVEL: Enum = Enum::new(
    "GreedySimplifyRegionLevel",
    "How far the greedy driver simplifies blocks.",
    &["DISABLED", "NORMAL", "AGGRESSIVE"],
);

pub const EXPORTS: &[Export] = &[
    Export::class::<PyRewriter>("PatternRewriter"),
    Export::class::<PyPatternSet>("RewritePatternSet"),
    Export::class::<PyPatternSet>("FrozenRewritePatternSet"),
    Export::class::<PyConfig>("GreedyRewriteConfig"),
    Export::object("GreedyRewriteStrictness", |py| STRICTNESS.class(py)),
    Export::object("GreedySimplifyRegionLevel", |py| LEVEL.class(py)),
    function!(apply_patterns_and_fold_greedily),
    function!(walk_and_apply_patterns),
];

/// What a pattern edits the IR with. Edits that bypass it are noticed all the same.
#[pyclass(frozen, name = "PatternRewriter", module = "mlir.rewrite")]
struct PyRewriter(Pinned<Op>);

#[pymethods]
impl PyRewriter {
    /// The place just before the matched operation.
    #[getter]
    fn ip(&self, py: Python<'_>) -> PyResult<PyInsertionPoint> {
        PyInsertionPoint::at(py, &self.0, |_, op| Some(InsertPoint::Before(op)), "the operation is not in a block")
    }

    /// Replaces the results of `op` with those of another operation, or with a list of values, and erases it.
    #[pyo3(signature = (op, new_op=None, *, values=None))]
    fn replace_op(&self, op: &Object<'_>, new_op: Option<&Object<'_>>, values: Option<&Object<'_>>) -> PyResult<()> {
        let (py, old, mut new) = (op.py(), op_of(op)?, ValueList::new());
        new_op.or(values).map_or(Ok(()), |values| create::append_operands(old.context(py), values, &mut new))?;
        old.edit(py, |ir, op| {
            new.iter().try_for_each(|value| value.live(ir).map(drop))?;
            let is_own = |value: &lamella_core::Value| {
                value
                    .defining_op(ir)
                    .or_else(|| value.block(ir)?.parent_op(ir))
                    .is_some_and(|owner| op.contains(ir, owner))
            };
            if new.len() != op.results(ir).len() || new.iter().any(is_own) {
                return Err(PyValueError::new_err("each result needs one replacement from outside the operation"));
            }
            op.results(ir).to_list().into_iter().zip(new).for_each(|(old, new)| ir.replace_all_uses(old, new));
            Ok(())
        })?;
        self.erase_op(op)
    }

    /// Erases an operation that nothing uses.
    fn erase_op(&self, op: &Object<'_>) -> PyResult<()> {
        op.cast::<PyOperationBase>()?.get().erase(op.py())
    }

    fn __traverse__(&self, visit: PyVisit<'_>) -> Result<(), PyTraverseError> {
        visit.call(&*self.0.context)
    }
}

/// The pattern that calls `function(op, rewriter)`, which has matched unless it returns something true.
///
/// `find` gives the context and the function.
pub fn python_pattern(
    pattern_name: String,
    find: impl for<'py> Fn(Python<'py>) -> PyResult<(Ctx<'py>, Object<'py>)> + Send + Sync + 'static,
    benefit: u16,
) -> Pattern {
    let rewrite = move |builder: &mut lamella_core::Builder<'_>, op: Op| {
        let (name, before) = (op.name(builder), builder.edit_count());
        let has_failed = run_hook(|py| {
            let (context, function) = find(py)?;
            context.get().store.lend_mut(py, builder, || {
                let op = Pinned::new(&context, op);
                function.call1((view(py, op.copy(py), name)?, PyRewriter(op)))?.is_truthy()
            })
        });
        // A pattern that changed nothing has not matched, whatever it says.
        (!has_failed? && builder.edit_count() != before).then_some(())
    };
    Pattern { benefit, ..Pattern::new(pattern_name, rewrite) }
}

/// Patterns, each for the operations of one name.
#[pyclass(frozen, name = "RewritePatternSet", module = "mlir.rewrite")]
#[derive(Default)]
struct PyPatternSet(Shared<Vec<(String, Py<PyAny>, u16)>>);

impl PyPatternSet {
    fn entries(&self, py: Python<'_>) -> Vec<(String, Py<PyAny>, u16)> {
        self.0.with(py, |all| {
            all.iter().map(|(root, function, benefit)| (root.clone(), function.clone_ref(py), *benefit)).collect()
        })
    }

    /// Runs `apply` on `target` with these patterns.
    fn apply<R: Send>(
        &self,
        target: &Object<'_>,
        apply: impl FnOnce(&mut lamella_core::Ir, Op, &PatternSet) -> R + Send,
    ) -> PyResult<R> {
        let patterns: Vec<_> = self
            .entries(target.py())
            .into_iter()
            .map(|(root, function, benefit)| {
                let name = function.getattr(target.py(), pyo3::intern!(target.py(), "__name__"));
                let name = name.and_then(|name| name.extract(target.py())).unwrap_or_else(|_| "anonymous".into());
                (root, python_pattern(name, move |py| Ok((running_context(py)?, function.bind(py).clone())), benefit))
            })
            .collect();
        transform_unverified(target, "Failure while applying patterns", |ir, op| {
            let mut set = PatternSet::new();
            patterns.iter().for_each(|(root, pattern)| _ = set.add(Some(OpName::new(ir, root)), pattern.clone()));
            apply(ir, op, &set)
        })
    }
}

#[pymethods]
impl PyPatternSet {
    #[new]
    #[pyo3(signature = (context=None))]
    fn new(py: Python<'_>, context: Option<&Ctx<'_>>) -> PyResult<Self> {
        current::context(py, context).map(|_| Self::default())
    }

    /// Adds `fn(op, rewriter)` for the operations of the class or name `root`. It returns True if it does not match.
    #[pyo3(signature = (root, r#fn, benefit=1))]
    fn add(&self, root: &Object<'_>, r#fn: Py<PyAny>, benefit: u16) -> PyResult<()> {
        let name = if root.is_instance_of::<PyString>() {
            root.extract()?
        } else {
            root.getattr("OPERATION_NAME")?.extract()?
        };
        self.0.with(root.py(), |all| all.push((name, r#fn, benefit)));
        Ok(())
    }

    /// A copy that later additions do not reach.
    fn freeze(&self, py: Python<'_>) -> Self {
        let (frozen, entries) = (Self::default(), self.entries(py));
        frozen.0.with(py, |all| *all = entries);
        frozen
    }

    fn __traverse__(&self, visit: PyVisit<'_>) -> Result<(), PyTraverseError> {
        self.0.traverse(&visit, |all| all.iter().try_for_each(|entry| visit.call(&entry.1)))
    }
}

/// The choices of the greedy driver. A limit of -1 is none.
#[pyclass(get_all, set_all, name = "GreedyRewriteConfig", module = "mlir.rewrite")]
struct PyConfig {
    max_iterations: i64,
    max_num_rewrites: i64,
    use_top_down_traversal: bool,
    enable_folding: bool,
    enable_constant_cse: bool,
    strictness: Py<PyAny>,
    region_simplification_level: Py<PyAny>,
}

#[pymethods]
impl PyConfig {
    #[new]
    fn new(py: Python<'_>) -> PyResult<Self> {
        let GreedyConfig { top_down, regions, max_iterations, strictness, fold, share_constants, .. } =
            GreedyConfig::default();
        Ok(Self {
            max_iterations: max_iterations.map_or(-1, |limit| limit as i64),
            max_num_rewrites: -1,
            use_top_down_traversal: top_down,
            enable_folding: fold,
            enable_constant_cse: share_constants,
            strictness: STRICTNESS.member(py, strictness as usize)?.unbind(),
            region_simplification_level: LEVEL.member(py, regions as usize)?.unbind(),
        })
    }
}

impl PyConfig {
    fn read(&self, py: Python<'_>) -> PyResult<GreedyConfig> {
        Ok(GreedyConfig {
            top_down: self.use_top_down_traversal,
            max_iterations: self.max_iterations.try_into().ok(),
            max_rewrites: self.max_num_rewrites.try_into().ok(),
            fold: self.enable_folding,
            share_constants: self.enable_constant_cse,
            regions: [RegionSimplification::Disabled, RegionSimplification::Normal, RegionSimplification::Aggressive]
                [LEVEL.number(self.region_simplification_level.bind(py))?],
            strictness: [Strictness::AnyOp, Strictness::ExistingAndNewOps, Strictness::ExistingOps]
                [STRICTNESS.number(self.strictness.bind(py))?],
        })
    }
}

/// Folds and applies patterns inside a module or operation until nothing changes.
#[pyfunction]
#[pyo3(signature = (op, set, config=None))]
fn apply_patterns_and_fold_greedily(
    op: &Object<'_>,
    set: &Bound<'_, PyPatternSet>,
    config: Option<PyRef<'_, PyConfig>>,
) -> PyResult<()> {
    let config = config.map_or(Ok(GreedyConfig::default()), |config| config.read(op.py()))?;
    let converged = set.get().apply(op, |ir, op, patterns| apply_greedily(ir, op, patterns, &config))?;
    converged.then_some(()).ok_or_else(|| PyRuntimeError::new_err("pattern application failed to converge"))
}

/// Tries the patterns once on each operation inside `op`.
#[pyfunction]
fn walk_and_apply_patterns(op: &Object<'_>, set: &Bound<'_, PyPatternSet>) -> PyResult<()> {
    set.get().apply(op, apply_by_walk)
}

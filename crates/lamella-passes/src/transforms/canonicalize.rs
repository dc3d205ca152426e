//! `canonicalize`

use std::sync::Arc;

use lamella_core::model::OpModel;
use lamella_core::support::grow_stack;
use lamella_core::{Diagnostic, Ir, Op, OpName};

use super::isolated_children;
use crate::define_options;
use crate::manager::{OptionType, Options, Pass, PassContext, PassInfo, PassResult};
use crate::rewrite::{GreedyConfig, PatternSet, RegionSimplification, apply_around_isolated, apply_greedily};

pub const INFO: PassInfo = PassInfo {
    name: "canonicalize",
    summary: "Fold ops and apply their canonicalization patterns",
    options: CanonicalizeOptions::DECLARATIONS,
    create: |options| Ok(Arc::new(Canonicalize::with_options(CanonicalizeOptions::parse(options)?))),
};

define_options! {
    struct CanonicalizeOptions {
        /// Patterns to leave out
        "disable-patterns" => disabled: Vec<String>,
        /// The only patterns to use
        "enable-patterns" => enabled: Vec<String>,
        /// The most iterations over all ops, or -1
        "max-iterations" => max_iterations: i64 = 10,
        /// The most rewrites in an iteration, or -1
        "max-num-rewrites" => max_rewrites: i64 = -1,
        /// How blocks are simplified: disabled, normal or aggressive
        "region-simplify" => regions: RegionSimplification = "normal",
        /// Fail if a limit is reached
        "test-convergence" => must_converge: bool = false,
        /// Start with the first op rather than the last
        "top-down" => top_down: bool = true,
    }
}

impl OptionType for RegionSimplification {
    fn read(options: &Options<'_>, name: &str) -> Result<Self, String> {
        options
            .choice(name, &[("disabled", Self::Disabled), ("normal", Self::Normal), ("aggressive", Self::Aggressive)])
    }
}

/// The pass that folds ops and applies their canonicalization patterns.
pub struct Canonicalize {
    config: GreedyConfig,
    disabled: Vec<String>,
    enabled: Vec<String>,
    must_converge: bool,
}

impl Default for Canonicalize {
    fn default() -> Self {
        let config = GreedyConfig { top_down: true, regions: RegionSimplification::Normal, ..GreedyConfig::default() };
        Self { config, disabled: Vec::new(), enabled: Vec::new(), must_converge: false }
    }
}

impl Canonicalize {
    fn with_options(options: CanonicalizeOptions) -> Self {
        let config = GreedyConfig {
            top_down: options.top_down,
            regions: options.regions,
            max_iterations: options.max_iterations.try_into().ok(),
            max_rewrites: options.max_rewrites.try_into().ok(),
            ..GreedyConfig::default()
        };
        Self { config, disabled: options.disabled, enabled: options.enabled, must_converge: options.must_converge }
    }

    /// Takes each isolated op by itself, so that one which has settled is not visited again, and so in parallel.
    fn apply(&self, ir: &mut Ir, op: Op, patterns: &PatternSet) -> bool {
        if !self.config.top_down || self.config.max_rewrites.is_some() {
            return apply_greedily(ir, op, patterns, &self.config);
        }
        let children = isolated_children(ir, op);
        let converged = ir.edit_each(&children, |ir, child| grow_stack(|| self.apply(ir, child, patterns)));
        apply_around_isolated(ir, op, patterns, &self.config) && !converged.contains(&false)
    }
}

/// Fails unless each of `names` is the name of a canonicalization pattern of some dialect that the context has.
fn check_pattern_names(ir: &Ir, op: Op, option: &str, names: &[String]) -> PassResult {
    if names.is_empty() {
        return Ok(());
    }
    let dialects = ir.available_dialects();
    let run_time_models = OpName::all(ir).map(|name| name.model(ir));
    let models = dialects.iter().flat_map(|dialect| dialect.ops()).map(|model| -> &OpModel { model });
    let of_ops = models.chain(run_time_models).flat_map(|model| model.patterns.iter());
    let patterns = of_ops.chain(dialects.iter().flat_map(|dialect| dialect.patterns.iter()));
    let registered: Vec<&str> = patterns.map(|pattern| &*pattern.name).collect();
    let Some(unknown) = names.iter().find(|name| !registered.contains(&name.as_str())) else { return Ok(()) };
    let hint = lamella_core::support::did_you_mean(unknown, registered);
    let message = format!("'{unknown}' in the option '{option}' is not a canonicalization pattern{hint}");
    Err(Diagnostic::error(op.location(ir), message).into())
}

impl Pass for Canonicalize {
    fn run(&self, ir: &mut Ir, op: Op, _: &mut PassContext) -> PassResult {
        check_pattern_names(ir, op, "disable-patterns", &self.disabled)?;
        check_pattern_names(ir, op, "enable-patterns", &self.enabled)?;
        let (disabled, enabled) = (self.disabled.clone(), self.enabled.clone());
        let patterns = PatternSet::canonical(ir, move |pattern| {
            let is_in = |names: &[String]| names.iter().any(|name| *name == *pattern.name);
            !is_in(&disabled) && (enabled.is_empty() || is_in(&enabled))
        });
        if self.apply(ir, op, &patterns) || !self.must_converge {
            Ok(())
        } else {
            Err(ir.op_error(op, "did not reach a canonical form within the limits").into())
        }
    }
}

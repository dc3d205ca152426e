//! `check-cost`: a pass with typed options, which uses a cached analysis of the [`Cost`] interface.

use std::sync::Arc;

use lamella::passes::manager::{Analysis, OptionType, Options, PassResult, Statistic};
use lamella::passes::{Pass, PassContext, PassInfo, define_options};
use lamella::prelude::*;
use lamella::{Diagnostic, Severity};

use crate::cost::Cost;

/// The cycles of all ops inside an op. One without the [`Cost`] interface takes none.
pub struct TotalCost(pub u64);

impl Analysis for TotalCost {
    fn compute(ir: &Ir, root: Op, _: &mut PassContext) -> Self {
        Self(root.pre_order(ir).filter_map(|op| Some(op.interface::<dyn Cost>(ir)?.cycle_count(ir, op))).sum())
    }
}

/// What happens when the limit is exceeded.
#[derive(Clone, Copy)]
enum Action {
    Warn,
    Fail,
}

impl OptionType for Action {
    fn read(options: &Options<'_>, name: &str) -> Result<Self, String> {
        options.choice(name, &[("warn", Self::Warn), ("fail", Self::Fail)])
    }
}

define_options! {
    struct CheckCost {
        /// What to do above the limit: warn or fail
        "action" => action: Action = "warn",
        /// The most cycles that the op may take
        "max-cycles" => max_cycles: u64 = 100,
    }
}

const CYCLES: Statistic = Statistic { name: "num-cycles", description: "Cycles of the checked ops" };

impl Pass for CheckCost {
    fn run(&self, ir: &mut Ir, op: Op, context: &mut PassContext) -> PassResult {
        let cycle_count = context.analysis::<TotalCost>(ir, op).0;
        context.add_statistic(CYCLES, cycle_count);
        if cycle_count > self.max_cycles {
            let message = format!("the cost of {cycle_count} cycles exceeds max-cycles = {}", self.max_cycles);
            match self.action {
                Action::Warn => context.emit(Diagnostic::new(Severity::Warning, op.location(ir), message)),
                Action::Fail => return Err(Diagnostic::error(op.location(ir), message).into()),
            }
        }
        Ok(())
    }
}

/// The pass that compares the [`TotalCost`] of an op with a limit.
pub const CHECK_COST: PassInfo = PassInfo {
    name: "check-cost",
    summary: "Report an op that takes too many cycles",
    options: CheckCost::DECLARATIONS,
    create: |options| Ok(Arc::new(CheckCost::parse(options)?)),
};

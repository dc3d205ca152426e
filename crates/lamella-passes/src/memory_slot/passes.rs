//! The options and statistics of `mem2reg` and `sroa`.

use std::sync::Arc;

use lamella_core::{Ir, Op};

use super::{destructure_slots, promote_slots};
use crate::define_options;
use crate::manager::{Pass, PassContext, PassInfo, PassResult, Statistic};
use crate::rewrite::regions::erase_unreachable_blocks;

const PROMOTED_SLOTS: Statistic = Statistic { name: "promoted slots", description: "Slots promoted to SSA values" };
const NEW_ARGUMENTS: Statistic = Statistic { name: "new block args", description: "Block arguments added" };
const DESTRUCTURED_SLOTS: Statistic =
    Statistic { name: "destructured slots", description: "Slots split into subslots" };

pub const MEM2REG: PassInfo = PassInfo {
    name: "mem2reg",
    summary: "Promote memory slots to SSA values",
    options: Mem2Reg::DECLARATIONS,
    create: |options| Ok(Arc::new(Mem2Reg::parse(options)?)),
};

define_options! {
    struct Mem2Reg {
        /// Erase the unreachable blocks of each region in which a slot is promoted
        "region-simplify" => simplifies_regions: bool = true,
    }
}

impl Pass for Mem2Reg {
    fn run(&self, ir: &mut Ir, root: Op, context: &mut PassContext) -> PassResult {
        let summary = promote_slots(ir, root);
        context.add_statistic(PROMOTED_SLOTS, summary.slot_count as u64);
        context.add_statistic(NEW_ARGUMENTS, summary.argument_count as u64);
        for region in summary.changed_regions {
            if self.simplifies_regions && region.is_live(ir) {
                erase_unreachable_blocks(ir, region);
            }
        }
        Ok(())
    }
}

pub const SROA: PassInfo = PassInfo {
    name: "sroa",
    summary: "Split aggregate memory slots into their elements",
    options: &[],
    create: |_| Ok(Arc::new(Sroa)),
};

struct Sroa;

impl Pass for Sroa {
    fn run(&self, ir: &mut Ir, root: Op, context: &mut PassContext) -> PassResult {
        context.add_statistic(DESTRUCTURED_SLOTS, destructure_slots(ir, root) as u64);
        Ok(())
    }
}

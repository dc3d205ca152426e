//! `control-flow-sink`

use lamella_core::interfaces::{ParentDependent, RegionBranch};
use lamella_core::model::Interface;
use lamella_core::{InsertPoint, Ir, Op, Region, Trait, Type};
use rustc_hash::{FxHashMap, FxHashSet};

use crate::manager::{Pass, PassContext, PassResult, Statistic};

const SUNK_OPS: Statistic = Statistic { name: "num-sunk", description: "Ops moved into a conditional region" };

pub struct ControlFlowSink;

impl Pass for ControlFlowSink {
    fn run(&self, ir: &mut Ir, root: Op, context: &mut PassContext) -> PassResult {
        context.add_statistic(SUNK_OPS, sink_into_conditional_regions(ir, root) as u64);
        Ok(())
    }
}

/// Marks an op whose `index` operands are valid affine dimensions or symbols because of where they are defined.
///
/// `control-flow-sink` does not move the ops that compute them, other than constants.
#[derive(Clone, Copy)]
pub struct AffineOperandUser;

impl Interface for AffineOperandUser {}

/// Moves each op without memory effects into the conditional region that contains all of its users.
///
/// It returns the number of moves.
pub fn sink_into_conditional_regions(ir: &mut Ir, root: Op) -> usize {
    let ops = root.post_order(ir);
    let mut sinker =
        Sinker { root, pinned_ops: collect_affine_producers(ir, &ops), users: FxHashMap::default(), move_count: 0 };
    for op in ops {
        let Some(branch) = op.interface::<dyn RegionBranch>(ir) else { continue };
        let successors = branch.successors(ir, op, None);
        if successors.len() < 2 {
            continue;
        }
        for region in successors.iter().filter_map(|successor| successor.region) {
            let runs_at_most_once = branch.successors(ir, op, Some(region)).iter().all(|next| next.region.is_none());
            if runs_at_most_once {
                sinker.sink_into(ir, region);
            }
        }
    }
    sinker.move_count
}

/// The ops on whose position the validity of the operands of an [`AffineOperandUser`] among `ops` depends.
fn collect_affine_producers(ir: &Ir, ops: &[Op]) -> FxHashSet<Op> {
    let users = ops.iter().filter(|op| op.interface::<AffineOperandUser>(ir).is_some());
    let mut worklist: Vec<_> =
        users.flat_map(|op| op.operands(ir)).filter(|value| value.ty(ir) == Type::INDEX).collect();
    let mut producers = FxHashSet::default();
    while let Some(value) = worklist.pop() {
        if let Some(producer) = value.defining_op(ir)
            && !producer.has_trait(ir, Trait::ConstantLike)
            && producers.insert(producer)
            && !producer.parent(ir).is_some_and(|parent| parent.has_trait(ir, Trait::AffineScope))
        {
            worklist.extend(producer.operands(ir));
        }
    }
    producers
}

struct Sinker {
    root: Op,
    pinned_ops: FxHashSet<Op>,
    /// The users of each op that was a candidate, or `None` if it cannot move.
    users: FxHashMap<Op, Option<Vec<Op>>>,
    move_count: usize,
}

impl Sinker {
    fn sink_into(&mut self, ir: &mut Ir, region: Region) {
        let Some(entry) = region.entry(ir) else { return };
        // The length of the prefix of each candidate's users that is inside `region`, so that none is tested twice.
        let mut inner_user_counts: FxHashMap<Op, usize> = FxHashMap::default();
        let mut worklist: Vec<Op> = region.ops(ir).collect();
        while let Some(consumer) = worklist.pop() {
            for operand in consumer.operands(ir).to_list() {
                let Some(producer) = operand.defining_op(ir) else { continue };
                if producer.parent_region(ir) == Some(region) {
                    continue;
                }
                let Some(users) = self.find_users_if_movable(ir, producer) else { continue };
                let is_inside = |user: &&Op| user.parent_region(ir).is_some_and(|inner| region.contains(ir, inner));
                let inner_user_count = inner_user_counts.entry(producer).or_default();
                *inner_user_count += users[*inner_user_count..].iter().take_while(is_inside).count();
                if *inner_user_count == users.len() {
                    ir.insert(producer, InsertPoint::start(ir, entry));
                    worklist.push(producer);
                    self.move_count += 1;
                }
            }
        }
    }

    fn find_users_if_movable(&mut self, ir: &Ir, op: Op) -> Option<&[Op]> {
        let collect_users = || {
            let is_movable = !self.pinned_ops.contains(&op)
                && op != self.root
                && self.root.contains(ir, op)
                && op.parent_region(ir).is_some_and(|region| region.has_ssa_dominance(ir))
                && !op.has_trait(ir, Trait::Terminator)
                && op.model(ir).parents.is_empty()
                && op.interface::<ParentDependent>(ir).is_none()
                && op.is_memory_effect_free(ir);
            is_movable.then(|| op.results(ir).flat_map(|result| result.users(ir)).collect())
        };
        self.users.entry(op).or_insert_with(collect_users).as_deref()
    }
}

//! Which blocks can execute.

use lamella_core::{Attribute, Block, HandleSet, Ir, Op, Value};

use super::{ForwardStates, SparseForwardAnalysis, solve_forward};
use crate::CallGraph;

/// The blocks inside a root that can execute. Every sparse forward analysis computes one.
#[derive(Default)]
pub struct Reachability(pub(super) HandleSet<Block>);

impl Reachability {
    /// Follows control flow from the regions of `root`. Only the operands that constant ops define decide branches;
    /// [constant propagation](crate::constant_propagation) is more precise.
    pub fn new(ir: &Ir, root: Op, calls: &CallGraph) -> Self {
        solve_forward(&mut ConstantOperands(ir), root, calls).reachability
    }

    /// Whether `block` can execute.
    #[inline]
    pub fn contains_block(&self, block: Block) -> bool {
        self.0.contains(block)
    }

    /// Whether the block of `op` can execute.
    #[inline]
    pub fn contains_op(&self, ir: &Ir, op: Op) -> bool {
        op.block(ir).is_some_and(|block| self.contains_block(block))
    }
}

struct ConstantOperands<'a>(&'a Ir);

impl SparseForwardAnalysis for ConstantOperands<'_> {
    type State = ();

    fn ir(&self) -> &Ir {
        self.0
    }

    fn unknown_state(&self, _: Value) {}

    fn constant(&self, value: Value, (): &()) -> Option<Attribute> {
        value.constant(self.0)
    }

    fn transfer(&mut self, op: Op, states: &mut ForwardStates<()>) {
        for result in op.results(self.0) {
            states.join(self.0, result, ());
        }
    }
}

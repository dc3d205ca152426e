//! An interface that the dialect defines, and attaches to ops of `arith`.

use lamella::model::{Extension, Interface};
use lamella::prelude::*;

/// An op whose running time is known.
pub trait Cost: Send + Sync {
    /// The cycles that `op` takes.
    fn cycle_count(&self, ir: &Ir, op: Op) -> u64;
}

impl Interface for dyn Cost {}

/// The cost of an op that always takes this many cycles.
pub struct FixedCost(pub u64);

impl Cost for FixedCost {
    fn cycle_count(&self, _: &Ir, _: Op) -> u64 {
        self.0
    }
}

/// The costs of ops that another crate defines.
pub static EXTENSIONS: [Extension; 2] = [
    Extension { target: "arith.muli", interfaces: implementations![Cost: FixedCost(3)] },
    Extension { target: "arith.shrsi", interfaces: implementations![Cost: FixedCost(1)] },
];

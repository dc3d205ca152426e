//! The verifier.
//!
//! Each op is checked from the outside in, so that every step can trust the earlier ones:
//! 1. its signature, its traits, the interfaces that need no regions, and its `verify` hook;
//! 2. its blocks and the ops in them, those that are isolated from above last and in parallel;
//! 3. its isolation, its symbol table, its other interfaces, and its `verify_regions` hook;
//! 4. if it is isolated from above or is where verifying began, the dominance of all values inside it.

pub(crate) mod memo;
mod op;
mod signature;
mod traits;
mod tree;

use crate::{Diagnostics, Ir, Op, Result, Trait, ValueDef, ensure};

/// Checks `op` and all that it contains. Each op that is isolated from above reports its own first error.
pub fn verify(ir: &Ir, op: Op) -> Result<(), Diagnostics> {
    verify_surroundings(ir, op)?;
    tree::verify_scope(ir, op, true, &mut memo::Memo::default()).map(drop)
}

/// Checks `op`, but of the ops inside it only those that end its blocks, and of those only the signatures.
pub fn verify_alone(ir: &Ir, op: Op) -> Result {
    verify_surroundings(ir, op)?;
    op::verify_on_entry(ir, op)?;
    for block in op.regions(ir).flat_map(|region| region.blocks(ir)) {
        op::verify_block_on_entry(ir, op, block)?;
        op::verify_block_on_exit(ir, op, block)?;
        block.last_op(ir).map_or(Ok(()), |last| signature::verify(ir, last))?;
    }
    op::verify_on_exit(ir, op)
}

/// Checks what the hooks of `op` may rely on, and what a walk from further out would have checked before them.
fn verify_surroundings(ir: &Ir, op: Op) -> Result {
    for (position, operand) in op.operands(ir).enumerate() {
        verify_defined(ir, op, position, operand.def(ir))?;
    }
    match op.parent(ir) {
        Some(parent) if op.has_trait(ir, Trait::Terminator) || !op.model(ir).parents.is_empty() => {
            signature::verify(ir, parent)
        }
        _ => Ok(()),
    }
}

#[inline]
fn verify_defined(ir: &Ir, op: Op, position: usize, def: ValueDef) -> Result {
    ensure!(ir, op, def != ValueDef::Placeholder, "operand #{position} refers to a value that was erased");
    Ok(())
}

//! The checks of one op or block, before and after what is inside it.

use super::{signature, traits};
use crate::model::OpModel;
use crate::support::did_you_mean;
use crate::{Attribute, Block, Ir, Op, Result, Trait, Type, bail, ensure};

/// Checks what does not depend on the ops inside `op`.
#[inline]
pub(super) fn verify_on_entry(ir: &Ir, op: Op) -> Result {
    if op.discardable_dictionary(ir) != Attribute::EMPTY_DICTIONARY {
        dialect_attributes(ir, op)?;
    }
    let name = op.name(ir);
    if !name.is_registered(ir) {
        return Ok(());
    }
    let model = name.model(ir);
    signature::verify_against(ir, op, model)?;
    traits::verify(ir, op, model, name.traits(ir))?;
    if name.has_interfaces(ir) {
        name.interfaces(ir).try_for_each(|interface| interface.verify(ir, op))?;
    }
    if let Some(verify) = &model.hooks.verify {
        verify(ir, op)?;
    }
    Ok(())
}

/// Checks the rest, once the ops inside `op` are known to be valid.
#[inline]
pub(super) fn verify_on_exit(ir: &Ir, op: Op) -> Result {
    let name = op.name(ir);
    if !name.is_registered(ir) {
        return unregistered(ir, op);
    }
    let model = name.model(ir);
    if let Some(terminator) = &model.implicit_terminator {
        implicit_terminator(ir, op, terminator)?;
    }
    if let Some(verify) = &model.hooks.verify_regions {
        verify(ir, op)?;
    }
    if name.has_interfaces(ir) {
        name.interfaces(ir).try_for_each(|interface| interface.verify_regions(ir, op))?;
    }
    if model.hooks.infer.is_some() && !op.has_trait(ir, Trait::LooseInference) {
        inferred_results(ir, op, model)?;
    }
    Ok(())
}

fn dialect_attributes(ir: &Ir, op: Op) -> Result {
    for &entry in op.discardable_attributes(ir) {
        if let Some(dialect) = ir.dialect_of_attribute(entry.name)
            && let Some(verify) = &dialect.verify_attribute
        {
            verify(ir, op, entry)?;
        }
    }
    Ok(())
}

fn unregistered(ir: &Ir, op: Op) -> Result {
    match op.name(ir).dialect(ir) {
        Some(dialect) if !dialect.allows_unknown_ops => {
            let hint = did_you_mean(op.name(ir).text(ir), dialect.ops().map(|model| &*model.name));
            bail!(ir, op, "is not an operation of dialect '{}'{hint}", dialect.name)
        }
        _ if ir.allows_unregistered_dialects() => Ok(()),
        _ => bail!(
            ir,
            op,
            "is not registered; to accept it, pass --allow-unregistered-dialect or set the context's \
             allow_unregistered_dialects"
        ),
    }
}

fn implicit_terminator(ir: &Ir, op: Op, wanted: &str) -> Result {
    for last in op.regions(ir).flat_map(|region| region.blocks(ir)).filter_map(|block| block.last_op(ir)) {
        let found = last.name(ir).text(ir);
        if found != wanted {
            let error = ir.op_error(op, format_args!("expects its blocks to end with '{wanted}', but got '{found}'"));
            return Err(error.with_note(last.location(ir), "the block ends here"));
        }
    }
    Ok(())
}

fn inferred_results(ir: &Ir, op: Op, model: &OpModel) -> Result {
    let Some(infer) = &model.hooks.infer else { return Ok(()) };
    let (wanted, found) = (infer(ir, &op.state(ir)).map_err(|why| ir.op_error(op, why))?, op.results(ir).type_list());
    let list = |types: &[Type]| types.iter().map(|ty| ty.to_text(ir)).collect::<Vec<_>>().join(", ");
    ensure!(ir, op, wanted == found, "has the inferred result types ({}), but got ({})", list(&wanted), list(&found));
    Ok(())
}

fn needs_terminator(ir: &Ir, parent: Op, block: Block) -> bool {
    !parent.might_have_trait(ir, Trait::NoTerminator)
        || block.region(ir).is_some_and(|region| region.block_count(ir) > 1)
}

/// Checks the shape of a block of `parent`.
pub(super) fn verify_block_on_entry(ir: &Ir, parent: Op, block: Block) -> Result {
    ensure!(ir, parent, !block.is_entry(ir) || block.is_unused(ir), "has a region whose entry block has predecessors");
    let is_filled = block.op_count(ir) > 0 || !needs_terminator(ir, parent, block);
    ensure!(ir, parent, is_filled, "has an empty block, which needs at least a terminator");
    Ok(())
}

/// Checks how a block of `parent` ends.
pub(super) fn verify_block_on_exit(ir: &Ir, parent: Op, block: Block) -> Result {
    let Some(last) = block.last_op(ir) else { return Ok(()) };
    let stays_inside = last.successors(ir).all(|successor| successor.region(ir) == block.region(ir));
    ensure!(ir, last, stays_inside, "branches to a block that is not in its region");
    let is_ended = last.might_have_trait(ir, Trait::Terminator) || !needs_terminator(ir, parent, block);
    ensure!(ir, last, is_ended, "is last in its block, but is not a terminator");
    Ok(())
}

//! How the ops that apply a map simplify.

use lamella_core::affine::AffineExprData;
use lamella_core::{AffineExpr, AffineMap, Attribute, Builder, Folded, Ir, Op, Type};

use super::applied::Inputs;
use super::*;
use crate::common::constants::Constants;
use crate::memref::{self, fold::through_casts};
use crate::tensor::flat_position;

/// The map and operands of an `apply`, `min` or `max`.
pub(super) fn function(ir: &Ir, op: Op) -> AffineValueMap {
    AffineValueMap::new(
        op.property(ir, 0).and_then(|map| map.as_affine_map(ir)).unwrap_or_else(|| AffineMap::empty(ir)),
        op.operands(ir),
    )
}

/// Gives `op` the map and, after its first `kept` operands, the operands of `new`, if those are not `old`.
fn update(ir: &mut Ir, op: Op, kept: usize, old: &AffineValueMap, new: AffineValueMap) -> Option<()> {
    (new != *old).then(|| {
        let (map, operands): (_, Vec<_>) =
            (Attribute::affine_map(ir, new.map), op.operands(ir).take(kept).chain(new.operands).collect());
        ir.set_attribute(op, "map", Some(map));
        ir.set_operands(op, &operands);
    })
}

pub fn simplify_map(builder: &mut Builder<'_>, op: Op) -> Option<()> {
    let old = function(builder, op);
    let new = old.simplified(builder);
    update(builder, op, 0, &old, new)
}

pub fn simplify_access(builder: &mut Builder<'_>, op: Op) -> Option<()> {
    let old = Access::indices(builder, op);
    let (new, kept) = (old.simplified(builder), Access::memref_position(builder, op) + 1);
    update(builder, op, kept, &old, new)
}

/// Turns the symbols of an access, `apply`, `min` or `max` that are valid only as dimensions into dimensions.
pub fn demote_symbols(builder: &mut Builder<'_>, op: Op) -> Option<()> {
    let map = op.attribute(builder, "map")?.as_affine_map(builder)?;
    let map_operand_start = op.operands(builder).len().checked_sub(map.input_count(builder))?;
    let old = AffineValueMap::new(map, op.operands(builder).skip(map_operand_start));
    let new = Some(old.canonical(builder)).filter(|new| new.is_semi_affine(builder))?;
    update(builder, op, map_operand_start, &old, new)
}

pub fn fold_apply(ir: &mut Ir, op: AffineApplyOp, constants: Constants<'_>) -> Option<Folded> {
    let (map, inputs): (_, Vec<_>) = (op.map(ir), constants.iter().map(|&constant| constant?.as_i64(ir)).collect());
    match (map.results(ir)[0].data(ir), map.evaluate(ir, &inputs)) {
        (AffineExprData::Dim(position), _) => Some(op.operand(ir, position as usize).into()),
        (AffineExprData::Symbol(position), _) => Some(op.operand(ir, (map.dim_count(ir) + position) as usize).into()),
        (_, Ok(values)) => Some(Attribute::int(ir, Type::INDEX, values[0]).into()),
        (_, Err(lamella_core::affine::AffineEvalError::Undefined)) => Some(crate::ub::poison(ir).into()),
        _ => None,
    }
}

pub fn fold_min_max(ir: &mut Ir, op: Op, constants: Constants<'_>) -> Option<Folded> {
    let (old, inputs): (_, Vec<_>) =
        (function(ir, op), constants.iter().map(|&constant| constant?.as_i64(ir)).collect());
    let map = old.map.partial_constant_fold(ir, &inputs);
    if map.symbol_count(ir) == 1 && map.is_symbol_identity(ir) {
        return Some(op.operand(ir, map.dim_count(ir) as usize).into());
    }
    let Some(values) = map.as_constants(ir) else {
        return update(ir, op, 0, &old, AffineValueMap { map, ..old.clone() }).map(|()| Folded::InPlace);
    };
    let value = if op.is::<AffineMaxOp>(ir) { values.into_iter().max() } else { values.into_iter().min() };
    Some(Attribute::int(ir, Type::INDEX, value?).into())
}

/// Turns one result into an `apply`, drops repeats, and takes in the results of a like op that defines an operand.
pub fn simplify_min_max(builder: &mut Builder<'_>, op: Op) -> Option<()> {
    let (ir, old): (&Ir, _) = (builder, function(builder, op));
    if old.map.result_count(ir) == 1 {
        // Unlike `op`, an `affine.apply` cannot take a dimension as a symbol.
        old.canonical(ir).is_semi_affine(ir).then_some(())?;
        return builder.rewrite(op, |builder| AffineApplyOp::create(builder, old.map, &old.operands));
    }
    let distinct = AffineValueMap { map: old.map.remove_duplicate_results(ir), ..old.clone() };
    let producer = |result: &AffineExpr| {
        let position = result.as_dim(ir).or_else(|| Some(result.as_symbol(ir)? + old.map.dim_count(ir)))?;
        old.operands[position as usize].defining_op(ir).filter(|&other| other != op && other.name(ir) == op.name(ir))
    };
    let mut inputs = Inputs::default();
    let mut results = inputs.adopt(
        ir,
        &AffineValueMap {
            map: old
                .map
                .with_results(ir, old.map.results(ir).iter().copied().filter(|result| producer(result).is_none())),
            ..old.clone()
        },
        false,
    );
    old.map
        .results(ir)
        .iter()
        .filter_map(producer)
        .for_each(|other| results.extend(inputs.adopt(ir, &function(ir, other), false)));
    let new = if distinct == old { inputs.finish(ir, &results) } else { distinct };
    update(builder, op, 0, &old, new)
}

/// Orders the results by their coefficients.
pub fn sort_min_max_results(builder: &mut Builder<'_>, op: Op) -> Option<()> {
    let (ir, old): (&Ir, _) = (builder, function(builder, op));
    let key = |&result: &AffineExpr| {
        let (form, mut row) = (result.flatten(ir)?, vec![0; old.operands.len()]);
        for (term, factor) in form.terms {
            row[term.as_dim(ir).or_else(|| Some(term.as_symbol(ir)? + old.map.dim_count(ir)))? as usize] = factor;
        }
        Some(((row, form.constant), result))
    };
    let mut rows = old.map.results(ir).iter().map(key).collect::<Option<Vec<_>>>()?;
    rows.sort_by(|a, b| a.0.cmp(&b.0));
    let new = AffineValueMap { map: old.map.with_results(ir, rows.into_iter().map(|row| row.1)), ..old.clone() };
    update(builder, op, 0, &old, new)
}

pub fn fold_load(ir: &mut Ir, op: AffineLoadOp, constants: Constants<'_>) -> Option<Folded> {
    let Some(source) = op.memref(ir).defined_by::<memref::GetGlobalOp>(ir) else {
        return through_casts(ir, *op, constants);
    };
    let global =
        ir.find_symbol(source, source.name(ir))?.cast::<memref::GlobalOp>(ir).filter(|global| global.constant(ir))?;
    let dense = global.initial_value(ir)?.as_dense(ir)?;
    let element = || {
        Some(dense.element(ir, flat_position(dense.ty.dims(ir), op.map(ir).as_constants(ir)?.into_iter().map(Some))?))
    };
    dense.splat_value(ir).or_else(element).map(Folded::from)
}

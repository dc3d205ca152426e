//! What the ops must satisfy beyond their signatures.

use lamella_core::support::counted;
use lamella_core::{Ir, Op, Result, Trait, Type, Value, bail, ensure};

use super::canonicalize::function as applied;
use super::scope::Scope;
use super::*;
use crate::common::shapes::{verify_same_elements, verify_types};

fn input_count(ir: &Ir, op: Op, AffineValueMap { map, operands }: &AffineValueMap) -> Result {
    ensure!(
        ir,
        op,
        map.input_count(ir) == operands.len(),
        "the affine map has {} and {}, but the op has {}",
        counted(map.dim_count(ir) as usize, "dimension"),
        counted(map.symbol_count(ir) as usize, "symbol"),
        counted(operands.len(), "map operand")
    );
    Ok(())
}

/// Checks that the first `dim_count` operands may be dimensions, and the others symbols.
fn inputs(ir: &Ir, op: Op, applied: &AffineValueMap, dim_count: usize) -> Result {
    input_count(ir, op, applied)?;
    // An op of an unregistered dialect may be an affine scope, and may define symbols.
    let is_of_unregistered_dialect =
        |outer: Op| !outer.name(ir).is_registered(ir) && outer.name(ir).text(ir).contains('.');
    if op.ancestors(ir).take_while(|outer| !outer.has_trait(ir, Trait::AffineScope)).any(is_of_unregistered_dialect) {
        return Ok(());
    }
    let mut scope = Scope::around(ir, op);
    for (position, &value) in applied.operands.iter().enumerate() {
        let (is_valid, role) =
            if position < dim_count { (scope.is_dim(value), "dimension") } else { (scope.is_symbol(value), "symbol") };
        ensure!(
            ir,
            op,
            is_valid,
            "map operand #{position} is not valid as an affine {role} in the enclosing affine scope"
        );
    }
    Ok(())
}

fn bound(ir: &Ir, op: Op, applied: &AffineValueMap) -> Result {
    inputs(ir, op, applied, applied.map.dim_count(ir) as usize)
}

pub fn function(ir: &Ir, op: Op) -> Result {
    let applied = applied(ir, op);
    input_count(ir, op, &applied)?;
    let (count, is_single) = (applied.map.result_count(ir), op.is::<AffineApplyOp>(ir));
    let expected = if is_single { "exactly" } else { "at least" };
    ensure!(
        ir,
        op,
        count == 1 || count > 1 && !is_single,
        "expects map to have {expected} 1 result, but it has {count}"
    );
    let mut scope = Scope::around(ir, op);
    for (index, &symbol) in applied.operands.iter().enumerate().skip(applied.map.dim_count(ir) as usize) {
        ensure!(
            ir,
            op,
            !is_single || scope.is_symbol(symbol) || !scope.is_dim(symbol),
            "map operand #{index} is bound to a symbol, but is valid only as an affine dimension"
        );
    }
    Ok(())
}

pub fn access(ir: &Ir, op: Op) -> Result {
    let position = Access::memref_position(ir, op);
    let memref = op.operand(ir, position);
    let indices = Access::indices(ir, op);
    ensure!(
        ir,
        op,
        memref.ty(ir).rank(ir) == Some(indices.map.result_count(ir)),
        "expects map to have one result for each dimension of '{}', but it has {}",
        memref.ty(ir).display(ir),
        counted(indices.map.result_count(ir), "result")
    );
    let dim_count = if op.is::<AffinePrefetchOp>(ir) { usize::MAX } else { indices.map.dim_count(ir) as usize };
    inputs(ir, op, &indices, dim_count)?;
    match op.operands(ir).take(position).chain(op.results(ir)).next().map(|value| value.ty(ir)) {
        Some(vector) if op.is::<AffineVectorLoadOp>(ir) || op.is::<AffineVectorStoreOp>(ir) => {
            ensure!(
                ir,
                op,
                !vector.dims(ir).is_empty(),
                "expects a vector of rank 1 or more, but got '{}'",
                vector.display(ir)
            );
            verify_same_elements(ir, op, vector, memref.ty(ir))
        }
        Some(element) => verify_types(ir, op, "the element type", [memref.ty(ir).element_or_self(ir)], [element]),
        None => Ok(()),
    }
}

/// The attributes that hold the maps of a DMA op.
pub(super) fn transfer_maps(is_start: bool) -> &'static [&'static str] {
    if is_start { &["src_map", "dst_map", "tag_map"] } else { &["tag_map"] }
}

/// Each memref of a DMA op with its indices, and how many operands those are.
pub(super) fn transfer_places(ir: &Ir, op: Op) -> Option<(Vec<(Value, AffineValueMap)>, usize)> {
    let mut operands = op.operands(ir);
    let place = |name: &&str| {
        let (map, memref) = (op.attribute(ir, name)?.as_affine_map(ir)?, operands.next()?);
        Some((memref, AffineValueMap::new(map, operands.by_ref().take(map.input_count(ir)))))
    };
    let places = transfer_maps(op.is::<AffineDmaStartOp>(ir)).iter().map(place).collect::<Option<_>>()?;
    Some((places, op.operands(ir).len() - operands.len()))
}

pub fn transfer(ir: &Ir, op: Op) -> Result {
    let Some((places, used)) = transfer_places(ir, op) else {
        bail!(
            ir,
            op,
            "expects a memref operand and an affine map attribute for each of: {}",
            transfer_maps(op.is::<AffineDmaStartOp>(ir)).join(", ")
        )
    };
    for (memref, indices) in &places {
        ensure!(
            ir,
            op,
            memref.ty(ir).is_ranked_memref(ir),
            "expects the source, destination and tag operands to be ranked memrefs, but got '{}'",
            memref.ty(ir).display(ir)
        );
        inputs(ir, op, indices, usize::MAX)?;
    }
    let rest = op.operands(ir).len() - used;
    ensure!(
        ir,
        op,
        rest == 1 || rest == 3 && places.len() == 3,
        "expects the number of elements after the tag indices, and in affine.dma_start optionally a stride and the \
         elements per stride, but got {}",
        counted(rest, "operand")
    );
    Ok(())
}

pub fn for_loop(ir: &Ir, op: AffineForOp) -> Result {
    ensure!(
        ir,
        op,
        op.region(ir).arguments(ir).types().next() == Some(Type::INDEX),
        "expects the first block argument of its body to be an induction variable of type 'index'"
    );
    ensure!(ir, op, op.step(ir) > 0, "expects a positive step, but got {}", op.step(ir));
    for applied in op.bounds(ir) {
        ensure!(
            ir,
            op,
            applied.map.result_count(ir) > 0,
            "expects lowerBoundMap and upperBoundMap to have at least 1 result each, but one has 0"
        );
        bound(ir, *op, &applied)?;
    }
    let (inits, carried) = (op.inits(ir).len(), op.region(ir).arguments(ir).len() - 1);
    ensure!(
        ir,
        op,
        op.results(ir).is_empty() || [inits, carried] == [op.results(ir).len(); 2],
        "has {}, but {} and {}",
        counted(op.results(ir).len(), "result"),
        counted(inits, "init operand"),
        counted(carried, "iter_arg")
    );
    Ok(())
}

pub fn conditional(ir: &Ir, op: AffineIfOp) -> Result {
    bound(ir, *op, &AffineValueMap::new(op.condition(ir).to_map(ir), op.operands(ir)))
}

pub fn parallel(ir: &Ir, op: AffineParallelOp) -> Result {
    let (rank, reductions) = (op.steps(ir).len(), op.reductions(ir));
    verify_types(
        ir,
        op,
        "the types of the induction variables",
        std::iter::repeat_n(Type::INDEX, rank),
        op.region(ir).arguments(ir).types(),
    )?;
    for (applied, groups) in op.bounds(ir).iter().zip([op.lower_bounds_groups(ir), op.upper_bounds_groups(ir)]) {
        let fits = groups.len() == rank
            && groups.iter().all(|&size| size > 0)
            && groups.iter().sum::<i64>() == applied.map.result_count(ir) as i64;
        ensure!(
            ir,
            op,
            fits,
            "expects {} of positive size, one for each step, to partition the {} of a bounds map, but got sizes {:?}",
            counted(rank, "bound group"),
            counted(applied.map.result_count(ir), "result"),
            &groups[..]
        );
        bound(ir, *op, applied)?;
    }
    ensure!(
        ir,
        op,
        reductions.len() == op.results(ir).len(),
        "has {}, but {}",
        counted(op.results(ir).len(), "result"),
        counted(reductions.len(), "reduction")
    );
    for (kind, ty) in reductions.into_iter().zip(op.results(ir).types()) {
        let keyword = crate::arith::AtomicRMWKind::MODEL.text(kind.bits());
        let applies = keyword == "assign" || if keyword.ends_with('f') { ty.is_float() } else { ty.is_integer(ir) };
        ensure!(ir, op, applies, "reduction '{keyword}' does not apply to result type '{}'", ty.display(ir));
    }
    Ok(())
}

pub fn yielded(ir: &Ir, op: Op) -> Result {
    op.parent(ir).map_or(Ok(()), |parent| {
        verify_types(ir, op, "the result types of the parent op", parent.results(ir).types(), op.operands(ir).types())
    })
}

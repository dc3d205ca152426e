//! Checking the traits of an op that fits its signature.

use std::mem::discriminant;

use crate::model::{OpModel, Traits};
use crate::support::counted;
use crate::symbols::{NAME_ATTRIBUTE, VISIBILITY_ATTRIBUTE, Visibility};
use crate::{DYNAMIC, Ir, Op, Result, Trait, Type, bail, ensure};

type Check = fn(&Ir, Op) -> Result;

/// The traits that few ops have, with their checks.
const CHECKS: [(Trait, Check); 12] = [
    (Trait::Terminator, terminator),
    (Trait::ConstantLike, constant),
    (Trait::SingleBlock, single_block),
    (Trait::GraphRegions, single_block),
    (Trait::NoRegionArguments, no_region_arguments),
    (Trait::Symbol, symbol),
    (Trait::SymbolTable, symbol_table),
    (Trait::SameTypeOperands, |ir, op| {
        same(ir, op, "all operands to have the same type", op.operands(ir).types(), |ty| ty)
    }),
    (Trait::SameOperandsShape, |ir, op| compatible_shapes(ir, op, op.operands(ir).types())),
    (Trait::SameOperandsAndResultShape, |ir, op| compatible_shapes(ir, op, all_types(ir, op))),
    (Trait::SameOperandsElementType, |ir, op| {
        same(ir, op, "all operands to have the same element type", op.operands(ir).types(), |ty| ty.element_or_self(ir))
    }),
    (Trait::SameOperandsAndResultElementType, |ir, op| {
        same(ir, op, "all operands and results to have the same element type", all_types(ir, op), |ty| {
            ty.element_or_self(ir)
        })
    }),
];

const CHECKED: Traits = {
    let (mut traits, mut position) = (Traits::of(&[]), 0);
    while position < CHECKS.len() {
        traits = traits.union(Traits::of(&[CHECKS[position].0]));
        position += 1;
    }
    traits
};

#[inline]
pub(super) fn verify(ir: &Ir, op: Op, model: &OpModel, traits: Traits) -> Result {
    if !model.parents.is_empty() {
        parent(ir, op, model)?;
    }
    if traits.intersects(CHECKED) {
        CHECKS.iter().filter(|(wanted, _)| traits.contains(*wanted)).try_for_each(|(_, check)| check(ir, op))?;
    }
    if traits.contains(Trait::Elementwise) && !all_types(ir, op).all(|ty| ty.is_scalar(ir)) {
        elementwise(ir, op)?;
    }
    Ok(())
}

#[inline]
fn all_types(ir: &Ir, op: Op) -> impl Iterator<Item = Type> + Clone {
    op.operands(ir).types().chain(op.results(ir).types())
}

fn parent(ir: &Ir, op: Op, model: &OpModel) -> Result {
    let found = op.parent(ir).map(|parent| parent.name(ir).text(ir));
    if model.parents.iter().any(|name| Some(&**name) == found) {
        return Ok(());
    }
    let wanted: Vec<_> = model.parents.iter().map(|name| format!("'{name}'")).collect();
    let found = found.map_or("no op".into(), |name| format!("'{name}'"));
    bail!(ir, op, "expects its parent op to be {}, but got {found}", wanted.join(" or "))
}

fn terminator(ir: &Ir, op: Op) -> Result {
    ensure!(
        ir,
        op,
        op.block(ir).is_some() && op.next(ir).is_none(),
        "is a terminator, so it must be the last operation of its block"
    );
    Ok(())
}

fn constant(ir: &Ir, op: Op) -> Result {
    let fits = op.operands(ir).is_empty() && op.results(ir).len() == 1;
    ensure!(ir, op, fits, "is ConstantLike, so it must have 1 result and no operands");
    Ok(())
}

fn single_block(ir: &Ir, op: Op) -> Result {
    for (position, count) in op.regions(ir).map(|region| region.block_count(ir)).enumerate() {
        ensure!(ir, op, count <= 1, "expects at most 1 block in region #{position}, but got {count}");
    }
    Ok(())
}

fn no_region_arguments(ir: &Ir, op: Op) -> Result {
    for (position, count) in op.regions(ir).map(|region| region.arguments(ir).len()).enumerate() {
        ensure!(ir, op, count == 0, "expects no block arguments in region #{position}, but got {count}");
    }
    Ok(())
}

fn symbol(ir: &Ir, op: Op) -> Result {
    if op.has_trait(ir, Trait::OptionalSymbol) && op.attribute(ir, NAME_ATTRIBUTE).is_none() {
        return Ok(());
    }
    ensure!(ir, op, op.symbol_name(ir).is_some(), "requires attribute '{NAME_ATTRIBUTE}', which must be a string");
    if let Some(visibility) = op.attribute(ir, VISIBILITY_ATTRIBUTE) {
        ensure!(
            ir,
            op,
            visibility.as_string(ir).and_then(Visibility::from_keyword).is_some(),
            r#"expects 'sym_visibility' to be "public", "private" or "nested", but got {}"#,
            visibility.display(ir)
        );
    }
    if let Some(parent) = op.parent(ir).filter(|parent| !parent.might_have_trait(ir, Trait::SymbolTable)) {
        bail!(ir, op, "is a symbol, so its parent op must be a symbol table, but got '{}'", parent.name(ir).text(ir));
    }
    Ok(())
}

fn symbol_table(ir: &Ir, op: Op) -> Result {
    let count = op.region_count(ir);
    ensure!(ir, op, count == 1, "is a symbol table, so it needs 1 region, but has {count}");
    let count = op.region(ir, 0).block_count(ir);
    ensure!(ir, op, count == 1, "is a symbol table, so it needs 1 block, but has {}", counted(count, "block"));
    Ok(())
}

/// Checks that `key` is the same for all of `types`.
fn same<K: PartialEq>(
    ir: &Ir,
    op: Op,
    wanted: &str,
    mut types: impl Iterator<Item = Type>,
    key: impl Fn(Type) -> K,
) -> Result {
    if let Some(first) = types.next()
        && let Some(other) = types.find(|&other| key(other) != key(first))
    {
        bail!(ir, op, "expects {wanted}, but got '{}' and '{}'", first.display(ir), other.display(ir));
    }
    Ok(())
}

fn compatible_shapes(ir: &Ir, op: Op, types: impl Iterator<Item = Type> + Clone) -> Result {
    const WANTED: &str = "compatible shapes";
    same(ir, op, WANTED, types.clone(), |ty| (ty.is_shaped(ir), ty.is_scalable(ir)))?;
    let ranked = types.filter(|ty| ty.rank(ir).is_some());
    same(ir, op, WANTED, ranked.clone(), |ty| ty.rank(ir))?;
    for dim in 0..ranked.clone().next().map_or(0, |first| first.dims(ir).len()) {
        same(ir, op, WANTED, ranked.clone().filter(|ty| ty.dims(ir)[dim] != DYNAMIC), |ty| ty.dims(ir)[dim])?;
    }
    Ok(())
}

fn elementwise(ir: &Ir, op: Op) -> Result {
    let is_container = |ty: &Type| ty.is_vector(ir) || ty.is_tensor(ir);
    let has_container = op.operands(ir).types().any(|ty| is_container(&ty));
    if let Some(result) = op.results(ir).types().find(|ty| is_container(ty) != has_container) {
        let wanted =
            if has_container { "a vector or tensor, like its operands" } else { "a scalar, like its operands" };
        bail!(ir, op, "expects each result to be {wanted}, but got '{}'", result.display(ir));
    }
    ensure!(
        ir,
        op,
        !has_container || !op.results(ir).is_empty(),
        "is elementwise and has a vector or tensor operand, so it must have a result"
    );
    let containers = all_types(ir, op).filter(is_container);
    same(
        ir,
        op,
        "its non-scalar operands and results to be all vectors, all ranked tensors or all unranked tensors",
        containers.clone(),
        |ty| discriminant(ty.data(ir)),
    )?;
    compatible_shapes(ir, op, containers)
}

//! The rules that `expand_shape` and `collapse_shape` follow on tensors and memrefs alike.
//!
//! The source is such an op's first operand, and the reassociation its first property. An expansion then has the sizes
//! of its result, as a mixed list.

use lamella_core::model::PropertyKind;
use lamella_core::support::counted;
use lamella_core::types::element_count;
use lamella_core::{Attribute, Builder, DYNAMIC, Folded, Ir, Op, Result, Type, Value, ensure};

use super::casts::replace_with_cast;
use super::mixed::{self, Mixed, MixedList};
use super::reassociation::{Reassociation, ReassociationAttr};
use super::shaped_ops::{ShapedOpKind, find_op_builder};
use super::shapes::verify_same_elements;
use crate::arith;

/// The parts of an expansion or collapse.
pub struct Reshape {
    /// The op.
    pub op: Op,
    /// What it reshapes.
    pub source: Value,
    /// The type of that.
    pub from: Type,
    /// The type of its result.
    pub to: Type,
    /// The dimensions of the expanded side that each one of the collapsed side stands for.
    pub groups: Reassociation,
    /// Whether the result is the expanded side.
    pub is_expansion: bool,
}

impl Reshape {
    /// The parts of `op`, if it is an expansion or collapse that fits its signature.
    pub fn of(ir: &Ir, op: impl Into<Op>) -> Option<Self> {
        let op = op.into();
        let is_expansion = match *op.interface::<ShapedOpKind>(ir)? {
            ShapedOpKind::Expand => true,
            ShapedOpKind::Collapse => false,
            _ => return None,
        };
        let (source, groups) = (op.operand(ir, 0), ReassociationAttr::read(ir, op.property(ir, 0)?)?);
        Some(Self { op, source, from: source.ty(ir), to: op.result(ir, 0).ty(ir), groups, is_expansion })
    }

    /// The reshape that defines the source of `op`, and `op` itself.
    fn chain(ir: &Ir, op: Op) -> Option<(Self, Self)> {
        Some((Self::of(ir, op.operand(ir, 0).defining_op(ir)?)?, Self::of(ir, op)?))
    }

    /// The sizes of the result of an expansion.
    pub fn output_sizes(&self, ir: &Ir) -> MixedList {
        mixed::join(&mixed::static_list(ir, self.op, 1), self.op.operands(ir).skip(1))
    }
}

/// Makes the `collapse_shape` that fits `source`.
pub fn collapse(builder: &mut Builder<'_>, ty: Type, source: Value, groups: Reassociation) -> Value {
    find_op_builder(builder, ty).create_collapse(builder, ty, source, groups)
}

/// Has the collapse `op` work on `source`, which has a more exact type and so gives a result of type `ty`.
pub(crate) fn collapse_instead(builder: &mut Builder<'_>, op: Op, ty: Type, source: Value) -> Option<()> {
    let Reshape { to, groups, .. } = Reshape::of(builder, op)?;
    if !collapses_to(&groups, source.ty(builder).dims(builder), ty.dims(builder)) {
        return None;
    }
    if ty == to {
        builder.set_operand(op, 0, source);
    } else {
        let new = collapse(builder, ty, source, groups);
        replace_with_cast(builder, op, new);
    }
    Some(())
}

/// Makes the `expand_shape` that fits `source`.
pub fn expand(builder: &mut Builder<'_>, ty: Type, source: Value, groups: Reassociation, sizes: &[Mixed]) -> Value {
    let (statics, values) = mixed::split(sizes);
    find_op_builder(builder, ty).create_expand(builder, ty, source, groups, &values, statics)
}

/// Whether `groups` collapse the shape `expanded` to exactly `collapsed`. With no groups, any shape will do.
pub(crate) fn collapses_to(groups: &Reassociation, expanded: &[i64], collapsed: &[i64]) -> bool {
    let is_product = |(sizes, &size): (&[i64], &i64)| match sizes.contains(&DYNAMIC) {
        true => size == DYNAMIC,
        false => element_count(sizes) == Some(size),
    };
    groups.len() == collapsed.len()
        && (groups.is_empty() || groups.expanded_rank() == expanded.len())
        && groups.split(expanded).zip(collapsed).all(is_product)
}

/// Checks the shapes and element types of the expansion or collapse `op`.
pub(crate) fn verify(ir: &Ir, op: Op) -> Result<Reshape> {
    let reshape = Reshape::of(ir, op).expect("the op matches its signature");
    let Reshape { from, to, ref groups, is_expansion, .. } = reshape;
    let (expanded, collapsed) = if is_expansion { (to, from) } else { (from, to) };
    let (rank, collapsed_rank) = (expanded.dims(ir).len(), collapsed.dims(ir).len());
    if is_expansion {
        mixed::verify_list(ir, op, "output sizes", rank, &mixed::static_list(ir, op, 1), op.operands(ir).len() - 1)?;
    }
    ensure!(
        ir,
        op,
        groups.len() == collapsed_rank && (groups.is_empty() || groups.expanded_rank() == rank),
        "expects a reassociation of {} in {}, but got {} in {}",
        counted(rank, "dimension"),
        counted(collapsed_rank, "group"),
        counted(groups.expanded_rank(), "dimension"),
        counted(groups.len(), "group")
    );
    ensure!(
        ir,
        op,
        collapses_to(groups, expanded.dims(ir), collapsed.dims(ir)),
        "has a reassociation that collapses '{}' to '{}', but the collapsed type is '{}'",
        expanded.display(ir),
        collapsed.with_layout(ir, None).with_shape(ir, &groups.collapse(expanded.dims(ir))).display(ir),
        collapsed.display(ir)
    );
    verify_same_elements(ir, op, from, to)?;
    Ok(reshape)
}

/// Checks that the operand `shape` of the `reshape` op `op` has a size for each dimension of a ranked result.
pub(crate) fn verify_shape_operand(ir: &Ir, op: Op, shape: Value) -> Result {
    let (ty, Some(rank)) = (shape.ty(ir), op.result(ir, 0).ty(ir).rank(ir)) else { return Ok(()) };
    ensure!(
        ir,
        op,
        ty.dims(ir) == [rank as i64],
        "expects a shape operand with {}, one for each result dimension, but got '{}'",
        counted(rank, "element"),
        ty.display(ir)
    );
    Ok(())
}

/// Whether the product of `sizes` determines each of them: at most one is dynamic, and then none is zero.
fn is_determined_by_element_count(sizes: &[i64]) -> bool {
    let dynamic_count = sizes.iter().filter(|&&size| size == DYNAMIC).count();
    dynamic_count == 0 || dynamic_count == 1 && !sizes.contains(&0)
}

/// Removes a reshape that changes nothing, that is of a constant, or that undoes the one before it.
pub(crate) fn fold(ir: &mut Ir, op: Op, constants: &[Option<Attribute>]) -> Option<Folded> {
    let (source, to) = (op.operand(ir, 0), op.result(ir, 0).ty(ir));
    if source.ty(ir) == to {
        return Some(source.into());
    }
    if let Some(elements) = constants[0].and_then(|constant| constant.as_dense(ir)) {
        return Attribute::dense_from_bytes(ir, to, elements.bytes().to_vec()).ok().map(Folded::from);
    }
    let (first, second) = Reshape::chain(ir, op)?;
    if first.is_expansion == second.is_expansion || first.from != to {
        return None;
    }
    let is_undone = is_determined_by_element_count(to.dims(ir))
        || first.groups == second.groups
            && (first.is_expansion || first.groups.split(to.dims(ir)).all(is_determined_by_element_count));
    is_undone.then(|| first.source.into())
}

/// Turns two reshapes in a row into one.
pub(crate) fn compose_reshapes(builder: &mut Builder<'_>, op: Op) -> Option<()> {
    let (first, second) = Reshape::chain(builder, op)?;
    if [first.from, first.to, second.to].iter().any(|ty| ty.layout(builder).is_some()) {
        return None;
    }
    let (from, to) = (first.from.dims(builder), second.to.dims(builder));
    let is_expansion = from.len() < to.len();
    let (expanded, collapsed) = if is_expansion { (to, from) } else { (from, to) };
    // Of the two, the reshape on the side of the higher rank has the finer groups.
    let (fine, coarse) = if is_expansion { (&second.groups, &first.groups) } else { (&first.groups, &second.groups) };
    let groups = match (first.is_expansion, second.is_expansion) {
        (true, true) | (false, false) => (fine.len() != coarse.len()).then(|| fine.then(coarse))?,
        (true, false) => fine.remainder(coarse)?,
        (false, true) => regroup(fine, expanded, coarse, collapsed)?,
    };
    if from.len() == to.len() {
        let is_cast =
            first.is_expansion && first.from != second.to && first.from.has_compatible_shape(builder, second.to);
        return is_cast.then(|| replace_with_cast(builder, op, first.source));
    }
    if !collapses_to(&groups, expanded, collapsed) {
        return None;
    }
    let result = if !is_expansion {
        collapse(builder, second.to, first.source, groups)
    } else {
        let sizes = match second.is_expansion {
            true => second.output_sizes(builder),
            false => second.groups.split(&first.output_sizes(builder)).map(|sizes| product(builder, sizes)).collect(),
        };
        expand(builder, second.to, first.source, groups, &sizes)
    };
    builder.replace_op(op, &[result]);
    Some(())
}

/// The groups that collapse `expanded` to `collapsed`, given how each of the two collapses to one common shape.
fn regroup(fine: &Reassociation, expanded: &[i64], coarse: &Reassociation, collapsed: &[i64]) -> Option<Reassociation> {
    if fine.is_empty() {
        return Reassociation::infer(expanded, collapsed);
    }
    let mut lengths = Vec::new();
    for (expanded, collapsed) in fine.split(expanded).zip(coarse.split(collapsed)) {
        if !is_determined_by_element_count(collapsed) {
            return None;
        }
        if expanded == collapsed {
            lengths.extend(expanded.iter().map(|_| 1));
        } else {
            lengths.extend(Reassociation::infer(expanded, collapsed)?.iter().map(|run| run.len()));
        }
    }
    Some(Reassociation::from_lengths(lengths))
}

fn product(builder: &mut Builder<'_>, sizes: &[Mixed]) -> Mixed {
    let constant = sizes.iter().filter_map(|size| size.constant(builder)).fold(1, i64::wrapping_mul);
    let mut factors: MixedList = sizes.iter().copied().filter(|size| size.constant(builder).is_none()).collect();
    factors.extend((constant != 1).then_some(Mixed::Static(constant)));
    let multiply = |lhs: Mixed, rhs: Mixed| {
        let (lhs, rhs) = (lhs.to_value(builder), rhs.to_value(builder));
        Mixed::Dynamic(arith::MulIOp::create(builder, lhs, rhs).result(builder))
    };
    factors.into_iter().reduce(multiply).unwrap_or(Mixed::Static(1))
}

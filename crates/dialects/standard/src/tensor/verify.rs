//! What the ops must satisfy beyond their signatures.

use lamella_core::types::{Shape, shapes_are_compatible};
use lamella_core::{Context, DYNAMIC, Ir, Op, Result, Type, Value, bail, ensure};

use super::*;
use crate::common::regions::yielded;
use crate::common::reshape::verify_shape_operand;
use crate::common::shapes::{verify_dynamic_sizes, verify_indices, verify_same_elements, verify_types};
use crate::common::slice::StaticSlice;

pub fn are_cast_compatible(cx: &Context, a: Type, b: Type) -> bool {
    a.element_type(cx) == b.element_type(cx) && a.has_compatible_shape(cx, b)
}

pub fn are_bitcast_compatible(cx: &Context, a: Type, b: Type) -> bool {
    a.element_or_self(cx).bit_width(cx) == b.element_or_self(cx).bit_width(cx) && a.has_compatible_shape(cx, b)
}

/// For an op whose last operand group has the dynamic sizes of its result.
pub fn dynamic_sizes(ir: &Ir, op: Op) -> Result {
    verify_dynamic_sizes(ir, op, op.result(ir, 0).ty(ir), op.operand_group(ir, op.model(ir).operands.len() - 1).len())
}

/// For an op whose last two operand groups are a tensor and its indices.
pub fn element_access(ir: &Ir, op: Op) -> Result {
    let position = op.model(ir).operands.len() - 2;
    verify_indices(ir, op, op.operand(ir, position), op.operands(ir).len() - position - 1)
}

pub fn from_elements(ir: &Ir, op: FromElementsOp) -> Result {
    let (ty, count) = (op.result(ir).ty(ir), op.elements(ir).len());
    ensure!(
        ir,
        op,
        ty.element_count(ir) == Some(count as i64),
        "expects an operand for each element of '{}', but got {count}",
        ty.display(ir)
    );
    Ok(())
}

/// Checks a region that maps indices to an element.
pub fn body(ir: &Ir, op: Op) -> Result {
    let (ty, region) = (op.result(ir, 0).ty(ir), op.region(ir, 0));
    verify_types(
        ir,
        op,
        "an index for each dimension, as region arguments",
        std::iter::repeat_n(Type::INDEX, ty.dims(ir).len()),
        region.arguments(ir).types(),
    )?;
    verify_types(
        ir,
        op,
        "the element type, as the value that its region yields",
        [ty.element_or_self(ir)],
        yielded(ir, region).types(),
    )
}

/// The shape of the joined inputs, unless they disagree.
pub fn concat_shape(ir: &Ir, op: ConcatOp) -> Option<Shape> {
    let (dim, mut shapes) = (op.dim(ir) as usize, op.inputs(ir).types().map(|ty| ty.dims(ir)));
    let mut joined = Shape::from(shapes.next()?);
    for shape in shapes {
        for (position, (total, &size)) in joined.iter_mut().zip(shape).enumerate() {
            *total = match (*total, size) {
                (DYNAMIC, _) | (_, DYNAMIC) if position == dim => DYNAMIC,
                (a, b) if position == dim => a.checked_add(b)?,
                (DYNAMIC, known) | (known, DYNAMIC) => known,
                (a, b) => (a == b).then_some(a)?,
            };
        }
    }
    Some(joined)
}

pub fn concat(ir: &Ir, op: ConcatOp) -> Result {
    let (ty, dim) = (op.result(ir).ty(ir), op.dim(ir));
    ensure!(
        ir,
        op,
        (0..ty.dims(ir).len() as i64).contains(&dim),
        "concatenation dim = {dim} is out of range for rank {}",
        ty.dims(ir).len()
    );
    for input in op.inputs(ir).types() {
        ensure!(
            ir,
            op,
            input.rank(ir) == ty.rank(ir),
            "expects each input to have the result's rank {}, but got '{}'",
            ty.dims(ir).len(),
            input.display(ir)
        );
        verify_same_elements(ir, op, input, ty)?;
    }
    ensure!(ir, op, !op.inputs(ir).is_empty(), "expects at least one input");
    let Some(shape) = concat_shape(ir, op) else {
        bail!(ir, op, "expects the static sizes of its inputs to match in every dimension except dim = {dim}")
    };
    ensure!(
        ir,
        op,
        shapes_are_compatible(&shape, ty.dims(ir)),
        "expects a result type compatible with '{}', but got '{}'",
        ty.with_shape(ir, &shape).display(ir),
        ty.display(ir)
    );
    Ok(())
}

fn slice(ir: &Ir, op: Op, part: Value, whole: Value) -> Result {
    let (part, whole) = (part.ty(ir), whole.ty(ir));
    let slice = StaticSlice::verified(ir, op, whole.dims(ir).len(), whole.dims(ir).len())?;
    slice.verify_type(ir, op, part, whole)?;
    slice.verify_bounds(ir, op, whole.dims(ir))
}

pub fn extraction(ir: &Ir, op: ExtractSliceOp) -> Result {
    slice(ir, *op, op.result(ir), op.source(ir))
}

pub fn insertion(ir: &Ir, op: Op) -> Result {
    slice(ir, op, op.operand(ir, 0), op.operand(ir, 1))
}

/// Checks that `parts` are the slices of `whole` that `indices` pick along `dims`.
fn indexed_slices(ir: &Ir, op: Op, [parts, whole, indices]: [Value; 3], name: &str, dims: &[i64]) -> Result {
    let (parts, whole, indices) = (parts.ty(ir), whole.ty(ir), indices.ty(ir).dims(ir));
    let is_ordered =
        dims.is_sorted_by(|a, b| a < b) && dims.iter().all(|dim| (0..whole.dims(ir).len() as i64).contains(dim));
    ensure!(
        ir,
        op,
        !dims.is_empty() && is_ordered,
        "expects {name} to be one or more strictly increasing dimensions of '{}', but got {dims:?}",
        whole.display(ir)
    );
    let Some((_, batch)) = indices.split_last().filter(|(count, _)| **count == dims.len() as i64) else {
        bail!(ir, op, "expects the last dimension of indices to have size {}, the length of {name}", dims.len())
    };
    let [full, reduced] = [Some(1), None].map(|picked| {
        let rest = whole
            .dims(ir)
            .iter()
            .zip(0..)
            .filter_map(|(&size, dim)| if dims.contains(&dim) { picked } else { Some(size) });
        whole.with_shape(ir, &batch.iter().copied().chain(rest).collect::<Shape>())
    });
    ensure!(
        ir,
        op,
        parts == full || parts == reduced,
        "expects the slices to have type '{}' or the rank-reduced '{}', but got '{}'",
        full.display(ir),
        reduced.display(ir),
        parts.display(ir)
    );
    Ok(())
}

pub fn gather(ir: &Ir, op: GatherOp) -> Result {
    indexed_slices(ir, *op, [op.result(ir), op.source(ir), op.indices(ir)], "gather_dims", &op.gather_dims(ir))
}

pub fn scatter(ir: &Ir, op: ScatterOp) -> Result {
    ensure!(ir, op, op.unique(ir), "requires the 'unique' attribute, which states that no two indices are equal");
    indexed_slices(ir, *op, [op.source(ir), op.dest(ir), op.indices(ir)], "scatter_dims", &op.scatter_dims(ir))
}

pub fn reshape(ir: &Ir, op: ReshapeOp) -> Result {
    let (from, to) = (op.source(ir).ty(ir), op.result(ir).ty(ir));
    verify_same_elements(ir, op, from, to)?;
    let keeps_count = from.element_count(ir).zip(to.element_count(ir)).is_none_or(|(a, b)| a == b);
    ensure!(
        ir,
        op,
        keeps_count,
        "expects the source '{}' and the result '{}' to have the same number of elements",
        from.display(ir),
        to.display(ir)
    );
    verify_shape_operand(ir, *op, op.shape(ir))
}

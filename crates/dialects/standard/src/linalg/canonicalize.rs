//! The folders and canonicalization patterns of the structured ops.

use lamella_core::support::repeated;
use lamella_core::types::{Shape, shapes_are_compatible};
use lamella_core::{AffineMap, Attribute, Builder, DYNAMIC, Folded, Ir, Op, Type, Value, ValueDef, ValueList};

use super::structured::{self, Shapes, has_copy_body, loop_sizes, operand_shapes, output_range, shape};
use super::*;
use crate::common::casts::{
    bypass_casts_if_valid, cast_to, is_hoistable_cast, ranked_memref_source, retype_results, uncast_tensor,
};
use crate::common::constants::Constants;
use crate::common::mixed::MixedList;
use crate::common::regions::{does_nothing, yielded};
use crate::common::shapes::sizes;
use crate::tensor;

/// Bypasses the `memref.cast` ops among the operands, unless the shapes that they hide contradict each other.
pub fn fold_memref_operand_casts(ir: &mut Ir, op: Op, _: Constants<'_>) -> Option<Folded> {
    bypass_casts_if_valid(ir, op, ranked_memref_source).then_some(Folded::InPlace)
}

/// An op on a memref without elements has no iterations.
pub fn erase_if_empty(builder: &mut Builder<'_>, op: Op) -> Option<()> {
    let is_empty = op.operands(builder).types().any(|ty| ty.is_memref(builder) && ty.dims(builder).contains(&0));
    is_empty.then(|| builder.erase(op))
}

/// The static size that any of `shapes` gives each loop, unless they contradict each other.
fn merge_loop_sizes(ir: &Ir, maps: &[AffineMap], shapes: &[&[i64]]) -> Option<Shape> {
    let mut sizes: Shape = repeated(DYNAMIC, maps.first()?.dim_count(ir) as usize);
    for (index, &size) in maps.iter().zip(shapes).flat_map(|(map, shape)| map.results(ir).iter().zip(*shape)) {
        if let Some(dim) = index.as_dim(ir).filter(|_| size != DYNAMIC) {
            let merged = sizes.get_mut(dim as usize).filter(|merged| [DYNAMIC, size].contains(*merged))?;
            *merged = size;
        }
    }
    Some(sizes)
}

/// The shape of each operand, or of its source if it is a cast that only erases static sizes.
fn uncast_shapes(ir: &Ir, op: Op) -> Shapes<'_> {
    op.operands(ir).map(|operand| shape(ir, uncast_tensor(ir, operand).unwrap_or(operand))).collect()
}

/// Casts each tensor operand to the static sizes that the other operands give its loops.
pub fn refine_shapes(builder: &mut Builder<'_>, op: Op) -> Option<()> {
    let ir: &Ir = builder;
    op.operands(ir).types().any(|ty| ty.is_tensor(ir) && !ty.has_static_shape(ir)).then_some(())?;
    let maps = op.interface::<Structured>(ir)?.maps(ir, op);
    maps.iter().all(|map| map.is_projected_permutation(ir)).then_some(())?;
    let sizes = merge_loop_sizes(ir, &maps, &uncast_shapes(ir, op))?;
    let refine_type =
        |(map, ty): (&AffineMap, Type)| if ty.is_tensor(ir) { ty.with_shape(ir, &map.permute(ir, &sizes)) } else { ty };
    let types: Vec<Type> = maps.iter().zip(op.operands(ir).types()).map(refine_type).collect();
    (!types.iter().copied().eq(op.operands(ir).types())).then_some(())?;

    let operands = op.operands(ir).to_list();
    let operands: ValueList =
        operands.into_iter().zip(&types).map(|(operand, &ty)| cast_to(builder, operand, ty)).collect();
    builder.set_operands(op, &operands);
    let outputs = output_range(builder, op);
    retype_results(builder, op, &types[outputs]);
    Some(())
}

/// Moves a cast that adds static sizes from a result of a structured op to the tied init.
pub fn hoist_cast_above_structured_op(builder: &mut Builder<'_>, cast: tensor::CastOp) -> Option<()> {
    let result = cast.source(builder);
    let ValueDef::Result(op, result_index) = result.def(builder) else { return None };
    let maps = op.interface::<Structured>(builder)?.maps(builder, op);
    builder.require(is_hoistable_cast(builder, cast), "the sizes of the cast may not hold at its producer")?;
    let ty = cast.dest(builder).ty(builder);
    let init_index = output_range(builder, op).start + result_index;
    // The cast may contradict the sizes of other operands, in code that never runs.
    for mut shapes in [operand_shapes(builder, op), uncast_shapes(builder, op)] {
        shapes_are_compatible(shapes[init_index], ty.dims(builder)).then_some(())?;
        shapes[init_index] = ty.dims(builder);
        merge_loop_sizes(builder, &maps, &shapes)?;
        structured::verify_bounds(builder, op, &maps, &shapes).ok()?;
    }

    let mut result_types = op.results(builder).type_list();
    result_types[result_index] = ty;
    let init = op.operand(builder, init_index);
    let init = cast_to(&mut Builder::before(builder, op), init, ty);
    builder.set_operand(op, init_index, init);
    retype_results(builder, op, &result_types);
    builder.replace_op(cast, &[result]);
    // These ops are valid only if all operands agree on which sizes are static.
    if op.is::<MapOp>(builder)
        || op.is::<ReduceOp>(builder)
        || op.is::<TransposeOp>(builder)
        || op.is::<BroadcastOp>(builder)
    {
        refine_shapes(&mut Builder::before(builder, op), op);
    }
    Some(())
}

/// Whether the iterations access every element of `shape` through `map`.
fn covers_shape(ir: &Ir, map: AffineMap, shape: &[i64]) -> bool {
    let indices = map.results(ir);
    indices.iter().zip(shape).enumerate().all(|(dim, (index, &size))| {
        size == 1 && index.as_constant(ir) == Some(0) || index.as_dim(ir).is_some() && !indices[..dim].contains(index)
    })
}

/// Removes an op that only copies operands: each onto itself, or whole tensors to its results.
pub fn erase_identity(builder: &mut Builder<'_>, op: Op) -> Option<()> {
    let ir: &Ir = builder;
    let region = op.region(ir, 0);
    let structured = op.interface::<Structured>(ir).filter(|_| does_nothing(ir, region))?;
    let maps = structured.maps(ir, op);
    if maps.iter().any(|&map| map != maps[0]) || structured.iterators(ir, op).contains(&IteratorType::Reduction) {
        return None;
    }
    let find_operand = |value: Value| match value.def(ir) {
        ValueDef::Argument(block, index) if block.region(ir) == Some(region) => op.operands(ir).get(index),
        _ => None,
    };
    let sources: ValueList = yielded(ir, region).map(find_operand).collect::<Option<_>>()?;
    let inits = structured::outputs(ir, op);
    if op.results(ir).is_empty() {
        return sources.iter().copied().eq(inits).then(|| builder.erase(op));
    }
    let is_whole_copy = |(&source, init): (&Value, Value)| {
        source == init
            || source.ty(ir).is_tensor(ir)
                && source.ty(ir).has_compatible_shape(ir, init.ty(ir))
                && [source, init].iter().all(|&tensor| covers_shape(ir, maps[0], shape(ir, tensor)))
    };
    builder.require(sources.iter().zip(inits).all(is_whole_copy), "the op does not copy whole operands")?;
    let types = op.results(ir).type_list();
    builder.rewrite(op, |builder| {
        sources.into_iter().zip(types).map(|(source, ty)| cast_to(builder, source, ty)).collect::<ValueList>()
    })
}

/// The induction variable of a loop with one iteration is zero.
pub fn fold_index(ir: &mut Ir, op: IndexOp, _: Constants<'_>) -> Option<Folded> {
    let parent = op.parent(ir)?;
    let maps = parent.interface::<Structured>(ir)?.maps(ir, parent);
    let sizes = loop_sizes(ir, &maps, &operand_shapes(ir, parent))?;
    (sizes.get(op.dim(ir) as usize) == Some(&1)).then(|| Attribute::int(ir, Type::INDEX, 0).into())
}

/// A copy onto itself does nothing.
pub fn erase_self_copy(builder: &mut Builder<'_>, op: Op) -> Option<()> {
    let source = op.operand(builder, 0);
    let result_count = op.results(builder).len();
    (source == op.operand(builder, 1) && has_copy_body(builder, op))
        .then(|| builder.replace_op(op, &[source][..result_count]))
}

/// A transpose of a tensor by the identity permutation is that tensor.
pub fn erase_identity_transpose(builder: &mut Builder<'_>, op: TransposeOp) -> Option<()> {
    let input = op.input(builder);
    let result = op.result(builder).next()?;
    (op.permutation(builder).is_sorted() && input.ty(builder) == result.ty(builder) && has_copy_body(builder, *op))
        .then_some(())?;
    builder.rewrite(op, |_| input)
}

/// Composes the permutations of two consecutive transposes.
pub fn merge_transposes(builder: &mut Builder<'_>, op: TransposeOp) -> Option<()> {
    let producer = op.input(builder).defined_by::<TransposeOp>(builder)?;
    builder
        .require(has_copy_body(builder, *producer) && has_copy_body(builder, *op), "a body does not copy its input")?;
    let inner = producer.permutation(builder);
    let composed = op.permutation(builder).iter().map(|&dim| inner[dim as usize]).collect();
    let input = producer.input(builder);
    op.set_permutation(builder, composed);
    builder.set_operand(op, 0, input);
    Some(())
}

/// Turns `transpose(broadcast(x))` into `broadcast(transpose(x))`, which transposes fewer elements.
pub fn swap_transpose_with_broadcast(builder: &mut Builder<'_>, op: TransposeOp) -> Option<()> {
    let broadcast = op.input(builder).defined_by::<BroadcastOp>(builder)?;
    (op.input(builder).has_one_use(builder) && has_copy_body(builder, *broadcast) && has_copy_body(builder, *op))
        .then_some(())?;
    let permutation = op.permutation(builder);
    let added = broadcast.dimensions(builder);
    let new_added: Shape = added
        .iter()
        .map(|dim| permutation.iter().position(|other| other == dim).map(|index| index as i64))
        .collect::<Option<_>>()?;
    let new_permutation: Shape = permutation
        .iter()
        .filter(|dim| !added.contains(dim))
        .map(|&dim| dim - added.iter().filter(|&&other| other < dim).count() as i64)
        .collect();

    let input = broadcast.input(builder);
    let input_sizes = sizes(builder, input);
    let transposed_sizes: MixedList = new_permutation.iter().map(|&dim| input_sizes[dim as usize]).collect();
    let element = input.ty(builder).element_or_self(builder);
    let empty = tensor::EmptyOp::with_sizes(builder, &transposed_sizes, element).result(builder);
    let transpose = *TransposeOp::create(builder, &[empty.ty(builder)], input, empty, new_permutation);
    let transposed = transpose.result(builder, 0);
    let init = op.init(builder);
    let new = *BroadcastOp::create(builder, &[init.ty(builder)], transposed, init, new_added);
    for created in [transpose, new] {
        fill_body(builder, created).expect("the op has one input and one output");
    }
    builder.replace_with_op(op, new);
    Some(())
}

/// Merges two consecutive broadcasts.
pub fn merge_broadcasts(builder: &mut Builder<'_>, op: BroadcastOp) -> Option<()> {
    let producer = op.input(builder).defined_by::<BroadcastOp>(builder)?;
    builder
        .require(has_copy_body(builder, *producer) && has_copy_body(builder, *op), "a body does not copy its input")?;
    let mut added = op.dimensions(builder);
    let rank = op.init(builder).ty(builder).dims(builder).len() as i64;
    let kept: Shape = (0..rank).filter(|dim| !added.contains(dim)).collect();
    added.extend(producer.dimensions(builder).iter().map(|&dim| kept[dim as usize]));
    added.sort_unstable();
    let input = producer.input(builder);
    op.set_dimensions(builder, added);
    builder.set_operand(op, 0, input);
    Some(())
}

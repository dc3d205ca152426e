//! The canonicalization patterns, apart from those of slices and padding.

use lamella_core::types::Shape;
use lamella_core::{Builder, Context, DYNAMIC, InsertPoint, Mapping, Op, Type, ValueList};

use super::*;
use crate::arith;
use crate::common::casts::{cast_to, preserves_static_information, replace_with_cast, retype_results, uncast_tensor};
use crate::common::mixed::{self, Mixed};
use crate::common::regions::{terminator_of, yielded};
use crate::common::reshape::{self, Reshape};
use crate::common::shapes::{fold_dynamic_sizes, replace_with_index, sizes_from_group, tied_init};

/// The type that knows all that either of two compatible tensor types does.
pub(crate) fn join(cx: &Context, a: Type, b: Type) -> Option<Type> {
    let (Some(first), Some(second)) = (a.shape(cx), b.shape(cx)) else {
        return Some(if a.is_ranked_tensor(cx) { a } else { b });
    };
    let shape: Shape = first.iter().zip(second).map(|(&a, &b)| a.max(b)).collect();
    a.has_compatible_shape(cx, b).then(|| a.with_shape(cx, &shape))
}

/// Skips a cast that checks nothing that the next one does not.
pub fn merge_casts(builder: &mut Builder<'_>, op: CastOp) -> Option<()> {
    let (middle, to) = (op.source(builder), op.dest(builder).ty(builder));
    let source = middle.input_of::<CastOp>(builder)?;
    let direct = join(builder, source.ty(builder), to)?;
    builder.require(
        join(builder, direct, middle.ty(builder))? == direct,
        "the intermediate type has static sizes that the others lack",
    )?;
    builder.rewrite(op, |builder| CastOp::create(builder, to, source))
}

pub fn merge_bitcasts(builder: &mut Builder<'_>, op: BitcastOp) -> Option<()> {
    let (source, to) = (op.source(builder).input_of::<BitcastOp>(builder)?, op.dest(builder).ty(builder));
    builder.require(source.ty(builder).has_compatible_shape(builder, to), "the shapes are incompatible")?;
    builder.rewrite(op, |builder| BitcastOp::create(builder, to, source))
}

/// Gives a `tensor.empty` the static sizes of a cast.
pub fn fold_cast_of_empty(builder: &mut Builder<'_>, op: CastOp) -> Option<()> {
    let (empty, to) = (op.source(builder).defined_by::<EmptyOp>(builder)?, op.dest(builder).ty(builder));
    builder.require(
        preserves_static_information(builder, op.source(builder).ty(builder), to),
        "the cast erases static sizes",
    )?;
    let sizes = sizes_from_group(builder, empty, 0).into_iter().zip(to.dims(builder));
    let sizes: ValueList =
        sizes.filter(|(_, size)| **size == DYNAMIC).filter_map(|(size, _)| size.as_value()).collect();
    builder.rewrite(op, |builder| EmptyOp::create(builder, to, &sizes))
}

/// Moves the constants among the sizes that are all of the operands into the type.
pub fn fold_constant_sizes(builder: &mut Builder<'_>, op: Op) -> Option<()> {
    let (ty, sizes) = fold_dynamic_sizes(builder, op.result(builder, 0).ty(builder), op.operands(builder))?;
    builder.set_operands(op, &sizes);
    retype_results(builder, op, &[ty]);
    Some(())
}

/// Tells each input, and then the result, the sizes that the other inputs know.
pub fn refine_concat(builder: &mut Builder<'_>, op: ConcatOp) -> Option<()> {
    let (inputs, dim, before) = (op.inputs(builder).to_list(), op.dim(builder) as usize, builder.edit_count());
    if let [only] = inputs[..] {
        replace_with_cast(builder, op, only);
        return Some(());
    }
    let joined = verify::concat_shape(builder, op)?;
    for (position, input) in inputs.into_iter().enumerate() {
        let (mut shape, ty) = (joined.clone(), input.ty(builder));
        shape[dim] = ty.dims(builder)[dim];
        if *shape != *ty.dims(builder) {
            let refined = cast_to(builder, input, ty.with_shape(builder, &shape));
            builder.set_operand(op, position, refined);
        }
    }
    let ty = op.result(builder).ty(builder);
    let refined = ty.with_shape(builder, &joined);
    if builder.edit_count() == before && !preserves_static_information(builder, refined, ty) {
        retype_results(builder, op, &[refined]);
    }
    (builder.edit_count() != before).then_some(())
}

/// Resolves a `tensor.dim` from the operands of the op that defines its source.
pub fn resolve_dim(builder: &mut Builder<'_>, op: DimOp) -> Option<()> {
    let (source, index) = (op.source(builder), op.index(builder));
    if let Some(origin) = source.input_of::<CastOp>(builder).or_else(|| tied_init(builder, source)) {
        return (origin.ty(builder).rank(builder) != Some(0)).then(|| builder.set_operand(op, 0, origin));
    } else if let Some(empty) = source.defined_by::<EmptyOp>(builder) {
        let size = sizes_from_group(builder, empty, 0).get(index.constant_i64(builder)? as usize)?.as_value()?;
        return builder.rewrite(op, |_| size);
    }
    let shape = source.defined_by::<ReshapeOp>(builder)?.shape(builder);
    builder.point = Some(InsertPoint::after(builder, op));
    let size = ExtractOp::create(builder, shape, &[index]).result(builder);
    replace_with_index(builder, op, size);
    Some(())
}

/// Moves a `tensor.extract` through a cast, or replaces it with the body of a `tensor.generate`.
pub fn forward_element(builder: &mut Builder<'_>, op: ExtractOp) -> Option<()> {
    let (tensor, indices) = (op.tensor(builder), op.indices(builder).to_list());
    if let Some(source) = tensor.input_of::<CastOp>(builder) {
        return source.ty(builder).is_ranked_tensor(builder).then(|| builder.set_operand(op, 0, source));
    } else if let Some(source) = tensor.input_of::<arith::IndexCastOp>(builder) {
        let element = ExtractOp::create(builder, source, &indices).result(builder);
        return builder
            .rewrite(op, |builder| arith::IndexCastOp::create(builder, op.result(builder).ty(builder), element));
    }
    // Even a load may not be repeated here: memory may have changed since the `tensor.generate`.
    let body = tensor
        .defined_by::<GenerateOp>(builder)
        .filter(|generate| generate.is_memory_effect_free(builder))?
        .body(builder);
    let (mut mapping, last) = (Mapping::default(), terminator_of(builder, body));
    mapping.map_values(body.arguments(builder), indices);
    for inner in body.ops(builder).take_while(|&inner| inner != last).collect::<Vec<_>>() {
        builder.clone_op(inner, &mut mapping);
    }
    builder.rewrite(op, |builder| mapping.value(yielded(builder, body).at(0)))
}

/// A splat or a list of elements can be made in the new shape at once.
pub fn fold_reshape_of_elements(builder: &mut Builder<'_>, op: Op) -> Option<()> {
    let (source, ty) = (op.operand(builder, 0).defining_op(builder)?, op.result(builder, 0).ty(builder));
    let keeps_count = ty.element_count(builder)? == op.operand(builder, 0).ty(builder).element_count(builder)?;
    (keeps_count && (source.is::<SplatOp>(builder) || source.is::<FromElementsOp>(builder))).then_some(())?;
    builder.rewrite(op, |builder| builder.create_like(source, &source.operands(builder).to_list(), &[ty]))
}

/// Bypasses a cast of the source that only erases static sizes.
pub fn absorb_cast_into_collapse(builder: &mut Builder<'_>, op: CollapseShapeOp) -> Option<()> {
    let source = uncast_tensor(builder, op.src(builder))?;
    let ty =
        source.ty(builder).with_shape(builder, &op.reassociation(builder).collapse(source.ty(builder).dims(builder)));
    reshape::collapse_instead(builder, *op, ty, source)
}

/// If a cast forgot the size of a group, and constants give its parts, all of that can be static.
pub fn absorb_cast_into_expand(builder: &mut Builder<'_>, op: ExpandShapeOp) -> Option<()> {
    let (source, old) = (uncast_tensor(builder, op.src(builder))?, Reshape::of(builder, op)?);
    let mut sizes = old.output_sizes(builder);
    for (run, &known) in old.groups.iter().zip(source.ty(builder).dims(builder)) {
        if known != DYNAMIC {
            mixed::fold_sizes(builder, &mut sizes[run.clone()]);
        }
    }
    let shape = mixed::statics(&sizes);
    let is_refined =
        sizes.iter().filter(|size| matches!(size, Mixed::Dynamic(_))).count() < op.output_shape(builder).len();
    let (from, to) = (old.from.with_shape(builder, &old.groups.collapse(&shape)), old.to.with_shape(builder, &shape));
    (is_refined && from.has_compatible_shape(builder, source.ty(builder))).then_some(())?;
    let input = cast_to(builder, old.source, from);
    let expanded = reshape::expand(builder, to, input, old.groups, &sizes);
    replace_with_cast(builder, op, expanded);
    Some(())
}

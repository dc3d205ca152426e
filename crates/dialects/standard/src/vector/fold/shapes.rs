//! Broadcasts, casts, transpositions and shuffles.

use super::*;

fn without_leading_unit_dims(ir: &Ir, value: Value) -> Dims {
    dims(ir, value.ty(ir)).into_iter().skip_while(|&dim| dim == UNIT_DIM).collect()
}

pub fn broadcast(ir: &mut Ir, op: BroadcastOp, constants: Constants<'_>) -> Option<Folded> {
    let source = op.source(ir);
    let ty = result_type(ir, op);
    if source.ty(ir) == ty {
        return Some(source.into());
    }
    if let Some(input) = source.input_of::<ShapeCastOp>(ir)
        && without_leading_unit_dims(ir, input) == without_leading_unit_dims(ir, source)
        && is_broadcastable(ir, input.ty(ir), ty)
    {
        return fold_operand(ir, op, 0, input);
    }
    retype_splat(ir, constants[0], ty)
}

/// `broadcast(broadcast(x))` is `broadcast(x)`.
pub fn merge_broadcasts(builder: &mut Builder<'_>, op: BroadcastOp) -> Option<()> {
    replace_with_broadcast(builder, op, op.source(builder).input_of::<BroadcastOp>(builder)?)
}

/// Whether `op` only moves unit dimensions, and so leaves the elements in their row-major order.
fn preserves_order(ir: &Ir, op: TransposeOp) -> bool {
    let source_dims = dims(ir, op.vector(ir).ty(ir));
    op.permutation(ir).iter().filter(|&&dim| source_dims[dim as usize] != UNIT_DIM).is_sorted()
}

pub fn shape_cast(ir: &mut Ir, op: ShapeCastOp, constants: Constants<'_>) -> Option<Folded> {
    let source = op.source(ir);
    let ty = result_type(ir, op);
    if source.ty(ir) == ty {
        return Some(source.into());
    }
    let transpose = source.defined_by::<TransposeOp>(ir).filter(|&transpose| preserves_order(ir, transpose));
    if let Some(input) = source.input_of::<ShapeCastOp>(ir).or(transpose.map(|transpose| transpose.vector(ir))) {
        return fold_operand(ir, op, 0, input);
    }
    retype_splat(ir, constants[0], ty).or_else(|| {
        Attribute::dense_from_bytes(ir, ty, constants[0]?.as_dense(ir)?.bytes().to_vec()).ok().map(Folded::from)
    })
}

/// A `shape_cast` of a `from_elements` is a `from_elements` of the new shape.
pub fn fold_shape_cast_of_from_elements(builder: &mut Builder<'_>, op: ShapeCastOp) -> Option<()> {
    let elements = op.source(builder).defined_by::<FromElementsOp>(builder)?.operands(builder).to_list();
    let ty = result_type(builder, op);
    builder.rewrite(op, |builder| FromElementsOp::create(builder, ty, &elements))
}

/// `shape_cast(broadcast(x))` is `shape_cast(x)` if no element is repeated, and `broadcast(x)` if `x` repeats whole.
pub fn fold_shape_cast_of_broadcast(builder: &mut Builder<'_>, op: ShapeCastOp) -> Option<()> {
    let ir: &Ir = builder;
    let source = op.source(ir);
    let input = source.input_of::<BroadcastOp>(ir)?;
    let ty = result_type(ir, op);
    if input.ty(ir).is_vector(ir) && input.ty(ir).element_count(ir) == ty.element_count(ir) && !ty.is_scalable(ir) {
        return builder.rewrite(op, |builder| ShapeCastOp::create(builder, ty, input));
    }
    let repeated_dims = without_leading_unit_dims(ir, input);
    let repeats_whole = [source.ty(ir), ty].iter().all(|&ty| dims(ir, ty).ends_with(&repeated_dims));
    repeats_whole.then(|| replace_with_broadcast(builder, op, input))?
}

pub fn bitcast(ir: &mut Ir, op: BitCastOp, constants: Constants<'_>) -> Option<Folded> {
    let source = op.source(ir);
    let ty = result_type(ir, op);
    if source.ty(ir) == ty {
        return Some(source.into());
    } else if let Some(input) = source.input_of::<BitCastOp>(ir) {
        return fold_operand(ir, op, 0, input);
    }
    let bytes = constants[0]?.as_dense(ir).filter(|dense| dense.is_splat())?.bytes();
    let source_width = element(ir, source.ty(ir)).bit_width(ir)? as usize;
    let result_width = element(ir, ty).bit_width(ir)? as usize;
    (source_width == 8 * bytes.len() && result_width > source_width && result_width.is_multiple_of(source_width))
        .then(|| Attribute::dense_from_bytes(ir, ty, bytes.repeat(result_width / source_width)).ok())?
        .map(Folded::from)
}

pub fn transpose(ir: &mut Ir, op: TransposeOp, constants: Constants<'_>) -> Option<Folded> {
    let source = op.vector(ir);
    let ty = result_type(ir, op);
    retype_splat(ir, constants[0], ty)
        .or_else(|| (source.ty(ir) == ty && preserves_order(ir, op)).then(|| source.into()))
}

/// Two transpositions are one, with the composed permutation.
pub fn merge_transposes(builder: &mut Builder<'_>, op: TransposeOp) -> Option<()> {
    let producer = op.vector(builder).defined_by::<TransposeOp>(builder)?;
    let inner = producer.permutation(builder);
    let permutation = op.permutation(builder).iter().map(|&dim| inner[dim as usize]).collect();
    let ty = result_type(builder, op);
    builder.rewrite(op, |builder| TransposeOp::create(builder, ty, producer.vector(builder), permutation))
}

/// A transposition of a `shape_cast` that only moves unit dimensions is a `shape_cast`.
pub fn fold_transpose_of_shape_cast(builder: &mut Builder<'_>, op: TransposeOp) -> Option<()> {
    let input = op.vector(builder).input_of::<ShapeCastOp>(builder)?;
    let ty = result_type(builder, op);
    preserves_order(builder, op).then(|| builder.rewrite(op, |builder| ShapeCastOp::create(builder, ty, input)))?
}

/// A transposition of a broadcast is a broadcast, if it only permutes adjacent broadcast dimensions.
pub fn fold_transpose_of_broadcast(builder: &mut Builder<'_>, op: TransposeOp) -> Option<()> {
    let input = op.vector(builder).input_of::<BroadcastOp>(builder)?;
    let input_dims = dims(builder, input.ty(builder));
    let permutation = op.permutation(builder);
    let keeps_input = (permutation.len() - input_dims.len()..).zip(input_dims).all(|(dim, size)| {
        size == UNIT_DIM || permutation[dim] == dim as i64 && permutation[..dim].iter().all(|&outer| outer < dim as i64)
    });
    keeps_input.then(|| replace_with_broadcast(builder, op, input))?
}

/// A transposition of a `from_elements` is a `from_elements` of the permuted operands.
pub fn fold_transpose_of_from_elements(builder: &mut Builder<'_>, op: TransposeOp) -> Option<()> {
    let ir: &Ir = builder;
    let producer = op.vector(ir).defined_by::<FromElementsOp>(ir)?;
    let ty = result_type(ir, op);
    let permutation = op.permutation(ir);
    let source_shape = op.vector(ir).ty(ir).dims(ir);
    let find_element = |index: usize| {
        let mut source_position = Shape::from(source_shape);
        for (&dim, entry) in permutation.iter().zip(delinearize_index(ty.dims(ir), index as i64)) {
            source_position[dim as usize] = entry;
        }
        producer.operand(ir, linearize_position(source_shape, &source_position) as usize)
    };
    let elements: ValueList = (0..producer.operands(ir).len()).map(find_element).collect();
    builder.rewrite(op, |builder| FromElementsOp::create(builder, ty, &elements))
}

pub fn shuffle(ir: &mut Ir, op: ShuffleOp, constants: Constants<'_>) -> Option<Folded> {
    let mask = op.mask(ir);
    let ty = result_type(ir, op);
    let v1_size = *op.v1(ir).ty(ir).dims(ir).first()?;
    for (operand, start) in [(op.v1(ir), 0), (op.v2(ir), v1_size)] {
        if operand.ty(ir) == ty && mask.iter().enumerate().all(|(lane, &index)| index - start == lane as i64) {
            return Some(operand.into());
        }
    }
    let constants = [constants[0]?, constants[1]?];
    if constants.iter().all(|&constant| is_poison(ir, constant)) {
        return Some(constants[0].into());
    }
    let is_known = |&constant: &Attribute| is_poison(ir, constant) || constant.as_dense(ir).is_some();
    if ty.rank(ir) != Some(1) || !constants.iter().all(is_known) {
        return None;
    }
    // A poison lane may take any value.
    let [v1, v2] = constants.map(|constant| constant.as_dense(ir));
    let poison_value = v1.or(v2)?.element(ir, 0);
    let select_element = |&index: &i64| {
        let (operand, index) = if index < v1_size { (v1, index) } else { (v2, index - v1_size) };
        operand.filter(|_| index != POISON).map_or(poison_value, |dense| dense.element(ir, index as usize))
    };
    Attribute::dense(ir, ty, mask.iter().map(select_element)).ok().map(Folded::from)
}

/// A shuffle of one splat, or that selects one 0-D operand, is a broadcast.
pub fn convert_shuffle_to_broadcast(builder: &mut Builder<'_>, op: ShuffleOp) -> Option<()> {
    let ir: &Ir = builder;
    let [v1, v2] = [op.v1(ir), op.v2(ir)];
    let source = splat_source(ir, v1).filter(|&scalar| splat_source(ir, v2) == Some(scalar)).or_else(|| {
        let &[index] = &op.mask(ir)[..] else { return None };
        (v1.ty(ir).rank(ir) == Some(0)).then_some(if index == 0 { v1 } else { v2 })
    })?;
    replace_with_broadcast(builder, op, source)
}

/// A shuffle that alternates between two vectors of rank 0 or 1 is an `interleave`.
pub fn convert_shuffle_to_interleave(builder: &mut Builder<'_>, op: ShuffleOp) -> Option<()> {
    let ir: &Ir = builder;
    let [v1, v2] = [op.v1(ir), op.v2(ir)];
    let size = v1.ty(ir).element_count(ir).filter(|_| v1.ty(ir) == v2.ty(ir) && v1.ty(ir).dims(ir).len() <= 1)?;
    let alternates = op.mask(ir).into_iter().eq((0..size).flat_map(|index| [index, size + index]));
    alternates.then(|| builder.rewrite(op, |builder| InterleaveOp::create(builder, v1, v2)))?
}

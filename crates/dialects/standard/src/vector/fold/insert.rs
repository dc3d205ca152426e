//! `vector.insert`

use super::*;

/// The most elements of a constant that an insertion is folded into, if the constant has other uses and so is copied.
const MAX_SHARED_CONSTANT_SIZE: i64 = 256;
/// The same, if the insertion is its only use.
const MAX_CONSTANT_SIZE: i64 = 1 << 20;
/// The most operands of a `from_elements` that replaces a chain of insertions.
const MAX_ELEMENT_COUNT: i64 = 4096;

/// Folds the insertion `op` of a constant into the slice of a constant destination at `offsets`.
pub(super) fn insert_constant(
    ir: &Ir,
    op: Op,
    constants: Constants<'_>,
    offsets: &[i64],
    sizes: &[i64],
) -> Option<Folded> {
    let value = constants[0]?;
    let dest = constants[1]?.as_dense(ir)?;
    let ty = result_type(ir, op);
    let limit = if op.operand(ir, 1).has_one_use(ir) { MAX_CONSTANT_SIZE } else { MAX_SHARED_CONSTANT_SIZE };
    if ty.is_scalable(ir) || ty.element_count(ir)? > limit {
        return None;
    }
    let mut elements: Vec<_> = dest.attributes(ir).collect();
    for (value_index, dest_index) in linearize_slice(ty.dims(ir), offsets, sizes).into_iter().enumerate() {
        elements[dest_index] = value.as_dense(ir).map_or(value, |dense| dense.element(ir, value_index));
    }
    Attribute::dense(ir, ty, elements).ok().map(Folded::from)
}

pub fn insert(ir: &mut Ir, op: InsertOp, constants: Constants<'_>) -> Option<Folded> {
    let value = op.value_to_store(ir);
    let dest = op.dest(ir);
    if value.ty(ir) == dest.ty(ir) {
        return Some(value.into());
    }
    if let Some(overwritten) = dest.defined_by::<InsertOp>(ir)
        && position(ir, *overwritten) == position(ir, *op)
    {
        return fold_operand(ir, op, 1, overwritten.dest(ir));
    }
    fold_position(ir, *op, dest.ty(ir)).or_else(|| {
        let position = constants[0].and_then(|_| static_position(ir, *op))?;
        insert_constant(ir, *op, constants, &position, &vec![1; position.len()])
    })
}

/// An insertion that overwrites all of its destination, or that puts a splat into the same splat, is a broadcast.
pub fn convert_insert_to_broadcast(builder: &mut Builder<'_>, op: InsertOp) -> Option<()> {
    let ir: &Ir = builder;
    let value = op.value_to_store(ir);
    let indexed_dims = &dims(ir, result_type(ir, op))[..op.static_position(ir).len()];
    let source = if value.ty(ir).is_vector(ir) && indexed_dims.iter().all(|&dim| dim == UNIT_DIM) {
        value
    } else {
        splat_source(ir, value).filter(|&scalar| splat_source(ir, op.dest(ir)) == Some(scalar))?
    };
    replace_with_broadcast(builder, op, source)
}

/// A chain of insertions that sets every element is a `from_elements`.
pub fn convert_insert_chain_to_from_elements(builder: &mut Builder<'_>, op: InsertOp) -> Option<()> {
    let ir: &Ir = builder;
    let ty = result_type(ir, op);
    let result = op.result(ir);
    let is_last = !result.users(ir).any(|user| user.cast(ir).is_some_and(|next: InsertOp| next.dest(ir) == result));
    let count = ty.element_count(ir).filter(|&count| is_last && count <= MAX_ELEMENT_COUNT && !ty.is_scalable(ir))?;
    let chain = std::iter::successors(Some(op), |consumer| {
        consumer.dest(ir).defined_by::<InsertOp>(ir).filter(|_| consumer.dest(ir).has_one_use(ir))
    });
    let mut is_set = vec![false; count as usize];
    let mut unset_count = is_set.len();
    let mut writes = Vec::new();
    for insertion in chain.take(MAX_CHAIN_LENGTH) {
        let position = static_position(ir, *insertion)?;
        let start = linearize_position(ty.dims(ir), &position) as usize;
        let length = ty.dims(ir)[position.len()..].iter().product::<i64>() as usize;
        for flag in &mut is_set[start..start + length] {
            unset_count -= usize::from(!std::mem::replace(flag, true));
        }
        writes.push((start, insertion.value_to_store(ir)));
        if unset_count == 0 {
            break;
        }
    }
    if unset_count > 0 {
        return None;
    }
    // Each entry is overwritten below.
    let mut elements = vec![result; is_set.len()];
    for (start, value) in writes.into_iter().rev() {
        if value.ty(builder).is_vector(builder) {
            let scalars = ToElementsOp::create(builder, value).results(builder).to_list();
            elements[start..start + scalars.len()].copy_from_slice(&scalars);
        } else {
            elements[start] = value;
        }
    }
    builder.rewrite(op, |builder| FromElementsOp::create(builder, ty, &elements))
}

//! `vector.from_elements`, `vector.to_elements` and `vector.step`

use super::*;
use crate::arith::{CmpIOp, CmpIPredicate};

pub fn from_elements(ir: &mut Ir, op: FromElementsOp, constants: Constants<'_>) -> Option<Folded> {
    let ty = result_type(ir, op);
    if let Some(producer) = op.operand(ir, 0).defined_by::<ToElementsOp>(ir)
        && producer.source(ir).ty(ir) == ty
        && producer.results(ir).eq(op.operands(ir))
    {
        return Some(producer.source(ir).into());
    }
    Attribute::dense(ir, ty, constants.iter().copied().collect::<Option<Vec<_>>>()?).ok().map(Folded::from)
}

/// Equal elements are a broadcast.
pub fn convert_from_elements_to_broadcast(builder: &mut Builder<'_>, op: FromElementsOp) -> Option<()> {
    let first = op.operand(builder, 0);
    op.operands(builder).all(|element| element == first).then(|| replace_with_broadcast(builder, op, first))?
}

/// All elements of a vector or of one of its subvectors, in order, are a `shape_cast` of it.
pub fn convert_from_elements_to_shape_cast(builder: &mut Builder<'_>, op: FromElementsOp) -> Option<()> {
    let ir: &Ir = builder;
    let first = op.operand(ir, 0).defined_by::<ExtractOp>(ir)?;
    let source = Some(first.source(ir)).filter(|source| !source.ty(ir).is_scalable(ir))?;
    source.ty(ir).element_count(ir)?;
    let shape = source.ty(ir).dims(ir);
    let count = op.operands(ir).len() as i64;
    let outer_rank = (0..shape.len()).rfind(|&dim| shape[dim..].iter().product::<i64>() == count)?;
    let outer_position = Shape::from(&static_position(ir, *first)?[..outer_rank]);
    let start = linearize_position(shape, &outer_position);
    for (index, element) in (start..).zip(op.operands(ir)) {
        let extraction = element.defined_by::<ExtractOp>(ir).filter(|extraction| extraction.source(ir) == source)?;
        if linearize_position(shape, &static_position(ir, *extraction)?) != index {
            return None;
        }
    }
    let ty = result_type(ir, op);
    let subvector =
        if outer_rank == 0 { source } else { ExtractOp::create(builder, source, &[], outer_position).result(builder) };
    builder.rewrite(op, |builder| ShapeCastOp::create(builder, ty, subvector))
}

pub fn to_elements(ir: &mut Ir, op: ToElementsOp, _: Constants<'_>) -> Option<Folded> {
    let source = op.source(ir);
    Some(Folded::Results(match splat_source(ir, source) {
        Some(scalar) => op.results(ir).map(|_| scalar.into()).collect(),
        None => source.defined_by::<FromElementsOp>(ir)?.operands(ir).map(Into::into).collect(),
    }))
}

/// The elements of a broadcast vector are those of its source, repeated.
pub fn fold_to_elements_of_broadcast(builder: &mut Builder<'_>, op: ToElementsOp) -> Option<()> {
    let source = op.source(builder);
    let input = source.input_of::<BroadcastOp>(builder).filter(|input| input.ty(builder).is_vector(builder))?;
    let scalars = ToElementsOp::create(builder, input).results(builder).to_list();
    let ir: &Ir = builder;
    let shape = source.ty(ir).dims(ir);
    let input_shape = input.ty(ir).dims(ir);
    let find_scalar = |index: usize| {
        let position = delinearize_index(shape, index as i64).into_iter().skip(shape.len() - input_shape.len());
        let position: Shape = position.zip(input_shape).map(|(index, size)| index % size).collect();
        scalars[linearize_position(input_shape, &position) as usize]
    };
    let elements: ValueList = (0..op.results(ir).len()).map(find_scalar).collect();
    builder.rewrite(op, |_| elements)
}

/// Replaces an unsigned comparison of a `step` with a splat, if all lanes have the same result.
pub fn fold_step_comparison(builder: &mut Builder<'_>, op: StepOp) -> Option<()> {
    let ir: &Ir = builder;
    let step = op.result(ir);
    let &[(size, false)] = &dims(ir, step.ty(ir))[..] else { return None };
    let evaluate = |user: Op| {
        let comparison = user.cast::<CmpIOp>(ir).filter(|comparison| comparison.lhs(ir) == step)?;
        let bound = comparison.rhs(ir).constant(ir)?.splat_or_self(ir).as_i64(ir)?;
        let predicate = comparison.predicate(ir);
        let result = match predicate {
            CmpIPredicate::Ult | CmpIPredicate::Ne if size <= bound => true,
            CmpIPredicate::Uge | CmpIPredicate::Eq if size <= bound => false,
            CmpIPredicate::Ule if size - 1 <= bound => true,
            CmpIPredicate::Ugt if size - 1 <= bound => false,
            _ => return None,
        };
        Some((user, result))
    };
    let (comparison, result) = step.users(ir).find_map(evaluate)?;
    replace_with_uniform_mask(&mut Builder::before(builder, comparison), comparison, result)
}

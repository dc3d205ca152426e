//! The verifiers of individual structured ops. `structured::verify` checks what all have in common.

use lamella_core::model::PropertyKind;
use lamella_core::model::properties::AffineMapArrayAttr;
use lamella_core::support::counted;
use lamella_core::types::Shape;
use lamella_core::{Ir, Op, Result, Value, bail, ensure};

use super::body::scalar_type;
use super::structured::{MEMOIZED_MAPS, find_contradicting_map, outputs, verify_dimension_list};
use super::*;
use crate::common::shapes::verify_types;

/// Checks that operand number `index` of `op` has exactly the shape `expected`.
fn verify_operand_shape(ir: &Ir, op: Op, index: usize, expected: &[i64]) -> Result {
    let ty = op.operand(ir, index).ty(ir);
    ensure!(
        ir,
        op,
        ty.dims(ir) == expected,
        "expects operand #{index} to have shape {}, but got '{}'",
        crate::common::mixed::format_shape(expected),
        ty.display(ir)
    );
    Ok(())
}

/// Checks the first `typed_count` arguments of the body against the operands, and the number of all.
fn verify_arguments(ir: &Ir, op: Op, typed_count: usize) -> Result {
    let arguments = op.region(ir, 0).arguments(ir);
    let operand_count = op.operands(ir).len();
    ensure!(
        ir,
        op,
        arguments.len() == operand_count,
        "expects its body to have {}, one for each operand, but got {}",
        counted(operand_count, "argument"),
        arguments.len()
    );
    let expected = op.operands(ir).types().map(|ty| scalar_type(ir, ty)).take(typed_count);
    verify_types(
        ir,
        op,
        "the element types of its operands, as body arguments",
        expected,
        arguments.types().take(typed_count),
    )
}

/// `shape` without the entries at `dimensions`.
fn drop_dimensions(shape: &[i64], dimensions: &[i64]) -> Shape {
    shape.iter().zip(0..).filter(|(_, dim)| !dimensions.contains(dim)).map(|(&size, _)| size).collect()
}

pub fn map(ir: &Ir, op: MapOp) -> Result {
    let input_count = op.inputs(ir).len();
    verify_arguments(ir, *op, input_count)?;
    (0..input_count).try_for_each(|index| verify_operand_shape(ir, *op, index, op.init(ir).ty(ir).dims(ir)))
}

pub fn reduce(ir: &Ir, op: ReduceOp) -> Result {
    let operand_count = op.operands(ir).len();
    ensure!(ir, op, operand_count > 0, "expects at least one input and one init");
    let input_shape = op.operand(ir, 0).ty(ir).dims(ir);
    let dimensions = op.dimensions(ir);
    verify_dimension_list(ir, *op, "dimensions", &dimensions, input_shape.len())?;
    ensure!(ir, op, dimensions.is_sorted(), "expects dimensions in increasing order, but got {:?}", &dimensions[..]);
    let init_shape = drop_dimensions(input_shape, &dimensions);
    for index in 0..operand_count {
        verify_operand_shape(ir, *op, index, if 2 * index < operand_count { input_shape } else { &init_shape })?;
    }
    verify_arguments(ir, *op, operand_count)
}

pub fn transpose(ir: &Ir, op: TransposeOp) -> Result {
    let input_shape = op.input(ir).ty(ir).dims(ir);
    let permutation = op.permutation(ir);
    verify_dimension_list(ir, *op, "permutation", &permutation, input_shape.len())?;
    ensure!(
        ir,
        op,
        permutation.len() == input_shape.len(),
        "expects a permutation of the input's {}, but got {:?}",
        counted(input_shape.len(), "dimension"),
        &permutation[..]
    );
    let init_shape: Shape = permutation.iter().map(|&dim| input_shape[dim as usize]).collect();
    verify_operand_shape(ir, *op, 1, &init_shape)
}

pub fn broadcast(ir: &Ir, op: BroadcastOp) -> Result {
    let init_shape = op.init(ir).ty(ir).dims(ir);
    let dimensions = op.dimensions(ir);
    verify_dimension_list(ir, *op, "dimensions", &dimensions, init_shape.len())?;
    verify_operand_shape(ir, *op, 0, &drop_dimensions(init_shape, &dimensions))
}

/// The structured op whose body `op` is in.
fn find_structured_parent(ir: &Ir, op: Op) -> Result<Op> {
    let Some(parent) = op.parent(ir).filter(|parent| parent.interface::<Structured>(ir).is_some()) else {
        bail!(ir, op, "expects its parent to be a structured linalg op, such as linalg.generic")
    };
    Ok(parent)
}

pub fn yield_op(ir: &Ir, op: Op) -> Result {
    let parent = find_structured_parent(ir, op)?;
    let expected = outputs(ir, parent).types().map(|ty| scalar_type(ir, ty));
    verify_types(ir, op, "the element types of the outs operands", expected, op.operands(ir).types())
}

pub fn index(ir: &Ir, op: IndexOp) -> Result {
    let parent = find_structured_parent(ir, *op)?;
    let loop_count = parent.interface::<Structured>(ir).map_or(0, |structured| structured.iterators(ir, parent).len());
    ensure!(
        ir,
        op,
        (0..loop_count as i64).contains(&op.dim(ir)),
        "dim = {} is out of range: the enclosing linalg op has {}",
        op.dim(ir),
        counted(loop_count, "loop")
    );
    Ok(())
}

pub fn fill(ir: &Ir, op: Op) -> Result {
    // `structured::verify` reports any other number of operands.
    if let &[value, output] = &op.operands(ir).type_list()[..] {
        let element = output.element_or_self(ir);
        ensure!(
            ir,
            op,
            value == element,
            "expects a fill value of the output's element type '{}', but got '{}'",
            element.display(ir),
            value.display(ir)
        );
    }
    Ok(())
}

/// Checks the strides, dilations and memoized indexing maps of a convolution or pooling op.
pub fn window(ir: &Ir, op: Op) -> Result {
    let Some(structured) = op.interface::<Structured>(ir) else { return Ok(()) };
    let Indexing::Described(description) = structured.indexing else { return Ok(()) };
    let rank = description.matches('(').count() as i64;
    for name in ["strides", "dilations"] {
        if let Some(ty) = op.attribute(ir, name).and_then(|list| list.ty(ir)) {
            ensure!(
                ir,
                op,
                ty.dims(ir) == [rank],
                "expects {name} of shape [{rank}], with an element for each spatial dimension, but got '{}'",
                ty.display(ir)
            );
        }
    }
    let Some(memoized) = op.attribute(ir, MEMOIZED_MAPS).and_then(|maps| AffineMapArrayAttr::read(ir, maps)) else {
        return Ok(());
    };
    let maps = structured.maps(ir, op);
    if let Some(index) = find_contradicting_map(ir, &memoized, &maps) {
        let expected = maps[index].display(ir);
        let actual = memoized[index].display(ir);
        bail!(ir, op, "expects map #{index} of '{MEMOIZED_MAPS}' to be {expected}, but got {actual}");
    }
    Ok(())
}

/// Checks that the body of a contraction computes `out + lhs * rhs`, with any unary conversions in between.
pub(super) fn contraction_body(ir: &Ir, op: Op, structured: &Structured) -> Result {
    let is_convolution = matches!(structured.indexing, Indexing::Described(loops) if loops.contains('('));
    let is_contraction = structured.body == Body::MultiplyAdd && !is_convolution;
    let Some(block) = op.region(ir, 0).entry(ir).filter(|_| is_contraction) else { return Ok(()) };
    let find_unary_operand = |value: &Value| {
        let producer = value.defining_op(ir).filter(|op| op.operands(ir).len() == 1 && op.block(ir) == Some(block))?;
        Some(producer.operand(ir, 0))
    };
    let skip_conversions = |value: Value| {
        std::iter::successors(Some(value), find_unary_operand).take(block.op_count(ir) + 1).last().unwrap_or(value)
    };
    let match_binary = |value: Value| {
        let producer = skip_conversions(value).defining_op(ir).filter(|op| op.operands(ir).len() == 2)?;
        Some((producer, [0, 1].map(|index| skip_conversions(producer.operand(ir, index)))))
    };
    let match_multiply_add = || {
        let &[lhs, rhs, accumulator] = &block.arguments(ir).to_list()[..] else { return None };
        let (add, terms) = match_binary(block.last_op(ir)?.operands(ir).next()?)?;
        let (multiply, factors) = match_binary(terms[1 - terms.iter().position(|&term| term == accumulator)?])?;
        let is_semiring = matches!(
            [multiply, add].map(|op| op.name(ir).text(ir)),
            ["arith.mulf", "arith.addf"]
                | ["arith.muli", "arith.addi"]
                | ["arith.andi", "arith.ori"]
                | ["complex.mul", "complex.add"]
        );
        (is_semiring && [[lhs, rhs], [rhs, lhs]].contains(&factors)).then_some(())
    };
    ensure!(ir, op, match_multiply_add().is_some(), "expects a contraction body, which yields out + lhs * rhs");
    Ok(())
}

/// The loops that may index operand number `operand_index` of a matmul, in order, for each of its allowed maps.
fn allowed_matmul_indices(ir: &Ir, op: Op, operand_index: usize) -> &'static [&'static [u32]] {
    // The loops are (m, n, k) or (batch, m, n, k).
    match (op.is::<MatmulOp>(ir), operand_index) {
        (true, 0) => &[&[0, 2], &[2, 0], &[2]],
        (true, 1) => &[&[2, 1], &[1, 2], &[2]],
        (true, _) => &[&[0, 1], &[1, 0]],
        (false, 0) => &[&[0, 1, 3], &[0, 3, 1], &[0, 3], &[1, 3], &[3]],
        (false, 1) => &[&[0, 3, 2], &[0, 2, 3], &[0, 3], &[3, 2], &[3]],
        (false, _) if op.is::<BatchMatmulOp>(ir) => &[&[0, 1, 2]],
        (false, _) => &[&[1, 2]],
    }
}

/// Checks the `indexing_maps` of a `linalg.contract` or of a matmul.
pub fn contraction_maps(ir: &Ir, op: Op) -> Result {
    let Some(maps) = op.attribute(ir, "indexing_maps").and_then(|maps| AffineMapArrayAttr::read(ir, maps)) else {
        return Ok(());
    };
    let &[lhs, rhs, output] = &maps[..] else {
        bail!(ir, op, "expects 3 indexing_maps, for lhs, rhs and the output, but got {}", maps.len())
    };
    for (index, &map) in [lhs, rhs, output].iter().enumerate() {
        let Some(loops) = map.as_dim_positions(ir).filter(|_| map.is_projected_permutation(ir)) else {
            bail!(ir, op, "expects indexing map #{index} to be a projected permutation, but got {}", map.display(ir))
        };
        if !op.is::<ContractOp>(ir) {
            let allowed = allowed_matmul_indices(ir, op, index);
            ensure!(
                ir,
                op,
                allowed.contains(&&loops[..]),
                "expects the results of indexing map #{index} to be the dimensions in one of {allowed:?}, but got {}",
                map.display(ir)
            );
        }
    }
    let mut has_contracting_dim = false;
    for dim in (0..lhs.dim_count(ir)).filter(|&dim| !output.is_function_of_dim(ir, dim)) {
        let is_in_both = lhs.is_function_of_dim(ir, dim) && rhs.is_function_of_dim(ir, dim);
        ensure!(
            ir,
            op,
            is_in_both || !op.is::<ContractOp>(ir),
            "expects dimension d{dim} to be parallel (in the output map) or contracting (in both input maps)"
        );
        has_contracting_dim |= is_in_both;
    }
    ensure!(
        ir,
        op,
        has_contracting_dim,
        "expects at least one contracting dimension, which is in both input maps but not in the output map"
    );
    Ok(())
}

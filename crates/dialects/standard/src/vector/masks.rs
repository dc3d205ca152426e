//! The ops that create masks and apply them.

use lamella_core::interfaces::Predicated;
use lamella_core::model::PropertyKind;
use lamella_core::model::properties::{AffineMapArrayAttr, DenseI64ArrayAttr};
use lamella_core::model::types::ANY;
use lamella_core::support::counted;
use lamella_core::syntax::{OpParser, OpPrinter};
use lamella_core::{Builder, InsertPoint, Ir, Op, OpState, Result, Type, define_ops, ensure};

use super::*;
use crate::common::regions::{block_of, only_op, yielded};

define_ops! {
    /// Creates a mask that is true where each index is less than its entry of `mask_dim_sizes`.
    ConstantMaskOp = "vector.constant_mask" {
        properties { mask_dim_sizes: DenseI64ArrayAttr }
        results { result: MASK }
        traits { Pure }
        syntax { "$mask_dim_sizes attr-dict `:` type(results)" }
        hooks { verify: verify_constant_mask, fold: fold::constant_mask }
    }
    /// Creates a mask that is true where each index is less than the operand for its dimension.
    CreateMaskOp = "vector.create_mask" {
        operands { operands: [Type::INDEX] }
        results { result: MASK }
        traits { Pure }
        syntax { "$operands attr-dict `:` type(results)" }
        patterns { fold::convert_create_mask_to_constant_mask }
        hooks { verify: |ir, op: Op| verify_size_count(ir, op, op.operands(ir).len()) }
    }
    /// Predicates the op in its region with `mask`. Masked-off lanes of the result come from `passthru`, if it is
    /// given: `vector.mask %m { ... } : vector<8xi1> -> f32`.
    MaskOp = "vector.mask" {
        operands { mask: MASK, passthru?: ANY }
        results { results: [ANY] }
        regions { maskRegion: 1 }
        traits { SingleBlock, NoRegionArguments, RecursiveMemoryEffects }
        terminator { "vector.yield" }
        interfaces { Predicated }
        patterns { fold::remove_empty_mask, fold::remove_all_true_mask }
        hooks { parse: parse_mask, print: print_mask, verify: verify_mask }
    }
    /// Terminates the region of a `vector.mask`, and yields its results.
    YieldOp = "vector.yield" {
        operands { operands: [ANY] }
        traits { Pure, Terminator, ReturnLike }
        syntax { "attr-dict ($operands^ `:` type($operands))?" }
    }
}

fn verify_size_count(ir: &Ir, op: Op, count: usize) -> Result {
    let ty = op.result(ir, 0).ty(ir);
    let expected = mask_dims(ir, ty).len();
    ensure!(
        ir,
        op,
        count == expected,
        "expects {} for '{}', but got {count}",
        counted(expected, "mask dimension size"),
        ty.display(ir)
    );
    Ok(())
}

/// The dimensions of the mask type `ty`. Rank 0 counts as one unit dimension.
pub(super) fn mask_dims(ir: &Ir, ty: Type) -> Dims {
    Some(dims(ir, ty)).filter(|dims| !dims.is_empty()).unwrap_or_else(|| [UNIT_DIM].into())
}

fn verify_constant_mask(ir: &Ir, op: ConstantMaskOp) -> Result {
    let sizes = op.mask_dim_sizes(ir);
    verify_size_count(ir, *op, sizes.len())?;
    for (dim, (&size, (extent, is_scalable))) in sizes.iter().zip(mask_dims(ir, op.result(ir).ty(ir))).enumerate() {
        ensure!(
            ir,
            op,
            (0..=extent).contains(&size),
            "expects mask_dim_sizes[{dim}] to be from 0 to {extent}, but got {size}"
        );
        ensure!(
            ir,
            op,
            !is_scalable || size == 0 || size == extent,
            "expects mask_dim_sizes[{dim}] to be 0 or {extent} for a scalable dimension, but got {size}"
        );
    }
    ensure!(
        ir,
        op,
        !sizes.contains(&0) || sizes.iter().all(|&size| size == 0),
        "expects all mask_dim_sizes to be 0 if one is, but got {sizes:?}"
    );
    Ok(())
}

fn parse_mask(p: &mut OpParser<'_>, state: &mut OpState) -> Result {
    let mask = p.parse_operand()?;
    let passthru = p.eat(",").then(|| p.parse_operand()).transpose()?;
    let region = p.parse_region(&[])?;
    state.regions.push(region);
    let block = region.entry(p.ir()).unwrap_or_else(|| p.ir_mut().append_block(region, &[], state.location));
    if !block.last_op(p.ir()).is_some_and(|last| last.is::<YieldOp>(p.ir())) {
        let results = block.last_op(p.ir()).map(|masked| masked.results(p.ir()).to_list()).unwrap_or_default();
        YieldOp::create(&mut Builder::at(p.ir_mut(), InsertPoint::End(block), state.location), &results);
    }
    p.parse_attr_dict(state)?;
    let ty = p.parse_colon_type()?;
    state.result_types = p.parse_optional_arrow_types()?;
    state.operands.push(p.resolve(mask, ty)?);
    state.operands.extend(p.resolve_all(
        passthru.as_slice(),
        &state.result_types[..state.result_types.len().min(passthru.iter().len())],
    )?);
    Ok(())
}

fn print_mask(p: &mut OpPrinter<'_>, op: MaskOp) {
    let ir = p.ir();
    p.text(" ").values(op.operands(ir)).text(" { ");
    if let Some(first) = block_of(ir, op.mask_region(ir)).first_op(ir) {
        p.inline_op(first);
    }
    p.text(" }").attr_dict(op, &[]).text(" : ").ty(op.mask(ir).ty(ir)).optional_arrow_types(op.results(ir).types());
}

fn is_maskable(ir: &Ir, op: Op) -> bool {
    [
        ContractionOp::MODEL,
        GatherOp::MODEL,
        MultiDimReductionOp::MODEL,
        OuterProductOp::MODEL,
        ReductionOp::MODEL,
        TransferReadOp::MODEL,
        TransferWriteOp::MODEL,
    ]
    .iter()
    .any(|&model| std::ptr::eq(model, op.model(ir)))
}

/// The size of each iteration dimension of a contraction, from its `lhs` and `rhs`.
fn infer_iteration_dims(ir: &Ir, op: Op) -> Option<Dims> {
    let maps = AffineMapArrayAttr::read(ir, op.property(ir, ContractionOp::INDEXING_MAPS)?)?;
    let operands = maps.iter().zip(op.operands(ir).types()).take(2);
    let sizes: Vec<_> = operands.flat_map(|(map, ty)| map.results(ir).iter().copied().zip(dims(ir, ty))).collect();
    (0..maps.first()?.dim_count(ir))
        .map(|dim| Some(sizes.iter().rfind(|(result, _)| result.as_dim(ir) == Some(dim))?.1))
        .collect()
}

/// The mask type for the maskable `op`. It is not verified yet, and gives `None` if it is too malformed to tell.
fn infer_mask_type(ir: &Ir, op: Op) -> Option<Type> {
    if op.is::<ContractionOp>(ir) {
        return Some(vector_of(ir, infer_iteration_dims(ir, op)?, Type::I1));
    }
    let is_read = op.is::<TransferReadOp>(ir);
    let masks_result = is_read || op.is::<OuterProductOp>(ir) || op.is::<GatherOp>(ir);
    let vector = if masks_result { op.results(ir).next() } else { op.operands(ir).next() }?.ty(ir);
    if !vector.is_vector(ir) {
        None
    } else if is_read || op.is::<TransferWriteOp>(ir) {
        let map = op.property(ir, TransferReadOp::PERMUTATION_MAP)?.as_affine_map(ir)?;
        Some(transfer::infer_mask_type(ir, vector, map))
    } else {
        Some(vector_of(ir, dims(ir, vector), Type::I1))
    }
}

fn verify_mask(ir: &Ir, op: MaskOp) -> Result {
    let region = op.mask_region(ir);
    let block = block_of(ir, region);
    let op_count = block.op_count(ir);
    ensure!(ir, op, op_count <= 2, "expects at most 1 op before its terminator, but got {}", op_count - 1);
    let is_terminated = block.last_op(ir).is_some_and(|last| last.is::<YieldOp>(ir));
    ensure!(ir, op, is_terminated, "expects its region to end with 'vector.yield'");
    let yielded_count = yielded(ir, region).len();
    let result_count = op.results(ir).len();
    ensure!(
        ir,
        op,
        yielded_count == result_count,
        "has {}, but its region yields {}",
        counted(result_count, "result"),
        counted(yielded_count, "value")
    );
    for (value, result) in yielded(ir, region).zip(op.results(ir)) {
        verify_type(ir, op, "the yielded value", result.ty(ir), value.ty(ir))?;
    }
    let mask_type = op.mask(ir).ty(ir);
    let masked = only_op(ir, region);
    if let Some(masked) = masked {
        let name = masked.name(ir).text(ir);
        ensure!(ir, op, is_maskable(ir, masked), "expects a maskable op in its region, but got '{name}'");
        ensure!(ir, op, yielded(ir, region).eq(masked.results(ir)), "must yield the results of the masked op");
        verify_type(ir, op, "'mask'", infer_mask_type(ir, masked).unwrap_or(mask_type), mask_type)?;
        let supports_passthru = masked.is::<GatherOp>(ir) || masked.is::<TransferReadOp>(ir);
        ensure!(
            ir,
            op,
            supports_passthru || op.passthru(ir).is_none(),
            "has a 'passthru' operand, which '{name}' does not support"
        );
    }
    let Some(passthru) = op.passthru(ir) else { return Ok(()) };
    ensure!(ir, op, result_count == 1, "expects 1 result for its 'passthru' operand, but got {result_count}");
    let ty = op.result(ir, 0).ty(ir);
    verify_type(ir, op, "'passthru'", ty, passthru.ty(ir))?;
    // With no op, the mask selects between the yielded value and `passthru`.
    let mask_dims = dims(ir, mask_type);
    let has_lane_per_element =
        if ty.is_vector(ir) { mask_dims == dims(ir, ty) } else { mask_dims.iter().all(|&dim| dim == UNIT_DIM) };
    ensure!(
        ir,
        op,
        masked.is_some() || has_lane_per_element,
        "expects 'mask' to have the shape of the 'passthru' type '{}', but got '{}'",
        ty.display(ir),
        mask_type.display(ir)
    );
    Ok(())
}

//! The ops that rearrange the elements of vectors.

use lamella_core::model::Derivation;
use lamella_core::model::properties::DenseI64ArrayAttr;
use lamella_core::model::types::{ANY, VECTOR};
use lamella_core::support::repeated;
use lamella_core::{Context, Ir, OpState, Result, Type, TypeList, define_ops, ensure};

use super::elements::POISON;
use super::{UNIT_DIM, dims, element, fold, vector_of};
use crate::common::shapes::{verify_result, verify_same_elements};

const DOUBLED: Derivation = Derivation {
    summary: "twice as long in its last dimension as",
    derive: |cx, ty| {
        let mut dims = dims(cx, ty);
        let (size, is_scalable) = dims.pop().unwrap_or(UNIT_DIM);
        Some(vector_of(cx, dims.into_iter().chain([(size.checked_mul(2)?, is_scalable)]), element(cx, ty)))
    },
};

const HALVED: Derivation = Derivation {
    summary: "half as long in its last dimension as",
    derive: |cx, ty| {
        let mut dims = dims(cx, ty);
        dims.last_mut().filter(|last| last.0 % 2 == 0)?.0 /= 2;
        Some(vector_of(cx, dims, element(cx, ty)))
    },
};

define_ops! {
    /// Broadcasts a scalar or a vector along new leading dimensions, and along its unit dimensions.
    BroadcastOp = "vector.broadcast" {
        operands { source: ANY }
        results { vector: VECTOR }
        traits { Pure }
        syntax { "$source attr-dict `:` type($source) `to` type($vector)" }
        patterns { fold::merge_broadcasts }
        hooks { verify: verify_broadcast, fold: fold::broadcast }
    }
    family Conversion {
        operands { source: VECTOR }
        results { result: VECTOR }
        traits { Pure }
        syntax { "$source attr-dict `:` type($source) `to` type($result)" }
    }
    /// Reshapes a vector, keeping its elements in row-major order.
    ShapeCastOp = "vector.shape_cast": Conversion {
        patterns {
            fold::fold_shape_cast_of_mask, fold::fold_shape_cast_of_broadcast, fold::fold_shape_cast_of_from_elements,
        }
        hooks { verify: verify_shape_cast, fold: fold::shape_cast }
    }
    /// Reinterprets the bits of a vector as another element type. Only the innermost dimension may change size.
    BitCastOp = "vector.bitcast": Conversion { hooks { verify: verify_bitcast, fold: fold::bitcast } }
    /// Permutes the dimensions of a vector: dimension `i` of the result is dimension `permutation[i]` of the operand.
    TransposeOp = "vector.transpose" {
        operands { vector: VECTOR }
        properties { permutation: DenseI64ArrayAttr }
        results { result: VECTOR }
        traits { Pure }
        syntax { "$vector `,` $permutation attr-dict `:` type($vector) `to` type($result)" }
        patterns {
            fold::fold_transpose_of_mask, fold::merge_transposes, fold::fold_transpose_of_shape_cast,
            fold::fold_transpose_of_broadcast, fold::fold_transpose_of_from_elements,
        }
        hooks { verify: verify_transpose, fold: fold::transpose }
    }
    /// Concatenates `v1` and `v2` along their leading dimension, and selects the indices in `mask`. An index of -1
    /// gives poison.
    ShuffleOp = "vector.shuffle" {
        operands { v1: VECTOR, v2: VECTOR }
        properties { mask: DenseI64ArrayAttr }
        results { vector: VECTOR }
        traits { Pure }
        syntax { "operands $mask attr-dict `:` type(operands)" }
        patterns { fold::convert_shuffle_to_broadcast, fold::convert_shuffle_to_interleave }
        hooks { infer: shuffled_type, verify: verify_shuffle, fold: fold::shuffle }
    }
    /// Alternates the elements of `lhs` and `rhs` along the innermost dimension.
    InterleaveOp = "vector.interleave" {
        operands { lhs: T, rhs: T }
        results { result: DOUBLED(T) }
        where { T: VECTOR }
        traits { Pure }
        syntax { "$lhs `,` $rhs attr-dict `:` type($lhs) `->` type($result)" }
    }
    /// Splits the innermost dimension into its elements at even indices and those at odd indices.
    DeinterleaveOp = "vector.deinterleave" {
        operands { source: T }
        results { res1: HALVED(T), res2: HALVED(T) }
        where { T: VECTOR }
        traits { Pure }
        syntax { "$source attr-dict `:` type($source) `->` type($res1)" }
        hooks { name_values: crate::common::shapes::results_named }
    }
}

/// Whether `vector.broadcast` can make `to` of `from`.
pub fn is_broadcastable(cx: &Context, from: Type, to: Type) -> bool {
    let (source, target) = (dims(cx, from), dims(cx, to));
    element(cx, from) == element(cx, to)
        && source.len() <= target.len()
        && source.iter().rev().zip(target.iter().rev()).all(|(a, b)| a == b || *a == UNIT_DIM)
}

fn verify_broadcast(ir: &Ir, op: BroadcastOp) -> Result {
    let (from, to) = (op.source(ir).ty(ir), op.vector(ir).ty(ir));
    ensure!(ir, op, is_broadcastable(ir, from, to), "cannot broadcast '{}' to '{}'", from.display(ir), to.display(ir));
    Ok(())
}

fn verify_shape_cast(ir: &Ir, op: ShapeCastOp) -> Result {
    let (from, to) = (op.source(ir).ty(ir), op.result(ir).ty(ir));
    let size =
        |ty: Type| (ty.element_count(ir), ty.scalable_dims(ir).iter().filter(|&&is_scalable| is_scalable).count());
    ensure!(
        ir,
        op,
        size(from) == size(to),
        "expects the same number of elements and of scalable dimensions, but got '{}' and '{}'",
        from.display(ir),
        to.display(ir)
    );
    verify_same_elements(ir, op, from, to)
}

fn verify_bitcast(ir: &Ir, op: BitCastOp) -> Result {
    let rows = |ty: Type| {
        let (last, outer) = ty.dims(ir).split_last().map_or((1, None), |(&last, outer)| (last, Some(outer)));
        (outer, i128::from(last) * i128::from(element(ir, ty).bit_width(ir).unwrap_or(0)))
    };
    let (from, to) = (op.source(ir).ty(ir), op.result(ir).ty(ir));
    ensure!(
        ir,
        op,
        rows(from) == rows(to),
        "expects equal leading dimensions and an innermost dimension of equal bit width, but got '{}' and '{}'",
        from.display(ir),
        to.display(ir)
    );
    Ok(())
}

fn verify_transpose(ir: &Ir, op: TransposeOp) -> Result {
    let (from, mut order) = (op.vector(ir).ty(ir), op.permutation(ir));
    order.sort_unstable();
    ensure!(
        ir,
        op,
        order.into_iter().eq(0..from.dims(ir).len() as i64),
        "expects a permutation of the dimensions of '{}', but got {:?}",
        from.display(ir),
        op.permutation(ir)
    );
    verify_result(
        ir,
        op,
        vector_of(ir, op.permutation(ir).iter().map(|&dim| dims(ir, from)[dim as usize]), element(ir, from)),
    )
}

fn shuffled_type(ir: &Ir, state: &OpState) -> Result<TypeList, String> {
    let mask = state.properties[0].and_then(|mask| mask.as_dense_array(ir)).filter(|mask| !mask.is_empty());
    let (first, mask) = state
        .operands
        .first()
        .map(|first| first.ty(ir))
        .filter(|ty| ty.is_vector(ir))
        .zip(mask)
        .ok_or("the operands must be vectors, and 'mask' must not be empty")?;
    Ok(repeated(
        vector_of(
            ir,
            [(mask.len() as i64, false)].into_iter().chain(dims(ir, first).into_iter().skip(1)),
            element(ir, first),
        ),
        1,
    ))
}

fn verify_shuffle(ir: &Ir, op: ShuffleOp) -> Result {
    let [v1, v2] = [op.v1(ir).ty(ir), op.v2(ir).ty(ir)];
    ensure!(
        ir,
        op,
        v1.dims(ir).get(1..) == v2.dims(ir).get(1..) && !v1.is_scalable(ir) && !v2.is_scalable(ir),
        "expects fixed-length vectors that differ only in their leading dimension, but got '{}' and '{}'",
        v1.display(ir),
        v2.display(ir)
    );
    let count = [v1, v2].map(|ty| ty.dims(ir).first().copied().unwrap_or(1)).into_iter().fold(0, i64::saturating_add);
    for (lane, index) in op.mask(ir).into_iter().enumerate() {
        ensure!(
            ir,
            op,
            (POISON..count).contains(&index),
            "expects mask[{lane}] to be from 0 to {}, or -1 for poison, but got {index}",
            count - 1
        );
    }
    verify_same_elements(ir, op, v1, v2)
}

//! The casts of `quant`.

use lamella_core::{
    Attribute, Context, DYNAMIC, Folded, Ir, Op, Result, Type, bail, define_ops, ensure, type_constraints,
};

use super::{
    QuantizedType, UniformQuantizedPerAxisType, UniformQuantizedSubChannelType,
    UniformQuantizedSubChannelTypeParameters,
};

fn element_or_scalar(cx: &Context, ty: Type) -> Type {
    if ty.is_tensor(cx) { ty.element_or_self(cx) } else { ty }
}

fn is_quantized(cx: &Context, ty: Type) -> bool {
    QuantizedType::of(cx, element_or_scalar(cx, ty)).is_some()
}

type_constraints! {
    EXPRESSED = "a float, or a tensor of floats", |cx, ty| element_or_scalar(cx, ty).is_float();
    QUANTIZED = "a quantized type, or a tensor of one", is_quantized;
    STORED_OR_QUANTIZED = "a signless integer or quantized type, or a tensor of one", |cx, ty| {
        element_or_scalar(cx, ty).is_signless_integer(cx) || is_quantized(cx, ty)
    };
}

define_ops! {
    family Cast {
        traits { Pure, VerifiedAlone }
        syntax { "$input attr-dict `:` type($input) `to` type($result)" }
    }

    /// Converts a quantized value to its expressed type: `(stored - zero_point) * scale`.
    DequantizeCastOp = "quant.dcast": Cast {
        operands { input: QUANTIZED }
        results { result: EXPRESSED }
        hooks { verify: |ir: &Ir, op: DequantizeCastOp| verify_expressed(ir, *op, op.input(ir).ty(ir), op.result(ir).ty(ir)) }
    }

    /// Quantizes a float: `input / scale + zero_point`, converted to the storage type and clamped to its bounds.
    QuantizeCastOp = "quant.qcast": Cast {
        operands { input: EXPRESSED }
        results { result: QUANTIZED }
        hooks {
            verify: |ir: &Ir, op: QuantizeCastOp| verify_expressed(ir, *op, op.result(ir).ty(ir), op.input(ir).ty(ir)),
            fold: fold_quantize,
        }
    }

    /// Reinterprets a quantized value as its stored integer, or the reverse.
    StorageCastOp = "quant.scast": Cast {
        operands { input: STORED_OR_QUANTIZED }
        results { result: STORED_OR_QUANTIZED }
        hooks { verify: verify_storage_cast, fold: fold_storage_cast }
    }
}

fn verify_expressed(ir: &Ir, op: Op, quantized: Type, float: Type) -> Result {
    let expected = QuantizedType::of(ir, quantized.element_or_self(ir)).and_then(|ty| ty.expressed_type);
    let actual = float.element_or_self(ir);
    ensure!(
        ir,
        op,
        expected == Some(actual),
        "expects '{}' to be the expressed type of '{}'",
        actual.display(ir),
        quantized.element_or_self(ir).display(ir)
    );
    verify_shape(ir, op, quantized, float)
}

fn verify_storage_cast(ir: &Ir, op: StorageCastOp) -> Result {
    let input = op.input(ir).ty(ir);
    let result = op.result(ir).ty(ir);
    let [quantized, stored] = if is_quantized(ir, input) { [input, result] } else { [result, input] };
    ensure!(
        ir,
        op,
        is_quantized(ir, quantized) && !is_quantized(ir, stored),
        "expects exactly one of the input and result types to be quantized, but got '{}' and '{}'",
        input.display(ir),
        result.display(ir)
    );
    let storage = QuantizedType::of(ir, quantized.element_or_self(ir)).and_then(|ty| ty.storage);
    ensure!(
        ir,
        op,
        storage.is_some_and(|storage| storage.signless_type(ir) == stored.element_or_self(ir)),
        "expects '{}' to be the storage type of '{}'",
        stored.element_or_self(ir).display(ir),
        quantized.element_or_self(ir).display(ir)
    );
    verify_shape(ir, *op, quantized, stored)
}

/// Checks that `quantized` has the shape of `other`, and a scale for each of its elements.
fn verify_shape(ir: &Ir, op: Op, quantized: Type, other: Type) -> Result {
    ensure!(
        ir,
        op,
        quantized.is_tensor(ir) == other.is_tensor(ir) && quantized.shape(ir) == other.shape(ir),
        "expects two scalars or two tensors of the same shape, but got '{}' and '{}'",
        op.operand(ir, 0).ty(ir).display(ir),
        op.result(ir, 0).ty(ir).display(ir)
    );
    let element = quantized.element_or_self(ir);
    if let Some(per_axis) = UniformQuantizedPerAxisType::cast(ir, element) {
        ensure!(ir, op, quantized.is_tensor(ir), "expects a per-axis type to be the element type of a tensor");
        let Some(shape) = quantized.shape(ir) else { return Ok(()) };
        let dimension = per_axis.quantized_dimension(ir);
        let size = verify_dimension(ir, op, shape, dimension)?;
        let scale_count = per_axis.scales(ir).len();
        ensure!(
            ir,
            op,
            size == DYNAMIC || size == scale_count as i64,
            "expects {size} scales, one for each index of dimension {dimension}, but got {scale_count}"
        );
    } else if let Some(sub_channel) = UniformQuantizedSubChannelType::cast(ir, element) {
        let Some(shape) = quantized.shape(ir) else {
            bail!(ir, op, "expects a sub-channel type to be the element type of a ranked tensor")
        };
        verify_blocks(ir, op, shape, &sub_channel.parameters(ir))?;
    }
    Ok(())
}

/// Checks that `shape` has `dimension`, and returns its size.
fn verify_dimension(ir: &Ir, op: Op, shape: &[i64], dimension: i64) -> Result<i64> {
    let Some(&size) = shape.get(dimension as usize) else {
        bail!(ir, op, "has the quantized dimension {dimension}, which is out of range for rank {}", shape.len())
    };
    Ok(size)
}

fn verify_blocks(ir: &Ir, op: Op, shape: &[i64], ty: &UniformQuantizedSubChannelTypeParameters) -> Result {
    for &dimension in &ty.quantized_dimensions {
        verify_dimension(ir, op, shape, dimension)?;
    }
    let scale_shape = ty.scale_shape(ir);
    ensure!(
        ir,
        op,
        scale_shape.len() == shape.len(),
        "expects the scales to have the rank {} of the tensor, but got rank {}",
        shape.len(),
        scale_shape.len()
    );
    for (dimension, (&size, &actual)) in shape.iter().zip(scale_shape).enumerate() {
        ensure!(ir, op, size != 0, "has a sub-channel type, so dimension {dimension} must not have size 0");
        let expected = match ty.block_size(dimension) {
            Some(_) if size == DYNAMIC => continue,
            Some(block_size) => {
                ensure!(
                    ir,
                    op,
                    size % block_size == 0,
                    "expects the size {size} of dimension {dimension} to be a multiple of its block size {block_size}"
                );
                size / block_size
            }
            None => 1,
        };
        ensure!(
            ir,
            op,
            actual == expected,
            "expects the scales to have size {expected} in dimension {dimension}, one for each block, but got {actual}"
        );
    }
    Ok(())
}

/// `qcast(dcast(x))` is `x`. The reverse order rounds and clamps, so it is not folded.
fn fold_quantize(ir: &mut Ir, op: QuantizeCastOp, _: &[Option<Attribute>]) -> Option<Folded> {
    let source = op.input(ir).input_of::<DequantizeCastOp>(ir)?;
    (source.ty(ir) == op.result(ir).ty(ir)).then(|| source.into())
}

/// `scast(scast(x))` is `x`.
fn fold_storage_cast(ir: &mut Ir, op: StorageCastOp, _: &[Option<Attribute>]) -> Option<Folded> {
    let source = op.input(ir).input_of::<StorageCastOp>(ir)?;
    (source.ty(ir) == op.result(ir).ty(ir)).then(|| source.into())
}

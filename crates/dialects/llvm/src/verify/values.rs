//! Constants, conversions, aggregates and vectors.

use lamella_core::{Attribute, AttributeData, Ir, Op, Result, Type, bail, ensure};

use crate::ops::can_initialize;
use crate::types::{self, ArrayType, StructType, TargetExtType};
use crate::{
    ConstantOp, ExtractValueOp, InsertValueOp, SelectOp, ShuffleVectorOp, SincosOp, ZeroOp, vector_interleave2,
};

/// The most bits of a vector that `llvm.intr.vector.insert` and `extract` accept.
const MAX_VECTOR_BITS: i64 = 1 << 17;

/// The innermost element type of nested arrays.
fn get_array_leaf(ir: &Ir, mut ty: Type) -> Type {
    while let Some(array) = ArrayType::cast(ir, ty) {
        ty = array.element_type(ir);
    }
    ty
}

fn verify_struct_constant(ir: &Ir, op: ConstantOp, values: &[Attribute], types: &[Type]) -> Result {
    for (index, (value, &ty)) in values.iter().zip(types).enumerate() {
        ensure!(
            ir,
            op,
            ty.is_scalar(ir) && value.ty(ir) == Some(ty),
            "expects struct element #{index} to be an integer or float of the element's type '{}', but got {}",
            ty.display(ir),
            value.display(ir)
        );
    }
    Ok(())
}

pub fn verify_constant(ir: &Ir, op: ConstantOp) -> Result {
    let value = op.value(ir);
    let ty = op.res(ir).ty(ir);
    let is_supported = match value.data(ir) {
        AttributeData::Integer { .. } | AttributeData::Float(_) | AttributeData::String { .. } => true,
        AttributeData::Array(values) => {
            if let Some(body) = types::get_struct_body(ir, ty) {
                verify_struct_constant(ir, op, values, &body.elements(ir))?;
            }
            ensure!(
                ir,
                op,
                StructType::cast(ir, get_array_leaf(ir, ty)).is_some(),
                "has an array attribute, so its type must be a struct or an array of structs, but got '{}'",
                ty.display(ir)
            );
            true
        }
        _ => {
            let is_splat = value.as_dense(ir).is_some_and(|dense| dense.is_splat());
            ensure!(
                ir,
                op,
                is_splat || !ty.is_scalable(ir),
                "has a scalable vector type, so its value must be a splat"
            );
            value.is_elements(ir) && (ty.is_vector(ir) || ArrayType::cast(ir, ty).is_some())
        }
    };
    ensure!(
        ir,
        op,
        is_supported && can_initialize(ir, value, ty),
        "has the value {}, which is not a constant of type '{}'",
        value.display(ir),
        ty.display(ir)
    );
    Ok(())
}

pub fn verify_zero(ir: &Ir, op: ZeroOp) -> Result {
    let ty = op.res(ir).ty(ir);
    let has_zero = TargetExtType::cast(ir, ty).is_none_or(|ty| ty.has_zero_value(ir));
    ensure!(ir, op, has_zero, "has the target type '{}', which has no zero value", ty.display(ir));
    Ok(())
}

pub fn verify_select(ir: &Ir, op: SelectOp) -> Result {
    let condition = op.condition(ir).ty(ir);
    let ty = op.res(ir).ty(ir);
    ensure!(
        ir,
        op,
        condition == Type::I1 || condition.dims(ir) == ty.dims(ir),
        "expects a condition that is i1 or has the shape of '{}', but got '{}'",
        ty.display(ir),
        condition.display(ir)
    );
    Ok(())
}

/// The types of the operand and of the result of a conversion.
fn get_cast_types(ir: &Ir, op: Op) -> [Type; 2] {
    [op.operand(ir, 0).ty(ir), op.result(ir, 0).ty(ir)]
}

pub fn verify_same_shape(ir: &Ir, op: Op) -> Result {
    let [from, to] = get_cast_types(ir, op);
    ensure!(
        ir,
        op,
        from.dims(ir) == to.dims(ir) && from.is_scalable(ir) == to.is_scalable(ir),
        "expects an operand and a result of the same shape, but got '{}' and '{}'",
        from.display(ir),
        to.display(ir)
    );
    Ok(())
}

fn verify_resize(ir: &Ir, op: Op, is_widening: bool) -> Result {
    // `ppc_fp128` is the only element type without a builtin width.
    let [from, to] = get_cast_types(ir, op).map(|ty| ty.element_or_self(ir).bit_width(ir).unwrap_or(128));
    let (is_valid, expected) = if is_widening { (to > from, "wider") } else { (to < from, "narrower") };
    ensure!(ir, op, is_valid, "expects a result that is {expected} than its {from}-bit operand, but got {to} bits");
    verify_same_shape(ir, op)
}

pub fn verify_widening(ir: &Ir, op: Op) -> Result {
    verify_resize(ir, op, true)
}

pub fn verify_narrowing(ir: &Ir, op: Op) -> Result {
    verify_resize(ir, op, false)
}

pub fn verify_int_to_ptr(ir: &Ir, op: Op) -> Result {
    verify_same_shape(ir, op)?;
    super::memory::verify_dereferenceable(ir, op)
}

/// The size of a builtin scalar or vector in bits. For a scalable vector, this is its minimum size.
fn get_bit_size(ir: &Ir, ty: Type) -> Option<i64> {
    Some(i64::from(ty.element_or_self(ir).bit_width(ir)?).saturating_mul(ty.element_count(ir).unwrap_or(1)))
}

pub fn verify_bitcast(ir: &Ir, op: Op) -> Result {
    let [from, to] = get_cast_types(ir, op);
    let is_aggregate = types::is_aggregate(ir, from) || types::is_aggregate(ir, to);
    ensure!(
        ir,
        op,
        !is_aggregate,
        "cannot cast an array or struct, but got '{}' to '{}'",
        from.display(ir),
        to.display(ir)
    );
    if types::PTRS.admits(ir, from) || types::PTRS.admits(ir, to) {
        ensure!(
            ir,
            op,
            from == to,
            "cannot cast '{}' to '{}': pointers need 'llvm.addrspacecast', 'llvm.ptrtoint' or 'llvm.inttoptr'",
            from.display(ir),
            to.display(ir)
        );
    } else if let (Some(from_size), Some(to_size)) = (get_bit_size(ir, from), get_bit_size(ir, to)) {
        ensure!(
            ir,
            op,
            from_size == to_size,
            "expects a result of {from_size} bits, like its operand, but got {to_size}"
        );
    }
    Ok(())
}

pub fn verify_shuffle(ir: &Ir, op: ShuffleVectorOp) -> Result {
    let source = op.v1(ir).ty(ir);
    let mask = op.mask(ir);
    let count = source.dims(ir)[0].saturating_mul(2);
    if let Some(index) = mask.iter().find(|index| !(-1..count).contains(*index)) {
        bail!(ir, op, "expects each mask entry to be -1 or below {count}, but got {index}");
    }
    let is_splat = mask.iter().all(|&index| index == 0);
    ensure!(ir, op, is_splat || !source.is_scalable(ir), "shuffles scalable vectors, so each mask entry must be 0");
    let ty = op.res(ir).ty(ir);
    ensure!(
        ir,
        op,
        ty.dims(ir) == [mask.len() as i64] && ty.element_type(ir) == source.element_type(ir),
        "expects a result of {} elements of type '{}', but got '{}'",
        mask.len(),
        source.element_or_self(ir).display(ir),
        ty.display(ir)
    );
    Ok(())
}

/// Checks that `position` selects an element of type `actual` in the first operand of `op`.
fn verify_position(ir: &Ir, op: Op, position: &[i64], actual: Type) -> Result {
    let container = op.operand(ir, 0).ty(ir);
    let Some(expected) = types::member(ir, container, position) else {
        bail!(ir, op, "has position = {position:?}, which is out of range for '{}'", container.display(ir))
    };
    ensure!(
        ir,
        op,
        expected == actual,
        "expects '{}', the type of the element at position = {position:?}, but got '{}'",
        expected.display(ir),
        actual.display(ir)
    );
    Ok(())
}

pub fn verify_extract_value(ir: &Ir, op: ExtractValueOp) -> Result {
    verify_position(ir, *op, &op.position(ir), op.res(ir).ty(ir))
}

pub fn verify_insert_value(ir: &Ir, op: InsertValueOp) -> Result {
    verify_position(ir, *op, &op.position(ir), op.value(ir).ty(ir))
}

pub fn verify_vector_extract(ir: &Ir, op: Op) -> Result {
    verify_subvector(ir, op, op.operand(ir, 0).ty(ir), op.result(ir, 0).ty(ir))
}

pub fn verify_vector_insert(ir: &Ir, op: Op) -> Result {
    verify_subvector(ir, op, op.operand(ir, 0).ty(ir), op.operand(ir, 1).ty(ir))
}

/// Checks `llvm.intr.vector.insert` and `extract`, which move `subvector` into or out of `vector`.
fn verify_subvector(ir: &Ir, op: Op, vector: Type, subvector: Type) -> Result {
    for ty in [vector, subvector] {
        let is_small = get_bit_size(ir, ty).is_none_or(|size| size <= MAX_VECTOR_BITS);
        ensure!(ir, op, is_small, "supports vectors of at most {MAX_VECTOR_BITS} bits, but got '{}'", ty.display(ir));
    }
    ensure!(
        ir,
        op,
        vector.is_scalable(ir) || !subvector.is_scalable(ir),
        "has the scalable subvector '{}' in the fixed-length vector '{}'",
        subvector.display(ir),
        vector.display(ir)
    );
    Ok(())
}

pub fn verify_interleave(ir: &Ir, op: vector_interleave2) -> Result {
    let [source, result] = get_cast_types(ir, *op);
    let shape = [source.dims(ir)[0].saturating_mul(2)];
    let expected = Type::scalable_vector(ir, &shape, source.scalable_dims(ir), source.element_or_self(ir));
    ensure!(
        ir,
        op,
        result == expected,
        "expects the result type '{}', with twice the elements of each operand, but got '{}'",
        expected.display(ir),
        result.display(ir)
    );
    Ok(())
}

pub fn verify_sincos(ir: &Ir, op: SincosOp) -> Result {
    let [source, result] = get_cast_types(ir, *op);
    ensure!(
        ir,
        op,
        types::get_struct_body(ir, result).is_some_and(|body| body.elements(ir)[..] == [source, source]),
        "expects its result to be a struct of two '{}', but got '{}'",
        source.display(ir),
        result.display(ir)
    );
    Ok(())
}

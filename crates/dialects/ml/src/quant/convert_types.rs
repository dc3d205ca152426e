//! The passes that replace quantized types: `normalize-quant-types` and `strip-func-quant-types`.

use lamella_core::interfaces::TYPE_ATTRIBUTE;
use lamella_core::support::grow_stack;
use lamella_core::{Attribute, Builder, Context, InsertPoint, Ir, Op, Result, Type, Value, ensure};
use lamella_dialects::func::{CallOp, ConstantOp, FuncOp, ReturnOp};
use rustc_hash::FxHashMap;

use super::{
    StorageCastOp, UniformQuantizedPerAxisType, UniformQuantizedSubChannelType, UniformQuantizedType, to_storage_type,
};

/// Inside `root`, replaces each tensor's sub-channel type with the per-tensor or per-axis type that is equivalent.
pub fn normalize_types(ir: &mut Ir, root: Op) {
    let mut cache = FxHashMap::default();
    for op in root.post_order(ir) {
        let blocks = op.regions(ir).flat_map(|region| region.blocks(ir));
        let values: Vec<_> = blocks.flat_map(|block| block.arguments(ir)).chain(op.results(ir)).collect();
        for value in values {
            let ty = normalize_type(ir, value.ty(ir), &mut cache);
            if ty != value.ty(ir) {
                ir.set_type(value, ty);
            }
        }
        for entry in op.attributes(ir) {
            let Some(original) = entry.value.as_type(ir) else { continue };
            let ty = normalize_type(ir, original, &mut cache);
            if ty != original {
                let name = entry.name.text(ir).to_vec();
                let value = Attribute::of_type(ir, ty);
                ir.set_attribute(op, name, Some(value));
            }
        }
    }
}

fn normalize_type(cx: &Context, ty: Type, cache: &mut FxHashMap<Type, Type>) -> Type {
    if let Some(&cached) = cache.get(&ty) {
        return cached;
    }
    let normalized = if let Some((inputs, results)) = ty.as_function(cx) {
        let [inputs, results] = [inputs, results]
            .map(|types| types.iter().map(|&ty| grow_stack(|| normalize_type(cx, ty, cache))).collect::<Vec<_>>());
        Type::function(cx, &inputs, &results)
    } else {
        let element = ty.element_type(cx).filter(|_| ty.is_ranked_tensor(cx));
        element.and_then(|element| normalize_element(cx, element)).map_or(ty, |element| ty.with_element(cx, element))
    };
    cache.insert(ty, normalized);
    normalized
}

fn normalize_element(cx: &Context, element: Type) -> Option<Type> {
    let ty = UniformQuantizedSubChannelType::cast(cx, element)?.parameters(cx);
    let mut varying = ty.scale_shape(cx).iter().enumerate().filter(|&(_, &size)| size != 1).map(|(axis, _)| axis);
    let axis = varying.next();
    // A per-axis type has one scale for each index, so larger blocks have no equivalent.
    if varying.next().is_some() || axis.is_some_and(|axis| ty.block_size(axis) != Some(1)) {
        return None;
    }
    let storage = ty.storage();
    let scales = ty.scale_values(cx);
    let zero_points = ty.zero_point_values(cx, storage.is_signed());
    Some(match axis {
        None => *UniformQuantizedType::get(
            cx,
            storage.flags,
            storage.ty,
            ty.expressed_type,
            scales[0],
            zero_points[0],
            storage.min,
            storage.max,
        ),
        Some(axis) => *UniformQuantizedPerAxisType::get(
            cx,
            storage.flags,
            storage.ty,
            ty.expressed_type,
            scales,
            zero_points.into_iter().collect(),
            axis as i64,
            storage.min,
            storage.max,
        ),
    })
}

/// Inside `root`, gives each `func.func` storage types in place of quantized arguments and results, and adds a
/// `quant.scast` wherever a value crosses a call or return.
///
/// It fails, and changes nothing, if a `func.constant` refers to a function whose type would change.
pub fn strip_function_types(ir: &mut Ir, root: Op) -> Result {
    let is_boundary = |op: &Op| op.is::<FuncOp>(ir) || op.is::<CallOp>(ir) || op.is::<ReturnOp>(ir);
    let ops: Vec<_> = root.pre_order(ir).filter(is_boundary).collect();
    for constant in root.pre_order(ir).filter_map(|op| op.cast::<ConstantOp>(ir)) {
        let ty = constant.result(ir).ty(ir);
        ensure!(
            ir,
            constant,
            strip_signature(ir, ty) == ty,
            "refers to a function with quantized types, which strip-func-quant-types can change only for direct calls"
        );
    }
    for op in ops {
        if let Some(function) = op.cast::<FuncOp>(ir) {
            let stripped = Attribute::of_type(ir, strip_signature(ir, function.function_type(ir)));
            ir.set_attribute(op, TYPE_ATTRIBUTE, Some(stripped));
            for argument in function.body(ir).entry(ir).map(|entry| entry.arguments(ir).to_list()).unwrap_or_default() {
                strip_definition(ir, argument);
            }
        } else {
            for index in 0..op.operands(ir).len() {
                strip_operand(ir, op, index);
            }
            for result in op.results(ir).to_list() {
                strip_definition(ir, result);
            }
        }
    }
    Ok(())
}

fn strip_signature(cx: &Context, ty: Type) -> Type {
    let Some((inputs, results)) = ty.as_function(cx) else { return ty };
    let [inputs, results] = [inputs, results]
        .map(|types| types.iter().map(|&ty| to_storage_type(cx, ty).unwrap_or(ty)).collect::<Vec<_>>());
    Type::function(cx, &inputs, &results)
}

/// Makes a `quant.scast` of `value` to `ty`, directly after the definition of `value`.
fn create_cast(ir: &mut Ir, value: Value, ty: Type) -> StorageCastOp {
    let point = match value.defining_op(ir) {
        Some(producer) => InsertPoint::after(ir, producer),
        None => InsertPoint::start(ir, value.block(ir).expect("an argument has a block")),
    };
    let location = value.location(ir);
    StorageCastOp::create(&mut Builder::at(ir, point, location), ty, value)
}

/// Gives `value` its storage type, and its users a cast back.
fn strip_definition(ir: &mut Ir, value: Value) {
    let quantized = value.ty(ir);
    let Some(stored) = to_storage_type(ir, quantized) else { return };
    ir.set_type(value, stored);
    if !value.is_unused(ir) {
        let cast = create_cast(ir, value, quantized);
        ir.replace_uses_where(value, cast.result(ir), |_, operand| operand.op != *cast);
    }
}

fn strip_operand(ir: &mut Ir, op: Op, index: usize) {
    let value = op.operand(ir, index);
    let Some(ty) = to_storage_type(ir, value.ty(ir)) else { return };
    let source = value.input_of::<StorageCastOp>(ir).filter(|source| source.ty(ir) == ty);
    let stored = source.unwrap_or_else(|| create_cast(ir, value, ty).result(ir));
    ir.set_operand(op, index, stored);
    if let Some(cast) = value.defined_by::<StorageCastOp>(ir).filter(|_| value.is_unused(ir)) {
        Builder::new(ir).erase(cast);
    }
}

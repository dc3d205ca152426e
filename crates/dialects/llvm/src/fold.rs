//! Constants as other ops see them, and the folds.

use lamella_core::numbers::ApInt;
use lamella_core::types::Shape;
use lamella_core::{Attribute, Builder, Folded, Ir, Op, Type, Value, ValueList};

use crate::attributes::{BlockAddressAttr, DSOLocalEquivalentAttr, PoisonAttr, UndefAttr, ZeroAttr};
use crate::ops::can_initialize;
use crate::types::{self, ArrayType};
use crate::{
    AddressOfOp, BlockAddressOp, ConstantOp, DSOLocalEquivalentOp, DYNAMIC_INDEX, ExtractValueOp, GEPOp, ICmpOp,
    ICmpPredicate, InsertValueOp, PoisonOp, ShuffleVectorOp, UndefOp, ZeroOp,
};

/// The most ops that the fold of one `llvm.extractvalue` looks through. Unreachable code may have a cycle of them.
const MAX_CHAIN_LENGTH: usize = 4096;
/// The most bits of an index that becomes a constant index of `llvm.getelementptr`, as in MLIR.
const MAX_CONSTANT_INDEX_BITS: u32 = 29;

type Constants<'a> = &'a [Option<Attribute>];

/// The value of `llvm.mlir.constant`, whose attribute may have another type than its result: `(1 : index) : i64`.
pub fn get_constant_value(ir: &Ir, op: Op) -> Option<Attribute> {
    let value = op.property(ir, ConstantOp::VALUE)?;
    let ty = op.results(ir).types().next()?;
    if value.ty(ir) == Some(ty) || types::is_aggregate(ir, ty) {
        return Some(value);
    }
    let integer = value.as_integer(ir)?;
    let width = ty.integer_width(ir)?;
    let is_unsigned = integer.width() == 1 || value.ty(ir)?.is_unsigned_integer(ir);
    let resized = if is_unsigned { integer.zext_or_trunc(width) } else { integer.sext_or_trunc(width) };
    Some(Attribute::integer(ir, ty, resized))
}

pub fn get_zero_value(ir: &Ir, op: Op) -> Option<Attribute> {
    let ty = op.results(ir).types().next()?;
    let number = if ty.element_or_self(ir).is_scalar(ir) { Attribute::zero(ir, ty) } else { None };
    number.or_else(|| Some(*ZeroAttr::get(ir)))
}

pub fn get_undef_value(ir: &Ir, _: Op) -> Option<Attribute> {
    Some(*UndefAttr::get(ir))
}

pub fn get_poison_value(ir: &Ir, _: Op) -> Option<Attribute> {
    Some(*PoisonAttr::get(ir))
}

pub fn get_dso_local_value(ir: &Ir, op: Op) -> Option<Attribute> {
    let name = op.property(ir, DSOLocalEquivalentOp::FUNCTION_NAME)?.as_flat_symbol_ref(ir)?;
    Some(*DSOLocalEquivalentAttr::get(ir, name))
}

pub fn materialize_constant(builder: &mut Builder<'_>, value: Attribute, ty: Type) -> Option<Value> {
    if !types::is_value(builder, ty) {
        return None;
    }
    let op: Op = if ZeroAttr::cast(builder, value).is_some() {
        ZeroOp::create(builder, ty).into()
    } else if UndefAttr::cast(builder, value).is_some() {
        UndefOp::create(builder, ty).into()
    } else if PoisonAttr::cast(builder, value).is_some() {
        PoisonOp::create(builder, ty).into()
    } else if types::is_pointer(builder, ty) {
        if let Some(address) = BlockAddressAttr::cast(builder, value) {
            BlockAddressOp::create(builder, ty, address).into()
        } else if let Some(equivalent) = DSOLocalEquivalentAttr::cast(builder, value) {
            let name = equivalent.sym(builder);
            DSOLocalEquivalentOp::create(builder, ty, name).into()
        } else {
            let name = value.as_flat_symbol_ref(builder)?;
            AddressOfOp::create(builder, ty, name).into()
        }
    } else {
        let has_type = value.ty(builder) == Some(ty) || types::is_aggregate(builder, ty);
        (has_type && can_initialize(builder, value, ty)).then(|| ConstantOp::create(builder, ty, value))?.into()
    };
    Some(op.result(builder, 0))
}

/// Folds `op` to what `compute` makes of its operands, if those are scalar integers.
fn fold_integers(
    ir: &Ir,
    op: Op,
    constants: Constants<'_>,
    compute: impl FnOnce(&ApInt, &ApInt) -> Option<ApInt>,
) -> Option<Folded> {
    let result = compute(constants[0]?.as_integer(ir)?, constants[1]?.as_integer(ir)?)?;
    Some(Attribute::integer(ir, op.result(ir, 0).ty(ir), result).into())
}

pub fn fold_or(ir: &mut Ir, op: Op, constants: Constants<'_>) -> Option<Folded> {
    fold_integers(ir, op, constants, |lhs, rhs| Some(lhs.or(rhs)))
}

pub fn fold_shl(ir: &mut Ir, op: Op, constants: Constants<'_>) -> Option<Folded> {
    fold_integers(ir, op, constants, |lhs, rhs| {
        let amount = rhs.to_u64().filter(|&amount| amount < u64::from(lhs.width()))?;
        Some(lhs.shl(amount as u32))
    })
}

pub fn fold_zext(ir: &mut Ir, op: Op, constants: Constants<'_>) -> Option<Folded> {
    let ty = op.result(ir, 0).ty(ir);
    let extended = constants[0]?.as_integer(ir)?.zext(ty.integer_width(ir)?);
    Some(Attribute::integer(ir, ty, extended).into())
}

/// Folds the equality of a value with itself.
pub fn fold_icmp(ir: &mut Ir, op: ICmpOp, _: Constants<'_>) -> Option<Folded> {
    let predicate = op.predicate(ir);
    if op.lhs(ir) != op.rhs(ir) || !matches!(predicate, ICmpPredicate::Eq | ICmpPredicate::Ne) {
        return None;
    }
    Attribute::splat_like(ir, op.res(ir).ty(ir), Attribute::bool(predicate == ICmpPredicate::Eq)).map(Folded::from)
}

/// Folds a `llvm.bitcast` or `llvm.addrspacecast` to the same type, or of another such cast.
pub fn fold_cast_chain(ir: &mut Ir, op: Op, _: Constants<'_>) -> Option<Folded> {
    let operand = op.operand(ir, 0);
    let ty = op.result(ir, 0).ty(ir);
    if operand.ty(ir) == ty {
        return Some(operand.into());
    }
    let producer = operand.defining_op(ir).filter(|&producer| producer.name(ir) == op.name(ir))?;
    let source = producer.operand(ir, 0);
    if source.ty(ir) == ty {
        return Some(source.into());
    }
    (source != operand).then(|| {
        ir.set_operand(op, 0, source);
        Folded::InPlace
    })
}

pub fn fold_shuffle(ir: &mut Ir, op: ShuffleVectorOp, _: Constants<'_>) -> Option<Folded> {
    let source = op.v1(ir);
    let ty = source.ty(ir);
    let is_identity = ty == op.res(ir).ty(ir) && !ty.is_scalable(ir) && op.mask(ir)[..] == [0];
    is_identity.then(|| source.into())
}

/// Folds an offset of zero, and moves constant index operands into `rawConstantIndices`.
pub fn fold_gep(ir: &mut Ir, op: GEPOp, constants: Constants<'_>) -> Option<Folded> {
    let mut indices = op.raw_constant_indices(ir);
    let mut operands = ValueList::new();
    operands.push(op.base(ir));
    let dynamic_entries = indices.iter_mut().filter(|index| **index == DYNAMIC_INDEX);
    for ((entry, operand), constant) in dynamic_entries.zip(op.dynamic_indices(ir)).zip(&constants[1..]) {
        let integer = constant.and_then(|constant| constant.as_integer(ir));
        match integer.filter(|integer| integer.significant_bits() <= MAX_CONSTANT_INDEX_BITS).and_then(ApInt::to_i64) {
            Some(index) => *entry = index,
            None => operands.push(operand),
        }
    }
    if indices[..] == [0] && op.base(ir).ty(ir) == op.res(ir).ty(ir) {
        return Some(op.base(ir).into());
    }
    (operands.len() < constants.len()).then(|| {
        ir.set_operands(op, &operands);
        op.set_raw_constant_indices(ir, indices);
        Folded::InPlace
    })
}

/// The element at `position` of the aggregate constant `value` of type `ty`, if that is a scalar or has no type.
fn extract_constant(ir: &Ir, mut value: Attribute, mut ty: Type, position: &[i64]) -> Option<Attribute> {
    let is_uniform = |value| {
        ZeroAttr::cast(ir, value).is_some()
            || UndefAttr::cast(ir, value).is_some()
            || PoisonAttr::cast(ir, value).is_some()
    };
    // The elements of a dense attribute are those of the nested arrays in row-major order.
    let mut linear_index = 0_i64;
    for &index in position {
        if is_uniform(value) {
            break;
        }
        let element_type = types::member(ir, ty, &[index])?;
        if let Some(dense) = value.as_dense(ir) {
            linear_index = linear_index.checked_mul(ArrayType::cast(ir, ty)?.num_elements(ir))?.checked_add(index)?;
            if ArrayType::cast(ir, element_type).is_none() {
                let index = usize::try_from(linear_index).ok().filter(|&index| index < dense.count(ir))?;
                value = dense.element(ir, index);
                linear_index = 0;
            }
        } else {
            value = *value.as_array(ir)?.get(index as usize)?;
        }
        ty = element_type;
    }
    (is_uniform(value) || ty.is_scalar(ir) && value.ty(ir) == Some(ty)).then_some(value)
}

/// Follows the element through the `llvm.insertvalue` and `llvm.extractvalue` ops that make the container.
pub fn fold_extract_value(ir: &mut Ir, op: ExtractValueOp, _: Constants<'_>) -> Option<Folded> {
    let mut container = op.container(ir);
    let mut position = op.position(ir);
    // The earliest container that is known to make an op on the way unnecessary.
    let mut simplified: Option<(Value, Shape)> = None;
    for _ in 0..MAX_CHAIN_LENGTH {
        if position.is_empty() {
            return Some(container.into());
        }
        let insert = container.defined_by::<InsertValueOp>(ir).map(|insert| (insert, insert.position(ir)));
        if let Some(extract) = container.defined_by::<ExtractValueOp>(ir) {
            position = extract.position(ir).into_iter().chain(position).collect();
            container = extract.container(ir);
        } else if let Some((insert, inserted)) =
            insert.filter(|(_, inserted)| inserted.len() <= position.len() || !inserted.starts_with(&position))
        {
            if position.starts_with(&inserted) {
                position = position[inserted.len()..].into();
                container = insert.value(ir);
                continue;
            }
            container = insert.container(ir);
        } else {
            let constant = container.constant(ir);
            if let Some(element) = constant.and_then(|value| extract_constant(ir, value, container.ty(ir), &position)) {
                return Some(element.into());
            }
            let (container, position) = simplified?;
            ir.set_operand(op, 0, container);
            op.set_position(ir, position);
            return Some(Folded::InPlace);
        }
        simplified = Some((container, position.clone()));
    }
    None
}

//! The ops of `ptr` that compute addresses and access no memory.

use lamella_core::model::properties::{TypeAttr, TypedAttr};
use lamella_core::model::types::{MEMREF, SIGNLESS_INTEGER_OR_INDEX, scalar_of};
use lamella_core::model::{AttributeForm, Derivation, EnumModel, ParametricKind, ParametricName, PropertyKind};
use lamella_core::syntax::format::{Directive, Parsed, Printed};
use lamella_core::syntax::{OpParser, OpPrinter};
use lamella_core::{
    Attribute, Builder, Context, Folded, Ir, Op, OpState, Result, Type, TypeData, TypeList, Value, define_enum,
    define_ops, ensure, property_kinds, type_constraints,
};

use super::{PtrMetadataType, PtrType};

define_enum! {
    /// What a `ptr.ptr_add` guarantees about wrapping. Its result is poison if the guarantee is broken.
    enum PtrAddFlags = "Ptr_PtrAddFlags" in Type::I32 {
        None = 0 "none", Nusw = 1 "nusw", Nuw = 2 "nuw", Inbounds = 3 "inbounds",
    }

    /// What a `ptr.ptr_diff` guarantees about wrapping. Its result is poison if the guarantee is broken.
    flags("|") PtrDiffFlags = "Ptr_PtrDiffFlags" in Type::I8 { NONE = 0 "none", NUW = 1 "nuw", NSW = 2 "nsw" }
}

property_kinds! {
    pub PtrAddFlagsProp as "Ptr_PtrAddFlags": PtrAddFlags = "an i32 from 0 to 3", AttributeForm::Bits,
        <PtrAddFlags as PropertyKind>::read, <PtrAddFlags as PropertyKind>::write;
    pub PtrDiffFlagsProp as "Ptr_PtrDiffFlags": PtrDiffFlags = "an i8 from 0 to 3", AttributeForm::NarrowBits,
        <PtrDiffFlags as PropertyKind>::read, <PtrDiffFlags as PropertyKind>::write;
}

/// Whether `ty` is a vector or a ranked tensor.
pub(super) fn is_container(cx: &Context, ty: Type) -> bool {
    ty.is_vector(cx) || ty.is_ranked_tensor(cx)
}

fn element_or_scalar(cx: &Context, ty: Type) -> Type {
    if is_container(cx, ty) { scalar_of(cx, ty) } else { ty }
}

type_constraints! {
    POINTER_LIKE = "a '!ptr.ptr', or a vector or ranked tensor of them", |cx, ty| {
        PtrType::cast(cx, element_or_scalar(cx, ty)).is_some()
    };
    OFFSET_LIKE = "a signless integer or index, or a vector or ranked tensor of them", |cx, ty| {
        SIGNLESS_INTEGER_OR_INDEX.admits(cx, element_or_scalar(cx, ty))
    };
}

const METADATA_OF: Derivation = Derivation {
    summary: "the '!ptr.ptr_metadata' of",
    derive: |cx, ty| ty.is_memref(cx).then(|| *PtrMetadataType::get(cx, ty)),
};

/// A `!ptr.ptr` type, whose name may be left out.
const SHORT_POINTER: Directive = Directive {
    name: "ShortPointer",
    parse: |p, out| {
        let cx = p.context();
        let ty = match ParametricName::lookup(cx, ParametricKind::Type, &PtrType::MODEL.name) {
            Some(name) if p.at("<") => Type::new(cx, TypeData::Defined(p.parse_parametric(name)?)),
            _ => p.parse_type()?,
        };
        out.add_type(0, ty);
        Ok(())
    },
    print: |p, of| _ = p.stripped_type(of.values(0).at(0).ty(p.ir())),
};

const ADD_FLAGS: Directive = Directive {
    name: "AddFlags",
    parse: |p, out| parse_flags(p, out, PtrAddFlags::MODEL),
    print: |p, of| print_flags(p, of, PtrAddFlags::MODEL),
};

const DIFF_FLAGS: Directive = Directive {
    name: "DiffFlags",
    parse: |p, out| parse_flags(p, out, PtrDiffFlags::MODEL),
    print: |p, of| print_flags(p, of, PtrDiffFlags::MODEL),
};

define_ops! {
    /// A constant pointer: `%p = ptr.constant #ptr.null : !ptr.ptr<#ptr.generic_space>`.
    ConstantOp = "ptr.constant" {
        where { T: PtrType::ANY }
        properties { value: TypedAttr of T }
        results { result: T }
        traits { Pure, ConstantLike }
        syntax { "attr-dict $value" }
    }

    /// The memref that starts at `ptr`, with the sizes and strides in `metadata`.
    FromPtrOp = "ptr.from_ptr" {
        where { T: MEMREF }
        operands { ptr: PtrType::ANY, metadata?: METADATA_OF(T) }
        results { result: T }
        traits { Pure }
        directives { SHORT_POINTER }
        syntax { "$ptr (`metadata` $metadata^)? attr-dict `:` custom<ShortPointer>(type($ptr)) `->` type($result)" }
        hooks { verify: verify_from_ptr, fold: fold_from_ptr }
    }

    /// All of a memref except its pointer, for `ptr.from_ptr`.
    GetMetadataOp = "ptr.get_metadata" {
        where { T: MEMREF }
        operands { ptr: T }
        results { result: METADATA_OF(T) }
        traits { Pure }
        syntax { "$ptr attr-dict `:` type($ptr)" }
    }

    /// Adds `offset` bytes to `base`. If only one of them is a vector or tensor, the other is broadcast.
    PtrAddOp = "ptr.ptr_add" {
        operands { base: POINTER_LIKE, offset: OFFSET_LIKE }
        properties { flags: PtrAddFlagsProp = "0 : i32" }
        results { result: POINTER_LIKE }
        traits { Pure }
        directives { ADD_FLAGS }
        syntax { "custom<AddFlags>($flags) `` $base `,` $offset attr-dict `:` type($base) `,` type($offset)" }
        hooks { infer: infer_add_result, fold: fold_add }
    }

    /// The distance in bytes from `rhs` to `lhs`.
    PtrDiffOp = "ptr.ptr_diff" {
        where { T: POINTER_LIKE }
        operands { lhs: T, rhs: T }
        properties { flags: PtrDiffFlagsProp = "0 : i8" }
        results { result: OFFSET_LIKE }
        traits { Pure }
        directives { DIFF_FLAGS }
        syntax { "custom<DiffFlags>($flags) `` $lhs `,` $rhs attr-dict `:` type($lhs) `->` type($result)" }
        hooks { verify: verify_difference }
    }

    /// The pointer of a memref.
    ToPtrOp = "ptr.to_ptr" {
        operands { ptr: MEMREF }
        results { result: PtrType::ANY }
        traits { Pure }
        directives { SHORT_POINTER }
        syntax { "$ptr attr-dict `:` type($ptr) `->` custom<ShortPointer>(type($result))" }
        hooks { verify: verify_to_ptr, fold: fold_to_ptr }
    }

    /// The distance in bytes between consecutive values of `elementType`: `%n = ptr.type_offset f32 : index`.
    TypeOffsetOp = "ptr.type_offset" {
        properties { elementType: TypeAttr }
        results { result: SIGNLESS_INTEGER_OR_INDEX }
        traits { Pure }
        syntax { "$elementType attr-dict `:` type($result)" }
    }
}

pub(super) fn materialize_constant(builder: &mut Builder<'_>, value: Attribute, ty: Type) -> Option<Value> {
    let is_pointer = value.ty(builder) == Some(ty) && PtrType::cast(builder, ty).is_some();
    is_pointer.then(|| ConstantOp::create(builder, value).result(builder))
}

/// Reads the keyword of a case of `model`.
pub(super) fn parse_enum_case(p: &mut OpParser<'_>, model: &EnumModel) -> Result<u64> {
    let position = p.position();
    let case = p.parse_optional_keyword().and_then(|keyword| model.case(keyword));
    case.map(|case| case.value).ok_or_else(|| {
        let keywords: Vec<&str> = model.cases.iter().map(|case| &*case.keyword).collect();
        p.error_at(position, format!("expected one of {}", keywords.join(", ")))
    })
}

fn parse_flags(p: &mut OpParser<'_>, out: &mut Parsed<'_>, model: &EnumModel) -> Result {
    let mut value = if p.peek_keyword().is_some() { parse_enum_case(p, model)? } else { 0 };
    while model.separator.is_some_and(|separator| p.eat(separator)) {
        value |= parse_enum_case(p, model)?;
    }
    out.set_attribute(0, model.attribute(p.context(), value));
    Ok(())
}

fn print_flags(p: &mut OpPrinter<'_>, of: Printed<'_>, model: &EnumModel) {
    if let Some(value @ 1..) = of.attribute(0).and_then(|flags| model.read(p.ir(), flags)) {
        p.text(&model.text(value)).text(" ");
    }
}

/// Whether `lhs` and `rhs` are both scalars, or containers of the same kind and shape.
pub(super) fn have_same_container(cx: &Context, lhs: Type, rhs: Type) -> bool {
    lhs.is_vector(cx) == rhs.is_vector(cx)
        && lhs.shape(cx) == rhs.shape(cx)
        && lhs.scalable_dims(cx) == rhs.scalable_dims(cx)
}

fn infer_add_result(ir: &Ir, state: &OpState) -> Result<TypeList, String> {
    let [base, offset] = state.operands[..] else { return Err("expects 2 operands".into()) };
    let [base, offset] = [base, offset].map(|operand| operand.ty(ir));
    let result = match (is_container(ir, base), is_container(ir, offset)) {
        (false, true) if PtrType::cast(ir, base).is_some() => offset.with_element(ir, base),
        (true, true) if !have_same_container(ir, base, offset) => {
            return Err(format!(
                "expects base and offset to be containers of the same kind and shape, but got '{}' and '{}'",
                base.display(ir),
                offset.display(ir)
            ));
        }
        _ => base,
    };
    Ok([result].into())
}

fn verify_difference(ir: &Ir, op: PtrDiffOp) -> Result {
    let pointers = op.lhs(ir).ty(ir);
    let result = op.result(ir).ty(ir);
    ensure!(
        ir,
        op,
        pointers.is_vector(ir) == result.is_vector(ir) && pointers.has_compatible_shape(ir, result),
        "expects the result to have the container kind and shape of the operand type '{}', but got '{}'",
        pointers.display(ir),
        result.display(ir)
    );
    Ok(())
}

fn verify_same_space(ir: &Ir, op: Op, pointer: Value, memref: Value) -> Result {
    let pointer = pointer.ty(ir);
    let memref = memref.ty(ir);
    ensure!(
        ir,
        op,
        PtrType::cast(ir, pointer).map(|pointer| pointer.memory_space(ir)) == memref.memory_space(ir),
        "expects '{}' and '{}' to have the same memory space",
        pointer.display(ir),
        memref.display(ir)
    );
    Ok(())
}

fn verify_from_ptr(ir: &Ir, op: FromPtrOp) -> Result {
    verify_same_space(ir, *op, op.ptr(ir), op.result(ir))
}

fn verify_to_ptr(ir: &Ir, op: ToPtrOp) -> Result {
    verify_same_space(ir, *op, op.result(ir), op.ptr(ir))
}

/// `ptr_add(base, 0)` is `base`.
fn fold_add(ir: &mut Ir, op: PtrAddOp, constants: &[Option<Attribute>]) -> Option<Folded> {
    let base = op.base(ir);
    let is_zero = constants[1]?.splat_or_self(ir).as_integer(ir)?.is_zero();
    (is_zero && base.ty(ir) == op.result(ir).ty(ir)).then(|| base.into())
}

/// `from_ptr(to_ptr(memref), get_metadata(memref))` is `memref`.
fn fold_from_ptr(ir: &mut Ir, op: FromPtrOp, _: &[Option<Attribute>]) -> Option<Folded> {
    let memref = op.ptr(ir).input_of::<ToPtrOp>(ir)?;
    let has_same_metadata = op.metadata(ir)?.input_of::<GetMetadataOp>(ir) == Some(memref);
    (has_same_metadata && memref.ty(ir) == op.result(ir).ty(ir)).then(|| memref.into())
}

/// `to_ptr(from_ptr(pointer))` is `pointer`.
fn fold_to_ptr(ir: &mut Ir, op: ToPtrOp, _: &[Option<Attribute>]) -> Option<Folded> {
    Some(op.ptr(ir).defined_by::<FromPtrOp>(ir)?.ptr(ir).into())
}

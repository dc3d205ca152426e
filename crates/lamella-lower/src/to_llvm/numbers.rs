//! `arith`, `math`, `ub` and the parts of complex numbers.

use lamella_core::model::properties::BitsProp;
use lamella_core::model::{OpModel, PropertyKind};
use lamella_core::{Attribute, Builder, Context, Identifier, Ir, Op, Type, Value, ValueList};
use lamella_dialects::{arith, complex, func, index, math, ub, vector};
use lamella_llvm as llvm;
use lamella_llvm::types::{FunctionSignature, LlvmType};
use lamella_passes::conversion::{Conversion, Rewriter};

use super::descriptor::get_index_type;
use super::lanes::{from_lanes, from_rows, lane};
use super::{EmitLlvm, call};
use crate::emit::Emit;

macro_rules! counterparts {
    ($($dialect:ident { $($from:ident $to:ident),* $(,)? })*) => {
        [$($(($dialect::$from::MODEL, llvm::$to::MODEL)),*),*]
    };
}

/// The ops that LLVM has under another name.
static COUNTERPARTS: &[(&OpModel, &OpModel)] = &counterparts! {
    arith {
        AddIOp AddOp, SubIOp SubOp, MulIOp MulOp, DivSIOp SDivOp, DivUIOp UDivOp, RemSIOp SRemOp, RemUIOp URemOp,
        AndIOp AndOp, OrIOp OrOp, XOrIOp XOrOp, ShLIOp ShlOp, ShRSIOp AShrOp, ShRUIOp LShrOp, MaxSIOp SMaxOp,
        MaxUIOp UMaxOp, MinSIOp SMinOp, MinUIOp UMinOp, NegFOp FNegOp, AddFOp FAddOp, SubFOp FSubOp, MulFOp FMulOp,
        DivFOp FDivOp, RemFOp FRemOp, MaximumFOp MaximumOp, MinimumFOp MinimumOp, MaxNumFOp MaxNumOp,
        MinNumFOp MinNumOp, CmpIOp ICmpOp, CmpFOp FCmpOp, SelectOp SelectOp, ExtSIOp SExtOp, ExtUIOp ZExtOp,
        TruncIOp TruncOp, ExtFOp FPExtOp, TruncFOp FPTruncOp, SIToFPOp SIToFPOp, UIToFPOp UIToFPOp, FPToSIOp FPToSIOp,
        FPToUIOp FPToUIOp, BitcastOp BitcastOp,
    }
    math {
        AbsFOp FAbsOp, AbsIOp AbsOp, AcosOp ACosOp, AsinOp ASinOp, AtanOp ATanOp, Atan2Op ATan2Op, CeilOp FCeilOp,
        CopySignOp CopySignOp, CosOp CosOp, CoshOp CoshOp, CountLeadingZerosOp CountLeadingZerosOp,
        CountTrailingZerosOp CountTrailingZerosOp, CtPopOp CtPopOp, ExpOp ExpOp, Exp2Op Exp2Op, FloorOp FFloorOp,
        FmaOp FMAOp, FPowIOp PowIOp, LogOp LogOp, Log10Op Log10Op, Log2Op Log2Op, PowFOp PowOp, RoundOp RoundOp,
        RoundEvenOp RoundEvenOp, SinOp SinOp, SinhOp SinhOp, SqrtOp SqrtOp, TanOp TanOp, TanhOp TanhOp,
        TruncOp FTruncOp,
    }
    vector { FMAOp FMAOp }
};

/// The ops that only the C library has, under their own names.
const LIBRARY_ONLY: [&str; 8] =
    ["math.acosh", "math.asinh", "math.atanh", "math.cbrt", "math.erf", "math.erfc", "math.expm1", "math.log1p"];

pub fn add_rules(conversion: &mut Conversion) {
    for &(from, to) in COUNTERPARTS {
        conversion.add_named(&from.name, move |r, op| convert_rowwise(r, op, to));
    }
    for name in LIBRARY_ONLY {
        conversion.add_named(name, call_library);
    }
    let casts = [
        (arith::IndexCastOp::MODEL, true),
        (arith::IndexCastUIOp::MODEL, false),
        (index::CastSOp::MODEL, true),
        (index::CastUOp::MODEL, false),
    ];
    for (model, is_signed) in casts {
        conversion.add_named(&model.name, move |r, op| resize(r, op, is_signed));
    }
    for model in [arith::ConstantOp::MODEL, complex::ConstantOp::MODEL] {
        conversion.add_named(&model.name, |r, op| {
            let original = op.result(r, 0).ty(r);
            let is_supported = original.complex_element(r).is_none_or(|element| is_computable(r, element));
            (is_supported && !original.is_memref(r)).then_some(())?;
            let (ty, value) = (r.type_for(op.result(r, 0))?, op.property(r, 0)?);
            // LLVM has no constant of a scalable vector other than a splat.
            (!original.is_scalable(r) || value.as_dense(r)?.is_splat()).then_some(())?;
            let value = narrow_indices(r, value);
            Some(llvm::ConstantOp::create(r, ty, value).res(r))
        });
    }
    conversion
        .add(|r, op: ub::PoisonOp| {
            // Deallocation may compare the address in a memref that the program itself never uses.
            let is_memref = op.result(r).ty(r).is_memref(r);
            let ty = r.type_for(op.result(r))?;
            Some(if is_memref { r.nullary::<llvm::ZeroOp>(ty) } else { r.nullary::<llvm::PoisonOp>(ty) })
        })
        .add(|r, _: ub::UnreachableOp| Some(llvm::UnreachableOp::create(r).results(r).to_list()))
        .add(|r, op: complex::ReOp| r.operands(op).map(|z| r.member(z[0], &[0])))
        .add(|r, op: complex::ImOp| r.operands(op).map(|z| r.member(z[0], &[1])))
        .add(|r, op: complex::CreateOp| {
            let (ty, parts) = (r.type_for(op.complex(r))?, r.operands(op)?);
            Some(r.aggregate(ty, &parts))
        })
        .add(convert_complex_bitcast);
}

/// The integer or dense `attribute` with its indices truncated, if `index` is converted to less than 64 bits.
pub fn narrow_indices(r: &Rewriter<'_>, attribute: Attribute) -> Attribute {
    let index_type = get_index_type(r);
    let has_indices = |ty: &Type| index_type != Type::I64 && ty.element_or_self(r) == Type::INDEX;
    let Some(ty) = attribute.ty(r).filter(has_indices) else { return attribute };
    let narrow = |index: Attribute| index.as_i64(r).map_or(index, |index| Attribute::int(r, index_type, index));
    let Some(elements) = attribute.as_dense(r) else { return narrow(attribute) };
    let count = if elements.is_splat() { 1 } else { elements.count(r) };
    let narrowed: Vec<_> = elements.attributes(r).take(count).map(narrow).collect();
    Attribute::dense(r, ty.with_element(r, index_type), narrowed).expect("the element count is unchanged")
}

/// Goes through an integer whose low half is the real component.
fn convert_complex_bitcast(r: &mut Rewriter<'_>, op: complex::BitcastOp) -> Option<Value> {
    let source_type = op.operand(r).ty(r);
    let result_type = op.result(r).ty(r);
    let converted_type = r.convert_type(result_type)?;
    let source = r.operands(op)?[0];
    if source.ty(r) == converted_type {
        return Some(source);
    }
    let Some(element) = source_type.complex_element(r).or(result_type.complex_element(r)) else {
        return Some(bitcast(r, source, converted_type));
    };
    let width = element.bit_width(r).filter(|&width| width <= lamella_core::types::MAX_INTEGER_WIDTH / 2)?;
    let [half_type, full_type] = [width, 2 * width].map(|width| Type::integer(r, width));
    let shift = r.constant(full_type, width.into());
    let bits = if source_type.complex_element(r).is_some() {
        let [low, high] = [0, 1].map(|index| {
            let component = r.member(source, &[index]);
            let component = bitcast(r, component, half_type);
            resized(r, component, full_type, false)
        });
        let high = r.make::<llvm::ShlOp>(&[high, shift]);
        r.make::<llvm::OrOp>(&[low, high])
    } else {
        bitcast(r, source, full_type)
    };
    let Some(element) = result_type.complex_element(r) else { return Some(bitcast(r, bits, converted_type)) };
    let element = r.convert_type(element)?;
    let high = r.make::<llvm::LShrOp>(&[bits, shift]);
    let components = [bits, high].map(|half| {
        let half = resized(r, half, half_type, false);
        bitcast(r, half, element)
    });
    Some(r.aggregate(converted_type, &components))
}

/// `value` with its bits reinterpreted as `ty`.
pub fn bitcast(builder: &mut Builder<'_>, value: Value, ty: Type) -> Value {
    if value.ty(builder) == ty { value } else { builder.make_as::<llvm::BitcastOp>(&[value], ty) }
}

/// Whether LLVM can compute with the numbers of `ty`, rather than only hold their bits.
pub fn is_computable(cx: &Context, ty: Type) -> bool {
    let scalar = ty.element_or_self(cx);
    !scalar.is_float() || LlvmType::of(cx, scalar).is_some()
}

/// What `row` makes of the corresponding rows of the operands of `op`.
fn rowwise(
    r: &mut Rewriter<'_>,
    op: Op,
    mut row: impl FnMut(&mut Builder<'_>, &[Value], Type) -> Value,
) -> Option<Value> {
    let (result, originals) = (op.result(r, 0), op.operands(r).type_list());
    let (ty, operands) = (r.type_for(result)?, r.operands(op)?);
    if !result.ty(r).is_vector(r) {
        return Some(row(r, &operands, ty));
    }
    Some(from_rows(r, ty, |b, path, ty| {
        let part = |(&operand, original): (&Value, &Type)| {
            if original.is_vector(b) { b.member(operand, path) } else { operand }
        };
        let rows: ValueList = operands.iter().zip(&originals).map(part).collect();
        row(b, &rows, ty)
    }))
}

fn convert_rowwise(r: &mut Rewriter<'_>, op: Op, model: &'static OpModel) -> Option<Value> {
    let only_moves_bits = op.is::<arith::SelectOp>(r) || op.is::<arith::BitcastOp>(r);
    let rounds_as_usual = op.attribute(r, "roundingmode").is_none_or(|mode| mode.as_i64(r) == Some(0));
    (rounds_as_usual
        && (only_moves_bits || op.operands(r).chain(op.results(r)).all(|value| is_computable(r, value.ty(r)))))
    .then_some(())?;
    if op.is::<arith::BitcastOp>(r) && op.result(r, 0).ty(r).is_memref(r) {
        let ty = r.type_for(op.result(r, 0))?;
        return r.convert(op.operand(r, 0)).filter(|descriptor| descriptor.ty(r) == ty);
    }
    let properties: Vec<_> = model.properties.iter().map(|property| carried_over(r, op, &property.name)).collect();
    let make = |b: &mut Builder<'_>, operands: &[Value], ty: Type| {
        let mut state = b.state(model);
        (state.operands, state.result_types, state.properties) =
            (operands.into(), [ty][..].into(), properties[..].into());
        b.create(&mut state).result(b, 0)
    };
    if !op.is::<math::FPowIOp>(r) {
        return rowwise(r, op, make);
    }
    // LLVM's `powi` has one `i32` exponent for all lanes.
    let exponent_type = op.operand(r, 1).ty(r);
    (exponent_type.element_or_self(r) == Type::I32 && !exponent_type.is_scalable(r)).then_some(())?;
    rowwise(r, op, |b, rows, ty| {
        from_lanes(b, ty, |b, position| {
            let operands = [lane(b, rows[0], position), lane(b, rows[1], position)];
            make(b, &operands, operands[0].ty(b))
        })
    })
}

/// The property `name` of the counterpart of `op`.
fn carried_over(ir: &Ir, op: Op, name: &str) -> Option<Attribute> {
    match name {
        // The two dialects number their predicates alike.
        "predicate" | "isExact" => op.attribute(ir, name),
        "is_zero_poison" | "is_int_min_poison" => Some(Attribute::FALSE),
        "overflowFlags" => {
            Some(BitsProp::write(ir, arith::IntegerOverflowFlags::MODEL.read(ir, op.attribute(ir, name)?)? as i64))
        }
        "fastmathFlags" => {
            let (from, to) = (arith::FastMathFlags::MODEL, llvm::FastmathFlags::MODEL);
            let bits = from.read(ir, op.attribute(ir, "fastmath")?)?;
            let flags = from
                .cases
                .iter()
                .filter(|case| bits & case.value == case.value)
                .filter_map(|case| to.case(&case.keyword));
            Some(to.attribute(ir, flags.fold(0, |all, case| all | case.value)))
        }
        _ => None,
    }
}

/// `value` as an integer, or a row of them, of another width.
pub fn resized(builder: &mut Builder<'_>, value: Value, ty: Type, is_signed: bool) -> Value {
    let [from, to] = [value.ty(builder), ty].map(|ty| ty.element_or_self(builder).bit_width(builder));
    match to.cmp(&from) {
        std::cmp::Ordering::Equal => value,
        std::cmp::Ordering::Less => builder.make_as::<llvm::TruncOp>(&[value], ty),
        std::cmp::Ordering::Greater if is_signed => builder.make_as::<llvm::SExtOp>(&[value], ty),
        std::cmp::Ordering::Greater => builder.make_as::<llvm::ZExtOp>(&[value], ty),
    }
}

fn resize(r: &mut Rewriter<'_>, op: Op, is_signed: bool) -> Option<Value> {
    (!op.result(r, 0).ty(r).is_memref(r)).then_some(())?;
    rowwise(r, op, |b, operands, ty| resized(b, operands[0], ty, is_signed))
}

/// The names of the C function for the `math` op, and the type that it computes in.
///
/// The second name is the one that C23 gives the same function, for a module that has its own symbol of the first.
fn library_function(ir: &Ir, op: Op) -> Option<([String; 2], Type)> {
    let name = match op.name(ir).text(ir).strip_prefix("math.")? {
        "powf" => "pow",
        name => name,
    };
    match op.result(ir, 0).ty(ir).element_or_self(ir) {
        Type::F64 => Some(([name.into(), format!("{name}f64")], Type::F64)),
        Type::F32 | Type::F16 | Type::BF16 => Some(([format!("{name}f"), format!("{name}f32")], Type::F32)),
        _ => None,
    }
}

fn call_library(r: &mut Rewriter<'_>, op: Op) -> Option<Value> {
    let (names, wide) = library_function(r, op).filter(|_| !op.result(r, 0).ty(r).is_scalable(r))?;
    let signature =
        FunctionSignature { arguments: [wide][..].into(), result: Some(wide), is_variadic: false }.to_type(r);
    let callee = Some(names.iter().find_map(|name| {
        let symbol = r.symbol(op, name, |b| *llvm::LLVMFuncOp::create(b, Identifier::new(b, name), signature))?;
        let function = symbol.cast::<llvm::LLVMFuncOp>(r)?;
        (function.function_type(r) == signature && function.body(r).is_empty(r)).then(|| function.sym_name(r))
    })?);
    rowwise(r, op, |b, operands, ty| {
        from_lanes(b, ty, |b, position| {
            let x = lane(b, operands[0], position);
            let narrow = Some(x.ty(b)).filter(|&ty| ty != wide);
            let x = narrow.map_or(x, |_| b.make_as::<llvm::FPExtOp>(&[x], wide));
            let y = call(b, callee, &[x], Some(wide)).results(b).at(0);
            narrow.map_or(y, |narrow| b.make_as::<llvm::FPTruncOp>(&[y], narrow))
        })
    })
}

/// Adds rules that turn `math` ops on f32 and f64 scalars into `func.call`s. The others are left for `llvm`.
pub fn add_library_calls(conversion: &mut Conversion) {
    crate::linalg::preserve_named_bodies(conversion);
    let others = [
        "math.acos",
        "math.asin",
        "math.atan",
        "math.atan2",
        "math.cos",
        "math.cosh",
        "math.exp",
        "math.exp2",
        "math.log",
        "math.log10",
        "math.log2",
        "math.powf",
        "math.sin",
        "math.sinh",
        "math.tan",
        "math.tanh",
    ];
    for name in LIBRARY_ONLY.into_iter().chain(others) {
        conversion.add_named(name, |r, op| {
            let (names, ty) = library_function(r, op).filter(|&(_, ty)| ty == op.result(r, 0).ty(r))?;
            let (operands, signature) =
                (op.operands(r).to_list(), Type::function(r, &op.operands(r).type_list(), &[ty]));
            let name = names.iter().find_map(|name| {
                let symbol = r.symbol(op, name, |b| {
                    let callee = func::FuncOp::create(b, Identifier::new(b, name), signature);
                    b.set_visibility(callee, lamella_core::symbols::Visibility::Private);
                    *callee
                })?;
                let function = symbol.cast::<func::FuncOp>(r)?;
                (function.function_type(r) == signature && function.body(r).is_empty(r)).then(|| function.sym_name(r))
            })?;
            Some(func::CallOp::create(r, &[ty], name, &operands).results(r).at(0))
        });
    }
}

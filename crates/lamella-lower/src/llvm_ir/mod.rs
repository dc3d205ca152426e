//! The `llvm` dialect as the text of LLVM IR. Debug information and optimization hints may be left out; whatever else
//! is not written is an error.

mod attributes;
mod instructions;
mod opcodes;
mod symbols;

use lamella_core::numbers::{ApFloat, ApInt, FloatFormat};
use lamella_core::support::grow_stack;
use lamella_core::{Attribute, Context, Diagnostics, Ir, Op, Result, SymbolTables, Type, Value};
use lamella_llvm::attributes::{PoisonAttr, UndefAttr, ZeroAttr};
use lamella_llvm::types::{self, LlvmType};
use lamella_llvm::{self as llvm, LLVMFuncOp};

use self::opcodes::{ConstantExpression, InlineConstant};

/// Text, or why there is none.
type Text = std::result::Result<String, String>;

/// The LLVM IR of `module`, which holds only the `llvm` dialect.
pub fn translate(ir: &Ir, module: Op) -> std::result::Result<String, Diagnostics> {
    lamella_core::verify::verify(ir, module)?;
    let mut tables = SymbolTables::new();
    let mut metadata = symbols::Metadata::default();
    let mut out = at(ir, module, symbols::format_module_header(ir, module, &mut metadata))?;
    for op in module.regions(ir).flat_map(|region| region.ops(ir)) {
        let checked = attributes::check_discardable_attributes(ir, op);
        if let Some(function) = op.cast::<LLVMFuncOp>(ir) {
            out += &at(ir, op, checked.and_then(|()| symbols::format_function_header(ir, function, &mut metadata)))?;
            let body = instructions::body(ir, function.body(ir), &mut tables)?;
            out += &if body.is_empty() { "\n\n".into() } else { format!(" {{\n{body}}}\n\n") };
        } else {
            out += &at(ir, op, checked.and_then(|()| symbols::format_declaration(ir, op, &mut metadata)))?;
        }
    }
    metadata.write(&mut out);
    Ok(out)
}

fn at(ir: &Ir, op: Op, text: Text) -> Result<String> {
    text.map_err(|reason| ir.op_error(op, format_args!("cannot be written as LLVM IR: {reason}")))
}

fn quoted(bytes: &[u8]) -> String {
    let escaped = |&byte: &u8| {
        if matches!(byte, b' '..=b'~') && !matches!(byte, b'"' | b'\\') {
            char::from(byte).into()
        } else {
            format!("\\{byte:02X}")
        }
    };
    format!("\"{}\"", bytes.iter().map(escaped).collect::<String>())
}

fn symbol(cx: &Context, name: lamella_core::Identifier) -> String {
    let text = name.text(cx);
    let is_plain = text.first().is_some_and(|first| !first.is_ascii_digit())
        && text.iter().all(|byte| byte.is_ascii_alphanumeric() || b"_.$".contains(byte));
    format!("@{}", if is_plain { text.to_string() } else { quoted(text) })
}

fn joined(items: impl IntoIterator<Item = Text>) -> Text {
    Ok(items.into_iter().collect::<std::result::Result<Vec<_>, _>>()?.join(", "))
}

fn type_text(cx: &Context, ty: Type) -> Text {
    let inner = |ty| grow_stack(|| type_text(cx, ty));
    Ok(match LlvmType::of(cx, ty) {
        Some(LlvmType::Integer(width)) => format!("i{width}"),
        Some(LlvmType::Float(format)) => match format {
            FloatFormat::F16 => "half",
            FloatFormat::BF16 => "bfloat",
            FloatFormat::F32 => "float",
            FloatFormat::F64 => "double",
            FloatFormat::F80 => "x86_fp80",
            _ => "fp128",
        }
        .into(),
        Some(LlvmType::Pointer(0)) => "ptr".into(),
        Some(LlvmType::Pointer(space)) => format!("ptr addrspace({space})"),
        Some(LlvmType::Vector(count, element)) => {
            format!("<{}{count} x {}>", if ty.is_scalable(cx) { "vscale x " } else { "" }, inner(element)?)
        }
        Some(LlvmType::Array(length, element)) => format!("[{length} x {}]", inner(element)?),
        Some(LlvmType::Struct { members, is_packed }) => braced(joined(members.into_iter().map(inner))?, is_packed),
        _ if types::TokenType::cast(cx, ty).is_some() => "token".into(),
        _ => return Err(format!("LLVM has no type '{}'", ty.display(cx))),
    })
}

fn braced(members: String, is_packed: bool) -> String {
    if is_packed { format!("<{{ {members} }}>") } else { format!("{{ {members} }}") }
}

fn result_text(cx: &Context, ty: Option<Type>) -> Text {
    ty.map_or(Ok("void".into()), |ty| type_text(cx, ty))
}

/// [`type_text`], for what may also be a function type.
fn pointee_text(cx: &Context, ty: Type) -> Text {
    let Some(function) = types::FunctionSignature::of(cx, ty) else { return type_text(cx, ty) };
    let arguments =
        function.arguments.iter().map(|&ty| type_text(cx, ty)).chain(function.is_variadic.then(|| Ok("...".into())));
    Ok(format!("{} ({})", result_text(cx, function.result)?, joined(arguments)?))
}

fn constant(cx: &Context, value: Attribute, ty: Type) -> Text {
    if value.as_dense(cx).is_some_and(|dense| dense.bytes().iter().all(|&byte| byte == 0)) {
        return Ok("zeroinitializer".into());
    }
    for (model, text) in
        [(ZeroAttr::MODEL, "zeroinitializer"), (UndefAttr::MODEL, "undef"), (PoisonAttr::MODEL, "poison")]
    {
        if value.parameters_as(cx, model).is_some() {
            return Ok(text.into());
        }
    }
    let mut scalars = llvm::scalar_bits(cx, value)?.into_iter();
    match value.as_string(cx) {
        Some(text) => Ok(format!("c{}", quoted(text))),
        None if scalars.as_slice().iter().all(ApInt::is_zero) && !ty.is_scalar(cx) => Ok("zeroinitializer".into()),
        None => constant_from(cx, &mut scalars, ty),
    }
}

fn constant_from(cx: &Context, scalars: &mut std::vec::IntoIter<ApInt>, ty: Type) -> Text {
    let mut typed = |ty| Ok(format!("{} {}", type_text(cx, ty)?, grow_stack(|| constant_from(cx, scalars, ty))?));
    let bits = match LlvmType::of(cx, ty) {
        Some(LlvmType::Vector(_, element)) if ty.is_scalable(cx) => return Ok(format!("splat ({})", typed(element)?)),
        Some(LlvmType::Vector(count, element)) => {
            return Ok(format!("<{}>", joined((0..count).map(|_| typed(element)))?));
        }
        Some(LlvmType::Array(length, element)) => {
            return Ok(format!("[{}]", joined((0..length).map(|_| typed(element)))?));
        }
        Some(LlvmType::Struct { members, is_packed }) => {
            return Ok(braced(joined(members.into_iter().map(typed))?, is_packed));
        }
        _ => scalars
            .next()
            .zip(ty.bit_width(cx))
            .map(|(bits, width)| bits.sext_or_trunc(width))
            .ok_or("its value does not fit its type")?,
    };
    let low = bits.low_u128();
    Ok(match ty.float_format() {
        None => bits.to_bigint(bits.width() > 1).to_string(),
        Some(FloatFormat::F16) => format!("0xH{low:04X}"),
        Some(FloatFormat::BF16) => format!("0xR{low:04X}"),
        Some(FloatFormat::F80) => format!("0xK{low:020X}"),
        Some(FloatFormat::F128) => format!("0xL{:032X}", low.rotate_left(64)),
        Some(FloatFormat::F64) => format!("0x{low:016X}"),
        // A conversion would make a signaling NaN quiet.
        Some(FloatFormat::F32) if f32::from_bits(low as u32).is_nan() => {
            format!("0x{:016X}", ((low >> 31) << 63) | (0x7FF << 52) | ((low & 0x7F_FFFF) << 29))
        }
        Some(format) => format!("0x{:016X}", ApFloat::from_bits(format, low).to_f64().to_bits()),
    })
}

/// The keyword of an enum property and a space, unless it is the first case.
fn keyword(ir: &Ir, op: Op, name: &str, model: &lamella_core::model::EnumModel) -> String {
    let value = op.attribute(ir, name).and_then(|value| model.read(ir, value)).filter(|&value| value != 0);
    value.map(|value| model.text(value) + " ").unwrap_or_default()
}

fn alignment(ir: &Ir, op: Op) -> String {
    op.attribute(ir, "alignment")
        .and_then(|bytes| bytes.as_i64(ir))
        .filter(|&bytes| bytes > 0)
        .map(|bytes| format!(", align {bytes}"))
        .unwrap_or_default()
}

/// The result of `op`, if LLVM writes that as a constant.
fn inline_constant(ir: &Ir, op: Op) -> Option<Text> {
    Some(match InlineConstant::classify(ir, op)? {
        InlineConstant::Literal(literal) => constant(ir, literal.value(ir), op.result(ir, 0).ty(ir)),
        InlineConstant::AddressOf(address) => Ok(symbol(ir, address.global_name(ir))),
        InlineConstant::LocalEquivalent(address) => {
            Ok(format!("dso_local_equivalent {}", symbol(ir, address.function_name(ir))))
        }
        InlineConstant::Zero => Ok("zeroinitializer".into()),
        InlineConstant::Undef => Ok("undef".into()),
        InlineConstant::Poison => Ok("poison".into()),
        InlineConstant::NoneToken => Ok("none".into()),
    })
}

/// The member that `path` leads to of a value in the region of a global, as a constant.
fn computed_member(ir: &Ir, mut value: Value, path: &[i64]) -> Text {
    let (whole, refusal) = (value, "its region must only put constants and addresses together");
    while let Some(insertion) = value.defined_by::<llvm::InsertValueOp>(ir) {
        let position = insertion.position(ir);
        if let Some(rest) = path.strip_prefix(&position[..]) {
            return grow_stack(|| computed_member(ir, insertion.value(ir), rest));
        } else if position.starts_with(path) {
            let mut position = -1;
            let mut member = |ty| {
                position += 1;
                Ok(format!(
                    "{} {}",
                    type_text(ir, ty)?,
                    grow_stack(|| computed_member(ir, whole, &[path, &[position]].concat()))?
                ))
            };
            return match types::member(ir, whole.ty(ir), path).and_then(|ty| LlvmType::of(ir, ty)) {
                Some(LlvmType::Array(length, element)) => {
                    Ok(format!("[{}]", joined((0..length).map(|_| member(element)))?))
                }
                Some(LlvmType::Struct { members, is_packed }) => {
                    Ok(braced(joined(members.into_iter().map(member))?, is_packed))
                }
                _ => Err(refusal.into()),
            };
        }
        value = insertion.container(ir);
    }
    let op = value.defining_op(ir).filter(|op| path.is_empty() || !op.is::<llvm::ConstantOp>(ir));
    let op = op.ok_or(refusal)?;
    match inline_constant(ir, op) {
        Some(text) => text,
        None if path.is_empty() => grow_stack(|| format_constant_expression(ir, op)),
        None => Err(refusal.into()),
    }
}

/// An op in the region of a global or alias, as a constant expression.
fn format_constant_expression(ir: &Ir, op: Op) -> Text {
    let format_operand =
        |value: Value| Ok(format!("{} {}", type_text(ir, value.ty(ir))?, computed_member(ir, value, &[])?));
    let name = op.name(ir).text(ir);
    match ConstantExpression::classify(ir, op) {
        Some(ConstantExpression::Cast) => {
            let name = name.trim_start_matches("llvm.");
            let operand: Text = format_operand(op.operand(ir, 0));
            Ok(format!("{name} ({} to {})", operand?, type_text(ir, op.result(ir, 0).ty(ir))?))
        }
        Some(ConstantExpression::GetElementPointer(address)) => {
            let mut dynamic_indices = address.dynamic_indices(ir);
            let indices = address.raw_constant_indices(ir).into_iter().map(|index| {
                let operand = if index == llvm::DYNAMIC_INDEX { dynamic_indices.next() } else { None };
                operand.map_or_else(|| Ok(format!("i32 {index}")), format_operand)
            });
            let operands = joined([format_operand(address.base(ir))].into_iter().chain(indices))?;
            Ok(format!("getelementptr ({}, {operands})", type_text(ir, address.elem_type(ir))?))
        }
        None => Err(format!("'{name}' is not supported in a constant expression")),
    }
}

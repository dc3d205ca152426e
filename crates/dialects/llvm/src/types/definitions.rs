//! The definitions of the types, and the rules for their parameters.

use lamella_core::model::AttributeForm;
use lamella_core::model::properties::{BoolAttr, I64ArrayAttr, I64Attr, StrAttr, TypeAttr, array_of, to_array_of};
use lamella_core::{Context, Type, TypeList, define_type, property_kinds};

use super::syntax;

property_kinds! {
    pub TypeArrayAttr: TypeList = "an array of types", AttributeForm::Full,
        array_of::<TypeAttr, _>, to_array_of::<TypeAttr>;
}

define_type! {
    /// A pointer: `!llvm.ptr`, or `!llvm.ptr<3>` in another address space.
    PointerType = "llvm.ptr" {
        parameters { address_space: I64Attr = "0" }
        traits { VectorElement }
        hooks { parse: syntax::parse_pointer, print: syntax::print_pointer }
    }
    /// A fixed number of values of one type: `!llvm.array<4 x i32>`.
    ArrayType = "llvm.array" {
        parameters { element_type: TypeAttr, num_elements: I64Attr }
        hooks { parse: syntax::parse_array, print: syntax::print_array, verify: verify_array }
    }
    /// Values of several types: `!llvm.struct<(i32, ptr)>`, or `!llvm.struct<"name", packed (i8)>`.
    ///
    /// A literal struct has its body as parameters. An identified struct has only its name, and its body is set once
    /// for each context.
    StructType = "llvm.struct" {
        parameters { name?: StrAttr, literal_body?: TypeArrayAttr, literal_packed: BoolAttr }
        hooks { parse: syntax::parse_struct, print: syntax::print_struct, verify: verify_struct }
    }
    /// The type of a function: `!llvm.func<i32 (ptr, ...)>`.
    FunctionType = "llvm.func" {
        parameters { return_type: TypeAttr, inputs: TypeArrayAttr, is_var_arg: BoolAttr = "false" }
        hooks { parse: syntax::parse_function, print: syntax::print_function, verify: verify_function }
    }
    /// A type that only one target interprets: `!llvm.target<"spirv.Image", f32, 1>`.
    TargetExtType = "llvm.target" {
        parameters { ext_type_name: StrAttr, type_params: TypeArrayAttr, int_params: I64ArrayAttr }
        hooks { parse: syntax::parse_target, print: syntax::print_target, verify: verify_target }
    }
    /// The return type of a function without a result.
    VoidType = "llvm.void";
    /// A value that cannot be inspected, selected or stored.
    TokenType = "llvm.token";
    /// The type of a block.
    LabelType = "llvm.label";
    /// The type of a metadata operand.
    MetadataType = "llvm.metadata";
    /// The PowerPC float that is a pair of `f64`.
    PPCFP128Type = "llvm.ppc_fp128" { traits { VectorElement } }
    /// A tile register of x86 AMX.
    X86AMXType = "llvm.x86_amx";
}

impl TargetExtType {
    /// Whether `llvm.mlir.zero` may have this type.
    pub fn has_zero_value(self, cx: &Context) -> bool {
        self.ext_type_name(cx).text(cx).starts_with(b"spirv.")
    }

    /// Whether a global variable may have this type.
    pub fn can_be_global(self, cx: &Context) -> bool {
        self.ext_type_name(cx).text(cx).starts_with(b"spirv.")
    }

    /// Whether it may be loaded, stored and allocated on the stack.
    pub fn supports_memory_access(self, cx: &Context) -> bool {
        self.can_be_global(cx) || self.ext_type_name(cx).text(cx) == "aarch64.svcount"
    }
}

/// Whether `ty` is void, a function, a label, metadata or a token, none of which is stored in memory.
pub(crate) fn is_non_data(cx: &Context, ty: Type) -> bool {
    [VoidType::MODEL, FunctionType::MODEL, LabelType::MODEL, MetadataType::MODEL, TokenType::MODEL]
        .iter()
        .any(|model| ty.parameters_as(cx, model).is_some())
}

pub(super) fn verify_elements(cx: &Context, elements: &[Type], container: &str) -> Result<(), String> {
    match elements.iter().find(|&&ty| is_non_data(cx, ty)) {
        Some(ty) => Err(format!("'{}' cannot be an element type of {container}", ty.display(cx))),
        None => Ok(()),
    }
}

fn verify_array(cx: &Context, array: ArrayTypeParameters) -> Result<(), String> {
    if array.num_elements < 0 {
        return Err(format!("the length of an array must be non-negative, but got {}", array.num_elements));
    }
    verify_elements(cx, &[array.element_type], "an array")
}

fn verify_struct(cx: &Context, parameters: StructTypeParameters) -> Result<(), String> {
    match (parameters.name, parameters.literal_body) {
        (None, Some(body)) => verify_elements(cx, &body, "a struct"),
        (Some(_), None) if !parameters.literal_packed => Ok(()),
        _ => Err("a struct must have either a name, or else literal_body and literal_packed".into()),
    }
}

fn verify_function(cx: &Context, function: FunctionTypeParameters) -> Result<(), String> {
    let result = function.return_type;
    if is_non_data(cx, result) && VoidType::cast(cx, result).is_none() && TokenType::cast(cx, result).is_none() {
        return Err(format!("'{}' cannot be the return type of a function", result.display(cx)));
    }
    let is_invalid = |&ty: &Type| VoidType::cast(cx, ty).is_some() || FunctionType::cast(cx, ty).is_some();
    match function.inputs.into_iter().find(is_invalid) {
        Some(ty) => Err(format!("'{}' cannot be an argument type of a function", ty.display(cx))),
        None => Ok(()),
    }
}

fn verify_target(_: &Context, target: TargetExtTypeParameters) -> Result<(), String> {
    match target.int_params.iter().find(|&&value| u32::try_from(value).is_err()) {
        Some(value) => {
            Err(format!("an integer parameter of a target type must fit in 32 unsigned bits, but got {value}"))
        }
        None => Ok(()),
    }
}

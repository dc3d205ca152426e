//! The types of `llvm`. Integers, floats and vectors are the builtin ones.

mod definitions;
mod structs;
mod syntax;

pub use definitions::*;
use lamella_core::numbers::FloatFormat;
use lamella_core::{Context, Type, TypeData, TypeList, type_constraints};
pub use structs::StructBody;

/// What a type is to LLVM.
#[derive(Clone, PartialEq, Eq, Debug)]
pub enum LlvmType {
    /// An integer of this width.
    Integer(u32),
    /// A float.
    Float(FloatFormat),
    /// A pointer in this address space.
    Pointer(i64),
    /// A vector with this many lanes, or a multiple of them if the type is scalable.
    Vector(i64, Type),
    /// An array of this length.
    Array(i64, Type),
    /// A struct with a body.
    Struct {
        /// Its members.
        members: TypeList,
        /// Whether there is no padding between them.
        is_packed: bool,
    },
    /// Another type of the dialect, which has no layout. That includes an opaque struct, and one struct of each cycle
    /// of structs that contain themselves, so a recursion over elements always ends.
    Other,
}

impl LlvmType {
    /// What `ty` is, if LLVM has it.
    pub fn of(cx: &Context, ty: Type) -> Option<Self> {
        Some(match *ty.data(cx) {
            TypeData::Integer { width, .. } if ty.is_signless_integer(cx) => Self::Integer(width),
            TypeData::Float(format) if format.width() >= 16 && format != FloatFormat::TF32 => Self::Float(format),
            TypeData::Vector { ref shape, element, .. } if shape.len() == 1 => {
                Self::of(cx, element).map(|_| Self::Vector(shape[0], element))?
            }
            TypeData::Defined(ref parametric) => {
                if let Some(pointer) = PointerType::cast(cx, ty) {
                    Self::Pointer(pointer.address_space(cx))
                } else if let Some(array) = ArrayType::cast(cx, ty) {
                    Self::Array(array.num_elements(cx), array.element_type(cx))
                } else if let Some(body) = get_struct_body(cx, ty).filter(|body| !body.closes_cycle()) {
                    Self::Struct { members: body.elements(cx), is_packed: body.is_packed }
                } else {
                    parametric.name.model(cx).name.starts_with("llvm.").then_some(Self::Other)?
                }
            }
            _ => return None,
        })
    }
}

/// The parts of a `!llvm.func`.
pub struct FunctionSignature {
    /// What it takes.
    pub arguments: TypeList,
    /// What it returns, unless that is void.
    pub result: Option<Type>,
    /// Whether it takes more arguments, of any type.
    pub is_variadic: bool,
}

impl FunctionSignature {
    /// The parts of `ty`, if it is a function type.
    pub fn of(cx: &Context, ty: Type) -> Option<Self> {
        let FunctionTypeParameters { return_type, inputs, is_var_arg } = FunctionType::cast(cx, ty)?.parameters(cx);
        let result = VoidType::cast(cx, return_type).is_none().then_some(return_type);
        Some(Self { arguments: inputs, result, is_variadic: is_var_arg })
    }

    /// The type with these parts.
    pub fn to_type(&self, cx: &Context) -> Type {
        *FunctionType::get(cx, self.result.unwrap_or_else(|| void(cx)), self.arguments.clone(), self.is_variadic)
    }
}

/// `!llvm.ptr<address_space>`
pub fn pointer(cx: &Context, address_space: i64) -> Type {
    *PointerType::get(cx, address_space)
}

/// `!llvm.array<length x element>`
pub fn array(cx: &Context, length: i64, element: Type) -> Type {
    *ArrayType::get(cx, element, length)
}

/// `!llvm.struct<(elements)>`
pub fn structure(cx: &Context, elements: &[Type]) -> Type {
    *StructType::get_literal(cx, elements, false)
}

/// `!llvm.void`
pub fn void(cx: &Context) -> Type {
    *VoidType::get(cx)
}

/// The body of `ty`, if it is a struct that is not opaque.
pub fn get_struct_body(cx: &Context, ty: Type) -> Option<StructBody> {
    StructType::cast(cx, ty)?.body(cx)
}

/// The type that the indices in `path` select within the array or struct `ty`.
pub fn member(cx: &Context, ty: Type, path: &[i64]) -> Option<Type> {
    path.iter().try_fold(ty, |ty, &index| match get_struct_body(cx, ty) {
        Some(body) => body.element(cx, usize::try_from(index).ok()?),
        None => {
            let array = ArrayType::cast(cx, ty)?.parameters(cx);
            (0..array.num_elements).contains(&index).then_some(array.element_type)
        }
    })
}

/// Whether `ty` is an array or a struct. Unlike [`LlvmType::of`], this does not list the elements.
pub fn is_aggregate(cx: &Context, ty: Type) -> bool {
    StructType::cast(cx, ty).is_some() || ArrayType::cast(cx, ty).is_some()
}

/// Whether values of `ty` can exist in LLVM.
pub fn is_value(cx: &Context, ty: Type) -> bool {
    is_aggregate(cx, ty)
        || LlvmType::of(cx, ty).is_some() && VoidType::cast(cx, ty).is_none() && FunctionType::cast(cx, ty).is_none()
}

/// Whether `ty` is a pointer.
pub fn is_pointer(cx: &Context, ty: Type) -> bool {
    PointerType::cast(cx, ty).is_some()
}

/// Whether values of `ty` can be loaded and stored.
fn is_loadable(cx: &Context, ty: Type) -> bool {
    is_value(cx, ty)
        && StructType::cast(cx, ty).is_none_or(|ty| ty.body(cx).is_some())
        && TargetExtType::cast(cx, ty).is_none_or(|ty| ty.supports_memory_access(cx))
}

fn lanes(cx: &Context, ty: Type) -> Option<LlvmType> {
    LlvmType::of(cx, ty).and_then(|_| LlvmType::of(cx, ty.element_or_self(cx)))
}

type_constraints! {
    pub VALUE = "a type that LLVM has", is_value;
    pub VALUE_OR_VOID = "a type that LLVM has, or void", |cx, ty| is_value(cx, ty) || ty == void(cx);
    pub LOADABLE = "a type that LLVM can load and store", is_loadable;
    pub PTR = "a pointer", is_pointer;
    pub PTRS = "a pointer or a vector of them", |cx, ty| matches!(lanes(cx, ty), Some(LlvmType::Pointer(_)));
    pub INTEGERS = "a signless integer or a vector of them", |cx, ty| {
        matches!(lanes(cx, ty), Some(LlvmType::Integer(_)))
    };
    pub BOOLS = "i1 or a vector of it", |cx, ty| lanes(cx, ty) == Some(LlvmType::Integer(1));
    pub FLOATS = "a float that LLVM has, or a vector of them", |cx, ty| {
        matches!(lanes(cx, ty), Some(LlvmType::Float(_)))
            || LlvmType::of(cx, ty).is_some() && PPCFP128Type::cast(cx, ty.element_or_self(cx)).is_some()
    };
    pub COMPARABLE = "an integer, a pointer, or a vector of them", |cx, ty| {
        matches!(lanes(cx, ty), Some(LlvmType::Integer(_) | LlvmType::Pointer(_)))
    };
    pub LANES = "a vector that LLVM has", |cx, ty| matches!(LlvmType::of(cx, ty), Some(LlvmType::Vector(..)));
    pub INTEGER_VECTOR = "a vector of signless integers", |cx, ty| {
        ty.is_vector(cx) && matches!(lanes(cx, ty), Some(LlvmType::Integer(_)))
    };
    pub FLOAT_VECTOR = "a vector of floats that LLVM has", |cx, ty| {
        ty.is_vector(cx) && matches!(lanes(cx, ty), Some(LlvmType::Float(_)))
    };
    pub POINTER_VECTOR = "a vector of pointers", |cx, ty| {
        ty.is_vector(cx) && matches!(lanes(cx, ty), Some(LlvmType::Pointer(_)))
    };
    pub AGGREGATE = "an LLVM array or struct", is_aggregate;
}

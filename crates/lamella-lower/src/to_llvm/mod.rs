//! Everything to the `llvm` dialect, with upstream's types and calling convention.

mod atomics;
mod descriptor;
mod functions;
mod lanes;
mod memory;
mod numbers;
pub mod passes;
mod scalable;
mod unranked;
mod vector;

use std::sync::LazyLock;

use lamella_core::model::TypedOp;
use lamella_core::{Attribute, Builder, Context, Identifier, Ir, Op, Type, TypeData, Value};
use lamella_dialects::func;
use lamella_llvm as llvm;
use lamella_llvm::types::{self, FunctionSignature, LlvmType};
use lamella_passes::conversion::{Conversion, Legality, Rewriter, TypeConverter};
use lamella_passes::manager::PassResult;
pub use numbers::add_library_calls;

use crate::emit::Emit;

/// The most lanes of a vector that is lowered. Rules make ops for each row or lane.
const MAX_LANES: i64 = 1 << 16;

/// What the options of the conversions to `llvm` select.
#[derive(Clone, Copy)]
pub struct Settings {
    /// The integer type that `index` is converted to.
    pub index_type: Type,
    /// Whether heap memory comes from `aligned_alloc` rather than `malloc`.
    pub uses_aligned_alloc: bool,
    /// Whether the names of the heap functions start with `_mlir_memref_to_llvm_`.
    pub uses_generic_functions: bool,
    /// Whether a vector in memory is assumed to be aligned to its size rather than to that of an element.
    pub uses_vector_alignment: bool,
    /// Whether float sums and products of lanes may be computed in any order.
    pub reassociates_reductions: bool,
    /// Whether `vector.create_mask` compares lane indices as `i32`.
    pub has_32_bit_mask_indices: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            index_type: Type::I64,
            uses_aligned_alloc: false,
            uses_generic_functions: false,
            uses_vector_alignment: false,
            reassociates_reductions: false,
            has_32_bit_mask_indices: false,
        }
    }
}

/// What builtin types become in the `llvm` dialect.
pub fn type_converter() -> TypeConverter {
    create_type_converter(Type::I64)
}

fn create_type_converter(index_type: Type) -> TypeConverter {
    let mut converter = TypeConverter::default();
    converter.add(move |converter, cx, ty| convert_type(converter, cx, ty, index_type));
    converter
}

fn convert_type(converter: &TypeConverter, cx: &Context, ty: Type, index_type: Type) -> Option<Type> {
    Some(match *ty.data(cx) {
        TypeData::Index => index_type,
        TypeData::Integer { width, .. } => Type::integer(cx, Some(width).filter(|&width| width > 0)?),
        TypeData::Float(format) if LlvmType::of(cx, ty).is_none() => Type::integer(cx, format.width()),
        TypeData::Complex(part) => types::structure(cx, &[converter.convert(cx, part)?; 2]),
        TypeData::Function { .. } => types::pointer(cx, 0),
        TypeData::Vector { ref shape, element, .. } => {
            ty.element_count(cx).filter(|&count| count <= MAX_LANES && crate::vector::has_fixed_row_count(cx, ty))?;
            let (&width, outer) = shape.split_last().unwrap_or((&1, &[]));
            let row = Type::scalable_vector(cx, &[width], &[ty.is_scalable(cx)], converter.convert(cx, element)?);
            outer.iter().rfold(row, |inner, &length| types::array(cx, length, inner))
        }
        TypeData::MemRef { .. } => descriptor::struct_type(cx, ty, index_type)?,
        TypeData::UnrankedMemRef { .. } => types::structure(cx, &[index_type, types::pointer(cx, 0)]),
        _ => LlvmType::of(cx, ty).map(|_| ty)?,
    })
}

pub fn configure(conversion: &mut Conversion) {
    configure_with(conversion, Settings::default());
}

pub fn configure_with(conversion: &mut Conversion, settings: Settings) {
    conversion.types = create_type_converter(settings.index_type);
    crate::affine::preserve_map_operands(conversion);
    crate::linalg::preserve_named_bodies(conversion);
    conversion.target.dialect("llvm", Legality::Legal).dialect("builtin", Legality::Legal);
    scalable::add_rules(conversion, settings);
    memory::add_rules(conversion, settings);
    vector::add_rules(conversion, settings);
    let modules = [
        numbers::add_rules,
        functions::add_rules,
        atomics::add_rules,
        unranked::add_rules,
        crate::scalars::add_rules,
        crate::strides::add_rules,
        crate::vector::add_rules,
        crate::buffers::add_rules,
        crate::scf::add_rules,
    ];
    modules.iter().for_each(|add_rules| add_rules(conversion));
}

/// Whether `op` is a `func.func` without a body, for a C function that the patterns call too.
fn is_runtime_declaration(ir: &Ir, op: Op) -> bool {
    op.cast::<func::FuncOp>(ir).filter(|function| function.body(ir).is_empty(ir)).is_some_and(|function| {
        let name = function.sym_name(ir).text(ir).to_vec();
        name.starts_with(b"print")
            || matches!(&name[..], b"malloc" | b"aligned_alloc" | b"free" | b"puts" | b"fflush" | b"abort")
    })
}

/// Converts all that can be.
pub fn convert_all(ir: &mut Ir, root: Op) -> PassResult {
    static STEPS: LazyLock<[Conversion; 2]> = LazyLock::new(|| {
        let [mut flatten, mut convert] = [Conversion::default(), Conversion::default()];
        flatten.goes_backward = true;
        crate::scf::add_rules(&mut flatten);
        configure(&mut convert);
        [flatten, convert]
    });
    crate::rounding::check_rounding_modes(ir, root)?;
    // Patterns can call a runtime function that the module declares only once that declaration is an `llvm.func`.
    if root.regions(ir).flat_map(|region| region.ops(ir)).any(|op| is_runtime_declaration(ir, op)) {
        let mut declarations = Conversion::default();
        configure(&mut declarations);
        declarations.target.dynamic(|ir, op| (!is_runtime_declaration(ir, op)).then_some(Legality::Legal));
        declarations.apply_partially(ir, root)?;
    }
    STEPS.iter().try_for_each(|step| step.apply_partially(ir, root))?;
    lamella_passes::transforms::reconcile_casts(ir, root);
    Ok(())
}

/// Short ways to make `llvm` ops.
trait EmitLlvm {
    fn constant(&mut self, ty: Type, value: i64) -> Value;
    fn nullary<T: TypedOp>(&mut self, ty: Type) -> Value;
    /// The member of `container` that `path` leads to, or the container itself.
    fn member(&mut self, container: Value, path: &[i64]) -> Value;
    /// `container` with the member that `path` leads to replaced.
    fn with_member(&mut self, container: Value, path: &[i64], member: Value) -> Value;
    /// A struct or array of these members.
    fn aggregate(&mut self, ty: Type, members: &[Value]) -> Value;
    /// The address `count` values of type `element` after `pointer`.
    fn advance(&mut self, pointer: Value, element: Type, count: Value) -> Value;
    fn load(&mut self, ty: Type, pointer: Value) -> Value;
    /// Puts `value` on the stack, and returns its address.
    fn spill(&mut self, value: Value) -> Value;
}

impl EmitLlvm for Builder<'_> {
    fn constant(&mut self, ty: Type, value: i64) -> Value {
        llvm::ConstantOp::create(self, ty, Attribute::int(self, ty, value)).res(self)
    }

    fn nullary<T: TypedOp>(&mut self, ty: Type) -> Value {
        self.make_as::<T>(&[], ty)
    }

    fn member(&mut self, container: Value, path: &[i64]) -> Value {
        match types::member(self, container.ty(self), path).expect("the path leads to a member") {
            _ if path.is_empty() => container,
            ty => llvm::ExtractValueOp::create(self, ty, container, path.into()).res(self),
        }
    }

    fn with_member(&mut self, container: Value, path: &[i64], member: Value) -> Value {
        if path.is_empty() {
            member
        } else {
            llvm::InsertValueOp::create(self, container, member, path.into()).res(self)
        }
    }

    fn aggregate(&mut self, ty: Type, members: &[Value]) -> Value {
        let empty = self.nullary::<llvm::PoisonOp>(ty);
        members.iter().zip(0..).fold(empty, |whole, (&member, position)| self.with_member(whole, &[position], member))
    }

    fn advance(&mut self, pointer: Value, element: Type, count: Value) -> Value {
        let indices = [llvm::DYNAMIC_INDEX][..].into();
        llvm::GEPOp::create(self, pointer.ty(self), pointer, &[count], indices, element).res(self)
    }

    fn load(&mut self, ty: Type, pointer: Value) -> Value {
        self.make_as::<llvm::LoadOp>(&[pointer], ty)
    }

    fn spill(&mut self, value: Value) -> Value {
        let one = self.constant(Type::I64, 1);
        let room = llvm::AllocaOp::create(self, types::pointer(self, 0), one, value.ty(self)).res(self);
        llvm::StoreOp::create(self, value, room);
        room
    }
}

/// Calls the function `name`, or else the one that the first argument points to.
fn call(
    builder: &mut Builder<'_>,
    name: Option<Identifier>,
    arguments: &[Value],
    result: Option<Type>,
) -> llvm::CallOp {
    let call = llvm::CallOp::create(builder, result, arguments, &[]);
    call.set_callee(builder, name);
    call
}

/// The name of a function that is defined elsewhere, which is declared if need be.
fn declare(r: &mut Rewriter<'_>, user: Op, name: &str, arguments: &[Type], result: Option<Type>) -> Option<Identifier> {
    let ty = FunctionSignature { arguments: arguments.into(), result, is_variadic: false }.to_type(r);
    let callee = r.symbol(user, name, |b| *llvm::LLVMFuncOp::create(b, Identifier::new(b, name), ty))?;
    Some(callee.cast::<llvm::LLVMFuncOp>(r).filter(|callee| callee.function_type(r) == ty)?.sym_name(r))
}

/// Declares and calls a function that is defined elsewhere.
fn call_external(
    r: &mut Rewriter<'_>,
    user: Op,
    name: &str,
    arguments: &[Value],
    result: Option<Type>,
) -> Option<llvm::CallOp> {
    let types: Vec<_> = arguments.iter().map(|argument| argument.ty(r)).collect();
    declare(r, user, name, &types, result).map(|name| call(r, Some(name), arguments, result))
}

/// A symbol name that starts with `prefix` and stands for `content`.
fn name_for(prefix: &str, content: impl std::hash::Hash) -> String {
    format!("__{prefix}_{:016x}", std::hash::BuildHasher::hash_one(&rustc_hash::FxBuildHasher, content))
}

/// The address of `text` as a C string.
fn string(r: &mut Rewriter<'_>, user: Op, text: &[u8]) -> Option<Value> {
    let name = name_for("text", text);
    let global = r.symbol(user, &name, |b| {
        let (ty, value) =
            (types::array(b, text.len() as i64 + 1, Type::I8), Attribute::string(b, [text, b"\0"].concat()));
        let global = llvm::GlobalOp::create(b, ty, Identifier::new(b, &name), llvm::Linkage::Private);
        global.set_constant(b, true);
        global.set_value(b, Some(value));
        *global
    })?;
    let (ty, name) = (types::pointer(r, 0), global.symbol_name(r)?);
    Some(llvm::AddressOfOp::create(r, ty, name).res(r))
}

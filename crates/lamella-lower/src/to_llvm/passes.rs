//! The conversions to `llvm` as passes, with their options.

use std::sync::Arc;

use lamella_core::builtin::ModuleOp;
use lamella_core::{Attribute, Ir, Op, Type, ensure};
use lamella_dialects::{func, math};
use lamella_passes::conversion::{Conversion, Legality};
use lamella_passes::define_options;
use lamella_passes::manager::{Options, PassOption};
use lamella_passes::transforms::{infallible, reconcile_casts};
use lamella_target::dlti::DataLayout;

use super::{Settings, configure_with, convert_all};
use crate::passes::{Created, Row};

/// The passes.
pub const ROWS: [Row; 11] = [
    ("convert-arith-to-llvm", "Turn arith into llvm", &[INDEX_WIDTH], |options| create_index_pass(options, "arith")),
    ("convert-cf-to-llvm", "Turn cf into llvm", &[INDEX_WIDTH], |options| create_index_pass(options, "cf")),
    ("convert-complex-to-llvm", "Turn complex into llvm", &[], |_| {
        create_pass(create_conversion(&["complex"], Settings::default()), true)
    }),
    ("convert-func-to-llvm", "Turn func into llvm", &[INDEX_WIDTH, BARE_POINTERS], create_func_pass),
    ("convert-index-to-llvm", "Turn index into llvm", &[INDEX_WIDTH], |options| create_index_pass(options, "index")),
    ("convert-math-to-llvm", "Turn math into llvm", MathOptions::DECLARATIONS, create_math_pass),
    ("convert-ub-to-llvm", "Turn ub into llvm", &[INDEX_WIDTH], |options| create_index_pass(options, "ub")),
    ("convert-vector-to-llvm", "Turn vector into llvm", VectorOptions::DECLARATIONS, create_vector_pass),
    ("finalize-memref-to-llvm", "Turn memref into llvm", MemRefOptions::DECLARATIONS, create_memref_pass),
    ("convert-to-llvm", "Turn all of the above, and scf, into llvm", GenericOptions::DECLARATIONS, create_generic_pass),
    ("llvm-request-c-wrappers", "Give every function a C interface wrapper", &[], |_| infallible(request_c_wrappers)),
];

/// The dialects that `filter-dialects` can name.
const CONVERTIBLE_DIALECTS: [&str; 11] =
    ["arith", "bufferization", "cf", "complex", "func", "index", "math", "memref", "scf", "ub", "vector"];

const INDEX_WIDTH: PassOption = ("index-bitwidth", "0", "The width of index: 16, 32 or 64; 0 means 64");
const BARE_POINTERS: PassOption =
    ("use-bare-ptr-memref-call-conv", "false", "Must be false: memrefs are passed as descriptors");

define_options! {
    struct MathOptions {
        /// Convert math.log1p
        "approximate-log1p" => converts_log1p: bool = true,
    }
}

define_options! {
    struct VectorOptions {
        /// Compare lane indices as i32 in vector.create_mask
        "force-32bit-vector-indices" => has_32_bit_mask_indices: bool = true,
        /// Let float sums and products of lanes be computed in any order
        "reassociate-fp-reductions" => reassociates_reductions: bool = false,
        /// Assume that a vector in memory is aligned to its size
        "use-vector-alignment" => uses_vector_alignment: bool = false,
    }
}

define_options! {
    struct MemRefOptions {
        /// The width of index: 16, 32 or 64; 0 means 64
        "index-bitwidth" => index_width: u32 = 0,
        /// Call aligned_alloc rather than malloc
        "use-aligned-alloc" => uses_aligned_alloc: bool = false,
        /// Call _mlir_memref_to_llvm_alloc, _aligned_alloc and _free rather than the C library
        "use-generic-functions" => uses_generic_functions: bool = false,
    }
}

define_options! {
    struct GenericOptions {
        /// Let the driver undo applied patterns, which no conversion to llvm needs
        "allow-pattern-rollback" => _allows_rollback: bool = true,
        /// Take settings from the conversion attributes of ops, of which no dialect defines any
        "dynamic" => _is_dynamic: bool = false,
        /// Convert only the ops of these dialects
        "filter-dialects" => dialects: Vec<String>,
    }
}

fn create_conversion(dialects: &[&'static str], settings: Settings) -> Conversion {
    let mut conversion = Conversion::default();
    configure_with(&mut conversion, settings);
    conversion.sources = dialects.into();
    conversion
}

/// A pass that applies `conversion`. If `has_default_index_width`, data layouts must agree with that width.
fn create_pass(conversion: Conversion, has_default_index_width: bool) -> Created {
    Ok(Arc::new(move |ir: &mut Ir, root| {
        if has_default_index_width {
            check_index_width(ir, root)?;
        }
        Ok(apply_conversion(&conversion, ir, root)?)
    }))
}

fn apply_conversion(conversion: &Conversion, ir: &mut Ir, root: Op) -> lamella_core::Result {
    if conversion.sources.iter().any(|&dialect| matches!(dialect, "arith" | "math")) {
        crate::rounding::check_rounding_modes(ir, root)?;
    }
    conversion.apply_partially(ir, root)
}

/// Checks that no data layout around or inside `root` gives `index` another width than the one it is lowered to.
fn check_index_width(ir: &Ir, root: Op) -> lamella_core::Result {
    let mut pending = vec![root];
    while let Some(op) = pending.pop() {
        let width = DataLayout::of(ir, op).index_width(ir);
        ensure!(ir, op, width == 64, "has a data layout with index = {width}, but index is always lowered to 64 bits");
        pending.extend(op.regions(ir).flat_map(|region| region.ops(ir)).filter(|child| child.is::<ModuleOp>(ir)));
    }
    Ok(())
}

/// The type of `index` for the option `index-bitwidth=width`.
fn select_index_type(width: u32) -> Result<Type, String> {
    match width {
        0 | 64 => Ok(Type::I64),
        32 => Ok(Type::I32),
        16 => Ok(Type::I16),
        _ => Err(format!("'{width}' is not a valid value for the option 'index-bitwidth': expected 0, 16, 32 or 64")),
    }
}

/// A pass for `dialect` that reads [`INDEX_WIDTH`].
fn create_index_pass(options: &Options<'_>, dialect: &'static str) -> Created {
    let width = options.get(INDEX_WIDTH.0)?;
    let settings = Settings { index_type: select_index_type(width)?, ..Settings::default() };
    create_pass(create_conversion(&[dialect], settings), width == 0)
}

fn create_func_pass(options: &Options<'_>) -> Created {
    if options.get(BARE_POINTERS.0)? {
        return Err("memrefs are always passed as descriptors, not as bare pointers".into());
    }
    create_index_pass(options, "func")
}

fn create_math_pass(options: &Options<'_>) -> Created {
    let mut conversion = create_conversion(&["math"], Settings::default());
    if !MathOptions::parse(options)?.converts_log1p {
        conversion.target.op::<math::Log1pOp>(Legality::Legal);
    }
    create_pass(conversion, true)
}

fn create_vector_pass(options: &Options<'_>) -> Created {
    let VectorOptions { has_32_bit_mask_indices, reassociates_reductions, uses_vector_alignment } =
        VectorOptions::parse(options)?;
    let settings =
        Settings { has_32_bit_mask_indices, reassociates_reductions, uses_vector_alignment, ..Settings::default() };
    create_pass(create_conversion(&["vector"], settings), true)
}

fn create_memref_pass(options: &Options<'_>) -> Created {
    let MemRefOptions { index_width, uses_aligned_alloc, uses_generic_functions } = MemRefOptions::parse(options)?;
    let index_type = select_index_type(index_width)?;
    let settings = Settings { index_type, uses_aligned_alloc, uses_generic_functions, ..Settings::default() };
    create_pass(create_conversion(&["memref"], settings), index_width == 0)
}

fn create_generic_pass(options: &Options<'_>) -> Created {
    let find_dialect = |name: &String| {
        CONVERTIBLE_DIALECTS.into_iter().find(|dialect| dialect == name).ok_or_else(|| {
            let names = CONVERTIBLE_DIALECTS.join(", ");
            format!("'{name}' is not a valid value for the option 'filter-dialects': expected one of {names}")
        })
    };
    let dialects = GenericOptions::parse(options)?.dialects.iter().map(find_dialect).collect::<Result<Vec<_>, _>>()?;
    let filtered = (!dialects.is_empty()).then(|| create_conversion(&dialects, Settings::default()));
    Ok(Arc::new(move |ir: &mut Ir, root: Op| {
        check_index_width(ir, root)?;
        let Some(conversion) = &filtered else { return convert_all(ir, root) };
        apply_conversion(conversion, ir, root)?;
        reconcile_casts(ir, root);
        Ok(())
    }))
}

/// Sets `llvm.emit_c_interface` on `root` and on each op inside it that is a `func.func`.
fn request_c_wrappers(ir: &mut Ir, root: Op) {
    let functions: Vec<_> = root.pre_order(ir).filter(|op| op.is::<func::FuncOp>(ir)).collect();
    for function in functions {
        ir.set_attribute(function, "llvm.emit_c_interface", Some(Attribute::UNIT));
    }
}

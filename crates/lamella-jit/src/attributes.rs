//! The attributes that compiled code honours. Any other that can change meaning or the ABI is rejected by name.

use lamella_core::Type;
use lamella_core::{Attribute, Context, Ir, Op};
use lamella_llvm::Layout;
use lamella_llvm::types::LlvmType;
use lamella_llvm::{CConv, TailCallKind};
use lamella_target::dlti::DataLayout;

use crate::parts::Unsupported;

/// The properties of functions, calls and globals that are implemented.
const IMPLEMENTED_PROPERTIES: &str = "sym_name sym_visibility function_type global_type alias_type linkage visibility_ \
    comdat section alignment constant value addr_space arg_attrs res_attrs callee var_callee_type op_bundle_sizes \
    operandSegmentSizes externally_initialized";
/// The properties that only permit or tune optimizations, or describe code to other tools.
const HINT_PROPERTIES: &str = "dso_local unnamed_addr convergent personality function_entry_count memory_effects \
    vscale_range frame_pointer target_cpu tune_cpu target_features reciprocal_estimates prefer_vector_width \
    no_infs_fp_math no_nans_fp_math no_signed_zeros_fp_math denormal_fp_math denormal_fp_math_f32 fp_contract no_inline \
    always_inline inline_hint no_unwind will_return optimize_none vec_type_hint work_group_size_hint uwtable_kind \
    fastmathFlags access_groups alias_scopes noalias_scopes tbaa dbg_exprs";
/// The same for the entries of `passthrough`.
const HINT_FUNCTION_ATTRIBUTES: &str = "allockind allocsize alloc-family alwaysinline builtin cold convergent \
    frame-pointer hot inlinehint memory min-legal-vector-width minsize mustprogress nobuiltin no-builtins nocallback \
    noduplicate nofree noimplicitfloat no-infs-fp-math noinline no-jump-tables nomerge no-nans-fp-math nonlazybind \
    noprofile norecurse noredzone noreturn no-signed-zeros-fp-math nosync no-trapping-math nounwind optnone optsize \
    prefer-vector-width probe-stack readnone readonly speculatable stack-protector-buffer-size target-cpu \
    target-features tune-cpu unsafe-fp-math uwtable willreturn writeonly";
/// The attributes of arguments and results that are implemented, or are hints. `inreg` has no effect on 64-bit targets.
const PARAMETER_ATTRIBUTES: &str = "signext zeroext byval sret align byref inreg allocalign allocptr dead_on_return \
    dead_on_unwind dereferenceable dereferenceable_or_null elementtype immarg noalias nocapture nofree nonnull noundef \
    range readnone readonly returned writable writeonly";

fn contains_name(names: &str, name: &[u8]) -> bool {
    names.split_ascii_whitespace().any(|listed| listed.as_bytes() == name)
}

/// Checks the attribute dictionary of an argument or result.
pub fn check_parameter(cx: &Context, attributes: Attribute) -> Result<(), Unsupported> {
    for entry in attributes.as_dictionary(cx).unwrap_or_default() {
        let name = entry.name.text(cx);
        if name.strip_prefix(b"llvm.").is_some_and(|name| !contains_name(PARAMETER_ATTRIBUTES, name)) {
            return Err(format!("the argument or result attribute '{name}' is not supported"));
        }
    }
    Ok(())
}

/// Checks the properties of a function, call, global or alias.
pub fn check_properties(ir: &Ir, op: Op) -> Result<(), Unsupported> {
    for (index, property) in op.model(ir).properties.iter().enumerate() {
        let Some(value) = op.property(ir, index) else { continue };
        match &*property.name {
            "CConv" => {
                let convention = CConv::MODEL.read(ir, value).unwrap_or(0);
                let is_system_v =
                    cfg!(target_arch = "x86_64") && [CConv::Fast as u64, CConv::SysV as u64].contains(&convention);
                if convention != CConv::C as u64 && !is_system_v {
                    return Err(format!("the calling convention '{}' is not supported", CConv::MODEL.text(convention)));
                }
            }
            "TailCallKind" if TailCallKind::MODEL.read(ir, value) == Some(TailCallKind::MustTail as u64) => {
                return Err("'musttail' is not supported".into());
            }
            "op_bundle_tags" if let Some([tag, ..]) = value.as_array(ir) => {
                return Err(format!("the operand bundle {} is not supported", tag.display(ir)));
            }
            "TailCallKind" | "op_bundle_tags" => {}
            "passthrough" => check_passthrough(ir, value)?,
            "thread_local_" => return Err("'thread_local' is not supported".into()),
            name if contains_name(IMPLEMENTED_PROPERTIES, name.as_bytes()) => {}
            name if contains_name(HINT_PROPERTIES, name.as_bytes()) => {}
            name => return Err(format!("the attribute '{name}' is not supported")),
        }
    }
    Ok(())
}

fn check_passthrough(cx: &Context, entries: Attribute) -> Result<(), Unsupported> {
    for &entry in entries.as_array(cx).unwrap_or_default() {
        let key = entry.as_array(cx).and_then(|pair| pair.first().copied()).unwrap_or(entry);
        if !key.as_string(cx).is_some_and(|name| contains_name(HINT_FUNCTION_ATTRIBUTES, name)) {
            return Err(format!("the passthrough attribute {} is not supported", key.display(cx)));
        }
    }
    Ok(())
}

/// Checks that the attributes of `module` agree with this machine.
pub fn check_module(ir: &Ir, module: Op) -> Result<(), Unsupported> {
    let read_string =
        |name| module.attribute(ir, name).and_then(|value| value.as_string(ir)).map(|text| text.to_string());
    for name in ["llvm.module_asm", "llvm.dependent_libraries"] {
        if module.attribute(ir, name).is_some_and(|list| list.as_array(ir).is_none_or(|list| !list.is_empty())) {
            return Err(format!("the attribute '{name}' is not supported"));
        }
    }
    let triple = read_string("llvm.target_triple").filter(|triple| !triple.is_empty());
    if let Some(triple) = &triple
        && (!triple.starts_with(std::env::consts::ARCH) || triple.contains("windows") || triple.ends_with("x32"))
    {
        return Err(format!("llvm.target_triple = \"{triple}\" does not describe this machine"));
    }
    let layout = read_string("llvm.data_layout");
    check_data_layout(ir, &DataLayout::of(ir, module))?;
    match layout.iter().flat_map(|layout| layout.split('-')).find(|entry| !is_native_layout(entry)) {
        Some(entry) => Err(format!("the entry '{entry}' of llvm.data_layout does not describe this machine")),
        None => Ok(()),
    }
}

/// Checks that each entry of a `dlti.dl_spec` agrees with [`lamella_llvm::Layout`].
fn check_data_layout(cx: &Context, data_layout: &DataLayout) -> Result<(), Unsupported> {
    if data_layout.is_big_endian(cx) {
        return Err("the entry \"dlti.endianness\" = \"big\" of dlti.dl_spec does not describe this machine".into());
    }
    for (key, value) in data_layout.entries() {
        let Some(ty) = key.as_type(cx) else { continue };
        let Some(specified) = data_layout.type_layout(cx, ty) else { continue };
        let is_native = match LlvmType::of(cx, ty) {
            _ if ty == Type::INDEX => specified.size_in_bits == 64,
            // Targets list address spaces that a module need not use.
            Some(LlvmType::Pointer(1..)) => true,
            _ => Layout::of(cx, ty)
                .is_none_or(|native| native.alignment == specified.abi_alignment && native.size == specified.stride()),
        };
        if !is_native {
            let entry = format!("{} = {}", key.display(cx), value.display(cx));
            return Err(format!("the entry {entry} of dlti.dl_spec does not describe this machine"));
        }
    }
    Ok(())
}

/// Whether one entry of a data layout string agrees with [`lamella_llvm::Layout`].
fn is_native_layout(entry: &str) -> bool {
    match entry.split(':').collect::<Vec<_>>()[..] {
        ["E"] => false,
        ["p" | "p0", size, alignment, ..] => size == "64" && alignment == "64",
        [ty @ ("i8" | "i16" | "i32" | "i64" | "i128" | "f16" | "f32" | "f64" | "v64" | "v128"), alignment, ..] => {
            ty[1..] == *alignment
        }
        _ => true,
    }
}

/// The `alignment` of `op`, if it has one.
pub fn read_alignment(ir: &Ir, op: Op, maximum: u64) -> Result<Option<u64>, Unsupported> {
    match op.attribute(ir, "alignment").and_then(|alignment| alignment.as_i64(ir)) {
        None | Some(0) => Ok(None),
        Some(alignment) if (alignment as u64).is_power_of_two() && alignment as u64 <= maximum => {
            Ok(Some(alignment as u64))
        }
        Some(alignment) => Err(format!("alignment = {alignment} must be a power of two that is at most {maximum}")),
    }
}

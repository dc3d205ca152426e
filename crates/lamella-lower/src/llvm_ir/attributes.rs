//! The attributes of functions, calls, parameters and symbols, in LLVM's spelling.
//!
//! Each function returns words that start with a space. An attribute that is neither written nor known to be a hint is
//! an error.

use lamella_core::model::{EnumModel, PropertyKind};
use lamella_core::{Attribute, AttributeData, Context, Ir, Op};
use lamella_llvm::attributes::{FramePointerKind, TargetFeaturesAttr, UWTableKind, VScaleRangeAttr};
use lamella_llvm::{CConv, Linkage, UnnamedAddr, Visibility};

use super::{Text, quoted, symbol, type_text};

/// The parameter attributes that are part of the calling convention, so that a call must repeat them.
const ABI_PARAMETER_ATTRIBUTES: &str =
    "zeroext signext inreg byval byref sret inalloca preallocated nest alignstack align";
/// The other parameter attributes that have the same name in LLVM.
const OTHER_PARAMETER_ATTRIBUTES: &str = "noalias allocalign allocptr dead_on_return dead_on_unwind dereferenceable \
    dereferenceable_or_null elementtype immarg nocapture nofree nonnull noundef readnone readonly returned writable \
    writeonly";
/// The parameter attributes that are left out.
const HINT_PARAMETER_ATTRIBUTES: &str = "range workgroup_attribution";
/// The function attributes that are keywords in LLVM. Any other name in `passthrough` is a string attribute.
const FUNCTION_KEYWORDS: &str = "alwaysinline builtin cold convergent coro_elide_safe coro_only_destroy_when_complete \
    disable_sanitizer_instrumentation fn_ret_thunk_extern hot hybrid_patchable inlinehint jumptable minsize \
    mustprogress naked nobuiltin nocallback nocf_check nocreateundeforpoison nodivergencesource noduplicate nofree \
    noimplicitfloat noinline nomerge nonlazybind noprofile norecurse noredzone noreturn nosanitize_bounds \
    nosanitize_coverage nosync nounwind null_pointer_is_valid optdebug optforfuzzing optnone optsize presplitcoroutine \
    readnone readonly returns_twice safestack sanitize_address sanitize_alloc_token sanitize_hwaddress sanitize_memory \
    sanitize_memtag sanitize_numerical_stability sanitize_realtime sanitize_realtime_blocking sanitize_thread \
    sanitize_type shadowcallstack skipprofile speculatable speculative_load_hardening ssp sspreq sspstrong strictfp \
    uwtable willreturn writeonly";
/// The properties of functions and calls that are written by their own rules, and those that are only hints.
const OTHER_PROPERTIES: &str = "sym_name sym_visibility function_type linkage dso_local CConv comdat personality \
    garbageCollector arg_attrs res_attrs visibility_ section unnamed_addr alignment callee var_callee_type TailCallKind \
    fastmathFlags op_bundle_sizes op_bundle_tags operandSegmentSizes reqd_work_group_size intel_reqd_sub_group_size \
    function_entry_count memory_effects vec_type_hint work_group_size_hint access_groups alias_scopes noalias_scopes tbaa";
/// The dialects whose discardable attributes change the LLVM IR of an op.
const TARGET_DIALECTS: &str = "nvvm rocdl xevm omp acc";
const KERNEL_ATTRIBUTE: &str = "nvvm.kernel";

fn contains_name(names: &str, name: &[u8]) -> bool {
    names.split_ascii_whitespace().any(|listed| listed.as_bytes() == name)
}

/// Rejects the discardable attributes of `op` that a target dialect would translate.
pub fn check_discardable_attributes(ir: &Ir, op: Op) -> Result<(), String> {
    for entry in op.discardable_attributes(ir) {
        let name = entry.name.text(ir);
        let dialect = name.iter().position(|&byte| byte == b'.').map(|length| &name[..length]);
        if dialect.is_some_and(|dialect| contains_name(TARGET_DIALECTS, dialect)) && name != KERNEL_ATTRIBUTE {
            return Err(format!("the attribute '{name}' is not supported"));
        }
    }
    Ok(())
}

/// The attributes in the dictionary of an argument or result.
pub fn format_parameter_attributes(cx: &Context, attributes: Attribute) -> Text {
    let mut text = String::new();
    for entry in attributes.as_dictionary(cx).unwrap_or_default() {
        let full_name = entry.name.text(cx);
        let is_significant = |name: &&[u8]| !contains_name(HINT_PARAMETER_ATTRIBUTES, name);
        let Some(name) = full_name.strip_prefix(b"llvm.").filter(is_significant) else { continue };
        if !contains_name(ABI_PARAMETER_ATTRIBUTES, name) && !contains_name(OTHER_PARAMETER_ATTRIBUTES, name) {
            return Err(format!("the argument or result attribute '{full_name}' is not supported"));
        }
        let name = String::from_utf8_lossy(name);
        text += &match (entry.value.as_type(cx), entry.value.as_i64(cx)) {
            (Some(ty), _) => format!(" {name}({})", type_text(cx, ty)?),
            (_, Some(bytes)) if name == "align" => format!(" align {bytes}"),
            (_, Some(number)) => format!(" {name}({number})"),
            _ => format!(" {name}"),
        };
    }
    Ok(text)
}

/// The attributes that a call gives to an argument or result, plus the ABI attributes that its callee has `declared`.
pub fn format_call_parameter_attributes(cx: &Context, own: Attribute, declared: Attribute) -> Text {
    let mut merged = own;
    let is_byval = declared.entry(cx, "llvm.byval").is_some();
    for entry in declared.as_dictionary(cx).unwrap_or_default() {
        let name = entry.name.text(cx).strip_prefix(b"llvm.").unwrap_or_default();
        if contains_name(ABI_PARAMETER_ATTRIBUTES, name) && (name != b"align" || is_byval) {
            merged = merged.with_entry(cx, entry.name, Some(entry.value));
        }
    }
    format_parameter_attributes(cx, merged)
}

/// The value of the enum property `name`, unless it is absent or the first case.
fn read_enum(ir: &Ir, op: Op, name: &str, model: &EnumModel) -> Option<u64> {
    op.attribute(ir, name).and_then(|value| model.read(ir, value)).filter(|&value| value != 0)
}

fn format_enum(ir: &Ir, op: Op, name: &str, model: &EnumModel) -> String {
    read_enum(ir, op, name, model).map(|value| format!(" {}", model.text(value))).unwrap_or_default()
}

/// `keyword`, if `op` has the unit attribute `name`.
pub fn format_unit(ir: &Ir, op: Op, name: &str, keyword: &str) -> String {
    op.attribute(ir, name).map(|_| format!(" {keyword}")).unwrap_or_default()
}

/// The calling convention of a function or call, unless it is C's.
pub fn format_calling_convention(ir: &Ir, op: Op) -> String {
    if op.attribute(ir, KERNEL_ATTRIBUTE).is_some() {
        return " ptx_kernel".into();
    }
    let Some(value) = read_enum(ir, op, "CConv", CConv::MODEL) else { return String::new() };
    let name = CConv::MODEL.text(value);
    match &*name {
        "cc_10" => " ghccc".into(),
        "aarch64_vectorcallcc" => " aarch64_vector_pcs".into(),
        "aarch64_sve_vectorcallcc" => " aarch64_sve_vector_pcs".into(),
        "cc_11" | "avr_builtincc" | "msp430_builtincc" | "wasm_emscripten_invokecc" | "m68k_intrcc" => {
            format!(" cc{value}")
        }
        name if ["ptx_", "spir_", "amdgpu_"].iter().any(|prefix| name.starts_with(prefix)) => {
            format!(" {}", name.strip_suffix("cc").unwrap_or(name))
        }
        name => format!(" {name}"),
    }
}

/// The linkage, preemption, visibility and thread-local keywords of a symbol.
pub fn format_linkage(ir: &Ir, op: Op) -> String {
    let linkage = read_enum(ir, op, "linkage", Linkage::MODEL);
    let is_local = linkage.is_some_and(|value| [Linkage::Private as u64, Linkage::Internal as u64].contains(&value));
    let mut text = format_enum(ir, op, "linkage", Linkage::MODEL);
    if !is_local {
        text += &format_unit(ir, op, "dso_local", "dso_local");
        text += &format_enum(ir, op, "visibility_", Visibility::MODEL);
    }
    text + &format_unit(ir, op, "thread_local_", "thread_local")
}

pub fn format_unnamed_address(ir: &Ir, op: Op) -> String {
    format_enum(ir, op, "unnamed_addr", UnnamedAddr::MODEL)
}

/// The section, comdat and alignment of a function or global, each after `separator`.
pub fn format_placement(ir: &Ir, op: Op, separator: &str) -> String {
    let section = op.attribute(ir, "section").and_then(|name| name.as_string(ir));
    let comdat = op.attribute(ir, "comdat").and_then(|reference| match reference.data(ir) {
        AttributeData::SymbolRef { root, nested } => Some(*nested.last().unwrap_or(root)),
        _ => None,
    });
    let alignment = op.attribute(ir, "alignment").and_then(|bytes| bytes.as_i64(ir)).filter(|&bytes| bytes > 0);
    let clauses = [
        section.map(|name| format!("{separator}section {}", quoted(name))),
        comdat.map(|name| format!("{separator}comdat(${})", &symbol(ir, name)[1..])),
        alignment.map(|bytes| format!("{separator}align {bytes}")),
    ];
    clauses.into_iter().flatten().collect()
}

/// The function attributes of a function or call.
pub fn format_function_attributes(ir: &Ir, op: Op) -> Text {
    let mut text = String::new();
    for (index, property) in op.model(ir).properties.iter().enumerate() {
        let name = &*property.name;
        let Some(value) = op.property(ir, index).filter(|_| !contains_name(OTHER_PROPERTIES, name.as_bytes())) else {
            continue;
        };
        let string_attribute = |value: &[u8]| format!(" \"{}\"={}", name.replace('_', "-"), quoted(value));
        text += &match name {
            "passthrough" => format_passthrough(ir, value)?,
            "convergent" | "no_inline" | "always_inline" | "inline_hint" | "no_unwind" | "will_return" => {
                format!(" {}", name.replace('_', ""))
            }
            "optimize_none" => " optnone".into(),
            "arm_streaming" => " \"aarch64_pstate_sm_enabled\"".into(),
            "arm_locally_streaming" => " \"aarch64_pstate_sm_body\"".into(),
            "arm_streaming_compatible" => " \"aarch64_pstate_sm_compatible\"".into(),
            "arm_new_za" | "arm_in_za" | "arm_out_za" | "arm_inout_za" | "arm_preserves_za" => {
                format!(" \"{}\"", name.replacen("arm", "aarch64", 1))
            }
            "frame_pointer" if let Some(kind) = FramePointerKind::MODEL.read(ir, value) => {
                string_attribute(FramePointerKind::MODEL.text(kind).as_bytes())
            }
            "target_features" if let Some(features) = TargetFeaturesAttr::cast(ir, value) => {
                let features: Vec<&[u8]> = features.features(ir).iter().map(|feature| &**feature.text(ir)).collect();
                string_attribute(&features.join(&b','))
            }
            "uwtable_kind" if let Some(kind) = UWTableKind::read(ir, value) => match kind {
                UWTableKind::None => String::new(),
                UWTableKind::Sync => " uwtable(sync)".into(),
                UWTableKind::Async => " uwtable(async)".into(),
            },
            "vscale_range"
                if let Some(range) = VScaleRangeAttr::cast(ir, value)
                    && let Some(min) = range.min_range(ir).as_i64(ir)
                    && let Some(max) = range.max_range(ir).as_i64(ir) =>
            {
                format!(" vscale_range({min},{max})")
            }
            "no_infs_fp_math" | "no_nans_fp_math" | "no_signed_zeros_fp_math" if let Some(is_set) = value.as_bool() => {
                string_attribute(is_set.to_string().as_bytes())
            }
            "target_cpu"
            | "tune_cpu"
            | "reciprocal_estimates"
            | "prefer_vector_width"
            | "denormal_fp_math"
            | "denormal_fp_math_f32"
            | "fp_contract"
            | "instrument_function_entry"
            | "instrument_function_exit"
                if let Some(value) = value.as_string(ir) =>
            {
                string_attribute(value)
            }
            _ => return Err(format!("the attribute '{name}' is not supported")),
        };
    }
    Ok(text)
}

/// A list whose entries are the name of an attribute, or a list of a name and a value.
pub fn format_passthrough(cx: &Context, entries: Attribute) -> Text {
    let mut text = String::new();
    for &entry in entries.as_array(cx).unwrap_or_default() {
        let unsupported = || format!("the passthrough attribute {} is not supported", entry.display(cx));
        let (key, value) = match entry.as_array(cx) {
            None => (entry, None),
            Some(&[key, value]) => (key, Some(value.as_string(cx).ok_or_else(unsupported)?)),
            Some(_) => return Err(unsupported()),
        };
        let key = key.as_string(cx).ok_or_else(unsupported)?.to_string();
        let is_keyword = contains_name(FUNCTION_KEYWORDS, key.as_bytes());
        let number = value.and_then(|value| value.to_string().parse::<u64>().ok());
        text += &match (&*key, value, number) {
            // These are hints, with values in LLVM's internal encoding.
            ("memory" | "allocsize" | "allockind", ..) => String::new(),
            ("alignstack", _, Some(bytes)) => format!(" alignstack({bytes})"),
            ("uwtable", _, Some(1)) => " uwtable(sync)".into(),
            ("uwtable", _, Some(2)) => " uwtable(async)".into(),
            ("alignstack" | "align" | "vscale_range", ..) => return Err(unsupported()),
            (_, Some(_), _) if is_keyword => return Err(unsupported()),
            (_, Some(value), _) => format!(" {}={}", quoted(key.as_bytes()), quoted(value)),
            (_, None, _) if is_keyword => format!(" {key}"),
            (_, None, _) => format!(" {}", quoted(key.as_bytes())),
        };
    }
    Ok(text)
}

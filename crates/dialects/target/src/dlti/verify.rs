//! The checks of the `dlti.` attributes on ops.

use lamella_core::builtin::ModuleOp;
use lamella_core::support::did_you_mean;
use lamella_core::{Attribute, Context, Ir, NamedAttribute, Op, Result, Type, TypeData, bail, ensure};

use super::{
    DataLayout, DataLayoutSpecAttr, DataLayoutType, MapAttr, SPEC_ATTRIBUTE, TargetSystemSpecAttr, read_alignments,
};

/// The string keys of a data layout that start with `dlti.`.
const KEYS: [&str; 9] = [
    "dlti.alloca_memory_space",
    "dlti.default_memory_space",
    "dlti.endianness",
    "dlti.function_pointer_alignment",
    "dlti.global_memory_space",
    "dlti.legal_int_widths",
    "dlti.mangling_mode",
    "dlti.program_memory_space",
    "dlti.stack_alignment",
];

pub(super) fn verify_attribute(ir: &Ir, op: Op, NamedAttribute { name, value }: NamedAttribute) -> Result {
    let name = name.text(ir);
    // Each attribute has the name of the definition of its value.
    let models = [DataLayoutSpecAttr::MODEL, TargetSystemSpecAttr::MODEL, MapAttr::MODEL];
    let Some(model) = models.into_iter().find(|model| name == &*model.name) else {
        let hint = did_you_mean(&name.to_string(), models.iter().map(|model| &*model.name));
        bail!(ir, op, "has the attribute '{name}', which dialect 'dlti' does not define{hint}")
    };
    let is_expected = value.parameters_as(ir, model).is_some();
    ensure!(ir, op, is_expected, "expects attribute '{name}' to be a '#{name}', but got {}", value.display(ir));
    match DataLayoutSpecAttr::cast(ir, value) {
        Some(spec) if op.is::<ModuleOp>(ir) => verify_module(ir, op, spec),
        _ => Ok(()),
    }
}

fn verify_module(ir: &Ir, module: Op, spec: DataLayoutSpecAttr) -> Result {
    let entries = spec.entries(ir);
    for entry in &entries {
        let key = entry.key(ir);
        let result = match key.as_type(ir) {
            Some(ty) => verify_type_entry(ir, ty, entry.value(ir)),
            None => verify_named_entry(ir, key, entry.value(ir)),
        };
        if let Err(reason) = result {
            bail!(ir, module, "has an invalid entry for {} in '{SPEC_ATTRIBUTE}': {reason}", key.display(ir));
        }
    }
    let Some(parent) = module.parent(ir) else { return Ok(()) };
    let outer = DataLayout::of(ir, parent);
    let inner = DataLayout::of(ir, module);
    let outer_keys: Vec<_> = outer.entries().filter_map(|(key, _)| key.as_type(ir)).collect();
    for key in entries.iter().map(|entry| entry.key(ir)) {
        let is_compatible = match key.as_type(ir) {
            // A definition for which no enclosing module has an entry is free to get any layout.
            Some(ty) => ty.interface::<dyn DataLayoutType>(ir).is_none_or(|interface| {
                !outer_keys.iter().any(|&other| have_same_definition(ir, ty, other))
                    || interface.is_compatible(ir, ty, &outer, &inner)
            }),
            None => outer.entry(key).is_none_or(|value| Some(value) == inner.entry(key)),
        };
        ensure!(
            ir,
            module,
            is_compatible,
            "has an entry for {} that is incompatible with the data layout of the enclosing modules",
            key.display(ir)
        );
    }
    Ok(())
}

fn have_same_definition(cx: &Context, lhs: Type, rhs: Type) -> bool {
    matches!((lhs.data(cx), rhs.data(cx)), (TypeData::Defined(lhs), TypeData::Defined(rhs)) if lhs.name == rhs.name)
}

fn verify_named_entry(cx: &Context, key: Attribute, value: Attribute) -> Result<(), String> {
    let key = key.as_string(cx).unwrap_or_default().to_string();
    if key.starts_with("dlti.") && !KEYS.contains(&&*key) {
        return Err(format!("dialect 'dlti' does not define this key{}", did_you_mean(&key, KEYS)));
    }
    if key == "dlti.endianness" && !value.as_string(cx).is_some_and(|text| text == "big" || text == "little") {
        return Err(format!("expected \"big\" or \"little\", but got {}", value.display(cx)));
    }
    Ok(())
}

fn verify_type_entry(cx: &Context, key: Type, value: Attribute) -> Result<(), String> {
    match key.data(cx) {
        TypeData::Index if value.as_integer(cx).is_none() => {
            Err(format!("expected an integer, which is the width in bits, but got {}", value.display(cx)))
        }
        TypeData::Index | TypeData::Opaque { .. } => Ok(()),
        TypeData::Integer { .. } | TypeData::Float(_) => verify_alignments(cx, value),
        _ => match key.interface::<dyn DataLayoutType>(cx) {
            Some(interface) => interface.verify_entry(cx, key, value),
            None => Err("the layout of this type cannot be specified".into()),
        },
    }
}

/// Checks a `value` that is meant for [`read_alignments`].
pub fn verify_alignments(cx: &Context, value: Attribute) -> Result<(), String> {
    match read_alignments(cx, value) {
        Some([abi, preferred]) => verify_alignment_order(abi, preferred),
        None => Err(format!(
            "expected 1 or 2 dense i64 elements, the ABI and preferred alignments in bits, but got {}",
            value.display(cx)
        )),
    }
}

/// Checks that the `preferred` alignment is at least the `abi` alignment.
pub fn verify_alignment_order(abi: u64, preferred: u64) -> Result<(), String> {
    if preferred < abi {
        return Err(format!("the preferred alignment {preferred} must be at least the ABI alignment {abi}"));
    }
    Ok(())
}

//! The properties of ops from releases after MLIR 22.
//!
//! A file stores an op's properties without their names, so one that a release adds shifts the others. A new property
//! that is absent or has its default value is skipped. Any other value is an error, since it may change the meaning.

use lamella_core::model::OpModel;
use lamella_core::{Attribute, OpName};
use smallvec::SmallVec;

use super::input::{Input, Read};
use super::tables::Tables;
use crate::format::{Field, property_layout};

/// The optional properties that a release added to some ops, and those that it removed. Spaces separate the names.
struct Change {
    ops: &'static str,
    added: &'static str,
    removed: &'static str,
    /// Whether the added ones are stored last, rather than in the order of their names.
    is_appended: bool,
}

const fn add(ops: &'static str, added: &'static str) -> Change {
    Change { ops, added, removed: "", is_appended: false }
}

const MLIR_23: &[Change] = &[
    add("arith.addf arith.divf arith.mulf arith.subf math.fma", "roundingmode"),
    add("arith.extui arith.index_castui arith.uitofp", "nonNeg"),
    add("vector.contract", "fastmath"),
    add("llvm.fpext llvm.fptrunc", "fastmathFlags"),
    add(
        "llvm.call llvm.func",
        "allocsize cold default_func_attrs hot minsize modular_format no_caller_saved_registers nobuiltins \
         nocallback noduplicate noreturn optsize returns_twice save_reg_params zero_call_used_regs",
    ),
    add("llvm.call", "builtin nobuiltin trap_func_name"),
    Change {
        removed: "denormal_fp_math denormal_fp_math_f32 no_infs_fp_math no_nans_fp_math",
        ..add("llvm.func", "denormal_fpenv use_sample_profile")
    },
];

const MLIR_24: &[Change] = &[
    Change { is_appended: true, ..add("builtin.module func.func", "dlti") },
    add("memref.load", "invariant"),
    add("scf.parallel", "unsignedCmp"),
    add("vector.multi_reduction", "fastmath"),
    add("llvm.atomicrmw", "ignore_denormal_mode"),
    add("llvm.call llvm.call_intrinsic llvm.func llvm.inline_asm llvm.invoke", "strictfp"),
    add("llvm.call llvm.func llvm.invoke", "uniform_work_group_size"),
    add("llvm.comdat llvm.comdat_selector llvm.mlir.alias llvm.mlir.global llvm.mlir.ifunc", "sym_visibility"),
    add("llvm.func", "disable_tail_calls function_metadata partition sample_profile_suffix_elision_policy"),
    add("llvm.getelementptr", "inrange"),
    add("llvm.inline_asm", "convergent"),
    add("llvm.intr.memcpy llvm.intr.memmove", "tbaa_struct"),
    add("llvm.invoke", "default_func_attrs memory_effects no_unwind noreturn will_return"),
    add("llvm.load", "noundef range"),
    add("llvm.mlir.global", "absolute_symbol associated partition"),
    Change { removed: "thread_local_", ..add("llvm.mlir.alias llvm.mlir.global", "tls_mode") },
];

/// The values of added properties that mean the same as their absence.
const DEFAULT_VALUES: [&str; 2] = ["#arith.fastmath<none>", "#llvm.fastmath<none>"];

/// The most properties of unknown names that an op is assumed to have gained.
const MAX_UNKNOWN_COUNT: usize = 8;

/// The value of each property of an op's model.
pub type Properties = SmallVec<Option<Attribute>, 4>;

/// Whether the ops of a file from `producer` may have other properties than ours.
pub fn may_be_newer(producer: &str) -> bool {
    let release = producer.strip_prefix("MLIR").and_then(|version| version.split('.').next()?.parse::<u32>().ok());
    release.map_or(!producer.starts_with("Lamella"), |release| release > 22)
}

/// One property as a file stores it.
#[derive(Clone, Copy)]
struct Entry<'a> {
    name: &'a str,
    /// Its slot in our model, if that has it.
    slot: Option<usize>,
    field: Field,
}

/// The outcome of reading with one layout.
#[derive(PartialEq)]
enum Decoded<'a> {
    Properties(Properties),
    /// The layout matches, but this property, which our model lacks, is set.
    Unsupported(&'a str),
}

/// Decodes the properties of an op called `name`, in the layout of whichever release matches `input`.
pub fn decode_properties(tables: &mut Tables<'_>, input: Input<'_>, name: OpName) -> Read<Properties> {
    let model = name.model(tables.cx);
    let entry = |(slot, field): (usize, Field)| Entry { name: &model.properties[slot].name, slot: Some(slot), field };
    let mut layout: Vec<_> = property_layout(model, tables.version).into_iter().map(entry).collect();
    let mut decoded = None;
    for changes in [&[], MLIR_23, MLIR_24] {
        apply_changes(&mut layout, &model.name, changes);
        decoded = decode_with_layout(tables, input, model, &layout)?;
        if decoded.is_some() {
            break;
        }
    }
    if decoded.is_none() {
        decoded = decode_with_unknown_fields(tables, input, model, &layout)?;
    }
    match decoded {
        Some(Decoded::Properties(properties)) => Ok(properties),
        Some(Decoded::Unsupported(property)) => {
            Err(input.error(format_args!("it sets the property '{property}', which MLIR 22 does not have")))
        }
        None => Err(input.error("they differ from those of MLIR 22; have the file written as generic text")),
    }
}

fn apply_changes(layout: &mut Vec<Entry<'_>>, op_name: &str, changes: &[Change]) {
    for change in changes.iter().filter(|change| change.ops.split(' ').any(|name| name == op_name)) {
        layout.retain(|entry| !change.removed.split(' ').any(|name| name == entry.name));
        layout.extend(change.added.split(' ').map(|name| Entry { name, slot: None, field: Field::Optional }));
        if !change.is_appended {
            layout.sort_by_key(|entry| (entry.field.rank(), entry.name));
        }
    }
}

/// Tries `layout` with a run of absent properties at each index. Every match must give the same values.
fn decode_with_unknown_fields<'a>(
    tables: &mut Tables<'_>,
    input: Input<'_>,
    model: &OpModel,
    layout: &[Entry<'a>],
) -> Read<Option<Decoded<'a>>> {
    let mut result = None;
    for count in 1..=MAX_UNKNOWN_COUNT {
        for index in 0..=layout.len() {
            let unknown = vec![Entry { name: "", slot: None, field: Field::Optional }; count];
            let candidate = [&layout[..index], &unknown, &layout[index..]].concat();
            match decode_with_layout(tables, input, model, &candidate)? {
                None | Some(Decoded::Unsupported("")) => {}
                decoded if result.is_none() || result == decoded => result = decoded,
                _ => return Ok(None),
            }
        }
    }
    Ok(result)
}

/// Reads all of `input` as `layout`, or returns `None` if its size or its values do not match.
fn decode_with_layout<'a>(
    tables: &mut Tables<'_>,
    mut input: Input<'_>,
    model: &OpModel,
    layout: &[Entry<'a>],
) -> Read<Option<Decoded<'a>>> {
    let mut rest = input;
    if !layout.iter().all(|entry| tables.skip_property(&mut rest, entry.field).is_ok()) || !rest.is_empty() {
        return Ok(None);
    }
    let mut properties: Properties = model.properties.iter().map(|_| None).collect();
    let mut unsupported = None;
    for entry in layout {
        let Some(value) = tables.property(&mut input, entry.field)? else { continue };
        match entry.slot {
            Some(slot) if model.properties[slot].constraint.admits(tables.cx, value) => properties[slot] = Some(value),
            Some(_) => return Ok(None),
            None if !entry.name.is_empty() && DEFAULT_VALUES.contains(&&*value.to_text(tables.cx)) => {}
            None => unsupported = Some(entry.name),
        }
    }
    Ok(Some(unsupported.map_or(Decoded::Properties(properties), Decoded::Unsupported)))
}

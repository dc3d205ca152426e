//! The `dlti` layouts of the types of `llvm`, LLVM's data layout string, and `#llvm.address_space` for `ptr`.

use lamella_core::model::Extension;
use lamella_core::numbers::FloatFormat;
use lamella_core::{Attribute, AttributeData, Context, Type, implementations};
use lamella_target::dlti::{
    DataLayout, DataLayoutSpecAttr, DataLayoutType, FunctionPointerAlignmentAttr, TypeLayout, read_alignments,
    read_bit_counts, verify_alignment_order, verify_alignments,
};
use lamella_target::ptr::{MemorySpace, PtrType};

use crate::types::LlvmType;

/// The interfaces of `dlti` and `ptr` that the types and attributes of `llvm` implement.
pub static EXTENSIONS: &[Extension] = &[
    Extension { target: "!llvm.array", interfaces: implementations![DataLayoutType: AggregateLayout] },
    Extension { target: "!llvm.ptr", interfaces: implementations![DataLayoutType: PointerLayout] },
    Extension { target: "!llvm.struct", interfaces: implementations![DataLayoutType: AggregateLayout] },
    Extension { target: "#llvm.address_space", interfaces: implementations![MemorySpace: AddressSpace] },
];

/// The size, ABI alignment, preferred alignment and index width of a pointer, in bits.
fn read_pointer_entry(cx: &Context, value: Attribute) -> Option<[u64; 4]> {
    match *read_bit_counts(cx, value)? {
        [size, abi, preferred] => Some([size, abi, preferred, size]),
        [size, abi, preferred, index] => Some([size, abi, preferred, index]),
        _ => None,
    }
}

/// The value for a key in `data_layout` that `is_match` accepts.
fn find_entry(cx: &Context, data_layout: &DataLayout, is_match: fn(LlvmType) -> bool) -> Option<Attribute> {
    let mut entries = data_layout.entries();
    entries
        .find(|(key, _)| key.as_type(cx).and_then(|ty| LlvmType::of(cx, ty)).is_some_and(is_match))
        .map(|entry| entry.1)
}

fn is_empty_struct(ty: LlvmType) -> bool {
    matches!(ty, LlvmType::Struct { members, .. } if members.is_empty())
}

struct PointerLayout;

impl DataLayoutType for PointerLayout {
    /// An address space without an entry has the layout of address space 0.
    fn compute_layout(&self, cx: &Context, ty: Type, data_layout: &DataLayout) -> Option<TypeLayout> {
        let entry =
            data_layout.type_entry(cx, ty).or_else(|| find_entry(cx, data_layout, |key| key == LlvmType::Pointer(0)));
        let [size, abi, preferred, index] = entry.and_then(|value| read_pointer_entry(cx, value)).unwrap_or([64; 4]);
        Some(TypeLayout { index_width: Some(index), ..TypeLayout::from_bits(size, [abi, preferred]) })
    }

    fn verify_entry(&self, cx: &Context, _: Type, value: Attribute) -> Result<(), String> {
        match read_pointer_entry(cx, value) {
            Some([_, abi, preferred, _]) => verify_alignment_order(abi, preferred),
            None => Err(format!(
                "expected 3 or 4 dense i64 elements, the size, ABI alignment, preferred alignment and index width in \
                 bits, but got {}",
                value.display(cx)
            )),
        }
    }
}

struct AggregateLayout;

impl DataLayoutType for AggregateLayout {
    /// The entry for `!llvm.struct<()>` has the minimum alignments of every struct.
    fn compute_layout(&self, cx: &Context, ty: Type, data_layout: &DataLayout) -> Option<TypeLayout> {
        let compute_fixed_layout = |ty| data_layout.type_layout(cx, ty).filter(|layout| !layout.is_scalable);
        match LlvmType::of(cx, ty)? {
            LlvmType::Array(length, element) => {
                let element = compute_fixed_layout(element)?;
                let size_in_bits = element.stride().checked_mul(length.cast_unsigned())?.checked_mul(8)?;
                Some(TypeLayout { size_in_bits, index_width: None, ..element })
            }
            LlvmType::Struct { members, is_packed } => {
                let mut size = 0u64;
                let mut alignment = 1;
                for member in members {
                    let field = compute_fixed_layout(member)?;
                    let field_alignment = if is_packed { 1 } else { field.abi_alignment };
                    size = size.checked_next_multiple_of(field_alignment)?.checked_add(field.stride())?;
                    alignment = alignment.max(field_alignment);
                }
                let entry = find_entry(cx, data_layout, is_empty_struct).and_then(|value| read_alignments(cx, value));
                let size_in_bits = size.checked_next_multiple_of(alignment)?.checked_mul(8)?;
                let minimum = TypeLayout::from_bits(size_in_bits, entry.unwrap_or_default());
                Some(TypeLayout {
                    abi_alignment: if is_packed { 1 } else { alignment.max(minimum.abi_alignment) },
                    preferred_alignment: alignment.max(minimum.preferred_alignment),
                    ..minimum
                })
            }
            _ => None,
        }
    }

    fn verify_entry(&self, cx: &Context, key: Type, value: Attribute) -> Result<(), String> {
        match LlvmType::of(cx, key) {
            Some(LlvmType::Struct { members, .. }) if members.is_empty() => verify_alignments(cx, value),
            Some(LlvmType::Struct { .. }) => Err("the key for structs must be '!llvm.struct<()>'".into()),
            _ => Ok(()),
        }
    }
}

struct AddressSpace;

impl MemorySpace for AddressSpace {
    fn verify_access(&self, cx: &Context, ty: Type, is_atomic: bool) -> Result<(), String> {
        let is_pointer = PtrType::cast(cx, ty.element_or_self(cx)).is_some_and(|pointer| {
            let space = pointer.memory_space(cx);
            matches!(space.data(cx), AttributeData::Defined(_)) && space.dialect_name(cx) == "llvm"
        });
        let supports_atomics = match LlvmType::of(cx, ty) {
            _ if is_pointer && !ty.is_shaped(cx) => true,
            _ if is_pointer && ty.is_vector(cx) => false,
            None | Some(LlvmType::Other) => {
                return Err(format!("expects to access an LLVM type that has a size, but got '{}'", ty.display(cx)));
            }
            Some(LlvmType::Pointer(_)) => true,
            Some(_) => ty.bit_width(cx).is_some_and(|width| width >= 8 && width.is_power_of_two()),
        };
        if is_atomic && !supports_atomics {
            return Err(format!("cannot access a value of type '{}' atomically", ty.display(cx)));
        }
        Ok(())
    }
}

/// LLVM's data layout string for `spec`. Entries that only MLIR uses, such as the one for `index`, are left out.
pub fn format_spec(cx: &Context, spec: DataLayoutSpecAttr) -> Result<String, String> {
    let mut entries = spec.entries(cx);
    entries.sort_by_key(|entry| entry.key(cx).as_type(cx).is_some());
    let mut components = Vec::new();
    for entry in entries {
        let key = entry.key(cx);
        let value = entry.value(cx);
        let component = match key.as_type(cx) {
            Some(ty) => format_type_entry(cx, ty, value),
            None => format_named_entry(cx, key.as_string(cx).unwrap_or_default(), value),
        };
        components.push(component.ok_or_else(|| {
            format!(
                "the entry {} = {} of dlti.dl_spec has no equivalent in LLVM IR",
                key.display(cx),
                value.display(cx)
            )
        })?);
    }
    components.retain(|component| !component.is_empty());
    Ok(components.join("-"))
}

fn join_numbers<T: ToString>(numbers: impl IntoIterator<Item = T>) -> String {
    numbers.into_iter().map(|number| number.to_string()).collect::<Vec<_>>().join(":")
}

/// The component for a string key. It is empty if LLVM needs none, and `None` if LLVM cannot express `value`.
fn format_named_entry(cx: &Context, key: &[u8], value: Attribute) -> Option<String> {
    let format_number = |prefix| Some(format!("{prefix}{}", value.as_integer(cx)?.to_u64()?));
    match key {
        b"dlti.endianness" => Some(if value.as_string(cx)? == "big" { "E" } else { "e" }.into()),
        b"dlti.mangling_mode" => Some(format!("m:{}", value.as_string(cx).filter(|mode| mode.len() == 1)?)),
        b"dlti.stack_alignment" if value.as_i64(cx) == Some(0) => Some(String::new()),
        b"dlti.stack_alignment" => format_number("S"),
        b"dlti.alloca_memory_space" => format_number("A"),
        b"dlti.global_memory_space" => format_number("G"),
        b"dlti.program_memory_space" => format_number("P"),
        b"dlti.legal_int_widths" => {
            let widths = value.as_ints(cx)?;
            Some(if widths.is_empty() { String::new() } else { format!("n{}", join_numbers(widths)) })
        }
        b"dlti.function_pointer_alignment" => {
            let entry = FunctionPointerAlignmentAttr::cast(cx, value)?.parameters(cx);
            let kind = if entry.function_dependent { "n" } else { "i" };
            Some(if entry.alignment == 0 { String::new() } else { format!("F{kind}{}", entry.alignment) })
        }
        _ => Some(String::new()),
    }
}

/// Like [`format_named_entry`], for a type key.
fn format_type_entry(cx: &Context, key: Type, value: Attribute) -> Option<String> {
    let prefix = match LlvmType::of(cx, key) {
        Some(LlvmType::Pointer(space)) => {
            return Some(format!("p{space}:{}", join_numbers(read_pointer_entry(cx, value)?)));
        }
        Some(LlvmType::Integer(width)) => format!("i{width}"),
        Some(LlvmType::Float(format)) if format != FloatFormat::BF16 => format!("f{}", format.width()),
        Some(LlvmType::Struct { .. }) => "a".into(),
        _ if key.is_integer(cx) || key.is_float() => return None,
        _ => return Some(String::new()),
    };
    let [abi, preferred] = read_alignments(cx, value)?;
    Some(if abi == preferred { format!("{prefix}:{abi}") } else { format!("{prefix}:{abi}:{preferred}") })
}

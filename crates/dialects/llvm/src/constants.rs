//! Attributes as the constants of LLVM.

use lamella_core::numbers::ApInt;
use lamella_core::support::grow_stack;
use lamella_core::{Attribute, AttributeData, Context};

/// The most elements of a splat that is spelled out, since a few bytes of input can ask for any number.
const MAX_SPLAT: usize = 1 << 26;

/// The bits of each scalar of `value`, in order, or why they cannot be listed.
pub fn scalar_bits(cx: &Context, value: Attribute) -> Result<Vec<ApInt>, &'static str> {
    if value.as_dense(cx).is_some_and(|dense| dense.is_splat() && dense.count(cx) > MAX_SPLAT) {
        return Err("its value is a splat of over 2^26 elements");
    }
    let mut bits = Vec::new();
    append_bits(cx, value, &mut bits).map(|()| bits).ok_or("its value is not made of numbers")
}

fn append_bits(cx: &Context, value: Attribute, bits: &mut Vec<ApInt>) -> Option<()> {
    match value.data(cx) {
        AttributeData::Integer { value, .. } => {
            bits.push(if value.width() == 1 { value.zext(2) } else { value.clone() })
        }
        AttributeData::Float(number) => bits.push(number.to_apint_bits()),
        AttributeData::String { text, .. } => {
            bits.extend(text.text(cx).iter().map(|&byte| ApInt::from_u64(8, byte.into())))
        }
        AttributeData::Array(parts) => parts.iter().try_for_each(|&part| grow_stack(|| append_bits(cx, part, bits)))?,
        AttributeData::DenseElements(dense)
            if !dense.is_splat() || bits.len().saturating_add(dense.count(cx)) <= MAX_SPLAT =>
        {
            dense.attributes(cx).try_for_each(|element| append_bits(cx, element, bits))?
        }
        AttributeData::DenseResource { ty, resource } => {
            append_bits(cx, Attribute::dense_from_bytes(cx, *ty, resource.blob(cx)?.bytes().to_vec()).ok()?, bits)?;
        }
        _ => return None,
    }
    Some(())
}

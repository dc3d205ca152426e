//! Where values lie in the memory of a 64-bit machine.

use lamella_core::support::grow_stack;
use lamella_core::{Context, Type};

use super::types::LlvmType;

/// The room that a value takes.
#[derive(Clone, PartialEq, Eq, Debug)]
pub struct Layout {
    /// The distance between two of them in an array, in bytes.
    pub size: u64,
    /// What its address is a multiple of.
    pub alignment: u64,
    /// Where each member starts, if it is a struct.
    pub offsets: Vec<u64>,
}

impl Layout {
    /// The layout of `ty`, unless it has none or is larger than any memory.
    pub fn of(cx: &Context, ty: Type) -> Option<Self> {
        let inner = |ty| grow_stack(|| Self::of(cx, ty));
        let of_bits = |bits: u64, most: u64| {
            let alignment = bits.div_ceil(8).checked_next_power_of_two()?.min(most);
            Some(Self { size: bits.div_ceil(8).next_multiple_of(alignment), alignment, offsets: Vec::new() })
        };
        let layout = match LlvmType::of(cx, ty)? {
            LlvmType::Integer(_) | LlvmType::Float(_) => of_bits(ty.bit_width(cx)?.into(), 16)?,
            LlvmType::Pointer(_) => of_bits(64, 8)?,
            LlvmType::Vector(count, element) if !ty.is_scalable(cx) => {
                of_bits((count as u64).checked_mul(element.bit_width(cx).unwrap_or(64).into())?, u64::MAX)?
            }
            LlvmType::Array(length, element) => {
                let Self { size, alignment, .. } = inner(element)?;
                Self { size: size.checked_mul(length as u64)?, alignment, offsets: Vec::new() }
            }
            LlvmType::Struct { members, is_packed } => {
                let mut whole = Self { size: 0, alignment: 1, offsets: Vec::new() };
                for member in members {
                    let part = inner(member)?;
                    let alignment = if is_packed { 1 } else { part.alignment };
                    let offset = whole.size.checked_next_multiple_of(alignment)?;
                    whole.offsets.push(offset);
                    (whole.size, whole.alignment) = (offset.checked_add(part.size)?, whole.alignment.max(alignment));
                }
                Self { size: whole.size.checked_next_multiple_of(whole.alignment)?, ..whole }
            }
            _ => return None,
        };
        (layout.size < 1 << 48).then_some(layout)
    }
}

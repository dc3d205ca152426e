//! The sizes and offsets of `llvm` types.

use std::ops::Range;

use lamella_core::support::grow_stack;
use lamella_core::{Ir, Op, Type};
use lamella_llvm::Layout;
use lamella_llvm::types::LlvmType;
use lamella_target::dlti::DataLayout;

/// The layout of memory at an op: that of the enclosing `dlti.dl_spec`, or else the one that the JIT uses.
pub struct TargetLayout<'a> {
    ir: &'a Ir,
    specified: Option<DataLayout>,
}

impl<'a> TargetLayout<'a> {
    pub fn of(ir: &'a Ir, op: Op) -> Self {
        Self { ir, specified: Some(DataLayout::of(ir, op)).filter(|layout| layout.entries().next().is_some()) }
    }

    pub fn is_big_endian(&self) -> bool {
        self.specified.as_ref().is_some_and(|layout| layout.is_big_endian(self.ir))
    }

    /// The allocation size, alignment and field offsets of `ty`.
    pub fn layout(&self, ty: Type) -> Option<Layout> {
        let Some(specified) = &self.specified else { return Layout::of(self.ir, ty) };
        let whole = specified.type_layout(self.ir, ty).filter(|layout| !layout.is_scalable)?;
        let mut offsets = Vec::new();
        if let Some(LlvmType::Struct { members, is_packed }) = LlvmType::of(self.ir, ty) {
            let mut end = 0u64;
            for member in members {
                let field = specified.type_layout(self.ir, member)?;
                let offset = if is_packed { end } else { end.next_multiple_of(field.abi_alignment) };
                offsets.push(offset);
                end = offset + field.stride();
            }
        }
        Some(Layout { size: whole.stride(), alignment: whole.abi_alignment, offsets })
    }

    /// The width of `ty` in bits, if it is a scalar, a pointer, or a fixed-length vector of them.
    pub fn bit_width(&self, ty: Type) -> Option<u64> {
        match LlvmType::of(self.ir, ty)? {
            LlvmType::Integer(_) | LlvmType::Float(_) => ty.bit_width(self.ir).map(u64::from),
            LlvmType::Pointer(_) => match &self.specified {
                Some(specified) => Some(specified.type_layout(self.ir, ty)?.size_in_bits),
                None => Some(self.layout(ty)?.size * 8),
            },
            LlvmType::Vector(length, element) if !ty.is_scalable(self.ir) => {
                self.bit_width(element)?.checked_mul(length.try_into().ok()?)
            }
            _ => None,
        }
    }

    /// The number of bytes that a load or store of `ty` accesses.
    pub fn store_size(&self, ty: Type) -> Option<u64> {
        self.bit_width(ty).map(|width| width.div_ceil(8)).or_else(|| Some(self.layout(ty)?.size))
    }

    /// The bytes of each element of the aggregate `ty`, whose types are `element_types`, without padding.
    pub fn element_ranges(&self, ty: Type, element_types: &[Type]) -> Option<Vec<Range<u64>>> {
        let Layout { size, offsets, .. } = self.layout(ty)?;
        let stride = size.checked_div(element_types.len() as u64)?;
        let compute_range = |(index, &element): (usize, &Type)| {
            let offset = offsets.get(index).copied().unwrap_or(stride * index as u64);
            Some(offset..offset + self.store_size(element)?)
        };
        element_types.iter().enumerate().map(compute_range).collect()
    }

    /// Whether each bit that a store of `ty` writes belongs to the value, so that it has no padding.
    pub fn is_dense(&self, ty: Type) -> bool {
        self.count_value_bits(ty)
            .is_some_and(|count| self.store_size(ty).and_then(|size| size.checked_mul(8)) == Some(count))
    }

    fn count_value_bits(&self, ty: Type) -> Option<u64> {
        grow_stack(|| match LlvmType::of(self.ir, ty)? {
            LlvmType::Array(length, element) => self.count_value_bits(element)?.checked_mul(length.try_into().ok()?),
            LlvmType::Struct { members, .. } => {
                members.iter().try_fold(0u64, |count, &field| count.checked_add(self.count_value_bits(field)?))
            }
            _ => self.bit_width(ty),
        })
    }
}

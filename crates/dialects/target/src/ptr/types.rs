//! The types and attributes of `ptr`, and the interface of memory spaces.

use lamella_core::model::properties::I64Attr;
use lamella_core::model::{AttributeForm, Interface};
use lamella_core::syntax::{Parser, Printer};
use lamella_core::{Attribute, AttributeData, Context, Result, Type, define_attribute, define_type, property_kinds};

use crate::dlti::{DataLayout, DataLayoutType, TypeLayout, verify_alignment_order};

/// An interface of an attribute that may be the memory space of a [`PtrType`].
pub trait MemorySpace: Send + Sync {
    /// Checks that a value of type `ty` may be loaded from this memory space and stored in it.
    fn verify_access(&self, _cx: &Context, _ty: Type, _is_atomic: bool) -> Result<(), String> {
        Ok(())
    }
}

impl Interface for dyn MemorySpace {}

struct UnrestrictedSpace;

impl MemorySpace for UnrestrictedSpace {}

/// Whether `attribute` implements [`MemorySpace`], or might because its dialect is not registered.
fn is_memory_space(cx: &Context, attribute: Attribute) -> bool {
    attribute.interface::<dyn MemorySpace>(cx).is_some() || matches!(attribute.data(cx), AttributeData::Opaque { .. })
}

property_kinds! {
    pub MemorySpaceAttr as "AnyAttr": Attribute = "a memory space, such as #ptr.generic_space", AttributeForm::Full,
        |cx, a| is_memory_space(cx, a).then_some(a), |_, a| a;
    pub MemRefTypeAttr as "TypeAttr": Type = "a memref type", AttributeForm::Type,
        |cx, a| a.as_type(cx).filter(|ty| ty.is_memref(cx)), Attribute::of_type;
    pub AnyIntegerAttr as "AnyAttr": Attribute = "an integer", AttributeForm::Full,
        |cx, a| a.as_integer(cx).map(|_| a), |_, a| a;
}

define_type! {
    /// An address in a memory space: `!ptr.ptr<#ptr.generic_space>`.
    PtrType = "ptr.ptr" {
        parameters { memory_space: MemorySpaceAttr }
        traits { VectorElement, MemRefElement }
        interfaces { DataLayoutType: PointerLayout }
    }

    /// All of a memref except its pointer: `!ptr.ptr_metadata<memref<?xf32, #ptr.generic_space>>`.
    PtrMetadataType = "ptr.ptr_metadata" {
        parameters { memref_type: MemRefTypeAttr }
    }
}

define_attribute! {
    /// The memory space that allows every access.
    GenericSpaceAttr = "ptr.generic_space" {
        interfaces { MemorySpace: UnrestrictedSpace }
    }

    /// The null pointer: `#ptr.null : !ptr.ptr<#ptr.generic_space>`.
    NullAttr = "ptr.null" {
        parameters { pointer_type: PtrType }
        hooks {
            parse: |p| parse_pointer_suffix(p).map(|pointer_type| NullAttrParameters { pointer_type }),
            print: |_, _| (),
            self_type: |_, null: NullAttrParameters| Some(*null.pointer_type),
        }
    }

    /// A constant address: `#ptr.address<4096> : !ptr.ptr<#ptr.generic_space>`.
    AddressAttr = "ptr.address" {
        parameters { pointer_type: PtrType, value: AnyIntegerAttr }
        hooks {
            parse: parse_address,
            print: print_address,
            self_type: |_, address: AddressAttrParameters| Some(*address.pointer_type),
        }
    }

    /// The data layout of a pointer, in bits: `#ptr.spec<size = 32, abi = 32, preferred = 64, index = 32>`.
    ///
    /// `index` is the width of address computations, and defaults to `size`.
    SpecAttr = "ptr.spec" {
        parameters { size: I64Attr, abi: I64Attr, preferred: I64Attr, index?: I64Attr }
        syntax { "`<` struct(params) `>`" }
        hooks { verify: verify_spec }
    }
}

/// Reads the `: type` that ends a constant pointer.
fn parse_pointer_suffix(p: &mut Parser<'_>) -> Result<PtrType> {
    let position = p.position();
    let ty = p.parse_colon_type()?;
    PtrType::cast(p.context(), ty)
        .ok_or_else(|| p.error_at(position, format!("expected a '!ptr.ptr', but got '{}'", ty.display(p.context()))))
}

fn parse_address(p: &mut Parser<'_>) -> Result<AddressAttrParameters> {
    let cx = p.context();
    let ty = Type::integer(cx, 128);
    p.expect("<")?;
    let value = Attribute::integer(cx, ty, p.parse_integer(ty)?);
    p.expect(">")?;
    Ok(AddressAttrParameters { value, pointer_type: parse_pointer_suffix(p)? })
}

fn print_address(p: &mut Printer<'_>, address: AddressAttrParameters) {
    p.text("<").attribute_without_type(address.value).text(">");
}

fn verify_spec(
    _: &Context,
    SpecAttrParameters { size, abi, preferred, index }: SpecAttrParameters,
) -> Result<(), String> {
    for (name, bits) in [("size", size), ("abi", abi), ("preferred", preferred), ("index", index.unwrap_or(size))] {
        if bits % 8 != 0 || u32::try_from(bits).is_err() {
            return Err(format!("{name} = {bits} must be a multiple of 8 that fits in 32 unsigned bits"));
        }
    }
    verify_alignment_order(abi.cast_unsigned(), preferred.cast_unsigned())
}

struct PointerLayout;

impl DataLayoutType for PointerLayout {
    /// A memory space without an entry has the layout of `dlti.default_memory_space`, or else 64 unaligned bits.
    fn compute_layout(&self, cx: &Context, ty: Type, data_layout: &DataLayout) -> Option<TypeLayout> {
        let entry = data_layout.type_entry(cx, ty).or_else(|| {
            let default_space = data_layout.named_entry(cx, "dlti.default_memory_space")?;
            data_layout.type_entry(cx, *PtrType::get(cx, default_space))
        });
        let default = SpecAttrParameters { size: 64, abi: 8, preferred: 8, index: None };
        let spec = entry.and_then(|value| SpecAttr::cast(cx, value)).map_or(default, |spec| spec.parameters(cx));
        let layout =
            TypeLayout::from_bits(spec.size.cast_unsigned(), [spec.abi, spec.preferred].map(i64::cast_unsigned));
        Some(TypeLayout { index_width: Some(spec.index.unwrap_or(spec.size).cast_unsigned()), ..layout })
    }

    fn verify_entry(&self, cx: &Context, _: Type, value: Attribute) -> Result<(), String> {
        match SpecAttr::cast(cx, value) {
            Some(_) => Ok(()),
            None => Err(format!("expected a '#ptr.spec', but got {}", value.display(cx))),
        }
    }
}

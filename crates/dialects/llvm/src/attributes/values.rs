//! Constants, and facts about integers and pointers.

use lamella_core::model::properties::{BoolAttr, FlatSymbolRefAttr};
use lamella_core::syntax::{Parser, Printer};
use lamella_core::{Attribute, Context, Result, Type, define_attribute};

use super::parameters::{AnyIntegerAttr, U32Attr, U64Attr};

define_attribute! {
    /// The value of any type whose bits are all zero.
    ZeroAttr = "llvm.zero";
    /// The undefined value of any type.
    UndefAttr = "llvm.undef";
    /// The poison value of any type.
    PoisonAttr = "llvm.poison";

    /// Names a block within its function.
    BlockTagAttr = "llvm.blocktag" {
        parameters { id: U32Attr }
        syntax { "`<` struct(params) `>`" }
    }

    /// The address of the block of `function` that has `tag`.
    BlockAddressAttr = "llvm.blockaddress" {
        parameters { function: FlatSymbolRefAttr, tag: BlockTagAttr }
        syntax { "`<` struct(params) `>`" }
    }

    /// The address of a function, or of a stub for it within the same library.
    DSOLocalEquivalentAttr = "llvm.dso_local_equivalent" {
        parameters { sym: FlatSymbolRefAttr }
        syntax { "$sym" }
    }

    /// An address space of LLVM, as the memory space of a pointer or memref.
    AddressSpaceAttr = "llvm.address_space" {
        parameters { addressSpace: U32Attr }
        syntax { "`<` params `>`" }
    }

    /// Says that `bytes` bytes can be loaded from a pointer, unless `mayBeNull` is set and it is null.
    DereferenceableAttr = "llvm.dereferenceable" {
        parameters { bytes: U64Attr, mayBeNull: BoolAttr = "false" }
        syntax { "`<` struct(params) `>`" }
    }

    /// The integers from `lower` up to but excluding `upper`, which may wrap: `#llvm.constant_range<i32, 0, 12>`.
    ConstantRangeAttr = "llvm.constant_range" {
        parameters { lower: AnyIntegerAttr, upper: AnyIntegerAttr }
        hooks { parse: parse_range, print: print_range, verify: verify_range }
    }
}

/// Whether `attribute` is `#llvm.zero`, `#llvm.undef` or `#llvm.poison`, which are values of every type.
pub fn is_untyped_constant(cx: &Context, attribute: Attribute) -> bool {
    [ZeroAttr::MODEL, UndefAttr::MODEL, PoisonAttr::MODEL]
        .into_iter()
        .any(|model| attribute.parameters_as(cx, model).is_some())
}

fn parse_range(p: &mut Parser<'_>) -> Result<ConstantRangeAttrParameters> {
    let cx = p.context();
    p.expect("<")?;
    let start = p.position();
    let ty = p.parse_type()?;
    let Some(width) = ty.integer_width(cx).filter(|_| ty.is_integer(cx)) else {
        return Err(p.error_at(start, format!("expected an integer type for the range, but got '{}'", ty.display(cx))));
    };
    let ty = Type::integer(cx, width);
    let mut parse_bound = || -> Result<Attribute> {
        p.expect(",")?;
        Ok(Attribute::integer(cx, ty, p.parse_integer(ty)?))
    };
    let range = ConstantRangeAttrParameters { lower: parse_bound()?, upper: parse_bound()? };
    p.expect(">")?;
    Ok(range)
}

fn print_range(p: &mut Printer<'_>, range: ConstantRangeAttrParameters) {
    let cx = p.context();
    p.text("<");
    if let (Some(lower), Some(upper)) = (range.lower.as_integer(cx), range.upper.as_integer(cx)) {
        p.ty(Type::integer(cx, lower.width())).text(", ").integer(lower, true).text(", ").integer(upper, true);
    }
    p.text(">");
}

fn verify_range(cx: &Context, range: ConstantRangeAttrParameters) -> Result<(), String> {
    let ty = range.lower.ty(cx).filter(|ty| ty.is_signless_integer(cx));
    if ty.is_some() && ty == range.upper.ty(cx) {
        return Ok(());
    }
    let lower = range.lower.display(cx);
    let upper = range.upper.display(cx);
    Err(format!("'lower' and 'upper' must have the same signless integer type, but got {lower} and {upper}"))
}

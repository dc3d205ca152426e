//! The enums and flags of debug information.

use lamella_core::bytecode::{DecodeError, Decoded, Encoding, Reader, Writer};
use lamella_core::model::{AttributeForm, CustomForm, EnumModel, PropertyKind};
use lamella_core::support::did_you_mean;
use lamella_core::syntax::{Parser, Printer};
use lamella_core::{Attribute, Result, Type, define_enum, property_kinds};

use super::parameters::VarInt;

define_enum! {
    /// How much debug information a compile unit emits.
    enum DIEmissionKind = "LLVM_DIEmissionKind" in Type::I64 {
        None = 0 "None" as None_, Full = 1 "Full", LineTablesOnly = 2 "LineTablesOnly",
        DebugDirectivesOnly = 3 "DebugDirectivesOnly",
    }

    /// Which index of names a compile unit emits.
    enum DINameTableKind = "LLVM_DINameTableKind" in Type::I64 {
        Default = 0 "Default", Gnu = 1 "GNU", None = 2 "None" as None_, Apple = 3 "Apple",
    }

    /// The accessibility and other properties of a type or variable.
    flags("|") DIFlags = "DIFlags" in Type::I32 {
        ZERO = 0 "Zero", PRIVATE = 1 "Private", PROTECTED = 2 "Protected", PUBLIC = 3 "Public", BIT0 = 1 "Bit0",
        BIT1 = 2 "Bit1", FWD_DECL = 0x4 "FwdDecl", APPLE_BLOCK = 0x8 "AppleBlock", RESERVED_BIT4 = 0x10 "ReservedBit4",
        VIRTUAL = 0x20 "Virtual", ARTIFICIAL = 0x40 "Artificial", EXPLICIT = 0x80 "Explicit",
        PROTOTYPED = 0x100 "Prototyped", OBJC_CLASS_COMPLETE = 0x200 "ObjcClassComplete",
        OBJECT_POINTER = 0x400 "ObjectPointer", VECTOR = 0x800 "Vector", STATIC_MEMBER = 0x1000 "StaticMember",
        LVALUE_REFERENCE = 0x2000 "LValueReference", RVALUE_REFERENCE = 0x4000 "RValueReference",
        EXPORT_SYMBOLS = 0x8000 "ExportSymbols", SINGLE_INHERITANCE = 0x1_0000 "SingleInheritance",
        MULTIPLE_INHERITANCE = 0x1_0000 "MultipleInheritance", VIRTUAL_INHERITANCE = 0x1_0000 "VirtualInheritance",
        INTRODUCED_VIRTUAL = 0x4_0000 "IntroducedVirtual", BIT_FIELD = 0x8_0000 "BitField",
        NO_RETURN = 0x10_0000 "NoReturn", TYPE_PASS_BY_VALUE = 0x40_0000 "TypePassByValue",
        TYPE_PASS_BY_REFERENCE = 0x80_0000 "TypePassByReference", ENUM_CLASS = 0x100_0000 "EnumClass",
        THUNK = 0x200_0000 "Thunk", NON_TRIVIAL = 0x400_0000 "NonTrivial", BIG_ENDIAN = 0x800_0000 "BigEndian",
        LITTLE_ENDIAN = 0x1000_0000 "LittleEndian", ALL_CALLS_DESCRIBED = 0x2000_0000 "AllCallsDescribed",
    }

    /// The properties of a subprogram.
    flags("|") DISubprogramFlags = "DISubprogramFlags" in Type::I32 {
        VIRTUAL = 0x1 "Virtual", PURE_VIRTUAL = 0x2 "PureVirtual", LOCAL_TO_UNIT = 0x4 "LocalToUnit",
        DEFINITION = 0x8 "Definition", OPTIMIZED = 0x10 "Optimized", PURE = 0x20 "Pure", ELEMENTAL = 0x40 "Elemental",
        RECURSIVE = 0x80 "Recursive", MAIN_SUBPROGRAM = 0x100 "MainSubprogram", DELETED = 0x200 "Deleted",
        OBJC_DIRECT = 0x800 "ObjCDirect",
    }
}

property_kinds! {
    pub DIFlagsAttr as "DIFlags": DIFlags = "a value of DIFlags", AttributeForm::custom(&FLAGS_FORM),
        <DIFlags as PropertyKind>::read, <DIFlags as PropertyKind>::write;
    pub DISubprogramFlagsAttr as "DISubprogramFlags": DISubprogramFlags = "a value of DISubprogramFlags",
        AttributeForm::custom(&SUBPROGRAM_FLAGS_FORM),
        <DISubprogramFlags as PropertyKind>::read, <DISubprogramFlags as PropertyKind>::write;
}

static FLAGS_FORM: CustomForm = CustomForm::new(&is_at_flags, &|p| parse_flags(p, DIFlags::MODEL), &|p, flags| {
    print_flags(p, DIFlags::MODEL, flags)
});

static SUBPROGRAM_FLAGS_FORM: CustomForm =
    CustomForm::new(&is_at_flags, &|p| parse_flags(p, DISubprogramFlags::MODEL), &|p, flags| {
        print_flags(p, DISubprogramFlags::MODEL, flags)
    });

fn is_at_flags(p: &mut Parser<'_>) -> bool {
    p.at("\"") || p.peek_keyword().is_some()
}

/// Reads one flag as a keyword, or several as a string: `"Definition|Optimized"`.
fn parse_flags(p: &mut Parser<'_>, model: &EnumModel) -> Result<Attribute> {
    let start = p.position();
    let text = p.parse_keyword_or_string()?;
    let mut bits = 0;
    for keyword in String::from_utf8_lossy(&text).split('|').map(str::trim) {
        let Some(case) = model.case(keyword) else {
            let hint = did_you_mean(keyword, model.cases.iter().map(|case| &*case.keyword));
            return Err(p.error_at(start, format!("'{keyword}' is not a flag of {}{hint}", model.name)));
        };
        bits |= case.value;
    }
    Ok(model.attribute(p.context(), bits))
}

fn print_flags(p: &mut Printer<'_>, model: &EnumModel, flags: Attribute) {
    let text = model.text(model.read(p.context(), flags).unwrap_or_default());
    p.keyword_or_string(text);
}

macro_rules! encode_as_number {
    ($($name:ident),*) => {$(
        impl Encoding<$name> for VarInt {
            fn read(reader: &mut dyn Reader) -> Decoded<$name> {
                let bits = reader.read_unsigned()?;
                $name::from_bits(bits)
                    .ok_or_else(|| DecodeError::Invalid(format!("{bits} is not a value of {}", stringify!($name))))
            }

            fn write(writer: &mut dyn Writer, value: $name) {
                writer.write_unsigned(value.bits());
            }
        }
    )*};
}

encode_as_number!(DIEmissionKind, DINameTableKind, DIFlags, DISubprogramFlags);

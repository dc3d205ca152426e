//! Debug information for the types of the source language.

use lamella_core::bytecode::Direct;
use lamella_core::define_attribute;
use lamella_core::model::properties::{AnyAttr, BoolAttr, StrAttr};
use lamella_core::model::{AttributeForm, CustomForm};

use super::debug_enums::DIFlagsAttr;
use super::debug_expressions::DIExpressionAttr;
use super::debug_scopes::{DIFileAttr, DINodeArrayAttr, DINodeAttr, DIScopeAttr};
use super::debug_variables::DIVariableAttr;
use super::dwarf::{DwarfCallingConventionAttr, DwarfEncodingAttr, DwarfTagAttr};
use super::parameters::{
    AttributeList, DistinctAttr, U32Attr, U64Attr, VarInt, array_kinds, bare_list_form, union_kinds,
};

define_attribute! {
    /// No type, such as the result of a subroutine that returns nothing.
    DINullTypeAttr = "llvm.di_null_type" {
        alias { "di_null_type" }
    }

    /// A type without parts, such as `int`.
    DIBasicTypeAttr = "llvm.di_basic_type" {
        parameters {
            tag: DwarfTagAttr = "0", name: StrAttr, sizeInBits: U64Attr = "0", encoding: DwarfEncodingAttr = "0",
        }
        syntax { "`<` struct(params) `>`" }
        alias { "di_basic_type" }
        bytecode { 0 => tag: VarInt, name: Direct, sizeInBits: VarInt, encoding: VarInt }
    }

    /// A struct, union, enumeration or array. A node inside it refers back to it by a composite type that has only its
    /// `recId` and `isRecSelf = true`.
    DICompositeTypeAttr = "llvm.di_composite_type" {
        parameters {
            recId?: DistinctAttr, isRecSelf: BoolAttr = "false", tag: DwarfTagAttr = "0", name?: StrAttr,
            file?: DIFileAttr, line: U32Attr = "0", scope?: DIScopeAttr, baseType?: DITypeAttr,
            flags: DIFlagsAttr = "0 : i32", sizeInBits: U64Attr = "0", alignInBits: U64Attr = "0",
            dataLocation?: DIExpressionAttr, rank?: DIExpressionAttr, allocated?: DIExpressionAttr,
            associated?: DIExpressionAttr, elements: DINodeArrayAttr = "[]",
        }
        syntax { "`<` struct(params) `>`" }
        alias { "di_composite_type" }
        bytecode {
            2 => recId, isRecSelf: Direct, tag: VarInt, name, file, line: VarInt, scope, baseType, flags: VarInt,
            sizeInBits: VarInt, alignInBits: VarInt, dataLocation, rank, allocated, associated,
            elements: AttributeList<DINodeAttr>,
        }
    }

    /// A pointer, qualified type, typedef or struct field.
    DIDerivedTypeAttr = "llvm.di_derived_type" {
        parameters {
            tag: DwarfTagAttr = "0", name?: StrAttr, baseType?: DITypeAttr, sizeInBits: U64Attr = "0",
            alignInBits: U32Attr = "0", offsetInBits: U64Attr = "0", dwarfAddressSpace?: U32Attr,
            extraData?: DINodeAttr,
        }
        syntax { "`<` struct(params) `>`" }
        alias { "di_derived_type" }
        bytecode {
            3 => tag: VarInt, name, baseType, sizeInBits: VarInt, alignInBits: VarInt, offsetInBits: VarInt,
            dwarfAddressSpace: VarInt, extraData,
        }
    }

    /// A string of Fortran, whose length may be known only at run time.
    DIStringTypeAttr = "llvm.di_string_type" {
        parameters {
            tag: DwarfTagAttr = "0", name: StrAttr, sizeInBits: U64Attr = "0", alignInBits: U32Attr = "0",
            stringLength?: DIVariableAttr, stringLengthExp?: DIExpressionAttr, stringLocationExp?: DIExpressionAttr,
            encoding: DwarfEncodingAttr = "0",
        }
        syntax { "`<` struct(params) `>`" }
        alias { "di_string_type" }
    }

    /// The type of a subprogram. `types` has the result type, then the parameter types.
    DISubroutineTypeAttr = "llvm.di_subroutine_type" {
        parameters { callingConvention: DwarfCallingConventionAttr = "0", types: DITypeArrayAttr = "[]" }
        syntax { "`<` struct(params) `>`" }
        alias { "di_subroutine_type" }
        bytecode { 17 => callingConvention: VarInt, types: AttributeList<DITypeAttr> }
    }

    /// The bounds of one dimension of an array. Each is an integer, a variable or an expression.
    DISubrangeAttr = "llvm.di_subrange" {
        parameters { count?: AnyAttr, lowerBound?: AnyAttr, upperBound?: AnyAttr, stride?: AnyAttr }
        syntax { "`<` struct(params) `>`" }
        bytecode { 16 }
    }

    /// The bounds of every dimension of an array whose rank is known only at run time.
    DIGenericSubrangeAttr = "llvm.di_generic_subrange" {
        parameters { count?: AnyAttr, lowerBound: AnyAttr, upperBound?: AnyAttr, stride: AnyAttr }
        syntax { "`<` struct(params) `>`" }
    }
}

union_kinds! {
    DITypeAttr = "a type of debug information" {
        DIBasicTypeAttr, DIDerivedTypeAttr, DICompositeTypeAttr, DISubroutineTypeAttr, DIStringTypeAttr, DINullTypeAttr,
    }
}

array_kinds! {
    DITypeArrayAttr: [DITypeAttr] = "an array of types of debug information", AttributeForm::custom(&TYPES_FORM);
}

static TYPES_FORM: CustomForm = bare_list_form::<DITypeAttr>();

//! Debug information for files, compile units, subprograms and the other scopes of source code.

use lamella_core::bytecode::Direct;
use lamella_core::define_attribute;
use lamella_core::model::properties::{BoolAttr, StrAttr};
use lamella_core::model::{AttributeForm, CustomForm};

use super::debug_enums::{DIEmissionKind, DINameTableKind, DISubprogramFlagsAttr};
use super::debug_types::{
    DICompositeTypeAttr, DIDerivedTypeAttr, DIGenericSubrangeAttr, DISubrangeAttr, DISubroutineTypeAttr, DITypeAttr,
};
use super::debug_variables::{DIGlobalVariableAttr, DILabelAttr, DIVariableAttr};
use super::dwarf::{DwarfLanguageAttr, DwarfTagAttr};
use super::parameters::{AttributeList, DistinctAttr, U32Attr, VarInt, array_kinds, bare_list_form, union_kinds};

define_attribute! {
    /// A source file: `#llvm.di_file<"main.c" in "/src">`.
    DIFileAttr = "llvm.di_file" {
        parameters { name: StrAttr, directory: StrAttr }
        syntax { "`<` $name `in` $directory `>`" }
        alias { "di_file" }
        bytecode { 6 => name: Direct, directory: Direct }
    }

    /// A translation unit.
    DICompileUnitAttr = "llvm.di_compile_unit" {
        parameters {
            id: DistinctAttr, sourceLanguage: DwarfLanguageAttr, file: DIFileAttr, producer?: StrAttr,
            isOptimized: BoolAttr, emissionKind: DIEmissionKind, nameTableKind: DINameTableKind = "0",
            splitDebugFilename?: StrAttr,
        }
        syntax { "`<` struct(params) `>`" }
        alias { "di_compile_unit" }
        bytecode {
            1 => id, sourceLanguage: VarInt, file, producer, isOptimized: Direct, emissionKind: VarInt,
            nameTableKind: VarInt,
        }
    }

    /// A function in the source. A node inside it refers back to it by a subprogram that has only its `recId` and
    /// `isRecSelf = true`.
    DISubprogramAttr = "llvm.di_subprogram" {
        parameters {
            recId?: DistinctAttr, isRecSelf: BoolAttr = "false", id?: DistinctAttr, compileUnit?: DICompileUnitAttr,
            scope?: DIScopeAttr, name?: StrAttr, linkageName?: StrAttr, file?: DIFileAttr, line: U32Attr = "0",
            scopeLine: U32Attr = "0", subprogramFlags: DISubprogramFlagsAttr = "0 : i32", type?: DISubroutineTypeAttr,
            retainedNodes: DINodeArrayAttr = "[]", annotations: DINodeArrayAttr = "[]",
        }
        syntax { "`<` struct(params) `>`" }
        alias { "di_subprogram" }
        bytecode {
            15 => recId, isRecSelf: Direct, id, compileUnit, scope, name, linkageName, file, line: VarInt,
            scopeLine: VarInt, subprogramFlags: VarInt, type, retainedNodes: AttributeList<DINodeAttr>,
            annotations: AttributeList<DINodeAttr>,
        }
    }

    /// A block of statements.
    DILexicalBlockAttr = "llvm.di_lexical_block" {
        parameters { scope: DIScopeAttr, file?: DIFileAttr, line: U32Attr = "0", column: U32Attr = "0" }
        syntax { "`<` struct(params) `>`" }
        alias { "di_lexical_block" }
        bytecode { 11 => scope, file, line: VarInt, column: VarInt }
    }

    /// The part of a scope that is in another file, or that has another discriminator.
    DILexicalBlockFileAttr = "llvm.di_lexical_block_file" {
        parameters { scope: DIScopeAttr, file?: DIFileAttr, discriminator: U32Attr }
        syntax { "`<` struct(params) `>`" }
        alias { "di_lexical_block_file" }
        bytecode { 12 => scope, file, discriminator: VarInt }
    }

    /// A namespace.
    DINamespaceAttr = "llvm.di_namespace" {
        parameters { name?: StrAttr, scope?: DIScopeAttr, exportSymbols: BoolAttr }
        syntax { "`<` struct(params) `>`" }
        alias { "di_namespace" }
        bytecode { 14 => name, scope, exportSymbols: Direct }
    }

    /// A module of the source language.
    DIModuleAttr = "llvm.di_module" {
        parameters {
            file?: DIFileAttr, scope?: DIScopeAttr, name?: StrAttr, configMacros?: StrAttr, includePath?: StrAttr,
            apinotes?: StrAttr, line: U32Attr = "0", isDecl: BoolAttr = "false",
        }
        syntax { "`<` struct(params) `>`" }
        alias { "di_module" }
    }

    /// A common block of Fortran.
    DICommonBlockAttr = "llvm.di_common_block" {
        parameters {
            scope: DIScopeAttr, decl?: DIGlobalVariableAttr, name: StrAttr, file?: DIFileAttr, line: U32Attr = "0",
        }
        syntax { "`<` struct(params) `>`" }
        alias { "di_common_block" }
    }

    /// A module or declaration that a scope imports.
    DIImportedEntityAttr = "llvm.di_imported_entity" {
        parameters {
            tag: DwarfTagAttr = "0", scope: DIScopeAttr, entity: DINodeAttr, file?: DIFileAttr, line: U32Attr = "0",
            name?: StrAttr, elements: DINodeArrayAttr = "[]",
        }
        syntax { "`<` struct(params) `>`" }
        alias { "di_imported_entity" }
        bytecode { 9 => tag: VarInt, scope, entity, file, line: VarInt, name, elements: AttributeList<DINodeAttr> }
    }

    /// A key and a value that annotate a subprogram.
    DIAnnotationAttr = "llvm.di_annotation" {
        parameters { name: StrAttr, value: StrAttr }
        syntax { "`<` struct(params) `>`" }
    }
}

union_kinds! {
    DILocalScopeAttr = "a subprogram or lexical block of debug information" {
        DISubprogramAttr, DILexicalBlockAttr, DILexicalBlockFileAttr,
    }
    DIScopeAttr = "a scope of debug information" {
        DILocalScopeAttr, DIFileAttr, DICompileUnitAttr, DINamespaceAttr, DIModuleAttr, DICommonBlockAttr,
        DICompositeTypeAttr, DIDerivedTypeAttr,
    }
    DINodeAttr = "a node of debug information" {
        DITypeAttr, DIScopeAttr, DIVariableAttr, DILabelAttr, DIImportedEntityAttr, DIAnnotationAttr, DISubrangeAttr,
        DIGenericSubrangeAttr,
    }
}

array_kinds! {
    DINodeArrayAttr: [DINodeAttr] = "an array of nodes of debug information", AttributeForm::custom(&NODES_FORM);
}

static NODES_FORM: CustomForm = bare_list_form::<DINodeAttr>();

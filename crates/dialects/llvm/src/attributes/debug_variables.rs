//! Debug information for variables and labels.

use lamella_core::bytecode::Direct;
use lamella_core::define_attribute;
use lamella_core::model::AttributeForm;
use lamella_core::model::properties::{BoolAttr, StrAttr};

use super::debug_enums::DIFlagsAttr;
use super::debug_expressions::DIExpressionAttr;
use super::debug_scopes::{DIFileAttr, DIScopeAttr};
use super::debug_types::DITypeAttr;
use super::parameters::{U32Attr, VarInt, array_kinds, union_kinds};

define_attribute! {
    /// A local variable, or the parameter with the number `arg`, counted from 1.
    DILocalVariableAttr = "llvm.di_local_variable" {
        parameters {
            scope: DIScopeAttr, name?: StrAttr, file?: DIFileAttr, line: U32Attr = "0", arg: U32Attr = "0",
            alignInBits: U32Attr = "0", type?: DITypeAttr, flags: DIFlagsAttr = "0 : i32",
        }
        syntax { "`<` struct(params) `>`" }
        alias { "di_local_variable" }
        bytecode { 13 => scope, name, file, line: VarInt, arg: VarInt, alignInBits: VarInt, type, flags: VarInt }
    }

    /// A global variable.
    DIGlobalVariableAttr = "llvm.di_global_variable" {
        parameters {
            scope?: DIScopeAttr, name?: StrAttr, linkageName?: StrAttr, file: DIFileAttr, line: U32Attr,
            type: DITypeAttr, isLocalToUnit: BoolAttr = "false", isDefined: BoolAttr = "false",
            alignInBits: U32Attr = "0",
        }
        syntax { "`<` struct(params) `>`" }
        alias { "di_global_variable" }
        bytecode {
            7 => scope, name, linkageName, file, line: VarInt, type, isLocalToUnit: Direct, isDefined: Direct,
            alignInBits: VarInt,
        }
    }

    /// A global variable, with the expression that computes its location.
    DIGlobalVariableExpressionAttr = "llvm.di_global_variable_expression" {
        parameters { var: DIGlobalVariableAttr, expr?: DIExpressionAttr }
        syntax { "`<` struct(params) `>`" }
        alias { "di_global_variable_expression" }
        bytecode { 8 }
    }

    /// A label in the source.
    DILabelAttr = "llvm.di_label" {
        parameters { scope: DIScopeAttr, name?: StrAttr, file?: DIFileAttr, line: U32Attr = "0" }
        syntax { "`<` struct(params) `>`" }
        alias { "di_label" }
        bytecode { 10 => scope, name, file, line: VarInt }
    }
}

union_kinds! {
    DIVariableAttr = "a variable of debug information" { DILocalVariableAttr, DIGlobalVariableAttr }
}

array_kinds! {
    DIGlobalVariableExpressionArrayAttr: [DIGlobalVariableExpressionAttr] =
        "an array of '#llvm.di_global_variable_expression' attributes", AttributeForm::Full;
}

//! DWARF expressions, which compute the location or value of a variable.

use lamella_core::model::{AttributeForm, CustomForm};
use lamella_core::numbers::ApInt;
use lamella_core::syntax::{Delimiter, Parser, Printer};
use lamella_core::{Attribute, Result, Type, define_attribute};

use super::dwarf::{DwarfOperationAttr, ENCODINGS, OPERATIONS};
use super::parameters::{AttributeList, OptionalList, U64Attr, VarInt, array_kinds};

/// `DW_OP_LLVM_convert`, whose second argument is a base type encoding.
const CONVERT_OPCODE: u32 = 0x1001;

define_attribute! {
    /// One operation of a DWARF expression, with its arguments: `DW_OP_plus_uconst(8)`.
    DIExpressionElemAttr = "llvm.di_expression_elem" {
        parameters { opcode: DwarfOperationAttr, arguments: U64ArrayAttr = "[]" }
        bytecode { 4 => opcode: VarInt, arguments: OptionalList<VarInt> }
        hooks { parse: parse_operation, print: |p, operation| print_operation(Printer::text(p, " "), operation) }
    }

    /// A DWARF expression: `#llvm.di_expression<[DW_OP_deref, DW_OP_plus_uconst(8)]>`.
    DIExpressionAttr = "llvm.di_expression" {
        parameters { operations: DIExpressionElemArrayAttr = "[]" }
        syntax { "`<` ($operations^)? `>`" }
        bytecode { 5 => operations: AttributeList<DIExpressionElemAttr> }
    }
}

array_kinds! {
    U64ArrayAttr: [U64Attr] = "an array of unsigned 64-bit integers", AttributeForm::Full;
    DIExpressionElemArrayAttr: [DIExpressionElemAttr] = "an array of '#llvm.di_expression_elem' attributes",
        AttributeForm::custom(&OPERATIONS_FORM);
}

static OPERATIONS_FORM: CustomForm = CustomForm::new(&|p| p.at("["), &parse_operations, &print_operations);

fn parse_operations(p: &mut Parser<'_>) -> Result<Attribute> {
    let cx = p.context();
    let operations = p.parse_list(Delimiter::Square, |p| {
        if p.at("#") { p.parse_attribute() } else { Ok(*parse_operation(p)?.intern(cx)) }
    })?;
    Ok(Attribute::array(cx, operations))
}

fn print_operations(p: &mut Printer<'_>, operations: Attribute) {
    let cx = p.context();
    let operations = operations.as_array(cx).unwrap_or_default().iter();
    let operations = operations.filter_map(|&operation| DIExpressionElemAttr::cast(cx, operation));
    p.text("[").comma_separated(operations, |p, operation| print_operation(p, operation.parameters(cx))).text("]");
}

fn parse_operation(p: &mut Parser<'_>) -> Result<DIExpressionElemAttrParameters> {
    let opcode = OPERATIONS.parse(p)?;
    let arguments = p.parse_list(Delimiter::OptionalParen, |p| {
        if opcode == CONVERT_OPCODE && p.peek_keyword().is_some() {
            ENCODINGS.parse(p).map(u64::from)
        } else {
            p.parse_integer(Type::I64).map(|argument| argument.low_u128() as u64)
        }
    })?;
    Ok(DIExpressionElemAttrParameters { opcode, arguments })
}

fn print_operation(p: &mut Printer<'_>, operation: DIExpressionElemAttrParameters) {
    let DIExpressionElemAttrParameters { opcode, arguments } = operation;
    OPERATIONS.print(p, opcode);
    if arguments.is_empty() {
        return;
    }
    p.text("(").comma_separated(arguments.into_iter().enumerate(), |p, (index, argument)| {
        match u32::try_from(argument) {
            Ok(encoding) if opcode == CONVERT_OPCODE && index == 1 => ENCODINGS.print(p, encoding),
            _ => _ = p.integer(&ApInt::from_u64(64, argument), false),
        }
    });
    p.text(")");
}

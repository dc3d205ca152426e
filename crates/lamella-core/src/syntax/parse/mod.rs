//! Reading text.
//!
//! There is no separate lexer. A [`Parser`] is a cursor that rests on the start of the next token, and each rule of
//! the grammar reads its bytes from there. An [`OpParser`] adds what only ops need: the IR, and the names in scope.
//!
//! Parsing does not verify. It stops at the first error, and then leaves nothing behind in the [`Ir`].

mod affine;
mod attributes;
mod elements;
mod extended;
mod file;
mod locations;
mod numbers;
mod op_parser;
mod opaque;
mod ops;
mod parser;
mod regions;
mod source;
mod types;
mod values;

pub use file::{ParsedFile, TopLevel, parse_file, parse_file_sharing};
pub use op_parser::{Argument, OpParser, OperandList};
pub use opaque::FileReferences;
pub(super) use parser::continues_word;
pub use parser::{Delimiter, Parser};
pub use source::Source;
pub use values::UnresolvedOperand;

use crate::{Attribute, Context, Ir, Op, Result, Type};

/// Reads a file into a detached `builtin.module`: the file's own if that is all it holds, or else a new one.
pub fn parse_module(ir: &mut Ir, source: &Source<'_>) -> Result<Op> {
    Ok(parse_file(ir, source, TopLevel::Module)?.op)
}

/// Reads a file that holds exactly one op, which is left detached.
pub fn parse_op(ir: &mut Ir, source: &Source<'_>) -> Result<Op> {
    Ok(parse_file(ir, source, TopLevel::SingleOp)?.op)
}

impl Type {
    /// The type that all of `text` spells.
    pub fn parse(cx: &Context, text: &str) -> Result<Self> {
        Parser::parse_all(cx, &Source::new(text, text), Parser::parse_type)
    }
}

impl Attribute {
    /// The attribute that all of `text` spells.
    pub fn parse(cx: &Context, text: &str) -> Result<Self> {
        Parser::parse_all(cx, &Source::new(text, text), Parser::parse_attribute)
    }
}

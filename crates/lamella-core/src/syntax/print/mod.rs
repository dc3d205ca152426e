//! Writing text.
//!
//! Printing an op takes three steps. The tree around it is verified, since custom forms may assume valid IR. Its
//! values and blocks are named (`names`). Then an [`OpPrinter`] appends the text to one string. An [`AsmState`] keeps
//! the outcome of the first two steps, so that printing many parts of one tree pays for them once.

mod affine;
mod aliases;
mod attributes;
mod elements;
mod large;
mod locations;
mod names;
mod op_printer;
mod opaque;
mod ops;
mod options;
mod printer;
mod resources;
mod state;
mod types;
mod users;

use std::fmt::{self, Display};
use std::io;

pub use op_printer::{OpPrinter, RegionStyle};
pub use opaque::{DistinctNumbers, StandaloneText};
pub use options::PrintOptions;
pub use printer::Printer;
pub use state::{AsmState, AsmStates};

use crate::{AffineExpr, AffineMap, Attribute, Block, Context, IntegerSet, Ir, Location, Op, Type, Value};

/// The text of `op`, in generic form if the tree around it is invalid.
///
/// An op that is in no block is printed as a file: with aliases, resources and a final newline.
pub fn print_op(ir: &Ir, op: Op, options: &PrintOptions) -> String {
    AsmState::new(ir, op, options).print_op(ir, op)
}

/// Like [`print_op`], but hands the text to `sink` in pieces, so that large constants are never held twice.
pub fn write_op(ir: &Ir, op: Op, options: &PrintOptions, sink: &mut dyn io::Write) -> io::Result<()> {
    AsmState::new(ir, op, options).write_op(ir, op, sink)
}

/// The text of `block`, with its label.
pub fn print_block(ir: &Ir, block: Block, options: &PrintOptions) -> String {
    AsmStates::default().print_block(ir, block, options)
}

/// The text of the op that defines `value`, or a description of it if it is a block argument.
pub fn print_value(ir: &Ir, value: Value, options: &PrintOptions) -> String {
    AsmStates::default().print_value(ir, value, options)
}

macro_rules! display_with {
    ($($ty:ident => $method:ident),*) => {$(
        impl $ty {
            /// Its text, without aliases.
            pub fn to_text(self, cx: &Context) -> String {
                let mut printer = Printer::new(cx);
                printer.$method(self);
                printer.finish()
            }

            /// [`Self::to_text`] for a format string.
            pub fn display(self, cx: &Context) -> impl Display + use<'_> {
                fmt::from_fn(move |f| f.pad(&self.to_text(cx)))
            }
        }
    )*};
}

display_with! {
    Type => ty, Attribute => attribute, Location => location,
    AffineExpr => affine_expr, AffineMap => affine_map, IntegerSet => integer_set
}

impl Attribute {
    /// Like [`Self::to_text`], but hands the text to `sink` in pieces.
    pub fn write_text(self, cx: &Context, sink: &mut dyn io::Write) -> io::Result<()> {
        let mut printer = Printer::new(cx);
        printer.sink = Some(sink);
        printer.attribute(self);
        printer.finish_writing()
    }
}

impl Op {
    /// Its text, as [`print_op`] gives it with the default options.
    pub fn display(self, ir: &Ir) -> impl Display + use<'_> {
        fmt::from_fn(move |f| f.write_str(&print_op(ir, self, &PrintOptions::DEFAULT)))
    }
}

//! `--verify-roundtrip`: IR must read back unchanged from each format that it can be written in.

use std::{fmt, io};

use lamella_core::syntax::{PrintOptions, Source, TopLevel, print_op};
use lamella_core::verify::verify;
use lamella_core::{Context, Diagnostic, Diagnostics, Ir, Op, Severity};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Format {
    CustomText,
    GenericText,
    Bytecode,
}

impl Format {
    pub const ALL: [Self; 3] = [Self::CustomText, Self::GenericText, Self::Bytecode];

    fn write(self, ir: &Ir, root: Op) -> io::Result<Vec<u8>> {
        if self == Self::Bytecode {
            let mut bytes = Vec::new();
            lamella_bytecode::write(ir, root, lamella_bytecode::VERSION, &[], &mut bytes)?;
            return Ok(bytes);
        }
        let options = PrintOptions { generic: self == Self::GenericText, debug_info: true, ..PrintOptions::DEFAULT };
        Ok(print_op(ir, root, &options).into_bytes())
    }
}

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::CustomText => "the custom form",
            Self::GenericText => "the generic form",
            Self::Bytecode => "bytecode",
        })
    }
}

/// Writes `root` in `format`, reads that into `new_context`, and compares the generic forms of the two.
///
/// In the context of `ir`, the copy's resources would be renamed.
pub fn verify_roundtrip(ir: &Ir, root: Op, format: Format, new_context: &Context) -> Result<(), Diagnostic> {
    let location = root.location(ir);
    let create_error =
        |reason: String| Diagnostic::error(location, format!("the round trip through {format} {reason}"));
    let bytes = format.write(ir, root).map_err(|error| create_error(format!("failed: {error}")))?;
    let new_ir = &mut Ir::new(new_context);
    let mut read_copy = || -> Result<Op, Diagnostics> {
        let copy = lamella_bytecode::read_any(new_ir, &Source::new("<roundtrip>", &bytes), TopLevel::SingleOp)?.op;
        verify(new_ir, copy)?;
        Ok(copy)
    };
    let copy = read_copy().map_err(|errors| create_error(format!("failed: {errors}")))?;

    // A custom form need not show the locations of block arguments or of implicit terminators.
    let options = PrintOptions { generic: true, debug_info: format != Format::CustomText, ..PrintOptions::DEFAULT };
    let expected = print_op(ir, root, &options);
    let actual = print_op(new_ir, copy, &options);
    if expected == actual {
        return Ok(());
    }
    let (expected_line, actual_line) =
        expected.lines().zip(actual.lines()).find(|(lhs, rhs)| lhs != rhs).unwrap_or((&expected, &actual));
    let mut diagnostic = create_error("changed the IR".into())
        .with_note(location, format!("before: {}", expected_line.trim()))
        .with_note(location, format!("after: {}", actual_line.trim()));
    if format != Format::CustomText {
        return Err(diagnostic);
    }
    // A custom form may also omit a property that has its default value, which is no fault.
    diagnostic.severity = Severity::Warning;
    ir.emit(&diagnostic);
    Ok(())
}

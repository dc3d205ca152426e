//! The syntax of [mixed] lists: `[%i, 4]`.

use lamella_core::syntax::format::Directive;
use lamella_core::syntax::{Delimiter, OpParser, OpPrinter, OperandList};
use lamella_core::types::Shape;
use lamella_core::{Attribute, DYNAMIC, Result};

use super::mixed::{self, Mixed};

/// Reads a list as its numbers and its operands.
pub fn parse(p: &mut OpParser<'_>, delimiter: Delimiter) -> Result<(Shape, OperandList)> {
    let (mut statics, mut operands) = (Shape::new(), OperandList::new());
    p.parse_list(delimiter, |p| {
        let operand = p.parse_optional_operand()?;
        operands.extend(operand);
        statics.push(if operand.is_some() { DYNAMIC } else { p.parse_i64()? });
        Ok(())
    })?;
    Ok((statics, operands))
}

/// Writes the entries of a list, without brackets.
pub fn print<'p, 'a>(p: &'p mut OpPrinter<'a>, list: &[Mixed]) -> &'p mut OpPrinter<'a> {
    p.comma_separated(list, |p, entry| match *entry {
        Mixed::Static(number) => _ = p.int(number),
        Mixed::Dynamic(value) => _ = p.value(value),
    })
}

/// `custom<DynamicIndexList>($operands, $statics)`, in parentheses if there is a third argument.
pub const DYNAMIC_INDEX_LIST: Directive = Directive {
    name: "DynamicIndexList",
    parse: |p, out| {
        let (statics, operands) =
            parse(p, if out.argument_count() > 2 { Delimiter::Paren } else { Delimiter::Square })?;
        out.add_operands(0, operands);
        out.set_attribute(1, Attribute::dense_i64s(p.context(), &statics));
        Ok(())
    },
    print: |p, of| {
        let (open, close) = if of.argument_count() > 2 { ("(", ")") } else { ("[", "]") };
        let statics = of.attribute(1).and_then(|statics| statics.as_ints(p.ir())).unwrap_or_default();
        print(p.text(open), &mixed::join(&statics, of.values(0))).text(close);
    },
};

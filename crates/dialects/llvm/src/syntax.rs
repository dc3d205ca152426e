//! The hand-written parts of the dialect's formats.

use lamella_core::model::properties::{BitsProp, DenseI32ArrayAttr};
use lamella_core::model::{EnumModel, FromOp, PropertyKind};
use lamella_core::syntax::format::Directive;
use lamella_core::syntax::{Delimiter, OpParser, OpPrinter};
use lamella_core::{Attribute, Op, OpState, Result, Type};

use super::attributes::DIExpressionAttr;
use super::{DYNAMIC_INDEX, GEPNoWrapFlags, IntegerOverflowFlags, types};
use lamella_dialects::cf;
use lamella_dialects::common::function::set;

/// An enum property that is written as a keyword, unless it is the enum's first case.
pub type Keyword = (&'static str, &'static EnumModel);

/// Reads those of `keywords` that are there.
pub fn parse_keywords(p: &mut OpParser<'_>, state: &mut OpState, keywords: &[Keyword]) -> Result {
    for (name, model) in keywords {
        let case = p.peek_keyword().and_then(|word| model.case(word));
        if case.is_some() {
            p.parse_keyword()?;
        }
        set(p, state, name, model.attribute(p.context(), case.map_or(0, |case| case.value)));
    }
    Ok(())
}

pub fn print_keywords(p: &mut OpPrinter<'_>, op: Op, keywords: &[Keyword]) {
    for (name, model) in keywords {
        if let Some(value) =
            op.attribute(p.ir(), name).and_then(|found| model.read(p.ir(), found)).filter(|&value| value != 0)
        {
            p.text(" ").text(&model.text(value));
        }
    }
}

fn parse_flags(p: &mut OpParser<'_>, model: &EnumModel, separator: &str) -> Result<Attribute> {
    let mut bits = 0;
    loop {
        let case = p.peek_keyword().and_then(|word| model.case(word));
        bits |= case.ok_or_else(|| p.expected(format_args!("one of the {}", model.name)))?.value;
        p.parse_keyword()?;
        if !p.eat(separator) {
            return Ok(BitsProp::write(p.context(), bits as i64));
        }
    }
}

/// ` overflow<nsw, nuw>`, or nothing.
pub const OVERFLOW: Directive = Directive {
    name: "Overflow",
    parse: |p, out| {
        if p.eat("overflow") {
            p.expect("<")?;
            out.set_attribute(0, parse_flags(p, IntegerOverflowFlags::MODEL, ",")?);
            p.expect(">")?;
        }
        Ok(())
    },
    print: |p, of| {
        if let Some(bits @ 1..) = of.attribute(0).and_then(|bits| bits.as_i64(p.ir())) {
            p.text(" overflow<").text(&IntegerOverflowFlags::MODEL.text(bits as u64)).text(">");
        }
    },
};

/// ` inbounds|nuw`, or nothing.
pub const NO_WRAP: Directive = Directive {
    name: "NoWrap",
    parse: |p, out| {
        if p.peek_keyword().is_some() {
            out.set_attribute(0, parse_flags(p, GEPNoWrapFlags::MODEL, "|")?);
        }
        Ok(())
    },
    print: |p, of| {
        if let Some(bits @ 1..) = of.attribute(0).and_then(|bits| bits.as_i64(p.ir())) {
            p.text(" ").text(&GEPNoWrapFlags::MODEL.text(bits as u64));
        }
    },
};

/// An enum in quotes, as comparisons write theirs.
pub const PREDICATE: Directive = Directive {
    name: "Predicate",
    parse: |p, out| {
        let model = if out.text(1) == "float" { super::FCmpPredicate::MODEL } else { super::ICmpPredicate::MODEL };
        let (start, text) = (p.position(), p.parse_string()?);
        let case = model.case(&String::from_utf8_lossy(&text));
        let case = case.ok_or_else(|| p.error_at(start, format!("expected a {}", model.name)))?;
        out.set_attribute(0, model.attribute(p.context(), case.value));
        Ok(())
    },
    print: |p, of| {
        let model = if of.text(1) == "float" { super::FCmpPredicate::MODEL } else { super::ICmpPredicate::MODEL };
        p.string(model.text(of.attribute(0).and_then(|found| model.read(p.ir(), found)).unwrap_or(0)));
    },
};

/// The indices of `llvm.getelementptr`: values and numbers.
pub const INDICES: Directive = Directive {
    name: "Indices",
    parse: |p, out| {
        let indices = p.parse_list(Delimiter::Square, |p| match p.parse_optional_operand()? {
            Some(operand) => {
                out.add_operand(0, operand);
                Ok(DYNAMIC_INDEX)
            }
            None => Some(p.parse_i64()?)
                .filter(|index| index.unsigned_abs() <= i32::MAX as u64)
                .ok_or_else(|| p.error("a constant index must fit in 32 bits")),
        })?;
        out.set_attribute(1, DenseI32ArrayAttr::write(p.context(), indices.into()));
        Ok(())
    },
    print: |p, of| {
        let (indices, mut values) =
            (of.attribute(1).and_then(|found| DenseI32ArrayAttr::read(p.ir(), found)), of.values(0));
        p.text("[")
            .comma_separated(indices.unwrap_or_default(), |p, index| match index {
                DYNAMIC_INDEX => _ = p.values(values.next()),
                _ => _ = p.int(index),
            })
            .text("]");
    },
};

/// Takes no text: the type of the member at a position of a container.
pub const MEMBER: Directive = Directive {
    name: "Member",
    parse: |p, out| {
        let cx = p.context();
        let path =
            out.attribute(2).and_then(|path| path.as_dense_array(cx)).map(|path| path.ints().collect::<Vec<_>>());
        let ty = out.types(1).next().and_then(|container| types::member(cx, container, &path?));
        out.add_type(0, ty.ok_or_else(|| p.error("the position does not lead to a member of this type"))?);
        Ok(())
    },
    print: |_, _| {},
};

/// Takes no text: `!llvm.token`.
pub const TOKEN: Directive = Directive {
    name: "Token",
    parse: |p, out| {
        out.add_type(0, *types::TokenType::get(p.context()));
        Ok(())
    },
    print: |_, _| {},
};

/// Takes no text: a vector like another, with a lane for each entry of a mask.
pub const SHUFFLED: Directive = Directive {
    name: "Shuffled",
    parse: |p, out| {
        let cx = p.context();
        let count = out.attribute(2).and_then(|mask| mask.as_dense_array(cx)).map_or(0, |mask| mask.len() as i64);
        if !out.types(1).all(|ty| ty.is_vector(cx)) {
            return Err(p.error_at(p.previous_position(), "expected a vector type"));
        }
        let source = out.types(1).next().filter(|ty| ty.rank(cx) == Some(1) && count > 0);
        let source = source.ok_or_else(|| p.error("expected a vector of rank 1, and a mask that is not empty"))?;
        out.add_type(0, Type::scalable_vector(cx, &[count], source.scalable_dims(cx), source.element_or_self(cx)));
        Ok(())
    },
    print: |_, _| {},
};

/// ` <...>` for a `#llvm.di_expression` that is not empty.
pub const EXPRESSION: Directive = Directive {
    name: "Expression",
    parse: |p, out| {
        if p.at("#") {
            out.set_attribute(0, p.parse_attribute()?);
        }
        Ok(())
    },
    print: |p, of| {
        let ir = p.ir();
        let expression = of.attribute(0).and_then(|attribute| DIExpressionAttr::cast(ir, attribute));
        if let Some(expression) = expression.filter(|expression| !expression.operations(ir).is_empty()) {
            p.text(" ").attribute(*expression);
        }
    },
};

pub fn parse_switch(p: &mut OpParser<'_>, state: &mut OpState) -> Result {
    let (flag, ty) = (p.parse_operand()?, p.parse_colon_type()?);
    let width = ty
        .integer_width(p.context())
        .ok_or_else(|| p.error_at(flag.position, "expected a value of an integer type"))?;
    let wide = Type::integer(p.context(), width.max(64));
    p.expect(",")?;
    let default = p.parse_successor_and_operands()?;
    let cases = p.parse_list(Delimiter::Square, |p| {
        if p.at("]") {
            return Err(p.error("expected a case value after ','"));
        }
        let value = p.parse_integer(wide)?.zext_or_trunc(width);
        p.expect(":")?;
        Ok((value, p.parse_successor_and_operands()?))
    })?;
    let flag = p.resolve(flag, ty)?;
    cf::switch::fill(p.context(), state, (flag, ty), default, cases);
    p.parse_attr_dict(state)
}

pub fn print_switch(p: &mut OpPrinter<'_>, op: Op) {
    let (ir, op) = (p.ir(), cf::SwitchOp::from_op(op));
    p.text(" ").values_and_types([op.flag(ir)]).text(", ");
    p.successor_and_operands(op.default_destination(ir), op.default_operands(ir)).text(" [");
    for (position, (value, (block, operands))) in
        op.values(ir).zip(op.case_destinations(ir).zip(op.case_operands(ir))).enumerate()
    {
        p.text(if position == 0 { "" } else { "," }).newline().text("  ");
        p.integer(&value, true).text(": ").successor_and_operands(block, operands);
    }
    p.newline().text("]").attr_dict(op, &["case_values", "case_operand_segments", "operandSegmentSizes"]);
}

pub fn parse_indirect_branch(p: &mut OpParser<'_>, state: &mut OpState) -> Result {
    let (address, ty) = (p.parse_operand()?, p.parse_colon_type()?);
    state.operands.push(p.resolve(address, ty)?);
    p.expect(",")?;
    let edges = p.parse_list(lamella_core::syntax::Delimiter::Square, OpParser::parse_successor_and_operands)?;
    set(
        p,
        state,
        "indbr_operand_segments",
        Attribute::segment_sizes(p.context(), edges.iter().map(|edge| edge.1.len())),
    );
    for (block, operands) in edges {
        state.successors.push(block);
        state.operands.extend(operands);
    }
    p.parse_attr_dict(state)
}

pub fn print_indirect_branch(p: &mut OpPrinter<'_>, op: Op) {
    let ir = p.ir();
    p.text(" ").values_and_types(op.operands(ir).take(1)).text(", [");
    for (position, (block, operands)) in op.successors(ir).zip(op.nested_operand_group(ir, 1)).enumerate() {
        p.text(if position > 0 { "," } else { "" }).newline().successor_and_operands(block, operands);
    }
    if op.successors(ir).len() > 0 {
        p.newline();
    }
    p.text("]").attr_dict(op, &["indbr_operand_segments"]);
}

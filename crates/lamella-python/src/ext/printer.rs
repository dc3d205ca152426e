//! Writing what a `print` method has listed. No Python code runs while the printer is in use.

use lamella_core::model::Term;
use lamella_core::syntax::{OpPrinter, Printer, RegionStyle};
use lamella_core::{Block, Ir, Op, Region, Value};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;

use crate::ir::{PyRegion, PyValue, create};
use crate::support::collect;
use crate::support::pins::Entity;
use crate::{Ctx, Object};

pub enum Item {
    Text(String),
    Term(Term),
    Value(Value),
    Successor(Block),
    Region(Region, RegionStyle),
    /// The attributes, but for these.
    Attributes(Vec<String>),
}

/// The items of `list`. Those that are IR need `op`, and a region must be one of its own.
pub fn items(context: &Ctx<'_>, list: &Object<'_>, op: Option<(&Ir, Op)>) -> PyResult<Vec<Item>> {
    collect(list, |item| {
        if let Ok(text) = item.cast::<pyo3::types::PyString>() {
            return Ok(Item::Text(text.to_str()?.into()));
        }
        if let Ok(attribute) = super::spec::attribute(context, item) {
            return Ok(Item::Term(Term::of(&context.get().cx, attribute)));
        }
        let (ir, op) =
            op.ok_or_else(|| crate::support::wrong_type("text, a type or an attribute of this context", item))?;
        if item.is_instance_of::<PyValue>() {
            return Ok(Item::Value(create::operand(context, item)?.live(ir)?));
        }
        if let Ok((region, entry_arguments, terminators)) = item.extract::<(Bound<'_, PyRegion>, bool, bool)>() {
            let region =
                Some(region.get().0.within(context)?.live(ir)?).filter(|region| region.parent_op(ir) == Some(op));
            return Ok(Item::Region(
                region.ok_or_else(|| PyValueError::new_err("an operation can only print its own regions"))?,
                RegionStyle { entry_arguments, terminators, empty_block: false },
            ));
        }
        item.extract().map(Item::Attributes).or_else(|_| Ok(Item::Successor(create::block(context, item)?.live(ir)?)))
    })
}

pub fn print_plain(p: &mut Printer<'_>, item: Item) {
    match item {
        Item::Text(text) => p.text(&text),
        Item::Term(Term::Type(ty)) => p.ty(ty),
        Item::Term(Term::Attribute(attribute)) => p.attribute(attribute),
        _ => p,
    };
}

pub fn print_op(p: &mut OpPrinter<'_>, op: Op, items: Vec<Item>) {
    for item in items {
        match item {
            Item::Value(value) => _ = p.value(value),
            Item::Successor(block) => _ = p.successor(block),
            Item::Region(region, style) => _ = p.region(region, style),
            Item::Attributes(elided) => {
                _ = p.attr_dict(
                    op,
                    &elided
                        .iter()
                        .map(String::as_str)
                        .chain(["operandSegmentSizes", "resultSegmentSizes"])
                        .collect::<Vec<_>>(),
                )
            }
            plain => print_plain(p, plain),
        }
    }
}

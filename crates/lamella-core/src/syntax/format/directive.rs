//! The hand-written parts of a format.

use std::ops::Range;

use super::compile::Part;
use super::parse::Draft;
use crate::support::Shared;
use crate::syntax::{OpParser, OpPrinter, UnresolvedOperand};
use crate::{Attribute, Block, Ir, Op, OpState, Region, Result, Type, Values};

/// What `custom<Name>(...)` stands for. Both functions address the arguments in the parentheses by position.
///
/// ```
/// # use lamella_core::syntax::format::Directive;
/// // custom<Sized>($size, type($size))
/// const SIZED: Directive = Directive {
///     name: "Sized",
///     parse: |p, out| {
///         out.add_operand(0, p.parse_operand()?);
///         p.expect("of")?;
///         Ok(out.add_type(1, p.parse_type()?))
///     },
///     print: |p, of| _ = p.values(of.values(0)).text(" of ").types(of.values(1).types()),
/// };
/// ```
///
/// One that starts an optional group says that the group is absent by reading nothing.
pub struct Directive {
    /// What formats call it.
    pub name: &'static str,
    /// Reads its text.
    pub parse: fn(&mut OpParser<'_>, &mut Parsed<'_>) -> Result,
    /// Writes its text. A space has been written if the format wants one.
    pub print: fn(&mut OpPrinter<'_>, Printed<'_>),
}

type ParseFn = dyn Fn(&mut OpParser<'_>, &mut Parsed<'_>) -> Result + Send + Sync;
type PrintFn = dyn Fn(&mut OpPrinter<'_>, Printed<'_>) + Send + Sync;

/// A directive as an op's model holds it: a constant [`Directive`], or the closures given to
/// [`OpDefinition::directive`](crate::model::OpDefinition::directive).
#[derive(Clone)]
pub struct DirectiveModel {
    /// See [`Directive::name`].
    pub name: Shared<str>,
    /// See [`Directive::parse`].
    pub parse: Shared<ParseFn>,
    /// See [`Directive::print`].
    pub print: Shared<PrintFn>,
}

/// Where a [`Directive`] puts what it reads. Each method takes the position of an argument, which must be of its kind.
pub struct Parsed<'a> {
    pub(super) arguments: &'a [Part],
    pub(super) draft: &'a mut Draft,
    /// The op so far, for properties and attributes that are not arguments.
    pub state: &'a mut OpState,
}

impl Parsed<'_> {
    /// How many arguments the format passes.
    pub fn argument_count(&self) -> usize {
        self.arguments.len()
    }

    /// Adds to a group of operands.
    pub fn add_operand(&mut self, argument: usize, operand: UnresolvedOperand) {
        self.add_operands(argument, [operand]);
    }

    /// Adds to a group of operands. If it is a list of lists, this adds one list.
    pub fn add_operands(&mut self, argument: usize, operands: impl IntoIterator<Item = UnresolvedOperand>) {
        let Part::Operands(group) = self.arguments[argument] else { wrong_kind() };
        self.draft.add_operands(group, operands);
    }

    /// Adds to the types of operands or results.
    pub fn add_type(&mut self, argument: usize, ty: Type) {
        self.add_types(argument, [ty]);
    }

    /// Adds to the types of operands or results.
    pub fn add_types(&mut self, argument: usize, types: impl IntoIterator<Item = Type>) {
        self.draft.add_types(&self.arguments[argument], types);
    }

    /// Sets a property.
    pub fn set_attribute(&mut self, argument: usize, value: Attribute) {
        self.state.properties[slot(&self.arguments[argument])] = Some(value);
    }

    /// Adds to a group of regions.
    pub fn add_region(&mut self, argument: usize, region: Region) {
        let Part::Regions(group) = self.arguments[argument] else { wrong_kind() };
        self.draft.add_region(self.state, group, region);
    }

    /// Adds to a group of successors.
    pub fn add_successor(&mut self, argument: usize, block: Block) {
        let Part::Successors(group) = self.arguments[argument] else { wrong_kind() };
        self.draft.successors.push((group, block));
    }

    /// The operands read so far, for `ref($x)`.
    pub fn operands(&self, argument: usize) -> impl Iterator<Item = UnresolvedOperand> {
        let Part::Operands(group) = self.arguments[argument] else { wrong_kind() };
        self.draft.operands_of(group)
    }

    /// The types read so far, for `ref(type($x))`.
    pub fn types(&self, argument: usize) -> impl Iterator<Item = Type> {
        self.draft.types_of(&self.arguments[argument])
    }

    /// The property read so far, for `ref($x)`.
    pub fn attribute(&self, argument: usize) -> Option<Attribute> {
        self.state.properties[slot(&self.arguments[argument])]
    }

    /// A constant argument, without its quotes.
    pub fn text(&self, argument: usize) -> &str {
        text(&self.arguments[argument])
    }
}

/// What a [`Directive`] writes. Each method takes the position of an argument, which must be of its kind.
#[derive(Clone, Copy)]
pub struct Printed<'a> {
    pub(super) arguments: &'a [Part],
    pub(super) ir: &'a Ir,
    /// The op being printed.
    pub op: Op,
}

impl<'a> Printed<'a> {
    /// How many arguments the format passes.
    pub fn argument_count(self) -> usize {
        self.arguments.len()
    }

    /// The operands of `$x`, or the operands or results of `type($x)`.
    pub fn values(self, argument: usize) -> Values<'a> {
        self.arguments[argument].values(self.ir, self.op)
    }

    /// The lists in a list of lists of operands.
    pub fn lists(self, argument: usize) -> Vec<Values<'a>> {
        let (Part::Operands(Some(group)) | Part::OperandTypes(Some(group))) = self.arguments[argument] else {
            wrong_kind()
        };
        self.op.nested_operand_group(self.ir, group)
    }

    /// A property, or its default.
    pub fn attribute(self, argument: usize) -> Option<Attribute> {
        self.op.property_or_default(self.ir, slot(&self.arguments[argument]))
    }

    /// A group of regions.
    pub fn regions(self, argument: usize) -> impl ExactSizeIterator<Item = Region> + use<'a> {
        let positions = self.arguments[argument].positions(self.ir, self.op);
        positions.map(move |position| self.op.region(self.ir, position))
    }

    /// A group of successors.
    pub fn successors(self, argument: usize) -> impl ExactSizeIterator<Item = Block> + use<'a> {
        let positions = self.arguments[argument].positions(self.ir, self.op);
        positions.map(move |position| self.op.successor(self.ir, position))
    }

    /// A constant argument, without its quotes.
    pub fn text(self, argument: usize) -> &'a str {
        text(&self.arguments[argument])
    }
}

impl Part {
    /// The operands or results of `op` that this is, or is the types of.
    #[inline]
    pub(super) fn values<'a>(&self, ir: &'a Ir, op: Op) -> Values<'a> {
        match *self {
            Self::Operands(Some(group)) | Self::OperandTypes(Some(group)) => op.operand_group(ir, group),
            Self::Operands(None) | Self::OperandTypes(None) => op.operands(ir),
            Self::ResultTypes(Some(group)) => op.result_group(ir, group),
            Self::ResultTypes(None) => op.results(ir),
            _ => wrong_kind(),
        }
    }

    /// The positions of the regions or successors of `op` that this is.
    pub(super) fn positions(&self, ir: &Ir, op: Op) -> Range<usize> {
        let model = op.model(ir);
        match *self {
            Self::Regions(Some(group)) if !model.regions[group].is_variadic => group..group + 1,
            Self::Successors(Some(group)) if !model.successors[group].is_variadic => group..group + 1,
            Self::Regions(group) => group.unwrap_or(0)..op.region_count(ir),
            Self::Successors(group) => group.unwrap_or(0)..op.successors(ir).len(),
            _ => wrong_kind(),
        }
    }
}

fn slot(part: &Part) -> usize {
    let Part::Property(slot) = *part else { wrong_kind() };
    slot
}

fn text(part: &Part) -> &str {
    let Part::Text(text) = part else { wrong_kind() };
    text
}

#[cold]
#[track_caller]
fn wrong_kind() -> ! {
    panic!("a directive disagrees with its format about the kind of an argument")
}

//! What the custom forms of ops are read with.

use std::borrow::{Borrow, BorrowMut};
use std::ops::{Deref, DerefMut};

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::locations::TrailingLocation;
use super::parser::parse_list;
use super::regions::BlockNames;
use super::values::ValueNames;
use super::{Delimiter, Parser, UnresolvedOperand};
use crate::support::counted;
use crate::{Attribute, Ir, Op, OpName, OpState, Region, Result, Type, Value, ValueList};

/// A short list of operands.
pub type OperandList = SmallVec<UnresolvedOperand, 4>;

/// An argument of a region's entry block, declared in front of the region.
#[derive(Clone, Copy, Debug)]
pub struct Argument {
    /// Its name.
    pub name: UnresolvedOperand,
    /// Its type. If the text gave none, this is `none`, and must be set before the region is read.
    pub ty: Type,
    /// The dictionary that followed it, which may be empty.
    pub attributes: Attribute,
    pub(super) location: Option<TrailingLocation>,
}

impl Argument {
    /// An argument that is located at its name.
    pub fn new(name: UnresolvedOperand, ty: Type) -> Self {
        Self { name, ty, attributes: Attribute::EMPTY_DICTIONARY, location: None }
    }
}

/// Something whose location is an alias that the file defines later.
#[derive(Clone, Copy)]
pub(super) enum Located {
    Op(Op),
    Argument(Value),
}

/// Reads ops. It dereferences to a [`Parser`] for types, attributes and tokens.
pub struct OpParser<'a> {
    pub(super) parser: Parser<'a>,
    pub(super) ir: &'a mut Ir,
    pub(super) values: ValueNames<'a>,
    pub(super) blocks: BlockNames<'a>,
    /// The op for each full name, as it is spelled.
    pub(super) op_names: FxHashMap<&'a [u8], OpName>,
    /// The op for each default dialect and name without a dot.
    pub(super) short_op_names: FxHashMap<(&'a str, &'a [u8]), OpName>,
    pub(super) default_dialect: &'a str,
    /// The regions read for ops that do not exist yet.
    pub(super) open_regions: Vec<Region>,
    pub(super) deferred_locations: Vec<(Located, usize)>,
    pub(super) result_count: usize,
}

impl<'a> OpParser<'a> {
    pub(super) fn new(parser: Parser<'a>, ir: &'a mut Ir) -> Self {
        Self {
            parser,
            ir,
            values: ValueNames::default(),
            blocks: BlockNames::default(),
            op_names: FxHashMap::default(),
            short_op_names: FxHashMap::default(),
            default_dialect: "builtin",
            open_regions: Vec::new(),
            deferred_locations: Vec::new(),
            result_count: 0,
        }
    }

    /// The IR that is being built.
    #[inline]
    pub fn ir(&self) -> &Ir {
        self.ir
    }

    /// The IR, for making regions and implicit ops.
    #[inline]
    pub fn ir_mut(&mut self) -> &mut Ir {
        self.ir
    }

    /// How many results the names in front of the current op stand for.
    pub fn result_count(&self) -> usize {
        self.result_count
    }

    /// Items with commas between them.
    #[inline]
    pub fn parse_list<T>(&mut self, delimiter: Delimiter, item: impl FnMut(&mut Self) -> Result<T>) -> Result<Vec<T>> {
        parse_list(self, delimiter, item)
    }

    /// `%name` or `%name#1`
    #[inline(always)]
    pub fn parse_operand(&mut self) -> Result<UnresolvedOperand> {
        self.values.parse_use(&mut self.parser)
    }

    /// An operand, if one is next.
    #[inline]
    pub fn parse_optional_operand(&mut self) -> Result<Option<UnresolvedOperand>> {
        if self.peek() == b'%' { self.parse_operand().map(Some) } else { Ok(None) }
    }

    /// Operands with commas between them. There may be none, even without a delimiter.
    #[inline]
    pub fn parse_operand_list(&mut self, delimiter: Delimiter) -> Result<OperandList> {
        if delimiter == Delimiter::None && self.peek() != b'%' {
            return Ok(OperandList::new());
        }
        parse_list(self, delimiter, Self::parse_operand)
    }

    /// The values that `operands` name, each of which must have its type among `types`.
    #[inline]
    pub fn resolve_all(&mut self, operands: &[UnresolvedOperand], types: &[Type]) -> Result<ValueList> {
        if operands.len() != types.len() {
            let position = operands.first().map_or(self.previous_end, |first| first.position);
            let (operands, types) = (counted(operands.len(), "operand"), counted(types.len(), "type"));
            return Err(self.error_at(position, format!("got {operands}, but {types}")));
        }
        operands.iter().zip(types).map(|(&operand, &ty)| self.resolve(operand, ty)).collect()
    }

    /// The values that `operands` name, which must all have the type `ty`.
    pub fn resolve_each(&mut self, operands: &[UnresolvedOperand], ty: Type) -> Result<ValueList> {
        operands.iter().map(|&operand| self.resolve(operand, ty)).collect()
    }

    /// `%a, %b : i32, f32`, or nothing.
    pub fn parse_typed_operands(&mut self) -> Result<ValueList> {
        let operands = self.parse_operand_list(Delimiter::None)?;
        if operands.is_empty() {
            return Ok(ValueList::new());
        }
        self.expect(":")?;
        let types = self.parse_type_list()?;
        self.resolve_all(&operands, &types)
    }

    /// `{a = 1}`, if it is next, into the properties and discardable attributes of `state`.
    #[inline]
    pub fn parse_attr_dict(&mut self, state: &mut OpState) -> Result {
        if self.at("{") { self.parse_attributes_into(state) } else { Ok(()) }
    }

    /// `attributes {a = 1}`, if it is next, into the properties and discardable attributes of `state`.
    #[inline]
    pub fn parse_attr_dict_with_keyword(&mut self, state: &mut OpState) -> Result {
        if self.eat("attributes") { self.parse_attributes_into(state) } else { Ok(()) }
    }

    fn parse_attributes_into(&mut self, state: &mut OpState) -> Result {
        for entry in self.parse_dictionary_entries()? {
            match self.property_slot(state.name, entry.name) {
                Some(slot) => state.properties[slot] = Some(entry.value),
                None => state.attributes.push(entry),
            }
        }
        Ok(())
    }

    /// `%name`, then `: type` and an optional dictionary if the flags ask for them, then an optional location.
    pub fn parse_argument(&mut self, with_type: bool, with_attributes: bool) -> Result<Argument> {
        let mut argument = Argument::new(self.values.parse_name(&mut self.parser)?, Type::NONE);
        if with_type {
            argument.ty = self.parse_colon_type()?;
        }
        if with_attributes {
            argument.attributes = self.parse_optional_dictionary()?;
        }
        argument.location = self.parse_trailing_location()?;
        Ok(argument)
    }

    /// An argument, if one is next.
    pub fn parse_optional_argument(&mut self, with_type: bool, with_attributes: bool) -> Result<Option<Argument>> {
        if self.peek() == b'%' { self.parse_argument(with_type, with_attributes).map(Some) } else { Ok(None) }
    }

    /// Arguments with commas between them. There may be none, even without a delimiter.
    pub fn parse_argument_list(
        &mut self,
        delimiter: Delimiter,
        with_types: bool,
        with_attributes: bool,
    ) -> Result<Vec<Argument>> {
        if delimiter == Delimiter::None && self.peek() != b'%' {
            return Ok(Vec::new());
        }
        self.parse_list(delimiter, |p| p.parse_argument(with_types, with_attributes))
    }

    /// `(%a = %x, %b = %y)`, as the arguments, which have no types yet, and their initial values.
    pub fn parse_assignment_list(&mut self) -> Result<(Vec<Argument>, OperandList)> {
        parse_list(self, Delimiter::Paren, |p: &mut Self| {
            let argument = p.parse_argument(false, false)?;
            p.expect("=")?;
            Ok((argument, p.parse_operand()?))
        })
    }

    /// Passes over `loc(...)` where there is nothing to locate, as in the declaration of a function.
    pub fn skip_optional_location(&mut self) -> Result {
        self.parse_trailing_location().map(drop)
    }
}

impl<'a> Deref for OpParser<'a> {
    type Target = Parser<'a>;

    #[inline]
    fn deref(&self) -> &Parser<'a> {
        &self.parser
    }
}

impl DerefMut for OpParser<'_> {
    #[inline]
    fn deref_mut(&mut self) -> &mut Self::Target {
        &mut self.parser
    }
}

impl<'a> Borrow<Parser<'a>> for OpParser<'a> {
    #[inline]
    fn borrow(&self) -> &Parser<'a> {
        self
    }
}

impl<'a> BorrowMut<Parser<'a>> for OpParser<'a> {
    #[inline]
    fn borrow_mut(&mut self) -> &mut Parser<'a> {
        self
    }
}

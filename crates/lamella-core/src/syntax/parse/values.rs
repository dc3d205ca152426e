//! The names of values.
//!
//! A name is visible from its definition to the end of its region, and cannot be shadowed. A use that comes first gets
//! a placeholder, which the next definition of that name replaces.

use bstr::ByteSlice;
use rustc_hash::FxHashMap;

use super::{OpParser, Parser};
use crate::support::counted;
use crate::{Diagnostic, Result, Type, Value, ValueDef};

/// A mention of a value, `%name` or `%name#1`, that still needs a type to become one.
#[derive(Clone, Copy, Debug)]
pub struct UnresolvedOperand {
    /// Where it is in the text.
    pub position: usize,
    slot: usize,
    number: u32,
}

impl UnresolvedOperand {
    /// What is equal for two mentions of the same value.
    pub(super) fn key(self) -> (usize, u32) {
        (self.slot, self.number)
    }
}

/// What a name stands for: a value, and the results that follow it if `count` is more than 1.
#[derive(Clone, Copy)]
struct Binding {
    first: Value,
    count: u32,
    position: usize,
}

#[derive(Clone, Copy)]
struct ForwardReference {
    placeholder: Value,
    /// The position of its first mention.
    position: usize,
    /// The index of its first entry in `ValueNames::held`, if it is still there.
    held_index: usize,
}

impl ForwardReference {
    /// Where an op that is still being read mentions it, if one does.
    fn held_position(self, held: &[(Value, usize)]) -> Option<usize> {
        held.get(self.held_index).filter(|entry| entry.0 == self.placeholder).map(|entry| entry.1)
    }
}

/// Every name has a slot. `%7` has slot 14, and other names take the odd slots in turn.
#[derive(Default)]
pub(super) struct ValueNames<'a> {
    /// The odd slots of the names that fit a word, and of the others.
    odd_slots: (FxHashMap<u64, usize>, FxHashMap<&'a [u8], usize>),
    /// The bindings of the even slots, and of the odd ones.
    bindings: [Vec<Option<Binding>>; 2],
    /// The slots that are bound, oldest first.
    bound: Vec<usize>,
    /// The values that are used but not yet defined.
    forward: FxHashMap<(usize, u32), ForwardReference>,
    /// The placeholders that are operands of the ops still being read, each with where it is mentioned.
    pub held: Vec<(Value, usize)>,
}

impl Parser<'_> {
    /// The number in `%7`, if such a name is next. `%07` is another name.
    #[inline(always)]
    fn parse_numbered_name(&mut self) -> Option<usize> {
        // A number far beyond what the text could define would make the table of bindings needlessly long.
        let (limit, first) = (self.text.len() / 16, self.position + 1);
        let digit = |position| Some(usize::from(self.byte_at(position).wrapping_sub(b'0'))).filter(|&digit| digit < 10);
        let (mut number, mut end) = (digit(first).filter(|_| self.peek() == b'%')?, first + 1);
        while let Some(digit) = digit(end) {
            (number, end) = (10 * number + digit, end + 1);
            if !(10..=limit).contains(&number) {
                return None;
            }
        }
        self.advance_to(end);
        Some(number)
    }
}

impl<'a> ValueNames<'a> {
    /// `%name`
    #[inline(always)]
    pub fn parse_name(&mut self, p: &mut Parser<'a>) -> Result<UnresolvedOperand> {
        let position = p.position;
        let slot = match p.parse_numbered_name() {
            Some(number) => 2 * number,
            None => self.parse_other_name(p)?,
        };
        Ok(UnresolvedOperand { position, slot, number: 0 })
    }

    /// Gives the name's slot, which is odd.
    #[inline(never)]
    fn parse_other_name(&mut self, p: &mut Parser<'a>) -> Result<usize> {
        let start = p.position + 1;
        let name = &p.parse_prefixed_name(b'%', "an SSA value such as '%name'")?.as_bytes()[1..];
        let (short, long) = &mut self.odd_slots;
        let next = 2 * (short.len() + long.len()) + 1;
        if name.len() > 8 {
            return Ok(*long.entry(name).or_insert(next));
        }
        let padded = || std::array::from_fn(|at| name.get(at).copied().unwrap_or(0));
        let word =
            u64::from_le_bytes(p.text[start..].first_chunk().copied().unwrap_or_else(padded)) << (64 - 8 * name.len());
        Ok(*short.entry(word.swap_bytes()).or_insert(next))
    }

    /// `%name` or `%name#1`
    #[inline(always)]
    pub fn parse_use(&mut self, p: &mut Parser<'a>) -> Result<UnresolvedOperand> {
        let mut operand = self.parse_name(p)?;
        if p.peek() == b'#' && p.byte_at(p.position + 1).is_ascii_digit() {
            p.seek(p.position + 1);
            operand.number = p.parse_unsigned("a result number")?;
        }
        Ok(operand)
    }

    #[inline]
    fn binding(&self, slot: usize) -> Option<Binding> {
        *self.bindings[slot % 2].get(slot / 2)?
    }

    /// A mark to give to [`Self::leave_scope`].
    pub fn enter_scope(&self) -> usize {
        self.bound.len()
    }

    pub fn leave_scope(&mut self, mark: usize) {
        for slot in self.bound.drain(mark..) {
            self.bindings[slot % 2][slot / 2] = None;
        }
    }
}

impl OpParser<'_> {
    /// The value that `operand` names, which must have the type `ty`.
    #[inline(always)]
    pub fn resolve(&mut self, operand: UnresolvedOperand, ty: Type) -> Result<Value> {
        match self.values.binding(operand.slot) {
            Some(binding) if operand.number == 0 && binding.first.ty(self.ir) == ty => Ok(binding.first),
            _ => self.resolve_other(operand, ty),
        }
    }

    fn resolve_other(&mut self, operand: UnresolvedOperand, ty: Type) -> Result<Value> {
        let (value, earlier) = match self.values.binding(operand.slot) {
            Some(binding) if operand.number == 0 => (binding.first, binding.position),
            Some(binding) => (self.later_result(operand, binding)?, binding.position),
            None => {
                let ValueNames { forward, held, .. } = &mut self.values;
                let reference = forward.entry(operand.key()).or_insert_with(|| ForwardReference {
                    placeholder: self.ir.create_placeholder(ty),
                    position: operand.position,
                    held_index: usize::MAX,
                });
                if reference.held_position(held).is_none() {
                    reference.held_index = held.len();
                    held.push((reference.placeholder, operand.position));
                }
                (reference.placeholder, reference.position)
            }
        };
        if value.ty(self.ir) == ty { Ok(value) } else { Err(self.type_mismatch(operand, ty, value, earlier)) }
    }

    fn later_result(&self, operand: UnresolvedOperand, binding: Binding) -> Result<Value> {
        match binding.first.def(self.ir) {
            ValueDef::Result(op, position) if operand.number < binding.count => {
                Ok(op.result(self.ir, position + operand.number as usize))
            }
            _ => {
                let (name, count) = (self.prefixed_name_at(operand.position), counted(binding.count as usize, "value"));
                let message = format!("invalid result number #{}: '{name}' names {count}", operand.number);
                Err(self.error_at(operand.position, message))
            }
        }
    }

    #[cold]
    fn type_mismatch(&self, here: UnresolvedOperand, ty: Type, other: Value, other_position: usize) -> Diagnostic {
        let (name, ty, other) = (self.prefixed_name_at(here.position), ty.display(self.cx), other.ty(self.ir));
        let message = format!("'{name}' has the type '{ty}' here, but '{}' before", other.display(self.cx));
        self.error_at(here.position, message).with_note(self.location_at(other_position), "it got its type here")
    }

    /// Makes `name` stand for `values` until the end of the current region.
    #[inline(always)]
    pub(super) fn define(&mut self, name: UnresolvedOperand, first: Value, count: u32) -> Result {
        if let Some(earlier) = self.values.binding(name.slot) {
            return Err(self.redefinition(name.position, earlier.position));
        }
        let bindings = &mut self.values.bindings[name.slot % 2];
        if bindings.len() <= name.slot / 2 {
            bindings.resize(name.slot / 2 + 64, None);
        }
        bindings[name.slot / 2] = Some(Binding { first, count, position: name.position });
        self.values.bound.push(name.slot);
        if self.values.forward.is_empty() { Ok(()) } else { self.replace_placeholders(name, first, count) }
    }

    #[cold]
    fn redefinition(&self, position: usize, earlier: usize) -> Diagnostic {
        let message = format!("redefinition of SSA value '{}'", self.prefixed_name_at(position));
        self.error_at(position, message).with_note(self.location_at(earlier), "previously defined here")
    }

    #[inline(never)]
    fn replace_placeholders(&mut self, name: UnresolvedOperand, first: Value, count: u32) -> Result {
        let binding = Binding { first, count, position: name.position };
        for operand in (0..count).map(|number| UnresolvedOperand { number, ..name }) {
            let Some(&reference) = self.values.forward.get(&operand.key()) else { continue };
            let ForwardReference { placeholder, position, .. } = reference;
            let value = if operand.number == 0 { first } else { self.later_result(operand, binding)? };
            if placeholder.ty(self.ir) != value.ty(self.ir) {
                return Err(self.type_mismatch(name, value.ty(self.ir), placeholder, position));
            }
            if let Some(mention) = reference.held_position(&self.values.held) {
                let message =
                    format!("'{}' is an operand of the op that it is defined inside", self.prefixed_name_at(mention));
                return Err(self
                    .error_at(mention, message)
                    .with_note(self.location_at(name.position), "it is defined here"));
            }
            self.values.forward.remove(&operand.key());
            self.ir.replace_all_uses(placeholder, value);
            self.ir.discard_placeholder(placeholder);
        }
        Ok(())
    }

    /// Where `name` is used although it is not defined yet, if it is.
    pub(super) fn early_use(&self, name: UnresolvedOperand) -> Option<usize> {
        self.values.forward.get(&name.key()).map(|reference| reference.position)
    }

    /// Fails if a value was used and never defined.
    pub(super) fn check_all_defined(&self) -> Result {
        self.values.forward.values().map(|reference| reference.position).min().map_or(Ok(()), |position| {
            Err(self.error_at(position, format!("use of undeclared SSA value '{}'", self.prefixed_name_at(position))))
        })
    }

    /// Frees the placeholders that no op came to use.
    pub(super) fn discard_placeholders(&mut self) {
        for (_, reference) in self.values.forward.drain() {
            self.ir.discard_placeholder(reference.placeholder);
        }
    }
}

//! Ops: their results, their names and the generic form.

use std::mem;

use bstr::ByteSlice;

use super::locations::TrailingLocation;
use super::op_parser::Located;
use super::parser::parse_list;
use super::{Delimiter, OpParser, UnresolvedOperand};
use crate::model::AttributeForm;
use crate::support::{counted, did_you_mean};
use crate::{Block, Diagnostic, Identifier, InsertPoint, Op, OpName, OpState, Result, Type, TypeList};

/// `%name`, or `%name:2` for a group of results.
type ResultName = (UnresolvedOperand, u32);

impl OpParser<'_> {
    /// Reads an op onto the end of `block`.
    pub(super) fn parse_op_into(&mut self, block: Block) -> Result {
        let (start, mut first, mut others, mut named_count) = (self.position, None, Vec::new(), 0);
        if self.peek() == b'%' {
            first = Some(self.parse_result_name(&mut named_count)?);
            while self.eat(",") {
                others.push(self.parse_result_name(&mut named_count)?);
            }
            self.expect("=")?;
        }
        let op = self.parse_op_after_results(named_count, block)?;
        match self.parse_trailing_location()? {
            Some(TrailingLocation::Known(location)) => self.ir.set_location(op, location),
            Some(TrailingLocation::Deferred(alias)) => self.deferred_locations.push((Located::Op(op), alias)),
            None => {}
        }

        let Some((name, mut next)) = first else { return Ok(()) };
        let count = op.results(self.ir).len();
        if named_count != count {
            let (name, count) = (op.name(self.ir).text(self.cx), counted(count, "result"));
            return Err(self.error_at(start, format!("'{name}' has {count}, but the SSA names bind {named_count}")));
        }
        self.define(name, op.result(self.ir, 0), next)?;
        for (name, count) in others {
            self.define(name, op.result(self.ir, next as usize), count)?;
            next += count;
        }
        Ok(())
    }

    /// Adds to `total` how many results the name stands for.
    #[inline(always)]
    fn parse_result_name(&mut self, total: &mut usize) -> Result<ResultName> {
        let name = self.values.parse_name(&mut self.parser)?;
        match if self.eat(":") { self.parse_unsigned("a number of results")? } else { 1 } {
            0 => Err(self.error_at(name.position, "a result group must have at least one result")),
            count => {
                *total += count as usize;
                Ok((name, count))
            }
        }
    }

    /// Reads an op from its name on, onto the end of `block`. Regions that it does not take are freed.
    #[inline]
    fn parse_op_after_results(&mut self, result_count: usize, block: Block) -> Result<Op> {
        let (location, is_generic) = (self.location(), self.peek() == b'"');
        let name = if is_generic { self.parse_generic_name()? } else { self.parse_custom_name()? };
        let mut state = OpState::new(self.cx, name, location);
        let (first_region, outer_count) = (self.open_regions.len(), mem::replace(&mut self.result_count, result_count));
        let outer_held = self.values.held.len();
        let parsed = if is_generic { self.parse_generic_rest(&mut state) } else { self.parse_custom_rest(&mut state) };
        self.result_count = outer_count;
        self.values.held.truncate(outer_held);
        let op = parsed.map(|()| self.ir.create_op_at(&mut state, InsertPoint::End(block)));
        if op.is_err() || self.open_regions.len() > first_region {
            for region in self.open_regions.drain(first_region..).chain(state.regions) {
                if region.is_live(self.ir) && region.parent_op(self.ir).is_none() {
                    self.ir.clear_region(region);
                }
            }
        }
        op
    }

    /// The name of a registered op, without quotes. One without a dot belongs to the default dialect.
    #[inline]
    pub fn parse_custom_name(&mut self) -> Result<OpName> {
        let word = self.word();
        let name = match self.op_names.get(word) {
            Some(&name) if name.is_registered(self.cx) => name,
            _ => self.look_up_custom_name()?,
        };
        self.parser.advance_to(self.parser.position + word.len());
        Ok(name)
    }

    fn look_up_custom_name(&mut self) -> Result<OpName> {
        let (cx, word, dialect) = (self.cx, self.word(), self.default_dialect);
        if word.is_empty() {
            return Err(self.expected("an operation name"));
        }
        let name = if word.contains(&b'.') {
            *self.op_names.entry(word).or_insert_with(|| OpName::new(cx, &word.to_str_lossy()))
        } else {
            let dot = if dialect.is_empty() { "" } else { "." };
            let full_name = || OpName::new(cx, &format!("{dialect}{dot}{}", word.as_bstr()));
            *self.short_op_names.entry((dialect, word)).or_insert_with(full_name)
        };
        if name.is_registered(cx) { Ok(name) } else { Err(self.unknown_op(name)) }
    }

    #[cold]
    fn unknown_op(&self, name: OpName) -> Diagnostic {
        let (cx, written) = (self.cx, self.word().to_str_lossy());
        if Type::parse(cx, &written).is_ok() {
            return self
                .error(format!("expected an operation name, but found the type '{written}'; is a ':' missing?"));
        }
        let dialects = cx.available_dialects();
        let registered = OpName::all(cx).filter(|name| name.is_registered(cx)).map(|name| name.text(cx));
        let all: Vec<&str> =
            dialects.iter().flat_map(|dialect| dialect.ops()).map(|model| &*model.name).chain(registered).collect();
        let with_prefix = all.iter().copied().find(|full| full.split_once('.').is_some_and(|(_, op)| op == written));
        let mut hint = did_you_mean(with_prefix.unwrap_or(name.text(cx)), all);
        if hint.is_empty() && written.contains('.') && name.dialect(cx).is_none() {
            hint = format!(": there is no dialect '{}', so its ops need the generic form", name.dialect_name(cx));
        }
        self.error(format!("custom op '{written}' is unknown{hint}"))
    }

    #[inline]
    fn parse_custom_rest(&mut self, state: &mut OpState) -> Result {
        let (cx, name) = (self.cx, state.name);
        let model = name.model(cx);
        let outer = mem::replace(&mut self.default_dialect, model.default_dialect.as_deref().unwrap_or_default());
        let refuse = |reason: &str| Diagnostic::error(state.location, format!("'{}' {reason}", model.name));
        let parsed = match &model.hooks.parse {
            Some(parse) => parse(self, state),
            None => match name.format(cx) {
                Some(Ok(format)) => format.parse(model, self, state),
                Some(Err(reason)) => Err(refuse(&format!("has an invalid assembly format: {reason}"))),
                None => Err(refuse("has no custom form; write it in generic form")),
            },
        };
        self.default_dialect = outer;
        parsed
    }

    fn parse_generic_name(&mut self) -> Result<OpName> {
        let (cx, start, text) = (self.cx, self.position, self.parse_string()?);
        let spelling = &self.text[start..self.previous_end];
        if let Some(&name) = self.op_names.get(spelling) {
            return Ok(name);
        }
        let name = match text.to_str() {
            Ok(text) if !text.is_empty() && !text.contains('\0') => OpName::new(cx, text),
            _ => return Err(self.error_at(start, "an operation name must be UTF-8, not empty and without NUL")),
        };
        if !name.is_registered(cx) && !cx.allows_unregistered_dialects() && name.dialect(cx).is_none() {
            let message = format!(
                "operation '{}' belongs to an unregistered dialect; to keep it as it is, pass \
                 --allow-unregistered-dialect or set the context's allow_unregistered_dialects",
                name.text(cx)
            );
            return Err(self.error_at(start, message));
        }
        self.op_names.insert(spelling, name);
        Ok(name)
    }

    /// All of the generic form that follows the op's name.
    pub fn parse_generic_rest(&mut self, state: &mut OpState) -> Result {
        let operands = self.parse_operand_list(Delimiter::Paren)?;
        if self.eat("[") {
            state.successors = parse_list(self, Delimiter::None, Self::parse_successor)?;
            self.expect("]")?;
        }
        if self.at("<") {
            self.parse_properties(state)?;
        }
        if self.eat("(") {
            state.regions = parse_list(self, Delimiter::None, |p: &mut Self| p.parse_region(&[]))?;
            self.expect(")")?;
        }
        if self.at("{") {
            // What is written as a property wins over an attribute of the same name.
            let properties = state.properties.clone();
            self.parse_attr_dict(state)?;
            state.properties.iter_mut().zip(properties).for_each(|(slot, written)| *slot = written.or(*slot));
        }
        self.expect(":")?;
        let position = self.position;
        let (inputs, results) = self.parse_signature()?;
        if inputs.len() != operands.len() {
            let message = format!("expected {}, but got {}", counted(operands.len(), "operand type"), inputs.len());
            return Err(self.error_at(position, message));
        }
        state.operands = self.resolve_all(&operands, &inputs)?;
        state.result_types = results;
        Ok(())
    }

    /// The inputs and results of a function type, or of an alias for one.
    #[inline]
    pub fn parse_signature(&mut self) -> Result<(TypeList, TypeList)> {
        if self.at("(") {
            return self.parse_function_type();
        }
        let (position, ty) = (self.position, self.parse_type()?);
        let parts = ty.as_function(self.cx).map(|(inputs, results)| (inputs.into(), results.into()));
        parts.ok_or_else(|| {
            self.error_at(position, format!("expected a function type, but got '{}'", ty.display(self.cx)))
        })
    }

    /// `<{name = value}>`
    pub fn parse_properties(&mut self, state: &mut OpState) -> Result {
        let (cx, position) = (self.cx, self.position);
        self.expect("<")?;
        if !state.name.is_registered(cx) {
            state.opaque_properties = Some(self.parse_attribute()?);
            return self.expect(">");
        }
        let entries = match self.at("{") {
            true => self.parse_dictionary_entries()?,
            false => (self.parse_attribute()?.as_dictionary(cx).map(Into::into))
                .ok_or_else(|| self.error_at(position, "the properties of a registered op must be a dictionary"))?,
        };
        for entry in entries {
            let Some(slot) = self.property_slot(state.name, entry.name) else {
                // It may come from a newer version of the dialect, so it is neither refused nor lost.
                state.attributes.push(entry);
                continue;
            };
            let constraint = &state.name.model(cx).properties[slot].constraint;
            if matches!(constraint.form, AttributeForm::Enum(_) | AttributeForm::Defined(_))
                && !constraint.admits(cx, entry.value)
            {
                let (name, summary, found) = (entry.name.text(cx), &constraint.summary, entry.value.display(cx));
                return Err(self.error_at(position, format!("expected '{name}' to be {summary}, but got {found}")));
            }
            state.properties[slot] = Some(entry.value);
        }
        self.expect(">")
    }

    /// The slot of the property `name`. Segment sizes are also known by the names that older files have for them.
    #[inline]
    pub(super) fn property_slot(&self, op: OpName, name: Identifier) -> Option<usize> {
        let slot = op.property_names(self.cx).iter().position(|&known| known == name);
        slot.or_else(|| match name.text(self.cx).as_bytes() {
            b"operand_segment_sizes" => op.model(self.cx).segments.operands,
            b"result_segment_sizes" => op.model(self.cx).segments.results,
            _ => None,
        })
    }
}

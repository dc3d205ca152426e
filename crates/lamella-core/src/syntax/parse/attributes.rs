//! Builtin attributes, apart from elements and locations.

use std::collections::hash_map::Entry;

use rustc_hash::FxHashSet;
use smallvec::SmallVec;

use super::parser::parse_list;
use super::{Delimiter, Parser};
use crate::types::Shape;
use crate::{Attribute, AttributeData, Identifier, NamedAttribute, Result, Type};

impl Parser<'_> {
    /// An attribute.
    #[inline]
    pub fn parse_attribute(&mut self) -> Result<Attribute> {
        self.parse_attribute_with(None)?.ok_or_else(|| self.expected("an attribute"))
    }

    /// An attribute, if one is next.
    #[inline]
    pub fn parse_optional_attribute(&mut self) -> Result<Option<Attribute>> {
        self.parse_attribute_with(None)
    }

    /// An attribute without the ` : type` that it would end in: `ty` stands for that.
    #[inline]
    pub fn parse_attribute_of_type(&mut self, ty: Type) -> Result<Attribute> {
        self.parse_attribute_with(Some(ty))?.ok_or_else(|| self.expected("an attribute"))
    }

    fn parse_attribute_with(&mut self, ty: Option<Type>) -> Result<Option<Attribute>> {
        let cx = self.cx;
        let data = match self.peek() {
            b'0'..=b'9' | b'-' if self.at_number() => self.parse_number_attribute(ty)?,
            b'"' => {
                let text = Identifier::new(cx, self.parse_string()?);
                AttributeData::String { text, ty: self.parse_type_suffix(ty)?.unwrap_or(Type::NONE) }
            }
            b'[' => AttributeData::Array(self.nested(|p| parse_list(p, Delimiter::Square, Self::parse_attribute))?),
            b'{' => return Ok(Some(Attribute::dictionary(cx, self.nested(Self::parse_dictionary_entries)?))),
            b'#' => return self.parse_extended_attribute(ty).map(Some),
            b'@' => self.parse_symbol_ref()?,
            _ => return self.parse_keyword_attribute(ty),
        };
        Ok(Some(Attribute::new(cx, data)))
    }

    fn parse_keyword_attribute(&mut self, ty: Option<Type>) -> Result<Option<Attribute>> {
        type Rule<'a> = fn(&mut Parser<'a>, Option<Type>) -> Result<Attribute>;
        let word = self.word();
        let rule: Rule<'_> = match word {
            b"true" => |_, _| Ok(Attribute::TRUE),
            b"false" => |_, _| Ok(Attribute::FALSE),
            b"unit" => |_, _| Ok(Attribute::UNIT),
            b"affine_map" => |p, _| Ok(Attribute::affine_map(p.cx, p.in_angles(Parser::parse_affine_map)?)),
            b"affine_set" => |p, _| Ok(Attribute::integer_set(p.cx, p.in_angles(Parser::parse_integer_set)?)),
            b"array" => |p, _| p.in_angles(Parser::parse_dense_array_body),
            b"strided" => |p, _| p.in_angles(Parser::parse_strided_body),
            b"dense" => Parser::parse_dense,
            b"dense_resource" => Parser::parse_dense_resource,
            b"sparse" => Parser::parse_sparse,
            b"distinct" => Parser::parse_distinct,
            b"loc" => |p, _| Ok(Attribute::new(p.cx, AttributeData::Location(p.parse_location_in_parens()?))),
            _ => return Ok(self.parse_optional_type()?.map(|ty| Attribute::of_type(self.cx, ty))),
        };
        self.advance_to(self.position + word.len());
        self.nested(|p| rule(p, ty)).map(Some)
    }

    /// `<body>`
    pub(super) fn in_angles<T>(&mut self, body: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        self.expect("<")?;
        let parsed = body(self)?;
        self.expect(">").map(|()| parsed)
    }

    /// The type that is `known`, or else the one after a colon, if there is one.
    #[inline]
    fn parse_type_suffix(&mut self, known: Option<Type>) -> Result<Option<Type>> {
        if known.is_none() && self.eat(":") { self.parse_type().map(Some) } else { Ok(known) }
    }

    #[inline]
    fn parse_number_attribute(&mut self, ty: Option<Type>) -> Result<AttributeData> {
        let number = self.parse_number()?;
        let ty = self.parse_type_suffix(ty)?.unwrap_or(if number.is_float { Type::F64 } else { Type::I64 });
        Ok(match ty.float_format() {
            Some(format) => AttributeData::Float(self.float_value(number, format)?),
            None => AttributeData::Integer { ty, value: self.integer_value(number, ty)? },
        })
    }

    fn parse_symbol_ref(&mut self) -> Result<AttributeData> {
        let (root, mut nested) = (self.parse_symbol_name()?, SmallVec::new());
        while self.eat("::") {
            nested.push(self.parse_symbol_name()?);
        }
        Ok(AttributeData::SymbolRef { root, nested })
    }

    /// The entries of `{a = 1, b}`, in the order of the text.
    pub fn parse_dictionary_entries(&mut self) -> Result<SmallVec<NamedAttribute, 4>> {
        /// Past this many entries, a set finds repeats faster than a scan.
        const FEW: usize = 16;
        let (mut entries, mut later_names) = (SmallVec::<NamedAttribute, 4>::new(), FxHashSet::default());
        self.parse_list(Delimiter::Braces, |p| {
            let (position, text) = (p.position, p.parse_keyword_or_string()?);
            let name = Identifier::new(p.cx, &text);
            if text.is_empty() {
                return Err(p.error_at(position, "an attribute's name cannot be empty"));
            } else if entries.iter().take(FEW).any(|entry| entry.name == name)
                || entries.len() >= FEW && !later_names.insert(name)
            {
                return Err(p.error_at(position, format!("duplicate key '{}' in a dictionary", name.text(p.cx))));
            }
            p.cx.dialect_of_attribute(name);
            let value = if p.eat("=") { p.parse_attribute()? } else { Attribute::UNIT };
            entries.push(NamedAttribute { name, value });
            Ok(())
        })?;
        Ok(entries)
    }

    /// `{a = 1, b}`, or an empty dictionary if none is next.
    pub fn parse_optional_dictionary(&mut self) -> Result<Attribute> {
        if self.at("{") { self.parse_attribute() } else { Ok(Attribute::EMPTY_DICTIONARY) }
    }

    fn parse_strided_body(&mut self) -> Result<Attribute> {
        let strides: Shape = parse_list(self, Delimiter::Square, Self::parse_i64_or_dynamic)?;
        let mut offset = 0;
        if self.eat(",") {
            self.expect("offset")?;
            self.expect(":")?;
            offset = self.parse_i64_or_dynamic()?;
        }
        Ok(Attribute::strided_layout(self.cx, offset, &strides))
    }

    /// `[7]<referenced>`. Within one file, the same number means the same attribute.
    fn parse_distinct(&mut self, ty: Option<Type>) -> Result<Attribute> {
        let (cx, position) = (self.cx, self.position);
        self.expect("[")?;
        let number = self.parse_unsigned("the number of a distinct attribute")?;
        self.expect("]")?;
        let referenced = self.in_angles(|p| p.parse_attribute_with(ty))?.unwrap_or(Attribute::UNIT);
        let known = match self.references.distinct_attributes.entry(number) {
            Entry::Vacant(entry) => return Ok(*entry.insert(Attribute::distinct(cx, referenced))),
            Entry::Occupied(entry) => *entry.get(),
        };
        match *known.data(cx) {
            AttributeData::Distinct { referenced: earlier, .. } if earlier != referenced => {
                Err(self.error_at(position, format!("distinct[{number}] already refers to {}", earlier.display(cx))))
            }
            _ => Ok(known),
        }
    }
}

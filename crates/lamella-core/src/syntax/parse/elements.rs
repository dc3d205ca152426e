//! Dense arrays, and dense, sparse and resource elements.
//!
//! A literal comes before its type. It is skipped at first and read once the type is known, straight into bytes.

use memchr::memchr3;

use super::{Delimiter, Parser};
use crate::attributes::{Resource, storage_bytes};
use crate::types::Shape;
use crate::{Attribute, AttributeData, Identifier, Result, Type};

/// The elements of a literal, before they have a shaped type.
struct Literal {
    position: usize,
    element: Type,
    /// The bytes that each element takes, or `None` if they are strings.
    stride: Option<usize>,
    bytes: Vec<u8>,
    strings: Vec<Identifier>,
    /// The lengths of its nested lists, if it has any.
    shape: Option<Shape>,
    is_hex: bool,
}

impl Parser<'_> {
    /// `i32: 1, 2`
    pub(super) fn parse_dense_array_body(&mut self) -> Result<Attribute> {
        let (cx, position, element) = (self.cx, self.position, self.parse_type()?);
        let is_allowed = |width: u32| element == Type::I1 || width > 0 && width.is_multiple_of(8);
        if element == Type::INDEX || !element.bit_width(cx).is_some_and(is_allowed) {
            let message = format!(
                "the element type of an array must be i1, or an integer or float type whose \
                  width is a multiple of 8, but got '{}'",
                element.display(cx)
            );
            return Err(self.error_at(position, message));
        } else if self.at(">") {
            return Ok(Attribute::dense_array(cx, element, Vec::new()));
        }
        self.expect(":")?;
        if element == Type::I1 && self.at_number() {
            return Err(self.error(&*self.expected("'true' or 'false' as an element of type 'i1'").message));
        }
        self.parse_dense_array(element, Delimiter::None)
    }

    /// A list of numbers of the integer or float type `element`, as a dense array.
    pub fn parse_dense_array(&mut self, element: Type, delimiter: Delimiter) -> Result<Attribute> {
        let (stride, mut bytes) = (storage_bytes(self.cx, element).unwrap_or(8), Vec::new());
        self.parse_list(delimiter, |p| p.parse_scalar(element, stride, &mut bytes))?;
        Ok(Attribute::dense_array(self.cx, element, bytes))
    }

    #[inline]
    fn parse_scalar(&mut self, ty: Type, stride: usize, bytes: &mut Vec<u8>) -> Result {
        let end = bytes.len() + stride;
        if let Some(format) = ty.float_format() {
            bytes.extend(self.parse_float(format)?.to_bits().to_le_bytes());
        } else if self.at_number() {
            self.parse_integer(ty)?.write_le_bytes(bytes);
        } else if ty.integer_width(self.cx) == Some(1) && matches!(self.word(), b"true" | b"false") {
            bytes.push((self.parse_keyword()? == "true").into());
        } else {
            return Err(self.error(&*self.expected(format_args!("a value of type '{}'", ty.display(self.cx))).message));
        }
        bytes.resize(end, 0);
        Ok(())
    }

    /// `<[1, 2]> : tensor<2xi32>`
    pub(super) fn parse_dense(&mut self, ty: Option<Type>) -> Result<Attribute> {
        self.parse_elements(ty, |p, ty| {
            let literal = p.parse_literal(ty.element_or_self(p.cx))?;
            p.finish_literal(literal, ty)
        })
    }

    /// `<[[0, 1]], [5]> : tensor<2x2xi32>`
    pub(super) fn parse_sparse(&mut self, ty: Option<Type>) -> Result<Attribute> {
        self.parse_elements(ty, |p, ty| {
            let (cx, position) = (p.cx, p.position);
            let (element, count) = (ty.element_or_self(cx), i64::from(!p.at(">")));
            let indices = p.parse_literal(Type::I64)?;
            if count > 0 {
                p.expect(",")?;
            }
            let values = p.parse_literal(element)?;
            let index_shape = indices.shape.clone().unwrap_or([count, ty.dims(cx).len() as i64].into());
            let value_shape = values.shape.clone().unwrap_or([index_shape[0]].into());
            let indices = p.finish_literal(indices, Type::tensor(cx, &index_shape, Type::I64))?;
            let values = p.finish_literal(values, Type::tensor(cx, &value_shape, element))?;
            Attribute::sparse(cx, ty, indices, values).map_err(|reason| p.error_at(position, reason))
        })
    }

    /// `<name> : tensor<2xi32>`
    pub(super) fn parse_dense_resource(&mut self, ty: Option<Type>) -> Result<Attribute> {
        let resource = self.in_angles(Self::parse_resource_name)?;
        let ty = ty.map_or_else(|| self.parse_colon_type(), Ok)?;
        if !ty.is_shaped(self.cx) {
            let message = format!("a dense resource needs a shaped type, but got '{}'", ty.display(self.cx));
            return Err(self.error_at(self.previous_end, message));
        }
        Ok(Attribute::new(self.cx, AttributeData::DenseResource { ty, resource }))
    }

    /// The resource that this file calls by the next name.
    pub(super) fn parse_resource_name(&mut self) -> Result<Resource> {
        let name = Identifier::new(self.cx, self.parse_keyword_or_string()?);
        Ok(self.resource_named(name))
    }

    /// The resource that this file calls `name`.
    pub(super) fn resource_named(&mut self, name: Identifier) -> Resource {
        *self.references.resources.entry(name).or_insert_with(|| Resource::new(self.cx, name, None))
    }

    /// `<body> : type`, with the type read first unless it is `known`.
    fn parse_elements(
        &mut self,
        known: Option<Type>,
        body: impl FnOnce(&mut Self, Type) -> Result<Attribute>,
    ) -> Result<Attribute> {
        let start = self.position;
        self.expect("<")?;
        let body_start = self.previous_end;
        self.skip_literals()?;
        let ty = known.map_or_else(|| self.parse_colon_type(), Ok)?;
        let end = self.previous_end;
        if !ty.has_static_shape(self.cx) {
            let message = format!(
                "an elements literal needs a shaped type with a static shape, but got '{}'",
                ty.display(self.cx)
            );
            return Err(self.error_at(start, message));
        }
        self.advance_to(body_start);
        let attribute = body(self, ty)?;
        self.expect(">")?;
        self.advance_to(end);
        Ok(attribute)
    }

    /// Moves past the next `>` that is in no string or comment.
    fn skip_literals(&mut self) -> Result {
        let start = self.position;
        while let Some(offset) = memchr3(b'>', b'"', b'/', &self.text[self.position..]) {
            let at = self.position + offset;
            match self.text[at..] {
                [b'"', ..] => self.advance_to(self.scan_string(at)?.0),
                [b'/', b'/', ..] => self.advance_to(at),
                [b'>', ..] => {
                    self.advance_to(at + 1);
                    return Ok(());
                }
                _ => break,
            }
        }
        Err(self.error_at(start, "expected '>' to end the elements literal"))
    }

    fn parse_literal(&mut self, element: Type) -> Result<Literal> {
        let (position, stride) = (self.position, storage_bytes(self.cx, element));
        let is_hex = stride.is_some() && self.peek() == b'"';
        let mut literal = Literal { position, element, stride, bytes: vec![], strings: vec![], shape: None, is_hex };
        if is_hex {
            literal.bytes = self.parse_hex_string(|digits| faster_hex::hex_decode_vec(digits).ok())?;
        } else if self.peek() == b'(' && element.complex_element(self.cx).is_none() {
            self.parse_flat_elements(&mut literal)?;
        } else if !self.at(">") {
            let mut shape = self.parse_nested_elements(&mut literal)?;
            shape.reverse();
            literal.shape = Some(shape).filter(|shape| !shape.is_empty());
        }
        Ok(literal)
    }

    /// An element, or a list in parentheses. Unlike brackets, they group elements without stating a shape.
    fn parse_flat_elements(&mut self, literal: &mut Literal) -> Result {
        if self.peek() != b'(' {
            return self.parse_element(literal);
        }
        self.nested(|p| p.parse_list(Delimiter::Paren, |p| p.parse_flat_elements(literal))).map(drop)
    }

    /// An element or a list, and its shape from the innermost dimension out.
    fn parse_nested_elements(&mut self, literal: &mut Literal) -> Result<Shape> {
        if self.peek() != b'[' {
            return self.parse_element(literal).map(|()| Shape::new());
        }
        let mut inner = None;
        let item = |p: &mut Self| {
            let (position, shape) = (p.position, p.parse_nested_elements(literal)?);
            match &inner {
                None => inner = Some(shape),
                Some(first) if *first == shape => {}
                Some(_) => return Err(p.error_at(position, "the elements of this list do not all have the same shape")),
            }
            Ok(())
        };
        let length = self.nested(|p| p.parse_list(Delimiter::Square, item))?.len();
        let mut shape = inner.unwrap_or_default();
        shape.push(length as i64);
        Ok(shape)
    }

    #[inline]
    fn parse_element(&mut self, literal: &mut Literal) -> Result {
        let Some(stride) = literal.stride else {
            literal.strings.push(Identifier::new(self.cx, self.parse_string()?));
            return Ok(());
        };
        let Some(part) = literal.element.complex_element(self.cx) else {
            return self.parse_scalar(literal.element, stride, &mut literal.bytes);
        };
        for separator in ["(", ","] {
            self.expect(separator)?;
            self.parse_scalar(part, stride / 2, &mut literal.bytes)?;
        }
        self.expect(")")
    }

    fn finish_literal(&self, literal: Literal, ty: Type) -> Result<Attribute> {
        let (cx, Literal { position, stride, bytes, strings, shape, is_hex, .. }) = (self.cx, literal);
        let made = match shape {
            Some(shape) if *shape != *ty.dims(cx) => {
                Err(format!("the literal has the shape {shape:?}, but its type is '{}'", ty.display(cx)))
            }
            _ if is_hex => Attribute::dense_from_file_bytes(cx, ty, bytes).map_err(String::from),
            _ if bytes.is_empty() && strings.is_empty() && ty.element_count(cx) != Some(0) => {
                Err(format!("the literal has no elements, but its type is '{}'", ty.display(cx)))
            }
            _ if stride.is_some() => Attribute::dense_from_bytes(cx, ty, bytes).map_err(String::from),
            _ if strings.len() > 1 && ty.element_count(cx) != Some(strings.len() as i64) => {
                Err(format!("the literal has {} elements, but its type is '{}'", strings.len(), ty.display(cx)))
            }
            _ => Ok(Attribute::dense_strings(cx, ty, strings)),
        };
        made.map_err(|reason| self.error_at(position, reason))
    }

    /// The bytes that `"0x1234"` spells.
    pub(super) fn parse_hex_string<T>(&mut self, decode: impl FnOnce(&[u8]) -> Option<T>) -> Result<T> {
        let (position, text) = (self.position, self.parse_string()?);
        let decoded = text.strip_prefix(b"0x").and_then(decode);
        decoded.ok_or_else(|| self.error_at(position, "expected a string of '0x' and pairs of hexadecimal digits"))
    }
}

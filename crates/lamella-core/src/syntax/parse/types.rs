//! Builtin types.

use bstr::ByteSlice;
use lamella_numbers::FloatFormat;
use smallvec::SmallVec;

use super::parser::parse_list;
use super::{Delimiter, Parser};
use crate::types::{MAX_INTEGER_WIDTH, Shape, Signedness};
use crate::{AttributeData, DYNAMIC, Result, Type, TypeData, TypeList};

impl<'a> Parser<'a> {
    /// A type.
    #[inline]
    pub fn parse_type(&mut self) -> Result<Type> {
        self.parse_optional_type()?.ok_or_else(|| self.expected("a type"))
    }

    /// A type, if one is next.
    pub fn parse_optional_type(&mut self) -> Result<Option<Type>> {
        let word = self.word();
        let ty = match word {
            b"index" => Type::INDEX,
            b"i1" => Type::I1,
            b"i32" => Type::I32,
            b"i64" => Type::I64,
            b"f32" => Type::F32,
            b"f64" => Type::F64,
            b"none" => Type::NONE,
            b"tensor" => return self.parse_container(word, Self::parse_tensor_body),
            b"memref" => return self.parse_container(word, Self::parse_memref_body),
            b"vector" => return self.parse_container(word, Self::parse_vector_body),
            b"complex" => return self.parse_container(word, |p| p.parse_type().map(TypeData::Complex)),
            b"tuple" => return self.parse_container(word, Self::parse_tuple_body),
            [] if self.peek() == b'!' => return self.parse_extended_type().map(Some),
            [] if self.peek() == b'(' => {
                let (inputs, results) = self.nested(Self::parse_function_type)?;
                return Ok(Some(Type::new(self.cx, TypeData::Function { inputs, results })));
            }
            _ => match self.scalar_type(word)? {
                Some(ty) => ty,
                None => return Ok(None),
            },
        };
        self.advance_to(self.position + word.len());
        Ok(Some(ty))
    }

    /// The integer or float type that `word` names.
    fn scalar_type(&self, word: &[u8]) -> Result<Option<Type>> {
        let (signedness, digits) = match word {
            [b'i', digits @ ..] => (Signedness::Signless, digits),
            [b's', b'i', digits @ ..] => (Signedness::Signed, digits),
            [b'u', b'i', digits @ ..] => (Signedness::Unsigned, digits),
            _ => return Ok(word.to_str().ok().and_then(FloatFormat::from_keyword).map(Type::float)),
        };
        if digits.is_empty() || !digits.iter().all(u8::is_ascii_digit) {
            return Ok(None);
        }
        match digits.to_str_lossy().parse() {
            Ok(width @ ..=MAX_INTEGER_WIDTH) => Ok(Some(Type::new(self.cx, TypeData::Integer { width, signedness }))),
            _ => Err(self.error(format!("integer bitwidth is limited to {MAX_INTEGER_WIDTH} bits"))),
        }
    }

    /// `keyword<body>`
    fn parse_container(&mut self, keyword: &[u8], body: fn(&mut Self) -> Result<TypeData>) -> Result<Option<Type>> {
        let start = self.position;
        let parsed = self.remembering(
            start + keyword.len(),
            |p| &mut p.known_types,
            |p| {
                p.advance_to(start + keyword.len());
                p.expect("<")?;
                let data = p.nested(body)?;
                p.expect(">")?;
                Type::checked(p.cx, data).map_err(|reason| p.error_at(start, reason))
            },
        );
        parsed.map(Some)
    }

    fn parse_tuple_body(&mut self) -> Result<TypeData> {
        Ok(TypeData::Tuple(if self.at(">") { TypeList::new() } else { self.parse_type_list()? }))
    }

    fn parse_vector_body(&mut self) -> Result<TypeData> {
        let (mut shape, mut scalable) = (Shape::new(), SmallVec::new());
        while matches!(self.peek(), b'0'..=b'9' | b'[') {
            let is_scalable = self.eat("[");
            shape.push(self.parse_dimension()?);
            scalable.push(is_scalable);
            if is_scalable {
                self.expect("]")?;
            }
            self.expect_x()?;
        }
        Ok(TypeData::Vector { shape, scalable, element: self.parse_type()? })
    }

    fn parse_tensor_body(&mut self) -> Result<TypeData> {
        let (shape, element) = (self.parse_optional_rank()?, self.parse_type()?);
        let encoding = if self.eat(",") { self.parse_optional_attribute()? } else { None };
        match (shape, encoding) {
            (Some(shape), _) => Ok(TypeData::Tensor { shape, element, encoding }),
            (None, None) => Ok(TypeData::UnrankedTensor { element }),
            (None, Some(_)) => Err(self.error("an unranked tensor cannot have an encoding")),
        }
    }

    fn parse_memref_body(&mut self) -> Result<TypeData> {
        let (shape, element) = (self.parse_optional_rank()?, self.parse_type()?);
        let (mut layout, mut memory_space) = (None, None);
        while self.eat(",") {
            let (position, attribute) = (self.position, self.parse_attribute()?);
            let is_layout =
                matches!(attribute.data(self.cx), AttributeData::AffineMap(_) | AttributeData::StridedLayout { .. });
            if memory_space.is_some() {
                return Err(self.error_at(position, "nothing may follow the memory space of a memref"));
            } else if is_layout && shape.is_none() {
                return Err(self.error_at(position, "an unranked memref cannot have a layout"));
            }
            *(if is_layout { &mut layout } else { &mut memory_space }) = Some(attribute);
        }
        Ok(match shape {
            Some(shape) => TypeData::MemRef { shape, element, layout, memory_space },
            None => TypeData::UnrankedMemRef { element, memory_space },
        })
    }

    /// `4x?x`, or `*x` for no rank.
    fn parse_optional_rank(&mut self) -> Result<Option<Shape>> {
        if self.eat("*") { self.expect_x().map(|()| None) } else { self.parse_leading_dimensions().map(Some) }
    }

    /// Any number of sizes that are each followed by an `x`, as before an element type: `4x?x`.
    pub fn parse_leading_dimensions(&mut self) -> Result<Shape> {
        let mut shape = Shape::new();
        while self.at_dimension() {
            shape.push(self.parse_dimension()?);
            self.expect_x()?;
        }
        Ok(shape)
    }

    /// Any number of sizes with an `x` between them: `4x?x8`.
    pub fn parse_dimension_list(&mut self) -> Result<Shape> {
        let mut shape = Shape::new();
        while if shape.is_empty() { self.at_dimension() } else { self.expect_x().is_ok() } {
            shape.push(self.parse_dimension()?);
        }
        Ok(shape)
    }

    fn at_dimension(&self) -> bool {
        matches!(self.peek(), b'0'..=b'9' | b'?')
    }

    /// A size is always decimal: `0xf32` is no elements of `f32`.
    fn parse_dimension(&mut self) -> Result<i64> {
        if self.eat("?") {
            return Ok(DYNAMIC);
        }
        let end = self.scan_digits(self.position);
        if end == self.position {
            return Err(self.expected("a dimension size"));
        }
        let size = self.text[self.position..end].to_str_lossy().parse();
        let size = size.map_err(|_| self.error("the dimension size does not fit in 64 bits"))?;
        self.advance_to(end);
        Ok(size)
    }

    fn expect_x(&mut self) -> Result {
        if self.peek() != b'x' {
            return Err(self.expected("'x' in the dimension list"));
        }
        self.advance_to(self.position + 1);
        Ok(())
    }

    /// One or more types with commas between them.
    #[inline]
    pub fn parse_type_list(&mut self) -> Result<TypeList> {
        parse_list(self, Delimiter::None, Self::parse_type)
    }

    /// `: type`
    #[inline]
    pub fn parse_colon_type(&mut self) -> Result<Type> {
        self.expect(":")?;
        self.parse_type()
    }

    /// The inputs and results of `(a, b) -> c`.
    pub fn parse_function_type(&mut self) -> Result<(TypeList, TypeList)> {
        Ok((parse_list(self, Delimiter::Paren, Self::parse_type)?, self.parse_arrow_types()?))
    }

    /// `-> a` or `-> (a, b)`
    pub fn parse_arrow_types(&mut self) -> Result<TypeList> {
        self.expect("->")?;
        if self.at("(") {
            parse_list(self, Delimiter::Paren, Self::parse_type)
        } else {
            Ok([self.parse_type()?].into())
        }
    }

    /// `-> a`, `-> (a, b)` or nothing.
    pub fn parse_optional_arrow_types(&mut self) -> Result<TypeList> {
        if self.at("->") { self.parse_arrow_types() } else { Ok(TypeList::new()) }
    }

    /// Runs `parse` on a name that ends at `name_end` and the `<...>` after it, unless the file had that text before.
    #[inline]
    pub(super) fn remembering<T: Copy>(
        &mut self,
        name_end: usize,
        known: fn(&mut Self) -> &mut rustc_hash::FxHashMap<&'a [u8], T>,
        parse: impl FnOnce(&mut Self) -> Result<T>,
    ) -> Result<T> {
        let (start, text) = (self.position, self.text);
        let Some(end) = guess_body_length(&text[name_end..]).map(|length| name_end + length) else {
            return parse(self);
        };
        if let Some(&parsed) = known(self).get(&text[start..end]) {
            self.advance_to(end);
            return Ok(parsed);
        }
        let parsed = parse(self)?;
        if self.previous_end == end {
            known(self).insert(&text[start..end], parsed);
        }
        Ok(parsed)
    }
}

/// The likely length of the short `<...>` that starts `text`. Only text that parsed to its very end is remembered, so a
/// wrong guess costs a lookup and no more.
#[inline]
fn guess_body_length(text: &[u8]) -> Option<usize> {
    const LONGEST: usize = 160;
    let body = text.strip_prefix(b"<")?;
    let mut depth = 0;
    for (offset, &byte) in body.iter().take(LONGEST).enumerate() {
        match byte {
            b'<' => depth += 1,
            b'>' if text[offset] == b'-' => {}
            b'>' if depth == 0 => return Some(offset + 2),
            b'>' => depth -= 1,
            _ => {}
        }
    }
    None
}

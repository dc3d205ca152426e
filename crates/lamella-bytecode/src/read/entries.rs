//! Decoding attributes, locations and types.

use lamella_core::attributes::storage_bytes;
use lamella_core::location::FileRange;
use lamella_core::model::ParametricKind;
use lamella_core::numbers::{ApFloat, ApInt};
use lamella_core::support::repeated;
use lamella_core::support::{MAX_NESTING, grow_stack};
use lamella_core::{Attribute, AttributeData, Identifier, Location, LocationData, NamedAttribute, Type, TypeData};
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::affine::{decode_map, decode_set};
use super::input::{Input, Read};
use super::tables::{State, Tables};
use crate::format::{
    FIRST_LINKED_DISTINCT_NUMBER, FLOATS, NEWER_FLOATS, SIGNEDNESSES, attribute as code, ty as type_code,
};

/// The entries that positions refer to.
impl Tables<'_> {
    #[inline(always)]
    fn attribute_entry(&mut self, input: &Input<'_>, position: usize) -> Read<State> {
        input.lookup(&self.entries[..self.attribute_count], position, "attribute")?;
        self.resolve(position)
    }

    #[inline(always)]
    pub fn attribute_at(&mut self, input: &Input<'_>, position: usize) -> Read<Attribute> {
        match self.attribute_entry(input, position)? {
            State::Attribute(attribute) => Ok(attribute),
            State::Location(location) => Ok(Attribute::new(self.cx, AttributeData::Location(location))),
            _ => Err(input.error("an attribute contains itself")),
        }
    }

    #[inline]
    pub fn attribute(&mut self, input: &mut Input<'_>) -> Read<Attribute> {
        let position = input.index()?;
        self.attribute_at(input, position)
    }

    #[inline(always)]
    pub fn location(&mut self, input: &mut Input<'_>) -> Read<Location> {
        let position = input.index()?;
        match self.attribute_entry(input, position)? {
            State::Location(location) => Ok(location),
            State::Attribute(attribute) if let AttributeData::Location(location) = attribute.data(self.cx) => {
                Ok(*location)
            }
            _ => Err(input.error("expected a location")),
        }
    }

    #[inline(always)]
    pub fn type_at(&mut self, input: &Input<'_>, position: usize) -> Read<Type> {
        input.lookup(&self.entries[self.attribute_count..], position, "type")?;
        match self.resolve(self.attribute_count + position)? {
            State::Type(ty) => Ok(ty),
            _ => Err(input.error("a type contains itself")),
        }
    }

    #[inline(always)]
    pub fn ty(&mut self, input: &mut Input<'_>) -> Read<Type> {
        let position = input.index()?;
        self.type_at(input, position)
    }

    #[inline(always)]
    fn string_attribute(&mut self, input: &mut Input<'_>) -> Read<Identifier> {
        let position = input.index()?;
        // It is nearly always the name of the same file as last time.
        if let Some((_, text)) = self.last_string.filter(|last| last.0 == position) {
            return Ok(text);
        }
        let text = self
            .attribute_at(input, position)?
            .as_identifier(self.cx)
            .ok_or_else(|| input.error("expected a string"))?;
        Ok(self.last_string.insert((position, text)).1)
    }

    #[inline(always)]
    fn resolve(&mut self, position: usize) -> Read<State> {
        match self.entries[position].state {
            State::Binary(_) | State::Text => self.decode_once(position),
            state => Ok(state),
        }
    }

    #[inline(never)]
    fn decode_once(&mut self, position: usize) -> Read<State> {
        self.depth += 1;
        // Most entries are leaves, and need not pay for a look at the stack.
        let state = if self.depth < 4 { self.decode(position)? } else { self.decode_deep(position)? };
        self.depth -= 1;
        self.entries[position].state = state;
        Ok(state)
    }
}

impl Tables<'_> {
    #[inline(never)]
    fn decode_deep(&mut self, position: usize) -> Read<State> {
        if self.depth > MAX_NESTING {
            return Err(self
                .entry_bytes(position)
                .error(format_args!("attributes or types nest more than {MAX_NESTING} deep")));
        }
        grow_stack(|| self.decode(position))
    }

    #[inline(always)]
    fn decode(&mut self, position: usize) -> Read<State> {
        let (mut data, is_type) = (self.entry_bytes(position), position >= self.attribute_count);
        match std::mem::replace(&mut self.entries[position].state, State::BeingDecoded) {
            State::Binary(dialect) if dialect == self.builtin => {}
            State::Binary(dialect) => {
                let kind = if is_type { ParametricKind::Type } else { ParametricKind::Attribute };
                return self.decode_dialect_entry(data, dialect, kind);
            }
            _ => return self.decode_text(data, is_type),
        }
        let state = match data.number()? {
            code if is_type => State::Type(self.decode_type(code, &mut data)?),
            code::FILE_POINT => {
                let (file, line, column) =
                    (self.string_attribute(&mut data)?, data.small_number()?, data.small_number()?);
                State::Location(Location::file(self.cx, file, line, column))
            }
            code @ (code::CALL_SITE..=code::UNKNOWN_LOCATION | code::FILE_RANGE) => {
                State::Location(self.decode_location(code, &mut data)?)
            }
            code => State::Attribute(self.decode_attribute(code, &mut data)?),
        };
        data.expect_end("an attribute or type").map(|()| state)
    }

    #[inline(never)]
    fn decode_text(&mut self, data: Input<'_>, is_type: bool) -> Read<State> {
        let text = data.rest().strip_suffix(&[0]).and_then(|text| str::from_utf8(text).ok());
        let text = text.ok_or_else(|| data.error("expected text"))?;
        // Opaque texts share their distinct numbers. Every other text has its own.
        let dialect = text.strip_prefix(['#', '!']).and_then(|rest| rest.split(['.', '<']).next());
        let is_opaque = dialect.is_some_and(|dialect| self.cx.load_dialect(dialect).is_none());
        let linked = (!is_opaque).then(|| self.resolve_linked_distinct_attributes(&data, text)).transpose()?;
        let shared = linked.map(|linked| std::mem::replace(&mut self.references.distinct_attributes, linked));
        let parsed = self.references.parse_all(self.cx, text, |p| {
            if is_type { p.parse_type().map(State::Type) } else { p.parse_attribute().map(State::Attribute) }
        });
        if let Some(shared) = shared {
            self.references.distinct_attributes = shared;
        }
        parsed.map_err(|error| data.error(error))
    }

    /// The entries that the distinct numbers in `text` link to, by number.
    fn resolve_linked_distinct_attributes(&mut self, data: &Input<'_>, text: &str) -> Read<FxHashMap<u64, Attribute>> {
        let mut linked = FxHashMap::default();
        // The printer writes a quote inside a string as `\22`, so the even parts are outside strings.
        for rest in text.split('"').step_by(2).flat_map(|part| part.split("distinct[").skip(1)) {
            if let Some(number) = rest.split_once(']').and_then(|(digits, _)| digits.parse::<u64>().ok())
                && let Some(index) = number.checked_sub(FIRST_LINKED_DISTINCT_NUMBER)
            {
                let attribute = self.attribute_at(data, index as usize)?;
                if !matches!(attribute.data(self.cx), AttributeData::Distinct { .. }) {
                    return Err(data.error(format_args!("expected attribute {index} to be a distinct attribute")));
                }
                linked.insert(number, attribute);
            }
        }
        Ok(linked)
    }

    #[inline(never)]
    fn decode_location(&mut self, code: u64, input: &mut Input<'_>) -> Read<Location> {
        let data = match code {
            code::FILE_RANGE => {
                let file = self.string_attribute(input)?;
                let [line, column, end_line, end_column] =
                    match *input.list::<_, SmallVec<u32, 4>>(Input::small_number)? {
                        [] => [0; 4],
                        [line] => [line, 0, line, 0],
                        [line, column] => [line, column, line, column],
                        [line, column, end_column] => [line, column, line, end_column],
                        [line, column, end_line, end_column] => [line, column, end_line, end_column],
                        _ => return Err(input.error("a range in a file has at most four numbers")),
                    };
                LocationData::File(FileRange { file, line, column, end_line, end_column })
            }
            code::NAMED_LOCATION => {
                LocationData::Name { name: self.string_attribute(input)?, child: self.location(input)? }
            }
            code::CALL_SITE => LocationData::CallSite { callee: self.location(input)?, caller: self.location(input)? },
            code::FUSED | code::FUSED_WITH_METADATA => LocationData::Fused {
                locations: input.list(|input| self.location(input))?,
                metadata: self.attribute_if(code == code::FUSED_WITH_METADATA, input)?,
            },
            _ => LocationData::Unknown,
        };
        Ok(Location::new(self.cx, data))
    }

    fn attribute_if(&mut self, is_present: bool, input: &mut Input<'_>) -> Read<Option<Attribute>> {
        is_present.then(|| self.attribute(input)).transpose()
    }

    fn static_type(&mut self, input: &mut Input<'_>) -> Read<Type> {
        Some(self.ty(input)?)
            .filter(|ty| ty.has_static_shape(self.cx))
            .ok_or_else(|| input.error("expected a type of static shape"))
    }

    #[inline(never)]
    fn decode_attribute(&mut self, code: u64, input: &mut Input<'_>) -> Read<Attribute> {
        let cx = self.cx;
        let data = match code {
            code::UNIT => AttributeData::Unit,
            code::ARRAY => AttributeData::Array(input.list(|input| self.attribute(input))?),
            code::DICTIONARY => {
                let entries: Vec<_> = input.list(|input| {
                    Ok(NamedAttribute { name: self.string_attribute(input)?, value: self.attribute(input)? })
                })?;
                return Ok(Attribute::dictionary(cx, entries));
            }
            code::STRING => AttributeData::String { text: self.string(input)?, ty: Type::NONE },
            code::TYPED_STRING => AttributeData::String { text: self.string(input)?, ty: self.ty(input)? },
            code::FLAT_SYMBOL_REF => return Ok(Attribute::symbol_ref(cx, self.string_attribute(input)?)),
            code::SYMBOL_REF => AttributeData::SymbolRef {
                root: self.string_attribute(input)?,
                nested: input.list(|input| {
                    self.attribute(input)?
                        .as_flat_symbol_ref(cx)
                        .ok_or_else(|| input.error("expected a symbol reference"))
                })?,
            },
            code::TYPE => AttributeData::Type(self.ty(input)?),
            code::INTEGER => {
                let ty = self.ty(input)?;
                let width = ty
                    .bit_width(cx)
                    .filter(|_| !ty.is_float())
                    .ok_or_else(|| input.error("expected an integer type"))?;
                AttributeData::Integer { ty, value: bits(input, width)? }
            }
            code::FLOAT => {
                let format = self.ty(input)?.float_format().ok_or_else(|| input.error("expected a float type"))?;
                AttributeData::Float(ApFloat::from_apint_bits(format, &bits(input, format.width())?))
            }
            code::DENSE_RESOURCE => {
                let ty = Some(self.ty(input)?)
                    .filter(|ty| ty.is_shaped(cx))
                    .ok_or_else(|| input.error("expected a shaped type"))?;
                AttributeData::DenseResource { ty, resource: *input.entry(&self.resources, "resource")? }
            }
            code::DENSE_ARRAY => {
                let (element, count, bytes) = (self.ty(input)?, input.index()?, input.blob()?.rest());
                let stride = storage_bytes(cx, element).filter(|_| element.is_scalar(cx));
                if stride.and_then(|stride| stride.checked_mul(count)) != Some(bytes.len()) {
                    return Err(input.error("the size of a dense array does not fit its type"));
                }
                return Ok(Attribute::dense_array(cx, element, bytes.into()));
            }
            code::DENSE_ELEMENTS => {
                return Attribute::dense_from_file_bytes(cx, self.ty(input)?, input.blob()?.rest().into())
                    .map_err(|reason| input.error(reason));
            }
            code::DENSE_STRINGS => {
                let ty = self.static_type(input)?;
                let count = if input.number()? != 0 { 1 } else { ty.element_count(cx).unwrap_or(i64::MAX) };
                return Ok(Attribute::dense_strings(
                    cx,
                    ty,
                    (0..count).map(|_| self.string(input)).collect::<Read<_>>()?,
                ));
            }
            code::SPARSE => {
                return Attribute::sparse(cx, self.ty(input)?, self.attribute(input)?, self.attribute(input)?)
                    .map_err(|reason| input.error(reason));
            }
            code::DISTINCT => return Ok(Attribute::distinct(cx, self.attribute(input)?)),
            code::AFFINE_MAP => AttributeData::AffineMap(decode_map(cx, input)?),
            code::INTEGER_SET => AttributeData::IntegerSet(decode_set(cx, input)?),
            code::STRIDED_LAYOUT => {
                let offset = input.signed()?;
                return Ok(Attribute::strided_layout(cx, offset, &input.list::<_, Vec<_>>(Input::signed)?));
            }
            _ => return Err(input.error(format_args!("unknown kind of attribute {code}"))),
        };
        Ok(Attribute::new(cx, data))
    }

    #[inline(never)]
    fn decode_type(&mut self, code: u64, input: &mut Input<'_>) -> Read<Type> {
        use type_code::*;
        let data = match code {
            INTEGER => {
                let packed = input.small_number()?;
                TypeData::Integer {
                    width: packed >> 2,
                    signedness: *input.lookup(&SIGNEDNESSES, packed as usize & 3, "signedness")?,
                }
            }
            INDEX => TypeData::Index,
            FUNCTION => TypeData::Function {
                inputs: input.list(|input| self.ty(input))?,
                results: input.list(|input| self.ty(input))?,
            },
            FIRST_FLOAT..COMPLEX => TypeData::Float(FLOATS[(code - FIRST_FLOAT) as usize]),
            FIRST_NEWER_FLOAT..=LAST_NEWER_FLOAT => TypeData::Float(NEWER_FLOATS[(code - FIRST_NEWER_FLOAT) as usize]),
            COMPLEX => TypeData::Complex(self.ty(input)?),
            NONE => TypeData::None,
            TUPLE => TypeData::Tuple(input.list(|input| self.ty(input))?),
            MEMREF | MEMREF_IN_SPACE => TypeData::MemRef {
                memory_space: self.attribute_if(code == MEMREF_IN_SPACE, input)?,
                shape: input.list(Input::signed)?,
                element: self.ty(input)?,
                layout: Some(self.attribute(input)?),
            },
            UNRANKED_MEMREF | UNRANKED_MEMREF_IN_SPACE => TypeData::UnrankedMemRef {
                memory_space: self.attribute_if(code == UNRANKED_MEMREF_IN_SPACE, input)?,
                element: self.ty(input)?,
            },
            TENSOR | ENCODED_TENSOR => TypeData::Tensor {
                encoding: self.attribute_if(code == ENCODED_TENSOR, input)?,
                shape: input.list(Input::signed)?,
                element: self.ty(input)?,
            },
            UNRANKED_TENSOR => TypeData::UnrankedTensor { element: self.ty(input)? },
            VECTOR | SCALABLE_VECTOR => {
                let scalable = (code == SCALABLE_VECTOR)
                    .then(|| input.list::<_, SmallVec<_, _>>(|input| Ok(input.byte()? != 0)))
                    .transpose()?;
                let shape: SmallVec<_, _> = input.list(Input::signed)?;
                let scalable = scalable.unwrap_or_else(|| repeated(false, shape.len()));
                if scalable.len() != shape.len() {
                    return Err(input.error("a vector needs one scalable flag for each dimension"));
                }
                TypeData::Vector { shape, scalable, element: self.ty(input)? }
            }
            _ => return Err(input.error(format_args!("unknown kind of type {code}"))),
        };
        Type::checked(self.cx, data).map_err(|reason| input.error(reason))
    }
}

/// A number of `width` bits.
fn bits(input: &mut Input<'_>, width: u32) -> Read<ApInt> {
    Ok(match width {
        ..=8 => ApInt::from_u64(width, input.byte()?.into()),
        9..=64 => ApInt::from_i64(width, input.signed()?),
        _ => ApInt::from_le_bytes(
            width,
            input.list::<_, Vec<_>>(|input| Ok(input.signed()?.to_le_bytes()))?.as_flattened(),
        ),
    })
}

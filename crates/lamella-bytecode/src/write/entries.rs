//! Encoding attributes, locations and types.

use lamella_core::model::Parametric;
use lamella_core::numbers::ApInt;
use lamella_core::syntax::{DistinctNumbers, Printer, StandaloneText};
use lamella_core::{AffineMap, Attribute, AttributeData, Context, Identifier, Location, LocationData, Type, TypeData};

use super::output::Output;
use super::tables::{AttributeEntry, Groups, Tables};
use crate::format::{FIRST_LINKED_DISTINCT_NUMBER, FLOATS, SIGNEDNESSES, attribute as code, ty as type_code};

/// The encoded attributes or types.
pub struct Entries<'a> {
    pub data: Output<'a>,
    /// The size of each, and whether it is binary rather than text.
    sizes: Groups,
}

/// Encodes all attributes and types of `tables`, with those that they contain, and returns their sizes too.
pub fn encode<'a>(tables: &mut Tables<'a>) -> Result<([Entries<'a>; 2], Output<'a>), String> {
    let [mut attributes, mut types] =
        [tables.attributes.items.len(), tables.types.items.len()].map(Entries::for_at_least);
    // An entry adds its parts to the ends of the tables, so nesting needs no recursion.
    loop {
        if let Some(&entry) = tables.attributes.items.get(attributes.sizes.len()) {
            attributes.add(tables, |encoder| encoder.encode_entry(entry))?;
        } else if let Some(&ty) = tables.types.items.get(types.sizes.len()) {
            types.add(tables, |encoder| encoder.encode_type(ty))?;
        } else {
            break;
        }
    }
    check_distinct_attributes(tables)?;
    let (entries, mut sizes) = ([attributes, types], Output::default());
    entries.iter().for_each(|entries| sizes.count(entries.sizes.len()));
    entries.iter().for_each(|entries| entries.sizes.write_to(&mut sizes));
    Ok((entries, sizes))
}

impl<'a> Entries<'a> {
    fn for_at_least(count: usize) -> Self {
        Self { data: Output::with_capacity(8 * count), sizes: Groups::default() }
    }

    #[inline(always)]
    fn add(&mut self, tables: &mut Tables<'a>, encode: impl FnOnce(&mut Encoder<'_, 'a>)) -> Result<(), String> {
        let start = self.data.len();
        let mut encoder = Encoder { tables, out: &mut self.data, dialect: Tables::BUILTIN, text: None };
        encode(&mut encoder);
        let (dialect, is_binary) = match encoder.text {
            None => (encoder.dialect, true),
            Some((dialect, text)) => self.add_text(tables, text).map(|()| (dialect, false))?,
        };
        self.sizes.add(dialect).flagged(self.data.len() - start, is_binary);
        Ok(())
    }

    #[inline(never)]
    fn add_text(&mut self, tables: &mut Tables<'a>, text: Option<StandaloneText>) -> Result<(), String> {
        let StandaloneText { text, resources, .. } =
            text.ok_or("a dialect's type or attribute is stored as text, and its text is too large without aliases")?;
        for resource in resources {
            tables.resources.position(resource.index(), resource);
        }
        self.data.copy(text.as_bytes());
        self.data.byte(0);
        Ok(())
    }
}

/// Fails if a distinct attribute is both an entry and part of opaque text, since the format cannot link the two.
fn check_distinct_attributes(tables: &Tables<'_>) -> Result<(), String> {
    if tables.opaque_distinct_numbers.is_empty() {
        return Ok(());
    }
    for &entry in &tables.attributes.items {
        if let AttributeEntry::Attribute(attribute) = entry
            && let AttributeData::Distinct { serial, .. } = *attribute.data(tables.cx)
            && tables.opaque_distinct_numbers.contains(serial)
        {
            return Err(format!(
                "{} is used both inside and outside the text of an unregistered dialect, which only text can express",
                attribute.display(tables.cx)
            ));
        }
    }
    Ok(())
}

struct Encoder<'e, 'a> {
    tables: &'e mut Tables<'a>,
    out: &'e mut Output<'a>,
    /// The index of the dialect whose binary encoding the entry has.
    dialect: usize,
    /// The dialect and text of an entry that has no binary encoding. The text is `None` if it is too large.
    text: Option<(usize, Option<StandaloneText>)>,
}

/// The parts of an entry.
impl Encoder<'_, '_> {
    fn number(&mut self, value: impl Into<u64>) -> &mut Self {
        self.out.number(value.into());
        self
    }

    fn ty(&mut self, ty: Type) -> &mut Self {
        self.out.count(self.tables.ty(ty));
        self
    }

    fn attribute(&mut self, attribute: Attribute) -> &mut Self {
        self.out.count(self.tables.attribute(attribute));
        self
    }

    fn location(&mut self, location: Location) -> &mut Self {
        self.out.count(self.tables.location(location));
        self
    }

    fn string(&mut self, text: Identifier) -> &mut Self {
        self.out.count(self.tables.string(text));
        self
    }

    #[inline(always)]
    fn string_attribute(&mut self, text: Identifier) -> &mut Self {
        self.out.count(self.tables.string_attribute(text));
        self
    }

    fn list<T: Copy>(&mut self, items: &[T], write: impl Fn(&mut Self, T) -> &mut Self) -> &mut Self {
        self.out.count(items.len());
        items.iter().fold(self, |encoder, &item| write(encoder, item))
    }

    fn shape(&mut self, shape: &[i64]) -> &mut Self {
        self.list(shape, |encoder, size| {
            encoder.out.signed(size);
            encoder
        })
    }

    /// A number whose width the reader knows.
    fn bits(&mut self, value: &ApInt) -> &mut Self {
        let words = value.words();
        match value.width() {
            ..=8 => self.out.byte(words.first().map_or(0, |&word| word as u8)),
            9..=64 => self.out.signed(words[0] as i64),
            _ => {
                let used = value.active_bits().div_ceil(64).max(1) as usize;
                self.out.count(used);
                words[..used].iter().for_each(|&word| self.out.signed(word as i64));
            }
        }
        self
    }

    /// One code, or another followed by `attribute`.
    fn code_with(&mut self, plain: u64, extended: u64, attribute: Option<Attribute>) -> &mut Self {
        match attribute {
            Some(attribute) => self.number(extended).attribute(attribute),
            None => self.number(plain),
        }
    }

    /// Stores the entry as text. Each distinct attribute in it gets an entry too, which its number links to.
    fn text(&mut self, dialect: impl AsRef<[u8]>, print: impl Fn(&mut Printer<'_>)) -> &mut Self {
        let cx = self.tables.cx;
        let mut text = StandaloneText::print(cx, &mut DistinctNumbers::default(), &print);
        let mut numbers = DistinctNumbers::default();
        for &attribute in text.iter().flat_map(|text| &text.distinct_attributes) {
            if let AttributeData::Distinct { serial, .. } = *attribute.data(cx) {
                numbers.insert(serial, FIRST_LINKED_DISTINCT_NUMBER + self.tables.attribute(attribute) as u64);
            }
        }
        if !numbers.is_empty() {
            text = StandaloneText::print(cx, &mut numbers, &print);
        }
        self.text = Some((self.tables.dialect(dialect), text));
        self
    }

    fn opaque_text(&mut self, dialect: Identifier, print: impl FnOnce(&mut Printer<'_>)) -> &mut Self {
        let cx = self.tables.cx;
        let text = StandaloneText::print(cx, &mut self.tables.opaque_distinct_numbers, print);
        self.text = Some((self.tables.dialect(dialect.text(cx)), text));
        self
    }
}

impl<'a> Encoder<'_, 'a> {
    fn blob(&mut self, bytes: &'a [u8]) -> &mut Self {
        self.out.count(bytes.len());
        self.out.borrow(bytes);
        self
    }

    fn encode_parametric(&mut self, parametric: &Parametric, print: impl Fn(&mut Printer<'_>)) -> &mut Self {
        let model = parametric.name.model(self.tables.cx);
        let dialect = model.split_name().0;
        let is_lossless =
            model.unencoded_parameters.iter().all(|&index| parametric.parameters[index] == Attribute::UNIT);
        let Some(format) = model.bytecode.as_ref().filter(|_| is_lossless).or(model.full_bytecode.as_ref()) else {
            return self.text(dialect, print);
        };
        self.dialect = self.tables.dialect(dialect);
        (format.write)(self.number(format.code), &parametric.parameters);
        self
    }

    fn encode_entry(&mut self, entry: AttributeEntry) {
        match entry {
            AttributeEntry::Attribute(attribute) => self.encode_attribute(attribute),
            AttributeEntry::Location(location) => self.encode_location(location),
            AttributeEntry::String(text) => self.number(code::STRING).string(text),
        };
    }

    fn encode_location(&mut self, location: Location) -> &mut Self {
        match *location.data(self.tables.cx) {
            LocationData::Unknown => self.number(code::UNKNOWN_LOCATION),
            LocationData::File(at) if (at.line, at.column) == (at.end_line, at.end_column) => {
                self.number(code::FILE_POINT).string_attribute(at.file).number(at.line).number(at.column)
            }
            LocationData::File(at) => {
                let numbers: &[u32] = if at.line == at.end_line {
                    &[at.line, at.column, at.end_column]
                } else {
                    &[at.line, at.column, at.end_line, at.end_column]
                };
                self.number(code::FILE_RANGE).string_attribute(at.file).list(numbers, Self::number)
            }
            LocationData::Name { name, child } => {
                self.number(code::NAMED_LOCATION).string_attribute(name).location(child)
            }
            LocationData::CallSite { callee, caller } => self.number(code::CALL_SITE).location(callee).location(caller),
            LocationData::Fused { ref locations, metadata: None } => {
                self.number(code::FUSED).list(locations, Self::location)
            }
            LocationData::Fused { ref locations, metadata: Some(metadata) } => {
                self.number(code::FUSED_WITH_METADATA).list(locations, Self::location).attribute(metadata)
            }
        }
    }

    fn encode_attribute(&mut self, attribute: Attribute) -> &mut Self {
        let cx = self.tables.cx;
        match *attribute.data(cx) {
            AttributeData::Unit => self.number(code::UNIT),
            AttributeData::Integer { ty, ref value } => self.number(code::INTEGER).ty(ty).bits(value),
            AttributeData::Float(value) => {
                self.number(code::FLOAT).ty(Type::float(value.format())).bits(&value.to_apint_bits())
            }
            AttributeData::String { text, ty } => self.number(code::TYPED_STRING).string(text).ty(ty),
            AttributeData::Type(ty) => self.number(code::TYPE).ty(ty),
            AttributeData::Array(ref elements) => self.number(code::ARRAY).list(elements, Self::attribute),
            AttributeData::Dictionary(ref entries) => self
                .number(code::DICTIONARY)
                .list(entries, |encoder, entry| encoder.string_attribute(entry.name).attribute(entry.value)),
            AttributeData::SymbolRef { root, ref nested } if nested.is_empty() => {
                self.number(code::FLAT_SYMBOL_REF).string_attribute(root)
            }
            AttributeData::SymbolRef { root, ref nested } => self
                .number(code::SYMBOL_REF)
                .string_attribute(root)
                .list(nested, |encoder, name| encoder.attribute(Attribute::symbol_ref(cx, name))),
            AttributeData::DenseArray(ref array) => {
                self.number(code::DENSE_ARRAY).ty(array.element).number(array.len() as u64).blob(&array.bytes)
            }
            AttributeData::DenseElements(ref elements) => {
                self.number(code::DENSE_ELEMENTS).ty(elements.ty);
                if elements.ty.element_or_self(cx).integer_width(cx) != Some(1) {
                    return self.blob(elements.bytes());
                }
                let bits = if elements.bytes() == [1] { vec![0xFF] } else { elements.packed_bits() };
                self.number(bits.len() as u64).out.copy(&bits);
                self
            }
            AttributeData::DenseStrings { ty, ref strings } => {
                self.number(code::DENSE_STRINGS).ty(ty).number(strings.len() == 1);
                strings.iter().fold(self, |encoder, &text| encoder.string(text))
            }
            AttributeData::DenseResource { ty, resource } => {
                let position = self.tables.resources.position(resource.index(), resource);
                self.number(code::DENSE_RESOURCE).ty(ty).number(position as u64)
            }
            AttributeData::Sparse { ty, indices, values } => {
                self.number(code::SPARSE).ty(ty).attribute(indices).attribute(values)
            }
            AttributeData::Location(location) => self.encode_location(location),
            AttributeData::Distinct { referenced, .. } => self.number(code::DISTINCT).attribute(referenced),
            AttributeData::AffineMap(_) | AttributeData::IntegerSet(_) | AttributeData::StridedLayout { .. } => {
                self.text("builtin", |p| _ = p.attribute(attribute))
            }
            AttributeData::Opaque { dialect, .. } => self.opaque_text(dialect, |p| _ = p.attribute(attribute)),
            AttributeData::Defined(ref defined) => self.encode_parametric(defined, |p| _ = p.attribute(attribute)),
        }
    }

    fn encode_type(&mut self, ty: Type) {
        use type_code::*;
        let cx = self.tables.cx;
        match *ty.data(cx) {
            TypeData::Integer { width, signedness } => self.number(INTEGER).number(
                u64::from(width) << 2 | SIGNEDNESSES.iter().take_while(|&&other| other != signedness).count() as u64,
            ),
            TypeData::Index => self.number(INDEX),
            TypeData::Float(format) => match FLOATS.iter().position(|&other| other == format) {
                Some(position) => self.number(FIRST_FLOAT + position as u64),
                None => self.text("builtin", |p| _ = p.ty(ty)),
            },
            TypeData::None => self.number(NONE),
            TypeData::Complex(element) => self.number(COMPLEX).ty(element),
            TypeData::Tuple(ref types) => self.number(TUPLE).list(types, Self::ty),
            TypeData::Function { ref inputs, ref results } => {
                self.number(FUNCTION).list(inputs, Self::ty).list(results, Self::ty)
            }
            TypeData::Vector { ref shape, ref scalable, element } if ty.is_scalable(cx) => self
                .number(SCALABLE_VECTOR)
                .list(scalable, |encoder, flag| {
                    encoder.out.byte(flag.into());
                    encoder
                })
                .shape(shape)
                .ty(element),
            TypeData::Vector { ref shape, element, .. } => self.number(VECTOR).shape(shape).ty(element),
            TypeData::Tensor { ref shape, element, encoding } => {
                self.code_with(TENSOR, ENCODED_TENSOR, encoding).shape(shape).ty(element)
            }
            TypeData::UnrankedTensor { element } => self.number(UNRANKED_TENSOR).ty(element),
            TypeData::MemRef { ref shape, element, layout, memory_space } => {
                let layout =
                    layout.unwrap_or_else(|| Attribute::affine_map(cx, AffineMap::identity(cx, shape.len() as u32)));
                self.code_with(MEMREF, MEMREF_IN_SPACE, memory_space).shape(shape).ty(element).attribute(layout)
            }
            TypeData::UnrankedMemRef { element, memory_space } => {
                self.code_with(UNRANKED_MEMREF, UNRANKED_MEMREF_IN_SPACE, memory_space).ty(element)
            }
            TypeData::Opaque { dialect, .. } => self.opaque_text(dialect, |p| _ = p.ty(ty)),
            TypeData::Defined(ref defined) => self.encode_parametric(defined, |p| _ = p.ty(ty)),
        };
    }
}

impl lamella_core::bytecode::Writer for Encoder<'_, '_> {
    fn context(&self) -> &Context {
        self.tables.cx
    }

    fn write_byte(&mut self, value: u8) {
        self.out.byte(value);
    }

    fn write_unsigned(&mut self, value: u64) {
        self.out.number(value);
    }

    fn write_signed(&mut self, value: i64) {
        self.out.signed(value);
    }

    fn write_string(&mut self, value: Identifier) {
        self.string(value);
    }

    fn write_type(&mut self, value: Type) {
        self.ty(value);
    }

    fn write_attribute(&mut self, value: Attribute) {
        self.attribute(value);
    }

    fn write_optional_attribute(&mut self, value: Option<Attribute>) {
        self.out.flagged(value.map_or(0, |attribute| self.tables.attribute(attribute)), value.is_some());
    }
}

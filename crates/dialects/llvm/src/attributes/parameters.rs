//! The kinds of parameter that the attributes share, with their syntax and their encodings in bytecode.

use std::marker::PhantomData;

use lamella_core::bytecode::{DecodeError, Decoded, Encoding, Reader, Writer};
use lamella_core::model::properties::int_of_type;
use lamella_core::model::{AttributeForm, CustomForm, ParametricKind, ParametricName, PropertyKind};
use lamella_core::syntax::{Parser, Printer};
use lamella_core::{Attribute, AttributeData, Context, Result, Type, property_kinds};

property_kinds! {
    pub U32Attr as "I64Attr": u32 = "an unsigned 32-bit integer", AttributeForm::Typed(Type::I64), read_u32, write_u32;
    pub U64Attr: u64 = "an unsigned 64-bit integer", AttributeForm::custom(&U64_FORM),
        |cx, attribute| int_of_type(cx, attribute, Type::I64).map(i64::cast_unsigned),
        |cx, value| Attribute::int(cx, Type::I64, value.cast_signed());
    pub AnyIntegerAttr as "I32Attr": Attribute = "an integer", AttributeForm::Full,
        |cx, attribute| attribute.as_integer(cx).map(|_| attribute), |_, attribute| attribute;
    pub DistinctAttr as "AnyAttr": Attribute = "a distinct attribute", AttributeForm::Full,
        |cx, attribute| matches!(attribute.data(cx), AttributeData::Distinct { .. }).then_some(attribute),
        |_, attribute| attribute;
}

pub(super) fn read_u32(cx: &Context, attribute: Attribute) -> Option<u32> {
    int_of_type(cx, attribute, Type::I64)?.try_into().ok()
}

pub(super) fn write_u32(cx: &Context, value: u32) -> Attribute {
    Attribute::int(cx, Type::I64, value.into())
}

static U64_FORM: CustomForm = CustomForm::new(
    &|p| p.peek().is_ascii_digit(),
    &|p| Ok(Attribute::integer(p.context(), Type::I64, p.parse_integer(Type::I64)?)),
    &|p, attribute| {
        if let Some(value) = attribute.as_integer(p.context()) {
            p.integer(value, false);
        }
    },
);

/// Declares kinds that accept the attributes of several definitions, and are written in full.
macro_rules! union_kinds {
    ($($name:ident = $summary:literal { $($variant:ty),* $(,)? })*) => {
        lamella_core::property_kinds! {$(
            pub $name as "AnyAttr": lamella_core::Attribute = $summary, lamella_core::model::AttributeForm::Full,
                |cx, attribute| {
                    ($(<$variant as lamella_core::model::PropertyKind>::read(cx, attribute).is_some())||*)
                        .then_some(attribute)
                },
                |_, attribute| attribute;
        )*}
    };
}
pub(super) use union_kinds;

/// Declares kinds that are arrays of one kind of element, each with its `AttributeForm`.
/// Python converts a list for any key that ends in `ArrayAttr`.
macro_rules! array_kinds {
    ($($name:ident $(as $key:literal)?: [$element:ty] = $summary:literal, $form:expr;)*) => {
        lamella_core::property_kinds! {$(
            pub $name $(as $key)?: Vec<<$element as lamella_core::model::PropertyKind>::Value> = $summary, $form,
                lamella_core::model::properties::array_of::<$element, _>,
                lamella_core::model::properties::to_array_of::<$element>;
        )*}
    };
}
pub(super) use array_kinds;

/// Reads an attribute of kind `K`. If `K` is one definition, its name may be left out.
pub(super) fn parse_stripped<K: PropertyKind>(p: &mut Parser<'_>) -> Result<Attribute> {
    let cx = p.context();
    let form = K::CONSTRAINT.form;
    if let AttributeForm::Defined(model) = &form
        && !p.at("#")
        && let Some(name) = ParametricName::lookup(cx, ParametricKind::Attribute, &model.name)
    {
        return Ok(Attribute::new(cx, AttributeData::Defined(p.parse_parametric(name)?)));
    }
    p.parse_attribute()
}

/// The syntax of an array of `K` without brackets. It ends before a comma that a parameter's name follows.
pub(super) const fn bare_list_form<K: PropertyKind + 'static>() -> CustomForm {
    CustomForm::new(&|p| starts_element(p.peek()), &parse_bare_list::<K>, &print_bare_list::<K>)
}

fn starts_element(byte: u8) -> bool {
    matches!(byte, b'#' | b'<' | b'"')
}

pub(super) fn parse_bare_list<K: PropertyKind>(p: &mut Parser<'_>) -> Result<Attribute> {
    let mut elements = Vec::new();
    if starts_element(p.peek()) {
        elements.push(parse_stripped::<K>(p)?);
        while p.peek_after(",").is_some_and(starts_element) {
            p.expect(",")?;
            elements.push(parse_stripped::<K>(p)?);
        }
    }
    Ok(Attribute::array(p.context(), elements))
}

pub(super) fn print_bare_list<K: PropertyKind>(p: &mut Printer<'_>, list: Attribute) {
    let is_stripped = matches!(K::CONSTRAINT.form, AttributeForm::Defined(_));
    p.comma_separated(list.as_array(p.context()).unwrap_or_default(), |p, &element| {
        if is_stripped {
            p.stripped_attribute(element);
        } else {
            p.attribute(element);
        }
    });
}

/// The encoding of an unsigned integer or an enum as a number of variable width.
pub(super) struct VarInt;

impl Encoding<u64> for VarInt {
    fn read(reader: &mut dyn Reader) -> Decoded<u64> {
        reader.read_unsigned()
    }

    fn write(writer: &mut dyn Writer, value: u64) {
        writer.write_unsigned(value);
    }
}

fn narrow_to_u32(value: u64) -> Decoded<u32> {
    value.try_into().map_err(|_| DecodeError::Invalid(format!("expected an unsigned 32-bit integer, but got {value}")))
}

impl Encoding<u32> for VarInt {
    fn read(reader: &mut dyn Reader) -> Decoded<u32> {
        narrow_to_u32(reader.read_unsigned()?)
    }

    fn write(writer: &mut dyn Writer, value: u32) {
        writer.write_unsigned(value.into());
    }
}

/// The lowest bit says whether there is a value.
impl Encoding<Option<u32>> for VarInt {
    fn read(reader: &mut dyn Reader) -> Decoded<Option<u32>> {
        let flagged = reader.read_unsigned()?;
        (flagged & 1 == 1).then(|| narrow_to_u32(flagged >> 1)).transpose()
    }

    fn write(writer: &mut dyn Writer, value: Option<u32>) {
        writer.write_unsigned(value.map_or(0, |value| u64::from(value) << 1 | 1));
    }
}

/// The encoding of a list as a byte that says whether it has elements, and if so their count and each in `E`.
pub(super) struct OptionalList<E>(PhantomData<E>);

impl<E: Encoding<V>, V> Encoding<Vec<V>> for OptionalList<E> {
    fn read(reader: &mut dyn Reader) -> Decoded<Vec<V>> {
        let count = if reader.read_byte()? == 0 { 0 } else { reader.read_unsigned()? };
        (0..count).map(|_| E::read(reader)).collect()
    }

    fn write(writer: &mut dyn Writer, values: Vec<V>) {
        writer.write_byte(u8::from(!values.is_empty()));
        if !values.is_empty() {
            writer.write_unsigned(values.len() as u64);
        }
        for value in values {
            E::write(writer, value);
        }
    }
}

/// The encoding of an attribute of kind `K` as an optional reference that is always present.
pub(super) struct Flagged<K>(PhantomData<K>);

impl<K: PropertyKind> Encoding<K::Value> for Flagged<K> {
    fn read(reader: &mut dyn Reader) -> Decoded<K::Value> {
        let attribute = reader.read_optional_attribute()?;
        let cx = reader.context();
        attribute.and_then(|attribute| K::read(cx, attribute)).ok_or_else(|| {
            let actual = attribute.map_or("no attribute".into(), |attribute| attribute.to_text(cx));
            DecodeError::Invalid(format!("expected {}, but got {actual}", K::CONSTRAINT.summary))
        })
    }

    fn write(writer: &mut dyn Writer, value: K::Value) {
        let attribute = K::write(writer.context(), value);
        writer.write_optional_attribute(Some(attribute));
    }
}

/// The encoding of an array of attributes of kind `K`.
pub(super) type AttributeList<K> = OptionalList<Flagged<K>>;

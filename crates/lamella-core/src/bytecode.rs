//! What a dialect needs to give its types and attributes a binary encoding. `lamella-bytecode` has the file format.
//!
//! The `bytecode` section of [`define_attribute!`](crate::define_attribute) names an [`Encoding`] for each parameter.
//! A definition without that section is stored as its text.

use std::fmt;
use std::marker::PhantomData;
use std::sync::Arc;

use crate::model::PropertyKind;
use crate::support::Shared;
use crate::{Attribute, Context, Identifier, Type};

/// Why an entry cannot be decoded.
#[derive(Clone, PartialEq, Eq, Debug)]
pub enum DecodeError {
    /// The [`Reader`] failed, and has recorded the cause and the offset.
    Reader,
    /// A value was read, but is invalid for this reason.
    Invalid(String),
}

impl fmt::Display for DecodeError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Reader => f.write_str("the entry is damaged"),
            Self::Invalid(reason) => f.write_str(reason),
        }
    }
}

impl std::error::Error for DecodeError {}

/// The result of decoding.
pub type Decoded<T> = Result<T, DecodeError>;

/// Reads the fields of one type or attribute.
pub trait Reader {
    /// The context that the file is read into.
    fn context(&self) -> &Context;
    /// The version of the entry's dialect that wrote the file. It is empty if the file records none.
    fn dialect_version(&self) -> &[u64];
    /// One byte.
    fn read_byte(&mut self) -> Decoded<u8>;
    /// An unsigned integer of variable width.
    fn read_unsigned(&mut self) -> Decoded<u64>;
    /// A signed integer of variable width.
    fn read_signed(&mut self) -> Decoded<i64>;
    /// A reference into the file's strings.
    fn read_string(&mut self) -> Decoded<Identifier>;
    /// A reference into the file's types.
    fn read_type(&mut self) -> Decoded<Type>;
    /// A reference into the file's attributes.
    fn read_attribute(&mut self) -> Decoded<Attribute>;
    /// A reference into the file's attributes, with a flag for whether there is one.
    fn read_optional_attribute(&mut self) -> Decoded<Option<Attribute>>;
}

/// Writes the fields of one type or attribute. Each method is the inverse of one of [`Reader`].
pub trait Writer {
    /// The context of what is written.
    fn context(&self) -> &Context;
    /// One byte.
    fn write_byte(&mut self, value: u8);
    /// An unsigned integer of variable width.
    fn write_unsigned(&mut self, value: u64);
    /// A signed integer of variable width.
    fn write_signed(&mut self, value: i64);
    /// A reference into the file's strings.
    fn write_string(&mut self, value: Identifier);
    /// A reference into the file's types.
    fn write_type(&mut self, value: Type);
    /// A reference into the file's attributes.
    fn write_attribute(&mut self, value: Attribute);
    /// A reference into the file's attributes, with a flag for whether there is one.
    fn write_optional_attribute(&mut self, value: Option<Attribute>);
}

type ReadFn = dyn Fn(&mut dyn Reader) -> Decoded<Vec<Attribute>> + Send + Sync;
type WriteFn = dyn Fn(&mut dyn Writer, &[Attribute]) + Send + Sync;

/// The binary form of one definition. Its entry is `code`, followed by the fields.
#[derive(Clone)]
pub struct EntryFormat {
    /// What tells it from the dialect's other types, or other attributes.
    pub code: u64,
    /// Reads the fields, and returns one attribute for each parameter. The caller verifies them.
    pub read: Shared<ReadFn>,
    /// Writes the fields for valid parameters.
    pub write: Shared<WriteFn>,
}

impl EntryFormat {
    /// A constant binary form.
    pub const fn new(code: u64, read: &'static ReadFn, write: &'static WriteFn) -> Self {
        Self { code, read: Shared::Static(read), write: Shared::Static(write) }
    }

    /// A binary form made at run time.
    pub fn from_fns(
        code: u64,
        read: impl Fn(&mut dyn Reader) -> Decoded<Vec<Attribute>> + Send + Sync + 'static,
        write: impl Fn(&mut dyn Writer, &[Attribute]) + Send + Sync + 'static,
    ) -> Self {
        Self { code, read: Shared::Owned(Arc::new(read)), write: Shared::Owned(Arc::new(write)) }
    }
}

/// A way to store a parameter whose accessor returns a `V`.
pub trait Encoding<V> {
    /// Reads one value.
    fn read(reader: &mut dyn Reader) -> Decoded<V>;
    /// Writes `value`.
    fn write(writer: &mut dyn Writer, value: V);
}

/// An integer without a sign. An `i64` keeps its bits.
pub struct Unsigned;

impl Encoding<i64> for Unsigned {
    fn read(reader: &mut dyn Reader) -> Decoded<i64> {
        reader.read_unsigned().map(u64::cast_signed)
    }

    fn write(writer: &mut dyn Writer, value: i64) {
        writer.write_unsigned(value.cast_unsigned());
    }
}

/// The value itself: a signed integer, a Boolean as a byte, a string or a type.
pub struct Direct;

impl Encoding<i64> for Direct {
    fn read(reader: &mut dyn Reader) -> Decoded<i64> {
        reader.read_signed()
    }

    fn write(writer: &mut dyn Writer, value: i64) {
        writer.write_signed(value);
    }
}

impl Encoding<bool> for Direct {
    fn read(reader: &mut dyn Reader) -> Decoded<bool> {
        Ok(reader.read_byte()? != 0)
    }

    fn write(writer: &mut dyn Writer, value: bool) {
        writer.write_byte(value.into());
    }
}

impl Encoding<Identifier> for Direct {
    fn read(reader: &mut dyn Reader) -> Decoded<Identifier> {
        reader.read_string()
    }

    fn write(writer: &mut dyn Writer, value: Identifier) {
        writer.write_string(value);
    }
}

impl Encoding<Type> for Direct {
    fn read(reader: &mut dyn Reader) -> Decoded<Type> {
        reader.read_type()
    }

    fn write(writer: &mut dyn Writer, value: Type) {
        writer.write_type(value);
    }
}

/// A reference to the attribute that holds the value, which is of kind `K`.
pub struct AsAttribute<K>(PhantomData<K>);

impl<K: PropertyKind> Encoding<K::Value> for AsAttribute<K> {
    fn read(reader: &mut dyn Reader) -> Decoded<K::Value> {
        let attribute = reader.read_attribute()?;
        let cx = reader.context();
        K::read(cx, attribute).ok_or_else(|| {
            DecodeError::Invalid(format!("expected {}, but got {}", K::CONSTRAINT.summary, attribute.display(cx)))
        })
    }

    fn write(writer: &mut dyn Writer, value: K::Value) {
        let attribute = K::write(writer.context(), value);
        writer.write_attribute(attribute);
    }
}

/// The number of elements, then each in the encoding `E`.
pub struct List<E>(PhantomData<E>);

impl<E, C> Encoding<C> for List<E>
where
    C: IntoIterator<IntoIter: ExactSizeIterator> + FromIterator<C::Item>,
    E: Encoding<C::Item>,
{
    fn read(reader: &mut dyn Reader) -> Decoded<C> {
        (0..reader.read_unsigned()?).map(|_| E::read(reader)).collect()
    }

    fn write(writer: &mut dyn Writer, values: C) {
        let values = values.into_iter();
        writer.write_unsigned(values.len() as u64);
        for value in values {
            E::write(writer, value);
        }
    }
}

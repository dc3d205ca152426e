//! Decoding the types and attributes that a dialect stores in its own encoding.

use lamella_core::bytecode::{DecodeError, Decoded, Reader};
use lamella_core::model::{ParametricKind, ParametricName, Term};
use lamella_core::{Attribute, Context, Identifier, Type};

use super::input::{Damage, Input, Read};
use super::tables::{State, Tables};

struct FieldReader<'r, 'a> {
    tables: &'r mut Tables<'a>,
    input: Input<'a>,
    dialect: Identifier,
    /// The first error of a read.
    damage: Option<Damage>,
}

impl<'a> FieldReader<'_, 'a> {
    fn read<T>(&mut self, read: impl FnOnce(&mut Tables<'a>, &mut Input<'a>) -> Read<T>) -> Decoded<T> {
        read(self.tables, &mut self.input).map_err(|damage| {
            self.damage.get_or_insert(damage);
            DecodeError::Reader
        })
    }
}

impl Reader for FieldReader<'_, '_> {
    fn context(&self) -> &Context {
        self.tables.cx
    }

    fn dialect_version(&self) -> &[u64] {
        let versions = &self.tables.dialect_versions;
        versions.iter().find(|(dialect, _)| *dialect == self.dialect).map_or(&[], |(_, version)| version)
    }

    fn read_byte(&mut self) -> Decoded<u8> {
        self.read(|_, input| input.byte())
    }

    fn read_unsigned(&mut self) -> Decoded<u64> {
        self.read(|_, input| input.number())
    }

    fn read_signed(&mut self) -> Decoded<i64> {
        self.read(|_, input| input.signed())
    }

    fn read_string(&mut self) -> Decoded<Identifier> {
        self.read(|tables, input| tables.string(input))
    }

    fn read_type(&mut self) -> Decoded<Type> {
        self.read(|tables, input| tables.ty(input))
    }

    fn read_attribute(&mut self) -> Decoded<Attribute> {
        self.read(|tables, input| tables.attribute(input))
    }

    fn read_optional_attribute(&mut self) -> Decoded<Option<Attribute>> {
        self.read(|tables, input| {
            let (index, is_present) = input.flagged()?;
            is_present.then(|| tables.attribute_at(input, index)).transpose()
        })
    }
}

impl<'a> Tables<'a> {
    #[inline(never)]
    pub(super) fn decode_dialect_entry(
        &mut self,
        mut input: Input<'a>,
        dialect: Identifier,
        kind: ParametricKind,
    ) -> Read<State> {
        let cx = self.cx;
        let dialect_name = dialect.text(cx).to_string();
        let noun = if kind == ParametricKind::Type { "a type" } else { "an attribute" };
        let undecodable = |input: &Input<'_>| {
            input.error(format_args!(
                "dialect '{dialect_name}' has stored {noun} in an encoding of its own, which cannot be decoded"
            ))
        };
        cx.load_dialect(&dialect_name).ok_or_else(|| undecodable(&input))?;
        let code = input.number()?;
        let (name, format) =
            ParametricName::find_by_code(cx, &dialect_name, kind, code).ok_or_else(|| undecodable(&input))?;

        let mut reader = FieldReader { tables: self, input, dialect, damage: None };
        let parameters = (format.read)(&mut reader);
        let FieldReader { input, damage, .. } = reader;
        if let Some(damage) = damage {
            return Err(damage);
        }
        let parameters = parameters.map_err(|error| input.error(error))?;
        input.expect_end(noun)?;
        Ok(match Term::defined(cx, name, &parameters).map_err(|reason| input.error(reason))? {
            Term::Type(ty) => State::Type(ty),
            Term::Attribute(attribute) => State::Attribute(attribute),
        })
    }
}

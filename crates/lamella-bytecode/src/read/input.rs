//! The primitive encodings, for reading.

use std::fmt::Display;
use std::ops::Range;

use crate::format::{PADDING, section};

/// What is wrong with a file, and at which byte.
pub struct Damage(pub Box<(usize, String)>);

impl Damage {
    /// Says in which part of the file the error is.
    #[cold]
    pub fn within(mut self, part: impl Display) -> Self {
        self.0.1 = format!("in {part}: {}", self.0.1);
        self
    }
}

pub type Read<T = ()> = Result<T, Damage>;

/// A cursor over part of a file.
#[derive(Clone, Copy, Default)]
pub struct Input<'a> {
    rest: &'a [u8],
    /// The position in the file at which `rest` ends.
    end: usize,
}

impl<'a> Input<'a> {
    pub fn new(file: &'a [u8]) -> Self {
        Self { rest: file, end: file.len() }
    }

    pub fn rest(&self) -> &'a [u8] {
        self.rest
    }

    pub fn is_empty(&self) -> bool {
        self.rest.is_empty()
    }

    pub fn position(&self) -> usize {
        self.end - self.rest.len()
    }

    #[cold]
    #[inline(never)]
    pub fn error(&self, message: impl Display) -> Damage {
        Damage(Box::new((self.position(), message.to_string())))
    }

    #[inline]
    pub fn expect_end(&self, what: &str) -> Read {
        if self.is_empty() { Ok(()) } else { Err(self.error(format_args!("unexpected bytes after {what}"))) }
    }

    /// The next `size` bytes.
    #[inline]
    pub fn take(&mut self, size: usize) -> Read<Self> {
        let Some((taken, rest)) = self.rest.split_at_checked(size) else {
            return Err(self.error("the data ends too early"));
        };
        self.rest = rest;
        Ok(Self { rest: taken, end: self.position() })
    }

    /// Some of the bytes that are left.
    #[inline]
    pub fn part(&self, range: Range<usize>) -> Self {
        Self { end: self.position() + range.end, rest: &self.rest[range] }
    }

    #[inline]
    pub fn byte(&mut self) -> Read<u8> {
        Ok(self.take(1)?.rest[0])
    }

    #[inline(always)]
    pub fn number(&mut self) -> Read<u64> {
        match *self.rest {
            [byte, ref rest @ ..] if byte & 1 == 1 => {
                self.rest = rest;
                Ok((byte >> 1).into())
            }
            [low, high, ref rest @ ..] if low & 2 == 2 => {
                self.rest = rest;
                Ok((u16::from_le_bytes([low, high]) >> 2).into())
            }
            _ => self.long_number(),
        }
    }

    fn long_number(&mut self) -> Read<u64> {
        match (self.rest.first_chunk::<8>(), self.rest.first().map(|first| first.trailing_zeros() + 1)) {
            (Some(&word), Some(size @ ..=8)) => {
                self.rest = &self.rest[size as usize..];
                Ok(u64::from_le_bytes(word) << (64 - 8 * size) >> (64 - 7 * size))
            }
            (_, size) => self.number_by_bytes(size.unwrap_or(1)),
        }
    }

    fn number_by_bytes(&mut self, size: u32) -> Read<u64> {
        let bytes = self.take(size as usize)?.rest;
        Ok((bytes.iter().rev().fold(0, |value, &byte| value << 8 | u128::from(byte)) >> size.min(8)) as u64)
    }

    #[inline(always)]
    pub fn small_number(&mut self) -> Read<u32> {
        self.number()?.try_into().map_err(|_| self.error("a number does not fit 32 bits"))
    }

    /// A position in some table.
    #[inline]
    pub fn index(&mut self) -> Read<usize> {
        Ok(self.number()?.try_into().unwrap_or(usize::MAX))
    }

    #[inline]
    pub fn flagged(&mut self) -> Read<(usize, bool)> {
        self.index().map(|value| (value >> 1, value & 1 == 1))
    }

    pub fn signed(&mut self) -> Read<i64> {
        self.number().map(|value| (value >> 1) as i64 ^ -((value & 1) as i64))
    }

    /// A list that starts with its length. It grows as it is read, so a false length allocates nothing.
    #[inline]
    pub fn list<T, C: FromIterator<T>>(&mut self, mut read: impl FnMut(&mut Self) -> Read<T>) -> Read<C> {
        (0..self.number()?).map(|_| read(self)).collect()
    }

    /// Bytes that start with their length.
    pub fn blob(&mut self) -> Read<Self> {
        let size = self.index()?;
        self.take(size)
    }

    /// The entry of `table` at `position`.
    #[inline]
    pub fn lookup<'t, T>(&self, table: &'t [T], position: usize, what: &str) -> Read<&'t T> {
        table.get(position).ok_or_else(|| self.missing(what, position, table.len()))
    }

    #[cold]
    #[inline(never)]
    fn missing(&self, what: &str, position: usize, count: usize) -> Damage {
        self.error(format_args!("there is no {what} {position}: the file has {count}"))
    }

    /// The entry of `table` whose position comes next.
    #[inline]
    pub fn entry<'t, T>(&mut self, table: &'t [T], what: &str) -> Read<&'t T> {
        let position = self.index()?;
        self.lookup(table, position, what)
    }

    /// Skips to a multiple of `alignment` in the file.
    pub fn align(&mut self, alignment: u32) -> Read {
        if !alignment.is_power_of_two() {
            return Err(self.error(format_args!("the alignment {alignment} is not a power of two")));
        }
        let padding = self.take(self.position().next_multiple_of(alignment as usize) - self.position())?;
        if padding.rest.iter().all(|&byte| byte == PADDING) { Ok(()) } else { Err(padding.error("expected padding")) }
    }

    /// The id and contents of a section.
    pub fn section(&mut self) -> Read<(u8, Self)> {
        let (id, size) = (self.byte()?, self.index()?);
        if id & section::IS_ALIGNED != 0 {
            let alignment = self.small_number()?;
            self.align(alignment)?;
        }
        Ok((id & !section::IS_ALIGNED, self.take(size)?))
    }

    /// The contents of a section that must have the given id.
    pub fn section_of(&mut self, expected: u8) -> Read<Self> {
        match self.section()? {
            (id, contents) if id == expected => Ok(contents),
            (id, contents) => Err(contents.error(format_args!("expected section {expected}, but found section {id}"))),
        }
    }
}

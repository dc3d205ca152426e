//! The output buffer, and the tokens that everything else is made of.

use std::ops::Range;
use std::{fmt, io};

use lamella_numbers::{ApFloat, ApInt};
use rustc_hash::{FxHashMap, FxHashSet};

use super::aliases::Aliases;
use super::large::SizeGuard;
use super::{DistinctNumbers, PrintOptions};
use crate::attributes::Resource;
use crate::{Context, Identifier, Type};

/// How much text is gathered before it goes to a sink. Smaller files never need to look for aliases in advance.
const SPILL_BYTES: usize = 8 << 20;

/// Writes types and attributes.
///
/// A hook may run twice for one piece of output, the first time only to find what needs an alias.
pub struct Printer<'a> {
    pub(super) cx: &'a Context,
    pub(super) options: &'a PrintOptions,
    pub(super) out: String,
    /// The alias definitions that go before `out`.
    pub(super) header: String,
    pub(super) aliases: Aliases<'a>,
    /// Whether any type, array or dictionary may have an alias, because the text would be too large otherwise.
    pub(super) has_size_aliases: bool,
    pub(super) size_guard: SizeGuard,
    pub(super) distinct_numbers: DistinctNumbers,
    /// The resources mentioned so far, in order and as a set.
    pub(super) resources: (Vec<Resource>, FxHashSet<Resource>),
    /// Where in `type_text` each type printed so far is.
    pub(super) known_types: FxHashMap<Type, Range<usize>>,
    pub(super) type_text: String,
    /// The recursive types whose bodies are being written. The text of a type depends on them.
    pub(super) enclosing_types: FxHashSet<Type>,
    pub(super) sink: Option<&'a mut dyn io::Write>,
    sink_result: io::Result<()>,
    /// The number of bytes of `out` that have gone to the sink.
    pub(super) spilled_size: usize,
    /// How many callers will look back at `out`, which must not go to the sink until they have.
    holds: usize,
}

impl<'a> Printer<'a> {
    /// A printer with the default options and no aliases.
    pub fn new(cx: &'a Context) -> Self {
        Self::with_options(cx, &PrintOptions::DEFAULT)
    }

    /// A printer without aliases.
    pub fn with_options(cx: &'a Context, options: &'a PrintOptions) -> Self {
        Self {
            cx,
            options,
            out: String::new(),
            header: String::new(),
            aliases: Aliases::Off,
            has_size_aliases: false,
            size_guard: SizeGuard::default(),
            distinct_numbers: DistinctNumbers::default(),
            resources: Default::default(),
            known_types: FxHashMap::default(),
            type_text: String::new(),
            enclosing_types: FxHashSet::default(),
            sink: None,
            sink_result: Ok(()),
            spilled_size: 0,
            holds: 0,
        }
    }

    /// All that was printed.
    pub fn finish(mut self) -> String {
        if !self.header.is_empty() {
            self.out.insert_str(0, &self.header);
        }
        self.out
    }

    /// The context.
    #[inline]
    pub fn context(&self) -> &'a Context {
        self.cx
    }

    /// The options in force.
    pub fn options(&self) -> &'a PrintOptions {
        self.options
    }

    /// `text` as it is.
    #[inline]
    pub fn text(&mut self, text: &str) -> &mut Self {
        self.out.push_str(text);
        self
    }

    /// `value` in decimal.
    #[inline]
    pub fn int(&mut self, value: i64) -> &mut Self {
        self.number(value)
    }

    /// `value` in decimal, without its type.
    pub fn integer(&mut self, value: &ApInt, is_signed: bool) -> &mut Self {
        value.write_decimal(is_signed, &mut self.out);
        self
    }

    #[inline]
    pub(super) fn number(&mut self, value: impl itoa::Integer) -> &mut Self {
        self.text(itoa::Buffer::new().format(value))
    }

    /// `value` without its type, in a form that reads back exactly.
    pub fn float(&mut self, value: ApFloat) -> &mut Self {
        value.write_literal(&mut self.out);
        self
    }

    /// `bytes` in quotes, with escapes.
    pub fn string(&mut self, bytes: impl AsRef<[u8]>) -> &mut Self {
        let bytes = bytes.as_ref();
        self.out.reserve(bytes.len() + 2);
        self.out.push('"');
        for &byte in bytes {
            match byte {
                b'\\' => self.out.push_str("\\\\"),
                b' '..=b'~' if byte != b'"' => self.out.push(byte.into()),
                _ => self.out.extend(['\\', hex_digit(byte >> 4), hex_digit(byte & 15)]),
            }
        }
        self.text("\"")
    }

    /// `bytes` bare if they form an identifier, else in quotes.
    pub fn keyword_or_string(&mut self, bytes: impl AsRef<[u8]>) -> &mut Self {
        let bytes = bytes.as_ref();
        let is_keyword = bytes.first().is_some_and(|&first| first.is_ascii_alphabetic() || first == b'_')
            && bytes.iter().all(|&byte| byte.is_ascii_alphanumeric() || matches!(byte, b'_' | b'$' | b'.'));
        if is_keyword { self.bytes(bytes) } else { self.string(bytes) }
    }

    /// `@name`
    pub fn symbol_name(&mut self, name: Identifier) -> &mut Self {
        let cx = self.cx;
        self.text("@").keyword_or_string(name.text(cx))
    }

    /// Calls `print` on each of `items`, with `, ` between them.
    #[inline]
    pub fn comma_separated<T>(
        &mut self,
        items: impl IntoIterator<Item = T>,
        mut print: impl FnMut(&mut Self, T),
    ) -> &mut Self {
        for (position, item) in items.into_iter().enumerate() {
            if position > 0 {
                self.text(", ");
            }
            print(self, item);
        }
        self
    }

    /// `bytes` as text, without escapes.
    pub(super) fn bytes(&mut self, bytes: &[u8]) -> &mut Self {
        self.text(&String::from_utf8_lossy(bytes))
    }

    /// Two hexadecimal digits for each of `bytes`.
    pub(super) fn hex(&mut self, bytes: &[u8]) -> &mut Self {
        let mut digits = [0; 8192];
        if self.sink.is_none() {
            self.out.reserve(2 * bytes.len() + digits.len());
        }
        for chunk in bytes.chunks(digits.len() / 2) {
            let encoded = faster_hex::hex_encode_upper(chunk, &mut digits[..2 * chunk.len()]);
            self.text(encoded.expect("there is room for two digits a byte")).spill_if_large();
        }
        self
    }

    /// Runs `print`, and returns where in `out` its text starts.
    #[inline]
    pub(super) fn capture(&mut self, print: impl FnOnce(&mut Self)) -> usize {
        let start = self.out.len();
        self.holds += 1;
        print(self);
        self.holds -= 1;
        start
    }

    /// Hands the text so far to the sink, if there is one and the text has grown large.
    #[inline]
    pub(super) fn spill_if_large(&mut self) {
        let enough = if matches!(self.aliases, Aliases::Off) { SPILL_BYTES >> 8 } else { SPILL_BYTES };
        if self.out.len() >= enough && self.sink.is_some() && self.holds == 0 {
            self.resolve_aliases();
            self.spill();
        }
    }

    fn spill(&mut self) {
        if let (Some(sink), Ok(())) = (&mut self.sink, &self.sink_result) {
            self.sink_result = [&self.header, &self.out].iter().try_for_each(|text| sink.write_all(text.as_bytes()));
        }
        self.spilled_size += self.out.len();
        self.header.clear();
        self.out.clear();
    }

    /// Hands the rest of the text to the sink, and returns the first error that the sink gave.
    pub(super) fn finish_writing(mut self) -> io::Result<()> {
        self.spill();
        if !self.is_complete() {
            return Err(io::Error::other("a type, attribute or location is too large to print without aliases"));
        }
        self.sink_result
    }
}

pub(super) fn hex_digit(nibble: u8) -> char {
    b"0123456789ABCDEF"[usize::from(nibble)].into()
}

impl fmt::Write for Printer<'_> {
    #[inline]
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.text(text);
        Ok(())
    }
}

//! The text of an unregistered dialect's type or attribute, and texts that a file stores separately.

use std::mem;

use rustc_hash::FxHashMap;

use super::Printer;
use crate::attributes::Resource;
use crate::syntax::opaque::{DISTINCT_PREFIX, RESOURCE_PREFIX, Reference, find_reference};
use crate::syntax::{Parser, Source};
use crate::{Attribute, Context, Identifier};

/// The numbers that one file gives to distinct attributes.
#[derive(Default)]
pub struct DistinctNumbers {
    by_serial: FxHashMap<u64, u64>,
    /// Whether each number is the serial itself, as in stored opaque text.
    is_identity: bool,
    /// The distinct attributes that have been printed, while a [`StandaloneText`] collects them.
    pub(super) mentioned: Option<Vec<Attribute>>,
}

impl DistinctNumbers {
    /// Whether no distinct attribute has a number.
    pub fn is_empty(&self) -> bool {
        self.by_serial.is_empty()
    }

    /// Assigns `number` to the distinct attribute with this serial. Other numbers count from 0, so it must be large.
    pub fn insert(&mut self, serial: u64, number: u64) {
        self.by_serial.insert(serial, number);
    }

    /// Whether the distinct attribute with this serial has a number.
    pub fn contains(&self, serial: u64) -> bool {
        self.by_serial.contains_key(&serial)
    }
}

/// The text of a type or attribute without aliases.
pub struct StandaloneText {
    /// The text.
    pub text: String,
    /// The resources that it names.
    pub resources: Vec<Resource>,
    /// The distinct attributes that it contains outside opaque text, once for each occurrence.
    pub distinct_attributes: Vec<Attribute>,
}

impl StandaloneText {
    /// What `print` writes, or `None` if that is too large without aliases. It continues the numbering in `numbers`.
    pub fn print(cx: &Context, numbers: &mut DistinctNumbers, print: impl FnOnce(&mut Printer<'_>)) -> Option<Self> {
        let mut printer = Printer::new(cx);
        mem::swap(numbers, &mut printer.distinct_numbers);
        printer.distinct_numbers.mentioned = Some(Vec::new());
        print(&mut printer);
        let distinct_attributes = printer.distinct_numbers.mentioned.take().unwrap_or_default();
        mem::swap(numbers, &mut printer.distinct_numbers);
        let resources = mem::take(&mut printer.resources.0);
        printer.is_complete().then(|| Self { text: printer.finish(), resources, distinct_attributes })
    }
}

impl<'a> Printer<'a> {
    /// A printer for the stored form of opaque text.
    pub(crate) fn for_opaque_text(cx: &'a Context) -> Self {
        let mut printer = Self::new(cx);
        printer.distinct_numbers.is_identity = true;
        printer
    }

    /// `distinct[number`
    pub(super) fn distinct_number(&mut self, serial: u64) -> &mut Self {
        // Numbers follow the order of the text, which starts with the alias definitions.
        self.resolve_aliases();
        let numbers = &mut self.distinct_numbers;
        let next = if numbers.is_identity { serial } else { numbers.by_serial.len() as u64 };
        let number = *numbers.by_serial.entry(serial).or_insert(next);
        self.text(DISTINCT_PREFIX).number(number)
    }

    /// Stored opaque text, with this file's distinct numbers. The data of its resources will follow.
    pub(super) fn opaque_text(&mut self, text: &[u8]) {
        let mut copied_end = 0;
        let mut search_start = 0;
        while let Some((offset, reference)) = find_reference(text, search_start) {
            search_start = offset + 1;
            match reference {
                Reference::Alias => {}
                Reference::Resource => {
                    let mut parser = Parser::new(self.cx, &Source::new("", &text[offset + RESOURCE_PREFIX.len()..]));
                    if let Ok(name) = parser.parse_keyword_or_string()
                        && let Some(resource) = Resource::lookup(self.cx, Identifier::new(self.cx, name))
                    {
                        self.mention_resource(resource);
                    }
                }
                Reference::Distinct => {
                    let digits = &text[offset + DISTINCT_PREFIX.len()..];
                    let digits = &digits[..digits.iter().take_while(|byte| byte.is_ascii_digit()).count()];
                    if let Ok(serial) = String::from_utf8_lossy(digits).parse() {
                        self.bytes(&text[copied_end..offset]).distinct_number(serial);
                        copied_end = offset + DISTINCT_PREFIX.len() + digits.len();
                    }
                }
            }
        }
        self.bytes(&text[copied_end..]);
    }
}

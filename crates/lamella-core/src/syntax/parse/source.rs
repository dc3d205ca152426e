//! Text to read, and the lines and columns of its bytes.

use std::cell::Cell;

use memchr::{memchr, memrchr};

/// Text to read, with the name that locations give for it.
#[derive(Clone, Copy, Debug)]
pub struct Source<'a> {
    /// The name of the file.
    pub name: &'a str,
    /// The text. Strings and comments may hold bytes that are not UTF-8.
    pub text: &'a [u8],
    /// The number of the first line, which is not 1 for a later part of a file.
    pub first_line: u32,
}

impl<'a> Source<'a> {
    /// A whole file. A byte order mark is dropped.
    pub fn new(name: &'a str, text: &'a (impl AsRef<[u8]> + ?Sized)) -> Self {
        let text = text.as_ref();
        Self { name, text: text.strip_prefix("\u{FEFF}".as_bytes()).unwrap_or(text), first_line: 1 }
    }
}

/// Finds lines and columns, in time proportional to the distance from the previous question.
pub(super) struct LineCounter {
    first: u32,
    /// The line of the previous question.
    line: Cell<Option<Line>>,
}

#[derive(Clone, Copy)]
struct Line {
    number: u32,
    start: usize,
    /// The position of its line break, or the end of the text.
    end: usize,
}

impl Line {
    #[inline]
    fn at(text: &[u8], number: u32, start: usize) -> Self {
        Self { number, start, end: memchr(b'\n', &text[start..]).map_or(text.len(), |offset| start + offset) }
    }
}

impl LineCounter {
    pub fn new(source: &Source<'_>) -> Self {
        Self { line: Cell::new(None), first: source.first_line }
    }

    #[inline]
    pub fn line_and_column(&self, text: &[u8], position: usize) -> (u32, u32) {
        let position = position.min(text.len());
        let mut line = self.line.get().unwrap_or_else(|| Line::at(text, self.first, 0));
        while position > line.end {
            line = Line::at(text, line.number.wrapping_add(1), line.end + 1);
        }
        while position < line.start {
            let start = memrchr(b'\n', &text[..line.start - 1]).map_or(0, |newline| newline + 1);
            line = Line { number: line.number.wrapping_sub(1), start, end: line.start - 1 };
        }
        self.line.set(Some(line));
        (line.number, u32::try_from(position - line.start + 1).unwrap_or(u32::MAX))
    }
}

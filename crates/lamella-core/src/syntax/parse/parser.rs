//! The cursor, and the tokens that everything else is made of.

use std::borrow::{BorrowMut, Cow};
use std::cell::OnceCell;

use bstr::{BStr, ByteSlice};
use memchr::{memchr2, memchr3};
use rustc_hash::{FxHashMap, FxHashSet};

use super::FileReferences;
use super::source::{LineCounter, Source};
use crate::attributes::Blob;
use crate::support::{MAX_NESTING, grow_stack};
use crate::{Attribute, Context, Diagnostic, Identifier, Location, Result, Type};

/// Reads types and attributes.
///
/// A `parse_optional_` method consumes nothing if the next token cannot start what it reads.
pub struct Parser<'a> {
    pub(super) cx: &'a Context,
    pub(super) text: &'a [u8],
    /// The start of the next token.
    pub(super) position: usize,
    /// The byte there, or 0 at the end.
    next: u8,
    /// The end of the last token.
    pub(super) previous_end: usize,
    depth: usize,
    file_name: &'a str,
    file: OnceCell<Identifier>,
    lines: LineCounter,
    /// The types that the file has defined aliases for or has spelled before, by that text.
    pub(super) known_types: FxHashMap<&'a [u8], Type>,
    /// The same for attributes.
    pub(super) known_attributes: FxHashMap<&'a [u8], Attribute>,
    /// The recursive types whose bodies are being read.
    enclosing_types: FxHashSet<Type>,
    pub(super) references: FileReferences,
    /// The number of bytes that references inside opaque text have expanded to.
    pub(super) expansion_size: usize,
    /// What the text lies in, if blobs may share that.
    pub(super) memory: Option<&'a Blob>,
}

/// What encloses a list. If an optional pair is absent, the list is empty.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Delimiter {
    /// Nothing. The list has at least one item.
    None,
    /// `( )`
    Paren,
    /// `[ ]`
    Square,
    /// `< >`
    Angle,
    /// `{ }`
    Braces,
    /// `( )` or nothing.
    OptionalParen,
    /// `[ ]` or nothing.
    OptionalSquare,
    /// `< >` or nothing.
    OptionalAngle,
    /// `{ }` or nothing.
    OptionalBraces,
}

impl Delimiter {
    #[inline]
    fn pair(self) -> Option<(&'static str, &'static str)> {
        match self {
            Self::None => None,
            Self::Paren | Self::OptionalParen => Some(("(", ")")),
            Self::Square | Self::OptionalSquare => Some(("[", "]")),
            Self::Angle | Self::OptionalAngle => Some(("<", ">")),
            Self::Braces | Self::OptionalBraces => Some(("{", "}")),
        }
    }

    #[inline]
    fn is_optional(self) -> bool {
        matches!(self, Self::OptionalParen | Self::OptionalSquare | Self::OptionalAngle | Self::OptionalBraces)
    }
}

#[inline]
pub(super) const fn starts_word(byte: u8) -> bool {
    byte.is_ascii_alphabetic() || byte == b'_'
}

#[inline]
pub(crate) fn continues_word(byte: u8) -> bool {
    static TABLE: [bool; 256] = {
        let (mut table, mut byte) = ([false; 256], 0u8);
        while byte < 128 {
            table[byte as usize] = starts_word(byte) || matches!(byte, b'0'..=b'9' | b'$' | b'.');
            byte += 1;
        }
        table
    };
    TABLE[usize::from(byte)]
}

/// Position and errors.
impl<'a> Parser<'a> {
    /// A parser at the first token of `source`.
    pub fn new(cx: &'a Context, source: &Source<'a>) -> Self {
        let mut parser = Self {
            cx,
            text: source.text,
            position: 0,
            next: 0,
            previous_end: 0,
            depth: 0,
            file_name: source.name,
            file: OnceCell::new(),
            lines: LineCounter::new(source),
            known_types: FxHashMap::default(),
            known_attributes: FxHashMap::default(),
            enclosing_types: FxHashSet::default(),
            references: FileReferences::default(),
            expansion_size: 0,
            memory: None,
        };
        parser.advance_to(0);
        parser.previous_end = parser.position;
        parser
    }

    /// Runs `parse` on `source`, which it must use up.
    pub fn parse_all<T>(cx: &'a Context, source: &Source<'a>, parse: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        let mut parser = Self::new(cx, source);
        let parsed = parse(&mut parser)?;
        if parser.at_end() { Ok(parsed) } else { Err(parser.error(&*parser.expected("the end of the text").message)) }
    }

    /// The context.
    #[inline]
    pub fn context(&self) -> &'a Context {
        self.cx
    }

    /// The offset of the next token.
    #[inline]
    pub fn position(&self) -> usize {
        self.position
    }

    /// The location of the next token.
    #[inline]
    pub fn location(&self) -> Location {
        self.location_at(self.position)
    }

    /// The location of an earlier [`position`](Self::position).
    #[inline]
    pub fn location_at(&self, position: usize) -> Location {
        let (line, column) = self.lines.line_and_column(self.text, position);
        Location::file(self.cx, self.file(), line, column)
    }

    #[inline]
    pub(super) fn file(&self) -> Identifier {
        *self.file.get_or_init(|| Identifier::new(self.cx, self.file_name))
    }

    /// An error at the next token.
    #[cold]
    pub fn error(&self, message: impl Into<String>) -> Diagnostic {
        self.error_at(self.position.min(self.text.len().saturating_sub(1)), message)
    }

    /// An error at an earlier [`position`](Self::position).
    #[cold]
    pub fn error_at(&self, position: usize, message: impl Into<String>) -> Diagnostic {
        Diagnostic::error(self.location_at(position), message)
    }

    /// An error that says that `what` is missing after the last token, and what is there instead.
    #[cold]
    pub fn expected(&self, what: impl std::fmt::Display) -> Diagnostic {
        let rest = &self.text[self.position..];
        let message = match rest.chars().next() {
            None => {
                // As upstream does, this points in front of the last byte, which is usually a line break.
                let position =
                    self.text[..self.text.len().saturating_sub(1)].trim_ascii_end().len().min(self.previous_end);
                return self.error_at(position, format!("expected {what}, but the text ends here"));
            }
            Some(first) if first.is_ascii_graphic() => {
                let has_name = continues_word(rest[0]) || b"%^#!@".contains(&rest[0]);
                let length =
                    1 + rest[1..].iter().take(40).take_while(|&&byte| has_name && continues_word(byte)).count();
                format!("expected {what}, but found '{}'", rest[..length].as_bstr())
            }
            Some(first) => return self.error(format!("expected {what}, but found the character {first:?}")),
        };
        self.error_at(self.previous_end, message)
    }

    /// Runs `parse` one level deeper. Any rule that can reach itself goes through this.
    #[inline]
    pub fn nested<T>(&mut self, parse: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        nested(self, parse)
    }

    /// The offset of the last byte of the previous token, for an error about text that has already been read.
    pub fn previous_position(&self) -> usize {
        self.previous_end.saturating_sub(1)
    }

    /// Runs `parse`, which reads the body of `ty`, a type that may refer to itself.
    pub fn parse_type_body<T>(&mut self, ty: Type, parse: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        self.enclosing_types.insert(ty);
        let parsed = parse(self);
        self.enclosing_types.remove(&ty);
        parsed
    }

    /// Whether the parser is inside [`Self::parse_type_body`] for `ty`.
    pub fn is_in_type_body(&self, ty: Type) -> bool {
        self.enclosing_types.contains(&ty)
    }
}

#[inline]
pub(super) fn nested<'a, P: BorrowMut<Parser<'a>>, T>(p: &mut P, parse: impl FnOnce(&mut P) -> Result<T>) -> Result<T> {
    let parser = p.borrow_mut();
    if parser.depth >= MAX_NESTING {
        return Err(parser.error(format!("nesting is limited to {MAX_NESTING} levels")));
    }
    parser.depth += 1;
    let parsed = grow_stack(|| parse(p));
    p.borrow_mut().depth -= 1;
    parsed
}

/// Tokens.
impl<'a> Parser<'a> {
    /// The byte at `position`, or 0 past the end.
    #[inline]
    pub(super) fn byte_at(&self, position: usize) -> u8 {
        self.text.get(position).copied().unwrap_or(0)
    }

    /// The first byte of the next token, or 0 at the end.
    #[inline]
    pub fn peek(&self) -> u8 {
        self.next
    }

    /// Whether no token is left.
    #[inline]
    pub fn at_end(&self) -> bool {
        self.position >= self.text.len()
    }

    /// The end of the run of bytes from `start` that pass `test`.
    #[inline]
    pub(super) fn scan(&self, mut start: usize, test: impl Fn(u8) -> bool) -> usize {
        while self.text.get(start).is_some_and(|&byte| test(byte)) {
            start += 1;
        }
        start
    }

    /// Goes on from exactly `position`.
    #[inline(always)]
    pub(crate) fn seek(&mut self, position: usize) {
        (self.position, self.next) = (position, self.byte_at(position));
    }

    /// Ends a token at `end`, and moves on to the next one.
    #[inline(always)]
    pub(super) fn advance_to(&mut self, end: usize) {
        self.previous_end = end;
        self.seek(end);
        if self.next == b' ' {
            self.seek(end + 1);
        }
        if self.next <= b' ' || self.next == b'/' {
            self.skip_spaces_and_comments();
        }
    }

    #[inline(never)]
    fn skip_spaces_and_comments(&mut self) {
        let mut position = self.position + usize::from(self.next == b'\n');
        // The indentation of a line is passed over eight bytes at a time.
        while let Some(&bytes) = self.text[position..].first_chunk() {
            let spaces = (u64::from_le_bytes(bytes) ^ u64::from_le_bytes([b' '; 8])).trailing_zeros() as usize / 8;
            position += spaces;
            if spaces < bytes.len() {
                break;
            }
        }
        self.seek(self.scan(position, is_space));
        while let Some(comment) = self.text[self.position..].strip_prefix(b"//") {
            let length = memchr2(b'\n', b'\r', comment).unwrap_or(comment.len());
            self.seek(self.scan(self.position + 2 + length, is_space));
        }
    }

    /// Whether the next token is this punctuation or keyword.
    #[inline(always)]
    pub fn at(&self, token: &str) -> bool {
        let (token, end) = (token.as_bytes(), self.position + token.len());
        match *token {
            [b'-'] => self.peek() == b'-' && self.byte_at(end) != b'>',
            [b'{'] => self.peek() == b'{' && !self.text[end..].starts_with(b"-#"),
            [first] if !starts_word(first) => self.peek() == first,
            [] => false,
            [first, ..] => {
                self.peek() == first
                    && self.text.get(self.position..end) == Some(token)
                    && !(starts_word(first) && continues_word(self.byte_at(end)))
            }
        }
    }

    /// The first byte of the token after this punctuation or keyword, if that is next. It consumes nothing.
    pub fn peek_after(&mut self, token: &str) -> Option<u8> {
        let position = self.position;
        let previous_end = self.previous_end;
        let next = self.eat(token).then(|| self.peek());
        self.seek(position);
        self.previous_end = previous_end;
        next
    }

    /// Consumes this punctuation or keyword if it is next, and tells whether it was.
    #[inline(always)]
    pub fn eat(&mut self, token: &str) -> bool {
        let is_next = self.at(token);
        if is_next {
            self.advance_to(self.position + token.len());
        }
        is_next
    }

    /// Consumes this punctuation or keyword.
    #[inline(always)]
    pub fn expect(&mut self, token: &str) -> Result {
        if self.eat(token) { Ok(()) } else { Err(self.missing(token)) }
    }

    /// Missing punctuation belongs after the last token, and a wrong keyword is itself the mistake.
    #[cold]
    fn missing(&self, token: &str) -> Diagnostic {
        let error = self.expected(format_args!("'{token}'"));
        if token.bytes().next().is_some_and(starts_word) { self.error(&*error.message) } else { error }
    }

    /// The next token if it is a bare identifier, or else nothing.
    #[inline]
    pub(super) fn word(&self) -> &'a [u8] {
        if starts_word(self.peek()) { &self.text[self.position..self.scan(self.position, continues_word)] } else { &[] }
    }

    /// The next token, if it is a bare identifier.
    #[inline]
    pub fn peek_keyword(&self) -> Option<&'a str> {
        str::from_utf8(self.word()).ok().filter(|word| !word.is_empty())
    }

    /// A bare identifier, if one is next.
    #[inline]
    pub fn parse_optional_keyword(&mut self) -> Option<&'a str> {
        let keyword = self.peek_keyword()?;
        self.advance_to(self.position + keyword.len());
        Some(keyword)
    }

    /// A bare identifier.
    pub fn parse_keyword(&mut self) -> Result<&'a str> {
        self.parse_optional_keyword().ok_or_else(|| self.error(&*self.expected("a keyword").message))
    }

    /// [`Self::scan`] for a name, which may also have the letters of any script.
    #[inline]
    fn scan_name(&self, start: usize, test: impl Fn(u8) -> bool) -> usize {
        let mut end = self.scan(start, &test);
        while !self.byte_at(end).is_ascii()
            && let Some(letter) = self.text[end..].chars().next().filter(|next| next.is_alphabetic())
        {
            end = self.scan(end + letter.len_utf8(), &test);
        }
        end
    }

    /// The token at `start`, which begins with `%`, `^`, `#` or `!`. It is that byte alone if no name follows.
    #[inline(always)]
    pub(super) fn prefixed_name_at(&self, start: usize) -> &'a BStr {
        let end = match self.byte_at(start + 1) {
            b'0'..=b'9' => self.scan(start + 1, |byte| byte.is_ascii_digit()),
            _ => self.scan_name(start + 1, |byte| continues_word(byte) || byte == b'-'),
        };
        self.text[start..end].as_bstr()
    }

    /// A token such as `%name`, with its `prefix`.
    #[inline(always)]
    pub(super) fn parse_prefixed_name(&mut self, prefix: u8, what: &str) -> Result<&'a BStr> {
        if self.peek() != prefix {
            return Err(self.expected(what));
        }
        let name = self.prefixed_name_at(self.position);
        if name.len() == 1 {
            return Err(self.unnamed(name));
        }
        self.advance_to(self.position + name.len());
        Ok(name)
    }

    #[cold]
    fn unnamed(&self, prefix: &BStr) -> Diagnostic {
        self.error(format!("expected a name after '{prefix}'"))
    }

    /// The end of the string whose opening quote is at `start`, and whether it has escapes.
    pub(super) fn scan_string(&self, start: usize) -> Result<(usize, bool)> {
        let (mut at, mut has_escapes) = (start + 1, false);
        loop {
            at = memchr3(b'"', b'\\', b'\n', &self.text[at..]).map_or(self.text.len(), |offset| at + offset);
            at += match self.text[at..] {
                [b'"', ..] => return Ok((at + 1, has_escapes)),
                [b'\\', b'"' | b'\\' | b'n' | b't', ..] => 2,
                [b'\\', high, low, ..] if high.is_ascii_hexdigit() && low.is_ascii_hexdigit() => 3,
                [b'\\', ..] => {
                    let message = r#"unknown escape in a string; write \", \\, \n, \t or two hexadecimal digits"#;
                    return Err(self.error_at(at, message));
                }
                _ => return Err(self.error_at(at, "expected '\"' to end the string on this line")),
            };
            has_escapes = true;
        }
    }

    /// The bytes of a string in quotes, if one is next.
    pub fn parse_optional_string(&mut self) -> Result<Option<Cow<'a, [u8]>>> {
        if self.peek() == b'"' { self.parse_string().map(Some) } else { Ok(None) }
    }

    /// The bytes of a string in quotes.
    pub fn parse_string(&mut self) -> Result<Cow<'a, [u8]>> {
        if self.peek() != b'"' {
            return Err(self.expected("a string"));
        }
        let (end, has_escapes) = self.scan_string(self.position)?;
        let body = &self.text[self.position + 1..end - 1];
        self.advance_to(end);
        Ok(if has_escapes { unescape(body).into() } else { body.into() })
    }

    /// A name that is bare, or else in quotes.
    pub fn parse_keyword_or_string(&mut self) -> Result<Cow<'a, [u8]>> {
        match self.word() {
            [] if self.peek() == b'"' => self.parse_string(),
            [] => Err(self.expected("a name")),
            word => {
                self.advance_to(self.position + word.len());
                Ok(word.into())
            }
        }
    }

    /// `@name`
    pub fn parse_symbol_name(&mut self) -> Result<Identifier> {
        if self.peek() != b'@' {
            return Err(self.error(&*self.expected("a symbol name such as '@name'").message));
        }
        self.seek(self.position + 1);
        let name = &self.text[self.position..self.scan_name(self.position, continues_word)];
        if name.first().is_some_and(|&first| starts_word(first) || !first.is_ascii()) {
            self.advance_to(self.position + name.len());
            return Ok(Identifier::new(self.cx, name));
        } else if self.peek() != b'"' {
            return Err(self.error("a name after '@' starts with a letter or '_', or is in quotes"));
        }
        Ok(Identifier::new(self.cx, self.parse_string()?))
    }

    /// Items with commas between them.
    #[inline]
    pub fn parse_list<T>(&mut self, delimiter: Delimiter, item: impl FnMut(&mut Self) -> Result<T>) -> Result<Vec<T>> {
        parse_list(self, delimiter, item)
    }
}

#[inline]
fn is_space(byte: u8) -> bool {
    matches!(byte, b' ' | 0 | b'\n' | b'\t' | b'\r')
}

/// Decodes the body of a string whose escapes are known to be well formed.
fn unescape(mut body: &[u8]) -> Vec<u8> {
    let digit = |byte: u8| char::from(byte).to_digit(16).unwrap_or(0) as u8;
    let mut bytes = Vec::with_capacity(body.len());
    loop {
        let (byte, rest) = match *body {
            [] => return bytes,
            [b'\\', b'n', ref rest @ ..] => (b'\n', rest),
            [b'\\', b't', ref rest @ ..] => (b'\t', rest),
            [b'\\', byte @ (b'"' | b'\\'), ref rest @ ..] => (byte, rest),
            [b'\\', high, low, ref rest @ ..] => (digit(high) << 4 | digit(low), rest),
            [byte, ref rest @ ..] => (byte, rest),
        };
        bytes.push(byte);
        body = rest;
    }
}

#[inline]
pub(super) fn parse_list<'a, P: BorrowMut<Parser<'a>>, T, C: Default + Extend<T>>(
    p: &mut P,
    delimiter: Delimiter,
    mut item: impl FnMut(&mut P) -> Result<T>,
) -> Result<C> {
    let mut items = C::default();
    if let Some((open, close)) = delimiter.pair() {
        let parser = p.borrow_mut();
        if delimiter.is_optional() && !parser.at(open) {
            return Ok(items);
        }
        parser.expect(open)?;
        if parser.eat(close) {
            return Ok(items);
        }
    }
    loop {
        items.extend([item(p)?]);
        if !p.borrow_mut().eat(",") {
            break;
        }
    }
    match delimiter.pair() {
        Some((_, close)) if !p.borrow_mut().eat(close) => Err(p.borrow().expected(format_args!("',' or '{close}'"))),
        _ => Ok(items),
    }
}

//! Where a format's output has spaces.
//!
//! That depends only on an element's neighbours in the format, not on which optional groups get printed, so it is
//! settled when the format is compiled.

use super::grammar::is_keyword;

/// What the previous element was.
#[derive(Clone, Copy, PartialEq, Eq, Default)]
pub(super) enum Spacing {
    /// A keyword, a variable or the name.
    #[default]
    Word,
    /// An opening bracket, or a request for no space.
    Opening,
    /// Any other punctuation.
    Punctuation,
    /// An explicit space, or an attribute dictionary right after an opening bracket.
    Blank,
}

impl Spacing {
    /// `text`, after a space if it needs one.
    pub fn literal(&mut self, text: &str) -> Box<str> {
        let clings = match self {
            Self::Opening | Self::Blank => true,
            Self::Punctuation => matches!(text, ">" | ")" | "}" | "]" | ","),
            Self::Word => matches!(text, "<" | ">" | "(" | ")" | "{" | "}" | "[" | "]" | ","),
        };
        *self = match text {
            "<" | "(" | "{" | "[" => Self::Opening,
            _ if is_keyword(text) => Self::Word,
            _ => Self::Punctuation,
        };
        if clings { text.into() } else { format!(" {text}").into() }
    }

    /// Notes an explicit `blank`.
    pub fn blank(&mut self, blank: &str) {
        match blank {
            "" => *self = Self::Opening,
            " " => *self = Self::Blank,
            _ => {}
        }
    }

    /// Notes a dictionary, which brings its own space.
    pub fn dictionary(&mut self) {
        *self = if matches!(self, Self::Opening | Self::Blank) { Self::Blank } else { Self::Word };
    }

    /// Whether a variable or directive needs a space before it.
    pub fn variable(&mut self) -> bool {
        std::mem::take(self) != Self::Opening
    }
}

//! Interned strings.

use std::borrow::Borrow;

use bstr::BStr;

use crate::Context;
use crate::support::{IndexSlot, interned_id};

interned_id! {
    /// An interned string: an attribute's name, a symbol's name, a file name or the text of a string attribute.
    ///
    /// MLIR strings are bytes, and need not be UTF-8.
    Identifier
}

pub(crate) struct IdentifierData {
    text: Box<[u8]>,
    /// The string attribute that has this text and no type.
    pub attribute: IndexSlot,
}

impl Borrow<[u8]> for IdentifierData {
    fn borrow(&self) -> &[u8] {
        &self.text
    }
}

impl Identifier {
    /// Interns `text`.
    pub fn new(cx: &Context, text: impl AsRef<[u8]>) -> Self {
        let own = |text: &[u8]| IdentifierData { text: text.into(), attribute: IndexSlot::default() };
        Self::from_index(cx.identifiers.intern_with::<_, [u8]>(text.as_ref(), own))
    }

    /// The identifier for `text` if it was ever interned. Nothing in the context can be named `text` otherwise.
    pub fn existing(cx: &Context, text: impl AsRef<[u8]>) -> Option<Self> {
        cx.identifiers.find(text.as_ref()).map(Self::from_index)
    }

    /// The string, which displays as text and compares with `str`.
    #[inline]
    pub fn text(self, cx: &Context) -> &BStr {
        BStr::new(&cx.identifiers.get(self.index()).text)
    }
}

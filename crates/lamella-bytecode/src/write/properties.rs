//! The table of the encoded properties of ops.

use lamella_core::support::SideTable;
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::output::Output;

type Encoding = SmallVec<u8, 16>;

/// Distinct encodings in order of arrival.
///
/// Most attributes are the last of just one encoding. Finding that by the attribute is quicker than hashing it, and
/// stays in the cache when there are millions.
#[derive(Default)]
pub struct PropertyTable {
    encodings: Vec<Encoding>,
    /// For each attribute, one more than the position of the first encoding whose last it is.
    first: SideTable<u32>,
    others: FxHashMap<Encoding, usize>,
}

impl PropertyTable {
    /// The position of `bytes`. The highest position of an attribute in them is `last_attribute`.
    #[inline(always)]
    pub fn position(&mut self, bytes: &[u8], last_attribute: usize) -> usize {
        let add = |encodings: &mut Vec<Encoding>| {
            encodings.push(Encoding::from(bytes));
            encodings.len() - 1
        };
        match self.first.entry(last_attribute) {
            first @ 0 => {
                *first = add(&mut self.encodings) as u32 + 1;
                *first as usize - 1
            }
            &mut first if self.encodings[first as usize - 1].iter().eq(bytes) => first as usize - 1,
            _ => *self.others.entry(Encoding::from(bytes)).or_insert_with(|| add(&mut self.encodings)),
        }
    }

    pub fn section(&self) -> Output<'static> {
        let mut out = Output::default();
        out.count(self.encodings.len());
        for bytes in &self.encodings {
            out.count(bytes.len());
            out.copy(bytes);
        }
        out
    }
}

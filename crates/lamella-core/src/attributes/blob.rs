//! Bytes that are too many to copy.

use std::borrow::Cow;
use std::ops::Range;
use std::sync::{Arc, OnceLock};

/// Immutable bytes, owned by whatever provided them: a vector, a mapped file, a Python buffer.
#[derive(Clone)]
pub struct Blob {
    owner: Arc<dyn AsRef<[u8]> + Send + Sync>,
    range: Range<usize>,
    /// Set if the owner has two hexadecimal digits for each byte. Weights that only pass through never fill it.
    decoded: Option<Arc<OnceLock<Vec<u8>>>>,
    alignment: u32,
}

impl Blob {
    /// A blob that files will store at a multiple of `alignment`, a power of two.
    pub fn new(bytes: impl AsRef<[u8]> + Send + Sync + 'static, alignment: u32) -> Self {
        Self { range: 0..bytes.as_ref().len(), owner: Arc::new(bytes), decoded: None, alignment }
    }

    /// `bytes` as a blob that shares the memory of this one, if they lie in it.
    pub fn part(&self, bytes: &[u8], alignment: u32) -> Option<Self> {
        let start = self.range.start + bytes.as_ptr().addr().checked_sub(self.stored().as_ptr().addr())?;
        let range = start..start + bytes.len();
        (range.end <= self.range.end).then(|| Self { owner: self.owner.clone(), range, decoded: None, alignment })
    }

    /// The bytes that pairs of hexadecimal `digits` spell. If those lie in `memory`, they are decoded only on demand.
    pub(crate) fn from_hex(digits: &[u8], memory: Option<&Self>, alignment: u32) -> Option<Self> {
        let Some(shared) = memory.and_then(|memory| memory.part(digits, alignment)) else {
            return faster_hex::hex_decode_vec(digits).ok().map(|bytes| Self::new(bytes, alignment));
        };
        faster_hex::hex_validate(digits).ok().map(|()| Self { decoded: Some(Arc::default()), ..shared })
    }

    fn stored(&self) -> &[u8] {
        &(*self.owner).as_ref()[self.range.clone()]
    }

    /// The data.
    pub fn bytes(&self) -> &[u8] {
        self.decoded.as_ref().map_or(self.stored(), |decoded| decoded.get_or_init(|| decode(self.stored())))
    }

    /// How many bytes it has.
    pub fn size(&self) -> usize {
        self.range.len() / if self.decoded.is_some() { 2 } else { 1 }
    }

    /// The data in order, without ever holding a copy of it all.
    pub fn pieces(&self) -> impl Iterator<Item = Cow<'_, [u8]>> {
        let (is_hex, size) = if self.decoded.is_some() { (true, 128 << 10) } else { (false, usize::MAX) };
        self.stored().chunks(size).map(move |piece| if is_hex { decode(piece).into() } else { piece.into() })
    }

    /// The alignment that the data asks for.
    pub fn alignment(&self) -> u32 {
        self.alignment
    }
}

/// The digits were checked, so they can be wrong only in a mapped file that another program has since overwritten.
/// Whoever maps a file must look out for that, as `lamella-opt` does.
fn decode(digits: &[u8]) -> Vec<u8> {
    faster_hex::hex_decode_vec(digits).unwrap_or_else(|_| vec![0; digits.len() / 2])
}

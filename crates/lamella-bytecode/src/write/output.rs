//! The primitive encodings, for writing.

use std::io::{self, Write};

use lamella_core::attributes::Blob;

use crate::format::PADDING;

/// Data that is at least this long is referred to rather than copied.
const LARGE: usize = 4096;

/// How many bytes [`Output::begin_size`] sets aside.
const SIZE_BYTES: usize = 5;

/// Bytes on their way to a file.
pub struct Output<'a> {
    bytes: Vec<u8>,
    /// Large data, each with the position in `bytes` that it goes in front of.
    borrowed: Vec<(usize, Borrowed<'a>)>,
    borrowed_len: usize,
}

enum Borrowed<'a> {
    Bytes(&'a [u8]),
    Blob(&'a Blob),
}

impl Default for Output<'_> {
    /// Starts with room for most small sections, since growing to that takes longer than writing them.
    fn default() -> Self {
        Self::with_capacity(256)
    }
}

impl<'a> Output<'a> {
    pub fn with_capacity(capacity: usize) -> Self {
        Self { bytes: Vec::with_capacity(capacity), borrowed: Vec::new(), borrowed_len: 0 }
    }

    pub fn len(&self) -> usize {
        self.bytes.len() + self.borrowed_len
    }

    /// The bytes, if none were borrowed.
    pub fn as_bytes(&self) -> &[u8] {
        &self.bytes
    }

    pub fn clear(&mut self) {
        self.bytes.clear();
        self.borrowed.clear();
        self.borrowed_len = 0;
    }

    #[inline]
    pub fn byte(&mut self, byte: u8) {
        self.bytes.push(byte);
    }

    pub fn copy(&mut self, bytes: &[u8]) {
        self.bytes.extend_from_slice(bytes);
    }

    pub fn borrow(&mut self, bytes: &'a [u8]) {
        if bytes.len() < LARGE {
            return self.copy(bytes);
        }
        self.borrowed.push((self.bytes.len(), Borrowed::Bytes(bytes)));
        self.borrowed_len += bytes.len();
    }

    pub fn borrow_blob(&mut self, blob: &'a Blob) {
        if blob.size() < LARGE {
            return self.copy(blob.bytes());
        }
        self.borrowed.push((self.bytes.len(), Borrowed::Blob(blob)));
        self.borrowed_len += blob.size();
    }

    /// A number whose first byte says, by its trailing zeros, how many more follow.
    #[inline(always)]
    pub fn number(&mut self, value: u64) {
        match value {
            ..0x80 => self.byte((value << 1 | 1) as u8),
            0x80..0x4000 => self.bytes.extend_from_slice(&((value << 2 | 2) as u16).to_le_bytes()),
            _ => self.long_number(value),
        }
    }

    fn long_number(&mut self, value: u64) {
        let size = (value | 1).ilog2() as usize / 7 + 1;
        if size > 8 {
            self.byte(0);
            return self.copy(&value.to_le_bytes());
        }
        let end = self.bytes.len() + size;
        self.bytes.extend_from_slice(&((value << 1 | 1) << (size - 1)).to_le_bytes());
        self.bytes.truncate(end);
    }

    #[inline]
    pub fn count(&mut self, value: usize) {
        self.number(value as u64);
    }

    #[inline]
    pub fn flagged(&mut self, value: usize, flag: bool) {
        self.number((value as u64) << 1 | u64::from(flag));
    }

    pub fn signed(&mut self, value: i64) {
        self.number((value << 1 ^ value >> 63) as u64);
    }

    /// Sets room aside for the size of what follows, until [`Output::end_size`]. Nothing in between may be borrowed.
    pub fn begin_size(&mut self) -> usize {
        self.copy(&[0; SIZE_BYTES]);
        self.bytes.len()
    }

    pub fn end_size(&mut self, start: usize) {
        let encoded = (((self.bytes.len() - start) as u64) << 1 | 1) << (SIZE_BYTES - 1);
        self.bytes[start - SIZE_BYTES..start].copy_from_slice(&encoded.to_le_bytes()[..SIZE_BYTES]);
    }

    /// Pads to a multiple of `alignment`, where this output starts at `offset`.
    pub fn align(&mut self, offset: usize, alignment: usize) {
        let end = offset + self.len();
        self.bytes.resize(self.bytes.len() + end.next_multiple_of(alignment) - end, PADDING);
    }

    pub fn write_to(&self, sink: &mut dyn Write) -> io::Result<()> {
        let mut written = 0;
        for &(position, ref borrowed) in &self.borrowed {
            sink.write_all(&self.bytes[written..position])?;
            match borrowed {
                Borrowed::Bytes(bytes) => sink.write_all(bytes)?,
                Borrowed::Blob(blob) => blob.pieces().try_for_each(|piece| sink.write_all(&piece))?,
            }
            written = position;
        }
        sink.write_all(&self.bytes[written..])
    }
}

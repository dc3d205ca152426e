//! Storage for fixed-size slots, addressed by 4-byte links.
//!
//! Every field of a slot is an atomic word, which costs the same as a plain one. That is what lets the views of a
//! parallel run write to shared slots without a data race.

use std::cmp::Reverse;
use std::ops::{Index, Range};
use std::ptr::NonNull;
use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};

/// The position of a slot in its slab. Slot 0 is never handed out, so that it can mean "none".
pub(super) type Link = u32;

/// One field of a slot.
#[derive(Default)]
pub(super) struct Word(AtomicU32);

impl Word {
    #[inline(always)]
    pub fn get(&self) -> u32 {
        self.0.load(Ordering::Relaxed)
    }

    /// [`Word::get`] for an id that another thread may have interned, so that what it stands for is seen too.
    #[inline(always)]
    pub fn acquire(&self) -> u32 {
        self.0.load(Ordering::Acquire)
    }

    #[inline(always)]
    pub fn set(&self, value: u32) {
        self.0.store(value, Ordering::Relaxed);
    }

    /// [`Word::set`] for a word that is read with [`Word::acquire`].
    #[inline(always)]
    pub fn publish(&self, value: u32) {
        self.0.store(value, Ordering::Release);
    }

    #[inline]
    pub fn add(&self, delta: i32) {
        self.set(self.get().wrapping_add_signed(delta));
    }
}

const CHUNK: usize = 256;
/// Runs up to this long are recycled by exact length, and longer ones by power of two.
const EXACT_LENGTHS: u32 = 8;
/// The most free runs of one length that a forked slab takes along.
const FORK_SHARE: usize = 4096;

/// How many slots a run of `len` occupies.
#[inline]
pub(super) fn capacity(len: u32) -> u32 {
    if len <= EXACT_LENGTHS { len } else { len.next_power_of_two() }
}

#[inline]
fn size_class(len: u32) -> usize {
    (if len <= EXACT_LENGTHS { len } else { EXACT_LENGTHS + capacity(len).ilog2() }) as usize
}

/// An `Arc<Vec<T>>` that is read without going through the `Arc`. Every question about the IR starts here.
struct Flat<T> {
    owner: Arc<Vec<T>>,
    /// Always the contents of `owner`.
    slots: NonNull<[T]>,
}

// SAFETY: `slots` gives only the shared access that `owner` gives.
unsafe impl<T: Send + Sync> Send for Flat<T> {}
// SAFETY: as above.
unsafe impl<T: Send + Sync> Sync for Flat<T> {}

impl<T> Flat<T> {
    fn new(owner: Arc<Vec<T>>) -> Self {
        Self { slots: NonNull::from(owner.as_slice()), owner }
    }

    #[inline(always)]
    fn slots(&self) -> &[T] {
        // SAFETY: `owner` keeps the slots alive, and only `edit` moves them, which needs every borrow to have ended.
        unsafe { self.slots.as_ref() }
    }

    /// Changes the vector, unless it is shared. Returns whether it did.
    fn edit(&mut self, edit: impl FnOnce(&mut Vec<T>)) -> bool {
        let Some(vector) = Arc::get_mut(&mut self.owner) else { return false };
        self.slots = NonNull::from(&[][..]);
        edit(vector);
        self.slots = NonNull::from(self.owner.as_slice());
        true
    }
}

/// Hands out runs of consecutive slots. A recycled slot keeps its old contents.
pub(super) struct Slab<T> {
    flat: Flat<T>,
    /// The slots after `flat`, which cannot grow while forks share it. `None` where a sibling owns the chunk.
    chunks: Vec<Option<Arc<[T; CHUNK]>>>,
    /// Shared with forks, so that no two of them use one chunk number.
    chunk_count: Arc<AtomicU32>,
    fresh: Range<Link>,
    /// Fresh ranges that forks gave back.
    spare: Vec<Range<Link>>,
    /// Freed runs, by size class.
    free: Vec<Vec<Link>>,
}

impl<T> Default for Slab<T> {
    fn default() -> Self {
        Self {
            flat: Flat::new(Arc::default()),
            chunks: Vec::new(),
            chunk_count: Arc::default(),
            fresh: 0..0,
            spare: Vec::new(),
            free: Vec::new(),
        }
    }
}

impl<T> Index<Link> for Slab<T> {
    type Output = T;

    #[inline(always)]
    fn index(&self, link: Link) -> &T {
        self.flat.slots().get(link as usize).unwrap_or_else(|| self.index_in_chunk(link))
    }
}

impl<T> Slab<T> {
    #[inline(always)]
    pub fn get(&self, link: Link) -> Option<&T> {
        self.flat.slots().get(link as usize).or_else(|| self.get_in_chunk(link))
    }

    #[cold]
    #[inline(never)]
    fn index_in_chunk(&self, link: Link) -> &T {
        self.get_in_chunk(link).expect("links point into their slab")
    }

    #[cold]
    #[inline(never)]
    fn get_in_chunk(&self, link: Link) -> Option<&T> {
        let offset = link as usize - self.flat.slots().len();
        Some(&self.chunks.get(offset / CHUNK)?.as_ref()?[offset % CHUNK])
    }

    /// One past the highest link that was ever handed out.
    pub fn bound(&self) -> usize {
        self.flat.slots().len() + self.chunks.len() * CHUNK
    }

    #[inline]
    pub fn free(&mut self, start: Link, len: u32) {
        if len > 0 {
            self.free_list(size_class(len)).push(start);
        }
    }

    #[inline]
    fn free_list(&mut self, class: usize) -> &mut Vec<Link> {
        if self.free.len() <= class {
            self.free.resize_with(class + 1, Vec::new);
        }
        &mut self.free[class]
    }

    /// Makes free runs come back in the order of their addresses, if about `freed` of them are new and that is many.
    ///
    /// Otherwise the next tree would lie backward and ever more scattered, and take several times as long to walk.
    pub fn sort_free_runs(&mut self, freed: usize) {
        if freed >= CHUNK && 4 * freed >= self.free.iter().map(Vec::len).sum() {
            self.free.iter_mut().for_each(|runs| runs.sort_by_key(|&start| Reverse(start)));
        }
    }

    /// A slab that sees the same slots and allocates apart, as one of `count` siblings.
    pub fn fork(&mut self, count: usize) -> Self {
        let share = |runs: &mut Vec<Link>| runs.split_off(runs.len() - (runs.len() / count).min(FORK_SHARE));
        Self {
            flat: Flat::new(Arc::clone(&self.flat.owner)),
            chunks: self.chunks.clone(),
            chunk_count: Arc::clone(&self.chunk_count),
            fresh: self.spare.pop().unwrap_or_default(),
            spare: Vec::new(),
            free: self.free.iter_mut().map(share).collect(),
        }
    }
}

impl<T: Default> Slab<T> {
    /// Sets fresh slots aside for `count` forks, which spares most of them from making chunks.
    pub fn prepare_forks(&mut self, count: usize) {
        let own = self.fresh.clone();
        while self.spare.len() < count {
            self.fresh = 0..0;
            self.grow(self.bound() / 32 / count);
            self.spare.push(self.fresh.clone());
        }
        self.fresh = own;
    }

    /// Takes back everything that `fork` allocated or freed.
    pub fn join(&mut self, fork: Self) {
        drop(fork.flat);
        self.chunks.resize(self.chunks.len().max(fork.chunks.len()), None);
        for (ours, theirs) in self.chunks.iter_mut().zip(fork.chunks) {
            *ours = ours.take().or(theirs);
        }
        self.spare.extend(fork.spare.into_iter().chain([fork.fresh]).filter(|range| !range.is_empty()));
        for (class, runs) in fork.free.into_iter().enumerate() {
            self.free_list(class).extend(runs);
        }
        // With the last fork gone, nothing shares the chunks either.
        self.flat.edit(|slots| {
            let owned = self.chunks.drain(..).map(|chunk| chunk.and_then(Arc::into_inner).unwrap_or_else(new_chunk));
            slots.extend(owned.flatten());
            self.chunk_count.store(0, Ordering::Relaxed);
        });
    }
    /// The start of a run of `len` slots, or 0 for an empty run.
    #[inline(always)]
    pub fn allocate(&mut self, len: u32) -> Link {
        if len == 0 {
            return 0;
        }
        if let Some(start) = self.free.get_mut(size_class(len)).and_then(Vec::pop) {
            return start;
        }
        let len = capacity(len);
        if self.fresh.end - self.fresh.start < len {
            self.grow(len as usize);
        }
        self.fresh.start += len;
        self.fresh.start - len
    }

    #[cold]
    fn grow(&mut self, len: usize) {
        // One slot more than asked for, in case these chunks include the reserved slot 0.
        let count = (len + 1).div_ceil(CHUNK);
        let mut start = self.bound();
        assert!(start + count * CHUNK <= i32::MAX as usize, "one `Ir` holds at most 2^31 entities of a kind");
        let extend = |slots: &mut Vec<T>| {
            // Capacity that is never touched costs nothing, whereas each outgrown allocation may stay resident.
            if slots.capacity() < start + count * CHUNK {
                slots.reserve(count * CHUNK + (15 * start).min(start.max(1 << 20)));
            }
            slots.resize_with(start + count * CHUNK, T::default);
        };
        if !self.flat.edit(extend) {
            let first = self.chunk_count.fetch_add(count as u32, Ordering::Relaxed) as usize;
            self.chunks.resize(first, None);
            start = self.bound();
            self.chunks.extend((0..count).map(|_| Some(Arc::new(new_chunk()))));
        }
        self.fresh =
            if self.fresh.end == start as Link { self.fresh.start.max(1) } else { start as Link }..self.bound() as Link;
    }
}

fn new_chunk<T: Default>() -> [T; CHUNK] {
    std::array::from_fn(|_| T::default())
}

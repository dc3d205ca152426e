use std::borrow::Borrow;
use std::hash::{BuildHasher, Hash};
use std::sync::atomic::{AtomicU32, AtomicU64, Ordering};

use foldhash::fast::RandomState;
use parking_lot::Mutex;

use super::index_table::IndexTable;

const RECENT: usize = 128;

/// Gives each distinct value a dense index. Reading by index takes no lock, and values never move.
pub(crate) struct Interner<T> {
    values: boxcar::Vec<T>,
    table: Mutex<IndexTable>,
    /// The last hash and index that were asked for with each ending of the hash. Finding a value here takes no lock.
    recent: [AtomicU64; RECENT],
    hasher: RandomState,
}

impl<T> Default for Interner<T> {
    fn default() -> Self {
        Self {
            values: boxcar::Vec::new(),
            table: Mutex::default(),
            recent: [const { AtomicU64::new(0) }; RECENT],
            hasher: RandomState::default(),
        }
    }
}

/// Remembers the index of one value, for [`Interner::intern_in`].
#[derive(Default)]
pub(crate) struct IndexSlot(AtomicU32);

impl<T> Interner<T> {
    #[inline]
    pub fn get(&self, index: usize) -> &T {
        self.values.get(index).expect("the id belongs to another context")
    }

    pub fn iter(&self) -> impl Iterator<Item = (usize, &T)> {
        self.values.iter()
    }

    /// The index of the value equal to `key`, if there is one.
    pub fn find<Q>(&self, key: &Q) -> Option<usize>
    where
        Q: Hash + Eq + ?Sized,
        T: Borrow<Q>,
    {
        let hash = self.hasher.hash_one(key) as u32;
        self.table.lock().find(hash, |index| self.get(index).borrow() == key)
    }

    /// The index of the value equal to `key`. `own` makes that value on first sight, under the lock.
    #[inline]
    pub fn intern_with<K, Q>(&self, key: K, own: impl FnOnce(K) -> T) -> usize
    where
        K: Borrow<Q>,
        Q: Hash + Eq + ?Sized,
        T: Borrow<Q>,
    {
        self.entry(key, own).0
    }

    /// [`Self::intern_with`], which gives the value.
    #[inline(always)]
    pub fn find_or_add<K: Hash + Eq>(&self, key: K, own: impl FnOnce(K) -> T) -> &T
    where
        T: Borrow<K>,
    {
        self.entry::<K, K>(key, own).1
    }

    #[inline(always)]
    fn entry<K, Q>(&self, key: K, own: impl FnOnce(K) -> T) -> (usize, &T)
    where
        K: Borrow<Q>,
        Q: Hash + Eq + ?Sized,
        T: Borrow<Q>,
    {
        let hash = self.hasher.hash_one(key.borrow()) as u32;
        let pair = self.recent[hash as usize % RECENT].load(Ordering::Acquire);
        let index = pair as u32 as usize;
        match (pair != 0 && (pair >> 32) as u32 == hash).then(|| self.get(index)) {
            Some(value) if value.borrow() == key.borrow() => (index, value),
            _ => self.locked_entry(hash, key, own),
        }
    }

    #[inline(never)]
    fn locked_entry<K, Q>(&self, hash: u32, key: K, own: impl FnOnce(K) -> T) -> (usize, &T)
    where
        K: Borrow<Q>,
        Q: Eq + ?Sized,
        T: Borrow<Q>,
    {
        let mut table = self.table.lock();
        let index = table.find(hash, |index| self.get(index).borrow() == key.borrow()).unwrap_or_else(|| {
            let index = self.values.push(own(key));
            table.add(hash, index);
            index
        });
        self.recent[hash as usize % RECENT].store(u64::from(hash) << 32 | index as u64, Ordering::Release);
        (index, self.get(index))
    }

    /// The index of a value that has a `slot` to itself, and so is never looked up by its hash.
    #[inline(always)]
    pub fn intern_in(&self, slot: &IndexSlot, make: impl FnOnce() -> T) -> usize {
        let word = match slot.0.load(Ordering::Acquire) {
            0 => {
                let new = self.values.push(make()) as u32 + 1;
                slot.0.compare_exchange(0, new, Ordering::AcqRel, Ordering::Acquire).err().unwrap_or(new)
            }
            word => word,
        };
        word as usize - 1
    }

    #[inline]
    pub fn intern(&self, value: T) -> usize
    where
        T: Hash + Eq,
    {
        self.intern_with::<T, T>(value, |value| value)
    }
}

/// Declares the 4-byte id of something that a context interns.
///
/// Ids have no order on purpose: threads make them vary from run to run.
macro_rules! interned_id {
    ($(#[$doc:meta])* $name:ident) => {
        $(#[$doc])*
        #[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
        pub struct $name(std::num::NonZeroU32);

        #[allow(dead_code, reason = "only some ids are stored as raw words")]
        impl $name {
            #[inline]
            pub(crate) const fn from_index(index: usize) -> Self {
                Self(std::num::NonZeroU32::MIN.saturating_add(index as u32))
            }

            /// A dense index for side tables. It varies between runs, so never order output by it.
            #[inline]
            pub const fn index(self) -> usize {
                self.0.get() as usize - 1
            }

            #[inline]
            pub(crate) fn from_word(word: u32) -> Option<Self> {
                std::num::NonZeroU32::new(word).map(Self)
            }

            #[inline]
            pub(crate) fn word(self) -> u32 {
                self.0.get()
            }
        }
    };
}
pub(crate) use interned_id;

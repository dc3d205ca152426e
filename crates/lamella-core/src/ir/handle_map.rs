//! A map for keys that lie together in storage, as the ops and values of one tree tend to.

use std::hash::Hash;

use rustc_hash::FxHashMap;

/// An [`Op`](super::Op), [`Value`](super::Value), [`Block`](super::Block) or [`Region`](super::Region).
pub trait Handle: Copy + Eq + Hash {
    /// Its position in storage. A stale handle may share that with a live one.
    fn slot_index(self) -> usize;
}

/// A map that keeps neighbours together, so that going through a large tree misses the cache less than hashing does.
#[derive(Clone, Debug)]
pub struct HandleMap<K, V> {
    /// Entries by the last bits of the key's index.
    direct: Vec<Option<(K, V)>>,
    /// The entries whose place in `direct` was taken.
    displaced: FxHashMap<K, V>,
    len: usize,
}

/// A [`HandleMap`] without values.
pub type HandleSet<K> = HandleMap<K, ()>;

impl<K, V> Default for HandleMap<K, V> {
    fn default() -> Self {
        Self { direct: Vec::new(), displaced: FxHashMap::default(), len: 0 }
    }
}

impl<K: Handle, V: Copy> HandleMap<K, V> {
    #[inline]
    fn place(&self, key: K) -> usize {
        key.slot_index() & self.direct.len().wrapping_sub(1)
    }

    /// The value for `key`.
    #[inline]
    pub fn get(&self, key: K) -> Option<V> {
        match *self.direct.get(self.place(key))? {
            Some((found, value)) if found == key => Some(value),
            _ => self.displaced.get(&key).copied(),
        }
    }

    /// Sets the value for `key`, and returns whether the key is new.
    #[inline(always)]
    pub fn insert(&mut self, key: K, value: V) -> bool {
        let place = self.place(key);
        let has_room = self.len < self.direct.len() && self.displaced.is_empty();
        match self.direct.get_mut(place) {
            Some(entry @ None) if has_room => *entry = Some((key, value)),
            _ => return self.insert_among_others(key, value),
        }
        self.len += 1;
        true
    }

    #[inline(never)]
    fn insert_among_others(&mut self, key: K, value: V) -> bool {
        self.reserve(1);
        let place = self.place(key);
        let is_new = match &mut self.direct[place] {
            entry @ None if !self.displaced.contains_key(&key) => entry.replace((key, value)).is_none(),
            Some(entry) if entry.0 == key => {
                entry.1 = value;
                false
            }
            _ => self.displaced.insert(key, value).is_none(),
        };
        self.len += usize::from(is_new);
        is_new
    }

    /// Forgets `key`.
    #[inline]
    pub fn remove(&mut self, key: K) {
        let place = self.place(key);
        let direct = self.direct.get_mut(place).and_then(|entry| entry.take_if(|entry| entry.0 == key));
        self.len -= usize::from(direct.is_some() || self.displaced.remove(&key).is_some());
    }

    /// Makes room for `more` keys.
    #[inline]
    pub fn reserve(&mut self, more: usize) {
        if self.len + more > self.direct.len() {
            self.grow((self.len + more + more / 4).next_power_of_two().max(16));
        }
    }

    #[cold]
    #[inline(never)]
    fn grow(&mut self, places: usize) {
        let old = std::mem::replace(self, Self { direct: vec![None; places], ..Self::default() });
        old.direct.into_iter().flatten().chain(old.displaced).for_each(|(key, value)| _ = self.insert(key, value));
    }
}

impl<K: Handle> HandleSet<K> {
    /// Adds `key`, and returns whether it is new.
    #[inline]
    pub fn add(&mut self, key: K) -> bool {
        self.insert(key, ())
    }

    /// Whether it has `key`.
    #[inline]
    pub fn contains(&self, key: K) -> bool {
        self.get(key).is_some()
    }
}

impl<K: Handle> FromIterator<K> for HandleSet<K> {
    fn from_iter<I: IntoIterator<Item = K>>(keys: I) -> Self {
        let (mut set, keys) = (Self::default(), keys.into_iter());
        set.reserve(keys.size_hint().0);
        keys.for_each(|key| _ = set.add(key));
        set
    }
}

#[cfg(test)]
mod tests {
    use rand::prelude::*;

    use super::*;

    impl Handle for (usize, bool) {
        fn slot_index(self) -> usize {
            self.0
        }
    }

    #[test]
    fn behaves_as_a_hash_map() {
        let mut rng = SmallRng::seed_from_u64(1);
        for stride in [1, 3, 64] {
            let (mut map, mut model) = (HandleMap::default(), FxHashMap::default());
            for step in 0..5000 {
                let key = (stride * rng.random_range(0..100), rng.random());
                assert_eq!(map.get(key), model.get(&key).copied());
                if rng.random() {
                    assert_eq!(map.insert(key, step), model.insert(key, step).is_none());
                } else {
                    map.remove(key);
                    model.remove(&key);
                }
                assert_eq!(map.len, model.len());
            }
        }
    }
}

use std::num::NonZeroU32;

/// Finds the indices of values by their hashes. Nothing is ever removed.
///
/// A place holds all that a probe needs, so adding to a table of millions misses the cache once. `hashbrown` keeps its
/// tags apart and misses twice, and under a lock the second miss cannot overlap with other work.
#[derive(Default)]
pub(super) struct IndexTable {
    /// A power of two of them, at most three quarters full, and probed in order.
    places: Vec<Place>,
    len: usize,
}

/// One more than an index, and the hash. Keeping that means that growing never touches the values.
type Place = Option<(NonZeroU32, u32)>;

impl IndexTable {
    /// The place of the index with this hash that `is_wanted`, or else the empty place where it belongs.
    #[inline(always)]
    fn probe(&self, hash: u32, is_wanted: impl Fn(usize) -> bool) -> usize {
        let mask = self.places.len().wrapping_sub(1);
        let mut place = hash as usize & mask;
        while let Some(&Some((word, other))) = self.places.get(place)
            && !(other == hash && is_wanted(word.get() as usize - 1))
        {
            place = (place + 1) & mask;
        }
        place
    }

    /// The index with this hash that `is_wanted`.
    #[inline(always)]
    pub fn find(&self, hash: u32, is_wanted: impl Fn(usize) -> bool) -> Option<usize> {
        let (word, _) = (*self.places.get(self.probe(hash, is_wanted))?)?;
        Some(word.get() as usize - 1)
    }

    /// Adds the index of a value that has none yet.
    #[inline]
    pub fn add(&mut self, hash: u32, index: usize) {
        if 4 * self.len >= 3 * self.places.len() {
            self.grow();
        }
        self.put((NonZeroU32::MIN.saturating_add(index as u32), hash));
        self.len += 1;
    }

    #[inline(always)]
    fn put(&mut self, (word, hash): (NonZeroU32, u32)) {
        let place = self.probe(hash, |_| false);
        self.places[place] = Some((word, hash));
    }

    #[cold]
    #[inline(never)]
    fn grow(&mut self) {
        let empty = vec![None; (2 * self.places.len()).max(64)];
        std::mem::replace(&mut self.places, empty).into_iter().flatten().for_each(|entry| self.put(entry));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn finds_just_what_was_added() {
        let hashes: [fn(usize) -> u32; 3] = [|_| u32::MAX, |n| n as u32 / 3, |n| (n as u32).wrapping_mul(0x9E37_79B9)];
        for hash in hashes {
            let mut table = IndexTable::default();
            for n in 0..500 {
                assert_eq!(table.find(hash(n), |index| index == n), None);
                table.add(hash(n), n);
            }
            assert!((0..500).all(|n| table.find(hash(n), |index| index == n) == Some(n)));
        }
    }
}

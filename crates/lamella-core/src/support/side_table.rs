/// How many entries share a page, and how many pages share a book.
const WIDTH: usize = 256;

/// An array that is made when one of its items is first set.
type Lazy<T> = Option<Box<[T; WIDTH]>>;

/// A map from the dense `index()` of a handle or interned id. An entry that was never set holds the default.
///
/// It has books of pages of entries, so that a table about a small tree is cheap in an [`Ir`](crate::Ir) of any size.
pub struct SideTable<T> {
    /// Most tables need no other book, and only the start of this one.
    first_book: Vec<Lazy<T>>,
    later_books: Vec<Lazy<Lazy<T>>>,
}

impl<T> Default for SideTable<T> {
    fn default() -> Self {
        Self { first_book: Vec::new(), later_books: Vec::new() }
    }
}

/// The item at `index`, which is added if need be.
#[inline(always)]
fn item<T>(items: &mut Vec<Option<T>>, index: usize) -> &mut Option<T> {
    #[cold]
    #[inline(never)]
    fn grow<T>(items: &mut Vec<Option<T>>, index: usize) -> &mut Option<T> {
        items.resize_with(index + 1, || None);
        &mut items[index]
    }
    if index < items.len() { &mut items[index] } else { grow(items, index) }
}

#[cold]
#[inline(never)]
fn defaults<T: Default>() -> Box<[T; WIDTH]> {
    Box::new(std::array::from_fn(|_| T::default()))
}

impl<T: Copy + Default> SideTable<T> {
    /// The entry at `index`.
    #[inline(always)]
    pub fn get(&self, index: usize) -> T {
        let page = index / WIDTH;
        let later = || Some(&self.later_books.get(page / WIDTH)?.as_ref()?[page % WIDTH]);
        self.first_book
            .get(page)
            .or_else(later)
            .and_then(|page| Some(page.as_ref()?[index % WIDTH]))
            .unwrap_or_default()
    }

    /// The entry at `index`, to be changed.
    #[inline(always)]
    pub fn entry(&mut self, index: usize) -> &mut T {
        let page = match index / WIDTH {
            page @ ..WIDTH => item(&mut self.first_book, page),
            page => &mut item(&mut self.later_books, page / WIDTH).get_or_insert_with(defaults)[page % WIDTH],
        };
        &mut page.get_or_insert_with(defaults)[index % WIDTH]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn keeps_entries_apart_across_pages_and_books() {
        let (mut table, book) = (SideTable::default(), WIDTH * WIDTH);
        let indices = [5 * book + 1, 1, WIDTH + 1, book - 1, book + 1, book + WIDTH + 1];
        for index in indices {
            assert_eq!(table.get(index), 0);
            *table.entry(index) = index;
        }
        assert_eq!(indices.map(|index| table.get(index)), indices);
    }
}

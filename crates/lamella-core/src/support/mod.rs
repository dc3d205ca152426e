//! Small tools that know nothing about IR.

mod errors;
mod index_table;
mod interner;
mod parallel;
mod shared;
mod side_table;

use std::cell::Cell;

use smallvec::SmallVec;

pub(crate) use interner::{IndexSlot, Interner, interned_id};
pub use parallel::{parallel_map, thread_count};
pub use shared::Shared;
pub use side_table::SideTable;

/// The deepest nesting of regions, types, attributes or affine expressions that is read from a file.
pub const MAX_NESTING: usize = 50_000;

/// Runs `body`, on a fresh stack segment if the current one is nearly used up.
///
/// Every recursion whose depth the user's IR controls goes through this once per level.
#[inline]
pub fn grow_stack<R>(body: impl FnOnce() -> R) -> R {
    if stacker::remaining_stack().is_some_and(|bytes| bytes >= 128 << 10) { body() } else { run_on_new_segment(body) }
}

thread_local! {
    static IS_ON_GROWN_STACK: Cell<bool> = const { Cell::new(false) };
}

#[cold]
fn run_on_new_segment<R>(body: impl FnOnce() -> R) -> R {
    struct Restore(bool);
    impl Drop for Restore {
        fn drop(&mut self) {
            IS_ON_GROWN_STACK.set(self.0);
        }
    }
    let _restore = Restore(IS_ON_GROWN_STACK.replace(true));
    stacker::grow(2 << 20, body)
}

/// Whether this thread is running on a segment from [`grow_stack`], rather than on its own stack.
pub fn is_on_grown_stack() -> bool {
    IS_ON_GROWN_STACK.get()
}

/// The candidate that `name` is most likely a misspelling of, if any is close.
pub fn nearest_name<'a>(name: &str, candidates: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let tolerance = (name.len() / 3).clamp(1, 4);
    candidates
        .into_iter()
        .filter(|candidate| candidate.len().abs_diff(name.len()) <= tolerance)
        .map(|candidate| (strsim::damerau_levenshtein(name, candidate), candidate))
        .filter(|&(distance, _)| distance <= tolerance)
        .min()
        .map(|(_, candidate)| candidate)
}

/// The end of a message about an unknown `name`, if one of `candidates` is close to it.
pub fn did_you_mean<'a>(name: &str, candidates: impl IntoIterator<Item = &'a str>) -> String {
    nearest_name(name, candidates).map(|nearest| format!("; did you mean '{nearest}'?")).unwrap_or_default()
}

/// `count` followed by `noun`, in the plural unless there is exactly one: "1 operand", "2 operands".
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// A list of `count` times `None`. While they fit inline, this takes no loop.
#[inline(always)]
pub fn nones<T: Copy, const N: usize>(count: usize) -> SmallVec<Option<T>, N> {
    if count <= N { SmallVec::inline_with_length([None; N], count) } else { repeated(None, count) }
}

/// A list of `count` times `item`.
#[inline]
pub fn repeated<T: Clone, const N: usize>(item: T, count: usize) -> SmallVec<T, N> {
    std::iter::repeat_n(item, count).collect()
}

/// Sets a field from a `const fn`, which may not run destructors. The field must hold its default until then.
pub(crate) const fn fill<T>(field: &mut T, value: T) {
    std::mem::forget(std::mem::replace(field, value));
}

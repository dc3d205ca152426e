//! Affine maps: building, slicing, composing and renumbering them.

use rustc_hash::FxHashSet;
use smallvec::SmallVec;

use super::{AffineExpr, AffineExprData};
use crate::Context;
use crate::support::interned_id;
use crate::support::repeated;

interned_id! {
    /// An interned function from dimensions and symbols to a list of expressions: `(d0)[s0] -> (d0 + s0)`.
    AffineMap
}

/// The parts of an [`AffineMap`].
#[derive(Clone, PartialEq, Eq, Hash, Debug)]
pub struct AffineMapData {
    /// How many dimensions the map takes.
    pub dim_count: u32,
    /// How many symbols the map takes.
    pub symbol_count: u32,
    /// What it computes.
    pub results: SmallVec<AffineExpr, 4>,
}

/// A flag for each dimension, or for each symbol.
type Flags = SmallVec<bool, 16>;

impl AffineMap {
    /// The map with these results.
    pub fn new(cx: &Context, dim_count: u32, symbol_count: u32, results: &[AffineExpr]) -> Self {
        Self::from_results(cx, dim_count, symbol_count, results.iter().copied())
    }

    /// The map with the results that an iterator gives.
    pub fn from_results(
        cx: &Context,
        dim_count: u32,
        symbol_count: u32,
        results: impl IntoIterator<Item = AffineExpr>,
    ) -> Self {
        let results = results.into_iter().collect();
        Self::from_index(cx.affine_maps.intern(AffineMapData { dim_count, symbol_count, results }))
    }

    /// The map with these results and just enough inputs for them.
    pub fn inferred(cx: &Context, results: &[AffineExpr]) -> Self {
        let most = |count: fn(AffineExpr, &Context) -> u32| results.iter().map(|&r| count(r, cx)).max().unwrap_or(0);
        Self::new(cx, most(AffineExpr::dim_count), most(AffineExpr::symbol_count), results)
    }

    /// `() -> ()`
    pub fn empty(cx: &Context) -> Self {
        Self::new(cx, 0, 0, &[])
    }

    /// `() -> (value)`
    pub fn constant(cx: &Context, value: i64) -> Self {
        Self::new(cx, 0, 0, &[AffineExpr::constant(cx, value)])
    }

    /// `()[s0] -> (s0)`
    pub fn symbol_identity(cx: &Context) -> Self {
        Self::new(cx, 0, 1, &[AffineExpr::symbol(cx, 0)])
    }

    /// The parts of this map.
    #[inline]
    pub fn data(self, cx: &Context) -> &AffineMapData {
        cx.affine_maps.get(self.index())
    }

    /// How many dimensions the map takes.
    pub fn dim_count(self, cx: &Context) -> u32 {
        self.data(cx).dim_count
    }

    /// How many symbols the map takes.
    pub fn symbol_count(self, cx: &Context) -> u32 {
        self.data(cx).symbol_count
    }

    /// How many dimensions and symbols the map takes.
    pub fn input_count(self, cx: &Context) -> usize {
        self.dim_count(cx) as usize + self.symbol_count(cx) as usize
    }

    /// What the map computes.
    pub fn results(self, cx: &Context) -> &[AffineExpr] {
        &self.data(cx).results
    }

    /// How many results the map has.
    pub fn result_count(self, cx: &Context) -> usize {
        self.results(cx).len()
    }

    /// Whether this is `() -> ()`.
    pub fn is_empty(self, cx: &Context) -> bool {
        self.input_count(cx) == 0 && self.result_count(cx) == 0
    }

    /// Whether this map returns its symbols, in order.
    pub fn is_symbol_identity(self, cx: &Context) -> bool {
        self.results(cx).iter().map(|result| result.as_symbol(cx)).eq((0..self.symbol_count(cx)).map(Some))
    }

    /// The value of the only result, if that is a constant.
    pub fn as_single_constant(self, cx: &Context) -> Option<i64> {
        if let [result] = self.results(cx) { result.as_constant(cx) } else { None }
    }

    /// The values of the results, if all are constants.
    pub fn as_constants(self, cx: &Context) -> Option<SmallVec<i64, 4>> {
        self.results(cx).iter().map(|result| result.as_constant(cx)).collect()
    }

    /// Whether some result uses the dimension at `position`.
    pub fn is_function_of_dim(self, cx: &Context, position: u32) -> bool {
        self.results(cx).iter().any(|result| result.is_function_of_dim(cx, position))
    }

    /// Whether some result uses the symbol at `position`.
    pub fn is_function_of_symbol(self, cx: &Context, position: u32) -> bool {
        self.results(cx).iter().any(|result| result.is_function_of_symbol(cx, position))
    }

    /// A map with the same inputs and other results.
    pub fn with_results(self, cx: &Context, results: impl IntoIterator<Item = AffineExpr>) -> Self {
        Self::from_results(cx, self.dim_count(cx), self.symbol_count(cx), results)
    }

    /// Keeps the results at `positions`, in that order. Fails if one is out of range.
    pub fn submap(self, cx: &Context, positions: impl IntoIterator<Item = usize>) -> Option<Self> {
        let results = positions.into_iter().map(|position| self.results(cx).get(position).copied());
        Some(self.with_results(cx, results.collect::<Option<SmallVec<_, 4>>>()?))
    }

    /// Keeps at most the first `count` results.
    pub fn major_submap(self, cx: &Context, count: usize) -> Self {
        self.retain_results(cx, |position| position < count)
    }

    /// Keeps at most the last `count` results.
    pub fn minor_submap(self, cx: &Context, count: usize) -> Self {
        self.retain_results(cx, |position| self.result_count(cx) - position <= count)
    }

    /// Keeps the results whose position `keep` accepts.
    pub fn retain_results(self, cx: &Context, mut keep: impl FnMut(usize) -> bool) -> Self {
        self.with_results(cx, self.results(cx).iter().enumerate().filter(|&(i, _)| keep(i)).map(|(_, &result)| result))
    }

    /// Keeps the first of each group of equal results.
    pub fn remove_duplicate_results(self, cx: &Context) -> Self {
        let mut seen = FxHashSet::default();
        self.retain_results(cx, |position| seen.insert(self.results(cx)[position]))
    }

    /// Simplifies each result.
    pub fn simplify(self, cx: &Context) -> Self {
        self.with_results(cx, self.results(cx).iter().map(|result| result.simplify(cx)))
    }

    /// Applies `rewrite` to each result, giving a map with the stated inputs.
    pub fn map_results(
        self,
        cx: &Context,
        dim_count: u32,
        symbol_count: u32,
        rewrite: impl FnMut(AffineExpr) -> AffineExpr,
    ) -> Self {
        Self::from_results(cx, dim_count, symbol_count, self.results(cx).iter().copied().map(rewrite))
    }

    /// Replaces every occurrence of `old`, giving a map with the stated inputs.
    pub fn replace(self, cx: &Context, old: AffineExpr, new: AffineExpr, dim_count: u32, symbol_count: u32) -> Self {
        self.map_results(cx, dim_count, symbol_count, |result| result.replace(cx, old, new))
    }

    /// Replaces dimensions and symbols by position, giving a map with the stated inputs.
    pub fn replace_dims_and_symbols(
        self,
        cx: &Context,
        dims: &[AffineExpr],
        symbols: &[AffineExpr],
        dim_count: u32,
        symbol_count: u32,
    ) -> Self {
        self.map_results(cx, dim_count, symbol_count, |result| result.replace_dims_and_symbols(cx, dims, symbols))
    }

    /// Inserts `shift` unused dimensions before the one at `first`.
    pub fn shift_dims(self, cx: &Context, shift: u32, first: u32) -> Self {
        let dim_count = self.dim_count(cx).saturating_add(shift);
        self.map_results(cx, dim_count, self.symbol_count(cx), |result| result.shift_dims(cx, shift, first))
    }

    /// Inserts `shift` unused symbols before the one at `first`.
    pub fn shift_symbols(self, cx: &Context, shift: u32, first: u32) -> Self {
        let symbol_count = self.symbol_count(cx).saturating_add(shift);
        self.map_results(cx, self.dim_count(cx), symbol_count, |result| result.shift_symbols(cx, shift, first))
    }

    /// The map that applies `inner`, which has a result for each dimension of `self`, and then `self`.
    /// It takes the dimensions of `inner`, the symbols of `self` and then the symbols of `inner`.
    pub fn compose(self, cx: &Context, inner: Self) -> Self {
        let inner = inner.shift_symbols(cx, self.symbol_count(cx), 0);
        self.map_results(cx, inner.dim_count(cx), inner.symbol_count(cx), |result| result.compose(cx, inner))
    }

    /// One map with the results of all. They share their dimensions, and each keeps symbols of its own.
    pub fn concat(cx: &Context, maps: &[Self]) -> Self {
        let (mut dim_count, mut symbol_count, mut results) = (0, 0u32, SmallVec::<_, 8>::new());
        for map in maps {
            results.extend(map.results(cx).iter().map(|result| result.shift_symbols(cx, symbol_count, 0)));
            dim_count = map.dim_count(cx).max(dim_count);
            symbol_count = symbol_count.saturating_add(map.symbol_count(cx));
        }
        Self::new(cx, dim_count, symbol_count, &results)
    }

    /// For each dimension, whether none of `maps` uses it.
    pub fn unused_dims(cx: &Context, maps: &[Self]) -> Flags {
        unused_inputs(cx, maps, Self::dim_count, AffineExpr::as_dim)
    }

    /// For each symbol, whether none of `maps` uses it.
    pub fn unused_symbols(cx: &Context, maps: &[Self]) -> Flags {
        unused_inputs(cx, maps, Self::symbol_count, AffineExpr::as_symbol)
    }

    /// Removes the flagged dimensions and renumbers the rest. Uses of a removed one become zero.
    pub fn compress_dims(self, cx: &Context, removed: &[bool]) -> Self {
        let (dims, dim_count) = renumber(cx, self.dim_count(cx), removed, AffineExprData::Dim);
        self.replace_dims_and_symbols(cx, &dims, &[], dim_count, self.symbol_count(cx))
    }

    /// Removes the flagged symbols and renumbers the rest. Uses of a removed one become zero.
    pub fn compress_symbols(self, cx: &Context, removed: &[bool]) -> Self {
        let (symbols, symbol_count) = renumber(cx, self.symbol_count(cx), removed, AffineExprData::Symbol);
        self.replace_dims_and_symbols(cx, &[], &symbols, self.dim_count(cx), symbol_count)
    }

    /// Removes the dimensions that no result uses.
    pub fn compress_unused_dims(self, cx: &Context) -> Self {
        self.compress_dims(cx, &Self::unused_dims(cx, &[self]))
    }

    /// Removes the symbols that no result uses.
    pub fn compress_unused_symbols(self, cx: &Context) -> Self {
        self.compress_symbols(cx, &Self::unused_symbols(cx, &[self]))
    }
}

fn unused_inputs(
    cx: &Context,
    maps: &[AffineMap],
    count: fn(AffineMap, &Context) -> u32,
    position: fn(AffineExpr, &Context) -> Option<u32>,
) -> Flags {
    let mut unused: Flags = repeated(true, maps.iter().map(|&map| count(map, cx)).max().unwrap_or(0) as usize);
    for expr in maps.iter().flat_map(|map| map.results(cx)).flat_map(|result| result.walk(cx)) {
        if let Some(flag) = position(expr, cx).and_then(|position| unused.get_mut(position as usize)) {
            *flag = false;
        }
    }
    unused
}

/// What each of `count` inputs becomes once the flagged ones are gone, and how many are left.
fn renumber(
    cx: &Context,
    count: u32,
    removed: &[bool],
    input: fn(u32) -> AffineExprData,
) -> (SmallVec<AffineExpr, 8>, u32) {
    let mut kept = 0;
    let replacements = (0..count as usize).map(|position| {
        if removed.get(position) == Some(&true) {
            return AffineExpr::constant(cx, 0);
        }
        kept += 1;
        AffineExpr::new(cx, input(kept - 1))
    });
    (replacements.collect(), kept)
}

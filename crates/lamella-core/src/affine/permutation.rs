//! Maps that only select and reorder dimensions. In those that allow it, a result of zero stands for a broadcast.

use smallvec::SmallVec;

use super::{AffineExpr, AffineExprData, AffineMap};
use crate::Context;
use crate::support::repeated;

/// Positions of dimensions or of results.
type Positions = SmallVec<u32, 8>;

impl AffineMap {
    /// The map from `dim_count` dimensions to those at `positions`.
    pub fn projection(cx: &Context, dim_count: u32, positions: impl IntoIterator<Item = u32>) -> Self {
        Self::from_results(cx, dim_count, 0, positions.into_iter().map(|position| AffineExpr::dim(cx, position)))
    }

    /// `(d0, d1, ...) -> (d0, d1, ...)`
    pub fn identity(cx: &Context, dim_count: u32) -> Self {
        Self::projection(cx, dim_count, 0..dim_count)
    }

    /// The map that returns at most its last `result_count` dimensions.
    pub fn minor_identity(cx: &Context, dim_count: u32, result_count: u32) -> Self {
        Self::projection(cx, dim_count, dim_count.saturating_sub(result_count)..dim_count)
    }

    /// The map whose result `i` is dimension `order[i]`, if `order` is a permutation.
    pub fn permutation<T: Copy + TryInto<u32>>(cx: &Context, order: &[T]) -> Option<Self> {
        let positions: Positions = order.iter().map(|&position| position.try_into().ok()).collect::<Option<_>>()?;
        Some(Self::projection(cx, positions.len() as u32, positions)).filter(|map| map.is_permutation(cx))
    }

    /// The dimension that each result is, if all are dimensions.
    pub fn as_dim_positions(self, cx: &Context) -> Option<Positions> {
        self.results(cx).iter().map(|result| result.as_dim(cx)).collect()
    }

    /// The positions of the results that are zero.
    pub fn broadcast_results(self, cx: &Context) -> impl Iterator<Item = usize> {
        self.results(cx).iter().enumerate().filter(|(_, result)| result.as_constant(cx) == Some(0)).map(|(i, _)| i)
    }

    /// Whether this map returns its dimensions, in order.
    pub fn is_identity(self, cx: &Context) -> bool {
        self.results(cx).iter().map(|result| result.as_dim(cx)).eq((0..self.dim_count(cx)).map(Some))
    }

    /// Whether this map has no symbols and returns its last dimensions, in order.
    pub fn is_minor_identity(self, cx: &Context) -> bool {
        self.symbol_count(cx) == 0
            && self.is_minor_identity_with_broadcasting(cx)
            && self.broadcast_results(cx).next().is_none()
    }

    /// Whether this map returns its last dimensions, in order, with any of them replaced by zero.
    pub fn is_minor_identity_with_broadcasting(self, cx: &Context) -> bool {
        self.result_count(cx) <= self.dim_count(cx) as usize
            && self
                .results(cx)
                .iter()
                .rev()
                .zip((0..self.dim_count(cx)).rev())
                .all(|(result, dim)| result.as_dim(cx) == Some(dim) || result.as_constant(cx) == Some(0))
    }

    /// Where each result must move to make this map a minor identity with broadcasting, if that is possible.
    /// Broadcasts take the free places in order.
    pub fn permutation_to_minor_identity(self, cx: &Context) -> Option<Positions> {
        let (dim_count, result_count) = (self.dim_count(cx), self.result_count(cx) as u32);
        let mut is_taken: SmallVec<bool, 16> = repeated(false, result_count as usize);
        let mut places: SmallVec<Option<u32>, 8> = SmallVec::new();
        for result in self.results(cx) {
            places.push(match result.data(cx) {
                AffineExprData::Constant(0) => None,
                AffineExprData::Dim(dim) => {
                    let place = dim.checked_add(result_count)?.checked_sub(dim_count)?;
                    *is_taken.get_mut(place as usize).filter(|taken| !**taken)? = true;
                    Some(place)
                }
                _ => return None,
            });
        }
        let mut free = (0..result_count).filter(|&place| !is_taken[place as usize]);
        places.into_iter().map(|place| place.or_else(|| free.next())).collect()
    }

    /// Whether this map has no symbols and returns each dimension exactly once.
    pub fn is_permutation(self, cx: &Context) -> bool {
        self.result_count(cx) == self.dim_count(cx) as usize && self.is_projected_permutation(cx)
    }

    /// Whether this map has no symbols and returns distinct dimensions.
    pub fn is_projected_permutation(self, cx: &Context) -> bool {
        self.is_projected_permutation_with_broadcasting(cx) && self.broadcast_results(cx).next().is_none()
    }

    /// Whether this map has no symbols and returns distinct dimensions and zeros, no more than it has dimensions.
    pub fn is_projected_permutation_with_broadcasting(self, cx: &Context) -> bool {
        let selected = self.results(cx).iter().filter(|result| result.as_constant(cx) != Some(0));
        let Some(mut dims) = selected.map(|result| result.as_dim(cx)).collect::<Option<Positions>>() else {
            return false;
        };
        dims.sort_unstable();
        self.symbol_count(cx) == 0
            && self.result_count(cx) <= self.dim_count(cx) as usize
            && dims.is_sorted_by(|a, b| a < b)
            && dims.last().is_none_or(|&last| last < self.dim_count(cx))
    }

    /// For each dimension, the first result that is just that dimension.
    fn first_results(self, cx: &Context) -> SmallVec<Option<u32>, 8> {
        let mut firsts: SmallVec<Option<u32>, 8> = repeated(None, self.dim_count(cx) as usize);
        for (result, position) in self.results(cx).iter().zip(0..) {
            if let Some(first) = result.as_dim(cx).and_then(|dim| firsts.get_mut(dim as usize)) {
                first.get_or_insert(position);
            }
        }
        firsts
    }

    /// The map that recovers the dimensions from the results, if there are no symbols and each dimension is a result.
    pub fn inverse_permutation(self, cx: &Context) -> Option<Self> {
        let positions: Positions = self.first_results(cx).into_iter().collect::<Option<_>>()?;
        (self.symbol_count(cx) == 0).then(|| Self::projection(cx, self.result_count(cx) as u32, positions))
    }

    /// The map that recovers the dimensions from the results, with zero for each dimension that is not a result.
    pub fn inverse_with_broadcasting(self, cx: &Context) -> Self {
        let recover = |first: Option<u32>| first.map_or(AffineExprData::Constant(0), AffineExprData::Dim);
        let results = self.first_results(cx).into_iter().map(|first| AffineExpr::new(cx, recover(first)));
        Self::from_results(cx, self.result_count(cx) as u32, 0, results)
    }

    /// Selects from `values`, which has an item for each dimension. A result that is no dimension gives the default.
    pub fn permute<T: Clone + Default>(self, cx: &Context, values: &[T]) -> SmallVec<T, 4> {
        let select = |result: &AffineExpr| values.get(result.as_dim(cx)? as usize).cloned();
        self.results(cx).iter().map(|result| select(result).unwrap_or_default()).collect()
    }
}

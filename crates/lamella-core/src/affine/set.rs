//! Integer sets.

use super::{AffineExpr, AffineMap};
use crate::Context;
use crate::support::interned_id;

interned_id! {
    /// An interned conjunction of affine constraints: `(d0)[s0] : (d0 - s0 >= 0)`.
    IntegerSet
}

/// One constraint of an [`IntegerSet`]: `expr == 0` or `expr >= 0`.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub struct AffineConstraint {
    /// What is compared with zero.
    pub expr: AffineExpr,
    /// Whether it must be zero, rather than not negative.
    pub is_equality: bool,
}

/// The parts of an [`IntegerSet`].
#[derive(Clone, PartialEq, Eq, Hash, Debug)]
pub struct IntegerSetData {
    /// How many dimensions the set has.
    pub dim_count: u32,
    /// How many symbols the set has.
    pub symbol_count: u32,
    /// What a point of the set satisfies.
    pub constraints: Box<[AffineConstraint]>,
}

impl IntegerSet {
    /// The set with these constraints.
    pub fn new(cx: &Context, dim_count: u32, symbol_count: u32, constraints: &[AffineConstraint]) -> Self {
        let data = IntegerSetData { dim_count, symbol_count, constraints: constraints.into() };
        Self::from_index(cx.integer_sets.intern(data))
    }

    /// The parts of this set.
    pub fn data(self, cx: &Context) -> &IntegerSetData {
        cx.integer_sets.get(self.index())
    }

    /// The usual spelling of the set without points: `1 == 0`.
    pub fn empty(cx: &Context, dim_count: u32, symbol_count: u32) -> Self {
        let never = AffineConstraint { expr: AffineExpr::constant(cx, 1), is_equality: true };
        Self::new(cx, dim_count, symbol_count, &[never])
    }

    /// Whether this set is spelled as [`IntegerSet::empty`] spells it.
    pub fn is_canonical_empty(self, cx: &Context) -> bool {
        matches!(self.constraints(cx), [only] if only.is_equality && only.expr.as_constant(cx) == Some(1))
    }

    /// What a point of the set satisfies.
    pub fn constraints(self, cx: &Context) -> &[AffineConstraint] {
        &self.data(cx).constraints
    }

    /// How many dimensions and symbols the set has.
    pub fn input_count(self, cx: &Context) -> usize {
        self.data(cx).dim_count as usize + self.data(cx).symbol_count as usize
    }

    /// The map whose results are the constrained expressions.
    pub fn to_map(self, cx: &Context) -> AffineMap {
        let set = self.data(cx);
        AffineMap::from_results(cx, set.dim_count, set.symbol_count, set.constraints.iter().map(|c| c.expr))
    }

    /// This set with the inputs of `map`, and its results as the constrained expressions.
    pub fn with_map(self, cx: &Context, map: AffineMap) -> Self {
        let pairs = self.constraints(cx).iter().zip(map.results(cx));
        let constraints: Vec<_> = pairs.map(|(&constraint, &expr)| AffineConstraint { expr, ..constraint }).collect();
        Self::new(cx, map.dim_count(cx), map.symbol_count(cx), &constraints)
    }

    /// Replaces dimensions and symbols by position, giving a set with the stated inputs.
    pub fn replace_dims_and_symbols(
        self,
        cx: &Context,
        dims: &[AffineExpr],
        symbols: &[AffineExpr],
        dim_count: u32,
        symbol_count: u32,
    ) -> Self {
        self.with_map(cx, self.to_map(cx).replace_dims_and_symbols(cx, dims, symbols, dim_count, symbol_count))
    }
}

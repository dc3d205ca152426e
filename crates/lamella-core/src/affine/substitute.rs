//! Replacing parts of expressions.

use rustc_hash::FxHashMap;

use super::{AffineExpr, AffineExprData, AffineMap, AffineOperator};
use crate::Context;
use crate::support::grow_stack;

/// One bottom-up computation over an expression, which handles each large shared subtree once.
struct Reduction<'c, T, Enter, Combine> {
    cx: &'c Context,
    enter: Enter,
    combine: Combine,
    remembered: FxHashMap<AffineExpr, T>,
}

/// What a reduction does on reaching an expression.
pub(super) enum Step<T> {
    /// Takes this as its result.
    Done(T),
    /// Combines the results for these two sides.
    Descend(AffineOperator, AffineExpr, AffineExpr),
}

impl<T: Copy, Enter, Combine> Reduction<'_, T, Enter, Combine>
where
    Enter: FnMut(AffineExpr) -> Step<T>,
    Combine: FnMut(AffineExpr, AffineOperator, T, T) -> T,
{
    fn visit(&mut self, expr: AffineExpr) -> T {
        if let Some(&result) = self.remembered.get(&expr) {
            return result;
        }
        match (self.enter)(expr) {
            Step::Done(result) => result,
            Step::Descend(operator, lhs, rhs) => {
                let (lhs, rhs) = grow_stack(|| (self.visit(lhs), self.visit(rhs)));
                let result = (self.combine)(expr, operator, lhs, rhs);
                if expr.is_worth_remembering(self.cx) {
                    self.remembered.insert(expr, result);
                }
                result
            }
        }
    }
}

impl AffineExpr {
    /// Computes a result bottom-up. `combine` gets a binary expression, its operator and the results for its sides.
    pub(super) fn reduce<T: Copy>(
        self,
        cx: &Context,
        enter: impl FnMut(Self) -> Step<T>,
        combine: impl FnMut(Self, AffineOperator, T, T) -> T,
    ) -> T {
        Reduction { cx, enter, combine, remembered: FxHashMap::default() }.visit(self)
    }

    /// Replaces each outermost part for which `replacement` gives an expression, and simplifies locally around it.
    pub fn replace_with(self, cx: &Context, mut replacement: impl FnMut(Self) -> Option<Self>) -> Self {
        let enter = |expr: Self| match (replacement(expr), expr.data(cx)) {
            (None, AffineExprData::Binary(operator, lhs, rhs)) => Step::Descend(operator, lhs, rhs),
            (new, _) => Step::Done(new.unwrap_or(expr)),
        };
        self.reduce(cx, enter, |expr, operator, lhs, rhs| {
            if expr.as_binary(cx, operator) == Some((lhs, rhs)) { expr } else { Self::binary(cx, operator, lhs, rhs) }
        })
    }

    /// Replaces every occurrence of `old`.
    pub fn replace(self, cx: &Context, old: Self, new: Self) -> Self {
        self.replace_with(cx, |expr| (expr == old).then_some(new))
    }

    /// Replaces dimensions and symbols by position. Those past the end of their list stay.
    pub fn replace_dims_and_symbols(self, cx: &Context, dims: &[Self], symbols: &[Self]) -> Self {
        self.replace_with(cx, |expr| match expr.data(cx) {
            AffineExprData::Dim(position) => dims.get(position as usize).copied(),
            AffineExprData::Symbol(position) => symbols.get(position as usize).copied(),
            _ => None,
        })
    }

    /// Adds `shift` to the position of each dimension from `first` on.
    pub fn shift_dims(self, cx: &Context, shift: u32, first: u32) -> Self {
        self.replace_with(cx, |expr| {
            expr.as_dim(cx).filter(|&position| position >= first).map(|old| Self::dim(cx, old.saturating_add(shift)))
        })
    }

    /// Adds `shift` to the position of each symbol from `first` on.
    pub fn shift_symbols(self, cx: &Context, shift: u32, first: u32) -> Self {
        self.replace_with(cx, |expr| {
            let old = expr.as_symbol(cx).filter(|&position| position >= first)?;
            Some(Self::symbol(cx, old.saturating_add(shift)))
        })
    }

    /// Replaces each dimension by that result of `map`.
    pub fn compose(self, cx: &Context, map: AffineMap) -> Self {
        self.replace_dims_and_symbols(cx, map.results(cx), &[])
    }
}

//! Affine expressions and what can be asked about them.

use std::borrow::Borrow;

use rustc_hash::FxHashSet;
use smallvec::SmallVec;

use crate::Context;
use crate::support::interned_id;

interned_id! {
    /// An interned expression over dimensions and symbols, such as `d0 * 4 + s0`.
    AffineExpr
}

/// The operator of a binary affine expression.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub enum AffineOperator {
    /// `+`
    Add,
    /// `*`
    Mul,
    /// `mod`
    Mod,
    /// `floordiv`
    FloorDiv,
    /// `ceildiv`
    CeilDiv,
}

/// The kinds of affine expression.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub enum AffineExprData {
    /// `d0`
    Dim(u32),
    /// `s0`
    Symbol(u32),
    /// `42`
    Constant(i64),
    /// An operator with its left and right sides.
    Binary(AffineOperator, AffineExpr, AffineExpr),
}

/// An expression as a context stores it, with facts about its whole tree, so that asking for them takes no walk.
pub(crate) struct AffineExprNode {
    data: AffineExprData,
    divisor: u64,
    size: u32,
    dim_count: u32,
    symbol_count: u32,
    is_pure: bool,
}

impl Borrow<AffineExprData> for AffineExprNode {
    fn borrow(&self) -> &AffineExprData {
        &self.data
    }
}

impl AffineExprNode {
    fn new(cx: &Context, data: AffineExprData) -> Self {
        let leaf = Self { data, divisor: 1, size: 1, dim_count: 0, symbol_count: 0, is_pure: true };
        match data {
            AffineExprData::Dim(position) => Self { dim_count: position.saturating_add(1), ..leaf },
            AffineExprData::Symbol(position) => Self { symbol_count: position.saturating_add(1), ..leaf },
            AffineExprData::Constant(value) => Self { divisor: value.unsigned_abs(), ..leaf },
            AffineExprData::Binary(operator, lhs, rhs) => {
                let (left, right) = (lhs.node(cx), rhs.node(cx));
                let constant = rhs.as_constant(cx);
                let is_linear = match operator {
                    AffineOperator::Add => true,
                    AffineOperator::Mul => constant.is_some() || lhs.as_constant(cx).is_some(),
                    _ => constant.is_some(),
                };
                let divisor = match operator {
                    AffineOperator::Add | AffineOperator::Mod => gcd(left.divisor, right.divisor),
                    AffineOperator::Mul => left.divisor.checked_mul(right.divisor).unwrap_or(left.divisor),
                    _ if constant.is_some_and(|value| value != 0) && left.divisor.is_multiple_of(right.divisor) => {
                        left.divisor / right.divisor
                    }
                    _ => 1,
                };
                Self {
                    data,
                    divisor,
                    size: left.size.saturating_add(right.size).saturating_add(1),
                    dim_count: left.dim_count.max(right.dim_count),
                    symbol_count: left.symbol_count.max(right.symbol_count),
                    is_pure: is_linear && left.is_pure && right.is_pure,
                }
            }
        }
    }
}

pub(super) fn gcd(mut a: u64, mut b: u64) -> u64 {
    while b != 0 {
        (a, b) = (b, a % b);
    }
    a
}

impl AffineExpr {
    /// Interns `data` as it is, without simplifying.
    pub fn new(cx: &Context, data: AffineExprData) -> Self {
        Self::from_index(cx.affine_exprs.intern_with::<_, AffineExprData>(data, |data| AffineExprNode::new(cx, data)))
    }

    /// The dimension at `position`.
    pub fn dim(cx: &Context, position: u32) -> Self {
        Self::new(cx, AffineExprData::Dim(position))
    }

    /// The symbol at `position`.
    pub fn symbol(cx: &Context, position: u32) -> Self {
        Self::new(cx, AffineExprData::Symbol(position))
    }

    /// A constant.
    pub fn constant(cx: &Context, value: i64) -> Self {
        Self::new(cx, AffineExprData::Constant(value))
    }

    #[inline]
    fn node(self, cx: &Context) -> &AffineExprNode {
        cx.affine_exprs.get(self.index())
    }

    /// What this expression is.
    #[inline]
    pub fn data(self, cx: &Context) -> AffineExprData {
        self.node(cx).data
    }

    /// The position of a dimension.
    pub fn as_dim(self, cx: &Context) -> Option<u32> {
        if let AffineExprData::Dim(position) = self.data(cx) { Some(position) } else { None }
    }

    /// The position of a symbol.
    pub fn as_symbol(self, cx: &Context) -> Option<u32> {
        if let AffineExprData::Symbol(position) = self.data(cx) { Some(position) } else { None }
    }

    /// The value of a constant.
    pub fn as_constant(self, cx: &Context) -> Option<i64> {
        if let AffineExprData::Constant(value) = self.data(cx) { Some(value) } else { None }
    }

    /// The two sides, if this expression applies `operator`.
    pub fn as_binary(self, cx: &Context, operator: AffineOperator) -> Option<(Self, Self)> {
        match self.data(cx) {
            AffineExprData::Binary(found, lhs, rhs) if found == operator => Some((lhs, rhs)),
            _ => None,
        }
    }

    /// The two sides, if this expression applies `operator` with a constant on the right.
    pub fn as_binary_with_constant(self, cx: &Context, operator: AffineOperator) -> Option<(Self, i64)> {
        let (lhs, rhs) = self.as_binary(cx, operator)?;
        Some((lhs, rhs.as_constant(cx)?))
    }

    /// Whether every product has a constant factor and every divisor is a constant. Otherwise it is semi-affine.
    pub fn is_pure_affine(self, cx: &Context) -> bool {
        self.node(cx).is_pure
    }

    /// Whether no dimension appears.
    pub fn is_symbolic_or_constant(self, cx: &Context) -> bool {
        self.dim_count(cx) == 0
    }

    /// How many dimensions a map needs to hold this expression.
    pub fn dim_count(self, cx: &Context) -> u32 {
        self.node(cx).dim_count
    }

    /// How many symbols a map needs to hold this expression.
    pub fn symbol_count(self, cx: &Context) -> u32 {
        self.node(cx).symbol_count
    }

    /// How many nodes the expression has when written out, up to `u32::MAX`.
    pub fn size(self, cx: &Context) -> u32 {
        self.node(cx).size
    }

    /// A number that divides every value of this expression; zero if the expression is plainly zero.
    pub fn largest_known_divisor(self, cx: &Context) -> u64 {
        self.node(cx).divisor
    }

    /// Whether every value of this expression is known to be a multiple of `factor`.
    pub fn is_multiple_of(self, cx: &Context, factor: i64) -> bool {
        self.largest_known_divisor(cx).is_multiple_of(factor.unsigned_abs())
    }

    /// Whether the dimension at `position` appears.
    pub fn is_function_of_dim(self, cx: &Context, position: u32) -> bool {
        position < self.dim_count(cx) && self.walk(cx).any(|expr| expr.as_dim(cx) == Some(position))
    }

    /// Whether the symbol at `position` appears.
    pub fn is_function_of_symbol(self, cx: &Context, position: u32) -> bool {
        position < self.symbol_count(cx) && self.walk(cx).any(|expr| expr.as_symbol(cx) == Some(position))
    }

    /// Whether a traversal should remember this expression. Shared subtrees can make a tree exponentially large.
    pub(super) fn is_worth_remembering(self, cx: &Context) -> bool {
        self.size(cx) > 64
    }

    /// This expression and all within it, left to right, sides before their operator. Repeats may be left out.
    pub fn walk(self, cx: &Context) -> impl Iterator<Item = Self> {
        let mut pending: SmallVec<(Self, bool), 16> = [(self, false)].into();
        let mut seen = FxHashSet::default();
        std::iter::from_fn(move || {
            loop {
                let (expr, sides_are_done) = pending.pop()?;
                match expr.data(cx) {
                    AffineExprData::Binary(_, lhs, rhs) if !sides_are_done => {
                        if !expr.is_worth_remembering(cx) || seen.insert(expr) {
                            pending.extend([(expr, true), (rhs, false), (lhs, false)]);
                        }
                    }
                    _ => return Some(expr),
                }
            }
        })
    }

    /// The terms that this expression adds up, left to right.
    pub fn summands(self, cx: &Context) -> impl Iterator<Item = Self> {
        let mut pending: SmallVec<Self, 8> = [self].into();
        std::iter::from_fn(move || {
            let mut expr = pending.pop()?;
            while let Some((lhs, rhs)) = expr.as_binary(cx, AffineOperator::Add) {
                pending.push(rhs);
                expr = lhs;
            }
            Some(expr)
        })
    }
}

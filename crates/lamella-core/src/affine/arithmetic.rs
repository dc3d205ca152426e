//! The constructors of binary expressions, which fold constants and apply local identities.
//!
//! They keep constants, then symbolic parts, on the right. A rule whose constants would overflow is not applied.

use super::AffineExprData::{Binary, Dim, Symbol};
use super::AffineOperator::{Add, CeilDiv, FloorDiv, Mod, Mul};
use super::{AffineExpr, AffineOperator};
use crate::Context;
use crate::support::grow_stack;

#[allow(clippy::should_implement_trait, reason = "the operator traits cannot pass a context")]
impl AffineExpr {
    /// `lhs operator rhs`, simplified locally.
    pub fn binary(cx: &Context, operator: AffineOperator, lhs: Self, rhs: Self) -> Self {
        let simplified = match (lhs.as_constant(cx), rhs.as_constant(cx)) {
            (Some(a), Some(b)) => operator.apply(a, b).map(|value| Self::constant(cx, value)),
            (_, constant) => grow_stack(|| match operator {
                Add => simplify_sum(cx, lhs, rhs),
                Mul => simplify_product(cx, lhs, rhs),
                Mod => simplify_remainder(cx, lhs, constant?),
                FloorDiv | CeilDiv => simplify_quotient(cx, operator, lhs, constant?),
            }),
        };
        simplified.unwrap_or_else(|| match (operator, lhs.data(cx), rhs.data(cx)) {
            (Add | Mul, Dim(a), Dim(b)) | (Add | Mul, Symbol(a), Symbol(b)) if a > b => {
                Self::new(cx, Binary(operator, rhs, lhs))
            }
            _ => Self::new(cx, Binary(operator, lhs, rhs)),
        })
    }

    /// `self + rhs`
    pub fn add(self, cx: &Context, rhs: impl IntoAffineExpr) -> Self {
        Self::binary(cx, Add, self, rhs.into_affine_expr(cx))
    }

    /// `self - rhs`, which is `self + rhs * -1`.
    pub fn sub(self, cx: &Context, rhs: impl IntoAffineExpr) -> Self {
        self.add(cx, rhs.into_affine_expr(cx).neg(cx))
    }

    /// `-self`, which is `self * -1`.
    pub fn neg(self, cx: &Context) -> Self {
        self.mul(cx, -1)
    }

    /// `self * rhs`
    pub fn mul(self, cx: &Context, rhs: impl IntoAffineExpr) -> Self {
        Self::binary(cx, Mul, self, rhs.into_affine_expr(cx))
    }

    /// `self floordiv rhs`
    pub fn floor_div(self, cx: &Context, rhs: impl IntoAffineExpr) -> Self {
        Self::binary(cx, FloorDiv, self, rhs.into_affine_expr(cx))
    }

    /// `self ceildiv rhs`
    pub fn ceil_div(self, cx: &Context, rhs: impl IntoAffineExpr) -> Self {
        Self::binary(cx, CeilDiv, self, rhs.into_affine_expr(cx))
    }

    /// `self mod rhs`
    pub fn modulo(self, cx: &Context, rhs: impl IntoAffineExpr) -> Self {
        Self::binary(cx, Mod, self, rhs.into_affine_expr(cx))
    }
}

/// The right side of an operator: an expression, or an `i64` that stands for a constant.
pub trait IntoAffineExpr {
    /// The expression.
    fn into_affine_expr(self, cx: &Context) -> AffineExpr;
}

impl IntoAffineExpr for AffineExpr {
    fn into_affine_expr(self, _: &Context) -> AffineExpr {
        self
    }
}

impl IntoAffineExpr for i64 {
    fn into_affine_expr(self, cx: &Context) -> AffineExpr {
        AffineExpr::constant(cx, self)
    }
}

/// Whether the sides of a sum or product must change places.
fn belongs_on_right(cx: &Context, lhs: AffineExpr, rhs: AffineExpr) -> bool {
    lhs.as_constant(cx).is_some() || (lhs.is_symbolic_or_constant(cx) && !rhs.is_symbolic_or_constant(cx))
}

/// Splits an expression into a base and a constant factor, which may be one.
fn as_scaled(cx: &Context, expr: AffineExpr) -> (AffineExpr, i64) {
    expr.as_binary_with_constant(cx, Mul).unwrap_or((expr, 1))
}

/// Moves the constant of `(base operator constant) operator rhs` outward, merging it into a constant `rhs`.
fn reassociate(
    cx: &Context,
    operator: AffineOperator,
    (base, constant): (AffineExpr, i64),
    rhs: AffineExpr,
) -> Option<AffineExpr> {
    let (inner, constant) = match rhs.as_constant(cx) {
        Some(other) => (base, operator.apply(constant, other)?),
        None => (AffineExpr::binary(cx, operator, base, rhs), constant),
    };
    Some(AffineExpr::binary(cx, operator, inner, AffineExpr::constant(cx, constant)))
}

fn simplify_sum(cx: &Context, lhs: AffineExpr, rhs: AffineExpr) -> Option<AffineExpr> {
    if belongs_on_right(cx, lhs, rhs) {
        return Some(rhs.add(cx, lhs));
    }
    if rhs.as_constant(cx) == Some(0) {
        return Some(lhs);
    }
    let ((left_base, left_factor), (right_base, right_factor)) = (as_scaled(cx, lhs), as_scaled(cx, rhs));
    if left_base == right_base {
        return Some(left_base.mul(cx, left_factor.checked_add(right_factor)?));
    }
    if let Some(offset) = lhs.as_binary_with_constant(cx, Add) {
        return reassociate(cx, Add, offset, rhs);
    }
    recognize_remainder(cx, lhs, rhs)
}

/// Turns `x - (x floordiv q) * q` into `x mod q`. With a constant `q`, `x` may also be the last term of `lhs`.
fn recognize_remainder(cx: &Context, lhs: AffineExpr, rhs: AffineExpr) -> Option<AffineExpr> {
    let (base, factor) = rhs.as_binary(cx, Mul)?;
    if factor.as_constant(cx) == Some(-1)
        && let Some((quotient, divisor)) = base.as_binary(cx, Mul)
    {
        return (quotient.as_binary(cx, FloorDiv) == Some((lhs, divisor))).then(|| lhs.modulo(cx, divisor));
    }
    let (dividend, divisor) = base.as_binary(cx, FloorDiv)?;
    if dividend == lhs && divisor.as_constant(cx).is_some_and(|q| q > 0 && factor.as_constant(cx) == Some(-q)) {
        return Some(lhs.modulo(cx, divisor));
    }
    let (rest, last) = lhs.as_binary(cx, Add)?;
    Some(rest.add(cx, grow_stack(|| simplify_sum(cx, last, rhs))?))
}

fn simplify_product(cx: &Context, lhs: AffineExpr, rhs: AffineExpr) -> Option<AffineExpr> {
    if belongs_on_right(cx, lhs, rhs) {
        return Some(rhs.mul(cx, lhs));
    }
    match rhs.as_constant(cx) {
        Some(0) => Some(rhs),
        Some(1) => Some(lhs),
        _ if !rhs.is_symbolic_or_constant(cx) => None,
        _ => reassociate(cx, Mul, lhs.as_binary_with_constant(cx, Mul)?, rhs),
    }
}

fn simplify_quotient(cx: &Context, operator: AffineOperator, lhs: AffineExpr, divisor: i64) -> Option<AffineExpr> {
    match (divisor, lhs.data(cx)) {
        (0, _) => None,
        (1, _) => Some(lhs),
        (_, Binary(Mul, base, factor)) => {
            let factor = factor.as_constant(cx)?;
            (factor.checked_rem(divisor)? == 0).then(|| base.mul(cx, factor / divisor))
        }
        (_, Binary(Add, a, b)) if operator == FloorDiv => (a.is_multiple_of(cx, divisor)
            || b.is_multiple_of(cx, divisor))
        .then(|| a.floor_div(cx, divisor).add(cx, b.floor_div(cx, divisor))),
        _ => None,
    }
}

fn simplify_remainder(cx: &Context, lhs: AffineExpr, modulus: i64) -> Option<AffineExpr> {
    if modulus < 1 {
        return None;
    }
    if lhs.is_multiple_of(cx, modulus) {
        return Some(AffineExpr::constant(cx, 0));
    }
    let congruent = match lhs.data(cx) {
        Binary(Add, multiple, rest) | Binary(Add, rest, multiple) if multiple.is_multiple_of(cx, modulus) => rest,
        Binary(Mod, dividend, inner) if inner.as_constant(cx).is_some_and(|m| m >= 1 && m % modulus == 0) => dividend,
        _ => return None,
    };
    Some(congruent.modulo(cx, modulus))
}

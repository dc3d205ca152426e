//! Affine expressions, maps and integer sets.
//!
//! Expressions are built by constructors such as [`AffineExpr::add`], which tidy them locally, and are brought to a
//! normal form by [`AffineExpr::simplify`]. The trees that both give are part of the text format.

mod arithmetic;
mod evaluate;
mod expr;
mod map;
mod permutation;
mod set;
mod simplify;
mod substitute;
#[cfg(test)]
mod tests;

pub use arithmetic::IntoAffineExpr;
pub use evaluate::{AffineBounds, AffineEvalError};
pub(crate) use expr::AffineExprNode;
pub use expr::{AffineExpr, AffineExprData, AffineOperator};
pub use map::{AffineMap, AffineMapData};
pub use set::{AffineConstraint, IntegerSet, IntegerSetData};
pub use simplify::LinearForm;

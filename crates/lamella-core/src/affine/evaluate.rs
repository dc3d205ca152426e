//! The values and ranges of expressions.

use smallvec::SmallVec;

use super::substitute::Step;
use super::{AffineExpr, AffineExprData, AffineMap, AffineOperator};
use crate::Context;

/// Why an expression has no constant value.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum AffineEvalError {
    /// It depends on an input whose value is not known.
    Unknown,
    /// It divides by zero, overflows in a division, or has a modulus below one.
    Undefined,
}

/// The least and the greatest value of something, where they are known.
#[derive(Clone, Copy, PartialEq, Eq, Debug, Default)]
pub struct AffineBounds {
    /// No value is below this.
    pub min: Option<i64>,
    /// No value is above this.
    pub max: Option<i64>,
}

impl AffineOperator {
    /// The exact result, unless it overflows or is undefined.
    pub fn apply(self, lhs: i64, rhs: i64) -> Option<i64> {
        match self {
            Self::Add => lhs.checked_add(rhs),
            Self::Mul => lhs.checked_mul(rhs),
            Self::Mod => (rhs >= 1).then(|| lhs.rem_euclid(rhs)),
            Self::FloorDiv => Some(lhs.checked_div(rhs)? - i64::from(lhs % rhs != 0 && (lhs < 0) != (rhs < 0))),
            Self::CeilDiv => Some(lhs.checked_div(rhs)? + i64::from(lhs % rhs != 0 && (lhs < 0) == (rhs < 0))),
        }
    }
}

impl AffineExpr {
    /// The value for the given inputs. Sums and products wrap, as they do on `index` values.
    pub fn evaluate(self, cx: &Context, dims: &[Option<i64>], symbols: &[Option<i64>]) -> Result<i64, AffineEvalError> {
        let input = |values: &[Option<i64>], position: u32| {
            Step::Done(values.get(position as usize).copied().flatten().ok_or(AffineEvalError::Unknown))
        };
        let enter = |expr: Self| match expr.data(cx) {
            AffineExprData::Dim(position) => input(dims, position),
            AffineExprData::Symbol(position) => input(symbols, position),
            AffineExprData::Constant(value) => Step::Done(Ok(value)),
            AffineExprData::Binary(operator, lhs, rhs) => Step::Descend(operator, lhs, rhs),
        };
        self.reduce(cx, enter, |_, operator, lhs, rhs| match (operator, lhs, rhs) {
            (_, Err(AffineEvalError::Undefined), _) => lhs,
            (_, _, Err(error)) | (_, Err(error), _) => Err(error),
            (AffineOperator::Add, Ok(lhs), Ok(rhs)) => Ok(lhs.wrapping_add(rhs)),
            (AffineOperator::Mul, Ok(lhs), Ok(rhs)) => Ok(lhs.wrapping_mul(rhs)),
            (_, Ok(lhs), Ok(rhs)) => operator.apply(lhs, rhs).ok_or(AffineEvalError::Undefined),
        })
    }

    /// Bounds on the value, given bounds on the inputs. Understands a linear form under any divisions by constants.
    pub fn bounds(self, cx: &Context, dims: &[AffineBounds], symbols: &[AffineBounds]) -> AffineBounds {
        let enter = |expr: Self| match expr.data(cx) {
            AffineExprData::Binary(operator, lhs, rhs)
                if !matches!(operator, AffineOperator::Add | AffineOperator::Mul) && rhs.as_constant(cx) >= Some(1) =>
            {
                Step::Descend(operator, lhs, rhs)
            }
            _ => Step::Done(expr.linear_bounds(cx, dims, symbols).unwrap_or_default()),
        };
        self.reduce(cx, enter, |_, operator, dividend, divisor| {
            let apply = |operator: AffineOperator| {
                let [min, max] = [dividend.min, dividend.max].map(|bound| operator.apply(bound?, divisor.min?));
                AffineBounds { min, max }
            };
            let quotient = apply(AffineOperator::FloorDiv);
            if operator == AffineOperator::Mod && (quotient.min.is_none() || quotient.min != quotient.max) {
                return AffineBounds { min: Some(0), max: divisor.max.map(|modulus| modulus - 1) };
            }
            apply(operator)
        })
    }

    fn linear_bounds(self, cx: &Context, dims: &[AffineBounds], symbols: &[AffineBounds]) -> Option<AffineBounds> {
        let form = self.flatten(cx)?;
        let mut sum = AffineBounds { min: Some(form.constant), max: Some(form.constant) };
        for &(variable, coefficient) in &form.terms {
            let input = match variable.data(cx) {
                AffineExprData::Dim(position) => dims.get(position as usize)?,
                AffineExprData::Symbol(position) => symbols.get(position as usize)?,
                _ => return None,
            };
            let (low, high) = if coefficient > 0 { (input.min, input.max) } else { (input.max, input.min) };
            let add = |total: Option<i64>, bound: Option<i64>| total?.checked_add(bound?.checked_mul(coefficient)?);
            sum = AffineBounds { min: add(sum.min, low), max: add(sum.max, high) };
        }
        Some(sum)
    }
}

impl AffineMap {
    /// The value of each result, given those of the dimensions and then the symbols.
    pub fn evaluate_each(
        self,
        cx: &Context,
        inputs: &[Option<i64>],
    ) -> impl Iterator<Item = Result<i64, AffineEvalError>> {
        let (dims, symbols) = inputs.split_at(inputs.len().min(self.dim_count(cx) as usize));
        self.results(cx).iter().map(move |result| result.evaluate(cx, dims, symbols))
    }

    /// The values of all results, given those of the dimensions and then the symbols.
    pub fn evaluate(self, cx: &Context, inputs: &[Option<i64>]) -> Result<SmallVec<i64, 4>, AffineEvalError> {
        self.evaluate_each(cx, inputs).collect()
    }

    /// Replaces each result that the known inputs determine by its value.
    pub fn partial_constant_fold(self, cx: &Context, inputs: &[Option<i64>]) -> Self {
        let results = self.results(cx).iter().zip(self.evaluate_each(cx, inputs));
        self.with_results(cx, results.map(|(&result, value)| value.map_or(result, |v| AffineExpr::constant(cx, v))))
    }
}

//! The normal form of expressions: a sum with one term for each dimension, symbol and non-linear part.

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::AffineExprData::{Binary, Constant, Dim, Symbol};
use super::AffineOperator::{Add, CeilDiv, FloorDiv, Mod, Mul};
use super::expr::gcd;
use super::substitute::Step;
use super::{AffineExpr, AffineOperator};
use crate::Context;
use crate::support::grow_stack;

/// Expressions with more nodes than this are not flattened.
const MAX_FLATTENED_SIZE: u32 = 1 << 20;

/// An expression as a constant plus multiples of variables.
#[derive(Clone, Default, PartialEq, Eq, Debug)]
pub struct LinearForm {
    /// Distinct variables with their nonzero coefficients: dimensions, then symbols, then quotients and semi-affine
    /// parts in the order in which they first appear.
    pub terms: SmallVec<(AffineExpr, i64), 6>,
    /// The constant term.
    pub constant: i64,
}

impl LinearForm {
    /// The sum of the terms, in order.
    pub fn to_expr(&self, cx: &Context) -> AffineExpr {
        let terms = self.terms.iter().map(|&(variable, coefficient)| variable.mul(cx, coefficient));
        terms.fold(AffineExpr::constant(cx, 0), |sum, term| sum.add(cx, term)).add(cx, self.constant)
    }
}

/// A variable of a linear form. The order is that of the terms.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Variable {
    Dim(u32),
    Symbol(u32),
    /// An index into [`Flattener::locals`].
    Local(usize),
}

/// A linear form under construction.
#[derive(Clone, Default)]
struct Sum {
    terms: SmallVec<(Variable, i64), 6>,
    constant: i64,
}

impl Sum {
    fn add_scaled(&mut self, other: &Self, scale: i64) -> Option<()> {
        for &(variable, coefficient) in &other.terms {
            self.terms.push((variable, coefficient.checked_mul(scale)?));
        }
        self.add_constant(other.constant, scale)
    }

    fn add_constant(&mut self, value: i64, scale: i64) -> Option<()> {
        self.constant = self.constant.checked_add(value.checked_mul(scale)?)?;
        Some(())
    }

    /// Sorts the terms, merges those of one variable, and drops those that cancel.
    fn collect_terms(mut self) -> Option<Self> {
        self.terms.sort_by_key(|term| term.0);
        let mut terms = SmallVec::new();
        for alike in self.terms.chunk_by(|a, b| a.0 == b.0) {
            let coefficient = alike.iter().try_fold(0i64, |total, term| total.checked_add(term.1))?;
            terms.extend((coefficient != 0).then_some((alike[0].0, coefficient)));
        }
        Some(Self { terms, constant: self.constant })
    }

    /// Cancels the common factor of the fraction `self / divisor`, for a positive divisor.
    fn reduced(&self, divisor: i64) -> (Self, i64) {
        let coefficients = self.terms.iter().map(|term| term.1).chain([self.constant]);
        let common = coefficients.fold(divisor as u64, |common, value| gcd(common, value.unsigned_abs())) as i64;
        let terms = self.terms.iter().map(|&(variable, coefficient)| (variable, coefficient / common)).collect();
        (Self { terms, constant: self.constant / common }, divisor / common)
    }
}

/// Turns expressions into sums. Every method fails on overflow and on a constant divisor below one.
struct Flattener<'c> {
    cx: &'c Context,
    /// The non-linear parts met so far, each of which counts as a variable.
    locals: Vec<AffineExpr>,
    local_indices: FxHashMap<AffineExpr, usize>,
}

impl Flattener<'_> {
    fn flatten(&mut self, expr: AffineExpr) -> Option<Sum> {
        let mut sum = Sum::default();
        self.add(&mut sum, expr, 1)?;
        sum.collect_terms()
    }

    /// Adds `expr * scale` to `sum`.
    fn add(&mut self, sum: &mut Sum, expr: AffineExpr, scale: i64) -> Option<()> {
        match expr.data(self.cx) {
            Dim(position) => sum.terms.push((Variable::Dim(position), scale)),
            Symbol(position) => sum.terms.push((Variable::Symbol(position), scale)),
            Constant(value) => sum.add_constant(value, scale)?,
            Binary(operator, lhs, rhs) => grow_stack(|| match (operator, rhs.as_constant(self.cx)) {
                (Add, _) => self.add(sum, lhs, scale).and_then(|()| self.add(sum, rhs, scale)),
                (Mul, Some(factor)) => self.add(sum, lhs, scale.checked_mul(factor)?),
                (_, Some(divisor)) => self.add_division(sum, operator, lhs, divisor, scale),
                (_, None) => {
                    let (lhs, rhs) = (self.flatten(lhs)?, self.flatten(rhs)?);
                    let rhs = self.linear_form(&rhs).to_expr(self.cx);
                    sum.terms.push((self.local(operator, &lhs, rhs), scale));
                    Some(())
                }
            })?,
        }
        Some(())
    }

    /// Adds a quotient or remainder. `x mod c` counts as `x - (x floordiv c) * c`.
    fn add_division(
        &mut self,
        sum: &mut Sum,
        operator: AffineOperator,
        dividend: AffineExpr,
        divisor: i64,
        scale: i64,
    ) -> Option<()> {
        let dividend = self.flatten(dividend).filter(|_| divisor >= 1)?;
        let (numerator, denominator) = dividend.reduced(divisor);
        if denominator == 1 {
            return if operator == Mod { Some(()) } else { sum.add_scaled(&numerator, scale) };
        }
        let denominator = AffineExpr::constant(self.cx, denominator);
        if operator == Mod {
            sum.add_scaled(&dividend, scale)?;
            sum.terms.push((self.local(FloorDiv, &numerator, denominator), scale.checked_mul(-divisor)?));
        } else {
            sum.terms.push((self.local(operator, &numerator, denominator), scale));
        }
        Some(())
    }

    /// The variable that stands for `lhs operator rhs`.
    fn local(&mut self, operator: AffineOperator, lhs: &Sum, rhs: AffineExpr) -> Variable {
        let expr = AffineExpr::binary(self.cx, operator, self.linear_form(lhs).to_expr(self.cx), rhs);
        Variable::Local(*self.local_indices.entry(expr).or_insert_with(|| {
            self.locals.push(expr);
            self.locals.len() - 1
        }))
    }

    fn linear_form(&self, sum: &Sum) -> LinearForm {
        let expr = |variable| match variable {
            Variable::Dim(position) => AffineExpr::dim(self.cx, position),
            Variable::Symbol(position) => AffineExpr::symbol(self.cx, position),
            Variable::Local(index) => self.locals[index],
        };
        let terms = sum.terms.iter().map(|&(variable, coefficient)| (expr(variable), coefficient)).collect();
        LinearForm { terms, constant: sum.constant }
    }
}

impl AffineExpr {
    /// This expression as a linear form. Fails on overflow, a constant divisor below one, or a million nodes.
    pub fn flatten(self, cx: &Context) -> Option<LinearForm> {
        if self.size(cx) > MAX_FLATTENED_SIZE {
            return None;
        }
        let mut flattener = Flattener { cx, locals: Vec::new(), local_indices: FxHashMap::default() };
        let sum = flattener.flatten(self)?;
        Some(flattener.linear_form(&sum))
    }

    /// An equal expression in which like terms are collected and exact divisions are carried out.
    pub fn simplify(self, cx: &Context) -> Self {
        if self.size(cx) == 1 || self.size(cx) > MAX_FLATTENED_SIZE {
            return self;
        }
        let expr = if self.is_pure_affine(cx) { self } else { cancel_symbolic_divisions(cx, self) };
        let Some(mut form) = expr.flatten(cx) else { return expr };
        let simplified = form.to_expr(cx);
        if expr.is_pure_affine(cx) || simplified == expr {
            return simplified;
        }
        group_by_position(cx, &mut form);
        form.to_expr(cx)
    }
}

/// Where a term of a semi-affine sum goes among those that start with an input of the same position.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum TermRank {
    Dim,
    DimWithConstant(std::cmp::Reverse<usize>),
    DimWithInput(u32),
    Symbol,
}

/// Orders the terms of a semi-affine sum by the position of their leading input. Compound terms stay last.
fn group_by_position(cx: &Context, form: &mut LinearForm) {
    let mut index = 0;
    form.terms.sort_by_cached_key(|(variable, _)| {
        index += 1;
        let place = match variable.data(cx) {
            Dim(position) => Some((position, TermRank::Dim)),
            Symbol(position) => Some((position, TermRank::Symbol)),
            Constant(_) => None,
            Binary(_, lhs, rhs) => match (lhs.data(cx), rhs.data(cx)) {
                (Dim(position), Constant(_)) => Some((position, TermRank::DimWithConstant(std::cmp::Reverse(index)))),
                (Dim(position), Dim(other) | Symbol(other)) => Some((position, TermRank::DimWithInput(other))),
                (Symbol(position), Dim(_) | Symbol(_) | Constant(_)) => Some((position, TermRank::Symbol)),
                _ => None,
            },
        };
        (place.is_none(), place)
    });
}

/// Carries out the divisions whose dividend is visibly a multiple of their divisor.
fn cancel_symbolic_divisions(cx: &Context, expr: AffineExpr) -> AffineExpr {
    let enter = |expr: AffineExpr| match expr.data(cx) {
        Binary(operator, lhs, rhs) => Step::Descend(operator, lhs, rhs),
        _ => Step::Done(expr),
    };
    expr.reduce(cx, enter, |written, operator, lhs, rhs| {
        // The normal form cancels only where the dividend was a multiple as written, before its own cancellations.
        let quotient = || {
            rhs.as_symbol(cx)?;
            divide_by_symbol(cx, written.as_binary(cx, operator)?.0, rhs, Some(operator))?;
            divide_by_symbol(cx, lhs, rhs, Some(operator))
        };
        let cancelled = match operator {
            Add | Mul => None,
            Mod => (is_rounded_down_to(cx, lhs, rhs) || quotient().is_some()).then(|| AffineExpr::constant(cx, 0)),
            FloorDiv | CeilDiv => quotient(),
        };
        cancelled.unwrap_or_else(|| AffineExpr::binary(cx, operator, lhs, rhs))
    })
}

/// Whether `expr` is `x - x mod modulus` for some `x`.
fn is_rounded_down_to(cx: &Context, expr: AffineExpr, modulus: AffineExpr) -> bool {
    expr.summands(cx).any(|term| {
        let Some((remainder, -1)) = term.as_binary_with_constant(cx, Mul) else { return false };
        remainder.as_binary(cx, Mod).is_some_and(|(x, inner)| {
            inner == modulus && expr.add(cx, remainder).sub(cx, x).flatten(cx) == Some(LinearForm::default())
        })
    })
}

/// `expr / symbol`, if the symbol is a factor of every term.
///
/// Two divisions that round the same way commute, so if the result is to be rounded by `rounding`, one term may also
/// be such a division of a multiple of the symbol.
fn divide_by_symbol(
    cx: &Context,
    expr: AffineExpr,
    symbol: AffineExpr,
    rounding: Option<AffineOperator>,
) -> Option<AffineExpr> {
    let divide = |part, rounding| grow_stack(|| divide_by_symbol(cx, part, symbol, rounding));
    match expr.data(cx) {
        Constant(0) => Some(expr),
        Symbol(_) if expr == symbol => Some(AffineExpr::constant(cx, 1)),
        Binary(Add, lhs, rhs) => Some(match divide(rhs, None) {
            Some(exact) => divide(lhs, rounding)?.add(cx, exact),
            None => divide(lhs, None)?.add(cx, divide(rhs, Some(rounding?))?),
        }),
        Binary(Mul, lhs, rhs) => match divide(lhs, None) {
            Some(quotient) => Some(quotient.mul(cx, rhs)),
            None => Some(lhs.mul(cx, divide(rhs, None)?)),
        },
        Binary(Mod, lhs, rhs) => Some(divide(lhs, None)?.modulo(cx, divide(rhs, None)?)),
        Binary(operator, lhs, rhs)
            if rounding == Some(operator) && rhs.as_constant(cx).is_none_or(|value| value > 0) =>
        {
            Some(AffineExpr::binary(cx, operator, divide(lhs, rounding)?, rhs))
        }
        _ => None,
    }
}

//! Affine expressions, maps and integer sets.

use super::Printer;
use crate::affine::AffineExprData::{Binary, Constant, Dim, Symbol};
use crate::affine::AffineOperator::{Add, CeilDiv, FloorDiv, Mod, Mul};
use crate::support::grow_stack;
use crate::{AffineExpr, AffineMap, IntegerSet};

/// A dimension or symbol, by position.
#[derive(Clone, Copy)]
pub(super) enum Variable {
    Dim(u32),
    Symbol(u32),
}

type PrintVariable<'f, 'a> = &'f dyn Fn(&mut Printer<'a>, Variable);

impl<'a> Printer<'a> {
    /// `d0 * 4 + s0`
    pub fn affine_expr(&mut self, expr: AffineExpr) -> &mut Self {
        self.affine_expr_with(expr, &Self::variable)
    }

    /// `(d0)[s0] -> (d0 + s0)`
    pub fn affine_map(&mut self, map: AffineMap) -> &mut Self {
        let map = map.data(self.cx);
        self.variables(map.dim_count, map.symbol_count).text(" -> (");
        self.comma_separated(&map.results, |p, &result| _ = p.affine_expr(result)).text(")")
    }

    /// `(d0)[s0] : (d0 - s0 >= 0)`
    pub fn integer_set(&mut self, set: IntegerSet) -> &mut Self {
        let set = set.data(self.cx);
        self.variables(set.dim_count, set.symbol_count).text(" : (");
        self.comma_separated(&set.constraints, |p, constraint| {
            p.affine_expr(constraint.expr).text(if constraint.is_equality { " == 0" } else { " >= 0" });
        });
        self.text(")")
    }

    fn variable(&mut self, variable: Variable) {
        match variable {
            Variable::Dim(position) => self.text("d").number(position),
            Variable::Symbol(position) => self.text("s").number(position),
        };
    }

    fn variables(&mut self, dim_count: u32, symbol_count: u32) -> &mut Self {
        self.text("(").comma_separated((0..dim_count).map(Variable::Dim), Self::variable).text(")");
        if symbol_count > 0 {
            self.text("[").comma_separated((0..symbol_count).map(Variable::Symbol), Self::variable).text("]");
        }
        self
    }

    pub(super) fn affine_expr_with(&mut self, expr: AffineExpr, variable: PrintVariable<'_, 'a>) -> &mut Self {
        match expr.data(self.cx) {
            Dim(position) => variable(self, Variable::Dim(position)),
            Symbol(position) => variable(self, Variable::Symbol(position)),
            // Its magnitude is not an `i64`, so MLIR's grammar has no literal for it.
            Constant(i64::MIN) => _ = self.text("(").int(-i64::MAX).text(" - 1)"),
            Constant(value) => _ = self.int(value),
            Binary(operator, left, right) => grow_stack(|| {
                let spelling = match operator {
                    Add => return self.affine_expr_with(left, variable).summand(right, variable),
                    Mul if right.data(self.cx) == Constant(-1) => {
                        self.text("-").factor(left, variable);
                        return;
                    }
                    Mul => " * ",
                    Mod => " mod ",
                    FloorDiv => " floordiv ",
                    CeilDiv => " ceildiv ",
                };
                self.factor(left, variable).text(spelling).factor(right, variable);
            }),
        }
        self
    }

    /// `expr`, in parentheses unless it is a single token.
    fn factor(&mut self, expr: AffineExpr, variable: PrintVariable<'_, 'a>) -> &mut Self {
        match expr.data(self.cx) {
            Binary(..) => self.text("(").affine_expr_with(expr, variable).text(")"),
            _ => self.affine_expr_with(expr, variable),
        }
    }

    /// ` + term`, or a subtraction if the term has a negative coefficient.
    fn summand(&mut self, term: AffineExpr, variable: PrintVariable<'_, 'a>) {
        const NEGATABLE: i64 = i64::MIN + 1;
        let cx = self.cx;
        match term.data(cx) {
            Constant(value @ NEGATABLE..0) => self.text(" - ").number(value.unsigned_abs()),
            Binary(Mul, base, coefficient) if let Constant(coefficient @ NEGATABLE..0) = coefficient.data(cx) => {
                self.text(" - ");
                match (coefficient, base.data(cx)) {
                    (-1, Binary(Add, ..)) => self.factor(base, variable),
                    (-1, _) => self.affine_expr_with(base, variable),
                    _ => self.factor(base, variable).text(" * ").number(coefficient.unsigned_abs()),
                }
            }
            _ => self.text(" + ").affine_expr_with(term, variable),
        };
    }
}

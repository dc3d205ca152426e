//! Affine expressions, maps and sets.

use bstr::ByteSlice;
use rustc_hash::FxHashMap;

use super::values::ValueNames;
use super::{Delimiter, OpParser, OperandList, Parser, UnresolvedOperand};
use crate::affine::{AffineConstraint, AffineOperator};
use crate::{AffineExpr, AffineMap, IntegerSet, Result};

/// Reads a dimension or a symbol, in whatever way the surrounding syntax names them.
type Variable<'a, 'f> = &'f mut dyn FnMut(&mut Parser<'a>) -> Result<AffineExpr>;

/// The names that a map or set declares: `(i, j)[n]`.
#[derive(Default)]
struct Declared<'a> {
    names: FxHashMap<&'a [u8], AffineExpr>,
    dim_count: u32,
    symbol_count: u32,
}

impl<'a> Declared<'a> {
    fn parse(p: &mut Parser<'a>) -> Result<Self> {
        let mut names = FxHashMap::default();
        let mut declare = |delimiter, make: fn(&crate::Context, u32) -> AffineExpr| {
            let mut count = 0;
            p.parse_list(delimiter, |p| {
                let (position, name) = (p.position, p.parse_keyword()?);
                if names.insert(name.as_bytes(), make(p.cx, count)).is_some() {
                    return Err(p.error_at(position, format!("redefinition of the identifier '{name}'")));
                }
                count += 1;
                Ok(())
            })?;
            Result::<u32>::Ok(count)
        };
        let dim_count = declare(Delimiter::Paren, AffineExpr::dim)?;
        let symbol_count = declare(Delimiter::OptionalSquare, AffineExpr::symbol)?;
        Ok(Self { names, dim_count, symbol_count })
    }

    fn parse_expr(&self, p: &mut Parser<'a>) -> Result<AffineExpr> {
        p.parse_sum(&mut |p| match (p.word(), self.names.get(p.word())) {
            (word, Some(&variable)) => {
                p.advance_to(p.position + word.len());
                Ok(variable)
            }
            ([], None) => Err(p.error(&*p.expected("an affine expression").message)),
            (word, None) => Err(p.error(format!("use of the undeclared identifier '{}'", word.as_bstr()))),
        })
    }
}

impl<'a> Parser<'a> {
    /// `(d0)[s0] -> (d0 + s0)`
    pub fn parse_affine_map(&mut self) -> Result<AffineMap> {
        let declared = Declared::parse(self)?;
        self.expect("->")?;
        let results = self.parse_list(Delimiter::Paren, |p| declared.parse_expr(p))?;
        Ok(AffineMap::new(self.cx, declared.dim_count, declared.symbol_count, &results))
    }

    /// `(d0)[s0] : (d0 - s0 >= 0)`
    pub fn parse_integer_set(&mut self) -> Result<IntegerSet> {
        let (cx, declared) = (self.cx, Declared::parse(self)?);
        self.expect(":")?;
        let mut constraints = self.parse_list(Delimiter::Paren, |p| {
            let (lhs, relation) = (declared.parse_expr(p)?, p.peek());
            if !(["=", ">", "<"].iter().any(|first| p.eat(first)) && p.eat("=")) {
                return Err(p.error("expected '==', '>=' or '<=' in an affine constraint"));
            }
            let rhs = declared.parse_expr(p)?;
            let expr = if relation == b'<' { rhs.sub(cx, lhs) } else { lhs.sub(cx, rhs) };
            Ok(AffineConstraint { expr, is_equality: relation == b'=' })
        })?;
        if constraints.is_empty() {
            constraints.push(AffineConstraint { expr: AffineExpr::constant(cx, 0), is_equality: true });
        }
        Ok(IntegerSet::new(cx, declared.dim_count, declared.symbol_count, &constraints))
    }

    fn parse_sum(&mut self, variable: Variable<'a, '_>) -> Result<AffineExpr> {
        let mut sum = self.parse_product(variable, false)?;
        loop {
            if self.eat("+") {
                sum = sum.add(self.cx, self.parse_product(variable, false)?);
            } else if self.eat("-") {
                let term = self.parse_product(variable, true)?;
                let coefficient = term.as_binary(self.cx, AffineOperator::Mul).map_or(term, |(_, rhs)| rhs);
                // In 64 bits, the minimum is its own negation.
                let is_minimum = coefficient.as_constant(self.cx) == Some(i64::MIN);
                sum = if is_minimum { sum.add(self.cx, term) } else { sum.sub(self.cx, term) };
            } else {
                return Ok(sum);
            }
        }
    }

    /// 2^63, as the minimum constant, if it is next and is the last factor of a term. It may only be subtracted.
    #[inline]
    fn parse_minimum_magnitude(&mut self) -> Option<AffineExpr> {
        let start = self.position;
        let rest = self.text[start..].strip_prefix(b"9223372036854775808")?;
        if !matches!(rest.trim_ascii_start().first(), Some(b'+' | b'-' | b',' | b')' | b']' | b'>' | b'=')) {
            return None;
        }
        self.advance_to(self.text.len() - rest.len());
        Some(AffineExpr::constant(self.cx, i64::MIN))
    }

    fn parse_product(&mut self, variable: Variable<'a, '_>, is_subtracted: bool) -> Result<AffineExpr> {
        use AffineOperator::{CeilDiv, FloorDiv, Mod, Mul};
        let cx = self.cx;
        let mut parse_operand = |p: &mut Self, may_be_minimum: bool| {
            let minimum = if may_be_minimum { p.parse_minimum_magnitude() } else { None };
            minimum.map_or_else(|| p.parse_factor(variable), Ok)
        };
        let mut lhs = parse_operand(self, is_subtracted)?;
        loop {
            let position = self.position;
            let operators = [("*", Mul), ("floordiv", FloorDiv), ("ceildiv", CeilDiv), ("mod", Mod)];
            let Some((token, operator)) = operators.into_iter().find(|(token, _)| self.eat(token)) else {
                return Ok(lhs);
            };
            let rhs = parse_operand(self, is_subtracted && operator == Mul)?;
            if !(rhs.is_symbolic_or_constant(cx) || operator == Mul && lhs.is_symbolic_or_constant(cx)) {
                let side = if operator == Mul { "one operand" } else { "the right operand" };
                let message = format!("non-affine expression: {side} of '{token}' must be constant or symbolic");
                return Err(self.error_at(position, message));
            }
            lhs = AffineExpr::binary(cx, operator, lhs, rhs);
        }
    }

    fn parse_factor(&mut self, variable: Variable<'a, '_>) -> Result<AffineExpr> {
        if self.peek().is_ascii_digit() || self.peek() == b'-' && self.byte_at(self.position + 1).is_ascii_digit() {
            Ok(AffineExpr::constant(self.cx, self.parse_i64()?))
        } else if self.eat("-") {
            Ok(self.nested(|p| p.parse_factor(variable))?.neg(self.cx))
        } else if self.eat("(") {
            let inner = self.nested(|p| p.parse_sum(variable))?;
            self.expect(")").map(|()| inner)
        } else {
            variable(self)
        }
    }
}

/// The values that an expression mentions, each of which becomes a dimension or a symbol where it first appears.
#[derive(Default)]
struct Mentioned {
    dims: OperandList,
    symbols: OperandList,
    variables: FxHashMap<(usize, u32), AffineExpr>,
}

impl Mentioned {
    fn parse_expr<'a>(&mut self, p: &mut Parser<'a>, names: &mut ValueNames<'a>) -> Result<AffineExpr> {
        p.parse_sum(&mut |p| {
            let is_symbol = p.eat("symbol");
            if is_symbol {
                p.expect("(")?;
            }
            let operand = names.parse_use(p)?;
            if is_symbol {
                p.expect(")")?;
            }
            Ok(self.variable(p, operand, is_symbol))
        })
    }

    fn variable(&mut self, p: &Parser<'_>, operand: UnresolvedOperand, is_symbol: bool) -> AffineExpr {
        *self.variables.entry(operand.key()).or_insert_with(|| {
            let list = if is_symbol { &mut self.symbols } else { &mut self.dims };
            list.push(operand);
            (if is_symbol { AffineExpr::symbol } else { AffineExpr::dim })(p.cx, list.len() as u32 - 1)
        })
    }
}

impl OpParser<'_> {
    /// `[%i + symbol(%n), 2]`, as a map and its operands: the dimensions, then the symbols.
    pub fn parse_affine_map_of_ssa_ids(&mut self, delimiter: Delimiter) -> Result<(AffineMap, OperandList)> {
        let mut mentioned = Mentioned::default();
        let results = self.parser.parse_list(delimiter, |p| mentioned.parse_expr(p, &mut self.values))?;
        let Mentioned { dims, symbols, .. } = mentioned;
        let map = AffineMap::new(self.cx, dims.len() as u32, symbols.len() as u32, &results);
        Ok((map, dims.into_iter().chain(symbols).collect()))
    }

    /// `%i + symbol(%n)`, as an expression, its dimensions and its symbols.
    pub fn parse_affine_expr_of_ssa_ids(&mut self) -> Result<(AffineExpr, OperandList, OperandList)> {
        let mut mentioned = Mentioned::default();
        let expr = mentioned.parse_expr(&mut self.parser, &mut self.values)?;
        Ok((expr, mentioned.dims, mentioned.symbols))
    }
}

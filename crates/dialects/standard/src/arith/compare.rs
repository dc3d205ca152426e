//! What the predicates mean, and how comparisons simplify.

use std::cmp::Ordering::{self, Equal, Greater, Less};

use lamella_core::numbers::{self, ApFloat, ApInt, Status};
use lamella_core::{Attribute, Builder, Folded, Ir, Type};

use super::canonicalize::narrow_sides;
use super::casts::extension;
use super::*;
use crate::common::constants::{Constants, binary, is_integer, sides, splat_int};

impl CmpIPredicate {
    /// Whether it holds if the left side is less than, equal to and greater than the right one.
    fn outcomes(self) -> [bool; 3] {
        match self {
            Self::Eq => [false, true, false],
            Self::Ne => [true, false, true],
            Self::Slt | Self::Ult => [true, false, false],
            Self::Sle | Self::Ule => [true, true, false],
            Self::Sgt | Self::Ugt => [false, false, true],
            Self::Sge | Self::Uge => [false, true, true],
        }
    }

    fn with_outcomes(outcomes: [bool; 3], is_signed: bool) -> Option<Self> {
        (0..10)
            .filter_map(Self::from_bits)
            .find(|found| found.outcomes() == outcomes && (found.is_equality() || found.is_signed() == is_signed))
    }

    /// Whether it is `eq` or `ne`.
    pub fn is_equality(self) -> bool {
        matches!(self, Self::Eq | Self::Ne)
    }

    /// Whether it orders its operands as signed.
    pub fn is_signed(self) -> bool {
        matches!(self, Self::Slt | Self::Sle | Self::Sgt | Self::Sge)
    }

    /// The predicate that holds exactly when this one does not.
    pub fn inverse(self) -> Self {
        Self::with_outcomes(self.outcomes().map(|holds| !holds), self.is_signed()).unwrap_or(self)
    }

    /// The predicate that says the same with the operands swapped.
    pub fn swapped(self) -> Self {
        let [less, equal, greater] = self.outcomes();
        Self::with_outcomes([greater, equal, less], self.is_signed()).unwrap_or(self)
    }

    /// Whether it holds for operands in this order.
    pub fn holds_for(self, order: Ordering) -> bool {
        self.outcomes()[(order as isize + 1) as usize]
    }

    /// Whether it holds for `a` and `b`.
    pub fn holds(self, a: &ApInt, b: &ApInt) -> bool {
        self.holds_for(if self.is_signed() { a.cmp_signed(b) } else { a.cmp_unsigned(b) })
    }
}

impl CmpFPredicate {
    /// Whether it holds for operands in this order, which is `None` if one is NaN.
    pub fn holds_for(self, order: Option<Ordering>) -> bool {
        let Some(order) = order else { return self.bits() >= Self::Ueq.bits() };
        match self {
            Self::False | Self::Uno => false,
            Self::True | Self::Ord => true,
            Self::Oeq | Self::Ueq => order.is_eq(),
            Self::One | Self::Une => order.is_ne(),
            Self::Ogt | Self::Ugt => order.is_gt(),
            Self::Oge | Self::Uge => order.is_ge(),
            Self::Olt | Self::Ult => order.is_lt(),
            Self::Ole | Self::Ule => order.is_le(),
        }
    }
}

pub fn fold_integers(ir: &mut Ir, op: CmpIOp, constants: Constants<'_>) -> Option<Folded> {
    let ((lhs, rhs), predicate) = (sides(ir, op), op.predicate(ir));
    if lhs == rhs {
        return splat_int(ir, op.result(ir).ty(ir), predicate.holds_for(Equal).into()).map(Folded::from);
    }
    let is_bit = |ty: Type| ty.element_or_self(ir) == Type::I1;
    if predicate == CmpIPredicate::Ne && is_integer(ir, constants[1], ApInt::is_zero) {
        let narrow = extension(ir, lhs).map_or(lhs, |extension| extension.operand(ir, 0));
        if is_bit(narrow.ty(ir)) {
            return Some(narrow.into());
        }
    } else if predicate == CmpIPredicate::Eq && is_bit(lhs.ty(ir)) && is_integer(ir, constants[1], ApInt::is_one) {
        return Some(lhs.into());
    }
    if let [Some(_), None] = constants {
        ir.set_operands(op, &[rhs, lhs]);
        op.set_predicate(ir, predicate.swapped());
        return Some(Folded::InPlace);
    }
    constants[0].and_then(|_| binary(ir, op, constants, |a, b| Some(predicate.holds(a, b))))
}

pub fn fold_floats(ir: &mut Ir, op: CmpFOp, constants: Constants<'_>) -> Option<Folded> {
    let order = match [constants[0], constants[1]].map(|constant| constant?.as_float(ir)) {
        [Some(a), Some(b)] => a.compare(b),
        [Some(only), None] | [None, Some(only)] if only.is_nan() => None,
        _ => return None,
    };
    Some(Attribute::bool(op.predicate(ir).holds_for(order)).into())
}

/// The negation of a comparison is the inverse comparison.
pub fn invert_comparison(builder: &mut Builder<'_>, op: XOrIOp) -> Option<()> {
    let test = op
        .lhs(builder)
        .defined_by::<CmpIOp>(builder)
        .filter(|_| op.rhs(builder).constant(builder) == Some(Attribute::TRUE))?;
    builder.rewrite(op, |builder| {
        CmpIOp::create(builder, test.predicate(builder).inverse(), test.lhs(builder), test.rhs(builder))
    })
}

/// Extended values are equal if they were before.
pub fn narrow_equality(builder: &mut Builder<'_>, op: CmpIOp) -> Option<()> {
    let (x, y, _) = narrow_sides(builder, *op).filter(|_| op.predicate(builder).is_equality())?;
    builder.rewrite(op, |builder| CmpIOp::create(builder, op.predicate(builder), x, y))
}

/// Compares a converted integer with a constant without converting it, where rounding cannot matter.
pub fn compare_as_integers(builder: &mut Builder<'_>, op: CmpFOp) -> Option<()> {
    let bound = op.rhs(builder).constant(builder)?.as_float(builder).filter(|bound| !bound.is_nan())?;
    let (lhs, predicate) = (op.lhs(builder), op.predicate(builder));
    let is_signed = lhs.defined_by::<SIToFPOp>(builder).is_some();
    let input = lhs.input_of::<SIToFPOp>(builder).or(lhs.input_of::<UIToFPOp>(builder))?;
    let (ty, format) = (input.ty(builder), bound.format());
    let width = ty.integer_width(builder).filter(|&width| width > 0)?;
    let ends = match is_signed {
        true => [ApInt::signed_min(width), ApInt::signed_max(width)],
        false => [ApInt::zero(width), ApInt::all_ones(width)],
    };
    let [least, most] = ends.map(|end| ApFloat::from_apint(format, &end, is_signed, Default::default()).0);
    let mut outcomes = [Less, Equal, Greater].map(|order| predicate.holds_for(Some(order)));
    let (integer, status) = bound.to_apint(width, is_signed, numbers::RoundingMode::TowardZero);
    if most.compare(bound)? == Less {
        outcomes = [outcomes[0]; 3];
    } else if least.compare(bound)? == Greater {
        outcomes = [outcomes[2]; 3];
    } else if status == Status::Invalid || bound.abs().to_f64() >= 2f64.powi(format.mantissa_width() as i32) {
        return None;
    } else if status == Status::Inexact {
        // The constant lies beyond its whole part, away from zero.
        outcomes[1] = outcomes[if bound.is_negative() { 2 } else { 0 }];
    }
    builder.rewrite(op, |builder| match CmpIPredicate::with_outcomes(outcomes, is_signed) {
        None => constant(builder, Attribute::bool(outcomes[0])),
        Some(predicate) => {
            let bound = constant(builder, Attribute::integer(builder, ty, integer));
            CmpIOp::create(builder, predicate, input, bound).result(builder)
        }
    })
}

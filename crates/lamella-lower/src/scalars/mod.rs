//! Ops on numbers that no machine has, as formulas of simpler ones.

mod complex;
mod floats;

use lamella_core::model::properties::I64Attr;
use lamella_core::model::{OpModel, PropertyKind, TypedOp};
use lamella_core::{Builder, Op, Type, Value, ValueList};
use lamella_dialects::arith::{self, AddIOp, AndIOp, CmpFPredicate, CmpIPredicate, DivSIOp, DivUIOp, MulIOp, SubIOp};
use lamella_dialects::{index, math};
use lamella_passes::conversion::{Conversion, Outcome, Rewriter};

use self::floats::convert_float;
use crate::emit::{Emit, supports_arithmetic};

/// The widest integer exponent for which exponentiation by squaring is unrolled.
const MAX_EXPONENT_WIDTH: u32 = 128;

pub fn add_rules(conversion: &mut Conversion) {
    complex::add_rules(conversion);
    add_index_rules(conversion);
    add_expansion(conversion, |r, op: arith::CeilDivSIOp| Some(rounded_quotient(r, *op, 1)));
    add_expansion(conversion, |r, op: arith::FloorDivSIOp| Some(rounded_quotient(r, *op, -1)));
    add_expansion(conversion, unsigned_ceiling);
    add_expansion(conversion, |r, op: arith::AddUIExtendedOp| {
        let (a, b) = (op.lhs(r), op.rhs(r));
        let sum = r.make::<AddIOp>(&[a, b]);
        Some(ValueList::from([sum, r.cmpi(CmpIPredicate::Ult, sum, a)]))
    });
    add_expansion(conversion, |r, op: arith::MulSIExtendedOp| {
        full_product(r, *op, arith::ExtSIOp::MODEL, arith::IndexCastOp::MODEL)
    });
    add_expansion(conversion, |r, op: arith::MulUIExtendedOp| {
        full_product(r, *op, arith::ExtUIOp::MODEL, arith::IndexCastUIOp::MODEL)
    });
    add_expansion(conversion, |r, op: math::RsqrtOp| {
        let x = op.operand(r);
        let (one, root) = (constant_like(r, x, 1.0), r.make::<math::SqrtOp>(&[x]));
        Some(r.make::<arith::DivFOp>(&[one, root]))
    });
    add_expansion(conversion, |r, op: math::SincosOp| {
        let x = [op.operand(r)];
        Some(ValueList::from([r.make::<math::SinOp>(&x), r.make::<math::CosOp>(&x)]))
    });
    add_expansion(conversion, |r, op: math::ClampFOp| {
        let (value, least, most) = (op.value(r), op.min(r), op.max(r));
        let capped = r.make::<arith::MinimumFOp>(&[value, most]);
        Some(r.make::<arith::MaximumFOp>(&[capped, least]))
    });
    add_expansion(conversion, |r, op: math::IsNaNOp| test_magnitude(r, *op, CmpFPredicate::Uno, 0.0));
    add_expansion(conversion, |r, op: math::IsInfOp| test_magnitude(r, *op, CmpFPredicate::Oeq, f64::INFINITY));
    add_expansion(conversion, |r, op: math::IsFiniteOp| test_magnitude(r, *op, CmpFPredicate::Olt, f64::INFINITY));
    add_expansion(conversion, |r, op: math::IsNormalOp| {
        let format = op.operand(r).ty(r).element_or_self(r).float_format().filter(|format| format.width() <= 64)?;
        let bounds = [
            test_magnitude(r, *op, CmpFPredicate::Oge, 2_f64.powi(format.min_exponent()))?,
            test_magnitude(r, *op, CmpFPredicate::Olt, f64::INFINITY)?,
        ];
        Some(r.make::<AndIOp>(&bounds))
    });
    add_expansion(conversion, integer_power);
    add_expansion(conversion, floats::expand_log1p);
    add_expansion(conversion, floats::expand_expm1);
    add_expansion(conversion, floats::expand_rounded_truncf);
    add_expansion(conversion, floats::expand_fpowi);
    add_expansion(conversion, floats::expand_narrow_extf);
}

/// Adds `expand` as a pattern that applies only if constants of the operand types can be created.
fn add_expansion<T: TypedOp, R: Into<Outcome>>(
    conversion: &mut Conversion,
    expand: impl Fn(&mut Rewriter<'_>, T) -> Option<R> + Send + Sync + 'static,
) {
    conversion.add_named(&T::model().name, move |r, op| {
        op.operands(r).types().all(|ty| supports_arithmetic(r, ty)).then_some(())?;
        expand(r, T::from_op(op))
    });
}

fn add_index_rules(conversion: &mut Conversion) {
    let same: [(&OpModel, &OpModel); 20] = [
        (index::AddOp::MODEL, AddIOp::MODEL),
        (index::SubOp::MODEL, SubIOp::MODEL),
        (index::MulOp::MODEL, MulIOp::MODEL),
        (index::DivSOp::MODEL, DivSIOp::MODEL),
        (index::DivUOp::MODEL, DivUIOp::MODEL),
        (index::CeilDivSOp::MODEL, arith::CeilDivSIOp::MODEL),
        (index::CeilDivUOp::MODEL, arith::CeilDivUIOp::MODEL),
        (index::FloorDivSOp::MODEL, arith::FloorDivSIOp::MODEL),
        (index::RemSOp::MODEL, arith::RemSIOp::MODEL),
        (index::RemUOp::MODEL, arith::RemUIOp::MODEL),
        (index::MaxSOp::MODEL, arith::MaxSIOp::MODEL),
        (index::MaxUOp::MODEL, arith::MaxUIOp::MODEL),
        (index::MinSOp::MODEL, arith::MinSIOp::MODEL),
        (index::MinUOp::MODEL, arith::MinUIOp::MODEL),
        (index::ShlOp::MODEL, arith::ShLIOp::MODEL),
        (index::ShrSOp::MODEL, arith::ShRSIOp::MODEL),
        (index::ShrUOp::MODEL, arith::ShRUIOp::MODEL),
        (index::AndOp::MODEL, AndIOp::MODEL),
        (index::OrOp::MODEL, arith::OrIOp::MODEL),
        (index::XOrOp::MODEL, arith::XOrIOp::MODEL),
    ];
    for (from, to) in same {
        conversion.add_named(&from.name, move |r, op| {
            let operands = op.operands(r).to_list();
            Some(r.op(to, &operands, &[Type::INDEX]).result(r, 0))
        });
    }
    for model in [index::ConstantOp::MODEL, index::BoolConstantOp::MODEL] {
        conversion.add_named(&model.name, |r, op| op.property(r, 0).map(|value| arith::constant(r, value)));
    }
    conversion.add(|r, _: index::SizeOfOp| {
        let width = get_index_width(r);
        Some(arith::index(r, width.into()))
    });
    conversion.add(|r, op: index::CmpOp| {
        // The two enums number their cases alike.
        let (predicate, a, b) = (CmpIPredicate::read(r, I64Attr::write(r, op.pred(r) as i64))?, op.lhs(r), op.rhs(r));
        Some(r.cmpi(predicate, a, b))
    });
}

fn get_index_width(r: &Rewriter<'_>) -> u32 {
    r.convert_type(Type::INDEX).and_then(|ty| ty.integer_width(r)).unwrap_or(64)
}

fn constant_like(builder: &mut Builder<'_>, value: Value, number: f64) -> Value {
    builder.number(value.ty(builder), number)
}

/// Compares the magnitude of the operand of `op` with `bound`. A narrow format may lack infinity, so it is extended.
fn test_magnitude(builder: &mut Builder<'_>, op: Op, predicate: CmpFPredicate, bound: f64) -> Option<Value> {
    let mut operand = op.operand(builder, 0);
    if operand.ty(builder).element_or_self(builder).bit_width(builder)? <= 8 {
        operand = convert_float(builder, operand, Type::F32);
    }
    let magnitude = builder.make::<math::AbsFOp>(&[operand]);
    let bound = constant_like(builder, magnitude, bound);
    Some(builder.cmpf(predicate, magnitude, bound))
}

/// Signed division that rounds up if `direction` is 1, and down if it is -1.
fn rounded_quotient(b: &mut Builder<'_>, op: Op, direction: i64) -> Value {
    let (x, y) = (op.operand(b, 0), op.operand(b, 1));
    let (quotient, [zero, step]) = (b.make::<DivSIOp>(&[x, y]), [0, direction].map(|number| b.int(x.ty(b), number)));
    let (back, signs) = (b.make::<MulIOp>(&[quotient, y]), b.make::<arith::XOrIOp>(&[x, y]));
    // Division rounds toward zero, which is the wrong way on one side of it.
    let side = if direction > 0 { CmpIPredicate::Sge } else { CmpIPredicate::Slt };
    let conditions = [b.cmpi(CmpIPredicate::Ne, back, x), b.cmpi(side, signs, zero)];
    let (is_off, moved) = (b.make::<AndIOp>(&conditions), b.make::<AddIOp>(&[quotient, step]));
    b.select(is_off, moved, quotient)
}

fn unsigned_ceiling(r: &mut Rewriter<'_>, op: arith::CeilDivUIOp) -> Option<Value> {
    let (x, y) = (op.lhs(r), op.rhs(r));
    let [zero, one] = [0.0, 1.0].map(|number| constant_like(r, x, number));
    let less = r.make::<SubIOp>(&[x, one]);
    let quotient = r.make::<DivUIOp>(&[less, y]);
    let (is_zero, more) = (r.cmpi(CmpIPredicate::Eq, x, zero), r.make::<AddIOp>(&[quotient, one]));
    Some(r.select(is_zero, zero, more))
}

/// Both halves of a product. Integers are widened with `extend`, and indices with `cast`.
fn full_product(b: &mut Rewriter<'_>, op: Op, extend: &'static OpModel, cast: &'static OpModel) -> Option<ValueList> {
    let ty = op.result(b, 0).ty(b);
    let (width, widen, narrow) = match ty.element_or_self(b).integer_width(b) {
        Some(width) => (width, extend, arith::TruncIOp::MODEL),
        None => (get_index_width(b), cast, cast),
    };
    let wide = ty.with_element(
        b,
        Type::integer(b, Some(2 * width).filter(|&width| width <= lamella_core::types::MAX_INTEGER_WIDTH)?),
    );
    let factors = [0, 1].map(|side| op.operand(b, side)).map(|factor| b.op(widen, &[factor], &[wide]).result(b, 0));
    let (product, shift) = (b.make::<MulIOp>(&factors), b.int(wide, width.into()));
    let high = b.make::<arith::ShRUIOp>(&[product, shift]);
    Some([product, high].into_iter().map(|half| b.op(narrow, &[half], &[ty]).result(b, 0)).collect())
}

/// Squares and multiplies for each bit of the exponent, with no branch.
fn integer_power(r: &mut Rewriter<'_>, op: math::IPowIOp) -> Option<Value> {
    let (base, exponent, ty) = (op.lhs(r), op.rhs(r), op.lhs(r).ty(r));
    let width =
        Some(ty.element_or_self(r).integer_width(r).unwrap_or(64)).filter(|&width| width <= MAX_EXPONENT_WIDTH)?;
    let [zero, one] = [0, 1].map(|number| r.int(ty, number));
    let (mut power, mut square, mut bits) = (one, base, exponent);
    for _ in 0..width {
        let low = r.make::<AndIOp>(&[bits, one]);
        let (is_set, more) = (r.cmpi(CmpIPredicate::Ne, low, zero), r.make::<MulIOp>(&[power, square]));
        (power, square, bits) = (
            r.select(is_set, more, power),
            r.make::<MulIOp>(&[square, square]),
            r.make::<arith::ShRUIOp>(&[bits, one]),
        );
    }
    // Only 1 and -1 have whole reciprocals, and those are themselves.
    let magnitude = r.make::<math::AbsIOp>(&[base]);
    let conditions = [r.cmpi(CmpIPredicate::Slt, exponent, zero), r.cmpi(CmpIPredicate::Ne, magnitude, one)];
    let vanishes = r.make::<AndIOp>(&conditions);
    Some(r.select(vanishes, zero, power))
}

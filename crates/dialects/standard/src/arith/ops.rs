//! The definitions of the ops.

use std::fmt::Write;

use lamella_core::interfaces::{Cast, Speculatability, Speculation};
use lamella_core::model::properties::{TypedAttr, UnitAttr};
use lamella_core::model::types::{
    ANY, BOOL_LIKE, FLOAT_LIKE, I1_SHAPED_LIKE, SIGNLESS_INTEGER_LIKE, SIGNLESS_INTEGER_OR_INDEX_LIKE,
};
use lamella_core::numbers::{ApFloat, ApInt};
use lamella_core::{
    Attribute, AttributeData, Context, Ir, Op, Result, Type, Value, define_ops, ensure, type_constraints,
};

use super::{
    CmpFPredicate, CmpIPredicate, FastMathFlags, IntegerOverflowFlags, RoundingMode, canonicalize, casts, compare,
    fold, select,
};
use crate::common::shapes::results_named;

type_constraints! {
    INTEGERS = "signless integers or indices", |cx, ty| {
        ty.element_or_self(cx) == Type::INDEX || ty.element_or_self(cx).is_signless_integer(cx)
    };
    BITS = "signless integers or floats", |cx, ty| {
        ty.element_or_self(cx).is_float() || ty.element_or_self(cx).is_signless_integer(cx)
    };
}

/// A division traps on zero, and a signed one also on the least integer over -1.
fn division<const IS_SIGNED: bool>(ir: &Ir, op: Op) -> Speculatability {
    let is_safe = |divisor: &ApInt| !(divisor.is_zero() || IS_SIGNED && divisor.is_all_ones());
    op.operand(ir, 1).constant_integer(ir).is_some_and(is_safe).into()
}

define_ops! {
    /// An integer or float constant, or a vector or tensor of them: `%c1 = arith.constant 1 : i32`.
    ConstantOp = "arith.constant" {
        properties { value: TypedAttr of T }
        results { result: T }
        where { T: ANY }
        traits { Pure, ConstantLike, VerifiedAlone }
        syntax { "attr-dict $value" }
        hooks { verify: verify_constant, name_values: name_constant }
    }

    family Integers {
        operands { lhs: T, rhs: T }
        where { T: SIGNLESS_INTEGER_OR_INDEX_LIKE }
        traits { NoMemoryEffect, Elementwise }
        syntax { "$lhs `,` $rhs attr-dict `:` type($lhs)" }
    }
    family Partial: Integers { results { result: T } }
    family Total: Partial { traits { Pure } }
    family Lattice: Total { traits { Commutative, Idempotent } }
    family Wrapping: Total {
        properties { overflowFlags: IntegerOverflowFlags = "#arith.overflow<none>" }
        syntax { "$lhs `,` $rhs (`overflow` `` $overflowFlags^)? attr-dict `:` type($result)" }
    }
    family Exact {
        properties { isExact?: UnitAttr }
        syntax { "$lhs `,` $rhs (`exact` $isExact^)? attr-dict `:` type($result)" }
    }
    family Signed: Partial { interfaces { Speculation: division::<true> } }
    family Unsigned: Partial { interfaces { Speculation: division::<false> } }

    /// Integer addition: `%sum = arith.addi %a, %b overflow<nsw> : i32`. Without a flag it wraps.
    AddIOp = "arith.addi": Wrapping {
        traits { Commutative }
        patterns { canonicalize::merge_offsets, canonicalize::add_negated }
        hooks { fold: fold::add }
    }
    /// Integer subtraction.
    SubIOp = "arith.subi": Wrapping {
        patterns { canonicalize::merge_offsets, canonicalize::subtract_minuend }
        hooks { fold: fold::subtract }
    }
    /// Integer multiplication.
    MulIOp = "arith.muli": Wrapping {
        traits { Commutative }
        patterns { canonicalize::merge_factors }
        hooks { fold: fold::multiply, name_values: name_scaled }
    }
    /// Signed division, toward zero.
    DivSIOp = "arith.divsi": Signed + Exact { hooks { fold: fold::divide(ApInt::sdiv, IntegerOverflowFlags::NSW) } }
    /// Unsigned division.
    DivUIOp = "arith.divui": Unsigned + Exact { hooks { fold: fold::divide(ApInt::udiv, IntegerOverflowFlags::NUW) } }
    /// Signed division, rounded up.
    CeilDivSIOp = "arith.ceildivsi": Signed { hooks { fold: fold::quotient(ApInt::ceil_sdiv) } }
    /// Unsigned division, rounded up.
    CeilDivUIOp = "arith.ceildivui": Unsigned { hooks { fold: fold::quotient(ApInt::ceil_udiv) } }
    /// Signed division, rounded down.
    FloorDivSIOp = "arith.floordivsi": Signed { hooks { fold: fold::quotient(ApInt::floor_sdiv) } }
    /// The remainder of signed division, which has the sign of the dividend.
    RemSIOp = "arith.remsi": Signed { hooks { fold: fold::remainder(ApInt::srem) } }
    /// The remainder of unsigned division.
    RemUIOp = "arith.remui": Unsigned { hooks { fold: fold::remainder(ApInt::urem) } }
    /// Bitwise and.
    AndIOp = "arith.andi": Lattice { patterns { canonicalize::narrow_bitwise } hooks { fold: fold::and } }
    /// Bitwise or.
    OrIOp = "arith.ori": Lattice { patterns { canonicalize::narrow_bitwise } hooks { fold: fold::or } }
    /// Bitwise exclusive or.
    XOrIOp = "arith.xori": Total {
        traits { Commutative }
        patterns { compare::invert_comparison, canonicalize::narrow_bitwise }
        hooks { fold: fold::xor }
    }
    /// Shifts left. Shifting by the width or more gives poison.
    ShLIOp = "arith.shli": Wrapping { hooks { fold: fold::shift(ApInt::shl) } }
    /// Arithmetic right shift.
    ShRSIOp = "arith.shrsi": Total + Exact { hooks { fold: fold::shift(ApInt::ashr) } }
    /// Logical right shift.
    ShRUIOp = "arith.shrui": Total + Exact { hooks { fold: fold::shift(ApInt::lshr) } }
    /// Signed integer maximum.
    MaxSIOp = "arith.maxsi": Lattice { hooks { fold: fold::extreme(ApInt::smax, true) } }
    /// Unsigned integer maximum.
    MaxUIOp = "arith.maxui": Lattice { hooks { fold: fold::extreme(ApInt::umax, false) } }
    /// Signed integer minimum.
    MinSIOp = "arith.minsi": Lattice { hooks { fold: fold::extreme(ApInt::smin, true) } }
    /// Unsigned integer minimum.
    MinUIOp = "arith.minui": Lattice { hooks { fold: fold::extreme(ApInt::umin, false) } }

    /// Unsigned addition that returns the `sum` and an `overflow` bit.
    AddUIExtendedOp = "arith.addui_extended": Integers {
        results { sum: T, overflow: I1_SHAPED_LIKE(T) }
        traits { Pure, Commutative, ExplicitResults }
        syntax { "$lhs `,` $rhs attr-dict `:` type($sum) `,` type($overflow)" }
        patterns { canonicalize::drop_upper_half }
        hooks { fold: fold::add_with_carry, name_values: results_named }
    }
    family Product: Integers {
        results { low: T, high: T }
        traits { Pure, Commutative }
        patterns { canonicalize::drop_upper_half }
        hooks { fold: fold::multiply_wide, name_values: results_named }
    }
    /// Signed multiplication that returns the `low` and `high` halves of the double-width product.
    MulSIExtendedOp = "arith.mulsi_extended": Product { patterns { canonicalize::simplify_product_with_one } }
    /// Unsigned multiplication that returns the `low` and `high` halves of the double-width product.
    MulUIExtendedOp = "arith.mului_extended": Product {}

    family Fast { properties { fastmath: FastMathFlags = "#arith.fastmath<none>" } traits { Pure, Elementwise } }
    family Pair { operands { lhs: T, rhs: T } where { T: FLOAT_LIKE } }
    family Floats: Pair + Fast {
        results { result: T }
        syntax { "$lhs `,` $rhs (`fastmath` `` $fastmath^)? attr-dict `:` type($result)" }
    }
    family Extreme: Floats { traits { Commutative, Idempotent } }

    /// Float negation.
    NegFOp = "arith.negf": Fast {
        operands { operand: T }
        results { result: T }
        where { T: FLOAT_LIKE }
        traits { Involution }
        syntax { "$operand (`fastmath` `` $fastmath^)? attr-dict `:` type($result)" }
        hooks { fold: fold::negate }
    }
    /// Float addition: `%sum = arith.addf %a, %b fastmath<fast> : f32`.
    AddFOp = "arith.addf": Floats {
        traits { Commutative }
        hooks { fold: fold::float(ApFloat::add, ApFloat::is_neg_zero) }
    }
    /// Float subtraction.
    SubFOp = "arith.subf": Floats { hooks { fold: fold::float(ApFloat::sub, ApFloat::is_pos_zero) } }
    /// Float multiplication.
    MulFOp = "arith.mulf": Floats {
        traits { Commutative }
        patterns { canonicalize::cancel_signs }
        hooks { fold: fold::multiply_floats }
    }
    /// Float division.
    DivFOp = "arith.divf": Floats {
        patterns { canonicalize::cancel_signs }
        hooks { fold: fold::float(ApFloat::div, ApFloat::is_one) }
    }
    /// The remainder of float division, which has the sign of the dividend.
    RemFOp = "arith.remf": Floats { hooks { fold: fold::float(ApFloat::rem, |_| false) } }
    /// Float maximum that propagates NaN. -0 is less than +0.
    MaximumFOp = "arith.maximumf": Extreme {
        hooks { fold: fold::float(ApFloat::maximum, |x| x.is_infinite() && x.is_negative()) }
    }
    /// Float minimum that propagates NaN. -0 is less than +0.
    MinimumFOp = "arith.minimumf": Extreme {
        hooks { fold: fold::float(ApFloat::minimum, |x| x.is_infinite() && !x.is_negative()) }
    }
    /// Float maximum. If one operand is NaN, the result is the other operand.
    MaxNumFOp = "arith.maxnumf": Extreme { hooks { fold: fold::float(ApFloat::maxnum, ApFloat::is_nan) } }
    /// Float minimum. If one operand is NaN, the result is the other operand.
    MinNumFOp = "arith.minnumf": Extreme { hooks { fold: fold::float(ApFloat::minnum, ApFloat::is_nan) } }

    /// Compares integers: `%less = arith.cmpi slt, %a, %b : i32`.
    CmpIOp = "arith.cmpi" {
        properties { predicate: CmpIPredicate }
        operands { lhs: T, rhs: T }
        results { result: I1_SHAPED_LIKE(T) }
        where { T: SIGNLESS_INTEGER_OR_INDEX_LIKE }
        traits { Pure, Elementwise }
        syntax { "$predicate `,` $lhs `,` $rhs attr-dict `:` type($lhs)" }
        patterns { compare::narrow_equality }
        hooks { fold: compare::fold_integers }
    }
    family Predicated { properties { predicate: CmpFPredicate } }
    /// Compares floats: `%less = arith.cmpf olt, %a, %b : f32`.
    CmpFOp = "arith.cmpf": Predicated + Pair + Fast {
        results { result: I1_SHAPED_LIKE(T) }
        syntax { "$predicate `,` $lhs `,` $rhs (`fastmath` `` $fastmath^)? attr-dict `:` type($lhs)" }
        patterns { compare::compare_as_integers }
        hooks { fold: compare::fold_floats }
    }
    /// Selects by `condition`, which is an `i1` or elementwise: `%x = arith.select %condition, %a, %b : f32`.
    SelectOp = "arith.select" {
        operands { condition: BOOL_LIKE, true_value: T, false_value: T }
        results { result: T }
        where { T: ANY }
        traits { Pure, Elementwise, VerifiedAlone }
        patterns { select::skip_nested, select::swap_if_negated, select::convert_condition }
        hooks { parse: select::parse, print: select::print, verify: select::verify, fold: select::fold }
    }

    family Conversion {
        traits { Pure, Elementwise, VerifiedAlone }
        syntax { "$in attr-dict `:` type($in) `to` type($out)" }
        hooks { verify: casts::verify_tensor_types }
    }
    family FromInteger: Conversion { operands { in: SIGNLESS_INTEGER_LIKE } }
    family FromFloat: Conversion { operands { in: FLOAT_LIKE } }
    family ToInteger { results { out: SIGNLESS_INTEGER_LIKE } }
    family ToFloat { results { out: FLOAT_LIKE } }
    family Widening { interfaces { Cast: casts::widens } }
    family Narrowing { interfaces { Cast: casts::narrows } }
    family Rounded { properties { roundingmode?: RoundingMode } }
    family MaybeFast { properties { fastmath?: FastMathFlags } }

    /// Sign-extends an integer: `%wide = arith.extsi %x : i8 to i32`.
    ExtSIOp = "arith.extsi": FromInteger + ToInteger + Widening {
        patterns { casts::merge_extensions }
        hooks { fold: casts::extend(true) }
    }
    /// Zero-extends an integer.
    ExtUIOp = "arith.extui": FromInteger + ToInteger + Widening { hooks { fold: casts::extend(false) } }
    /// Truncates an integer to a narrower type.
    TruncIOp = "arith.trunci": FromInteger + ToInteger + Narrowing {
        properties { overflowFlags: IntegerOverflowFlags = "#arith.overflow<none>" }
        syntax { "$in (`overflow` `` $overflowFlags^)? attr-dict `:` type($in) `to` type($out)" }
        patterns { casts::shorten_extension, casts::use_logical_shift }
        hooks { fold: casts::truncate }
    }
    /// Extends a float to a wider type.
    ExtFOp = "arith.extf": FromFloat + ToFloat + Widening + MaybeFast {
        syntax { "$in (`fastmath` `` $fastmath^)? attr-dict `:` type($in) `to` type($out)" }
        hooks { fold: casts::extend_float }
    }
    /// Rounds a float to a narrower type.
    TruncFOp = "arith.truncf": FromFloat + ToFloat + Narrowing + Rounded + MaybeFast {
        syntax { "$in ($roundingmode^)? (`fastmath` `` $fastmath^)? attr-dict `:` type($in) `to` type($out)" }
        patterns { casts::merge_float_conversions }
        hooks { fold: casts::truncate_float }
    }
    /// Extends `in` to a wider float type, and multiplies it by `scale`.
    ScalingExtFOp = "arith.scaling_extf": FromFloat + ToFloat + Widening {
        operands { scale: FLOAT_LIKE }
        properties { fastmath?: FastMathFlags }
        syntax { "$in `,` $scale (`fastmath` `` $fastmath^)? attr-dict `:` type($in) `,` type($scale) `to` type($out)" }
    }
    /// Divides `in` by `scale`, and rounds it to a narrower float type.
    ScalingTruncFOp = "arith.scaling_truncf": FromFloat + ToFloat + Narrowing {
        operands { scale: FLOAT_LIKE }
        properties { roundingmode?: RoundingMode, fastmath?: FastMathFlags }
        syntax {
            "$in `,` $scale ($roundingmode^)? (`fastmath` `` $fastmath^)? attr-dict \
             `:` type($in) `,` type($scale) `to` type($out)"
        }
    }
    /// Converts a signed integer to the nearest float.
    SIToFPOp = "arith.sitofp": FromInteger + ToFloat { hooks { fold: casts::to_float(true) } }
    /// Converts an unsigned integer to the nearest float.
    UIToFPOp = "arith.uitofp": FromInteger + ToFloat { hooks { fold: casts::to_float(false) } }
    /// Converts a float to a signed integer, rounding toward zero.
    FPToSIOp = "arith.fptosi": FromFloat + ToInteger { hooks { fold: casts::to_integer(true) } }
    /// Converts a float to an unsigned integer, rounding toward zero.
    FPToUIOp = "arith.fptoui": FromFloat + ToInteger { hooks { fold: casts::to_integer(false) } }

    family IndexConversion: Conversion {
        operands { in: INTEGERS }
        results { out: INTEGERS }
        traits { SameOperandsAndResultShape }
        interfaces { Cast: casts::has_index_on_one_side }
        patterns { casts::merge_index_casts }
    }
    /// Converts a signed integer to or from `index`.
    IndexCastOp = "arith.index_cast": IndexConversion { hooks { fold: casts::resize(true) } }
    /// Converts an unsigned integer to or from `index`.
    IndexCastUIOp = "arith.index_castui": IndexConversion { hooks { fold: casts::resize(false) } }
    /// Reinterprets the bits of `in` as another type of the same bit width.
    BitcastOp = "arith.bitcast": Conversion {
        operands { in: BITS }
        results { out: BITS }
        traits { SameOperandsAndResultShape }
        interfaces { Cast: casts::keeps_width }
        patterns { casts::merge_bitcasts }
        hooks { fold: casts::reinterpret }
    }
}

impl ConstantOp {
    /// Whether `value` is a signless integer, a float or the elements of a shaped type.
    pub fn can_hold(cx: &Context, value: Attribute) -> bool {
        match value.data(cx) {
            AttributeData::Integer { ty, .. } => *ty == Type::INDEX || ty.is_signless_integer(cx),
            AttributeData::Float(_) => true,
            _ => value.is_elements(cx),
        }
    }
}

fn verify_constant(ir: &Ir, op: ConstantOp) -> Result {
    let value = op.value(ir);
    ensure!(
        ir,
        op,
        ConstantOp::can_hold(ir, value),
        "expects value to be a signless integer, index, float or elements attribute, but got {}",
        value.display(ir)
    );
    let is_sized = !op.result(ir).ty(ir).is_scalable(ir) || value.as_dense(ir).is_some_and(|dense| dense.is_splat());
    ensure!(ir, op, is_sized, "expects value to be a splat, because the result is a scalable vector");
    Ok(())
}

fn name_constant(ir: &Ir, op: ConstantOp, suggest: &mut dyn FnMut(Value, &str)) {
    let (value, result) = (op.value(ir), op.result(ir));
    match (value.as_bool(), value.data(ir)) {
        (Some(holds), _) => suggest(result, if holds { "true" } else { "false" }),
        (_, AttributeData::Integer { ty, value }) => {
            let mut name = String::with_capacity(32);
            name.push('c');
            value.write_decimal(true, &mut name);
            if *ty != Type::INDEX {
                _ = write!(name, "_i{}", value.width());
            }
            suggest(result, &name);
        }
        _ => suggest(result, "cst"),
    }
}

/// Calls four times `vector.vscale` `%c4_vscale`.
fn name_scaled(ir: &Ir, op: MulIOp, suggest: &mut dyn FnMut(Value, &str)) {
    if op.result(ir).ty(ir) != Type::INDEX {
        return;
    }
    let scaled = |factor: Value, scale: Value| {
        scale.defined_by::<crate::vector::VectorScaleOp>(ir).and_then(|_| factor.constant_i64(ir))
    };
    if let Some(factor) = scaled(op.lhs(ir), op.rhs(ir)).or_else(|| scaled(op.rhs(ir), op.lhs(ir))) {
        suggest(op.result(ir), &format!("c{factor}_vscale"));
    }
}

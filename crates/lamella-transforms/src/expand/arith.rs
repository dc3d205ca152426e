//! `arith-expand`

use std::sync::Arc;

use lamella_core::{Builder, Ir, Op, Value};
use lamella_dialects::arith::{
    self, AddIOp, AndIOp, BitcastOp, CmpFPredicate, CmpIPredicate, DivSIOp, DivUIOp, FastMathFlags, MulIOp, OrIOp,
    SubIOp,
};
use lamella_llvm::op_enum;
use lamella_passes::manager::PassResult;
use lamella_passes::{PassInfo, define_options};

use super::emit::{Emit, get_element_type, get_fastmath, supports_constants};
use super::narrow_floats;

pub(crate) const INFO: PassInfo = PassInfo {
    name: "arith-expand",
    summary: "Expand rounded divisions, minima, maxima and narrow float casts into simpler arith ops",
    options: ExpandOptions::DECLARATIONS,
    create: |options| {
        let ExpandOptions { bf16, f4e2m1, f8e8m0 } = ExpandOptions::parse(options)?;
        let formats = ExpandedFormats { bf16, f4e2m1, f8e8m0 };
        Ok(Arc::new(move |ir: &mut Ir, root: Op| expand_arith_ops(ir, root, formats)))
    },
};

define_options! {
    struct ExpandOptions {
        /// Expand casts between bf16 and f32
        "include-bf16" => bf16: bool = false,
        /// Expand casts from and to f4E2M1FN
        "include-f4e2m1" => f4e2m1: bool = false,
        /// Expand casts from and to f8E8M0FNU
        "include-f8e8m0" => f8e8m0: bool = false,
    }
}

/// The float formats whose `arith.extf` and `arith.truncf` are expanded into integer ops.
#[derive(Clone, Copy, Default, Debug)]
pub struct ExpandedFormats {
    /// `bf16`, from and to `f32` only.
    pub bf16: bool,
    /// `f4E2M1FN`.
    pub f4e2m1: bool,
    /// `f8E8M0FNU`.
    pub f8e8m0: bool,
}

/// The replacement for an op, or the reason why it has none. An error creates no ops.
pub(super) type Expansion = Result<Value, &'static str>;

/// Expands the `arith` ops inside `root`.
///
/// # Errors
///
/// Fails at the first op that must be expanded and has no expansion for its types or rounding mode.
pub fn expand_arith_ops(ir: &mut Ir, root: Op, formats: ExpandedFormats) -> PassResult {
    // The expansion of a scaling cast contains casts, and that of a cast may contain one between `bf16` and `f32`.
    replace_ops(ir, root, narrow_floats::expand_scaling_cast)?;
    if formats.bf16 {
        let formats = ExpandedFormats { bf16: false, ..formats };
        replace_ops(ir, root, |builder, op| narrow_floats::expand_cast(builder, op, formats))?;
    }
    replace_ops(ir, root, |builder, op| {
        expand_arithmetic(builder, op).or_else(|| narrow_floats::expand_cast(builder, op, formats))
    })
}

fn replace_ops(ir: &mut Ir, root: Op, expand: impl Fn(&mut Builder<'_>, Op) -> Option<Expansion>) -> PassResult {
    let ops: Vec<Op> = root.pre_order(ir).skip(1).filter(|op| op.name(ir).dialect_name(ir) == "arith").collect();
    for op in ops {
        let builder = &mut Builder::before(ir, op);
        match expand(builder, op) {
            Some(Ok(value)) => builder.replace_op(op, &[value]),
            Some(Err(reason)) => return Err(builder.op_error(op, format!("cannot be expanded: {reason}")).into()),
            None => {}
        }
    }
    Ok(())
}

/// Fails unless constants can have the shape of the result of `op`.
pub(super) fn check_static_shape(ir: &Ir, op: Op) -> Result<(), &'static str> {
    supports_constants(ir, op.result(ir, 0).ty(ir)).then_some(()).ok_or("the result must have a static shape")
}

op_enum! {
    enum ArithmeticOp {
        CeilDivSI = arith::CeilDivSIOp,
        FloorDivSI = arith::FloorDivSIOp,
        CeilDivUI = arith::CeilDivUIOp,
        MaxSI = arith::MaxSIOp,
        MaxUI = arith::MaxUIOp,
        MinSI = arith::MinSIOp,
        MinUI = arith::MinUIOp,
        MaxNumF = arith::MaxNumFOp,
        MinNumF = arith::MinNumFOp,
        MaximumF = arith::MaximumFOp,
        MinimumF = arith::MinimumFOp,
    }
}

fn expand_arithmetic(builder: &mut Builder<'_>, op: Op) -> Option<Expansion> {
    let expand: fn(&mut Builder<'_>, Op, Value, Value) -> Expansion = match ArithmeticOp::classify(builder, op)? {
        ArithmeticOp::CeilDivSI => |builder, op, lhs, rhs| expand_signed_division(builder, op, lhs, rhs, true),
        ArithmeticOp::FloorDivSI => |builder, op, lhs, rhs| expand_signed_division(builder, op, lhs, rhs, false),
        ArithmeticOp::CeilDivUI => expand_ceildivui,
        ArithmeticOp::MaxSI => |builder, _, lhs, rhs| Ok(select_integer(builder, CmpIPredicate::Sgt, lhs, rhs)),
        ArithmeticOp::MaxUI => |builder, _, lhs, rhs| Ok(select_integer(builder, CmpIPredicate::Ugt, lhs, rhs)),
        ArithmeticOp::MinSI => |builder, _, lhs, rhs| Ok(select_integer(builder, CmpIPredicate::Slt, lhs, rhs)),
        ArithmeticOp::MinUI => |builder, _, lhs, rhs| Ok(select_integer(builder, CmpIPredicate::Ult, lhs, rhs)),
        ArithmeticOp::MaxNumF => |builder, _, lhs, rhs| Ok(select_float(builder, CmpFPredicate::Ugt, lhs, rhs, lhs)),
        ArithmeticOp::MinNumF => |builder, _, lhs, rhs| Ok(select_float(builder, CmpFPredicate::Ult, lhs, rhs, lhs)),
        ArithmeticOp::MaximumF => |builder, op, lhs, rhs| Ok(expand_extremum(builder, op, lhs, rhs, true)),
        ArithmeticOp::MinimumF => |builder, op, lhs, rhs| Ok(expand_extremum(builder, op, lhs, rhs, false)),
    };
    let lhs = op.operand(builder, 0);
    let rhs = op.operand(builder, 1);
    Some(expand(builder, op, lhs, rhs))
}

fn expand_signed_division(builder: &mut Builder<'_>, op: Op, lhs: Value, rhs: Value, rounds_up: bool) -> Expansion {
    check_static_shape(builder, op)?;
    // The position of the constants is upstream's, which users' FileCheck tests depend on.
    let constants = rounds_up.then(|| [0, 1].map(|number| builder.emit_int(lhs, number)));
    let quotient = builder.emit::<DivSIOp>(&[lhs, rhs]);
    let product = builder.emit::<MulIOp>(&[quotient, rhs]);
    let is_inexact = builder.emit_cmpi(CmpIPredicate::Ne, lhs, product);
    let zero = constants.map_or_else(|| builder.emit_int(lhs, 0), |[zero, _]| zero);
    let [lhs_sign, rhs_sign] = [lhs, rhs].map(|operand| builder.emit_cmpi(CmpIPredicate::Slt, operand, zero));
    let predicate = if rounds_up { CmpIPredicate::Eq } else { CmpIPredicate::Ne };
    let is_opposite_rounding = builder.emit_cmpi(predicate, lhs_sign, rhs_sign);
    let needs_adjustment = builder.emit::<AndIOp>(&[is_inexact, is_opposite_rounding]);
    let step = constants.map_or_else(|| builder.emit_int(lhs, -1), |[_, one]| one);
    let adjusted = builder.emit::<AddIOp>(&[quotient, step]);
    Ok(builder.emit_select(needs_adjustment, adjusted, quotient))
}

fn expand_ceildivui(builder: &mut Builder<'_>, op: Op, lhs: Value, rhs: Value) -> Expansion {
    check_static_shape(builder, op)?;
    let zero = builder.emit_int(lhs, 0);
    let is_zero = builder.emit_cmpi(CmpIPredicate::Eq, lhs, zero);
    let one = builder.emit_int(lhs, 1);
    let decremented = builder.emit::<SubIOp>(&[lhs, one]);
    let quotient = builder.emit::<DivUIOp>(&[decremented, rhs]);
    let incremented = builder.emit::<AddIOp>(&[quotient, one]);
    Ok(builder.emit_select(is_zero, zero, incremented))
}

fn select_integer(builder: &mut Builder<'_>, predicate: CmpIPredicate, lhs: Value, rhs: Value) -> Value {
    let condition = builder.emit_cmpi(predicate, lhs, rhs);
    builder.emit_select(condition, lhs, rhs)
}

/// Selects `lhs` if the unordered `predicate` holds and `tested` is not NaN, and otherwise `rhs`.
fn select_float(builder: &mut Builder<'_>, predicate: CmpFPredicate, lhs: Value, rhs: Value, tested: Value) -> Value {
    let condition = builder.emit_cmpf(predicate, lhs, rhs);
    let selected = builder.emit_select(condition, lhs, rhs);
    let is_nan = builder.emit_cmpf(CmpFPredicate::Uno, tested, tested);
    builder.emit_select(is_nan, rhs, selected)
}

fn expand_extremum(builder: &mut Builder<'_>, op: Op, lhs: Value, rhs: Value, is_maximum: bool) -> Value {
    let predicate = if is_maximum { CmpFPredicate::Ugt } else { CmpFPredicate::Ult };
    let selected = select_float(builder, predicate, lhs, rhs, rhs);
    if get_fastmath(builder, op).contains(FastMathFlags::NSZ) {
        return selected;
    }
    // Equal operands differ at most in the sign bit of a zero, and -0.0 is less than +0.0.
    let bits = [lhs, rhs].map(|operand| builder.emit_bits(operand));
    let merged = if is_maximum { builder.emit::<AndIOp>(&bits) } else { builder.emit::<OrIOp>(&bits) };
    let element = get_element_type(builder, lhs);
    let merged = builder.emit_cast::<BitcastOp>(merged, element);
    let is_equal = builder.emit_cmpf(CmpFPredicate::Oeq, lhs, rhs);
    builder.emit_select(is_equal, merged, selected)
}

//! Builder methods for the `arith` and `math` ops in an expansion.

use lamella_core::model::{PropertyKind, TypedOp};
use lamella_core::numbers::{ApFloat, ApInt};
use lamella_core::{Attribute, Builder, Context, Ir, Op, Type, Value};
use lamella_dialects::arith::{self, CmpFPredicate, CmpIPredicate};

pub trait Emit {
    /// Creates a `T` whose result has the type of its first operand.
    fn emit<T: TypedOp>(&mut self, operands: &[Value]) -> Value;
    /// Creates a cast `T` whose result has the shape of `value` and the element type `element`.
    fn emit_cast<T: TypedOp>(&mut self, value: Value, element: Type) -> Value;
    /// Creates an integer constant with the type of `like`, which must satisfy [`supports_constants`].
    fn emit_int(&mut self, like: Value, number: i64) -> Value;
    /// Creates a float constant with the type of `like`, which must satisfy [`supports_constants`].
    fn emit_float(&mut self, like: Value, number: f64) -> Value;
    fn emit_cmpi(&mut self, predicate: CmpIPredicate, lhs: Value, rhs: Value) -> Value;
    fn emit_cmpf(&mut self, predicate: CmpFPredicate, lhs: Value, rhs: Value) -> Value;
    fn emit_select(&mut self, condition: Value, if_true: Value, if_false: Value) -> Value;
    /// Creates a bitcast of the float `value` to the integer type of the same width.
    fn emit_bits(&mut self, value: Value) -> Value;

    /// Creates a binary `T` whose right operand is the integer `number`.
    fn emit_with_int<T: TypedOp>(&mut self, lhs: Value, number: i64) -> Value {
        let rhs = self.emit_int(lhs, number);
        self.emit::<T>(&[lhs, rhs])
    }

    /// Creates a binary `T` whose right operand is the float `number`.
    fn emit_with_float<T: TypedOp>(&mut self, lhs: Value, number: f64) -> Value {
        let rhs = self.emit_float(lhs, number);
        self.emit::<T>(&[lhs, rhs])
    }

    fn compare_with_int(&mut self, predicate: CmpIPredicate, lhs: Value, number: i64) -> Value {
        let rhs = self.emit_int(lhs, number);
        self.emit_cmpi(predicate, lhs, rhs)
    }

    fn compare_with_float(&mut self, predicate: CmpFPredicate, lhs: Value, number: f64) -> Value {
        let rhs = self.emit_float(lhs, number);
        self.emit_cmpf(predicate, lhs, rhs)
    }
}

impl Emit for Builder<'_> {
    fn emit<T: TypedOp>(&mut self, operands: &[Value]) -> Value {
        let ty = operands[0].ty(self);
        create_op::<T>(self, operands, ty)
    }

    fn emit_cast<T: TypedOp>(&mut self, value: Value, element: Type) -> Value {
        let ty = value.ty(self).with_element(self, element);
        create_op::<T>(self, &[value], ty)
    }

    fn emit_int(&mut self, like: Value, number: i64) -> Value {
        let element = get_element_type(self, like);
        let number = ApInt::from_i64(64, number).sext_or_trunc(element.integer_width(self).unwrap_or(64));
        let scalar = Attribute::integer(self, element, number);
        create_splat(self, like, scalar)
    }

    fn emit_float(&mut self, like: Value, number: f64) -> Value {
        let format = get_element_type(self, like).float_format().expect("`like` has a float element type");
        let scalar = Attribute::float(self, ApFloat::from_f64(format, number));
        create_splat(self, like, scalar)
    }

    fn emit_cmpi(&mut self, predicate: CmpIPredicate, lhs: Value, rhs: Value) -> Value {
        arith::CmpIOp::create(self, predicate, lhs, rhs).result(self)
    }

    fn emit_cmpf(&mut self, predicate: CmpFPredicate, lhs: Value, rhs: Value) -> Value {
        arith::CmpFOp::create(self, predicate, lhs, rhs).result(self)
    }

    fn emit_select(&mut self, condition: Value, if_true: Value, if_false: Value) -> Value {
        arith::SelectOp::create(self, condition, if_true, if_false).result(self)
    }

    fn emit_bits(&mut self, value: Value) -> Value {
        let width = get_element_type(self, value).bit_width(self).expect("`value` has a float element type");
        let element = Type::integer(self, width);
        self.emit_cast::<arith::BitcastOp>(value, element)
    }
}

fn create_op<T: TypedOp>(builder: &mut Builder<'_>, operands: &[Value], ty: Type) -> Value {
    let mut state = builder.state(T::model());
    state.operands = operands.into();
    state.result_types.push(ty);
    builder.create(&mut state).result(builder, 0)
}

fn create_splat(builder: &mut Builder<'_>, like: Value, scalar: Attribute) -> Value {
    let splat = Attribute::splat_like(builder, like.ty(builder), scalar).expect("`like` has a static shape");
    arith::constant(builder, splat)
}

pub fn get_element_type(ir: &Ir, value: Value) -> Type {
    value.ty(ir).element_or_self(ir)
}

/// Whether `ty` is a scalar or has a static shape, so that `arith.constant` can have that type.
pub fn supports_constants(cx: &Context, ty: Type) -> bool {
    !ty.is_shaped(cx) || ty.has_static_shape(cx) && ty.element_count(cx).is_some()
}

/// Sets the `fastmath` property of the op that defines `value` to that of `source`, and returns `value`.
pub fn copy_fastmath(builder: &mut Builder<'_>, source: Op, value: Value) -> Value {
    if let Some(flags) = source.attribute(builder, "fastmath")
        && let Some(op) = value.defining_op(builder)
    {
        builder.set_attribute(op, "fastmath", Some(flags));
    }
    value
}

/// The `fastmath` property of `op`.
pub fn get_fastmath(ir: &Ir, op: Op) -> arith::FastMathFlags {
    let flags = op.attribute(ir, "fastmath").and_then(|flags| arith::FastMathFlags::read(ir, flags));
    flags.unwrap_or(arith::FastMathFlags::NONE)
}

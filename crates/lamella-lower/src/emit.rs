//! Short ways to make the ops that many rules need.

use lamella_core::model::{OpModel, TypedOp};
use lamella_core::numbers::{ApFloat, ApInt};
use lamella_core::{Attribute, Builder, Context, Op, Type, Value, ValueList};
use lamella_dialects::arith::{self, AtomicRMWKind, CmpFPredicate, CmpIPredicate};
use lamella_dialects::common::mixed::Mixed;
use lamella_dialects::scf;

pub trait Emit {
    /// An op of `model` with default properties.
    fn op(&mut self, model: &'static OpModel, operands: &[Value], types: &[Type]) -> Op;
    /// The result, of type `ty`, of a new `T`.
    fn make_as<T: TypedOp>(&mut self, operands: &[Value], ty: Type) -> Value;
    /// The result of a new `T` that has the type of its first operand.
    fn make<T: TypedOp>(&mut self, operands: &[Value]) -> Value;
    /// An integer, index or float, or a vector that is full of it.
    fn number(&mut self, ty: Type, value: f64) -> Value;
    /// An integer or index, or a vector that is full of it.
    fn int(&mut self, ty: Type, value: i64) -> Value;
    fn cmpi(&mut self, predicate: CmpIPredicate, a: Value, b: Value) -> Value;
    fn cmpf(&mut self, predicate: CmpFPredicate, a: Value, b: Value) -> Value;
    fn select(&mut self, condition: Value, a: Value, b: Value) -> Value;
    /// `a + b`, with no op if that can be helped.
    fn sum(&mut self, a: Mixed, b: Mixed) -> Mixed;
    /// `a * b`, with no op if that can be helped.
    fn product(&mut self, a: Mixed, b: Mixed) -> Mixed;
    /// An `scf.if` whose branches yield what `then` and `otherwise` return.
    fn branch(
        &mut self,
        condition: Value,
        then: impl FnOnce(&mut Builder<'_>) -> ValueList,
        otherwise: impl FnOnce(&mut Builder<'_>) -> ValueList,
    ) -> ValueList;
    /// An `scf.if` without results.
    fn when(&mut self, condition: Value, then: impl FnOnce(&mut Builder<'_>));
    /// An `scf.for` for each start, end and step in `ranges`, around what `body` makes of their variables.
    fn loops(&mut self, ranges: &[[Value; 3]], body: impl FnOnce(&mut Builder<'_>, &[Value]));
    /// [`Self::loops`] from 0 to each of `sizes`.
    fn loop_nest(&mut self, sizes: &[Value], body: impl FnOnce(&mut Builder<'_>, &[Value]));
}

impl Emit for Builder<'_> {
    fn op(&mut self, model: &'static OpModel, operands: &[Value], types: &[Type]) -> Op {
        let mut state = self.state(model);
        (state.operands, state.result_types) = (operands.into(), types.into());
        self.create(&mut state)
    }

    fn make_as<T: TypedOp>(&mut self, operands: &[Value], ty: Type) -> Value {
        self.op(T::model(), operands, &[ty]).result(self, 0)
    }

    fn make<T: TypedOp>(&mut self, operands: &[Value]) -> Value {
        self.make_as::<T>(operands, operands[0].ty(self))
    }

    fn number(&mut self, ty: Type, value: f64) -> Value {
        match ty.element_or_self(self).float_format() {
            Some(format) => splat(self, ty, Attribute::float(self, ApFloat::from_f64(format, value))),
            None => self.int(ty, value as i64),
        }
    }

    fn int(&mut self, ty: Type, value: i64) -> Value {
        let scalar = ty.element_or_self(self);
        let value = ApInt::from_i64(64, value).sext_or_trunc(scalar.integer_width(self).unwrap_or(64));
        splat(self, ty, Attribute::integer(self, scalar, value))
    }

    fn cmpi(&mut self, predicate: CmpIPredicate, a: Value, b: Value) -> Value {
        arith::CmpIOp::create(self, predicate, a, b).result(self)
    }

    fn cmpf(&mut self, predicate: CmpFPredicate, a: Value, b: Value) -> Value {
        arith::CmpFOp::create(self, predicate, a, b).result(self)
    }

    fn select(&mut self, condition: Value, a: Value, b: Value) -> Value {
        arith::SelectOp::create(self, condition, a, b).result(self)
    }

    fn sum(&mut self, a: Mixed, b: Mixed) -> Mixed {
        match (a, b) {
            (Mixed::Static(a), Mixed::Static(b)) => a.wrapping_add(b).into(),
            (Mixed::Static(0), other) | (other, Mixed::Static(0)) => other,
            _ => on_indices::<arith::AddIOp>(self, a, b),
        }
    }

    fn product(&mut self, a: Mixed, b: Mixed) -> Mixed {
        match (a, b) {
            (Mixed::Static(a), Mixed::Static(b)) => a.wrapping_mul(b).into(),
            (Mixed::Static(1), other) | (other, Mixed::Static(1)) => other,
            (Mixed::Static(0), _) | (_, Mixed::Static(0)) => 0.into(),
            _ => on_indices::<arith::MulIOp>(self, a, b),
        }
    }

    fn branch(
        &mut self,
        condition: Value,
        then: impl FnOnce(&mut Builder<'_>) -> ValueList,
        otherwise: impl FnOnce(&mut Builder<'_>) -> ValueList,
    ) -> ValueList {
        let mut state = scf::IfOp::build_state(self, &[], condition);
        let inside = &mut self.enter_block(state.regions[0], &[]).1;
        let values = then(inside);
        scf::YieldOp::create(inside, &values);
        let inside = &mut self.enter_block(state.regions[1], &[]).1;
        let others = otherwise(inside);
        scf::YieldOp::create(inside, &others);
        state.result_types = values.iter().map(|value| value.ty(self)).collect();
        self.create(&mut state).results(self).to_list()
    }

    fn when(&mut self, condition: Value, then: impl FnOnce(&mut Builder<'_>)) {
        let region = scf::IfOp::create(self, &[], condition).then_region(self);
        let inside = &mut self.enter_block(region, &[]).1;
        then(inside);
        scf::YieldOp::create(inside, &[]);
    }

    fn loop_nest(&mut self, sizes: &[Value], body: impl FnOnce(&mut Builder<'_>, &[Value])) {
        let [zero, one] = [0, 1].map(|number| arith::index(self, number));
        self.loops(&sizes.iter().map(|&size| [zero, size, one]).collect::<Vec<_>>(), body);
    }

    fn loops(&mut self, ranges: &[[Value; 3]], body: impl FnOnce(&mut Builder<'_>, &[Value])) {
        let (start, mut variables) = (self.point, Vec::new());
        for &range in ranges {
            let inner = scf::ForOp::with_body(self, range, &[], |_, _, _| ValueList::new());
            variables.push(inner.induction_variable(self));
            self.point = Some(lamella_core::InsertPoint::before_terminator(self, inner.body(self)));
        }
        body(self, &variables);
        self.point = start;
    }
}

/// Whether `arith` can compute with `ty` and create constants of it, which [`Emit::number`] and [`Emit::int`] require.
pub fn supports_arithmetic(cx: &Context, ty: Type) -> bool {
    let element = ty.element_or_self(cx);
    let is_signless = element.integer_width(cx).is_some_and(|width| width > 0 && element == Type::integer(cx, width));
    (is_signless || element == Type::INDEX || element.is_float())
        && (!ty.is_shaped(cx) || !ty.is_memref(cx) && ty.has_static_shape(cx) && ty.element_count(cx).is_some())
}

fn splat(builder: &mut Builder<'_>, ty: Type, scalar: Attribute) -> Value {
    arith::constant(
        builder,
        Attribute::splat_like(builder, ty, scalar).expect("the scalar has the type's element type"),
    )
}

fn on_indices<T: TypedOp>(builder: &mut Builder<'_>, a: Mixed, b: Mixed) -> Mixed {
    let operands = [a, b].map(|operand| operand.to_value(builder));
    builder.make::<T>(&operands).into()
}

/// `list` as values of type `index`.
pub fn index_values(builder: &mut Builder<'_>, list: &[Mixed]) -> ValueList {
    list.iter().map(|entry| entry.to_value(builder)).collect()
}

/// Two values combined as a reduction of this kind does it.
pub fn combine(builder: &mut Builder<'_>, kind: AtomicRMWKind, a: Value, b: Value) -> Value {
    use AtomicRMWKind as Kind;
    let model = match kind {
        Kind::Assign => return b,
        Kind::AddF => arith::AddFOp::MODEL,
        Kind::AddI => arith::AddIOp::MODEL,
        Kind::AndI => arith::AndIOp::MODEL,
        Kind::MaximumF => arith::MaximumFOp::MODEL,
        Kind::MaxNumF => arith::MaxNumFOp::MODEL,
        Kind::MaxS => arith::MaxSIOp::MODEL,
        Kind::MaxU => arith::MaxUIOp::MODEL,
        Kind::MinimumF => arith::MinimumFOp::MODEL,
        Kind::MinNumF => arith::MinNumFOp::MODEL,
        Kind::MinS => arith::MinSIOp::MODEL,
        Kind::MinU => arith::MinUIOp::MODEL,
        Kind::MulF => arith::MulFOp::MODEL,
        Kind::MulI => arith::MulIOp::MODEL,
        Kind::OrI => arith::OrIOp::MODEL,
        Kind::XOrI => arith::XOrIOp::MODEL,
    };
    builder.op(model, &[a, b], &[a.ty(builder)]).result(builder, 0)
}

/// The value that [`combine`] leaves any other alone with.
pub fn neutral(builder: &mut Builder<'_>, kind: AtomicRMWKind, ty: Type) -> Value {
    use AtomicRMWKind as Kind;
    let scalar = ty.element_or_self(builder);
    let limit = |builder: &mut Builder<'_>, limit: fn(u32) -> ApInt| {
        splat(builder, ty, Attribute::integer(builder, scalar, limit(scalar.integer_width(builder).unwrap_or(64))))
    };
    match kind {
        Kind::AddF | Kind::AddI | Kind::OrI | Kind::XOrI | Kind::MaxU | Kind::Assign => builder.number(ty, 0.0),
        Kind::MulF | Kind::MulI => builder.number(ty, 1.0),
        Kind::AndI | Kind::MinU => builder.int(ty, -1),
        Kind::MaximumF | Kind::MaxNumF | Kind::MinimumF | Kind::MinNumF => {
            let format = scalar.float_format().expect("the reduction kind matches the type");
            let is_negative = matches!(kind, Kind::MaximumF | Kind::MaxNumF);
            let value = ApFloat::nan(format)
                .filter(|_| matches!(kind, Kind::MaxNumF | Kind::MinNumF))
                .or_else(|| ApFloat::infinity(format, is_negative))
                .unwrap_or_else(|| {
                    if is_negative && !format.has_sign() {
                        ApFloat::from_bits(format, 0)
                    } else {
                        ApFloat::largest(format, is_negative)
                    }
                });
            splat(builder, ty, Attribute::float(builder, value))
        }
        Kind::MaxS => limit(builder, ApInt::signed_min),
        Kind::MinS => limit(builder, ApInt::signed_max),
    }
}

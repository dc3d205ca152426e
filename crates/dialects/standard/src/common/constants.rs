//! Computing with constants: scalars, splats and dense elements alike. Poison in gives poison out.

use lamella_core::numbers::{ApFloat, ApInt};
use lamella_core::{Attribute, Context, Folded, Ir, Op, Type, Value};

use crate::ub::is_poison;

/// The constant that each operand of an op is.
pub type Constants<'a> = &'a [Option<Attribute>];

/// The constant of type `ty` that `compute` gives for the matching elements of the first `N` of `constants`.
pub fn map_elements<const N: usize>(
    cx: &Context,
    ty: Type,
    constants: Constants<'_>,
    compute: impl Fn([Attribute; N]) -> Option<Attribute>,
) -> Option<Attribute> {
    let constants = constants.first_chunk::<N>()?;
    if let Some(&poison) = constants.iter().flatten().find(|&&constant| is_poison(cx, constant)) {
        return Some(poison);
    }
    if constants.contains(&None) {
        return None;
    }
    let constants = constants.map(|constant| constant.unwrap_or(Attribute::UNIT));
    let Some(varying) = constants.iter().filter_map(|constant| constant.as_dense(cx)).find(|dense| !dense.is_splat())
    else {
        return Attribute::splat_like(cx, ty, compute(constants.map(|constant| constant.splat_or_self(cx)))?);
    };
    let element =
        |position| compute(constants.map(|all| all.as_dense(cx).map_or(all, |dense| dense.element(cx, position))));
    Attribute::dense(cx, ty, (0..varying.count(cx)).map(element).collect::<Option<Vec<_>>>()?).ok()
}

/// A number that an attribute can hold.
pub trait Number: Sized {
    /// The number in `attribute`.
    fn read(cx: &Context, attribute: Attribute) -> Option<Self>;
    /// This number as an attribute of the scalar type `ty`.
    fn write(self, cx: &Context, ty: Type) -> Attribute;
}

impl Number for ApInt {
    fn read(cx: &Context, attribute: Attribute) -> Option<Self> {
        attribute.as_integer(cx).cloned()
    }

    fn write(self, cx: &Context, ty: Type) -> Attribute {
        Attribute::integer(cx, ty, self)
    }
}

impl Number for ApFloat {
    fn read(cx: &Context, attribute: Attribute) -> Option<Self> {
        attribute.as_float(cx)
    }

    fn write(self, cx: &Context, _: Type) -> Attribute {
        Attribute::float(cx, self)
    }
}

impl Number for bool {
    fn read(_: &Context, attribute: Attribute) -> Option<Self> {
        attribute.as_bool()
    }

    fn write(self, _: &Context, _: Type) -> Attribute {
        Attribute::bool(self)
    }
}

/// The constant that `compute` makes of the first operand of `op`. It also gets the scalar type of the result.
pub fn unary<A: Number, R: Number>(
    ir: &Ir,
    op: impl Into<Op>,
    constants: Constants<'_>,
    compute: impl Fn(A, Type) -> Option<R>,
) -> Option<Folded> {
    let ty = constants[0].map(|_| op.into().result(ir, 0).ty(ir))?;
    let scalar = ty.element_or_self(ir);
    map_elements(ir, ty, constants, |[a]| Some(compute(A::read(ir, a)?, scalar)?.write(ir, scalar))).map(Folded::from)
}

/// The constant of type `ty` that `compute` makes of two constants.
pub fn combine<A: Number, R: Number>(
    cx: &Context,
    ty: Type,
    constants: Constants<'_>,
    compute: impl Fn(&A, &A) -> Option<R>,
) -> Option<Attribute> {
    map_elements(cx, ty, constants, |[a, b]| {
        Some(compute(&A::read(cx, a)?, &A::read(cx, b)?)?.write(cx, ty.element_or_self(cx)))
    })
}

/// The constant that `compute` makes of the first two operands of `op`.
pub fn binary<A: Number, R: Number>(
    ir: &Ir,
    op: impl Into<Op>,
    constants: Constants<'_>,
    compute: impl Fn(&A, &A) -> Option<R>,
) -> Option<Folded> {
    combine(ir, op.into().result(ir, 0).ty(ir), constants, compute).map(Folded::from)
}

/// Whether `constant` is an integer, or a splat of one, that passes `test`.
pub fn is_integer(cx: &Context, constant: Option<Attribute>, test: impl FnOnce(&ApInt) -> bool) -> bool {
    constant.and_then(|constant| constant.as_splat_integer(cx)).is_some_and(test)
}

/// Whether `constant` is a float, or a splat of one, that passes `test`.
pub fn is_float(cx: &Context, constant: Option<Attribute>, test: impl FnOnce(ApFloat) -> bool) -> bool {
    constant.and_then(|constant| constant.as_splat_float(cx)).is_some_and(test)
}

/// The integer `value` in each element of `ty`, if that has a static shape.
pub fn splat_int(cx: &Context, ty: Type, value: i64) -> Option<Attribute> {
    Attribute::splat_like(cx, ty, Attribute::int(cx, ty.element_or_self(cx), value))
}

/// The first two operands of `op`.
pub fn sides(ir: &Ir, op: impl Into<Op>) -> (Value, Value) {
    let operands = op.into().operands(ir);
    (operands.at(0), operands.at(1))
}

/// The outcome of folding an op with two results.
pub fn pair(first: impl Into<lamella_core::FoldResult>, second: impl Into<lamella_core::FoldResult>) -> Option<Folded> {
    Some(Folded::Results([first.into(), second.into()].into()))
}

/// A `fold` hook, as a function that makes one returns it.
pub trait Folder: Fn(&mut Ir, Op, Constants<'_>) -> Option<Folded> {}

impl<F: Fn(&mut Ir, Op, Constants<'_>) -> Option<Folded>> Folder for F {}

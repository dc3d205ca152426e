//! The `vector` dialect: multi-dimensional SIMD values.

mod contraction;
mod elements;
mod fold;
mod masks;
mod memory;
mod shapes;
mod transfer;

pub use contraction::*;
pub use elements::*;
use lamella_core::interfaces::{AlwaysInline, Inlining};
use lamella_core::model::DialectModel;
use lamella_core::{Context, Ir, Op, Result, Type, ensure, implementations, type_constraints};
pub use masks::*;
pub use memory::*;
pub use shapes::*;
use smallvec::SmallVec;
pub use transfer::*;

/// The dialect.
pub static DIALECT: DialectModel = DialectModel::new("vector", "Multi-dimensional SIMD values.")
    .with_ops(&[contraction::OPS, elements::OPS, masks::OPS, memory::OPS, shapes::OPS, transfer::OPS])
    .with_enums(&[CombiningKind::MODEL, PrintPunctuation::MODEL, IteratorType::MODEL])
    .with_dependencies(&["arith"])
    .with_constants(&crate::arith::materialize_constant)
    .with_interfaces(implementations![Inlining: AlwaysInline]);

type_constraints! {
    WITH_DIMS = "a vector of rank 1 or more", |cx, ty| ty.is_vector(cx) && ty.rank(cx) != Some(0);
    MASK = "a vector of i1", |cx, ty| ty.is_vector(cx) && ty.element_type(cx) == Some(Type::I1);
}

/// The size of each dimension, and whether it is scalable.
type Dims = SmallVec<(i64, bool), 4>;

/// A dimension that has one element on every machine, unlike the scalable `[1]`.
const UNIT_DIM: (i64, bool) = (1, false);

/// The dimensions of a vector. Any other type has none.
fn dims(cx: &Context, ty: Type) -> Dims {
    ty.dims(cx).iter().copied().zip(ty.scalable_dims(cx).iter().copied()).collect()
}

fn vector_of(cx: &Context, dims: impl IntoIterator<Item = (i64, bool)>, element: Type) -> Type {
    let (shape, scalable): (Vec<_>, Vec<_>) = dims.into_iter().unzip();
    Type::scalable_vector(cx, &shape, &scalable, element)
}

/// [`vector_of`], or `element` itself for no dimensions.
fn vector_or_scalar(cx: &Context, dims: &[(i64, bool)], element: Type) -> Type {
    if dims.is_empty() { element } else { vector_of(cx, dims.iter().copied(), element) }
}

/// The element type of a vector, and any other type itself.
fn element(cx: &Context, ty: Type) -> Type {
    if ty.is_vector(cx) { ty.element_or_self(cx) } else { ty }
}

/// Checks that the operand or result of `op` that is called `name` has the type `expected`.
fn verify_type(ir: &Ir, op: impl Into<Op>, name: &str, expected: Type, actual: Type) -> Result {
    ensure!(
        ir,
        op,
        actual == expected,
        "expects {name} to have type '{}', but got '{}'",
        expected.display(ir),
        actual.display(ir)
    );
    Ok(())
}

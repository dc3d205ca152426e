//! What a signature can say about types, and the constraints that many dialects share.

use super::Constraint;
use crate::{Context, Type, TypeData};

/// A function from one type to another, such as "the element type of".
#[derive(Clone, Copy)]
pub struct Derivation {
    /// Completes the phrase "must be ... 'the other type'".
    pub summary: &'static str,
    /// Gives `None` for a type that it does not apply to.
    pub derive: fn(&Context, Type) -> Option<Type>,
}

/// What determines the type of an operand or result.
#[derive(Clone)]
pub enum TypeRule {
    /// Any type of a set, whatever the others are.
    Free(Constraint),
    /// The type of the variable at this position.
    Variable(usize),
    /// A function of the type of the variable at this position.
    Derived(usize, Derivation),
}

/// `i1`, in the shape of the other type if that has one.
pub const I1_SHAPED_LIKE: Derivation =
    Derivation { summary: "i1 in the shape of", derive: |cx, ty| Some(ty.with_element(cx, Type::I1)) };
/// The element type of a shaped or complex type.
pub const ELEMENT_OF: Derivation =
    Derivation { summary: "the element type of", derive: |cx, ty| ty.element_type(cx).or(ty.complex_element(cx)) };

/// The scalar of a scalar, or the element type of a vector or tensor. A memref is not "like" its element.
#[inline]
pub fn scalar_of(cx: &Context, ty: Type) -> Type {
    match *ty.data(cx) {
        TypeData::Vector { element, .. } | TypeData::Tensor { element, .. } | TypeData::UnrankedTensor { element } => {
            element
        }
        _ => ty,
    }
}

/// Declares constraints whose documentation is their summary.
#[macro_export]
macro_rules! type_constraints {
    ($($vis:vis $name:ident = $summary:literal, $test:expr;)*) => {$(
        #[doc = concat!("Admits ", $summary, ".")]
        $vis const $name: $crate::model::Constraint = $crate::model::Constraint::type_test($summary, &$test);
    )*};
}

/// Admits every type.
pub const ANY: Constraint = Constraint::Any;

type_constraints! {
    pub INTEGER = "an integer", |cx, ty| ty.is_integer(cx);
    pub SIGNLESS_INTEGER = "a signless integer", |cx, ty| ty.is_signless_integer(cx);
    pub SIGNLESS_INTEGER_OR_INDEX = "a signless integer or index", |cx, ty| ty == Type::INDEX || ty.is_signless_integer(cx);
    pub FLOAT = "a float", |_, ty| ty.is_float();
    pub COMPLEX = "a complex number", |cx, ty| ty.complex_element(cx).is_some();
    pub FUNCTION = "a function", |cx, ty| ty.as_function(cx).is_some();

    pub BOOL_LIKE = "i1, or a vector or tensor of it", |cx, ty| scalar_of(cx, ty) == Type::I1;
    pub FLOAT_LIKE = "a float, or a vector or tensor of floats", |cx, ty| ty.is_float() || scalar_of(cx, ty).is_float();
    pub SIGNLESS_INTEGER_LIKE = "a signless integer, or a vector or tensor of them", |cx, ty| {
        ty.is_signless_integer(cx) || scalar_of(cx, ty).is_signless_integer(cx)
    };
    pub SIGNLESS_INTEGER_OR_INDEX_LIKE = "a signless integer or index, or a vector or tensor of them", |cx, ty| {
        let scalar = scalar_of(cx, ty);
        scalar == Type::INDEX || scalar.is_signless_integer(cx)
    };

    pub SHAPED = "a vector, tensor or memref", |cx, ty| ty.is_shaped(cx);
    pub VECTOR = "a vector", |cx, ty| ty.is_vector(cx);
    pub TENSOR = "a tensor", |cx, ty| ty.is_tensor(cx);
    pub RANKED_TENSOR = "a ranked tensor", |cx, ty| ty.is_ranked_tensor(cx);
    pub MEMREF = "a ranked or unranked memref", |cx, ty| ty.is_memref(cx);
    pub RANKED_MEMREF = "a ranked memref", |cx, ty| ty.is_ranked_memref(cx);
}

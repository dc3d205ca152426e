//! Matching constants. A splat matches as its scalar does.

use lamella_numbers::{ApFloat, ApInt};
use smallvec::SmallVec;

use crate::model::Interface;
use crate::{Attribute, Context, FoldResult, Ir, Op, Trait, Value};

/// For an op with [`Trait::ComputedConstant`], whose constant is not simply its first property.
pub trait ConstantValue: Send + Sync {
    /// The constant. If the result is a builtin scalar or vector, a typed attribute must have the type of the result.
    fn value(&self, ir: &Ir, op: Op) -> Option<Attribute>;
}

impl<F: Fn(&Ir, Op) -> Option<Attribute> + Send + Sync> ConstantValue for F {
    fn value(&self, ir: &Ir, op: Op) -> Option<Attribute> {
        self(ir, op)
    }
}

impl Interface for dyn ConstantValue {}

impl Attribute {
    /// The bits of an integer, or of each element of a splat.
    #[inline]
    pub fn as_splat_integer(self, cx: &Context) -> Option<&ApInt> {
        self.splat_or_self(cx).as_integer(cx)
    }

    /// The value of a float, or of each element of a splat.
    #[inline]
    pub fn as_splat_float(self, cx: &Context) -> Option<ApFloat> {
        self.splat_or_self(cx).as_float(cx)
    }
}

impl Value {
    /// The integer that it is, or that each of its elements is.
    #[inline]
    pub fn constant_integer(self, ir: &Ir) -> Option<&ApInt> {
        self.constant(ir)?.as_splat_integer(ir)
    }

    /// Whether it is the integer 0, or a splat of it.
    pub fn is_zero(self, ir: &Ir) -> bool {
        self.constant_integer(ir).is_some_and(ApInt::is_zero)
    }

    /// Whether it is the integer 1, or a splat of it.
    pub fn is_one(self, ir: &Ir) -> bool {
        self.constant_integer(ir).is_some_and(ApInt::is_one)
    }
}

impl Op {
    /// The constant that it defines, if it is [`Trait::ConstantLike`].
    #[inline]
    pub(crate) fn constant_value(self, ir: &Ir) -> Option<Attribute> {
        let traits = self.name(ir).traits(ir);
        if !traits.contains(Trait::ConstantLike) {
            None
        } else if traits.contains(Trait::ComputedConstant) {
            self.compute_constant(ir)
        } else {
            self.property_or_default(ir, 0)
        }
    }

    #[inline(never)]
    fn compute_constant(self, ir: &Ir) -> Option<Attribute> {
        self.interface::<dyn ConstantValue>(ir)?.value(ir, self)
    }

    /// The constant that each of its operands is.
    #[inline]
    pub fn constant_operands(self, ir: &Ir) -> SmallVec<Option<Attribute>, 8> {
        let mut constants = SmallVec::new();
        self.operands(ir).for_each(|operand| constants.push(operand.constant(ir)));
        constants
    }
}

impl FoldResult {
    /// The scalar integer that this is, or that its value is known to be, if that fits an `i64`.
    pub fn constant_i64(self, ir: &Ir) -> Option<i64> {
        self.constant(ir)?.as_i64(ir)
    }
}

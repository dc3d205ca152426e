//! Calls, and what they call.

use super::{FunctionLike, function_body};
use crate::model::Interface;
use crate::{Attribute, Ir, Op, Region, Value, Values};

/// What a call calls.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Callee {
    /// The symbol that this reference names.
    Symbol(Attribute),
    /// A function that is a value.
    Value(Value),
}

/// An op that runs a [`Callable`], and whose results are what that returns.
pub trait Call: Send + Sync {
    /// What it calls.
    fn callee(&self, ir: &Ir, op: Op) -> Callee;

    /// The operands that go to the callee's arguments.
    fn arguments<'a>(&self, ir: &'a Ir, op: Op) -> Values<'a> {
        op.operands(ir)
    }

    /// Whether it must be a tail call, so that the caller and the callee must keep their signatures.
    fn is_required_tail_call(&self, _ir: &Ir, _op: Op) -> bool {
        false
    }
}

impl Interface for dyn Call {}

/// An op that can be called. One that is [`FunctionLike`] is callable without it.
pub trait Callable: Send + Sync {
    /// The region that a call runs, unless that is defined elsewhere.
    fn body(&self, ir: &Ir, op: Op) -> Option<Region>;
}

impl Interface for dyn Callable {}

impl Op {
    /// Whether it is [`Callable`] or [`FunctionLike`].
    pub fn is_callable(self, ir: &Ir) -> bool {
        self.interface::<dyn FunctionLike>(ir).is_some() || self.interface::<dyn Callable>(ir).is_some()
    }

    /// The region that a call to this op runs, if it is callable and has one.
    pub fn callable_body(self, ir: &Ir) -> Option<Region> {
        match self.interface::<dyn Callable>(ir) {
            Some(callable) => callable.body(ir, self),
            None => self.interface::<dyn FunctionLike>(ir).and_then(|_| function_body(ir, self)),
        }
    }
}

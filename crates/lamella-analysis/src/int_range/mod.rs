//! Integer range analysis: a sparse forward analysis whose transfer functions are the [`InferIntRange`] interface.
//!
//! It tracks integers of 1 to 64 bits and `index`, and vectors and tensors of them, with one range for all elements. A
//! range need not contain results that are poison or come from undefined behaviour.

mod arithmetic;
mod range;

pub use arithmetic::{NoWrap, Rounding};
use lamella_core::model::Interface;
use lamella_core::numbers::ApInt;
use lamella_core::{Attribute, Context, Ir, Op, Trait, Type, Value};
pub use range::{IntRange, Interval, Sign};

use crate::CallGraph;
use crate::dataflow::{
    ForwardSolution, ForwardStates, Lattice, Reachability, SparseForwardAnalysis, ValueStates, solve_forward,
};

/// An op that can bound the integers that it defines. A constant op needs no implementation.
pub trait InferIntRange: Send + Sync {
    /// The range of `value`, a result or region argument of `op` that no operand is forwarded to. It must have the
    /// [width](tracked_width) of `value`. `None` means that any integer is possible.
    fn infer_range(&self, ir: &Ir, op: Op, value: Value, operands: OperandRanges<'_>) -> Option<IntRange>;
}

impl<F: Fn(&Ir, Op, Value, OperandRanges<'_>) -> Option<IntRange> + Send + Sync> InferIntRange for F {
    fn infer_range(&self, ir: &Ir, op: Op, value: Value, operands: OperandRanges<'_>) -> Option<IntRange> {
        self(ir, op, value, operands)
    }
}

impl Interface for dyn InferIntRange {}

/// The range of each operand of an op, or `None` for an operand whose type is not tracked.
pub type OperandRanges<'a> = &'a dyn Fn(Value) -> Option<IntRange>;

/// The width of the integers in `ty`, if the analysis tracks that type.
pub fn tracked_width(cx: &Context, ty: Type) -> Option<u32> {
    let element = if ty.is_memref(cx) { ty } else { ty.element_or_self(cx) };
    element.bit_width(cx).filter(|width| element.is_integer_or_index(cx) && (1..=IntRange::MAX_WIDTH).contains(width))
}

/// The smallest range that contains the elements of `constant`, if they are integers of a tracked width.
pub fn attribute_range(cx: &Context, constant: Attribute) -> Option<IntRange> {
    let width = tracked_width(cx, constant.ty(cx)?)?;
    let element_range = |element: &ApInt| IntRange::constant(width, element.low_u128() as i128);
    match constant.as_splat_integer(cx) {
        Some(integer) => Some(element_range(integer)),
        None => constant.as_dense(cx)?.integers(cx).map(|element| element_range(&element)).reduce(IntRange::union),
    }
}

/// The constant of type `ty`, if `range` contains only one integer.
fn create_constant(cx: &Context, ty: Type, range: IntRange) -> Option<Attribute> {
    let integer = range.as_constant()?;
    Attribute::splat_like(cx, ty, Attribute::int(cx, ty.element_or_self(cx), integer))
}

/// The state of a value. It is `None` if the type is not tracked.
#[derive(Clone)]
struct RangeState(Option<IntRange>);

impl RangeState {
    fn merge(&mut self, other: &Self, combine: fn(IntRange, IntRange) -> IntRange) -> bool {
        let merged = self.0.zip(other.0).map(|(own, other)| combine(own, other));
        std::mem::replace(&mut self.0, merged) != merged
    }
}

impl Lattice for RangeState {
    fn join(&mut self, other: &Self) -> bool {
        self.merge(other, IntRange::union)
    }

    fn widen(&mut self, other: &Self) -> bool {
        self.merge(other, IntRange::widen)
    }
}

/// The ranges of the values inside a root.
pub struct IntRanges(ForwardSolution<RangeState>);

impl IntRanges {
    /// Analyzes the regions of `root`.
    pub fn new(ir: &Ir, root: Op, calls: &CallGraph) -> Self {
        Self(solve_forward(&mut Transfer(ir), root, calls))
    }

    /// The range of `value`. `None` if its type is not tracked or it is never computed.
    pub fn range(&self, value: Value) -> Option<IntRange> {
        self.0.states.get(value)?.0
    }

    /// The constant that `value` always is.
    pub fn constant(&self, ir: &Ir, value: Value) -> Option<Attribute> {
        create_constant(ir, value.ty(ir), self.range(value)?)
    }

    /// The blocks that can execute, given the ranges of the branch conditions.
    pub fn reachability(&self) -> &Reachability {
        &self.0.reachability
    }
}

struct Transfer<'a>(&'a Ir);

impl Transfer<'_> {
    fn infer_state(&self, op: Op, value: Value, states: &ValueStates<RangeState>) -> RangeState {
        let ir = self.0;
        let Some(width) = tracked_width(ir, value.ty(ir)) else { return RangeState(None) };
        let operand_range =
            |operand| states.get(operand).map_or_else(|| self.unknown_state(operand).0, |state| state.0);
        let inferred = match op.interface::<dyn InferIntRange>(ir) {
            Some(interface) => interface.infer_range(ir, op, value, &operand_range),
            None if op.has_trait(ir, Trait::ConstantLike) => {
                value.constant(ir).and_then(|constant| attribute_range(ir, constant))
            }
            None => None,
        };
        // An op that is always poison has an empty range. Transfer functions can rely on ranges that are not empty.
        let valid = inferred.filter(|range| range.width() == width && !range.is_empty());
        RangeState(Some(valid.unwrap_or_else(|| IntRange::full(width))))
    }
}

impl SparseForwardAnalysis for Transfer<'_> {
    type State = RangeState;

    fn ir(&self) -> &Ir {
        self.0
    }

    fn unknown_state(&self, value: Value) -> RangeState {
        RangeState(tracked_width(self.0, value.ty(self.0)).map(IntRange::full))
    }

    fn transfer(&mut self, op: Op, states: &mut ForwardStates<RangeState>) {
        for result in op.results(self.0) {
            let state = self.infer_state(op, result, states.values());
            states.join(self.0, result, state);
        }
    }

    fn region_value_state(&self, op: Op, value: Value, states: &ValueStates<RangeState>) -> RangeState {
        self.infer_state(op, value, states)
    }

    fn constant(&self, value: Value, state: &RangeState) -> Option<Attribute> {
        create_constant(self.0, value.ty(self.0), state.0?)
    }
}

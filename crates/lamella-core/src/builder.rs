//! Making ops at an insertion point.

use std::ops::{Deref, DerefMut};

use crate::model::{DialectModel, FromOp, OpModel};
use crate::{Attribute, Block, InsertPoint, Ir, Location, Mapping, Op, OpState, Region, Type, Value, ValueList};

/// An [`Ir`] together with where new ops go and what location they get. It dereferences to the `Ir`.
///
/// Rewrite patterns get one too: their driver is a [`Listener`](crate::Listener) of the `Ir`.
pub struct Builder<'a> {
    ir: &'a mut Ir,
    /// Where new ops go. With `None` they stay detached.
    pub point: Option<InsertPoint>,
    /// The location that new ops get.
    pub location: Location,
}

impl<'a> Builder<'a> {
    /// A builder of detached ops at the unknown location.
    pub fn new(ir: &'a mut Ir) -> Self {
        Self { ir, point: None, location: Location::UNKNOWN }
    }

    /// A builder that inserts at `point`.
    pub fn at(ir: &'a mut Ir, point: InsertPoint, location: Location) -> Self {
        Self { ir, point: Some(point), location }
    }

    /// A builder that inserts before `op`, with its location.
    #[inline(always)]
    pub fn before(ir: &'a mut Ir, op: impl Into<Op>) -> Self {
        let op = op.into();
        Self { point: op.block(ir).map(|_| InsertPoint::Before(op)), location: op.location(ir), ir }
    }

    /// A builder for the same IR and location that inserts at `point`. This one keeps its own point.
    pub fn moved_to(&mut self, point: InsertPoint) -> Builder<'_> {
        Builder::at(self.ir, point, self.location)
    }

    /// Adds a block to `region`, and returns it with a builder for its end.
    pub fn enter_block(&mut self, region: Region, argument_types: &[Type]) -> (Block, Builder<'_>) {
        let block = self.ir.append_block(region, argument_types, self.location);
        (block, self.moved_to(InsertPoint::End(block)))
    }

    /// An empty state for the op that `model` defines, at this builder's location.
    #[inline]
    pub fn state(&mut self, model: &'static OpModel) -> OpState {
        let name = self.ir.name_of(model);
        OpState::new(self.ir, name, self.location)
    }

    /// Makes an op and inserts it.
    #[inline]
    pub fn create(&mut self, state: &mut OpState) -> Op {
        let op = self.ir.create_op(state);
        self.place(op)
    }

    /// Makes an op with inferred result types and inserts it. If inference fails the results have type `none`, for the
    /// verifier to report.
    #[inline]
    pub fn create_inferred(&mut self, state: &mut OpState) -> Op {
        let unknown = |_| state.name.model(self).results.iter().map(|_| Type::NONE).collect();
        state.result_types = state.infer_result_types(self).unwrap_or_else(unknown);
        self.create(state)
    }

    /// Makes an op with the name and properties of `op`, which has no regions, but other operands and result types.
    pub fn create_like(&mut self, op: impl Into<Op>, operands: &[Value], types: &[Type]) -> Op {
        let mut state = op.into().state(self);
        (state.location, state.operands, state.result_types) = (self.location, operands.into(), types.into());
        state.attributes.clear();
        self.create(&mut state)
    }

    /// Copies `op` and inserts the copy.
    pub fn clone_op(&mut self, op: impl Into<Op>, mapping: &mut Mapping) -> Op {
        let copy = self.ir.clone_op(op, mapping);
        self.place(copy)
    }

    #[inline]
    fn place(&mut self, op: Op) -> Op {
        if let Some(point) = self.point {
            self.ir.insert(op, point);
        }
        op
    }

    /// Makes the op that `dialect` uses for the constant `value` of type `ty`, if it has one.
    pub fn materialize_constant(&mut self, dialect: &DialectModel, value: Attribute, ty: Type) -> Option<Value> {
        dialect.materialize_constant.as_ref()?(self, value, ty)
    }

    /// [`Ir::replace_op`], keeping the insertion point valid.
    #[track_caller]
    pub fn replace_op(&mut self, op: impl Into<Op>, values: &[Value]) {
        let op = self.step_past(op.into());
        self.ir.replace_op(op, values);
    }

    /// Replaces the results of `op` with those of `new`, and erases it.
    #[track_caller]
    pub fn replace_with_op(&mut self, op: impl Into<Op>, new: impl Into<Op>) {
        self.replace_op(op, &new.into().results(self).to_list());
    }

    /// Replaces `op` with what `make` builds. It returns `Some(())`, as a pattern that has matched does.
    #[track_caller]
    pub fn rewrite<R: Replacement>(&mut self, op: impl Into<Op>, make: impl FnOnce(&mut Self) -> R) -> Option<()> {
        let values = make(self).into_values(self);
        self.replace_op(op, &values);
        Some(())
    }

    /// Replaces `op` with the ops of `block`, which is inside it: the block's terminator gives the results.
    #[track_caller]
    pub fn replace_with_block(&mut self, op: impl Into<Op>, block: Block, arguments: &[Value]) {
        let (op, terminator) = (op.into(), block.last_op(self).expect("the block has a terminator"));
        self.inline_block(block, InsertPoint::Before(op), arguments);
        self.replace_op(op, &terminator.operands(self).to_list());
        self.erase(terminator);
    }

    /// Says why a pattern does not match, for the trace of its driver, and returns `None` as that pattern must.
    ///
    /// `reason` is formatted only if the trace is on, so pass `format_args!`.
    #[inline]
    pub fn notify_match_failure<T>(&self, reason: impl std::fmt::Display) -> Option<T> {
        log::trace!(target: crate::model::PATTERN_TRACE, "    reason: {reason}");
        None
    }

    /// [`Self::notify_match_failure`] unless `condition` holds: `builder.require(rank == 1, "the rank is not 1")?`.
    #[inline]
    pub fn require(&self, condition: bool, reason: impl std::fmt::Display) -> Option<()> {
        if condition { Some(()) } else { self.notify_match_failure(reason) }
    }

    /// [`Ir::erase`], keeping the insertion point valid.
    pub fn erase(&mut self, op: impl Into<Op>) {
        let op = self.step_past(op.into());
        self.ir.erase(op);
    }

    fn step_past(&mut self, op: Op) -> Op {
        if self.point == Some(InsertPoint::Before(op)) {
            self.point = op.block(self).map(|_| InsertPoint::after(self, op));
        }
        op
    }
}

/// What can stand for the results of an op: a value, a list of them, or another op.
pub trait Replacement {
    /// The values.
    fn into_values(self, ir: &Ir) -> ValueList;
}

impl<T: FromOp> Replacement for T {
    fn into_values(self, ir: &Ir) -> ValueList {
        self.into().results(ir).to_list()
    }
}

impl Replacement for Value {
    fn into_values(self, _: &Ir) -> ValueList {
        [self].into()
    }
}

impl Replacement for ValueList {
    fn into_values(self, _: &Ir) -> ValueList {
        self
    }
}

impl Deref for Builder<'_> {
    type Target = Ir;

    #[inline]
    fn deref(&self) -> &Ir {
        self.ir
    }
}

impl DerefMut for Builder<'_> {
    #[inline]
    fn deref_mut(&mut self) -> &mut Ir {
        self.ir
    }
}

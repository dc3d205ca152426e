//! Folding: an op's own hook, then what its traits imply.

use smallvec::SmallVec;

use crate::interfaces::Cast;
use crate::model::Traits;
use crate::{Attribute, Builder, FoldResult, Folded, Ir, Op, Trait, Value, ValueList};

/// How often one op may be simplified in place before its folder is taken not to converge.
const MAX_FOLDS_IN_PLACE: usize = 64;

/// The traits that say what applying an op twice does.
const REPEATABLE: Traits = Traits::of(&[Trait::Idempotent, Trait::Involution]);

impl Ir {
    /// Folds a valid op, given the constants that its operands are. It may edit the op, but makes and erases none.
    #[inline]
    pub fn fold(&mut self, op: impl Into<Op>) -> Option<Folded> {
        let (op, mut constants) = (op.into(), [None; 4]);
        let operands = op.operands(self);
        let Some(constants) = constants.get_mut(..operands.len()) else { return self.fold_wide(op) };
        for (position, constant) in constants.iter_mut().enumerate() {
            *constant = operands.at(position).constant(self);
        }
        self.fold_with(op, constants)
    }

    #[inline(never)]
    fn fold_wide(&mut self, op: Op) -> Option<Folded> {
        self.fold_with(op, &op.constant_operands(self))
    }

    /// [`Ir::fold`], supposing that the operands are these constants.
    pub fn fold_with(&mut self, op: Op, constants: &[Option<Attribute>]) -> Option<Folded> {
        let name = op.name(self);
        let traits = name.traits(self);
        if traits.contains(Trait::ConstantLike) {
            return op.constant_value(self).map(Folded::from);
        }
        let hook = name.model(self).hooks.fold.clone();
        let (before, folded) = (self.edit_count(), hook.and_then(|fold| fold(self, op, constants)));
        // An op can be its own operand, in a graph region or in unreachable code.
        let is_own =
            |result: &FoldResult| matches!(result, FoldResult::Value(value) if value.defining_op(self) == Some(op));
        match folded {
            Some(Folded::Results(results)) if !results.iter().any(is_own) => Some(Folded::Results(results)),
            _ if self.edit_count() != before => {
                self.fold_by_traits(op, traits, &op.constant_operands(self)).or(Some(Folded::InPlace))
            }
            _ => self.fold_by_traits(op, traits, constants),
        }
    }

    #[inline(always)]
    fn fold_by_traits(&mut self, op: Op, traits: Traits, constants: &[Option<Attribute>]) -> Option<Folded> {
        if traits.contains(Trait::Commutative) && !constants.is_sorted_by_key(Option::is_some) {
            self.put_constants_last(op, constants);
            Some(Folded::InPlace)
        } else if traits.intersects(REPEATABLE) || constants.len() == 1 {
            self.fold_to_operand(op, traits).map(Folded::from)
        } else {
            None
        }
    }

    #[inline(never)]
    fn put_constants_last(&mut self, op: Op, constants: &[Option<Attribute>]) {
        let mut operands: SmallVec<_, 4> = op.operands(self).zip(constants).collect();
        operands.sort_by_key(|(_, constant)| constant.is_some());
        for (position, (operand, _)) in operands.into_iter().enumerate() {
            self.set_operand(op, position, operand);
        }
    }

    /// What a repeated op, or a cast to the same type, comes to.
    #[inline(never)]
    fn fold_to_operand(&self, op: Op, traits: Traits) -> Option<Value> {
        let (first, result) = (op.operands(self).next()?, op.results(self).next()?);
        let folded = if traits.intersects(REPEATABLE) {
            let inner = first.defining_op(self).filter(|inner| inner.name(self) == op.name(self));
            match op.operands(self).get(1) {
                Some(second) => (first == second).then_some(first)?,
                None if traits.contains(Trait::Idempotent) => inner.map(|_| first)?,
                None => inner?.operands(self).next()?,
            }
        } else {
            op.interface::<dyn Cast>(self).map(|_| first)?
        };
        (folded != result && folded.ty(self) == result.ty(self)).then_some(folded)
    }
}

impl Builder<'_> {
    /// Makes ops for the constants among `results`, which `op` folded to. If its dialect cannot, nothing is made.
    pub fn materialize_folded(&mut self, op: Op, results: &[FoldResult]) -> Option<ValueList> {
        let mut values = ValueList::new();
        for (position, &result) in results.iter().enumerate() {
            let value = match result {
                FoldResult::Value(value) => Some(value),
                FoldResult::Constant(constant) => op.name(self).dialect(self).and_then(|dialect| {
                    let ty = op.results(self).get(position)?.ty(self);
                    self.materialize_constant(&dialect, constant, ty)
                }),
            };
            let Some(value) = value else {
                for (made, _) in values.iter().zip(results).filter(|(_, from)| matches!(from, FoldResult::Constant(_)))
                {
                    made.defining_op(self).into_iter().for_each(|made| self.erase(made));
                }
                return None;
            };
            values.push(value);
        }
        Some(values)
    }

    /// Folds an op that was just made, and returns what stands for its results. If that is not the op, it is erased.
    pub fn fold_results(&mut self, op: impl Into<Op>) -> ValueList {
        let op = op.into();
        let mut folds = std::iter::repeat_with(|| self.fold(op)).take(MAX_FOLDS_IN_PLACE);
        if let Some(Some(Folded::Results(results))) = folds.find(|folded| *folded != Some(Folded::InPlace))
            && !op.has_trait(self, Trait::ConstantLike)
            && results.len() == op.results(self).len()
            && let Some(values) = Builder::before(self, op).materialize_folded(op, &results)
        {
            self.replace_op(op, &values);
            return values;
        }
        op.results(self).to_list()
    }

    /// Makes an op of one result with `create`, folds it, and returns what stands for the result.
    ///
    /// ```
    /// # use lamella_core::builtin::UnrealizedConversionCastOp;
    /// # use lamella_core::{Builder, Type, Value};
    /// fn cast(builder: &mut Builder<'_>, value: Value, ty: Type) -> Value {
    ///     builder.create_or_fold(|builder| UnrealizedConversionCastOp::create(builder, &[ty], &[value]))
    /// }
    /// ```
    pub fn create_or_fold<T: Into<Op>>(&mut self, create: impl FnOnce(&mut Self) -> T) -> Value {
        let op = create(self);
        self.fold_results(op)[0]
    }
}

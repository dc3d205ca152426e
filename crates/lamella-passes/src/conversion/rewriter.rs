//! What a pattern works with, and what it returns.

use std::cell::RefCell;
use std::ops::{Deref, DerefMut};

use lamella_core::builtin::UnrealizedConversionCastOp;
use lamella_core::{
    Block, Builder, Identifier, InsertPoint, Ir, Op, SymbolTables, Trait, Type, TypeList, Value, ValueList,
};
use rustc_hash::FxHashMap;

use super::TypeConverter;

/// What a pattern has done with its op.
pub enum Outcome {
    /// These values take the place of its results, and it is erased. Their types may be the converted ones.
    Replaced(ValueList),
    /// [`Outcome::Replaced`] with a list of values for each result, as [`Rewriter::expand_type`] gives their types.
    Expanded(Vec<ValueList>),
    /// It was changed in place, or the pattern has erased it.
    Updated,
}

impl From<ValueList> for Outcome {
    fn from(values: ValueList) -> Self {
        Self::Replaced(values)
    }
}

impl From<Value> for Outcome {
    fn from(value: Value) -> Self {
        Self::Replaced([value][..].into())
    }
}

/// For an op without results.
impl From<()> for Outcome {
    fn from((): ()) -> Self {
        Self::Replaced(ValueList::new())
    }
}

/// A builder that also converts types and values.
pub struct Rewriter<'a> {
    pub(super) builder: Builder<'a>,
    pub(super) types: &'a TypeConverter,
    pub(super) converted: &'a RefCell<FxHashMap<Type, Option<Type>>>,
    pub(super) root: Op,
    pub(super) symbols: &'a mut SymbolTables,
    pub(super) materializations: &'a mut Vec<Op>,
}

/// `value`, or what it was cast from, whichever has the type `ty`.
pub(super) fn source_of_type(ir: &Ir, value: Value, ty: Type) -> Option<Value> {
    let input = |value: &Value| {
        let cast = value.defined_by::<UnrealizedConversionCastOp>(ir)?;
        (cast.operands(ir).len() == 1 && cast.results(ir).len() == 1).then(|| cast.operand(ir, 0))
    };
    std::iter::successors(Some(value), input).take(4).find(|source| source.ty(ir) == ty)
}

/// The values that a cast has combined into `value`, if they have these `types`.
pub(super) fn components(ir: &Ir, value: Value, types: &[Type]) -> Option<ValueList> {
    let cast = value.defined_by::<UnrealizedConversionCastOp>(ir).filter(|cast| cast.results(ir).len() == 1)?;
    cast.operands(ir).types().eq(types.iter().copied()).then(|| cast.operands(ir).to_list())
}

/// Conversions of one type to any number of types. Only `unrealized_conversion_cast` materializes them.
impl Rewriter<'_> {
    /// What the conversion makes of types.
    pub fn type_converter(&self) -> &TypeConverter {
        self.types
    }

    /// The types that `ty` becomes.
    pub fn expand_type(&self, ty: Type) -> Option<TypeList> {
        self.types.expand(self, ty)
    }

    /// The values that `value` becomes.
    pub fn expand(&mut self, value: Value) -> Option<ValueList> {
        let types = self.expand_type(value.ty(self))?;
        Some(match types[..] {
            [] => ValueList::new(),
            [ty] => [self.cast(value, ty)].into(),
            _ => components(self, value, &types).unwrap_or_else(|| {
                let cast = UnrealizedConversionCastOp::create(&mut self.builder, &types, &[value]);
                self.materializations.push(*cast);
                cast.results(self).to_list()
            }),
        })
    }

    /// The values that all operands of `op` become, in order.
    pub fn expand_operands(&mut self, op: impl Into<Op>) -> Option<ValueList> {
        let mut values = ValueList::new();
        for operand in op.into().operands(self).to_list() {
            values.extend(self.expand(operand)?);
        }
        Some(values)
    }

    /// Replaces each argument of `block` with one for each type that its own becomes, if all can be converted.
    pub fn expand_arguments(&mut self, block: Block) -> Option<()> {
        let arguments = block.arguments(self).to_list();
        let expansions: Vec<_> =
            arguments.iter().map(|argument| self.expand_type(argument.ty(self))).collect::<Option<_>>()?;
        let outer_point = self.builder.point.replace(InsertPoint::start(&self.builder, block));
        for (&argument, types) in arguments.iter().zip(expansions) {
            let location = argument.location(self);
            let values: ValueList = types.into_iter().map(|ty| self.add_argument(block, ty, location)).collect();
            let combined = self.combine(&values, argument.ty(self));
            self.replace_all_uses(argument, combined);
        }
        self.builder.point = outer_point;
        self.erase_arguments(block, |index| index < arguments.len());
        Some(())
    }

    /// The value of type `ty` that `values` stand for.
    fn combine(&mut self, values: &[Value], ty: Type) -> Value {
        if let [value] = *values {
            return self.cast(value, ty);
        }
        let cast = UnrealizedConversionCastOp::create(&mut self.builder, &[ty], values);
        self.materializations.push(*cast);
        cast.result(self, 0)
    }
}

impl Rewriter<'_> {
    /// What `ty` becomes.
    pub fn convert_type(&self, ty: Type) -> Option<Type> {
        *self.converted.borrow_mut().entry(ty).or_insert_with(|| self.types.convert(self, ty))
    }

    /// What the type of `value` becomes.
    pub fn type_for(&self, value: Value) -> Option<Type> {
        self.convert_type(value.ty(self))
    }

    /// `value` with its converted type.
    pub fn convert(&mut self, value: Value) -> Option<Value> {
        self.type_for(value).map(|ty| self.cast(value, ty))
    }

    /// The operands of `op` with their converted types.
    pub fn operands(&mut self, op: impl Into<Op>) -> Option<ValueList> {
        op.into().operands(self).to_list().into_iter().map(|operand| self.convert(operand)).collect()
    }

    /// `value` with the type `ty`, materialized if need be.
    pub fn cast(&mut self, value: Value, ty: Type) -> Value {
        source_of_type(self, value, ty).unwrap_or_else(|| {
            let cast = self.types.materialize(&mut self.builder, value, ty);
            self.materializations.extend(cast.defining_op(&self.builder));
            cast
        })
    }

    /// Changes the type of a result or argument. Its users get a materialization of the old type.
    pub fn retype(&mut self, value: Value, ty: Type) {
        let (old, uses) = (value.ty(self), value.uses(self).collect::<Vec<_>>());
        self.set_type(value, ty);
        let Some(block) = value.block(self).filter(|_| old != ty && !uses.is_empty()) else { return };
        let point =
            value.defining_op(self).map_or_else(|| InsertPoint::start(self, block), |op| InsertPoint::after(self, op));
        let cast = self.types.materialize(&mut self.builder.moved_to(point), value, old);
        self.materializations.extend(cast.defining_op(&self.builder));
        uses.into_iter().for_each(|found| self.set_operand(found.op, found.position, cast));
    }

    /// Converts the types of the arguments of `block`, if all can be. Branches to it are left to their own patterns.
    pub fn convert_arguments(&mut self, block: Block) -> Option<()> {
        let types: TypeList = block.arguments(self).map(|value| self.type_for(value)).collect::<Option<_>>()?;
        block.arguments(self).to_list().into_iter().zip(types).for_each(|(argument, ty)| self.retype(argument, ty));
        Some(())
    }

    /// The symbol `name` of the table around `user`. If there is none, `define` makes it at the start of that table.
    ///
    /// This gives `None` if the table lies outside the op that is being converted, and so is not ours to touch.
    pub fn symbol(
        &mut self,
        user: impl Into<Op>,
        name: &str,
        define: impl FnOnce(&mut Builder<'_>) -> Op,
    ) -> Option<Op> {
        let table = user
            .into()
            .ancestors(self)
            .find(|outer| outer.has_trait(self, Trait::SymbolTable))
            .filter(|&table| self.root.contains(self, table))?;
        let (name, block) = (Identifier::new(self, name), table.region(self, 0).entry(self)?);
        let symbols = self.symbols.table(&self.builder, table);
        symbols.lookup(&self.builder, name).or_else(|| {
            let start = InsertPoint::start(&self.builder, block);
            let symbol = define(&mut self.builder.moved_to(start));
            symbols.insert(&mut self.builder, symbol).ok().map(|_| symbol)
        })
    }

    pub(super) fn finish(&mut self, op: Op, outcome: Outcome) {
        if matches!(outcome, Outcome::Updated) {
            return;
        }
        self.point = Some(InsertPoint::Before(op));
        let types = op.results(self).type_list();
        let values: ValueList = match outcome {
            Outcome::Replaced(values) => {
                values.into_iter().zip(types).map(|(value, ty)| self.cast(value, ty)).collect()
            }
            Outcome::Expanded(lists) => lists.iter().zip(types).map(|(values, ty)| self.combine(values, ty)).collect(),
            Outcome::Updated => unreachable!("it was handled above"),
        };
        let replacement =
            op.symbol_name(self).and_then(|name| op.previous(self).filter(|new| new.symbol_name(self) == Some(name)));
        self.replace_op(op, &values);
        if let Some((replacement, table)) =
            replacement.and_then(|replacement| Some((replacement, replacement.parent(self)?)))
        {
            _ = self.symbols.table(&self.builder, table).insert(&mut self.builder, replacement);
        }
    }
}

impl<'a> Deref for Rewriter<'a> {
    type Target = Builder<'a>;

    fn deref(&self) -> &Builder<'a> {
        &self.builder
    }
}

impl DerefMut for Rewriter<'_> {
    fn deref_mut(&mut self) -> &mut Self::Target {
        &mut self.builder
    }
}

//! The type solver that verifying, parsing and inferring share.

use smallvec::SmallVec;

use super::{Arity, InferenceError, OpModel, Presence, Trait, TypeRule};
use crate::{Attribute, Context, Ir, OpState, Type, TypeList};

/// What is known so far about the type variables of one op.
pub struct TypeBindings<'a> {
    model: &'a OpModel,
    types: SmallVec<Option<Type>, 4>,
}

impl<'a> TypeBindings<'a> {
    /// Nothing is known yet.
    #[inline]
    pub fn new(model: &'a OpModel) -> Self {
        Self { model, types: crate::support::nones(model.variables.len()) }
    }

    /// Learns from a value of type `ty` that follows `rule`. The first type seen for a variable stays.
    #[inline]
    pub fn learn(&mut self, rule: &TypeRule, ty: Type) {
        if let TypeRule::Variable(variable) = *rule {
            self.types[variable].get_or_insert(ty);
        }
    }

    /// Learns from the types of the op's properties.
    #[inline]
    pub fn learn_properties(&mut self, cx: &Context, property: impl Fn(usize) -> Option<Attribute>) {
        for (slot, definition) in self.model.properties.iter().enumerate() {
            if let Some(variable) = definition.variable {
                self.types[variable] = self.types[variable].or_else(|| property(slot)?.ty(cx));
            }
        }
    }

    /// The type of the variable at `position`, if it is known.
    #[inline]
    pub fn variable(&self, position: usize) -> Option<Type> {
        self.types[position].or_else(|| self.model.variables[position].constraint.only_type())
    }

    #[inline]
    fn result_type(&self, cx: &Context, group: &super::ValueGroup) -> Result<Type, InferenceError> {
        self.solve(cx, &group.rule)
            .filter(|_| group.arity == Arity::Single)
            .ok_or_else(|| InferenceError::Undetermined { result: group.name.to_string() })
    }

    /// The one type that `rule` allows, if that is known.
    #[inline]
    pub fn solve(&self, cx: &Context, rule: &TypeRule) -> Option<Type> {
        match rule {
            TypeRule::Free(constraint) => constraint.only_type(),
            TypeRule::Variable(variable) => self.variable(*variable),
            TypeRule::Derived(variable, derivation) => (derivation.derive)(cx, self.variable(*variable)?),
        }
    }
}

impl OpModel {
    /// Whether `rule` allows one type, given the variables for which `is_known` holds.
    pub fn determines(&self, rule: &TypeRule, is_known: impl Fn(usize) -> bool) -> bool {
        match *rule {
            TypeRule::Free(ref constraint) => constraint.only_type().is_some(),
            TypeRule::Variable(variable) | TypeRule::Derived(variable, _) => {
                self.variables[variable].constraint.only_type().is_some() || is_known(variable)
            }
        }
    }

    /// Whether a required property has the type of `variable`.
    pub fn property_binds(&self, variable: usize) -> bool {
        self.properties
            .iter()
            .any(|property| property.variable == Some(variable) && property.presence == Presence::Required)
    }

    /// Whether it has results whose types follow from its operands and properties.
    pub fn can_infer_results(&self) -> bool {
        let operand_binds = |variable| {
            let mut required = self.operands.iter().filter(|group| group.arity == Arity::Single);
            required.any(|group| matches!(group.rule, TypeRule::Variable(other) if other == variable))
        };
        let is_known = |variable| operand_binds(variable) || self.property_binds(variable);
        self.hooks.infer.is_some()
            || !self.results.is_empty()
                && self
                    .results
                    .iter()
                    .all(|group| group.arity == Arity::Single && self.determines(&group.rule, is_known))
    }

    /// Whether builders leave out its result types.
    pub fn builders_infer_results(&self) -> bool {
        self.can_infer_results() && !self.traits.contains(Trait::ExplicitResults)
    }
}

impl OpState {
    /// The result types that the model gives an op with these operands and properties, or why there are none.
    #[inline]
    pub fn infer_result_types(&self, ir: &Ir) -> Result<TypeList, InferenceError> {
        let model = self.name.model(ir);
        if let Some(infer) = &model.hooks.infer {
            return infer(ir, self).map_err(|reason| InferenceError::Rejected { reason });
        }
        // The commonest rule of all needs no solving.
        if let ([result], [first, ..], Some(operand)) = (&*model.results, &*model.operands, self.operands.first())
            && (result.arity, first.arity) == (Arity::Single, Arity::Single)
            && matches!((&result.rule, &first.rule), (TypeRule::Variable(a), TypeRule::Variable(b)) if a == b)
        {
            return Ok([operand.ty(ir)].into());
        }
        self.solve_result_types(ir, model)
    }

    fn solve_result_types(&self, ir: &Ir, model: &OpModel) -> Result<TypeList, InferenceError> {
        let (bindings, mut types) = (self.bindings(ir, model), TypeList::new());
        for group in model.results.iter() {
            types.push(bindings.result_type(ir, group)?);
        }
        Ok(types)
    }

    /// The type of the one result in `group`, where the other results may not follow from the operands.
    pub fn infer_result_type(&self, ir: &Ir, group: usize) -> Result<Type, InferenceError> {
        let model = self.name.model(ir);
        match &model.hooks.infer {
            Some(_) => self.infer_result_types(ir)?.get(group).copied().ok_or(InferenceError::TooFewTypes),
            None => self.bindings(ir, model).result_type(ir, &model.results[group]),
        }
    }

    #[inline]
    fn bindings<'m>(&self, ir: &Ir, model: &'m OpModel) -> TypeBindings<'m> {
        let mut bindings = TypeBindings::new(model);
        for (position, group) in model.operands.iter().enumerate() {
            if matches!(group.rule, TypeRule::Variable(variable) if bindings.types[variable].is_none())
                && let Some(operand) = self.operand_group(ir, position).first()
            {
                bindings.learn(&group.rule, operand.ty(ir));
            }
        }
        bindings.learn_properties(ir, |slot| *self.properties.get(slot)?);
        bindings
    }
}

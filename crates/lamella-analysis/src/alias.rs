//! Local alias analysis: whether two values of one function can refer to the same memory.
//!
//! It follows views, block arguments and region branch results to the underlying objects, and does not follow calls.

use lamella_core::interfaces::{Cast, Effect, EffectKind};
use lamella_core::{Ir, Op, Trait, Value, ValueDef, ValueList};

use crate::control_flow::incoming_values;

/// How many values a search for underlying objects visits before the result is [`AliasResult::MayAlias`].
const MAX_SEARCH_SIZE: usize = 64;

/// The relation between the memory that two values refer to.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum AliasResult {
    /// It never overlaps.
    NoAlias,
    /// It may overlap.
    MayAlias,
    /// It is the same.
    MustAlias,
}

/// What an op may do to the memory that a value refers to.
#[derive(Clone, Copy, PartialEq, Eq, Default, Debug)]
pub struct ModRef {
    /// It may write or free the memory.
    pub may_modify: bool,
    /// It may read the memory.
    pub may_reference: bool,
}

/// Whether `value` is the result of an allocation.
pub fn is_allocation(ir: &Ir, value: Value) -> bool {
    let effects = value.defining_op(ir).and_then(|op| op.own_effects(ir));
    effects.is_some_and(|effects| effects.contains(&Effect { kind: EffectKind::Allocate, value: Some(value) }))
}

/// The values that `value` can be, or be a view of. `None` if the search reaches its size limit.
pub fn find_underlying_objects(ir: &Ir, value: Value) -> Option<ValueList> {
    let mut objects = ValueList::new();
    let mut visited = vec![value];
    let mut next_index = 0;
    while let Some(&current) = visited.get(next_index) {
        next_index += 1;
        let view_source = current.view_source(ir).map(|source| ValueList::from_iter([source]));
        let Some(sources) = view_source.or_else(|| incoming_values(ir, current)) else {
            objects.push(current);
            continue;
        };
        for source in sources {
            if !visited.contains(&source) {
                visited.push(source);
            }
            if visited.len() > MAX_SEARCH_SIZE {
                return None;
            }
        }
    }
    Some(objects)
}

/// The source of a chain of casts that are views, and so refer to exactly the same memory.
fn strip_casts(ir: &Ir, value: Value) -> Value {
    let cast_source = |value: &Value| value.defining_op(ir)?.interface::<dyn Cast>(ir).and(value.view_source(ir));
    std::iter::successors(Some(value), cast_source).take(MAX_SEARCH_SIZE).last().unwrap_or(value)
}

/// Whether `allocation` is new memory, which the different underlying object `other` cannot refer to.
fn is_distinct_allocation(ir: &Ir, allocation: Value, other: Value) -> bool {
    is_allocation(ir, allocation)
        && match other.def(ir) {
            ValueDef::Result(op, _) => op.has_trait(ir, Trait::ConstantLike) || is_allocation(ir, other),
            ValueDef::Argument(block, _) => {
                let body = block.parent_op(ir).and_then(|parent| parent.callable_body(ir));
                body.is_some_and(|body| {
                    body.entry(ir) == Some(block) && allocation.region(ir).is_some_and(|inner| body.contains(ir, inner))
                })
            }
            ValueDef::Placeholder => false,
        }
}

/// How the memory of `lhs` relates to that of `rhs`, at a point where both are defined.
pub fn query_alias(ir: &Ir, lhs: Value, rhs: Value) -> AliasResult {
    if strip_casts(ir, lhs) == strip_casts(ir, rhs) {
        return AliasResult::MustAlias;
    }
    let (Some(lhs), Some(rhs)) = (find_underlying_objects(ir, lhs), find_underlying_objects(ir, rhs)) else {
        return AliasResult::MayAlias;
    };
    let are_distinct = |a, b| a != b && (is_distinct_allocation(ir, a, b) || is_distinct_allocation(ir, b, a));
    if lhs.iter().all(|&a| rhs.iter().all(|&b| are_distinct(a, b))) {
        AliasResult::NoAlias
    } else {
        AliasResult::MayAlias
    }
}

/// What `op` and the ops inside it may do to the memory of `location`.
pub fn query_mod_ref(ir: &Ir, op: Op, location: Value) -> ModRef {
    let Some(effects) = op.effects(ir) else { return ModRef { may_modify: true, may_reference: true } };
    let mut result = ModRef::default();
    for effect in effects {
        let flag = match effect.kind {
            EffectKind::Read => &mut result.may_reference,
            EffectKind::Write | EffectKind::Free => &mut result.may_modify,
            EffectKind::Allocate => continue,
        };
        *flag = *flag || effect.value.is_none_or(|value| query_alias(ir, value, location) != AliasResult::NoAlias);
    }
    result
}

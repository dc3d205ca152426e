//! What ops do to memory.

use smallvec::SmallVec;

use crate::model::{EffectTarget, Interface, Traits};
use crate::{Ir, Op, Trait, Value, Walk, WalkOrder};

/// What an op does to memory.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum EffectKind {
    /// Reads it.
    Read,
    /// Changes it.
    Write,
    /// Allocates it.
    Allocate,
    /// Frees it.
    Free,
}

/// One effect of one op.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub struct Effect {
    /// What it does.
    pub kind: EffectKind,
    /// The value that refers to the memory, if that is known.
    pub value: Option<Value>,
}

/// A short list of effects.
pub type Effects = SmallVec<Effect, 4>;

/// For an op whose effects depend on its types or properties. They add to those that its model declares.
pub trait MemoryEffects: Send + Sync {
    /// Appends the effects of `op` itself to `effects`, without those of the ops inside it.
    fn collect(&self, ir: &Ir, op: Op, effects: &mut Effects);
}

impl<F: Fn(&Ir, Op, &mut Effects) + Send + Sync> MemoryEffects for F {
    fn collect(&self, ir: &Ir, op: Op, effects: &mut Effects) {
        self(ir, op, effects);
    }
}

impl Interface for dyn MemoryEffects {}

impl Op {
    /// The effects of the op itself, without those of the ops inside it. `None` means that it may do anything.
    pub fn own_effects(self, ir: &Ir) -> Option<Effects> {
        const COMPLETE: Traits = Traits::of(&[Trait::NoMemoryEffect, Trait::RecursiveMemoryEffects]);
        let (declared, hook) = (&self.model(ir).effects, self.interface::<dyn MemoryEffects>(ir));
        let mut effects = Effects::new();
        for effect in declared.iter() {
            let on = |value| Effect { kind: effect.kind, value };
            match effect.target {
                EffectTarget::Anything => effects.push(on(None)),
                EffectTarget::Operands(group) => effects.extend(self.operand_group(ir, group).map(Some).map(on)),
                EffectTarget::Results(group) => effects.extend(self.result_group(ir, group).map(Some).map(on)),
            }
        }
        if let Some(hook) = &hook {
            hook.collect(ir, self, &mut effects);
        }
        (hook.is_some() || !declared.is_empty() || self.name(ir).traits(ir).intersects(COMPLETE)).then_some(effects)
    }

    /// Whether the effects of this op are known, and `test` accepts those of it and of each op that it runs.
    #[inline]
    pub fn effects_satisfy(self, ir: &Ir, mut test: impl FnMut(Self, &[Effect]) -> bool) -> bool {
        self.walk(ir, WalkOrder::Pre, |op| {
            let traits = op.name(ir).traits(ir);
            let is_accepted =
                traits.contains(Trait::NoMemoryEffect) || op.own_effects(ir).is_some_and(|effects| test(op, &effects));
            match is_accepted {
                false => Walk::Interrupt,
                true if traits.contains(Trait::RecursiveMemoryEffects) => Walk::Advance,
                true => Walk::Skip,
            }
        })
    }

    /// The effects of this op and of the ops that it runs. `None` means that it may do anything.
    pub fn effects(self, ir: &Ir) -> Option<Effects> {
        let mut all = Effects::new();
        let is_known = self.effects_satisfy(ir, |_, effects| {
            all.extend_from_slice_copy(effects);
            true
        });
        is_known.then_some(all)
    }

    /// Whether it may have an effect of this kind.
    pub fn might_have_effect(self, ir: &Ir, kind: EffectKind) -> bool {
        !self.effects_satisfy(ir, |_, effects| effects.iter().all(|effect| effect.kind != kind))
    }

    /// Whether the op itself has known effects, all of this kind.
    pub fn has_only_effect(self, ir: &Ir, kind: EffectKind) -> bool {
        self.own_effects(ir).is_some_and(|all| !all.is_empty() && all.iter().all(|effect| effect.kind == kind))
    }

    /// Whether it is known to leave memory alone.
    #[inline]
    pub fn is_memory_effect_free(self, ir: &Ir) -> bool {
        self.effects_satisfy(ir, |_, effects| effects.is_empty())
    }

    /// Whether it leaves memory alone and is speculatable, so that it can go wherever its operands are defined.
    pub fn is_pure(self, ir: &Ir) -> bool {
        self.is_memory_effect_free(ir) && self.is_speculatable(ir)
    }

    /// Whether it could be erased if its results were unused: it only reads, or touches what it allocates.
    pub fn would_be_trivially_dead(self, ir: &Ir) -> bool {
        let is_harmless = |op: Self, effects: &[Effect]| {
            let allocates = |value: Value| {
                value.defining_op(ir) == Some(op)
                    && effects.contains(&Effect { kind: EffectKind::Allocate, value: Some(value) })
            };
            effects.iter().all(|effect| effect.kind == EffectKind::Read || effect.value.is_some_and(allocates))
        };
        !self.name(ir).traits(ir).intersects(Traits::of(&[Trait::Terminator, Trait::Symbol]))
            && self.effects_satisfy(ir, is_harmless)
    }

    /// Whether it can be erased.
    #[inline]
    pub fn is_trivially_dead(self, ir: &Ir) -> bool {
        self.is_unused(ir) && self.would_be_trivially_dead(ir)
    }
}

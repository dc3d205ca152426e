//! How ops, types, attributes and dialects hold their implementations of interfaces.

use std::any::{Any, TypeId};
use std::sync::{Arc, OnceLock};

use crate::support::Shared;
use crate::{Ir, Op, Result};

/// Something that an op, a type, an attribute or a dialect can implement, and that is found by its Rust type.
///
/// Most interfaces are traits, and this is implemented for their `dyn` type. A struct serves for an interface that is
/// only data, and a unit struct for an op trait that [`Trait`](super::Trait) lacks.
///
/// ```
/// use lamella_core::model::Interface;
/// use lamella_core::{Ir, Op, Result, ensure};
///
/// trait Cost: Send + Sync {
///     fn cycle_count(&self, _: &Ir, _: Op) -> u32 {
///         1
///     }
/// }
///
/// impl Interface for dyn Cost {
///     fn verify(&self, ir: &Ir, op: Op) -> Result {
///         ensure!(ir, op, self.cycle_count(ir, op) > 0, "must take at least one cycle");
///         Ok(())
///     }
/// }
///
/// fn total_cycle_count(ir: &Ir, root: Op) -> u32 {
///     root.pre_order(ir).filter_map(|op| Some(op.interface::<dyn Cost>(ir)?.cycle_count(ir, op))).sum()
/// }
/// ```
pub trait Interface: Send + Sync + 'static {
    /// Checks an op that matches its signature and traits, before its own `verify` hook.
    fn verify(&self, _ir: &Ir, _op: Op) -> Result {
        Ok(())
    }

    /// Checks an op after its own hooks have passed, and the ops inside it are known to be valid.
    fn verify_regions(&self, _ir: &Ir, _op: Op) -> Result {
        Ok(())
    }
}

/// A `Shared<I>` whose interface `I` is not known at compile time.
trait ErasedInterface: Any + Send + Sync {
    fn verify(&self, ir: &Ir, op: Op) -> Result;
    fn verify_regions(&self, ir: &Ir, op: Op) -> Result;
}

impl<I: Interface + ?Sized> ErasedInterface for Shared<I> {
    fn verify(&self, ir: &Ir, op: Op) -> Result {
        I::verify(self, ir, op)
    }

    fn verify_regions(&self, ir: &Ir, op: Op) -> Result {
        I::verify_regions(self, ir, op)
    }
}

/// An implementation of some [`Interface`]. [`implementations!`](crate::implementations) makes constant ones.
#[derive(Clone)]
pub struct Implementation {
    /// Stored, so that a search makes no virtual call for the entries that do not match.
    interface_id: TypeId,
    object: Shared<dyn ErasedInterface>,
}

impl Implementation {
    #[doc(hidden)]
    pub const fn from_static<I: Interface + ?Sized>(object: &'static Shared<I>) -> Self {
        Self { interface_id: TypeId::of::<I>(), object: Shared::Static(object) }
    }

    /// An implementation made at run time: `Implementation::new::<dyn Cost>(Arc::new(Slow))`.
    pub fn new<I: Interface + ?Sized>(object: Arc<I>) -> Self {
        Self { interface_id: TypeId::of::<I>(), object: Shared::Owned(Arc::new(Shared::Owned(object))) }
    }

    /// The implementation, if it is of the interface `I`.
    #[inline]
    pub fn downcast<I: Interface + ?Sized>(&self) -> Option<Shared<I>> {
        if self.interface_id != TypeId::of::<I>() {
            return None;
        }
        <dyn Any>::downcast_ref(&*self.object).cloned()
    }

    pub(crate) fn verify(&self, ir: &Ir, op: Op) -> Result {
        (*self.object).verify(ir, op)
    }

    pub(crate) fn verify_regions(&self, ir: &Ir, op: Op) -> Result {
        (*self.object).verify_regions(ir, op)
    }
}

/// The implementations that one context has added to those of a model.
#[derive(Default)]
pub(super) struct AttachedInterfaces(OnceLock<Box<boxcar::Vec<Implementation>>>);

impl AttachedInterfaces {
    pub const fn new() -> Self {
        Self(OnceLock::new())
    }

    pub fn push(&self, implementation: Implementation) {
        self.0.get_or_init(Box::default).push(implementation);
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.0.get().is_none()
    }

    pub fn iter(&self) -> impl Iterator<Item = &Implementation> {
        self.0.get().into_iter().flat_map(|attached| attached.iter().map(|(_, implementation)| implementation))
    }

    /// The implementation of `I` among `own`, or else among these.
    #[inline]
    pub fn find<I: Interface + ?Sized>(&self, own: &[Implementation]) -> Option<Shared<I>> {
        let find_attached = || self.0.get()?.iter().find_map(|(_, implementation)| implementation.downcast());
        own.iter().find_map(Implementation::downcast).or_else(find_attached)
    }
}

/// Interfaces for a definition of another crate. See [`DialectRegistry::extend_with`](super::DialectRegistry).
pub struct Extension {
    /// The full name of an op, or of a type or attribute after its `!` or `#`: `arith.addi`, `!llvm.ptr`.
    pub target: &'static str,
    /// What it gets. An interface that its own model has takes precedence.
    pub interfaces: &'static [Implementation],
}

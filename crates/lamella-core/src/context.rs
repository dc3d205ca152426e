//! The context: everything that pieces of IR share.

use std::any::Any;
use std::ops::Deref;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};

use crate::affine::{AffineExprNode, AffineMapData, IntegerSetData};
use crate::attributes::{AttributeData, Resources};
use crate::diagnostics::Handlers;
use crate::identifier::IdentifierData;
use crate::location::Locations;
use crate::model::{DialectRegistry, Dialects, Names};
use crate::support::Interner;
use crate::types::TypeData;

/// Owns the interned types, attributes and locations, and knows the dialects.
///
/// A context is thread-safe, and a clone is another reference to the same one. Ops live apart from it, in an
/// [`Ir`](crate::Ir), which dereferences to its context: wherever a `&Context` is wanted, a `&Ir` will do.
#[derive(Clone)]
pub struct Context(Arc<ContextData>);

/// What a [`Context`] points to.
#[derive(Default)]
pub struct ContextData {
    pub(crate) identifiers: Interner<IdentifierData>,
    pub(crate) types: Interner<TypeData>,
    pub(crate) attributes: Interner<AttributeData>,
    pub(crate) locations: Locations,
    pub(crate) affine_exprs: Interner<AffineExprNode>,
    pub(crate) affine_maps: Interner<AffineMapData>,
    pub(crate) integer_sets: Interner<IntegerSetData>,
    pub(crate) resources: Resources,
    pub(crate) distinct_count: AtomicU64,
    pub(crate) dialects: Dialects,
    pub(crate) names: Names,
    pub(crate) handlers: Handlers,
    dialect_states: boxcar::Vec<Box<dyn Any + Send + Sync>>,
    allows_unregistered_dialects: AtomicBool,
    is_serial: AtomicBool,
}

impl Context {
    /// A context that knows only the `builtin` dialect.
    pub fn new() -> Self {
        Self::with_dialects(&DialectRegistry::new())
    }

    /// A context that loads each dialect of `registry` when it first meets it.
    pub fn with_dialects(registry: &DialectRegistry) -> Self {
        let cx = Self(Arc::default());
        crate::types::intern_constants(&cx);
        crate::attributes::intern_constants(&cx);
        crate::location::intern_constants(&cx);
        cx.append_dialects(DialectRegistry::new().insert(&crate::builtin::DIALECT));
        cx.append_dialects(registry);
        cx.load_dialect("builtin");
        cx
    }

    /// Whether ops, types and attributes of unknown dialects are accepted. Off by default.
    pub fn allows_unregistered_dialects(&self) -> bool {
        self.0.allows_unregistered_dialects.load(Ordering::Relaxed)
    }

    /// Accepts or refuses ops, types and attributes of unknown dialects.
    pub fn allow_unregistered_dialects(&self, allow: bool) {
        self.0.allows_unregistered_dialects.store(allow, Ordering::Relaxed);
    }

    /// The one `T` of this context, made on first use. A dialect keeps the mutable parts of its types in it.
    pub fn dialect_state<T: Any + Default + Send + Sync>(&self) -> &T {
        // Two threads may each append one. Both then use the first, once all entries before it are written.
        loop {
            let mut written = (0..).map_while(|index| self.0.dialect_states.get(index));
            if let Some(state) = written.find_map(|state| state.downcast_ref()) {
                return state;
            }
            self.0.dialect_states.push(Box::new(T::default()));
        }
    }

    /// Whether large jobs may use several threads. On by default; results never depend on it.
    pub fn is_multithreaded(&self) -> bool {
        !self.is_serial.load(Ordering::Relaxed)
    }

    /// Lets large jobs use several threads, or keeps them on the calling one.
    pub fn enable_multithreading(&self, enable: bool) {
        self.is_serial.store(!enable, Ordering::Relaxed);
    }
}

impl Default for Context {
    fn default() -> Self {
        Self::new()
    }
}

impl PartialEq for Context {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

impl Eq for Context {}

impl Deref for Context {
    type Target = ContextData;

    #[inline]
    fn deref(&self) -> &ContextData {
        &self.0
    }
}

//! What folders return, and rewrite patterns.

use smallvec::SmallVec;

use crate::support::Shared;
use crate::{Attribute, Builder, Ir, Op, Value};

/// A value, or a constant that has not been given an op.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub enum FoldResult {
    /// An existing value.
    Value(Value),
    /// A constant.
    Constant(Attribute),
}

impl FoldResult {
    /// The constant that this is, or that its value is known to be.
    pub fn constant(self, ir: &Ir) -> Option<Attribute> {
        match self {
            Self::Value(value) => value.constant(ir),
            Self::Constant(constant) => Some(constant),
        }
    }
}

impl From<Value> for FoldResult {
    fn from(value: Value) -> Self {
        Self::Value(value)
    }
}

impl From<Attribute> for FoldResult {
    fn from(constant: Attribute) -> Self {
        Self::Constant(constant)
    }
}

/// The outcome of a successful fold. A single value or attribute converts into one.
#[derive(Clone, PartialEq, Eq, Debug)]
pub enum Folded {
    /// The op itself was made simpler.
    InPlace,
    /// The op can be replaced with these, one for each result.
    Results(SmallVec<FoldResult, 2>),
}

impl<T: Into<FoldResult>> From<T> for Folded {
    fn from(result: T) -> Self {
        Self::Results([result.into()].into())
    }
}

/// Rewrites the op and returns `Some(())`, or changes nothing and returns `None`, so that `?` reads "no match".
///
/// The builder starts just before the op, with its location.
pub type PatternFn = dyn Fn(&mut Builder<'_>, Op) -> Option<()> + Send + Sync;

/// The `log` target of what the drivers say about each pattern that they try.
pub const PATTERN_TRACE: &str = "pattern-application";

/// A local rewrite. In a dialect conversion `F` takes a rewriter that also converts types.
pub struct Pattern<F: ?Sized + 'static = PatternFn> {
    /// What options and traces call it. A pattern in an op's definition has the name of its function.
    pub name: Shared<str>,
    /// Patterns with a higher benefit are tried first.
    pub benefit: u16,
    /// The rewrite itself.
    pub rewrite: Shared<F>,
}

impl<F: ?Sized> Clone for Pattern<F> {
    fn clone(&self) -> Self {
        Self { name: self.name.clone(), benefit: self.benefit, rewrite: self.rewrite.clone() }
    }
}

impl Pattern {
    /// A pattern of benefit 1.
    pub fn new(
        name: impl Into<Shared<str>>,
        rewrite: impl Fn(&mut Builder<'_>, Op) -> Option<()> + Send + Sync + 'static,
    ) -> Self {
        Self { name: name.into(), benefit: 1, rewrite: Shared::Owned(std::sync::Arc::new(rewrite)) }
    }
}

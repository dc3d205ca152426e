//! What a conversion may leave.

use lamella_core::model::TypedOp;
use lamella_core::{Ir, Op};

/// How a [`Target`] regards an op.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Debug)]
pub enum Legality {
    /// It stays as it is.
    Legal,
    /// It is converted if a pattern applies. A partial conversion may leave it.
    Unknown,
    /// It must be converted.
    Illegal,
}

type LegalityFn = Box<dyn Fn(&Ir, Op) -> Option<Legality> + Send + Sync>;

/// The legality of ops. What is said later goes before what was said earlier.
#[derive(Default)]
pub struct Target(Vec<LegalityFn>);

impl Target {
    /// Sets the legality of every op of a dialect.
    pub fn dialect(&mut self, name: &'static str, legality: Legality) -> &mut Self {
        self.dynamic(move |ir, op| (op.name(ir).dialect_name(ir) == name).then_some(legality))
    }

    /// Sets the legality of one op.
    pub fn op<T: TypedOp>(&mut self, legality: Legality) -> &mut Self {
        self.dynamic(move |ir, op| op.is::<T>(ir).then_some(legality))
    }

    /// Lets `callback` decide for each op. It returns `None` for those that it has no opinion on.
    pub fn dynamic(&mut self, callback: impl Fn(&Ir, Op) -> Option<Legality> + Send + Sync + 'static) -> &mut Self {
        self.0.push(Box::new(callback));
        self
    }

    /// The legality of `op`.
    pub fn legality(&self, ir: &Ir, op: Op) -> Legality {
        self.0.iter().rev().find_map(|callback| callback(ir, op)).unwrap_or(Legality::Unknown)
    }
}

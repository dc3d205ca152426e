//! Definitions of ops, types, attributes and dialects.
//!
//! A definition is data. The verifier, the parser and printer, result inference, bytecode and the Python classes are
//! all derived from it, and hooks cover what data cannot say. Built-in definitions are constants made by
//! [`define_ops!`](crate::define_ops); those made at run time fill the same structures with closures.

mod constraint;
mod definition;
mod dialect;
mod enums;
mod errors;
mod groups;
mod infer;
mod interface;
mod name;
mod op;
mod parametric;
pub mod properties;
mod rewrite;
mod term;
mod traits;
pub mod types;

pub use constraint::{Bindings, Constraint};
pub use definition::{Field, OpDefinition};
pub(crate) use dialect::Dialects;
pub use dialect::{DialectModel, DialectRegistry, RegistrationError};
pub use enums::{EnumCase, EnumModel, EnumStorage};
pub use errors::{DefinitionError, InferenceError, OpaqueDialectError, ParameterError};
pub use groups::GroupSizes;
pub use infer::TypeBindings;
pub use interface::{Extension, Implementation, Interface};
pub(crate) use name::Names;
pub use name::OpName;
pub use op::*;
pub use parametric::{Parameter, Parametric, ParametricKind, ParametricModel, ParametricName};
pub use properties::{AttributeConstraint, AttributeForm, CustomForm, PropertyKind};
pub use rewrite::{FoldResult, Folded, PATTERN_TRACE, Pattern, PatternFn};
pub use term::Term;
pub use traits::{Trait, Traits};
pub use types::{Derivation, TypeRule};

//! Interfaces: how analyses and passes ask about ops whose names they do not know.
//!
//! Each is a trait that implements [`Interface`](crate::model::Interface), which has its verifier rules. An op lists
//! its implementations in its definition, or gets them from an [`Extension`](crate::model::Extension), and
//! `op.interface::<dyn Name>(ir)` finds one. A function of the right signature implements a trait that has one method.
//!
//! The methods are called only on ops that match their signature.

mod branch;
mod call;
mod cast;
mod constants;
mod destination;
mod effects;
mod equivalence;
mod function;
mod inlining;
mod loops;
mod predication;
mod region_branch;
mod speculation;
mod view;

pub use branch::{Branch, ConditionalBranch, OpaqueBranch, UnconditionalBranch};
pub use call::{Call, Callable, Callee};
pub use cast::Cast;
pub use constants::ConstantValue;
pub use destination::{DestinationStyle, InitOperand};
pub use effects::{Effect, EffectKind, Effects, MemoryEffects};
pub use function::{
    BuiltinFunction, FunctionLike, Signature, SignatureEntry, SignatureSide, TYPE_ATTRIBUTE, function_body,
};
pub use inlining::{AlwaysInline, Inlining};
pub use loops::{LoopBounds, LoopBoundsList, LoopLike};
pub use predication::Predicated;
pub use region_branch::{RegionBranch, RegionSuccessor, RegionSuccessors, RegionTerminator};
pub use speculation::{ParentDependent, Speculatability, Speculation};
pub use view::{ViewLike, ViewOfFirstOperand};

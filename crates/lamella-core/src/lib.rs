//! The core of Lamella: MLIR's IR, its definitions, its text syntax and its verifier.
//!
//! A [`Context`] interns [`Type`]s, [`Attribute`]s and [`Location`]s and knows the dialects. An [`Ir`] owns [`Op`]s,
//! [`Region`]s, [`Block`]s and [`Value`]s. The only dialect that this crate names is [`builtin`].

// The definition macros name this crate, and `builtin` uses them.
extern crate self as lamella_core;

pub mod affine;
pub mod attributes;
mod builder;
pub mod builtin;
pub mod bytecode;
mod context;
mod diagnostics;
mod dominance;
mod fold;
mod identifier;
pub mod interfaces;
mod ir;
pub mod location;
pub mod model;
pub mod support;
pub mod symbols;
pub mod syntax;
pub mod types;
pub mod verify;

pub use affine::{AffineExpr, AffineMap, IntegerSet};
pub use attributes::{Attribute, AttributeData, NamedAttribute};
pub use builder::{Builder, Replacement};
pub use context::{Context, ContextData};
pub use diagnostics::{Diagnostic, DiagnosticData, Diagnostics, HandlerId, Result, Severity};
pub use dominance::{Dominance, DominatorTree};
pub use identifier::Identifier;
pub use ir::{
    Block, Change, EditError, Handle, HandleMap, HandleSet, InsertPoint, Ir, Listener, Mapping, Op, OpState, Region,
    TypeList, Use, Value, ValueDef, ValueList, Values, Walk, WalkOrder,
};
pub use lamella_macros::{define_attribute, define_enum, define_ops, define_type, implementations};
pub use lamella_numbers as numbers;
pub use location::{Location, LocationData};
pub use model::{DialectRegistry, FoldResult, Folded, OpName, Trait};
pub use symbols::{SymbolTable, SymbolTables};
pub use types::{DYNAMIC, Type, TypeData};

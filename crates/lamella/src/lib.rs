//! Lamella: MLIR rebuilt in Rust. This crate gathers all the others.
//!
//! ```
//! use lamella::passes::manager::{PassManager, Pipeline};
//! use lamella::prelude::*;
//! use lamella::syntax::{Source, parse_module};
//!
//! let ir = &mut Ir::new(&lamella::context());
//! let text = "func.func @f(%a: i32) -> i32 { %0 = arith.subi %a, %a : i32 return %0 : i32 }";
//! let module = parse_module(ir, &Source::new("f.mlir", text))?;
//!
//! let pipeline = Pipeline::parse("builtin.module(canonicalize)", &lamella::passes::registry())?;
//! PassManager::new(pipeline).run(ir, module, &mut String::new())?;
//! assert!(module.display(ir).to_string().contains("return %c0_i32"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub mod opt;
pub mod registry;

pub use lamella_core::*;
pub use {
    lamella_analysis as analysis, lamella_jit as jit, lamella_passes as passes, lamella_transforms as transforms,
};

/// The typed ops, types and attributes of each dialect.
pub mod dialects {
    pub use lamella_dialects::*;
    pub use lamella_llvm as llvm;
    pub use lamella_ml::{ml_program, quant};
    pub use lamella_target::{dlti, ptr};

    pub use crate::registry::dialects as registry;
}

/// Conversions between dialects, down to LLVM IR.
pub mod lower {
    pub use lamella_lower::*;

    pub use crate::registry::passes as registry;
}

/// Reading and writing bytecode, and the encodings of a dialect's types and attributes.
pub mod bytecode {
    pub use lamella_bytecode::*;
    pub use lamella_core::bytecode::*;
}

#[cfg(doctest)]
#[doc = include_str!("../../../docs/rust.md")]
struct Manual;

#[cfg(doctest)]
#[doc = include_str!("../../../docs/analyses.md")]
struct AnalysesManual;

/// What nearly every user needs. The definition macros need it in scope.
pub mod prelude {
    #[doc(hidden)]
    pub use lamella_core;
    pub use lamella_core::{
        Attribute, Block, Builder, Context, Folded, InsertPoint, Ir, Location, Op, OpState, Region, Trait, Type, Value,
        bail, define_attribute, define_enum, define_ops, define_type, ensure, implementations,
    };
}

/// A context that knows all dialects.
pub fn context() -> Context {
    Context::with_dialects(&registry::dialects())
}

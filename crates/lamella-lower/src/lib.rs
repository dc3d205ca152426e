//! Lowering: conversions from each dialect to simpler ones, and from the `llvm` dialect to LLVM IR.
//!
//! Each module adds its rules to a [`Conversion`](lamella_passes::conversion::Conversion). A rule may make ops of any
//! dialect, as long as they are simpler than its own.

mod affine;
mod buffers;
mod emit;
mod linalg;
pub mod llvm_ir;
mod overlap;
mod passes;
mod rounding;
mod scalars;
mod scf;
mod strides;
mod to_llvm;
mod vector;

pub use passes::register_passes;
pub use to_llvm::type_converter;

//! MLIR's standard dialects, one module each.

pub mod affine;
pub mod arith;
pub mod bufferization;
pub mod cf;
pub mod common;
pub mod complex;
pub mod func;
pub mod index;
pub mod irdl;
pub mod linalg;
pub mod math;
pub mod memref;
pub mod scf;
pub mod tensor;
pub mod ub;
pub mod vector;

use lamella_core::DialectRegistry;

/// Every dialect of this crate.
pub fn registry() -> DialectRegistry {
    [
        &affine::DIALECT,
        &arith::DIALECT,
        &bufferization::DIALECT,
        &cf::DIALECT,
        &complex::DIALECT,
        &func::DIALECT,
        &index::DIALECT,
        &irdl::DIALECT,
        &linalg::DIALECT,
        &math::DIALECT,
        &memref::DIALECT,
        &scf::DIALECT,
        &tensor::DIALECT,
        &ub::DIALECT,
        &vector::DIALECT,
    ]
    .into_iter()
    .collect()
}

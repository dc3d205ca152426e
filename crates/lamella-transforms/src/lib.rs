//! Transformations that know the standard dialects, and the interfaces that those dialects' ops implement for them.

pub mod elementwise_to_linalg;
pub mod expand;
mod int_range;
mod markers;
mod memory_slot;
pub mod memref_aliases;

use lamella_core::DialectRegistry;
use lamella_passes::PassRegistry;

/// Adds the interface implementations of this crate to `registry`.
pub fn register_extensions(registry: &mut DialectRegistry) {
    registry.extend_with(int_range::EXTENSIONS);
    registry.extend_with(markers::EXTENSIONS);
    registry.extend_with(memory_slot::llvm::EXTENSIONS);
    registry.extend_with(memory_slot::memref::EXTENSIONS);
}

/// Adds the passes of this crate to `registry`.
pub fn register_passes(registry: &mut PassRegistry) {
    registry.insert(elementwise_to_linalg::INFO);
    registry.insert(expand::arith::INFO);
    registry.insert(expand::fma::INFO);
    registry.insert(expand::math::INFO);
    registry.insert(expand::memref::REALLOC_INFO);
    registry.insert(expand::memref::RESHAPE_INFO);
    registry.insert(int_range::INFO);
    registry.insert(memref_aliases::INFO);
    registry.insert(memref_aliases::AFFINE_INFO);
}

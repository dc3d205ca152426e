//! The default registries of dialects and of passes, which every front end starts from.

use lamella_core::DialectRegistry;
use lamella_passes::PassRegistry;

/// Every dialect, with the interfaces that other crates attach to it.
pub fn dialects() -> DialectRegistry {
    let mut registry = lamella_dialects::registry();
    registry.insert(&lamella_llvm::DIALECT);
    registry.insert(&lamella_target::dlti::DIALECT).insert(&lamella_target::ptr::DIALECT);
    registry.insert(&lamella_ml::ml_program::DIALECT).insert(&lamella_ml::quant::DIALECT);
    registry.extend_with(lamella_llvm::data_layout::EXTENSIONS);
    lamella_transforms::register_extensions(&mut registry);
    registry
}

/// Every pass.
pub fn passes() -> PassRegistry {
    let mut registry = lamella_passes::registry();
    registry.set_upstream_names(include_str!("upstream_passes.txt"));
    lamella_transforms::register_passes(&mut registry);
    lamella_ml::register_passes(&mut registry);
    lamella_lower::register_passes(&mut registry);
    registry
}

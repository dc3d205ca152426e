//! The `llvm` dialect: LLVM IR as MLIR, and the target of lowering.

mod aliases;
pub mod attributes;
mod call_syntax;
mod calls;
mod constants;
mod constrained;
mod coroutines;
pub mod data_layout;
mod enums;
mod fold;
mod globals;
mod inlining;
mod intrinsics;
mod layout;
mod matrix;
mod memory;
mod op_enum;
mod ops;
mod predicated;
mod syntax;
pub mod types;
mod verify;

pub use aliases::*;
pub use calls::*;
pub use constants::scalar_bits;
pub use constrained::*;
pub use coroutines::*;
pub use enums::*;
pub use globals::*;
pub use intrinsics::*;
use lamella_core::interfaces::Inlining;
use lamella_core::join_tables;
use lamella_core::model::DialectModel;
pub use layout::Layout;
pub use matrix::*;
pub use memory::*;
pub use ops::*;
pub use predicated::*;

/// The dialect.
pub static DIALECT: DialectModel = DialectModel::new("llvm", "LLVM IR.")
    .with_ops(&[
        ops::OPS,
        memory::OPS,
        calls::OPS,
        globals::OPS,
        aliases::OPS,
        intrinsics::OPS,
        matrix::OPS,
        predicated::OPS,
        coroutines::OPS,
        constrained::OPS,
    ])
    .with_parametrics(join_tables!(types::TYPES, attributes::ATTRIBUTES))
    .with_constants(&fold::materialize_constant)
    .with_attribute_verifier(&verify::attributes::verify_discardable_attribute)
    .with_signature_attribute_verifier(&verify::attributes::verify_parameter_attribute)
    .with_interfaces(lamella_core::implementations![Inlining: inlining::LlvmInlining])
    .with_enums(join_tables!(enums::ALL, attributes::ENUMS))
    .with_unknown_ops();

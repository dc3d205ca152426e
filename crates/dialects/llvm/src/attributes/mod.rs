//! The dialect's attributes: debug information, metadata for optimizers, and what describes functions and modules.

mod aliasing;
mod debug_enums;
mod debug_expressions;
mod debug_scopes;
mod debug_types;
mod debug_variables;
mod dwarf;
mod functions;
mod loops;
mod modules;
mod parameters;
mod values;

pub use aliasing::*;
pub use debug_enums::*;
pub use debug_expressions::*;
pub use debug_scopes::*;
pub use debug_types::*;
pub use debug_variables::*;
pub use dwarf::*;
pub use functions::*;
use lamella_core::join_tables;
use lamella_core::model::{EnumModel, ParametricModel};
pub use loops::*;
pub use modules::*;
pub use parameters::*;
pub use values::*;

pub(crate) const ATTRIBUTES: &[&ParametricModel] = join_tables!(
    aliasing::ATTRIBUTES,
    debug_expressions::ATTRIBUTES,
    debug_scopes::ATTRIBUTES,
    debug_types::ATTRIBUTES,
    debug_variables::ATTRIBUTES,
    functions::ATTRIBUTES,
    loops::ATTRIBUTES,
    modules::ATTRIBUTES,
    values::ATTRIBUTES,
);

pub(crate) const ENUMS: &[&EnumModel] = &[
    DIEmissionKind::MODEL,
    DIFlags::MODEL,
    DINameTableKind::MODEL,
    DISubprogramFlags::MODEL,
    FramePointerKind::MODEL,
    ModFlagBehavior::MODEL,
    ModRefInfo::MODEL,
    ProfileSummaryFormatKind::MODEL,
    UWTableKind::MODEL,
];

//! The `ml_program` dialect: the globals and functions of a machine learning program.

mod ops;
mod pipeline_globals;

use lamella_core::interfaces::Inlining;
use lamella_core::model::DialectModel;
use lamella_core::{Ir, Region, implementations, join_tables};
pub use ops::*;
pub use pipeline_globals::pipeline_globals;

/// The dialect.
pub static DIALECT: DialectModel =
    DialectModel::new("ml_program", "The globals and functions of a machine learning program.")
        .with_ops(&[ops::OPS])
        .with_parametrics(join_tables![ops::TYPES, ops::ATTRIBUTES])
        .with_interfaces(implementations![Inlining: ProgramInlining]);

struct ProgramInlining;

impl Inlining for ProgramInlining {
    fn can_inline_into(&self, _: &Ir, _: Region, _: Region) -> bool {
        false
    }
}

//! The `dlti` dialect: data layout and target information, as attributes of modules.

mod attributes;
mod layout;
mod verify;

pub use attributes::*;
use lamella_core::model::DialectModel;
pub use layout::{DataLayout, DataLayoutType, TypeLayout, read_alignments, read_bit_counts};
pub use verify::{verify_alignment_order, verify_alignments};

/// The dialect.
pub static DIALECT: DialectModel = DialectModel::new("dlti", "Data layout and target information.")
    .with_parametrics(attributes::ATTRIBUTES)
    .with_attribute_verifier(&verify::verify_attribute);

/// The name of the attribute that holds the [`DataLayoutSpecAttr`] of a module.
pub const SPEC_ATTRIBUTE: &str = "dlti.dl_spec";

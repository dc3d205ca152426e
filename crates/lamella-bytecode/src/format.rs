//! The numbers that the format gives to things, and what reading and writing must agree on.

use lamella_core::Type;
use lamella_core::model::{AttributeForm, OpModel, Presence};
use lamella_core::numbers::FloatFormat;
use lamella_core::types::Signedness;

pub const MAGIC: &[u8] = b"ML\xEFR";

/// The newest version of the format.
pub const VERSION: u64 = 6;

/// The dialects that MLIR 24 stores a version for, each with the newest version that is read.
pub const DIALECT_VERSIONS: [(&str, u64); 2] = [("builtin", 1), ("func", 1)];

/// What fills the gap before aligned data.
pub const PADDING: u8 = 0xCB;

/// The version that each feature came with.
pub mod since {
    pub const DIALECT_VERSIONS: u64 = 1;
    pub const REGION_SECTIONS: u64 = 2;
    pub const USE_ORDER: u64 = 3;
    pub const OPTIONAL_ARGUMENT_LOCATIONS: u64 = 4;
    pub const OP_NAME_COUNT: u64 = 4;
    pub const PROPERTIES: u64 = 5;
    pub const NATIVE_SEGMENT_SIZES: u64 = 6;
}

pub mod section {
    pub const STRINGS: u8 = 0;
    pub const DIALECTS: u8 = 1;
    pub const ENTRIES: u8 = 2;
    pub const ENTRY_SIZES: u8 = 3;
    pub const IR: u8 = 4;
    pub const RESOURCES: u8 = 5;
    pub const RESOURCE_SIZES: u8 = 6;
    pub const DIALECT_VERSION: u8 = 7;
    pub const PROPERTIES: u8 = 8;
    pub const COUNT: usize = 9;
    /// Set in the id of a section that states an alignment.
    pub const IS_ALIGNED: u8 = 0x80;
}

/// The bits that say which parts an op has.
pub mod part {
    pub const ATTRIBUTES: u8 = 0x01;
    pub const RESULTS: u8 = 0x02;
    pub const OPERANDS: u8 = 0x04;
    pub const SUCCESSORS: u8 = 0x08;
    pub const REGIONS: u8 = 0x10;
    pub const USE_ORDER: u8 = 0x20;
    pub const PROPERTIES: u8 = 0x40;
}

pub mod resource {
    pub const BLOB: u8 = 0;
    pub const BOOL: u8 = 1;
    pub const STRING: u8 = 2;
}

/// The builtin attributes and locations that have a binary encoding. The others are stored as text.
pub mod attribute {
    pub const ARRAY: u64 = 0;
    pub const DICTIONARY: u64 = 1;
    pub const STRING: u64 = 2;
    pub const TYPED_STRING: u64 = 3;
    pub const FLAT_SYMBOL_REF: u64 = 4;
    pub const SYMBOL_REF: u64 = 5;
    pub const TYPE: u64 = 6;
    pub const UNIT: u64 = 7;
    pub const INTEGER: u64 = 8;
    pub const FLOAT: u64 = 9;
    pub const CALL_SITE: u64 = 10;
    pub const FILE_POINT: u64 = 11;
    pub const FUSED: u64 = 12;
    pub const FUSED_WITH_METADATA: u64 = 13;
    pub const NAMED_LOCATION: u64 = 14;
    pub const UNKNOWN_LOCATION: u64 = 15;
    pub const DENSE_RESOURCE: u64 = 16;
    pub const DENSE_ARRAY: u64 = 17;
    pub const DENSE_ELEMENTS: u64 = 18;
    pub const DENSE_STRINGS: u64 = 19;
    pub const SPARSE: u64 = 20;
    pub const DISTINCT: u64 = 21;
    pub const FILE_RANGE: u64 = 22;
    /// From MLIR 24 on, as are the next two. They are read, and written as text.
    pub const AFFINE_MAP: u64 = 23;
    pub const INTEGER_SET: u64 = 24;
    pub const STRIDED_LAYOUT: u64 = 25;
}

/// The builtin types that have a binary encoding. The others are stored as text.
pub mod ty {
    pub const INTEGER: u64 = 0;
    pub const INDEX: u64 = 1;
    pub const FUNCTION: u64 = 2;
    /// The code of the first of [`FLOATS`](super::FLOATS).
    pub const FIRST_FLOAT: u64 = 3;
    pub const COMPLEX: u64 = 9;
    pub const MEMREF: u64 = 10;
    pub const MEMREF_IN_SPACE: u64 = 11;
    pub const NONE: u64 = 12;
    pub const TENSOR: u64 = 13;
    pub const ENCODED_TENSOR: u64 = 14;
    pub const TUPLE: u64 = 15;
    pub const UNRANKED_MEMREF: u64 = 16;
    pub const UNRANKED_MEMREF_IN_SPACE: u64 = 17;
    pub const UNRANKED_TENSOR: u64 = 18;
    pub const VECTOR: u64 = 19;
    pub const SCALABLE_VECTOR: u64 = 20;
    /// The code of the first of [`NEWER_FLOATS`](super::NEWER_FLOATS).
    pub const FIRST_NEWER_FLOAT: u64 = 21;
    pub const LAST_NEWER_FLOAT: u64 = 32;
}

pub const FLOATS: [FloatFormat; 6] =
    [FloatFormat::BF16, FloatFormat::F16, FloatFormat::F32, FloatFormat::F64, FloatFormat::F80, FloatFormat::F128];

/// The float types that have a code from MLIR 23 on. They are written as text, which every release reads.
pub const NEWER_FLOATS: [FloatFormat; 12] = {
    use FloatFormat::*;
    [
        TF32,
        F8E5M2,
        F8E4M3,
        F8E4M3FN,
        F8E5M2FNUZ,
        F8E4M3FNUZ,
        F8E4M3B11FNUZ,
        F8E3M4,
        F4E2M1FN,
        F6E2M3FN,
        F6E3M2FN,
        F8E8M0FNU,
    ]
};

/// By the low two bits of an integer type's encoding.
pub const SIGNEDNESSES: [Signedness; 3] = [Signedness::Signless, Signedness::Signed, Signedness::Unsigned];

/// How one property of an op is stored.
#[derive(Clone, Copy)]
pub enum Field {
    /// As the position of an attribute.
    Required,
    /// As the position of an attribute with a flag, or 0.
    Optional,
    /// As a byte.
    Flag,
    /// As a number, for an integer of this type.
    Bits(Type),
    /// As a byte for whether a number follows.
    OptionalNumber,
    /// As the size of each of this many groups.
    SegmentSizes(usize),
}

impl Field {
    /// Fields are stored in the order of their ranks. Attributes are then sorted by name, and the others stay as declared.
    pub fn rank(self) -> u8 {
        match self {
            Self::Required | Self::Optional => 0,
            Self::Flag | Self::Bits(_) | Self::OptionalNumber => 1,
            Self::SegmentSizes(_) => 2,
        }
    }
}

/// The slot and encoding of each property of `model`, in the order of the file: attributes, flags, then segment sizes.
pub fn property_layout(model: &OpModel, version: u64) -> Vec<(usize, Field)> {
    let field = |slot: usize| match &model.properties[slot] {
        _ if version >= since::NATIVE_SEGMENT_SIZES && model.segments.operands == Some(slot) => {
            Field::SegmentSizes(model.operands.len())
        }
        _ if version >= since::NATIVE_SEGMENT_SIZES && model.segments.results == Some(slot) => {
            Field::SegmentSizes(model.results.len())
        }
        property if matches!(property.constraint.form, AttributeForm::Flag) => Field::Flag,
        property if matches!(property.constraint.form, AttributeForm::Bits) => Field::Bits(Type::I32),
        property if matches!(property.constraint.form, AttributeForm::NarrowBits) => Field::Bits(Type::I8),
        property if matches!(property.constraint.form, AttributeForm::OptionalNumber) => Field::OptionalNumber,
        property if property.presence == Presence::Required && property.default.is_none() => Field::Required,
        _ => Field::Optional,
    };
    let mut layout: Vec<_> = (0..model.properties.len()).map(|slot| (slot, field(slot))).collect();
    layout.sort_by_key(|&(slot, field)| (field.rank(), (field.rank() != 1).then_some(&*model.properties[slot].name)));
    layout
}

/// In the text of a registered dialect's type or attribute, `distinct[FIRST_LINKED_DISTINCT_NUMBER + n]` is the entry
/// with index `n` in the table of attributes. A smaller number is local to its text, as every number is in upstream.
pub const FIRST_LINKED_DISTINCT_NUMBER: u64 = 1 << 32;

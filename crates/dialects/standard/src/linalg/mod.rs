//! The `linalg` dialect: loop nests over tensors and memrefs that are described by indexing maps and a scalar body.

mod body;
pub(crate) mod canonicalize;
mod enums;
pub(crate) mod fill;
mod layout;
mod named;
mod ops;
mod relayout;
mod relayout_patterns;
mod structured;
mod syntax;
mod verify;

pub use body::{Body, BodyError, fill_body, generalize};
pub use enums::*;
use lamella_core::implementations;
use lamella_core::interfaces::{AlwaysInline, Inlining};
use lamella_core::model::DialectModel;
pub use layout::*;
pub use named::*;
pub use ops::*;
pub use structured::{Indexing, Structured};

/// The dialect.
pub static DIALECT: DialectModel = DialectModel::new("linalg", "Loop nests over tensors and memrefs.")
    .with_ops(&[ops::OPS, named::OPS, layout::OPS])
    .with_enums(&[
        IteratorType::MODEL,
        TypeFn::MODEL,
        UnaryFn::MODEL,
        BinaryFn::MODEL,
        TernaryFn::MODEL,
        ElementwiseKind::MODEL,
        WinogradConv2DFmr::MODEL,
    ])
    .with_dependencies(&["affine", "arith", "math", "memref", "tensor"])
    .with_constants(&crate::arith::materialize_constant)
    .with_interfaces(implementations![Inlining: AlwaysInline]);

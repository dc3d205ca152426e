//! The marker interfaces of the standard ops for `control-flow-sink` and `duplicate-function-elimination`.

use lamella_core::implementations;
use lamella_core::model::{Extension, Implementation};
use lamella_passes::transforms::{AffineOperandUser, MergeableFunction};

static AFFINE: &[Implementation] = implementations![AffineOperandUser];

pub static EXTENSIONS: &[Extension] = &[
    Extension { target: "affine.apply", interfaces: AFFINE },
    Extension { target: "affine.dma_start", interfaces: AFFINE },
    Extension { target: "affine.dma_wait", interfaces: AFFINE },
    Extension { target: "affine.for", interfaces: AFFINE },
    Extension { target: "affine.if", interfaces: AFFINE },
    Extension { target: "affine.load", interfaces: AFFINE },
    Extension { target: "affine.max", interfaces: AFFINE },
    Extension { target: "affine.min", interfaces: AFFINE },
    Extension { target: "affine.parallel", interfaces: AFFINE },
    Extension { target: "affine.prefetch", interfaces: AFFINE },
    Extension { target: "affine.store", interfaces: AFFINE },
    Extension { target: "affine.vector_load", interfaces: AFFINE },
    Extension { target: "affine.vector_store", interfaces: AFFINE },
    Extension { target: "func.func", interfaces: implementations![MergeableFunction] },
];

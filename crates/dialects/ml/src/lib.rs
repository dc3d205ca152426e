//! The dialects of machine learning programs, and their passes.

pub mod ml_program;
pub mod quant;

use std::sync::Arc;

use lamella_core::{Ir, Op};
use lamella_passes::transforms::infallible;
use lamella_passes::{PassInfo, PassRegistry};

/// Adds the passes of this crate to `registry`.
pub fn register_passes(registry: &mut PassRegistry) {
    let plain = |name, summary, create| PassInfo { name, summary, options: &[], create };
    registry
        .insert(plain("lower-quant-ops", "Lower quant.qcast and quant.dcast to arithmetic", |_| {
            Ok(Arc::new(|ir: &mut Ir, root: Op| Ok(quant::lower_ops(ir, root)?)))
        }))
        .insert(plain("mlprogram-pipeline-globals", "Remove redundant loads and stores of ml_program globals", |_| {
            infallible(ml_program::pipeline_globals)
        }))
        .insert(plain("normalize-quant-types", "Use per-tensor and per-axis types for sub-channel types", |_| {
            infallible(quant::normalize_types)
        }))
        .insert(plain("strip-func-quant-types", "Use storage types in the signatures of functions", |_| {
            Ok(Arc::new(|ir: &mut Ir, root: Op| Ok(quant::strip_function_types(ir, root)?)))
        }));
}

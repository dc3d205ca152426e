//! Regions that run under a mask.

use crate::model::Interface;

/// Marks an op that changes what the ops in its regions compute, as `vector.mask` does.
///
/// An op in such a region is not equivalent to an identical op outside it.
#[derive(Clone, Copy)]
pub struct Predicated;

impl Interface for Predicated {}

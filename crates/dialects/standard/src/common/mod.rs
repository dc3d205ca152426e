//! What several dialects share. Of the dialects, it uses only `arith` and `ub`, for constants.

pub mod casts;
pub mod constants;
pub mod function;
pub mod index_list;
pub mod mixed;
pub mod properties;
pub mod reassociation;
pub mod regions;
pub mod reshape;
pub mod shaped_ops;
pub mod shapes;
pub mod slice;

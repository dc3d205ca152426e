//! MLIR's textual form.

pub mod format;
mod opaque;
mod parse;
mod print;

pub use parse::*;
pub use print::*;

//! The memory slot interfaces of the `memref` and `llvm` dialects, for `mem2reg` and `sroa`.

pub mod llvm;
pub mod memref;

/// The most elements of an array or memref that `sroa` splits. Longer ones are rarely worth a slot for each element.
const MAX_ARRAY_LENGTH: i64 = 16;

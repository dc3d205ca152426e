//! Running the `llvm` dialect: compiling it with Cranelift, and linking it into this process or an object file.
//!
//! What cannot be compiled exactly is rejected, by name and with its location. Compiling is safe. Loading a library,
//! linking and calling run foreign code, and are `unsafe`.

mod abi;
mod attributes;
mod engine;
mod failure;
mod function;
mod globals;
mod object;
mod parts;
mod runtime;
mod unit;

pub use engine::{Engine, EntryPoint, LinkError, Options};
pub use failure::{Failure, FailureKind, report_callback_error};
pub use object::object_file;

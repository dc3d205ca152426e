//! What PyO3 has no safe form of, or no fast enough one.

mod classes;
mod functions;
mod keys;
mod text;
mod wrappers;

pub use classes::{plain_subclass, skip_getattr_hook, speed_up_calls};
pub use functions::{function, method};
pub use keys::{Key, speed_up_keys};
pub use text::ascii_text;
pub(crate) use wrappers::wrapper;
pub use wrappers::{Wrapper, contents, instantiate, recycle_instances, wrap};

//! Checks the number types against independent arithmetic.

mod floats;
mod integers;

//! What `vector.print` calls, so that it needs no library. These write through C's `stdout`, as `printf` does.

// These call the C library, and compiled code calls them.
#![allow(unsafe_code)]

use std::ffi::{CStr, c_char, c_int, c_void};

unsafe extern "C" {
    fn printf(format: *const c_char, ...) -> c_int;
    fn fflush(stream: *mut c_void) -> c_int;
}

macro_rules! printers {
    ($($name:literal $(($argument:ident: $ty:ty as $wide:ty))? $format:literal,)*) => {
        /// The address of the function `name`.
        pub fn lookup(name: &str) -> Option<usize> {
            match name {
                $($name => {
                    unsafe extern "C" fn print($($argument: $ty)?) {
                        const FORMAT: &CStr = $format;
                        // SAFETY: the format is that of the argument, and a null stream means all of them.
                        unsafe {
                            printf(FORMAT.as_ptr() $(, <$wide>::from($argument))?);
                            if matches!($name, "printNewline" | "printString") {
                                fflush(std::ptr::null_mut());
                            }
                        }
                    }
                    Some(print as *const () as usize)
                })*
                _ => None,
            }
        }
    };
}

printers! {
    "printI64" (number: i64 as i64) c"%lld",
    "printU64" (number: u64 as u64) c"%llu",
    "printF32" (number: f32 as f64) c"%g",
    "printF64" (number: f64 as f64) c"%g",
    "printString" (text: *const c_char as *const c_char) c"%s",
    "printOpen" c"( ",
    "printClose" c" )",
    "printComma" c", ",
    "printNewline" c"\n",
}

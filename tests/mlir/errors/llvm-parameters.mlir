// RUN: --split-input-file --verify-diagnostics

// expected-error @below {{has 'llvm.byval' on result #0, but only an argument may have it}}
llvm.func @f() -> (!llvm.ptr {llvm.byval = i8})

// -----

// expected-error @below {{expects 'llvm.align' on argument #1 to be an integer, but got "8"}}
llvm.func @f(i8, !llvm.ptr {llvm.align = "8"})

// -----

// expected-error @below {{expects 'llvm.sret' on argument #0 to be a type, but got unit}}
llvm.func @f(!llvm.ptr {llvm.sret})

// -----

// expected-error @below {{has 'llvm.nonnull' on argument #0, so its type must be a pointer, but got 'i64'}}
llvm.func @f(i64 {llvm.nonnull})

// -----

// expected-error @below {{on result #0, so its type must be an integer, but got 'f32'}}
func.func private @f() -> (f32 {llvm.signext})

// -----

// expected-error @below {{expects 'llvm.data_layout' to be a string, but got 64}}
module attributes {llvm.data_layout = 64} {}

// -----

// expected-error @below {{in "i64:48", the alignment 48 is not a power of two}}
module attributes {llvm.data_layout = "e-i64:48"} {}

// -----

// expected-error @below {{the specification is empty}}
module attributes {llvm.data_layout = "e--S128"} {}

// -----

// expected-error @below {{the index size exceeds the pointer size}}
module attributes {llvm.data_layout = "p:32:32:32:64"} {}

// -----

// expected-error @below {{the preferred alignment is less than the ABI alignment}}
module attributes {llvm.data_layout = "f64:64:32"} {}

// -----

// expected-error @below {{a size must be positive}}
module attributes {llvm.data_layout = "n0"} {}

// -----

// expected-error @below {{"x" is not an unsigned 24-bit integer}}
module attributes {llvm.data_layout = "Ax"} {}

// -----

// expected-error @below {{the specifier or its number of fields is invalid}}
module attributes {llvm.data_layout = "m:q"} {}

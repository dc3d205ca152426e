// RUN: --split-input-file --verify-diagnostics

// expected-error @below {{the length of an array must be non-negative}}
func.func private @f(!llvm.array<? x i32>)

// -----

// expected-error @below {{'!llvm.void' cannot be an element type of an array}}
func.func private @f(!llvm.array<2 x void>)

// -----

// expected-error @below {{'!llvm.token' cannot be an element type of a struct}}
func.func private @f(!llvm.struct<(token)>)

// -----

// expected-error @below {{'!llvm.label' cannot be an element type of a struct}}
func.func private @f(!llvm.struct<"s", (label)>)

// -----

// expected-error @below {{an opaque struct must have a name}}
func.func private @f(!llvm.struct<opaque>)

// -----

// expected-error @below {{struct "s" needs a body or 'opaque'}}
func.func private @f(!llvm.struct<"s">)

// -----

// expected-error @below {{struct "s" is being defined}}
func.func private @f(!llvm.struct<"s", (struct<"s", (i8)>)>)

// -----

// expected-error @below {{struct "t" already has a different body}}
func.func private @f(!llvm.struct<"t", (i8)>, !llvm.struct<"t", packed (i8)>)

// -----

// expected-error @below {{struct "u" already has a body}}
func.func private @f(!llvm.struct<"u", (i8)>, !llvm.struct<"u", opaque>)

// -----

// expected-error @below {{struct "v" is already declared opaque}}
func.func private @f(!llvm.struct<"v", opaque>, !llvm.struct<"v", ()>)

// -----

// expected-error @below {{'!llvm.metadata' cannot be the return type of a function}}
func.func private @f(!llvm.func<metadata ()>)

// -----

// expected-error @below {{'!llvm.void' cannot be an argument type of a function}}
func.func private @f(!llvm.func<i32 (void)>)

// -----

// expected-error @below {{'...' must come last}}
func.func private @f(!llvm.func<i32 (..., i32)>)

// -----

// expected-error @below {{the type parameters must precede the integer parameters}}
func.func private @f(!llvm.target<"t", 1, i32>)

// -----

// expected-error @below {{must fit in 32 unsigned bits, but got -1}}
func.func private @f(!llvm.target<"t", -1>)

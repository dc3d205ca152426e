// RUN: --split-input-file --verify-diagnostics

// expected-error @below {{has 'index' in its signature}}
llvm.func @f(index)

// -----

// expected-error @below {{cannot have 'common' linkage}}
llvm.func common @f() {
  llvm.unreachable
}

// -----

// expected-error @below {{has no body, so its linkage must be external or extern_weak}}
llvm.func internal @f()

// -----

// expected-error @below {{cannot have both no_inline and always_inline}}
llvm.func @f() attributes {always_inline, no_inline} {
  llvm.unreachable
}

// -----

// expected-error @below {{has optimize_none, so it requires no_inline}}
llvm.func @f() attributes {optimize_none} {
  llvm.unreachable
}

// -----

// expected-error @below {{has comdat = @f, which is not an 'llvm.comdat_selector'}}
llvm.func @f() comdat(@f)

// -----

llvm.comdat @table {
  // expected-error @below {{cannot be in 'llvm.comdat'}}
  llvm.func @f()
}

// -----

// expected-error @below {{has the type '!llvm.token', which a global variable cannot have}}
llvm.mlir.global @g() : !llvm.token

// -----

// expected-error @below {{expects a non-negative addr_space, but got -2}}
llvm.mlir.global @g() {addr_space = -2 : i32} : i8

// -----

// expected-error @below {{expects an alignment that is a power of two, but got 12}}
llvm.mlir.global @g() {alignment = 12} : i8

// -----

// expected-error @below {{has appending linkage, so its type must be an array}}
llvm.mlir.global appending @g() : i8

// -----

// expected-error @below {{has both a value and an initializer region}}
llvm.mlir.global @g(1 : i8) : i8 {
  %0 = llvm.mlir.zero : i8
  llvm.return %0 : i8
}

// -----

// expected-error @below {{its type must be '!llvm.array<3 x i8>'}}
llvm.mlir.global @g("abc") : !llvm.array<4 x i8>

// -----

// expected-error @below {{has a target type, so it needs an initializer region}}
llvm.mlir.global @g(0 : i8) : !llvm.target<"spirv.Event">

// -----

// expected-error @below {{has common linkage, so its value must be zero}}
llvm.mlir.global common @g(-0.0 : f32) : f32

// -----

// expected-error @below {{expects its initializer region to end with an 'llvm.return' of a value}}
llvm.mlir.global @g() : i8 {
  llvm.unreachable
}

// -----

// expected-error @below {{has the type 'i8', but its initializer region returns 'i16'}}
llvm.mlir.global @g() : i8 {
  %0 = llvm.mlir.zero : i16
  llvm.return %0 : i16
}

// -----

llvm.mlir.global @g() : !llvm.ptr {
  // expected-error @below {{may have side effects, so it cannot be in an initializer region}}
  %0 = llvm.intr.stacksave : !llvm.ptr
  llvm.return %0 : !llvm.ptr
}

// -----

// expected-error @below {{which an alias cannot have}}
llvm.mlir.alias external @a : !llvm.metadata {
  %0 = llvm.mlir.zero : !llvm.ptr
  llvm.return %0 : !llvm.ptr
}

// -----

// expected-error @below {{cannot have 'appending' linkage}}
llvm.mlir.alias appending @a : i8 {
  %0 = llvm.mlir.zero : !llvm.ptr
  llvm.return %0 : !llvm.ptr
}

// -----

// expected-error @below {{expects its initializer region to return a pointer, but got 'i8'}}
llvm.mlir.alias external @a : i8 {
  %0 = llvm.mlir.zero : i8
  llvm.return %0 : i8
}

// -----

// expected-error @below {{expects resolver_type to be a pointer, but got 'i64'}}
llvm.mlir.ifunc external @f : !llvm.func<void ()>, i64 @resolver

// -----

// expected-error @below {{expects the resolver '@resolver' to be a function that this module defines}}
llvm.mlir.ifunc external @f : !llvm.func<void ()>, !llvm.ptr @resolver

// -----

llvm.func @resolver() {
  llvm.unreachable
}
// expected-error @below {{expects the resolver '@resolver' to return a pointer}}
llvm.mlir.ifunc external @f : !llvm.func<void ()>, !llvm.ptr @resolver

// -----

// expected-error @below {{expects as many priorities and data as functions (1), but got 0 and 0}}
llvm.mlir.global_ctors ctors = [@f], priorities = [], data = []

// -----

// expected-error @below {{expects each of data to be a symbol or #llvm.zero}}
llvm.mlir.global_ctors ctors = [@f], priorities = [1 : i32], data = ["x"]

// -----

// expected-error @below {{refers to @f, which is not an LLVM function with a body}}
llvm.mlir.global_dtors dtors = [@f], priorities = [1 : i32], data = [#llvm.zero]

// -----

llvm.func @f() {
  // expected-error @below {{must be directly inside a module}}
  llvm.linker_options ["-lm"]
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @below {{refers to '@missing', which is not an LLVM global variable}}
  %0 = llvm.mlir.addressof @missing : !llvm.ptr
  llvm.return
}

// -----

llvm.mlir.global @g() {addr_space = 2 : i32} : i8
llvm.func @f() {
  // expected-error @below {{has a result in address space 0, but '@g' is in address space 2}}
  %0 = llvm.mlir.addressof @g : !llvm.ptr
  llvm.return
}

// -----

llvm.mlir.global @g() : i8
llvm.func @f() {
  // expected-error @below {{which is not an LLVM function or an alias of one}}
  %0 = llvm.dso_local_equivalent @g : !llvm.ptr
  llvm.return
}

// -----

llvm.func extern_weak @g()
llvm.func @f() {
  // expected-error @below {{has extern_weak linkage and may be null}}
  %0 = llvm.dso_local_equivalent @g : !llvm.ptr
  llvm.return
}

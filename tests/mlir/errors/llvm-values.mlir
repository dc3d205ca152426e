// RUN: --split-input-file --verify-diagnostics

llvm.func @f() {
  // expected-error @below {{expects struct element #0 to be an integer or float of the element's type 'i32'}}
  %0 = llvm.mlir.constant([1 : i8]) : !llvm.struct<(i32)>
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @below {{its type must be a struct or an array of structs}}
  %0 = llvm.mlir.constant([1 : i8]) : !llvm.array<1 x i8>
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @below {{its value must be a splat}}
  %0 = llvm.mlir.constant(dense<[1, 2]> : vector<2xi8>) : vector<[2]xi8>
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @below {{which is not a constant of type 'f64'}}
  %0 = llvm.mlir.constant(1.0 : f32) : f64
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @below {{has the value @f, which is not a constant of type '!llvm.ptr'}}
  %0 = llvm.mlir.constant(@f) : !llvm.ptr
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @below {{which has no zero value}}
  %0 = llvm.mlir.zero : !llvm.target<"t">
  llvm.return
}

// -----

llvm.func @f(%v: vector<4xi32>, %m: vector<2xi1>) {
  // expected-error @below {{expects a condition that is i1 or has the shape of 'vector<4xi32>'}}
  %0 = llvm.select %m, %v, %v : vector<2xi1>, vector<4xi32>
  llvm.return
}

// -----

llvm.func @f(%v: vector<4xi32>) {
  // expected-error @below {{expects an operand and a result of the same shape}}
  %0 = llvm.sitofp %v : vector<4xi32> to f32
  llvm.return
}

// -----

llvm.func @f(%i: i32) {
  // expected-error @below {{expects a result that is wider than its 32-bit operand, but got 8 bits}}
  %0 = llvm.zext %i : i32 to i8
  llvm.return
}

// -----

llvm.func @f(%x: f32) {
  // expected-error @below {{expects a result that is narrower}}
  %0 = llvm.intr.experimental.constrained.fptrunc %x upward strict : f32 to f64
  llvm.return
}

// -----

llvm.func @f(%st: !llvm.struct<(i32, f32)>) {
  // expected-error @below {{cannot cast an array or struct}}
  %0 = llvm.bitcast %st : !llvm.struct<(i32, f32)> to i64
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr) {
  // expected-error @below {{pointers need 'llvm.addrspacecast'}}
  %0 = llvm.bitcast %p : !llvm.ptr to !llvm.ptr<1>
  llvm.return
}

// -----

llvm.func @f(%i: i32) {
  // expected-error @below {{expects a result of 32 bits, like its operand, but got 64}}
  %0 = llvm.bitcast %i : i32 to f64
  llvm.return
}

// -----

llvm.func @f(%v: vector<4xi32>) {
  // expected-error @below {{expects each mask entry to be -1 or below 8, but got 8}}
  %0 = llvm.shufflevector %v, %v [0, 8] : vector<4xi32>
  llvm.return
}

// -----

llvm.func @f(%s: vector<[4]xi32>) {
  // expected-error @below {{each mask entry must be 0}}
  %0 = llvm.shufflevector %s, %s [0, 1] : vector<[4]xi32>
  llvm.return
}

// -----

llvm.func @f(%i: i32) {
  // expected-error @below {{expected a vector type}}
  %0 = llvm.shufflevector %i, %i [0] : i32
  llvm.return
}

// -----

llvm.func @f(%v: vector<4xi32>) {
  // expected-error @below {{expects a result of 1 elements of type 'i32'}}
  %0 = "llvm.shufflevector"(%v, %v) <{mask = array<i32: 0>}> : (vector<4xi32>, vector<4xi32>) -> vector<2xi32>
  llvm.return
}

// -----

llvm.func @f(%st: !llvm.struct<(i32, f32)>) {
  // expected-error @below {{has position = [2], which is out of range}}
  %0 = "llvm.extractvalue"(%st) <{position = array<i64: 2>}> : (!llvm.struct<(i32, f32)>) -> i32
  llvm.return
}

// -----

llvm.func @f(%st: !llvm.struct<(i32, f32)>) {
  // expected-error @below {{expects 'f32', the type of the element at position = [1], but got 'i32'}}
  %0 = "llvm.extractvalue"(%st) <{position = array<i64: 1>}> : (!llvm.struct<(i32, f32)>) -> i32
  llvm.return
}

// -----

llvm.func @f(%s: vector<[4]xi32>) {
  // expected-error @below {{supports vectors of at most 131072 bits}}
  %0 = llvm.intr.vector.extract %s[0] : vector<8192xi32> from vector<[4]xi32>
  llvm.return
}

// -----

llvm.func @f(%v: vector<4xi32>, %s: vector<[4]xi32>) {
  // expected-error @below {{has the scalable subvector}}
  %0 = llvm.intr.vector.insert %s, %v[0] : vector<[4]xi32> into vector<4xi32>
  llvm.return
}

// -----

llvm.func @f(%v: vector<4xi32>) {
  // expected-error @below {{expects the result type 'vector<8xi32>'}}
  %0 = "llvm.intr.vector.interleave2"(%v, %v) : (vector<4xi32>, vector<4xi32>) -> vector<4xi32>
  llvm.return
}

// -----

llvm.func @f(%x: f32) {
  // expected-error @below {{expects its result to be a struct of two 'f32'}}
  %0 = llvm.intr.sincos(%x) : (f32) -> !llvm.struct<(f32, f64)>
  llvm.return
}

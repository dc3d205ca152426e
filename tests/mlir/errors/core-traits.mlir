// RUN: --split-input-file --verify-diagnostics --allow-unregistered-dialect
// expected-error @+1 {{expects its parent op to be 'func.func', but got 'builtin.module'}}
func.return

// -----

func.func @early_terminator() {
  // expected-error @+1 {{is a terminator, so it must be the last operation of its block}}
  return
  return
}

// -----

func.func @two_blocks() {
  // expected-error @+1 {{expects at most 1 block in region #0, but got 2}}
  "linalg.generic"() <{indexing_maps = [], iterator_types = [], operandSegmentSizes = array<i32: 0, 0>}> ({
    linalg.yield
  ^second:
    linalg.yield
  }) : () -> ()
  return
}

// -----

// expected-error @+1 {{expects 'sym_visibility' to be "public", "private" or "nested", but got "hidden"}}
"func.func"() <{sym_name = "f", function_type = () -> (), sym_visibility = "hidden"}> ({}) : () -> ()

// -----

func.func @outer() {
  // expected-error @+1 {{is a symbol, so its parent op must be a symbol table, but got 'func.func'}}
  func.func private @inner()
  return
}

// -----

func.func @element_types(%a: memref<4xf32>, %b: memref<4xi32>) {
  // expected-error @+1 {{expects all operands to have the same element type, but got 'memref<4xf32>' and 'memref<4xi32>'}}
  memref.copy %a, %b : memref<4xf32> to memref<4xi32>
  return
}

// -----

func.func @shapes(%a: memref<4xf32>, %b: memref<5xf32>) {
  // expected-error @+1 {{expects compatible shapes}}
  memref.copy %a, %b : memref<4xf32> to memref<5xf32>
  return
}

// -----

func.func @scalar_result(%v: vector<4xi8>) {
  // expected-error @+1 {{expects each result to be a vector or tensor, like its operands, but got 'i32'}}
  %0 = arith.extsi %v : vector<4xi8> to i32
  return
}

// -----

func.func @vector_to_tensor(%v: vector<4xi8>) {
  // expected-error @+1 {{to be all vectors, all ranked tensors or all unranked tensors}}
  %0 = arith.extsi %v : vector<4xi8> to tensor<4xi32>
  return
}

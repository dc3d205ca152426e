// RUN: --split-input-file --verify-diagnostics
func.func @dominance() -> i32 {
  // expected-error @+1 {{does not dominate}}
  %0 = arith.addi %1, %1 : i32
  %1 = arith.constant 1 : i32
  return %0 : i32
}
// -----
func.func @callee() {
  // expected-error @+1 {{nobody}}
  call @nobody() : () -> ()
  return
}
// -----
func.func @sizes(%a: tensor<2x3xf32>, %b: tensor<4x2xf32>, %c: tensor<2x2xf32>) {
  // expected-error @+1 {{expects dimension 0 of operand #1 to have size 3}}
  %0 = linalg.matmul ins(%a, %b : tensor<2x3xf32>, tensor<4x2xf32>) outs(%c : tensor<2x2xf32>) -> tensor<2x2xf32>
  return
}
// -----
func.func @symbol(%m: memref<?xindex>, %n: index) {
  affine.for %i = 0 to %n {
    %loaded = affine.load %m[%i] : memref<?xindex>
    // expected-error @+1 {{as an affine dimension}}
    %indirect = affine.load %m[%loaded] : memref<?xindex>
  }
  return
}
// -----
func.func @position(%v: vector<4xf32>) {
  // expected-error @+1 {{expects position[0] to be from 0 to 3}}
  %0 = vector.extract %v[4] : f32 from vector<4xf32>
  return
}

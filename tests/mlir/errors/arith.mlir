// RUN: --split-input-file --verify-diagnostics
func.func @signed_constant() {
  // expected-error @+1 {{expects value to be a signless integer, index, float or elements attribute, but got 1 : si32}}
  %0 = arith.constant 1 : si32
  return
}
// -----
func.func @scalable_constant() {
  // expected-error @+1 {{expects value to be a splat, because the result is a scalable vector}}
  %0 = "arith.constant"() <{value = dense<[1, 2]> : vector<[2]xi32>}> : () -> vector<[2]xi32>
  return
}
// -----
func.func @condition_shape(%p: tensor<?xi1>, %t: tensor<4xf32>) {
  // expected-error @+1 {{expects a condition that is i1 or has the shape of 'tensor<4xf32>', but got 'tensor<?xi1>'}}
  %0 = arith.select %p, %t, %t : tensor<?xi1>, tensor<4xf32>
  return
}
// -----
func.func @cast_shape(%t: tensor<4xf32>) {
  // expected-error @+1 {{expects operand and result tensors with the same shape and encoding, but got 'tensor<4xf32>' and 'tensor<?xi32>'}}
  %0 = arith.fptosi %t : tensor<4xf32> to tensor<?xi32>
  return
}
// -----
func.func @cast_encoding(%t: tensor<4xf32>) {
  // expected-error @+1 {{expects operand and result tensors with the same shape and encoding, but got 'tensor<4xf32>' and 'tensor<4xi32, "packed">'}}
  %0 = arith.bitcast %t : tensor<4xf32> to tensor<4xi32, "packed">
  return
}
// -----
func.func @extension_width(%x: i32) {
  // expected-error @+1 {{cannot cast 'i32' to 'i32'}}
  %0 = arith.extsi %x : i32 to i32
  return
}
// -----
func.func @truncation_width(%x: f32) {
  // expected-error @+1 {{cannot cast 'f32' to 'f64'}}
  %0 = arith.truncf %x : f32 to f64
  return
}
// -----
func.func @bitcast_width(%x: f32) {
  // expected-error @+1 {{cannot cast 'f32' to 'i64'}}
  %0 = arith.bitcast %x : f32 to i64
  return
}
// -----
func.func @index_cast_without_index(%x: i32) {
  // expected-error @+1 {{cannot cast 'i32' to 'i64'}}
  %0 = arith.index_cast %x : i32 to i64
  return
}

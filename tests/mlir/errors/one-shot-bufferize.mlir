// RUN: --split-input-file --verify-diagnostics --one-shot-bufferize="bufferize-function-boundaries function-boundary-type-conversion=identity-layout-map"
func.func @read_only(%source: tensor<4xf32>, %dest: tensor<4xf32> {bufferization.writable = false}) {
  // expected-error @+1 {{its destination is read-only}}
  %0 = bufferization.materialize_in_destination %source in %dest : (tensor<4xf32>, tensor<4xf32>) -> tensor<4xf32>
  return
}

// -----

func.func @ambiguous(%source: tensor<4xf32>, %buffer: memref<4xf32>, %flag: i1) {
  %dest = bufferization.to_tensor %buffer restrict writable : memref<4xf32> to tensor<4xf32>
  %either = arith.select %flag, %source, %dest : tensor<4xf32>
  // expected-error @+1 {{cannot write to the buffer of operand #1}}
  %0 = bufferization.materialize_in_destination %source in %either : (tensor<4xf32>, tensor<4xf32>) -> tensor<4xf32>
  return
}

// -----

func.func @unranked_slice(%source: tensor<2xf32>, %buffer: memref<*xf32>) {
  %dest = bufferization.to_tensor %buffer restrict writable : memref<*xf32> to tensor<*xf32>
  %cast = tensor.cast %dest : tensor<*xf32> to tensor<4xf32>
  %slice = tensor.extract_slice %cast[0] [2] [1] : tensor<4xf32> to tensor<2xf32>
  // expected-error @+1 {{cannot write to a slice of 'memref<*xf32>'}}
  %0 = bufferization.materialize_in_destination %source in %slice : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32>
  return
}

// -----

func.func @unranked_snapshot(%buffer: memref<*xf32>) {
  // expected-error @+1 {{an unranked tensor cannot be copied}}
  %tensor = bufferization.to_tensor %buffer : memref<*xf32> to tensor<*xf32>
  %rank = tensor.rank %tensor : tensor<*xf32>
  return
}

// -----

// expected-error @+1 {{'bufferization.buffer_layout' on argument #0}}
func.func @layout(%tensor: tensor<4xf32> {bufferization.buffer_layout = affine_map<(i) -> (i + 1)>}) {
  return
}

// -----

func.func @strided_write(%buffer: memref<4xf32, strided<[2]>>) {
  %dest = bufferization.to_tensor %buffer restrict writable : memref<4xf32, strided<[2]>> to tensor<4xf32>
  // expected-error @+1 {{cannot pass operand #0, which the callee writes to}}
  call @overwrite(%dest) : (tensor<4xf32>) -> ()
  return
}
func.func private @overwrite(tensor<4xf32> {bufferization.access = "write"})

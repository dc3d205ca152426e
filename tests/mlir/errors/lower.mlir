// RUN: --split-input-file --verify-diagnostics --lower-to-llvm --emit-llvm
func.func @scalable(%m: memref<?xf32>, %i: index, %x: f32) {
  // expected-error @+1 {{vector.broadcast}}
  %v = vector.broadcast %x : f32 to vector<[1]x2xf32>
  vector.print %v : vector<[1]x2xf32>
  return
}

// -----

// expected-error @+1 {{a splat of over 2^26 elements}}
memref.global "private" @ones : memref<4294967296xi8> = dense<1>

// -----

func.func @countless_lanes(%x: f32) -> f32 {
  // expected-error @+1 {{vector.broadcast}}
  %v = vector.broadcast %x : f32 to vector<4294967296x4294967296xf32>
  %sum = vector.multi_reduction <add>, %v, %x [0, 1] : vector<4294967296x4294967296xf32> to f32
  return %sum : f32
}

// -----

func.func @rounded_tensor(%x: tensor<2xf32>) -> tensor<2xf32> {
  // expected-error @+1 {{cannot be lowered with roundingmode = 1 : i32}}
  %sum = "arith.addf"(%x, %x) <{roundingmode = 1 : i32}> : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32>
  return %sum : tensor<2xf32>
}

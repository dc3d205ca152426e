// RUN: --split-input-file --verify-diagnostics --lower-affine
func.func @strided_vector_load(%buffer: memref<8xf32, strided<[2]>>) -> vector<4xf32> {
  // expected-error @+1 {{failed to legalize operation 'affine.vector_load'}}
  %vector = affine.vector_load %buffer[0] : memref<8xf32, strided<[2]>>, vector<4xf32>
  return %vector : vector<4xf32>
}

// -----

func.func @signed_reduction(%x: si32) -> si32 {
  // expected-error @+1 {{failed to legalize operation 'affine.parallel'}}
  %maximum = affine.parallel (%i) = (0) to (2) reduce ("maxs") -> si32 {
    affine.yield %x : si32
  }
  return %maximum : si32
}

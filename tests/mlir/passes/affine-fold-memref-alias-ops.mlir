// RUN: --affine-fold-memref-alias-ops

func.func @run_subview(%a: memref<16x16xf32>, %i: index, %j: index) -> (f32) {
  %v = memref.subview %a[%i, 1] [4, 4] [2, 3] : memref<16x16xf32> to memref<4x4xf32, strided<[32, 3], offset: ?>>
  %0 = affine.load %v[%j, %i] : memref<4x4xf32, strided<[32, 3], offset: ?>>
  affine.store %0, %v[%i, %j] : memref<4x4xf32, strided<[32, 3], offset: ?>>
  return %0 : f32
}

func.func @run_reshapes(%a: memref<?x6xf32>, %i: index, %j: index) -> (f32) {
  %v = memref.collapse_shape %a [[0, 1]] : memref<?x6xf32> into memref<?xf32>
  %c6 = arith.constant 6 : index
  %w = memref.expand_shape %v [[0, 1]] output_shape [%c6, 4] : memref<?xf32> into memref<?x4xf32>
  %0 = affine.load %w[%i, %j] : memref<?x4xf32>
  return %0 : f32
}

func.func @run_loop(%a: memref<16x16xf32>, %i: index, %j: index) {
  affine.for %k = 0 to 3 {
    %v = memref.subview %a[%k, %i] [4, 4] [2, 3] : memref<16x16xf32> to memref<4x4xf32, strided<[32, 3], offset: ?>>
    %0 = affine.load %v[%k + 1, %j] : memref<4x4xf32, strided<[32, 3], offset: ?>>
    affine.store %0, %v[%j, %k] : memref<4x4xf32, strided<[32, 3], offset: ?>>
  }
  return
}

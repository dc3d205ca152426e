// RUN: --fold-memref-alias-ops

func.func @run_subview(%a: memref<16x16xf32>, %i: index, %j: index) -> (f32) {
  %v = memref.subview %a[%i, 1] [4, 4] [2, 3] : memref<16x16xf32> to memref<4x4xf32, strided<[32, 3], offset: ?>>
  %0 = memref.load %v[%j, %i] : memref<4x4xf32, strided<[32, 3], offset: ?>>
  memref.store %0, %v[%i, %j] : memref<4x4xf32, strided<[32, 3], offset: ?>>
  return %0 : f32
}

func.func @run_reshapes(%a: memref<?x6xf32>, %i: index, %j: index) -> (f32) {
  %v = memref.collapse_shape %a [[0, 1]] : memref<?x6xf32> into memref<?xf32>
  %c6 = arith.constant 6 : index
  %w = memref.expand_shape %v [[0, 1]] output_shape [%c6, 4] : memref<?xf32> into memref<?x4xf32>
  %0 = memref.load %w[%i, %j] : memref<?x4xf32>
  return %0 : f32
}

func.func @run_nested_subviews(%a: memref<16x16xf32>, %i: index, %j: index, %out: memref<4xf32>) {
  %v = memref.subview %a[%i, 2] [6, 6] [1, 1] : memref<16x16xf32> to memref<6x6xf32, strided<[16, 1], offset: ?>>
  %w = memref.subview %v[1, %j] [4, 1] [1, 1] : memref<6x6xf32, strided<[16, 1], offset: ?>> to memref<4xf32, strided<[16], offset: ?>>
  memref.copy %w, %out : memref<4xf32, strided<[16], offset: ?>> to memref<4xf32>
  return
}

func.func @run_column_transfer(%a: memref<16x16xf32>, %i: index, %j: index, %out: memref<4xf32>) {
  %c0 = arith.constant 0 : index
  %pad = arith.constant 7.0 : f32
  %v = memref.subview %a[%i, %j] [4, 1] [1, 1] : memref<16x16xf32> to memref<4xf32, strided<[16], offset: ?>>
  %0 = vector.transfer_read %v[%c0], %pad {in_bounds = [true]} : memref<4xf32, strided<[16], offset: ?>>, vector<4xf32>
  vector.store %0, %out[%c0] : memref<4xf32>, vector<4xf32>
  return
}

func.func @run_vector_load(%a: memref<16x16xf32>, %i: index, %j: index, %out: memref<4xf32>) {
  %c0 = arith.constant 0 : index
  %pad = arith.constant 7.0 : f32
  %v = memref.subview %a[%i, %j] [4, 4] [1, 1] : memref<16x16xf32> to memref<4x4xf32, strided<[16, 1], offset: ?>>
  %0 = vector.load %v[%j, %c0] : memref<4x4xf32, strided<[16, 1], offset: ?>>, vector<4xf32>
  vector.store %0, %out[%c0] : memref<4xf32>, vector<4xf32>
  return
}

// Not folded: the padding starts at the end of the subview.
func.func @run_padded_transfer(%a: memref<16x16xf32>, %i: index, %j: index, %out: memref<4xf32>) {
  %c0 = arith.constant 0 : index
  %pad = arith.constant 7.0 : f32
  %v = memref.subview %a[%i, %j] [4, 4] [1, 1] : memref<16x16xf32> to memref<4x4xf32, strided<[16, 1], offset: ?>>
  %0 = vector.transfer_read %v[%i, %j], %pad : memref<4x4xf32, strided<[16, 1], offset: ?>>, vector<4xf32>
  vector.store %0, %out[%c0] : memref<4xf32>, vector<4xf32>
  return
}

// Not folded: the rows of the vector are not adjacent in the source.
func.func @strided_rows(%a: memref<16x16xf32>, %i: index, %j: index) -> (vector<2x2xf32>) {
  %v = memref.subview %a[0, 0] [4, 4] [2, 1] : memref<16x16xf32> to memref<4x4xf32, strided<[32, 1]>>
  %0 = vector.load %v[%i, %j] : memref<4x4xf32, strided<[32, 1]>>, vector<2x2xf32>
  return %0 : vector<2x2xf32>
}

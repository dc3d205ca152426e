// RUN: --expand-strided-metadata
func.func @run_subview(%buffer: memref<4x6xi32>, %row: index) -> i32 {
  %c1 = arith.constant 1 : index
  %view = memref.subview %buffer[%row, 1][1, 2][1, 3] : memref<4x6xi32> to memref<2xi32, strided<[3], offset: ?>>
  %element = memref.load %view[%c1] : memref<2xi32, strided<[3], offset: ?>>
  return %element : i32
}

func.func @run_expand_and_transpose(%buffer: memref<16xf32>, %i: index, %j: index) -> f32 {
  %matrix = memref.expand_shape %buffer [[0, 1]] output_shape [4, 4] : memref<16xf32> into memref<4x4xf32>
  %view = memref.transpose %matrix (i, j) -> (j, i) : memref<4x4xf32> to memref<4x4xf32, strided<[1, 4]>>
  %element = memref.load %view[%i, %j] : memref<4x4xf32, strided<[1, 4]>>
  return %element : f32
}

// The last dimension has size 1 at run time, so the stride of the result is that of the first.
func.func @run_collapse_column(%buffer: memref<4x4xi32>, %i: index) -> i32 {
  %width = arith.constant 1 : index
  %column = memref.subview %buffer[0, 0][4, %width][1, 1] : memref<4x4xi32> to memref<4x?xi32, strided<[4, 1]>>
  %flat = memref.collapse_shape %column [[0, 1]] : memref<4x?xi32, strided<[4, 1]>> into memref<?xi32, strided<[?]>>
  %element = memref.load %flat[%i] : memref<?xi32, strided<[?]>>
  return %element : i32
}

func.func @reshape(%buffer: memref<?xf32>, %shape: memref<2xi32>) -> memref<?x?xf32> {
  %matrix = memref.reshape %buffer(%shape) : (memref<?xf32>, memref<2xi32>) -> memref<?x?xf32>
  return %matrix : memref<?x?xf32>
}

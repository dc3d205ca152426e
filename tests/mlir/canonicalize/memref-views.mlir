// RUN: --canonicalize

func.func @run_casts(%m: memref<4xi32>, %x: i32, %i: index) -> (i32, index, index) {
  %c0 = arith.constant 0 : index
  %0 = memref.cast %m : memref<4xi32> to memref<?xi32>
  %1 = memref.cast %0 : memref<?xi32> to memref<?xi32, strided<[?], offset: ?>>
  %2 = memref.load %1[%i] : memref<?xi32, strided<[?], offset: ?>>
  memref.store %x, %0[%i] : memref<?xi32>
  %size = memref.dim %0, %c0 : memref<?xi32>
  %rank = memref.rank %0 : memref<?xi32>
  return %2, %size, %rank : i32, index, index
}

func.func @keep_incompatible_casts(%m: memref<4xi32>) -> memref<8xi32> {
  %0 = memref.cast %m : memref<4xi32> to memref<?xi32>
  %1 = memref.cast %0 : memref<?xi32> to memref<8xi32>
  return %1 : memref<8xi32>
}

func.func @repeated_conversions(%m: memref<4xi32>) -> (memref<4xi32, 2>, memref<4xi32>, memref<4xi32>) {
  %0 = memref.memory_space_cast %m : memref<4xi32> to memref<4xi32, 1>
  %1 = memref.memory_space_cast %0 : memref<4xi32, 1> to memref<4xi32, 2>
  %2 = memref.assume_alignment %m, 16 : memref<4xi32>
  %3 = memref.assume_alignment %2, 16 : memref<4xi32>
  %kept = memref.assume_alignment %2, 32 : memref<4xi32>
  return %1, %3, %kept : memref<4xi32, 2>, memref<4xi32>, memref<4xi32>
}

func.func @run_subview_constants(%m: memref<4x4xi32>) -> i32 {
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %0 = memref.subview %m[%c1, %c1] [1, %c2] [1, %c2] : memref<4x4xi32> to memref<?xi32, strided<[?], offset: ?>>
  %1 = memref.load %0[%c1] : memref<?xi32, strided<[?], offset: ?>>
  return %1 : i32
}

func.func @keep_out_of_bounds_subview(%m: memref<4xi32>) -> memref<2xi32, strided<[1], offset: ?>> {
  %c3 = arith.constant 3 : index
  %0 = memref.subview %m[%c3] [2] [1] : memref<4xi32> to memref<2xi32, strided<[1], offset: ?>>
  return %0 : memref<2xi32, strided<[1], offset: ?>>
}

func.func @run_subview_of_cast(%m: memref<4x4xi32>, %i: index) -> i32 {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %0 = memref.cast %m : memref<4x4xi32> to memref<?x?xi32>
  %1 = memref.subview %0[%i, 1] [1, 2] [1, 1] : memref<?x?xi32> to memref<1x2xi32, strided<[?, 1], offset: ?>>
  %2 = memref.load %1[%c0, %c1] : memref<1x2xi32, strided<[?, 1], offset: ?>>
  return %2 : i32
}

func.func @run_full_subviews(%m: memref<4xi32>, %i: index, %n: index) -> (i32, index) {
  %c0 = arith.constant 0 : index
  %0 = memref.subview %m[0] [4] [1] : memref<4xi32> to memref<4xi32, strided<[1]>>
  %1 = memref.subview %0[0] [4] [1] : memref<4xi32, strided<[1]>> to memref<4xi32, strided<[1]>>
  %2 = memref.load %1[%i] : memref<4xi32, strided<[1]>>
  %3 = memref.subview %m[0] [%n] [1] : memref<4xi32> to memref<?xi32, strided<[1]>>
  %size = memref.dim %3, %c0 : memref<?xi32, strided<[1]>>
  return %2, %size : i32, index
}

// Equal types do not imply equal views if the offset is dynamic.
func.func @run_keep_shifted_subview(%m: memref<8xi32>, %i: index) -> i32 {
  %c0 = arith.constant 0 : index
  %c2 = arith.constant 2 : index
  %c4 = arith.constant 4 : index
  %0 = memref.subview %m[%i] [%c4] [1] : memref<8xi32> to memref<?xi32, strided<[1], offset: ?>>
  %1 = memref.subview %0[1] [%c2] [1] : memref<?xi32, strided<[1], offset: ?>> to memref<?xi32, strided<[1], offset: ?>>
  %2 = memref.load %1[%c0] : memref<?xi32, strided<[1], offset: ?>>
  return %2 : i32
}

func.func @run_reinterpret_casts(%m: memref<8xi32>, %i: index) -> i32 {
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %c4 = arith.constant 4 : index
  %0 = memref.reinterpret_cast %m to offset: [4], sizes: [4], strides: [1] : memref<8xi32> to memref<4xi32, strided<[1], offset: 4>>
  %1 = memref.reinterpret_cast %0 to offset: [%c1], sizes: [%c4], strides: [%c2] : memref<4xi32, strided<[1], offset: 4>> to memref<?xi32, strided<[?], offset: ?>>
  %2 = memref.load %1[%i] : memref<?xi32, strided<[?], offset: ?>>
  return %2 : i32
}

func.func @run_reinterpret_metadata(%m: memref<?xi32>, %i: index) -> (i32, i32, index) {
  %c1 = arith.constant 1 : index
  %base, %offset, %size, %stride = memref.extract_strided_metadata %m : memref<?xi32> -> memref<i32>, index, index, index
  %0 = memref.reinterpret_cast %base to offset: [%offset], sizes: [%size], strides: [%stride] : memref<i32> to memref<?xi32, strided<[?], offset: ?>>
  %1 = memref.load %0[%i] : memref<?xi32, strided<[?], offset: ?>>
  %2 = memref.reinterpret_cast %base to offset: [1], sizes: [2], strides: [2] : memref<i32> to memref<2xi32, strided<[2], offset: 1>>
  %3 = memref.load %2[%c1] : memref<2xi32, strided<[2], offset: 1>>
  return %1, %3, %stride : i32, i32, index
}

func.func @run_metadata_of_cast(%m: memref<2x4xi32>) -> (index, index) {
  %0 = memref.cast %m : memref<2x4xi32> to memref<?x?xi32>
  %base, %offset, %sizes:2, %strides:2 = memref.extract_strided_metadata %0 : memref<?x?xi32> -> memref<i32>, index, index, index, index, index
  return %sizes#0, %strides#0 : index, index
}

func.func @run_views(%bytes: memref<16xi8>, %i: index) -> (i16, i8) {
  %c0 = arith.constant 0 : index
  %c4 = arith.constant 4 : index
  %0 = memref.cast %bytes : memref<16xi8> to memref<?xi8>
  %1 = memref.view %0[%c4] [%c4] : memref<?xi8> to memref<?xi16>
  %2 = memref.load %1[%i] : memref<?xi16>
  %3 = memref.view %bytes[%c0] [] : memref<16xi8> to memref<16xi8>
  %4 = memref.load %3[%i] : memref<16xi8>
  return %2, %4 : i16, i8
}

func.func @run_transposes(%m: memref<2x3x4xi32>, %i: index) -> i32 {
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %0 = memref.transpose %m (i, j, k) -> (j, k, i) : memref<2x3x4xi32> to memref<3x4x2xi32, strided<[4, 1, 12]>>
  %1 = memref.transpose %0 (i, j, k) -> (j, i, k) : memref<3x4x2xi32, strided<[4, 1, 12]>> to memref<4x3x2xi32, strided<[1, 4, 12]>>
  %2 = memref.load %1[%i, %c2, %c1] : memref<4x3x2xi32, strided<[1, 4, 12]>>
  return %2 : i32
}

func.func @run_reshapes_of_casts(%flat: memref<8xi32>, %matrix: memref<2x4xi32>, %i: index) -> (i32, i32) {
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %c6 = arith.constant 6 : index
  %0 = memref.cast %flat : memref<8xi32> to memref<?xi32>
  %1 = memref.expand_shape %0 [[0, 1]] output_shape [%c2, 4] : memref<?xi32> into memref<?x4xi32>
  %2 = memref.load %1[%c1, %i] : memref<?x4xi32>
  %3 = memref.cast %matrix : memref<2x4xi32> to memref<?x4xi32>
  %4 = memref.collapse_shape %3 [[0, 1]] : memref<?x4xi32> into memref<?xi32>
  %5 = memref.load %4[%c6] : memref<?xi32>
  return %2, %5 : i32, i32
}

func.func @run_compose_reshapes(%m: memref<2x2x2xi32>, %i: index) -> (i32, i32) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %0 = memref.collapse_shape %m [[0], [1, 2]] : memref<2x2x2xi32> into memref<2x4xi32>
  %1 = memref.collapse_shape %0 [[0, 1]] : memref<2x4xi32> into memref<8xi32>
  %2 = memref.load %1[%i] : memref<8xi32>
  %3 = memref.expand_shape %0 [[0], [1, 2]] output_shape [2, 2, 2] : memref<2x4xi32> into memref<2x2x2xi32>
  %4 = memref.load %3[%c1, %c0, %c1] : memref<2x2x2xi32>
  return %2, %4 : i32, i32
}

func.func @run_compose_expansions(%m: memref<8xi32>) -> i32 {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %0 = memref.expand_shape %m [[0, 1]] output_shape [2, 4] : memref<8xi32> into memref<2x4xi32>
  %1 = memref.expand_shape %0 [[0], [1, 2]] output_shape [2, 2, 2] : memref<2x4xi32> into memref<2x2x2xi32>
  %2 = memref.load %1[%c1, %c1, %c0] : memref<2x2x2xi32>
  return %2 : i32
}

func.func @run_dim_of_alloc(%n: index) -> index {
  %c1 = arith.constant 1 : index
  %0 = memref.alloca(%n) : memref<2x?xi32>
  %1 = memref.dim %0, %c1 : memref<2x?xi32>
  return %1 : index
}

// The size is loaded before the store.
func.func @run_dim_of_reshape(%m: memref<8xi32>) -> index {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %c4 = arith.constant 4 : index
  %c8 = arith.constant 8 : index
  %shape = memref.alloca() : memref<2xindex>
  memref.store %c2, %shape[%c0] : memref<2xindex>
  memref.store %c4, %shape[%c1] : memref<2xindex>
  %0 = memref.reshape %m(%shape) : (memref<8xi32>, memref<2xindex>) -> memref<?x?xi32>
  memref.store %c8, %shape[%c1] : memref<2xindex>
  %1 = memref.dim %0, %c1 : memref<?x?xi32>
  return %1 : index
}

// A load at the reshape could be out of bounds.
func.func @keep_guarded_dim_of_reshape(%m: memref<8xi32>, %shape: memref<2xindex>, %i: index) -> index {
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %0 = memref.reshape %m(%shape) : (memref<8xi32>, memref<2xindex>) -> memref<?x?xi32>
  %is_in_range = arith.cmpi ult, %i, %c2 : index
  %1 = scf.if %is_in_range -> index {
    %size = memref.dim %0, %i : memref<?x?xi32>
    scf.yield %size : index
  } else {
    scf.yield %c1 : index
  }
  return %1 : index
}

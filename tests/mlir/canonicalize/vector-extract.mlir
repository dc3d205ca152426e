// RUN: --canonicalize

func.func @run_extract_constant(%output1: memref<2xi32>, %output2: memref<2xi32>) -> i32 {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %dense = arith.constant dense<[[1, 2], [3, 4]]> : vector<2x2xi32>
  %splat = arith.constant dense<7> : vector<3x2xi32>
  %element = vector.extract %dense[1, 0] : i32 from vector<2x2xi32>
  %row = vector.extract %dense[%c1] : vector<2xi32> from vector<2x2xi32>
  %splat_row = vector.extract %splat[2] : vector<2xi32> from vector<3x2xi32>
  vector.store %row, %output1[%c0] : memref<2xi32>, vector<2xi32>
  vector.store %splat_row, %output2[%c0] : memref<2xi32>, vector<2xi32>
  return %element : i32
}

func.func @extract_poison(%v: vector<2x2xi32>) -> (i32, i32, vector<2xi32>) {
  %c-1 = arith.constant -1 : index
  %poison = ub.poison : vector<2x2xi32>
  %0 = vector.extract %v[-1, 0] : i32 from vector<2x2xi32>
  %1 = vector.extract %v[0, %c-1] : i32 from vector<2x2xi32>
  %2 = vector.extract %poison[0] : vector<2xi32> from vector<2x2xi32>
  return %0, %1, %2 : i32, i32, vector<2xi32>
}

func.func @keep_out_of_bounds_index_dynamic(%v: vector<2xi32>) -> i32 {
  %c2 = arith.constant 2 : index
  %0 = vector.extract %v[%c2] : i32 from vector<2xi32>
  return %0 : i32
}

func.func @run_extract_of_extract(%v_buffer: memref<4x4xi32>, %i: index) -> (i32, i32) {
  %c0 = arith.constant 0 : index
  %v = vector.load %v_buffer[%c0, %c0] : memref<4x4xi32>, vector<4x4xi32>
  %row = vector.extract %v[2] : vector<4xi32> from vector<4x4xi32>
  %static = vector.extract %row[1] : i32 from vector<4xi32>
  %dynamic = vector.extract %row[%i] : i32 from vector<4xi32>
  return %static, %dynamic : i32, i32
}

func.func @run_extract_of_broadcast(%v_buffer: memref<4x1xi32>, %x: i32, %i: index, %output1: memref<4x4xi32>) -> (i32, i32) {
  %c0 = arith.constant 0 : index
  %v = vector.load %v_buffer[%c0, %c0] : memref<4x1xi32>, vector<4x1xi32>
  %0 = vector.broadcast %v : vector<4x1xi32> to vector<2x4x4xi32>
  %element = vector.extract %0[1, %i, 3] : i32 from vector<2x4x4xi32>
  %matrix = vector.extract %0[1] : vector<4x4xi32> from vector<2x4x4xi32>
  %1 = vector.broadcast %x : i32 to vector<4xi32>
  %scalar = vector.extract %1[%i] : i32 from vector<4xi32>
  vector.store %matrix, %output1[%c0, %c0] : memref<4x4xi32>, vector<4x4xi32>
  return %element, %scalar : i32, i32
}

// `[1]` is not a unit dimension, so the index stays.
func.func @extract_of_scalable_broadcast(%v: vector<[1]xi32>, %i: index) -> i32 {
  %0 = vector.broadcast %v : vector<[1]xi32> to vector<2x[1]xi32>
  %1 = vector.extract %0[1, %i] : i32 from vector<2x[1]xi32>
  return %1 : i32
}

func.func @run_extract_of_inserts(%v_buffer: memref<3x2xi32>, %row_buffer: memref<2xi32>, %x: i32, %output3: memref<2xi32>) -> (i32, i32, i32) {
  %c0 = arith.constant 0 : index
  %v = vector.load %v_buffer[%c0, %c0] : memref<3x2xi32>, vector<3x2xi32>
  %row = vector.load %row_buffer[%c0] : memref<2xi32>, vector<2xi32>
  %0 = vector.insert %row, %v[0] : vector<2xi32> into vector<3x2xi32>
  %1 = vector.insert %x, %0[1, 1] : i32 into vector<3x2xi32>
  %same = vector.extract %1[1, 1] : i32 from vector<3x2xi32>
  %inside = vector.extract %1[0, 1] : i32 from vector<3x2xi32>
  %disjoint = vector.extract %1[2, 0] : i32 from vector<3x2xi32>
  %overlap = vector.extract %1[1] : vector<2xi32> from vector<3x2xi32>
  vector.store %overlap, %output3[%c0] : memref<2xi32>, vector<2xi32>
  return %same, %inside, %disjoint : i32, i32, i32
}

func.func @run_extract_of_dynamic_insert(%v_buffer: memref<4x2xi32>, %x: i32, %i: index) -> (i32, i32) {
  %c0 = arith.constant 0 : index
  %v = vector.load %v_buffer[%c0, %c0] : memref<4x2xi32>, vector<4x2xi32>
  %0 = vector.insert %x, %v[%i, 1] : i32 into vector<4x2xi32>
  %disjoint = vector.extract %0[2, 0] : i32 from vector<4x2xi32>
  %unknown = vector.extract %0[2, 1] : i32 from vector<4x2xi32>
  return %disjoint, %unknown : i32, i32
}

func.func @run_extract_of_transposes(%v_buffer: memref<2x3x4xi32>, %x: i32, %output2: memref<4xi32>, %output3: memref<3xi32>) -> (i32, i32) {
  %c0 = arith.constant 0 : index
  %v = vector.load %v_buffer[%c0, %c0, %c0] : memref<2x3x4xi32>, vector<2x3x4xi32>
  %0 = vector.transpose %v, [2, 0, 1] : vector<2x3x4xi32> to vector<4x2x3xi32>
  %1 = vector.insert %x, %0[3, 1, 2] : i32 into vector<4x2x3xi32>
  %2 = vector.transpose %1, [2, 1, 0] : vector<4x2x3xi32> to vector<3x2x4xi32>
  %element = vector.extract %2[2, 0, 1] : i32 from vector<3x2x4xi32>
  %inserted = vector.extract %2[2, 1, 3] : i32 from vector<3x2x4xi32>
  %row = vector.extract %2[1, 0] : vector<4xi32> from vector<3x2x4xi32>
  %column = vector.extract %0[1, 1] : vector<3xi32> from vector<4x2x3xi32>
  vector.store %row, %output2[%c0] : memref<4xi32>, vector<4xi32>
  vector.store %column, %output3[%c0] : memref<3xi32>, vector<3xi32>
  return %element, %inserted : i32, i32
}

func.func @run_extract_of_shape_cast(%v_buffer: memref<6x2xi32>, %output1: memref<2xi32>, %output2: memref<3x4xi32>) -> i32 {
  %c0 = arith.constant 0 : index
  %v = vector.load %v_buffer[%c0, %c0] : memref<6x2xi32>, vector<6x2xi32>
  %0 = vector.shape_cast %v : vector<6x2xi32> to vector<2x3x2xi32>
  %element = vector.extract %0[1, 2, 1] : i32 from vector<2x3x2xi32>
  %row = vector.extract %0[1, 1] : vector<2xi32> from vector<2x3x2xi32>
  %1 = vector.shape_cast %v : vector<6x2xi32> to vector<1x3x4xi32>
  %whole = vector.extract %1[0] : vector<3x4xi32> from vector<1x3x4xi32>
  vector.store %row, %output1[%c0] : memref<2xi32>, vector<2xi32>
  vector.store %whole, %output2[%c0, %c0] : memref<3x4xi32>, vector<3x4xi32>
  return %element : i32
}

func.func @extract_of_scalable_shape_cast(%v: vector<6x[4]xi32>) -> (i32, i32) {
  %0 = vector.shape_cast %v : vector<6x[4]xi32> to vector<2x3x[4]xi32>
  %same_rows = vector.extract %0[1, 1, 2] : i32 from vector<2x3x[4]xi32>
  %1 = vector.shape_cast %v : vector<6x[4]xi32> to vector<[24]xi32>
  %other_rows = vector.extract %1[5] : i32 from vector<[24]xi32>
  return %same_rows, %other_rows : i32, i32
}

func.func @run_extract_of_slices(%v_buffer: memref<4x4xi32>, %tile_buffer: memref<2x2xi32>, %output2: memref<4xi32>, %output3: memref<4xi32>) -> (i32, i32) {
  %c0 = arith.constant 0 : index
  %v = vector.load %v_buffer[%c0, %c0] : memref<4x4xi32>, vector<4x4xi32>
  %tile = vector.load %tile_buffer[%c0, %c0] : memref<2x2xi32>, vector<2x2xi32>
  %0 = vector.extract_strided_slice %v {offsets = [1, 2], sizes = [2, 2], strides = [1, 1]} : vector<4x4xi32> to vector<2x2xi32>
  %shifted = vector.extract %0[1, 1] : i32 from vector<2x2xi32>
  %1 = vector.insert_strided_slice %tile, %v {offsets = [1, 2], strides = [1, 1]} : vector<2x2xi32> into vector<4x4xi32>
  %inside = vector.extract %1[2, 2] : i32 from vector<4x4xi32>
  %outside = vector.extract %1[3] : vector<4xi32> from vector<4x4xi32>
  %overlap = vector.extract %1[1] : vector<4xi32> from vector<4x4xi32>
  vector.store %outside, %output2[%c0] : memref<4xi32>, vector<4xi32>
  vector.store %overlap, %output3[%c0] : memref<4xi32>, vector<4xi32>
  return %shifted, %inside : i32, i32
}

func.func @run_extract_of_shuffle(%a_buffer: memref<2xi32>, %b_buffer: memref<3xi32>) -> (i32, i32) {
  %c0 = arith.constant 0 : index
  %a = vector.load %a_buffer[%c0] : memref<2xi32>, vector<2xi32>
  %b = vector.load %b_buffer[%c0] : memref<3xi32>, vector<3xi32>
  %0 = vector.shuffle %a, %b [4, 1] : vector<2xi32>, vector<3xi32>
  %1 = vector.extract %0[0] : i32 from vector<2xi32>
  %2 = vector.extract %0[1] : i32 from vector<2xi32>
  return %1, %2 : i32, i32
}

func.func @run_extract_of_from_elements(%a: i32, %b: i32, %c: i32, %output1: memref<2xi32>) -> i32 {
  %c0 = arith.constant 0 : index
  %0 = vector.from_elements %a, %a, %b, %c : vector<2x2xi32>
  %element = vector.extract %0[1, 0] : i32 from vector<2x2xi32>
  %row = vector.extract %0[1] : vector<2xi32> from vector<2x2xi32>
  vector.store %row, %output1[%c0] : memref<2xi32>, vector<2xi32>
  return %element : i32
}

func.func @extract_element_as_vector(%v: vector<2xi32>, %x: i32) -> (vector<1xi32>, vector<1xi1>) {
  %c1 = arith.constant 1 : index
  %0 = vector.insert %x, %v[1] : i32 into vector<2xi32>
  %1 = vector.extract %0[1] : vector<1xi32> from vector<2xi32>
  %size = arith.index_cast %x : i32 to index
  %2 = vector.create_mask %c1, %size : vector<2x2xi1>
  %3 = vector.extract %2[0, 1] : vector<1xi1> from vector<2x2xi1>
  return %1, %3 : vector<1xi32>, vector<1xi1>
}

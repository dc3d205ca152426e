// RUN: --canonicalize

func.func @run_broadcasts(%v_buffer: memref<2xi32>, %output0: memref<2x3x2xi32>, %output1: memref<3x2xi32>, %output2: memref<2xi32>) {
  %c0 = arith.constant 0 : index
  %v = vector.load %v_buffer[%c0] : memref<2xi32>, vector<2xi32>
  %0 = vector.broadcast %v : vector<2xi32> to vector<3x2xi32>
  %merged = vector.broadcast %0 : vector<3x2xi32> to vector<2x3x2xi32>
  %1 = vector.shape_cast %v : vector<2xi32> to vector<1x2xi32>
  %of_cast = vector.broadcast %1 : vector<1x2xi32> to vector<3x2xi32>
  %five = arith.constant 5 : i32
  %constant = vector.broadcast %five : i32 to vector<2xi32>
  vector.store %merged, %output0[%c0, %c0, %c0] : memref<2x3x2xi32>, vector<2x3x2xi32>
  vector.store %of_cast, %output1[%c0, %c0] : memref<3x2xi32>, vector<3x2xi32>
  vector.store %constant, %output2[%c0] : memref<2xi32>, vector<2xi32>
  return
}

func.func @run_keep_broadcast_of_column(%v_buffer: memref<2xi32>, %output0: memref<2x2xi32>) {
  %c0 = arith.constant 0 : index
  %v = vector.load %v_buffer[%c0] : memref<2xi32>, vector<2xi32>
  %0 = vector.shape_cast %v : vector<2xi32> to vector<2x1xi32>
  %1 = vector.broadcast %0 : vector<2x1xi32> to vector<2x2xi32>
  vector.store %1, %output0[%c0, %c0] : memref<2x2xi32>, vector<2x2xi32>
  return
}

func.func @run_shape_casts(%v_buffer: memref<1x4xi32>, %a: i32, %b: i32, %output0: memref<4xi32>, %output1: memref<2x2xi32>, %output2: memref<2x2xi32>, %output3: memref<2x1xi32>) {
  %c0 = arith.constant 0 : index
  %v = vector.load %v_buffer[%c0, %c0] : memref<1x4xi32>, vector<1x4xi32>
  %0 = vector.shape_cast %v : vector<1x4xi32> to vector<2x2xi32>
  %merged = vector.shape_cast %0 : vector<2x2xi32> to vector<4xi32>
  %1 = vector.transpose %v, [1, 0] : vector<1x4xi32> to vector<4x1xi32>
  %of_transpose = vector.shape_cast %1 : vector<4x1xi32> to vector<2x2xi32>
  %2 = arith.constant dense<[1, 2, 3, 4]> : vector<4xi32>
  %constant = vector.shape_cast %2 : vector<4xi32> to vector<2x2xi32>
  %3 = vector.from_elements %a, %b : vector<2xi32>
  %elements = vector.shape_cast %3 : vector<2xi32> to vector<2x1xi32>
  vector.store %merged, %output0[%c0] : memref<4xi32>, vector<4xi32>
  vector.store %of_transpose, %output1[%c0, %c0] : memref<2x2xi32>, vector<2x2xi32>
  vector.store %constant, %output2[%c0, %c0] : memref<2x2xi32>, vector<2x2xi32>
  vector.store %elements, %output3[%c0, %c0] : memref<2x1xi32>, vector<2x1xi32>
  return
}

func.func @run_shape_cast_of_broadcast(%v_buffer: memref<2xi32>, %output0: memref<4x2xi32>, %output1: memref<2x1xi32>) {
  %c0 = arith.constant 0 : index
  %v = vector.load %v_buffer[%c0] : memref<2xi32>, vector<2xi32>
  %0 = vector.broadcast %v : vector<2xi32> to vector<2x2x2xi32>
  %repeated = vector.shape_cast %0 : vector<2x2x2xi32> to vector<4x2xi32>
  %1 = vector.broadcast %v : vector<2xi32> to vector<1x2xi32>
  %reshaped = vector.shape_cast %1 : vector<1x2xi32> to vector<2x1xi32>
  vector.store %repeated, %output0[%c0, %c0] : memref<4x2xi32>, vector<4x2xi32>
  vector.store %reshaped, %output1[%c0, %c0] : memref<2x1xi32>, vector<2x1xi32>
  return
}

// The operand is broadcastable to the result type, but that would order the elements differently.
func.func @run_keep_shape_cast_of_stretched_broadcast(%v_buffer: memref<2x1xi32>, %output0: memref<2x2x1xi32>) {
  %c0 = arith.constant 0 : index
  %v = vector.load %v_buffer[%c0, %c0] : memref<2x1xi32>, vector<2x1xi32>
  %0 = vector.broadcast %v : vector<2x1xi32> to vector<2x2xi32>
  %1 = vector.shape_cast %0 : vector<2x2xi32> to vector<2x2x1xi32>
  vector.store %1, %output0[%c0, %c0, %c0] : memref<2x2x1xi32>, vector<2x2x1xi32>
  return
}

func.func @run_bitcasts(%v_buffer: memref<2xi32>, %output0: memref<2xi32>, %output1: memref<1xi32>) {
  %c0 = arith.constant 0 : index
  %v = vector.load %v_buffer[%c0] : memref<2xi32>, vector<2xi32>
  %0 = vector.bitcast %v : vector<2xi32> to vector<4xi16>
  %round_trip = vector.bitcast %0 : vector<4xi16> to vector<2xi32>
  %1 = arith.constant dense<-2> : vector<4xi8>
  %constant = vector.bitcast %1 : vector<4xi8> to vector<1xi32>
  vector.store %round_trip, %output0[%c0] : memref<2xi32>, vector<2xi32>
  vector.store %constant, %output1[%c0] : memref<1xi32>, vector<1xi32>
  return
}

func.func @run_transposes(%v_buffer: memref<2x3x4xi32>, %row_buffer: memref<6xi32>, %output0: memref<4x3x2xi32>, %output1: memref<2x3x4xi32>, %output2: memref<1x2x3xi32>) {
  %c0 = arith.constant 0 : index
  %v = vector.load %v_buffer[%c0, %c0, %c0] : memref<2x3x4xi32>, vector<2x3x4xi32>
  %row = vector.load %row_buffer[%c0] : memref<6xi32>, vector<6xi32>
  %0 = vector.transpose %v, [1, 2, 0] : vector<2x3x4xi32> to vector<3x4x2xi32>
  %merged = vector.transpose %0, [1, 0, 2] : vector<3x4x2xi32> to vector<4x3x2xi32>
  %identity = vector.transpose %0, [2, 0, 1] : vector<3x4x2xi32> to vector<2x3x4xi32>
  %1 = vector.shape_cast %row : vector<6xi32> to vector<2x1x3xi32>
  %of_cast = vector.transpose %1, [1, 0, 2] : vector<2x1x3xi32> to vector<1x2x3xi32>
  vector.store %merged, %output0[%c0, %c0, %c0] : memref<4x3x2xi32>, vector<4x3x2xi32>
  vector.store %identity, %output1[%c0, %c0, %c0] : memref<2x3x4xi32>, vector<2x3x4xi32>
  vector.store %of_cast, %output2[%c0, %c0, %c0] : memref<1x2x3xi32>, vector<1x2x3xi32>
  return
}

func.func @run_transpose_of_broadcast(%v_buffer: memref<2xi32>, %output0: memref<3x2x2xi32>, %output1: memref<2x2xi32>) {
  %c0 = arith.constant 0 : index
  %v = vector.load %v_buffer[%c0] : memref<2xi32>, vector<2xi32>
  %0 = vector.broadcast %v : vector<2xi32> to vector<2x3x2xi32>
  %folded = vector.transpose %0, [1, 0, 2] : vector<2x3x2xi32> to vector<3x2x2xi32>
  %1 = vector.broadcast %v : vector<2xi32> to vector<2x2xi32>
  %kept = vector.transpose %1, [1, 0] : vector<2x2xi32> to vector<2x2xi32>
  vector.store %folded, %output0[%c0, %c0, %c0] : memref<3x2x2xi32>, vector<3x2x2xi32>
  vector.store %kept, %output1[%c0, %c0] : memref<2x2xi32>, vector<2x2xi32>
  return
}

func.func @run_transpose_of_from_elements(%a: i32, %b: i32, %c: i32, %d: i32, %e: i32, %f: i32, %output0: memref<3x1x2xi32>) {
  %c0 = arith.constant 0 : index
  %0 = vector.from_elements %a, %b, %c, %d, %e, %f : vector<1x2x3xi32>
  %1 = vector.transpose %0, [2, 0, 1] : vector<1x2x3xi32> to vector<3x1x2xi32>
  vector.store %1, %output0[%c0, %c0, %c0] : memref<3x1x2xi32>, vector<3x1x2xi32>
  return
}

func.func @run_shuffles(%a_buffer: memref<2xi32>, %b_buffer: memref<2xi32>, %x: i32, %output0: memref<2xi32>, %output1: memref<4xi32>, %output2: memref<3xi32>, %output3: memref<3xi32>) {
  %c0 = arith.constant 0 : index
  %a = vector.load %a_buffer[%c0] : memref<2xi32>, vector<2xi32>
  %b = vector.load %b_buffer[%c0] : memref<2xi32>, vector<2xi32>
  %second = vector.shuffle %a, %b [2, 3] : vector<2xi32>, vector<2xi32>
  %interleaved = vector.shuffle %a, %b [0, 2, 1, 3] : vector<2xi32>, vector<2xi32>
  %0 = vector.broadcast %x : i32 to vector<2xi32>
  %splat = vector.shuffle %0, %0 [3, 0, 1] : vector<2xi32>, vector<2xi32>
  %1 = arith.constant dense<[1, 2]> : vector<2xi32>
  %2 = arith.constant dense<[3, 4]> : vector<2xi32>
  %constant = vector.shuffle %1, %2 [3, 0, 2] : vector<2xi32>, vector<2xi32>
  vector.store %second, %output0[%c0] : memref<2xi32>, vector<2xi32>
  vector.store %interleaved, %output1[%c0] : memref<4xi32>, vector<4xi32>
  vector.store %splat, %output2[%c0] : memref<3xi32>, vector<3xi32>
  vector.store %constant, %output3[%c0] : memref<3xi32>, vector<3xi32>
  return
}

func.func @shuffle_rank_0(%a: vector<i32>, %b: vector<i32>) -> (vector<1xi32>, vector<2xi32>) {
  %0 = vector.shuffle %a, %b [1] : vector<i32>, vector<i32>
  %1 = vector.shuffle %a, %b [0, 1] : vector<i32>, vector<i32>
  return %0, %1 : vector<1xi32>, vector<2xi32>
}

// Poison may become any value, but the elements of a resource may not.
func.func @shuffle_poison_and_resource() -> (vector<2xi32>, vector<2xi32>) {
  %dense = arith.constant dense<[1, 2]> : vector<2xi32>
  %poison = ub.poison : vector<2xi32>
  %resource = arith.constant dense_resource<__elided__> : vector<2xi32>
  %0 = vector.shuffle %dense, %poison [1, 2] : vector<2xi32>, vector<2xi32>
  %1 = vector.shuffle %dense, %resource [1, 2] : vector<2xi32>, vector<2xi32>
  return %0, %1 : vector<2xi32>, vector<2xi32>
}

func.func @run_slice_constant(%output0: memref<2x2xi32>, %output1: memref<2x3xi32>) {
  %c0 = arith.constant 0 : index
  %0 = arith.constant dense<[[1, 2, 3], [4, 5, 6]]> : vector<2x3xi32>
  %1 = arith.constant dense<[8, 9]> : vector<2xi32>
  %extracted = vector.extract_strided_slice %0 {offsets = [0, 1], sizes = [2, 2], strides = [1, 1]} : vector<2x3xi32> to vector<2x2xi32>
  %inserted = vector.insert_strided_slice %1, %0 {offsets = [1, 1], strides = [1]} : vector<2xi32> into vector<2x3xi32>
  vector.store %extracted, %output0[%c0, %c0] : memref<2x2xi32>, vector<2x2xi32>
  vector.store %inserted, %output1[%c0, %c0] : memref<2x3xi32>, vector<2x3xi32>
  return
}

func.func @run_slice_of_inserted_slice(%v_buffer: memref<6xi32>, %slice_buffer: memref<3xi32>, %output0: memref<2xi32>, %output1: memref<2xi32>, %output2: memref<2xi32>) {
  %c0 = arith.constant 0 : index
  %v = vector.load %v_buffer[%c0] : memref<6xi32>, vector<6xi32>
  %slice = vector.load %slice_buffer[%c0] : memref<3xi32>, vector<3xi32>
  %0 = vector.insert_strided_slice %slice, %v {offsets = [2], strides = [1]} : vector<3xi32> into vector<6xi32>
  %inside = vector.extract_strided_slice %0 {offsets = [3], sizes = [2], strides = [1]} : vector<6xi32> to vector<2xi32>
  %outside = vector.extract_strided_slice %0 {offsets = [0], sizes = [2], strides = [1]} : vector<6xi32> to vector<2xi32>
  %overlap = vector.extract_strided_slice %0 {offsets = [1], sizes = [2], strides = [1]} : vector<6xi32> to vector<2xi32>
  vector.store %inside, %output0[%c0] : memref<2xi32>, vector<2xi32>
  vector.store %outside, %output1[%c0] : memref<2xi32>, vector<2xi32>
  vector.store %overlap, %output2[%c0] : memref<2xi32>, vector<2xi32>
  return
}

func.func @run_slice_of_broadcast(%v_buffer: memref<4x1xi32>, %output0: memref<2x4x3xi32>, %output1: memref<2x2x2xi32>) {
  %c0 = arith.constant 0 : index
  %v = vector.load %v_buffer[%c0, %c0] : memref<4x1xi32>, vector<4x1xi32>
  %0 = vector.broadcast %v : vector<4x1xi32> to vector<3x4x3xi32>
  %whole = vector.extract_strided_slice %0 {offsets = [1], sizes = [2], strides = [1]} : vector<3x4x3xi32> to vector<2x4x3xi32>
  %sliced = vector.extract_strided_slice %0 {offsets = [1, 2, 1], sizes = [2, 2, 2], strides = [1, 1, 1]} : vector<3x4x3xi32> to vector<2x2x2xi32>
  vector.store %whole, %output0[%c0, %c0, %c0] : memref<2x4x3xi32>, vector<2x4x3xi32>
  vector.store %sliced, %output1[%c0, %c0, %c0] : memref<2x2x2xi32>, vector<2x2x2xi32>
  return
}

func.func @run_contiguous_slice(%v_buffer: memref<3x2x2xi32>, %output0: memref<1x1x2xi32>, %output1: memref<1x2x1xi32>) {
  %c0 = arith.constant 0 : index
  %v = vector.load %v_buffer[%c0, %c0, %c0] : memref<3x2x2xi32>, vector<3x2x2xi32>
  %row = vector.extract_strided_slice %v {offsets = [2, 1], sizes = [1, 1], strides = [1, 1]} : vector<3x2x2xi32> to vector<1x1x2xi32>
  %kept = vector.extract_strided_slice %v {offsets = [2, 0, 1], sizes = [1, 2, 1], strides = [1, 1, 1]} : vector<3x2x2xi32> to vector<1x2x1xi32>
  vector.store %row, %output0[%c0, %c0, %c0] : memref<1x1x2xi32>, vector<1x1x2xi32>
  vector.store %kept, %output1[%c0, %c0, %c0] : memref<1x2x1xi32>, vector<1x2x1xi32>
  return
}

func.func @run_write_back_slice(%v_buffer: memref<4xi32>, %output0: memref<4xi32>, %output1: memref<4xi32>) {
  %c0 = arith.constant 0 : index
  %v = vector.load %v_buffer[%c0] : memref<4xi32>, vector<4xi32>
  %0 = vector.extract_strided_slice %v {offsets = [1], sizes = [2], strides = [1]} : vector<4xi32> to vector<2xi32>
  %same = vector.insert_strided_slice %0, %v {offsets = [1], strides = [1]} : vector<2xi32> into vector<4xi32>
  %moved = vector.insert_strided_slice %0, %v {offsets = [2], strides = [1]} : vector<2xi32> into vector<4xi32>
  vector.store %same, %output0[%c0] : memref<4xi32>, vector<4xi32>
  vector.store %moved, %output1[%c0] : memref<4xi32>, vector<4xi32>
  return
}

// RUN: --canonicalize

func.func @run_constant_masks(%output0: memref<2x4xi8>, %output1: memref<2x4xi8>, %output2: memref<4xi8>) {
  %c-1 = arith.constant -1 : index
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c3 = arith.constant 3 : index
  %c9 = arith.constant 9 : index
  %clamped = vector.create_mask %c9, %c3 : vector<2x4xi1>
  %negative = vector.create_mask %c1, %c-1 : vector<2x4xi1>
  %full = vector.constant_mask [4] : vector<4xi1>
  %bytes0 = arith.extui %clamped : vector<2x4xi1> to vector<2x4xi8>
  vector.store %bytes0, %output0[%c0, %c0] : memref<2x4xi8>, vector<2x4xi8>
  %bytes1 = arith.extui %negative : vector<2x4xi1> to vector<2x4xi8>
  vector.store %bytes1, %output1[%c0, %c0] : memref<2x4xi8>, vector<2x4xi8>
  %bytes2 = arith.extui %full : vector<4xi1> to vector<4xi8>
  vector.store %bytes2, %output2[%c0] : memref<4xi8>, vector<4xi8>
  return
}

func.func @scalable_masks() -> (vector<[4]xi1>, vector<[4]xi1>) {
  %c4 = arith.constant 4 : index
  %vscale = vector.vscale
  %size = arith.muli %vscale, %c4 : index
  %full = vector.create_mask %size : vector<[4]xi1>
  %kept = vector.create_mask %c4 : vector<[4]xi1>
  return %full, %kept : vector<[4]xi1>, vector<[4]xi1>
}

func.func @run_extract_of_mask(%n: index, %i: index, %output0: memref<4xi8>, %output1: memref<4xi8>, %output2: memref<4xi8>, %output3: memref<4xi8>) {
  %c0 = arith.constant 0 : index
  %c2 = arith.constant 2 : index
  %c4 = arith.constant 4 : index
  %0 = vector.create_mask %c2, %n : vector<4x4xi1>
  %1 = vector.create_mask %c4, %n : vector<4x4xi1>
  %set = vector.extract %0[1] : vector<4xi1> from vector<4x4xi1>
  %unset = vector.extract %0[2] : vector<4xi1> from vector<4x4xi1>
  %any_row = vector.extract %1[%i] : vector<4xi1> from vector<4x4xi1>
  %kept = vector.extract %0[%i] : vector<4xi1> from vector<4x4xi1>
  %bytes0 = arith.extui %set : vector<4xi1> to vector<4xi8>
  vector.store %bytes0, %output0[%c0] : memref<4xi8>, vector<4xi8>
  %bytes1 = arith.extui %unset : vector<4xi1> to vector<4xi8>
  vector.store %bytes1, %output1[%c0] : memref<4xi8>, vector<4xi8>
  %bytes2 = arith.extui %any_row : vector<4xi1> to vector<4xi8>
  vector.store %bytes2, %output2[%c0] : memref<4xi8>, vector<4xi8>
  %bytes3 = arith.extui %kept : vector<4xi1> to vector<4xi8>
  vector.store %bytes3, %output3[%c0] : memref<4xi8>, vector<4xi8>
  return
}

// `%bits` may be the minimum, from which no offset can be subtracted.
func.func @run_slice_of_mask(%bits: i64, %n: index, %output0: memref<2x4xi8>, %output1: memref<2x2xi8>, %output2: memref<1x2xi8>) {
  %c0 = arith.constant 0 : index
  %size = arith.index_cast %bits : i64 to index
  %0 = vector.create_mask %size, %n : vector<4x4xi1>
  %dynamic = vector.extract_strided_slice %0 {offsets = [1], sizes = [2], strides = [1]} : vector<4x4xi1> to vector<2x4xi1>
  %1 = vector.constant_mask [2, 3] : vector<4x4xi1>
  %constant = vector.extract_strided_slice %1 {offsets = [1, 1], sizes = [2, 2], strides = [1, 1]} : vector<4x4xi1> to vector<2x2xi1>
  %empty = vector.extract_strided_slice %1 {offsets = [2, 0], sizes = [1, 2], strides = [1, 1]} : vector<4x4xi1> to vector<1x2xi1>
  %bytes0 = arith.extui %dynamic : vector<2x4xi1> to vector<2x4xi8>
  vector.store %bytes0, %output0[%c0, %c0] : memref<2x4xi8>, vector<2x4xi8>
  %bytes1 = arith.extui %constant : vector<2x2xi1> to vector<2x2xi8>
  vector.store %bytes1, %output1[%c0, %c0] : memref<2x2xi8>, vector<2x2xi8>
  %bytes2 = arith.extui %empty : vector<1x2xi1> to vector<1x2xi8>
  vector.store %bytes2, %output2[%c0, %c0] : memref<1x2xi8>, vector<1x2xi8>
  return
}

func.func @run_transpose_of_mask(%m: index, %n: index, %output0: memref<3x2xi8>, %output1: memref<3x2xi8>) {
  %c0 = arith.constant 0 : index
  %0 = vector.create_mask %m, %n : vector<2x3xi1>
  %dynamic = vector.transpose %0, [1, 0] : vector<2x3xi1> to vector<3x2xi1>
  %1 = vector.constant_mask [1, 2] : vector<2x3xi1>
  %constant = vector.transpose %1, [1, 0] : vector<2x3xi1> to vector<3x2xi1>
  %bytes0 = arith.extui %dynamic : vector<3x2xi1> to vector<3x2xi8>
  vector.store %bytes0, %output0[%c0, %c0] : memref<3x2xi8>, vector<3x2xi8>
  %bytes1 = arith.extui %constant : vector<3x2xi1> to vector<3x2xi8>
  vector.store %bytes1, %output1[%c0, %c0] : memref<3x2xi8>, vector<3x2xi8>
  return
}

func.func @run_shape_cast_of_mask(%m: index, %n: index, %output0: memref<4xi8>, %output1: memref<4xi8>, %output2: memref<4xi8>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %0 = vector.create_mask %m, %c1 : vector<4x1xi1>
  %dynamic = vector.shape_cast %0 : vector<4x1xi1> to vector<4xi1>
  %1 = vector.constant_mask [3, 1] : vector<4x1xi1>
  %constant = vector.shape_cast %1 : vector<4x1xi1> to vector<4xi1>
  %2 = vector.create_mask %m, %n : vector<4x1xi1>
  %kept = vector.shape_cast %2 : vector<4x1xi1> to vector<4xi1>
  %bytes0 = arith.extui %dynamic : vector<4xi1> to vector<4xi8>
  vector.store %bytes0, %output0[%c0] : memref<4xi8>, vector<4xi8>
  %bytes1 = arith.extui %constant : vector<4xi1> to vector<4xi8>
  vector.store %bytes1, %output1[%c0] : memref<4xi8>, vector<4xi8>
  %bytes2 = arith.extui %kept : vector<4xi1> to vector<4xi8>
  vector.store %bytes2, %output2[%c0] : memref<4xi8>, vector<4xi8>
  return
}

func.func @run_empty_mask(%v_buffer: memref<4xi32>, %passthru_buffer: memref<4xi32>, %n: index, %output0: memref<4xi32>, %output1: memref<4xi32>) {
  %c0 = arith.constant 0 : index
  %v = vector.load %v_buffer[%c0] : memref<4xi32>, vector<4xi32>
  %passthru = vector.load %passthru_buffer[%c0] : memref<4xi32>, vector<4xi32>
  %mask = vector.create_mask %n : vector<4xi1>
  vector.mask %mask { } : vector<4xi1>
  %0 = vector.mask %mask { vector.yield %v : vector<4xi32> } : vector<4xi1> -> vector<4xi32>
  %1 = vector.mask %mask, %passthru { vector.yield %v : vector<4xi32> } : vector<4xi1> -> vector<4xi32>
  vector.store %0, %output0[%c0] : memref<4xi32>, vector<4xi32>
  vector.store %1, %output1[%c0] : memref<4xi32>, vector<4xi32>
  return
}

func.func @empty_mask_of_scalar(%x: i32, %passthru: i32, %mask: vector<1xi1>) -> i32 {
  %0 = vector.mask %mask, %passthru { vector.yield %x : i32 } : vector<1xi1> -> i32
  return %0 : i32
}

func.func @run_all_true_mask(%v_buffer: memref<4xi32>) -> i32 {
  %c0 = arith.constant 0 : index
  %v = vector.load %v_buffer[%c0] : memref<4xi32>, vector<4xi32>
  %mask = vector.constant_mask [4] : vector<4xi1>
  %0 = vector.mask %mask { vector.reduction <add>, %v : vector<4xi32> into i32 } : vector<4xi1> -> i32
  return %0 : i32
}

// RUN: --canonicalize

func.func @run_infer_in_bounds(%m: memref<4x6xi32>, %pad: i32, %i: index, %output0: memref<2x4xi32>, %output1: memref<2x4xi32>, %output2: memref<2x4xi32>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %c3 = arith.constant 3 : index
  %0 = vector.transfer_read %m[%c2, %c3], %pad : memref<4x6xi32>, vector<2x4xi32>
  %1 = vector.transfer_read %m[%i, %c2], %pad : memref<4x6xi32>, vector<2x4xi32>
  %2 = vector.transfer_read %m[%c0, %c1], %pad {permutation_map = affine_map<(d0, d1) -> (0, d0)>} : memref<4x6xi32>, vector<2x4xi32>
  vector.store %0, %output0[%c0, %c0] : memref<2x4xi32>, vector<2x4xi32>
  vector.store %1, %output1[%c0, %c0] : memref<2x4xi32>, vector<2x4xi32>
  vector.store %2, %output2[%c0, %c0] : memref<2x4xi32>, vector<2x4xi32>
  return
}

// The vectors are longer than their static sizes suggest.
func.func @keep_bounds_checks(%m: memref<4xi32>, %pad: i32) -> (vector<[4]xi32>, vector<4xi64>) {
  %c0 = arith.constant 0 : index
  %0 = vector.transfer_read %m[%c0], %pad : memref<4xi32>, vector<[4]xi32>
  %1 = vector.transfer_read %m[%c0], %pad : memref<4xi32>, vector<4xi64>
  return %0, %1 : vector<[4]xi32>, vector<4xi64>
}

func.func @run_drop_all_true_mask_and_casts(%m: memref<4xi32>, %t: tensor<4xi32>, %pad: i32, %i: index) -> tensor<?xi32> {
  %mask = vector.constant_mask [2] : vector<2xi1>
  %0 = memref.cast %m : memref<4xi32> to memref<?xi32>
  %1 = tensor.cast %t : tensor<4xi32> to tensor<?xi32>
  %2 = vector.transfer_read %0[%i], %pad, %mask : memref<?xi32>, vector<2xi32>
  %3 = vector.transfer_write %2, %1[%i] : vector<2xi32>, tensor<?xi32>
  return %3 : tensor<?xi32>
}

func.func @keep_cast_before_masked_write(%t: tensor<4xi32>, %v: vector<2xi32>, %mask: vector<2xi1>, %i: index) -> tensor<?xi32> {
  %0 = tensor.cast %t : tensor<4xi32> to tensor<?xi32>
  %1 = vector.mask %mask { vector.transfer_write %v, %0[%i] : vector<2xi32>, tensor<?xi32> } : vector<2xi1> -> tensor<?xi32>
  return %1 : tensor<?xi32>
}

func.func @run_read_after_writes(%t: tensor<6xi32>, %a_buffer: memref<2xi32>, %b_buffer: memref<2xi32>, %pad: i32, %output0: memref<2xi32>, %output1: memref<2xi32>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %c3 = arith.constant 3 : index
  %a = vector.load %a_buffer[%c0] : memref<2xi32>, vector<2xi32>
  %b = vector.load %b_buffer[%c0] : memref<2xi32>, vector<2xi32>
  %0 = vector.transfer_write %a, %t[%c1] : vector<2xi32>, tensor<6xi32>
  %1 = vector.transfer_write %b, %0[%c3] : vector<2xi32>, tensor<6xi32>
  %past_disjoint = vector.transfer_read %1[%c1], %pad : tensor<6xi32>, vector<2xi32>
  %2 = vector.transfer_write %b, %0[%c2] : vector<2xi32>, tensor<6xi32>
  %past_overlap = vector.transfer_read %2[%c1], %pad : tensor<6xi32>, vector<2xi32>
  vector.store %past_disjoint, %output0[%c0] : memref<2xi32>, vector<2xi32>
  vector.store %past_overlap, %output1[%c0] : memref<2xi32>, vector<2xi32>
  return
}

// The second write is a column that starts in another row, and crosses the row that is read.
func.func @run_keep_read_after_crossing_write(%t: tensor<4x4xi32>, %a_buffer: memref<4xi32>, %b_buffer: memref<4xi32>, %pad: i32, %output0: memref<4xi32>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %a = vector.load %a_buffer[%c0] : memref<4xi32>, vector<4xi32>
  %b = vector.load %b_buffer[%c0] : memref<4xi32>, vector<4xi32>
  %0 = vector.transfer_write %a, %t[%c1, %c0] : vector<4xi32>, tensor<4x4xi32>
  %1 = vector.transfer_write %b, %0[%c0, %c0] {permutation_map = affine_map<(d0, d1) -> (d0)>} : vector<4xi32>, tensor<4x4xi32>
  %2 = vector.transfer_read %1[%c1, %c0], %pad : tensor<4x4xi32>, vector<4xi32>
  vector.store %2, %output0[%c0] : memref<4xi32>, vector<4xi32>
  return
}

func.func @run_keep_padded_read_after_write(%t: tensor<4xi32>, %v_buffer: memref<4xi32>, %pad: i32, %i: index, %output0: memref<4xi32>, %output1: memref<4xi32>) {
  %c0 = arith.constant 0 : index
  %v = vector.load %v_buffer[%c0] : memref<4xi32>, vector<4xi32>
  %0 = vector.transfer_write %v, %t[%i] : vector<4xi32>, tensor<4xi32>
  %out_of_bounds = vector.transfer_read %0[%i], %pad : tensor<4xi32>, vector<4xi32>
  %mask = vector.create_mask %i : vector<4xi1>
  %1 = vector.transfer_write %v, %t[%c0] : vector<4xi32>, tensor<4xi32>
  %masked = vector.transfer_read %1[%c0], %pad, %mask : tensor<4xi32>, vector<4xi32>
  vector.store %out_of_bounds, %output0[%c0] : memref<4xi32>, vector<4xi32>
  vector.store %masked, %output1[%c0] : memref<4xi32>, vector<4xi32>
  return
}

func.func @run_permuted_read_after_write(%t: tensor<4x4xi32>, %v_buffer: memref<2x3xi32>, %pad: i32, %output0: memref<2x4x3xi32>, %output1: memref<2x3xi32>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %v = vector.load %v_buffer[%c0, %c0] : memref<2x3xi32>, vector<2x3xi32>
  %0 = vector.transfer_write %v, %t[%c1, %c1] {permutation_map = affine_map<(d0, d1) -> (d1, d0)>} : vector<2x3xi32>, tensor<4x4xi32>
  %forwarded = vector.transfer_read %0[%c1, %c1], %pad {permutation_map = affine_map<(d0, d1) -> (d1, 0, d0)>} : tensor<4x4xi32>, vector<2x4x3xi32>
  %kept = vector.transfer_read %0[%c1, %c1], %pad : tensor<4x4xi32>, vector<2x3xi32>
  vector.store %forwarded, %output0[%c0, %c0, %c0] : memref<2x4x3xi32>, vector<2x4x3xi32>
  vector.store %kept, %output1[%c0, %c0] : memref<2x3xi32>, vector<2x3xi32>
  return
}

func.func @run_write_back(%t: tensor<4xi32>, %other: tensor<4xi32>, %pad: i32, %i: index) -> (tensor<4xi32>, tensor<4xi32>, tensor<4xi32>) {
  %c0 = arith.constant 0 : index
  %0 = vector.transfer_read %t[%i], %pad : tensor<4xi32>, vector<4xi32>
  %same_tensor = vector.transfer_write %0, %t[%i] : vector<4xi32>, tensor<4xi32>
  %1 = vector.transfer_read %t[%c0], %pad : tensor<4xi32>, vector<4xi32>
  %whole_tensor = vector.transfer_write %1, %other[%c0] : vector<4xi32>, tensor<4xi32>
  %kept = vector.transfer_write %0, %other[%i] : vector<4xi32>, tensor<4xi32>
  return %same_tensor, %whole_tensor, %kept : tensor<4xi32>, tensor<4xi32>, tensor<4xi32>
}

func.func @run_masked_write_back(%t: tensor<4xi32>, %other: tensor<4xi32>, %pad: i32, %n: index) -> (tensor<4xi32>, tensor<4xi32>, tensor<4xi32>) {
  %c0 = arith.constant 0 : index
  %mask = vector.create_mask %n : vector<4xi1>
  %0 = vector.transfer_read %t[%c0], %pad, %mask : tensor<4xi32>, vector<4xi32>
  %same_mask = vector.transfer_write %0, %t[%c0], %mask : vector<4xi32>, tensor<4xi32>
  %padded = vector.transfer_write %0, %t[%c0] : vector<4xi32>, tensor<4xi32>
  %1 = vector.transfer_read %t[%c0], %pad : tensor<4xi32>, vector<4xi32>
  %partial = vector.transfer_write %1, %other[%c0], %mask : vector<4xi32>, tensor<4xi32>
  return %same_mask, %padded, %partial : tensor<4xi32>, tensor<4xi32>, tensor<4xi32>
}

func.func @run_overwritten_write(%t: tensor<4xi32>, %a_buffer: memref<2xi32>, %b_buffer: memref<2xi32>) -> tensor<4xi32> {
  %c0 = arith.constant 0 : index
  %c2 = arith.constant 2 : index
  %a = vector.load %a_buffer[%c0] : memref<2xi32>, vector<2xi32>
  %b = vector.load %b_buffer[%c0] : memref<2xi32>, vector<2xi32>
  %0 = vector.transfer_write %a, %t[%c0] : vector<2xi32>, tensor<4xi32>
  %1 = vector.transfer_write %a, %0[%c2] : vector<2xi32>, tensor<4xi32>
  %2 = vector.transfer_write %b, %1[%c0] : vector<2xi32>, tensor<4xi32>
  return %2 : tensor<4xi32>
}

func.func @run_keep_observed_write(%t: tensor<4xi32>, %a_buffer: memref<2xi32>, %b_buffer: memref<2xi32>, %n: index) -> (tensor<4xi32>, tensor<4xi32>, tensor<4xi32>) {
  %c0 = arith.constant 0 : index
  %c2 = arith.constant 2 : index
  %a = vector.load %a_buffer[%c0] : memref<2xi32>, vector<2xi32>
  %b = vector.load %b_buffer[%c0] : memref<2xi32>, vector<2xi32>
  %0 = vector.transfer_write %a, %t[%c0] : vector<2xi32>, tensor<4xi32>
  %1 = vector.transfer_write %a, %0[%c2] : vector<2xi32>, tensor<4xi32>
  %2 = vector.transfer_write %b, %1[%c0] : vector<2xi32>, tensor<4xi32>
  %mask = vector.create_mask %n : vector<2xi1>
  %masked = vector.transfer_write %b, %0[%c0], %mask : vector<2xi32>, tensor<4xi32>
  return %1, %2, %masked : tensor<4xi32>, tensor<4xi32>, tensor<4xi32>
}

func.func @run_write_into_destination_slice(%scratch: tensor<4xi32>, %dest: tensor<8xi32>, %v_buffer: memref<4xi32>, %i: index, %n: index) -> tensor<8xi32> {
  %c0 = arith.constant 0 : index
  %v = vector.load %v_buffer[%c0] : memref<4xi32>, vector<4xi32>
  %0 = vector.transfer_write %v, %scratch[%c0] {in_bounds = [true]} : vector<4xi32>, tensor<4xi32>
  %1 = tensor.extract_slice %0[0] [%n] [1] : tensor<4xi32> to tensor<?xi32>
  %2 = tensor.insert_slice %1 into %dest[%i] [%n] [1] : tensor<?xi32> into tensor<8xi32>
  return %2 : tensor<8xi32>
}

func.func @run_keep_partial_write_into_scratch(%scratch: tensor<4xi32>, %dest: tensor<8xi32>, %v_buffer: memref<2xi32>, %i: index, %n: index) -> tensor<8xi32> {
  %c0 = arith.constant 0 : index
  %v = vector.load %v_buffer[%c0] : memref<2xi32>, vector<2xi32>
  %0 = vector.transfer_write %v, %scratch[%c0] {in_bounds = [true]} : vector<2xi32>, tensor<4xi32>
  %1 = tensor.extract_slice %0[0] [%n] [1] : tensor<4xi32> to tensor<?xi32>
  %2 = tensor.insert_slice %1 into %dest[%i] [%n] [1] : tensor<?xi32> into tensor<8xi32>
  return %2 : tensor<8xi32>
}

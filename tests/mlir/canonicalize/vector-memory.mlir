// RUN: --canonicalize

func.func @run_load_and_store_through_cast(%m: memref<8xi32>, %i: index) {
  %c4 = arith.constant 4 : index
  %0 = memref.cast %m : memref<8xi32> to memref<?xi32>
  %1 = vector.load %0[%i] : memref<?xi32>, vector<4xi32>
  vector.store %1, %0[%c4] : memref<?xi32>, vector<4xi32>
  return
}

// Only the cast shows that the stride is 1.
func.func @run_keep_cast_to_unit_stride(%m: memref<4xi32, strided<[?]>>, %output0: memref<4xi32>) {
  %c0 = arith.constant 0 : index
  %0 = memref.cast %m : memref<4xi32, strided<[?]>> to memref<4xi32, strided<[1]>>
  %1 = vector.load %0[%c0] : memref<4xi32, strided<[1]>>, vector<4xi32>
  vector.store %1, %output0[%c0] : memref<4xi32>, vector<4xi32>
  return
}

func.func @run_all_true_accesses(%m: memref<8xi32>, %v_buffer: memref<2xi32>, %output0: memref<2xi32>, %output1: memref<2xi32>) {
  %c0 = arith.constant 0 : index
  %c2 = arith.constant 2 : index
  %c4 = arith.constant 4 : index
  %c6 = arith.constant 6 : index
  %v = vector.load %v_buffer[%c0] : memref<2xi32>, vector<2xi32>
  %mask = vector.constant_mask [2] : vector<2xi1>
  %0 = vector.maskedload %m[%c0], %mask, %v : memref<8xi32>, vector<2xi1>, vector<2xi32> into vector<2xi32>
  %1 = vector.expandload %m[%c2], %mask, %v : memref<8xi32>, vector<2xi1>, vector<2xi32> into vector<2xi32>
  vector.maskedstore %m[%c4], %mask, %v : memref<8xi32>, vector<2xi1>, vector<2xi32>
  vector.compressstore %m[%c6], %mask, %v : memref<8xi32>, vector<2xi1>, vector<2xi32>
  vector.store %0, %output0[%c0] : memref<2xi32>, vector<2xi32>
  vector.store %1, %output1[%c0] : memref<2xi32>, vector<2xi32>
  return
}

func.func @run_all_false_accesses(%m: memref<8xi32>, %v_buffer: memref<2xi32>, %output0: memref<2xi32>, %output1: memref<2xi32>) {
  %c0 = arith.constant 0 : index
  %c4 = arith.constant 4 : index
  %v = vector.load %v_buffer[%c0] : memref<2xi32>, vector<2xi32>
  %mask = vector.constant_mask [0] : vector<2xi1>
  %indices = arith.constant dense<[3, 1]> : vector<2xi32>
  %0 = vector.maskedload %m[%c0], %mask, %v : memref<8xi32>, vector<2xi1>, vector<2xi32> into vector<2xi32>
  %1 = vector.gather %m[%c0] [%indices], %mask, %v : memref<8xi32>, vector<2xi32>, vector<2xi1>, vector<2xi32> into vector<2xi32>
  vector.maskedstore %m[%c4], %mask, %v : memref<8xi32>, vector<2xi1>, vector<2xi32>
  vector.scatter %m[%c0] [%indices], %mask, %v : memref<8xi32>, vector<2xi32>, vector<2xi1>, vector<2xi32>
  vector.store %0, %output0[%c0] : memref<2xi32>, vector<2xi32>
  vector.store %1, %output1[%c0] : memref<2xi32>, vector<2xi32>
  return
}

func.func @all_false_scatter_to_tensor(%t: tensor<8xi32>, %v: vector<2xi32>) -> tensor<8xi32> {
  %c0 = arith.constant 0 : index
  %mask = vector.constant_mask [0] : vector<2xi1>
  %0 = vector.scatter %t[%c0] [%v], %mask, %v : tensor<8xi32>, vector<2xi32>, vector<2xi1>, vector<2xi32> -> tensor<8xi32>
  return %0 : tensor<8xi32>
}

func.func @run_contiguous_gather_and_scatter(%m: memref<8xi32>, %v_buffer: memref<3xi32>, %i: index, %n: index, %output0: memref<3xi32>, %output1: memref<3xi32>) {
  %c0 = arith.constant 0 : index
  %v = vector.load %v_buffer[%c0] : memref<3xi32>, vector<3xi32>
  %mask = vector.create_mask %n : vector<3xi1>
  %step = vector.step : vector<3xindex>
  %sequence = arith.constant dense<[0, 1, 2]> : vector<3xi32>
  %permuted = arith.constant dense<[0, 2, 1]> : vector<3xi32>
  %0 = vector.gather %m[%i] [%step], %mask, %v : memref<8xi32>, vector<3xindex>, vector<3xi1>, vector<3xi32> into vector<3xi32>
  %kept = vector.gather %m[%i] [%permuted], %mask, %v : memref<8xi32>, vector<3xi32>, vector<3xi1>, vector<3xi32> into vector<3xi32>
  vector.scatter %m[%i] [%sequence], %mask, %v : memref<8xi32>, vector<3xi32>, vector<3xi1>, vector<3xi32>
  vector.store %0, %output0[%c0] : memref<3xi32>, vector<3xi32>
  vector.store %kept, %output1[%c0] : memref<3xi32>, vector<3xi32>
  return
}

func.func @keep_strided_and_masked_gathers(%strided: memref<8xi32, strided<[2]>>, %m: memref<8xi32>, %mask: vector<3xi1>, %v: vector<3xi32>) -> (vector<3xi32>, vector<3xi32>) {
  %c0 = arith.constant 0 : index
  %step = vector.step : vector<3xindex>
  %0 = vector.gather %strided[%c0] [%step], %mask, %v : memref<8xi32, strided<[2]>>, vector<3xindex>, vector<3xi1>, vector<3xi32> into vector<3xi32>
  %1 = vector.mask %mask { vector.gather %m[%c0] [%step], %mask, %v : memref<8xi32>, vector<3xindex>, vector<3xi1>, vector<3xi32> into vector<3xi32> } : vector<3xi1> -> vector<3xi32>
  return %0, %1 : vector<3xi32>, vector<3xi32>
}

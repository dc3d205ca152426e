// RUN: --canonicalize

#dot = {indexing_maps = [affine_map<(k) -> (k)>, affine_map<(k) -> (k)>, affine_map<(k) -> ()>], iterator_types = ["reduction"]}

func.func @run_add_to_integer_contraction(%a_buffer: memref<4xi32>, %b_buffer: memref<4xi32>, %x: i32) -> i32 {
  %c0 = arith.constant 0 : index
  %a = vector.load %a_buffer[%c0] : memref<4xi32>, vector<4xi32>
  %b = vector.load %b_buffer[%c0] : memref<4xi32>, vector<4xi32>
  %zero = arith.constant 0 : i32
  %0 = vector.contract #dot %a, %b, %zero : vector<4xi32>, vector<4xi32> into i32
  %1 = arith.addi %x, %0 : i32
  return %1 : i32
}

// Starting the sum from `%x` would round differently.
func.func @run_keep_add_to_float_contraction(%a_buffer: memref<4xf32>, %b_buffer: memref<4xf32>, %x: f32) -> f32 {
  %c0 = arith.constant 0 : index
  %a = vector.load %a_buffer[%c0] : memref<4xf32>, vector<4xf32>
  %b = vector.load %b_buffer[%c0] : memref<4xf32>, vector<4xf32>
  %zero = arith.constant 0.0 : f32
  %0 = vector.contract #dot %a, %b, %zero : vector<4xf32>, vector<4xf32> into f32
  %1 = arith.addf %0, %x : f32
  return %1 : f32
}

func.func @reassociate_add_to_float_contraction(%a: vector<4xf32>, %b: vector<4xf32>, %x: f32) -> f32 {
  %zero = arith.constant 0.0 : f32
  %0 = vector.contract #dot %a, %b, %zero : vector<4xf32>, vector<4xf32> into f32
  %1 = arith.addf %0, %x fastmath<reassoc, nsz> : f32
  return %1 : f32
}

func.func @run_reduce_one_element(%v_buffer: memref<1xf32>, %acc: f32) -> (f32, f32) {
  %c0 = arith.constant 0 : index
  %v = vector.load %v_buffer[%c0] : memref<1xf32>, vector<1xf32>
  %0 = vector.reduction <add>, %v : vector<1xf32> into f32
  %1 = vector.reduction <maximumf>, %v, %acc : vector<1xf32> into f32
  return %0, %1 : f32, f32
}

func.func @reduce_one_element_with_fastmath(%v: vector<1xf32>, %acc: f32) -> f32 {
  %0 = vector.reduction <mul>, %v, %acc fastmath<nnan> : vector<1xf32> into f32
  return %0 : f32
}

func.func @run_reduce_one_masked_element(%v_buffer: memref<1xi32>, %acc: i32, %n: index) -> (i32, i32) {
  %c0 = arith.constant 0 : index
  %v = vector.load %v_buffer[%c0] : memref<1xi32>, vector<1xi32>
  %mask = vector.create_mask %n : vector<1xi1>
  %0 = vector.mask %mask { vector.reduction <add>, %v, %acc : vector<1xi32> into i32 } : vector<1xi1> -> i32
  %kept = vector.mask %mask { vector.reduction <add>, %v : vector<1xi32> into i32 } : vector<1xi1> -> i32
  return %0, %kept : i32, i32
}

// `arith` has no op for signed integers, and `[1]` is not a unit dimension.
func.func @keep_reductions(%v: vector<1xsi32>, %acc: si32, %scalable: vector<[1]xi32>) -> (si32, si32, i32) {
  %0 = vector.reduction <add>, %v, %acc : vector<1xsi32> into si32
  %1 = vector.multi_reduction <add>, %v, %acc [0] : vector<1xsi32> to si32
  %2 = vector.reduction <add>, %scalable : vector<[1]xi32> into i32
  return %0, %1, %2 : si32, si32, i32
}

func.func @run_reduce_unit_dims(%v_buffer: memref<1x4x1xi32>, %acc_buffer: memref<4xi32>, %w_buffer: memref<1x1xi32>, %x: i32, %output0: memref<4xi32>) -> i32 {
  %c0 = arith.constant 0 : index
  %v = vector.load %v_buffer[%c0, %c0, %c0] : memref<1x4x1xi32>, vector<1x4x1xi32>
  %acc = vector.load %acc_buffer[%c0] : memref<4xi32>, vector<4xi32>
  %w = vector.load %w_buffer[%c0, %c0] : memref<1x1xi32>, vector<1x1xi32>
  %0 = vector.multi_reduction <mul>, %v, %acc [0, 2] : vector<1x4x1xi32> to vector<4xi32>
  %1 = vector.multi_reduction <minsi>, %w, %x [0, 1] : vector<1x1xi32> to i32
  vector.store %0, %output0[%c0] : memref<4xi32>, vector<4xi32>
  return %1 : i32
}

func.func @run_reduce_masked_unit_dims(%v_buffer: memref<1x4xi32>, %acc_buffer: memref<4xi32>, %n: index, %output0: memref<4xi32>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %v = vector.load %v_buffer[%c0, %c0] : memref<1x4xi32>, vector<1x4xi32>
  %acc = vector.load %acc_buffer[%c0] : memref<4xi32>, vector<4xi32>
  %mask = vector.create_mask %c1, %n : vector<1x4xi1>
  %0 = vector.mask %mask { vector.multi_reduction <add>, %v, %acc [0] : vector<1x4xi32> to vector<4xi32> } : vector<1x4xi1> -> vector<4xi32>
  vector.store %0, %output0[%c0] : memref<4xi32>, vector<4xi32>
  return
}

func.func @run_reduce_no_dims(%v_buffer: memref<2xi32>, %acc_buffer: memref<2xi32>, %matrix_buffer: memref<2x2xi32>, %matrix_acc_buffer: memref<2x2xi32>, %output0: memref<2xi32>, %output1: memref<2x2xi32>) {
  %c0 = arith.constant 0 : index
  %v = vector.load %v_buffer[%c0] : memref<2xi32>, vector<2xi32>
  %acc = vector.load %acc_buffer[%c0] : memref<2xi32>, vector<2xi32>
  %matrix = vector.load %matrix_buffer[%c0, %c0] : memref<2x2xi32>, vector<2x2xi32>
  %matrix_acc = vector.load %matrix_acc_buffer[%c0, %c0] : memref<2x2xi32>, vector<2x2xi32>
  %0 = vector.multi_reduction <add>, %v, %acc [] : vector<2xi32> to vector<2xi32>
  %1 = vector.multi_reduction <add>, %matrix, %matrix_acc [] : vector<2x2xi32> to vector<2x2xi32>
  vector.store %0, %output0[%c0] : memref<2xi32>, vector<2xi32>
  vector.store %1, %output1[%c0, %c0] : memref<2x2xi32>, vector<2x2xi32>
  return
}

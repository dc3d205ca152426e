// RUN: --cse

func.func @run_keep_masked_op_apart(%v_buffer: memref<4xi32>, %n: index) -> (i32, i32, i32) {
  %c0 = arith.constant 0 : index
  %v = vector.load %v_buffer[%c0] : memref<4xi32>, vector<4xi32>
  %mask = vector.create_mask %n : vector<4xi1>
  %unmasked = vector.reduction <add>, %v : vector<4xi32> into i32
  %masked = vector.mask %mask { vector.reduction <add>, %v : vector<4xi32> into i32 } : vector<4xi1> -> i32
  %repeated = vector.mask %mask { vector.reduction <add>, %v : vector<4xi32> into i32 } : vector<4xi1> -> i32
  return %unmasked, %masked, %repeated : i32, i32, i32
}

// RUN: --convert-vector-to-llvm
func.func @run_shuffle(%buffer: memref<4xi32>) {
  %c0 = arith.constant 0 : index
  %loaded = vector.load %buffer[%c0] : memref<4xi32>, vector<4xi32>
  %shuffled = vector.shuffle %loaded, %loaded [3, 6, 1, 0] : vector<4xi32>, vector<4xi32>
  vector.store %shuffled, %buffer[%c0] : memref<4xi32>, vector<4xi32>
  return
}

func.func @run_masked_dot_product(%x: i32, %total: i32, %count: index) -> i32 {
  %vector = vector.broadcast %x : i32 to vector<2xi32>
  %mask = vector.create_mask %count : vector<2xi1>
  %result = vector.mask %mask {
    vector.contract {
      indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>, affine_map<(i) -> ()>],
      iterator_types = ["reduction"]
    } %vector, %vector, %total : vector<2xi32>, vector<2xi32> into i32
  } : vector<2xi1> -> i32
  return %result : i32
}

func.func @strided_masked_load(%buffer: memref<4xf32, strided<[3]>>, %i: index, %mask: vector<2xi1>,
                               %passthru: vector<2xf32>) -> vector<2xf32> {
  %result = vector.maskedload %buffer[%i], %mask, %passthru
    : memref<4xf32, strided<[3]>>, vector<2xi1>, vector<2xf32> into vector<2xf32>
  return %result : vector<2xf32>
}

func.func @fused_multiply_add(%x: vector<2xf32>) -> vector<2xf32> {
  %result = vector.fma %x, %x, %x : vector<2xf32>
  return %result : vector<2xf32>
}

func.func @print_bit(%bit: si1) {
  vector.print %bit : si1
  return
}

// arith has no ops on signed integers, so the reduction and its mask stay.
func.func @signed_reduction_stays(%x: vector<2xsi32>, %mask: vector<2xi1>) -> si32 {
  %sum = vector.mask %mask { vector.reduction <add>, %x : vector<2xsi32> into si32 } : vector<2xi1> -> si32
  return %sum : si32
}

func.func @run_empty_mask_of_scalar(%bit: i1, %x: i64, %passthru: i64) -> i64 {
  %mask = vector.broadcast %bit : i1 to vector<1xi1>
  %result = vector.mask %mask, %passthru { vector.yield %x : i64 } : vector<1xi1> -> i64
  return %result : i64
}

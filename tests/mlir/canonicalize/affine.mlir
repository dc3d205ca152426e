// RUN: --canonicalize
func.func @run_fold_apply(%x: index, %y: index) -> (index, index, index) {
  %c7 = arith.constant -7 : index
  %dim = affine.apply affine_map<(d0)[s0] -> (d0)>(%x)[%y]
  %symbol = affine.apply affine_map<(d0)[s0] -> (s0)>(%x)[%y]
  %constant = affine.apply affine_map<(d0) -> (d0 floordiv 2 + d0 mod 3 + d0 ceildiv 4)>(%c7)
  return %dim, %symbol, %constant : index, index, index
}
func.func @fold_division_by_zero() -> index {
  %c0 = arith.constant 0 : index
  %0 = affine.apply affine_map<()[s0] -> (5 floordiv s0)>()[%c0]
  return %0 : index
}
func.func @run_compose(%x: index, %y: index, %m: memref<32xf32>) -> f32 {
  %0 = affine.apply affine_map<(d0)[s0] -> (d0 * 2 + s0)>(%x)[%y]
  %1 = affine.apply affine_map<(d0, d1) -> (d0 + d1 + 1)>(%0, %x)
  %2 = affine.load %m[%1 + 2] : memref<32xf32>
  affine.store %2, %m[%0] : memref<32xf32>
  return %2 : f32
}
func.func @run_fold_min_of_symbol(%x: index, %y: index) -> index {
  %0 = affine.min affine_map<(d0)[s0] -> (s0)>(%x)[%y]
  return %0 : index
}
func.func @run_simplify_min_and_max(%x: index, %y: index) -> (index, index, index, index) {
  %c2 = arith.constant 2 : index
  %constant = affine.max affine_map<(d0) -> (d0 * 3, 5)>(%c2)
  %single = affine.min affine_map<(d0) -> (d0 + 1, d0 + 1)>(%x)
  %inner = affine.min affine_map<(d0) -> (d0 * 2, 3)>(%x)
  %merged = affine.min affine_map<(d0, d1) -> (d0, d1 + 1)>(%inner, %y)
  %kept = affine.max affine_map<(d0, d1) -> (d0, d1)>(%inner, %y)
  return %constant, %single, %merged, %kept : index, index, index, index
}
// As dimensions, the induction variables would form a product that does not parse.
func.func @run_keep_product_of_induction_variables(%out: memref<4xindex>) {
  affine.for %i = 0 to 4 {
    %0 = affine.min affine_map<()[s0] -> (s0 * s0, 5)>()[%i]
    %1 = affine.max affine_map<()[s0] -> (s0 * s0)>()[%i]
    %2 = arith.addi %0, %1 : index
    affine.store %2, %out[%i] : memref<4xindex>
  }
  return
}
func.func @run_simplify_with_loop_bounds(%out: memref<16x4xindex>) {
  affine.for %i = 0 to 16 step 4 {
    affine.for %j = 0 to 4 {
      %quotient = affine.apply affine_map<(d0, d1) -> ((d0 + d1) floordiv 4)>(%i, %j)
      affine.store %quotient, %out[%i + %j floordiv 4, (%i + %j) mod 4] : memref<16x4xindex>
    }
  }
  return
}
func.func @run_prune_loop_bounds(%out: memref<16xindex>) {
  affine.for %i = 0 to 16 step 8 {
    affine.for %j = affine_map<(d0) -> (d0)>(%i) to min affine_map<(d0) -> (d0 + 8, 16)>(%i) {
      affine.store %i, %out[%j] : memref<16xindex>
    }
  }
  affine.for %i = 0 to 16 step 6 {
    affine.for %j = affine_map<(d0) -> (d0)>(%i) to min affine_map<(d0) -> (d0 + 6, 16)>(%i) step 2 {
      affine.store %j, %out[%j] : memref<16xindex>
    }
  }
  return
}
func.func @run_remove_loops(%x: i32, %y: i32, %n: index) -> (i32, i32, i32, i32, i32) {
  %c0 = arith.constant 0 : index
  %zero_trips = affine.for %i = 0 to %c0 iter_args(%a = %x) -> i32 {
    %b = arith.addi %a, %a : i32
    affine.yield %b : i32
  }
  %invariant = affine.for %i = 0 to 3 iter_args(%a = %x) -> i32 { affine.yield %y : i32 }
  %may_not_run = affine.for %i = 0 to %n iter_args(%a = %x) -> i32 { affine.yield %y : i32 }
  %swapped:2 = affine.for %i = 0 to 2 iter_args(%a = %x, %b = %y) -> (i32, i32) { affine.yield %b, %a : i32, i32 }
  return %zero_trips, %invariant, %may_not_run, %swapped#0, %swapped#1 : i32, i32, i32, i32, i32
}
func.func @run_simplify_conditionals(%x: index, %out: memref<4xindex>) -> index {
  %next = affine.apply affine_map<(d0) -> (d0 + 1)>(%x)
  affine.if affine_set<(d0) : (d0 - 3 >= 0)>(%next) {
    affine.store %x, %out[0] : memref<4xindex>
  } else {
  }
  affine.if affine_set<() : (1 == 0)>() { affine.store %x, %out[1] : memref<4xindex> }
  %0 = affine.if affine_set<() : (0 == 0)>() -> index { affine.yield %x : index } else { affine.yield %next : index }
  return %0 : index
}
func.func @run_compose_parallel_bounds(%x: index, %out: memref<8xindex>) {
  %end = affine.apply affine_map<(d0) -> (d0 * 2)>(%x)
  affine.parallel (%i) = (0) to (%end) { affine.store %i, %out[%i] : memref<8xindex> }
  return
}
memref.global "private" constant @table : memref<2xi32> = dense<[11, 13]>
func.func @run_fold_loads(%m: memref<4xi32>) -> (i32, i32) {
  %table = memref.get_global @table : memref<2xi32>
  %cast = memref.cast %m : memref<4xi32> to memref<?xi32>
  %0 = affine.load %table[1] : memref<2xi32>
  %1 = affine.load %cast[2] : memref<?xi32>
  return %0, %1 : i32, i32
}

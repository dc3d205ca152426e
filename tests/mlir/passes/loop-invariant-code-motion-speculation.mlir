// RUN: --loop-invariant-code-motion
// With %count = 0 the loop does not run, and each op that stays in it would divide by zero.
func.func @run_keep_divisions(%x: index, %count: index, %out: memref<4x8xindex>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  scf.for %i = %c0 to %count step %c1 {
    %0 = arith.divui %x, %count : index
    %1 = index.rems %x, %count
    %2 = affine.apply affine_map<()[s0, s1] -> (s0 mod s1)>()[%x, %count]
    %3 = affine.max affine_map<()[s0, s1] -> (s0 ceildiv s1, 1)>()[%x, %count]
    %4:2 = affine.delinearize_index %x into (%count) : index, index
    %5 = affine.if affine_set<()[s0, s1] : (s0 floordiv s1 - 1 >= 0)>()[%x, %count] -> index {
      affine.yield %c0 : index
    } else {
      affine.yield %c1 : index
    }
    %6 = affine.for %j = 0 to affine_map<()[s0, s1] -> (s0 floordiv s1)>()[%x, %count] iter_args(%last = %x) -> index {
      affine.yield %j : index
    }
    affine.store %0, %out[0, 0] : memref<4x8xindex>
    affine.store %1, %out[0, 1] : memref<4x8xindex>
    affine.store %2, %out[0, 2] : memref<4x8xindex>
    affine.store %3, %out[0, 3] : memref<4x8xindex>
    affine.store %4#1, %out[0, 4] : memref<4x8xindex>
    affine.store %5, %out[0, 5] : memref<4x8xindex>
    affine.store %6, %out[0, 6] : memref<4x8xindex>
    // The result of a division is still a valid symbol.
    affine.store %x, %out[symbol(%2), 7] : memref<4x8xindex>
  }
  return
}
func.func @run_hoist_divisions_by_constants(%x: index, %count: index, %out: memref<4xindex>) {
  %c3 = arith.constant 3 : index
  affine.for %i = 0 to %count {
    %0 = arith.divsi %x, %c3 : index
    %1 = affine.apply affine_map<()[s0, s1] -> (s0 mod s1 + s0 floordiv 2)>()[%0, %c3]
    %2:2 = affine.delinearize_index %1 into (%count, 3) : index, index
    %3 = affine.linearize_index [%2#1, %2#0] by (%count) : index
    affine.store %3, %out[%i] : memref<4xindex>
  }
  return
}
func.func @run_keep_memory_ops(%count: index, %x: i32, %m: memref<i32>) {
  affine.for %i = 0 to %count {
    %buffer = memref.alloca() : memref<i32>
    %0 = memref.load %m[] : memref<i32>
    %1 = arith.addi %0, %x : i32
    memref.store %1, %buffer[] : memref<i32>
    memref.copy %buffer, %m : memref<i32> to memref<i32>
  }
  return
}
// The sizes of %a and %b may differ if the loop does not run.
func.func @keep_elementwise_op_on_dynamic_tensors(%count: index, %a: tensor<?xi32>, %b: tensor<?xi32>) -> tensor<?xi32> {
  %0 = affine.for %i = 0 to %count iter_args(%total = %a) -> tensor<?xi32> {
    %hoisted = arith.muli %a, %a : tensor<?xi32>
    %kept = arith.addi %hoisted, %b : tensor<?xi32>
    affine.yield %kept : tensor<?xi32>
  }
  return %0 : tensor<?xi32>
}
func.func @keep_parallel_loop_with_division(%x: index, %count: index, %value: i32, %out: memref<i32>) {
  affine.for %i = 0 to %count {
    %0 = affine.parallel (%j) = (0) to (symbol(%x) floordiv symbol(%count)) reduce ("addi") -> i32 {
      affine.yield %value : i32
    }
    affine.store %0, %out[] : memref<i32>
  }
  return
}

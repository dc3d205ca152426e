// RUN: --cse
func.func @run_merge_commutative_ops(%x: i32, %y: i32) -> (i32, i32, i32, i32) {
  %0 = arith.addi %x, %y : i32
  %1 = arith.addi %y, %x : i32
  %2 = arith.subi %x, %y : i32
  %3 = arith.subi %y, %x : i32
  return %0, %1, %2, %3 : i32, i32, i32, i32
}
func.func @run_keep_load_after_nested_store(%p: i1, %x: i32, %m: memref<i32>) -> (i32, i32, i32) {
  %0 = memref.load %m[] : memref<i32>
  %1 = memref.load %m[] : memref<i32>
  scf.if %p { memref.store %x, %m[] : memref<i32> }
  %2 = memref.load %m[] : memref<i32>
  return %0, %1, %2 : i32, i32, i32
}
func.func @run_keep_load_in_loop(%n: index, %m: memref<i32>) {
  %first = memref.load %m[] : memref<i32>
  affine.for %i = 0 to %n {
    %0 = memref.load %m[] : memref<i32>
    %1 = arith.addi %0, %first : i32
    memref.store %1, %m[] : memref<i32>
  }
  return
}
func.func @run_keep_allocations_apart(%x: i32, %y: i32) -> i32 {
  %a = memref.alloca() : memref<i32>
  %b = memref.alloca() : memref<i32>
  memref.store %x, %a[] : memref<i32>
  memref.store %y, %b[] : memref<i32>
  %0 = memref.load %a[] : memref<i32>
  return %0 : i32
}
func.func @run_keep_ops_of_sibling_blocks(%p: i1, %x: i32) -> i32 {
  cf.cond_br %p, ^then, ^else
^then:
  %0 = arith.muli %x, %x : i32
  return %0 : i32
^else:
  %1 = arith.muli %x, %x : i32
  %2 = arith.addi %1, %x : i32
  return %2 : i32
}
func.func @run_keep_indices_of_nested_loops(%outer: memref<2xindex>, %inner: memref<3xindex>) {
  linalg.generic {indexing_maps = [affine_map<(i) -> (i)>], iterator_types = ["parallel"]} outs(%outer : memref<2xindex>) {
  ^bb0(%x: index):
    %i = linalg.index 0 : index
    linalg.generic {indexing_maps = [affine_map<(j) -> (j)>], iterator_types = ["parallel"]} outs(%inner : memref<3xindex>) {
    ^bb0(%y: index):
      %j = linalg.index 0 : index
      linalg.yield %j : index
    }
    linalg.yield %i : index
  }
  return
}

// RUN: --inline
func.func private @use_stack(%x: i32, %i: index) -> i32 {
  %scratch = memref.alloca() : memref<4xi32>
  memref.store %x, %scratch[%i] : memref<4xi32>
  %result = memref.load %scratch[%i] : memref<4xi32>
  return %result : i32
}

// Only the call outside the loop is inlined.
func.func @run_alloca(%x: i32, %count: index) -> i32 {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %init = call @use_stack(%x, %count) : (i32, index) -> i32
  %result = scf.for %i = %c0 to %count step %c1 iter_args(%previous = %init) -> i32 {
    %next = func.call @use_stack(%previous, %i) : (i32, index) -> i32
    scf.yield %next : i32
  }
  return %result : i32
}

func.func private @load(%buffer: memref<4xi32>, %i: index) -> i32 {
  %result = affine.load %buffer[%i] : memref<4xi32>
  return %result : i32
}

// The square of the induction variable is not an affine dimension, so that call stays.
func.func @run_affine(%source: memref<4xi32>, %dest: memref<4xi32>) {
  affine.for %i = 0 to 2 {
    %square = arith.muli %i, %i : index
    %lhs = func.call @load(%source, %i) : (memref<4xi32>, index) -> i32
    %rhs = func.call @load(%source, %square) : (memref<4xi32>, index) -> i32
    %sum = arith.addi %lhs, %rhs : i32
    affine.store %sum, %dest[%i] : memref<4xi32>
  }
  return
}

func.func private @choose(%condition: i1, %buffer: memref<i32>, %x: i32) -> i32 {
  cf.cond_br %condition, ^store, ^exit
^store:
  memref.store %x, %buffer[] : memref<i32>
  cf.br ^exit
^exit:
  return %x : i32
}

// The body of a linalg op must stay one block.
func.func @run_single_block(%condition: i1, %buffer: memref<i32>, %output: memref<4xi32>) {
  linalg.generic {indexing_maps = [affine_map<(i) -> (i)>], iterator_types = ["parallel"]} outs(%output : memref<4xi32>) {
  ^bb0(%old: i32):
    %new = func.call @choose(%condition, %buffer, %old) : (i1, memref<i32>, i32) -> i32
    linalg.yield %new : i32
  }
  return
}

// A recursive function gets no stack allocations, since each level of the recursion would keep them.
func.func @recursive(%x: i32, %i: index) -> i32 {
  %0 = call @use_stack(%x, %i) : (i32, index) -> i32
  %1 = call @recursive(%0, %i) : (i32, index) -> i32
  return %1 : i32
}

// RUN: --allow-unregistered-dialect --canonicalize
func.func @run_remove_trivial_loops(%x: index, %y: index) -> (index, index, index, index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c3 = arith.constant 3 : index
  %zero_trips = scf.for %i = %y to %y step %c1 iter_args(%a = %x) -> index { scf.yield %i : index }
  %one_trip = scf.for %i = %c1 to %c3 step %c3 iter_args(%a = %x) -> index {
    %sum = arith.addi %a, %i : index
    scf.yield %sum : index
  }
  %invariant = scf.for %i = %c0 to %c3 step %c1 iter_args(%a = %x) -> index { scf.yield %y : index }
  %may_not_run = scf.for %i = %c0 to %y step %c1 iter_args(%a = %x) -> index { scf.yield %c3 : index }
  return %zero_trips, %one_trip, %invariant, %may_not_run : index, index, index, index
}
func.func @run_simplify_iter_args(%x: i32, %n: index) -> (i32, i32, i32) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %0:4 = scf.for %i = %c0 to %n step %c1 iter_args(%same = %x, %a = %x, %b = %x, %unused = %x) -> (i32, i32, i32, i32) {
    %product = arith.muli %a, %b : i32
    %sum = arith.addi %product, %same : i32
    scf.yield %same, %sum, %sum, %product : i32, i32, i32, i32
  }
  return %0#0, %0#1, %0#2 : i32, i32, i32
}
func.func @run_carry_uncast_tensor(%t: tensor<4xi32>, %x: i32, %n: index) -> tensor<?xi32> {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %cast = tensor.cast %t : tensor<4xi32> to tensor<?xi32>
  %0 = scf.for %i = %c0 to %n step %c1 iter_args(%a = %cast) -> tensor<?xi32> {
    %inserted = tensor.insert %x into %a[%i] : tensor<?xi32>
    %doubled = arith.addi %inserted, %inserted : tensor<?xi32>
    scf.yield %doubled : tensor<?xi32>
  }
  return %0 : tensor<?xi32>
}
func.func @run_keep_cast_of_shrinking_tensor(%t: tensor<4xi32>, %n: index) -> tensor<?xi32> {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %cast = tensor.cast %t : tensor<4xi32> to tensor<?xi32>
  %0 = scf.for %i = %c0 to %n step %c1 iter_args(%a = %cast) -> tensor<?xi32> {
    %size = tensor.dim %a, %c0 : tensor<?xi32>
    %smaller = arith.subi %size, %c1 : index
    %tail = tensor.extract_slice %a[1] [%smaller] [1] : tensor<?xi32> to tensor<?xi32>
    scf.yield %tail : tensor<?xi32>
  }
  return %0 : tensor<?xi32>
}
func.func private @use_buffer(memref<4xi32>) -> i1
// Without its scope, each allocation would last until the function returns.
func.func @keep_allocation_scopes_in_a_loop(%p: i1) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  scf.while : () -> () {
    scf.for %i = %c0 to %c1 step %c1 {
      %buffer = memref.alloca() : memref<4xi32>
      %0 = func.call @use_buffer(%buffer) : (memref<4xi32>) -> i1
    }
    scf.parallel (%i) = (%c0) to (%c1) step (%c1) {
      %buffer = memref.alloca() : memref<4xi32>
      %0 = func.call @use_buffer(%buffer) : (memref<4xi32>) -> i1
    }
    scf.forall (%i) in (1) {
      %buffer = memref.alloca() : memref<4xi32>
      %0 = func.call @use_buffer(%buffer) : (memref<4xi32>) -> i1
    }
    scf.condition(%p)
  } do {
    scf.yield
  }
  scf.for %i = %c0 to %c1 step %c1 {
    %buffer = memref.alloca() : memref<4xi32>
    %0 = func.call @use_buffer(%buffer) : (memref<4xi32>) -> i1
  }
  return
}
func.func @run_propagate_while_condition(%n: index, %out: memref<4xi1>) -> index {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %0:2 = scf.while (%i = %c0) : (index) -> (index, i1) {
    %less = arith.cmpi slt, %i, %n : index
    scf.condition(%less) %i, %less : index, i1
  } do {
  ^bb0(%i: index, %less: i1):
    %opposite = arith.cmpi sge, %i, %n : index
    %differs = arith.xori %less, %opposite : i1
    memref.store %differs, %out[%i] : memref<4xi1>
    %next = arith.addi %i, %c1 : index
    scf.yield %next : index
  }
  return %0#0 : index
}
func.func @run_align_arguments(%n: index, %x: i32) -> (i32, index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %0:2 = scf.while (%i = %c0, %a = %x) : (index, i32) -> (i32, index) {
    %less = arith.cmpi slt, %i, %n : index
    scf.condition(%less) %a, %i : i32, index
  } do {
  ^bb0(%a: i32, %i: index):
    %next = arith.addi %i, %c1 : index
    %doubled = arith.addi %a, %a : i32
    scf.yield %next, %doubled : index, i32
  }
  return %0#0, %0#1 : i32, index
}
func.func @run_sink_conditional(%n: index, %out: memref<4xindex>) -> index {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %0 = scf.while (%i = %c0) : (index) -> index {
    %less = arith.cmpi slt, %i, %n : index
    %next = scf.if %less -> index {
      memref.store %n, %out[%i] : memref<4xindex>
      %sum = arith.addi %i, %c1 : index
      scf.yield %sum : index
    } else {
      scf.yield %i : index
    }
    scf.condition(%less) %next : index
  } do {
  ^bb0(%i: index):
    scf.yield %i : index
  }
  return %0 : index
}
func.func @run_simplify_parallel_loops(%n: index, %out: memref<4x4xindex>) -> index {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  scf.parallel (%i, %unit) = (%c0, %c1) to (%n, %c2) step (%c1, %c1) {
    scf.parallel (%j) = (%c0) to (%n) step (%c1) { memref.store %unit, %out[%i, %j] : memref<4x4xindex> }
  }
  scf.parallel (%i) = (%c2) to (%c1) step (%c1) { memref.store %i, %out[%i, %i] : memref<4x4xindex> }
  %0 = scf.parallel (%i) = (%c1) to (%c2) step (%c1) init (%n) -> index {
    scf.reduce(%i : index) {
    ^bb0(%lhs: index, %rhs: index):
      %sum = arith.addi %lhs, %rhs : index
      scf.reduce.return %sum : index
    }
  }
  return %0 : index
}
func.func @run_keep_triangular_nest(%n: index, %out: memref<4x4xindex>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  scf.parallel (%i) = (%c0) to (%n) step (%c1) {
    scf.parallel (%j) = (%c0) to (%i) step (%c1) { memref.store %n, %out[%i, %j] : memref<4x4xindex> }
  }
  return
}
func.func @run_simplify_forall(%t: tensor<4xi32>, %one: tensor<1xi32>) -> (tensor<?xi32>, tensor<4xi32>) {
  %c3 = arith.constant 3 : index
  %cast = tensor.cast %t : tensor<4xi32> to tensor<?xi32>
  %0:2 = scf.forall (%i, %unit) in (%c3, 1) shared_outs(%a = %cast, %unwritten = %t) -> (tensor<?xi32>, tensor<4xi32>) {
    %offset = arith.addi %i, %unit : index
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %one into %a[%offset] [1] [1] : tensor<1xi32> into tensor<?xi32>
    }
  }
  return %0#0, %0#1 : tensor<?xi32>, tensor<4xi32>
}
func.func @run_inline_forall(%t: tensor<4xi32>, %one: tensor<1xi32>) -> tensor<4xi32> {
  %0 = scf.forall (%i) = (2) to (3) step (1) shared_outs(%a = %t) -> tensor<4xi32> {
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %one into %a[%i] [1] [1] : tensor<1xi32> into tensor<4xi32>
    }
  }
  return %0 : tensor<4xi32>
}
func.func @keep_mapped_dimension(%out: memref<4xindex>) {
  scf.forall (%i) = (2) to (3) step (1) {
    memref.store %i, %out[%i] : memref<4xindex>
  } {mapping = [#gpu.thread<x>]}
  return
}

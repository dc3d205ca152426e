// RUN: --canonicalize
func.func @run_swap_negated_regions(%p: i1, %x: i32, %out: memref<i32>, %other: memref<i32>) {
  %true = arith.constant true
  %not = arith.xori %p, %true : i1
  scf.if %not { memref.store %x, %out[] : memref<i32> } else { memref.store %x, %other[] : memref<i32> }
  return
}
func.func @run_merge_with_previous(%p: i1, %x: i32, %out: memref<i32>) -> i32 {
  %0 = scf.if %p -> i32 {
    %loaded = memref.load %out[] : memref<i32>
    scf.yield %loaded : i32
  } else {
    scf.yield %x : i32
  }
  scf.if %p {
    %sum = arith.addi %0, %x : i32
    memref.store %sum, %out[] : memref<i32>
  }
  return %0 : i32
}
// %count is a valid symbol, and %loaded is not.
func.func @run_keep_result_that_is_a_symbol(%p: i1, %n: index, %m: memref<4xindex>) {
  %count = scf.if %p -> index {
    %loaded = memref.load %m[%n] : memref<4xindex>
    scf.yield %loaded : index
  } else {
    scf.yield %n : index
  }
  scf.if %p {
    affine.for %i = 0 to %count { affine.store %n, %m[%i] : memref<4xindex> }
  }
  return
}
func.func @run_merge_with_nested(%p: i1, %q: i1, %x: i32, %out: memref<i32>) {
  scf.if %p {
    scf.if %q { memref.store %x, %out[] : memref<i32> }
  }
  return
}
// The poison condition is harmless if %p is false.
func.func @keep_nested_poison_condition(%p: i1, %x: i32, %out: memref<i32>) {
  %poison = ub.poison : i1
  scf.if %p {
    scf.if %poison { memref.store %x, %out[] : memref<i32> }
  }
  return
}
func.func @run_propagate_condition(%p: i1, %x: i32, %y: i32, %out: memref<i32>) {
  scf.if %p {
    %0 = arith.select %p, %x, %y : i32
    memref.store %0, %out[] : memref<i32>
  } else {
  }
  return
}
func.func @run_select_outer_values(%p: i1, %x: i32, %y: i32) -> (i32, i32) {
  %0:2 = scf.if %p -> (i32, i32) {
    %sum = arith.addi %x, %y : i32
    scf.yield %x, %sum : i32, i32
  } else {
    scf.yield %y, %y : i32, i32
  }
  return %0#0, %0#1 : i32, i32
}
// The comparisons fold to constants inside the regions.
func.func @run_replace_known_results(%p: i1, %x: i32) -> i1 {
  %0 = scf.if %p -> i1 {
    %false = arith.cmpi ne, %x, %x : i32
    scf.yield %false : i1
  } else {
    %true = arith.cmpi eq, %x, %x : i32
    scf.yield %true : i1
  }
  return %0 : i1
}
func.func @run_keep_division_in_its_region(%x: i32, %y: i32) -> i32 {
  %c0 = arith.constant 0 : i32
  %is_nonzero = arith.cmpi ne, %y, %c0 : i32
  %0 = scf.if %is_nonzero -> i32 {
    %quotient = arith.divui %x, %y : i32
    scf.yield %quotient : i32
  } else {
    scf.yield %c0 : i32
  }
  return %0 : i32
}
func.func @run_take_known_regions(%x: i32, %y: i32, %out: memref<i32>) -> i32 {
  %false = arith.constant false
  %c2 = arith.constant 2 : index
  scf.if %false { memref.store %x, %out[] : memref<i32> } else { memref.store %y, %out[] : memref<i32> }
  %0 = scf.index_switch %c2 -> i32
  case 2 { scf.yield %x : i32 }
  default { scf.yield %y : i32 }
  return %0 : i32
}
func.func @run_inline_block(%x: i32) -> i32 {
  %0 = scf.execute_region -> i32 {
    %sum = arith.addi %x, %x : i32
    scf.yield %sum : i32
  }
  %kept = scf.execute_region -> i32 no_inline {
    %product = arith.muli %0, %x : i32
    scf.yield %product : i32
  }
  return %kept : i32
}
func.func @run_inline_blocks(%p: i1, %x: i32) -> i32 {
  %0 = scf.execute_region -> i32 {
    cf.cond_br %p, ^double, ^same
  ^double:
    %sum = arith.addi %x, %x : i32
    scf.yield %sum : i32
  ^same:
    scf.yield %x : i32
  }
  return %0 : i32
}

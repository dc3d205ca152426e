// RUN: --control-flow-sink

// Chains sink in order. `%shared` has users in both regions.
func.func @run_conditional(%condition: i1, %x: i32, %y: i32) -> i32 {
  %shared = arith.xori %x, %y : i32
  %sum = arith.addi %x, %y : i32
  %square = arith.muli %sum, %sum : i32
  %total = arith.addi %square, %sum : i32
  %difference = arith.subi %x, %shared : i32
  %result = scf.if %condition -> i32 {
    %masked = arith.andi %total, %shared : i32
    scf.yield %masked : i32
  } else {
    scf.yield %difference : i32
  }
  return %result : i32
}

// The load must stay before the store.
func.func @run_switch(%selector: index, %buffer: memref<i32>, %x: i32) -> i32 {
  %old = memref.load %buffer[] : memref<i32>
  %product = arith.muli %old, %x : i32
  memref.store %x, %buffer[] : memref<i32>
  %result = scf.index_switch %selector -> i32
  case 1 {
    scf.yield %product : i32
  }
  default {
    scf.yield %x : i32
  }
  return %result : i32
}

func.func @run_loop(%count: index, %x: i32) -> i32 {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %square = arith.muli %x, %x : i32
  %result = scf.for %i = %c0 to %count step %c1 iter_args(%total = %x) -> i32 {
    %next = arith.addi %total, %square : i32
    scf.yield %next : i32
  }
  return %result : i32
}

// `%bound` is a valid symbol only while `%size` is at the top level of the function.
func.func @affine_symbol(%condition: i1, %count: i32, %buffer: memref<?xi32>) {
  %size = arith.index_cast %count : i32 to index
  scf.if %condition {
    %bound = arith.addi %size, %size : index
    affine.for %i = 0 to %bound {
      affine.store %count, %buffer[%i] : memref<?xi32>
    }
  }
  return
}

// `linalg.index` must stay directly in its op.
func.func @parent_dependent(%condition: i1, %buffer: memref<4xindex>) {
  linalg.generic {indexing_maps = [affine_map<(i) -> (i)>], iterator_types = ["parallel"]} outs(%buffer : memref<4xindex>) {
  ^body(%old: index):
    %i = linalg.index 0 : index
    %new = scf.if %condition -> index {
      scf.yield %i : index
    } else {
      scf.yield %old : index
    }
    linalg.yield %new : index
  }
  return
}

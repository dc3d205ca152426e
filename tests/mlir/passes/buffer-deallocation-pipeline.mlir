// RUN: --buffer-deallocation-pipeline

// Each iteration owns its buffer, so no flag is needed.
func.func @run_unique_loop(%count: index, %x: i32) -> i32 {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %init = memref.alloc() : memref<i32>
  memref.store %x, %init[] : memref<i32>
  %last = scf.for %i = %c0 to %count step %c1 iter_args(%old = %init) -> memref<i32> {
    %new = bufferization.clone %old : memref<i32> to memref<i32>
    scf.yield %new : memref<i32>
  }
  %result = memref.load %last[] : memref<i32>
  return %result : i32
}

func.func @run_conditional(%argument: memref<i32>, %condition: i1, %x: i32) {
  %buffer = scf.if %condition -> memref<i32> {
    %new = memref.alloc() : memref<i32>
    scf.yield %new : memref<i32>
  } else {
    scf.yield %argument : memref<i32>
  }
  memref.store %x, %buffer[] : memref<i32>
  return
}

func.func @run_branches(%argument: memref<i32>, %first: i1, %second: i1, %x: i32) {
  cf.cond_br %first, ^allocate, ^exit(%argument : memref<i32>)
^allocate:
  %new = memref.alloc() : memref<i32>
  cf.cond_br %second, ^exit(%new : memref<i32>), ^exit(%argument : memref<i32>)
^unreachable:
  cf.br ^exit(%argument : memref<i32>)
^exit(%buffer: memref<i32>):
  memref.store %x, %buffer[] : memref<i32>
  return
}

func.func @run_return_argument(%argument: memref<i32>) -> memref<i32> {
  return %argument : memref<i32>
}

// An external function borrows its arguments, and its results are the caller's.
func.func private @external(memref<i32>) -> memref<i32>

func.func @call_external() {
  %argument = memref.alloc() : memref<i32>
  %result = call @external(%argument) : (memref<i32>) -> memref<i32>
  return
}

func.func @escaping(%table: memref<memref<i32>>) -> memref<i32> {
  %stored = memref.alloc() : memref<i32>
  memref.store %stored, %table[] : memref<memref<i32>>
  %manual = memref.alloc() {bufferization.manual_deallocation} : memref<i32>
  %freed = memref.alloc() : memref<i32>
  memref.dealloc %freed : memref<i32>
  return %stored : memref<i32>
}

// RUN: --canonicalize

func.func private @fill(%m: memref<?xi32>, %x: i32) {
  %c0 = arith.constant 0 : index
  memref.store %x, %m[%c0] : memref<?xi32>
  return
}

func.func private @use(%m: memref<2xi32>) {
  return
}

func.func @run_constant_sizes(%x: i32) -> (i32, i32) {
  %c0 = arith.constant 0 : index
  %c2 = arith.constant 2 : index
  %c3 = arith.constant 3 : index
  %heap = memref.alloc(%c2) {alignment = 64} : memref<?xi32>
  %stack = memref.alloca(%c3) : memref<?xi32>
  call @fill(%heap, %x) : (memref<?xi32>, i32) -> ()
  call @fill(%stack, %x) : (memref<?xi32>, i32) -> ()
  %0 = memref.load %heap[%c0] : memref<?xi32>
  %1 = memref.load %stack[%c0] : memref<?xi32>
  memref.dealloc %heap : memref<?xi32>
  return %0, %1 : i32, i32
}

func.func @keep_negative_size() -> memref<?xi32> {
  %c-1 = arith.constant -1 : index
  %0 = memref.alloc(%c-1) : memref<?xi32>
  return %0 : memref<?xi32>
}

func.func @write_only_allocations(%x: i32) {
  %c0 = arith.constant 0 : index
  %heap = memref.alloc() : memref<2xi32>
  %stack = memref.alloca() : memref<2xi32>
  memref.store %x, %heap[%c0] : memref<2xi32>
  memref.store %x, %stack[%c0] : memref<2xi32>
  memref.dealloc %heap : memref<2xi32>
  return
}

func.func @keep_escaping_allocation(%slot: memref<memref<2xi32>>) {
  %0 = memref.alloc() : memref<2xi32>
  memref.store %0, %slot[] : memref<memref<2xi32>>
  return
}

func.func @write_only_realloc_frees_source(%m: memref<2xi32>) {
  %0 = memref.realloc %m : memref<2xi32> to memref<4xi32>
  memref.dealloc %0 : memref<4xi32>
  return
}

func.func @run_copies(%a: memref<2xi32>, %b: memref<2xi32>) {
  memref.copy %a, %a : memref<2xi32> to memref<2xi32>
  %empty_a = memref.subview %a[0] [0] [1] : memref<2xi32> to memref<0xi32, strided<[1]>>
  %empty_b = memref.subview %b[0] [0] [1] : memref<2xi32> to memref<0xi32, strided<[1]>>
  memref.copy %empty_a, %empty_b : memref<0xi32, strided<[1]>> to memref<0xi32, strided<[1]>>
  %cast = memref.cast %a : memref<2xi32> to memref<?xi32>
  memref.copy %cast, %b : memref<?xi32> to memref<2xi32>
  return
}

func.func @run_scope_without_alloca(%x: i32) -> i32 {
  %0 = memref.alloca_scope -> i32 {
    %square = arith.muli %x, %x : i32
    memref.alloca_scope.return %square : i32
  }
  %1 = arith.addi %0, %x : i32
  return %1 : i32
}

func.func @run_scope_at_end_of_function() {
  memref.alloca_scope {
    %0 = memref.alloca() : memref<2xi32>
    func.call @use(%0) : (memref<2xi32>) -> ()
  }
  return
}

// Without the scopes, the stack would grow in each iteration.
func.func @run_keep_scopes_in_loop(%n: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  scf.for %i = %c0 to %n step %c1 {
    memref.alloca_scope {
      scf.for %j = %c0 to %n step %c1 {
        %0 = memref.alloca() : memref<2xi32>
        func.call @use(%0) : (memref<2xi32>) -> ()
      }
    }
    memref.alloca_scope {
      %0 = memref.alloca() : memref<2xi32>
      func.call @use(%0) : (memref<2xi32>) -> ()
    }
  }
  return
}

// The condition bounds the size of the second allocation, which must stay under it.
func.func @run_hoist_static_alloca(%n: index, %x: i32) {
  %c0 = arith.constant 0 : index
  %is_nonempty = arith.cmpi sgt, %n, %c0 : index
  scf.if %is_nonempty {
    memref.alloca_scope {
      %static = memref.alloca() : memref<2xi32>
      %dynamic = memref.alloca(%n) : memref<?xi32>
      func.call @use(%static) : (memref<2xi32>) -> ()
      func.call @fill(%dynamic, %x) : (memref<?xi32>, i32) -> ()
    }
  }
  return
}

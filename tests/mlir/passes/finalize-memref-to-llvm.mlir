// RUN: --finalize-memref-to-llvm
memref.global "private" constant @table : memref<4xi16> = dense<[1, 2, 3, 4]>

func.func @run_global(%i: index) -> i16 {
  %table = memref.get_global @table : memref<4xi16>
  %element = memref.load %table[%i] {alignment = 1} : memref<4xi16>
  return %element : i16
}

func.func @run_allocation(%source: memref<?xf32>, %target: memref<?xf32>) {
  %c0 = arith.constant 0 : index
  %size = memref.dim %source, %c0 : memref<?xf32>
  %buffer = memref.alloc(%size) {alignment = 64} : memref<?xf32>
  memref.copy %source, %buffer : memref<?xf32> to memref<?xf32>
  memref.copy %buffer, %target : memref<?xf32> to memref<?xf32>
  memref.dealloc %buffer : memref<?xf32>
  return
}

// All four indices name one element, which must be allocated.
func.func @run_zero_stride(%x: i64, %i: index) -> i64 {
  %c0 = arith.constant 0 : index
  %buffer = memref.alloca() : memref<4xi64, affine_map<(i) -> (0)>>
  memref.store %x, %buffer[%i] : memref<4xi64, affine_map<(i) -> (0)>>
  %element = memref.load %buffer[%c0] : memref<4xi64, affine_map<(i) -> (0)>>
  return %element : i64
}

func.func @run_atomic(%buffer: memref<i32>, %x: i32) -> i32 {
  %previous = memref.atomic_rmw maxu %x, %buffer[] : (i32, memref<i32>) -> i32
  return %previous : i32
}

// LLVM has neither of these atomic operations.
func.func @unsupported_atomics(%bits: memref<i1>, %bit: i1, %floats: memref<f8E5M2>, %x: f8E5M2) {
  %0 = memref.atomic_rmw ori %bit, %bits[] : (i1, memref<i1>) -> i1
  %1 = memref.atomic_rmw addf %x, %floats[] : (f8E5M2, memref<f8E5M2>) -> f8E5M2
  return
}

// A global with a layout stays, and so must the op that refers to it.
memref.global "private" @strided : memref<2xf32, strided<[2]>>

func.func @get_strided_global() -> memref<2xf32, strided<[2]>> {
  %global = memref.get_global @strided : memref<2xf32, strided<[2]>>
  return %global : memref<2xf32, strided<[2]>>
}

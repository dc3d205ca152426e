// RUN: --expand-realloc

func.func @run_dynamic(%x: f32, %m: index, %n: index) -> (f32, index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %old = arith.addi %m, %c1 : index
  %new = arith.addi %n, %c1 : index
  %a = memref.alloc(%old) : memref<?xf32>
  memref.store %x, %a[%c0] : memref<?xf32>
  %b = memref.realloc %a(%new) {alignment = 32} : memref<?xf32> to memref<?xf32>
  %0 = memref.load %b[%c0] : memref<?xf32>
  %1 = memref.dim %b, %c0 : memref<?xf32>
  memref.dealloc %b : memref<?xf32>
  return %0, %1 : f32, index
}

func.func @run_static(%x: f32, %i: index) -> (f32) {
  %a = memref.alloc() : memref<5xf32>
  memref.store %x, %a[%i] : memref<5xf32>
  %b = memref.realloc %a : memref<5xf32> to memref<9xf32>
  %c = memref.realloc %b : memref<9xf32> to memref<4xf32>
  %0 = memref.load %c[%i] : memref<4xf32>
  memref.dealloc %c : memref<4xf32>
  return %0 : f32
}

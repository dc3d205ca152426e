// RUN: --cse
func.func @loads(%m: memref<i32>, %a: i32, %b: i32) -> (i32, i32, i32, i32) {
  %sum = arith.addi %a, %b : i32
  %swapped = arith.addi %b, %a : i32
  %first = memref.load %m[] : memref<i32>
  %second = memref.load %m[] : memref<i32>
  memref.store %sum, %m[] : memref<i32>
  %after_store = memref.load %m[] : memref<i32>
  return %swapped, %first, %second, %after_store : i32, i32, i32, i32
}

// RUN: --convert-bufferization-to-memref
func.func @run_clone(%source: memref<?xf32>) -> memref<?xf32> {
  %clone = bufferization.clone %source : memref<?xf32> to memref<?xf32>
  return %clone : memref<?xf32>
}

func.func @run_dealloc(%condition: i1, %retains_first: i1) -> i1 {
  %first = memref.alloc() : memref<i32>
  %second = memref.alloc() : memref<i32>
  %retained = arith.select %retains_first, %first, %second : memref<i32>
  %is_owned = bufferization.dealloc (%first, %first : memref<i32>, memref<i32>) if (%condition, %condition)
      retain (%retained : memref<i32>)
  return %is_owned : i1
}

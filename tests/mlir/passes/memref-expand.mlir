// RUN: --memref-expand

func.func @run_reshape(%a: memref<64xf32>, %i: index, %j: index, %k: index) -> (f32) {
  %values = arith.constant 4 : i32
  %shape = memref.alloca() : memref<3xi32>
  linalg.fill ins(%values : i32) outs(%shape : memref<3xi32>)
  %b = memref.reshape %a(%shape) : (memref<64xf32>, memref<3xi32>) -> memref<?x?x4xf32>
  %0 = memref.load %b[%i, %j, %k] : memref<?x?x4xf32>
  return %0 : f32
}

func.func @unranked_result(%a: memref<64xf32>, %shape: memref<?xindex>) -> (memref<*xf32>) {
  %0 = memref.reshape %a(%shape) : (memref<64xf32>, memref<?xindex>) -> memref<*xf32>
  return %0 : memref<*xf32>
}

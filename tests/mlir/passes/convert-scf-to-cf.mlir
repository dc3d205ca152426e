// RUN: --convert-linalg-to-loops --convert-scf-to-cf
func.func @dot(%a: memref<?xf32>, %sum: memref<f32>, %twice: i1) {
  scf.while (%again = %twice) : (i1) -> () {
    linalg.dot ins(%a, %a : memref<?xf32>, memref<?xf32>) outs(%sum : memref<f32>)
    scf.condition(%again)
  } do {
    %no = arith.constant false
    scf.yield %no : i1
  }
  return
}

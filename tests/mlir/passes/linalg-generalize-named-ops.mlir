// RUN: --linalg-generalize-named-ops
func.func @run_matvec(%matrix: tensor<2x3xi8>, %vector: tensor<3xi8>, %init: tensor<2xi32>) -> tensor<2xi32> {
  %result = linalg.matvec ins(%matrix, %vector : tensor<2x3xi8>, tensor<3xi8>) outs(%init : tensor<2xi32>)
    -> tensor<2xi32>
  return %result : tensor<2xi32>
}

func.func @run_transpose(%input: memref<2x3xf32>, %output: memref<3x2xf32>) {
  linalg.transpose ins(%input : memref<2x3xf32>) outs(%output : memref<3x2xf32>) permutation = [1, 0]
  return
}

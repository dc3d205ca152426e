// RUN: --convert-linalg-to-loops
func.func @run_matmul(%lhs: memref<?x3xi32>, %rhs: memref<3x2xi32>, %output: memref<?x2xi32>) {
  linalg.matmul ins(%lhs, %rhs : memref<?x3xi32>, memref<3x2xi32>) outs(%output : memref<?x2xi32>)
  return
}

func.func @run_aliased_matmul(%matrix: memref<2x2xi32>, %rhs: memref<2x2xi32>) {
  linalg.matmul ins(%matrix, %rhs : memref<2x2xi32>, memref<2x2xi32>) outs(%matrix : memref<2x2xi32>)
  return
}

func.func @run_convolution(%input: memref<5xi16>, %filter: memref<2xi16>, %output: memref<4xi16>) {
  linalg.conv_1d ins(%input, %filter : memref<5xi16>, memref<2xi16>) outs(%output : memref<4xi16>)
  return
}

func.func @run_index(%offset: index, %output: memref<3xindex>) {
  linalg.generic {indexing_maps = [affine_map<(i) -> ()>, affine_map<(i) -> (i)>], iterator_types = ["parallel"]}
      ins(%offset : index) outs(%output : memref<3xindex>) {
  ^bb0(%scalar: index, %unused: index):
    %i = linalg.index 0 : index
    %sum = arith.addi %i, %scalar : index
    linalg.yield %sum : index
  }
  return
}

func.func @run_tensor_stays(%x: f32, %output: tensor<2xf32>) -> tensor<2xf32> {
  %filled = linalg.fill ins(%x : f32) outs(%output : tensor<2xf32>) -> tensor<2xf32>
  return %filled : tensor<2xf32>
}

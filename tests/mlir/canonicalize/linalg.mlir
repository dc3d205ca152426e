// RUN: --canonicalize

#identity = affine_map<(i, j) -> (i, j)>
#swap = affine_map<(i, j) -> (j, i)>
#diagonal = affine_map<(i) -> (i, i)>
#first_row = affine_map<(i) -> (0, i)>

func.func @run_empty_memref(%a: memref<0x2xi32>, %b: memref<0x2xi32>) {
  linalg.copy ins(%a : memref<0x2xi32>) outs(%b : memref<0x2xi32>)
  return
}

func.func @run_memref_casts(%a: memref<3xi32>, %b: memref<3xi32>) {
  %0 = memref.cast %a : memref<3xi32> to memref<?xi32>
  %1 = memref.cast %b : memref<3xi32> to memref<?xi32>
  linalg.add ins(%0, %0 : memref<?xi32>, memref<?xi32>) outs(%1 : memref<?xi32>)
  return
}

// Without the casts, the verifier would reject these ops.
func.func @casts_that_hide_a_mismatch(%a: memref<3xi32>, %b: memref<5xi32>, %t: tensor<3xi32>, %u: tensor<5xi32>,
                                      %v: tensor<?xi32>) -> (tensor<5xi32>, tensor<5xi32>) {
  %0 = memref.cast %a : memref<3xi32> to memref<?xi32>
  linalg.copy ins(%0 : memref<?xi32>) outs(%b : memref<5xi32>)
  %1 = tensor.cast %t : tensor<3xi32> to tensor<?xi32>
  %2 = linalg.copy ins(%1 : tensor<?xi32>) outs(%u : tensor<5xi32>) -> tensor<5xi32>
  %3 = linalg.copy ins(%1 : tensor<?xi32>) outs(%v : tensor<?xi32>) -> tensor<?xi32>
  %4 = tensor.cast %3 : tensor<?xi32> to tensor<5xi32>
  return %2, %4 : tensor<5xi32>, tensor<5xi32>
}

func.func @run_refine_shapes(%a: tensor<4x3xi32>, %b: tensor<3x?xi32>, %c: tensor<?x?xi32>) -> tensor<?x?xi32> {
  %0 = linalg.matmul ins(%a, %b : tensor<4x3xi32>, tensor<3x?xi32>) outs(%c : tensor<?x?xi32>) -> tensor<?x?xi32>
  return %0 : tensor<?x?xi32>
}

func.func @run_cast_of_convolution_input(%input: tensor<5xi32>, %filter: tensor<2xi32>, %init: tensor<?xi32>)
    -> tensor<?xi32> {
  %0 = tensor.cast %input : tensor<5xi32> to tensor<?xi32>
  %1 = linalg.conv_1d ins(%0, %filter : tensor<?xi32>, tensor<2xi32>) outs(%init : tensor<?xi32>) -> tensor<?xi32>
  return %1 : tensor<?xi32>
}

func.func @run_cast_of_result(%a: tensor<?x?xi32>, %c: tensor<?x?xi32>)
    -> (tensor<4x?xi32>, tensor<?x?xi32>, tensor<4x?xi32>) {
  %product = linalg.matmul ins(%a, %a : tensor<?x?xi32>, tensor<?x?xi32>) outs(%c : tensor<?x?xi32>) -> tensor<?x?xi32>
  %0 = tensor.cast %product : tensor<?x?xi32> to tensor<4x?xi32>
  %transposed = linalg.transpose ins(%a : tensor<?x?xi32>) outs(%c : tensor<?x?xi32>) permutation = [1, 0]
  %1 = tensor.cast %transposed : tensor<?x?xi32> to tensor<4x?xi32>
  return %0, %product, %1 : tensor<4x?xi32>, tensor<?x?xi32>, tensor<4x?xi32>
}

// Above the assertion, the cast would make the assertion fold away.
func.func @cast_after_assertion(%a: tensor<?xi32>) -> tensor<4xi32> {
  %c0 = arith.constant 0 : index
  %c4 = arith.constant 4 : index
  %0 = linalg.add ins(%a, %a : tensor<?xi32>, tensor<?xi32>) outs(%a : tensor<?xi32>) -> tensor<?xi32>
  %size = tensor.dim %0, %c0 : tensor<?xi32>
  %is_four = arith.cmpi eq, %size, %c4 : index
  cf.assert %is_four, "expected 4 elements"
  %1 = tensor.cast %0 : tensor<?xi32> to tensor<4xi32>
  return %1 : tensor<4xi32>
}

func.func @run_identity(%a: tensor<2x3xi32>, %b: tensor<2x3xi32>, %buffer: memref<2x3xi32>)
    -> (tensor<2x3xi32>, tensor<2x3xi32>) {
  %0 = linalg.generic {indexing_maps = [#swap, #swap], iterator_types = ["parallel", "parallel"]}
      ins(%a : tensor<2x3xi32>) outs(%b : tensor<2x3xi32>) {
  ^bb0(%in: i32, %out: i32):
    linalg.yield %in : i32
  } -> tensor<2x3xi32>
  linalg.generic {indexing_maps = [#identity, #identity], iterator_types = ["parallel", "parallel"]}
      ins(%buffer : memref<2x3xi32>) outs(%buffer : memref<2x3xi32>) {
  ^bb0(%in: i32, %out: i32):
    linalg.yield %in : i32
  }
  %1 = linalg.copy ins(%a : tensor<2x3xi32>) outs(%a : tensor<2x3xi32>) -> tensor<2x3xi32>
  linalg.copy ins(%buffer : memref<2x3xi32>) outs(%buffer : memref<2x3xi32>)
  return %0, %1 : tensor<2x3xi32>, tensor<2x3xi32>
}

// Only the last of these copies a whole tensor.
func.func @run_partial_copies(%a: tensor<2x2xi32>, %b: tensor<2x2xi32>, %c: tensor<1x2xi32>, %d: tensor<1x2xi32>)
    -> (tensor<2x2xi32>, tensor<2x2xi32>, tensor<1x2xi32>) {
  %0 = linalg.generic {indexing_maps = [#diagonal, #diagonal], iterator_types = ["parallel"]}
      ins(%a : tensor<2x2xi32>) outs(%b : tensor<2x2xi32>) {
  ^bb0(%in: i32, %out: i32):
    linalg.yield %in : i32
  } -> tensor<2x2xi32>
  %1 = linalg.generic {indexing_maps = [#first_row, #first_row], iterator_types = ["parallel"]}
      ins(%a : tensor<2x2xi32>) outs(%b : tensor<2x2xi32>) {
  ^bb0(%in: i32, %out: i32):
    linalg.yield %in : i32
  } -> tensor<2x2xi32>
  %2 = linalg.generic {indexing_maps = [#first_row, #first_row], iterator_types = ["parallel"]}
      ins(%c : tensor<1x2xi32>) outs(%d : tensor<1x2xi32>) {
  ^bb0(%in: i32, %out: i32):
    linalg.yield %in : i32
  } -> tensor<1x2xi32>
  return %0, %1, %2 : tensor<2x2xi32>, tensor<2x2xi32>, tensor<1x2xi32>
}

func.func @run_index_of_unit_loop(%init: tensor<1x3xindex>) -> tensor<1x3xindex> {
  %0 = linalg.generic {indexing_maps = [#identity], iterator_types = ["parallel", "parallel"]}
      outs(%init : tensor<1x3xindex>) {
  ^bb0(%out: index):
    %i = linalg.index 0 : index
    %j = linalg.index 1 : index
    %sum = arith.addi %i, %j : index
    linalg.yield %sum : index
  } -> tensor<1x3xindex>
  return %0 : tensor<1x3xindex>
}

func.func @run_transposes(%a: tensor<2x3x4xi32>, %b: tensor<3x4x2xi32>, %c: tensor<4x3x2xi32>, %d: tensor<2x3x4xi32>)
    -> (tensor<4x3x2xi32>, tensor<2x3x4xi32>) {
  %rotated = linalg.transpose ins(%a : tensor<2x3x4xi32>) outs(%b : tensor<3x4x2xi32>) permutation = [1, 2, 0]
  %0 = linalg.transpose ins(%rotated : tensor<3x4x2xi32>) outs(%c : tensor<4x3x2xi32>) permutation = [1, 0, 2]
  %1 = linalg.transpose ins(%rotated : tensor<3x4x2xi32>) outs(%d : tensor<2x3x4xi32>) permutation = [2, 0, 1]
  return %0, %1 : tensor<4x3x2xi32>, tensor<2x3x4xi32>
}

func.func @run_identity_transpose_of_memref(%a: memref<2xi32>, %b: memref<2xi32>) {
  linalg.transpose ins(%a : memref<2xi32>) outs(%b : memref<2xi32>) permutation = [0]
  return
}

func.func @run_broadcasts(%a: tensor<3xi32>, %b: tensor<2x3xi32>, %c: tensor<2x5x3xi32>, %d: tensor<3xi32>)
    -> (tensor<2x5x3xi32>, tensor<3xi32>) {
  %0 = linalg.broadcast ins(%a : tensor<3xi32>) outs(%b : tensor<2x3xi32>) dimensions = [0]
  %1 = linalg.broadcast ins(%0 : tensor<2x3xi32>) outs(%c : tensor<2x5x3xi32>) dimensions = [1]
  %2 = linalg.broadcast ins(%a : tensor<3xi32>) outs(%d : tensor<3xi32>) dimensions = []
  return %1, %2 : tensor<2x5x3xi32>, tensor<3xi32>
}

func.func @run_transpose_of_broadcast(%a: tensor<?x3xi32>, %b: tensor<2x?x5x3xi32>, %c: tensor<5x3x2x?xi32>)
    -> tensor<5x3x2x?xi32> {
  %0 = linalg.broadcast ins(%a : tensor<?x3xi32>) outs(%b : tensor<2x?x5x3xi32>) dimensions = [0, 2]
  %1 = linalg.transpose ins(%0 : tensor<2x?x5x3xi32>) outs(%c : tensor<5x3x2x?xi32>) permutation = [2, 3, 0, 1]
  return %1 : tensor<5x3x2x?xi32>
}

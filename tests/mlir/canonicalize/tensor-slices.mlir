// RUN: --canonicalize

func.func @run_extract_slice(%t: tensor<4x6xi32>, %row: tensor<6xi32>, %i: index)
    -> (tensor<4x6xi32>, tensor<6xi32>, tensor<6xi32>, tensor<2xi32>) {
  %whole = tensor.extract_slice %t[0, 0] [4, 6] [1, 1] : tensor<4x6xi32> to tensor<4x6xi32>
  %inserted = tensor.insert_slice %row into %t[%i, 0] [1, 6] [1, 1] : tensor<6xi32> into tensor<4x6xi32>
  %same_row = tensor.extract_slice %inserted[%i, 0] [1, 6] [1, 1] : tensor<4x6xi32> to tensor<6xi32>
  %other_row = tensor.extract_slice %inserted[2, 0] [1, 6] [1, 1] : tensor<4x6xi32> to tensor<6xi32>
  %splat = arith.constant dense<7> : tensor<8xi32>
  %of_splat = tensor.extract_slice %splat[%i] [2] [1] : tensor<8xi32> to tensor<2xi32>
  return %whole, %same_row, %other_row, %of_splat : tensor<4x6xi32>, tensor<6xi32>, tensor<6xi32>, tensor<2xi32>
}

func.func @run_insert_slice(%t: tensor<6xi32>, %all: tensor<6xi32>, %a: tensor<2xi32>, %b: tensor<2xi32>, %i: index)
    -> (tensor<6xi32>, tensor<6xi32>, tensor<6xi32>, tensor<6xi32>, tensor<6xi32>) {
  %whole = tensor.insert_slice %all into %t[0] [6] [1] : tensor<6xi32> into tensor<6xi32>
  %first = tensor.insert_slice %a into %t[%i] [2] [1] : tensor<2xi32> into tensor<6xi32>
  %overwritten = tensor.insert_slice %b into %first[%i] [2] [1] : tensor<2xi32> into tensor<6xi32>
  %overlapping = tensor.insert_slice %b into %first[1] [2] [1] : tensor<2xi32> into tensor<6xi32>
  %extracted = tensor.extract_slice %t[%i] [2] [2] : tensor<6xi32> to tensor<2xi32>
  %unchanged = tensor.insert_slice %extracted into %t[%i] [2] [2] : tensor<2xi32> into tensor<6xi32>
  %empty = tensor.empty() : tensor<0xi32>
  %nothing = tensor.insert_slice %empty into %t[%i] [0] [1] : tensor<0xi32> into tensor<6xi32>
  return %whole, %overwritten, %overlapping, %unchanged, %nothing
    : tensor<6xi32>, tensor<6xi32>, tensor<6xi32>, tensor<6xi32>, tensor<6xi32>
}

func.func @run_constant_slice_operands(%t: tensor<4x6xi32>) -> (tensor<?xi32>, tensor<4x6xi32>) {
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %0 = tensor.extract_slice %t[%c1, %c1] [1, %c2] [1, %c2] : tensor<4x6xi32> to tensor<?xi32>
  %1 = tensor.insert_slice %0 into %t[%c2, %c2] [%c2, 1] [%c1, 1] : tensor<?xi32> into tensor<4x6xi32>
  return %0, %1 : tensor<?xi32>, tensor<4x6xi32>
}

func.func @run_slices_of_casts(%t: tensor<6xi32>, %a: tensor<2xi32>, %unknown: tensor<?xi32>, %i: index)
    -> (tensor<2xi32>, tensor<?xi32>, tensor<4xi32>) {
  %c0 = arith.constant 0 : index
  %cast = tensor.cast %t : tensor<6xi32> to tensor<?xi32>
  %0 = tensor.extract_slice %cast[%i] [2] [1] : tensor<?xi32> to tensor<2xi32>
  %1 = tensor.insert_slice %a into %cast[%i] [2] [1] : tensor<2xi32> into tensor<?xi32>
  %size = tensor.dim %unknown, %c0 : tensor<?xi32>
  %slice = tensor.extract_slice %t[1] [%size] [1] : tensor<6xi32> to tensor<?xi32>
  %2 = tensor.cast %slice : tensor<?xi32> to tensor<4xi32>
  return %0, %1, %2 : tensor<2xi32>, tensor<?xi32>, tensor<4xi32>
}

// With static operands and types, the verifier would reject these slices.
func.func @out_of_bounds_slices(%t: tensor<4xi32>, %a: tensor<2xi32>) -> (tensor<2xi32>, tensor<2xi32>, tensor<?xi32>) {
  %c3 = arith.constant 3 : index
  %0 = tensor.extract_slice %t[%c3] [2] [1] : tensor<4xi32> to tensor<2xi32>
  %cast = tensor.cast %t : tensor<4xi32> to tensor<?xi32>
  %1 = tensor.extract_slice %cast[3] [2] [1] : tensor<?xi32> to tensor<2xi32>
  %2 = tensor.insert_slice %a into %cast[3] [2] [1] : tensor<2xi32> into tensor<?xi32>
  return %0, %1, %2 : tensor<2xi32>, tensor<2xi32>, tensor<?xi32>
}

func.func @run_parallel_insert_slice(%t: tensor<3x4xi32>, %row: tensor<?xi32>) -> tensor<3x4xi32> {
  %c4 = arith.constant 4 : index
  %0 = scf.forall (%i) in (3) shared_outs(%out = %t) -> tensor<3x4xi32> {
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %row into %out[%i, 0] [1, %c4] [1, 1] : tensor<?xi32> into tensor<3x4xi32>
    }
  }
  return %0 : tensor<3x4xi32>
}

// RUN: --loop-invariant-code-motion

// The loops may have no iterations, so an op leaves them only if it is defined for all values of its operands.

func.func @hoisted(%t: tensor<4xi32>, %pair: tensor<2xi32>, %u: tensor<?xi32>, %tiles: tensor<2x2xi32>, %x: i32, %n: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  scf.for %i = %c0 to %n step %c1 {
    %element = tensor.extract %t[%c1] : tensor<4xi32>
    %inserted = tensor.insert %x into %t[%c1] : tensor<4xi32>
    %cast = tensor.cast %t : tensor<4xi32> to tensor<?xi32>
    %slice = tensor.extract_slice %t[%c1] [2] [2] : tensor<4xi32> to tensor<2xi32>
    %inserted_slice = tensor.insert_slice %pair into %t[2] [2] [1] : tensor<2xi32> into tensor<4xi32>
    %size = tensor.dim %u, %c0 : tensor<?xi32>
    %empty = tensor.empty(%size) : tensor<?xi32>
    %sum = linalg.add ins(%u, %u : tensor<?xi32>, tensor<?xi32>) outs(%empty : tensor<?xi32>) -> tensor<?xi32>
    %padded = tensor.pad %u low[1] high[0] {
    ^bb0(%j: index):
      tensor.yield %x : i32
    } : tensor<?xi32> to tensor<?xi32>
    %concat = tensor.concat dim(0) %t, %pair : (tensor<4xi32>, tensor<2xi32>) -> tensor<6xi32>
    %matrix = tensor.expand_shape %t [[0, 1]] output_shape [2, 2] : tensor<4xi32> into tensor<2x2xi32>
    %packed = linalg.pack %t inner_dims_pos = [0] inner_tiles = [2] into %tiles : tensor<4xi32> -> tensor<2x2xi32>
  }
  return
}

func.func @not_hoisted(%t: tensor<4xi32>, %pair: tensor<2xi32>, %u: tensor<?xi32>, %v: tensor<?xi32>,
                       %indices: tensor<2x1xindex>, %tiles: tensor<2x2xi32>, %flag: memref<i32>, %x: i32, %n: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c4 = arith.constant 4 : index
  scf.for %i = %c0 to %n step %c1 {
    %unknown_index = tensor.extract %t[%n] : tensor<4xi32>
    %unknown_size = tensor.extract %u[%c0] : tensor<?xi32>
    %inserted = tensor.insert %x into %t[%c4] : tensor<4xi32>
    %cast = tensor.cast %u : tensor<?xi32> to tensor<4xi32>
    %slice = tensor.extract_slice %t[%n] [2] [1] : tensor<4xi32> to tensor<2xi32>
    %backwards = tensor.extract_slice %t[0] [2] [-1] : tensor<4xi32> to tensor<2xi32>
    %inserted_slice = tensor.insert_slice %pair into %u[0] [2] [1] : tensor<2xi32> into tensor<?xi32>
    %gathered = tensor.gather %t[%indices] gather_dims([0]) : (tensor<4xi32>, tensor<2x1xindex>) -> tensor<2xi32>
    %empty = tensor.empty(%n) : tensor<?xi32>
    %splat = tensor.splat %x[%n] : tensor<?xi32>
    %sum = linalg.add ins(%u, %v : tensor<?xi32>, tensor<?xi32>) outs(%u : tensor<?xi32>) -> tensor<?xi32>
    %unknown_amount = tensor.pad %t low[%n] high[0] {
    ^bb0(%j: index):
      tensor.yield %x : i32
    } : tensor<4xi32> to tensor<?xi32>
    %loading = tensor.pad %t low[1] high[0] {
    ^bb0(%j: index):
      %loaded = memref.load %flag[] : memref<i32>
      tensor.yield %loaded : i32
    } : tensor<4xi32> to tensor<5xi32>
    %dividing = tensor.pad %t low[1] high[0] {
    ^bb0(%j: index):
      %index = arith.index_cast %j : index to i32
      %quotient = arith.divui %index, %x : i32
      tensor.yield %quotient : i32
    } : tensor<4xi32> to tensor<5xi32>
    %matrix = tensor.expand_shape %u [[0, 1]] output_shape [%n, 2] : tensor<?xi32> into tensor<?x2xi32>
    %packed = linalg.pack %u inner_dims_pos = [0] inner_tiles = [2] into %tiles : tensor<?xi32> -> tensor<2x2xi32>
  }
  return
}

// The verifier checks only the first and the last iteration, which access elements 0 and 1. The second accesses 3.
func.func @out_of_bounds_in_the_middle(%pair: tensor<2xi32>, %t: tensor<4xi32>, %n: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  scf.for %i = %c0 to %n step %c1 {
    %0 = linalg.generic {
      indexing_maps = [affine_map<(i) -> ((i * 3) mod 4)>, affine_map<(i) -> (i)>], iterator_types = ["parallel"]
    } ins(%pair : tensor<2xi32>) outs(%t : tensor<4xi32>) {
    ^bb0(%in: i32, %out: i32):
      linalg.yield %in : i32
    } -> tensor<4xi32>
  }
  return
}

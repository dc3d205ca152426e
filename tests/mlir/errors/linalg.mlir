// RUN: --split-input-file --verify-diagnostics

func.func @tensor_and_memref(%a: tensor<4xf32>, %b: memref<4xf32>) {
  // expected-error @+1 {{cannot mix tensor and memref operands}}
  linalg.copy ins(%a : tensor<4xf32>) outs(%b : memref<4xf32>)
  return
}

// -----

func.func @unranked(%a: memref<*xf32>) {
  // expected-error @+1 {{expects ranked operands, but got 'memref<*xf32>'}}
  linalg.copy ins(%a : memref<*xf32>) outs(%a : memref<*xf32>)
  return
}

// -----

func.func @inputs_as_outputs(%a: memref<4xf32>) {
  // expected-error @+1 {{expects 1 input and 1 output, but got 0 inputs and 2 outputs}}
  "linalg.copy"(%a, %a) <{operandSegmentSizes = array<i32: 0, 2>}> ({
  ^bb0(%x: f32, %y: f32):
    linalg.yield %x, %y : f32, f32
  }) : (memref<4xf32>, memref<4xf32>) -> ()
  return
}

// -----

func.func @missing_operand(%a: memref<4xf32>) {
  linalg.add ins(%a : memref<4xf32>) outs(%a : memref<4xf32>)
  // expected-error @+1 {{expected 2 inputs and 1 output, but got 2 operands}}
  linalg.copy ins(%a : memref<4xf32>) outs(%a : memref<4xf32>)
  return
}

// -----

func.func @unsupported_element_type(%a: memref<4xi32>) {
  // expected-error @+1 {{the function 'exp' does not support elements of type (i32)}}
  linalg.exp ins(%a : memref<4xi32>) outs(%a : memref<4xi32>)
  return
}

// -----

func.func @unsigned_max_of_booleans(%a: memref<1x4x1xi1>, %w: memref<1xi1>) {
  // expected-error @+1 {{the function 'max_unsigned' does not support elements of type (i1, i1)}}
  linalg.pooling_nwc_max_unsigned ins(%a, %w : memref<1x4x1xi1>, memref<1xi1>) outs(%a : memref<1x4x1xi1>)
  return
}

// -----

func.func @map_count(%a: memref<4xf32>, %b: memref<4xf32>) {
  // expected-error @+1 {{expects 2 indexing maps, one for each operand, but got 1}}
  linalg.generic {
    indexing_maps = [affine_map<(i) -> (i)>], iterator_types = ["parallel"]
  } ins(%a : memref<4xf32>) outs(%b : memref<4xf32>) {
  ^bb0(%in: f32, %out: f32):
    linalg.yield %in : f32
  }
  return
}

// -----

func.func @map_dimensions(%a: memref<4xf32>, %b: memref<4xf32>) {
  // expected-error @+1 {{expects indexing map #0 to have 2 dimensions, one for each loop, and no symbols}}
  linalg.generic {
    indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>], iterator_types = ["parallel", "parallel"]
  } ins(%a : memref<4xf32>) outs(%b : memref<4xf32>) {
  ^bb0(%in: f32, %out: f32):
    linalg.yield %in : f32
  }
  return
}

// -----

func.func @map_results(%a: memref<4xf32>, %b: memref<4xf32>) {
  // expected-error @+1 {{expects indexing map #1 to have 1 result, the rank of operand #1}}
  linalg.generic {
    indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i, i)>], iterator_types = ["parallel"]
  } ins(%a : memref<4xf32>) outs(%b : memref<4xf32>) {
  ^bb0(%in: f32, %out: f32):
    linalg.yield %in : f32
  }
  return
}

// -----

func.func @loop_without_size(%a: memref<4xf32>, %b: memref<4xf32>) {
  // expected-error @+1 {{has non-invertible indexing maps}}
  linalg.generic {
    indexing_maps = [affine_map<(i, j) -> (i + j)>, affine_map<(i, j) -> (i)>], iterator_types = ["parallel", "parallel"]
  } ins(%a : memref<4xf32>) outs(%b : memref<4xf32>) {
  ^bb0(%in: f32, %out: f32):
    linalg.yield %in : f32
  }
  return
}

// -----

func.func @negative_index(%a: memref<4xf32>, %b: memref<4xf32>) {
  // expected-error @+1 {{accesses dimension 0 of operand #0 at the negative index -1}}
  linalg.generic {
    indexing_maps = [affine_map<(i) -> (i - 1)>, affine_map<(i) -> (i)>], iterator_types = ["parallel"]
  } ins(%a : memref<4xf32>) outs(%b : memref<4xf32>) {
  ^bb0(%in: f32, %out: f32):
    linalg.yield %in : f32
  }
  return
}

// -----

func.func @index_past_the_end(%a: memref<4xf32>, %b: memref<4xf32>) {
  // expected-error @+1 {{expects dimension 0 of operand #0 to have size at least 5}}
  linalg.generic {
    indexing_maps = [affine_map<(i) -> (i + 1)>, affine_map<(i) -> (i)>], iterator_types = ["parallel"]
  } ins(%a : memref<4xf32>) outs(%b : memref<4xf32>) {
  ^bb0(%in: f32, %out: f32):
    linalg.yield %in : f32
  }
  return
}

// -----

func.func @size_mismatch(%a: memref<4xf32>, %b: memref<5xf32>) {
  // expected-error @+1 {{expects dimension 0 of operand #1 to have size 4}}
  linalg.generic {
    indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>], iterator_types = ["parallel"]
  } ins(%a : memref<4xf32>) outs(%b : memref<5xf32>) {
  ^bb0(%in: f32, %out: f32):
    linalg.yield %in : f32
  }
  return
}

// -----

func.func @empty_body(%a: memref<4xf32>, %b: memref<4xf32>) {
  // expected-error @+1 {{expects a body of one block}}
  linalg.generic {
    indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>], iterator_types = ["parallel"]
  } ins(%a : memref<4xf32>) outs(%b : memref<4xf32>) {}
  return
}

// -----

func.func @body_arguments(%a: memref<4xf32>, %b: memref<4xf32>) {
  // expected-error @+1 {{expects (f32, f32), the element types of its operands, as body arguments, but got (i32, f32)}}
  linalg.generic {
    indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>], iterator_types = ["parallel"]
  } ins(%a : memref<4xf32>) outs(%b : memref<4xf32>) {
  ^bb0(%in: i32, %out: f32):
    linalg.yield %out : f32
  }
  return
}

// -----

func.func @yield_count(%a: memref<4xf32>, %b: memref<4xf32>) {
  linalg.generic {
    indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>], iterator_types = ["parallel"]
  } ins(%a : memref<4xf32>) outs(%b : memref<4xf32>) {
  ^bb0(%in: f32, %out: f32):
    // expected-error @+1 {{expects (f32), the element types of the outs operands, but got ()}}
    linalg.yield
  }
  return
}

// -----

func.func @index_dim(%a: memref<4xf32>, %b: memref<4xf32>) {
  linalg.generic {
    indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>], iterator_types = ["parallel"]
  } ins(%a : memref<4xf32>) outs(%b : memref<4xf32>) {
  ^bb0(%in: f32, %out: f32):
    // expected-error @+1 {{dim = 3 is out of range: the enclosing linalg op has 1 loop}}
    %i = linalg.index 3 : index
    linalg.yield %in : f32
  }
  return
}

// -----

func.func @index_outside_structured_op() {
  // expected-error @+1 {{expects its parent to be a structured linalg op}}
  %0 = linalg.index 0 : index
  return
}

// -----

func.func @map_shape(%a: memref<?xf32>, %b: memref<4xf32>) {
  // expected-error @+1 {{expects operand #0 to have shape [4], but got 'memref<?xf32>'}}
  linalg.map { math.exp } ins(%a : memref<?xf32>) outs(%b : memref<4xf32>)
  return
}

// -----

func.func @map_argument_count(%a: memref<4xf32>, %b: memref<4xf32>) {
  // expected-error @+1 {{expects its body to have 2 arguments, one for each operand, but got 1}}
  linalg.map ins(%a : memref<4xf32>) outs(%b : memref<4xf32>) (%in: f32) {
    linalg.yield %in : f32
  }
  return
}

// -----

func.func @map_argument_type(%a: memref<4xf32>, %b: memref<4xf32>) {
  // expected-error @+1 {{expects (f32), the element types of its operands, as body arguments, but got (i8)}}
  linalg.map ins(%a : memref<4xf32>) outs(%b : memref<4xf32>) (%in: i8, %out: f32) {
    linalg.yield %in : i8
  }
  return
}

// -----

func.func @reduce_without_operands() {
  // expected-error @+1 {{expects at least one input and one init}}
  "linalg.reduce"() <{dimensions = array<i64>}> ({
    linalg.yield
  }) : () -> ()
  return
}

// -----

func.func @reduce_dimension_range(%a: memref<4xf32>, %b: memref<f32>) {
  // expected-error @+1 {{expects dimensions to be in range for rank 1, but it contains 1}}
  linalg.reduce { arith.addf } ins(%a : memref<4xf32>) outs(%b : memref<f32>) dimensions = [1]
  return
}

// -----

func.func @reduce_dimension_order(%a: memref<?x?xf32>, %b: memref<f32>) {
  // expected-error @+1 {{expects dimensions in increasing order, but got [1, 0]}}
  linalg.reduce { arith.addf } ins(%a : memref<?x?xf32>) outs(%b : memref<f32>) dimensions = [1, 0]
  return
}

// -----

func.func @reduce_init_shape(%a: memref<?x?xf32>, %b: memref<4xf32>) {
  // expected-error @+1 {{expects operand #1 to have shape [?], but got 'memref<4xf32>'}}
  linalg.reduce { arith.addf } ins(%a : memref<?x?xf32>) outs(%b : memref<4xf32>) dimensions = [1]
  return
}

// -----

func.func @permutation_duplicate(%a: memref<?x?xf32>, %b: memref<?x?xf32>) {
  // expected-error @+1 {{expects permutation to have no duplicates, but it contains 1 twice}}
  linalg.transpose ins(%a : memref<?x?xf32>) outs(%b : memref<?x?xf32>) permutation = [1, 1]
  return
}

// -----

func.func @permutation_length(%a: memref<?x?xf32>, %b: memref<?x?xf32>) {
  // expected-error @+1 {{expects a permutation of the input's 2 dimensions, but got [0]}}
  linalg.transpose ins(%a : memref<?x?xf32>) outs(%b : memref<?x?xf32>) permutation = [0]
  return
}

// -----

func.func @transpose_shape(%a: memref<2x3xf32>, %b: memref<2x3xf32>) {
  // expected-error @+1 {{expects operand #1 to have shape [3, 2], but got 'memref<2x3xf32>'}}
  linalg.transpose ins(%a : memref<2x3xf32>) outs(%b : memref<2x3xf32>) permutation = [1, 0]
  return
}

// -----

func.func @transpose_element_type(%a: memref<4xf32>, %b: memref<4xf64>) {
  // expected-error @+1 {{expects 'memref<4xf32>' and 'memref<4xf64>' to have the same element type}}
  linalg.transpose ins(%a : memref<4xf32>) outs(%b : memref<4xf64>) permutation = [0]
  return
}

// -----

func.func @broadcast_shape(%a: memref<4xf32>, %b: memref<4x3xf32>) {
  // expected-error @+1 {{expects operand #0 to have shape [3], but got 'memref<4xf32>'}}
  linalg.broadcast ins(%a : memref<4xf32>) outs(%b : memref<4x3xf32>) dimensions = [0]
  return
}

// -----

func.func @fill_value(%x: f64, %a: memref<4xf32>) {
  // expected-error @+1 {{expects a fill value of the output's element type 'f32', but got 'f64'}}
  linalg.fill ins(%x : f64) outs(%a : memref<4xf32>)
  return
}

// -----

func.func @stride_count(%a: memref<1x4x1xf32>, %w: memref<1xf32>) {
  // expected-error @+1 {{expects strides of shape [1], with an element for each spatial dimension, but got 'tensor<2xi64>'}}
  linalg.pooling_nwc_sum {strides = dense<1> : tensor<2xi64>}
    ins(%a, %w : memref<1x4x1xf32>, memref<1xf32>) outs(%a : memref<1x4x1xf32>)
  return
}

// -----

func.func @memoized_maps(%a: memref<1x4x1xf32>, %w: memref<1xf32>) {
  // expected-error @+1 {{expects map #0 of 'linalg.memoized_indexing_maps' to be}}
  linalg.pooling_nwc_sum {linalg.memoized_indexing_maps = [affine_map<(n, w, c, k) -> (n, w, c)>]}
    ins(%a, %w : memref<1x4x1xf32>, memref<1xf32>) outs(%a : memref<1x4x1xf32>)
  return
}

// -----

func.func @contraction_body(%a: memref<4xf32>, %c: memref<f32>) {
  // expected-error @+1 {{expects a contraction body, which yields out + lhs * rhs}}
  "linalg.dot"(%a, %a, %c) <{operandSegmentSizes = array<i32: 2, 1>}> ({
  ^bb0(%lhs: f32, %rhs: f32, %out: f32):
    %sum = arith.addf %lhs, %out : f32
    linalg.yield %sum : f32
  }) : (memref<4xf32>, memref<4xf32>, memref<f32>) -> ()
  return
}

// -----

func.func @contract_without_maps(%a: memref<?x?xf32>, %b: memref<?x?xf32>, %c: memref<?x?xf32>) {
  // expected-error @+1 {{expected 'indexing_maps = [...]' before the operands of linalg.contract}}
  linalg.contract ins(%a, %b : memref<?x?xf32>, memref<?x?xf32>) outs(%c : memref<?x?xf32>)
  return
}

// -----

func.func @matmul_map_count(%a: memref<?x?xf32>, %b: memref<?x?xf32>, %c: memref<?x?xf32>) {
  // expected-error @+1 {{expects 3 indexing_maps, for lhs, rhs and the output, but got 2}}
  linalg.matmul indexing_maps = [
    affine_map<(m, n, k) -> (m, k)>,
    affine_map<(m, n, k) -> (k, n)>
  ] ins(%a, %b : memref<?x?xf32>, memref<?x?xf32>) outs(%c : memref<?x?xf32>)
  return
}

// -----

func.func @contract_with_sum(%a: memref<?x?xf32>, %b: memref<?x?xf32>, %c: memref<?x?xf32>) {
  // expected-error @+1 {{expects indexing map #0 to be a projected permutation}}
  linalg.contract indexing_maps = [
    affine_map<(m, n, k) -> (m + n, k)>,
    affine_map<(m, n, k) -> (k, n)>,
    affine_map<(m, n, k) -> (m, n)>
  ] ins(%a, %b : memref<?x?xf32>, memref<?x?xf32>) outs(%c : memref<?x?xf32>)
  return
}

// -----

func.func @matmul_broadcast_of_k(%a: memref<?xf32>, %b: memref<?x?xf32>, %c: memref<?x?xf32>) {
  // expected-error @+1 {{expects the results of indexing map #0 to be the dimensions in one of [[0, 2], [2, 0], [2]]}}
  linalg.matmul indexing_maps = [
    affine_map<(m, n, k) -> (m)>,
    affine_map<(m, n, k) -> (k, n)>,
    affine_map<(m, n, k) -> (m, n)>
  ] ins(%a, %b : memref<?xf32>, memref<?x?xf32>) outs(%c : memref<?x?xf32>)
  return
}

// -----

func.func @batch_dimension_not_first(%a: memref<?x?x?xf32>, %b: memref<?x?x?xf32>, %c: memref<?x?x?xf32>) {
  // expected-error @+1 {{expects the results of indexing map #1 to be the dimensions in one of}}
  linalg.batch_matmul indexing_maps = [
    affine_map<(b, m, n, k) -> (b, m, k)>,
    affine_map<(b, m, n, k) -> (k, b, n)>,
    affine_map<(b, m, n, k) -> (b, m, n)>
  ] ins(%a, %b : memref<?x?x?xf32>, memref<?x?x?xf32>) outs(%c : memref<?x?x?xf32>)
  return
}

// -----

func.func @contract_reduces_one_input(%a: memref<?x?xf32>, %b: memref<?xf32>, %c: memref<f32>) {
  // expected-error @+1 {{expects dimension d0 to be parallel (in the output map) or contracting (in both input maps)}}
  linalg.contract indexing_maps = [
    affine_map<(m, k) -> (m, k)>,
    affine_map<(m, k) -> (k)>,
    affine_map<(m, k) -> ()>
  ] ins(%a, %b : memref<?x?xf32>, memref<?xf32>) outs(%c : memref<f32>)
  return
}

// -----

func.func @outer_product(%a: memref<?xf32>, %b: memref<?xf32>, %c: memref<?x?xf32>) {
  // expected-error @+1 {{expects at least one contracting dimension}}
  linalg.contract indexing_maps = [
    affine_map<(m, n) -> (m)>,
    affine_map<(m, n) -> (n)>,
    affine_map<(m, n) -> (m, n)>
  ] ins(%a, %b : memref<?xf32>, memref<?xf32>) outs(%c : memref<?x?xf32>)
  return
}

// -----

func.func @inner_dims_pos_range(%a: tensor<4xf32>, %b: tensor<2x2xf32>) {
  // expected-error @+1 {{expects inner_dims_pos to be in range for rank 1, but it contains 1}}
  %0 = linalg.pack %a inner_dims_pos = [1] inner_tiles = [2] into %b
    : tensor<4xf32> -> tensor<2x2xf32>
  return
}

// -----

func.func @partial_outer_dims_perm(%a: tensor<4x4xf32>, %b: tensor<4x4xf32>) {
  // expected-error @+1 {{expects outer_dims_perm to be empty or a permutation of 2 dimensions, but got [1]}}
  %0 = linalg.pack %a outer_dims_perm = [1] inner_dims_pos = [] inner_tiles = [] into %b
    : tensor<4x4xf32> -> tensor<4x4xf32>
  return
}

// -----

func.func @tile_count(%a: tensor<4xf32>, %b: tensor<2x2xf32>) {
  // expected-error @+1 {{expects 1 inner_tiles, but got 2}}
  %0 = linalg.pack %a inner_dims_pos = [0] inner_tiles = [2, 2] into %b
    : tensor<4xf32> -> tensor<2x2xf32>
  return
}

// -----

func.func @packed_rank(%a: tensor<4xf32>, %b: tensor<4xf32>) {
  // expected-error @+1 {{expects the packed type to have rank 2, the unpacked rank plus the number of inner_tiles, but got 'tensor<4xf32>'}}
  %0 = linalg.pack %a inner_dims_pos = [0] inner_tiles = [2] into %b
    : tensor<4xf32> -> tensor<4xf32>
  return
}

// -----

func.func @padding_type(%a: tensor<3xf32>, %b: tensor<2x2xf32>, %x: i8) {
  // expected-error @+1 {{expects padding_value to have the element type 'f32', but got 'i8'}}
  %0 = linalg.pack %a padding_value(%x : i8) inner_dims_pos = [0] inner_tiles = [2] into %b
    : tensor<3xf32> -> tensor<2x2xf32>
  return
}

// -----

func.func @zero_tile(%a: tensor<4xf32>, %b: tensor<2x0xf32>) {
  // expected-error @+1 {{expects positive inner_tiles, but inner_tiles[0] = 0}}
  %0 = linalg.pack %a inner_dims_pos = [0] inner_tiles = [0] into %b
    : tensor<4xf32> -> tensor<2x0xf32>
  return
}

// -----

func.func @static_tile_in_dynamic_dimension(%a: tensor<4xf32>, %b: tensor<2x?xf32>) {
  // expected-error @+1 {{expects dimension 1 of the packed type to equal inner_tiles[0] = 2, but got ?}}
  %0 = linalg.pack %a inner_dims_pos = [0] inner_tiles = [2] into %b
    : tensor<4xf32> -> tensor<2x?xf32>
  return
}

// -----

func.func @dynamic_tile_in_static_dimension(%a: tensor<4xf32>, %b: tensor<2x2xf32>, %n: index) {
  // expected-error @+1 {{expects dimension 1 of the packed type to equal inner_tiles[0] = ?, but got 2}}
  %0 = linalg.pack %a inner_dims_pos = [0] inner_tiles = [%n] into %b
    : tensor<4xf32> -> tensor<2x2xf32>
  return
}

// -----

func.func @partial_tile(%a: tensor<4xf32>, %b: tensor<2x3xf32>) {
  // expected-error @+1 {{requires a padding_value: source dimension 0 has size 4, which is not divisible by 3}}
  %0 = linalg.pack %a inner_dims_pos = [0] inner_tiles = [3] into %b
    : tensor<4xf32> -> tensor<2x3xf32>
  return
}

// -----

func.func @partial_dynamic_tile(%a: tensor<7xf32>, %b: tensor<2x?xf32>, %n: index) {
  // expected-error @+1 {{requires a padding_value: source dimension 0 has size 7, which is not divisible by 2}}
  %0 = linalg.pack %a inner_dims_pos = [0] inner_tiles = [%n] into %b
    : tensor<7xf32> -> tensor<2x?xf32>
  return
}

// -----

func.func @extra_tile(%a: tensor<4xf32>, %b: tensor<3x2xf32>) {
  // expected-error @+1 {{expects the packed type to be compatible with 'tensor<2x2xf32>', but got 'tensor<3x2xf32>'}}
  %0 = linalg.pack %a inner_dims_pos = [0] inner_tiles = [2] into %b
    : tensor<4xf32> -> tensor<3x2xf32>
  return
}

// -----

func.func @packed_element_type(%a: tensor<4xf32>, %b: tensor<2x2xi32>) {
  // expected-error @+1 {{expects 'tensor<4xf32>' and 'tensor<2x2xi32>' to have the same element type}}
  %0 = linalg.pack %a inner_dims_pos = [0] inner_tiles = [2] into %b
    : tensor<4xf32> -> tensor<2x2xi32>
  return
}

// -----

func.func @softmax_element_type(%a: memref<4xf32>, %b: memref<4xf64>) {
  // expected-error @+1 {{expects 'memref<4xf32>' and 'memref<4xf64>' to have the same element type}}
  linalg.softmax dimension(0) ins(%a : memref<4xf32>) outs(%b : memref<4xf64>)
  return
}

// -----

func.func @softmax_shape(%a: memref<4xf32>, %b: memref<5xf32>) {
  // expected-error @+1 {{expects the input 'memref<4xf32>' and the output 'memref<5xf32>' to have compatible shapes}}
  linalg.softmax dimension(0) ins(%a : memref<4xf32>) outs(%b : memref<5xf32>)
  return
}

// -----

func.func @softmax_dimension(%a: memref<4xf32>, %b: memref<4xf32>) {
  // expected-error @+1 {{dimension = 1 is out of range for rank 1}}
  linalg.softmax dimension(1) ins(%a : memref<4xf32>) outs(%b : memref<4xf32>)
  return
}

// -----

func.func @winograd_filter_size(%a: tensor<1x2x3x1xf32>, %b: tensor<4x4x1x1xf32>) {
  // expected-error @+1 {{expects a filter of height and width 3x3, 3x1 or 1x3, but got [2, 3]}}
  %0 = linalg.winograd_filter_transform fmr(F_2_3) ins(%a : tensor<1x2x3x1xf32>)
    outs(%b : tensor<4x4x1x1xf32>) -> tensor<4x4x1x1xf32>
  return
}

// -----

func.func @winograd_tile_size(%a: tensor<5x4x1x1x1x1xf32>, %b: tensor<1x2x2x1xf32>) {
  // expected-error @+1 {{expects an input tile height and width of 4 or 1, but got [5, 4]}}
  %0 = linalg.winograd_output_transform fmr(F_2_3) ins(%a : tensor<5x4x1x1x1x1xf32>)
    outs(%b : tensor<1x2x2x1xf32>) -> tensor<1x2x2x1xf32>
  return
}

// -----

func.func @winograd_output_shape(%a: tensor<1x6x6x1xf32>, %b: tensor<4x4x2x3x1x1xf32>) {
  // expected-error @+1 {{expects an output of shape [4, 4, 2, 2, 1, 1], but got [4, 4, 2, 3, 1, 1]}}
  %0 = linalg.winograd_input_transform fmr(F_2_3) ins(%a : tensor<1x6x6x1xf32>)
    outs(%b : tensor<4x4x2x3x1x1xf32>) -> tensor<4x4x2x3x1x1xf32>
  return
}

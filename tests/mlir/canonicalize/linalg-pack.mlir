// RUN: --canonicalize

// tests/test_relayout.py evaluates each function named `evaluate_*` before and after the pass.

func.func @evaluate_unpack_of_pack(%t: tensor<4x6xi32>, %tiles: tensor<2x2x3x2xi32>, %dest: tensor<4x6xi32>)
    -> (tensor<4x6xi32>, tensor<4x6xi32>) {
  %packed = linalg.pack %t inner_dims_pos = [1, 0] inner_tiles = [3, 2] into %tiles
    : tensor<4x6xi32> -> tensor<2x2x3x2xi32>
  %same = linalg.unpack %packed outer_dims_perm = [0, 1] inner_dims_pos = [1, 0] inner_tiles = [3, 2] into %dest
    : tensor<2x2x3x2xi32> -> tensor<4x6xi32>
  %permuted = linalg.unpack %packed outer_dims_perm = [1, 0] inner_dims_pos = [1, 0] inner_tiles = [3, 2] into %dest
    : tensor<2x2x3x2xi32> -> tensor<4x6xi32>
  return %same, %permuted : tensor<4x6xi32>, tensor<4x6xi32>
}

// The second destination has one element less than the source, so that unpack is no inverse.
func.func @evaluate_dynamic_unpack_of_pack(%t: tensor<?xi32>, %tiles: tensor<2x2xi32>) -> (tensor<?xi32>, tensor<?xi32>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %packed = linalg.pack %t inner_dims_pos = [0] inner_tiles = [2] into %tiles : tensor<?xi32> -> tensor<2x2xi32>
  %size = tensor.dim %t, %c0 : tensor<?xi32>
  %dest = tensor.empty(%size) : tensor<?xi32>
  %same = linalg.unpack %packed inner_dims_pos = [0] inner_tiles = [2] into %dest : tensor<2x2xi32> -> tensor<?xi32>
  %short_size = arith.subi %size, %c1 : index
  %short_dest = tensor.empty(%short_size) : tensor<?xi32>
  %short = linalg.unpack %packed inner_dims_pos = [0] inner_tiles = [2] into %short_dest
    : tensor<2x2xi32> -> tensor<?xi32>
  return %same, %short : tensor<?xi32>, tensor<?xi32>
}

func.func @evaluate_pack_of_unpack(%tiles: tensor<2x3xi32>, %full: tensor<6xi32>, %short: tensor<5xi32>, %x: i32)
    -> (tensor<2x3xi32>, tensor<2x3xi32>) {
  %0 = linalg.unpack %tiles inner_dims_pos = [0] inner_tiles = [3] into %full : tensor<2x3xi32> -> tensor<6xi32>
  %same = linalg.pack %0 inner_dims_pos = [0] inner_tiles = [3] into %tiles : tensor<6xi32> -> tensor<2x3xi32>
  %1 = linalg.unpack %tiles inner_dims_pos = [0] inner_tiles = [3] into %short : tensor<2x3xi32> -> tensor<5xi32>
  %padded = linalg.pack %1 padding_value(%x : i32) inner_dims_pos = [0] inner_tiles = [3] into %tiles
    : tensor<5xi32> -> tensor<2x3xi32>
  return %same, %padded : tensor<2x3xi32>, tensor<2x3xi32>
}

func.func @evaluate_unused_padding_value(%t: tensor<6xi32>, %u: tensor<?xi32>, %tiles: tensor<2x3xi32>, %x: i32)
    -> (tensor<2x3xi32>, tensor<2x3xi32>) {
  %0 = linalg.pack %t padding_value(%x : i32) inner_dims_pos = [0] inner_tiles = [3] into %tiles
    : tensor<6xi32> -> tensor<2x3xi32>
  %1 = linalg.pack %u padding_value(%x : i32) inner_dims_pos = [0] inner_tiles = [3] into %tiles
    : tensor<?xi32> -> tensor<2x3xi32>
  return %0, %1 : tensor<2x3xi32>, tensor<2x3xi32>
}

func.func @evaluate_splats(%tiles: tensor<2x3xi32>, %dest: tensor<5xi32>, %x: i32)
    -> (tensor<2x3xi32>, tensor<2x3xi32>, tensor<2x3xi32>, tensor<5xi32>) {
  %c7 = arith.constant 7 : i32
  %c8 = arith.constant 8 : i32
  %splat = arith.constant dense<7> : tensor<5xi32>
  %same_padding = linalg.pack %splat padding_value(%c7 : i32) inner_dims_pos = [0] inner_tiles = [3] into %tiles
    : tensor<5xi32> -> tensor<2x3xi32>
  %other_padding = linalg.pack %splat padding_value(%c8 : i32) inner_dims_pos = [0] inner_tiles = [3] into %tiles
    : tensor<5xi32> -> tensor<2x3xi32>
  %unknown_padding = linalg.pack %splat padding_value(%x : i32) inner_dims_pos = [0] inner_tiles = [3] into %tiles
    : tensor<5xi32> -> tensor<2x3xi32>
  %unpacked = linalg.unpack %same_padding inner_dims_pos = [0] inner_tiles = [3] into %dest
    : tensor<2x3xi32> -> tensor<5xi32>
  return %same_padding, %other_padding, %unknown_padding, %unpacked
    : tensor<2x3xi32>, tensor<2x3xi32>, tensor<2x3xi32>, tensor<5xi32>
}

func.func @evaluate_fills(%t: tensor<5xi32>, %a: tensor<2x3xi32>, %b: tensor<2x3xi32>, %c: tensor<2x3xi32>, %x: i32, %y: i32)
    -> (tensor<2x3xi32>, tensor<2x3xi32>, tensor<5xi32>) {
  %fill = linalg.fill ins(%x : i32) outs(%t : tensor<5xi32>) -> tensor<5xi32>
  %same_padding = linalg.pack %fill padding_value(%x : i32) inner_dims_pos = [0] inner_tiles = [3] into %a
    : tensor<5xi32> -> tensor<2x3xi32>
  %other_padding = linalg.pack %fill padding_value(%y : i32) inner_dims_pos = [0] inner_tiles = [3] into %b
    : tensor<5xi32> -> tensor<2x3xi32>
  %overwritten = linalg.unpack %c inner_dims_pos = [0] inner_tiles = [3] into %fill : tensor<2x3xi32> -> tensor<5xi32>
  return %same_padding, %other_padding, %overwritten : tensor<2x3xi32>, tensor<2x3xi32>, tensor<5xi32>
}

func.func @evaluate_untiled_sizes(%t: tensor<?x4x6xi32>, %tiles: tensor<3x4x?x2xi32>, %dest: tensor<?x4x6xi32>)
    -> (tensor<3x4x?x2xi32>, tensor<?x4x6xi32>) {
  %0 = linalg.pack %t outer_dims_perm = [2, 0, 1] inner_dims_pos = [2] inner_tiles = [2] into %tiles
    : tensor<?x4x6xi32> -> tensor<3x4x?x2xi32>
  %1 = linalg.unpack %tiles outer_dims_perm = [2, 0, 1] inner_dims_pos = [2] inner_tiles = [2] into %dest
    : tensor<3x4x?x2xi32> -> tensor<?x4x6xi32>
  return %0, %1 : tensor<3x4x?x2xi32>, tensor<?x4x6xi32>
}

func.func @evaluate_casts(%t: tensor<5xi32>, %tiles: tensor<2x3xi32>, %x: i32) -> (tensor<?x?xi32>, tensor<?xi32>) {
  %c3 = arith.constant 3 : index
  %dynamic_t = tensor.cast %t : tensor<5xi32> to tensor<?xi32>
  %dynamic_tiles = tensor.cast %tiles : tensor<2x3xi32> to tensor<?x?xi32>
  %0 = linalg.pack %dynamic_t padding_value(%x : i32) inner_dims_pos = [0] inner_tiles = [%c3] into %dynamic_tiles
    {tag} : tensor<?xi32> -> tensor<?x?xi32>
  %1 = linalg.unpack %dynamic_tiles inner_dims_pos = [0] inner_tiles = [%c3] into %dynamic_t
    : tensor<?x?xi32> -> tensor<?xi32>
  return %0, %1 : tensor<?x?xi32>, tensor<?xi32>
}

// Without the cast, the verifier would require a padding value.
func.func @cast_that_hides_a_partial_tile(%t: tensor<5xi32>, %tiles: tensor<2x3xi32>) -> tensor<2x3xi32> {
  %0 = tensor.cast %t : tensor<5xi32> to tensor<?xi32>
  %1 = linalg.pack %0 inner_dims_pos = [0] inner_tiles = [3] into %tiles : tensor<?xi32> -> tensor<2x3xi32>
  return %1 : tensor<2x3xi32>
}

func.func @evaluate_slices_of_unpack(%tiles: tensor<3x2x4xi32>, %dest: tensor<3x8xi32>)
    -> (tensor<3x5xi32>, tensor<3x4xi32>, tensor<2x5xi32>, tensor<3x5xi32>) {
  %0 = linalg.unpack %tiles inner_dims_pos = [1] inner_tiles = [4] into %dest : tensor<3x2x4xi32> -> tensor<3x8xi32>
  %within_last_tile = tensor.extract_slice %0[0, 0] [3, 5] [1, 1] : tensor<3x8xi32> to tensor<3x5xi32>
  // The rest stay.
  %1 = linalg.unpack %tiles inner_dims_pos = [1] inner_tiles = [4] into %dest : tensor<3x2x4xi32> -> tensor<3x8xi32>
  %drops_tile = tensor.extract_slice %1[0, 0] [3, 4] [1, 1] : tensor<3x8xi32> to tensor<3x4xi32>
  %2 = linalg.unpack %tiles inner_dims_pos = [1] inner_tiles = [4] into %dest : tensor<3x2x4xi32> -> tensor<3x8xi32>
  %drops_row = tensor.extract_slice %2[0, 0] [2, 5] [1, 1] : tensor<3x8xi32> to tensor<2x5xi32>
  %3 = linalg.unpack %tiles inner_dims_pos = [1] inner_tiles = [4] into %dest : tensor<3x2x4xi32> -> tensor<3x8xi32>
  %offset = tensor.extract_slice %3[0, 1] [3, 5] [1, 1] : tensor<3x8xi32> to tensor<3x5xi32>
  return %within_last_tile, %drops_tile, %drops_row, %offset
    : tensor<3x5xi32>, tensor<3x4xi32>, tensor<2x5xi32>, tensor<3x5xi32>
}

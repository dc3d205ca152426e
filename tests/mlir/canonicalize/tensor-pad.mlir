// RUN: --canonicalize

func.func @run_zero_padding(%t: tensor<?xi32>, %x: i32) -> (tensor<4xi32>, tensor<?xi32>) {
  %0 = tensor.pad %t low[0] high[0] {
  ^bb0(%i: index):
    tensor.yield %x : i32
  } : tensor<?xi32> to tensor<4xi32>
  %1 = tensor.pad %t nofold low[0] high[0] {
  ^bb0(%i: index):
    tensor.yield %x : i32
  } : tensor<?xi32> to tensor<?xi32>
  return %0, %1 : tensor<4xi32>, tensor<?xi32>
}

// Negative padding crops: the first pad shifts its source, and the other two replace its first element.
func.func @negative_padding(%t: tensor<4xi32>, %x: i32) -> (tensor<4xi32>, tensor<4xi32>) {
  %shifted = tensor.pad %t low[1] high[-1] {
  ^bb0(%i: index):
    tensor.yield %x : i32
  } : tensor<4xi32> to tensor<4xi32>
  %cropped = tensor.pad %t low[-1] high[0] {
  ^bb0(%i: index):
    tensor.yield %x : i32
  } : tensor<4xi32> to tensor<3xi32>
  %restored = tensor.pad %cropped low[1] high[0] {
  ^bb0(%i: index):
    tensor.yield %x : i32
  } : tensor<3xi32> to tensor<4xi32>
  return %shifted, %restored : tensor<4xi32>, tensor<4xi32>
}

func.func @run_casts_and_constants(%t: tensor<3xi32>, %u: tensor<?xi32>, %x: i32)
    -> (tensor<?xi32>, tensor<6xi32>, tensor<?xi32>) {
  %c2 = arith.constant 2 : index
  %cast = tensor.cast %t : tensor<3xi32> to tensor<?xi32>
  %of_cast = tensor.pad %cast low[1] high[1] {
  ^bb0(%i: index):
    tensor.yield %x : i32
  } : tensor<?xi32> to tensor<?xi32>
  %padded = tensor.pad %u low[1] high[1] {
  ^bb0(%i: index):
    tensor.yield %x : i32
  } : tensor<?xi32> to tensor<?xi32>
  %cast_result = tensor.cast %padded : tensor<?xi32> to tensor<6xi32>
  %constant = tensor.pad %t low[%c2] high[1] {
  ^bb0(%i: index):
    tensor.yield %x : i32
  } : tensor<3xi32> to tensor<?xi32>
  return %of_cast, %cast_result, %constant : tensor<?xi32>, tensor<6xi32>, tensor<?xi32>
}

// The size in the cast holds only when the branch is taken.
func.func @run_conditional_cast(%t: tensor<3xi32>, %x: i32, %n: index, %else: tensor<4xi32>) -> tensor<4xi32> {
  %c1 = arith.constant 1 : index
  %padded = tensor.pad %t low[%n] high[0] {
  ^bb0(%i: index):
    tensor.yield %x : i32
  } : tensor<3xi32> to tensor<?xi32>
  %is_one = arith.cmpi eq, %n, %c1 : index
  %0 = scf.if %is_one -> tensor<4xi32> {
    %cast = tensor.cast %padded : tensor<?xi32> to tensor<4xi32>
    scf.yield %cast : tensor<4xi32>
  } else {
    scf.yield %else : tensor<4xi32>
  }
  return %0 : tensor<4xi32>
}

func.func @run_merge_pads(%t: tensor<2x?xi32>, %x: i32, %y: i32, %n: index)
    -> (tensor<?x?xi32>, tensor<?x?xi32>, tensor<?x?xindex>) {
  %inner = tensor.pad %t low[1, %n] high[0, 2] {
  ^bb0(%i: index, %j: index):
    tensor.yield %x : i32
  } : tensor<2x?xi32> to tensor<3x?xi32>
  %merged = tensor.pad %inner low[%n, 1] high[2, %n] {
  ^bb0(%i: index, %j: index):
    tensor.yield %x : i32
  } : tensor<3x?xi32> to tensor<?x?xi32>
  %other_value = tensor.pad %inner low[%n, 1] high[2, %n] {
  ^bb0(%i: index, %j: index):
    tensor.yield %y : i32
  } : tensor<3x?xi32> to tensor<?x?xi32>
  %seed = tensor.splat %n[%n, %n] : tensor<?x?xindex>
  %by_index = tensor.pad %seed low[1, 0] high[0, 1] {
  ^bb0(%i: index, %j: index):
    tensor.yield %i : index
  } : tensor<?x?xindex> to tensor<?x?xindex>
  %by_index_again = tensor.pad %by_index low[1, 0] high[0, 1] {
  ^bb0(%i: index, %j: index):
    tensor.yield %i : index
  } : tensor<?x?xindex> to tensor<?x?xindex>
  return %merged, %other_value, %by_index_again : tensor<?x?xi32>, tensor<?x?xi32>, tensor<?x?xindex>
}

// The sum of the amounts is a constant, so the result type becomes static.
func.func @run_merge_pads_to_static_size(%t: tensor<2xi32>, %x: i32, %n: index) -> tensor<?xi32> {
  %rest = affine.apply affine_map<()[n] -> (3 - n)>()[%n]
  %0 = tensor.pad %t low[%n] high[0] {
  ^bb0(%i: index):
    tensor.yield %x : i32
  } : tensor<2xi32> to tensor<?xi32>
  %1 = tensor.pad %0 low[%rest] high[0] {
  ^bb0(%i: index):
    tensor.yield %x : i32
  } : tensor<?xi32> to tensor<?xi32>
  return %1 : tensor<?xi32>
}

// The result type contradicts the total padding, which must then stay dynamic.
func.func @merge_pads_with_wrong_size(%t: tensor<2xi32>, %x: i32, %n: index) -> tensor<9xi32> {
  %rest = affine.apply affine_map<()[n] -> (3 - n)>()[%n]
  %0 = tensor.pad %t low[%n] high[0] {
  ^bb0(%i: index):
    tensor.yield %x : i32
  } : tensor<2xi32> to tensor<?xi32>
  %1 = tensor.pad %0 low[%rest] high[0] {
  ^bb0(%i: index):
    tensor.yield %x : i32
  } : tensor<?xi32> to tensor<9xi32>
  return %1 : tensor<9xi32>
}

// A pad whose region stores is neither dead nor merged.
func.func @run_padding_with_side_effect(%t: tensor<2xi32>, %x: i32, %flag: memref<i32>) {
  %0 = tensor.pad %t low[1] high[0] {
  ^bb0(%i: index):
    memref.store %x, %flag[] : memref<i32>
    tensor.yield %x : i32
  } : tensor<2xi32> to tensor<3xi32>
  return
}

func.func @run_orthogonal_pads(%t: tensor<8x8xi32>, %rows: index, %columns: index)
    -> (tensor<4x5xi32>, tensor<4x5xi32>, tensor<3x5xi32>) {
  %zero = arith.constant 0 : i32
  %one = arith.constant 1 : i32
  %row_padding = affine.apply affine_map<()[n] -> (4 - n)>()[%rows]
  %column_padding = affine.apply affine_map<()[n] -> (5 - n)>()[%columns]
  %band = tensor.extract_slice %t[2, 0] [%rows, 8] [1, 1] : tensor<8x8xi32> to tensor<?x8xi32>
  %padded_band = tensor.pad %band low[0, 0] high[%row_padding, 0] {
  ^bb0(%i: index, %j: index):
    tensor.yield %zero : i32
  } : tensor<?x8xi32> to tensor<4x8xi32>
  %tile = tensor.extract_slice %padded_band[0, 3] [4, %columns] [1, 1] : tensor<4x8xi32> to tensor<4x?xi32>
  %merged = tensor.pad %tile low[0, 0] high[0, %column_padding] {
  ^bb0(%i: index, %j: index):
    tensor.yield %zero : i32
  } : tensor<4x?xi32> to tensor<4x5xi32>
  %other_value = tensor.pad %tile low[0, 0] high[0, %column_padding] {
  ^bb0(%i: index, %j: index):
    tensor.yield %one : i32
  } : tensor<4x?xi32> to tensor<4x5xi32>
  %short_tile = tensor.extract_slice %padded_band[0, 3] [3, %columns] [1, 1] : tensor<4x8xi32> to tensor<3x?xi32>
  %drops_padding = tensor.pad %short_tile low[0, 0] high[0, %column_padding] {
  ^bb0(%i: index, %j: index):
    tensor.yield %zero : i32
  } : tensor<3x?xi32> to tensor<3x5xi32>
  return %merged, %other_value, %drops_padding : tensor<4x5xi32>, tensor<4x5xi32>, tensor<3x5xi32>
}

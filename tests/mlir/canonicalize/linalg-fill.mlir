// RUN: --canonicalize

func.func @run_extract_and_reshape(%init: tensor<2x?xi32>, %x: i32, %i: index) -> (i32, tensor<?xi32>, tensor<1x2x?xi32>) {
  %c1 = arith.constant 1 : index
  %fill = linalg.fill ins(%x : i32) outs(%init : tensor<2x?xi32>) -> tensor<2x?xi32>
  %0 = tensor.extract %fill[%c1, %i] : tensor<2x?xi32>
  %1 = tensor.collapse_shape %fill [[0, 1]] : tensor<2x?xi32> into tensor<?xi32>
  %size = tensor.dim %init, %c1 : tensor<2x?xi32>
  %2 = tensor.expand_shape %fill [[0, 1], [2]] output_shape [1, 2, %size] : tensor<2x?xi32> into tensor<1x2x?xi32>
  return %0, %1, %2 : i32, tensor<?xi32>, tensor<1x2x?xi32>
}

func.func @run_copies(%a: tensor<2x3xi32>, %b: tensor<2x3xi32>, %c: tensor<3x2xi32>, %narrow: tensor<2x3xi8>, %x: i32)
    -> (tensor<2x3xi32>, tensor<2x3xi32>, tensor<3x2xi32>, tensor<2x3xi8>) {
  %fill = linalg.fill ins(%x : i32) outs(%a : tensor<2x3xi32>) -> tensor<2x3xi32>
  %from = linalg.copy ins(%fill : tensor<2x3xi32>) outs(%b : tensor<2x3xi32>) -> tensor<2x3xi32>
  %onto = linalg.copy ins(%b : tensor<2x3xi32>) outs(%fill : tensor<2x3xi32>) -> tensor<2x3xi32>
  %transposed = linalg.transpose ins(%fill : tensor<2x3xi32>) outs(%c : tensor<3x2xi32>) permutation = [1, 0]
  %truncated = linalg.copy ins(%fill : tensor<2x3xi32>) outs(%narrow : tensor<2x3xi8>) -> tensor<2x3xi8>
  return %from, %onto, %transposed, %truncated : tensor<2x3xi32>, tensor<2x3xi32>, tensor<3x2xi32>, tensor<2x3xi8>
}

func.func @run_pad(%init: tensor<2x?xi32>, %x: i32, %y: i32, %n: index) -> (tensor<3x?xi32>, tensor<3x?xi32>) {
  %fill = linalg.fill ins(%x : i32) outs(%init : tensor<2x?xi32>) -> tensor<2x?xi32>
  %same_value = tensor.pad %fill low[1, %n] high[0, 2] {
  ^bb0(%i: index, %j: index):
    tensor.yield %x : i32
  } : tensor<2x?xi32> to tensor<3x?xi32>
  %other_value = tensor.pad %fill low[1, %n] high[0, 2] {
  ^bb0(%i: index, %j: index):
    tensor.yield %y : i32
  } : tensor<2x?xi32> to tensor<3x?xi32>
  return %same_value, %other_value : tensor<3x?xi32>, tensor<3x?xi32>
}

func.func @run_concat(%a: tensor<2xi32>, %b: tensor<?xi32>, %x: i32, %y: i32) -> (tensor<?xi32>, tensor<?xi32>) {
  %first = linalg.fill ins(%x : i32) outs(%a : tensor<2xi32>) -> tensor<2xi32>
  %second = linalg.fill ins(%x : i32) outs(%b : tensor<?xi32>) -> tensor<?xi32>
  %other = linalg.fill ins(%y : i32) outs(%b : tensor<?xi32>) -> tensor<?xi32>
  %0 = tensor.concat dim(0) %first, %second : (tensor<2xi32>, tensor<?xi32>) -> tensor<?xi32>
  %1 = tensor.concat dim(0) %first, %other : (tensor<2xi32>, tensor<?xi32>) -> tensor<?xi32>
  return %0, %1 : tensor<?xi32>, tensor<?xi32>
}

func.func @run_insert_of_pad(%init: tensor<12xi32>, %t: tensor<2xi32>, %u: tensor<3xi32>, %x: i32, %y: i32, %i: index)
    -> (tensor<12xi32>, tensor<12xi32>, tensor<12xi32>, tensor<12xi32>, tensor<12xi32>, tensor<12xi32>) {
  %fill = linalg.fill ins(%x : i32) outs(%init : tensor<12xi32>) -> tensor<12xi32>
  %pad = tensor.pad %t low[1] high[1] {
  ^bb0(%index: index):
    tensor.yield %x : i32
  } : tensor<2xi32> to tensor<4xi32>
  %direct = tensor.insert_slice %pad into %fill[%i] [4] [1] : tensor<4xi32> into tensor<12xi32>
  %prefix = tensor.insert_slice %u into %fill[0] [3] [1] : tensor<3xi32> into tensor<12xi32>
  %disjoint = tensor.insert_slice %pad into %prefix[3] [4] [1] : tensor<4xi32> into tensor<12xi32>
  // The rest keep the pad.
  %overlapping = tensor.insert_slice %pad into %prefix[2] [4] [1] : tensor<4xi32> into tensor<12xi32>
  %maybe_overlapping = tensor.insert_slice %pad into %prefix[%i] [4] [1] : tensor<4xi32> into tensor<12xi32>
  %strided = tensor.insert_slice %pad into %fill[0] [4] [2] : tensor<4xi32> into tensor<12xi32>
  %other_fill = linalg.fill ins(%y : i32) outs(%init : tensor<12xi32>) -> tensor<12xi32>
  %other_value = tensor.insert_slice %pad into %other_fill[0] [4] [1] : tensor<4xi32> into tensor<12xi32>
  return %direct, %disjoint, %overlapping, %maybe_overlapping, %strided, %other_value
    : tensor<12xi32>, tensor<12xi32>, tensor<12xi32>, tensor<12xi32>, tensor<12xi32>, tensor<12xi32>
}

// The source may be empty, and a static offset of 4 would be out of bounds.
func.func @insert_of_pad_at_the_end(%init: tensor<4xi32>, %t: tensor<?xi32>, %x: i32) -> tensor<4xi32> {
  %fill = linalg.fill ins(%x : i32) outs(%init : tensor<4xi32>) -> tensor<4xi32>
  %pad = tensor.pad %t low[2] high[0] {
  ^bb0(%index: index):
    tensor.yield %x : i32
  } : tensor<?xi32> to tensor<2xi32>
  %0 = tensor.insert_slice %pad into %fill[2] [2] [1] : tensor<2xi32> into tensor<4xi32>
  return %0 : tensor<4xi32>
}

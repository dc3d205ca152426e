func.func @tensors(%t: tensor<4x8xf32>, %i: index, %x: f32, %shape: tensor<1xindex>, %places: tensor<3x2xindex>) {
  %empty = tensor.empty(%i) : tensor<?x8xf32>
  %pair = tensor.from_elements %x, %x : tensor<2xf32>
  %splat = tensor.splat %x[%i] : tensor<?xf32>
  %made = tensor.generate %i {
  ^bb0(%j: index):
    tensor.yield %x : f32
  } : tensor<?xf32>
  %bits = tensor.bitcast %t : tensor<4x8xf32> to tensor<4x8xi32>
  %unranked = tensor.cast %t : tensor<4x8xf32> to tensor<*xf32>
  %rank = tensor.rank %unranked : tensor<*xf32>
  %size = tensor.dim %empty, %i : tensor<?x8xf32>
  %element = tensor.extract %t[%i, %i] : tensor<4x8xf32>
  %changed = tensor.insert %x into %t[%i, %i] : tensor<4x8xf32>
  %row = tensor.extract_slice %t[%i, 0] [1, 8] [1, 1] : tensor<4x8xf32> to tensor<8xf32>
  %back = tensor.insert_slice %row into %t[0, 0] [1, 8] [1, 1] : tensor<8xf32> into tensor<4x8xf32>
  %both = tensor.concat dim(0) %t, %back : (tensor<4x8xf32>, tensor<4x8xf32>) -> tensor<8x8xf32>
  %flat = tensor.collapse_shape %t [[0, 1]] : tensor<4x8xf32> into tensor<32xf32>
  %pairs = tensor.expand_shape %splat [[0, 1]] output_shape [%i, 2] : tensor<?xf32> into tensor<?x2xf32>
  %reshaped = tensor.reshape %t(%shape) : (tensor<4x8xf32>, tensor<1xindex>) -> tensor<?xf32>
  %padded = tensor.pad %row nofold low[1] high[%i] {
  ^bb0(%j: index):
    tensor.yield %x : f32
  } : tensor<8xf32> to tensor<?xf32>
  %some = tensor.gather %t[%places] gather_dims([0, 1]) : (tensor<4x8xf32>, tensor<3x2xindex>) -> tensor<3xf32>
  %spread = tensor.scatter %some into %t[%places] scatter_dims([0, 1]) unique : (tensor<3xf32>, tensor<4x8xf32>, tensor<3x2xindex>) -> tensor<4x8xf32>
  return
}

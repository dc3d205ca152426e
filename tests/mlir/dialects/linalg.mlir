!matrix = tensor<4x8xf32>
#same = affine_map<(i, j) -> (i, j)>

func.func @loops(%m: !matrix, %flipped: tensor<8x4xf32>, %square: tensor<4x4xf32>, %column: tensor<4xf32>, %x: f32) {
  %0 = linalg.generic {indexing_maps = [#same, #same], iterator_types = ["parallel", "parallel"], doc = "rows"} ins(%m : !matrix) outs(%m : !matrix) {
  ^bb0(%in: f32, %out: f32):
    %row = linalg.index 0 : index
    linalg.yield %in : f32
  } -> !matrix
  %1 = linalg.map { arith.addf } ins(%m, %m : !matrix, !matrix) outs(%m : !matrix)
  %2 = linalg.reduce { arith.maximumf } ins(%m : !matrix) outs(%column : tensor<4xf32>) dimensions = [1]
  %3 = linalg.transpose ins(%m : !matrix) outs(%flipped : tensor<8x4xf32>) permutation = [1, 0]
  %4 = linalg.broadcast ins(%column : tensor<4xf32>) outs(%m : !matrix) dimensions = [1]
  %5 = linalg.elementwise kind=#linalg.elementwise_kind<tanh> ins(%m : !matrix) outs(%m : !matrix) -> !matrix
  %6 = linalg.contract indexing_maps = [affine_map<(i, j, k) -> (i, k)>, affine_map<(i, j, k) -> (j, k)>, affine_map<(i, j, k) -> (i, j)>] ins(%m, %m : !matrix, !matrix) outs(%square : tensor<4x4xf32>) -> tensor<4x4xf32>
  %7 = linalg.fill ins(%x : f32) outs(%m : !matrix) -> !matrix
  %8 = linalg.softmax dimension(1) ins(%m : !matrix) outs(%m : !matrix) -> !matrix
  return
}

func.func @tiles(%flat: tensor<30xf32>, %tiles: tensor<4x8xf32>, %x: f32, %any: tensor<?x?x?x?xf32>, %filter: tensor<2x3x3x5xf32>, %six: tensor<?x?x?x?x?x?xf32>) {
  %0 = linalg.pack %flat padding_value(%x : f32) inner_dims_pos = [0] inner_tiles = [8] into %tiles : tensor<30xf32> -> tensor<4x8xf32>
  %1 = linalg.unpack %0 inner_dims_pos = [0] inner_tiles = [8] into %flat : tensor<4x8xf32> -> tensor<30xf32>
  %2 = linalg.winograd_filter_transform fmr(F_4_3) ins(%filter : tensor<2x3x3x5xf32>) outs(%any : tensor<?x?x?x?xf32>) -> tensor<?x?x?x?xf32>
  %3 = linalg.winograd_input_transform fmr(F_4_3) ins(%any : tensor<?x?x?x?xf32>) outs(%six : tensor<?x?x?x?x?x?xf32>) -> tensor<?x?x?x?x?x?xf32>
  %4 = linalg.winograd_output_transform fmr(F_4_3) ins(%six : tensor<?x?x?x?x?x?xf32>) outs(%any : tensor<?x?x?x?xf32>) -> tensor<?x?x?x?xf32>
  return
}

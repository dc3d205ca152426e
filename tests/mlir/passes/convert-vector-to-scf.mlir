// RUN: --convert-vector-to-scf
func.func @run_rows(%source: memref<?x?xi32>, %target: memref<2x3xi32>, %i: index, %padding: i32) {
  %c0 = arith.constant 0 : index
  %tile = vector.transfer_read %source[%i, %i], %padding : memref<?x?xi32>, vector<2x3xi32>
  vector.transfer_write %tile, %target[%c0, %c0] {in_bounds = [true, true]} : vector<2x3xi32>, memref<2x3xi32>
  return
}

func.func @run_column(%buffer: memref<4x4xf32>, %i: index, %padding: f32) {
  %c0 = arith.constant 0 : index
  %column = vector.transfer_read %buffer[%i, %c0], %padding {permutation_map = affine_map<(i, j) -> (i)>}
    : memref<4x4xf32>, vector<2xf32>
  vector.transfer_write %column, %buffer[%c0, %i] : vector<2xf32>, memref<4x4xf32>
  return
}

func.func @tensor_stays(%source: tensor<4xf32>, %i: index, %padding: f32) -> vector<2xf32> {
  %result = vector.transfer_read %source[%i], %padding : tensor<4xf32>, vector<2xf32>
  return %result : vector<2xf32>
}

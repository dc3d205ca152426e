// RUN: --normalize-quant-types
!one_block = !quant.uniform<u8:f32:{}, {{0.5:200}}>
!rows = !quant.uniform<i8<-8:7>:f32:{0:1, 1:4}, {{0.5:-1}, {0.25}}>
// These two have no simpler equivalent.
!column_pairs = !quant.uniform<i8:f32:{1:2}, {{0.5, 0.25}}>
!grid = !quant.uniform<i8:f32:{0:1, 1:2}, {{0.5, 0.25}, {1.0, 2.0}}>

func.func private @consume(tensor<2x4x!one_block>, tensor<2x4x!column_pairs>, tensor<2x4x!grid>) -> tensor<2x4x!rows>

func.func @produce(%x: tensor<2x4xf32>, %pairs: tensor<2x4x!column_pairs>, %grid: tensor<2x4x!grid>) -> tensor<2x4x!rows> {
  %0 = quant.qcast %x : tensor<2x4xf32> to tensor<2x4x!one_block>
  %1 = call @consume(%0, %pairs, %grid)
    : (tensor<2x4x!one_block>, tensor<2x4x!column_pairs>, tensor<2x4x!grid>) -> tensor<2x4x!rows>
  cf.br ^exit(%1 : tensor<2x4x!rows>)
^exit(%result: tensor<2x4x!rows>):
  return %result : tensor<2x4x!rows>
}

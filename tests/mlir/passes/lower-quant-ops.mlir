// RUN: --lower-quant-ops
!bounded = !quant.uniform<u8<2:200>:f32, 0.5:3>
func.func @scalar(%x: f32) -> f32 {
  %0 = quant.qcast %x : f32 to !bounded
  %1 = quant.dcast %0 : !bounded to f32
  return %1 : f32
}

!symmetric = !quant.uniform<i8:f16, 0.25>
func.func @per_tensor(%x: tensor<2x?xf16>) -> tensor<2x?x!symmetric> {
  %0 = quant.qcast %x : tensor<2x?xf16> to tensor<2x?x!symmetric>
  return %0 : tensor<2x?x!symmetric>
}

!per_axis = !quant.uniform<i8:f32:1, {0.5:3, 0.25}>
func.func @unranked_per_axis(%x: tensor<*x!per_axis>) -> tensor<*xf32> {
  %0 = quant.dcast %x : tensor<*x!per_axis> to tensor<*xf32>
  return %0 : tensor<*xf32>
}

!blocks = !quant.uniform<i8:f32:{1:2}, {{0.5:3, 0.25}}>
func.func @sub_channel(%x: tensor<?x4xf32>) -> tensor<?x4x!blocks> {
  %0 = quant.qcast %x : tensor<?x4xf32> to tensor<?x4x!blocks>
  return %0 : tensor<?x4x!blocks>
}

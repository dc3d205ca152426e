func.func private @types(
  !quant.any<i8>, !quant.any<u4<1:14>:f16>, !quant.calibrated<f32<-0.75:1.5>>,
  !quant.uniform<u8<0:255>:f32, 0.5:0>, !quant.uniform<i32<-100:100>:bf16, 0x3FC0000000000000:-7>,
  !quant.uniform<i8:f32:1, {0.5:3, 0.25}>,
  !quant.uniform<i4:f16:{0:1, 2:8}, {{{0.1:-3, 2.0}}, {{4.0, 8.0:7}}}>, !quant.uniform<i8:f32:{}, {1.0}>)

!q = !quant.uniform<i8:f32:0, {0.5:3, 0.25}>
func.func @casts(%x: tensor<2x?xf32>, %y: f32) {
  %0 = quant.qcast %x : tensor<2x?xf32> to tensor<2x?x!q>
  %1 = quant.scast %0 : tensor<2x?x!q> to tensor<2x?xi8>
  %2 = quant.dcast %0 {user.tag} : tensor<2x?x!q> to tensor<2x?xf32>
  %3 = quant.qcast %y : f32 to !quant.any<i8:f32>
  return
}

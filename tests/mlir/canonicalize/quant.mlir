// RUN: --canonicalize
!q = !quant.uniform<i8:f32, 0.5:3>
!other = !quant.uniform<i8:f32, 0.25>

func.func @requantize(%x: !q) -> (!q, !other) {
  %0 = quant.dcast %x : !q to f32
  %same = quant.qcast %0 : f32 to !q
  %different = quant.qcast %0 : f32 to !other
  return %same, %different : !q, !other
}

// Quantizing rounds, so this must stay.
func.func @fake_quantize(%x: f32) -> f32 {
  %0 = quant.qcast %x : f32 to !q
  %1 = quant.dcast %0 : !q to f32
  return %1 : f32
}

func.func @reinterpret(%x: tensor<2x!q>) -> (tensor<2x!q>, tensor<2x!other>) {
  %0 = quant.scast %x : tensor<2x!q> to tensor<2xi8>
  %same = quant.scast %0 : tensor<2xi8> to tensor<2x!q>
  %different = quant.scast %0 : tensor<2xi8> to tensor<2x!other>
  return %same, %different : tensor<2x!q>, tensor<2x!other>
}

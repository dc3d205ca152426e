// RUN: --split-input-file --verify-diagnostics --lower-quant-ops
!q = !quant.any<i8:f32>
func.func @f(%x: f32) {
  // expected-error @below {{has no scale and zero point}}
  %0 = quant.qcast %x : f32 to !q
  return
}

// -----

!q = !quant.uniform<i8:f32, 0.5>
func.func @f(%x: tensor<2xf32, "tiled">) {
  // expected-error @below {{it changes the tensor encoding}}
  %0 = quant.qcast %x : tensor<2xf32, "tiled"> to tensor<2x!q>
  return
}

// RUN: --strip-func-quant-types
!q = !quant.uniform<u8:f32, 0.5:3>

func.func private @external(tensor<?x!q>, f32) -> (tensor<*x!q>, !quant.calibrated<f32<0.0:1.0>>)

func.func @identity(%x: !q, %unused: !q) -> !q {
  return %x : !q
}

func.func @caller(%x: !q) -> (f32, !q) {
  %0 = quant.dcast %x : !q to f32
  %1 = quant.qcast %0 : f32 to !q
  %2 = call @identity(%1, %x) : (!q, !q) -> !q
  %3 = quant.dcast %2 : !q to f32
  return %3, %2 : f32, !q
}

// RUN: --arith-expand=include-bf16 --split-input-file --verify-diagnostics

func.func @dynamic_shape(%a: tensor<?xi32>) -> (tensor<?xi32>) {
  // expected-error @+1 {{the result must have a static shape}}
  %0 = arith.ceildivui %a, %a : tensor<?xi32>
  return %0 : tensor<?xi32>
}

// -----

func.func @rounding_mode(%a: f32) -> (bf16) {
  // expected-error @+1 {{only the default rounding mode is supported}}
  %0 = arith.truncf %a upward : f32 to bf16
  return %0 : bf16
}

// -----

func.func @scale_type(%a: f32, %s: f8E4M3FN) -> (f16) {
  // expected-error @+1 {{the scale must be f8E8M0FNU or have at least 16 bits}}
  %0 = arith.scaling_truncf %a, %s : f32, f8E4M3FN to f16
  return %0 : f16
}

// -----

func.func @narrow_result(%a: f4E2M1FN, %s: f16) -> (f8E5M2) {
  // expected-error @+1 {{the wider type must have more than 8 bits}}
  %0 = arith.scaling_extf %a, %s : f4E2M1FN, f16 to f8E5M2
  return %0 : f8E5M2
}

// RUN: --convert-math-to-llvm
func.func @run_intrinsics(%x: f32, %a: i32) -> (f32, i32) {
  %fused = math.fma %x, %x, %x : f32
  %zeros = math.ctlz %a : i32
  return %fused, %zeros : f32, i32
}

func.func @run_expansions(%x: f64) -> (f64, i1, f64) {
  %root = math.rsqrt %x : f64
  %is_finite = math.isfinite %x : f64
  %error = math.erf %x : f64
  return %root, %is_finite, %error : f64, i1, f64
}

func.func @run_integer_exponents(%x: f32, %narrow: i8, %wide: i64) -> (f32, f32) {
  %first = math.fpowi %x, %narrow : f32, i8
  %second = math.fpowi %x, %wide : f32, i64
  return %first, %second : f32, f32
}

// The call must not bind to this function.
func.func @cbrt(%x: f64) -> f64 {
  %root = math.cbrt %x : f64
  return %root : f64
}

func.func @dynamic_tensor_stays(%x: tensor<?xf32>) -> tensor<?xf32> {
  %root = math.rsqrt %x : tensor<?xf32>
  return %root : tensor<?xf32>
}

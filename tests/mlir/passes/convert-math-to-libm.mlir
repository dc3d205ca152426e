// RUN: --convert-math-to-libm
func.func private @erff(f32) -> f32

func.func @run_calls(%x: f32, %y: f64) -> (f32, f64) {
  %error = math.erf %x : f32
  %angle = math.atan2 %y, %y : f64
  return %error, %angle : f32, f64
}

// The call must not bind to this function.
func.func @tanh(%x: f64) -> f64 {
  %result = math.tanh %x : f64
  return %result : f64
}

func.func @other_types_stay(%x: f16, %v: vector<2xf32>) -> (f16, vector<2xf32>) {
  %scalar = math.sin %x : f16
  %vector = math.sin %v : vector<2xf32>
  return %scalar, %vector : f16, vector<2xf32>
}

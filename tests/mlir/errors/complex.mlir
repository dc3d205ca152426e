// RUN: --split-input-file --verify-diagnostics
func.func @constant_parts() {
  // expected-error @+1 {{expects value to be an array of the real and imaginary parts, with the element type of 'complex<f32>', but got [1.000000e+00 : f32, 1.000000e+00]}}
  %0 = complex.constant [1.0 : f32, 1.0 : f64] : complex<f32>
  return
}
// -----
func.func @bitcast_width(%z: complex<f32>) {
  // expected-error @+1 {{expects a complex type and an integer or float type of the same bit width, but got 'complex<f32>' and 'i32'}}
  %0 = complex.bitcast %z : complex<f32> to i32
  return
}

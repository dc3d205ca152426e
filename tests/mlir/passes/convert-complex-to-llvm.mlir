// RUN: --convert-complex-to-llvm
func.func @run_multiply(%z: complex<f32>, %x: f32) -> complex<f32> {
  %w = complex.create %x, %x : complex<f32>
  %product = complex.mul %z, %w : complex<f32>
  return %product : complex<f32>
}

func.func @run_compare(%z: complex<f64>) -> i1 {
  %unit = complex.constant [0.0, 1.0] : complex<f64>
  %is_different = complex.neq %z, %unit : complex<f64>
  return %is_different : i1
}

func.func @run_bitcast(%bits: i64) -> complex<f32> {
  %z = complex.bitcast %bits : i64 to complex<f32>
  return %z : complex<f32>
}

func.func @run_angle(%z: complex<f32>) -> f32 {
  %angle = complex.angle %z : complex<f32>
  return %angle : f32
}

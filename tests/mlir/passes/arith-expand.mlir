// RUN: --arith-expand="include-bf16 include-f4e2m1 include-f8e8m0"

func.func @run_divisions(%a: i8, %b: i8) -> (i8, i8, i8) {
  // The divisor is neither 0 nor -1.
  %c2 = arith.constant 2 : i8
  %mask = arith.constant -2 : i8
  %even = arith.andi %b, %mask : i8
  %d = arith.ori %even, %c2 : i8
  %0 = arith.ceildivsi %a, %d : i8
  %1 = arith.floordivsi %a, %d : i8
  %2 = arith.ceildivui %a, %d : i8
  return %0, %1, %2 : i8, i8, i8
}

func.func @run_integer_extrema(%a: i32, %b: i32) -> (i32, i32, i32, i32) {
  %0 = arith.maxsi %a, %b : i32
  %1 = arith.maxui %a, %b : i32
  %2 = arith.minsi %a, %b : i32
  %3 = arith.minui %a, %b : i32
  return %0, %1, %2, %3 : i32, i32, i32, i32
}

func.func @run_float_extrema(%a: tensor<32xf32>, %b: tensor<32xf32>) -> (tensor<32xf32>, tensor<32xf32>) {
  %0 = arith.maximumf %a, %b : tensor<32xf32>
  %1 = arith.minimumf %a, %b : tensor<32xf32>
  return %0, %1 : tensor<32xf32>, tensor<32xf32>
}

func.func @run_signed_zeros(%a: f32) -> (f32, f32, f32, f32) {
  %b = arith.negf %a : f32
  %one = arith.constant 1.0 : f32
  %0 = arith.maximumf %a, %b : f32
  %1 = arith.minimumf %a, %b : f32
  %2 = arith.maxnumf %a, %one : f32
  %3 = arith.minnumf %one, %a : f32
  return %0, %1, %2, %3 : f32, f32, f32, f32
}

func.func @no_signed_zeros(%a: f32, %b: f32) -> (f32) {
  %0 = arith.maximumf %a, %b fastmath<nsz> : f32
  return %0 : f32
}

func.func @run_bf16(%a: f32, %bits: i16) -> (f32, f32) {
  %narrow = arith.truncf %a : f32 to bf16
  %wide = arith.extf %narrow : bf16 to f64
  %0 = arith.truncf %wide : f64 to f32
  %b = arith.bitcast %bits : i16 to bf16
  %1 = arith.extf %b : bf16 to f32
  return %0, %1 : f32, f32
}

func.func @run_extend_narrow_floats(%a: i8) -> (f64, f16) {
  %b = arith.trunci %a : i8 to i4
  %c = arith.bitcast %a : i8 to f8E8M0FNU
  %d = arith.bitcast %b : i4 to f4E2M1FN
  %0 = arith.extf %c : f8E8M0FNU to f64
  %1 = arith.extf %d : f4E2M1FN to f16
  return %0, %1 : f64, f16
}

func.func @scaling_casts(%a: f32, %scale: f16) -> (f32) {
  %0 = arith.scaling_truncf %a, %scale : f32, f16 to f4E2M1FN
  %1 = arith.scaling_extf %0, %scale : f4E2M1FN, f16 to f32
  return %1 : f32
}

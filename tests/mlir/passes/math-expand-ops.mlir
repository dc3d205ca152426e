// RUN: --math-expand-ops

func.func @run_rounding(%a: tensor<32xf32>) -> (tensor<32xf32>, tensor<32xf32>, tensor<32xf32>, tensor<32xf32>) {
  %0 = math.ceil %a : tensor<32xf32>
  %1 = math.round %a : tensor<32xf32>
  %2 = math.roundeven %a : tensor<32xf32>
  %3 = math.rsqrt %a : tensor<32xf32>
  return %0, %1, %2, %3 : tensor<32xf32>, tensor<32xf32>, tensor<32xf32>, tensor<32xf32>
}

func.func @run_ties(%n: i8) -> (f64, f64, f64) {
  %x = arith.sitofp %n : i8 to f64
  %half = arith.constant 0.5 : f64
  %a = arith.mulf %x, %half : f64
  %0 = math.ceil %a : f64
  %1 = math.round %a : f64
  %2 = math.roundeven %a : f64
  return %0, %1, %2 : f64, f64, f64
}

func.func @run_ctlz(%a: i64) -> (i64) {
  %0 = math.ctlz %a : i64
  return %0 : i64
}

func.func @run_ctlz_odd_width(%a: i8) -> (i8) {
  %b = arith.trunci %a : i8 to i5
  %0 = math.ctlz %b : i5
  %1 = arith.extui %0 : i5 to i8
  return %1 : i8
}

func.func @run_clamp(%a: f32) -> (f32) {
  %min = arith.constant -1.0 : f32
  %max = arith.constant 2.0 : f32
  %0 = math.clampf %a to [%min, %max] : f32
  return %0 : f32
}

func.func @run_powers(%a: f32, %b: f32) -> (f32, f32, f32) {
  // The error of the formulas in f64 is far below the precision of the f32 results.
  %x = arith.extf %a : f32 to f64
  %y = arith.extf %b : f32 to f64
  %half = arith.constant 0.5 : f64
  %n = arith.constant -3 : i32
  %p = math.powf %x, %y : f64
  %q = math.powf %x, %half : f64
  %r = math.fpowi %x, %n : f64, i32
  %0 = arith.truncf %p : f64 to f32
  %1 = arith.truncf %q : f64 to f32
  %2 = arith.truncf %r : f64 to f32
  return %0, %1, %2 : f32, f32, f32
}

func.func @run_formulas(%n: index) -> (f32, f32, f32, f32, f32, f32, f32, f32) {
  // The argument is 0.125 to 0.875, where no formula loses much precision.
  %i = arith.index_cast %n : index to i32
  %f = arith.sitofp %i : i32 to f64
  %step = arith.constant 0.25 : f64
  %start = arith.constant 0.125 : f64
  %x = math.fma %f, %step, %start : f64
  %y = math.exp2 %x : f64
  %z = arith.negf %x : f64
  %wide0 = math.sinh %z : f64
  %0 = arith.truncf %wide0 : f64 to f32
  %wide1 = math.cosh %x : f64
  %1 = arith.truncf %wide1 : f64 to f32
  %wide2 = math.tanh %z : f64
  %2 = arith.truncf %wide2 : f64 to f32
  %wide3 = math.tan %x : f64
  %3 = arith.truncf %wide3 : f64 to f32
  %wide4 = math.asinh %z : f64
  %4 = arith.truncf %wide4 : f64 to f32
  %wide5 = math.acosh %y : f64
  %5 = arith.truncf %wide5 : f64 to f32
  %wide6 = math.atanh %x : f64
  %6 = arith.truncf %wide6 : f64 to f32
  %wide7 = math.fpowi %z, %i : f64, i32
  %7 = arith.truncf %wide7 : f64 to f32
  return %0, %1, %2, %3, %4, %5, %6, %7 : f32, f32, f32, f32, f32, f32, f32, f32
}

func.func @dynamic_shape(%a: tensor<?xf32>) -> (tensor<?xf32>) {
  %0 = math.tanh %a : tensor<?xf32>
  return %0 : tensor<?xf32>
}

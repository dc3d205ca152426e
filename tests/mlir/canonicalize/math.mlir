// RUN: --canonicalize
func.func @run_fold_exact_functions() -> (f32, f32, f32, f32, f32, f32, i1, i1, i1, i1, f32, f32) {
  %x = arith.constant -2.5 : f32
  %y = arith.constant 2.25 : f32
  %0 = math.absf %x : f32
  %1 = math.ceil %x : f32
  %2 = math.floor %x : f32
  %3 = math.round %x : f32
  %4 = math.roundeven %x : f32
  %5 = math.trunc %x : f32
  %6 = math.isfinite %x : f32
  %7 = math.isinf %x : f32
  %8 = math.isnan %x : f32
  %9 = math.isnormal %x : f32
  %10 = math.sqrt %y : f32
  %11 = math.copysign %y, %x : f32
  return %0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11 : f32, f32, f32, f32, f32, f32, i1, i1, i1, i1, f32, f32
}
func.func @run_fold_integer_functions() -> (i32, i32, i32, i32, i32, i32, i32) {
  %c3 = arith.constant 3 : i32
  %m1 = arith.constant -1 : i32
  %m12 = arith.constant -12 : i32
  %0 = math.absi %m12 : i32
  %1 = math.ctlz %m12 : i32
  %2 = math.cttz %m12 : i32
  %3 = math.ctpop %m12 : i32
  %4 = math.ipowi %m12, %c3 : i32
  %5 = math.ipowi %c3, %m1 : i32
  %6 = math.ipowi %m1, %m1 : i32
  return %0, %1, %2, %3, %4, %5, %6 : i32, i32, i32, i32, i32, i32, i32
}
func.func @fold_transcendental_functions() -> (f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32) {
  %x = arith.constant 0.5 : f32
  %y = arith.constant 1.5 : f32
  %0 = math.acos %x : f32
  %1 = math.asin %x : f32
  %2 = math.asinh %x : f32
  %3 = math.atan %x : f32
  %4 = math.atanh %x : f32
  %5 = math.cos %x : f32
  %6 = math.cosh %x : f32
  %7 = math.erf %x : f32
  %8 = math.erfc %x : f32
  %9 = math.exp %x : f32
  %10 = math.exp2 %x : f32
  %11 = math.expm1 %x : f32
  %12 = math.log %x : f32
  %13 = math.log10 %x : f32
  %14 = math.log1p %x : f32
  %15 = math.log2 %x : f32
  %16 = math.sin %x : f32
  %17 = math.sinh %x : f32
  %18 = math.tan %x : f32
  %19 = math.tanh %x : f32
  %20 = math.acosh %y : f32
  %21 = math.atan2 %x, %y : f32
  %22 = math.powf %x, %y : f32
  return %0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22 : f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32
}
func.func @keep_arguments_outside_the_domain() -> (f32, f32, i32) {
  %x = arith.constant -2.0 : f32
  %c0 = arith.constant 0 : i32
  %m1 = arith.constant -1 : i32
  %0 = math.log %x : f32
  %1 = math.sqrt %x : f32
  %2 = math.ipowi %c0, %m1 : i32
  return %0, %1, %2 : f32, f32, i32
}

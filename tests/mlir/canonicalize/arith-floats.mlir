// RUN: --canonicalize
func.func @run_fold_identities(%x: f32) -> (f32, f32, f32, f32, f32, f32, f32, i1) {
  %zero = arith.constant 0.0 : f32
  %negative_zero = arith.constant -0.0 : f32
  %one = arith.constant 1.0 : f32
  %nan = arith.constant 0x7FC00000 : f32
  %infinity = arith.constant 0x7F800000 : f32
  %0 = arith.addf %x, %negative_zero : f32
  %1 = arith.subf %x, %zero : f32
  %2 = arith.mulf %x, %one : f32
  %3 = arith.divf %x, %one : f32
  %4 = arith.maxnumf %x, %nan : f32
  %5 = arith.minimumf %x, %infinity : f32
  %6 = arith.maximumf %x, %x : f32
  %7 = arith.cmpf ult, %x, %nan : f32
  return %0, %1, %2, %3, %4, %5, %6, %7 : f32, f32, f32, f32, f32, f32, f32, i1
}
func.func @run_keep_inexact_identities(%x: f32) -> (f32, f32, f32, f32, f32, f32) {
  %zero = arith.constant 0.0 : f32
  %negative_zero = arith.constant -0.0 : f32
  %one = arith.constant 1.0 : f32
  %nan = arith.constant 0x7FC00000 : f32
  %infinity = arith.constant 0x7F800000 : f32
  %0 = arith.addf %x, %zero : f32
  %1 = arith.subf %x, %negative_zero : f32
  %2 = arith.mulf %x, %zero : f32
  %3 = arith.subf %x, %x : f32
  %4 = arith.divf %x, %x : f32
  %5 = arith.minnumf %x, %infinity : f32
  return %0, %1, %2, %3, %4, %5 : f32, f32, f32, f32, f32, f32
}
func.func @fold_product_with_zero(%x: f32) -> (f32, f32) {
  %zero = arith.constant 0.0 : f32
  %0 = arith.mulf %x, %zero fastmath<nnan,nsz> : f32
  %1 = arith.mulf %x, %zero fastmath<nnan> : f32
  return %0, %1 : f32, f32
}
func.func @run_fold_constants() -> (f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, i1) {
  %a = arith.constant -7.5 : f32
  %b = arith.constant 0.7 : f32
  %0 = arith.addf %a, %b : f32
  %1 = arith.subf %a, %b : f32
  %2 = arith.mulf %a, %b : f32
  %3 = arith.divf %a, %b : f32
  %4 = arith.remf %a, %b : f32
  %5 = arith.maximumf %a, %b : f32
  %6 = arith.minimumf %a, %b : f32
  %7 = arith.maxnumf %a, %b : f32
  %8 = arith.minnumf %a, %b : f32
  %9 = arith.negf %a : f32
  %10 = arith.cmpf oge, %a, %b : f32
  return %0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10 : f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, i1
}
func.func @run_cancel_signs(%x: f32, %y: f32) -> (f32, f32, f32) {
  %nx = arith.negf %x : f32
  %ny = arith.negf %y : f32
  %0 = arith.mulf %nx, %ny : f32
  %1 = arith.divf %nx, %ny : f32
  %2 = arith.negf %nx : f32
  return %0, %1, %2 : f32, f32, f32
}
func.func @run_compare_as_integers(%x: i8, %y: i32) -> (i1, i1, i1, i1, i1, i1) {
  %signed = arith.sitofp %x : i8 to f32
  %unsigned = arith.uitofp %x : i8 to f32
  %rounded = arith.sitofp %y : i32 to f32
  %fraction = arith.constant -2.5 : f32
  %negative_zero = arith.constant -0.0 : f32
  %large = arith.constant 16777216.0 : f32
  %0 = arith.cmpf ole, %signed, %fraction : f32
  %1 = arith.cmpf oeq, %signed, %fraction : f32
  %2 = arith.cmpf ugt, %unsigned, %fraction : f32
  %3 = arith.cmpf oeq, %unsigned, %negative_zero : f32
  %4 = arith.cmpf olt, %signed, %large : f32
  // Two integers round to this float.
  %5 = arith.cmpf oeq, %rounded, %large : f32
  return %0, %1, %2, %3, %4, %5 : i1, i1, i1, i1, i1, i1
}

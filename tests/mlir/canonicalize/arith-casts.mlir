// RUN: --canonicalize
func.func @run_fold_constants() -> (i32, i32, i8, index, index, f32, f32, i8, i8, f64, i32, f32) {
  %i = arith.constant -3 : i16
  %f = arith.constant 2.75 : f32
  %inexact = arith.constant 0.1 : f64
  %0 = arith.extsi %i : i16 to i32
  %1 = arith.extui %i : i16 to i32
  %2 = arith.trunci %i : i16 to i8
  %3 = arith.index_cast %i : i16 to index
  %4 = arith.index_castui %i : i16 to index
  %5 = arith.sitofp %i : i16 to f32
  %6 = arith.uitofp %i : i16 to f32
  %7 = arith.fptosi %f : f32 to i8
  %8 = arith.fptoui %f : f32 to i8
  %9 = arith.extf %f : f32 to f64
  %10 = arith.bitcast %f : f32 to i32
  %11 = arith.truncf %inexact : f64 to f32
  return %0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11 : i32, i32, i8, index, index, f32, f32, i8, i8, f64, i32, f32
}
func.func @run_merge_integer_casts(%x: i16, %y: i64) -> (i64, i64, i16, i8, i32, i8, i64) {
  %signed = arith.extsi %x : i16 to i32
  %unsigned = arith.extui %x : i16 to i32
  %wide = arith.extsi %x : i16 to i64
  %narrow = arith.trunci %y : i64 to i32
  %0 = arith.extsi %signed : i32 to i64
  %1 = arith.extsi %unsigned : i32 to i64
  %2 = arith.trunci %signed : i32 to i16
  %3 = arith.trunci %signed : i32 to i8
  %4 = arith.trunci %wide : i64 to i32
  %5 = arith.trunci %narrow : i32 to i8
  %6 = arith.extui %signed : i32 to i64
  return %0, %1, %2, %3, %4, %5, %6 : i64, i64, i16, i8, i32, i8, i64
}
func.func @run_truncate_shifts(%x: i32) -> (i16, i16) {
  %c16 = arith.constant 16 : i32
  %c20 = arith.constant 20 : i32
  %exact = arith.shrsi %x, %c16 : i32
  %further = arith.shrsi %x, %c20 : i32
  %0 = arith.trunci %exact : i32 to i16
  %1 = arith.trunci %further : i32 to i16
  return %0, %1 : i16, i16
}
func.func @run_merge_index_casts(%x: i16, %y: i64) -> (i16, index, index, index) {
  %index = arith.index_cast %x : i16 to index
  %extended = arith.extsi %x : i16 to i32
  %large = arith.index_cast %y : i64 to index
  %truncated = arith.index_cast %large : index to i8
  %0 = arith.index_cast %index : index to i16
  %1 = arith.index_cast %extended : i32 to index
  %2 = arith.index_castui %extended : i32 to index
  %3 = arith.index_cast %truncated : i8 to index
  return %0, %1, %2, %3 : i16, index, index, index
}
func.func @run_merge_float_casts(%x: f32, %small: i16, %large: i64, %bits: i32) -> (f32, f32, f32, i32) {
  %extended = arith.extf %x : f32 to f64
  %exact = arith.sitofp %small : i16 to f64
  %rounded = arith.sitofp %large : i64 to f64
  %float = arith.bitcast %bits : i32 to f32
  %0 = arith.truncf %extended : f64 to f32
  %1 = arith.truncf %exact : f64 to f32
  %2 = arith.truncf %rounded : f64 to f32
  %3 = arith.bitcast %float : f32 to i32
  return %0, %1, %2, %3 : f32, f32, f32, i32
}
func.func @fold_contracted_round_trip(%x: f64) -> (f64, f64) {
  %contracted = arith.truncf %x fastmath<contract> : f64 to f32
  %0 = arith.extf %contracted fastmath<contract> : f32 to f64
  %1 = arith.extf %contracted : f32 to f64
  return %0, %1 : f64, f64
}
func.func @keep_round_trip_without_negative_zero(%x: f4E2M1FN) -> (f4E2M1FN) {
  %wide = arith.extf %x : f4E2M1FN to f8E4M3FNUZ
  %0 = arith.truncf %wide : f8E4M3FNUZ to f4E2M1FN
  return %0 : f4E2M1FN
}

// RUN: --reconcile-unrealized-casts --strip-debuginfo --symbol-privatize=exclude=kept --mlir-print-debuginfo
func.func @kept(%a: i32) -> i32 {
  %0 = builtin.unrealized_conversion_cast %a : i32 to f32
  %1 = builtin.unrealized_conversion_cast %0 : f32 to i32
  return %1 : i32
}
func.func @hidden() {
  return
}

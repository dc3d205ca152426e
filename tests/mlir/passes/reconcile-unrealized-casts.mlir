// RUN: --reconcile-unrealized-casts
func.func @cancel_casts(%x: i32) -> (i32, f32) {
  %0 = builtin.unrealized_conversion_cast %x : i32 to i64
  %1 = builtin.unrealized_conversion_cast %0 : i64 to index
  %2 = builtin.unrealized_conversion_cast %1 : index to i32
  %kept = builtin.unrealized_conversion_cast %x : i32 to f32
  return %2, %kept : i32, f32
}

// RUN: --inline --symbol-dce
func.func private @twice(%a: i32) -> i32 {
  %0 = arith.addi %a, %a : i32
  return %0 : i32
}
func.func private @endless(%a: i32) -> i32 {
  %0 = call @endless(%a) : (i32) -> i32
  return %0 : i32
}
func.func private @unused()
func.func @main(%a: i32) -> i32 {
  %0 = call @twice(%a) : (i32) -> i32
  %1 = call @endless(%0) : (i32) -> i32
  return %1 : i32
}

// A function that only an unused one calls is left for symbol-dce.
func.func private @orphaned() { return }
func.func private @never_called() {
  call @orphaned() : () -> ()
  return
}

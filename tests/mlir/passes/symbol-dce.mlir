// RUN: --symbol-dce
func.func private @dead_cycle() {
  call @dead_cycle() : () -> ()
  return
}
func.func private @referenced(%x: i32) -> i32 { return %x : i32 }
func.func private @called(%x: i32) -> i32 {
  %callee = func.constant @referenced : (i32) -> i32
  %0 = func.call_indirect %callee(%x) : (i32) -> i32
  return %0 : i32
}
func.func @run_call(%x: i32) -> i32 {
  %0 = call @called(%x) : (i32) -> i32
  return %0 : i32
}

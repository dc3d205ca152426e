// RUN: --symbol-privatize=exclude=run_call
func.func @helper(%x: i32) -> i32 { return %x : i32 }
func.func @run_call(%x: i32) -> i32 {
  %0 = call @helper(%x) : (i32) -> i32
  return %0 : i32
}

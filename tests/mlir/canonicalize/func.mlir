// RUN: --canonicalize
func.func private @double(%x: i32) -> i32 {
  %0 = arith.addi %x, %x : i32
  return %0 : i32
}
func.func @run_call_directly(%x: i32) -> i32 {
  %callee = func.constant @double : (i32) -> i32
  %0 = func.call_indirect %callee(%x) : (i32) -> i32
  return %0 : i32
}
func.func @keep_argument_attributes(%x: i32) -> i32 {
  %callee = func.constant @double : (i32) -> i32
  %0 = func.call_indirect %callee(%x) {arg_attrs = [{llvm.signext}]} : (i32) -> i32
  return %0 : i32
}

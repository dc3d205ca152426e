// RUN: --sccp
func.func @run_propagate_through_branches(%x: i32) -> i32 {
  %true = arith.constant true
  %c2 = arith.constant 2 : i32
  cf.cond_br %true, ^exit(%c2 : i32), ^dead
^dead:
  cf.br ^exit(%x : i32)
^exit(%value: i32):
  %0 = arith.muli %value, %value : i32
  return %0 : i32
}
func.func @run_propagate_through_loop(%n: index) -> (i32, i32) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %one = arith.constant 1 : i32
  %0:2 = scf.for %i = %c0 to %n step %c1 iter_args(%constant = %one, %varying = %one) -> (i32, i32) {
    %product = arith.muli %constant, %constant : i32
    %sum = arith.addi %varying, %product : i32
    scf.yield %product, %sum : i32, i32
  }
  return %0#0, %0#1 : i32, i32
}
func.func @run_keep_signed_zeros_apart(%p: i1) -> f32 {
  %positive = arith.constant 0.0 : f32
  %negative = arith.constant -0.0 : f32
  %0 = scf.if %p -> f32 { scf.yield %positive : f32 } else { scf.yield %negative : f32 }
  return %0 : f32
}
func.func private @square(%x: i32) -> i32 {
  %0 = arith.muli %x, %x : i32
  return %0 : i32
}
func.func @run_propagate_through_call() -> i32 {
  %c3 = arith.constant 3 : i32
  %0 = call @square(%c3) : (i32) -> i32
  return %0 : i32
}
// The second call is reached only after the solver has seen `ub.unreachable`.
func.func private @increment(%x: i32, %is_valid: i1) -> i32 {
  cf.cond_br %is_valid, ^valid, ^invalid
^invalid:
  ub.unreachable
^valid:
  %c1 = arith.constant 1 : i32
  %0 = arith.addi %x, %c1 : i32
  return %0 : i32
}
func.func @run_call_function_with_unreachable_block(%n: index) -> i32 {
  %c5 = arith.constant 5 : i32
  %limit = arith.constant 100 : index
  %is_valid = arith.cmpi ult, %n, %limit : index
  %0 = call @increment(%c5, %is_valid) : (i32, i1) -> i32
  %1 = call @increment(%0, %is_valid) : (i32, i1) -> i32
  return %1 : i32
}
